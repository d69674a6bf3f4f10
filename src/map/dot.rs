//! The map in Graphviz's DOT language. Graphviz does the layout.

use super::draw::Tone;
use super::outline::{Link, OutlineNode};
use super::svg::colour;
use super::{Faults, Outline};
use crate::diagnostic::{Diagnostic, Severity};
use crate::load::draft::NodeKind;

/// The most lines in an edge's label.
const MAX_LINES: usize = 12;

/// Nodes are named by their place in the file, because in a broken one ids can clash or be missing.
pub fn dot(outline: &Outline, diagnostics: &[Diagnostic]) -> String {
    let faults = Faults::locate(outline, diagnostics);
    let mut lines = vec![
        format!("label={}; labelloc=t; fontname=Helvetica;", quote(&[&outline.title])),
        "node [fontname=Helvetica, fontsize=12];".into(),
        "edge [fontname=Helvetica, fontsize=10];".into(),
    ];
    if !outline.start_target.is_empty() {
        lines.push("start [label=\"Start\", shape=plaintext];".into());
        let to = target(&mut lines, outline.start, &outline.start_target);
        lines.push(format!("start -> {to};"));
    }
    for (node, info) in outline.nodes.iter().enumerate() {
        let shape = match info.kind {
            NodeKind::Scene => "box",
            NodeKind::Event => "parallelogram",
            NodeKind::Fork => "hexagon",
            NodeKind::Tracks => "trapezium",
            NodeKind::Ending => "ellipse, peripheries=2",
        };
        let grey =
            if faults.is_greyed(outline, node) { ", style=dashed, fontcolor=gray45" } else { "" };
        let (label, fault) = (node_label(info), mark(Faults::worst(faults.on_node(node))));
        lines.push(format!("n{node} [label={label}, shape={shape}{grey}{fault}];"));
        for links in info.links_by_target() {
            let link = &info.links[links[0]];
            let to = target(&mut lines, link.to, &link.target);
            let fault = if link.to.is_none() {
                Some(Severity::Error)
            } else {
                Faults::worst(faults.on_links(node, &links))
            };
            lines.push(format!(
                "n{node} -> {to} [label={}{}];",
                edge_label(info, &links),
                mark(fault)
            ));
        }
    }
    format!("digraph story {{\n  {}\n}}\n", lines.join("\n  "))
}

fn node_label(node: &OutlineNode) -> String {
    let mut lines = vec![&*node.id, &*node.title];
    lines.extend(node.notes.iter().map(String::as_str));
    quote(&lines)
}

/// Graphviz makes room for any label, so a choice's `if` and counters are given in full.
fn edge_label(node: &OutlineNode, links: &[usize]) -> String {
    let all = || links.iter().map(|&link| &node.links[link]);
    if all().all(|link| link.condition.is_empty() && link.counters.is_empty()) {
        return quote(&[&node.label(links)]);
    }
    let mut lines: Vec<_> = all().map(Link::full_label).collect();
    if lines.len() > MAX_LINES {
        let rest = lines.split_off(MAX_LINES - 1);
        lines.push(format!("and {} more", rest.len()));
    }
    quote(&lines.iter().map(String::as_str).collect::<Vec<_>>())
}

/// The name of a link's target, which gets a stub if it is missing.
fn target(lines: &mut Vec<String>, to: Option<usize>, written: &str) -> String {
    to.map(|node| format!("n{node}")).unwrap_or_else(|| {
        let (name, label) = (format!("missing{}", lines.len()), quote(&[written, "(missing)"]));
        lines.push(format!(
            "{name} [label={label}, shape=box, style=dashed{}];",
            mark(Some(Severity::Error))
        ));
        name
    })
}

fn mark(fault: Option<Severity>) -> String {
    let tone = |severity| if severity == Severity::Error { Tone::Loss } else { Tone::Caution };
    fault
        .map(|severity| format!(", color=\"{}\", penwidth=2", colour(tone(severity))))
        .unwrap_or_default()
}

/// Graphviz reads entities and backslash codes even inside quotes, and refuses very long strings.
fn quote(lines: &[&str]) -> String {
    let escape = |line: &&str| {
        super::text_width::fit(line, 1.0, 200.0)
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('&', "&amp;")
    };
    format!(
        "\"{}\"",
        lines.iter().filter(|line| !line.is_empty()).map(escape).collect::<Vec<_>>().join("\\n")
    )
}
