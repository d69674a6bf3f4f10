//! A passage's text, cut into lines of prose, links and all that a scenario can't express.

use super::code::{CodeFinder, Dialect, Kind, is_modifier, named_link, word};
use super::html::unescape;
use super::names::PassageIndex;

/// How far ahead the end of a link, or of an emphasis, is looked for.
const LOOKAHEAD: usize = 4096;

pub enum Piece<'a> {
    Prose(String),
    /// A macro, variable, script or tag.
    Code(&'a str),
    /// Marks of emphasis and layout, which change no meaning.
    Style(&'a str),
    Link(Link<'a>),
}

pub struct Link<'a> {
    pub label: &'a str,
    pub target: &'a str,
    pub setter: &'a str,
}

impl<'a> Link<'a> {
    fn of(inside: &'a str) -> Self {
        let (link, setter) = inside.split_once("][").unwrap_or((inside, ""));
        let (label, target) = (link.rsplit_once("->"))
            .or_else(|| link.split_once("<-").map(|(target, label)| (label, target)))
            .or_else(|| link.rsplit_once('|'))
            .unwrap_or((link, link));
        Self { label, target, setter }
    }
}

pub type Line<'a> = Vec<Piece<'a>>;

pub fn lines<'a>(text: &'a str, dialect: Dialect, passages: &PassageIndex) -> Vec<Line<'a>> {
    let finder = CodeFinder::new(dialect);
    let mut splitter = Splitter {
        dialect,
        passages,
        finder,
        lines: Vec::new(),
        line: Vec::new(),
        hooks: 0,
        open: Vec::new(),
    };
    let mut at = 0;
    if let Some(end) = text.find("\n--\n").or_else(|| text.strip_suffix("\n--").map(str::len))
        && dialect == Dialect::Chapbook
    {
        at = end + 3;
        splitter.line.push(Piece::Code(&text[..at]));
    }
    while at < text.len() {
        at += splitter.cut(&text[..at], &text[at..]);
    }
    splitter.lines.push(splitter.line);
    splitter.lines
}

struct Splitter<'a, 'd> {
    dialect: Dialect,
    passages: &'d PassageIndex<'d>,
    finder: CodeFinder,
    lines: Vec<Line<'a>>,
    line: Line<'a>,
    /// How many of Harlowe's hooks are open.
    hooks: usize,
    /// The marks of emphasis that are open.
    open: Vec<&'static str>,
}

impl<'a> Splitter<'a, '_> {
    /// Takes one piece off `rest`, and gives its length.
    fn cut(&mut self, before: &str, rest: &'a str) -> usize {
        let starts_line = before.is_empty() || before.ends_with('\n');
        if rest.starts_with('\n') {
            self.lines.push(std::mem::take(&mut self.line));
            return 1;
        }
        if let Some((length, link)) = self.link(rest) {
            if link.target.contains("://") && self.passages.find(link.target).is_none() {
                self.prose(link.label);
                self.line.push(Piece::Code(&rest[..length]));
            } else {
                self.line.push(Piece::Link(link));
            }
            return length;
        }
        if let Some(length) = self.image(rest) {
            return length;
        }
        let modifier =
            (starts_line && self.dialect == Dialect::Chapbook).then(|| modifier(rest)).flatten();
        if let Some((length, kind)) = modifier.or_else(|| self.finder.code(rest)) {
            self.code(&rest[..length], kind);
            return length;
        }
        if let Some(length) = self.variable(before, rest).or_else(|| self.hook(rest)) {
            self.line.push(Piece::Code(&rest[..length]));
            return length;
        }
        if let Some(length) =
            starts_line.then(|| self.layout(rest)).flatten().or_else(|| self.style(before, rest))
        {
            self.line.push(Piece::Style(&rest[..length]));
            return length;
        }
        if let Some(length) = rest.strip_prefix('&').map(|name| word(name, &['#']) + 2)
            && rest[length - 1..].starts_with(';')
        {
            self.prose(&unescape(&rest[..length]));
            return length;
        }
        let length = rest.ceil_char_boundary(1);
        self.prose(&rest[..length]);
        length
    }

    fn prose(&mut self, text: &str) {
        match self.line.last_mut() {
            Some(Piece::Prose(prose)) => prose.push_str(text),
            _ => self.line.push(Piece::Prose(text.into())),
        }
    }

    fn code(&mut self, code: &'a str, kind: Kind) {
        self.line.push(Piece::Code(code));
        if let Some((label, target)) = named_link(code) {
            return self.line.push(Piece::Link(Link { label, target, setter: "" }));
        }
        for (at, _) in code.match_indices('[').filter(|_| kind != Kind::Comment) {
            if let Some((_, link)) = self.link(&code[at..])
                && (self.passages.find(link.target).is_some()
                    || (kind == Kind::Macro && !link.target.contains("://")))
            {
                self.line.push(Piece::Link(link));
            }
        }
        let tag = code.strip_prefix('<').map_or("", |name| name.trim_start_matches('/'));
        if ["br", "p", "div", "li", "tr", "hr", "h1", "h2", "h3"].contains(&&tag[..word(tag, &[])])
        {
            self.lines.push(std::mem::take(&mut self.line));
        }
    }

    /// In `[[[Hall]]]` the link is the inner pair, and the rest is a hook.
    fn link(&self, rest: &'a str) -> Option<(usize, Link<'a>)> {
        let after = lookahead(rest.strip_prefix("[[").filter(|after| !after.starts_with('['))?);
        let mut end = after.find("]]")?;
        let unclosed =
            after[..end].matches('[').count().saturating_sub(after[..end].matches(']').count());
        end += after[end + 2..].bytes().take(unclosed).take_while(|&byte| byte == b']').count();
        let link = Link::of(&after[..end]);
        let is_hook = link.label.contains("[[")
            || link.target.contains("[[")
            || after[..end].trim().is_empty();
        let is_broken = after[..end].contains('\n') && self.passages.find(link.target).is_none();
        (!is_hook && !is_broken).then_some((end + 4, link))
    }

    /// SugarCube's `[img[door.png][Hall]]`, whose second part is a link.
    fn image(&mut self, rest: &'a str) -> Option<usize> {
        let inside = lookahead(rest.strip_prefix("[img[")?).split_once("]]")?.0;
        let length = inside.len() + "[img[]]".len();
        self.line.push(Piece::Code(&rest[..length]));
        let link = inside.split_once("][").map(|(_, link)| Link::of(link));
        self.line.extend(link.filter(|link| !link.target.contains("://")).map(Piece::Link));
        Some(length)
    }

    fn variable(&self, before: &str, rest: &str) -> Option<usize> {
        let name = rest
            .strip_prefix('$')
            .filter(|_| !self.dialect.is_markdown() && !before.ends_with('$'))?;
        let name = name[..word(name, &['_', '.'])].trim_end_matches('.');
        name.starts_with(|c: char| c.is_ascii_alphabetic()).then_some(1 + name.len())
    }

    /// Harlowe's brackets around prose, and their `|name>` or `<name|`.
    fn hook(&mut self, rest: &str) -> Option<usize> {
        let is_attached =
            self.dialect == Dialect::Unknown && matches!(self.line.last(), Some(Piece::Code(_)));
        let tag = |ends: &[char]| {
            let length = 1 + word(&rest[1..], &['_', '-']);
            (length > 1 && rest[length..].starts_with(ends)).then_some(length + 1)
        };
        match rest.as_bytes()[0] {
            b'[' if self.dialect == Dialect::Harlowe || is_attached => {
                self.hooks += 1;
                Some(1)
            }
            b']' if self.hooks > 0 => {
                self.hooks -= 1;
                Some(1)
            }
            b'|' if self.dialect.may_be(Dialect::Harlowe) => tag(&['>', ')']),
            b'<' | b'(' if self.dialect.may_be(Dialect::Harlowe) => tag(&['|']),
            _ => None,
        }
    }

    /// A rule, an aligner, or the mark of a heading or a list.
    fn layout(&self, rest: &str) -> Option<usize> {
        let line = rest.split('\n').next()?.trim_end();
        if line.len() >= 3 && line.chars().all(|c| "-=<>|*_".contains(c)) {
            return Some(line.len());
        }
        let marks: &[char] =
            if self.dialect == Dialect::SugarCube { &['!', '#', '>'] } else { &['#', '>'] };
        let length = line.len() - line.trim_start_matches(marks).len();
        (length > 0).then_some(length).or(line.starts_with("* ").then_some(1))
    }

    fn style(&mut self, before: &str, rest: &str) -> Option<usize> {
        let joins_lines =
            rest.starts_with("\\\n") || (rest.starts_with('\\') && before.ends_with('\n'));
        let escapes_quote = rest.starts_with("\\\"") || rest.starts_with("\\'");
        if joins_lines
            || escapes_quote
            || (self.dialect == Dialect::Harlowe && rest.starts_with(['{', '}']))
        {
            return Some(1);
        }
        let marks: &[&'static str] = match self.dialect {
            Dialect::SugarCube => &["''", "//", "__", "==", "~~", "^^", "@@"],
            Dialect::Chapbook | Dialect::Snowman => &["**", "__", "~~", "*"],
            Dialect::Harlowe | Dialect::Unknown => &["''", "//", "**", "~~", "^^", "*"],
        };
        let mark = *marks.iter().find(|mark| rest.starts_with(**mark))?;
        if mark == "//" && (before.ends_with("http:") || before.ends_with("https:")) {
            return None;
        }
        if self.open.contains(&mark) {
            self.open.retain(|open| *open != mark);
            return Some(mark.len());
        }
        // A mark that is never closed is prose, and so is the star in `2 * 3`.
        let (inside, _) = lookahead(&rest[mark.len()..]).split_once(mark)?;
        if inside.is_empty() || (mark == "*" && (inside.starts_with(' ') || inside.contains('\n')))
        {
            return None;
        }
        self.open.push(mark);
        let rules = &inside[..word(inside, &['.', '#', ':', ';', '-'])];
        Some(mark.len() + rules.rfind(';').filter(|_| mark == "@@").map_or(0, |at| at + 1))
    }
}

fn lookahead(text: &str) -> &str {
    &text[..text.floor_char_boundary(LOOKAHEAD)]
}

/// Chapbook's modifier, together with the lines below it if those are not prose.
fn modifier(rest: &str) -> Option<(usize, Kind)> {
    let mut lines = rest.split_inclusive('\n');
    let first = lines.next().filter(|line| is_modifier(line))?;
    let kind = match first.trim().to_lowercase().as_str() {
        "[javascript]" => Kind::Script,
        "[css]" | "[note]" | "[note to myself]" | "[n.b.]" | "[todo]" | "[fixme]" => Kind::Comment,
        _ => return Some((first.trim_end().len(), Kind::Macro)),
    };
    let length =
        first.len() + lines.take_while(|line| !is_modifier(line)).map(str::len).sum::<usize>();
    Some((rest[..length].trim_end().len(), kind))
}
