//! The parts that nodes share, and events, forks, tracks and endings.

use super::Reader;
use crate::diagnostic::Code;
use crate::load::draft::{DraftLink, DraftNode, NodeKind};
use crate::load::values::{child_text, keys, text, written};
use crate::load::xml::Element;
use crate::scenario::{Ending, Event, Heading, Kind, Lesson, Node, Paragraph, Route, Text, Tracks};

impl Reader<'_> {
    pub(super) fn node(&mut self, draft: &DraftNode) -> Node {
        let element = draft.element;
        let id = self.values.id(element);
        let kind = match draft.kind {
            NodeKind::Scene => Kind::Scene(Box::new(self.scene(draft))),
            NodeKind::Event => Kind::Event(Box::new(Event {
                heading: self.heading(element),
                change: self.change(element),
                next: draft.links[0].target(),
                lessons: self.lessons(element),
            })),
            NodeKind::Fork => Kind::Fork {
                routes: self.routes(&draft.links),
                decides_facts: self.values.word(element, "kind", &["luck", "facts"]) == Some(1),
            },
            NodeKind::Tracks => Kind::Tracks(self.tracks(draft)),
            NodeKind::Ending => Kind::Ending(Box::new(Ending {
                heading: self.heading(element),
                lessons: self.lessons(element),
                reflect: child_text(element, "reflect"),
            })),
        };
        Node { id, kind, span: element.name_span() }
    }

    pub(super) fn heading(&mut self, element: &Element) -> Heading {
        Heading {
            title: text(element, "title"),
            art: written(element, "art"),
            assumes: self.condition(element, "assumes"),
            texts: self.paragraphs(element, "text"),
        }
    }

    fn routes(&mut self, links: &[DraftLink]) -> Vec<Route> {
        self.check_fallback(links);
        let route = |link: &DraftLink| Route {
            condition: self.condition(link.owner, "if"),
            chance: self.values.number(link.owner, "chance", 1..=99).map(|chance| chance as u8),
            change: self.flags_set_by(link.owner),
            fact: text(link.owner, "fact"),
            to: link.target(),
            span: link.owner.name_span(),
        };
        links.iter().map(route).collect()
    }

    fn check_fallback(&mut self, links: &[DraftLink]) {
        let Some((last, earlier)) = links.split_last().filter(|(_, earlier)| !earlier.is_empty())
        else {
            return;
        };
        let test = |link: &DraftLink| {
            link.owner.attribute("if").or(link.owner.attribute("chance")).map(|test| test.span)
        };
        let mut untested = earlier.iter().filter(|link| test(link).is_none()).peekable();
        // If the fallback is in the wrong place, moving it fixes the last route too.
        if let (Some(span), None) = (test(last), untested.peek()) {
            let message = "the last route has a test, so play could be left with nowhere to go";
            let help = match last.owner.attribute("if").map(|test| &*test.value) {
                Some("else" | "otherwise") => {
                    "delete this `if`: a route with no test is the `else`"
                }
                _ => "add a last route with only `to`",
            };
            self.values.fault(Code::ForkFallback, span, message, help);
        }
        for link in untested {
            let message =
                "this route has no `if` or `chance`, so the routes after it are never tried";
            self.values.fault(
                Code::ForkFallback,
                link.owner.name_span(),
                message,
                "give it a test, or make it the last route",
            );
        }
    }

    fn tracks(&mut self, draft: &DraftNode) -> Tracks {
        let element = draft.element;
        let known = self.values.faults.len();
        let middle_from = self.values.number(element, "middle-from", 1..=99).unwrap_or(40);
        let high_from = self.values.number(element, "high-from", 2..=100).unwrap_or(70);
        if middle_from >= high_from && self.values.faults.len() == known {
            let span = element
                .attribute("middle-from")
                .or(element.attribute("high-from"))
                .map_or(element.name_span(), |bound| bound.span);
            let message = format!(
                "`middle-from` is {middle_from}, which is not below the {high_from} of `high-from`"
            );
            self.values.fault(
                Code::BadValue,
                span,
                message,
                "make `middle-from` the smaller; left out, they are 40 and 70",
            );
        }
        Tracks {
            to: std::array::from_fn(|track| draft.links[track].target()),
            middle_from,
            high_from,
        }
    }

    pub(super) fn paragraphs(&mut self, parent: &Element, name: &str) -> Vec<Paragraph> {
        let mut paragraphs = Vec::with_capacity(parent.all(name).count());
        paragraphs.extend(parent.all(name).map(|element| Paragraph {
            text: Text::from(&*element.text),
            speaker: self.speaker(element),
            condition: self.condition(element, "if"),
        }));
        paragraphs
    }

    pub(super) fn lessons(&mut self, parent: &Element) -> Vec<Lesson> {
        let mut lessons = Vec::with_capacity(parent.all("lesson").count());
        lessons.extend(parent.all("lesson").map(|element| Lesson {
            text: Text::from(&*element.text),
            cites: keys(element, "cites"),
            condition: self.condition(element, "if"),
        }));
        lessons
    }
}
