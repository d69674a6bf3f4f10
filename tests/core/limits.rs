//! Files at and past the limits of the format.

use charrette::{Game, GameOptions};

use crate::support::{CLEAN, assert_one_error, charrette, ending, errors, scene, story};

#[test]
fn a_chain_of_100_000_scenes_loads_and_plays_on_a_small_stack() {
    const LENGTH: usize = 100_000;
    // The link back to the start makes the loader look for loops in the whole chain.
    let last = scene(&format!("s{}", LENGTH - 1), "end").replacen("next='end'", "next='s0'", 1);
    let chain: String = (0..LENGTH - 1)
        .map(|number| scene(&format!("s{number}"), &format!("s{}", number + 1)))
        .collect();
    let file = story(&(chain + &last + &ending("end")));
    let play = move || {
        let mut game = Game::new(charrette::load(file.as_bytes()).unwrap(), GameOptions::default());
        (0..LENGTH).for_each(|_| game.choose("b").unwrap());
        assert_eq!(game.ending(), Some("end"));
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(play).unwrap().join().unwrap();
}

#[test]
fn a_story_may_have_100_000_flags() {
    let flags: Vec<_> = (0..100_000).map(|number| format!("f{number}")).collect();
    let file =
        story(&format!("<event id='s0' next='end' sets='{}'/>{}", flags.join(" "), ending("end")));
    assert_eq!(
        Game::new(charrette::load(file.as_bytes()).unwrap(), GameOptions::default()).flags().len(),
        100_000
    );
}

#[test]
fn nesting_is_refused_past_64_elements() {
    let nested =
        |depth: usize| story(&format!("{}{}", "<a>".repeat(depth - 1), "</a>".repeat(depth - 1)));
    assert!(!errors(nested(64)).concat().contains("too-large"));
    assert_one_error(nested(65), "too-large", "more than 64 deep");
    assert_one_error(nested(100_000), "too-large", "more than 64 deep");
}

#[test]
fn more_than_a_million_nodes_are_refused() {
    assert_one_error(story(&"<fork/>".repeat(1_000_001)), "too-large", "1,000,000 nodes");
    let commented = story(&format!("<!-- {} -->{}", "<fork/>".repeat(1_000_001), ending("s0")));
    assert_eq!(errors(commented), Vec::<String>::new());
}

#[test]
fn declared_entities_are_refused_unexpanded() {
    let file = CLEAN
        .replace("<scenario", "<!DOCTYPE scenario [<!ENTITY a 'b'><!ENTITY c '&a;&a;'>]><scenario")
        .replace("By Friday", "&c;");
    assert_one_error(file, "too-large", "never expanded");
}

#[test]
fn a_file_past_256_mib_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((256 << 20) + 1).unwrap();
    let run = charrette(&["lint", "--format", "json", file.path().to_str().unwrap()], "");
    assert_eq!((run.code, run.json()["diagnostics"][0]["code"].as_str()), (1, Some("too-large")));
}

#[test]
fn brackets_are_refused_past_32_deep() {
    let nested = |depth: usize| {
        let condition = format!("{}a{}", "not (b or ".repeat(depth), ")".repeat(depth));
        CLEAN.replace("<scene ", &format!("<scene assumes='{condition}' "))
    };
    assert_eq!(errors(nested(32)), Vec::<String>::new());
    assert_one_error(nested(33), "bad-condition", "more than 32 deep");
    assert_one_error(nested(20_000), "bad-condition", "more than 32 deep");
}
