//! Writing in the workbench.

use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;

use crate::desk::Desk;
use crate::layout::assert_nothing_overhangs;
use crate::window::{ROOF_TERRACE, SURVEY, Window, file, one_scene};

fn rename(desk: &mut Desk, id: &str) {
    desk.click("Rename…");
    desk.write(id);
    desk.press(Modifiers::NONE, Key::Enter);
}

#[test]
fn five_scenes_are_written_broken_mended_and_played_from_the_last() {
    let mut desk = Desk::at_the_menu();
    desk.click("New…");
    desk.write(desk.folder.path().join("story").to_str().unwrap());
    desk.click("Create");
    assert!(desk.shows("No faults"));

    desk.click_on("Scene pear-tree");
    desk.click("Add scene");
    assert!(desk.shows("UNREACHABLE"));
    rename(&mut desk, "croissant");
    desk.change(r#""redraw" next="verdict""#, r#""redraw" next="croissant""#);
    assert!(!desk.shows("UNREACHABLE"));

    for (from, to) in [("croissant", "flue"), ("flue", "opening")] {
        desk.change(r#""first" next="crumbs""#, &format!(r#""first" next="{to}""#));
        assert!(
            desk.shows("UNKNOWN-TARGET")
                && desk.on_map(&format!("Scene {from}")).contains("nothing has that id")
        );
        desk.click("Create this missing target");
        desk.click("A scene");
        desk.write(&format!("This is the {to}."));
        assert!(!desk.shows("UNKNOWN-TARGET"));
    }

    desk.change(r#"id="opening""#, r#"id="opening" assumes="felled""#);
    assert!(desk.shows("BROKEN-ASSUMPTION") && desk.on_map("Scene opening").contains("assum"));
    desk.click("Replay the game that shows it");
    assert!(desk.shows("This is the opening.") && desk.shows("No flag is set."));
    desk.change(r#""plant" next="verdict""#, r#""plant" next="opening""#);
    desk.change(r#""first" next="opening""#, r#""first" next="verdict""#);
    desk.tab("Faults");
    assert!(!desk.shows("BROKEN-ASSUMPTION") && !desk.on_map("Scene opening").contains("assum"));

    desk.find("This is the opening.");
    desk.click("Play from here");
    assert!(desk.shows("This is the opening.") && desk.shows("felled") && desk.shows("Decision 3"));
    desk.press(Modifiers::COMMAND, Key::S);
    assert_eq!(desk.on_disk().matches("</scene>").count(), 5);
    assert!(charrette::load(desk.on_disk().as_bytes()).is_ok() && !desk.shows("Unsaved"));
}

#[test]
fn a_rename_changes_the_links_and_nothing_else_and_is_one_undo() {
    let before = std::fs::read_to_string(ROOF_TERRACE).unwrap().replace('\n', "\r\n");
    let mut desk = Desk::with(&before, Window::new());
    desk.find(r#"<scene id="joists""#);
    rename(&mut desk, "sag");
    assert!(desk.shows("Another node already has the id"));
    desk.fill("New id", "beams");
    desk.click("Rename");
    desk.click("Save");
    assert_eq!(desk.on_disk(), before.replace(r#"="joists""#, r#"="beams""#));
    assert_ne!(desk.on_disk(), before);
    desk.click("Undo");
    desk.click("Save");
    assert_eq!(desk.on_disk(), before);
}

#[test]
fn the_preview_keeps_its_place_through_edits_errors_and_a_rename() {
    let mut desk = Desk::with(&one_scene("Small", "A site.", "Build.", "storm"), Window::new());
    desk.tab("Play");
    desk.click("Build.");
    assert!(desk.shows("It rains.") && desk.window.meter("Finance") == "30, down 20");
    desk.change("It rains.", "It hails.");
    desk.find("A site.");
    rename(&mut desk, "first");
    assert!(desk.shows("It hails."));
    desk.change("It hails.", "It & snows.");
    assert!(desk.shows("It hails.") && desk.shows("the last story that had none"));
    desk.click("Undo");
    desk.change(r#"id="a""#, r#"id="z""#);
    assert!(desk.shows("no longer fit") && desk.window.has_button("Build."));
    desk.click("Undo");
    assert!(desk.shows("It hails."));
    desk.click("Step back");
    assert!(desk.shows("Decision 1") && desk.window.meter("Finance") == "50");
}

#[test]
fn a_node_that_no_game_gets_to_is_not_played() {
    let text =
        one_scene("Small", "A site.", "Build.", "end").replace(r#"next="storm""#, r#"next="end""#);
    let mut desk = Desk::with(&text, Window::new());
    desk.find("It rains.");
    desk.click("Play from here");
    assert!(
        desk.shows("No game was found that gets to “storm”") && desk.window.has_button("Build.")
    );
}

#[test]
fn thousands_of_faults_come_a_page_at_a_time_and_follow_the_cursor() {
    let events: String =
        (0..2000).map(|n| format!("<event id=\"e{n}\" next=\"gone\"/>\n")).collect();
    let text = one_scene("Small", "A site.", "Build.", "end")
        .replace("<ending", &format!("{events}<ending"));
    let mut desk = Desk::with(&text, Window::new());
    assert_eq!(desk.window.0.query_all_by_label_contains("To fix it").count(), 20);
    desk.find(r#""e1500""#);
    assert!(desk.shows("1501 to 1520 of 2000"));
    desk.press(Modifiers::COMMAND, Key::Home);
    desk.click_on("Line 1513: unknown-target");
    assert!(desk.source().contains(r#""e1501""#));
    desk.click("Explain");
    assert!(desk.window.0.query_by_role_and_label(Role::Heading, "unknown-target").is_some());
}

#[test]
fn balance_shows_endings_thresholds_and_ranges() {
    let mut desk = Desk::with(include_str!("../../assets/starter.xml"), Window::new());
    desk.tab("Balance");
    assert!(desk.shows("Middle from 40, high from 70.") && desk.shows("Ethics: 50 to 60"));
    desk.change(r#"high-from="70""#, r#"high-from="100""#);
    desk.change(r#"middle-from="40""#, r#"middle-from="1""#);
    assert!(desk.shows("Crumbs: Random 0%, Client first 0%, Principled 0%, Balanced 0%"));
    desk.click_on("Daily bread: Random");
    assert!(desk.shows("The kitchen works."));
}

#[test]
fn a_small_window_shows_one_part_at_a_time() {
    let text = std::fs::read_to_string(ROOF_TERRACE).unwrap();
    let mut desk = Desk::with(&text, Window::sized(450.0, 300.0));
    for tab in ["Source", "Faults", "Balance", "Play"] {
        desk.tab(tab);
        assert_nothing_overhangs(&desk.window, 450.0);
    }
    desk.click(SURVEY);
    desk.click("Tools");
    desk.click("Add ending");
    assert!(desk.source().contains("A new ending"));
}

#[test]
fn the_brief_and_the_faults_of_a_file_lead_to_the_workbench() {
    for next in ["storm", "stomr"] {
        let (mut desk, file) =
            (Desk::at_the_menu(), file(&one_scene("Small", "A site.", "Build.", next)));
        desk.window.open(&file);
        desk.click("Edit");
        assert!(desk.source().contains("A site."));
    }
}

#[test]
fn a_built_in_scenario_is_edited_as_a_copy_that_replaces_no_file() {
    let mut desk = Desk::at_the_menu();
    desk.click("Edit a file…");
    desk.write("nowhere.xml");
    desk.click("Open it");
    assert!(desk.shows("there is no such file"));
    desk.fill("Path of the file to edit", "the-substitution");
    desk.click("Open it");
    let taken = file("precious");
    desk.fill("Path of the new file", taken.path().to_str().unwrap());
    desk.click("Create");
    assert!(desk.shows("exists already") && std::fs::read(&taken).unwrap() == b"precious");
    desk.fill("Path of the new file", desk.path().to_str().unwrap());
    desk.click("Create");
    assert_eq!(desk.on_disk(), include_str!("../../scenarios/the-substitution.xml"));
    assert!(desk.source().contains("The Substitution"));
}

#[test]
fn editing_a_missing_file_points_to_new() {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_charrette"));
    let refusal = command.args(["edit", "nowhere.xml"]).assert().code(2);
    assert!(
        String::from_utf8_lossy(&refusal.get_output().stderr)
            .contains("`charrette new nowhere.xml`")
    );
}

#[test]
fn a_twine_story_is_imported_from_the_menu() {
    let mut desk = Desk::at_the_menu();
    let story = desk.folder.path().join("gate.twee");
    std::fs::write(
        &story,
        ":: StoryTitle\nThe Gate\n\n:: Start\nIt is shut. [[Knock]]\n\n:: Knock\nIt opens.\n",
    )
    .unwrap();
    desk.click("Import from Twine…");
    desk.write(story.to_str().unwrap());
    desk.fill("Path of the new file", desk.path().to_str().unwrap());
    desk.click("Import");
    assert!(desk.shows("Your story is imported") && desk.on_disk().contains("It opens."));
    desk.click("Got it");
    assert!(desk.shows("story.xml") && desk.window.has_button("Add scene"));
}
