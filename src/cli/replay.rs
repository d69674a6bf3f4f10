//! A witness as a command to paste into a shell.

use std::path::Path;

use crate::diagnostic::{Diagnostic, Witness, printable};

/// Linux refuses one argument of 128 KiB, so a longer list goes into several `--choices`.
const LONGEST_ARGUMENT: usize = 100_000;

/// The command that shows `fault`, if it has a witness of either kind.
pub fn command_for(scenario: &Path, fault: &Diagnostic) -> Option<String> {
    let Some(witness) = &fault.visit_witness else {
        return Some(command(scenario, fault.witness.as_ref()?));
    };
    // The moves answer every visit. `--office` turns them on, and answers one after the last move.
    let mut command = format!("{} --seed {} --office ignore", play(scenario), witness.seed);
    push_list(&mut command, "--choices", &witness.choices);
    Some(command)
}

pub fn command(scenario: &Path, witness: &Witness) -> String {
    let mut command = play(scenario);
    if witness.choices.is_empty() {
        command += " --choices \"\"";
    }
    push_list(&mut command, "--choices", &witness.choices);
    push_list(&mut command, "--rolls", &witness.roll_words());
    command
}

fn play(scenario: &Path) -> String {
    let path = scenario.as_os_str().as_encoded_bytes();
    // Otherwise `play` would take the path for a flag.
    let here: &[u8] = if path.starts_with(b"-") { b"./" } else { b"" };
    format!("charrette play {}", word(&[here, path].concat()))
}

fn push_list<S: std::borrow::Borrow<str>>(command: &mut String, flag: &str, items: &[S]) {
    let mut rest = items;
    while !rest.is_empty() {
        let mut length = 0;
        let fitting = rest.iter().take_while(|item| {
            length += (*item).borrow().len() + 1;
            length <= LONGEST_ARGUMENT
        });
        let (now, later) = rest.split_at(fitting.count().max(1));
        *command += &format!(" {flag} {}", word(now.join(",").as_bytes()));
        rest = later;
    }
}

/// One argument, on one line, that a shell hands on unchanged.
fn word(bytes: &[u8]) -> String {
    let plain =
        |c: char| c.is_alphanumeric() || "-_./,:".contains(c) || (cfg!(windows) && c == '\\');
    match str::from_utf8(bytes).ok().filter(|text| printable(text) == *text) {
        Some(text) if text.chars().all(plain) => text.into(),
        // Both of Windows's shells take double quotes, but only PowerShell's single ones keep these as they are.
        Some(text) if cfg!(windows) && !text.contains(['$', '`', '%']) => format!("\"{text}\""),
        Some(text) => {
            format!("'{}'", text.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
        }
        None => {
            let escaped = |&byte: &u8| match char::from(byte) {
                c if c.is_ascii() && plain(c) => c.to_string(),
                _ => format!("\\{byte:03o}"),
            };
            format!("$'{}'", bytes.iter().map(escaped).collect::<String>())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn witness(choices: &[&str], rolls: &[bool]) -> Witness {
        Witness { choices: choices.iter().map(|&id| id.into()).collect(), rolls: rolls.into() }
    }

    #[test]
    fn choices_are_always_given_and_rolls_only_if_there_are_any() {
        let command = |path, choices, rolls| command(Path::new(path), &witness(choices, rolls));
        assert_eq!(
            command("a.xml", &["x", "y"], &[true, false]),
            "charrette play a.xml --choices x,y --rolls hit,miss"
        );
        assert_eq!(command("-a.xml", &[], &[]), "charrette play ./-a.xml --choices \"\"");
    }

    #[test]
    fn a_very_long_game_is_split_among_several_flags() {
        let command = command(Path::new("a.xml"), &witness(&["ask-again"; 25_000], &[]));
        assert_eq!(command.matches("--choices").count(), 3);
        assert_eq!(command.matches("ask-again").count(), 25_000);
    }

    #[cfg(unix)]
    #[test]
    fn a_shell_reads_back_any_path() {
        let paths: [&[u8]; 6] = [
            b"my story.xml",
            b"it's $HOME `id` \"!\" *;\\",
            b"~",
            b"a\n\x1b7'.xml",
            b"caf\xe9",
            "café".as_bytes(),
        ];
        for path in paths {
            let word = word(path);
            assert_eq!(printable(&word), word);
            let shell = std::process::Command::new("bash")
                .args(["-c", &format!("printf %s {word}")])
                .output();
            assert_eq!(shell.unwrap().stdout, path, "{word}");
        }
    }
}
