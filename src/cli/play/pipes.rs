//! Lets a scripted game still write its files when its reader has gone, as in `play … | head`.

use std::io::{self, Write};

use crate::cli::is_closed_pipe;

/// Discards what it can't write because the pipe is closed.
pub struct IgnoreClosedPipe<W>(pub W);

/// Standard error, for prompts and notes. No game stops because nobody reads those.
pub fn stderr() -> impl Write {
    IgnoreClosedPipe(io::stderr())
}

impl<W: Write> Write for IgnoreClosedPipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.write(bytes) {
            Err(error) if is_closed_pipe(&error) => Ok(bytes.len()),
            written => written,
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self.0.flush() {
            Err(error) if is_closed_pipe(&error) => Ok(()),
            flushed => flushed,
        }
    }
}
