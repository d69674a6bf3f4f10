//! What a player can ask for during a game.

use egui::{Key, Modifiers};

use crate::app::command::{Digit, HAND_IN, MENU, PLAY_AGAIN, Row, SETTINGS, ScreenCommand};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    /// The choice, or the response to a visit, at this index.
    Choose(usize),
    /// The exhibit that has just been opened.
    Read(usize),
    Continue,
    GoBack,
    History,
    CloseHistory,
    Restart,
    PlayAgain,
    Debrief,
    HandIn,
    Settings,
    Menu,
}

impl ScreenCommand for PlayCommand {
    fn row(self) -> Row {
        let plain = Modifiers::NONE;
        match self {
            Self::Choose(index) => Digit(index).row(),
            Self::Read(_) => ("Read", plain, None),
            Self::Continue => ("Continue", plain, Some(Key::Enter)),
            Self::GoBack => ("Go back", plain, Some(Key::B)),
            Self::History => ("History", plain, Some(Key::H)),
            Self::CloseHistory => ("Back to the game", plain, Some(Key::Escape)),
            Self::Restart => ("Restart", plain, Some(Key::R)),
            Self::PlayAgain => PLAY_AGAIN,
            Self::Debrief => ("On to the debrief", plain, Some(Key::Enter)),
            Self::HandIn => HAND_IN,
            Self::Settings => SETTINGS,
            Self::Menu => MENU,
        }
    }
}
