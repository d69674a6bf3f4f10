//! Wrapped and styled text, with nothing in it that a terminal would obey.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::diagnostic::printable;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GAIN: Style = AnsiColor::Green.on_default();
pub const LOSS: Style = AnsiColor::Red.on_default();

pub struct Pen {
    pub out: Box<dyn Write>,
    width: usize,
}

impl Pen {
    pub fn new(out: Box<dyn Write>) -> Self {
        Self { out, width: textwrap::termwidth().clamp(30, 80) }
    }

    pub fn heading(&mut self, title: &str) -> io::Result<()> {
        self.say(BOLD, "── ", title)?;
        self.gap()
    }

    pub fn paragraph(&mut self, style: Style, text: &str) -> io::Result<()> {
        self.say(style, "", text)?;
        self.gap()
    }

    /// Nothing at all, if there are no items.
    pub fn section(
        &mut self,
        heading: &str,
        items: impl Iterator<Item = String>,
    ) -> io::Result<()> {
        let mut items = items.peekable();
        if items.peek().is_none() {
            return Ok(());
        }
        self.heading(heading)?;
        for item in items {
            self.say(PLAIN, "  • ", &item)?;
        }
        self.gap()
    }

    pub fn gap(&mut self) -> io::Result<()> {
        writeln!(self.out)
    }

    /// Wraps a writer's text behind `lead`. A rule in the lead runs down every line.
    pub fn say(&mut self, style: Style, lead: &str, text: &str) -> io::Result<()> {
        let hanging: String = lead.chars().map(|c| if c == '│' { c } else { ' ' }).collect();
        let options =
            textwrap::Options::new(self.width).initial_indent(lead).subsequent_indent(&hanging);
        for line in textwrap::wrap(&printable(text), options) {
            writeln!(self.out, "{style}{line}{style:#}")?;
        }
        Ok(())
    }
}
