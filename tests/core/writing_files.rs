//! No command destroys a file by mistake, and each writes the files that it was asked for.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStderr, Command, Output, Stdio};
use std::time::Duration;

use serde_json::Value;

const ROOF: &str = include_str!("../cases/roof-terrace.xml");
const PLAY_TO_THE_END: &str = "play s.xml --seed 7 --choices survey,phase";

/// A scratch folder to run commands in. It starts with the scenario `s.xml`, the finished game
/// `class/done.json` and the unfinished game `begun.json`.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::create_dir(folder.path("class")).unwrap();
        folder.put("s.xml", ROOF);
        folder.succeeds(&format!("{PLAY_TO_THE_END} --save class/done.json"));
        folder.succeeds("play s.xml --seed 7 --choices survey --save begun.json");
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    fn put_zip(&self, name: &str) {
        let mut zip = zip::ZipWriter::new(fs::File::create(self.path(name)).unwrap());
        zip.start_file("ana.json", zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(self.text("begun.json").as_bytes()).unwrap();
        zip.finish().unwrap();
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.text(name)).unwrap()
    }

    fn all_files(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let entries =
            ["", "class"].into_iter().flat_map(|name| self.path(name).read_dir().unwrap());
        let paths = entries.map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_charrette"));
        command.current_dir(self.0.path()).args(words.split(' '));
        command
    }

    /// The timeout turns a hang into a failure.
    fn run(&self, words: &str) -> Output {
        let mut command = assert_cmd::Command::from_std(self.command(words));
        command.timeout(Duration::from_secs(120)).write_stdin("").output().unwrap()
    }

    #[track_caller]
    fn succeeds(&self, words: &str) {
        let output = self.run(words);
        assert!(output.status.success(), "{words}: {output:?}");
    }

    /// Checks for a wrong call that prints no story and changes no file.
    #[track_caller]
    fn refuses(&self, words: &str, cause: &str) {
        let before = self.all_files();
        let output = self.run(words);
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && error.contains(cause), "{words}: {output:?}");
        assert!(output.stdout.is_empty(), "{words} began its work");
        assert!(self.all_files() == before, "{words} changed a file");
    }

    /// As `command 2>&1 | true`. Returns the exit code.
    fn run_with_closed_pipe(&self, words: &str, input: &str) -> Option<i32> {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        self.put("input", input);
        let mut command = self.command(words);
        command.stdin(fs::File::open(self.path("input")).unwrap());
        command.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap().code()
    }
}

/// A game that waits at its first prompt.
struct OpenTerminal {
    child: Child,
    prompts: BufReader<ChildStderr>,
}

impl OpenTerminal {
    fn start(folder: &Folder, words: &str) -> Self {
        let mut command = folder.command(words);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut prompts = BufReader::new(child.stderr.take().unwrap());
        assert_ne!(prompts.read_until(b':', &mut Vec::new()).unwrap(), 0);
        Self { child, prompts }
    }

    /// Types `keys` and then ends the input. Returns the rest of standard error.
    fn finish(mut self, keys: &str) -> String {
        self.child.stdin.take().unwrap().write_all(keys.as_bytes()).unwrap();
        let printed = std::io::read_to_string(self.prompts).unwrap();
        assert!(self.child.wait().unwrap().success(), "{printed}");
        printed
    }
}

#[test]
fn a_report_never_replaces_a_scenario_a_record_or_a_zip_file() {
    let folder = Folder::new();
    let utf16 = format!("\u{FEFF}{ROOF}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [(&str, Vec<u8>, &str); 6] = [
        ("other.txt", ROOF.into(), "is a scenario"),
        ("utf-16.xml", utf16, "is a scenario"),
        ("broken.xml", "<!-- unclosed <scenario id=".into(), "is a scenario"),
        ("game.bak", folder.text("begun.json").into(), "is a saved game"),
        ("cut.json", folder.text("begun.json")[..90].into(), "is a saved game"),
        ("torn.ZIP", "half a download".into(), "is a zip file"),
    ];
    let check = |name: &str, cause: &str| {
        folder.refuses(&format!("{PLAY_TO_THE_END} --debrief {name}"), cause);
        folder.refuses(&format!("grade s.xml class --csv {name}"), cause);
        folder.refuses(&format!("grade s.xml class --csv new.csv --html {name}"), cause);
    };
    for (name, bytes, cause) in files {
        folder.put(name, bytes);
        check(name, cause);
    }
    for name in ["class/class.zip", "download"] {
        folder.put_zip(name);
        check(name, "is a zip file");
    }
    check("s.xml", "would be lost");
    check("class/done.json", "is a saved game");
}

#[test]
fn a_report_never_replaces_an_input_however_damaged() {
    let folder = Folder::new();
    folder.put("roster.csv", "Name\nAna\n");
    folder.put("class/garbled.json", "\0\0\0");
    folder.put("class/empty.json", "");
    folder.put("class/essay.txt", "My essay");
    for name in ["class/garbled.json", "class/empty.json", "class/essay.txt"] {
        folder.refuses(&format!("grade s.xml {name} --csv {name}"), "would be lost");
        folder.refuses(&format!("grade s.xml class --html ./class/../{name}"), "would be lost");
        folder.refuses(&format!("grade s.xml . --csv {name}"), "would be lost");
    }
    folder.refuses("grade s.xml class --roster roster.csv --csv ./roster.csv", "would be lost");
    folder.refuses("play s.xml --save new.json --debrief class/../new.json", "would be lost");
}

#[cfg(unix)]
#[test]
fn a_link_does_not_hide_an_input() {
    use std::os::unix::fs::symlink;

    let folder = Folder::new();
    folder.put("class/essay.txt", "My essay");
    folder.put("outside.txt", "Linked into the class");
    symlink("class/essay.txt", folder.path("soft.csv")).unwrap();
    symlink("class", folder.path("alias")).unwrap();
    symlink("../outside.txt", folder.path("class/linked.json")).unwrap();
    fs::hard_link(folder.path("class/essay.txt"), folder.path("hard.csv")).unwrap();
    for output in ["soft.csv", "hard.csv", "alias/essay.txt", "outside.txt"] {
        folder.refuses(&format!("grade s.xml class --csv {output}"), "would be lost");
    }
    // This link leads to a file that the same call is about to write.
    symlink("new", folder.path("dangling")).unwrap();
    folder.refuses(&format!("{PLAY_TO_THE_END} --save new --debrief dangling"), "would be lost");
    folder.refuses("grade s.xml class --csv new --html dangling", "one file");

    folder.put("story.twee", ":: Start\nThe end.\n");
    fs::hard_link(folder.path("story.twee"), folder.path("story.xml")).unwrap();
    folder.refuses("import story.twee -o story.xml --force", "the Twine story itself");
}

#[test]
fn a_path_that_can_hold_no_file_is_refused_before_play_starts() {
    let folder = Folder::new();
    folder.refuses("play s.xml --debrief class", "is a folder");
    folder.refuses("play s.xml --save class", "is a folder");
    folder.refuses("play s.xml --debrief absent/d.html", "folder doesn't exist");
}

#[test]
fn a_report_is_renewed_even_among_the_hand_ins() {
    let folder = Folder::new();
    let grade = "grade s.xml class --csv class/marks.csv --html class/report.html";
    folder.succeeds(grade);
    let first_report = folder.text("class/report.html");
    folder.succeeds("play s.xml --choices survey,phase --student Bo --save class/bo.json");
    folder.succeeds(grade);
    assert_eq!(folder.text("class/marks.csv").lines().count(), 3);
    assert_ne!(folder.text("class/report.html"), first_report);

    folder.put("d.html", "an old page");
    for _ in 0..2 {
        folder.succeeds(&format!("{PLAY_TO_THE_END} --debrief d.html"));
        assert!(folder.text("d.html").contains("</html>"));
    }
}

#[test]
fn a_resumed_game_never_replaces_a_game_of_another_scenario() {
    let folder = Folder::new();
    folder.put("other.xml", ROOF.replace("id=\"roof-terrace\"", "id=\"other\""));
    folder.succeeds("play other.xml --choices survey,phase --save b.json");
    folder.refuses("play --resume begun.json --save b.json", "another scenario, `other`");

    // A game of the same scenario is replaced, and so is any record by a new game.
    folder.succeeds("play --resume begun.json --choices= --save class/done.json");
    assert_eq!(folder.text("class/done.json"), folder.text("begun.json"));
    folder.succeeds("play --resume begun.json --choices phase --save ./begun.json");
    assert_eq!(folder.json("begun.json")["ending"], "signed-off");
    folder.succeeds(&format!("{PLAY_TO_THE_END} --save b.json"));
    assert_eq!(folder.json("b.json")["scenario"], "roof-terrace");
}

#[test]
fn an_older_terminal_keeps_its_game_beside_the_one_finished_in_another() {
    let folder = Folder::new();
    folder.succeeds("play s.xml --seed 7 --choices= --save game.json");
    let [idle, resumed, restarted] =
        ["--resume game.json", "--resume game.json", "s.xml --office off --save game.json"]
            .map(|words| OpenTerminal::start(&folder, &format!("play {words}")));
    folder.succeeds("play --resume game.json --choices survey,phase --save game.json");
    let finished = folder.text("game.json");

    idle.finish("q\n");
    assert!(!folder.path("game_2.json").exists(), "it had nothing new to keep");
    let printed = resumed.finish("survey\nu\nprecedent\n");
    assert_eq!(printed.matches("saved in `game_2.json`").count(), 1, "{printed}");
    assert!(restarted.finish("survey\n").contains("saved in `game_3.json`"));

    assert_eq!(folder.text("game.json"), finished);
    assert_eq!(folder.json("game_2.json")["steps"][0]["choice"], "precedent");
    assert_eq!(folder.json("game_2.json")["attempt"], 2);
    assert_eq!(folder.json("game_3.json")["steps"][0]["choice"], "survey");
}

#[test]
fn files_are_written_though_nobody_reads_the_output() {
    let folder = Folder::new();
    folder.put("story.twee", ":: Start\nThe end.\n");
    let calls = [
        ("play s.xml --choices survey,phase --debrief 1.html", "1.html", "</html>"),
        ("play s.xml --choices survey,phase --format json --debrief 2.html", "2.html", "</html>"),
        ("play s.xml --office off --debrief 3.html", "3.html", "</html>"),
        ("play s.xml --office off --format json --save 4.json", "4.json", "\"ending\": \"signed"),
        ("play s.xml --choices survey,phase --save begun.json", "begun.json", "\"attempt\": 2"),
        ("grade s.xml class --csv 5.csv", "5.csv", "complete"),
        ("new 6.xml", "6.xml", "</scenario>"),
        ("import story.twee -o 7.xml", "7.xml", "</scenario>"),
        #[cfg(unix)]
        ("grade s.xml class --csv /dev/stdout --html 8.html", "8.html", "</html>"),
    ];
    for (words, file, contents) in calls {
        assert_eq!(folder.run_with_closed_pipe(words, "survey\nphase\n"), Some(0), "{words}");
        assert!(folder.text(file).contains(contents), "{words}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_report_on_standard_output_is_appended_to_a_log() {
    let folder = Folder::new();
    folder.put("log", "Last week\n");
    let log = fs::File::options().append(true).open(folder.path("log")).unwrap();
    let mut grade = folder.command("grade s.xml class --csv /dev/stdout");
    assert!(grade.stdout(log).status().unwrap().success());
    assert!(folder.text("log").starts_with("Last week\n\u{FEFF}student,"));
}

#[test]
fn a_closed_pipe_does_not_hide_a_graphs_errors() {
    let folder = Folder::new();
    folder.put("broken.xml", ROOF.replace("start=\"kickoff\"", "start=\"nowhere\""));
    assert_eq!(folder.run_with_closed_pipe("graph broken.xml", ""), Some(1));
}

#[cfg(unix)]
#[test]
fn a_named_pipe_in_a_folder_is_reported_and_the_rest_is_read() {
    let folder = Folder::new();
    let pipe = folder.path("class/pipe.xml");
    assert!(Command::new("mkfifo").arg(pipe).status().unwrap().success());

    let lint = folder.run("lint .");
    let printed = String::from_utf8_lossy(&lint.stderr);
    assert_eq!(lint.status.code(), Some(2), "{printed}");
    assert!(printed.contains("pipe.xml`: it is a pipe"), "{printed}");
    assert!(printed.contains("Checked 1 file"), "{printed}");

    // An existing OUT is compared with each file in the folder, the pipe included.
    folder.put("marks.csv", "old");
    folder.succeeds("grade s.xml class --csv marks.csv");
    assert!(folder.text("marks.csv").contains("pipe.xml,unreadable"));
}
