//! The scenario's terms that a page uses.

use serde::Serialize;

use crate::scenario::{Scenario, Text};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TermView {
    pub word: Text,
    pub meaning: Text,
}

/// The terms that come up in `texts`, in any letter case, in the order of the file.
pub(super) fn terms_in(scenario: &Scenario, texts: &[&str]) -> Vec<TermView> {
    if scenario.glossary.is_empty() {
        return Vec::new();
    }
    let page = folded(&texts.join("\n"));
    let mut terms = Vec::new();
    for term in &scenario.glossary {
        if holds_word(&page, &folded(&term.word)) {
            terms.push(TermView { word: term.word.clone(), meaning: term.meaning.clone() });
        }
    }
    terms
}

/// Upper case, because that makes `ß` match `SS`, and a final sigma any other.
fn folded(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    text.to_uppercase().replace('’', "'").nfc().collect()
}

/// Whether `word` stands in `text` by itself or as a plural, so that "lien" is not in "client".
fn holds_word(text: &str, word: &str) -> bool {
    // Scripts without letter case, such as Japanese, put no spaces between words.
    let continues_word = |c: char| c.is_uppercase() || c.is_lowercase() || c.is_ascii_digit();
    text.match_indices(word).any(|(at, _)| {
        let after = &text[at + word.len()..];
        let mut endings = ["", "S", "ES"].into_iter().filter_map(|end| after.strip_prefix(end));
        !text[..at].ends_with(continues_word)
            && endings.any(|rest| !rest.starts_with(continues_word))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_matches_whole_words_and_plurals_in_any_case() {
        let holds = |text, word| holds_word(&folded(text), &folded(word));
        assert!(holds("Two STRINGERS, both rotten.", "stringer"));
        assert!(holds("The stringer’s foot.", "Stringer"));
        assert!(holds("Sign the change order.", "change order"));
        assert!(holds("DIE STRASSE", "Straße"));
        assert!(holds("この梁は弱い", "梁"));
        assert!(!holds("The client called.", "lien"));
        assert!(!holds("The capital.", "cap"));
    }
}
