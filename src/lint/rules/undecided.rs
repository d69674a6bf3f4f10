use super::{LintContext, Rule};
use crate::analysis::proof::{ConditionalElement, Evidence, Question, QuestionKind, Reachability};
use crate::diagnostic::{Code, Diagnostic, Span, count, list};

pub const RULE: Rule = Rule {
    code: Code::Undecided,
    finds: "Lint could not settle a question, and says so instead of guessing.",
    why: "One cause is luck. Before each scene but the first, a colleague's visit may move `time-management` and \
          `office-relations` by up to 5, and satisfaction with them. Where only that could make the difference, lint \
          plays seeded games until one does. If none does, the note says how near they came. What those games \
          don't find, a class is unlikely to see.\n\n\
          The other cause is size. Lint decides a question if the flags, counters and scores that it depends on have \
          under 100,000 states, and most questions that have far more. The note names them.",
    bad: r#"<scene id="monday">
  <text>The set is due.</text>
  <choice id="stay" next="friday"><label>Stay late.</label></choice>
  <!-- two more choices -->
</scene>
<scene id="friday">
  <text>The set is out.</text>
  <text if="office-relations below 46">Nobody asks you to lunch.</text>
  <!-- three choices -->
</scene>"#,
    good: r#"<scene id="monday">
  <text>The set is due.</text>
  <choice id="stay" next="friday"><label>Stay late.</label></choice>
  <!-- two more choices -->
</scene>
<scene id="friday">
  <text>The set is out.</text>
  <text if="office-relations below 49">Nobody asks you to lunch.</text>
  <!-- three choices -->
</scene>"#,
    check,
};

/// A note lists at most this many of the names that its question depends on.
const MOST_NAMES: usize = 6;

/// A question that lint could not answer.
struct OpenQuestion<'a> {
    /// The warning that depends on the answer.
    warning: Code,
    span: Span,
    /// What was looked for, as words that follow "no game".
    wanted: String,
    answer: &'a Reachability,
    evidence: Option<&'a Evidence>,
}

fn check(context: &LintContext, faults: &mut Vec<Diagnostic>) {
    let proof = context.proof();
    let mut open = Vec::new();
    for question in proof.questions().filter(|question| question.answer.is_unsettled()) {
        open.push(describe(context, question));
    }
    for trap in proof.traps.iter().filter(|trap| trap.answer.is_unsettled()) {
        let (span, name) = (context.scenario.node(trap.scene).span, context.name(trap.scene));
        if !trap.is_stuck_without_visits {
            let (answer, evidence) = (&trap.answer, trap.evidence.as_deref());
            let wanted = format!("is stuck for ever at {name}");
            open.push(OpenQuestion { warning: Code::Trap, span, wanted, answer, evidence });
        } else if !context.options.allows(Code::Trap) {
            let message = format!(
                "with the office off a player can be stuck for ever at {name}, and lint can't tell \
                 whether colleagues' visits would free them"
            );
            let help =
                "give the loop a way out that needs no score, or a way to regain what it needs";
            faults.push(Diagnostic::new(Code::Undecided, span, message, help));
        }
    }
    for question in open.iter().filter(|question| !context.options.allows(question.warning)) {
        let (message, help) = match question.answer {
            Reachability::NotWithoutVisits => needs_visits(question),
            _ => too_many_states(context, question),
        };
        faults.push(Diagnostic::new(Code::Undecided, question.span, message, help));
    }
}

fn needs_visits(question: &OpenQuestion) -> (String, String) {
    let message = format!(
        "without colleagues' visits no game {}, and lint found no visits that change that{}",
        question.wanted,
        nearest_miss(question)
    );
    let help = match question.warning {
        Code::BrokenAssumption | Code::Trap => {
            "to be sure, leave 5 points of room for each scene on the way, test a flag instead, or \
             keep random visits away with `visits=\"no\"`"
        }
        _ => {
            "it takes rare luck at best: ask for less, or let a choice or a written visit move the score"
        }
    };
    (message, help.into())
}

fn too_many_states(context: &LintContext, question: &OpenQuestion) -> (String, String) {
    let not_found =
        format!("lint found no game that {}{}", question.wanted, nearest_miss(question));
    let names = question.evidence.and_then(|evidence| evidence.depends_on.as_ref());
    let Some(names) = names.filter(|names| names.count() > 0) else {
        return (
            format!("{not_found}; its budget ran out before it could prove that there is none"),
            "fix the warnings and the earlier notes first, or shorten the story".into(),
        );
    };
    let mut words: Vec<_> = names.in_words(context.scenario).take(MOST_NAMES).collect();
    if names.count() > MOST_NAMES {
        words.push(format!("{} more", names.count() - MOST_NAMES));
    }
    let message = format!(
        "{not_found}; it depends on {}, and there are too many games to try them all",
        list(words, "and")
    );
    let help = if names.measures.is_empty() {
        "test fewer flags and counters here, and on the way here"
    } else {
        "move the threshold away from what games can just reach, test a flag instead, or keep \
         effects in steps of five"
    };
    (message, help.into())
}

/// Empty unless some game missed by nothing but scores.
fn nearest_miss(question: &OpenQuestion) -> String {
    match question.evidence {
        Some(&Evidence { games, points_short: Some(points), .. }) => {
            format!(" (the nearest of {games} games missed by {})", count(points as usize, "point"))
        }
        _ => String::new(),
    }
}

fn describe<'a>(context: &LintContext, question: &'a Question) -> OpenQuestion<'a> {
    let name = context.name(question.node);
    let (warning, wanted) = match question.kind {
        QuestionKind::NodeReached => (Code::Unreachable, format!("gets to {name}")),
        QuestionKind::RouteTaken(_) => (Code::DeadRoute, "takes this route".into()),
        QuestionKind::VisitComes(_) => (Code::DeadText, "gets this visit".into()),
        QuestionKind::ChoiceOffered(_) => (Code::DeadText, "offers this choice".into()),
        QuestionKind::ElementShown { what: ConditionalElement::Effects, .. } => {
            (Code::DeadText, "applies this `effects`".into())
        }
        QuestionKind::ElementShown { what, .. } => {
            (Code::DeadText, format!("shows this {}", what.name()))
        }
        QuestionKind::AssumptionBroken(_) => {
            (Code::BrokenAssumption, format!("breaks what {name} assumes"))
        }
    };
    let (span, evidence) = (context.span(question), question.evidence.as_deref());
    OpenQuestion { warning, span, wanted, answer: &question.answer, evidence }
}
