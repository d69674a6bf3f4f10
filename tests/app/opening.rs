//! Opening files, good and bad.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Key, Role};
use egui_kittest::kittest::Queryable;

use crate::window::{ROOF_TERRACE, Window, file, one_scene};

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

pub fn drop_files(window: &mut Window, paths: &[&str]) {
    for path in paths {
        window.0.input_mut().dropped_files.push(Arc::new(Dropped(path.into())));
    }
    window.0.run();
}

fn enter_path(window: &mut Window, path: &str) {
    window.0.get_by_role(Role::TextInput).focus();
    window.0.run();
    window.0.get_by_role(Role::TextInput).type_text(path);
    window.press(Key::Enter);
}

#[test]
fn a_dropped_file_opens_at_its_brief() {
    let mut window = Window::new();
    drop_files(&mut window, &[ROOF_TERRACE, ROOF_TERRACE]);
    assert!(window.shows("Drop one scenario at a time"));
    drop_files(&mut window, &[ROOF_TERRACE]);
    assert!(
        window.shows("Nobody knows what the roof can carry") && window.shows("Restaurant owner")
    );
    assert!(!window.shows("Drop one scenario at a time"));
}

#[test]
fn a_typed_path_may_be_in_quotes() {
    let mut window = Window::new();
    enter_path(&mut window, &format!(" \"{ROOF_TERRACE}\" "));
    assert!(window.shows("Restaurant owner"));
}

#[test]
fn a_bad_path_is_explained_and_kept_for_correcting() {
    let mut window = Window::new();
    enter_path(&mut window, "nowhere.xml");
    assert!(window.shows("There is no file or built-in scenario `nowhere.xml`"));
    assert_eq!(window.0.get_by_role(Role::TextInput).value().unwrap(), "nowhere.xml");
    window.click("Dismiss");
    assert!(!window.shows("There is no file"));
}

#[test]
fn a_broken_file_shows_its_fault_until_it_is_mended() {
    let file = file(&one_scene("Small", "A site.", "Build.", "stomr"));
    let mut window = Window::new();
    window.open(&file);
    for words in [
        "This file has 1 error",
        "LINE 7",
        r#"<choice id="a" next="stomr">"#,
        "did you mean storm?",
    ] {
        assert!(window.shows(words), "{words}");
    }
    std::fs::write(&file, one_scene("Small", "A site.", "Build.", "storm")).unwrap();
    window.click("Reload");
    assert!(window.shows("Aiko Mori"));
}

#[test]
fn thousands_of_faults_come_a_page_at_a_time() {
    let events: String =
        (0..3000).map(|n| format!("<event id=\"e{n}\" next=\"gone\"/>\n")).collect();
    let file = file(
        &one_scene("Small", "A site.", "Build.", "end")
            .replace("<ending", &format!("{events}<ending")),
    );
    let mut window = Window::new();
    window.open(&file);
    assert_eq!(window.0.query_all_by_label_contains("To fix it").count(), 25);
    window.click("Next");
    assert!(
        window.shows("26 to 50 of 3000") && window.shows("\"e25\"") && !window.shows("\"e24\"")
    );
}
