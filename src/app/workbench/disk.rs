//! The text against its file: what is unsaved, saving, and what other programs do meanwhile.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use egui::Context;

use super::commands::WorkbenchCommand;
use crate::app::background::BackgroundTask;
use crate::app::widgets::text::sentence;
use crate::edit::Document;
use crate::host::manuscript::{Manuscript, Outside, SaveError};

pub struct Disk {
    path: PathBuf,
    /// Locked for long only by a save, during which the window leaves it alone.
    manuscript: Arc<Mutex<Manuscript>>,
    saving: Option<BackgroundTask<Result<(), SaveError>>>,
    moving: Option<BackgroundTask<Manuscript>>,
    /// Save was asked for during a save.
    save_again: bool,
    edited: bool,
    trouble: Option<Trouble>,
}

enum Trouble {
    /// Both sides changed. This is the other side's text.
    Conflict(String),
    Gone,
    Unreadable(String),
    NotSaved(String),
}

fn lock(manuscript: &Mutex<Manuscript>) -> MutexGuard<'_, Manuscript> {
    manuscript.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Disk {
    pub fn new(manuscript: Manuscript) -> Self {
        let (path, manuscript) = (manuscript.path().into(), Arc::new(Mutex::new(manuscript)));
        Self {
            path,
            manuscript,
            saving: None,
            moving: None,
            save_again: false,
            edited: false,
            trouble: None,
        }
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or(self.path.as_os_str()).to_string_lossy().into_owned()
    }

    /// Whether the window holds text that the file doesn't.
    pub fn is_unsaved(&self) -> bool {
        self.edited || self.trouble.is_some() || self.is_saving()
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_some() || self.moving.is_some()
    }

    pub fn compare(&mut self, document: &Document) {
        self.edited = self.is_saving() || lock(&self.manuscript).saved_text() != document.text();
    }

    pub fn save(&mut self, ctx: &Context, document: &Document) {
        if self.is_saving() {
            self.save_again = true;
        } else if !matches!(self.trouble, Some(Trouble::Conflict(_))) {
            let (manuscript, text) = (self.manuscript.clone(), document.text().to_owned());
            self.saving =
                Some(BackgroundTask::start(ctx, move || Ok(lock(&manuscript).save(&text))));
        }
    }

    pub fn save_elsewhere(&mut self, ctx: &Context, path: PathBuf, document: &Document) {
        let (manuscript, text, wake) =
            (self.manuscript.clone(), document.text().to_owned(), super::waker(ctx));
        self.moving = Some(BackgroundTask::start(ctx, move || {
            lock(&manuscript).save_copy(&path, &text)?;
            Manuscript::open(&path, wake)
                .map(|(copy, _)| copy)
                .map_err(|error| format!("{error:#}"))
        }));
    }

    pub fn finish_moving(&mut self) -> Option<Result<PathBuf, String>> {
        Some(BackgroundTask::finish(&mut self.moving)?.map(|copy| {
            *self = Self { edited: self.edited, ..Self::new(copy) };
            self.path.clone()
        }))
    }

    pub fn poll(&mut self, ctx: &Context, document: &mut Document) {
        if let Some(saved) = BackgroundTask::finish(&mut self.saving) {
            match saved {
                Ok(Ok(())) => self.trouble = None,
                // The manuscript has the other side's text, for the look below.
                Ok(Err(SaveError::Conflict)) => self.save_again = false,
                Ok(Err(SaveError::Failed(reason))) | Err(reason) => {
                    self.trouble = Some(Trouble::NotSaved(reason))
                }
            }
            self.compare(document);
            if std::mem::take(&mut self.save_again) {
                self.save(ctx, document);
            }
        }
        if self.is_saving() {
            return;
        }
        let outside = lock(&self.manuscript).poll();
        match outside {
            Some(Outside::Changed(theirs)) => {
                self.compare(document);
                let is_contested = self.edited && theirs != document.text();
                self.trouble = Some(Trouble::Conflict(theirs));
                if !is_contested {
                    self.settle(document, false);
                }
            }
            Some(Outside::Gone) => self.trouble = Some(Trouble::Gone),
            Some(Outside::Unreadable(reason)) => self.trouble = Some(Trouble::Unreadable(reason)),
            // A file that is put back as it was is no change.
            None if matches!(self.trouble, Some(Trouble::Gone)) && self.path.exists() => {
                self.trouble = None
            }
            None => {}
        }
    }

    /// Ends a conflict. Undo brings back the version that was not chosen.
    pub fn settle(&mut self, document: &mut Document, keep_mine: bool) {
        let conflict = self.trouble.take_if(|trouble| matches!(trouble, Trouble::Conflict(_)));
        let Some(Trouble::Conflict(theirs)) = conflict else { return };
        let mine = keep_mine.then(|| document.text().to_owned());
        document.replace_all(&theirs);
        if let Some(mine) = mine {
            document.replace_all(&mine);
        }
        lock(&self.manuscript).accept_outside();
        self.compare(document);
    }

    /// What stands between the text and its file, with the ways out.
    pub fn trouble(&self) -> Option<(String, &'static [WorkbenchCommand])> {
        let name = self.name();
        Some(match self.trouble.as_ref()? {
            Trouble::Conflict(_) => (
                format!(
                    "Another program changed {name}, and so did you. Choose before you save; Undo brings back the other."
                ),
                &[
                    WorkbenchCommand::KeepMine,
                    WorkbenchCommand::TakeTheirs,
                    WorkbenchCommand::SaveElsewhere,
                ],
            ),
            Trouble::Gone => (
                format!("{name} was deleted or moved. Its text is still here."),
                &[WorkbenchCommand::SaveAgain, WorkbenchCommand::SaveElsewhere],
            ),
            Trouble::Unreadable(reason) => (
                format!("{} Your text is still here.", sentence(reason)),
                &[WorkbenchCommand::SaveElsewhere],
            ),
            Trouble::NotSaved(reason) => (
                format!("{} Your text is still here.", sentence(reason)),
                &[WorkbenchCommand::SaveAgain, WorkbenchCommand::SaveElsewhere],
            ),
        })
    }
}
