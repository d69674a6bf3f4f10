//! One page of a game: a scene, what came of a choice, an event, a visit or the ending.

use serde::Serialize;

use super::people::{self, LineView, PersonView};
use super::scores::{Meter, RumourView, ScoresView};
use super::sealing::Sealing;
use super::visit::VisitView;
use crate::play::{Entry, Page};
use crate::scenario::{NodeId, Scenario, Text};

/// All that is on screen during play.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PageView {
    pub scenario_title: Text,
    pub client: PersonView,
    pub passage: Passage,
    pub scores: ScoresView,
    /// All the gossip about the client that has been heard so far.
    pub rumours: Vec<RumourView>,
    pub prompt: Prompt,
    pub can_go_back: bool,
}

/// What the page asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Prompt {
    Choose,
    Respond,
    Continue,
    /// The game is over.
    Debrief,
}

/// The story's part of a page. The history is a list of these.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Passage {
    /// Such as "Decision 2" or "Meanwhile".
    pub place: String,
    /// The writer's title, if there is one.
    pub title: Option<Text>,
    /// A built-in drawing's name, or a file's. None for the default drawing.
    pub art: Option<Text>,
    pub body: Body,
    /// The meters that this passage moved. Empty in a sealed game.
    pub changes: Vec<Meter>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Body {
    Scene { lines: Vec<LineView>, exhibits: Vec<ExhibitView>, choices: Vec<ChoiceView> },
    Outcome { label: Text, lines: Vec<LineView> },
    Event { lines: Vec<LineView> },
    Visit(Box<VisitView>),
    Ending { lines: Vec<LineView> },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ChoiceView {
    /// What `Action::Choose` takes.
    pub id: Text,
    /// What the player reads.
    pub label: Text,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ExhibitView {
    pub title: Text,
    pub lines: Vec<LineView>,
}

impl Passage {
    /// `decisions` counts the choices up to and including `entry`. A roll has no passage.
    pub(super) fn of(
        scenario: &Scenario,
        entry: &Entry,
        decisions: usize,
        sealing: Sealing,
    ) -> Option<Self> {
        let lines = people::lines(scenario, entry.lines());
        let (place, node, body) = match entry {
            Entry::Scene(page) => {
                let (exhibits, choices) = (exhibits(scenario, page), choices(scenario, page));
                let place = format!("Decision {}", decisions + 1);
                (place, Some(page.node), Body::Scene { lines, exhibits, choices })
            }
            Entry::Choice(decision) => {
                let body = Body::Outcome { label: decision.label.clone(), lines };
                (format!("Decision {decisions}"), Some(decision.scene), body)
            }
            Entry::Event(page) => ("Meanwhile".into(), Some(page.node), Body::Event { lines }),
            Entry::Ending(page) => ("The ending".into(), Some(page.node), Body::Ending { lines }),
            Entry::Visit(visit) => {
                ("At your desk".into(), None, Body::Visit(VisitView::of(visit, sealing).into()))
            }
            Entry::Roll { .. } => return None,
        };
        let title = node.and_then(|node| scenario.node(node).title()).map(Text::from);
        let changes = match entry.change() {
            Some(change) => sealing.changes(change.before, change.after),
            None => Vec::new(),
        };
        Some(Self { place, title, art: art(scenario, node), body, changes })
    }

    /// The writer's title, or else the place.
    pub fn heading(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.place)
    }
}

/// The node's picture, or else the scenario's.
pub(super) fn art(scenario: &Scenario, node: Option<NodeId>) -> Option<Text> {
    let own = node.and_then(|node| scenario.node(node).heading()?.art.as_ref());
    own.or(scenario.art.as_ref()).map(|art| art.text.clone())
}

fn exhibits(scenario: &Scenario, page: &Page) -> Vec<ExhibitView> {
    let mut views = Vec::new();
    for exhibit in &page.exhibits {
        let lines = people::lines(scenario, &exhibit.lines);
        views.push(ExhibitView { title: exhibit.title.clone(), lines });
    }
    views
}

fn choices(scenario: &Scenario, page: &Page) -> Vec<ChoiceView> {
    let choices = scenario.node(page.node).scene().into_iter().flat_map(|scene| &scene.choices);
    choices
        .map(|choice| ChoiceView { id: choice.id.clone(), label: choice.label.clone() })
        .collect()
}
