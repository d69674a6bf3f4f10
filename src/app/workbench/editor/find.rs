//! The find bar.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange};
use egui::{Align, EventFilter, Frame, Id, Key, Layout, Margin, Modifiers, TextEdit, Ui, vec2};

use super::{Editing, Editor};
use crate::app::command;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::button::{self, Weight};
use crate::app::workbench::commands::FindCommand;
use crate::edit::Document;

/// A longer selection is not used as the query.
const MAX_QUERY_BYTES: usize = 200;

#[derive(Default)]
pub struct Find {
    pub open: bool,
    pub wants_focus: bool,
    query: String,
    /// The revision and the query that `starts` are for.
    searched: (u64, String),
    starts: Vec<usize>,
}

impl Find {
    fn search(&mut self, text: &str, revision: u64) {
        if self.open && (self.searched.0, &self.searched.1) != (revision, &self.query) {
            self.searched = (revision, self.query.clone());
            self.starts = matches(text, &self.query);
        }
    }

    /// The matches that reach into `range`.
    pub fn within(&self, range: &Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let (starts, length) =
            (if self.open { &self.starts[..] } else { &[] }, self.searched.1.len());
        let first = starts.partition_point(|start| start + length <= range.start);
        starts[first..]
            .iter()
            .take_while(|&&start| start < range.end)
            .map(move |&start| start..start + length)
    }
}

/// Where `query` starts, ignoring case. Each match is as long as the query.
pub fn matches(text: &str, query: &str) -> Vec<usize> {
    let lower = |c: char| c.to_uppercase().flat_map(char::to_lowercase).collect::<String>();
    let fold = |text: &str| {
        let mut bytes = text.as_bytes().to_ascii_lowercase();
        if !query.is_ascii() {
            for (at, c) in text
                .char_indices()
                .filter(|(_, c)| !c.is_ascii() && (c.is_uppercase() || *c == 'ς'))
            {
                // Folding must keep every offset.
                let lower = lower(c);
                if lower.len() == c.len_utf8() {
                    bytes[at..at + lower.len()].copy_from_slice(lower.as_bytes());
                }
            }
        }
        bytes
    };
    if query.is_empty() {
        Vec::new()
    } else {
        memchr::memmem::find_iter(&fold(text), &fold(query)).collect()
    }
}

impl Editor {
    /// Shows the find bar, and looks for the selected words if there are any.
    pub fn open_find(&mut self, document: &Document) {
        let selected = &document.text()[document.selection().range()];
        if (1..=MAX_QUERY_BYTES).contains(&selected.len()) && !selected.contains(['\r', '\n']) {
            self.find.query = selected.into();
        }
        self.find.open = true;
        self.find.wants_focus = true;
    }
}

impl Editing<'_> {
    pub(super) fn refresh_find(&mut self) {
        self.editor.find.search(self.document.text(), self.document.revision());
    }

    pub(super) fn find_bar(&mut self, ui: &mut Ui, id: Id) {
        let palette = Palette::of(ui.ctx());
        let in_field = ui.memory(|memory| memory.has_focus(id));
        let listens = command::has_keyboard(ui);
        let take =
            |modifiers, key| listens && ui.input_mut(|input| input.consume_key(modifiers, key));
        let mut previous =
            take(Modifiers::SHIFT, Key::F3) || (in_field && take(Modifiers::SHIFT, Key::Enter));
        let mut next =
            take(Modifiers::NONE, Key::F3) || (in_field && take(Modifiers::NONE, Key::Enter));
        let mut close = in_field && take(Modifiers::NONE, Key::Escape);
        self.editor.find.wants_focus |= in_field && take(Modifiers::COMMAND, Key::F);
        self.refresh_find();
        let (count, mut typed) = (self.count(), false);

        Frame::new().fill(palette.paper).inner_margin(Margin::symmetric(8, 5)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let commands = [FindCommand::Previous, FindCommand::Next, FindCommand::Done];
            let buttons: f32 =
                commands.iter().map(|&command| button::quiet_width(ui, command) + 4.0).sum();
            let beside = ui.available_width() - buttons - 92.0;
            let width = if beside < 90.0 { ui.available_width() - 92.0 } else { beside };
            let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 30.0), layout, |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                if std::mem::take(&mut self.editor.find.wants_focus) {
                    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
                    let all = CCursorRange::two(
                        CCursor::new(0),
                        CCursor::end_of_str(&self.editor.find.query),
                    );
                    state.cursor.set_char_range(Some(all));
                    state.store(ui.ctx(), id);
                    ui.memory_mut(|memory| memory.request_focus(id));
                    ui.ctx().request_repaint();
                }
                let field = TextEdit::singleline(&mut self.editor.find.query)
                    .id(id)
                    .hint_text("Find")
                    .margin(Margin::symmetric(8, 6));
                typed = ui
                    .add_sized([width.max(40.0), 30.0], field)
                    .accessible_name("Find in the source")
                    .changed();
                let filter = EventFilter {
                    tab: false,
                    horizontal_arrows: true,
                    vertical_arrows: true,
                    escape: true,
                };
                ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
                ui.add_sized(
                    [84.0, 30.0],
                    egui::Label::new(Type::Small.job(&count, palette.soft_ink)).truncate(),
                );
                for (command, asked) in
                    commands.into_iter().zip([&mut previous, &mut next, &mut close])
                {
                    *asked |= button::draw(ui, command, Weight::Quiet).clicked();
                }
            });
        });

        self.refresh_find();
        let (starts, here) = (&self.editor.find.starts, self.document.selection().range());
        if (typed || previous || next) && !starts.is_empty() {
            let from = here.start + usize::from(next && !typed && !here.is_empty());
            let index = starts.partition_point(|&start| start < from) + starts.len()
                - usize::from(previous);
            let start = starts[index % starts.len()];
            self.editor.select(self.document, start..start + self.editor.find.query.len());
        }
        if close {
            self.editor.find.open = false;
            self.editor.focus();
        }
        if close || count != self.count() {
            ui.ctx().request_repaint();
        }
    }

    fn count(&self) -> String {
        let (Find { starts, query, .. }, here) =
            (&self.editor.find, self.document.selection().range());
        match (starts.len(), starts.binary_search(&here.start)) {
            _ if query.is_empty() => String::new(),
            (0, _) => "No matches".into(),
            (count, Ok(index)) if here.len() == query.len() => format!("{} of {count}", index + 1),
            (1, _) => "1 match".into(),
            (count, _) => format!("{count} matches"),
        }
    }
}
