//! The debrief of a finished game, as the window, the terminal and the printed page all show it.

mod causes;
mod decisions;
mod facts;
mod names;
mod partners;
mod scores;
#[cfg(test)]
mod tests;
mod turning_point;

use serde::Serialize;

pub use decisions::{DecisionView, EffectsView, LessonView, NotTakenView, NoteView};
pub use facts::FactView;
pub use scores::{ChartView, WishView};
pub use turning_point::TurningPointView;

use super::colleagues::ColleagueView;
use super::people::{self, LineView, PersonView};
use super::questions::{QuestionView, questions};
use super::terms::{TermView, terms_in};
use crate::analysis::debrief::{Debrief, Limits};
use crate::library;
use crate::play::{Entry, Game, Mode};
use crate::scenario::{Category, Measure, Scenario, Text};
use names::Names;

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
    /// What was true in this player's case.
    pub facts: Vec<FactView>,
    pub luck: Vec<String>,
    pub consequences: Vec<String>,
    pub decisions: Vec<DecisionView>,
    /// Those of the ending itself.
    pub lessons: Vec<LessonView>,
    pub regards: Vec<ColleagueView>,
    pub discuss: Vec<Text>,
    /// What must be said wherever rules or scores are explained.
    pub caveat: Text,
    pub terms: DebriefTerms,
}

/// The scenario's terms that the debrief uses. The window shows it in three sheets.
#[derive(Debug, Default, Serialize)]
pub struct DebriefTerms {
    pub all: Vec<TermView>,
    pub result: Vec<TermView>,
    pub decisions: Vec<TermView>,
    pub discussion: Vec<TermView>,
}

impl DebriefView {
    /// None until the game is over.
    pub fn of(game: &Game) -> Option<Self> {
        Self::within(game, &Limits::USUAL)
    }

    fn within(game: &Game, limits: &Limits) -> Option<Self> {
        let debrief = &Debrief::of(game, limits)?;
        let scenario = game.scenario();
        let names = Names { scenario, decisions: &debrief.decisions };
        let story = game.entries().last().map_or(&[][..], Entry::lines);
        let (decisions, lessons) = decisions::decisions_and_lessons(game, debrief, names);
        let consequences = debrief.consequences.iter();
        let chart = |measure| scores::chart(game, measure);
        let mut view = Self {
            scenario_title: scenario.title.clone(),
            language: scenario.language.clone(),
            mode: game.mode(),
            seed: game.seed(),
            client: PersonView::client(scenario),
            ending: scenario.node(debrief.ending).title().unwrap_or("The ending").into(),
            story: people::lines(scenario, story),
            reflections: questions(game),
            satisfaction: chart(Measure::Satisfaction),
            scores: Category::all().map(Measure::Score).map(chart).collect(),
            verdict: scores::verdict(game),
            wishes: scores::wishes(game),
            turning_point: TurningPointView::of(debrief, names),
            facts: debrief.facts.iter().filter_map(|fact| FactView::of(fact, names)).collect(),
            luck: debrief.luck.iter().map(|luck| causes::luck(luck, names)).collect(),
            consequences: consequences.map(|one| causes::consequence(one, names)).collect(),
            decisions,
            lessons,
            regards: ColleagueView::all(game),
            discuss: scenario.discuss.clone(),
            caveat: library::codes().caveat.clone(),
            terms: DebriefTerms::default(),
        };
        view.terms = view.terms_used(scenario);
        Some(view)
    }

    fn terms_used(&self, scenario: &Scenario) -> DebriefTerms {
        let mut result = vec![&*self.ending, &*self.turning_point.text];
        for fact in &self.facts {
            result.push(&fact.text);
            result.extend(fact.sources.iter().map(String::as_str));
        }
        result.extend(self.luck.iter().chain(&self.consequences).map(String::as_str));

        let mut decisions: Vec<_> = self.decisions.iter().flat_map(DecisionView::texts).collect();
        decisions.extend(self.lessons.iter().flat_map(LessonView::texts));

        let mut discussion: Vec<_> = self.discuss.iter().map(|question| &**question).collect();
        discussion.extend(self.reflections.iter().map(|reflection| &*reflection.question));

        let mut all = [&result[..], &decisions, &discussion].concat();
        all.push(&self.scenario_title);
        all.extend(self.story.iter().map(|line| &*line.text));
        DebriefTerms {
            all: terms_in(scenario, &all),
            result: terms_in(scenario, &result),
            decisions: terms_in(scenario, &decisions),
            discussion: terms_in(scenario, &discussion),
        }
    }
}
