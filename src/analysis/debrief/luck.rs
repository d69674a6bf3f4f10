//! The forks at which chance decided what happened. A `facts` fork is not luck.

use super::history::History;
use crate::play::effects;
use crate::play::step::{Sink, State, StepEvent, route_odds};
use crate::scenario::{Effects, Kind, NodeId, Route, Scenario};

/// A fork that chance decided.
#[derive(Debug, PartialEq)]
pub struct Luck {
    /// How many decisions had been made.
    pub decisions: usize,
    /// The next page that the player saw. None if another result would have led there too.
    pub led_to: Option<NodeId>,
    /// The chance that play went this way, from 0 to 1.
    pub chance: f64,
    pub otherwise: Vec<OtherResult>,
}

#[derive(Debug, PartialEq)]
pub struct OtherResult {
    pub to: NodeId,
    pub chance: f64,
}

pub fn find_luck(history: &History) -> Vec<Luck> {
    let scenario = history.scenario;
    let mut finder =
        LuckFinder { scenario, decisions: 0, rolled: false, pending: Vec::new(), luck: Vec::new() };
    for step in &history.steps {
        finder.decisions = step.decisions_after();
        step.replay(scenario, &mut finder);
    }
    finder.luck
}

/// Whether the player notices the node at which `state` is shown. An event may be silent.
pub fn is_noticed(scenario: &Scenario, state: &State) -> bool {
    let Kind::Event(event) = &scenario.node(state.node).kind else { return true };
    event.heading.title.is_some()
        || event.heading.texts.iter().any(|text| state.meets(scenario, &text.condition))
        || effects::resolve(scenario, state, &event.change).effects != Effects::default()
}

struct LuckFinder<'s> {
    scenario: &'s Scenario,
    decisions: usize,
    /// Whether there was a roll on this arrival.
    rolled: bool,
    /// Luck that waits for the next page.
    pending: Vec<Luck>,
    luck: Vec<Luck>,
}

impl Sink for LuckFinder<'_> {
    fn note(&mut self, step_event: StepEvent, state: &State) {
        match (step_event, &self.scenario.node(state.node).kind) {
            (StepEvent::Arrived, _) => {
                self.rolled = false;
                let leads_here = |other: &OtherResult| other.to == state.node;
                let rejoined = |luck: &mut Luck| luck.otherwise.iter().any(leads_here);
                self.luck.extend(self.pending.extract_if(.., rejoined));
            }
            (StepEvent::Rolled { .. }, _) => self.rolled = true,
            (StepEvent::Routed(taken), Kind::Fork { routes, decides_facts: false })
                if self.rolled =>
            {
                self.add_fork(routes, &routes[taken], state);
            }
            (StepEvent::Shown, _) if is_noticed(self.scenario, state) => {
                for luck in self.pending.drain(..) {
                    self.luck.push(Luck { led_to: Some(state.node), ..luck });
                }
            }
            _ => {}
        }
    }
}

impl LuckFinder<'_> {
    fn add_fork(&mut self, routes: &[Route], taken: &Route, state: &State) {
        let flags = |route: &Route| -> Vec<_> {
            effects::flag_writes(&route.change).map(|write| write.flag).collect()
        };
        let mut luck =
            Luck { decisions: self.decisions, led_to: None, chance: 0.0, otherwise: Vec::new() };
        for (index, chance) in route_odds(self.scenario, state, routes) {
            let route = &routes[index];
            if route.to == taken.to && flags(route) == flags(taken) {
                luck.chance += chance;
            } else if let Some(same) = luck.otherwise.iter_mut().find(|it| it.to == route.to) {
                same.chance += chance;
            } else {
                luck.otherwise.push(OtherResult { to: route.to, chance });
            }
        }
        if !luck.otherwise.is_empty() {
            self.pending.push(luck);
        }
    }
}
