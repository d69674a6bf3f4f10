//! Builds the tree from quick-xml's events, and reads on past a fault wherever it can tell what was
//! meant.

use std::ops::ControlFlow::{self, Break, Continue};

use quick_xml::Reader;
use quick_xml::errors::{Error, SyntaxError};
use quick_xml::events::Event;

use super::characters::{
    MAX_FAULTS, check_characters, collapse, is_space, leading_name, starts_name, unescape,
};
use super::{Document, Element, node_limit, prolog, syntax, tag};
use crate::diagnostic::{Code, Diagnostic, Source, Span, closest, quoted};
use crate::load::MAX_DEPTH;

/// Finding the end of a broken tag can cost a pass over the file, so it is tried only so often.
const MAX_BROKEN_TAGS: usize = 100;

pub fn parse(source: &Source) -> Document<'_> {
    if let Some(fault) = node_limit::too_many_nodes(&source.text) {
        return Document { root: None, faults: vec![fault], trusted: false };
    }
    let mut parser = Parser {
        source,
        text: &source.text,
        open: Vec::new(),
        closed: Vec::new(),
        root: None,
        faults: Vec::new(),
        trusted: true,
        in_text: false,
        seen_doctype: false,
        broken_tags: 0,
    };
    let mut from = 0;
    while let Continue(next) = parser.read_from(from) {
        from = next;
    }
    parser.finish()
}

/// The name of the outermost element, which tells one kind of document from another.
pub fn root_name(source: &Source) -> Option<String> {
    let mut reader = Reader::from_str(&source.text);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => return Some(tag.name().0.into()),
            Event::Eof => return None,
            _ => {}
        }
    }
}

struct Parser<'a> {
    source: &'a Source,
    text: &'a str,
    /// Each open element, with the place in `closed` where its children begin.
    open: Vec<(Element<'a>, usize)>,
    closed: Vec<Element<'a>>,
    root: Option<Element<'a>>,
    faults: Vec<Diagnostic>,
    trusted: bool,
    /// Whether there has been any text since the last tag.
    in_text: bool,
    seen_doctype: bool,
    broken_tags: usize,
}

impl<'a> Parser<'a> {
    /// Reads to the end of the file, or returns the offset at which to restart after a fault.
    fn read_from(&mut self, base: usize) -> ControlFlow<(), usize> {
        // quick-xml would silently drop a byte-order mark here.
        if self.text[base..].starts_with('\u{FEFF}') {
            self.add_text(base, base + 3, false);
            return self.within_limits().map_continue(|()| base + 3);
        }
        let mut reader = Reader::from_str(&self.text[base..]);
        let config = reader.config_mut();
        config.check_end_names = false;
        config.allow_unmatched_ends = true;
        config.allow_dangling_amp = true;
        loop {
            self.within_limits()?;
            let start = base + reader.buffer_position() as usize;
            if let Some(after) = self.text[start..].strip_prefix('<')
                && !after.starts_with(|c| starts_name(c) || matches!(c, '/' | '!' | '?'))
            {
                let help = "write &lt; instead, or close up the space if this is a tag";
                self.structural_fault(syntax(
                    start,
                    start + 1,
                    "in XML a `<` always begins a tag",
                    help,
                ));
                return Continue(start + 1);
            }
            let event = reader.read_event();
            let end = base + reader.buffer_position() as usize;
            let event = match event {
                Ok(event) => event,
                Err(error) => return self.recover(&error, start),
            };
            let raw = &self.text[start..end];
            match event {
                Event::Start(_) | Event::Empty(_) if self.includes_next_tag(raw) => {
                    return self.end_broken_tag(start);
                }
                Event::Start(_) | Event::Empty(_) => self.open_tag(start, end)?,
                Event::End(_) => self.close_tag(start, end),
                Event::Text(_) | Event::GeneralRef(_) => self.add_text(start, end, false),
                Event::CData(_) => {
                    self.add_text(start + "<![CDATA[".len(), end - "]]>".len(), true)
                }
                Event::Comment(_) => self.faults.extend(prolog::comment(raw, start)),
                Event::Decl(_) | Event::PI(_) => {
                    self.faults.extend(prolog::instruction(raw, start))
                }
                Event::DocType(_) => self.doctype(raw, start)?,
                Event::Eof => {
                    self.report_unfinished();
                    return Break(());
                }
            }
        }
    }

    fn within_limits(&mut self) -> ControlFlow<()> {
        if self.faults.len() < MAX_FAULTS && self.broken_tags < MAX_BROKEN_TAGS {
            return Continue(());
        }
        if let Some(last) = self.faults.last_mut() {
            last.help.push_str("; after so many faults, the rest of the file was not read");
        }
        self.trusted = false;
        Break(())
    }

    fn structural_fault(&mut self, fault: Diagnostic) {
        self.faults.push(fault);
        self.trusted = false;
    }

    fn doctype(&mut self, raw: &str, start: usize) -> ControlFlow<()> {
        let in_place = !self.seen_doctype && self.open.is_empty() && self.root.is_none();
        self.seen_doctype = true;
        // Its entities would each be reported as unknown, so reading ends here.
        let Some(fault) = prolog::doctype(raw, start, in_place) else { return Continue(()) };
        self.structural_fault(fault);
        Break(())
    }

    fn recover(&mut self, error: &Error, start: usize) -> ControlFlow<(), usize> {
        let rest = &self.text[start..];
        let (message, help) = match error {
            _ if rest.get(1..).is_some_and(|name| name.starts_with(starts_name)) => {
                return self.end_broken_tag(start);
            }
            _ if rest.starts_with("<!DOCTYPE") => {
                return self.doctype(rest, start).map_continue(|()| self.text.len());
            }
            Error::Syntax(SyntaxError::UnclosedComment) => {
                ("this comment never ends", "a comment is written `<!-- … -->`")
            }
            Error::Syntax(SyntaxError::UnclosedCData) => {
                ("this CDATA section never ends", "it is written `<![CDATA[ … ]]>`")
            }
            Error::Syntax(SyntaxError::UnclosedPI | SyntaxError::UnclosedXmlDecl) => {
                ("this `<?` never ends", "end it with `?>`")
            }
            _ if rest.starts_with("</") => ("this closing tag never ends", "end it with `>`"),
            _ => (
                "this is not a tag or a comment",
                "a comment is written `<!-- … -->`, with plain hyphens",
            ),
        };
        self.structural_fault(syntax(
            start,
            self.text.ceil_char_boundary(start + 2),
            message,
            help,
        ));
        Break(())
    }

    /// Whether a missing quote or `>` has made this tag run into the next one.
    fn includes_next_tag(&self, raw: &str) -> bool {
        let Some(next) = memchr::memchr(b'<', &raw.as_bytes()[1..]) else {
            return false;
        };
        let before = &raw[..=next];
        before.contains(['>', '\n', '\r']) || before.matches('"').count().is_multiple_of(2)
    }

    /// Ends a broken tag where its writer most likely meant it to end.
    fn end_broken_tag(&mut self, start: usize) -> ControlFlow<(), usize> {
        self.broken_tags += 1;
        let stop = self.text[start + 1..]
            .find(['<', '>'])
            .map_or(self.text.len(), |length| start + 1 + length);
        let end = stop + usize::from(self.text[stop..].starts_with('>'));
        let known = self.faults.len();
        self.open_tag(start, end)?;
        if self.faults.len() == known || end == stop {
            self.faults.truncate(known);
            let name = leading_name(&self.text[start + 1..]);
            let help = "end it with `>`; if this is no tag, write &lt; for the `<`";
            self.faults.push(syntax(
                start,
                start + 1 + name.len(),
                format!("the tag {} never ends", quoted(name)),
                help,
            ));
        }
        self.trusted = false;
        if end == self.text.len() { Break(()) } else { Continue(end) }
    }

    fn open_tag(&mut self, start: usize, end: usize) -> ControlFlow<()> {
        let inside = &self.text[start + 1..end];
        let inside = inside.strip_suffix('>').unwrap_or(inside);
        let empty = inside.strip_suffix('/');
        let tag::ReadTag { element, is_broken } =
            tag::read(empty.unwrap_or(inside), start, &mut self.faults);
        self.trusted &= !is_broken;
        let span = element.name_span();

        if self.open.len() == MAX_DEPTH {
            let message = format!("elements are nested more than {MAX_DEPTH} deep");
            self.structural_fault(Diagnostic::new(
                Code::TooLarge,
                span,
                message,
                "close each element before the next one of its kind begins",
            ));
            return Break(());
        }
        if let Some(root) = self.root.as_ref().filter(|_| self.open.is_empty()) {
            let message =
                format!("{} stands after the end of {}", quoted(element.name), quoted(root.name));
            let help = format!(
                "a file has one outermost element, so move this before {}",
                quoted(&format!("</{}>", root.name))
            );
            self.structural_fault(syntax(span.start(), span.end(), message, help));
        }
        self.open.push((element, self.closed.len()));
        self.in_text = false;
        if empty.is_some() {
            self.close(end);
        }
        Continue(())
    }

    fn close_tag(&mut self, start: usize, end: usize) {
        let written = self.text[start + 2..end - 1].trim_end_matches(is_space);
        if self.open.last().is_some_and(|(element, _)| element.name == written) {
            return self.close(end);
        }
        let name = leading_name(written.trim_start());
        let shown = quoted(&format!("</{written}>"));
        let innermost = self.open.last().map(|(element, _)| (element.name, element.name_span()));
        let outer =
            self.open.iter().rposition(|(element, _)| element.name == name && name == written);
        match (outer, innermost) {
            (Some(depth), _) => {
                while self.open.len() > depth + 1 {
                    self.report_unclosed(&format!(
                        "{shown} on line {}",
                        self.source.line(Span::new(start, end))
                    ));
                    self.close(start);
                }
                self.close(end);
            }
            // Text can't hold elements, so a closing tag there can only be meant for it.
            (None, Some((open, span))) if self.in_text || closest(name, [open]).is_some() => {
                let message = format!("{shown} doesn't match the opening tag {}", quoted(open));
                let fault =
                    syntax(start, end, message, format!("write {}", quoted(&format!("</{open}>"))));
                self.structural_fault(fault.with_related(span, "it opens here"));
                self.close(end);
            }
            _ => self.structural_fault(syntax(
                start,
                end,
                format!("{shown} closes nothing"),
                "delete it, or add its opening tag",
            )),
        }
    }

    fn report_unclosed(&mut self, before: &str) {
        let Some((element, _)) = self.open.last() else { return };
        let (name, span) = (element.name, element.name_span());
        let help = format!(
            "add {} where it ends, or end this tag with `/>` if it holds nothing",
            quoted(&format!("</{name}>"))
        );
        self.structural_fault(syntax(
            span.start(),
            span.end(),
            format!("{} is not closed before {before}", quoted(name)),
            help,
        ));
    }

    fn report_unfinished(&mut self) {
        // The elements around it are open for the same reason.
        self.report_unclosed("the end of the file");
        if self.root.is_none() && self.faults.is_empty() {
            let help = "a scenario begins with `<scenario format=\"1\" id=\"…\" start=\"…\">`";
            self.structural_fault(syntax(0, 0, "the file is empty, or has no elements", help));
        }
    }

    fn close(&mut self, end: usize) {
        let Some((mut element, first_child)) = self.open.pop() else { return };
        element.span.end = end as u32;
        element.children = self.closed.drain(first_child..).collect();
        element.text = collapse(element.text);
        self.in_text = false;
        if self.open.is_empty() {
            self.root.get_or_insert(element);
        } else {
            self.closed.push(element);
        }
    }

    fn add_text(&mut self, start: usize, end: usize, cdata: bool) {
        let raw = &self.text[start..end];
        let blank = raw.bytes().all(|byte| is_space(byte as char));
        let visible = || {
            let from = end - raw.trim_start_matches(is_space).len();
            Span::new(from, from.max(start + raw.trim_end_matches(is_space).len()))
        };
        let Some((element, _)) = self.open.last_mut() else {
            if (cdata || !blank) && !self.in_text {
                self.in_text = true;
                let help = "delete it, or make it a comment: `<!-- … -->`";
                self.structural_fault(syntax(
                    visible().start(),
                    visible().end(),
                    "this text stands outside the outermost element",
                    help,
                ));
            }
            return;
        };
        if blank && element.text.is_empty() {
            return;
        }
        if !cdata {
            let ends = memchr::memchr_iter(b'>', raw.as_bytes())
                .filter(|&at| raw[..at].ends_with("]]"))
                .take(MAX_FAULTS);
            self.faults.extend(ends.map(|at| {
                syntax(
                    start + at - 2,
                    start + at + 1,
                    "XML doesn't allow `]]>` in text",
                    "write ]]&gt; instead",
                )
            }));
        }
        let piece = if cdata { raw.into() } else { unescape(raw, start, &mut self.faults) };
        if !self.in_text && !piece.chars().all(is_space) {
            self.in_text = true;
            element.text_spans.push(visible());
        }
        if element.text.is_empty() {
            element.text = piece;
        } else {
            element.text.to_mut().push_str(&piece);
        }
    }

    fn finish(mut self) -> Document<'a> {
        while !self.open.is_empty() {
            self.close(self.text.len());
        }
        if self.faults.last().is_none_or(|fault| fault.code != Code::TooLarge) {
            let known = self.faults.len();
            check_characters(self.text, &mut self.faults);
            self.trusted &= self.faults.len() == known;
        }
        Document { root: self.root, faults: self.faults, trusted: self.trusted }
    }
}
