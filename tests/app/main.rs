//! The window, driven through its accessible labels with no display.
#![cfg(feature = "gui")]

mod career;
mod contrast;
mod debrief;
mod grading;
mod layout;
mod menu;
mod modes;
mod office;
mod opening;
mod parity;
mod pictures;
mod playing;
mod saving;
mod settings;
mod unsaved_work;
mod window;
mod workbench;
mod writing;
