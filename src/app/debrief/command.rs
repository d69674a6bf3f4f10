//! What a player can ask for in the debrief.

use egui::{Key, Modifiers};

use crate::app::command::{HAND_IN, MENU, PLAY_AGAIN, Row, SETTINGS, ScreenCommand};

/// Those of the top bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BarCommand {
    Export,
    HandIn,
    Settings,
    Menu,
}

/// Those on a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetCommand {
    Reveal,
    SkipQuestions,
    Reload,
    NextSheet,
    TryAgain,
    ChangeAnswers,
    PlayAgain,
}

impl ScreenCommand for BarCommand {
    fn row(self) -> Row {
        match self {
            Self::Export => ("Export as a page", Modifiers::COMMAND, Some(Key::S)),
            Self::HandIn => HAND_IN,
            Self::Settings => SETTINGS,
            Self::Menu => MENU,
        }
    }

    fn is_prominent(self) -> bool {
        self == Self::HandIn
    }
}

impl ScreenCommand for SheetCommand {
    fn row(self) -> Row {
        let plain = Modifiers::NONE;
        match self {
            Self::Reveal => ("See the debrief", Modifiers::COMMAND, Some(Key::Enter)),
            Self::SkipQuestions => ("Skip the questions", plain, None),
            Self::Reload => ("Reload", plain, Some(Key::F5)),
            Self::NextSheet => ("Next sheet", plain, Some(Key::Enter)),
            Self::TryAgain => ("Try again from here", plain, None),
            Self::ChangeAnswers => ("Change my answers", plain, None),
            Self::PlayAgain => PLAY_AGAIN,
        }
    }
}
