//! How long things take to move, and whether they move at all.

use egui::style::ScrollAnimation;
use egui::{Context, Id};

/// The length of every motion, in seconds.
const LENGTH: f32 = 0.35;

#[derive(Clone, Copy)]
struct Reduced(bool);

pub fn set_reduced(ctx: &Context, reduced: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Reduced(reduced)));
    ctx.all_styles_mut(|style| {
        style.animation_time = if reduced { 0.0 } else { 0.1 };
        style.scroll_animation =
            if reduced { ScrollAnimation::none() } else { ScrollAnimation::default() };
    });
}

fn is_reduced(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(Id::NULL)).is_some_and(|Reduced(reduced)| reduced)
}

/// A figure on its way to `value`.
pub fn slide(ctx: &Context, id: Id, value: f32) -> f32 {
    if is_reduced(ctx) { value } else { ctx.animate_value_with_time(id, value, LENGTH) }
}

/// From 0 to 1 over a motion that began at `since`, or begins now.
pub fn progress(ctx: &Context, since: &mut Option<f64>) -> f32 {
    let now = ctx.input(|input| input.time);
    let elapsed = (now - *since.get_or_insert(now)) as f32;
    if is_reduced(ctx) || elapsed >= LENGTH {
        return 1.0;
    }
    ctx.request_repaint();
    elapsed / LENGTH
}
