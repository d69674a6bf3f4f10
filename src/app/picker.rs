//! The system's file dialog, on a thread of its own so that the window keeps drawing.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::task::Poll;

pub struct Picker(Receiver<Option<PathBuf>>);

impl Picker {
    pub fn open(ctx: &egui::Context) -> io::Result<Self> {
        let (answer, receiver) = channel();
        let ctx = ctx.clone();
        std::thread::Builder::new().name("file dialog".into()).spawn(move || {
            let dialog = rfd::FileDialog::new().set_title("Open a scenario").add_filter("Scenarios", &["xml", "XML"]);
            if answer.send(dialog.pick_file()).is_ok() {
                ctx.request_repaint();
            }
        })?;
        Ok(Self(receiver))
    }

    /// No path means Cancel, or a desktop that has no dialog: rfd doesn't say which.
    pub fn poll(&self) -> Poll<Option<PathBuf>> {
        match self.0.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            answer => Poll::Ready(answer.ok().flatten()),
        }
    }
}
