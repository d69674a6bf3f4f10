//! Prints a game's views in the terminal.

mod debrief;
pub mod pen;

use std::io::{self, Write};

use pen::{BOLD, DIM, GAIN, LOSS, PLAIN, Pen};

use crate::view::{
    Body, BriefView, ChoiceView, ClientMood, ColleagueView, DebriefView, ExhibitView, LineView,
    Meter, PageView, PersonView, ScoresView, Session, TermView, VisitView,
};

/// Pages wait here until they are printed, so a script with a wrong move prints only its error.
pub struct Narrator {
    pen: Pen,
    waiting: Vec<Waiting>,
    /// The client's mood as it was last told.
    mood: ClientMood,
}

enum Waiting {
    Brief(BriefView),
    Page(PageView),
    /// A visit whose opening has been told already.
    Reply(PageView),
    /// A scene whose exhibit at this index has just been read.
    Reading(PageView, usize),
    /// A page that the player has gone back to.
    Earlier(PageView),
}

impl Narrator {
    pub fn new(out: Box<dyn Write>, brief: BriefView) -> Self {
        Self { pen: Pen::new(out), mood: brief.mood.level, waiting: vec![Waiting::Brief(brief)] }
    }

    pub fn add_page(&mut self, page: PageView) {
        self.waiting.push(Waiting::Page(page));
    }

    pub fn add_reply(&mut self, page: PageView) {
        self.waiting.push(Waiting::Reply(page));
    }

    pub fn add_reading(&mut self, page: PageView, exhibit: usize) {
        self.waiting.push(Waiting::Reading(page, exhibit));
    }

    pub fn add_earlier_page(&mut self, page: PageView) {
        self.waiting.push(Waiting::Earlier(page));
    }

    /// Prints all that is waiting.
    pub fn print(&mut self) -> io::Result<()> {
        for waiting in std::mem::take(&mut self.waiting) {
            match waiting {
                Waiting::Brief(brief) => self.brief(&brief)?,
                Waiting::Page(page) => self.page(&page)?,
                Waiting::Reply(page) => {
                    if let Body::Visit(visit) = &page.passage.body {
                        self.reply(visit)?;
                    }
                    self.terms("  ", &page.passage.terms)?;
                    self.changes(&page)?;
                }
                Waiting::Reading(page, index) => {
                    if let Body::Scene { exhibits, choices, .. } = &page.passage.body {
                        self.exhibit(index, &exhibits[index])?;
                        self.choices(choices)?;
                    }
                }
                Waiting::Earlier(page) => {
                    self.pen.paragraph(DIM, "You go back, with the same luck.")?;
                    self.page(&page)?;
                }
            }
        }
        self.pen.out.flush()
    }

    pub fn question(&mut self, question: &str) -> io::Result<()> {
        self.pen.paragraph(BOLD, question)?;
        self.pen.out.flush()
    }

    pub fn office(&mut self, colleagues: &[ColleagueView]) -> io::Result<()> {
        let line = |one: &ColleagueView| format!("{}: {}", one.person.name, one.in_words());
        self.pen.section("How the office sees you", colleagues.iter().map(line))
    }

    /// Prints the debrief if there is one, or else where play stands.
    pub fn finish(&mut self, session: &Session, debrief: Option<&DebriefView>) -> io::Result<()> {
        self.print()?;
        if let Some(debrief) = debrief {
            debrief::print(&mut self.pen, debrief)?;
        } else if let ScoresView::Open { meters, satisfaction, .. } = &session.page().scores {
            for meter in meters.iter().chain([satisfaction]) {
                self.meter(meter)?;
            }
            self.pen.gap()?;
        }
        let summary = session.summary();
        let place = match &summary.scene_id {
            Some(scene) => format!("Play stopped at the scene `{scene}`."),
            None => "The end.".into(),
        };
        self.pen.say(DIM, "", &format!("{place} Seed {}.", summary.seed))?;
        self.pen.out.flush()
    }

    fn brief(&mut self, brief: &BriefView) -> io::Result<()> {
        self.pen.paragraph(BOLD, &brief.title.to_uppercase())?;
        if let Some(summary) = &brief.summary {
            self.pen.paragraph(PLAIN, summary)?;
        }
        let client = name_and_role(&brief.client);
        self.pen.paragraph(PLAIN, &format!("Your client: {client}. {}.", brief.mood.text))?;
        if let Some(notice) = &brief.notice {
            self.pen.paragraph(BOLD, &format!("Content notice: {notice}"))?;
        }
        Ok(())
    }

    fn page(&mut self, page: &PageView) -> io::Result<()> {
        let passage = &page.passage;
        match &passage.body {
            Body::Scene { lines, exhibits, choices } => {
                // The mood may have moved in an event that had no page.
                self.changes(page)?;
                self.prose(passage.title.as_deref(), lines)?;
                self.terms("  ", &passage.terms)?;
                for (index, exhibit) in exhibits.iter().enumerate() {
                    self.exhibit(index, exhibit)?;
                }
                return self.choices(choices);
            }
            Body::Outcome { label, lines } => {
                self.pen.say(BOLD, "> ", label)?;
                self.pen.gap()?;
                self.prose(None, lines)?;
            }
            Body::Event { lines } | Body::Ending { lines } => {
                self.prose(passage.title.as_deref(), lines)?;
            }
            Body::Visit(visit) => {
                self.pen.heading(&passage.place)?;
                let visitor = name_and_role(&visit.visitor);
                self.pen.paragraph(PLAIN, &format!("{visitor} {}.", visit.gesture))?;
                if let Some(temperament) = &visit.temperament {
                    self.pen.paragraph(DIM, temperament)?;
                }
                self.pen.paragraph(PLAIN, &format!("{}: {}", visit.visitor.name, visit.opening))?;
                self.reply(visit)?;
            }
        }
        self.terms("  ", &passage.terms)?;
        self.changes(page)
    }

    fn exhibit(&mut self, index: usize, exhibit: &ExhibitView) -> io::Result<()> {
        self.pen.say(BOLD, "  │ ", &format!("Exhibit: {}", exhibit.title))?;
        if exhibit.unread.is_some() {
            self.pen.say(DIM, "  │ ", &format!("Not read. `r{}` opens it.", index + 1))?;
        }
        for line in &exhibit.lines {
            self.pen.say(PLAIN, "  │ ", &with_speaker(line))?;
        }
        if exhibit.terms.is_empty() { self.pen.gap() } else { self.terms("  │ ", &exhibit.terms) }
    }

    fn choices(&mut self, choices: &[ChoiceView]) -> io::Result<()> {
        for (number, choice) in (1..).zip(choices) {
            if choice.is_available {
                self.pen.say(PLAIN, &format!("  {number}. "), &choice.label)?;
            } else {
                self.pen.say(DIM, "  –  ", &format!("{} (Not open to you now.)", choice.label))?;
            }
        }
        self.pen.gap()
    }

    fn terms(&mut self, lead: &str, terms: &[TermView]) -> io::Result<()> {
        for term in terms {
            self.pen.say(DIM, lead, &format!("{}: {}", term.word, term.meaning))?;
        }
        if terms.is_empty() { Ok(()) } else { self.pen.gap() }
    }

    fn prose(&mut self, title: Option<&str>, lines: &[LineView]) -> io::Result<()> {
        if let Some(title) = title {
            self.pen.heading(title)?;
        }
        for line in lines {
            self.pen.paragraph(PLAIN, &with_speaker(line))?;
        }
        Ok(())
    }

    fn reply(&mut self, visit: &VisitView) -> io::Result<()> {
        let Some(reply) = &visit.reply else { return Ok(()) };
        self.pen.paragraph(BOLD, &format!("> {}", reply.deed))?;
        for line in &reply.lines {
            self.pen.paragraph(PLAIN, &with_speaker(line))?;
        }
        if let Some(target) = &reply.target {
            let heard = format!("the client wants {} {}.", target.name, target.wanted);
            self.pen.paragraph(BOLD, &format!("Heard in the office: {heard}"))?;
        }
        Ok(())
    }

    /// The meters that the page moved. Where it has no meters, the client's mood if that is new.
    fn changes(&mut self, page: &PageView) -> io::Result<()> {
        if let ScoresView::Sealed { mood } = &page.scores
            && mood.level != self.mood
        {
            self.mood = mood.level;
            self.pen.paragraph(DIM, &format!("{}.", mood.text))?;
        }
        for Meter { name, value, change, .. } in &page.passage.changes {
            let (style, arrow) = if *change > 0 { (GAIN, '▲') } else { (LOSS, '▼') };
            let amount = change.abs();
            writeln!(self.pen.out, "  {name:20}{style}{arrow} {amount:<3}{style:#} now {value}")?;
        }
        if page.passage.changes.is_empty() { Ok(()) } else { self.pen.gap() }
    }

    fn meter(&mut self, Meter { name, value, target, .. }: &Meter) -> io::Result<()> {
        let filled = (*value as usize + 2) / 5;
        let (full, empty) = ("█".repeat(filled), "░".repeat(20 - filled));
        write!(self.pen.out, "  {name:20}{value:3} {full}{DIM}{empty}{DIM:#}")?;
        if let Some(target) = target {
            write!(self.pen.out, "  wanted {}", target.wanted)?;
        }
        self.pen.gap()
    }
}

fn with_speaker(line: &LineView) -> String {
    match &line.speaker {
        Some(speaker) => format!("{}: {}", speaker.name, line.text),
        None => line.text.to_string(),
    }
}

fn name_and_role(person: &PersonView) -> String {
    match &person.role {
        Some(role) => format!("{} ({role})", person.name),
        None => person.name.to_string(),
    }
}
