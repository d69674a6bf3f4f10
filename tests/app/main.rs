//! The window, driven through its accessible labels with no display.
#![cfg(feature = "gui")]

mod career;
mod contrast;
mod debrief;
mod desk;
mod grading;
mod keeping;
mod layout;
mod menu;
mod modes;
mod office;
mod opening;
mod pictures;
mod playing;
mod saving;
mod settings;
mod window;
mod writing;
