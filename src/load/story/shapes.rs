//! The elements and attributes of format 1.

use crate::load::grammar::Content::{Children, Text};
use crate::load::grammar::Count::{Any, AtLeast, One, Optional};
use crate::load::grammar::{Grammar, Shape};
use crate::scenario::Category;

pub const GRAMMAR: Grammar = Grammar(&[
    Shape {
        name: "scenario",
        required: &["format", "id", "start"],
        optional: &["art", "topic"],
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
        ]),
    },
    Shape {
        name: "scene",
        required: &["id"],
        optional: &["title", "art", "assumes"],
        // The count of choices has a code of its own.
        content: Children(&[
            ("text", AtLeast(1)),
            ("choice", Any),
            ("exhibit", Any),
            ("advice", Optional),
            ("reflect", Optional),
        ]),
    },
    Shape {
        name: "choice",
        required: &["id", "next"],
        optional: &["sets", "clears"],
        content: Children(&[
            ("label", One),
            ("effects", Optional),
            ("outcome", Any),
            ("lesson", Any),
        ]),
    },
    Shape { name: "text", required: &[], optional: &["speaker", "if"], content: Text },
    Shape { name: "label", required: &[], optional: &[], content: Text },
    Shape { name: "effects", required: &[], optional: &Category::NAMES, content: Children(&[]) },
    Shape { name: "outcome", required: &[], optional: &["speaker", "if"], content: Text },
    Shape { name: "lesson", required: &[], optional: &["cites", "if"], content: Text },
    Shape {
        name: "event",
        required: &["id", "next"],
        optional: &["title", "art", "assumes", "sets", "clears"],
        content: Children(&[("text", Any), ("effects", Optional), ("lesson", Any)]),
    },
    Shape {
        name: "fork",
        required: &["id"],
        optional: &[],
        content: Children(&[("route", AtLeast(2))]),
    },
    Shape { name: "route", required: &["to"], optional: &["if", "chance"], content: Children(&[]) },
    Shape {
        name: "tracks",
        required: &["id", "low", "middle", "high"],
        optional: &["middle-from", "high-from"],
        content: Children(&[]),
    },
    Shape {
        name: "ending",
        required: &["id", "title"],
        optional: &["art", "assumes"],
        content: Children(&[("text", AtLeast(1)), ("lesson", Any), ("reflect", Optional)]),
    },
    Shape {
        name: "exhibit",
        required: &["title"],
        optional: &["if"],
        content: Children(&[("text", AtLeast(1))]),
    },
    Shape {
        name: "client",
        required: &["name"],
        optional: &["role", "look", "tolerance"],
        content: Children(&[("target", AtLeast(1))]),
    },
    Shape {
        name: "target",
        required: &["category"],
        optional: &["at-least", "at-most", "weight"],
        content: Children(&[]),
    },
    Shape {
        name: "person",
        required: &["id", "name"],
        optional: &["role", "look"],
        content: Children(&[]),
    },
    Shape { name: "source", required: &["id"], optional: &["url"], content: Text },
    Shape { name: "title", required: &[], optional: &[], content: Text },
    Shape { name: "summary", required: &[], optional: &[], content: Text },
    Shape { name: "notice", required: &[], optional: &[], content: Text },
    Shape { name: "advice", required: &[], optional: &[], content: Text },
    Shape { name: "reflect", required: &[], optional: &[], content: Text },
    Shape { name: "discuss", required: &[], optional: &[], content: Text },
]);
