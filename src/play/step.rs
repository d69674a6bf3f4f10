//! The step function. The window, the terminal and every tool move a game through [`advance`].

use super::effects::{self, ResolvedChange};
use super::offer::is_offered;
pub use super::state::{State, VisitPhase};
use crate::scenario::{Change, Effects, Kind, Link, NodeId, Response, Route, Scenario, Scene};

/// What play waits for at `State::node`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Exhibits in `State::unread` may be read first.
    Choice,
    Roll {
        chance: u8,
    },
    /// A colleague may come at random before this scene is shown.
    Visit,
    /// The visit in `State::written_visit` waits for a response.
    Response,
    /// The game is over.
    Nothing,
}

/// The answer to a [`Need`].
#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// Enter `State::node`, as at the start of a game.
    Enter,
    /// An index into the scene's choices.
    Choice(usize),
    /// An index into the scene's exhibits.
    Read(usize),
    /// Gives up reading that exhibit. A player never needs to; see `play::branch`.
    LeaveUnread(usize),
    /// What the random visit did; nothing, if nobody came.
    Visit(Effects),
    /// To a written visit.
    Respond(Response),
    Roll {
        hit: bool,
    },
}

/// What has just happened at `State::node`. A change that goes with it is still to be applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepEvent {
    Arrived,
    /// The written visit at this index has come.
    Visited(usize),
    /// The written visit at this index is answered. The reply's texts are judged in this state.
    Responded(usize, Response),
    /// The node is shown. Its `assumes`, texts and exhibits are judged in this state.
    Shown,
    Read(usize),
    /// A choice is made. The offer, and its outcomes and lessons, are judged in this state.
    Chose(usize),
    Rolled {
        chance: u8,
        hit: bool,
    },
    /// The route at this index is taken.
    Routed(usize),
    /// Play leaves by this link. Its change has been applied.
    Left(Link),
}

/// Receives the events of a step.
pub trait Sink {
    fn note(&mut self, step_event: StepEvent, state: &State);

    /// Called just before any change is applied to `state`.
    #[inline(always)]
    fn before_change(&mut self, _change: &ResolvedChange, _state: &State) {}
}

impl Sink for () {
    fn note(&mut self, _: StepEvent, _: &State) {}
}

/// Plays until the next input is needed. An input that is not possible changes nothing.
#[inline(always)]
pub fn advance(scenario: &Scenario, state: &mut State, input: Input, sink: &mut impl Sink) -> Need {
    match (input, &scenario.node(state.node).kind) {
        (Input::Enter, _) => {}
        (_, Kind::Scene(scene)) => {
            if let Some(need) = state.act_in_scene(scenario, scene, input, sink) {
                return need;
            }
        }
        (Input::Roll { hit }, Kind::Fork { routes, .. }) => {
            let chance = routes[state.route as usize].chance.unwrap_or(100);
            sink.note(StepEvent::Rolled { chance, hit }, state);
            if hit {
                state.take_route(scenario, routes, state.route, sink);
            } else if let Some(roll) = state.try_routes(scenario, routes, state.route + 1, sink) {
                return roll;
            }
        }
        (_, Kind::Fork { routes, .. }) => {
            return Need::Roll { chance: routes[state.route as usize].chance.unwrap_or(100) };
        }
        _ => return Need::Nothing,
    }
    // This ends, because the loader refuses a loop without a scene.
    loop {
        let node = scenario.node(state.node);
        sink.note(StepEvent::Arrived, state);
        match &node.kind {
            Kind::Scene(scene) => return state.reach_scene(scenario, scene, sink),
            Kind::Event(event) => {
                sink.note(StepEvent::Shown, state);
                state.change(scenario, &event.change, sink);
                state.leave(Link::Next, event.next, sink);
            }
            Kind::Fork { routes, .. } => {
                if let Some(roll) = state.try_routes(scenario, routes, 0, sink) {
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
    }
}

/// The routes that a fork can take from `state`, by index, with the probability of each.
pub fn route_odds(scenario: &Scenario, state: &State, routes: &[Route]) -> Vec<(usize, f64)> {
    let mut odds = Vec::new();
    // A route is rolled for only if all the earlier ones missed.
    let mut remaining = 1.0;
    for (index, route) in routes.iter().enumerate() {
        if !state.meets(scenario, &route.condition) {
            continue;
        }
        let share = remaining * f64::from(route.chance.unwrap_or(100)) / 100.0;
        remaining -= share;
        odds.push((index, share));
        if route.chance.is_none() {
            break;
        }
    }
    odds
}

impl State {
    #[inline(always)]
    fn reach_scene(&mut self, scenario: &Scenario, scene: &Scene, sink: &mut impl Sink) -> Need {
        for (index, visit) in scene.visits.iter().enumerate() {
            if self.meets(scenario, &visit.condition) {
                self.written_visit = Some(index as u32);
                sink.note(StepEvent::Visited(index), self);
                return Need::Response;
            }
        }
        if self.visits == VisitPhase::Allowed && scene.random_visits {
            self.visits = VisitPhase::Pending;
            return Need::Visit;
        }
        self.show_scene(scenario, scene, sink)
    }

    #[inline(always)]
    fn show_scene(&mut self, scenario: &Scenario, scene: &Scene, sink: &mut impl Sink) -> Need {
        if scene.has_readings {
            self.list_unread(scenario, scene);
        }
        sink.note(StepEvent::Shown, self);
        Need::Choice
    }

    #[inline(never)]
    fn list_unread(&mut self, scenario: &Scenario, scene: &Scene) {
        for (index, exhibit) in scene.exhibits.iter().enumerate() {
            if exhibit.reading.is_some() && self.meets(scenario, &exhibit.condition) {
                self.unread.push(index as u32);
            }
        }
    }

    /// Returns what the scene needs next, or None if play has left it.
    #[inline(always)]
    fn act_in_scene(
        &mut self,
        scenario: &Scenario,
        scene: &Scene,
        input: Input,
        sink: &mut impl Sink,
    ) -> Option<Need> {
        if self.visits == VisitPhase::Pending {
            let Input::Visit(effects) = input else { return Some(Need::Visit) };
            effects::apply_random_visit(effects, self);
            self.visits = VisitPhase::Allowed;
            return Some(self.show_scene(scenario, scene, sink));
        }
        if let Some(index) = self.written_visit {
            let Input::Respond(response) = input else { return Some(Need::Response) };
            sink.note(StepEvent::Responded(index as usize, response), self);
            let reply = &scene.visits[index as usize].replies[response as usize];
            self.change(scenario, &reply.change, sink);
            self.written_visit = None;
            return Some(self.show_scene(scenario, scene, sink));
        }
        match input {
            Input::Choice(index) if is_offered(scenario, scene, self, index) => {
                if self.visits == VisitPhase::NotYet {
                    self.visits = VisitPhase::Allowed;
                }
                sink.note(StepEvent::Chose(index), self);
                self.unread.clear();
                let choice = &scene.choices[index];
                self.change(scenario, &choice.change, sink);
                self.leave(Link::Choice(index as u32), choice.next, sink);
                return None;
            }
            Input::Read(index) => {
                if self.take_unread(index)
                    && let Some(change) = &scene.exhibits[index].reading
                {
                    sink.note(StepEvent::Read(index), self);
                    self.change(scenario, change, sink);
                }
            }
            Input::LeaveUnread(index) => {
                self.take_unread(index);
            }
            _ => {}
        }
        Some(Need::Choice)
    }

    /// False if the exhibit can't be read now.
    fn take_unread(&mut self, exhibit: usize) -> bool {
        let Ok(place) = self.unread.binary_search(&(exhibit as u32)) else { return false };
        self.unread.remove(place);
        true
    }

    /// Leaves by the first route from `first` on whose `if` holds, unless that one needs a roll.
    #[inline(always)]
    fn try_routes(
        &mut self,
        scenario: &Scenario,
        routes: &[Route],
        first: u32,
        sink: &mut impl Sink,
    ) -> Option<Need> {
        // The last route has no `if`.
        let mut index = first;
        while !self.meets(scenario, &routes[index as usize].condition) {
            index += 1;
        }
        if let Some(chance) = routes[index as usize].chance {
            self.route = index;
            return Some(Need::Roll { chance });
        }
        self.take_route(scenario, routes, index, sink);
        None
    }

    #[inline(always)]
    fn take_route(&mut self, scenario: &Scenario, all: &[Route], index: u32, sink: &mut impl Sink) {
        let route = &all[index as usize];
        sink.note(StepEvent::Routed(index as usize), self);
        self.change(scenario, &route.change, sink);
        self.leave(Link::Route(index), route.to, sink);
    }

    #[inline(always)]
    fn change(&mut self, scenario: &Scenario, change: &Change, sink: &mut impl Sink) {
        let resolved = effects::resolve(scenario, self, change);
        sink.before_change(&resolved, self);
        effects::apply(scenario, &resolved, self);
    }

    #[inline(always)]
    fn leave(&mut self, link: Link, to: NodeId, sink: &mut impl Sink) {
        sink.note(StepEvent::Left(link), self);
        self.node = to;
        self.route = 0;
    }
}
