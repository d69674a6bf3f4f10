//! From bytes to text. A byte-order mark wins, then the declaration, and otherwise it is UTF-8.

use std::borrow::Cow;
use std::sync::Arc;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::MAX_BYTES;
use crate::diagnostic::{Code, Diagnostic, Encoding, Report, Source, Span, quoted};

const SAVE_AS_UTF8: &str = "save as UTF-8; the encoding is a choice in your editor's “Save as”";
/// Enough to hold any declaration, and to show the line of a fault at the head of the file.
const HEAD: usize = 1024;

/// Owned UTF-8 becomes the text without a copy.
pub fn decode(bytes: Cow<'_, [u8]>) -> Result<Arc<Source>, Report> {
    if bytes.len() > MAX_BYTES {
        let message = format!("the file is larger than {} MiB", MAX_BYTES >> 20);
        return Err(refuse(
            String::new(),
            Code::TooLarge,
            Span::default(),
            message,
            "split the story into several files",
        ));
    }
    if let Some((code, message, help)) = not_text(&bytes) {
        return Err(refuse(String::new(), code, Span::default(), message.into(), help));
    }
    let source = match encoding_rs::Encoding::for_bom(&bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => {
            utf8(bytes[mark..].to_vec(), Encoding::Utf8WithMark)?
        }
        Some((encoding, mark)) => utf16(&bytes[mark..], encoding)?,
        None => return unmarked(bytes).map(Arc::new),
    };
    // The mark decides, but a name that is no encoding at all is still a slip.
    let head = source.text.as_bytes();
    match declared(head) {
        Some((label, span)) if encoding_rs::Encoding::for_label(label.as_bytes()).is_none() => {
            Err(unsupported(head, &label, span))
        }
        _ => Ok(Arc::new(source)),
    }
}

fn unmarked(bytes: Cow<'_, [u8]>) -> Result<Source, Report> {
    let Some((label, span)) = declared(&bytes) else {
        return utf8(bytes.into_owned(), Encoding::Utf8);
    };
    match label.to_ascii_lowercase().as_str() {
        "utf-8" | "utf8" => utf8(bytes.into_owned(), Encoding::Utf8),
        "us-ascii" | "ascii" if bytes.is_ascii() => utf8(bytes.into_owned(), Encoding::Utf8),
        label if is_windows_1252(label) => Ok(Source::new(
            WINDOWS_1252.decode_without_bom_handling(&bytes).0.into_owned(),
            Encoding::Windows1252,
        )),
        _ => Err(unsupported(&bytes, &label, span)),
    }
}

fn utf8(bytes: Vec<u8>, encoding: Encoding) -> Result<Source, Report> {
    String::from_utf8(bytes).map(|text| Source::new(text, encoding)).map_err(|error| {
        let (bytes, at) = (error.as_bytes(), error.utf8_error().valid_up_to());
        let message = format!(
            "the file is not UTF-8: the byte 0x{:02X} here is from another encoding",
            bytes[at]
        );
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(at + HEAD)]).into_owned();
        refuse(
            text,
            Code::Encoding,
            Span::new(at, at + '\u{FFFD}'.len_utf8()),
            message,
            SAVE_AS_UTF8,
        )
    })
}

fn utf16(bytes: &[u8], encoding: &'static encoding_rs::Encoding) -> Result<Source, Report> {
    debug_assert!(encoding == UTF_16LE || encoding == UTF_16BE);
    let (text, damaged) = encoding.decode_without_bom_handling(bytes);
    if damaged {
        let at = text.find('\u{FFFD}').unwrap_or(0);
        let message = "the file is marked as UTF-16, but half a character is missing here".into();
        let help = "type the character again, and save as UTF-8";
        return Err(refuse(
            text.into_owned(),
            Code::Encoding,
            Span::new(at, at + '\u{FFFD}'.len_utf8()),
            message,
            help,
        ));
    }
    Ok(Source::new(
        text.into_owned(),
        if encoding == UTF_16LE { Encoding::Utf16Le } else { Encoding::Utf16Be },
    ))
}

/// Files that would otherwise get a fault for every other byte.
fn not_text(bytes: &[u8]) -> Option<(Code, &'static str, &'static str)> {
    const PLAIN: &str = "save it as plain text in UTF-8, with a name that ends in .xml";
    match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            Some((Code::Encoding, "the file is UTF-32", SAVE_AS_UTF8))
        }
        [1..=0x7F, 0, 1..=0x7F, 0, ..] | [0, 1..=0x7F, 0, 1..=0x7F, ..] => Some((
            Code::Encoding,
            "the file looks like UTF-16 without a byte-order mark",
            SAVE_AS_UTF8,
        )),
        [b'P', b'K', 3, 4, ..] => Some((
            Code::XmlSyntax,
            "this is a word processor's document or a zip file, not XML",
            PLAIN,
        )),
        [b'{', b'\\', b'r', b't', b'f', ..] => {
            Some((Code::XmlSyntax, "this is rich text (RTF), not XML", PLAIN))
        }
        _ => None,
    }
}

/// The `encoding` of the declaration. The XML reader judges the rest of it.
fn declared(bytes: &[u8]) -> Option<(String, Span)> {
    let head = &bytes[..bytes.len().min(HEAD)];
    if !head.starts_with(b"<?xml") || !head.get(5)?.is_ascii_whitespace() {
        return None;
    }
    let declaration = std::str::from_utf8(&head[..memchr::memmem::find(head, b"?>")?]).ok()?;
    let (before, after) = declaration.split_once("encoding")?;
    let value = after.trim_start().strip_prefix('=')?.trim_start();
    let quote = value.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let (label, rest) = value[1..].split_once(quote)?;
    Some((label.into(), Span::new(before.len(), declaration.len() - rest.len())))
}

fn unsupported(bytes: &[u8], label: &str, span: Span) -> Report {
    let message = match label.to_ascii_lowercase().as_str() {
        "utf-16" | "utf-16le" | "utf-16be" | "us-ascii" | "ascii" => {
            format!(
                "the file says that it is {}, but it was saved as something else",
                quoted(label)
            )
        }
        _ => format!("the encoding {} is not one that Charrette reads", quoted(label)),
    };
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD)]).into_owned();
    refuse(
        head,
        Code::Encoding,
        span,
        message,
        "save as UTF-8, and write `encoding=\"UTF-8\"` here",
    )
}

fn refuse(shown: String, code: Code, span: Span, message: String, help: &str) -> Report {
    Report::new(
        Arc::new(Source::new(shown, Encoding::Utf8)),
        vec![Diagnostic::new(code, span, message, help)],
    )
}

/// The bytes that [`decode`] reads back as `text`. A file with a mark keeps it; any other follows
/// its declaration.
pub fn encode(text: &str, was: Encoding) -> Result<Vec<u8>, String> {
    let marked = || "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
    let bytes = match was {
        Encoding::Utf8WithMark => ["\u{FEFF}", text].concat().into_bytes(),
        Encoding::Utf16Le => marked().flat_map(u16::to_le_bytes).collect(),
        Encoding::Utf16Be => marked().flat_map(u16::to_be_bytes).collect(),
        _ if declared(text.as_bytes()).is_some_and(|(label, _)| is_windows_1252(&label)) => {
            let (bytes, _, lossy) = WINDOWS_1252.encode(text);
            let wrong_kind_or_format = |&(_, c): &(usize, char)| {
                !c.is_ascii() && WINDOWS_1252.encode(c.encode_utf8(&mut [0; 4])).2
            };
            if let Some((at, c)) =
                lossy.then(|| text.char_indices().find(wrong_kind_or_format)).flatten()
            {
                let (line, _) = Source::new(text.into(), was).position(at);
                return Err(format!(
                    "the file's encoding, windows-1252, has no `{c}` (line {line}); write encoding=\"UTF-8\" on line 1"
                ));
            }
            bytes.into_owned()
        }
        _ => text.into(),
    };
    decode(bytes[..].into()).map_err(|report| first_fault(&report))?;
    Ok(bytes)
}

/// Why a file could not be decoded, in one sentence.
pub fn first_fault(report: &Report) -> String {
    let sentence =
        |fault: &Diagnostic| format!("on line {}, {}; {}", fault.line(), fault.message, fault.help);
    report.diagnostics().first().map(sentence).unwrap_or_default()
}

fn is_windows_1252(label: &str) -> bool {
    ["windows-1252", "cp1252", "iso-8859-1", "iso_8859-1", "latin1"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(label))
}
