//! A finished game as the inputs that were given to the step function, so that it can be played
//! again from any point.

use crate::play::offer::Offer;
use crate::play::step::{Input, Sink, State, VisitPhase, advance};
use crate::play::{Entry, Game};
use crate::scenario::{Effects, Response, Scenario};

pub struct History<'s> {
    pub scenario: &'s Scenario,
    pub steps: Vec<Step>,
    /// For each decision, the effects of the random visit just before it. It ends at the last
    /// visit that had any.
    pub visits: Vec<Effects>,
}

/// One input, and the state that it was given in.
pub struct Step {
    pub state: State,
    pub input: Input,
    /// How many decisions had been made.
    pub decisions: usize,
}

/// Something that the player did, or could have done, on one arrival at a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerMove {
    /// The index of the decision that ended that arrival.
    pub decision: usize,
    pub kind: MoveKind,
}

/// In the order of play. Each has an index into the scene's visits, exhibits or choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MoveKind {
    Talk(usize),
    Ignore(usize),
    Read(usize),
    LeaveUnread(usize),
    Choose(usize),
}

impl MoveKind {
    pub fn answer(visit: usize, response: Response) -> Self {
        match response {
            Response::Talk => Self::Talk(visit),
            Response::Ignore => Self::Ignore(visit),
        }
    }

    pub fn input(self) -> Input {
        match self {
            Self::Talk(_) => Input::Respond(Response::Talk),
            Self::Ignore(_) => Input::Respond(Response::Ignore),
            Self::Read(exhibit) => Input::Read(exhibit),
            Self::LeaveUnread(exhibit) => Input::LeaveUnread(exhibit),
            Self::Choose(choice) => Input::Choice(choice),
        }
    }
}

impl<'s> History<'s> {
    pub fn of(game: &'s Game) -> Self {
        let scenario = game.scenario();
        let mut history = Self { scenario, steps: Vec::new(), visits: Vec::new() };
        let mut state = State::start(scenario, game.office().is_some());
        let mut decisions = 0;
        history.play(&mut state, Input::Enter, decisions);
        for entry in game.entries() {
            match entry {
                Entry::Visit(visit) => {
                    let Some(reply) = &visit.answer else { continue };
                    if visit.written.is_some() {
                        history.play(&mut state, Input::Respond(reply.response), decisions);
                    } else if reply.effects != Effects::default() {
                        history.visits.resize(decisions, Effects::default());
                        history.visits.push(reply.effects);
                    }
                }
                Entry::Scene(page) => {
                    if state.visits == VisitPhase::Pending {
                        history.play(&mut state, history.visit_after(decisions), decisions);
                    }
                    for &exhibit in &page.readings {
                        history.play(&mut state, Input::Read(exhibit), decisions);
                    }
                }
                Entry::Choice(decision) => {
                    history.play(&mut state, Input::Choice(decision.index), decisions);
                    decisions += 1;
                }
                &Entry::Roll { hit, .. } => {
                    history.play(&mut state, Input::Roll { hit }, decisions);
                }
                Entry::Fact { .. } | Entry::Event(_) | Entry::Ending(_) => {}
            }
        }
        history
    }

    fn play(&mut self, state: &mut State, input: Input, decisions: usize) {
        self.steps.push(Step { state: state.clone(), input, decisions });
        advance(self.scenario, state, input, &mut ());
    }

    /// The random visit that the player had after this many decisions.
    pub fn visit_after(&self, decisions: usize) -> Input {
        Input::Visit(self.visits.get(decisions).copied().unwrap_or_default())
    }

    /// The steps in which a choice was made. Their states follow the visit and the readings.
    pub fn decisions(&self) -> impl DoubleEndedIterator<Item = &Step> {
        self.steps.iter().filter(|step| step.choice().is_some())
    }
}

impl Step {
    pub fn replay(&self, scenario: &Scenario, sink: &mut impl Sink) {
        advance(scenario, &mut self.state.clone(), self.input, sink);
    }

    /// The index of the choice that was taken, if this is a decision.
    pub fn choice(&self) -> Option<usize> {
        match self.input {
            Input::Choice(choice) => Some(choice),
            _ => None,
        }
    }

    /// The choices that could be taken. Dimmed ones are not among them.
    pub fn available(&self, scenario: &Scenario) -> Vec<usize> {
        match scenario.node(self.state.node).scene() {
            Some(scene) => Offer::of(scenario, scene, &self.state).available().collect(),
            None => Vec::new(),
        }
    }

    /// Those of them that were not taken.
    pub fn other_choices(&self, scenario: &Scenario) -> Vec<usize> {
        let mut others = self.available(scenario);
        others.retain(|&choice| Some(choice) != self.choice());
        others
    }

    /// How many decisions had been made once this input was given.
    pub fn decisions_after(&self) -> usize {
        self.decisions + usize::from(self.choice().is_some())
    }
}
