//! The card beside the page: the gauge and the seven meters, or else the client's mood.

use egui::accesskit::Live;
use egui::text::LayoutJob;
use egui::{Frame, Margin, Panel, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo};

use super::mood;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{card, change, gauge, meter, page, text};
use crate::view::{ClientMood, Meter, MoodView, PageView, ScoresView};

/// The card's margins and border.
const BORDER: Vec2 = Vec2::new(46.0, 38.0);
const LEAST_ROW: f32 = 36.0;
/// The rule above the rumours, with its space.
const DIVIDER: f32 = 18.0;

/// The height below which a card of this width no longer fits. A long name makes it taller.
pub fn least_height(ui: &Ui, page: &PageView, width: f32) -> f32 {
    let longest = MoodView::new(&page.client.name, ClientMood::Delighted).text;
    let caption = Type::Control.job(&longest, Palette::of(ui.ctx()).ink);
    BORDER.y + 144.0 + text::wrapped(ui, caption, width - BORDER.x).size().y + 7.0 * LEAST_ROW
}

/// What the rumours add to a card of this width.
pub fn rumours_height(ui: &Ui, page: &PageView, width: f32) -> f32 {
    if page.rumours.is_empty() {
        return 0.0;
    }
    let mut height = DIVIDER;
    for job in rumour_lines(ui, page) {
        height += text::wrapped(ui, job, width - BORDER.x).size().y + 3.0;
    }
    height
}

fn rumour_lines(ui: &Ui, page: &PageView) -> Vec<LayoutJob> {
    let palette = Palette::of(ui.ctx());
    let mut jobs = vec![Type::Strong.job("Heard in the office", palette.soft_ink)];
    for rumour in &page.rumours {
        jobs.push(Type::Hearsay.job(&rumour.text, palette.ink));
        if let Some(target) = &rumour.target {
            jobs.push(Type::Small.job(&format!("{} {}", target.name, target.wanted), palette.loss));
        }
    }
    jobs
}

pub fn rumours(ui: &mut Ui, page: &PageView) {
    for job in rumour_lines(ui, page) {
        ui.add_space(3.0);
        ui.label(text::wrapped(ui, job, ui.available_width()));
    }
}

/// The card, stretched to `height` if that is more than it needs.
pub fn card(ui: &mut Ui, page: &PageView, height: f32, with_rumours: bool) {
    let width = ui.available_width();
    let rumours_height = if with_rumours { rumours_height(ui, page, width) } else { 0.0 };
    let is_roomy = height - rumours_height - least_height(ui, page, width) > 60.0;
    card::frame(ui, |ui| {
        let bottom = ui.cursor().top() + height - BORDER.y - rumours_height;
        match &page.scores {
            ScoresView::Sealed { mood } => {
                mood::large(ui, &page.client, mood, if is_roomy { 124.0 } else { 88.0 });
                rule(ui);
                mood::hatched_meters(ui, bottom);
            }
            ScoresView::Open { meters, satisfaction, mood } => {
                gauge::gauge(ui, satisfaction, mood, if is_roomy { 80.0 } else { 60.0 });
                rule(ui);
                let row = ((bottom - ui.cursor().top()) / 7.0).max(LEAST_ROW);
                for Meter { name, value, change, target, .. } in meters {
                    meter::meter(ui, name, *value, *change, target.as_ref(), row);
                }
            }
        }
        if rumours_height > 0.0 {
            ui.add_space(DIVIDER - 8.0);
            rule(ui);
            rumours(ui, page);
        }
    });
}

fn rule(ui: &mut Ui) {
    let stroke = Stroke::new(1.0, Palette::of(ui.ctx()).rule);
    ui.painter().hline(ui.max_rect().x_range(), ui.cursor().top(), stroke);
    ui.add_space(8.0);
}

/// The scores in one line that never scrolls away, for a window with no room for the card.
pub fn strip(ui: &mut Ui, page: &PageView) {
    let frame = Frame::new()
        .fill(Palette::of(ui.ctx()).card)
        .inner_margin(Margin::symmetric(page::gutter(ui) as i8, 5));
    Panel::top("figures").resizable(false).exact_size(46.0).frame(frame).show(ui, |ui| {
        ui.horizontal_centered(|ui| match &page.scores {
            ScoresView::Sealed { mood } => mood::small(ui, &page.client, mood),
            ScoresView::Open { meters, satisfaction, mood } => {
                gauge::small(ui, satisfaction, mood);
                small_meters(ui, meters);
            }
        });
    });
}

fn small_meters(ui: &mut Ui, meters: &[Meter]) {
    let room = ui.available_width() + ui.spacing().item_spacing.x;
    // Where all seven don't fit, those that moved are kept.
    let mut shown: Vec<usize> = (0..meters.len()).collect();
    shown.sort_by_key(|&index| meters[index].change == 0);
    shown.truncate((room / 52.0) as usize);
    shown.sort_unstable();
    let width = room / shown.len() as f32 - ui.spacing().item_spacing.x;
    for index in shown {
        meter::small(ui, &meters[index], width.floor());
    }
}

/// Tells a screen reader of each score that has moved, or else of the client's mood.
pub fn announce(ui: &Ui, scores: &ScoresView) {
    let news = match scores {
        ScoresView::Sealed { mood } => format!("{}.", mood.text),
        ScoresView::Open { meters, satisfaction, .. } => {
            let mut moved = Vec::new();
            for meter in meters.iter().chain([satisfaction]).filter(|meter| meter.change != 0) {
                moved.push(format!(
                    "{} {}.",
                    meter.name,
                    change::spoken(meter.value, meter.change)
                ));
            }
            if moved.is_empty() { "No score has changed.".into() } else { moved.join(" ") }
        }
    };
    let nowhere = Rect::from_min_size(ui.max_rect().min, Vec2::ZERO);
    let response = ui.interact(nowhere, ui.scope_id().with("news"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, &news));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}
