//! The debrief in the terminal.

use std::io;

use super::pen::{BOLD, DIM, PLAIN, Pen};
use crate::analysis::debrief::Debrief;
use crate::library;
use crate::play::ShownLesson;
use crate::scenario::{Measure, Scenario};

pub fn tell(pen: &mut Pen, debrief: &Debrief) -> io::Result<()> {
    let scenario = debrief.game.scenario();
    pen.heading("How it went")?;
    chart(pen, debrief)?;
    pen.paragraph(PLAIN, &debrief.verdict())?;
    pen.section("What the client really wanted", debrief.wishes().iter().map(|wish| wish.tell()))?;
    pen.heading("The turning point")?;
    pen.say(PLAIN, "", &debrief.tell_turning_point())?;
    pen.paragraph(DIM, Debrief::METHOD)?;
    pen.section("What was luck", debrief.luck.iter().map(|luck| debrief.tell_luck(luck)))?;
    pen.section(
        "What came back",
        debrief.consequences.iter().map(|consequence| debrief.tell_consequence(consequence)),
    )?;
    for (index, review) in debrief.reviews.iter().enumerate() {
        pen.heading(&debrief.heading(index))?;
        pen.say(BOLD, "> ", &review.decision.label)?;
        pen.say(DIM, "  ", &review.tell_effects())?;
        pen.gap()?;
        lessons(pen, scenario, review.decision.lessons.iter().chain(&review.aftermath))?;
        for road in &review.not_taken {
            pen.say(PLAIN, "  Not taken: ", &road.label)?;
            pen.say(
                DIM,
                "    ",
                &format!("{} {}", road.tell_effects(), debrief.tell_road(road).unwrap_or_default()),
            )?;
        }
        pen.gap()?;
    }
    if !debrief.lessons.is_empty() {
        pen.heading("The ending’s lesson")?;
        lessons(pen, scenario, debrief.lessons.iter())?;
    }
    pen.section(
        "How the office sees you",
        debrief.game.regards().iter().map(|opinion| opinion.text.to_string()),
    )?;
    pen.section("To discuss", scenario.discuss.iter().map(|question| question.to_string()))?;
    pen.paragraph(DIM, &library::codes().caveat)
}

/// A line for each figure, from the start to the ending.
fn chart(pen: &mut Pen, debrief: &Debrief) -> io::Result<()> {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    const WIDTH: usize = 40;
    let (points, client) = (debrief.chart.len(), &debrief.game.scenario().client);
    let columns = (points * (WIDTH / points).clamp(1, 4)).min(WIDTH);
    for measure in Measure::all() {
        let value = |point: usize| client.read(measure, debrief.chart[point].scores);
        let point = |column: usize| {
            if columns < points {
                column * (points - 1) / (columns - 1)
            } else {
                column * points / columns
            }
        };
        let line: String =
            (0..columns).map(|column| BARS[value(point(column)) as usize * 7 / 100]).collect();
        writeln!(pen.out, "  {:20}{:3} {line} {}", measure.title(), value(0), value(points - 1))?;
    }
    pen.gap()
}

fn lessons<'a>(
    pen: &mut Pen,
    scenario: &Scenario,
    lessons: impl Iterator<Item = &'a ShownLesson>,
) -> io::Result<()> {
    for lesson in lessons {
        pen.say(PLAIN, "", &lesson.text)?;
        for citation in lesson.cites.iter().map(|key| library::codes().cite(scenario, key)) {
            let url = citation.url.map(|url| format!(" {url}")).unwrap_or_default();
            pen.say(DIM, "  │ ", &format!("{}: {}{url}", citation.source, citation.text))?;
        }
        pen.gap()?;
    }
    Ok(())
}
