//! Times the workbench on long stories: how soon it responds, and the CPU time of its frames during
//! background work.

#[allow(dead_code, reason = "the peers' stories, of which this needs only the XML")]
#[path = "peers/chain.rs"]
mod chain;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use chain::Variant;
use charrette::GameOptions;
use charrette::internal::App;
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};

const ON_THE_MAP: Pos2 = pos2(30.0, 500.0);

struct Window {
    ctx: Context,
    app: App,
    /// Of each frame since they were last taken, in ms.
    frames: Vec<f64>,
}

fn ms(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

fn worst(times: &[f64]) -> f64 {
    times.iter().copied().fold(0.0, f64::max)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

impl Window {
    /// Draws a frame, and waits out what is left of a sixtieth of a second.
    fn frame(&mut self, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)));
        let start = Instant::now();
        let mut output =
            self.ctx.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| {
                self.app.frame(ui)
            });
        black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.drop_without_applying_deltas();
        self.frames.push(ms(start));
        std::thread::sleep(Duration::from_micros(16_667).saturating_sub(start.elapsed()));
    }

    fn wait(&mut self, busy: impl Fn(&App) -> bool) {
        while busy(&self.app) {
            self.frame(Vec::new());
        }
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        for pressed in [true, false] {
            self.frame(vec![Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            }]);
        }
        self.frame(Vec::new());
    }

    fn button(&mut self, pos: Pos2, pressed: bool) {
        let button = Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![Event::PointerMoved(pos), button]);
    }

    fn take_frames(&mut self) -> Vec<f64> {
        std::mem::take(&mut self.frames)
    }
}

struct Figures {
    open: f64,
    keystroke: Vec<f64>,
    panning: Vec<f64>,
    typing: Vec<f64>,
    worst: f64,
}

fn measure(scenes: usize, variant: Variant) -> Figures {
    let (ctx, folder) = (Context::default(), tempfile::tempdir().unwrap());
    let path = folder.path().join("chain.xml");
    std::fs::write(folder.path().join("settings.json"), r#"{"explained": true}"#).unwrap();
    std::fs::write(&path, chain::xml(scenes, variant)).unwrap();
    let app = App::isolated(&ctx, folder.path(), GameOptions::default());
    let mut window = Window { ctx, app, frames: Vec::new() };
    window.frame(Vec::new());
    window.take_frames();

    let start = Instant::now();
    window.app.edit(&path);
    window.wait(|app| app.is_checking() || app.is_mapping());
    let open = ms(start);
    let mut rest = window.take_frames();

    window.button(ON_THE_MAP, true);
    for step in 0..120 {
        window.frame(vec![Event::PointerMoved(ON_THE_MAP + vec2(1.0, -3.0) * step as f32)]);
    }
    window.button(ON_THE_MAP + vec2(120.0, -360.0), false);
    let panning = window.take_frames();

    // Into the label of a choice in the first scene.
    window.press(Modifiers::COMMAND, Key::F);
    window.frame(vec![Event::Text("Take way".into())]);
    window.press(Modifiers::NONE, Key::Escape);
    rest.extend(window.take_frames());
    for _ in 0..120 {
        window.frame(vec![Event::Text("a".into())]);
        assert!(window.app.is_checking(), "the key didn't reach the source");
    }
    let mut keystroke = Vec::new();
    for _ in 0..if scenes > 1000 { 3 } else { 15 } {
        window.wait(App::is_checking);
        let start = Instant::now();
        window.frame(vec![Event::Text("b".into())]);
        window.wait(App::is_checking);
        keystroke.push(ms(start));
    }
    let typing = window.take_frames();

    window.press(Modifiers::COMMAND, Key::S);
    window.wait(App::is_working);
    assert!(std::fs::read_to_string(&path).unwrap().contains("aaabbb"));
    rest.extend(window.take_frames());
    Figures {
        open,
        keystroke,
        worst: worst(&[worst(&rest), worst(&panning), worst(&typing)]),
        panning,
        typing,
    }
}

fn main() -> ExitCode {
    println!(
        "ms, median/worst          open   key to faults   panning frame    typing frame  worst frame"
    );
    let mut missed = Vec::new();
    for (scenes, variant) in [
        (100, Variant::Plain),
        (1000, Variant::Plain),
        (10_000, Variant::Plain),
        (10_000, Variant::Broken),
    ] {
        let Figures { open, keystroke, panning, typing, worst: longest } = measure(scenes, variant);
        let targets = [
            (
                scenes == 100 && worst(&keystroke) >= 100.0,
                "100 scenes: a key to fresh faults in under 100 ms",
            ),
            (scenes == 1000 && open >= 2000.0, "1,000 scenes: open in under 2 s"),
            (
                scenes == 1000 && worst(&panning).max(worst(&typing)) >= 16.0,
                "1,000 scenes: frames under 16 ms",
            ),
        ];
        missed.extend(
            targets.into_iter().filter_map(|(is_missed, target)| is_missed.then_some(target)),
        );
        let [keystroke, panning, typing] = [keystroke, panning, typing]
            .map(|times| format!("{1:.1}/{0:.1}", worst(&times), median(times)));
        let story =
            format!("{scenes} scenes{}", if variant == Variant::Broken { ", broken" } else { "" });
        println!(
            "{story:<22} {open:>7.0} {keystroke:>15} {panning:>15} {typing:>15} {longest:>12.1}"
        );
    }
    for target in &missed {
        println!("missed: {target}");
    }
    ExitCode::from(u8::from(!missed.is_empty()))
}
