//! Conditions, and the lists of flags in `sets` and `clears`.

use rustc_hash::FxHashSet;

use super::Reader;
use crate::diagnostic::{Code, closest, quoted};
use crate::load::values::{ValueError, check_name, normalised, parse_number};
use crate::load::xml::Element;
use crate::scenario::{Condition, Flag, FlagUse, Measure, Term, Text};

const KEYWORDS: [&str; 5] = ["and", "or", "not", "at-least", "below"];
const TERMS: &str = "a term is `FLAG`, `not FLAG`, `SCORE at-least N` or `SCORE below N`; join terms with `and` or `or`";

impl Reader<'_> {
    pub(super) fn condition(&mut self, element: &Element, name: &str) -> Option<Condition> {
        let attribute = element.filled(name)?;
        let words: Vec<&str> = attribute.value.split(' ').collect();
        let alternatives = words
            .split(|&word| word == "or")
            .map(|terms| terms.split(|&word| word == "and").map(|term| self.term(term)).collect())
            .collect();
        match alternatives {
            Ok(alternatives) => Some(Condition { alternatives, span: attribute.span }),
            Err((message, help)) => {
                self.values.fault(Code::BadCondition, attribute.span, message, help);
                None
            }
        }
    }

    fn term(&mut self, words: &[&str]) -> Result<Term, ValueError> {
        let shown = || quoted(&words.join(" "));
        let uses = |signs: &[char]| words.iter().any(|word| word.contains(signs));
        match *words {
            [] => Err(("`and` and `or` need a term on each side".into(), TERMS.into())),
            _ if uses(&['(', ')']) => Err((
                "a condition has no brackets".into(),
                "`and` binds tighter than `or`, so write `a and b or a and c`".into(),
            )),
            _ if uses(&['<', '>', '=', '!', '&', '|', '≥', '≤']) => {
                Err((format!("{} uses signs, and a condition uses words", shown()), TERMS.into()))
            }
            [score] | ["not", score] if Measure::named(score).is_some() => Err((
                format!("`{score}` is a score, so it needs a number"),
                format!("write `{score} at-least 60` or `{score} below 40`"),
            )),
            ["not"] => Err(("`not` needs a flag after it".into(), TERMS.into())),
            [flag] => self.flag(flag).map(Term::Set),
            ["not", flag] => self.flag(flag).map(Term::Unset),
            [score, "at-least", bound] => {
                Ok(Term::AtLeast(measure(score)?, parse_number(bound, 0..=100)?))
            }
            [score, "below", bound] => {
                Ok(Term::Below(measure(score)?, parse_number(bound, 0..=100)?))
            }
            _ => {
                let misspelt = words
                    .iter()
                    .filter(|word| !KEYWORDS.contains(word))
                    .find_map(|word| closest(word, KEYWORDS).filter(|_| word.len() > 1));
                let help = misspelt.map_or(TERMS.into(), |meant| {
                    format!("did you mean {meant}? In a condition, {TERMS}")
                });
                Err((format!("{} is not a term of a condition", shown()), help))
            }
        }
    }

    fn flag(&mut self, name: &str) -> Result<Flag, ValueError> {
        let name = normalised(name);
        if let Some(&flag) = self.flags.get(&*name) {
            return Ok(flag);
        }
        if name.contains([',', ';']) {
            return Err((
                format!("the flag {} holds punctuation", quoted(&name)),
                "separate flags with spaces alone".into(),
            ));
        }
        check_name(&name)?;
        if KEYWORDS.contains(&&*name) || Measure::named(&name).is_some() {
            return Err((
                format!("`{name}` means something in conditions, so it can't be a flag"),
                "give the flag another name".into(),
            ));
        }
        let (flag, name) = (Flag(self.flag_names.len() as u32), Text::from(name));
        self.flag_names.push(name.clone());
        self.flags.insert(name, flag);
        Ok(flag)
    }

    /// What `element` sets, and what it clears.
    pub(super) fn flag_changes(&mut self, element: &Element) -> (Vec<FlagUse>, Vec<FlagUse>) {
        let (sets, clears) = (self.flag_list(element, "sets"), self.flag_list(element, "clears"));
        if !clears.is_empty() {
            let mut set: FxHashSet<Flag> = sets.iter().map(|set| set.flag).collect();
            for both in clears.iter().filter(|cleared| set.remove(&cleared.flag)) {
                let message = format!(
                    "{} is both set and cleared",
                    quoted(&self.flag_names[both.flag.index()])
                );
                self.values.fault(
                    Code::BadValue,
                    both.span,
                    message,
                    "keep it in only one of `sets` and `clears`",
                );
            }
        }
        (sets, clears)
    }

    fn flag_list(&mut self, element: &Element, name: &str) -> Vec<FlagUse> {
        let Some(attribute) = element.filled(name) else {
            return Vec::new();
        };
        let flags = attribute
            .value
            .split(' ')
            .map(|name| Ok(FlagUse { flag: self.flag(name)?, span: attribute.span }))
            .collect();
        self.values.accept(attribute, flags).unwrap_or_default()
    }
}

fn measure(name: &str) -> Result<Measure, ValueError> {
    Measure::named(name).ok_or_else(|| {
        let names = || Measure::all().map(Measure::name);
        let help = match closest(name, names()) {
            Some(meant) => format!("did you mean {meant}?"),
            None => {
                format!("the scores are {}", crate::diagnostic::list(names().map(quoted), "and"))
            }
        };
        (format!("there is no score {}", quoted(name)), help)
    })
}
