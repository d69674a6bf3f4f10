//! Rewrites a condition that is written as in a programming language, such as `a && !b` or
//! `trust >= 2`, in the words of the format. The result goes in an error's help.

use std::cmp::Ordering::{self, Equal, Greater, Less};

const SIGNS: [char; 9] = ['<', '>', '=', '!', '&', '|', '≥', '≤', '≠'];

/// Each way to write a comparison, with the results for which it holds. Longer ones come first.
const COMPARISONS: &[(&[&str], &[Ordering])] = &[
    (&["at", "least"], &[Greater, Equal]),
    (&["at", "most"], &[Less, Equal]),
    (&["more", "than"], &[Greater]),
    (&["greater", "than"], &[Greater]),
    (&["less", "than"], &[Less]),
    (&[">", "="], &[Greater, Equal]),
    (&["=", ">"], &[Greater, Equal]),
    (&["<", "="], &[Less, Equal]),
    (&["=", "<"], &[Less, Equal]),
    (&["=", "="], &[Equal]),
    (&["!", "="], &[Less, Greater]),
    (&["<", ">"], &[Less, Greater]),
    (&["is", "not"], &[Less, Greater]),
    (&["at-least"], &[Greater, Equal]),
    (&["≥"], &[Greater, Equal]),
    (&["at-most"], &[Less, Equal]),
    (&["≤"], &[Less, Equal]),
    (&["≠"], &[Less, Greater]),
    (&[">"], &[Greater]),
    (&["above"], &[Greater]),
    (&["over"], &[Greater]),
    (&["<"], &[Less]),
    (&["below"], &[Less]),
    (&["under"], &[Less]),
    (&["="], &[Equal]),
    (&["is"], &[Equal]),
    (&["equals"], &[Equal]),
];

pub fn has_signs(text: &str) -> bool {
    text.contains(SIGNS)
}

/// None if its meaning is not plain, or if it is in the format's words already.
pub fn in_words(condition: &str) -> Option<String> {
    let written = tokens(condition)?;
    let mut rest = &written[..];
    let mut words = String::new();
    loop {
        loop {
            if take(&mut rest, &["!"]) || take(&mut rest, &["not"]) || take(&mut rest, &["NOT"]) {
                words += "not ";
            } else if take(&mut rest, &["("]) {
                words += "(";
            } else {
                break;
            }
        }
        let term = term(&mut rest)?;
        let is_alone = words.is_empty() && rest.is_empty();
        if !is_alone && (term.contains(" and ") || term.contains(" or ")) {
            words += &format!("({term})");
        } else {
            words += &term;
        }
        while take(&mut rest, &[")"]) {
            words += ")";
        }
        if rest.is_empty() {
            return (tokens(&words)? != written).then_some(words);
        }
        words += joint(&mut rest)?;
    }
}

fn joint(rest: &mut &[&str]) -> Option<&'static str> {
    for (sign, word, capitals) in [("&", " and ", "AND"), ("|", " or ", "OR")] {
        let spellings: [&[&str]; 4] = [&[sign, sign], &[sign], &[word.trim()], &[capitals]];
        if spellings.into_iter().any(|spelling| take(rest, spelling)) {
            return Some(word);
        }
    }
    None
}

fn term(rest: &mut &[&str]) -> Option<String> {
    let left = name(rest)?;
    // The `is` of "trust is at least 2" adds nothing.
    if let ["is", after @ ..] = *rest
        && COMPARISONS.iter().any(|(spelling, _)| after.starts_with(spelling))
    {
        *rest = after;
    }
    let Some((_, results)) = COMPARISONS.iter().find(|(spelling, _)| take(rest, spelling)) else {
        return Some(left.into());
    };
    let right = name(rest)?;
    let [less, equal, greater] = [Less, Equal, Greater].map(|result| results.contains(&result));
    match (left.parse::<u8>(), right.parse::<u8>(), right) {
        (Err(_), Ok(number), _) => compared(left, number, [less, equal, greater]),
        (Ok(number), Err(_), _) => compared(right, number, [greater, equal, less]),
        (_, _, "true" | "false") if less == greater => {
            Some(if equal == (right == "true") { left.into() } else { format!("not {left}") })
        }
        _ => None,
    }
}

/// The array says whether a value below, at and above `number` passes.
fn compared(name: &str, number: u8, passing: [bool; 3]) -> Option<String> {
    let next = number.checked_add(1).filter(|&next| next <= 100);
    Some(match passing {
        [false, true, true] => format!("{name} at-least {number}"),
        [true, false, false] => format!("{name} below {number}"),
        [false, true, false] if number == 100 => format!("{name} at-least 100"),
        [false, true, false] if number == 0 => format!("{name} below 1"),
        [false, true, false] => format!("{name} at-least {number} and {name} below {}", next?),
        [false, false, true] => format!("{name} at-least {}", next?),
        [true, true, false] => format!("{name} below {}", next?),
        _ if number == 0 => format!("{name} at-least 1"),
        _ => format!("{name} below {number} or {name} at-least {}", next?),
    })
}

fn name<'a>(rest: &mut &[&'a str]) -> Option<&'a str> {
    let (&first, after) = rest.split_first()?;
    *rest = after;
    (first.starts_with(is_in_name) && !matches!(first, "and" | "or" | "not")).then_some(first)
}

/// Moves past the next tokens, if they are `wanted`.
fn take(rest: &mut &[&str], wanted: &[&str]) -> bool {
    let found = rest.starts_with(wanted);
    if found {
        *rest = &rest[wanted.len()..];
    }
    found
}

fn is_in_name(c: char) -> bool {
    c == '-' || unicode_ident::is_xid_continue(c)
}

/// Names, and each sign or bracket by itself. None if there is anything else.
fn tokens(text: &str) -> Option<Vec<&str>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let length = if is_in_name(first) {
            rest.find(|c| !is_in_name(c)).unwrap_or(rest.len())
        } else if SIGNS.contains(&first) || matches!(first, '(' | ')') {
            first.len_utf8()
        } else {
            return None;
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    Some(tokens)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_meaning_is_rewritten() {
        for (written, words) in [
            ("2<=n", "n at-least 2"),
            ("n <= 2", "n below 3"),
            ("n == 0", "n below 1"),
            ("!(n = 2)||a", "not ((n at-least 2 and n below 3)) or a"),
            ("a & n != 2", "a and (n below 2 or n at-least 3)"),
            ("a == false OR b != false", "not a or b"),
            ("n is at least 2", "n at-least 2"),
        ] {
            assert_eq!(in_words(written).as_deref(), Some(words));
        }
        for written in ["a > b", "a &&", "n > 100", "a, b", "over or (is and n below 2)", ""] {
            assert_eq!(in_words(written), None, "{written}");
        }
    }
}
