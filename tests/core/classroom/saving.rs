//! A save is whole or absent, whenever the program dies and however the disk fails.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use super::{Room, edited};
use crate::support::{ending, scene, story};

const PROGRAM: &str = env!("CARGO_BIN_EXE_charrette");
const NOBODY: u32 = 65_534;
/// What `ulimit -f` counts in. Some shells take it as twice this.
const BLOCK: usize = 512;

/// A game that can go on for ever, one choice in, whose record is over `size` bytes.
fn long_game(size: usize) -> Room {
    let room = Room::new();
    let lap = edited(&scene("s0", "s0"), "id='c' next='s0'", "id='c' next='end'");
    room.put("long.xml", story(&format!("<!-- {} -->{lap}{}", "x".repeat(size), ending("end"))));
    room.ok("play @long.xml --choices a --save @in/game.json", "");
    room
}

fn choices_in_save(room: &Room) -> usize {
    room.opened("in/game.json")["steps"].as_array().unwrap().len()
}

/// The writes that are under way, or were cut short.
fn temporary_files(room: &Room) -> Vec<PathBuf> {
    let paths = fs::read_dir(room.path("in")).unwrap().flatten().map(|entry| entry.path());
    paths.filter(|path| !path.ends_with("game.json")).collect()
}

/// Makes `command` go on with the save, and type `input`.
fn resume<'a>(command: &'a mut Command, room: &Room, input: &str) -> &'a mut Command {
    room.put("input", input);
    let command = command.args(room.words("play --resume @in/game.json --save @in/game.json"));
    command.current_dir(room.path("")).stdin(fs::File::open(room.path("input")).unwrap())
}

fn under(limits: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{limits}; exec \"$0\" \"$@\""), PROGRAM]);
    shell
}

#[test]
fn killed_at_any_moment_it_leaves_the_old_save_or_the_new() {
    let room = long_game(1 << 20);
    let (mut choices, mut kills, mut new_saves) = (1, 0, 0);
    let mut cut_short = 0;
    while kills < 24 || cut_short < 3 || new_saves == 0 {
        assert!(kills < 400, "too few kills fell inside a write, or after one");
        let left_before = temporary_files(&room);
        let has_new_file = || temporary_files(&room).iter().any(|file| !left_before.contains(file));
        let mut command = Command::new(PROGRAM);
        let mut child = resume(&mut command, &room, "1\n")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        // A third of the kills are timed from the start, and the rest from the moment that a write
        // begins.
        while kills % 3 > 0 && !has_new_file() && child.try_wait().unwrap().is_none() {}
        let step = if kills % 3 == 0 { 1000 } else { 20 };
        std::thread::sleep(Duration::from_micros(step * (kills % 24_u64).pow(2)));
        child.kill().unwrap();
        child.wait().unwrap();
        kills += 1;
        cut_short += usize::from(has_new_file());
        assert!(temporary_files(&room).len() <= 1, "each save clears up after the last");

        let now = choices_in_save(&room);
        assert!(now == choices || now == choices + 1, "{choices} choices became {now}");
        new_saves += now - choices;
        choices = now;
    }
    eprintln!("of {kills} kills, {cut_short} fell inside a write, and {new_saves} after it");
    let (rows, _) = room.grade("@long.xml @in");
    assert_eq!(super::column(&rows, "status"), ["unfinished"], "what a crash leaves is no hand-in");
}

#[test]
fn killed_at_any_length_of_the_write_it_leaves_the_old_save() {
    let room = long_game(64 * BLOCK);
    let old = room.text("in/game.json");
    let mut cut_at = std::collections::BTreeSet::new();
    // The system kills a process at the moment that its file passes the limit.
    for blocks in 0..32 {
        let output = resume(&mut under(&format!("ulimit -c 0; ulimit -f {blocks}")), &room, "1\n")
            .output()
            .unwrap();
        assert!(output.status.signal().is_some(), "{output:?}");
        assert_eq!(room.text("in/game.json"), old);
        let left = temporary_files(&room);
        assert_eq!(left.len(), 1, "each save clears up after the last");
        cut_at.insert(fs::metadata(&left[0]).unwrap().len());
    }
    assert_eq!(cut_at.len(), 32, "each write was cut at another length");
    room.ok("play --resume @in/game.json", "1\n");
    assert_eq!(choices_in_save(&room), 2);
    assert!(temporary_files(&room).is_empty());
}

/// After `fail` has played three more choices to the ending.
#[track_caller]
fn assert_nothing_is_lost(room: &Room, fail: impl FnOnce(&str) -> Output) {
    let old = room.text("in/game.json");
    let output = fail("1\n1\n3\n");
    let (out, err) =
        (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert_eq!(err.matches("warning: can't write").count(), 1, "the player is told once: {err}");
    assert!(out.contains("The end."), "and plays on: {out}");
    assert!(output.status.code() == Some(2) && err.contains("error: can't write"), "{err}");
    assert_eq!((room.text("in/game.json"), temporary_files(room)), (old, vec![]));
    assert_eq!(choices_in_save(room), 1);
}

#[test]
fn a_full_folder_loses_nothing() {
    let room = long_game(64 * BLOCK);
    assert_nothing_is_lost(&room, |input| {
        resume(&mut under("trap '' XFSZ; ulimit -f 8"), &room, input).output().unwrap()
    });
}

#[test]
fn a_read_only_folder_loses_nothing() {
    let room = long_game(0);
    let set_mode =
        |name, mode| fs::set_permissions(room.path(name), Permissions::from_mode(mode)).unwrap();
    let mut command = Command::new(PROGRAM);
    // No mode binds root, so another user plays, with a copy of the program that they can reach.
    if fs::metadata(room.path("in")).unwrap().uid() == 0 {
        assert!(
            Command::new("cp").args([PROGRAM, &room.path("charrette")]).status().unwrap().success()
        );
        ["", "charrette"].into_iter().for_each(|name| set_mode(name, 0o755));
        command = Command::new(room.path("charrette"));
        command.uid(NOBODY).gid(NOBODY);
    }
    set_mode("in/game.json", 0o666);
    set_mode("in", 0o555);
    assert_nothing_is_lost(&room, |input| resume(&mut command, &room, input).output().unwrap());
    set_mode("in", 0o755);
}

#[test]
fn a_read_only_save_is_not_replaced() {
    let room = long_game(0);
    fs::set_permissions(room.path("in/game.json"), Permissions::from_mode(0o444)).unwrap();
    assert_nothing_is_lost(&room, |input| {
        resume(&mut Command::new(PROGRAM), &room, input).output().unwrap()
    });
}

#[test]
fn once_the_folder_is_back_the_next_decision_saves_the_whole_game() {
    use std::io::{BufRead, BufReader, Write};

    let room = Room::new();
    let mut command = Command::new(PROGRAM);
    command.args(room.words("play @roof.xml --office off --save @later/game.json"));
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut keys, mut told) =
        (child.stdin.take().unwrap(), BufReader::new(child.stderr.take().unwrap()));
    // The complaint about `x` shows that `survey` has been played, and its save tried.
    keys.write_all(b"survey\nx\n").unwrap();
    let mut lines = String::new();
    while !lines.contains("not one of the choices") {
        assert_ne!(told.read_line(&mut lines).unwrap(), 0, "{lines}");
    }
    assert!(lines.contains("its folder doesn't exist"), "{lines}");
    fs::create_dir(room.path("later")).unwrap();
    keys.write_all(b"phase\n").unwrap();
    drop(keys);
    assert!(child.wait().unwrap().success());
    assert_eq!(room.opened("later/game.json")["ending"], "signed-off");
}
