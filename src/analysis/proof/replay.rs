//! Replays each witness from the start, on the full state, before it is reported.

use super::directed_search::Path;
use super::question::{QuestionKind, Reachability};
use super::questions::Questions;
use super::traps::Trap;
use crate::diagnostic::Witness;
use crate::play::script::ScriptMove;
use crate::play::step::{Input, Need, Sink, State, StepEvent, advance};
use crate::scenario::{NodeId, Scenario};

/// A witness that doesn't replay would be a bug here. Its question is then left open.
pub fn check_witnesses(questions: &mut Questions, traps: &mut [Trap]) {
    let scenario = questions.scenario;
    for question in &mut questions.all {
        if let (QuestionKind::AssumptionBroken(assumption), Reachability::Happens(Some(witness))) =
            (question.kind, &question.answer)
            && !passes(scenario, witness, StepEvent::Shown, |state| {
                state.node == question.node && !state.passes(scenario, &assumption.test)
            })
        {
            question.answer = Reachability::Open;
        }
    }
    for trap in traps {
        if let Reachability::Happens(Some(witness)) = &trap.answer
            && !passes(scenario, witness, StepEvent::Arrived, |state| state.node == trap.scene)
        {
            trap.answer = Reachability::Open;
        }
    }
}

/// Where play waits after `path`.
pub fn last_node(scenario: &Scenario, path: &Path) -> NodeId {
    let mut state = State::start(scenario, false);
    advance(scenario, &mut state, Input::Enter, &mut ());
    for (_, branch) in path {
        advance(scenario, &mut state, branch.input(), &mut ());
    }
    state.node
}

/// Whether the game of `witness` has this event in a state that is `wanted`.
fn passes(
    scenario: &Scenario,
    witness: &Witness,
    event: StepEvent,
    wanted: impl Fn(&State) -> bool,
) -> bool {
    let mut check = EventCheck { event, wanted, seen: false };
    let mut state = State::start(scenario, false);
    let (mut choices, mut rolls) = (witness.choices.iter(), witness.rolls.iter());
    let mut next = Some(Input::Enter);
    while let Some(input) = next {
        next = match advance(scenario, &mut state, input, &mut check) {
            Need::Choice | Need::Response => {
                choices.next().and_then(|word| input_of(scenario, &state, word))
            }
            Need::Roll { .. } => rolls.next().map(|&hit| Input::Roll { hit }),
            Need::Visit | Need::Nothing => None,
        };
    }
    check.seen
}

fn input_of(scenario: &Scenario, state: &State, word: &str) -> Option<Input> {
    let scene = scenario.node(state.node).scene()?;
    match ScriptMove::parse(word)? {
        ScriptMove::Choose(id) => scene.choice(id).map(Input::Choice),
        ScriptMove::Read(id) => {
            scene.exhibits.iter().position(|exhibit| *exhibit.id == *id).map(Input::Read)
        }
        ScriptMove::Respond(response) => Some(Input::Respond(response)),
    }
}

struct EventCheck<F> {
    event: StepEvent,
    wanted: F,
    seen: bool,
}

impl<F: Fn(&State) -> bool> Sink for EventCheck<F> {
    fn note(&mut self, step_event: StepEvent, state: &State) {
        self.seen |= step_event == self.event && (self.wanted)(state);
    }
}
