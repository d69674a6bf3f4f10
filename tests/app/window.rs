//! The app in a test harness, and what a user does to it.

use std::path::Path;

use charrette::internal::App;
use egui::{Key, Role};
use egui_kittest::kittest::Queryable;
use egui_kittest::{Harness, Node};

pub const ROOF_TERRACE: &str = "tests/cases/roof-terrace.xml";
pub const SURVEY: &str = "Open the ceiling and have an engineer measure it first.";

pub struct Window(pub Harness<'static, App>);

impl Window {
    pub fn new() -> Self {
        Self::sized(1280.0, 800.0)
    }

    pub fn sized(width: f32, height: f32) -> Self {
        // The harness has none of the system's fonts, which draw other scripts in the real window.
        let builder = Harness::builder().with_size([width, height]).with_max_steps(20).allow_missing_glyphs();
        Self(builder.build_eframe(|creation| App::new(&creation.egui_ctx)))
    }

    /// At the first scene of The Roof Terrace.
    pub fn playing() -> Self {
        let mut window = Self::new();
        window.open(ROOF_TERRACE);
        window.click("Begin");
        window
    }

    pub fn open(&mut self, path: impl AsRef<Path>) {
        self.0.state_mut().open(path.as_ref());
        self.0.run();
    }

    pub fn button<'a>(&'a self, label: &'a str) -> Node<'a> {
        self.0.get_by_role_and_label(Role::Button, label)
    }

    /// Scrolls to a button, and clicks it with the pointer.
    pub fn click(&mut self, label: &str) {
        self.button(label).scroll_to_me();
        self.0.run();
        self.button(label).click();
        self.0.run();
    }

    pub fn press(&mut self, key: Key) {
        self.0.key_press(key);
        self.0.run();
    }

    pub fn shows(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    /// What a screen reader says for a meter.
    pub fn meter(&self, name: &str) -> String {
        self.0.get_by_role_and_label(Role::Meter, name).value().unwrap()
    }
}

/// A scenario file of one scene, whose first choice has this label and leads to `next`.
pub fn one_scene(title: &str, text: &str, label: &str, next: &str) -> String {
    format!(
        r#"<scenario format="1" id="small" start="only">
  <title>{title}</title>
  <notice>A wall falls.</notice>
  <client name="Aiko Mori"><target category="finance" at-least="70"/></client>
  <scene id="only">
    <text>{text}</text>
    <choice id="a" next="{next}"><label>{label}</label></choice>
    <choice id="b" next="storm"><label>Wait.</label><effects ethics="+5"/><outcome>You wait.</outcome></choice>
    <choice id="c" next="end"><label>Go home.</label></choice>
  </scene>
  <event id="storm" title="A storm" next="end"><text>It rains.</text><effects finance="-20"/><lesson>Cover the work.</lesson></event>
  <ending id="end" title="Done"><text>It is built.</text></ending>
</scenario>"#
    )
}

pub fn file(contents: &str) -> tempfile::NamedTempFile {
    let file = tempfile::Builder::new().suffix(".xml").tempfile().unwrap();
    std::fs::write(&file, contents).unwrap();
    file
}
