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
pub enum EditRequest {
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
pub struct EditQueue {
    waiting: VecDeque<EditRequest>,
    task: Option<BackgroundTask<Edit>>,
    /// The editor's revision that the chore has read.
    base_revision: u64,
}

pub enum Dialog {
    Rename {
        old: String,
        new: String,
        problem: Option<String>,
        wants_focus: bool,
    },
    /// What kind of node the missing target with this id should be.
    CreateTarget(String),
    Explanation(Code),
    Imported(String),
    /// The toolbar, for a window with no room for it.
    Tools,
}

const KINDS: [NodeKind; 5] =
    [NodeKind::Scene, NodeKind::Ending, NodeKind::Event, NodeKind::Fork, NodeKind::Tracks];

impl Dialog {
    pub fn rename(old: String) -> Self {
        Self::Rename { new: String::new(), old, problem: None, wants_focus: true }
    }
}

impl EditQueue {
    pub fn is_working(&self) -> bool {
        !self.waiting.is_empty()
    }
}

impl Workbench {
    pub(super) fn request_edit(&mut self, ctx: &Context, request: EditRequest) {
        self.edit_queue.waiting.push_back(request);
        self.start_edit(ctx);
    }

    fn start_edit(&mut self, ctx: &Context) {
        let Some(request) =
            self.edit_queue.waiting.front().filter(|_| self.edit_queue.task.is_none()).cloned()
        else {
            return;
        };
        let text = self.document.text().to_owned();
        self.edit_queue.base_revision = self.document.revision();
        self.edit_queue.task = Some(BackgroundTask::start(ctx, move || match request {
            EditRequest::AddScene(after) => edit::add_scene(&text, after.as_deref()),
            EditRequest::AddEnding => edit::add_ending(&text),
            EditRequest::Create(id, kind) => edit::create_target(&text, &id, kind),
            EditRequest::Rename { old, new } => edit::rename(&text, &old, &new),
        }));
    }

    pub(super) fn finish_edit(&mut self, ctx: &Context) {
        let Some(result) = BackgroundTask::finish(&mut self.edit_queue.task) else { return };
        // If the writer has typed meanwhile, the places are wrong, and it is worked out again.
        if self.edit_queue.base_revision == self.document.revision() {
            match (result, self.edit_queue.waiting.pop_front()) {
                (Ok(edit), request) => self.apply(&edit, request),
                (Err(reason), Some(EditRequest::Rename { old, new })) => {
                    let problem = Some(text::sentence(&reason));
                    self.open_dialog =
                        Some(Dialog::Rename { old, new, problem, wants_focus: true });
                }
                (Err(reason), _) => self.notice = Some(text::sentence(&reason)),
            }
        }
        self.start_edit(ctx);
    }

    fn apply(&mut self, edit: &Edit, request: Option<EditRequest>) {
        self.document.apply(&edit.splices);
        self.notice = None;
        if let Some(EditRequest::Rename { old, new }) = request {
            self.preview.rename(&old, new.trim());
            self.editor.select(&mut self.document, edit.select.end..edit.select.end);
        } else {
            self.editor.select(&mut self.document, edit.select.clone());
            self.show(View::Source);
        }
        self.editor.focus();
    }

    pub(super) fn dialog_ui(&mut self, ctx: &Context) -> Option<Action> {
        let mut open_dialog = self.open_dialog.take()?;
        let (mut request, mut action) = (None, None);
        let is_over = dialog::card(ctx, "workbench", 640.0, |ui| match &mut open_dialog {
            Dialog::Rename { old, new, problem, wants_focus } => {
                let agreed =
                    rename_ui(ui, old, new, problem.as_deref(), std::mem::take(wants_focus));
                request = (agreed == Some(true))
                    .then(|| EditRequest::Rename { old: old.clone(), new: new.clone() });
                agreed.is_some()
            }
            Dialog::CreateTarget(id) => {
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
                            request = Some(EditRequest::Create(id.clone(), kind));
                        }
                    }
                    dialog::cancel_button(ui) || request.is_some()
                })
            }
            Dialog::Explanation(code) => fault_list::explanation_ui(ui, *code),
            Dialog::Imported(summary) => {
                text::heading(ui, Type::Title, "Your story is imported");
                text::paragraph(ui, Type::Small, Palette::of(ctx).ink, summary);
                ui.add_space(16.0);
                button::primary(ui, NoticeCommand::GotIt)
            }
            Dialog::Tools => {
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
            self.open_dialog = Some(open_dialog);
        }
        request.into_iter().for_each(|request| self.request_edit(ctx, request));
        action
    }
}

/// Whether to rename, once the writer has said.
fn rename_ui(
    ui: &mut Ui,
    old: &str,
    new: &mut String,
    problem: Option<&str>,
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
    ui.scope(|ui| problem.map(|problem| text::paragraph(ui, Type::Small, palette.loss, problem)));
    ui.add_space(10.0);
    let (agreed, declined) = button::row(ui, |ui| {
        (button::primary(ui, RenameCommand::Rename), dialog::cancel_button(ui))
    });
    (agreed || entered || declined).then_some(!declined)
}
