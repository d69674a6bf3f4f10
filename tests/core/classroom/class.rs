//! A class of 60. The expected figures come from `roof-terrace.json`, from `play`, or from sums
//! worked here.

use charrette::{Game, GameOptions};
use serde_json::{Value, json};

use super::{ROOF, Room, Row, column, edited, figures, figures_of};
use crate::support::read;

/// A status, and the figures if there are any.
type Verdict = (&'static str, Option<Vec<String>>);

struct Expected {
    file: String,
    /// The name, id, mode, attempt, seed and office.
    said: [String; 6],
    alone: Verdict,
    with_earlier_copy: Verdict,
}

struct Class {
    room: Room,
    rows: Vec<Expected>,
}

fn playthroughs() -> Vec<Value> {
    serde_json::from_slice(&read("tests/cases/roof-terrace.json")).unwrap()
}

fn choices(case: &Value) -> String {
    Vec::from_iter(case["choices"].as_array().unwrap().iter().map(|id| id.as_str().unwrap()))
        .join(",")
}

fn worked(ids: &str) -> Option<Vec<String>> {
    playthroughs().iter().find(|case| choices(case) == ids).map(figures_of)
}

fn by_hand(ending: &str, numbers: [u8; 8]) -> Option<Vec<String>> {
    Some([ending.into()].into_iter().chain(numbers.map(|number| number.to_string())).collect())
}

/// A seed of this student's own, under which the inspector comes or stays away as the playthrough
/// needs.
fn seed_for(student: usize, case: &Value) -> u64 {
    let fits = |&seed: &u64| {
        let mut game =
            Game::new(charrette::load(ROOF.as_bytes()).unwrap(), GameOptions::seeded(seed));
        game.choose(case["choices"][0].as_str().unwrap()).unwrap();
        (game.at() == Some("sag")) == (case["rolls"][0] == "miss")
    };
    (1000 * (student as u64 + 1)..).find(fits).unwrap()
}

impl Class {
    fn next_file(&self) -> String {
        format!("in/{:02}.json", self.rows.len())
    }

    /// The next student plays. Gives what `play` printed.
    fn plays(&mut self, scenario: &str, seed: u64, ids: &str, flags: &str) -> Value {
        let (number, file) = (self.rows.len(), self.next_file());
        let who = format!("--student Student-{number} --student-id s{number}");
        let words = format!(
            "play {scenario} --seed {seed} --choices={ids} --save @{file} {who} --format json{flags}"
        );
        let mode = if flags.contains("--assessed") { "assessed" } else { "practice" };
        let office = if flags.contains("--office") { "1" } else { "" };
        let (name, id) = (format!("Student-{number}"), format!("s{number}"));
        let said = [name, id, mode.into(), "1".into(), seed.to_string(), office.into()];
        self.rows.push(Expected { file, said, alone: ("", None), with_earlier_copy: ("", None) });
        self.room.ok(&words, "").json()
    }

    fn last(&mut self) -> &mut Expected {
        self.rows.last_mut().unwrap()
    }

    fn expect(&mut self, status: &'static str, figures: Option<Vec<String>>) {
        (self.last().alone, self.last().with_earlier_copy) =
            ((status, figures.clone()), (status, figures));
    }

    fn alter(&mut self, change: impl FnOnce(&mut Value)) {
        let file = self.last().file.clone();
        self.room.alter(&file, &file, change);
    }

    fn unreadable(&mut self, bytes: impl AsRef<[u8]>) {
        let file = self.next_file();
        self.room.put(&file, bytes);
        self.rows.push(Expected {
            file,
            said: Default::default(),
            alone: ("", None),
            with_earlier_copy: ("", None),
        });
        self.expect("unreadable", None);
    }

    /// Rows 0 to 37: each of the 19 playthroughs twice, the second time assessed on a copy with a
    /// typo.
    fn honest_games(&mut self) {
        self.room.put("typo.xml", edited(ROOF, "two pages long", "two pagse long"));
        for (copy, flags) in [("@roof.xml", ""), ("@typo.xml", " --assessed")] {
            for case in playthroughs() {
                self.plays(copy, seed_for(self.rows.len(), &case), &choices(&case), flags);
                self.expect("complete", Some(figures_of(&case)));
            }
        }
    }

    /// Rows 38 to 42. The last hands in row 2 under their own name.
    fn office_unfinished_and_copied(&mut self) {
        for manner in [" --office talk", " --office ignore"] {
            let game = self.plays("@roof.xml", self.seed_with_visit(), "survey,phase", manner);
            assert_eq!(game["steps"][1]["kind"], "visit");
            self.expect("complete", Some(figures_of(&game)));
        }
        self.plays("@roof.xml", 1, "survey", "");
        self.expect("unfinished", by_hand("", [35, 40, 60, 50, 50, 50, 40, 50]));
        self.plays("@roof.xml", 2, "", "");
        self.expect("unfinished", by_hand("", [60, 50, 50, 50, 50, 50, 50, 50]));

        let (file, mut said) = (self.next_file(), self.rows[2].said.clone());
        (said[0], said[1]) = ("Cory Copier".into(), "s42".into());
        self.room.alter("in/02.json", &file, |copy| {
            (copy["student"], copy["student-id"]) = (json!(said[0]), json!("s42"))
        });
        self.rows.push(Expected { file, said, alone: ("", None), with_earlier_copy: ("", None) });
        self.expect("complete", worked("survey,phase"));
    }

    fn seed_with_visit(&self) -> u64 {
        let visited = |&seed: &u64| {
            let options = GameOptions::seeded(seed).with_office();
            let mut game = Game::new(charrette::load(ROOF.as_bytes()).unwrap(), options);
            game.choose("survey").unwrap();
            game.visit().is_some()
        };
        (1000 * (self.rows.len() as u64 + 1)..).find(visited).unwrap()
    }

    /// Rows 43 to 48. The figures are those of the replay, whatever the record says.
    fn altered_games(&mut self) {
        let changes: [fn(&mut Value); 4] = [
            |record| record["scores"]["ethics"] = json!(100),
            |record| record["ending"] = json!("retained"),
            |record| record["steps"][0]["satisfaction"] = json!(99),
            |record| record["flags"] = json!([]),
        ];
        for (seed, change) in (10..).zip(changes) {
            self.plays("@roof.xml", seed, "survey,sign", "");
            self.alter(change);
            self.expect("mismatch", worked("survey,sign"));
        }
        // Seed 0 rolls 45 at the inspection, which hits a chance of 60.
        self.plays("@roof.xml", 0, "precedent,steel", "");
        self.alter(|record| record["steps"][1]["hit"] = json!(false));
        self.expect("mismatch", worked("precedent,steel"));

        let game =
            self.plays("@roof.xml", self.seed_with_visit(), "survey,steel", " --office ignore");
        self.alter(|record| drop(record["steps"].as_array_mut().unwrap().remove(1)));
        self.expect("mismatch", Some(figures_of(&game)));
    }

    /// Rows 49 to 52. In the earlier copy `phase` gave 10 more finance, and the inspector came more
    /// often.
    fn rescored_games(&mut self) {
        let rescored = edited(ROOF, r#"finance="+10" ethics="+5""#, r#"finance="+20" ethics="+5""#);
        self.room.put("earlier.xml", edited(&rescored, r#"chance="60""#, r#"chance="80""#));
        let games = [
            // Satisfaction is 100 × (3×30 + 2×20) / 200.
            (
                20,
                "survey,phase",
                worked("survey,phase"),
                "complete",
                by_hand("retained", [65, 60, 65, 50, 55, 50, 40, 40]),
            ),
            (21, "survey,steel", worked("survey,steel"), "complete", worked("survey,steel")),
            // Seed 7 rolls 73, which now misses, and leads to a scene without the choice `sign`.
            (7, "precedent,sign", None, "complete", worked("precedent,sign")),
            (22, "survey", None, "unfinished", by_hand("", [35, 40, 60, 50, 50, 50, 40, 50])),
        ];
        for (seed, ids, now, status, then) in games {
            self.plays("@earlier.xml", seed, ids, "");
            (self.last().alone, self.last().with_earlier_copy) =
                (("other-version", now), (status, then));
        }
    }

    /// Rows 53 to 59.
    fn other_files(&mut self) {
        self.plays("@roof.xml", 30, "survey,phase", "");
        self.alter(|record| record["format"] = json!(3));
        self.expect("other-version", worked("survey,phase"));
        // Only the instructor's copy counts.
        self.plays("@roof.xml", 31, "survey,phase", "");
        self.alter(|record| (record["source"], record["shown"]) = (json!("<gone/>"), json!([])));
        self.expect("complete", worked("survey,phase"));
        self.plays("the-seal", 32, "", "");
        self.expect("other-scenario", None);

        self.unreadable("");
        self.unreadable(b"%PDF-1.7\n\xE2\xE3\xCF\xD3");
        self.unreadable(&self.room.text("in/00.json")[..700]);
        self.unreadable(
            self.room.ok("play @roof.xml --choices survey,phase --format json", "").out,
        );
    }

    #[track_caller]
    fn check(&self, rows: &[Row], verdict: impl Fn(&Expected) -> &Verdict) {
        assert_eq!(rows.len(), 60);
        for (row, expected) in rows.iter().zip(&self.rows) {
            let (file, (status, numbers)) = (&expected.file, verdict(expected));
            let said = ["student", "student-id", "mode", "attempt", "seed", "office"]
                .map(|key| row[key].clone());
            assert_eq!((&row["file"], &*row["status"], &said), (file, *status, &expected.said));
            assert_eq!(figures(row), numbers.clone().unwrap_or(vec![String::new(); 9]), "{file}");
            assert_eq!(row["note"].is_empty(), *status == "complete", "{file}");
            let twin = match &**file {
                "in/02.json" => "in/42.json",
                "in/42.json" => "in/02.json",
                _ => "",
            };
            assert_eq!(row["same-as"], twin, "{file}");
        }
    }
}

#[test]
fn every_row_of_a_class_of_sixty_is_right() {
    let mut class = Class { room: Room::new(), rows: Vec::new() };
    class.honest_games();
    class.office_unfinished_and_copied();
    class.altered_games();
    class.rescored_games();
    class.other_files();

    let (rows, summary) = class.room.grade("@roof.xml @in");
    class.check(&rows, |row| &row.alone);
    let counts = "60 files: 42 complete, 2 unfinished, 6 mismatch, 5 other-version, 1 other-scenario, 4 unreadable.";
    assert!(summary.contains(counts), "{summary}");
    class.check(&class.room.grade("@roof.xml @in --also @earlier.xml").0, |row| {
        &row.with_earlier_copy
    });
    assert_eq!(class.room.grade("@typo.xml @in").0, rows, "a typo changes nothing");
}

#[test]
fn under_other_rules_a_visit_that_is_new_is_ignored() {
    let room = Room::new();
    // The earlier copy called the second scene otherwise, so a seed may bring a visit only now.
    room.put("earlier.xml", ROOF.replace("\"joists\"", "\"beams\""));
    let play = |copy: &str, seed, more: &str| {
        room.ok(
            &format!(
                "play @{copy} --seed {seed} --choices survey,phase --format json --office {more}"
            ),
            "",
        )
        .json()
    };
    let visited = |copy, seed| play(copy, seed, "talk")["steps"][1]["kind"] == "visit";
    let seed =
        (0..).find(|&seed| visited("roof.xml", seed) && !visited("earlier.xml", seed)).unwrap();
    play("earlier.xml", seed, "talk --save @in/a.json");
    assert_eq!(
        column(&room.grade("@roof.xml @in").0, "ending"),
        [""],
        "a choice belongs to its scene"
    );
    room.alter("in/a.json", "in/a.json", |record| record["steps"][1]["scene"] = json!("joists"));
    let row = &room.grade("@roof.xml @in").0[0];
    assert_eq!(
        (&*row["status"], figures(row)),
        ("other-version", figures_of(&play("roof.xml", seed, "ignore")))
    );
}

#[test]
fn each_copy_of_a_game_is_told_once_in_whatever_order_the_files_come() {
    let room = Room::new();
    for file in ["z.json", "a.json", "b.json"] {
        room.hand_in(file, ("", ""), 1, "survey,phase");
    }
    let (rows, summary) = room.grade("@roof.xml @z.json @a.json @b.json @a.json");
    assert_eq!(column(&rows, "same-as"), ["a.json", "z.json", "z.json"]);
    let told =
        summary.split("The same seed and decisions").nth(1).unwrap().split("──").next().unwrap();
    assert_eq!(told.matches('•').count(), 2, "{summary}");
}

#[test]
fn a_wrong_call_loses_no_file() {
    let room = Room::new();
    room.hand_in("in/a.json", ("Ana", "1"), 1, "survey,phase");
    room.put("roster.csv", "Name\nAna\n");
    room.put("broken.xml", edited(ROOF, "start=\"kickoff\"", "start=\"nowhere\""));
    let record = room.text("in/a.json");
    room.refuses("grade @roof.xml", 2, "PATH");
    room.refuses("grade @roof.xml @in @absent", 2, "no such file");
    room.refuses("grade @broken.xml @in", 1, "unknown-target");
    room.refuses("grade @roof.xml @in --also the-seal", 2, "earlier copy of the same one");
    room.refuses("grade @roof.xml @in --roster @absent.csv", 2, "no such file");
    room.refuses("grade @roof.xml @in --csv @absent/out.csv", 2, "folder doesn't exist");
    room.refuses("grade @roof.xml @in --csv @out --html @in/../out", 2, "one file");
    for output in ["in/a.json", "roof.xml", "roster.csv"] {
        room.refuses(
            &format!("grade @roof.xml @in --roster @roster.csv --csv @{output}"),
            2,
            "would be lost",
        );
    }
    assert_eq!(
        ["in/a.json", "roof.xml", "roster.csv"].map(|name| room.text(name)),
        [&record, ROOF, "Name\nAna\n"]
    );
}
