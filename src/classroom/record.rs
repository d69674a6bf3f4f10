//! A record is both a saved game and a hand-in. `docs/records.md` states its format.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::Student;
use super::fingerprint::fingerprint;
use super::json::{Json, OwnedJson};
use crate::diagnostic::{Encoding, Source, quoted};
use crate::library;
use crate::load::decode::first_fault;
use crate::load::load_source;
use crate::load::text::decode_unicode;
use crate::office::OfficeEdition;
use crate::play::luck::MAX_SEED;
use crate::play::partners::PartnerPicks;
use crate::play::replay::{Fit, Move, Replay};
use crate::play::{Game, GameOptions, Mode, Transcript};
use crate::scenario::{Response, Scenario};

const LATEST_FORMAT: u64 = 2;
/// The keys, besides `steps`, whose values a replay must give again.
pub(super) const CLAIMS: [&str; 7] =
    ["ending", "at", "scores", "satisfaction", "flags", "counters", "offered"];
/// Those of [`CLAIMS`] that the first release didn't write.
pub(super) const OPTIONAL_CLAIMS: [&str; 2] = ["counters", "offered"];

/// What a record says besides the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cover {
    pub student: Student,
    /// From 1.
    pub attempt: u32,
    /// Other games of the scenario that were begun on the device before this one ended. None if
    /// that isn't known.
    pub earlier_games: Option<u32>,
    /// The scenario's file, for its pictures. Only the app's own saves hold it, since a path may
    /// hold the user's name.
    pub path: Option<String>,
}

/// A record as it was read. Its figures are unchecked until it has been replayed.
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
    steps: OwnedJson,
    claims: [OwnedJson; CLAIMS.len()],
    source: OwnedJson,
    partners: OwnedJson,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reflection {
    pub node: String,
    pub question: String,
    pub answer: String,
}

/// Why a file can't be opened as a game. It prints as the rest of a sentence that starts with the
/// file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    Foreign(&'static str),
    Damaged(String),
    Newer,
    /// It has more moves or reflections than this.
    TooLong(usize),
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
        #[serde(skip_serializing_if = "Option::is_none")]
        earlier_games: Option<u32>,
        #[serde(flatten)]
        game: Transcript<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        partners: Option<&'a [PartnerPicks]>,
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
        format: format_of(game),
        student: &cover.student.name,
        student_id: &cover.student.id,
        mode: game.mode().name(),
        attempt: cover.attempt,
        earlier_games: cover.earlier_games,
        partners: game.partners(),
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

/// The lowest format that holds the game, so that an earlier release reads all that it can.
fn format_of(game: &Game) -> u64 {
    let needs_format_2 =
        |step: &Move| matches!(step, Move::Read { .. } | Move::Visit { scene: Some(_), .. });
    if game.moves().iter().any(needs_format_2) { 2 } else { 1 }
}

impl Record {
    /// Of a newer format, it reads what it can.
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        Self::read_at_most(bytes, usize::MAX)
    }

    /// The same, but refuses a record with more than `limit` moves or reflections.
    pub(super) fn read_at_most(bytes: &[u8], limit: usize) -> Result<Self, RecordError> {
        let text = json_text(bytes)?;
        let keys = Keys::parse(&text)?;
        let (Some(scenario), Some(format @ 1..)) =
            (keys.value("scenario").string(), keys.value("format").whole_number())
        else {
            return Err(keys.why_not_a_record());
        };
        let keys = Keys { is_strict: format <= LATEST_FORMAT, ..keys };
        let record = Self {
            scenario,
            cover: Cover {
                student: Student {
                    name: keys.read("student", "text", Json::typed_text)?,
                    id: keys.read("student-id", "text", Json::typed_text)?,
                },
                attempt: keys.read("attempt", "a whole number from 1 up", positive_number)?,
                earlier_games: keys.read("earlier-games", "a whole number", |count| {
                    if count.is_null() {
                        Some(None)
                    } else {
                        count.whole_number()?.try_into().ok().map(Some)
                    }
                })?,
                path: keys.value("path").string(),
            },
            mode: keys.read("mode", "`practice` or `assessed`", mode)?,
            seed: keys.read("seed", "a whole number below 2^53", |seed| {
                seed.whole_number().filter(|&seed| seed <= MAX_SEED)
            })?,
            office: keys.read("office", "an edition or null", |office| {
                if office.is_null() { Some(None) } else { positive_number(office).map(Some) }
            })?,
            fingerprint: keys.read("fingerprint", "text", Json::string)?,
            decisions: keys.read(
                "steps",
                "a list of choices, rolls, events, readings and visits",
                |list| moves(list, limit),
            )?,
            reflections: keys.read("reflections", "a list of questions and answers", |list| {
                reflections(list, limit)
            })?,
            format,
            steps: keys.value("steps").to_owned(),
            claims: CLAIMS.map(|key| keys.value(key).to_owned()),
            source: keys.value("source").to_owned(),
            partners: keys.value("partners").to_owned(),
        };
        if record.decisions.len().max(record.reflections.len()) > limit {
            return Err(RecordError::TooLong(limit));
        }
        Ok(record)
    }

    /// Whether a later release wrote it, in a format or under an office that this one lacks.
    pub fn is_newer(&self) -> bool {
        self.format > LATEST_FORMAT
            || self.office.is_some_and(|number| library::office().edition(number).is_none())
    }

    /// If this release lacks the record's edition of the office, the latest one is used.
    pub fn options(&self) -> GameOptions {
        let office = library::office();
        let office = self.office.map(|number| {
            OfficeEdition::numbered(office, number).unwrap_or_else(|| OfficeEdition::latest(office))
        });
        GameOptions { office, mode: self.mode, ..GameOptions::seeded(self.seed) }
    }

    /// The steps as the record states them, with their figures.
    pub(super) fn steps(&self) -> Json<'_> {
        self.steps.json()
    }

    /// What the record states under each of [`CLAIMS`].
    pub(super) fn claims(&self) -> [Json<'_>; CLAIMS.len()] {
        self.claims.each_ref().map(OwnedJson::json)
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
        self.check_step_kinds()?;
        let source = self.source.json().string();
        let source = source.ok_or(RecordError::Damaged("`source` should be text".into()))?;
        let scenario = match loaded.iter().find(|scenario| scenario.source.text == source) {
            Some(scenario) => scenario.clone(),
            None => loaded.push_mut(load(source)?.into()).clone(),
        };
        let Replay { mut game, stopped_at } =
            Replay::run(scenario.clone(), self.options(), &self.decisions, Fit::Exact);
        if let Some(index) = stopped_at {
            let how = format!("its move {} has no place in its story", index + 1);
            return Err(RecordError::Damaged(how));
        }
        if !self.partners.json().is_null() {
            let how = "`partners` should be a list of decisions, in order, with two picks each";
            let picks = partner_picks(self.partners.json(), self.decisions.len());
            game.set_partners(&picks.ok_or(RecordError::Damaged(how.into()))?);
        }
        let asked: FxHashMap<&str, _> = game
            .questions()
            .into_iter()
            .map(|question| (&*scenario.node(question.node).id, question.node))
            .collect();
        for Reflection { node, answer, .. } in &self.reflections {
            let Some(&node) = asked.get(node.as_str()) else {
                let how = format!("it answers a question at {}, which was not asked", quoted(node));
                return Err(RecordError::Damaged(how));
            };
            game.reflect(node, answer);
        }
        Ok(game)
    }

    /// A step of an unknown kind may have been a move, which the next save would lose.
    fn check_step_kinds(&self) -> Result<(), RecordError> {
        let mut number = 0;
        let all_known = self.steps().try_each(|step| {
            number += 1;
            let [kind] = step.get(["kind"]);
            matches!(&*kind.string()?, "choice" | "roll" | "event" | "read" | "visit").then_some(())
        });
        all_known.ok_or(RecordError::Damaged(format!("its step {number} is of no known kind")))
    }
}

/// A game of `moves` moves has no more decisions than that.
fn partner_picks(list: Json, moves: usize) -> Option<Vec<PartnerPicks>> {
    let mut all: Vec<PartnerPicks> = Vec::new();
    list.try_each(|item| {
        let [decision, picks] = item.get(["decision", "picks"]);
        let decision = usize::try_from(decision.whole_number()?).ok()?;
        let mut ids = Vec::new();
        picks.try_each(|id| {
            ids.push(id.string()?.into());
            (ids.len() <= 2).then_some(())
        })?;
        let earlier = all.last().map_or(0, |last| last.decision);
        all.push(PartnerPicks { decision, picks: ids.try_into().ok()? });
        (earlier < decision && decision <= moves).then_some(())
    })?;
    Some(all)
}

fn load(source: String) -> Result<Scenario, RecordError> {
    load_source(Arc::new(Source::new(source, Encoding::Utf8))).map_err(|report| {
        if report.diagnostics().iter().any(|fault| fault.is_newer_format) {
            RecordError::Newer
        } else {
            RecordError::Damaged(format!(
                "the story that it holds has errors: {}",
                first_fault(&report)
            ))
        }
    })
}

/// The text, if it may be a JSON object.
fn json_text(bytes: &[u8]) -> Result<Cow<'_, str>, RecordError> {
    let Some(text) = decode_unicode(bytes) else {
        // The start of a damaged record is still readable, after any byte-order mark.
        return Err(if bytes.iter().take(4).any(|&byte| byte == b'{') {
            RecordError::Damaged("it is not UTF-8 text".into())
        } else {
            RecordError::Foreign("it is not JSON")
        });
    };
    match text.trim_start().chars().next() {
        None => Err(RecordError::Foreign("it is empty")),
        Some('{') if !text.starts_with("{\\rtf") => Ok(text),
        _ => Err(RecordError::Foreign("it is not JSON")),
    }
}

/// The values of a record's outermost object.
struct Keys<'a> {
    values: [Json<'a>; KEYS.len()],
    /// Whether a value that makes no sense is damage. In a newer format it is not.
    is_strict: bool,
}

/// All that are read. Any other key is skipped.
#[rustfmt::skip]
const KEYS: [&str; 22] = [
    "format", "scenario", "student", "student-id", "mode", "attempt", "seed", "office", "steps",
    "ending", "at", "scores", "satisfaction", "flags", "counters", "offered", "reflections",
    "fingerprint", "path", "source", "earlier-games", "partners",
];

impl<'a> Keys<'a> {
    fn parse(text: &'a str) -> Result<Self, RecordError> {
        match Json::parse(text, KEYS) {
            Ok(values) => Ok(Self { values, is_strict: true }),
            Err(error) if error.is_eof() => Err(RecordError::Damaged("it is cut short".into())),
            Err(error) => Err(RecordError::Damaged(error.to_string())),
        }
    }

    fn value(&self, key: &str) -> Json<'a> {
        self.values[KEYS.iter().position(|known| *known == key).expect("it is one of KEYS")]
    }

    fn read<T: Default>(
        &self,
        key: &str,
        wanted: &str,
        read: impl Fn(Json<'a>) -> Option<T>,
    ) -> Result<T, RecordError> {
        match read(self.value(key)) {
            Some(value) => Ok(value),
            None if self.is_strict => {
                Err(RecordError::Damaged(format!("`{key}` should be {wanted}")))
            }
            None => Ok(T::default()),
        }
    }

    /// For JSON without a `format` or a `scenario`.
    fn why_not_a_record(&self) -> RecordError {
        let has_steps = self.value("steps").is_list();
        if has_steps && self.value("fingerprint").string().is_some() {
            RecordError::Damaged("`format` should be a whole number, and `scenario` text".into())
        } else if has_steps && self.value("scenario").string().is_some() {
            RecordError::Foreign(
                "it is what `play --format json` prints, \
                 and a record comes from `--save` or from Hand in",
            )
        } else {
            RecordError::Foreign("it is JSON of some other kind")
        }
    }
}

fn positive_number(value: Json) -> Option<u32> {
    value.whole_number()?.try_into().ok().filter(|&number| number > 0)
}

fn mode(value: Json) -> Option<Mode> {
    let name = value.string()?;
    [Mode::Practice, Mode::Assessed].into_iter().find(|mode| mode.name() == name)
}

/// The moves among the steps. It keeps at most one more than `limit`.
fn moves(steps: Json, limit: usize) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    steps.try_each(|step| {
        if moves.len() > limit {
            return Some(());
        }
        let [kind, scene, choice, exhibit, colleague, response, written] =
            step.get(["kind", "scene", "choice", "exhibit", "colleague", "response", "written"]);
        let id = |value: Json| value.string().map(Into::into);
        match &*kind.string()? {
            "choice" => moves.push(Move::Choice { scene: id(scene)?, choice: id(choice)? }),
            "read" => moves.push(Move::Read { scene: id(scene)?, exhibit: id(exhibit)? }),
            "visit" => {
                let scene = if written.is_true() { Some(id(scene)?) } else { None };
                let name = response.string()?;
                let responses = [Response::Talk, Response::Ignore];
                let response = responses.into_iter().find(|one| one.name() == name)?;
                moves.push(Move::Visit { scene, colleague: id(colleague)?, response });
            }
            _ => {}
        }
        Some(())
    })?;
    Some(moves)
}

/// It keeps at most one more than `limit`.
fn reflections(list: Json, limit: usize) -> Option<Vec<Reflection>> {
    let mut reflections = Vec::new();
    if list.is_null() {
        return Some(reflections);
    }
    list.try_each(|item| {
        if reflections.len() <= limit {
            let [node, question, answer] = item.get(["node", "question", "answer"]);
            reflections.push(Reflection {
                node: node.string()?,
                question: question.typed_text()?,
                answer: answer.typed_text()?,
            });
        }
        Some(())
    })?;
    Some(reflections)
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Foreign(what) => write!(
                f,
                "is not a record of a game: {what}; look for the .json file that Charrette wrote"
            ),
            Self::TooLong(limit) => write!(
                f,
                "has over {limit} moves or reflections, and was refused; a hand-in has far fewer"
            ),
            Self::Damaged(how) => {
                write!(f, "is a damaged record: {how}; use another copy, as Charrette wrote it")
            }
            Self::Newer => f.write_str("is from a newer Charrette; update the program"),
        }
    }
}

impl std::error::Error for RecordError {}
