//! Checks markup that is ignored but must be well-formed: the declaration, DOCTYPE, processing
//! instructions and comments.
//!
//! Each check takes the whole of the markup, and the offset at which it begins.

use super::characters::{is_space, leading_name};
use super::{syntax, tag};
use crate::diagnostic::{Code, Diagnostic, Span};

const DECLARATION: &str = "write `<?xml version=\"1.0\" encoding=\"UTF-8\"?>`";

/// `<?…?>`, which is the declaration if its name is `xml`.
pub fn instruction(raw: &str, start: usize) -> Option<Diagnostic> {
    let fault = |message, help| Some(syntax(start, start + raw.len(), message, help));
    let inside = raw.get(2..raw.len().saturating_sub(2)).unwrap_or_default();
    let name = leading_name(inside);
    match name {
        "xml" if start == 0 => declaration(inside),
        "xml" => fault(
            "the XML declaration must be the very first thing in the file",
            "delete what stands before it, blank lines too",
        ),
        _ if name.eq_ignore_ascii_case("xml") => {
            fault("the XML declaration is written in small letters", DECLARATION)
        }
        _ if name.is_empty() || inside[name.len()..].starts_with(|c| !is_space(c)) => fault(
            "`<?` must be followed by a name and a space",
            "delete it, or write a comment as `<!-- … -->`",
        ),
        _ => None,
    }
}

fn declaration(inside: &str) -> Option<Diagnostic> {
    let mut faults = Vec::new();
    let attributes = tag::read(inside, 1, &mut faults).element.attributes;
    if let Some(fault) = faults.into_iter().next() {
        return Some(fault);
    }
    let names: Vec<_> = attributes.iter().map(|attribute| attribute.name).collect();
    let in_order = matches!(
        names[..],
        ["version"]
            | ["version", "encoding" | "standalone"]
            | ["version", "encoding", "standalone"]
    );
    let sound = attributes.iter().all(|attribute| {
        // Neither entities nor spaces are read in a declaration.
        let written = &inside[attribute.span.start() - 2..attribute.span.end() - 3];
        let value = written.split_once(['"', '\'']).map_or("", |(_, value)| value);
        match attribute.name {
            // XML 1.0 reads any 1.x as 1.0.
            "version" => value.strip_prefix("1.").is_some_and(|minor| {
                !minor.is_empty() && minor.bytes().all(|byte| byte.is_ascii_digit())
            }),
            "standalone" => value == "yes" || value == "no",
            _ => {
                value.starts_with(|c: char| c.is_ascii_alphabetic())
                    && value
                        .chars()
                        .all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '_' | '-'))
            }
        }
    });
    (!in_order || !sound)
        .then(|| syntax(0, inside.len() + 4, "this is not a declaration of XML 1.0", DECLARATION))
}

pub fn comment(raw: &str, start: usize) -> Option<Diagnostic> {
    let at = raw.get(4..)?.find("--")? + 4;
    (at + 3 != raw.len()).then(|| {
        syntax(
            start + at,
            start + at + 2,
            "XML doesn't allow `--` inside a comment",
            "write one hyphen, or a dash (—)",
        )
    })
}

pub fn doctype(raw: &str, start: usize, in_place: bool) -> Option<Diagnostic> {
    const HELP: &str = "delete the DOCTYPE; a scenario needs none";
    if let Some(at) = raw.find("<!ENTITY") {
        let span = Span::new(start + at, start + at + "<!ENTITY".len());
        let help = "write the text out where it is used, and delete the DOCTYPE";
        return Some(Diagnostic::new(
            Code::TooLarge,
            span,
            "the file declares entities, which are never expanded",
            help,
        ));
    }
    let message = match after_doctype(raw) {
        _ if !in_place => "a DOCTYPE can stand only once, before the first element",
        Some(">") => return None,
        _ => "this DOCTYPE is broken, or holds declarations that Charrette doesn't read",
    };
    Some(syntax(start, start + "<!DOCTYPE".len(), message, HELP))
}

/// What follows the name, the external id and an empty subset.
fn after_doctype(raw: &str) -> Option<&str> {
    let rest = spaces(raw.strip_prefix("<!DOCTYPE")?)?;
    let mut rest = rest.strip_prefix(Some(leading_name(rest)).filter(|name| !name.is_empty())?)?;
    let keyword = |word| spaces(rest)?.strip_prefix(word);
    if let Some(after) = keyword("SYSTEM") {
        rest = literal(after)?.1;
    } else if let Some(after) = keyword("PUBLIC") {
        let public = |c: char| c.is_ascii_alphanumeric() || " \r\n-'()+,./:=?;!*#@$_%".contains(c);
        rest = literal(literal(after).filter(|(id, _)| id.chars().all(public))?.1)?.1;
    }
    rest = rest.trim_start_matches(is_space);
    if let Some(subset) = rest.strip_prefix('[') {
        rest = subset.trim_start_matches(is_space).strip_prefix(']')?;
    }
    Some(rest.trim_start_matches(is_space))
}

/// One space or more.
fn spaces(text: &str) -> Option<&str> {
    text.starts_with(is_space).then(|| text.trim_start_matches(is_space))
}

/// Spaces, then a quoted string, and what follows it.
fn literal(text: &str) -> Option<(&str, &str)> {
    let text = spaces(text)?;
    let quote = text.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    text[1..].split_once(quote)
}
