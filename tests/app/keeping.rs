//! Nothing that a writer has typed is lost.

use std::fs;

use egui::{Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId};

use crate::desk::Desk;
use crate::opening::drop_files;
use crate::window::{ROOF_TERRACE, file, one_scene};

const TITLE: &str = "The Roof Terrace";

fn with_unsaved_work() -> Desk {
    let mut desk = Desk::roof_terrace();
    desk.change(TITLE, "My Terrace");
    assert!(desk.shows("Unsaved"));
    desk
}

/// As an editor that saves by renaming does.
fn change_outside(desk: &Desk) {
    let swap = desk.folder.path().join("swap");
    fs::write(&swap, fs::read_to_string(ROOF_TERRACE).unwrap().replace(TITLE, "Their Terrace"))
        .unwrap();
    fs::rename(swap, desk.path()).unwrap();
}

#[test]
fn an_outside_change_reloads_at_once_when_nothing_is_unsaved() {
    let mut desk = Desk::roof_terrace();
    change_outside(&desk);
    desk.wait("the reload", |window| Desk::source_of(window).contains("Their Terrace"));
    assert!(!desk.shows("Unsaved") && !desk.window.has_button("Keep mine"));
}

#[test]
fn in_a_conflict_saving_waits_for_a_choice_and_either_can_be_undone() {
    for (choice, kept, other) in [
        ("Keep mine", "My Terrace", "Their Terrace"),
        ("Take theirs", "Their Terrace", "My Terrace"),
    ] {
        let mut desk = with_unsaved_work();
        change_outside(&desk);
        desk.press(Modifiers::COMMAND, Key::S);
        desk.wait_for("Another program changed story.xml");
        desk.press(Modifiers::COMMAND, Key::S);
        assert!(desk.on_disk().contains("Their Terrace") && desk.source().contains("My Terrace"));
        desk.click(choice);
        desk.click("Save");
        assert!(desk.on_disk().contains(kept) && !desk.shows("Unsaved"), "{choice}");
        desk.click("Undo");
        assert!(desk.source().contains(other) && desk.shows("Unsaved"), "{choice}");
    }
}

#[test]
fn leaving_asks_and_each_answer_does_what_it_says() {
    for (answer, leaves, saves) in
        [("Cancel", false, false), ("Discard", true, false), ("Save and go on", true, true)]
    {
        let mut desk = with_unsaved_work();
        desk.click("Menu");
        desk.click(answer);
        assert_eq!(
            (desk.shows("Every line is a decision"), desk.on_disk().contains("My Terrace")),
            (leaves, saves)
        );
    }
}

#[test]
fn no_number_of_clicks_on_the_close_button_loses_work() {
    let mut desk = with_unsaved_work();
    for _ in 0..3 {
        desk.window
            .0
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default()
            .events
            .push(ViewportEvent::Close);
        desk.window.0.step();
        let commands = &desk.window.0.output().viewport_output[&ViewportId::ROOT].commands;
        assert!(
            commands.contains(&ViewportCommand::CancelClose)
                && !commands.contains(&ViewportCommand::Close)
        );
    }
    desk.settle();
    desk.press(Modifiers::NONE, Key::Escape);
    desk.press(Modifiers::NONE, Key::Escape);
    assert!(desk.source().contains("My Terrace") && !desk.shows("Save your changes?"));
}

#[test]
fn closing_a_minimised_window_brings_it_back_to_ask() {
    let mut desk = with_unsaved_work();
    let (ctx, mut input) = (desk.window.0.ctx.clone(), egui::RawInput::default());
    input.viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    let app = desk.window.0.state_mut();
    let output = ctx
        .run_logic(&input, |ctx| eframe::App::logic(app, ctx, &mut eframe::Frame::_new_kittest()));
    let commands = &output.viewport_commands[&ViewportId::ROOT];
    assert!(
        commands.contains(&ViewportCommand::CancelClose)
            && commands.contains(&ViewportCommand::Minimized(false))
    );
    desk.settle();
    assert!(desk.shows("Save your changes?"));
}

#[test]
fn a_dropped_file_waits_for_the_answer() {
    let (mut desk, other) =
        (with_unsaved_work(), file(&one_scene("Small", "A site.", "Build.", "end")));
    drop_files(&mut desk.window, &[other.path().to_str().unwrap()]);
    desk.wait_for("Save your changes?");
    desk.click("Save and go on");
    assert!(desk.on_disk().contains("My Terrace") && desk.source().contains("A site."));
}

#[test]
fn a_save_that_fails_stops_the_leaving_and_offers_another_place() {
    let mut desk = with_unsaved_work();
    let mut permissions = fs::metadata(desk.path()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path(), permissions).unwrap();
    desk.click("Menu");
    desk.click("Save and go on");
    assert!(desk.shows("the file is read-only") && desk.source().contains("My Terrace"));
    let copy = desk.folder.path().join("copy.xml");
    desk.click("Save elsewhere…");
    desk.write(copy.to_str().unwrap());
    desk.click("Save there");
    assert!(fs::read_to_string(copy).unwrap().contains("My Terrace"));
    assert!(desk.shows("copy.xml") && !desk.shows("Unsaved") && !desk.shows("read-only"));
}

#[test]
fn a_deleted_file_counts_as_unsaved_and_can_be_put_back() {
    let mut desk = Desk::roof_terrace();
    fs::remove_file(desk.path()).unwrap();
    desk.wait_for("story.xml was deleted or moved");
    assert!(desk.shows("Unsaved"));
    desk.click("Save again");
    assert_eq!(desk.on_disk(), fs::read_to_string(ROOF_TERRACE).unwrap());
    assert!(!desk.shows("Unsaved"));
}
