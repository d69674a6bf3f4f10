//! Each scene's words in the form that was read most often. Some scenes have no paragraph that every student was shown.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::classroom::record::Decided;
use crate::classroom::seminar::{Seminar, Split};
use crate::classroom::{Class, HandIn, Version};
use crate::library;
use crate::office::Response;
use crate::play::{Entry, Game, GameOptions};
use crate::scenario::{NodeId, Text};

/// Each with its speaker's name.
type Paragraphs = Vec<(Option<Text>, Text)>;

pub struct Telling {
    pub paragraphs: Paragraphs,
    /// How many read exactly these. None where nobody did, and only the lines without an `if` are given.
    pub readers: Option<usize>,
}

/// One for each of the seminar's scenes.
pub fn of(class: &Class, seminar: &Seminar) -> Vec<Telling> {
    let place = |version: &Version, node: NodeId| (Arc::as_ptr(version), node);
    let mut read = FxHashMap::<_, FxHashMap<Paragraphs, usize>>::default();
    let counted = class.members.iter().filter_map(|member| Some(&class.rows[member.counted?]));
    for (hand_in, outcome) in counted.filter_map(|row| row.game().zip(row.outcome.as_ref())) {
        let (version, game, mut seen) = (&outcome.version, replay(&outcome.version, hand_in), FxHashSet::default());
        for entry in game.entries() {
            if let Entry::Scene(page) = entry
                && seen.insert(page.node)
            {
                let name = |speaker| version.person(speaker).name.clone();
                let paragraphs = page.lines.iter().map(|line| (line.speaker.map(name), line.text.clone())).collect();
                *read.entry(place(version, page.node)).or_default().entry(paragraphs).or_default() += 1;
            }
        }
    }
    let telling = |split: &Split| {
        let ways = read.remove(&place(&split.version, split.node)).unwrap_or_default();
        match ways.into_iter().map(|(paragraphs, readers)| (readers, paragraphs)).max() {
            Some((readers, paragraphs)) => Telling { paragraphs, readers: Some(readers) },
            None => {
                let common = split.story().map(|(speaker, words)| (speaker.map(Into::into), words.into()));
                Telling { paragraphs: common.collect(), readers: None }
            }
        }
    };
    seminar.scenes.iter().map(telling).collect()
}

fn replay(version: &Version, hand_in: &HandIn) -> Game {
    let office = library::office();
    let edition = hand_in.office.map(|number| office.edition(number).unwrap_or(office.latest()));
    let mut game = Game::new(version.clone(), GameOptions { edition, ..GameOptions::seeded(hand_in.seed) });
    for decided in &hand_in.decisions {
        match decided {
            Decided::Visit { colleague, response } => {
                if game.visit().is_some_and(|visit| visit.colleague() == colleague) {
                    game.respond(*response);
                }
            }
            Decided::Choice { scene, choice } => {
                game.respond(Response::Ignore);
                if game.at() != Some(scene) || game.choose(choice).is_err() {
                    break;
                }
            }
        }
    }
    game
}
