//! The fingerprint follows the rules of a story, and nothing else.

use std::collections::BTreeSet;

use charrette::{Game, GameOptions};
use sha2::{Digest, Sha256};

use super::{ROOF, STAIR, edited};

/// Written out from `docs/records.md`, for `roof-terrace.xml`.
const ENCODING: &str = "\
start kickoff
tolerance 40
target finance 70 100 3
target time-management 60 100 2
ending dismissed
ending evacuated
fork inspection
route stop-work 60 (!warned)
route stop-work 30 (warned)
route sag 100 ()
scene joists
choice phase verdict 10 5 0 5 0 0 -10 () ()
choice sign verdict 20 -20 0 0 0 10 0 (overloaded) ()
choice steel verdict -10 10 -5 0 0 -10 0 () ()
scene kickoff
choice delegate inspection 5 -5 0 10 0 0 0 (warned) ()
choice precedent inspection 10 -10 0 0 0 10 0 () ()
choice survey joists -10 10 0 0 0 -10 0 (surveyed) ()
tracks mood dismissed 30 signed-off 55 retained
ending retained
scene sag
choice drain verdict 10 -20 0 0 0 5 0 (overloaded) ()
choice halt joists -10 15 0 10 0 -15 0 (surveyed) ()
choice lighten verdict 5 -10 5 0 0 0 0 (overloaded) ()
ending signed-off
event stop-work joists -15 0 0 0 -10 -20 0 (surveyed) ()
fork verdict
route evacuated 100 (overloaded)
route mood 100 ()
";

fn fingerprint(xml: &str) -> String {
    let game = Game::new(charrette::load(xml.as_bytes()).unwrap(), GameOptions::seeded(0));
    let record: serde_json::Value =
        serde_json::from_slice(&charrette::internal::hand_in(game, "", "", "")).unwrap();
    record["fingerprint"].as_str().unwrap().into()
}

fn sha256(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// `ROOF` with the text from `first` up to `second` moved to just before `third`.
fn moved(first: &str, second: &str, third: &str) -> String {
    let [a, b, c] = [first, second, third].map(|mark| ROOF.find(mark).unwrap());
    [&ROOF[..a], &ROOF[b..c], &ROOF[a..b], &ROOF[c..]].concat()
}

#[test]
fn it_is_the_hash_of_the_documented_encoding() {
    assert_eq!(fingerprint(ROOF), sha256(ENCODING));
    assert_eq!(
        fingerprint(ROOF),
        "7a345130f0cfe99446da444d18cd7b80603111631acb30674b7f22ec415fa52c"
    );

    let test = r#"if="warned and satisfaction at-least 60 or overloaded or ethics below 40 and not surveyed""#;
    let xml = edited(
        &edited(ROOF, r#"if="overloaded""#, test),
        r#"sets="warned""#,
        r#"sets="warned b b" clears="z y""#,
    );
    let encoded = edited(
        ENCODING,
        "100 (overloaded)",
        "100 (!surveyed&ethics<40|overloaded|satisfaction>=60&warned)",
    );
    assert_eq!(fingerprint(&xml), sha256(&edited(&encoded, "(warned) ()", "(b warned) (y z)")));
}

#[test]
fn prose_art_and_order_leave_it_alone() {
    let edits = [
        ("two pages long", "three pages long"),
        ("Add steel for all sixty", "Add steel"),
        (r#"title="Signed off""#, r#"title="Done" art="tower""#),
        (r#"start="kickoff""#, r#"start="kickoff" art="site""#),
        (r#"name="Dana Okafor""#, r#"name="Dina""#),
        (r#" assumes="not surveyed""#, ""),
        (r#"if="office-relations below 45""#, r#"if="never-set""#),
        ("<discuss>", "<notice>Heights.</notice><discuss>"),
        ("<reflect>What", "<advice>Count them.</advice><reflect>Well, what"),
        (r#" tolerance="40""#, ""),
        (r#"at-least="70""#, r#"at-most="100" at-least="70""#),
        (r#"finance="+20" ethics="-20""#, r#"ethics="-20" environment="0" finance="20""#),
    ];
    let reordered = [
        moved("<scene id=\"kickoff\"", "<fork id=\"inspection\"", "</scenario>"),
        moved("<choice id=\"survey\"", "<choice id=\"precedent\"", "</scene>"),
        moved("<target category=\"finance\"", "<target category=\"time", "</client>"),
        ROOF.replace('\n', "\r\n"),
    ];
    for (number, xml) in
        edits.map(|(old, new)| edited(ROOF, old, new)).iter().chain(&reordered).enumerate()
    {
        assert_eq!(fingerprint(xml), fingerprint(ROOF), "edit {number}");
    }
}

#[test]
fn each_kind_of_rule_changes_it() {
    let edits = [
        (r#"start="kickoff""#, r#"start="sag""#),
        (r#"tolerance="40""#, r#"tolerance="41""#),
        (r#"category="finance""#, r#"category="ethics""#),
        (r#"at-least="70""#, r#"at-least="71""#),
        (r#"at-least="70""#, r#"at-least="70" at-most="90""#),
        (r#"weight="3""#, r#"weight="4""#),
        (r#"id="steel""#, r#"id="iron""#),
        (r#"id="steel" next="verdict""#, r#"id="steel" next="mood""#),
        (r#"finance="+20""#, r#"finance="+21""#),
        (r#"office-relations="-10""#, r#"public-relations="-10""#),
        (r#" sets="warned""#, ""),
        (r#"sets="warned""#, r#"clears="warned""#),
        (r#"finance="-15""#, r#"finance="-16""#),
        (r#"red tag" next="joists""#, r#"red tag" next="sag""#),
        (r#"red tag" next="joists" sets="surveyed""#, r#"red tag" next="joists""#),
        (r#"chance="60""#, r#"chance="61""#),
        (r#"if="overloaded""#, r#"if="not overloaded""#),
        (r#"if="overloaded""#, r#"if="overloaded or warned""#),
        (r#"if="overloaded""#, r#"if="overloaded and warned""#),
        (r#"if="overloaded""#, r#"if="ethics below 40""#),
        (r#"if="overloaded""#, r#"if="ethics below 41""#),
        (r#"if="overloaded""#, r#"if="ethics at-least 40""#),
        (r#"to="sag""#, r#"to="joists""#),
        (r#"low="dismissed""#, r#"low="evacuated""#),
        (r#"middle-from="30""#, r#"middle-from="31""#),
        (r#"high-from="55""#, r#"high-from="56""#),
    ];
    let others = [
        moved("<route if=\"not warned\"", "<route if=\"warned\"", "<route to=\"sag\""),
        // A fork's id decides its luck.
        ROOF.replace("\"inspection\"", "\"visit\""),
    ];
    let mut seen = BTreeSet::from([fingerprint(ROOF)]);
    for (number, xml) in
        edits.map(|(old, new)| edited(ROOF, old, new)).iter().chain(&others).enumerate()
    {
        assert!(seen.insert(fingerprint(xml)), "edit {number}");
    }
}

/// Written out from `docs/records.md`, for `memory.xml`.
const STAIR_ENCODING: &str = "\
start survey
tolerance 40
target finance 60 100 2
target time-management 55 100 1
counter errands 0 9
counter trust 1 2
scene board
choice keep winter 60 0 0 0 0 0 0 () ()
effects -45 -20 0 0 0 0 0 (rotten)
choice prop winter 0 0 0 0 0 10 0 () ()
choice quote winter -10 10 0 10 0 0 0 (replaced) ()
choice replace winter -15 0 0 0 0 0 0 (replaced) ()
effects 0 -5 -10 0 0 0 0 (!rotten)
offer quote ((read-report|tipped)&rotten)
offer keep ()
offer replace ()
offer prop ()
visits no
visit ilse gossip (trust>=2)
talk 0 0 0 0 0 -5 5 (tipped) ()
ignore 0 0 0 0 0 0 0 () ()
count trust -1
visit gus help (priced)
talk 0 0 0 0 0 -5 0 () ()
effects 0 0 0 0 0 0 10 (trust<1)
ignore 0 0 0 0 0 0 -5 () ()
exhibit report (probed) (read-report)
ending cold
ending fall
fork spring
route fall 50 (!replaced&rotten)
sets (hurt)
route verdict 100 ()
fork survey
route week 40 ()
sets (rotten)
route week 100 ()
tracks verdict cold 40 cold 70 warm
ending warm
scene week
choice ask week 0 0 0 0 0 -5 0 (asked) ()
count errands 1
count trust 2
choice decide board 0 0 0 0 0 0 0 () ()
choice price week 0 0 0 0 0 -5 0 (priced) ()
count errands 1
count trust -1
choice probe week -5 0 0 0 0 0 0 (probed) ()
count errands 1
offer probe (!probed&errands<2)
offer ask (!asked&errands<2)
offer price (!priced&errands<2)
offer decide ()
visits no
event winter spring 0 0 0 0 0 0 0 () ()
count errands -1
effects 0 0 0 0 0 -5 0 (errands>=2)
";

/// `STAIR` with the text from `first` up to `second` moved to just before `third`.
fn moved_in_stair(first: &str, second: &str, third: &str) -> String {
    let a = STAIR.find(first).unwrap();
    let [b, c] = [second, third].map(|mark| a + STAIR[a..].find(mark).unwrap());
    [&STAIR[..a], &STAIR[b..c], &STAIR[a..b], &STAIR[c..]].concat()
}

#[test]
fn a_story_that_remembers_has_the_documented_lines() {
    assert_eq!(fingerprint(STAIR), sha256(STAIR_ENCODING));
}

#[test]
fn additions_that_decide_nothing_leave_it_alone() {
    let edits = [
        (r#"xml:lang="en""#, r#"xml:lang="en-GB" teaches="aia-1.101""#),
        ("The sloping beam", "The beam"),
        (r#" kind="facts""#, ""),
        (r#" fact="The stringer was sound.""#, ""),
        ("Have you a minute?", "A word?"),
        ("<text>It floods", r#"<text if="rotten">It floods"#),
        (r#"name="Ilse Brandt""#, r#"name="Ilse""#),
        (r#"title="The probe report""#, r#"title="A report" art="site""#),
        (
            "</exhibit>",
            r#"</exhibit><exhibit id="plan" title="Plan" if="asked"><text>A.</text></exhibit>"#,
        ),
        (r#"<counter id="errands"/>"#, r#"<counter id="errands" start="0" most="9"/>"#),
        (r#"raises="errands trust" lowers="trust trust""#, r#"raises="errands" lowers="trust""#),
        ("rotten and (read-report or tipped)", "(tipped or read-report) and rotten"),
        ("not probed and errands below 2", "not (probed or errands at-least 2)"),
        (r#"<effects finance="+60"/>"#, r#"<effects finance="+50"/><effects finance="+10"/>"#),
    ];
    let reordered = moved_in_stair("<counter id=\"trust\"", "<counter id=\"errands\"", "<term");
    for xml in edits.map(|(old, new)| edited(STAIR, old, new)).iter().chain([&reordered]) {
        assert_eq!(fingerprint(xml), fingerprint(STAIR), "{xml}");
    }
}

#[test]
fn each_addition_that_decides_play_changes_it() {
    let edits = [
        (r#" visits="no""#, ""),
        (r#"<scene id="week""#, r#"<scene id="week" visits="yes""#),
        (r#"start="1""#, r#"start="0""#),
        (r#"most="2""#, r#"most="3""#),
        (r#"raises="errands trust trust""#, r#"raises="errands trust""#),
        (r#" lowers="errands""#, ""),
        (r#"<ignore lowers="trust""#, r#"<ignore raises="trust""#),
        ("not probed and errands below 2", "not probed and errands below 3"),
        ("rotten and (read-report or tipped)", "rotten and read-report or tipped"),
        (r#"<effects if="rotten""#, r#"<effects if="probed""#),
        (r#"finance="-45""#, r#"finance="-44""#),
        (r#"if="errands at-least 2""#, r#"if="trust at-least 2""#),
        (r#"who="gus""#, r#"who="teo""#),
        (r#"pose="help""#, r#"pose="advice""#),
        (r#"help" if="priced""#, r#"help""#),
        (r#"<talk sets="tipped""#, r#"<talk sets="tipped" clears="probed""#),
        (r#"office-relations="+10""#, r#"office-relations="+11""#),
        (r#"exhibit id="report""#, r#"exhibit id="paper""#),
        (r#" if="probed" sets"#, " sets"),
        (r#"sets="read-report""#, r#"sets="read-report tipped""#),
        (r#"sets="rotten""#, r#"sets="rotten tipped""#),
        (r#" sets="hurt""#, ""),
    ];
    let reordered = [
        moved_in_stair("<choice id=\"replace\"", "<choice id=\"prop\"", "</scene>"),
        moved_in_stair("<visit who=\"ilse\"", "<visit who=\"gus\"", "<text>They want"),
    ];
    let mut seen = BTreeSet::from([fingerprint(STAIR)]);
    for xml in edits.map(|(old, new)| edited(STAIR, old, new)).iter().chain(&reordered) {
        assert!(seen.insert(fingerprint(xml)), "{xml}");
    }
}
