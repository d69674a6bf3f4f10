use egui::{Color32, Rgba};

use super::super::syntax::State;
use super::super::syntax::Token::{self, Attribute, Comment, Entity, Prose, Tag, Value};
use crate::app::theme::Palette;

fn runs(state: State, text: &str) -> Vec<(&str, Token)> {
    state.runs(text).into_iter().map(|(run, token)| (&text[run], token)).collect()
}

#[test]
fn each_kind_of_markup_has_its_colour() {
    let found = runs(State::Prose, "<a b='>&lt;'>R & é&amp;<!-- <c> --></a>");
    let tag = [
        ("<a", Tag),
        (" b=", Attribute),
        ("'>", Value),
        ("&lt;", Entity),
        ("'", Value),
        (">", Tag),
    ];
    let body =
        [("R ", Prose), ("&", Entity), (" é", Prose), ("&amp;", Entity), ("<!-- <c> -->", Comment)];
    assert_eq!(found, [&tag[..], &body, &[("</a>", Tag)]].concat());
}

#[test]
fn a_comment_spans_lines_but_a_missing_quote_stops_at_the_next_tag() {
    assert_eq!(
        runs(State::Prose.after("<!-- a\n"), "<b> -->c"),
        [("<b> -->", Comment), ("c", Prose)]
    );
    assert_eq!(runs(State::Prose.after("<a b=\"c>\n"), "<d>e"), [("<d>", Tag), ("e", Prose)]);
    assert_eq!(
        runs(State::Prose, "<![CDATA[<a>]]>"),
        [("<![CDATA[", Tag), ("<a>", Prose), ("]]>", Tag)]
    );
}

#[test]
fn every_colour_meets_wcag_aa_on_every_background_and_prose_has_most_contrast() {
    let light = |color: Color32| {
        let linear = Rgba::from(color);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    let contrast = |a, b| light(a).max(light(b)) / light(a).min(light(b));
    for Palette { ink, soft_ink, card, syntax, .. } in [Palette::PAPER, Palette::BLUEPRINT] {
        for background in [card, syntax.current_line, syntax.selection, syntax.found] {
            for color in [
                soft_ink,
                syntax.tag,
                syntax.attribute,
                syntax.value,
                syntax.comment,
                syntax.entity,
            ] {
                assert!(
                    (4.5..contrast(ink, background)).contains(&contrast(color, background)),
                    "{color:?} on {background:?}"
                );
            }
        }
    }
}

#[test]
fn a_prefixed_attribute_and_a_condition_with_brackets_keep_their_colours() {
    assert_eq!(
        runs(State::Prose, "<visit xml:lang='en' if='not (a or b)'>"),
        [
            ("<visit", Tag),
            (" xml:lang=", Attribute),
            ("'en'", Value),
            (" if=", Attribute),
            ("'not (a or b)'", Value),
            (">", Tag)
        ]
    );
}
