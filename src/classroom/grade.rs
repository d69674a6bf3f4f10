//! Checks one hand-in by playing its decisions again, on the instructor's copy.

use std::sync::Arc;

use serde_json::Value;

use super::fingerprint::fingerprint;
use super::record::{Record, Reflection};
use super::{Student, Version};
use crate::diagnostic::quoted;
use crate::play::replay::{Fit, Move, Replay};
use crate::play::{Entry, Game, Line, Mode, Standing, Transcript};
use crate::scenario::{NodeId, Scenario, Text};

/// The first that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Unreadable,
    OtherScenario,
    OtherVersion,
    Mismatch,
    Unfinished,
    Complete,
}

/// One file of the class.
#[derive(Clone, Debug)]
pub struct Row {
    pub file: String,
    pub status: Status,
    /// Why it is not complete. It reads on from the file's name.
    pub note: String,
    /// None for an unreadable file.
    pub hand_in: Option<HandIn>,
    /// None where there are no figures.
    pub outcome: Option<Outcome>,
    /// Another file with the same seed and decisions.
    pub same_as: Option<String>,
    /// An index into the roster.
    pub enrolled: Option<usize>,
}

/// What a record says that no replay can check.
#[derive(Clone, Debug)]
pub struct HandIn {
    pub student: Student,
    pub mode: Mode,
    pub attempt: u32,
    pub seed: u64,
    pub office: Option<u32>,
    pub decisions: Vec<Move>,
    pub reflections: Vec<Reflection>,
}

/// What the replay gave.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The copy that it was played on.
    pub version: Version,
    pub ending: Option<Text>,
    pub standing: Standing,
    pub path: Vec<Stop>,
}

/// A scene that was shown, with the id of the choice made there.
#[derive(Clone, Debug)]
pub struct Stop {
    pub node: NodeId,
    pub lines: Vec<Line>,
    pub choice: Option<Text>,
}

/// The instructor's copy of a scenario, and any earlier ones that count the same.
#[derive(Clone)]
pub struct Grader {
    versions: Vec<(Version, String)>,
}

impl Grader {
    pub fn new(scenario: Arc<Scenario>) -> Self {
        Self { versions: vec![(scenario.clone(), fingerprint(&scenario))] }
    }

    /// Accepts games of an earlier copy too. The error reads on from that file's name.
    pub fn also(&mut self, earlier: Arc<Scenario>) -> Result<(), String> {
        if earlier.id != self.scenario().id {
            let (found, wanted) = (quoted(&earlier.id), quoted(&self.scenario().id));
            return Err(format!(
                "is the scenario {found}, not {wanted}; give an earlier copy of the same one"
            ));
        }
        self.versions.push((earlier.clone(), fingerprint(&earlier)));
        Ok(())
    }

    pub fn scenario(&self) -> &Version {
        &self.versions[0].0
    }

    /// The instructor's copy first.
    pub fn versions(&self) -> impl Iterator<Item = &Version> {
        self.versions.iter().map(|(version, _)| version)
    }

    pub fn grade(&self, file: String, bytes: &[u8]) -> Row {
        let record = match Record::read(bytes) {
            Ok(record) => record,
            Err(error) => return Row::unreadable(file, error.to_string()),
        };
        let (status, note, outcome) = self.judge(&record);
        let Record { cover, mode, seed, office, decisions, reflections, .. } = record;
        let hand_in = HandIn {
            student: cover.student,
            mode,
            attempt: cover.attempt,
            seed,
            office,
            decisions,
            reflections,
        };
        Row { status, hand_in: Some(hand_in), outcome, ..Row::unreadable(file, note) }
    }

    fn judge(&self, record: &Record) -> (Status, String, Option<Outcome>) {
        if record.scenario != *self.scenario().id {
            return (
                Status::OtherScenario,
                format!("is a game of {}", quoted(&record.scenario)),
                None,
            );
        }
        let played_on = self
            .versions
            .iter()
            .find(|(_, hash)| *hash == record.fingerprint)
            .map(|(version, _)| version);
        let scenario = played_on.unwrap_or(self.scenario()).clone();
        let game =
            Replay::run(scenario, record.options(), &record.decisions, Fit::ChoicesOnly).game;
        let outcome = Outcome::of(&game);
        if played_on.is_none() || record.is_newer() {
            let note = if record.is_newer() {
                "is from a newer Charrette; update the program to check it"
            } else {
                "was played under other rules; add that copy of the scenario to check it"
            };
            return (Status::OtherVersion, note.into(), game.ending().map(|_| outcome));
        }
        let (status, note) = match (difference(record, &game), game.at()) {
            (Some(place), _) => (Status::Mismatch, format!("differs from its replay in {place}")),
            (None, Some(scene)) => {
                (Status::Unfinished, format!("stops at the scene {}", quoted(scene)))
            }
            (None, None) => (Status::Complete, String::new()),
        };
        (status, note, Some(outcome))
    }
}

/// The first place where the record is not what its seed and decisions give.
fn difference(record: &Record, game: &Game) -> Option<String> {
    let truth = serde_json::to_value(Transcript::of(game)).unwrap_or_default();
    let steps = truth["steps"].as_array().into_iter().flatten();
    let step =
        steps.enumerate().position(|(index, step)| !agrees(step, &record.claim("steps")[index]));
    let keys = ["steps", "ending", "at", "scores", "satisfaction", "flags"];
    let key = || keys.into_iter().find(|&key| !agrees(&truth[key], record.claim(key)));
    step.map(|index| format!("step {}", index + 1)).or_else(|| key().map(quoted))
}

/// A claim may have more keys, since a later release may add some.
fn agrees(truth: &Value, claim: &Value) -> bool {
    match (truth, claim) {
        (Value::Object(truth), _) => truth.iter().all(|(key, value)| agrees(value, &claim[key])),
        (Value::Array(truth), Value::Array(claim)) => {
            truth.len() == claim.len()
                && truth.iter().zip(claim).all(|(truth, claim)| agrees(truth, claim))
        }
        (Value::Number(truth), Value::Number(claim)) => truth.as_f64() == claim.as_f64(),
        _ => truth == claim,
    }
}

impl Outcome {
    fn of(game: &Game) -> Self {
        let mut path = Vec::new();
        for entry in game.entries() {
            match (entry, path.last_mut()) {
                (Entry::Scene(page), _) => {
                    path.push(Stop { node: page.node, lines: page.lines.clone(), choice: None })
                }
                (Entry::Choice(made), Some(stop)) => stop.choice = Some(made.id.clone()),
                _ => {}
            }
        }
        Self {
            version: game.scenario().clone(),
            ending: game.ending().map(Into::into),
            standing: game.standing(),
            path,
        }
    }
}

impl Row {
    pub fn unreadable(file: String, note: String) -> Self {
        Self {
            file,
            status: Status::Unreadable,
            note,
            hand_in: None,
            outcome: None,
            same_as: None,
            enrolled: None,
        }
    }

    /// The hand-in, if it is a game of the scenario that is being graded.
    pub fn game(&self) -> Option<&HandIn> {
        self.hand_in.as_ref().filter(|_| self.status > Status::OtherScenario)
    }
}

impl Status {
    /// The best first.
    pub const ALL: [Self; 6] = [
        Self::Complete,
        Self::Unfinished,
        Self::Mismatch,
        Self::OtherVersion,
        Self::OtherScenario,
        Self::Unreadable,
    ];

    pub fn name(self) -> &'static str {
        ["unreadable", "other-scenario", "other-version", "mismatch", "unfinished", "complete"]
            [self as usize]
    }
}
