use super::*;

fn came_back(nodes: &[&str], moves: &str) -> Vec<String> {
    debrief(&story(&nodes.concat()), moves, &[]).consequences
}

/// Three scenes in a row. Choice `a` of the first sets `lied`, and the last holds `inside`.
fn after_a_lie(inside: &str, attributes: &str, moves: &str) -> Vec<String> {
    let first = scene("s0", "s1", "", "sets='lied'") + &scene("s1", "s2", "", "");
    came_back(&[&first, &scene("s2", "won", inside, attributes)], moves)
}

#[test]
fn a_late_text_or_route_is_traced_to_the_choice_that_set_it_up() {
    // `halt` sets `surveyed`, and the ending's second text reads it one decision later.
    let [text] = &debrief(ROOF, "precedent halt sign", &[false]).consequences[..] else { panic!() };
    assert!(text.starts_with("Decision 2, "));
    assert!(text.contains("came back one decision later, in “Saturday, 9:40 p.m.”: “The engineer"));

    // A route on `warned`, which only `delegate` sets: taking it, and passing it up.
    for (test, moves) in [("if='warned'", "delegate steel"), ("if='not warned'", "precedent steel")]
    {
        let all = debrief(&ROOF.replace("if=\"overloaded\"", test), moves, &[true]).consequences;
        let routes: Vec<_> = all.iter().filter(|text| text.contains("set up")).collect();
        assert!(routes.len() == 1 && routes[0].starts_with("Decision 1, "), "{all:?}");
    }
}

#[test]
fn a_choice_comes_back_in_a_later_outcome() {
    let story = include_str!("../../../../tests/cases/hard/late-outcome.xml");
    assert_eq!(
        debrief(story, "a a a a", &[]).consequences,
        [
            "Decision 1, “s0-a”, came back 2 decisions later, in the outcome of decision 3: “The lie \
          comes out.”"
        ]
    );
    assert!(debrief(story, "b a a a", &[]).consequences.is_empty());
}

#[test]
fn a_choice_comes_back_in_a_paper_a_visit_or_an_offer() {
    let paper = "<exhibit title='Log' if='lied'><text if='lied'>Odd.</text></exhibit>";
    assert_eq!(
        after_a_lie(paper, "if='lied'", "a b b"),
        [
            "Decision 1, “A”, put “Log” on your desk at decision 3.",
            "Decision 1, “A”, came back one decision later, in “Log” at decision 3: “Odd.”",
            "Decision 1, “A”, gave you the choice “A” at decision 3.",
        ]
    );
    let visit = "<visit who='ilse' pose='help' if='lied'><opening>O</opening>
        <talk><text if='lied'>I know.</text><effects if='lied' ethics='-5'/></talk><ignore/></visit>";
    assert_eq!(
        after_a_lie(visit, "", "a b visit:talk b"),
        [
            "Decision 1, “A”, led to Ilse’s visit before decision 3.",
            "Decision 1, “A”, came back one decision later, in Ilse’s visit before decision 3: “I \
             know.”",
            "Decision 1, “A”, changed the effects of Ilse’s visit before decision 3.",
        ]
    );
}

#[test]
fn a_reading_and_a_visit_are_traced_like_a_choice() {
    let all = debrief(MEMORY, "probe ask decide visit:talk read:report keep", &[true, false]);
    for expected in [
        "Decision 2, “Walk the building with Ilse”, led to Ilse Brandt’s visit before decision 4.",
        "Talking with Ilse Brandt before decision 4 came back in the scene of decision 4: “You \
         think of the cellar.”",
        // The reading would have done so too, but it came second.
        "Talking with Ilse Brandt before decision 4 gave you the choice “Show them why it must go” \
         at decision 4.",
        "Reading “The probe report” at decision 4 came back in the outcome of decision 4: “You had \
         read the report.”",
    ] {
        assert!(all.consequences.iter().any(|text| text == expected), "{:#?}", all.consequences);
    }
}

#[test]
fn a_move_is_not_credited_with_what_held_without_it() {
    let text = |test| format!("<text if='{test}'>X</text>");
    assert!(after_a_lie(&text("lied or finance at-least 50"), "", "a b b").is_empty());
    assert_eq!(after_a_lie(&text("lied or finance at-least 51"), "", "a b b").len(), 1);
}

#[test]
fn a_route_is_traced_to_a_paper_left_unread_or_a_visitor_ignored() {
    let fork = "<fork id='k'><route if='not knew' to='lost'/><route to='won'/></fork>";
    let paper = "<exhibit id='log' title='Log' sets='knew'><text>T</text></exhibit>";
    assert_eq!(
        came_back(&[&scene("s0", "k", paper, ""), fork], "a"),
        ["Leaving “Log” unread at decision 1 set up “Lost”."]
    );
    let visit =
        "<visit who='gus' pose='help'><opening>O</opening><talk sets='knew'/><ignore/></visit>";
    let [ignored] = &came_back(&[&scene("s0", "k", visit, ""), fork], "visit:ignore a")[..] else {
        panic!()
    };
    assert!(ignored.starts_with("Not talking with Gus") && ignored.ends_with("set up “Lost”."));
}

#[test]
fn a_counter_is_traced_to_the_moves_that_took_it_to_the_bound() {
    let told = |start: u8, verb: &str, test: &str, moves| {
        let moves_it = format!("{verb}='trust'");
        let nodes = [
            format!("<counter id='trust' start='{start}'/>"),
            scene("s0", "s1", "", &moves_it),
            scene("s1", "s2", "", &moves_it),
            scene("s2", "s3", "", &moves_it),
            scene("s3", "k", "", ""),
            format!("<fork id='k'><route if='{test}' to='won'/><route to='lost'/></fork>"),
        ];
        came_back(&[&nodes.concat()], moves)
    };
    let both = ["Decision 1, “A”, and decision 3, “A”, set up “Won”."];
    assert_eq!(told(0, "raises", "trust at-least 2", "a b a b"), both);
    assert_eq!(told(3, "lowers", "trust below 2", "a b a b"), both);
    assert_eq!(
        told(0, "raises", "trust at-least 3", "a a a b"),
        ["Decision 1, “A”, decision 2, “A”, and decision 3, “A”, set up “Won”."]
    );
    // It held from the start, so raising it did nothing.
    assert!(told(2, "raises", "trust at-least 2", "a b a b").is_empty());
}

#[test]
fn a_choice_is_not_blamed_for_what_every_choice_would_have_done() {
    let later = scene("s1", "s2", "", "") + &scene("s2", "won", "<text if='x'>X</text>", "");
    let all_set = scene("s0", "s1", "", "").replace("next='s1'", "next='s1' sets='x'");
    assert!(came_back(&[&all_set, &later], "a a a").is_empty());

    let event = "<event id='e' next='s1' sets='x'/>";
    let all_lead = scene("s0", "e", "", "");
    assert!(came_back(&[&all_lead, event, &later], "a a a").is_empty());
    let one_leads = all_lead.replace("'b' next='e'", "'b' next='s1'");
    assert_eq!(came_back(&[&one_leads, event, &later], "a a a").len(), 1);
}

#[test]
fn a_route_does_not_set_up_a_page_that_would_have_come_anyway() {
    let first = scene("s0", "s1", "", "sets='lied'") + &scene("s1", "k", "", "");
    let fork = "<fork id='k'><route if='lied' to='e'/><route to='won'/></fork>
        <event id='e' next='won' sets='noted'/>";
    assert!(came_back(&[&first, fork], "a a").is_empty());
}
