//! Support for starting by a double click: no console window stays open, and errors appear in a
//! message box, since nobody sees standard error.

use std::any::Any;
use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};

use anyhow::Result;

use crate::diagnostic::printable;

/// Runs a command that opens the window.
pub fn for_window(open: impl FnOnce() -> Result<()>) -> Result<()> {
    #[cfg(windows)]
    leave_own_console();
    report_failure(open, alert)
}

/// Dropping two files on the program's icon is a usage error, which Windows would not show.
pub fn show_usage_error(error: &clap::Error) {
    if cfg!(windows) && error.use_stderr() {
        alert(&error.to_string());
    }
}

fn report_failure(open: impl FnOnce() -> Result<()>, show: impl FnOnce(&str)) -> Result<()> {
    // The window's libraries panic where a system library is missing.
    match panic::catch_unwind(AssertUnwindSafe(open)) {
        Ok(result) => result.inspect_err(|error| {
            show(&format!("Charrette can't open: {}", printable(&format!("{error:#}"))))
        }),
        Err(cause) => {
            show(&format!("Charrette had to stop: {}", printable(panic_message(&*cause))));
            panic::resume_unwind(cause)
        }
    }
}

fn panic_message(cause: &(dyn Any + Send)) -> &str {
    let formatted = cause.downcast_ref::<String>().map(String::as_str);
    formatted.or_else(|| cause.downcast_ref::<&str>().copied()).unwrap_or("the cause is unknown")
}

/// Shows the system's own message box, which needs no OpenGL. A script gets none, since it would
/// wait for ever for the box to close.
fn alert(message: &str) {
    if io::stderr().is_terminal() || is_run_by_script() {
        return;
    }
    #[cfg(feature = "gui")]
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Charrette")
        .set_description(message)
        .show();
    #[cfg(not(feature = "gui"))]
    let _ = message;
}

/// A script sends standard error to a file or a pipe. A desktop sends it to `/dev/null` or to the
/// journal's socket.
#[cfg(unix)]
fn is_run_by_script() -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;

    let errors = io::stderr()
        .as_fd()
        .try_clone_to_owned()
        .and_then(|errors| std::fs::File::from(errors).metadata());
    // Someone who types `2>/dev/null` in a shell wants no message box either.
    let in_shell = std::env::var_os("TERM").is_some_and(|term| term != "dumb" && term != "linux");
    in_shell || errors.is_ok_and(|errors| errors.is_file() || errors.file_type().is_fifo())
}

#[cfg(windows)]
fn is_run_by_script() -> bool {
    winapi_util::file::typ(io::stderr()).is_ok_and(|errors| errors.is_disk() || errors.is_pipe())
}

/// If no shell shares our console, Windows opened it for a double click. Leaving it closes it.
#[cfg(windows)]
#[allow(unsafe_code)]
fn leave_own_console() {
    use windows_sys::Win32::System::Console::{
        FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
        SetStdHandle,
    };

    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    let mut process = 0;
    // SAFETY: the buffer holds one process id, and we pass a length of 1. Nothing holds the
    // standard handles this early, and std treats a null handle as an absent stream.
    unsafe {
        if GetConsoleProcessList(&mut process, 1) == 1 && FreeConsole() != 0 {
            // These handles are closed, and Windows may reuse their numbers for other files.
            for (stream, _) in streams.into_iter().filter(|&(_, on_console)| on_console) {
                SetStdHandle(stream, std::ptr::null_mut());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;

    use super::*;

    #[test]
    fn a_window_that_closes_normally_shows_nothing() {
        assert!(report_failure(|| Ok(()), |message| panic!("shown {message}")).is_ok());
    }

    #[test]
    fn an_error_is_shown_with_its_cause_and_still_returned() {
        let mut shown = String::new();
        let result = report_failure(
            || Err(anyhow!("no OpenGL").context("no window")),
            |message| shown = message.into(),
        );
        assert_eq!(shown, "Charrette can't open: no window: no OpenGL");
        assert_eq!(result.unwrap_err().to_string(), "no window");
    }

    #[test]
    fn a_panic_is_shown_and_then_resumed() {
        let causes: [Box<dyn Any + Send>; 2] =
            [Box::new("no library"), Box::new(String::from("no library"))];
        for cause in causes {
            let mut shown = String::new();
            let open =
                || report_failure(|| panic::resume_unwind(cause), |message| shown = message.into());
            assert!(panic::catch_unwind(AssertUnwindSafe(open)).is_err());
            assert_eq!(shown, "Charrette had to stop: no library");
        }
    }
}
