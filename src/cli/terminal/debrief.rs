//! Prints the debrief in the terminal.

use std::io;

use super::pen::{BOLD, DIM, PLAIN, Pen};
use crate::view::debrief::{ChartView, DebriefView, LessonView, NoteView};

pub fn print(pen: &mut Pen, debrief: &DebriefView) -> io::Result<()> {
    pen.heading("How it went")?;
    for chart in debrief.scores.iter().chain([&debrief.satisfaction]) {
        sparkline(pen, chart)?;
    }
    pen.gap()?;
    pen.paragraph(PLAIN, &debrief.verdict)?;
    let wishes = debrief.wishes.iter().map(|wish| wish.text.clone());
    pen.section("What the client really wanted", wishes)?;
    pen.heading("The turning point")?;
    pen.say(PLAIN, "", &debrief.turning_point.text)?;
    pen.paragraph(DIM, &debrief.turning_point.method)?;
    if !debrief.facts.is_empty() {
        pen.heading("The facts of your case")?;
    }
    for fact in &debrief.facts {
        pen.say(BOLD, "", &fact.text)?;
        for source in &fact.sources {
            pen.say(PLAIN, "  • ", source)?;
        }
        pen.gap()?;
    }
    pen.section("What was luck", debrief.luck.iter().cloned())?;
    pen.section("What came back", debrief.consequences.iter().cloned())?;
    for decision in &debrief.decisions {
        pen.heading(&decision.heading)?;
        notes(pen, &decision.before)?;
        pen.say(BOLD, "> ", &decision.label)?;
        pen.say(DIM, "  ", &decision.effects.text)?;
        if let Some(difference) = &decision.difference {
            pen.say(PLAIN, "  ", difference)?;
        }
        notes(pen, &decision.after)?;
        pen.gap()?;
        lessons(pen, &decision.lessons)?;
        for choice in &decision.not_taken {
            pen.say(PLAIN, "  Not taken: ", &choice.label)?;
            let endings = choice.endings.as_deref().unwrap_or_default();
            pen.say(DIM, "    ", &format!("{} {endings}", choice.effects.text))?;
        }
        if !decision.not_taken.is_empty() {
            pen.gap()?;
        }
    }
    if !debrief.lessons.is_empty() {
        pen.heading("The ending’s lesson")?;
        lessons(pen, &debrief.lessons)?;
    }
    let regards = debrief.regards.iter().map(|regard| regard.opinion.to_string());
    pen.section("How the office sees you", regards)?;
    pen.section("To discuss", debrief.discuss.iter().map(|question| question.to_string()))?;
    let terms = debrief.terms.all.iter().map(|term| format!("{}: {}", term.word, term.meaning));
    pen.section("Terms", terms)?;
    pen.paragraph(DIM, &debrief.caveat)
}

fn notes(pen: &mut Pen, notes: &[NoteView]) -> io::Result<()> {
    for note in notes {
        match &note.effects {
            Some(effects) => pen.say(DIM, "  ", &format!("{} {}", note.text, effects.text))?,
            None => pen.say(DIM, "  ", &note.text)?,
        }
    }
    Ok(())
}

/// One score from the start to the ending, in one line.
fn sparkline(pen: &mut Pen, ChartView { name, values, .. }: &ChartView) -> io::Result<()> {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    const WIDTH: usize = 40;
    let points = values.len();
    let columns = (points * (WIDTH / points).clamp(1, 4)).min(WIDTH);
    let mut line = String::new();
    for column in 0..columns {
        let point = if columns < points {
            column * (points - 1) / (columns - 1)
        } else {
            column * points / columns
        };
        line.push(BARS[values[point] as usize * 7 / 100]);
    }
    writeln!(pen.out, "  {name:20}{:3} {line} {}", values[0], values[points - 1])
}

fn lessons(pen: &mut Pen, lessons: &[LessonView]) -> io::Result<()> {
    for lesson in lessons {
        pen.say(PLAIN, "", &lesson.text)?;
        for citation in &lesson.citations {
            let url = citation.url.as_ref().map(|url| format!(" {url}")).unwrap_or_default();
            pen.say(DIM, "  │ ", &format!("{}: {}{url}", citation.source, citation.text))?;
        }
        pen.gap()?;
    }
    Ok(())
}
