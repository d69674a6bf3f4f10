//! The CPU time of one frame of each screen: layout, painting and tessellation, without the
//! graphics card's part.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use charrette::GameOptions;
use charrette::internal::App;
use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, Shape, vec2};

const FRAMES: usize = 500;

struct Window {
    ctx: Context,
    app: App,
}

impl Window {
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)));
        let start = Instant::now();
        let mut output =
            self.ctx.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| {
                self.app.frame(ui)
            });
        black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.drop_without_applying_deltas();
        start.elapsed()
    }

    /// Presses a key, and waits for the motions, the pictures and the debrief.
    fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        for pressed in [true, false] {
            self.frame(vec![Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            }]);
        }
        for _ in 0..30 {
            self.frame(Vec::new());
        }
        while self.app.is_drawing() || self.app.is_working() {
            self.frame(Vec::new());
        }
    }

    fn shows(&mut self, words: &str) -> bool {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)));
        let output = self
            .ctx
            .run_ui(RawInput { screen_rect, ..RawInput::default() }, |ui| self.app.frame(ui));
        let shown = output
            .shapes
            .iter()
            .any(|at| matches!(&at.shape, Shape::Text(text) if text.galley.text() == words));
        output.drop_without_applying_deltas();
        shown
    }

    fn report(&mut self, screen: &str) {
        let mut times: Vec<_> =
            (0..FRAMES).map(|_| self.frame(Vec::new()).as_secs_f64() * 1000.0).collect();
        times.sort_by(f64::total_cmp);
        println!("{screen:<22} {:>9.3} {:>9.3}", times[FRAMES / 2], times[FRAMES * 95 / 100]);
    }
}

/// A seed with a visit before the second scene.
fn visited_seed() -> u64 {
    let scenario = std::sync::Arc::new(
        charrette::load(include_bytes!("../scenarios/the-substitution.xml")).unwrap(),
    );
    let visited = |&seed: &u64| {
        let mut game =
            charrette::Game::new(scenario.clone(), GameOptions::seeded(seed).with_office());
        game.choose("as-noted").is_ok() && game.visit().is_some()
    };
    (0..100).find(visited).unwrap()
}

fn main() {
    let (ctx, folder) = (Context::default(), tempfile::tempdir().unwrap());
    let app = App::isolated(&ctx, folder.path(), GameOptions::seeded(visited_seed()).with_office());
    let mut window = Window { ctx, app };
    println!("{:<22} {:>9} {:>9}", "ms a frame, 1280×800", "median", "95th");
    window.press(Key::Space);
    window.press(Key::Escape);
    window.report("title");
    window.app.open(Path::new("the-substitution"));
    for (key, screen) in [
        (Key::Enter, "scene"),
        (Key::D, "papers"),
        (Key::D, "scene again"),
        (Key::Num1, "outcome"),
        (Key::Enter, "visit"),
    ] {
        window.press(key);
        window.report(screen);
    }
    while !window.shows("On to the debrief") {
        let key = if window.shows("Continue") { Key::Enter } else { Key::Num1 };
        window.press(key);
    }
    window.report("ending");
    window.press(Key::H);
    window.report("history of the game");
    window.press(Key::H);
    window.press(Key::Enter);
    window.press_with(Modifiers::COMMAND, Key::Enter);
    assert!(window.shows("Export as a page"));
    window.report("debrief: chart");
    window.press(Key::Num2);
    window.report("debrief: decisions");
    window.press(Key::Escape);
    window.press(Key::R);
    window.report("rules");
    window.press(Key::Escape);
    window.press(Key::C);
    window.report("career");
}
