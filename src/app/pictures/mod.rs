//! Pictures as textures: drawn off the window's thread at their real size in pixels, and kept while there is room.

mod raster;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use egui::emath::GuiRounding;
use egui::mutex::Mutex;
use egui::{Color32, ColorImage, Context, Id, Painter, Rect, TextureHandle, TextureOptions, pos2};

use super::theme::Palette;
use crate::art::Mood;
use crate::office::Pose;
use crate::scenario::Text;

/// What is kept of pictures that are out of sight: 64 MB.
const MOST_PIXELS: usize = 16 << 20;
const MOST_PRINTS: usize = 96;
/// How long a writer's file may take.
const PATIENCE: Duration = Duration::from_secs(5);
/// A thread can't be stopped, so only this many may be at work on writers' files.
const MOST_FILES_AT_ONCE: usize = 4;

#[derive(Clone, PartialEq)]
pub enum Subject {
    /// A built-in drawing, by its name.
    Drawing(&'static str),
    Desk,
    Portrait {
        id: Text,
        look: Option<Text>,
    },
    Figure {
        id: Text,
        pose: Pose,
        mood: Mood,
    },
    File {
        scenario: Arc<Path>,
        art: Text,
    },
}

#[derive(Clone, PartialEq)]
struct Order {
    subject: Subject,
    dark: bool,
    /// The box to fit, in pixels.
    size: [u32; 2],
}

struct Print {
    order: Order,
    texture: TextureHandle,
    /// The last frame that showed it.
    seen: u64,
}

struct Job {
    order: Order,
    started: Instant,
    result: Receiver<Result<ColorImage, String>>,
}

#[derive(Default)]
struct Gallery {
    prints: Vec<Print>,
    jobs: Vec<Job>,
    faults: Vec<(Subject, String)>,
    files_at_work: Arc<AtomicUsize>,
}

fn gallery(ctx: &Context) -> Arc<Mutex<Gallery>> {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<Gallery>>>(Id::NULL).clone())
}

/// Takes in what has been drawn since the last frame.
pub fn collect(ctx: &Context) {
    gallery(ctx).lock().collect(ctx);
}

pub fn are_ready(ctx: &Context) -> bool {
    gallery(ctx).lock().jobs.is_empty()
}

/// Makes writers' files be read again, since they may have been mended.
pub fn forget_files(ctx: &Context) {
    let gallery = gallery(ctx);
    let mut gallery = gallery.lock();
    gallery.prints.retain(|print| !print.order.subject.is_file());
    gallery.jobs.retain(|job| !job.order.subject.is_file());
    gallery.faults.clear();
}

/// Why this subject can't be drawn, once that is known.
pub fn fault(ctx: &Context, subject: &Subject) -> Option<String> {
    gallery(ctx)
        .lock()
        .faults
        .iter()
        .find(|(known, _)| known == subject)
        .map(|(_, reason)| reason.clone())
}

/// Has `subject` drawn for a box of this size, and returns the best there is of it so far.
pub fn prepare(ctx: &Context, subject: &Subject, size: egui::Vec2) -> Option<TextureHandle> {
    let pixels = size * ctx.pixels_per_point();
    let longest = ctx.input(|input| input.max_texture_side).min(4096) as f32;
    let size = [pixels.x, pixels.y].map(|side| side.round().clamp(1.0, longest) as u32);
    let order = Order { subject: subject.clone(), dark: Palette::of(ctx).dark, size };
    gallery(ctx).lock().fetch(ctx, order)
}

/// Paints `subject` as large as fits in the middle of `rect`. False while it is still being drawn.
pub fn paint(painter: &Painter, subject: &Subject, rect: Rect) -> bool {
    if !painter.clip_rect().intersects(rect) {
        return false;
    }
    let Some(texture) = prepare(painter.ctx(), subject, rect.size()) else { return false };
    let density = painter.pixels_per_point();
    let natural = texture.resolution_vec2() / density;
    let fitted = natural * (rect.size() / natural).min_elem();
    // Pixel for pixel where it can be, which keeps thin lines sharp.
    let size = if (fitted - natural).length() < 2.0 { natural } else { fitted };
    let place = Rect::from_min_size((rect.center() - size / 2.0).round_to_pixels(density), size);
    if subject.is_file() {
        // A writer's dark lines would vanish on the blueprint.
        painter.rect_filled(place, 0.0, Palette::PAPER.sheet);
    }
    painter.image(
        texture.id(),
        place,
        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        Color32::WHITE,
    );
    true
}

impl Subject {
    fn is_file(&self) -> bool {
        matches!(self, Self::File { .. })
    }
}

impl Gallery {
    fn fetch(&mut self, ctx: &Context, order: Order) -> Option<TextureHandle> {
        let exact = self.prints.iter().position(|print| print.order == order);
        // While the window is resized, another size stands in.
        let best = exact
            .or_else(|| self.prints.iter().rposition(|print| print.order.subject == order.subject));
        let under_way = self.jobs.iter().any(|job| job.order.subject == order.subject);
        let hopeless = self.faults.iter().any(|(subject, _)| *subject == order.subject);
        if exact.is_none() && !under_way && !hopeless && !ctx.will_discard() {
            self.start(ctx, order);
        }
        let print = &mut self.prints[best?];
        print.seen = ctx.cumulative_frame_nr();
        Some(print.texture.clone())
    }

    fn start(&mut self, ctx: &Context, order: Order) {
        let files = usize::from(order.subject.is_file());
        if files > 0 && self.files_at_work.load(Ordering::Relaxed) >= MOST_FILES_AT_ONCE {
            return self.give_up(
                ctx,
                order.subject,
                "earlier pictures are still being drawn; simplify them".into(),
            );
        }
        let (answer, result) = channel();
        let (window, wanted, at_work) = (ctx.clone(), order.clone(), self.files_at_work.clone());
        // resvg recurses along nested groups.
        let thread = std::thread::Builder::new().name("picture".into()).stack_size(64 << 20).spawn(
            move || {
                at_work.fetch_add(files, Ordering::Relaxed);
                let drawn = std::panic::catch_unwind(|| {
                    raster::draw(&wanted.subject, wanted.dark, wanted.size)
                });
                at_work.fetch_sub(files, Ordering::Relaxed);
                if answer
                    .send(
                        drawn.unwrap_or_else(|_| Err("it can't be drawn; export it again".into())),
                    )
                    .is_ok()
                {
                    window.request_repaint();
                }
            },
        );
        match thread {
            Ok(_) => self.jobs.push(Job { order, started: Instant::now(), result }),
            Err(error) => self.give_up(
                ctx,
                order.subject,
                format!("the system is too busy to draw it ({error})"),
            ),
        }
        if files > 0 {
            ctx.request_repaint_after(PATIENCE);
        }
    }

    fn give_up(&mut self, ctx: &Context, subject: Subject, reason: String) {
        self.faults.push((subject, reason));
        ctx.request_repaint();
    }

    fn collect(&mut self, ctx: &Context) {
        let frame = ctx.cumulative_frame_nr();
        for job in std::mem::take(&mut self.jobs) {
            match job.result.try_recv() {
                Ok(Ok(image)) => {
                    let texture = ctx.load_texture("picture", image, TextureOptions::LINEAR);
                    self.prints.push(Print { order: job.order, texture, seen: frame });
                }
                Ok(Err(reason)) => self.give_up(ctx, job.order.subject, reason),
                Err(TryRecvError::Empty) if !job.order.subject.is_file() => self.jobs.push(job),
                Err(TryRecvError::Empty) if job.started.elapsed() < PATIENCE => {
                    ctx.request_repaint_after(PATIENCE.saturating_sub(job.started.elapsed()));
                    self.jobs.push(job);
                }
                Err(_) => self.give_up(
                    ctx,
                    job.order.subject,
                    "it takes too long to draw; save it as a PNG".into(),
                ),
            }
        }
        while self.prints.len() > MOST_PRINTS || self.pixels() > MOST_PIXELS {
            let unseen = self.prints.iter().enumerate().filter(|(_, print)| print.seen + 1 < frame);
            let Some((oldest, _)) = unseen.min_by_key(|(_, print)| print.seen) else { break };
            self.prints.remove(oldest);
        }
    }

    fn pixels(&self) -> usize {
        self.prints
            .iter()
            .map(|print| print.order.size[0] as usize * print.order.size[1] as usize)
            .sum()
    }
}
