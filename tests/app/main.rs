//! The window, driven through its accessible labels with no display.
#![cfg(feature = "gui")]

mod contrast;
mod desk;
mod keeping;
mod layout;
mod office;
mod opening;
mod pictures;
mod playing;
mod settings;
mod window;
mod writing;
