//! The HTML report.

use serde_json::json;

use super::{ROOF, Room, STAIR, edited};

fn page(room: &Room, flags: &str) -> String {
    room.ok(&format!("grade @roof.xml @in --html @out.html{flags}"), "");
    room.text("out.html")
}

/// The words below the heading with this id.
fn part(page: &str, id: &str) -> String {
    let part =
        page.split(&format!("<h2 id=\"{id}\">")).nth(1).unwrap().split("<h2").next().unwrap();
    let words =
        part.split('<').flat_map(|piece| piece.rsplit('>').next().unwrap().split_whitespace());
    Vec::from_iter(words).join(" ")
}

#[track_caller]
fn assert_in_order(text: &str, pieces: &[&str]) {
    pieces.iter().fold(text, |rest, piece| {
        rest.split_once(piece).unwrap_or_else(|| panic!("no {piece} in {rest}")).1
    });
}

/// So many students play each list of choices. With seed 7 the inspector stays away.
fn class(games: &[(usize, &str)]) -> Room {
    let room = Room::new();
    for (game, &(students, choices)) in games.iter().enumerate() {
        room.hand_in(&format!("{game}.json"), ("", ""), 7, choices);
        for student in 0..students {
            let id = format!("s{game}x{student}");
            room.alter(&format!("{game}.json"), &format!("in/{id}.json"), |record| {
                record["student-id"] = json!(id)
            });
        }
    }
    room
}

#[test]
fn the_splits_are_those_worked_by_hand() {
    let games = [
        (3, "survey,phase"),
        (2, "survey,steel"),
        (1, "survey"),
        (2, "precedent,halt,sign"),
        (2, "precedent,drain"),
    ];
    let page = page(&class(&games), "");
    assert!(page.contains("10 students’ games are counted. 1 stopped before an ending."));
    assert_in_order(
        &part(&page, "endings"),
        &[
            "Saturday, 9:40 p.m. 4 44% Signed off 3 33% Safe, and replaced 2 22% The second site 0 0%",
            // (3×50 + 2×30 + 2×70 + 2×70) / 9, and (3×65 + 2×70 + 2×35 + 2×20) / 9.
            "54 Finance 49 Ethics",
            // (3×50 + 2×10 + 2×95 + 2×100) / 9
            "62 Client satisfaction",
        ],
    );
    let kickoff = [
        "Sixty covers by May 10 of 10 reached it",
        "it first. 6 60%",
        "last year. 4 40%",
        "why. 0 0%",
    ];
    let joists =
        ["Forty, not sixty 8 of 10 reached it", "Dana. 2 29%", "June. 2 29%", "winter. 3 43%"];
    let sag =
        ["A puddle in a dry week 4 of 10 reached it", "wrong. 2 50%", "weight. 0 0%", "it. 2 50%"];
    assert_in_order(&part(&page, "scenes"), &[kickoff, joists, sag].concat());
    // Two votes differ with a chance of 32/49, 8/16 and 48/100.
    assert_in_order(&part(&page, "divided"), &[joists, sag, kickoff].concat());
    assert!(part(&page, "divided").contains("Walt Brennan: “Half the pavers"));
    assert!(part(&page, "discuss").contains("Who was relying on your guess"));
}

#[test]
fn a_scene_that_few_reached_is_not_the_most_divided_and_a_unanimous_one_is_not_divided() {
    let page =
        page(&class(&[(10, "survey,phase"), (1, "precedent,lighten"), (1, "precedent,drain")]), "");
    let divided = part(&page, "divided");
    assert_in_order(&divided, &["Sixty covers by May", "A puddle in a dry week"]);
    assert!(!divided.contains("Forty, not sixty"), "{divided}");
}

#[test]
fn a_student_counts_once_by_their_first_finished_assessed_game() {
    let room = Room::new();
    // From the weakest claim to the strongest.
    let games = [
        ("survey", "assessed", 1, "1 stopped before an ending"),
        ("survey,sign", "practice", 2, "Saturday, 9:40 p.m. 1 100%"),
        ("survey,steel", "assessed", 4, "Safe, and replaced 1 100%"),
        ("survey,phase", "assessed", 3, "Signed off 1 100%"),
    ];
    for (choices, mode, attempt, counted) in games {
        let file = format!("in/{choices}.json");
        room.hand_in(&file, ("Ana", "1"), attempt, choices);
        room.alter(&file, &file, |record| {
            (record["mode"], record["attempt"]) = (json!(mode), json!(attempt))
        });
        let page = page(&room, "");
        assert!(page.contains("One student’s game is counted."));
        assert!(page.contains(counted) || part(&page, "endings").contains(counted), "{counted}");
    }
    room.alter("in/survey,sign.json", "in/altered.json", |record| {
        (record["student-id"], record["satisfaction"]) = (json!("2"), json!(100));
    });
    assert!(
        page(&room, "").contains("One student’s game is counted. 1 more didn’t pass the check.")
    );
}

#[test]
fn it_names_nobody_unless_asked() {
    let room = Room::new();
    room.put("roster.csv", "Name,ID\nOdile Quarrie,70101\nMilo Absent,70202\n");
    room.ok(
        "play @roof.xml --office off --save @in/quarrie.json --student Odile --student-id 70101",
        "1\n3\nCandour.\n",
    );
    room.hand_in("in/b.json", ("Zed Stranger", "70303"), 1, "survey");
    room.put("in/torn-by-xavier.json", "{");
    let (anonymous, named) =
        (page(&room, " --roster @roster.csv"), page(&room, " --roster @roster.csv --names"));
    for word in ["Odile", "Quarrie", "70101", "Milo", "70202", "Stranger", "70303", "xavier"] {
        assert!(
            !anonymous.to_lowercase().contains(&word.to_lowercase()) && named.contains(word),
            "{word}"
        );
    }
    assert!(anonymous.contains("Missing: 1 of 2 on the roster."));
    assert_in_order(&part(&anonymous, "reflections"), &["What did you owe Dana here", "Candour."]);
    assert!(
        part(&named, "register").contains("Odile (70101) practice, attempt 1 complete Signed off")
    );
    assert!(part(&named, "reflections").contains("Candour. Odile Quarrie (70101)"));
}

#[test]
fn all_text_stays_text_and_the_page_needs_no_other_file() {
    let room = Room::new();
    let markup = "&lt;marquee>&amp;amp;";
    let story = [
        "The Roof Terrace",
        "Signed off",
        "Add steel for",
        "Who was relying",
        "What did you owe Dana",
        "The building dates",
    ];
    room.put(
        "roof.xml",
        story.iter().fold(ROOF.into(), |xml: String, old| edited(&xml, old, markup)),
    );
    let typed = "</p><marquee>&amp;{{ 6 * 7 }}";
    room.hand_in("in/a.json", (typed, typed), 7, "survey,phase");
    room.hand_in("in/b.json", ("Bo", "2"), 7, "precedent,drain");
    room.alter("in/a.json", "in/a.json", |record| {
        record["reflections"] = json!([{"node": "joists", "question": typed, "answer": typed}]);
    });
    let page = page(&room, " --names");
    assert!(page.contains("&lt;marquee&gt;&amp;amp;{{ 6 * 7 }}"));
    assert_eq!(page.matches("marquee").count(), page.matches("&lt;marquee&gt;&amp;amp;").count());
    for outside in ["<script", "<link", "<img", "src=", "url(", "@import", "http:", "https:"] {
        assert!(!page.contains(outside), "{outside}");
    }
    for link in page.split("href=\"").skip(1) {
        let id = link.strip_prefix('#').unwrap().split('"').next().unwrap();
        assert!(page.contains(&format!("id=\"{id}\"")), "{id}");
    }
}

#[test]
fn a_scene_is_told_as_most_of_the_class_read_it() {
    let room = class(&[(2, "survey,phase"), (1, "precedent,halt,sign")]);
    let texts = "<text if=\"ethics at-least 60\">You came at once.</text><text if=\"ethics below 60\">You came late.</text>";
    room.put("roof.xml", ROOF.replacen("<reflect>", &format!("{texts}<reflect>"), 1));
    let divided = part(&page(&room, ""), "divided");
    assert!(divided.contains("You came at once. As 2 of them read it."), "{divided}");
    assert!(!divided.contains("You came late."));
}

#[test]
fn an_earlier_report_among_the_hand_ins_gets_no_row() {
    let room = class(&[(2, "survey,phase")]);
    room.ok("grade @roof.xml @in --html @in/old.html --csv @in/old.csv", "");
    let summary = room.ok("grade @roof.xml @in", "").out;
    assert!(summary.contains("2 files: 2 complete. Skipped 2 of your own files"), "{summary}");
}

/// Seeds that decide the facts of the stair.
const ROTTEN: u64 = 2;
const SOUND: u64 = 1;

/// Five games of the stair, which is saved as `roof.xml`.
fn stair_class(story: &str) -> Room {
    let room = Room::new();
    room.put("roof.xml", story);
    let games = [
        (ROTTEN, "probe,decide,read:report,quote"),
        (ROTTEN, "probe,ask,decide,visit:talk,replace"),
        (ROTTEN, "probe,decide,keep"),
        (SOUND, "ask,decide,keep"),
        (SOUND, "price,probe,decide,read:report,prop"),
    ];
    for (number, (seed, moves)) in games.into_iter().enumerate() {
        room.hand_in(&format!("in/{number}.json"), ("", ""), seed, moves);
    }
    room
}

#[test]
fn votes_are_split_by_the_facts_and_the_offer_and_papers_are_counted() {
    let room = stair_class(&edited(STAIR, r#"xml:lang="en""#, r#"xml:lang="en-GB""#));
    let page = page(&room, "");
    assert!(page.contains(r#"<html lang="en-GB">"#));
    assert_in_order(
        &part(&page, "scenes"),
        &[
            "week 5 of 5 reached it Have the stringer probed. 3 60%",
            "Go to the board. (offered only on a return) 0 0%",
            "Taken at any time, counting returns 5 students Have the stringer probed. 4 80% \
             Walk the building with Ilse. 2 40% Get a price for a new stair. 1 20% \
             Go to the board. 5 100%",
            "board 5 of 5 reached it Show them why it must go. (offered to 2) 1 50% \
             Keep the stair. 2 40% Replace the stair. 1 20% Prop it for a year. (offered to 3) 1 33% \
             The stringer was rotten. 3 students Show them why it must go. (offered to 2) 1 50% \
             Keep the stair. 1 33% Replace the stair. 1 33% Prop it for a year. (offered to 1) 0 0% \
             The stringer was sound. 2 students Keep the stair. 1 50% Replace the stair. 0 0% \
             Prop it for a year. 1 50% \
             With these three on offer 2 students Show them why it must go. 1 50% \
             Keep the stair. 0 0% Replace the stair. 1 50% \
             With these three on offer 3 students Keep the stair. 2 67% Replace the stair. 0 0% \
             Prop it for a year. 1 33% \
             Papers opened The probe report (shown to 4) 2 50%",
        ],
    );
    assert_in_order(
        &room.grade("@roof.xml @in").1,
        &[
            "board · The stringer was sound. · “Keep the stair.” 1 of 2;",
            "board · “The probe report” 2 of 4",
        ],
    );
}

#[test]
fn a_case_without_a_fact_is_named_by_the_others_or_else_by_its_route() {
    let one_fact = edited(STAIR, r#" fact="The stringer was sound.""#, "");
    let scenes = part(&page(&stair_class(&one_fact), ""), "scenes");
    assert!(scenes.contains("Not so: The stringer was rotten. 2 students"), "{scenes}");
    assert!(!scenes.contains("survey"), "{scenes}");

    let no_fact = edited(&one_fact, r#" fact="The stringer was rotten.""#, "");
    let scenes = part(&page(&stair_class(&no_fact), ""), "scenes");
    assert!(scenes.contains("Route 1 of the fork “survey” 3 students"), "{scenes}");
}

#[test]
fn students_who_had_different_choices_did_not_disagree() {
    let room = Room::new();
    room.put("roof.xml", STAIR);
    room.hand_in("in/a.json", ("", ""), ROTTEN, "probe,decide,read:report,quote");
    room.hand_in("in/b.json", ("", ""), SOUND, "probe,decide,read:report,prop");
    assert!(!page(&room, "").contains("divided most"));
}
