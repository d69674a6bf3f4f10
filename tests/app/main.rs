//! The window, driven through its accessible labels with no display.
#![cfg(feature = "gui")]

mod layout;
mod opening;
mod playing;
mod window;
