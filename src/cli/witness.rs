//! A witness as a command to paste.

use crate::diagnostic::{Witness, printable};

pub fn play_command(file: &str, witness: &Witness) -> String {
    // Without this, a path that begins with a hyphen would be read as a flag.
    let file = if file.starts_with('-') { format!("./{file}") } else { file.into() };
    let mut command =
        format!("charrette play {} --choices {}", word(&printable(&file)), word(&witness.choices.join(",")));
    if !witness.rolls.is_empty() {
        command += &format!(" --rolls {}", witness.roll_words().join(","));
    }
    command
}

/// `text` as one word of the shell.
fn word(text: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "-_./,".contains(c) || (cfg!(windows) && "\\:".contains(c));
    match text {
        "" => "\"\"".into(),
        _ if text.chars().all(plain) => text.into(),
        _ if cfg!(windows) => format!("\"{text}\""),
        _ => format!("'{}'", text.replace('\'', r"'\''")),
    }
}
