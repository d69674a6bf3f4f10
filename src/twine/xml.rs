//! Any text, made safe for its place in an XML file.

/// A character that XML forbids becomes its visible symbol.
fn allowed(c: char) -> char {
    match c {
        '\t' | '\n' | '\r' => c,
        '\0'..='\x1F' => char::from_u32(0x2400 + c as u32).unwrap_or('\u{FFFD}'),
        '\u{FFFE}' | '\u{FFFF}' => '\u{FFFD}',
        _ => c,
    }
}

pub fn text(text: &str) -> String {
    quick_xml::escape::partial_escape(text.chars().map(allowed).collect::<String>()).into_owned()
}

pub fn attribute(value: &str) -> String {
    text(value).replace('"', "&quot;")
}

/// A comment can't hold `--` or end in `-`, so a space goes between.
pub fn comment(text: &str) -> String {
    let mut comment = String::from("<!-- ");
    for c in text.trim().chars().map(allowed) {
        if c == '-' && comment.ends_with('-') {
            comment.push(' ');
        }
        comment.push(c);
    }
    comment + " -->"
}
