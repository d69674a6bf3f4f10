//! Twee 3: a story as plain text.

use serde_json::{Map, Value};

use super::{Passage, Story};
use crate::diagnostic::quoted;

/// None if no line is a passage's header.
pub fn read(text: &str) -> Option<Story> {
    let mut preamble = String::new();
    let mut passages: Vec<Passage> = Vec::new();
    for line in text.split_inclusive('\n') {
        // Files that were joined into one keep their byte-order marks.
        let line = line.trim_start_matches('\u{FEFF}');
        match line.strip_prefix("::") {
            Some(rest) => passages.push(header(rest.trim_end_matches('\n'))),
            None => {
                // Twine's export escapes a line of text that would read as a header.
                let line =
                    line.strip_prefix('\\').filter(|rest| rest.starts_with("::")).unwrap_or(line);
                passages
                    .last_mut()
                    .map_or(&mut preamble, |passage| &mut passage.text)
                    .push_str(line);
            }
        }
    }
    if passages.is_empty() {
        return None;
    }
    let mut story = Story::default();
    if !preamble.trim().is_empty() {
        story.extras.push(("what stood before the first passage".into(), preamble));
    }
    let mut start = None;
    for passage in passages {
        match passage.name.as_str() {
            "StoryTitle" if story.title.is_empty() => story.title = passage.text.trim().into(),
            "StoryTitle" => story.extras.push(("a second `StoryTitle`".into(), passage.text)),
            "StoryData" => {
                match serde_json::from_str::<Map<String, Value>>(&passage.text) {
                    Ok(data) => {
                        let field = |key| data.get(key).and_then(Value::as_str).map(String::from);
                        start = start.or(field("start"));
                        story.format = field("format").unwrap_or(story.format);
                    }
                    Err(error) => story.warnings.push(format!(
                        "Check `start`: line {} of `StoryData` is not valid JSON, so its \
                         settings were not read.",
                        error.line().max(1)
                    )),
                }
                story.extras.push(("`StoryData`".into(), passage.text));
            }
            _ => story.passages.push(passage),
        }
    }
    let find = |name: &str| {
        story.passages.iter().position(|passage| passage.name == name && !passage.is_script())
    };
    let named = start.as_deref().and_then(|name| find(name).or_else(|| find(name.trim())));
    story.start = named.or_else(|| find("Start"));
    if let (Some(name), None) = (start, named) {
        story.warnings.push(format!(
            "Check `start`: `StoryData` names {}, and there is no such passage.",
            quoted(&name)
        ));
    }
    Some(story)
}

fn header(line: &str) -> Passage {
    let (name, mut rest) = escaped_until(line.trim_start(), &['[', '{']);
    let mut tags = Vec::new();
    if let Some((block, after)) = rest.strip_prefix('[').map(|inside| escaped_until(inside, &[']']))
    {
        tags = block.split_whitespace().map(String::from).collect();
        rest = after.strip_prefix(']').unwrap_or(after);
    }
    let is_layout = serde_json::from_str::<Map<String, Value>>(rest)
        .is_ok_and(|data| data.keys().all(|key| key == "position" || key == "size"));
    Passage {
        name,
        tags,
        remark: if is_layout { "" } else { rest.trim() }.into(),
        text: String::new(),
    }
}

/// The text up to the first of `stops` that has no backslash, without trailing spaces; and the
/// rest.
fn escaped_until<'a>(text: &'a str, stops: &[char]) -> (String, &'a str) {
    let (mut plain, mut kept, mut rest) = (String::new(), 0, "");
    let mut characters = text.char_indices();
    while let Some((at, c)) = characters.next() {
        if stops.contains(&c) {
            rest = &text[at..];
            break;
        }
        plain.push(if c == '\\' { characters.next().map_or(c, |(_, escaped)| escaped) } else { c });
        if !c.is_whitespace() {
            kept = plain.len();
        }
    }
    plain.truncate(kept);
    (plain, rest)
}
