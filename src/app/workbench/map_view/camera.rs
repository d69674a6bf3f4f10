//! Which part of the map is in view, and how large.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::map::geometry::{Area, Point};

const MAX_ZOOM: f32 = 3.0;
/// Below this, a node has no room for legible words.
pub const LEGIBLE_ZOOM: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where the map is drawn in the window.
    pub frame: Rect,
    /// The point of the map in the middle of the frame.
    pub centre: Pos2,
    pub zoom: f32,
    /// The zoom at which the map is as tall as the frame.
    pub height_fit_zoom: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { frame: Rect::ZERO, centre: Pos2::ZERO, zoom: 1.0, height_fit_zoom: 0.0 }
    }
}

impl Camera {
    /// A map that is shrunk to fit a narrow frame is stretched vertically, to make room for labels.
    pub fn scale(&self) -> Vec2 {
        vec2(self.zoom, self.height_fit_zoom.min(0.85).clamp(self.zoom, self.zoom * 1.4))
    }

    pub fn point(&self, point: Point) -> Pos2 {
        self.frame.center() + (Pos2::from(point) - self.centre) * self.scale()
    }

    pub fn rect(&self, area: Area) -> Rect {
        Rect::from_min_max(self.point([area.left, area.top]), self.point([area.right, area.bottom]))
    }

    /// What is in view, with a margin for the badges that stick out of a node.
    pub fn visible(&self) -> Area {
        let size = self.frame.size() / self.scale();
        Area::around(self.centre.into(), size.x, size.y).grown(10.0, 10.0)
    }

    pub fn fitting_zoom(&self, bounds: Area) -> f32 {
        let room = (self.frame.size() - vec2(8.0, 8.0)).max(Vec2::splat(1.0));
        (room.x / bounds.width()).min(room.y / bounds.height()).min(1.35)
    }

    pub fn fit(&mut self, bounds: Area) {
        self.centre = bounds.centre().into();
        self.zoom = self.fitting_zoom(bounds);
    }

    /// The map can't be pushed out of sight.
    pub fn pan(&mut self, by: Vec2, bounds: Area) {
        let limits =
            Rect::from_min_max(pos2(bounds.left, bounds.top), pos2(bounds.right, bounds.bottom));
        self.centre = limits.clamp(self.centre - by / self.scale());
    }

    /// Keeps what is under `pivot` where it is.
    pub fn zoom_by(&mut self, factor: f32, pivot: Pos2, bounds: Area) {
        let zoom =
            (self.zoom * factor).clamp(self.fitting_zoom(bounds).min(LEGIBLE_ZOOM), MAX_ZOOM);
        let before = self.scale();
        self.zoom = zoom;
        self.pan((pivot - self.frame.center()) * (Vec2::ONE - self.scale() / before), bounds);
    }

    /// Leaves the view alone if the area is already legible in it.
    pub fn reveal(&mut self, area: Area) {
        if self.zoom < LEGIBLE_ZOOM {
            self.centre = area.centre().into();
            self.zoom = 0.9;
        } else if !self.frame.contains_rect(self.rect(area)) {
            self.centre = area.centre().into();
        }
    }
}
