//! A game told in the terminal.

mod debrief;
pub mod pen;

use std::io::{self, Write};

use pen::{BOLD, DIM, GAIN, LOSS, PLAIN, Pen};

use crate::analysis::debrief::Debrief;
use crate::office::{Pose, Response};
use crate::play::{Entry, Game, Line, Mode, Page, Standing, Visit};
use crate::scenario::{Category, Person, Scenario, Scores};

pub struct Narrator {
    pen: Pen,
    mode: Mode,
    /// How many of the game's entries have been told.
    told: usize,
    briefed: bool,
    /// The last of them was a visit, told up to its question.
    mid_visit: bool,
}

impl Narrator {
    pub fn new(out: Box<dyn Write>, mode: Mode) -> Self {
        Self { pen: Pen::new(out), mode, told: 0, briefed: false, mid_visit: false }
    }

    /// Tells all that has happened since the last call.
    pub fn catch_up(&mut self, game: &Game) -> io::Result<()> {
        let scenario = game.scenario();
        if !std::mem::replace(&mut self.briefed, true) {
            self.brief(scenario)?;
        }
        if let (true, Some(Entry::Visit(visit))) =
            (self.mid_visit, game.entries()[..self.told].last())
        {
            self.answer(scenario, visit)?;
        }
        self.mid_visit = game.visit().is_some();
        for entry in &game.entries()[self.told..] {
            self.entry(scenario, entry)?;
        }
        self.told = game.entries().len();
        self.pen.out.flush()
    }

    /// Tells the scene again, after the player has gone back to it.
    pub fn turn_back(&mut self, game: &Game) -> io::Result<()> {
        (self.told, self.mid_visit, self.mode) = (game.entries().len() - 1, false, game.mode());
        self.pen.paragraph(DIM, "You go back, with the same luck.")
    }

    pub fn pose(&mut self, question: &str) -> io::Result<()> {
        self.pen.paragraph(BOLD, question)?;
        self.pen.out.flush()
    }

    /// The debrief if there is one, or else where play stands.
    pub fn sign_off(&mut self, game: &Game, debrief: Option<&Debrief>) -> io::Result<()> {
        match debrief {
            Some(debrief) => debrief::tell(&mut self.pen, debrief)?,
            None if self.mode == Mode::Practice => self.meters(game)?,
            None => {}
        }
        let place = game
            .at()
            .map_or("The end.".into(), |scene| format!("Play stopped at the scene `{scene}`."));
        self.pen.say(DIM, "", &format!("{place} Seed {}.", game.seed()))?;
        self.pen.out.flush()
    }

    fn brief(&mut self, scenario: &Scenario) -> io::Result<()> {
        self.pen.paragraph(BOLD, &scenario.title.to_uppercase())?;
        if let Some(summary) = &scenario.summary {
            self.pen.paragraph(PLAIN, summary)?;
        }
        let mood = scenario.client.mood(scenario.client.satisfaction(Scores::START));
        self.pen.paragraph(
            PLAIN,
            &format!("Your client: {}. {mood}.", introduced(&scenario.client.person)),
        )?;
        scenario
            .notice
            .iter()
            .try_for_each(|notice| self.pen.paragraph(BOLD, &format!("Content notice: {notice}")))
    }

    fn entry(&mut self, scenario: &Scenario, entry: &Entry) -> io::Result<()> {
        match entry {
            Entry::Scene(page) => {
                self.page(scenario, page)?;
                let choices =
                    scenario.node(page.node).scene().into_iter().flat_map(|scene| &scene.choices);
                (1..).zip(choices).try_for_each(|(number, choice)| {
                    self.pen.say(PLAIN, &format!("  {number}. "), &choice.label)
                })?;
                self.pen.gap()
            }
            Entry::Choice(decision) => {
                self.pen.say(BOLD, "> ", &decision.label)?;
                self.pen.gap()?;
                self.lines(scenario, &decision.outcomes)?;
                self.changes(scenario, decision.before, decision.after)
            }
            Entry::Event(page) | Entry::Ending(page) => {
                self.page(scenario, page)?;
                self.changes(scenario, page.before, page.after)
            }
            Entry::Visit(visit) => {
                let person = &visit.colleague.person;
                let stance = match visit.pose() {
                    Pose::Advice => "holding up a marked print",
                    Pose::Help => "clutching a sliding pile of rolls",
                    Pose::Gossip => "leaning in behind a coffee cup",
                };
                self.pen.heading("At your desk")?;
                self.pen
                    .paragraph(PLAIN, &format!("{} comes by, {stance}.", introduced(person)))?;
                self.pen.paragraph(PLAIN, &speech(person, visit.opening()))?;
                self.answer(scenario, visit)
            }
            Entry::Roll { .. } => Ok(()),
        }
    }

    fn answer(&mut self, scenario: &Scenario, visit: &Visit) -> io::Result<()> {
        let Some(answer) = &visit.answer else { return Ok(()) };
        self.pen.paragraph(
            BOLD,
            if answer.response == Response::Talk { "> You talk." } else { "> You keep working." },
        )?;
        answer.replies.iter().try_for_each(|reply| {
            self.pen.paragraph(PLAIN, &speech(&visit.colleague.person, reply))
        })?;
        if let Some(rumour) = &answer.revealed {
            self.pen.paragraph(
                BOLD,
                &format!(
                    "Heard in the office: the client wants {} {}.",
                    rumour.target.category.title(),
                    rumour.target.wanted()
                ),
            )?;
        }
        self.changes(scenario, visit.before, answer.after)
    }

    fn page(&mut self, scenario: &Scenario, page: &Page) -> io::Result<()> {
        if let Some(title) = scenario.node(page.node).title() {
            self.pen.heading(title)?;
        }
        self.lines(scenario, &page.lines)?;
        for exhibit in &page.exhibits {
            self.pen.say(BOLD, "  │ ", &format!("Exhibit: {}", exhibit.title))?;
            exhibit
                .lines
                .iter()
                .try_for_each(|line| self.pen.say(PLAIN, "  │ ", &spoken(scenario, line)))?;
            self.pen.gap()?;
        }
        Ok(())
    }

    fn lines(&mut self, scenario: &Scenario, lines: &[Line]) -> io::Result<()> {
        lines.iter().try_for_each(|line| self.pen.paragraph(PLAIN, &spoken(scenario, line)))
    }

    fn changes(
        &mut self,
        scenario: &Scenario,
        before: Standing,
        after: Standing,
    ) -> io::Result<()> {
        if self.mode == Mode::Assessed {
            let [was, is] =
                [before, after].map(|standing| scenario.client.mood(standing.satisfaction));
            return if was == is { Ok(()) } else { self.pen.paragraph(DIM, &format!("{is}.")) };
        }
        for ((name, old), (_, new)) in
            figures(before).zip(figures(after)).filter(|(old, new)| old != new)
        {
            let (style, sign) = if new > old { (GAIN, '▲') } else { (LOSS, '▼') };
            writeln!(
                self.pen.out,
                "  {name:20}{style}{sign} {:<3}{style:#} now {new}",
                (new - old).abs()
            )?;
        }
        if before == after { Ok(()) } else { self.pen.gap() }
    }

    fn meters(&mut self, game: &Game) -> io::Result<()> {
        for (name, value) in figures(game.standing()) {
            let filled = (value as usize + 2) / 5;
            let rumour =
                game.rumours().iter().find(|rumour| rumour.target.category.title() == name);
            let wanted = rumour
                .map(|rumour| format!("  wanted {}", rumour.target.wanted()))
                .unwrap_or_default();
            writeln!(
                self.pen.out,
                "  {name:20}{value:3} {}{DIM}{}{DIM:#}{wanted}",
                "█".repeat(filled),
                "░".repeat(20 - filled)
            )?;
        }
        self.pen.gap()
    }
}

fn spoken(scenario: &Scenario, line: &Line) -> String {
    match line.speaker {
        Some(speaker) => speech(scenario.person(speaker), &line.text),
        None => line.text.to_string(),
    }
}

fn speech(person: &Person, words: &str) -> String {
    format!("{}: “{words}”", person.name)
}

fn introduced(person: &Person) -> String {
    person
        .role
        .as_ref()
        .map_or_else(|| person.name.to_string(), |role| format!("{} ({role})", person.name))
}

fn figures(standing: Standing) -> impl Iterator<Item = (&'static str, i16)> {
    let scores = Category::all().map(move |category| (category.title(), standing.scores[category]));
    scores.chain([("Client satisfaction", standing.satisfaction)])
}
