//! A debrief as one printable page.

use serde_json::{Value, json};

use crate::analysis::debrief::Debrief;
use crate::library;
use crate::play::{Entry, ShownLesson};
use crate::scenario::{Measure, Scenario};

pub fn debrief_page(debrief: &Debrief) -> Result<String, minijinja::Error> {
    let (game, scenario) = (&debrief.game, debrief.game.scenario());
    let ending = game.entries().last().into_iter().flat_map(Entry::lines).map(
        |line| json!({"speaker": line.speaker.map(|speaker| &*scenario.person(speaker).name), "text": &*line.text}),
    );
    let reflections = game.questions().into_iter().map(
        |question| json!({"question": &*question.text, "answer": game.reflection(question.node)}),
    );
    let decisions = debrief.reviews.iter().enumerate().map(|(index, review)| {
        let roads = review.not_taken.iter().map(
            |road| json!({"label": &*road.label, "effects": road.tell_effects(), "endings": debrief.tell_road(road)}),
        );
        json!({
            "heading": debrief.heading(index),
            "turning_point": debrief.turning_point == Some(index),
            "label": &*review.decision.label,
            "effects": review.tell_effects(),
            "lessons": lessons(scenario, review.decision.lessons.iter().chain(&review.aftermath)),
            "roads": Value::from_iter(roads),
        })
    });
    let values = json!({
        "title": scenario.title(),
        "ending": scenario.node(debrief.ending).title(),
        "mode": game.mode().name(),
        "seed": game.seed(),
        "story": Value::from_iter(ending),
        "reflections": Value::from_iter(reflections),
        "panels": Value::from_iter([Measure::Satisfaction].into_iter().chain(Measure::all().take(7)).map(|measure| panel(debrief, measure))),
        "verdict": debrief.verdict(),
        "wishes": Value::from_iter(debrief.wishes().iter().map(|wish| wish.tell())),
        "turning_point": debrief.tell_turning_point(),
        "method": Debrief::METHOD,
        "luck": Value::from_iter(debrief.luck.iter().map(|luck| debrief.tell_luck(luck))),
        "consequences": Value::from_iter(debrief.consequences.iter().map(|consequence| debrief.tell_consequence(consequence))),
        "decisions": Value::from_iter(decisions),
        "lessons": lessons(scenario, debrief.lessons.iter()),
        "regards": Value::from_iter(game.regards().iter().map(|opinion| &*opinion.text)),
        "discuss": Value::from_iter(scenario.discuss.iter().map(|question| &**question)),
        "caveat": &*library::codes().caveat,
    });
    super::render("debrief.html", &values)
}

/// One figure over the game, in a box 200 wide and 100 high.
fn panel(debrief: &Debrief, measure: Measure) -> Value {
    let client = &debrief.game.scenario().client;
    let x = |point: usize| 200 * point / (debrief.chart.len() - 1).max(1);
    let values: Vec<_> =
        debrief.chart.iter().map(|standing| client.read(measure, standing.scores)).collect();
    let points: Vec<_> = values
        .iter()
        .enumerate()
        .map(|(point, value)| format!("{},{}", x(point), 100 - value))
        .collect();
    let target = client
        .targets
        .iter()
        .find(|target| Measure::Score(target.category) == measure)
        .map(|target| target.range());
    json!({
        "title": measure.title(),
        "first": values.first(),
        "last": values.last(),
        "points": points.join(" "),
        "wanted": target.map(|(least, most)| json!({"top": 100 - most, "height": (most - least).max(1)})),
        "turn": debrief.turning_point.map(|index| json!({"x": x(index + 1), "y": 100 - values[index + 1]})),
    })
}

fn lessons<'a>(scenario: &Scenario, lessons: impl Iterator<Item = &'a ShownLesson>) -> Value {
    let citation = |key| {
        let citation = library::codes().cite(scenario, key);
        json!({"source": citation.source, "text": &*citation.text, "url": citation.url.as_deref()})
    };
    lessons.map(|lesson| json!({"text": &*lesson.text, "citations": Value::from_iter(lesson.cites.iter().map(|key| citation(key)))})).collect()
}
