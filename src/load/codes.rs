//! Reads `codes.xml`.

use std::sync::Arc;

use super::grammar::Content::{Children, Text as Plain};
use super::grammar::Count::{AtLeast, One};
use super::grammar::{ElementRule, Grammar};
use super::read_document;
use super::values::{Values, child_text, normalised, text};
use super::xml::Element;
use crate::codes::{Book, Clause, Codes};
use crate::diagnostic::{Code, Report, Source};
use crate::scenario::Text;

const GRAMMAR: Grammar = Grammar(&[
    ElementRule {
        name: "codes",
        required: &["format"],
        optional: &[],
        content: Children(&[("caveat", One), ("code", AtLeast(1))]),
    },
    ElementRule {
        name: "code",
        required: &["name", "edition"],
        optional: &[],
        content: Children(&[("about", One), ("rule", AtLeast(1))]),
    },
    ElementRule {
        name: "rule",
        required: &["key", "number", "topic"],
        optional: &["kind"],
        content: Plain,
    },
    ElementRule { name: "caveat", required: &[], optional: &[], content: Plain },
    ElementRule { name: "about", required: &[], optional: &[], content: Plain },
]);

pub fn load_codes(source: &Arc<Source>) -> Result<Codes, Report> {
    read_document(source, &GRAMMAR, |root, faults| {
        let values = &mut Values { source, faults };
        values.unique(root.all("code").flat_map(|code| code.all("rule")), "key");
        let book = |code: &Element| Book {
            name: text(code, "name").unwrap_or_default(),
            edition: text(code, "edition").unwrap_or_default(),
            about: child_text(code, "about").unwrap_or_default(),
            clauses: code.all("rule").map(|rule| clause(values, rule)).collect(),
        };
        Some(Codes {
            books: root.all("code").map(book).collect(),
            caveat: child_text(root, "caveat")?,
        })
    })
}

fn clause(values: &mut Values, rule: &Element) -> Clause {
    if let Some(key) = rule.filled("key").filter(|key| key.value.contains(' ')) {
        values.fault(
            Code::BadValue,
            key.span,
            "a key can't hold a space, since spaces separate the keys of `cites`",
            "use a hyphen",
        );
    }
    Clause {
        key: normalised(&text(rule, "key").unwrap_or_default()).into(),
        number: text(rule, "number").unwrap_or_default(),
        topic: text(rule, "topic").unwrap_or_default(),
        is_goal: values.word(rule, "kind", &["rule", "goal"]) == Some(1),
        paraphrase: Text::from(&*rule.text),
    }
}
