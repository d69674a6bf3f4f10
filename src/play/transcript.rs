//! A game as the JSON of `charrette play`. Scripts rely on these keys.

use std::collections::BTreeMap;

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
    counters: BTreeMap<&'a str, u8>,
    offered: Vec<&'a str>,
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
    Read {
        scene: &'a str,
        exhibit: &'a str,
    },
    Visit {
        /// Only a written visit has it.
        #[serde(skip_serializing_if = "Option::is_none")]
        scene: Option<&'a str>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        written: bool,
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
        Self {
            scenario: game.scenario().id(),
            seed: game.seed(),
            office: game.office(),
            ending: game.ending(),
            at: game.at(),
            figures: game.standing().into(),
            flags: game.flags(),
            counters: game.counters().collect(),
            offered: game.offered().into_iter().map(|(id, _)| id).collect(),
            shown: game.shown().collect(),
            steps: steps(game),
        }
    }

    /// With nothing in `shown`, which is most of a transcript's size.
    pub fn without_text(self) -> Self {
        Self { shown: Vec::new(), ..self }
    }
}

fn steps(game: &Game) -> Vec<Step<'_>> {
    let scenario = game.scenario();
    let id = |node| &*scenario.node(node).id;
    let mut steps = Vec::new();
    for entry in game.entries() {
        match entry {
            Entry::Scene(page) => {
                let Some(scene) = scenario.node(page.node).scene() else { continue };
                for &index in &page.readings {
                    steps.push(Step::Read {
                        scene: id(page.node),
                        exhibit: &scene.exhibits[index].id,
                    });
                }
            }
            Entry::Choice(made) => steps.push(Step::Choice {
                scene: id(made.scene),
                choice: &made.id,
                figures: made.after.into(),
            }),
            &Entry::Roll { fork, chance, hit } => {
                steps.push(Step::Roll { fork: id(fork), chance, hit })
            }
            Entry::Event(page) => {
                steps.push(Step::Event { event: id(page.node), figures: page.after.into() })
            }
            Entry::Visit(visit) => {
                let Some(answer) = &visit.answer else { continue };
                steps.push(Step::Visit {
                    scene: visit.written.map(|_| id(visit.scene)),
                    written: visit.written.is_some(),
                    colleague: visit.colleague(),
                    pose: visit.pose().name(),
                    response: answer.response.name(),
                    figures: answer.after.into(),
                });
            }
            Entry::Fact { .. } | Entry::Ending(_) => {}
        }
    }
    steps
}

impl From<Standing> for Figures {
    fn from(Standing { scores, satisfaction }: Standing) -> Self {
        Self { scores, satisfaction }
    }
}

fn by_name<S: Serializer>(scores: &Scores, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(Category::all().map(|category| (category.name(), scores[category])))
}
