// `release/package` builds a second copy for Windows with `--cfg windowed`, for a double click.
#![cfg_attr(windowed, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    charrette::internal::main()
}
