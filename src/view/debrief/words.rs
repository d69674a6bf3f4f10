//! The debrief's findings as sentences.

use crate::analysis::debrief::{Consequence, Debrief, Luck, Odds, Road, Wish};
use crate::diagnostic::list;
use crate::scenario::{Category, NodeId};

/// What the odds and the open endings mean.
pub const METHOD: &str = "Odds and open endings are for someone who goes on from that point at random, with no further visits.";

impl Debrief {
    /// A happy client is not a win, so this always sets satisfaction beside what it may have cost.
    pub fn verdict(&self) -> String {
        let (client, standing) = (&self.game.scenario().client.person.name, self.game.standing());
        let low = [Category::Ethics, Category::Environment]
            .into_iter()
            .filter(|&duty| standing.scores[duty] < 45);
        let costs =
            list(low.map(|duty| format!("{} at {}", duty.name(), standing.scores[duty])), "and");
        let satisfaction = standing.satisfaction;
        match (satisfaction >= 60, costs.is_empty()) {
            (true, false) => format!(
                "{client} is satisfied ({satisfaction}), and you finished with {costs}. A happy client is not a win: ask who paid for it."
            ),
            (true, true) => format!(
                "{client} is satisfied ({satisfaction}). That alone is not a win: it says what the client got, and the other scores say how."
            ),
            (false, false) => format!(
                "{client} is not satisfied ({satisfaction}), and you finished with {costs}. Look for the decisions that served nobody."
            ),
            (false, true) => format!(
                "{client} is not satisfied ({satisfaction}). That is not a loss in itself: ask which of those costs your duty required."
            ),
        }
    }

    pub fn tell_turning_point(&self) -> String {
        let turn = self.turning_point.and_then(|index| Some((index, self.reviews[index].odds?)));
        let Some((index, (before, after))) = turn else {
            return "No single decision changed the odds of this ending.".into();
        };
        let (way, estimate) = (
            if after.share > before.share { "raised" } else { "lowered" },
            if after.estimated { " (an estimate, from sample games)" } else { "" },
        );
        format!(
            "{} {way} the odds of this ending from {} to {}{estimate}.",
            self.decision(index),
            percent(before),
            percent(after)
        )
    }

    /// The endings that a road would have opened and closed. None if it changes none.
    pub fn tell_road(&self, road: &Road) -> Option<String> {
        let part = |verb, endings: &[NodeId]| {
            (!endings.is_empty()).then(|| format!("{verb} {}", self.titles(endings)))
        };
        let parts: Vec<_> =
            [part("opened the way to", &road.opens), part("closed the way to", &road.closes)]
                .into_iter()
                .flatten()
                .collect();
        let estimate = if road.estimated { " (an estimate, from sample games)" } else { "" };
        (!parts.is_empty()).then(|| format!("It would have {}{estimate}.", parts.join(", and ")))
    }

    pub fn tell_luck(&self, luck: &Luck) -> String {
        let exact = |share| percent(Odds { share, estimated: false });
        let when = if luck.after == 0 {
            "Before your first decision".into()
        } else {
            format!("After decision {}", luck.after)
        };
        let other = |&(node, share): &(NodeId, f64)| {
            format!(
                "{} ({})",
                self.game
                    .scenario()
                    .node(node)
                    .title()
                    .map_or("another way".into(), |title| format!("“{title}”")),
                exact(share)
            )
        };
        let others = list(luck.otherwise.iter().map(other), "or");
        format!(
            "{when}, luck led to {}: the chance of that was {}. It could have been {others}.",
            self.title(luck.led_to),
            exact(luck.share)
        )
    }

    pub fn tell_consequence(&self, consequence: &Consequence) -> String {
        let (cause, page) = (self.decision(consequence.cause), self.title(consequence.node));
        let later = match consequence.after - consequence.cause - 1 {
            1 => "one decision later".into(),
            count => format!("{count} decisions later"),
        };
        match &consequence.text {
            Some(text) => format!("{cause} came back {later}, in {page}: “{text}”"),
            None => format!("{cause} set up {page}, which came {later}."),
        }
    }

    /// "Decision 2 · Forty, not sixty"
    pub fn heading(&self, index: usize) -> String {
        let title = self.game.scenario().node(self.reviews[index].decision.scene).title();
        format!(
            "Decision {}{}",
            index + 1,
            title.map(|title| format!(" · {title}")).unwrap_or_default()
        )
    }

    fn decision(&self, index: usize) -> String {
        format!(
            "Decision {}, “{}”,",
            index + 1,
            self.reviews[index].decision.label.trim_end_matches('.')
        )
    }

    fn title(&self, node: NodeId) -> String {
        let node = self.game.scenario().node(node);
        format!("“{}”", node.title().unwrap_or(&node.id))
    }

    fn titles(&self, endings: &[NodeId]) -> String {
        const SHOWN: usize = 6;
        let more = (endings.len() > SHOWN).then(|| format!("{} more", endings.len() - SHOWN));
        list(endings.iter().take(SHOWN).map(|&ending| self.title(ending)).chain(more), "and")
    }
}

impl Wish {
    pub fn tell(&self) -> String {
        let outcome = if self.met { "met" } else { "missed" };
        format!(
            "{} {} (weight {}): {outcome}, at {}.",
            self.target.category.title(),
            self.target.wanted(),
            self.target.weight,
            self.score
        )
    }
}

/// Only a certainty is 0% or 100%.
fn percent(Odds { share, estimated }: Odds) -> String {
    let whole = (share * 100.0).round();
    match () {
        () if estimated => format!("about {whole}%"),
        () if whole == 0.0 && share > 0.0 => "under 1%".into(),
        () if whole == 100.0 && share < 1.0 - 1e-9 => "over 99%".into(),
        () => format!("{whole}%"),
    }
}
