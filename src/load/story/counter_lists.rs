//! Helps a writer who gives an amount in `raises` or `lowers`, as in `trust 2` or `trust+2`.

/// The attribute that moves `counter` by `amount`.
pub fn as_attribute(counter: &str, amount: i16) -> String {
    const MOST_SPELLED_OUT: u16 = 5;
    let attribute = if amount < 0 { "lowers" } else { "raises" };
    match amount.unsigned_abs().max(1) {
        times @ ..=MOST_SPELLED_OUT => {
            format!("{attribute}=\"{}\"", vec![counter; times.into()].join(" "))
        }
        times => format!("{attribute}=\"{counter} {counter} …\" with the name {times} times"),
    }
}

/// Splits a word such as `trust+2`, `trust:-1` or `+trust` into its name and amount. The name is
/// empty if the word is only an amount.
pub fn name_and_amount(word: &str) -> Option<(&str, i16)> {
    if let Ok(amount) = word.parse() {
        return Some(("", amount));
    }
    if let Some(name) = word.strip_prefix('+').or(word.strip_suffix("++")) {
        return Some((name, 1));
    }
    let at = word.find(['+', '=', ':', '*', '(']).or(word.rfind('-'))?;
    let amount = word[at..].trim_matches(['+', '=', ':', '*', '(', ')']);
    Some((&word[..at], amount.parse().ok()?))
}
