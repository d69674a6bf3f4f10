//! A game at the terminal: what the player is asked, and what their answers do.

use std::io::{self, BufRead, Write};

use anyhow::Result;

use super::autosave::Autosave;
use super::{Office, pipes};
use crate::cli::terminal::Narrator;
use crate::office::Response;
use crate::view::{Action, Body, Prompt, Refused, Session};

pub struct TerminalGame {
    pub session: Session,
    pub narrator: Narrator,
    pub autosave: Option<Autosave>,
    office: Office,
}

impl TerminalGame {
    /// Tells the story from the session's page on.
    pub fn new(
        session: Session,
        narrator: Narrator,
        office: Office,
        autosave: Option<Autosave>,
    ) -> Self {
        let mut game = Self { session, narrator, autosave, office };
        game.narrator.add_page(game.session.page());
        game.turn_pages();
        game
    }

    /// Asks for every decision, until the game is over or the player stops.
    pub fn play(&mut self) -> Result<()> {
        while self.answer_visit()? && self.ask_choice()? {}
        Ok(())
    }

    /// Plays these choices. Only a visit may still be asked about.
    pub fn follow<'a>(&mut self, mut choices: impl Iterator<Item = &'a str>) -> Result<()> {
        while self.answer_visit()? {
            let Some(id) = choices.next() else { break };
            self.act(Action::Choose(id.into()))?;
        }
        Ok(())
    }

    /// The questions come before the answers of the debrief.
    pub fn ask_reflections(&mut self) -> Result<()> {
        for (question, asked) in self.session.questions().into_iter().enumerate() {
            if asked.answer.is_empty() {
                self.save_and_print()?;
                self.narrator.question(&asked.question)?;
                let Some(answer) = ask("Your answer (Enter skips): ")? else { break };
                self.session.act(Action::Reflect { question, answer })?;
            }
        }
        Ok(())
    }

    /// "Try again from here". It is practice, and leaves the first result and its record alone.
    pub fn try_again(mut self) -> Result<()> {
        self.autosave = None;
        let finished = self.session.clone();
        let decisions = finished.summary().decisions;
        if decisions == 0 {
            return Ok(());
        }
        let prompt = format!("Try again from a decision, 1 to {decisions} (Enter finishes): ");
        while let Some(answer) = ask(&prompt)?.filter(|answer| !matches!(&**answer, "" | "q")) {
            let Ok(number @ 1..) = answer.parse::<usize>() else { continue };
            let Ok(earlier) = finished.tried_again(number - 1) else { continue };
            self.session = earlier;
            self.narrator.add_earlier_page(self.session.page());
            self.play()?;
            self.narrator.finish(&self.session, self.session.debrief().as_ref())?;
        }
        Ok(())
    }

    /// Takes an action, and tells all that follows up to the next question.
    fn act(&mut self, action: Action) -> Result<(), Refused> {
        let tell = match action {
            Action::Respond(_) => Narrator::add_reply,
            Action::GoBack => Narrator::add_earlier_page,
            _ => Narrator::add_page,
        };
        self.session.act(action)?;
        tell(&mut self.narrator, self.session.page());
        self.turn_pages();
        Ok(())
    }

    /// A terminal scrolls, so it doesn't wait between pages.
    fn turn_pages(&mut self) {
        while self.session.act(Action::Continue).is_ok() {
            self.narrator.add_page(self.session.page());
        }
    }

    /// Comes before any wait for the player.
    fn save_and_print(&mut self) -> io::Result<()> {
        if let Some(autosave) = &mut self.autosave {
            autosave.save_or_warn(self.session.game())?;
        }
        self.narrator.print()
    }

    /// Deals with any waiting colleague. False if the player stopped instead.
    fn answer_visit(&mut self) -> Result<bool> {
        while self.session.prompt() == Prompt::Respond {
            let response = match self.office {
                Office::Talk => Response::Talk,
                Office::Ignore | Office::Off => Response::Ignore,
                Office::Ask => {
                    self.save_and_print()?;
                    let answer = ask("1 to talk, 2 to ignore (q quits): ")?;
                    match answer.map(|answer| answer.to_lowercase()).as_deref() {
                        Some("1" | "t" | "talk") => Response::Talk,
                        Some("2" | "i" | "ignore") => Response::Ignore,
                        Some("q" | "quit") | None => return Ok(false),
                        Some(_) => {
                            writeln!(pipes::stderr(), "Type 1 or 2, and press Enter.")?;
                            continue;
                        }
                    }
                }
            };
            self.act(Action::Respond(response))?;
        }
        Ok(true)
    }

    /// Asks once for a choice. False if the game is over, or the player stopped.
    fn ask_choice(&mut self) -> Result<bool> {
        self.save_and_print()?;
        let page = self.session.page();
        let Body::Scene { choices, .. } = page.passage.body else { return Ok(false) };
        let prompt = if page.can_go_back {
            "Choose 1, 2 or 3 (u undoes, q quits): "
        } else {
            "Choose 1, 2 or 3 (q quits): "
        };
        let Some(answer) = ask(prompt)? else { return Ok(false) };
        let id = match ["1", "2", "3"].iter().position(|number| *number == answer) {
            Some(index) => choices[index].id.clone(),
            None => answer.as_str().into(),
        };
        if self.act(Action::Choose(id)).is_ok() {
            return Ok(true);
        }
        match answer.as_str() {
            "u" | "U" | "undo" => {
                if self.act(Action::GoBack).is_err() {
                    writeln!(pipes::stderr(), "There is no going back from here.")?;
                }
            }
            "q" | "Q" | "quit" => return Ok(false),
            _ => writeln!(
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
