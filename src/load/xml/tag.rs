//! An opening tag: its name and attributes.

use quick_xml::events::attributes::{AttrError, Attributes};

use super::characters::{collapse, is_name, is_space, leading_name, unescape};
use super::{Attribute, Element, syntax};
use crate::diagnostic::{Diagnostic, Span, quoted};
use crate::load::comparisons::in_words;

const CURLY: [char; 8] = ['“', '”', '‘', '’', '„', '«', '»', '″'];

pub struct ReadTag<'a> {
    pub element: Element<'a>,
    /// Whether it has a fault that leaves its meaning in doubt.
    pub is_broken: bool,
}

/// Reads `inside`, the text between `<` at `start` and `>` or `/>`. Reading stops at the first
/// broken attribute.
pub fn read<'a>(inside: &'a str, start: usize, faults: &mut Vec<Diagnostic>) -> ReadTag<'a> {
    let name = leading_name(inside);
    let mut tag = Tag {
        inside,
        offset: start + 1,
        read_to: name.len(),
        attributes: Vec::new(),
        corrected: 0,
    };
    let known = faults.len();
    if name.len() < inside.len()
        && let Err(fault) = tag.read_attributes(faults)
    {
        faults.push(*fault);
    }
    let element = Element {
        name,
        span: Span::new(start, start + inside.len() + 2),
        name_length: name.len() as u32,
        attributes: tag.attributes,
        children: Vec::new(),
        text: "".into(),
        text_spans: Vec::new(),
    };
    ReadTag { element, is_broken: faults.len() > known + tag.corrected }
}

struct Tag<'a> {
    inside: &'a str,
    offset: usize,
    read_to: usize,
    attributes: Vec<Attribute<'a>>,
    /// How many of its faults were corrected.
    corrected: usize,
}

impl<'a> Tag<'a> {
    fn read_attributes(&mut self, faults: &mut Vec<Diagnostic>) -> Result<(), Box<Diagnostic>> {
        for attribute in Attributes::new(self.inside, self.read_to) {
            let gap = self.rest().len() - self.rest().trim_start_matches(is_space).len();
            if gap == 0 {
                return Err(self.unexpected(0));
            }
            self.read_to += gap;
            let attribute = attribute.map_err(|error| self.explain(&error))?;
            let name = attribute.key.0;
            if !is_name(name) || !self.rest().starts_with(name) {
                return Err(self.unexpected(leading_name(self.rest()).len()));
            }
            let value_at = self.read_to + self.rest().find(['"', '\'']).unwrap_or(0) + 1;
            let raw = &self.inside[value_at..value_at + attribute.value.len()];
            let end = value_at + raw.len() + 1;
            let span = Span::new(self.offset + self.read_to, self.offset + end);
            if matches!(name, "if" | "assumes")
                && let Some(words) = ill_formed_condition_in_words(raw)
            {
                let message =
                    "XML doesn't allow `<` or a bare `&` here, and a condition uses words";
                let help = format!("write {name}=\"{words}\"");
                faults.push(syntax(span.start(), span.end(), message, help));
                self.corrected += 1;
                self.attributes.push(Attribute { name, value: words.into(), span });
                self.read_to = end;
                continue;
            }
            if let Some(at) = raw.find('<') {
                let help = match name {
                    "if" | "assumes" => {
                        "a condition compares with the words `below` and `at-least`"
                    }
                    _ => "write &lt; instead",
                };
                return Err(self.fault(
                    value_at + at,
                    1,
                    "XML doesn't allow `<` between quotes",
                    help,
                ));
            }
            let value = collapse(unescape(raw, self.offset + value_at, faults));
            self.attributes.push(Attribute { name, value, span });
            self.read_to = end;
        }
        if self.rest().trim_start_matches(is_space).is_empty() {
            Ok(())
        } else {
            Err(self.unexpected(0))
        }
    }

    fn rest(&self) -> &'a str {
        &self.inside[self.read_to..]
    }

    fn explain(&self, error: &AttrError) -> Box<Diagnostic> {
        let name = leading_name(self.rest());
        let after = self.rest()[name.len()..].trim_start_matches(is_space);
        if name.is_empty() || self.rest()[name.len()..].starts_with(|c| !is_space(c) && c != '=') {
            return self.unexpected(name.len());
        }
        let value = after.trim_start_matches('=').trim_start_matches(is_space);
        let shown = quoted(name);
        let (message, help) = match error {
            AttrError::Duplicated(..) => {
                (format!("{shown} is given twice in this tag"), "keep one of them".into())
            }
            _ if value.starts_with(CURLY)
                || (matches!(error, AttrError::ExpectedQuote(..)) && value.contains(CURLY)) =>
            {
                (
                    format!("the value of {shown} is in curly quotes"),
                    "use straight ones (\"), and turn off smart quotes in your editor".into(),
                )
            }
            AttrError::ExpectedQuote(..) => (
                format!("the value of {shown} has no closing quote"),
                "end it with the same quote that begins it".into(),
            ),
            AttrError::UnquotedValue(_) => {
                (format!("the value of {shown} has no quotes"), format!("write it as {name}=\"…\""))
            }
            _ => (
                format!("{shown} has no value"),
                format!("write it as {name}=\"…\"; a quote inside a value is written &quot;"),
            ),
        };
        self.fault(self.read_to, name.len(), message, help)
    }

    /// A character, `skip` bytes on, that has no place in a tag.
    fn unexpected(&self, skip: usize) -> Box<Diagnostic> {
        let c = self.rest()[skip..].chars().next().unwrap_or(' ');
        let shown = if c.is_whitespace() {
            format!("an unusual space (U+{:04X})", c as u32)
        } else {
            quoted(&c.to_string())
        };
        let help = match c {
            _ if c.is_whitespace() => "type an ordinary space instead",
            _ if self.read_to > 0 && self.inside[..self.read_to].ends_with(['"', '\'']) => {
                "put a space between attributes, and check the quotes before this; one inside a value is written &quot;"
            }
            _ => {
                "a tag holds its name and then attributes such as id=\"…\", with spaces between them"
            }
        };
        self.fault(
            self.read_to + skip,
            c.len_utf8(),
            format!("{shown} can't stand here in a tag"),
            help,
        )
    }

    fn fault(
        &self,
        at: usize,
        length: usize,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Box<Diagnostic> {
        syntax(self.offset + at, self.offset + at + length, message, help).into()
    }
}

/// None for a condition that XML allows, or whose meaning is not plain.
fn ill_formed_condition_in_words(raw: &str) -> Option<String> {
    if !raw.contains(['<', '&']) {
        return None;
    }
    let mut faults = Vec::new();
    let condition = unescape(raw, 0, &mut faults);
    if faults.is_empty() && !raw.contains('<') { None } else { in_words(&condition) }
}
