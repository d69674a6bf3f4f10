//! The conditions of `if` and `assumes`. `play::state` judges them.

use super::{Counter, Flag, FlagMask, Measure, Scenario};
use crate::diagnostic::Span;

#[derive(Clone, Debug)]
pub struct Condition {
    pub test: Test,
    pub span: Span,
    /// Worked out from `test`. For another test, make another condition.
    mask_test: Option<MaskTest>,
}

/// A test of flags alone, as one comparison. `a and not b` must match a mask. `a or b` must not
/// match the mask of `not a and not b`.
#[derive(Clone, Copy, Debug)]
pub struct MaskTest {
    pub mask: FlagMask,
    pub must_match: bool,
}

/// A condition in negation normal form: each `not` has been moved down into a term. It is at most
/// a few dozen levels deep, because the loader limits brackets.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Test {
    Term(Term),
    /// Two or more, none of them an `All`.
    All(Vec<Test>),
    /// Two or more, none of them an `Any`.
    Any(Vec<Test>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Set(Flag),
    Unset(Flag),
    AtLeast(Measure, i16),
    Below(Measure, i16),
    CounterAtLeast(Counter, u8),
    CounterBelow(Counter, u8),
}

impl Condition {
    pub fn new(test: Test, span: Span) -> Self {
        Self { mask_test: MaskTest::of(&test), test, span }
    }

    /// The same test in a form that is quicker to judge, if it has one.
    #[inline(always)]
    pub fn mask_test(&self) -> Option<MaskTest> {
        self.mask_test
    }

    /// Every term, in the order written.
    pub fn terms(&self) -> Vec<Term> {
        let mut terms = Vec::new();
        self.test.each_term(&mut |term| terms.push(term));
        terms
    }

    /// How many terms it has.
    pub fn size(&self) -> usize {
        let mut size = 0;
        self.test.each_term(&mut |_| size += 1);
        size
    }
}

impl MaskTest {
    fn of(test: &Test) -> Option<Self> {
        let (parts, must_match) = match test {
            Test::Term(_) => (std::slice::from_ref(test), true),
            Test::All(parts) => (&parts[..], true),
            Test::Any(parts) => (&parts[..], false),
        };
        let mut values = Vec::new();
        for part in parts {
            match *part {
                Test::Term(Term::Set(flag)) => values.push((flag, must_match)),
                Test::Term(Term::Unset(flag)) => values.push((flag, !must_match)),
                _ => return None,
            }
        }
        Some(Self { mask: FlagMask::of(values)?, must_match })
    }
}

impl Test {
    /// `parts` joined by `and`. There is at least one.
    pub fn all(parts: Vec<Self>) -> Self {
        let mut flat = Vec::with_capacity(parts.len());
        for part in parts {
            match part {
                Self::All(inner) => flat.extend(inner),
                other => flat.push(other),
            }
        }
        if flat.len() == 1 { flat.remove(0) } else { Self::All(flat) }
    }

    /// `parts` joined by `or`. There is at least one.
    pub fn any(parts: Vec<Self>) -> Self {
        let mut flat = Vec::with_capacity(parts.len());
        for part in parts {
            match part {
                Self::Any(inner) => flat.extend(inner),
                other => flat.push(other),
            }
        }
        if flat.len() == 1 { flat.remove(0) } else { Self::Any(flat) }
    }

    pub fn negated(&self) -> Self {
        match self {
            Self::Term(term) => Self::Term(term.negated()),
            Self::All(parts) => Self::Any(parts.iter().map(Self::negated).collect()),
            Self::Any(parts) => Self::All(parts.iter().map(Self::negated).collect()),
        }
    }

    /// As a writer would type it.
    pub fn in_words(&self, scenario: &Scenario) -> String {
        let (parts, joint) = match self {
            Self::Term(term) => return term.in_words(scenario),
            Self::All(parts) => (parts, " and "),
            Self::Any(parts) => (parts, " or "),
        };
        let words = parts.iter().map(|part| match part {
            Self::Any(_) => format!("({})", part.in_words(scenario)),
            _ => part.in_words(scenario),
        });
        words.collect::<Vec<_>>().join(joint)
    }

    pub fn each_term(&self, visit: &mut impl FnMut(Term)) {
        match self {
            Self::Term(term) => visit(*term),
            Self::All(parts) | Self::Any(parts) => {
                for part in parts {
                    part.each_term(visit);
                }
            }
        }
    }
}

impl Term {
    pub fn negated(self) -> Self {
        match self {
            Self::Set(flag) => Self::Unset(flag),
            Self::Unset(flag) => Self::Set(flag),
            Self::AtLeast(measure, bound) => Self::Below(measure, bound),
            Self::Below(measure, bound) => Self::AtLeast(measure, bound),
            Self::CounterAtLeast(counter, bound) => Self::CounterBelow(counter, bound),
            Self::CounterBelow(counter, bound) => Self::CounterAtLeast(counter, bound),
        }
    }

    fn in_words(self, scenario: &Scenario) -> String {
        let counter = |counter| &scenario.counter(counter).id;
        match self {
            Self::Set(flag) => scenario.flag_name(flag).into(),
            Self::Unset(flag) => format!("not {}", scenario.flag_name(flag)),
            Self::AtLeast(measure, bound) => format!("{} at-least {bound}", measure.name()),
            Self::Below(measure, bound) => format!("{} below {bound}", measure.name()),
            Self::CounterAtLeast(id, bound) => format!("{} at-least {bound}", counter(id)),
            Self::CounterBelow(id, bound) => format!("{} below {bound}", counter(id)),
        }
    }

    pub fn flag(self) -> Option<Flag> {
        match self {
            Self::Set(flag) | Self::Unset(flag) => Some(flag),
            _ => None,
        }
    }

    pub fn measure(self) -> Option<Measure> {
        match self {
            Self::AtLeast(measure, _) | Self::Below(measure, _) => Some(measure),
            _ => None,
        }
    }
}
