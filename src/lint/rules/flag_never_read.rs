use super::{LintContext, Rule};
use crate::diagnostic::{Code, Diagnostic, Speller, printable, quoted};
use crate::lint::flags::mentions;

pub const RULE: Rule = Rule {
    code: Code::FlagNeverRead,
    finds: "A flag is set, and no `if` or `assumes` reads it.",
    why: "A flag that nothing reads changes nothing. Either its name is misspelt, or the consequence that it was \
          meant to bring is still to be written.",
    bad: r#"
<event id="survey" sets="surveyed" next="report"/>
<ending id="report" title="The report">
  <text>The survey found rot.</text>
</ending>"#,
    good: r#"
<event id="survey" sets="surveyed" next="report"/>
<ending id="report" title="The report" assumes="surveyed">
  <text>The survey found rot.</text>
</ending>"#,
    check,
};

fn check(context: &LintContext, faults: &mut Vec<Diagnostic>) {
    let flags = mentions(context.scenario);
    let read: Vec<_> =
        flags.iter().filter(|flag| flag.read.is_some()).map(|flag| flag.name).collect();
    let mut speller = Speller::default();
    for flag in flags.iter().filter(|flag| flag.read.is_none()) {
        // A flag that is only cleared is `flag-never-set`.
        let Some(span) = flag.set else { continue };
        let help = match speller.closest(flag.name, read.iter().copied()) {
            Some(meant) => format!("did you mean {}?", printable(meant)),
            None => "read it in an `if` or an `assumes`, or take it out of `sets`".into(),
        };
        let message = format!("the flag {} is set here, and nothing reads it", quoted(flag.name));
        faults.push(Diagnostic::new(Code::FlagNeverRead, span, message, help));
    }
}
