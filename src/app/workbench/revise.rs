//! The edits that the workbench makes for the writer, and the questions that come before them.

use std::collections::VecDeque;

use egui::{Context, Ui};

use super::commands::{
    CreateCommand, NoticeCommand, RenameCommand, ToolsCommand, WorkbenchCommand,
};
use super::layout::{TOOLS, View};
use super::{Action, Workbench, fault_list};
use crate::app::background::BackgroundTask;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{button, dialog, field, switch, text};
use crate::diagnostic::Code;
use crate::edit::{self, Edit};
use crate::load::draft::NodeKind;

#[derive(Clone)]
pub enum Revision {
    /// After the node with this id.
    AddScene(Option<String>),
    AddEnding,
    Create(String, NodeKind),
    Rename {
        old: String,
        new: String,
    },
}

/// Each revision reads the whole file, so they are worked out away from the window, one at a time.
#[derive(Default)]
pub struct Reviser {
    waiting: VecDeque<Revision>,
    chore: Option<BackgroundTask<Edit>>,
    /// The editor's revision that the chore has read.
    basis: u64,
}

pub enum Question {
    Rename {
        old: String,
        new: String,
        trouble: Option<String>,
        wants_focus: bool,
    },
    /// What kind of node the missing target with this id should be.
    KindOf(String),
    Explanation(Code),
    Imported(String),
    /// The toolbar, for a window with no room for it.
    Tools,
}

const KINDS: [NodeKind; 5] =
    [NodeKind::Scene, NodeKind::Ending, NodeKind::Event, NodeKind::Fork, NodeKind::Tracks];

impl Question {
    pub fn rename(old: String) -> Self {
        Self::Rename { new: String::new(), old, trouble: None, wants_focus: true }
    }
}

impl Reviser {
    pub fn is_working(&self) -> bool {
        !self.waiting.is_empty()
    }
}

impl Workbench {
    pub(super) fn revise(&mut self, ctx: &Context, revision: Revision) {
        self.reviser.waiting.push_back(revision);
        self.start_revision(ctx);
    }

    fn start_revision(&mut self, ctx: &Context) {
        let Some(revision) =
            self.reviser.waiting.front().filter(|_| self.reviser.chore.is_none()).cloned()
        else {
            return;
        };
        let text = self.document.text().to_owned();
        self.reviser.basis = self.document.revision();
        self.reviser.chore = Some(BackgroundTask::start(ctx, move || match revision {
            Revision::AddScene(after) => edit::add_scene(&text, after.as_deref()),
            Revision::AddEnding => edit::add_ending(&text),
            Revision::Create(id, kind) => edit::create_target(&text, &id, kind),
            Revision::Rename { old, new } => edit::rename(&text, &old, &new),
        }));
    }

    pub(super) fn finish_revision(&mut self, ctx: &Context) {
        let Some(result) = BackgroundTask::finish(&mut self.reviser.chore) else { return };
        // If the writer has typed meanwhile, the places are wrong, and it is worked out again.
        if self.reviser.basis == self.document.revision() {
            match (result, self.reviser.waiting.pop_front()) {
                (Ok(edit), revision) => self.apply(&edit, revision),
                (Err(reason), Some(Revision::Rename { old, new })) => {
                    let trouble = Some(text::sentence(&reason));
                    self.question = Some(Question::Rename { old, new, trouble, wants_focus: true });
                }
                (Err(reason), _) => self.news = Some(text::sentence(&reason)),
            }
        }
        self.start_revision(ctx);
    }

    fn apply(&mut self, edit: &Edit, revision: Option<Revision>) {
        self.document.apply(&edit.splices);
        self.news = None;
        if let Some(Revision::Rename { old, new }) = revision {
            self.preview.rename(&old, new.trim());
            self.editor.select(&mut self.document, edit.select.end..edit.select.end);
        } else {
            self.editor.select(&mut self.document, edit.select.clone());
            self.show(View::Source);
        }
        self.editor.focus();
    }

    pub(super) fn question_ui(&mut self, ctx: &Context) -> Option<Action> {
        let mut question = self.question.take()?;
        let (mut revision, mut action) = (None, None);
        let is_over = dialog::card(ctx, "workbench", 640.0, |ui| match &mut question {
            Question::Rename { old, new, trouble, wants_focus } => {
                let agreed =
                    rename_ui(ui, old, new, trouble.as_deref(), std::mem::take(wants_focus));
                revision = (agreed == Some(true))
                    .then(|| Revision::Rename { old: old.clone(), new: new.clone() });
                agreed.is_some()
            }
            Question::KindOf(id) => {
                text::heading(ui, Type::Title, &format!("Create “{id}”"));
                let lead = "A link leads here, and nothing has this id yet. What should it be?";
                text::paragraph(ui, Type::Document, Palette::of(ctx).ink, lead);
                ui.add_space(16.0);
                button::row(ui, |ui| {
                    for kind in KINDS {
                        let pressed = if kind == NodeKind::Scene {
                            dialog::default_button(ui, CreateCommand(kind))
                        } else {
                            button::secondary(ui, CreateCommand(kind))
                        };
                        if pressed {
                            revision = Some(Revision::Create(id.clone(), kind));
                        }
                    }
                    dialog::cancel_button(ui) || revision.is_some()
                })
            }
            Question::Explanation(code) => fault_list::explanation_ui(ui, *code),
            Question::Imported(summary) => {
                text::heading(ui, Type::Title, "Your story is imported");
                text::paragraph(ui, Type::Small, Palette::of(ctx).ink, summary);
                ui.add_space(16.0);
                button::primary(ui, NoticeCommand::GotIt)
            }
            Question::Tools => {
                button::row(ui, |ui| {
                    for &command in
                        TOOLS.iter().copied().flatten().chain(&[WorkbenchCommand::Settings])
                    {
                        if button::secondary(ui, command) {
                            action = Some(Action::Command(command));
                        }
                    }
                });
                switch::switch(ui, "Traffic on the map", &mut self.shows_traffic);
                dialog::default_button(ui, ToolsCommand::Done) || action.is_some()
            }
        });
        if is_over == Some(true) {
            ctx.request_repaint();
        } else {
            self.question = Some(question);
        }
        revision.into_iter().for_each(|revision| self.revise(ctx, revision));
        action
    }
}

/// Whether to rename, once the writer has said.
fn rename_ui(
    ui: &mut Ui,
    old: &str,
    new: &mut String,
    trouble: Option<&str>,
    wants_focus: bool,
) -> Option<bool> {
    let palette = Palette::of(ui.ctx());
    text::heading(ui, Type::Title, &format!("Rename “{old}”"));
    text::paragraph(ui, Type::Document, palette.ink, "Every link to it changes too.");
    field::caption(ui, "New id");
    let typed = field::line(ui, "New id", new, ui.available_width());
    let entered = field::entered(&typed);
    if wants_focus {
        typed.request_focus();
    }
    ui.add_space(8.0);
    ui.scope(|ui| trouble.map(|trouble| text::paragraph(ui, Type::Small, palette.loss, trouble)));
    ui.add_space(10.0);
    let (agreed, declined) = button::row(ui, |ui| {
        (button::primary(ui, RenameCommand::Rename), dialog::cancel_button(ui))
    });
    (agreed || entered || declined).then_some(!declined)
}
