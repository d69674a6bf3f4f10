//! The debrief of a finished game, as the window, the terminal and the printed page all show it.

mod words;

use serde::Serialize;

use super::people::{self, LineView, PersonView};
use super::questions::{QuestionView, questions};
use super::scores::TargetView;
use crate::analysis::debrief::Debrief;
use crate::codes::Citation;
use crate::library;
use crate::office::Regard;
use crate::play::{Entry, Game, Mode, ShownLesson};
use crate::scenario::{Category, Effects, Measure, Scenario, Text};

#[derive(Debug, Serialize)]
pub struct DebriefView {
    pub scenario_title: Text,
    /// The scenario's `xml:lang`.
    pub language: Option<Text>,
    pub mode: Mode,
    pub seed: u64,
    pub client: PersonView,
    pub ending: Text,
    /// The ending's own paragraphs.
    pub story: Vec<LineView>,
    pub reflections: Vec<QuestionView>,
    pub satisfaction: ChartView,
    pub scores: Vec<ChartView>,
    pub verdict: String,
    /// What the client really wanted, weightiest first.
    pub wishes: Vec<WishView>,
    pub turning_point: TurningPointView,
    /// What the odds mean.
    pub method: &'static str,
    pub luck: Vec<String>,
    pub consequences: Vec<String>,
    pub decisions: Vec<DecisionView>,
    /// Those of the ending itself.
    pub lessons: Vec<LessonView>,
    pub regards: Vec<RegardView>,
    pub discuss: Vec<Text>,
    /// What must be said wherever rules or scores are explained.
    pub caveat: Text,
}

/// One score over the game.
#[derive(Debug, Serialize)]
pub struct ChartView {
    pub name: &'static str,
    /// At the start, and after each decision with all that followed from it.
    pub values: Vec<i16>,
    pub target: Option<TargetView>,
}

#[derive(Debug, Serialize)]
pub struct WishView {
    pub text: String,
    pub met: bool,
}

#[derive(Debug, Serialize)]
pub struct TurningPointView {
    pub text: String,
    /// An index into the decisions. None if no decision changed the odds of this ending.
    pub decision: Option<usize>,
    pub odds: Option<OddsChange>,
}

/// The odds of this game's ending, from 0 to 1.
#[derive(Debug, Serialize)]
pub struct OddsChange {
    pub before: f64,
    pub after: f64,
}

#[derive(Debug, Serialize)]
pub struct DecisionView {
    pub heading: String,
    pub is_turning_point: bool,
    pub label: Text,
    pub effects: EffectsView,
    pub lessons: Vec<LessonView>,
    pub not_taken: Vec<NotTakenView>,
}

/// A choice that was not made.
#[derive(Debug, Serialize)]
pub struct NotTakenView {
    pub label: Text,
    pub effects: EffectsView,
    /// The endings that it would have opened and closed, in a sentence.
    pub endings: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct EffectsView {
    /// Such as "Finance +10, Ethics −5."
    pub text: String,
    /// The same, a score at a time. Empty if none moves.
    pub parts: Vec<EffectView>,
}

#[derive(Debug, Serialize)]
pub struct EffectView {
    pub text: String,
    pub amount: i16,
}

#[derive(Debug, Serialize)]
pub struct LessonView {
    pub text: Text,
    pub citations: Vec<Citation>,
}

/// How a colleague sees the player.
#[derive(Debug, Serialize)]
pub struct RegardView {
    pub colleague: PersonView,
    /// Such as "An ally".
    pub label: &'static str,
    /// 1 for a good opinion, −1 for a bad one, and otherwise 0.
    pub sign: i8,
    pub text: Text,
}

impl DebriefView {
    pub(super) fn of(game: &Game) -> Option<Self> {
        let debrief = &Debrief::of(game)?;
        let scenario = game.scenario();
        let story = game.entries().last().map_or(&[][..], Entry::lines);
        let wishes = debrief.wishes().into_iter();
        let consequences = debrief.consequences.iter();
        Some(Self {
            scenario_title: scenario.title.clone(),
            language: scenario.language.clone(),
            mode: game.mode(),
            seed: game.seed(),
            client: PersonView::client(scenario),
            ending: scenario.node(debrief.ending).title().unwrap_or("The ending").into(),
            story: people::lines(scenario, story),
            reflections: questions(game),
            satisfaction: chart(debrief, Measure::Satisfaction),
            scores: Category::all().map(|score| chart(debrief, Measure::Score(score))).collect(),
            verdict: debrief.verdict(),
            wishes: wishes.map(|wish| WishView { text: wish.tell(), met: wish.met }).collect(),
            turning_point: turning_point(debrief),
            method: words::METHOD,
            luck: debrief.luck.iter().map(|luck| debrief.tell_luck(luck)).collect(),
            consequences: consequences.map(|result| debrief.tell_consequence(result)).collect(),
            decisions: (0..debrief.reviews.len()).map(|index| decision(debrief, index)).collect(),
            lessons: lessons(scenario, &debrief.lessons),
            regards: regards(game),
            discuss: scenario.discuss.clone(),
            caveat: library::codes().caveat.clone(),
        })
    }
}

fn chart(debrief: &Debrief, measure: Measure) -> ChartView {
    let client = &debrief.game.scenario().client;
    let target = client.targets.iter().find(|target| Measure::Score(target.category) == measure);
    ChartView {
        name: measure.title(),
        values: debrief.chart.iter().map(|point| client.read(measure, point.scores)).collect(),
        target: target.map(TargetView::of),
    }
}

fn turning_point(debrief: &Debrief) -> TurningPointView {
    let odds = debrief.turning_point.and_then(|index| debrief.reviews[index].odds);
    TurningPointView {
        text: debrief.tell_turning_point(),
        decision: debrief.turning_point,
        odds: odds.map(|(before, after)| OddsChange { before: before.share, after: after.share }),
    }
}

fn decision(debrief: &Debrief, index: usize) -> DecisionView {
    let review = &debrief.reviews[index];
    let made = &review.decision;
    let mut not_taken = Vec::new();
    for road in &review.not_taken {
        not_taken.push(NotTakenView {
            label: road.label.clone(),
            effects: EffectsView::of(road.effects, road.satisfaction),
            endings: debrief.tell_road(road),
        });
    }
    let satisfaction = made.after.satisfaction - made.before.satisfaction;
    DecisionView {
        heading: debrief.heading(index),
        is_turning_point: debrief.turning_point == Some(index),
        label: made.label.clone(),
        effects: EffectsView::of(review.effects, satisfaction),
        lessons: lessons(debrief.game.scenario(), made.lessons.iter().chain(&review.aftermath)),
        not_taken,
    }
}

impl EffectsView {
    fn of(effects: Effects, satisfaction: i16) -> Self {
        let mut parts = Vec::new();
        for measure in Measure::all() {
            let amount = match measure {
                Measure::Score(category) => effects[category],
                Measure::Satisfaction => satisfaction,
            };
            if amount != 0 {
                let sign = if amount > 0 { '+' } else { '−' };
                let text = format!("{} {sign}{}", measure.title(), amount.abs());
                parts.push(EffectView { text, amount });
            }
        }
        let texts: Vec<&str> = parts.iter().map(|part| part.text.as_str()).collect();
        let text = if parts.is_empty() { "No score moves.".into() } else { texts.join(", ") + "." };
        Self { text, parts }
    }
}

fn lessons<'a>(
    scenario: &Scenario,
    lessons: impl IntoIterator<Item = &'a ShownLesson>,
) -> Vec<LessonView> {
    let mut views = Vec::new();
    for lesson in lessons {
        let citations = lesson.cites.iter().map(|key| library::codes().cite(scenario, key));
        views.push(LessonView { text: lesson.text.clone(), citations: citations.collect() });
    }
    views
}

fn regards(game: &Game) -> Vec<RegardView> {
    let mut views = Vec::new();
    for opinion in game.regards() {
        let (label, sign) = match opinion.regard {
            Regard::Ally => ("An ally", 1),
            Regard::Warm => ("Warm", 1),
            Regard::Stranger => ("A stranger", 0),
            Regard::Cool => ("Cool", -1),
            Regard::Offended => ("Offended", -1),
        };
        let colleague = PersonView::of(&opinion.colleague.person);
        views.push(RegardView { colleague, label, sign, text: opinion.text });
    }
    views
}
