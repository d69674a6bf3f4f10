//! What a sealed game hides. This is the only place that decides it.
//!
//! An assessed game is sealed until its ending is on screen. It hides:
//!
//! - the seven scores and the client's satisfaction, of which only a mood shows;
//! - how much a choice, an event or a visit moved them;
//! - the numbers of a target that gossip gives away, though not the gossip's words;
//! - an event without a title or text, since it has only its changes to show.

use super::scores::{ClientMood, Meter, MoodView, ScoresView, TargetView};
use crate::play::{Entry, Mode, Rumour, Standing};
use crate::scenario::{Category, Scenario, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sealing {
    Open,
    Sealed,
}

impl Sealing {
    /// It goes by the page on screen, because the game runs ahead of the reader.
    pub fn on_page(mode: Mode, page: &Entry) -> Self {
        if mode == Mode::Assessed && !matches!(page, Entry::Ending(_)) {
            Self::Sealed
        } else {
            Self::Open
        }
    }

    pub fn scores(
        self,
        scenario: &Scenario,
        before: Standing,
        after: Standing,
        rumours: &[Rumour],
    ) -> ScoresView {
        let mood = MoodView::new(&scenario.client.person.name, ClientMood::of(after.satisfaction));
        if self == Self::Sealed {
            return ScoresView::Sealed { mood };
        }
        let mut meters = Vec::new();
        for category in Category::all() {
            let heard = rumours.iter().find(|rumour| rumour.target.category == category);
            let target = heard.and_then(|rumour| self.target(&rumour.target));
            meters.push(Meter { target, ..Meter::score(category, before, after) });
        }
        ScoresView::Open { meters, satisfaction: Meter::satisfaction(before, after), mood }
    }

    /// The meters that moved.
    pub fn changes(self, before: Standing, after: Standing) -> Vec<Meter> {
        if self == Self::Sealed {
            return Vec::new();
        }
        let scores = Category::all().map(|category| Meter::score(category, before, after));
        let meters = scores.chain([Meter::satisfaction(before, after)]);
        meters.filter(|meter| meter.change != 0).collect()
    }

    pub fn target(self, target: &Target) -> Option<TargetView> {
        (self == Self::Open).then(|| TargetView::of(target))
    }

    /// Whether the player is shown this entry of the journal.
    pub fn shows(self, scenario: &Scenario, entry: &Entry) -> bool {
        match entry {
            Entry::Roll { .. } | Entry::Fact { .. } => false,
            Entry::Event(page) if self == Self::Sealed => {
                !page.lines.is_empty() || scenario.node(page.node).title().is_some()
            }
            _ => true,
        }
    }
}
