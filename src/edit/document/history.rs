//! Undo and redo.

use super::{Document, Selection};
use crate::edit::Splice;

/// Edits of one kind in a row are undone together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EditKind {
    Typing,
    Erasing,
    /// An input method's drafts of a word.
    Composing,
    /// Always an undo step of its own.
    Separate,
}

struct Step {
    /// Applied from last to first, they take the step back.
    inverses: Vec<Vec<Splice>>,
    before: Selection,
    after: Selection,
}

#[derive(Default)]
pub struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// The kind of edit that can still join the last step.
    open: Option<EditKind>,
}

impl History {
    pub fn record(
        &mut self,
        kind: EditKind,
        inverse: Vec<Splice>,
        before: Selection,
        after: Selection,
    ) {
        self.undone.clear();
        match self.done.last_mut() {
            Some(step) if self.open == Some(kind) && kind != EditKind::Separate => {
                step.inverses.push(inverse);
                step.after = after;
            }
            _ => self.done.push(Step { inverses: vec![inverse], before, after }),
        }
        self.open = Some(kind);
    }
}

impl Document {
    /// Makes the next edit start a new undo step.
    pub fn end_undo_step(&mut self) {
        self.history.open = None;
    }

    /// False if there was nothing to undo.
    pub fn undo(&mut self) -> bool {
        let Some(step) = self.history.done.pop() else { return false };
        let reversed = self.reverse(step);
        self.history.undone.push(reversed);
        true
    }

    /// False if there was nothing to redo.
    pub fn redo(&mut self) -> bool {
        let Some(step) = self.history.undone.pop() else { return false };
        let reversed = self.reverse(step);
        self.history.done.push(reversed);
        true
    }

    /// Takes a step back, and returns the step that makes it again.
    fn reverse(&mut self, step: Step) -> Step {
        let mut inverses = Vec::new();
        for splices in step.inverses.iter().rev() {
            inverses.push(self.splice(splices));
        }
        self.select(step.before);
        Step { inverses, before: step.after, after: step.before }
    }
}
