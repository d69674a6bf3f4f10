//! The debrief in the terminal and as a page, and the two ways to play.

use crate::support::{assert_one_error, charrette, errors, project, read, xmllint};

const ROOF: &str = "tests/cases/roof-terrace.xml";

fn play(flags: &[&str], input: &str) -> String {
    charrette(&[&["play", ROOF, "--office", "off", "--seed", "7"], flags].concat(), input).out
}

#[test]
fn the_questions_come_before_the_answers() {
    let told = play(&[], "1\n1\n\n");
    let places = [
        "Saturday, 9:40",
        "What did you owe Dana",
        "How it went",
        "really wanted",
        "The turning point",
        "Not taken:",
        "To discuss",
    ];
    assert!(places.map(|words| told.find(words).unwrap()).is_sorted(), "{told}");
}

#[test]
fn practice_shows_the_meters_and_goes_back_and_assessed_does_neither() {
    let (practice, assessed) = (play(&[], "1\nu\n"), play(&["--assessed"], "1\nu\n"));
    assert!(practice.contains("Ethics") && practice.contains("stopped at the scene `kickoff`"));
    assert!(
        !assessed.contains("Ethics")
            && assessed.contains("Dana Okafor is uneasy")
            && assessed.contains("stopped at the scene `joists`")
    );
    assert!(play(&["--assessed"], "1\n1\n").contains("Ethics"));
}

#[test]
fn the_page_stands_alone_cites_the_edition_and_keeps_text_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let [story, page] = ["story.xml", "debrief.html"]
        .map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let text = String::from_utf8(read(ROOF))
        .unwrap()
        .replace("\"load-table\">A limit", "\"ncarb-3.5\">A limit")
        .replace("Post a limit", "&lt;img src=x&gt;");
    std::fs::write(&story, text).unwrap();
    assert_eq!(
        charrette(
            &["play", &story, "--office", "off", "--debrief", &page],
            "1\n1\n<script>alert(1)</script>\n"
        )
        .code,
        0
    );
    let page = std::fs::read_to_string(page).unwrap();
    for words in [
        "&lt;script&gt;alert(1)",
        "&lt;img src=x&gt;",
        "NCARB Model Rules of Conduct (July 2023), Rule 3.5",
        "model-labelled",
        "from 33% to 100%",
    ] {
        assert!(page.contains(words), "{words}");
    }
    assert!(["<script", "<img", "<link", "url(", "href="].iter().all(|tag| !page.contains(tag)));
}

#[test]
fn the_terminal_and_the_page_give_the_facts_the_notes_and_the_terms() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("debrief.html");
    let game = ["play", "tests/cases/memory.xml", "--office", "off", "--rolls", "hit,miss"];
    let moves = ["--choices", "probe,ask,decide,visit:talk,keep", "--debrief"];
    let run = charrette(&[&game[..], &moves, &[page.to_str().unwrap()]].concat(), "");
    let (_, terminal) = run.out.split_once("How it went").expect(&run.err);
    let terminal = terminal.split_whitespace().collect::<Vec<_>>().join(" ");
    let page = std::fs::read_to_string(page).unwrap();
    for words in [
        "The facts of your case",
        "The stringer was rotten.",
        "“The probe report” would have told you, at decision 4. You didn’t open it.",
        "Talking with Ilse Brandt before decision 4 came back",
        "Ilse Brandt came by, and you stopped to talk. Time Management −5, Office Relations +5",
        "Afterwards: Time Management −5",
        "The sloping beam that carries a stair’s treads.",
    ] {
        assert!(terminal.contains(words) && page.contains(words), "{words}");
    }
}

#[test]
fn lint_and_the_schema_check_the_codes() {
    let codes = String::from_utf8(read("scenarios/codes.xml")).unwrap();
    assert_eq!(errors(&codes), Vec::<String>::new());
    assert_one_error(
        codes.replace("aia-1.401", "aia-1.101"),
        "duplicate-id",
        "`aia-1.101` is used twice",
    );
    assert_one_error(codes.replace(" edition=\"2024\"", ""), "missing", "`edition`");
    let (schema, file) = (project("schemas/codes.xsd"), project("scenarios/codes.xml"));
    assert!(
        xmllint(&["--schema".as_ref(), schema.as_ref(), file.as_ref()])
            .is_none_or(|verdict| verdict.status.success())
    );
}
