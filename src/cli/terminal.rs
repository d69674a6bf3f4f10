//! A game told in the terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::diagnostic::printable;
use crate::office::{Pose, Response};
use crate::play::{Entry, Game, Line, Page, Standing, Visit};
use crate::scenario::{Category, Person, Scenario};

const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const GAIN: Style = AnsiColor::Green.on_default();
const LOSS: Style = AnsiColor::Red.on_default();

pub struct Narrator {
    out: Box<dyn Write>,
    width: usize,
    /// How many of the game's entries have been told.
    told: usize,
    /// The last of them was a visit, told up to its question.
    mid_visit: bool,
}

impl Narrator {
    pub fn new(out: Box<dyn Write>) -> Self {
        Self { out, width: textwrap::termwidth().clamp(30, 80), told: 0, mid_visit: false }
    }

    /// Tells all that has happened since the last call.
    pub fn catch_up(&mut self, game: &Game) -> io::Result<()> {
        let scenario = game.scenario();
        if self.told == 0 {
            self.brief(scenario)?;
        }
        if let (true, Some(Entry::Visit(visit))) = (self.mid_visit, game.entries()[..self.told].last()) {
            self.answer(visit)?;
        }
        self.mid_visit = game.visit().is_some();
        for entry in &game.entries()[self.told..] {
            self.entry(scenario, entry)?;
        }
        self.told = game.entries().len();
        self.out.flush()
    }

    /// The closing figures, and after an ending its lessons.
    pub fn sign_off(&mut self, game: &Game) -> io::Result<()> {
        self.meters(game)?;
        match game.at() {
            Some(scene) => self.say(DIM, "", &format!("Play stopped at the scene `{scene}`. Seed {}.", game.seed()))?,
            None => {
                self.regards(game)?;
                self.lessons(game)?;
                self.say(DIM, "", &format!("The end. Seed {}.", game.seed()))?;
            }
        }
        self.out.flush()
    }

    fn brief(&mut self, scenario: &Scenario) -> io::Result<()> {
        self.paragraph(BOLD, &scenario.title.to_uppercase())?;
        if let Some(summary) = &scenario.summary {
            self.paragraph(PLAIN, summary)?;
        }
        self.paragraph(PLAIN, &format!("Your client: {}", introduced(&scenario.client.person)))?;
        scenario.notice.iter().try_for_each(|notice| self.paragraph(BOLD, &format!("Content notice: {notice}")))
    }

    fn entry(&mut self, scenario: &Scenario, entry: &Entry) -> io::Result<()> {
        match entry {
            Entry::Scene(page) => {
                self.page(scenario, page)?;
                let choices = scenario.node(page.node).scene().into_iter().flat_map(|scene| &scene.choices);
                (1..)
                    .zip(choices)
                    .try_for_each(|(number, choice)| self.say(PLAIN, &format!("  {number}. "), &choice.label))?;
                writeln!(self.out)
            }
            Entry::Choice(decision) => {
                self.say(BOLD, "> ", &decision.label)?;
                writeln!(self.out)?;
                self.lines(scenario, &decision.outcomes)?;
                self.changes(decision.before, decision.after)
            }
            Entry::Event(page) | Entry::Ending(page) => {
                self.page(scenario, page)?;
                self.changes(page.before, page.after)
            }
            Entry::Visit(visit) => {
                let person = &visit.colleague.person;
                let stance = match visit.pose() {
                    Pose::Advice => "holding up a marked print",
                    Pose::Help => "clutching a sliding pile of rolls",
                    Pose::Gossip => "leaning in behind a coffee cup",
                };
                self.heading("At your desk")?;
                self.paragraph(PLAIN, &format!("{} comes by, {stance}.", introduced(person)))?;
                self.paragraph(PLAIN, &speech(person, visit.opening()))?;
                self.answer(visit)
            }
            Entry::Roll { .. } => Ok(()),
        }
    }

    fn answer(&mut self, visit: &Visit) -> io::Result<()> {
        let Some(answer) = &visit.answer else { return Ok(()) };
        self.paragraph(BOLD, if answer.response == Response::Talk { "> You talk." } else { "> You keep working." })?;
        answer.replies.iter().try_for_each(|reply| self.paragraph(PLAIN, &speech(&visit.colleague.person, reply)))?;
        if let Some(rumour) = &answer.revealed {
            self.paragraph(
                BOLD,
                &format!(
                    "Heard in the office: the client wants {} {}.",
                    rumour.target.category.title(),
                    rumour.target.wanted()
                ),
            )?;
        }
        self.changes(visit.before, answer.after)
    }

    fn page(&mut self, scenario: &Scenario, page: &Page) -> io::Result<()> {
        if let Some(title) = scenario.node(page.node).title() {
            self.heading(title)?;
        }
        self.lines(scenario, &page.lines)?;
        for exhibit in &page.exhibits {
            self.say(BOLD, "  │ ", &format!("Exhibit: {}", exhibit.title))?;
            exhibit.lines.iter().try_for_each(|line| self.say(PLAIN, "  │ ", &spoken(scenario, line)))?;
            writeln!(self.out)?;
        }
        Ok(())
    }

    fn lines(&mut self, scenario: &Scenario, lines: &[Line]) -> io::Result<()> {
        lines.iter().try_for_each(|line| self.paragraph(PLAIN, &spoken(scenario, line)))
    }

    fn changes(&mut self, before: Standing, after: Standing) -> io::Result<()> {
        for ((name, old), (_, new)) in figures(before).zip(figures(after)).filter(|(old, new)| old != new) {
            let (style, sign) = if new > old { (GAIN, '▲') } else { (LOSS, '▼') };
            writeln!(self.out, "  {name:20}{style}{sign} {:<3}{style:#} now {new}", (new - old).abs())?;
        }
        if before == after { Ok(()) } else { writeln!(self.out) }
    }

    fn meters(&mut self, game: &Game) -> io::Result<()> {
        for (name, value) in figures(game.standing()) {
            let filled = (value as usize + 2) / 5;
            let rumour = game.rumours().iter().find(|rumour| rumour.target.category.title() == name);
            let wanted = rumour.map(|rumour| format!("  wanted {}", rumour.target.wanted())).unwrap_or_default();
            writeln!(
                self.out,
                "  {name:20}{value:3} {}{DIM}{}{DIM:#}{wanted}",
                "█".repeat(filled),
                "░".repeat(20 - filled)
            )?;
        }
        writeln!(self.out)
    }

    fn regards(&mut self, game: &Game) -> io::Result<()> {
        if game.office().is_some() {
            self.heading("How the office sees you")?;
        }
        game.regards().iter().try_for_each(|opinion| self.paragraph(PLAIN, &opinion.text))
    }

    fn lessons(&mut self, game: &Game) -> io::Result<()> {
        let scenario = game.scenario();
        let taught: Vec<_> = game.entries().iter().filter(|entry| !entry.lessons().is_empty()).collect();
        if !taught.is_empty() {
            self.heading("Lessons")?;
        }
        for entry in taught {
            if let Entry::Choice(decision) = entry {
                self.say(BOLD, "> ", &decision.label)?;
            }
            for lesson in entry.lessons() {
                self.say(PLAIN, "", &lesson.text)?;
                for key in &lesson.cites {
                    self.say(DIM, "  See: ", scenario.reference(key).map_or(key, |reference| &reference.text))?;
                }
            }
            writeln!(self.out)?;
        }
        Ok(())
    }

    fn heading(&mut self, title: &str) -> io::Result<()> {
        self.say(BOLD, "── ", title)?;
        writeln!(self.out)
    }

    fn paragraph(&mut self, style: Style, text: &str) -> io::Result<()> {
        self.say(style, "", text)?;
        writeln!(self.out)
    }

    /// Wraps a writer's text behind `lead`. A rule in the lead runs down every line.
    fn say(&mut self, style: Style, lead: &str, text: &str) -> io::Result<()> {
        let hanging: String = lead.chars().map(|c| if c == '│' { c } else { ' ' }).collect();
        let options = textwrap::Options::new(self.width).initial_indent(lead).subsequent_indent(&hanging);
        textwrap::wrap(&printable(text), options)
            .iter()
            .try_for_each(|line| writeln!(self.out, "{style}{line}{style:#}"))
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
    person.role.as_ref().map_or_else(|| person.name.to_string(), |role| format!("{} ({role})", person.name))
}

fn figures(standing: Standing) -> impl Iterator<Item = (&'static str, i16)> {
    let scores = Category::all().map(move |category| (category.title(), standing.scores[category]));
    scores.chain([("Client satisfaction", standing.satisfaction)])
}
