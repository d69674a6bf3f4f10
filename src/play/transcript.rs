//! A game as the JSON of `charrette play`. Scripts rely on these keys.

use serde::{Serialize, Serializer};

use super::{Entry, Game, Standing};
use crate::scenario::{Category, Scores};

#[derive(Serialize)]
pub struct Transcript<'a> {
    scenario: &'a str,
    seed: u64,
    office: Option<u32>,
    ending: Option<&'a str>,
    at: Option<&'a str>,
    #[serde(flatten)]
    figures: Figures,
    flags: Vec<&'a str>,
    shown: Vec<&'a str>,
    steps: Vec<Step<'a>>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Step<'a> {
    Choice {
        scene: &'a str,
        choice: &'a str,
        #[serde(flatten)]
        figures: Figures,
    },
    Roll {
        fork: &'a str,
        chance: u8,
        hit: bool,
    },
    Visit {
        colleague: &'a str,
        pose: &'a str,
        response: &'a str,
        #[serde(flatten)]
        figures: Figures,
    },
    Event {
        event: &'a str,
        #[serde(flatten)]
        figures: Figures,
    },
}

#[derive(Serialize)]
struct Figures {
    #[serde(serialize_with = "by_name")]
    scores: Scores,
    satisfaction: i16,
}

impl<'a> Transcript<'a> {
    pub fn of(game: &'a Game) -> Self {
        let scenario = game.scenario();
        let id = |node| &*scenario.node(node).id;
        let steps = game.entries().iter().filter_map(|entry| match entry {
            Entry::Choice(made) => Some(Step::Choice {
                scene: id(made.scene),
                choice: &made.id,
                figures: made.after.into(),
            }),
            &Entry::Roll { fork, chance, hit } => Some(Step::Roll { fork: id(fork), chance, hit }),
            Entry::Event(page) => {
                Some(Step::Event { event: id(page.node), figures: page.after.into() })
            }
            Entry::Visit(visit) => visit.answer.as_ref().map(|answer| Step::Visit {
                colleague: visit.colleague(),
                pose: visit.pose().name(),
                response: answer.response.name(),
                figures: answer.after.into(),
            }),
            Entry::Scene(_) | Entry::Ending(_) => None,
        });
        Self {
            scenario: scenario.id(),
            seed: game.seed(),
            office: game.office(),
            ending: game.ending(),
            at: game.at(),
            figures: game.standing().into(),
            flags: game.flags(),
            shown: game.shown().collect(),
            steps: steps.collect(),
        }
    }

    /// With nothing in `shown`, which is most of a transcript's size.
    pub fn without_text(self) -> Self {
        Self { shown: Vec::new(), ..self }
    }
}

impl From<Standing> for Figures {
    fn from(Standing { scores, satisfaction }: Standing) -> Self {
        Self { scores, satisfaction }
    }
}

fn by_name<S: Serializer>(scores: &Scores, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(Category::all().map(|category| (category.name(), scores[category])))
}
