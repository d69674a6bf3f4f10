//! Writes a story as a scenario, and notes what is left to do.

use rustc_hash::{FxHashMap, FxHashSet};

use super::code::{Dialect, goes_to_a_passage};
use super::markup::{self, Line, Link, Piece};
use super::names::{Ids, PassageIndex, id_from};
use super::xml::{attribute, comment, text};
use super::{Passage, Story, Summary, summary};
use crate::diagnostic::quoted;

/// Passages that a story format runs or shows around the story.
const SPECIAL_NAMES: [&str; 17] = [
    "PassageDone",
    "PassageFooter",
    "PassageHeader",
    "PassageReady",
    "StoryAuthor",
    "StoryBanner",
    "StoryCaption",
    "StoryData",
    "StoryDisplayTitle",
    "StoryIncludes",
    "StoryInit",
    "StoryInterface",
    "StoryMenu",
    "StorySettings",
    "StoryShare",
    "StorySubtitle",
    "StoryTitle",
];
const SPECIAL_TAGS: [&str; 8] = [
    "debug-footer",
    "debug-header",
    "debug-startup",
    "footer",
    "header",
    "init",
    "startup",
    "widget",
];

/// None if no passage is part of the story.
pub fn write(story: &Story) -> Option<(String, Summary)> {
    let dialect = Dialect::named(&story.format);
    let mut summary = Summary {
        title: summary::title(story),
        warnings: story.warnings.clone(),
        ..Summary::default()
    };
    let mut passages = PassageIndex::default();
    for (index, passage) in
        story.passages.iter().enumerate().filter(|(_, passage)| !passage.is_script())
    {
        if !passages.add(&passage.name, index) {
            summary.duplicates.push(quoted(&passage.name));
        }
    }
    let cut = |passage| {
        let passage: &Passage = passage;
        if passage.is_script() {
            Vec::new()
        } else {
            markup::lines(&passage.text, dialect, &passages)
        }
    };
    let bodies: Vec<Vec<Line>> = story.passages.iter().map(cut).collect();
    let linked: FxHashSet<_> = bodies
        .iter()
        .flat_map(|body| links(body))
        .filter_map(|link| passages.find(link.target))
        .collect();

    // Passages get their ids before broken links do, so that no broken link matches a passage.
    let mut ids = Ids::default();
    let passage_ids: Vec<_> = (story.passages.iter().enumerate())
        .map(|(index, passage)| {
            let is_special =
                SPECIAL_NAMES.contains(&passage.name.as_str()) || passage.has_tag(&SPECIAL_TAGS);
            let is_joined = story.start == Some(index)
                || linked.contains(&index)
                || links(&bodies[index]).next().is_some();
            (!passage.is_script() && (!is_special || is_joined))
                .then(|| ids.fresh(&passage.name, "passage"))
        })
        .collect();
    let first = passage_ids.iter().flatten().next()?;
    let named_start = story.start.and_then(|index| passage_ids[index].as_ref());
    if named_start.is_none() {
        summary.warnings.push(format!(
            "Choose the `start`: the story names none that exists, so it is `{first}` for now."
        ));
    }
    let start = named_start.unwrap_or(first);

    let mut writer = Writer {
        out: head(story, start),
        dialect,
        passages: &passages,
        passage_ids: &passage_ids,
        missing: FxHashMap::default(),
        ids,
        summary,
    };
    let mut special_passages = Vec::new();
    for ((passage, body), id) in story.passages.iter().zip(&bodies).zip(&passage_ids) {
        match id {
            Some(id) => writer.node(passage, id, body),
            None => special_passages.push(passage),
        }
    }
    for (caption, text) in &story.extras {
        if !text.trim().is_empty() {
            writer.keep_in_comment(caption.clone(), text);
        }
    }
    for passage in special_passages {
        let caption = format!("the passage `{}`{}", passage.name, tags(passage));
        writer.keep_in_comment(caption, &passage.text);
    }
    writer.summary.untitled = story.title.trim().is_empty();
    Some((writer.out + "</scenario>\n", writer.summary))
}

fn head(story: &Story, start: &str) -> String {
    let id = id_from(&story.title, "story");
    let title = story.title.trim();
    let title = text(if title.is_empty() { "TODO: the story's title" } else { title });
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<!-- A draft, imported from Twine. Comments hold what a scenario can't express, and players never see them. -->
<scenario format="1" id="{id}" start="{start}">
  <title>{title}</title>

  <!-- Twine has no client, so this one and its target are placeholders. -->
  <client name="TODO: the client's name">
    <target category="finance" at-least="50"/>
  </client>
"#
    )
}

fn links<'l, 'a>(body: &'l [Line<'a>]) -> impl Iterator<Item = &'l Link<'a>> {
    body.iter()
        .flatten()
        .filter_map(|piece| if let Piece::Link(link) = piece { Some(link) } else { None })
}

fn has_words(piece: &Piece) -> bool {
    matches!(piece, Piece::Prose(prose) if prose.chars().any(char::is_alphanumeric))
}

fn tags(passage: &Passage) -> String {
    if passage.tags.is_empty() { String::new() } else { format!(" [{}]", passage.tags.join(" ")) }
}

struct Writer<'a> {
    out: String,
    dialect: Dialect,
    passages: &'a PassageIndex<'a>,
    passage_ids: &'a [Option<String>],
    /// The id that each missing passage would have.
    missing: FxHashMap<String, String>,
    ids: Ids,
    summary: Summary,
}

impl Writer<'_> {
    fn node(&mut self, passage: &Passage, id: &str, body: &[Line]) {
        let links: Vec<_> = links(body).collect();
        let targets: Vec<_> = links.iter().map(|link| self.target(link)).collect();
        let (element, next) = match &targets[..] {
            [] => ("ending", String::new()),
            [next] => ("event", format!(" next=\"{next}\"")),
            _ => ("scene", String::new()),
        };
        self.summary.count(id, links.len());
        let mut title = passage.name.trim();
        if title.is_empty() {
            self.summary.add_placeholder(id);
            title = "TODO: a title";
        }
        self.out += &format!("\n  <{element} id=\"{id}\" title=\"{}\"{next}>\n", attribute(title));
        if !passage.tags.is_empty() || !passage.remark.is_empty() {
            self.line(
                2,
                &comment(&format!(
                    "In Twine: {}{} {}",
                    passage.name,
                    tags(passage),
                    passage.remark
                )),
            );
        }
        self.texts(passage, id, body, links.len() > 1);

        let mut choice_ids = Ids::default();
        for (link, next) in links.iter().zip(&targets) {
            if links.len() == 1 {
                self.link_comments(2, link);
                continue;
            }
            let mut label = Paragraph::default();
            self.add_label(&mut label, link);
            if !label.has_words {
                self.summary.add_placeholder(id);
                label.prose("TODO: what this choice says");
            }
            self.line(
                2,
                &format!("<choice id=\"{}\" next=\"{next}\">", choice_ids.fresh(next, "choice")),
            );
            self.line(3, &format!("<label>{}</label>", label.finish()));
            self.link_comments(3, link);
            self.line(2, "</choice>");
        }
        self.line(1, &format!("</{element}>"));

        let code = || {
            body.iter()
                .flatten()
                .filter_map(|piece| if let Piece::Code(code) = piece { Some(*code) } else { None })
        };
        if code().next().is_some() || links.iter().any(|link| !link.setter.is_empty()) {
            self.summary.with_code.push(format!("`{id}`"));
        }
        if code().any(goes_to_a_passage) {
            self.summary.with_navigation.push(format!("`{id}`"));
        }
    }

    fn keep_in_comment(&mut self, caption: String, text: &str) {
        let comment = comment(&format!("From Twine, {caption}:\n{}", text.trim_end()));
        self.out += &format!("\n  {comment}\n");
        self.summary.kept_in_comments.push(caption);
    }

    fn texts(&mut self, passage: &Passage, id: &str, body: &[Line], has_choices: bool) {
        let joins_lines = self.dialect.is_markdown() || passage.has_tag(&["nobr"]);
        let (mut paragraph, mut written) = (Paragraph::default(), false);
        for line in body {
            let is_sentence = line.iter().any(has_words);
            // The choices show these labels already.
            let is_menu = has_choices
                && !is_sentence
                && line.iter().any(|piece| matches!(piece, Piece::Link(_)));
            for piece in line {
                match piece {
                    Piece::Prose(prose) if is_menu => paragraph.code(prose, false),
                    Piece::Link(_) if is_menu => {}
                    Piece::Link(link) => self.add_label(&mut paragraph, link),
                    _ => paragraph.add(piece),
                }
            }
            let is_continued = matches!(line.last(), Some(Piece::Style("\\")));
            if is_continued || (joins_lines && is_sentence) {
                paragraph.prose(" ");
            } else {
                written |= self.paragraph(std::mem::take(&mut paragraph));
            }
        }
        if !(self.paragraph(paragraph) || written) {
            self.summary.add_placeholder(id);
            self.line(2, "<text>TODO: write what happens here.</text>");
        }
    }

    /// True if it gave the player something to read.
    fn paragraph(&mut self, paragraph: Paragraph) -> bool {
        let (has_words, xml) = (paragraph.has_words, paragraph.finish());
        if has_words {
            self.line(2, &format!("<text>{xml}</text>"));
        } else if !xml.is_empty() {
            self.line(2, &xml);
        }
        has_words
    }

    fn add_label(&self, paragraph: &mut Paragraph, link: &Link) {
        for (number, line) in
            markup::lines(link.label.trim(), self.dialect, self.passages).iter().enumerate()
        {
            match &line[..] {
                // A label such as `>>>` is all that the player has to click on.
                [Piece::Style(marks)] => paragraph.prose(marks),
                _ => {
                    paragraph.prose(if number > 0 { " " } else { "" });
                    for piece in line {
                        paragraph.add(piece);
                    }
                }
            }
        }
    }

    fn target(&mut self, link: &Link) -> String {
        if let Some(id) =
            self.passages.find(link.target).and_then(|index| self.passage_ids[index].clone())
        {
            return id;
        }
        let name = link.target.trim();
        let id = self.missing.entry(name.into()).or_insert_with(|| {
            let id = self.ids.fresh(name, "missing");
            self.summary.missing.push(format!("{} (now `{id}`)", quoted(name)));
            id
        });
        id.clone()
    }

    fn link_comments(&mut self, depth: usize, link: &Link) {
        if !link.setter.is_empty() {
            self.line(depth, &comment(&format!("The link's setter: {}", link.setter)));
        }
        if self.passages.find(link.target).is_none() {
            self.line(
                depth,
                &comment(&format!(
                    "TODO: the link led to “{}”, and no passage has that name.",
                    link.target
                )),
            );
        }
    }

    fn line(&mut self, depth: usize, xml: &str) {
        self.out += &format!("{}{xml}\n", "  ".repeat(depth));
    }
}

/// Prose with comments in it. Code that stands together shares one comment.
#[derive(Default)]
struct Paragraph {
    xml: String,
    code: String,
    has_words: bool,
    /// The prose so far stops at a word or a sentence, with no space after it.
    ends_without_space: bool,
    /// The pending code separates two words, as `](else:)[` does.
    separates_words: bool,
}

impl Paragraph {
    fn add(&mut self, piece: &Piece) {
        match piece {
            Piece::Prose(prose) => self.prose(prose),
            Piece::Code(code) => {
                let is_html_tag =
                    code.starts_with('<') && !code.starts_with("<<") && !code.starts_with("<%");
                self.code(code, !is_html_tag);
            }
            Piece::Style(marks) => self.code(marks, false),
            Piece::Link(link) => self.prose(link.label),
        }
    }

    fn code(&mut self, code: &str, separates_words: bool) {
        self.code += code;
        self.separates_words |= separates_words;
    }

    fn prose(&mut self, prose: &str) {
        if !self.has_words && prose.trim().is_empty() {
            return self.code(prose, false);
        }
        if !self.code.trim().is_empty() {
            self.xml += &comment(&self.code);
        }
        if self.separates_words
            && self.ends_without_space
            && prose.starts_with(char::is_alphanumeric)
        {
            self.xml.push(' ');
        }
        self.xml += &text(prose);
        self.code.clear();
        self.ends_without_space =
            prose.ends_with(|c: char| c.is_alphanumeric() || ".,;:!?".contains(c));
        self.has_words = true;
        self.separates_words = false;
    }

    fn finish(mut self) -> String {
        if !self.code.trim().is_empty() {
            self.xml += &comment(&self.code);
        }
        self.xml.trim_matches([' ', '\t', '\n']).into()
    }
}
