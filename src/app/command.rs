//! Commands: what a user can ask for, with a label and a key. Each screen has an enum of its own.

use egui::{Event, Key, Modifiers, Ui};

const DIGITS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Browse,
    OpenPath,
    Reload,
    Menu,
    Begin,
    /// The numbered thing at this index: a choice, an answer to a visit, a scenario or a sheet.
    Choose(usize),
    Continue,
    History,
    Back,
    PlayAgain,
    GoBack,
    Debrief,
    Reveal,
    Skip,
    NextSheet,
    TryAgain,
    Export,
    WritePage,
    Rules,
    Career,
    ContinueGame,
    OpenDebrief,
    ChangeAnswers,
    HandIn,
    WriteHandIn,
    CopyPath,
    Grade,
    ClassFiles,
    BackToClass,
    AddPath,
    PickFolder,
    PickFile,
    Remove,
    MakeMine,
    AlsoBuiltIn,
    NewClass,
    KeepClass,
    LeaveClass,
    ExportSheet,
    ExportReport,
    Vote,
    /// On the scene that divided the class most.
    FirstVote,
    PreviousScene,
    NextScene,
    CloseVote,
    ShowSplit,
    HideSplit,
    UndoCount,
    ClearCount,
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
    New,
    Import,
    EditFile,
    Edit,
    Pick,
    Create,
    Convert,
    OpenToEdit,
    Cancel,
    Save,
    SaveFirst,
    SaveAgain,
    SaveElsewhere,
    SaveThere,
    Discard,
    KeepMine,
    TakeTheirs,
    /// Settings and Menu, with keys that a writer doesn't type.
    Preferences,
    CloseFile,
    Tools,
    AddScene,
    AddEnding,
    Rename,
    RenameAll,
    Undo,
    Redo,
    Find,
    PlayFromHere,
    Maximise,
    Restore,
    CreateTarget,
    MakeScene,
    MakeEnding,
    MakeEvent,
    MakeFork,
    MakeTracks,
    Explain,
    Replay,
    StepBack,
    FromTheTop,
}

impl ScreenCommand for Command {
    fn row(self) -> Row {
        let (plain, ctrl) = (Modifiers::NONE, Modifiers::COMMAND);
        match self {
            Self::Browse => ("Open a file…", ctrl, Some(Key::O)),
            Self::OpenPath => ("Open", plain, None),
            Self::Reload => ("Reload", plain, Some(Key::F5)),
            Self::Menu => ("Menu", plain, Some(Key::Escape)),
            Self::Begin => ("Begin", plain, Some(Key::Enter)),
            Self::Choose(index) => ("Choose", plain, DIGITS.get(index).copied()),
            Self::Continue => ("Continue", plain, Some(Key::Enter)),
            Self::History => ("History", plain, Some(Key::H)),
            Self::Back => ("Back to the game", plain, Some(Key::Escape)),
            Self::PlayAgain => ("Play again", plain, Some(Key::R)),
            Self::GoBack => ("Go back", plain, Some(Key::B)),
            Self::Debrief => ("On to the debrief", plain, Some(Key::Enter)),
            Self::Reveal => ("See the debrief", ctrl, Some(Key::Enter)),
            Self::Skip => ("Skip the questions", plain, None),
            Self::NextSheet => ("Next sheet", plain, Some(Key::Enter)),
            Self::TryAgain => ("Try again from here", plain, None),
            Self::Export => ("Export as a page", ctrl, Some(Key::S)),
            Self::WritePage => ("Export", plain, None),
            Self::Rules => ("Rules", plain, Some(Key::R)),
            Self::Career => ("Career", plain, Some(Key::C)),
            Self::ContinueGame => ("Continue", plain, None),
            Self::OpenDebrief => ("Debrief", plain, None),
            Self::ChangeAnswers => ("Change my answers", plain, None),
            Self::HandIn => ("Hand in", plain, None),
            Self::WriteHandIn => ("Write the file", plain, None),
            Self::CopyPath => ("Copy its path", plain, None),
            Self::Grade => ("Grade a class", plain, Some(Key::G)),
            Self::ClassFiles => ("Files", plain, Some(Key::F)),
            Self::BackToClass => ("Back to the class", plain, Some(Key::Escape)),
            Self::AddPath => ("Add", plain, None),
            Self::PickFolder => ("Browse for a folder…", plain, None),
            Self::PickFile => ("Browse for a file…", ctrl, Some(Key::O)),
            Self::Remove => ("Leave out", plain, None),
            Self::MakeMine => ("Make it my copy", plain, None),
            Self::AlsoBuiltIn => ("Count the built-in copy too", plain, None),
            Self::NewClass => ("Start over", plain, None),
            Self::KeepClass => ("Keep the class", plain, Some(Key::Escape)),
            Self::LeaveClass => ("Close the class", plain, None),
            Self::ExportSheet => ("Export CSV", ctrl, Some(Key::E)),
            Self::ExportReport => ("Export the report", ctrl, Some(Key::S)),
            Self::Vote => ("Vote again", plain, None),
            Self::FirstVote => ("Vote again", plain, Some(Key::V)),
            Self::PreviousScene => ("Previous scene", plain, Some(Key::ArrowLeft)),
            Self::NextScene => ("Next scene", plain, Some(Key::ArrowRight)),
            Self::CloseVote => ("Close", plain, Some(Key::Escape)),
            Self::ShowSplit => ("Reveal the first vote", plain, Some(Key::R)),
            Self::HideSplit => ("Hide the first vote", plain, Some(Key::R)),
            Self::UndoCount => ("Undo", plain, Some(Key::Backspace)),
            Self::ClearCount => ("Clear", plain, None),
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
            Self::New => ("New…", ctrl, Some(Key::N)),
            Self::Import => ("Import from Twine…", ctrl, Some(Key::I)),
            Self::EditFile => ("Edit a file…", ctrl, Some(Key::E)),
            Self::Edit => ("Edit", plain, Some(Key::E)),
            Self::Pick => ("Browse…", plain, None),
            Self::Create => ("Create", plain, None),
            Self::Convert => ("Import", plain, None),
            Self::OpenToEdit => ("Open it", plain, None),
            Self::Cancel => ("Cancel", plain, Some(Key::Escape)),
            Self::Save => ("Save", ctrl, Some(Key::S)),
            Self::SaveFirst => ("Save and go on", plain, None),
            Self::SaveAgain => ("Save again", plain, None),
            Self::SaveElsewhere => ("Save elsewhere…", plain, None),
            Self::SaveThere => ("Save there", plain, None),
            Self::Discard => ("Discard", plain, None),
            Self::KeepMine => ("Keep mine", plain, None),
            Self::TakeTheirs => ("Take theirs", plain, None),
            Self::Preferences => ("Settings", ctrl, Some(Key::Comma)),
            Self::CloseFile => ("Menu", ctrl, Some(Key::W)),
            Self::Tools => ("Tools", plain, None),
            Self::AddScene => ("Add scene", plain, None),
            Self::AddEnding => ("Add ending", plain, None),
            Self::Rename => ("Rename…", plain, Some(Key::F2)),
            Self::RenameAll => ("Rename", plain, None),
            Self::Undo => ("Undo", ctrl, Some(Key::Z)),
            Self::Redo => ("Redo", ctrl | Modifiers::SHIFT, Some(Key::Z)),
            Self::Find => ("Find", ctrl, Some(Key::F)),
            Self::PlayFromHere => ("Play from here", plain, Some(Key::F5)),
            Self::Maximise => ("Maximise map", ctrl, Some(Key::M)),
            Self::Restore => ("Restore map", plain, None),
            Self::CreateTarget => ("Create this missing target", plain, None),
            Self::MakeScene => ("A scene", plain, None),
            Self::MakeEnding => ("An ending", plain, None),
            Self::MakeEvent => ("An event", plain, None),
            Self::MakeFork => ("A fork", plain, None),
            Self::MakeTracks => ("Tracks", plain, None),
            Self::Explain => ("Explain", plain, None),
            Self::Replay => ("Replay the game that shows it", plain, None),
            Self::StepBack => ("Step back", plain, None),
            Self::FromTheTop => ("From the top", plain, None),
        }
    }

    fn is_prominent(self) -> bool {
        self == Self::HandIn
    }
}

/// A command's label, and the modifiers and key of its shortcut.
pub type Row = (&'static str, Modifiers, Option<Key>);

// What several screens offer alike.
pub const SETTINGS: Row = ("Settings", Modifiers::NONE, Some(Key::S));
pub const MENU: Row = ("Menu", Modifiers::NONE, Some(Key::Escape));
pub const EDIT: Row = ("Edit", Modifiers::NONE, Some(Key::E));
pub const HELP: Row = ("How to play", Modifiers::NONE, Some(Key::F1));
pub const DONE: Row = ("Done", Modifiers::NONE, Some(Key::Escape));
pub const HAND_IN: Row = ("Hand in", Modifiers::NONE, None);
pub const PLAY_AGAIN: Row = ("Play again", Modifiers::NONE, Some(Key::R));

/// The number key of the thing at this index: a choice, a scenario or a sheet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Digit(pub usize);

impl ScreenCommand for Digit {
    fn row(self) -> Row {
        ("Choose", Modifiers::NONE, DIGITS.get(self.0).copied())
    }
}

/// Those of a screen that is only there to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageCommand {
    Settings,
    Menu,
}

impl ScreenCommand for PageCommand {
    fn row(self) -> Row {
        match self {
            Self::Settings => SETTINGS,
            Self::Menu => MENU,
        }
    }
}

/// A lone button or key, which needs no enum.
impl ScreenCommand for Row {
    fn row(self) -> Row {
        self
    }
}

/// Something that a user can ask of one screen or dialog. Each has an enum of its own.
pub trait ScreenCommand: Copy + PartialEq {
    fn row(self) -> Row;

    /// Whether a bar outlines its button, so that it is easy to find.
    fn is_prominent(self) -> bool {
        false
    }

    fn label(self) -> &'static str {
        self.row().0
    }

    /// The shortcut as a user reads it, such as `Ctrl+O`.
    fn shortcut(self, ctx: &egui::Context) -> Option<String> {
        let (_, modifiers, key) = self.row();
        Some(ctx.format_shortcut(&egui::KeyboardShortcut::new(modifiers, key?)))
    }

    /// This command, if its key was pressed.
    fn given(self, ui: &Ui) -> Option<Self> {
        self.pressed(ui).then_some(self)
    }

    /// Takes a press of this command's key, unless the key is meant for a dialog, a text field or
    /// a focused button.
    fn pressed(self, ui: &Ui) -> bool {
        let (_, wanted, Some(key)) = self.row() else { return false };
        let typing =
            wanted.is_none() && !matches!(key, Key::F2 | Key::F5) && ui.ctx().text_edit_focused();
        let is_for_focus = matches!(key, Key::Enter | Key::ArrowLeft | Key::ArrowRight);
        let on_a_button =
            wanted.is_none() && is_for_focus && ui.memory(|memory| memory.focused().is_some());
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
