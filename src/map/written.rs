//! A file's words, made safe to draw.

use crate::diagnostic::printable;
use crate::load::xml::Element;

pub fn value(element: &Element, attribute: &str) -> String {
    element.attribute(attribute).map(|attribute| plain(&attribute.value)).unwrap_or_default()
}

pub fn child_text(element: &Element, child: &str) -> String {
    element.child(child).map(|child| plain(&child.text)).unwrap_or_default()
}

/// A broken file can hold characters that no terminal should get, and no SVG may.
pub fn plain(text: &str) -> String {
    printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}
