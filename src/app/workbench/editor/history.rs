//! Undo and redo, a word at a time.

use super::{Editor, Selection};
use crate::edit::Splice;

/// Changes of one kind in a row are undone together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Typing,
    Erasing,
    /// An input method's drafts of a word.
    Composing,
    Alone,
}

struct Step {
    /// Made from last to first, they take the step back.
    batches: Vec<Vec<Splice>>,
    before: Selection,
    after: Selection,
}

#[derive(Default)]
pub struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// What the last step can still take in.
    open: Option<Kind>,
}

impl History {
    pub fn record(&mut self, kind: Kind, undo: Vec<Splice>, before: Selection, after: Selection) {
        self.undone.clear();
        match self.done.last_mut() {
            Some(step) if self.open == Some(kind) && kind != Kind::Alone => {
                step.batches.push(undo);
                step.after = after;
            }
            _ => self.done.push(Step { batches: vec![undo], before, after }),
        }
        self.open = Some(kind);
    }

    pub fn close_step(&mut self) {
        self.open = None;
    }
}

impl Editor {
    pub fn undo(&mut self) {
        if let Some(step) = self.history.done.pop() {
            let step = self.reverse(step);
            self.history.undone.push(step);
        }
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.history.undone.pop() {
            let step = self.reverse(step);
            self.history.done.push(step);
        }
    }

    fn reverse(&mut self, step: Step) -> Step {
        let batches = step.batches.iter().rev().map(|batch| self.splice(batch)).collect();
        self.place(step.before);
        Step { batches, before: step.after, after: step.before }
    }
}
