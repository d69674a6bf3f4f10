//! Builds the model from a checked tree. A bad value is replaced by a default so that the rest is
//! still checked. A scenario with any error is then discarded.

mod conditions;
mod elements;
mod nodes;
mod people;

use std::sync::Arc;

use petgraph::graph::DiGraph;
use rustc_hash::FxHashMap;

pub use elements::GRAMMAR;

use super::draft::Draft;
use super::values::{Values, child_text, text, written};
use crate::diagnostic::{Diagnostic, Source, Speller};
use crate::scenario::{Flag, NodeId, Person, Reference, Scenario, Speaker, Text};

struct Reader<'a> {
    values: Values<'a>,
    people: Vec<Person>,
    speakers: FxHashMap<Text, Speaker>,
    speller: Speller,
    flags: FxHashMap<Text, Flag>,
    flag_names: Vec<Text>,
}

pub fn read(source: &Arc<Source>, draft: &Draft, faults: &mut Vec<Diagnostic>) -> Option<Scenario> {
    let root = draft.root;
    let mut reader = Reader {
        values: Values { source, faults },
        people: Vec::new(),
        speakers: FxHashMap::default(),
        speller: Speller::default(),
        flags: FxHashMap::default(),
        flag_names: Vec::new(),
    };
    let id = reader.values.id(root);
    let client = root.child("client").map(|client| reader.client(client));
    reader.read_people(root);
    reader.values.unique(root.all("source"), "id");
    let references = root
        .all("source")
        .map(|source| Reference {
            id: reader.values.id(source),
            text: Text::from(&*source.text),
            url: text(source, "url"),
        })
        .collect();

    let mut graph = DiGraph::with_capacity(draft.nodes.len(), 3 * draft.nodes.len());
    for node in draft.nodes.iter().filter_map(|node| reader.node(node)) {
        graph.add_node(node);
    }
    if !reader.values.faults.is_empty() {
        return None;
    }
    for from in graph.node_indices() {
        for (link, to) in graph[from].links() {
            graph.add_edge(from, to, link);
        }
    }
    Some(Scenario {
        id,
        title: child_text(root, "title")?,
        summary: child_text(root, "summary"),
        notice: child_text(root, "notice"),
        topic: text(root, "topic"),
        art: written(root, "art"),
        client: client?,
        people: reader.people,
        references,
        discuss: root.all("discuss").map(|question| Text::from(&*question.text)).collect(),
        graph,
        start: NodeId::new(draft.start().to?),
        flags: reader.flag_names,
        span: root.name_span(),
        source: source.clone(),
    })
}
