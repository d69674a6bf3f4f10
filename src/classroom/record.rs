//! A record is both a saved game and a hand-in. `docs/records.md` states its format.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use super::Student;
use super::fingerprint::fingerprint;
use crate::diagnostic::{Encoding, Source, quoted};
use crate::library;
use crate::load::decode::first_fault;
use crate::load::load_source;
use crate::load::text::{Decoded, decode_json};
use crate::office::{OfficeEdition, Response};
use crate::play::luck::MAX_SEED;
use crate::play::replay::{Fit, Move, Replay};
use crate::play::{Game, GameOptions, Mode, Transcript};
use crate::scenario::Scenario;

const FORMAT: u64 = 1;

/// What a record says besides the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cover {
    pub student: Student,
    /// From 1.
    pub attempt: u32,
    /// The scenario's file, for its pictures. Only the app's own saves hold it, since a path may name its owner.
    pub path: Option<String>,
}

/// A record as it was read. Nothing in it is to be believed until it has been replayed.
#[derive(Debug)]
pub struct Record {
    pub scenario: String,
    pub cover: Cover,
    pub mode: Mode,
    pub seed: u64,
    pub office: Option<u32>,
    pub fingerprint: String,
    pub decisions: Vec<Move>,
    pub reflections: Vec<Reflection>,
    format: u64,
    json: Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reflection {
    pub node: String,
    pub question: String,
    pub answer: String,
}

/// Why a file can't be opened as a game. It reads on from the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    Foreign(&'static str),
    Damaged(String),
    Newer,
}

/// The bytes of a game's record.
pub fn write(game: &Game, cover: &Cover) -> Vec<u8> {
    #[derive(Serialize)]
    #[serde(rename_all = "kebab-case")]
    struct Stored<'a> {
        format: u64,
        student: &'a str,
        student_id: &'a str,
        mode: &'a str,
        attempt: u32,
        #[serde(flatten)]
        game: Transcript<'a>,
        reflections: Vec<Reflection>,
        fingerprint: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        path: Option<&'a str>,
        source: &'a str,
    }
    let scenario = game.scenario();
    let reflections = game.questions().into_iter().map(|question| Reflection {
        node: scenario.node(question.node).id.to_string(),
        question: question.text.to_string(),
        answer: game.reflection(question.node).into(),
    });
    let stored = Stored {
        format: FORMAT,
        student: &cover.student.name,
        student_id: &cover.student.id,
        mode: game.mode().name(),
        attempt: cover.attempt,
        game: Transcript::of(game),
        reflections: reflections.filter(|reflection| !reflection.answer.is_empty()).collect(),
        fingerprint: fingerprint(scenario),
        path: cover.path.as_deref(),
        source: &scenario.source.text,
    };
    let mut bytes = serde_json::to_vec_pretty(&stored).expect("every key is a string");
    bytes.push(b'\n');
    bytes
}

impl Record {
    /// Of a newer format, it reads what it can.
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        let json = parse(bytes)?;
        let (Some(scenario), Some(format @ 1..)) =
            (json["scenario"].as_str(), whole(&json["format"]))
        else {
            return Err(match (json["steps"].is_array(), json["fingerprint"].is_string()) {
                (true, true) => RecordError::Damaged(
                    "`format` should be a whole number, and `scenario` text".into(),
                ),
                (true, false) if json["scenario"].is_string() => RecordError::Foreign(
                    "it is what `play --format json` prints, and a record comes from `--save` or from Hand in",
                ),
                _ => RecordError::Foreign("it is JSON of some other kind"),
            });
        };
        let keys = Keys { json: &json, strict: format <= FORMAT };
        let small =
            |value: &Value| whole(value)?.try_into().ok().filter(|&number: &u32| number > 0);
        let mode = |value: &Value| {
            [Mode::Practice, Mode::Assessed].into_iter().find(|mode| value == mode.name())
        };
        Ok(Self {
            scenario: scenario.into(),
            cover: Cover {
                student: Student {
                    name: keys.get("student", "text", text)?,
                    id: keys.get("student-id", "text", text)?,
                },
                attempt: keys.get("attempt", "a whole number from 1 up", small)?,
                path: json["path"].as_str().map(String::from),
            },
            mode: keys.get("mode", "`practice` or `assessed`", mode)?,
            seed: keys.get("seed", "a whole number below 2^53", |seed| {
                whole(seed).filter(|&seed| seed <= MAX_SEED)
            })?,
            office: keys.get("office", "an edition or null", |n| {
                if n.is_null() { Some(None) } else { small(n).map(Some) }
            })?,
            fingerprint: keys.get("fingerprint", "text", |hash| hash.as_str().map(String::from))?,
            decisions: keys.get(
                "steps",
                "a list of choices, rolls, events and visits",
                decisions,
            )?,
            reflections: keys.get("reflections", "a list of questions and answers", reflections)?,
            format,
            json,
        })
    }

    /// Whether a later release wrote it, in a format or under an office that this one lacks.
    pub fn is_newer(&self) -> bool {
        self.format > FORMAT
            || self.office.is_some_and(|number| library::office().edition(number).is_none())
    }

    /// An office that this release lacks gives way to the latest that it has.
    pub fn options(&self) -> GameOptions {
        let office = library::office();
        let office = self.office.map(|number| {
            OfficeEdition::numbered(office, number).unwrap_or_else(|| OfficeEdition::latest(office))
        });
        GameOptions { office, mode: self.mode, ..GameOptions::seeded(self.seed) }
    }

    /// What the record claims under a key of `play`'s JSON.
    pub fn claim(&self, key: &str) -> &Value {
        &self.json[key]
    }

    /// The game, on the source that the record holds.
    pub fn resume(&self) -> Result<Game, RecordError> {
        self.resume_among(&mut Vec::new())
    }

    /// The same, for many records: `loaded` keeps each scenario, so that it is read once.
    pub fn resume_among(&self, loaded: &mut Vec<Arc<Scenario>>) -> Result<Game, RecordError> {
        if self.is_newer() {
            return Err(RecordError::Newer);
        }
        // It may have been a decision, which the next save would lose.
        let is_known = |step: &Value| {
            matches!(step["kind"].as_str(), Some("choice" | "roll" | "event" | "visit"))
        };
        if let Some(index) =
            self.json["steps"].as_array().into_iter().flatten().position(|step| !is_known(step))
        {
            return Err(RecordError::Damaged(format!(
                "its step {} is of no known kind",
                index + 1
            )));
        }
        let source = self.json["source"]
            .as_str()
            .ok_or(RecordError::Damaged("`source` should be text".into()))?;
        let scenario = match loaded.iter().find(|scenario| scenario.source.text == source) {
            Some(scenario) => scenario.clone(),
            None => loaded.push_mut(load(source)?.into()).clone(),
        };
        let Replay { mut game, stopped_at } =
            Replay::run(scenario.clone(), self.options(), &self.decisions, Fit::Exact);
        if let Some(index) = stopped_at {
            let how = format!("its decision {} has no place in its story", index + 1);
            return Err(RecordError::Damaged(how));
        }
        let asked = game.questions();
        for Reflection { node, answer, .. } in &self.reflections {
            let question = asked.iter().find(|question| *scenario.node(question.node).id == **node);
            let unasked = || {
                RecordError::Damaged(format!(
                    "it answers a question at {}, which was not asked",
                    quoted(node)
                ))
            };
            game.reflect(question.ok_or_else(unasked)?.node, answer);
        }
        Ok(game)
    }
}

fn load(source: &str) -> Result<Scenario, RecordError> {
    load_source(Arc::new(Source::new(source.into(), Encoding::Utf8))).map_err(|report| {
        if report.diagnostics().iter().any(|fault| fault.help().contains("newer Charrette")) {
            RecordError::Newer
        } else {
            RecordError::Damaged(format!(
                "the story that it holds has errors: {}",
                first_fault(&report)
            ))
        }
    })
}

fn parse(bytes: &[u8]) -> Result<Value, RecordError> {
    let Decoded { text, is_damaged } = decode_json(bytes);
    match text.trim_start().chars().next() {
        None => Err(RecordError::Foreign("it is empty")),
        Some('{') if is_damaged => Err(RecordError::Damaged("it is not UTF-8 text".into())),
        Some('{') if !text.starts_with("{\\rtf") => serde_json::from_str(&text).map_err(|error| {
            RecordError::Damaged(if error.is_eof() {
                "it is cut short".into()
            } else {
                error.to_string()
            })
        }),
        _ => Err(RecordError::Foreign("it is not JSON")),
    }
}

struct Keys<'a> {
    json: &'a Value,
    /// Whether a key that makes no sense is damage.
    strict: bool,
}

impl Keys<'_> {
    fn get<T: Default>(
        &self,
        key: &str,
        wanted: &str,
        read: impl Fn(&Value) -> Option<T>,
    ) -> Result<T, RecordError> {
        let value = read(&self.json[key]).or_else(|| (!self.strict).then(T::default));
        value.ok_or_else(|| RecordError::Damaged(format!("`{key}` should be {wanted}")))
    }
}

/// Some JSON tools write 7 as 7.0.
fn whole(value: &Value) -> Option<u64> {
    value
        .as_u64()
        .or_else(|| value.as_f64().filter(|n| n.fract() == 0.0 && *n >= 0.0).map(|n| n as u64))
}

fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Null => Some(String::new()),
        _ => None,
    }
}

fn decisions(steps: &Value) -> Option<Vec<Move>> {
    let mut decisions = Vec::new();
    for step in steps.as_array()? {
        let word = |key: &str| step[key].as_str().map(Into::into);
        match step["kind"].as_str()? {
            "choice" => {
                decisions.push(Move::Choice { scene: word("scene")?, choice: word("choice")? })
            }
            "visit" => {
                let response = [Response::Talk, Response::Ignore]
                    .into_iter()
                    .find(|one| step["response"] == one.name())?;
                decisions.push(Move::Visit { colleague: word("colleague")?, response });
            }
            _ => {}
        }
    }
    Some(decisions)
}

fn reflections(list: &Value) -> Option<Vec<Reflection>> {
    let read = |one: &Value| {
        Some(Reflection {
            node: one["node"].as_str()?.into(),
            question: text(&one["question"])?,
            answer: text(&one["answer"])?,
        })
    };
    if list.is_null() { Some(Vec::new()) } else { list.as_array()?.iter().map(read).collect() }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Foreign(what) => {
                write!(
                    f,
                    "is not a record of a game: {what}; look for the .json file that Charrette wrote"
                )
            }
            Self::Damaged(how) => {
                write!(f, "is a damaged record: {how}; use another copy, as Charrette wrote it")
            }
            Self::Newer => f.write_str("is from a newer Charrette; update the program"),
        }
    }
}

impl std::error::Error for RecordError {}
