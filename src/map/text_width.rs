//! Estimates the width of text without loading a font.

use unicode_width::UnicodeWidthChar;

/// In ems of Inter, erring on the wide side.
fn advance(c: char) -> f32 {
    match c {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | ':' | ';' | '!' | '\'' | '’' | '|' => 0.28,
        'f' | 'r' | 't' | '(' | ')' | '/' | '\\' => 0.38,
        'm' | 'w' | 'M' | 'W' | '%' | '@' | '…' | '—' | '→' => 0.95,
        'a'..='z' | '-' => 0.58,
        '0'..='9' => 0.63,
        _ => [0.0, 0.72, 1.05][c.width().unwrap_or(1).min(2)],
    }
}

pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(advance).sum::<f32>() * size
}

/// `text`, cut short with an ellipsis if it is wider than `room`.
pub fn fit(text: &str, size: f32, room: f32) -> String {
    if width(text, size) <= room {
        return text.into();
    }
    let mut left = room / size - advance('…');
    let kept = text.chars().take_while(|&c| {
        left -= advance(c);
        left >= 0.0
    });
    kept.chain(['…']).collect()
}
