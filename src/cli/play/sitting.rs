//! A game at the terminal: what the player is asked, and what their answers do.

use std::io::{self, BufRead, Write};

use anyhow::Result;

use super::autosave::Autosave;
use super::{Office, pipes};
use crate::analysis::debrief::Debrief;
use crate::cli::terminal::Narrator;
use crate::office::Response;
use crate::play::{Game, Mode};

pub struct Sitting {
    pub game: Game,
    pub narrator: Narrator,
    pub office: Office,
    pub autosave: Option<Autosave>,
}

impl Sitting {
    /// Asks for every decision, until the game is over or the player stops.
    pub fn play(&mut self) -> Result<()> {
        while self.answer_visit()? && self.ask_choice()? {}
        Ok(())
    }

    /// Plays these choices. Only a visit may still be asked about.
    pub fn follow<'a>(&mut self, mut choices: impl Iterator<Item = &'a str>) -> Result<()> {
        while self.answer_visit()? {
            let Some(id) = choices.next() else { break };
            self.game.choose(id)?;
        }
        Ok(())
    }

    /// The questions come before the answers of the debrief.
    pub fn ask_reflections(&mut self) -> Result<()> {
        for question in self.game.questions() {
            if self.game.reflection(question.node).is_empty() {
                self.catch_up()?;
                self.narrator.pose(&question.text)?;
                let Some(answer) = ask("Your answer (Enter skips): ")? else { break };
                self.game.reflect(question.node, &answer);
            }
        }
        Ok(())
    }

    /// "Try again from here", with the same luck. It is practice, and leaves the first result and its record alone.
    pub fn explore(mut self, debrief: &Debrief) -> Result<()> {
        self.autosave = None;
        let prompt =
            format!("Try again from a decision, 1 to {} (Enter finishes): ", debrief.reviews.len());
        while !debrief.reviews.is_empty() {
            let Some(answer) = ask(&prompt)?.filter(|answer| !matches!(&**answer, "" | "q")) else {
                break;
            };
            let index = answer.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let Some(review) = index.and_then(|index| debrief.reviews.get(index)) else { continue };
            self.game = debrief.game.rewound(review.moves_before);
            self.narrator.turn_back(&self.game)?;
            self.play()?;
            self.narrator.sign_off(&self.game, Debrief::of(&self.game).as_ref())?;
        }
        Ok(())
    }

    /// Saves and tells what has happened, before any wait for the player.
    fn catch_up(&mut self) -> io::Result<()> {
        if let Some(autosave) = &mut self.autosave {
            autosave.save_or_warn(&self.game)?;
        }
        self.narrator.catch_up(&self.game)
    }

    /// Deals with any waiting colleague. False if the player stopped instead.
    fn answer_visit(&mut self) -> Result<bool> {
        while self.game.visit().is_some() {
            match self.office {
                Office::Talk => self.game.respond(Response::Talk),
                Office::Ignore | Office::Off => self.game.respond(Response::Ignore),
                Office::Ask => {
                    self.catch_up()?;
                    match ask("1 to talk, 2 to ignore (q quits): ")?
                        .map(|answer| answer.to_lowercase())
                        .as_deref()
                    {
                        Some("1" | "t" | "talk") => self.game.respond(Response::Talk),
                        Some("2" | "i" | "ignore") => self.game.respond(Response::Ignore),
                        Some("q" | "quit") | None => return Ok(false),
                        Some(_) => writeln!(pipes::stderr(), "Type 1 or 2, and press Enter.")?,
                    }
                }
            }
        }
        Ok(true)
    }

    /// Asks once for a choice. False if the game is over, or the player stopped.
    fn ask_choice(&mut self) -> Result<bool> {
        self.catch_up()?;
        let game = &mut self.game;
        if game.at().is_none() {
            return Ok(false);
        }
        let practice = game.mode() == Mode::Practice;
        let prompt = if practice {
            "Choose 1, 2 or 3 (u undoes, q quits): "
        } else {
            "Choose 1, 2 or 3 (q quits): "
        };
        match ask(prompt)?.as_deref() {
            Some("1") => game.pick(0),
            Some("2") => game.pick(1),
            Some("3") => game.pick(2),
            Some(id) if game.choose(id).is_ok() => {}
            Some("u" | "U" | "undo") => match game.stepped_back().filter(|_| practice) {
                Some(earlier) => {
                    *game = earlier;
                    self.narrator.turn_back(game)?;
                }
                None => writeln!(pipes::stderr(), "There is no going back from here.")?,
            },
            Some("q" | "Q" | "quit") | None => return Ok(false),
            Some(_) => writeln!(
                pipes::stderr(),
                "That is not one of the choices. Type its number, and press Enter."
            )?,
        }
        Ok(true)
    }
}

/// One line of standard input, or None at its end.
fn ask(prompt: &str) -> io::Result<Option<String>> {
    write!(pipes::stderr(), "{prompt}")?;
    let mut line = Vec::new();
    if io::stdin().lock().read_until(b'\n', &mut line)? == 0 {
        writeln!(pipes::stderr())?;
        return Ok(None);
    }
    // PowerShell begins what it pipes with a byte-order mark.
    Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').trim().into()))
}
