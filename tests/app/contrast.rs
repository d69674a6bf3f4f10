//! WCAG AA for each piece of text that the window paints, against what is painted under it.

use std::collections::HashSet;

use egui::epaint::ClippedShape;
use egui::{Color32, Event, Key, Rect, Rgba, Shape, Vec2};
use egui_kittest::kittest::Queryable;

use crate::window::Window;

fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b]
        .map(Rgba::from)
        .map(|linear| 0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05);
    a.max(b) / a.min(b)
}

fn flatten<'a>(shape: &'a Shape, clip: Rect, all: &mut Vec<(&'a Shape, Rect)>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| flatten(shape, clip, all)),
        _ => all.push((shape, clip)),
    }
}

pub fn check(window: &Window, pairs: &mut HashSet<(Color32, Color32)>) {
    let mut shapes = Vec::new();
    for ClippedShape { shape, clip_rect, .. } in &window.0.output().shapes {
        flatten(shape, *clip_rect, &mut shapes);
    }
    let mut grounds = vec![(Rect::EVERYTHING, window.0.ctx.global_style().visuals.panel_fill)];
    for (shape, clip) in shapes {
        match shape {
            Shape::Rect(rect) if rect.fill.is_opaque() => {
                grounds.push((rect.rect.intersect(clip), rect.fill))
            }
            Shape::Circle(disc) if disc.fill.is_opaque() => {
                grounds.push((
                    Rect::from_center_size(disc.center, Vec2::splat(2.0 * disc.radius)),
                    disc.fill,
                ));
            }
            Shape::Text(text) if clip.contains(text.visual_bounding_rect().center()) => {
                let middle = text.visual_bounding_rect().center();
                let ground = grounds.iter().rfind(|(rect, _)| rect.contains(middle)).unwrap().1;
                for section in &text.galley.job.sections {
                    let own =
                        Some(section.format.color).filter(|&color| color != Color32::PLACEHOLDER);
                    let ink = own.unwrap_or(text.fallback_color);
                    assert!(
                        contrast(ink, ground) >= 4.5,
                        "{:?}: {ink:?} on {ground:?}",
                        text.galley.text()
                    );
                    pairs.insert((ink, ground));
                }
            }
            _ => {}
        }
    }
}

/// The lines of the chart and the edges of its targets need 3 to 1, on the card and on the shaded
/// band alike.
fn check_chart(window: &Window) {
    let chart = window.0.get_by_label_contains("Finance over the game").rect();
    let (mut grounds, mut inks) = (HashSet::new(), HashSet::new());
    for ClippedShape { shape, .. } in &window.0.output().shapes {
        match shape {
            Shape::Rect(rect) if chart.contains_rect(rect.rect) => drop(grounds.insert(rect.fill)),
            Shape::LineSegment { points, stroke }
                if chart.contains(points[0]) && stroke.width > 1.0 =>
            {
                inks.insert(stroke.color);
            }
            _ => {}
        }
    }
    assert_eq!((grounds.len(), inks.len()), (2, 2));
    for ink in inks {
        assert!(
            grounds.iter().all(|&ground| contrast(ink, ground) >= 3.0),
            "{ink:?} on {grounds:?}"
        );
    }
}

#[test]
fn all_text_meets_wcag_aa_in_both_themes() {
    assert!((contrast(Color32::from_gray(0x76), Color32::WHITE) - 4.54).abs() < 0.01);
    for dark in [false, true] {
        let mut pairs = HashSet::new();
        let mut window = Window::with_office(1);
        window.forget(Some(&format!(
            r#"{{"dark": {dark}, "explained": true, "reduced-motion": true}}"#
        )));
        for key in [Key::S, Key::Escape, Key::F1, Key::Escape, Key::R, Key::Escape] {
            window.press(key);
            check(&window, &mut pairs);
        }
        for file in ["nowhere.xml", "tests/faults/links.xml", "the-substitution"] {
            window.open(file);
            check(&window, &mut pairs);
        }
        for label in ["Settings", "Begin"] {
            window.button(label).hover();
            window.0.run();
            check(&window, &mut pairs);
        }
        for mode in [Key::Num1, Key::Num2] {
            window.open("the-substitution");
            window.press(mode);
            window.press(Key::Enter);
            window.play_out(|window| check(window, &mut pairs));
            check(&window, &mut pairs);
        }
        window.press(Key::Enter);
        check(&window, &mut pairs);
        window.press_with_ctrl(Key::Enter);
        for sheet in [Key::Num1, Key::Num2, Key::Num3] {
            for key in [sheet, Key::PageDown, Key::PageDown, Key::End] {
                window.press(key);
                check(&window, &mut pairs);
            }
        }
        let folder = tempfile::tempdir().unwrap();
        window.press_with_ctrl(Key::S);
        window.press_with_ctrl(Key::A);
        window.0.event(Event::Text(folder.path().join("page").display().to_string()));
        window.press(Key::Enter);
        assert!(window.shows("Exported to"));
        check(&window, &mut pairs);
        window.press(Key::Num1);
        window.press(Key::Home);
        check_chart(&window);
        window.click("Hand in");
        check(&window, &mut pairs);
        crate::career::sign(&mut window, folder.path());
        check(&window, &mut pairs);
        for key in [Key::Escape, Key::Escape, Key::C, Key::Num2, Key::Num3] {
            window.press(key);
            check(&window, &mut pairs);
        }
        assert!(pairs.len() >= 12, "{pairs:?}");
    }
}
