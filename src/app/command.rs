//! The one table of what a user can ask for, with its label and its key.

use egui::{Event, Key, Modifiers, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Browse,
    OpenPath,
    Reload,
    Menu,
    Begin,
    /// Choice 0, 1 or 2; at a visit, Talk or Ignore.
    Choose(usize),
    Continue,
    History,
    Back,
    PlayAgain,
    Previous,
    Next,
    Leave,
    Stay,
    Dismiss,
    Settings,
    Help,
    Close,
    Understood,
    Restart,
    StartOver,
}

impl Command {
    fn row(self) -> (&'static str, Modifiers, Option<Key>) {
        let plain = Modifiers::NONE;
        match self {
            Self::Browse => ("Open a file…", Modifiers::COMMAND, Some(Key::O)),
            Self::OpenPath => ("Open", plain, None),
            Self::Reload => ("Reload", plain, Some(Key::F5)),
            Self::Menu => ("Menu", plain, Some(Key::Escape)),
            Self::Begin => ("Begin", plain, Some(Key::Enter)),
            Self::Choose(index) => ("Choose", plain, [Key::Num1, Key::Num2, Key::Num3].get(index).copied()),
            Self::Continue => ("Continue", plain, Some(Key::Enter)),
            Self::History => ("History", plain, Some(Key::H)),
            Self::Back => ("Back to the game", plain, Some(Key::Escape)),
            Self::PlayAgain => ("Play again", plain, Some(Key::R)),
            Self::Previous => ("Previous", plain, None),
            Self::Next => ("Next", plain, None),
            Self::Leave => ("Leave the game", plain, None),
            Self::Stay => ("Keep playing", plain, Some(Key::Escape)),
            Self::Settings => ("Settings", plain, Some(Key::S)),
            Self::Help => ("How to play", plain, Some(Key::F1)),
            Self::Close => ("Done", plain, Some(Key::Escape)),
            Self::Understood => ("Got it", plain, Some(Key::Escape)),
            Self::Restart => ("Restart", plain, Some(Key::R)),
            Self::StartOver => ("Start again", plain, None),
            Self::Dismiss => ("Dismiss", plain, None),
        }
    }

    pub fn label(self) -> &'static str {
        self.row().0
    }

    /// The shortcut as a user reads it, such as `Ctrl+O`.
    pub fn shortcut(self, ctx: &egui::Context) -> Option<String> {
        let (_, modifiers, key) = self.row();
        Some(ctx.format_shortcut(&egui::KeyboardShortcut::new(modifiers, key?)))
    }

    /// Takes a press of this command's key, unless the key is meant for a dialog, a text field or a focused button.
    pub fn pressed(self, ui: &Ui) -> bool {
        let (_, wanted, Some(key)) = self.row() else { return false };
        let typing = wanted.is_none() && ui.ctx().text_edit_focused();
        let on_a_button = key == Key::Enter && ui.memory(|memory| memory.focused().is_some());
        if typing || on_a_button || !has_keyboard(ui) {
            return false;
        }
        ui.input_mut(|input| {
            // A held key would run through the story unread, so repeats don't count.
            let press = input.events.iter().position(|event| {
                matches!(event, Event::Key { key: down, pressed: true, repeat: false, modifiers, .. }
                    if *down == key && modifiers.matches_logically(wanted))
            });
            press.map(|index| input.events.remove(index)).is_some()
        })
    }
}

/// False while a dialog covers `ui`.
pub fn has_keyboard(ui: &Ui) -> bool {
    ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
}
