//! Where the macros, scripts and tags of each story format begin and end.

/// The story format whose markup to look for. `Unknown` looks for any that can't be mistaken for
/// prose.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Harlowe,
    SugarCube,
    Chapbook,
    Snowman,
    Unknown,
}

impl Dialect {
    pub fn named(format: &str) -> Self {
        let format = format.to_lowercase();
        [
            ("harlowe", Self::Harlowe),
            ("sugar", Self::SugarCube),
            ("chapbook", Self::Chapbook),
            ("snowman", Self::Snowman),
        ]
        .into_iter()
        .find_map(|(name, dialect)| format.contains(name).then_some(dialect))
        .unwrap_or(Self::Unknown)
    }

    pub fn may_be(self, other: Self) -> bool {
        self == other || self == Self::Unknown
    }

    pub fn is_markdown(self) -> bool {
        matches!(self, Self::Chapbook | Self::Snowman)
    }
}

/// What `[[…]]` means inside a stretch of code.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A link.
    Macro,
    /// A list of lists, unless it names a passage.
    Script,
    /// Nothing.
    Comment,
}

/// After this many unclosed openings, the rest of a passage is read as prose. Each one costs a
/// search to the passage's end.
const MAX_UNCLOSED: usize = 64;

pub struct CodeFinder {
    dialect: Dialect,
    unclosed: usize,
}

impl CodeFinder {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, unclosed: 0 }
    }

    /// The length and kind of the code with which `rest` begins.
    pub fn code(&mut self, rest: &str) -> Option<(usize, Kind)> {
        if self.unclosed >= MAX_UNCLOSED || !rest.starts_with(['<', '/', '(', '{']) {
            return None;
        }
        let sugar = self.dialect.may_be(Dialect::SugarCube);
        let through = |close: &str| rest[2..].find(close).map(|at| 2 + at + close.len());
        let opens = |openings: &[&str]| openings.iter().any(|opening| rest.starts_with(opening));
        let named = |skip: usize| {
            rest[skip..].trim_start_matches('/').starts_with(|c: char| c.is_ascii_alphabetic())
        };
        let (length, kind) = match () {
            _ if opens(&["<!--"]) => (through("-->"), Kind::Comment),
            _ if sugar && opens(&["/*"]) => (through("*/"), Kind::Comment),
            _ if sugar && opens(&["/%"]) => (through("%/"), Kind::Comment),
            _ if opens(&["<<script"]) => (through("<</script>>"), Kind::Script),
            _ if opens(&["<script"]) => (through("</script>"), Kind::Script),
            _ if opens(&["<style"]) => (through("</style>"), Kind::Comment),
            _ if opens(&["<%"]) => (through("%>"), Kind::Script),
            _ if opens(&["<<"]) && (named(2) || opens(&["<<=", "<<-"])) => {
                let kind =
                    if opens(&["<<set", "<<run", "<<for"]) { Kind::Script } else { Kind::Macro };
                (
                    unquoted(rest, |at| at.starts_with(b">>").then_some(2))
                        .or_else(|| through(">>")),
                    kind,
                )
            }
            _ if opens(&["<"]) && is_tag(rest) => (
                unquoted(rest, |at| at.starts_with(b">").then_some(1)).or_else(|| through(">")),
                Kind::Macro,
            ),
            _ if self.dialect.may_be(Dialect::Harlowe) && is_harlowe_macro(rest) => {
                (balanced(rest, b'(', b')').or_else(|| through(")")), Kind::Macro)
            }
            _ if self.dialect == Dialect::Unknown && opens(&["{link to:"]) => {
                (balanced(rest, b'{', b'}'), Kind::Macro)
            }
            _ if self.dialect == Dialect::Chapbook && opens(&["{"]) => {
                (balanced(rest, b'{', b'}'), Kind::Macro)
            }
            _ => return None,
        };
        self.unclosed += usize::from(length.is_none());
        Some((length?, kind))
    }
}

/// The length of the letters, digits and `also` with which `text` begins.
pub fn word(text: &str, also: &[char]) -> usize {
    text.find(|c: char| !c.is_ascii_alphanumeric() && !also.contains(&c)).unwrap_or(text.len())
}

fn is_tag(rest: &str) -> bool {
    let name = rest[1..].strip_prefix('/').unwrap_or(&rest[1..]);
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name[word(name, &['-'])..].starts_with(['>', '/', ' ', '\n'])
}

fn is_harlowe_macro(rest: &str) -> bool {
    rest.strip_prefix('(').is_some_and(|name| {
        name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '$' || c == '_')
            && name[word(name, &['-', '_', '$'])..]
                .strip_prefix(':')
                .is_some_and(|after| !after.starts_with("//"))
    })
}

fn balanced(rest: &str, open: u8, close: u8) -> Option<usize> {
    let mut depth = 0;
    unquoted(rest, |at| {
        depth += i32::from(at[0] == open) - i32::from(at[0] == close);
        (depth == 0).then_some(1)
    })
}

/// The length up to and including the first closing that is outside strings.
fn unquoted(rest: &str, mut closing: impl FnMut(&[u8]) -> Option<usize>) -> Option<usize> {
    let (bytes, mut quote, mut at) = (rest.as_bytes(), None, 0);
    while let Some(&byte) = bytes.get(at) {
        match quote {
            Some(_) if byte == b'\\' => at += 1,
            Some(opened) => quote = quote.filter(|_| byte != opened),
            // An apostrophe after a word is Harlowe's `$bag's length`, or a link's label.
            None if byte == b'\''
                && (bytes[at - 1].is_ascii_alphanumeric() || bytes[at - 1] == b')') => {}
            None if byte == b'"' || byte == b'\'' => quote = Some(byte),
            None => {
                if let Some(length) = closing(&bytes[at..]) {
                    return Some(at + length);
                }
            }
        }
        at += 1;
    }
    None
}

/// Chapbook's `[if lit]`, on a line of its own.
pub fn is_modifier(line: &str) -> bool {
    line.starts_with('[')
        && !line.starts_with("[[")
        && line.trim_end().ends_with(']')
        && !line.contains("]]")
}

/// The label and target of a macro that acts as a link. An automatic jump has an empty label.
pub fn named_link(code: &str) -> Option<(&str, &str)> {
    if let Some(insert) = code.strip_prefix("{link to:") {
        let (target, rest) = string(insert)?;
        let label = rest.split_once("label:").and_then(|(_, label)| string(label));
        return rest
            .trim_start()
            .starts_with([',', '}'])
            .then(|| (label.map_or(target, |(label, _)| label), target));
    }
    let (name, mut rest) = match code.strip_prefix("<<") {
        Some(call) => call.strip_suffix(">>")?.split_once(' ')?,
        None => code.strip_prefix('(')?.strip_suffix(')')?.split_once(':')?,
    };
    let mut arguments = Vec::new();
    while !rest.trim().is_empty() {
        let (argument, after) = string(rest)?;
        arguments.push(argument);
        rest = after.trim_start().trim_start_matches(',');
    }
    match (name.to_lowercase().replace(['-', '_'], "").as_str(), &arguments[..]) {
        ("goto" | "redirect", &[target]) => Some(("", target)),
        ("linkgoto" | "linkrevealgoto", &[target]) => Some((target, target)),
        ("linkgoto" | "linkrevealgoto" | "clickgoto" | "link" | "button", &[label, target]) => {
            Some((label, target))
        }
        _ => None,
    }
}

/// What is inside the quotes with which `text` begins, and the rest.
fn string(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let quote = text.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let mut is_escaped = false;
    text[1..].split_once(|c| {
        let closes = c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    })
}

/// Whether code goes to a passage, or shows one, in a way that we couldn't turn into a link.
pub fn goes_to_a_passage(code: &str) -> bool {
    if named_link(code).is_some() {
        return false;
    }
    let code = code.to_lowercase();
    let signs = [
        "goto:",
        "go-to:",
        "(redirect:",
        "(display:",
        "<<goto ",
        "<<include ",
        "<<display ",
        "<<back",
        "<<return",
        "data-passage",
        "link to:",
        "embed passage",
        "story.show(",
        "engine.play(",
    ];
    let names_a_passage = |name| {
        let arguments = code.split(name).skip(1).filter_map(|after: &str| after.split(">>").next());
        arguments
            .into_iter()
            .any(|arguments| arguments.contains("\" \"") || arguments.contains("' '"))
    };
    !code.contains("[[")
        && (signs.iter().any(|sign| code.contains(sign))
            || ["<<link ", "<<button "].into_iter().any(names_a_passage))
}
