//! Scenes, events, forks, tracks and endings.

use super::Reader;
use crate::diagnostic::Code;
use crate::load::draft::{DraftLink, DraftNode, NodeKind};
use crate::load::values::{child_text, normalised, text, written};
use crate::load::xml::Element;
use crate::scenario::{
    Category, Change, Choice, Effects, Ending, Event, Exhibit, Heading, Kind, Lesson, Node, NodeId,
    Paragraph, Route, Scene, Text, Tracks, Written, WrittenChange,
};

impl Reader<'_> {
    pub(super) fn node(&mut self, draft: &DraftNode) -> Option<Node> {
        let element = draft.element;
        let id = self.values.id(element);
        let kind = match draft.kind {
            NodeKind::Scene => Kind::Scene(Box::new(self.scene(draft)?)),
            NodeKind::Event => Kind::Event(Box::new(Event {
                heading: self.heading(element),
                change: self.change(&draft.links[0]),
                lessons: self.lessons(element),
            })),
            NodeKind::Fork => Kind::Fork(self.routes(&draft.links)),
            NodeKind::Tracks => Kind::Tracks(self.tracks(draft)),
            NodeKind::Ending => Kind::Ending(Box::new(Ending {
                heading: self.heading(element),
                lessons: self.lessons(element),
                reflect: child_text(element, "reflect"),
            })),
        };
        Some(Node { id, kind, span: element.name_span() })
    }

    fn heading(&mut self, element: &Element) -> Heading {
        Heading {
            title: text(element, "title"),
            art: written(element, "art"),
            assumes: self.condition(element, "assumes"),
            texts: self.paragraphs(element, "text"),
        }
    }

    fn scene(&mut self, draft: &DraftNode) -> Option<Scene> {
        let element = draft.element;
        let heading = self.heading(element);
        let exhibits = element.all("exhibit").map(|exhibit| self.exhibit(exhibit)).collect();
        self.values.unique(element.all("choice"), "id");
        let choices: Vec<Choice> = draft.links.iter().map(|link| self.choice(link)).collect();
        let count = choices.len();
        let Ok(choices) = choices.try_into() else {
            let help = if count < 3 {
                format!("add {} more", 3 - count)
            } else {
                format!("cut {}, or split the scene in two", count - 3)
            };
            let message = format!("a scene has exactly three choices, and this one has {count}");
            self.values.fault(Code::ChoiceCount, element.name_span(), message, help);
            return None;
        };
        Some(Scene {
            heading,
            exhibits,
            advice: child_text(element, "advice"),
            reflect: child_text(element, "reflect"),
            choices,
        })
    }

    fn exhibit(&mut self, element: &Element) -> Exhibit {
        Exhibit {
            title: text(element, "title").unwrap_or_default(),
            condition: self.condition(element, "if"),
            texts: self.paragraphs(element, "text"),
        }
    }

    fn choice(&mut self, link: &DraftLink) -> Choice {
        let element = link.owner;
        Choice {
            id: self.values.id(element),
            label: child_text(element, "label").unwrap_or_default(),
            change: self.change(link),
            outcomes: self.paragraphs(element, "outcome"),
            lessons: self.lessons(element),
            span: element.name_span(),
        }
    }

    fn change(&mut self, link: &DraftLink) -> Change {
        let mut effects = Effects::default();
        for element in link.owner.all("effects") {
            for category in Category::all() {
                effects = effects.with(
                    category,
                    self.values.number(element, category.name(), -100..=100).unwrap_or(0),
                );
            }
        }
        let (sets, clears) = self.flag_changes(link.owner);
        Change::new(WrittenChange { effects, sets, clears }, target(link))
    }

    fn routes(&mut self, links: &[DraftLink]) -> Vec<Route> {
        self.check_fallback(links);
        let route = |link: &DraftLink| Route {
            condition: self.condition(link.owner, "if"),
            chance: self.values.number(link.owner, "chance", 1..=99).map(|chance| chance as u8),
            to: target(link),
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
            self.values.fault(Code::ForkFallback, span, message, "add a last route with only `to`");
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
            to: std::array::from_fn(|track| target(&draft.links[track])),
            middle_from,
            high_from,
        }
    }

    fn paragraphs(&mut self, parent: &Element, name: &str) -> Vec<Paragraph> {
        let mut paragraphs = Vec::with_capacity(parent.all(name).count());
        paragraphs.extend(parent.all(name).map(|element| Paragraph {
            text: Text::from(&*element.text),
            speaker: self.speaker(element),
            condition: self.condition(element, "if"),
        }));
        paragraphs
    }

    fn lessons(&mut self, parent: &Element) -> Vec<Lesson> {
        let mut lessons = Vec::with_capacity(parent.all("lesson").count());
        lessons.extend(parent.all("lesson").map(|element| {
            let keys = element.filled("cites").into_iter().flat_map(|cites| {
                cites
                    .value
                    .split(' ')
                    .map(|key| Written { text: normalised(key).into(), span: cites.span })
            });
            Lesson {
                text: Text::from(&*element.text),
                cites: keys.collect(),
                condition: self.condition(element, "if"),
            }
        }));
        lessons
    }
}

fn target(link: &DraftLink) -> NodeId {
    NodeId::new(link.to.unwrap_or(0))
}
