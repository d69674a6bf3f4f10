//! Makes valid ids from any names, and finds passages by name.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::load::values::{is_name_character, normalised};

const MAX_ID_LENGTH: usize = 48;

/// The name's words in lower case, joined by hyphens; or `fallback` if it has none.
pub fn id_from(name: &str, fallback: &str) -> String {
    let name = normalised(&name.to_lowercase()).replace(['\'', '’'], "");
    let words = name
        .split(|c| c == '-' || !is_name_character(c))
        .filter(|word| word.chars().any(char::is_alphanumeric));
    let id: String = words.collect::<Vec<_>>().join("-").chars().take(MAX_ID_LENGTH).collect();
    if id.is_empty() { fallback.into() } else { normalised(id.trim_end_matches('-')).into() }
}

/// Hands out each id once.
#[derive(Default)]
pub struct Ids {
    taken: FxHashSet<String>,
    last_number: FxHashMap<String, usize>,
}

impl Ids {
    pub fn fresh(&mut self, name: &str, fallback: &str) -> String {
        let stem = id_from(name, fallback);
        let mut id = stem.clone();
        while !self.taken.insert(id.clone()) {
            let number = self.last_number.entry(stem.clone()).or_insert(1);
            *number += 1;
            id = format!("{stem}-{number}");
        }
        id
    }
}

/// Finds the passage that a link means. Of several with one name, that is the first.
#[derive(Default)]
pub struct PassageIndex<'a> {
    exact: FxHashMap<&'a str, usize>,
    loose: FxHashMap<String, usize>,
}

impl<'a> PassageIndex<'a> {
    /// False if the name is taken.
    pub fn add(&mut self, name: &'a str, index: usize) -> bool {
        self.loose.entry(normalised(name.trim()).into()).or_insert(index);
        *self.exact.entry(name).or_insert(index) == index
    }

    /// Spaces around a name count only where they tell two passages apart.
    pub fn find(&self, name: &str) -> Option<usize> {
        let exact = self.exact.get(name).or_else(|| self.exact.get(name.trim()));
        exact.or_else(|| self.loose.get(&*normalised(name.trim()))).copied()
    }
}
