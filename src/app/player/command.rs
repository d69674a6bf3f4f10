//! What a player can ask for during a game.

use egui::{Key, Modifiers};

use crate::app::command::{Digit, HAND_IN, MENU, PLAY_AGAIN, Row, SETTINGS, ScreenCommand};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    /// The choice, or the response to a visit, at this index.
    Choose(usize),
    /// Partner 0 or 1 locks in the choice at this index.
    LockIn {
        partner: usize,
        choice: usize,
    },
    /// Lay out the first exhibits.
    Papers,
    /// Lay out the exhibit at this index.
    Paper(usize),
    Office,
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
            Self::LockIn { partner: 0, choice } => Digit(choice).row(),
            Self::LockIn { choice, .. } => {
                ("Lock in", plain, [Key::Num8, Key::Num9, Key::Num0].get(choice).copied())
            }
            Self::Papers => ("Papers", plain, Some(Key::D)),
            Self::Paper(_) => ("Paper", plain, None),
            Self::Office => ("Office", plain, Some(Key::O)),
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
