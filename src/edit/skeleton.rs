//! New nodes, written in the file's own indentation and line ending.

use super::{Edit, Splice, check_new_id, with_draft};
use crate::load::draft::{Draft, NodeKind};

/// The placeholder that is selected in a new node, for the writer to type over.
const PROMPT: &str = "Write what happens here.";

/// A scene after the node `after`, or else after the last scene.
pub fn add_scene(text: &str, after: Option<&str>) -> Result<Edit, String> {
    with_draft(text, |draft| {
        let after = after
            .and_then(|id| draft.find(id))
            .or_else(|| draft.nodes.iter().rposition(|node| node.kind == NodeKind::Scene));
        insert(text, draft, after, NodeKind::Scene, &unused_id(draft, "scene"))
    })
}

pub fn add_ending(text: &str) -> Result<Edit, String> {
    with_draft(text, |draft| {
        insert(text, draft, None, NodeKind::Ending, &unused_id(draft, "ending"))
    })
}

/// The node that a broken link names. An ending goes last, and any other after the first node that
/// links to it.
pub fn create_target(text: &str, id: &str, kind: NodeKind) -> Result<Edit, String> {
    with_draft(text, |draft| {
        check_new_id(draft, id)?;
        let linking = draft.nodes.iter().position(|node| {
            node.links.iter().any(|link| link.attribute.is_some_and(|to| to.value == id))
        });
        insert(text, draft, linking.filter(|_| kind != NodeKind::Ending), kind, id)
    })
}

fn unused_id(draft: &Draft, kind: &str) -> String {
    let first = 1 + draft.root.all(kind).count();
    (first..)
        .map(|number| format!("{kind}-{number}"))
        .find(|id| draft.find(id).is_none())
        .unwrap_or_default()
}

/// One tab stands for one step of indentation.
fn skeleton(kind: NodeKind, id: &str, next: &str) -> String {
    match kind {
        NodeKind::Scene => {
            // Each choice gains something different, so that none is simply the best.
            let choices = [
                ("first", "finance", "ethics"),
                ("second", "ethics", "time-management"),
                ("third", "time-management", "finance"),
            ];
            let choice = |(id, gain, loss)| {
                format!(
                    "\t<choice id=\"{id}\" next=\"{next}\">\n\
                     \t\t<label>The {id} choice.</label>\n\
                     \t\t<effects {gain}=\"+5\" {loss}=\"-5\"/>\n\
                     \t\t<outcome>What follows from it.</outcome>\n\t</choice>\n"
                )
            };
            format!(
                "<scene id=\"{id}\" title=\"A new scene\">\n\t<text>{PROMPT}</text>\n{}</scene>",
                choices.map(choice).concat()
            )
        }
        NodeKind::Event => {
            format!("<event id=\"{id}\" next=\"{next}\">\n\t<text>{PROMPT}</text>\n</event>")
        }
        NodeKind::Fork => {
            format!(
                "<fork id=\"{id}\">\n\t<route chance=\"50\" to=\"{next}\"/>\n\
                 \t<route to=\"{next}\"/>\n</fork>"
            )
        }
        NodeKind::Tracks => {
            format!("<tracks id=\"{id}\" low=\"{next}\" middle=\"{next}\" high=\"{next}\"/>")
        }
        NodeKind::Ending => format!(
            "<ending id=\"{id}\" title=\"A new ending\">\n\t<text>{PROMPT}</text>\n</ending>"
        ),
    }
}

/// Puts a node after the one numbered `after`, or else after everything. Its links lead to the
/// first ending.
fn insert(
    text: &str,
    draft: &Draft,
    after: Option<usize>,
    kind: NodeKind,
    id: &str,
) -> Result<Edit, String> {
    let anchor = after.map(|node| draft.nodes[node].element).or(draft.root.children.last());
    let anchor = anchor.ok_or("give the scenario its `<title>` first")?.span;
    let ending =
        draft.nodes.iter().find(|node| node.kind == NodeKind::Ending && !node.id().is_empty());
    let mut node = skeleton(
        kind,
        id,
        &ending.map_or("end".into(), |ending| quick_xml::escape::escape(ending.id())),
    );
    if ending.is_none() && kind != NodeKind::Ending && id != "end" && draft.find("end").is_none() {
        node = format!("{node}\n\n{}", skeleton(NodeKind::Ending, "end", ""));
    }

    let newline = match text.find(['\n', '\r']).map(|at| &text[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    };
    let indent = text[..anchor.start()]
        .rsplit(['\n', '\r'])
        .next()
        .filter(|indent| indent.trim().is_empty())
        .unwrap_or_default();
    let step = if indent.is_empty() { "  " } else { indent };
    let lines = node.lines().map(|line| {
        if line.is_empty() {
            newline.into()
        } else {
            format!("{newline}{indent}{}", line.replace('\t', step))
        }
    });
    let inserted = format!("{newline}{}", lines.collect::<String>());

    // A comment on the anchor's last line is about the anchor.
    let rest = text[anchor.end()..].split(['\n', '\r']).next().unwrap_or_default();
    let is_comment = rest
        .trim()
        .strip_prefix("<!--")
        .and_then(|comment| comment.split_once("-->"))
        .is_some_and(|(_, after)| after.is_empty());
    let at = anchor.end() + if is_comment || rest.trim().is_empty() { rest.len() } else { 0 };
    let select = match inserted.find(PROMPT) {
        Some(prompt) => at + prompt..at + prompt + PROMPT.len(),
        None => at + inserted.len() - inserted.trim_start().len()..at + inserted.len(),
    };
    Ok(Edit { splices: vec![Splice { range: at..at, text: inserted }], select })
}
