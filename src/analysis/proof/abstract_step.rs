//! The rules of `play::step`, over abstract states: one node, from the arrival to each way out.
//! Property tests compare the results with brute force.

use rustc_hash::FxHashSet;

use super::abstract_state::{AbstractState, Scope};
use super::question::Moment;
use crate::analysis::budget::Budget;
use crate::scenario::{Change, Condition, Kind, Measure, NodeId, Route, Scene, Track};

/// Is told what may happen at a node. A method returns None when the budget is spent.
pub trait AbstractSink {
    fn budget(&mut self) -> &mut Budget;

    /// `moment` may come, in any of `states`.
    fn note(&mut self, moment: Moment, states: &AbstractState) -> Option<()>;

    /// Play may go on to the node `to`, in any of `states`.
    fn go(&mut self, to: NodeId, states: AbstractState) -> Option<()>;
}

pub struct AbstractStep<'a, S> {
    pub scope: Scope<'a>,
    pub node: NodeId,
    /// Whether to merge the states that a scene's visits and readings lead to.
    pub merges: bool,
    pub sink: &'a mut S,
}

impl<S: AbstractSink> AbstractStep<'_, S> {
    /// None if the sink stopped it.
    pub fn run(&mut self, states: AbstractState) -> Option<()> {
        let scope = self.scope;
        self.sink.note(Moment::Arrival, &states)?;
        match &scope.scenario.node(self.node).kind {
            Kind::Scene(scene) => {
                for mut shown in self.after_visits(scene, states)? {
                    self.sink.note(Moment::Shown, &shown)?;
                    shown.decided = true;
                    for choosing in self.after_readings(scene, shown)? {
                        self.choose(scene, choosing)?;
                    }
                }
            }
            Kind::Event(event) => {
                self.sink.note(Moment::Shown, &states)?;
                self.leave(&states, &event.change, event.next)?;
            }
            Kind::Fork { routes, .. } => self.take_routes(routes, states)?,
            Kind::Tracks(tracks) => {
                for track in Track::ALL {
                    let (low, high) = tracks.band(track);
                    if let Some(within) =
                        states.clone().where_between(Measure::Satisfaction, low, high, scope)
                    {
                        self.sink.go(tracks.to[track as usize], within)?;
                    }
                }
            }
            Kind::Ending(_) => self.sink.note(Moment::Shown, &states)?,
        }
        Some(())
    }

    /// The states in which the scene may be shown.
    fn after_visits(&mut self, scene: &Scene, states: AbstractState) -> Option<Vec<AbstractState>> {
        let mut shown = Vec::new();
        let mut unvisited = Some(states);
        for (index, visit) in scene.visits.iter().enumerate() {
            let Some(states) = unvisited.take() else { break };
            let condition = visit.condition.as_ref();
            self.charge(&states, condition)?;
            if let Some(visited) = states.where_true(condition, self.scope) {
                self.sink.note(Moment::Visit(index), &visited)?;
                for reply in &visit.replies {
                    let mut answered = self.changed(&visited, &reply.change)?;
                    answered.forget_dead_names(self.node, self.scope.liveness);
                    shown.push(answered);
                }
            }
            unvisited = states.where_false(condition, self.scope);
        }
        if let Some(mut states) = unvisited {
            if states.decided && scene.random_visits {
                states.ranges.scores.add_visit(&self.scope.scenario.client);
            }
            shown.push(states);
        }
        Some(self.without_repeats(shown))
    }

    /// The states after reading any of the exhibits on show, or none.
    fn after_readings(
        &mut self,
        scene: &Scene,
        shown: AbstractState,
    ) -> Option<Vec<AbstractState>> {
        let mut readings = Vec::new();
        for exhibit in &scene.exhibits {
            let Some(reading) = &exhibit.reading else { continue };
            self.charge(&shown, exhibit.condition.as_ref())?;
            if let Some(on_show) = shown.where_true(exhibit.condition.as_ref(), self.scope) {
                readings.push((reading, on_show.is_certain));
            }
        }
        let mut all = vec![shown];
        for (reading, is_certain) in readings {
            for index in 0..all.len() {
                let mut read = self.changed(&all[index], reading)?;
                read.forget_dead_names(self.node, self.scope.liveness);
                read.is_certain &= is_certain;
                all.push(read);
            }
            all = self.without_repeats(all);
            if all.len() > self.sink.budget().states {
                return None;
            }
        }
        Some(all)
    }

    fn without_repeats(&self, mut all: Vec<AbstractState>) -> Vec<AbstractState> {
        if all.len() < 2 {
            return all;
        }
        if self.merges {
            let merged = all.into_iter().reduce(|a, b| a.joined(&b, self.scope.scenario));
            return merged.into_iter().collect();
        }
        let mut seen = FxHashSet::default();
        all.retain(|states| seen.insert(states.clone()));
        all
    }

    /// A choice is offered where its `if` holds, and those of at most two choices above it.
    fn choose(&mut self, scene: &Scene, states: AbstractState) -> Option<()> {
        // At each index, the states in which exactly that many choices are offered so far.
        let mut by_count = [Some(states), None, None];
        for (index, choice) in scene.choices.iter().enumerate() {
            let condition = choice.condition.as_ref();
            let mut offered = None;
            for count in (0..3).rev() {
                let Some(states) = by_count[count].take() else { continue };
                self.charge(&states, condition)?;
                let holding = states.where_true(condition, self.scope);
                if scene.choices.len() == 3 {
                    // No choice can crowd another out, so there is no need to count.
                    (offered, by_count[count]) = (holding, Some(states));
                    continue;
                }
                by_count[count] = states.where_false(condition, self.scope);
                if let Some(holding) = holding {
                    if let Some(one_more) = by_count.get_mut(count + 1) {
                        self.add(one_more, holding.clone());
                    }
                    self.add(&mut offered, holding);
                }
            }
            if let Some(offered) = offered {
                self.sink.note(Moment::Choice(index), &offered)?;
                self.leave(&offered, &choice.change, choice.next)?;
            }
            if by_count.iter().all(Option::is_none) {
                break;
            }
        }
        Some(())
    }

    fn add(&self, union: &mut Option<AbstractState>, states: AbstractState) {
        *union = Some(match union.take() {
            Some(earlier) => earlier.joined(&states, self.scope.scenario),
            None => states,
        });
    }

    fn take_routes(&mut self, routes: &[Route], mut states: AbstractState) -> Option<()> {
        for (index, route) in routes.iter().enumerate() {
            let condition = route.condition.as_ref();
            self.charge(&states, condition)?;
            if let Some(taking) = states.where_true(condition, self.scope) {
                self.sink.note(Moment::Route(index), &taking)?;
                self.leave(&taking, &route.change, route.to)?;
            }
            if route.chance.is_none() {
                let Some(rest) = states.where_false(condition, self.scope) else { break };
                states = rest;
            }
        }
        Some(())
    }

    fn leave(&mut self, states: &AbstractState, change: &Change, to: NodeId) -> Option<()> {
        let after = self.changed(states, change)?;
        self.sink.go(to, after)
    }

    fn changed(&mut self, states: &AbstractState, change: &Change) -> Option<AbstractState> {
        let tests: usize = change.conditions().map(Condition::size).sum();
        self.sink.budget().spend(change.cost() + states.copy_cost() * (1 + tests))?;
        Some(states.after_change(change, self.scope))
    }

    fn charge(&mut self, states: &AbstractState, condition: Option<&Condition>) -> Option<()> {
        self.sink.budget().spend(states.copy_cost() * condition.map_or(1, Condition::size))
    }
}
