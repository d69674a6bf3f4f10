//! The step function. The window, the terminal and every tool move a game through [`advance`].

use super::effects::{self, ResolvedChange};
pub use super::state::{State, VisitPhase};
use crate::scenario::{Change, Effects, Kind, Link, NodeId, Route, Scenario};

/// What play waits for at `State::node`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Choice,
    Roll {
        chance: u8,
    },
    /// A colleague may come before this scene is shown.
    Visit,
    /// The game is over.
    Nothing,
}

/// The answer to a [`Need`].
#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// Enter `State::node`, as at the start of a game.
    Enter,
    /// 0, 1 or 2.
    Choice(usize),
    /// What the visit did; nothing, if nobody came.
    Visit(Effects),
    Roll {
        hit: bool,
    },
}

/// What has just happened at `State::node`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepEvent {
    Arrived,
    /// The node's texts are shown. Their conditions are evaluated in this state.
    Shown,
    /// A choice is made. Its effects are still to come.
    Chose(usize),
    Rolled {
        chance: u8,
        hit: bool,
    },
    /// Play leaves by this link, with all effects applied.
    Left(Link),
}

/// Receives the events of a step.
pub trait Sink {
    fn note(&mut self, step_event: StepEvent, state: &State);

    /// Called just before a choice's or an event's change is applied to `state`.
    #[inline(always)]
    fn before_change(&mut self, _change: &ResolvedChange, _state: &State) {}
}

impl Sink for () {
    fn note(&mut self, _: StepEvent, _: &State) {}
}

/// Plays until the next input is needed. An input of the wrong kind changes nothing.
#[inline(always)]
pub fn advance(scenario: &Scenario, state: &mut State, input: Input, sink: &mut impl Sink) -> Need {
    match (input, &scenario.node(state.node).kind) {
        (Input::Enter, _) => {}
        (Input::Visit(effects), _) if state.visits == VisitPhase::Pending => {
            state.scores = state.scores.after(effects);
            state.visits = VisitPhase::Allowed;
            sink.note(StepEvent::Shown, state);
            return Need::Choice;
        }
        _ if state.visits == VisitPhase::Pending => return Need::Visit,
        (Input::Choice(index), Kind::Scene(scene)) if index < 3 => {
            if state.visits == VisitPhase::NotYet {
                state.visits = VisitPhase::Allowed;
            }
            sink.note(StepEvent::Chose(index), state);
            state.take(scenario, &scene.choices[index].change, Link::Choice(index as u32), sink);
        }
        (Input::Roll { hit }, Kind::Fork(routes)) => {
            let route = &routes[state.route as usize];
            sink.note(StepEvent::Rolled { chance: route.chance.unwrap_or(100), hit }, state);
            if hit {
                state.leave(Link::Route(state.route), route.to, sink);
            } else if let Some(roll) = try_routes(scenario, state, routes, state.route + 1, sink) {
                return roll;
            }
        }
        (_, Kind::Scene(_)) => return Need::Choice,
        (_, Kind::Fork(routes)) => {
            return Need::Roll { chance: routes[state.route as usize].chance.unwrap_or(100) };
        }
        _ => return Need::Nothing,
    }
    // Most steps go straight to a scene. The rest is not inlined, to keep a simulation's loop
    // small.
    sink.note(StepEvent::Arrived, state);
    match scenario.node(state.node).kind {
        Kind::Scene(_) => state.reach_scene(sink),
        _ => pass_through(scenario, state, sink),
    }
}

/// Goes on from the node just arrived at, through events, forks and tracks.
#[inline(never)]
#[cold]
fn pass_through(scenario: &Scenario, state: &mut State, sink: &mut impl Sink) -> Need {
    // This ends, because the loader refuses a loop without a scene.
    loop {
        match &scenario.node(state.node).kind {
            Kind::Scene(_) => return state.reach_scene(sink),
            Kind::Event(event) => {
                sink.note(StepEvent::Shown, state);
                state.take(scenario, &event.change, Link::Next, sink);
            }
            Kind::Fork(routes) => {
                if let Some(roll) = try_routes(scenario, state, routes, 0, sink) {
                    return roll;
                }
            }
            Kind::Tracks(tracks) => {
                let track = tracks.track(scenario.client.satisfaction(state.scores));
                state.leave(Link::Track(track), tracks.to[track as usize], sink);
            }
            Kind::Ending(_) => {
                sink.note(StepEvent::Shown, state);
                return Need::Nothing;
            }
        }
        sink.note(StepEvent::Arrived, state);
    }
}

/// Leaves by the first route from `first` on whose `if` holds, unless that one needs a roll.
fn try_routes(
    scenario: &Scenario,
    state: &mut State,
    routes: &[Route],
    first: u32,
    sink: &mut impl Sink,
) -> Option<Need> {
    let last = routes.len() as u32 - 1;
    let index = (first..last)
        .find(|&index| state.meets(scenario, &routes[index as usize].condition))
        .unwrap_or(last);
    let route = &routes[index as usize];
    if let Some(chance) = route.chance {
        state.route = index;
        return Some(Need::Roll { chance });
    }
    state.leave(Link::Route(index), route.to, sink);
    None
}

/// Where a fork can lead from `state`, with the probability of each destination.
pub fn fork_odds(scenario: &Scenario, state: &State, routes: &[Route]) -> Vec<(NodeId, f64)> {
    let mut odds: Vec<(NodeId, f64)> = Vec::new();
    // A route is rolled for only if all the earlier ones missed.
    let mut remaining = 1.0;
    for route in routes.iter().filter(|route| state.meets(scenario, &route.condition)) {
        let share = remaining * f64::from(route.chance.unwrap_or(100)) / 100.0;
        remaining -= share;
        match odds.iter_mut().find(|(to, _)| *to == route.to) {
            Some((_, sum)) => *sum += share,
            None => odds.push((route.to, share)),
        }
        if route.chance.is_none() {
            break;
        }
    }
    odds
}

impl State {
    #[inline(always)]
    fn reach_scene(&mut self, sink: &mut impl Sink) -> Need {
        if self.visits == VisitPhase::Allowed {
            self.visits = VisitPhase::Pending;
            return Need::Visit;
        }
        sink.note(StepEvent::Shown, self);
        Need::Choice
    }

    #[inline(always)]
    fn take(&mut self, scenario: &Scenario, change: &Change, link: Link, sink: &mut impl Sink) {
        let resolved = effects::resolve(scenario, self, change);
        sink.before_change(&resolved, self);
        effects::apply(&resolved, self);
        self.leave(link, change.next, sink);
    }

    #[inline(always)]
    fn leave(&mut self, link: Link, to: NodeId, sink: &mut impl Sink) {
        sink.note(StepEvent::Left(link), self);
        self.node = to;
        self.route = 0;
    }
}
