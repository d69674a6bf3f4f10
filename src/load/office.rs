//! Reads `office.xml`.

use std::sync::Arc;

use super::grammar::Content::{Children, Text as Plain};
use super::grammar::Count::{AtLeast, One};
use super::grammar::{ElementRule, Grammar};
use super::read_document;
use super::values::{Values, child_text, normalised, text, written};
use super::xml::Element;
use crate::diagnostic::{Code, Report, Source, quoted};
use crate::office::{
    CAST, Colleague, Edition, Errand, Exchange, MAX_VISIT_EFFECT, Odds, Office, Regard, Regular,
    Wants, Wish,
};
use crate::scenario::{Category, Effects, Person, Pose, Text};

/// Enough that no line repeats in a game of ten decisions, since no colleague takes one pose twice
/// running.
const MIN_EXCHANGES: [usize; 4] = [6, 6, 6, 5];
const OFFICE_SCORES: [&str; 2] = ["time-management", "office-relations"];

const fn plain(name: &'static str, required: &'static [&'static str]) -> ElementRule {
    ElementRule { name, required, optional: &[], content: Plain }
}

const GRAMMAR: Grammar = Grammar(&[
    ElementRule {
        name: "office",
        required: &["format"],
        optional: &[],
        content: Children(&[
            ("edition", AtLeast(1)),
            ("colleague", AtLeast(1)),
            ("wish", AtLeast(1)),
        ]),
    },
    ElementRule {
        name: "edition",
        required: &["number", "patience"],
        optional: &[],
        content: Children(&[("odds", One), ("errand", AtLeast(1)), ("regular", AtLeast(CAST))]),
    },
    ElementRule {
        name: "odds",
        required: &["visit", "favour", "retry", "rumour"],
        optional: &[],
        content: Children(&[]),
    },
    ElementRule {
        name: "errand",
        required: &["kind"],
        optional: &[],
        content: Children(&[("if-talked", One), ("if-ignored", One)]),
    },
    ElementRule {
        name: "if-talked",
        required: &[],
        optional: &OFFICE_SCORES,
        content: Children(&[]),
    },
    ElementRule {
        name: "if-ignored",
        required: &[],
        optional: &OFFICE_SCORES,
        content: Children(&[]),
    },
    ElementRule {
        name: "regular",
        required: &["colleague", "advice", "help", "gossip"],
        optional: &[],
        content: Children(&[]),
    },
    ElementRule {
        name: "colleague",
        required: &["id", "name", "role", "temperament"],
        optional: &["look"],
        content: Children(&[
            ("exchange", AtLeast(1)),
            ("tip", AtLeast(5)),
            ("rumour", AtLeast(5)),
            ("parting", AtLeast(3)),
            ("regard", AtLeast(1)),
        ]),
    },
    ElementRule {
        name: "exchange",
        required: &["kind"],
        optional: &[],
        content: Children(&[("opening", One), ("talk", One), ("ignore", One)]),
    },
    plain("opening", &[]),
    plain("talk", &[]),
    plain("ignore", &[]),
    plain("tip", &[]),
    plain("rumour", &[]),
    plain("parting", &[]),
    plain("regard", &["kind"]),
    plain("wish", &["category", "wants"]),
]);

pub fn load_office(source: &Arc<Source>) -> Result<Office, Report> {
    read_document(source, &GRAMMAR, |root, faults| {
        let values = &mut Values { source, faults };
        values.unique(root.all("colleague"), "id");
        values.unique(root.all("edition"), "number");
        let colleagues: Vec<_> =
            root.all("colleague").map(|element| colleague(values, element)).collect();
        let editions: Vec<_> =
            root.all("edition").map(|element| edition(values, element, &colleagues)).collect();
        let wishes = wishes(values, root);
        let mut editions = editions.into_iter().collect::<Option<Vec<_>>>()?;
        editions.sort_by_key(|edition| edition.number);
        Some(Office {
            editions: editions.into_iter().map(Arc::new).collect(),
            colleagues: colleagues.into_iter().map(Arc::new).collect(),
            wishes,
        })
    })
}

fn edition(values: &mut Values, element: &Element, colleagues: &[Colleague]) -> Option<Edition> {
    let number = values.number(element, "number", 1..=i16::MAX).unwrap_or(1) as u32;
    let patience = values.number(element, "patience", 1..=9).unwrap_or(1) as u8;
    let mut percent = |name, least| {
        element.child("odds").and_then(|odds| values.number(odds, name, least..=99)).unwrap_or(0)
            as u8
    };
    let odds = Odds {
        visit: percent("visit", 1),
        favour: percent("favour", 0),
        retry: percent("retry", 0),
        rumour: percent("rumour", 0),
    };
    values.unique(element.all("errand"), "kind");
    let amounts = by_kind(values, element, "errand", Errand::NAMES, [1; 4]).map(|errands| {
        ["if-talked", "if-ignored"]
            .map(|name| amount(values, errands.first().and_then(|errand| errand.child(name))))
    });

    values.unique(element.all("regular"), "colleague");
    for extra in element.all("regular").skip(CAST) {
        values.fault(
            Code::UnknownElement,
            extra.name_span(),
            "an edition has exactly four regulars",
            "delete one",
        );
    }
    let regulars: Vec<_> =
        element.all("regular").filter_map(|element| regular(values, element, colleagues)).collect();
    Some(Edition { number, odds, patience, amounts, regulars: regulars.try_into().ok()? })
}

fn amount(values: &mut Values, element: Option<&Element>) -> Effects {
    let Some(element) = element else { return Effects::default() };
    let known = values.faults.len();
    let mut effects = Effects::default();
    for category in [Category::TimeManagement, Category::OfficeRelations] {
        let amount = values.number(element, category.name(), -MAX_VISIT_EFFECT..=MAX_VISIT_EFFECT);
        effects = effects.with(category, amount.unwrap_or(0));
    }
    if effects == Effects::default() && values.faults.len() == known {
        values.fault(
            Code::BadValue,
            element.name_span(),
            "this answer moves no score",
            "give `time-management` or `office-relations` an amount",
        );
    }
    effects
}

fn regular(values: &mut Values, element: &Element, colleagues: &[Colleague]) -> Option<Regular> {
    let pose_weights =
        Pose::ALL.map(|pose| values.number(element, pose.name(), 1..=20).unwrap_or(1) as u8);
    let id = element.filled("colleague")?;
    let colleague =
        colleagues.iter().position(|colleague| *colleague.person.id == *normalised(&id.value));
    if colleague.is_none() {
        values.fault(
            Code::UnknownSpeaker,
            id.span,
            format!("no colleague has the id {}", quoted(&id.value)),
            "use the id of a `colleague`, or add one",
        );
    }
    Some(Regular { colleague: colleague?, pose_weights })
}

fn colleague(values: &mut Values, element: &Element) -> Colleague {
    let exchange = |element: &&Element| {
        let line = |name| child_text(element, name).unwrap_or_default();
        Exchange { opening: line("opening"), replies: [line("talk"), line("ignore")] }
    };
    let lines = |name| element.all(name).map(|line| Text::from(&*line.text)).collect();
    let name = text(element, "name").unwrap_or_default();
    values.unique(element.all("regard"), "kind");
    Colleague {
        person: Person {
            id: values.id(element),
            name,
            role: text(element, "role"),
            look: written(element, "look"),
        },
        temperament: text(element, "temperament").unwrap_or_default(),
        exchanges: by_kind(values, element, "exchange", Errand::NAMES, MIN_EXCHANGES)
            .map(|all| all.iter().map(exchange).collect()),
        tips: lines("tip"),
        rumours: lines("rumour"),
        partings: lines("parting"),
        regards: by_kind(values, element, "regard", Regard::NAMES, [1; 5])
            .map(|all| all.first().map_or("", |regard| &regard.text).into()),
    }
}

/// The children called `name`, sorted by their `kind`, with at least `least` of each.
fn by_kind<'t, const N: usize>(
    values: &mut Values,
    parent: &'t Element<'t>,
    name: &'static str,
    kinds: [&str; N],
    least: [usize; N],
) -> [Vec<&'t Element<'t>>; N] {
    let mut sorted = std::array::from_fn(|_| Vec::new());
    // Don't count if a child has an unknown kind, since it may be the missing one. The grammar
    // reports having no child at all.
    let mut countable = parent.child(name).is_some();
    for child in parent.all(name) {
        match values.word(child, "kind", &kinds) {
            Some(kind) => sorted[kind].push(child),
            None => countable = false,
        }
    }
    for kind in (0..N).filter(|&kind| countable && sorted[kind].len() < least[kind]) {
        let message = format!(
            "this `{}` needs {} of `<{name} kind=\"{}\">`, and has {}",
            parent.name,
            least[kind],
            kinds[kind],
            sorted[kind].len()
        );
        values.fault(Code::Missing, parent.name_span(), message, "add the missing ones");
    }
    sorted
}

fn wishes(values: &mut Values, root: &Element) -> Vec<Wish> {
    let known = values.faults.len();
    let mut wishes: Vec<Wish> = Vec::new();
    for element in root.all("wish") {
        let category = values.word(element, "category", &Category::NAMES);
        let wants = values.word(element, "wants", &Wants::NAMES);
        let (Some(category), Some(wants)) = (category, wants) else { continue };
        let category = Category::ALL[category];
        let wants = Wants::ALL[wants];
        if wishes.iter().any(|wish| (wish.category, wish.wants) == (category, wants)) {
            values.fault(
                Code::DuplicateId,
                element.name_span(),
                "an earlier `wish` has the same `category` and `wants`",
                "delete one",
            );
        }
        wishes.push(Wish { category, wants, text: Text::from(&*element.text) });
    }
    if values.faults.len() == known && !wishes.is_empty() {
        for (category, wants) in
            Category::all().flat_map(|category| Wants::ALL.map(|wants| (category, wants)))
        {
            if !wishes.iter().any(|wish| (wish.category, wish.wants) == (category, wants)) {
                let help = format!(
                    "add `<wish category=\"{}\" wants=\"{}\">`",
                    category.name(),
                    Wants::NAMES[wants as usize]
                );
                values.fault(
                    Code::Missing,
                    root.name_span(),
                    "one kind of target has no `wish`",
                    help,
                );
            }
        }
    }
    wishes
}
