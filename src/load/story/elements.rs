//! The elements and attributes of format 1.

use crate::load::grammar::Content::{Children, Text};
use crate::load::grammar::Count::{Any, AtLeast, One, Optional};
use crate::load::grammar::{ElementRule, Grammar};
use crate::scenario::Category;

pub const GRAMMAR: Grammar = Grammar(&[
    ElementRule {
        name: "scenario",
        required: &["format", "id", "start"],
        optional: &["art", "topic", "visits", "teaches", "xml:lang"],
        content: Children(&[
            ("scene", Any),
            ("event", Any),
            ("fork", Any),
            ("tracks", Any),
            ("ending", AtLeast(1)),
            ("title", One),
            ("summary", Optional),
            ("notice", Optional),
            ("client", One),
            ("person", Any),
            ("source", Any),
            ("discuss", Any),
            ("counter", Any),
            ("term", Any),
        ]),
    },
    ElementRule {
        name: "scene",
        required: &["id"],
        optional: &["title", "art", "assumes", "visits"],
        // The count of choices has a code of its own.
        content: Children(&[
            ("text", AtLeast(1)),
            ("choice", Any),
            ("exhibit", Any),
            ("visit", Any),
            ("advice", Optional),
            ("reflect", Optional),
        ]),
    },
    ElementRule {
        name: "choice",
        required: &["id", "next"],
        optional: &["if", "sets", "clears", "raises", "lowers"],
        content: Children(&[("label", One), ("effects", Any), ("outcome", Any), ("lesson", Any)]),
    },
    ElementRule { name: "text", required: &[], optional: &["speaker", "if"], content: Text },
    ElementRule { name: "label", required: &[], optional: &[], content: Text },
    ElementRule {
        name: "effects",
        required: &[],
        optional: &EFFECTS_ATTRIBUTES,
        content: Children(&[]),
    },
    ElementRule { name: "outcome", required: &[], optional: &["speaker", "if"], content: Text },
    ElementRule { name: "lesson", required: &[], optional: &["cites", "if"], content: Text },
    ElementRule {
        name: "event",
        required: &["id", "next"],
        optional: &["title", "art", "assumes", "sets", "clears", "raises", "lowers"],
        content: Children(&[("text", Any), ("effects", Any), ("lesson", Any)]),
    },
    ElementRule {
        name: "fork",
        required: &["id"],
        optional: &["kind"],
        content: Children(&[("route", AtLeast(2))]),
    },
    ElementRule {
        name: "route",
        required: &["to"],
        optional: &["if", "chance", "sets", "fact"],
        content: Children(&[]),
    },
    ElementRule {
        name: "tracks",
        required: &["id", "low", "middle", "high"],
        optional: &["middle-from", "high-from"],
        content: Children(&[]),
    },
    ElementRule {
        name: "ending",
        required: &["id", "title"],
        optional: &["art", "assumes"],
        content: Children(&[("text", AtLeast(1)), ("lesson", Any), ("reflect", Optional)]),
    },
    ElementRule {
        name: "exhibit",
        required: &["title"],
        optional: &["if", "id", "sets", "art"],
        content: Children(&[("text", AtLeast(1))]),
    },
    ElementRule {
        name: "visit",
        required: &["who", "pose"],
        optional: &["if"],
        content: Children(&[("opening", One), ("talk", One), ("ignore", One)]),
    },
    ElementRule { name: "opening", required: &[], optional: &[], content: Text },
    reply("talk"),
    reply("ignore"),
    ElementRule {
        name: "counter",
        required: &["id"],
        optional: &["start", "most"],
        content: Children(&[]),
    },
    ElementRule { name: "term", required: &["word"], optional: &[], content: Text },
    ElementRule {
        name: "client",
        required: &["name"],
        optional: &["role", "look", "tolerance"],
        content: Children(&[("target", AtLeast(1))]),
    },
    ElementRule {
        name: "target",
        required: &["category"],
        optional: &["at-least", "at-most", "weight"],
        content: Children(&[]),
    },
    ElementRule {
        name: "person",
        required: &["id", "name"],
        optional: &["role", "look"],
        content: Children(&[]),
    },
    ElementRule { name: "source", required: &["id"], optional: &["url"], content: Text },
    ElementRule { name: "title", required: &[], optional: &[], content: Text },
    ElementRule { name: "summary", required: &[], optional: &[], content: Text },
    ElementRule { name: "notice", required: &[], optional: &[], content: Text },
    ElementRule { name: "advice", required: &[], optional: &[], content: Text },
    ElementRule { name: "reflect", required: &[], optional: &[], content: Text },
    ElementRule { name: "discuss", required: &[], optional: &[], content: Text },
]);

const EFFECTS_ATTRIBUTES: [&str; 8] = {
    let [a, b, c, d, e, f, g] = Category::NAMES;
    [a, b, c, d, e, f, g, "if"]
};

const fn reply(name: &'static str) -> ElementRule {
    ElementRule {
        name,
        required: &[],
        optional: &["sets", "clears", "raises", "lowers"],
        content: Children(&[("text", Any), ("effects", Any)]),
    }
}
