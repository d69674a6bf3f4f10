//! Hand-ins as they arrive: saved again by an editor, among stray files, and in zip files.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::write::SimpleFileOptions;

use super::{Room, Row, column};

pub const LIMIT: usize = 32 << 20;

pub fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Deflated);
    for (name, bytes) in entries {
        zip.start_file(*name, options.compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn statuses(rows: &[Row]) -> Vec<String> {
    rows.iter().map(|row| format!("{} {}", row["file"], row["status"])).collect()
}

/// Every object with its keys in falling order, and every number with a decimal point.
fn rewritten(value: &Value) -> String {
    match value {
        Value::Object(keys) => {
            let pairs =
                keys.iter().rev().map(|(key, value)| format!("{key:?} :\t{}", rewritten(value)));
            format!("{{{}}}", Vec::from_iter(pairs).join(","))
        }
        Value::Array(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(rewritten)).join(","))
        }
        Value::Number(number) => format!("{number}.0"),
        other => other.to_string(),
    }
}

#[test]
fn a_record_that_an_editor_saved_again_grades_and_resumes_the_same() {
    let room = Room::new();
    room.ok(
        "play @roof.xml --seed 7 --office talk --save @a.json --student Inês",
        "2\n1\n3\nÇa dépend.\n",
    );
    let text = room.text("a.json");
    let outcome = || (room.grade("@roof.xml @a.json").0, room.opened("a.json"));
    let original = outcome();
    assert_eq!(original.0[0]["status"], "complete");
    let copies: [Vec<u8>; 6] = [
        format!("\u{FEFF}{text}").into(),
        text.replace('\n', "\r\n").into(),
        format!("\u{FEFF}\r\n{}", rewritten(&room.json("a.json"))).into(),
        text.replace('ê', "\\u00ea").into(),
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.replace("\"satisfaction\":", "\"from-a-later-release\": 1, \"satisfaction\":").into(),
    ];
    for copy in copies {
        room.put("a.json", copy);
        assert_eq!(outcome(), original);
    }
}

#[test]
fn stray_files_stop_nothing_in_a_folder_or_a_zip_file() {
    let room = Room::new();
    room.hand_in("a.json", ("Ana", "1"), 1, "survey,phase");
    let record = room.text("a.json");
    let nested = "{\"a\":".repeat(100_000);
    let files: [(&str, &[u8]); 9] = [
        ("Ana Ruiz_77_assignsubmission_file/山田.json", record.as_bytes()),
        ("__MACOSX/Ana/._a.json", b"\0\x05\x16\x07"),
        (".DS_Store", b"\0\0\0\x01Bud1"),
        ("Thumbs.db", b"\xD0\xCF"),
        ("~$essay.docx", b"lock"),
        ("essay.docx", &zipped(&[("word/document.xml", b"<w/>")])),
        ("nested.json", nested.as_bytes()),
        ("renamed.txt", record.as_bytes()),
        ("torn.zip", b"PK\x03\x04"),
    ];
    files.iter().for_each(|(name, bytes)| room.put(&format!("in/{name}"), bytes));
    room.put("in.zip", zipped(&files));
    for input in ["in", "in.zip"] {
        let (rows, summary) = room.grade(&format!("@roof.xml @{input}"));
        let expected = [
            "Ana Ruiz_77_assignsubmission_file/山田.json complete",
            "essay.docx unreadable",
            "nested.json unreadable",
            "renamed.txt complete",
            "torn.zip unreadable",
        ];
        assert_eq!(statuses(&rows), expected.map(|row| format!("{input}/{row}")));
        assert!(summary.contains("Skipped 4 system files."), "{summary}");
    }
}

#[test]
fn the_reports_and_the_roster_may_lie_among_the_hand_ins() {
    let room = Room::new();
    room.hand_in("in/a.json", ("Ana", "1"), 1, "survey,phase");
    room.put("roster.csv", "Name\nAna\n");
    for _ in 0..2 {
        let (rows, _) = room.grade("@roof.xml @ --roster @roster.csv --html @out.html");
        assert_eq!(statuses(&rows), ["in/a.json complete"]);
    }
}

#[test]
fn a_zip_file_is_read_in_memory_and_two_deep() {
    let room = Room::new();
    room.hand_in("a.json", ("Ana", "1"), 1, "survey,phase");
    let record = room.text("a.json");
    let own = zipped(&[("a.json", record.as_bytes())]);
    let twice = zipped(&[("own.zip", &own)]);
    room.put(
        "in/lms.zip",
        zipped(&[("../up.json", record.as_bytes()), ("own.zip", &own), ("twice.zip", &twice)]),
    );
    let (rows, _) = room.grade("@roof.xml @in");
    let expected =
        ["../up.json complete", "own.zip/a.json complete", "twice.zip/own.zip unreadable"];
    assert_eq!(statuses(&rows), expected.map(|row| format!("in/lms.zip/{row}")));

    // Where no file can be given a single byte, it still grades.
    #[cfg(unix)]
    {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", "ulimit -f 0; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_charrette")]);
        let output = shell.args(room.words("grade @roof.xml @in")).output().unwrap();
        assert!(
            String::from_utf8_lossy(&output.stdout).contains("3 files: 2 complete"),
            "{output:?}"
        );
    }
}

#[test]
fn an_entry_past_the_limit_is_refused_whatever_its_header_says() {
    let room = Room::new();
    room.hand_in("a.json", ("Ana", "1"), 1, "survey,phase");
    let record = room.text("a.json");
    // Only its size is wrong with it.
    let padded = record.clone() + &" ".repeat(LIMIT + 1 - record.len());
    let honest = zipped(&[("big.json", padded.as_bytes()), ("small.json", record.as_bytes())]);
    let (size, mut lying) = ((padded.len() as u32).to_le_bytes(), honest.clone());
    let places = Vec::from_iter((0..honest.len()).filter(|&at| honest[at..].starts_with(&size)));
    assert_eq!(places.len(), 2, "the entry's header and the directory state the size");
    places
        .into_iter()
        .for_each(|at| lying[at..at + 4].copy_from_slice(&(record.len() as u32).to_le_bytes()));
    room.put("in/big.json", &padded);
    room.put("in/fits.json", &padded[..LIMIT]);
    room.put("in/honest.zip", honest);
    room.put("in/lying.zip", lying);

    let (rows, _) = room.grade("@roof.xml @in");
    assert_eq!(column(&rows, "status"), ["unreadable", "complete"].repeat(3));
    for (row, cause) in rows.iter().step_by(2).zip(["32 MiB", "32 MiB", "its declared"]) {
        assert!(row["note"].contains(&format!("larger than {cause}")), "{row:?}");
    }
}

#[test]
fn a_students_huge_zip_file_costs_no_other_student_their_row() {
    let room = Room::new();
    room.hand_in("a.json", ("Ana", "1"), 1, "survey,phase");
    let mut one =
        zip::ZipArchive::new(Cursor::new(zipped(&[("zeros", &vec![0; LIMIT / 4])]))).unwrap();
    let mut huge = zip::ZipWriter::new(Cursor::new(Vec::new()));
    (0..300).for_each(|copy| {
        huge.raw_copy_file_rename(one.by_index(0).unwrap(), format!("{copy}")).unwrap()
    });
    let huge = huge.finish().unwrap().into_inner();
    room.put(
        "in/lms.zip",
        zipped(&[("huge.zip", &huge), ("last.json", room.text("a.json").as_bytes())]),
    );
    let (rows, _) = room.grade("@roof.xml @in");
    assert_eq!((rows.len(), &*rows[300]["status"]), (301, "complete"));
    assert!(rows.iter().any(|row| row["note"].contains("holds over 256 MiB")));
}

#[test]
fn a_damaged_entry_spoils_only_itself() {
    let room = Room::new();
    room.hand_in("a.json", ("Ana", "1"), 1, "survey,phase");
    let record = room.text("a.json");
    let mut zip = zipped(&[("a.json", record.as_bytes()), ("b.json", record.as_bytes())]);
    zip[500] ^= 0xFF;
    room.put("in/lms.zip", zip);
    assert_eq!(column(&room.grade("@roof.xml @in").0, "status"), ["unreadable", "complete"]);
}

#[test]
fn an_entry_that_another_of_its_name_hides_is_not_passed_over_in_silence() {
    let room = Room::new();
    room.hand_in("a.json", ("Ana", "1"), 1, "survey,phase");
    let mut zip = zipped(&[("a.json", b"hidden"), ("b.json", room.text("a.json").as_bytes())]);
    for at in 0..zip.len() {
        if zip[at..].starts_with(b"b.json") {
            zip[at] = b'a';
        }
    }
    room.put("lms.zip", zip);
    let (rows, _) = room.grade("@roof.xml @lms.zip");
    assert_eq!(statuses(&rows), ["lms.zip/a.json complete", "lms.zip unreadable"]);
    assert!(rows[1]["note"].contains("several files of one name"));
}

#[test]
fn an_empty_folder_gives_an_empty_report() {
    let room = Room::new();
    let (rows, summary) = room.grade("@roof.xml @in --html @out.html");
    assert!(rows.is_empty() && summary.contains("No files were found."), "{summary}");
    assert!(room.text("out.html").contains("No game could be counted."));
}
