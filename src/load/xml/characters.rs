//! XML's rules for names, characters and entities, and the format's rule for spaces.

use std::borrow::Cow;

use super::syntax;
use crate::diagnostic::{Diagnostic, quoted};

/// Past this many faults a file is not XML at all, and more of them would only cost memory.
pub const MAX_FAULTS: usize = 100_000;

pub fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | '\r')
}

pub fn starts_name(c: char) -> bool {
    matches!(c, 'a'..='z' | 'A'..='Z' | '_' | ':'
        | '\u{C0}'..='\u{D6}' | '\u{D8}'..='\u{F6}' | '\u{F8}'..='\u{2FF}' | '\u{370}'..='\u{37D}'
        | '\u{37F}'..='\u{1FFF}' | '\u{200C}'..='\u{200D}' | '\u{2070}'..='\u{218F}' | '\u{2C00}'..='\u{2FEF}'
        | '\u{3001}'..='\u{D7FF}' | '\u{F900}'..='\u{FDCF}' | '\u{FDF0}'..='\u{FFFD}' | '\u{10000}'..='\u{EFFFF}')
}

pub fn continues_name(c: char) -> bool {
    starts_name(c)
        || matches!(c, '0'..='9' | '-' | '.' | '\u{B7}' | '\u{300}'..='\u{36F}' | '\u{203F}'..='\u{2040}')
}

/// The name with which `text` begins; empty if there is none.
pub fn leading_name(text: &str) -> &str {
    let length = text.find(|c| !continues_name(c)).unwrap_or(text.len());
    if text.starts_with(starts_name) { &text[..length] } else { "" }
}

pub fn is_name(text: &str) -> bool {
    !text.is_empty() && leading_name(text).len() == text.len()
}

fn is_allowed(c: char) -> bool {
    !matches!(c, '\0'..='\x08' | '\x0B' | '\x0C' | '\x0E'..='\x1F' | '\u{FFFE}' | '\u{FFFF}')
}

/// Finds the characters that XML allows nowhere, not even in a comment.
pub fn check_characters(text: &str, faults: &mut Vec<Diagnostic>) {
    const BLOCK: usize = 64;
    // 0xEF begins U+FFFE and U+FFFF. Without an early exit, the test of a block vectorises.
    let suspect = |byte: u8| {
        (byte < 0x20) & (byte != b'\n') & (byte != b'\r') & (byte != b'\t') | (byte == 0xEF)
    };
    let blocks = text.as_bytes().chunks(BLOCK).enumerate();
    let forbidden = blocks
        .filter(|(_, block)| block.iter().fold(false, |any, &byte| any | suspect(byte)))
        .flat_map(|(index, block)| (index * BLOCK..).zip(block).filter(|&(_, &byte)| suspect(byte)))
        .filter_map(|(at, _)| Some((at, text[at..].chars().next().filter(|&c| !is_allowed(c))?)));
    faults.extend(forbidden.take(MAX_FAULTS).map(|(at, c)| {
        let message = format!("XML doesn't allow the invisible character U+{:04X}", c as u32);
        syntax(at, at + c.len_utf8(), message, "delete it; it may have come with pasted text")
    }));
}

/// Reads the entities in `raw`, which begins at `offset`. One that is at fault stays as it was
/// written.
pub fn unescape<'a>(raw: &'a str, offset: usize, faults: &mut Vec<Diagnostic>) -> Cow<'a, str> {
    if !raw.contains('&') {
        return raw.into();
    }
    let mut pieces = raw.split('&');
    let mut text = String::from(pieces.next().unwrap_or_default());
    let mut at = offset + text.len();
    for piece in pieces {
        match entity(piece, at) {
            Ok((c, rest)) => text.extend([c.encode_utf8(&mut [0; 4]), rest]),
            Err(fault) => {
                if faults.len() < MAX_FAULTS {
                    faults.push(*fault);
                }
                text.extend(["&", piece]);
            }
        }
        at += 1 + piece.len();
    }
    text.into()
}

/// The character that follows an `&` at `at`, and the text after its `;`.
fn entity(piece: &str, at: usize) -> Result<(char, &str), Box<Diagnostic>> {
    let Some((name, rest)) =
        piece.split_once(';').filter(|(name, _)| is_name(name) || name.starts_with('#'))
    else {
        return Err(
            syntax(at, at + 1, "in XML an `&` can't stand alone", "write &amp; instead").into()
        );
    };
    let end = at + name.len() + 2;
    if let Some(number) = name.strip_prefix('#') {
        let (digits, radix) = number.strip_prefix('x').map_or((number, 10), |digits| (digits, 16));
        let code = u32::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'));
        return match code.and_then(char::from_u32) {
            Some(c) if is_allowed(c) => Ok((c, rest)),
            _ => {
                let message =
                    format!("{} is not a character that XML allows", quoted(&format!("&{name};")));
                let help = "type the character itself, or write &amp; if you meant an `&`";
                Err(syntax(at, end, message, help).into())
            }
        };
    }
    quick_xml::escape::resolve_xml_entity(name)
        .and_then(|text| text.chars().next())
        .map(|c| (c, rest))
        .ok_or_else(|| {
            let help = match name {
                "nbsp" => "type a space, or write &#160; for one that doesn't break",
                _ => "type the character itself; XML knows only &amp; &lt; &gt; &quot; and &apos;",
            };
            syntax(at, end, format!("XML has no &{};", &name[..name.floor_char_boundary(40)]), help)
                .into()
        })
}

/// Each run of spaces, tabs and line breaks becomes one space, and the ends are trimmed.
pub fn collapse(text: Cow<'_, str>) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    let blank = |byte: Option<&u8>| byte.is_some_and(|&byte| byte <= b' ');
    let pairs = bytes.iter().zip(bytes.iter().skip(1));
    let untidy = pairs.fold(false, |any, (&a, &b)| any | (a < b' ') | (a == b' ') & (b == b' '));
    if !untidy && !blank(bytes.first()) && !blank(bytes.last()) {
        return text;
    }
    text.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").into()
}
