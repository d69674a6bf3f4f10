//! The window, driven through its accessible labels with no display.
#![cfg(feature = "gui")]

mod contrast;
mod debrief;
mod desk;
mod keeping;
mod layout;
mod menu;
mod modes;
mod office;
mod opening;
mod pictures;
mod playing;
mod settings;
mod window;
mod writing;
