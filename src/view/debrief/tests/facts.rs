use super::*;

/// `s0` decides whether the beam is rotten, and leads to `s1`.
fn case(nodes: &[String]) -> String {
    let fork = "<fork id='s0' kind='facts'>
        <route chance='50' to='s1' sets='rotten' fact='It was rotten.'/>
        <route to='s1' fact='It was sound.'/></fork>";
    story(&(fork.to_owned() + &nodes.concat()))
}

fn sources(source: &str, moves: &str, is_rotten: bool) -> Vec<String> {
    debrief(source, moves, &[is_rotten]).facts.remove(0).sources
}

#[test]
fn facts_are_listed_apart_from_luck() {
    let rotten = debrief(MEMORY, "probe decide keep", &[true, true]);
    assert_eq!(rotten.facts.len(), 1);
    assert_eq!(rotten.facts[0].text, "The stringer was rotten.");
    assert_eq!(rotten.luck.len(), 1);
    assert!(rotten.luck[0].starts_with("After decision 3, luck led to “The ninth tread”"));
    let sound = debrief(MEMORY, "probe decide keep", &[false]);
    assert_eq!((&*sound.facts[0].text, sound.luck.len()), ("The stringer was sound.", 0));

    let unworded = MEMORY.replace(" fact=\"The stringer was sound.\"", "");
    assert_eq!(
        debrief(&unworded, "probe decide keep", &[false]).facts[0].text,
        "Your case was not the one in which “The stringer was rotten”."
    );
}

#[test]
fn a_paper_was_read_or_left_unread_or_never_unlocked() {
    for is_rotten in [true, false] {
        let told = |moves| sources(MEMORY, moves, is_rotten);
        assert_eq!(
            told("probe decide read:report replace"),
            ["“The probe report” told you, at decision 3. You opened it."]
        );
        assert_eq!(
            told("probe decide replace"),
            ["“The probe report” would have told you, at decision 3. You didn’t open it."]
        );
        // After two errands the probe is dimmed, so the last chance was at decision 2.
        assert_eq!(
            told("price ask decide visit:ignore replace"),
            ["“The probe report” could have told you, if you had chosen “Have the stringer \
              probed” at decision 2."]
        );
    }
}

#[test]
fn nothing_is_claimed_about_opening_a_paper_without_sets() {
    let paper = "<exhibit title='Log'><text>T</text><text if='rotten'>Soft.</text></exhibit>";
    assert_eq!(
        sources(&case(&[scene("s1", "won", paper, "")]), "a", true),
        [
            "“Log” was there to tell you, at decision 1. The game doesn’t record whether you read it."
        ]
    );
}

#[test]
fn a_visitor_tells_by_coming_or_by_their_reply() {
    let with = |visit: &str| case(&[scene("s1", "won", visit, "")]);
    let reply = with(
        "<visit who='ilse' pose='gossip'><opening>O</opening>
         <talk><text if='rotten'>It is soft.</text></talk><ignore/></visit>",
    );
    let coming = with(
        "<visit who='ilse' pose='gossip' if='rotten'><opening>O</opening><talk/><ignore/></visit>",
    );
    for story in [&reply, &coming] {
        assert_eq!(
            sources(story, "visit:talk a", true),
            ["A visit from Ilse told you, before decision 1. You stopped to talk."]
        );
        assert_eq!(
            sources(story, "visit:ignore a", true),
            ["A visit from Ilse would have told you, before decision 1. You kept working."]
        );
    }
    assert_eq!(
        sources(&coming, "a", false),
        ["A visit from Ilse comes up only when the facts are otherwise."]
    );
}

#[test]
fn the_move_that_unlocks_a_paper_may_be_a_reading_or_an_answer() {
    let paper = "<exhibit title='Log' if='tip'><text if='rotten'>Soft.</text></exhibit>";
    let after = |key| case(&[scene("s1", "s2", key, ""), scene("s2", "won", paper, "")]);
    let note = "<exhibit id='note' title='Note' sets='tip'><text>T</text></exhibit>";
    assert_eq!(
        sources(&after(note), "a a", true),
        ["“Log” could have told you, if you had read “Note” at decision 1."]
    );
    let visit =
        "<visit who='ilse' pose='help'><opening>O</opening><talk sets='tip'/><ignore/></visit>";
    assert_eq!(
        sources(&after(visit), "visit:ignore a a", true),
        ["“Log” could have told you, if you had talked with Ilse before decision 1."]
    );
}

#[test]
fn no_move_is_blamed_for_a_paper_that_luck_withheld_or_that_no_game_shows() {
    let paper = "<exhibit title='Log' if='tip'><text if='rotten'>Soft.</text></exhibit>";
    let fork = "<fork id='k'><route chance='50' to='s2' sets='tip'/><route to='s2'/></fork>";
    let by_luck = case(&[scene("s1", "k", "", ""), fork.into(), scene("s2", "won", paper, "")]);
    assert_eq!(
        debrief(&by_luck, "a a", &[true, false]).facts[0].sources,
        ["“Log” could have told you, but your game went another way."]
    );
    let too_late = case(&[scene("s1", "won", paper, "sets='tip'")]);
    assert_eq!(
        sources(&too_late, "b", true),
        ["“Log” depends on this, but gave no sign of it in your game."]
    );
}

#[test]
fn a_paper_that_comes_before_the_fact_is_decided_tells_nothing() {
    let paper = "<exhibit title='Log'><text if='not rotten'>Firm.</text></exhibit>";
    let fork = "<fork id='k' kind='facts'><route chance='50' to='won' sets='rotten'/>
        <route to='won' fact='It was sound.'/></fork>";
    assert_eq!(
        sources(&story(&(scene("s0", "k", paper, "") + fork)), "a", false),
        ["“Log” depends on this, but gave no sign of it in your game."]
    );
}

#[test]
fn papers_that_were_not_examined_are_said_to_be() {
    let limits = Limits { evidence: 1, ..Limits::USUAL };
    assert_eq!(
        debrief_within(MEMORY, "probe decide replace", &[true], &limits).facts[0].sources,
        ["Too many papers and visits depend on this to examine them."]
    );
}
