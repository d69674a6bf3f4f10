//! What the map says of a node's visits, papers, counters and facts, in any file, however broken.

use std::collections::BTreeMap;

use super::written::value;
use crate::diagnostic::count;
use crate::load::draft::NodeKind;
use crate::load::xml::Element;

/// How many lines fit beside a node's caption.
const MAX_NOTES: usize = 2;

/// The short lines beside a node's caption.
pub fn notes(kind: NodeKind, node: &Element) -> Vec<String> {
    if kind == NodeKind::Fork {
        return facts(node);
    }
    let parts = [(node.all("visit").count(), "visit"), (papers(node).count(), "paper")];
    let parts = parts.iter().filter(|(number, _)| *number > 0);
    let parts: Vec<_> = parts.map(|&(number, noun)| count(number, noun)).collect();
    [parts.join(", "), counters(node)].into_iter().filter(|line| !line.is_empty()).collect()
}

/// A line for each visit and each paper, and one for an event's counters.
pub fn details(node: &Element) -> Vec<String> {
    let mut lines = Vec::new();
    for visit in node.all("visit") {
        let mut line = format!("Visit: {}{}", value(visit, "who"), condition(visit));
        for name in ["talk", "ignore"] {
            let changes = visit.child(name).map(all_changes).unwrap_or_default();
            if !changes.is_empty() {
                line += &format!("; {name} {changes}");
            }
        }
        lines.push(line);
    }
    for paper in papers(node) {
        let (title, changes) = (value(paper, "title"), all_changes(paper));
        lines.push(format!("Paper: {title}{}; {changes}", condition(paper)));
    }
    let changes = counter_changes(node);
    if !changes.is_empty() {
        lines.push(format!("It {changes}"));
    }
    lines
}

/// " if probed", or nothing.
pub fn condition(element: &Element) -> String {
    element.filled("if").map(|_| format!(" if {}", value(element, "if"))).unwrap_or_default()
}

/// "raises errands trust, lowers doubt", or nothing.
pub fn counter_changes(element: &Element) -> String {
    listed(element, &["raises", "lowers"])
}

fn all_changes(element: &Element) -> String {
    listed(element, &["sets", "clears", "raises", "lowers"])
}

fn listed(element: &Element, attributes: &[&str]) -> String {
    let written = attributes.iter().filter(|name| element.filled(name).is_some());
    written.map(|name| format!("{name} {}", value(element, name))).collect::<Vec<_>>().join(", ")
}

fn papers<'a>(node: &'a Element<'a>) -> impl Iterator<Item = &'a Element<'a>> {
    node.all("exhibit").filter(|exhibit| exhibit.filled("sets").is_some())
}

fn facts(fork: &Element) -> Vec<String> {
    let routes = fork.all("route").filter(|route| route.filled("fact").is_some());
    let mut lines: Vec<_> = routes.map(|route| format!("fact: {}", value(route, "fact"))).collect();
    if lines.len() > MAX_NOTES {
        let rest = lines.split_off(MAX_NOTES - 1);
        lines.push(format!("and {} more", rest.len()));
    }
    if lines.is_empty() && value(fork, "kind") == "facts" {
        lines.push("decides facts".into());
    }
    lines
}

/// "+errands ±trust": each counter that can go up here, or down, or either way.
fn counters(node: &Element) -> String {
    let replies = node.all("visit").flat_map(|visit| &visit.children);
    let mut signs = BTreeMap::new();
    for element in [node].into_iter().chain(node.all("choice")).chain(replies) {
        let mut amounts = BTreeMap::<String, i64>::new();
        for (attribute, step) in [("raises", 1), ("lowers", -1)] {
            for name in value(element, attribute).split_whitespace() {
                *amounts.entry(name.into()).or_default() += step;
            }
        }
        for (name, amount) in amounts.into_iter().filter(|(_, amount)| *amount != 0) {
            let sign = if amount > 0 { '+' } else { '−' };
            let known = signs.entry(name).or_insert(sign);
            if *known != sign {
                *known = '±';
            }
        }
    }
    signs.iter().map(|(name, sign)| format!("{sign}{name}")).collect::<Vec<_>>().join(" ")
}
