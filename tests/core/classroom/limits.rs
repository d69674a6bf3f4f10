//! Files at the limits of `grade`: it must answer for each, in little memory.

use serde_json::json;

use super::hand_ins::{LIMIT, zipped};
use super::{Room, column};

/// `head`, then `item` as often as the limit allows, then `tail`.
#[cfg(target_os = "linux")]
fn filled(head: &str, item: &str, tail: &str) -> Vec<u8> {
    let copies = (LIMIT - head.len() - tail.len()) / item.len();
    [head, &item.repeat(copies), tail].concat().into()
}

#[cfg(target_os = "linux")]
#[test]
fn stray_files_at_the_size_limit_are_graded_in_400_mb() {
    let room = Room::new();
    room.hand_in("in/a.json", ("Ana", "1"), 1, "survey,phase");
    let numbers = filled("{\"data\":[", "0,", "0]}");
    let objects = filled("{\"format\":1,\"steps\":[", "{\"a\":0},", "{}]}");
    let nested = filled("{\"a\":", "[", "");
    let binary = vec![0xFF; LIMIT];
    room.put("in/numbers.json", &numbers);
    room.put("in/objects.json", &objects);
    let inner = zipped(&[("objects.json", &objects)]);
    room.put(
        "in/lms.zip",
        zipped(&[("binary", &binary), ("nested", &nested), ("own.zip", &inner)]),
    );
    // It holds no data, so it takes no room on the disk.
    std::fs::File::create(room.path("in/sparse.zip")).unwrap().set_len(1 << 30).unwrap();

    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -d 390000; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_charrette")]);
    shell.env("RAYON_NUM_THREADS", "16").args(room.words("grade @roof.xml @in"));
    let output = shell.output().unwrap();
    let summary = String::from_utf8_lossy(&output.stdout);
    assert!(summary.contains("7 files: 1 complete, 6 unreadable."), "{output:?}");
    assert!(!summary.contains("out of memory"), "{summary}");
}

#[test]
fn a_record_with_more_moves_than_a_real_one_can_hold_is_refused() {
    let room = Room::new();
    room.hand_in("a.json", ("Ana", "1"), 1, "survey,phase");
    let record = room.json("a.json");
    // Even the shortest step that Charrette writes would take the file past its size limit.
    let mut step = record["steps"][0].clone();
    (step["scene"], step["choice"]) = (json!("s"), json!("c"));
    let digits_to_spare = 8;
    assert!((step.to_string().len() - digits_to_spare) * 200_000 > LIMIT);

    let steps = r#"{"kind":"choice","scene":"s","choice":"c"},"#.repeat(200_000);
    room.put(
        "in/a.json",
        record.to_string().replace("\"steps\":[", &format!("\"steps\":[{steps}")),
    );
    let (rows, _) = room.grade("@roof.xml @in");
    assert!(rows[0]["note"].contains("has over 200000 moves"), "{rows:?}");
}

#[test]
fn a_students_zip_file_of_too_many_files_gets_one_row() {
    let room = Room::new();
    let names: Vec<_> = (0..1001).map(|number| number.to_string()).collect();
    let entries: Vec<_> = names.iter().map(|name| (&**name, &b""[..])).collect();
    room.put("in/lms.zip", zipped(&[("own.zip", &zipped(&entries))]));
    let (rows, _) = room.grade("@roof.xml @in");
    assert_eq!(column(&rows, "note"), ["holds over 1000 files; unpack it yourself"]);
}

/// `benches/grade.rs` checks that the time grows in line with the game.
#[test]
fn a_game_with_ten_thousand_reflections_gets_a_column_for_each() {
    const SCENES: usize = 10_000;
    let mut story = String::from(
        "<scenario format='1' id='long' start='s0'><title>T</title>
         <client name='C'><target category='finance' at-least='70'/></client>",
    );
    for scene in 0..SCENES {
        story += &format!("<scene id='s{scene}'><text>T</text><reflect>Why {scene}?</reflect>");
        for id in ["a", "b", "c"] {
            story += &format!("<choice id='{id}' next='s{}'><label>L</label></choice>", scene + 1);
        }
        story += "</scene>";
    }
    story += &format!("<ending id='s{SCENES}' title='End'><text>T</text></ending></scenario>");
    let scenario = charrette::load(story.as_bytes()).unwrap();
    let mut game = charrette::Game::new(scenario, charrette::GameOptions::seeded(1));
    while game.choose("a").is_ok() {}
    let room = Room::new();
    room.put("long.xml", story);
    room.put("in/a.json", charrette::internal::hand_in(game, "Ana", "1", "Because."));

    let (rows, _) = room.grade("@long.xml @in");
    assert_eq!(rows[0]["status"], "complete");
    for scene in 0..SCENES {
        assert_eq!(rows[0][&format!("reflect: Why {scene}?")], "Because.");
    }
}
