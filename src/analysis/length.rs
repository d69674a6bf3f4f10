//! How long a story takes to play. It is measured on sample games, since links alone can't say how
//! often a loop is taken.

use std::fmt;
use std::sync::Arc;

use crate::diagnostic::count;
use crate::play::luck::{Dice, Stream};
use crate::play::{Entry, Game, GameOptions, Line};
use crate::scenario::{Response, Scenario};

const GAMES: u64 = 200;
/// A sample game is abandoned after this many decisions.
const MAX_DECISIONS: usize = 100;
const WORDS_A_MINUTE: f64 = 220.0;
const MINUTES_A_DECISION: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    pub fewest: usize,
    /// None if a sample game was abandoned.
    pub most: Option<usize>,
    /// For the mean game, without visits or the debrief. From eight up, it is rounded to five.
    pub minutes: usize,
}

impl Length {
    pub fn of(scenario: &Arc<Scenario>) -> Self {
        let mut fewest = MAX_DECISIONS;
        let mut most = Some(0);
        let mut minutes = 0.0;
        for seed in 0..GAMES {
            let mut game = Game::new(scenario.clone(), GameOptions::seeded(seed));
            let mut dice = Dice::new(seed, Stream::Prose, 0, 0);
            let mut decisions = 0;
            let mut labels = 0;
            while game.ending().is_none() && decisions < MAX_DECISIONS {
                if game.visit().is_some() {
                    game.respond(Response::ALL[dice.below(2) as usize]);
                }
                // Like the time, this counts every exhibit as read.
                while let Some(id) = game.unread().first().map(|id| id.to_string()) {
                    if game.read(&id).is_err() {
                        break;
                    }
                }
                labels += game
                    .choices()
                    .map(|(_, label)| label.split_whitespace().count())
                    .sum::<usize>();
                game.pick(dice.below(game.choices().count() as u32) as usize);
                decisions += 1;
            }
            fewest = fewest.min(decisions);
            most = most.filter(|_| game.ending().is_some()).map(|most| decisions.max(most));
            let read = labels + game.entries().iter().map(words).sum::<usize>();
            minutes += read as f64 / WORDS_A_MINUTE + decisions as f64 * MINUTES_A_DECISION;
        }
        let mean = minutes / GAMES as f64;
        let step = if mean < 7.5 { 1.0 } else { 5.0 };
        Self { fewest, most, minutes: ((mean / step).round() * step).max(1.0) as usize }
    }
}

fn words(entry: &Entry) -> usize {
    let count = |lines: &[Line]| {
        lines.iter().map(|line| line.text.split_whitespace().count()).sum::<usize>()
    };
    let exhibits = if let Entry::Scene(page) = entry { &page.exhibits[..] } else { &[] };
    count(entry.lines()) + exhibits.iter().map(|exhibit| count(&exhibit.lines)).sum::<usize>()
}

/// "6 to 8 decisions, about 15 minutes"
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { fewest, most, minutes } = *self;
        match most {
            None => return write!(f, "{fewest} or more decisions"),
            Some(most) if most == fewest => f.write_str(&count(most, "decision"))?,
            Some(most) => write!(f, "{fewest} to {most} decisions")?,
        }
        write!(f, ", about {}", count(minutes, "minute"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each scene has its id, its number of words, and where its three choices lead.
    fn length(scenes: &[(&str, usize, [&str; 3])]) -> String {
        let scene = |(id, words, next): &(&str, usize, [&str; 3])| {
            let choice = |nth: usize| {
                format!(r#"<choice id="c{nth}" next="{}"><label>Go.</label></choice>"#, next[nth])
            };
            let choices: String = (0..3).map(choice).collect();
            format!(r#"<scene id="{id}"><text>{}</text>{choices}</scene>"#, "brick ".repeat(*words))
        };
        let text = format!(
            r#"<scenario format="1" id="s" start="a"><title>S</title>
            <client name="C"><target category="finance" at-least="70"/></client>
            {}<ending id="end" title="End"><text>Done.</text></ending></scenario>"#,
            scenes.iter().map(scene).collect::<String>()
        );
        Length::of(&crate::load(text.as_bytes()).unwrap().into()).to_string()
    }

    #[test]
    fn minutes_come_from_the_words_and_the_decisions() {
        assert_eq!(length(&[("a", 1, ["end"; 3])]), "1 decision, about 1 minute");
        // 880 words are four minutes, and two decisions are half a minute.
        assert_eq!(
            length(&[("a", 440, ["b"; 3]), ("b", 440, ["end"; 3])]),
            "2 decisions, about 5 minutes"
        );
        // 13.3 minutes.
        assert_eq!(length(&[("a", 2860, ["end"; 3])]), "1 decision, about 15 minutes");
    }

    #[test]
    fn a_short_cut_gives_a_range() {
        let scenes =
            [("a", 1, ["end", "b", "b"]), ("b", 1, ["c", "end", "end"]), ("c", 1, ["end"; 3])];
        assert_eq!(length(&scenes), "1 to 3 decisions, about 1 minute");
    }

    #[test]
    fn a_loop_that_is_hard_to_leave_has_no_maximum() {
        // Only five right choices in a row get out, which takes 363 decisions on average.
        let rungs = [("a", "b"), ("b", "c"), ("c", "d"), ("d", "e"), ("e", "end")];
        let told = length(&rungs.map(|(id, up)| (id, 1, [up, "a", "a"])));
        assert!(told.ends_with(" or more decisions"), "{told}");
    }
}
