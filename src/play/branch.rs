//! The ways in which a game can go on from a state, for analyses that try them all.
//!
//! Exhibits are decided one at a time, in the order of the file. So each set of readings is one
//! path, and all the branches of a state are equally likely for the random player, but for a roll.

use super::offer::Offer;
use super::script::ScriptMove;
use super::state::State;
use super::step::Input;
use crate::diagnostic::Witness;
use crate::scenario::{Kind, NodeId, Response, Scenario};

/// An [`Input`] of a game with the office off, in few bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Branch {
    Respond(Response),
    Read(u32),
    LeaveUnread(u32),
    Choice(u32),
    Roll { hit: bool },
}

impl Branch {
    /// At most three, and none at an ending. `state` is one in which play waits.
    pub fn all(scenario: &Scenario, state: &State) -> impl Iterator<Item = Self> + use<> {
        let mut branches = [None; 3];
        match (&scenario.node(state.node).kind, state.unread.first()) {
            (Kind::Fork { .. }, _) => {
                branches = [Some(Self::Roll { hit: true }), Some(Self::Roll { hit: false }), None];
            }
            (Kind::Scene(_), _) if state.written_visit.is_some() => {
                let [talk, ignore] = Response::ALL.map(Self::Respond);
                branches = [Some(talk), Some(ignore), None];
            }
            (Kind::Scene(_), Some(&exhibit)) => {
                branches = [Some(Self::LeaveUnread(exhibit)), Some(Self::Read(exhibit)), None];
            }
            (Kind::Scene(scene), None) => {
                let offer = Offer::of(scenario, scene, state);
                for (branch, choice) in branches.iter_mut().zip(offer.available()) {
                    *branch = Some(Self::Choice(choice as u32));
                }
            }
            (Kind::Event(_) | Kind::Tracks(_) | Kind::Ending(_), _) => {}
        }
        branches.into_iter().flatten()
    }

    pub fn input(self) -> Input {
        match self {
            Self::Respond(response) => Input::Respond(response),
            Self::Read(exhibit) => Input::Read(exhibit as usize),
            Self::LeaveUnread(exhibit) => Input::LeaveUnread(exhibit as usize),
            Self::Choice(choice) => Input::Choice(choice as usize),
            Self::Roll { hit } => Input::Roll { hit },
        }
    }
}

/// The game made of these branches, each taken at its node.
pub fn witness(scenario: &Scenario, path: impl Iterator<Item = (NodeId, Branch)>) -> Witness {
    let mut witness = Witness::default();
    for (node, branch) in path {
        let step = match (branch, scenario.node(node).scene()) {
            (Branch::Roll { hit }, _) => {
                witness.rolls.push(hit);
                continue;
            }
            (Branch::Respond(response), _) => ScriptMove::Respond(response),
            (Branch::Read(index), Some(scene)) => {
                ScriptMove::Read(&scene.exhibits[index as usize].id)
            }
            (Branch::Choice(index), Some(scene)) => {
                ScriptMove::Choose(&scene.choices[index as usize].id)
            }
            (Branch::LeaveUnread(_), _) | (_, None) => continue,
        };
        witness.choices.push(step.to_string());
    }
    witness
}
