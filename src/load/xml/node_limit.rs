//! Counts nodes before the tree is built, so that a file with too many is refused quickly.

use super::characters::leading_name;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::load::MAX_NODES;
use crate::load::node_kind::NodeKind;

pub fn too_many_nodes(text: &str) -> Option<Diagnostic> {
    if text.len() <= MAX_NODES * "<fork>".len() {
        return None;
    }
    let mut nodes = 0;
    let mut skip_to = 0;
    for at in memchr::memchr_iter(b'<', text.as_bytes()) {
        if at < skip_to {
            continue;
        }
        let rest = &text[at + 1..];
        let end = match rest.as_bytes() {
            [b'!', b'-', ..] => "-->",
            [b'!', b'[', ..] => "]]>",
            [b'?', ..] => "?>",
            [b's', b'c', ..] | [b'e', b'v' | b'n', ..] | [b'f', ..] | [b't', b'r', ..] => {
                let name = leading_name(rest);
                nodes += usize::from(NodeKind::named(name).is_some());
                if nodes > MAX_NODES {
                    let span = Span::new(at, at + 1 + name.len());
                    let message = "the story has more than 1,000,000 nodes";
                    return Some(Diagnostic::new(
                        Code::TooLarge,
                        span,
                        message,
                        "split it into several files",
                    ));
                }
                continue;
            }
            _ => continue,
        };
        skip_to = at + rest.find(end)?;
    }
    None
}
