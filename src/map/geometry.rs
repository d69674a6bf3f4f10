//! Points, boxes and curves. A unit is a pixel at full size, and y runs down.

use std::f32::consts::FRAC_PI_2;

use crate::load::draft::NodeKind;

pub type Point = [f32; 2];
/// A cubic Bézier.
pub type Curve = [Point; 4];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn around([x, y]: Point, width: f32, height: f32) -> Self {
        Self {
            left: x - width / 2.0,
            top: y - height / 2.0,
            right: x + width / 2.0,
            bottom: y + height / 2.0,
        }
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        [self.left.midpoint(self.right), self.top.midpoint(self.bottom)]
    }

    pub fn grown(self, x: f32, y: f32) -> Self {
        Self {
            left: self.left - x,
            top: self.top - y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn rounded(self, radius: f32) -> Vec<Point> {
        let Self { left, top, right, bottom } = self.grown(-radius, -radius);
        let steps: u8 = if radius > 5.0 { 8 } else { 3 };
        let mut points = Vec::new();
        for (quarter, [x, y]) in
            (0u8..).zip([[right, bottom], [left, bottom], [left, top], [right, top]])
        {
            let angles = (0..=steps)
                .map(|step| (f32::from(quarter) + f32::from(step) / f32::from(steps)) * FRAC_PI_2);
            points.extend(angles.map(|angle| [x + radius * angle.cos(), y + radius * angle.sin()]));
        }
        points
    }

    /// A node's convex outline, clockwise. Every kind is flat above and below, where its edges meet
    /// it.
    pub fn shaped(self, kind: NodeKind) -> Vec<Point> {
        let Self { left, top, right, bottom } = self;
        let [_, middle] = self.centre();
        match kind {
            NodeKind::Scene => self.rounded(3.0),
            NodeKind::Ending => self.rounded(self.height() / 2.0 - 0.1),
            NodeKind::Event => {
                vec![[left + 8.0, top], [right, top], [right - 8.0, bottom], [left, bottom]]
            }
            NodeKind::Tracks => {
                vec![[left + 13.0, top], [right - 13.0, top], [right, bottom], [left, bottom]]
            }
            NodeKind::Fork => {
                let (near, far) = (left + 14.0, right - 14.0);
                vec![
                    [near, top],
                    [far, top],
                    [right, middle],
                    [far, bottom],
                    [near, bottom],
                    [left, middle],
                ]
            }
        }
    }
}

pub fn point_on(curve: &Curve, t: f32) -> Point {
    let s = 1.0 - t;
    let weights = [3.0 * s * s * t, 3.0 * s * t * t, t * t * t];
    // Measured from the first point, which keeps the precision far down a long story.
    [0, 1].map(|axis| {
        curve[0][axis]
            + (0..3).map(|at| weights[at] * (curve[at + 1][axis] - curve[0][axis])).sum::<f32>()
    })
}

pub fn straight(from: Point, to: Point) -> Curve {
    [from, from, to, to]
}

/// An S-curve that is vertical at both ends, and passes through `x` halfway.
pub fn s_curve([x0, y0]: Point, x: f32, [x1, y1]: Point) -> [Curve; 2] {
    let (y, rise, lean) = (y0.midpoint(y1), y1 - y0, (x1 - x0) / 4.0);
    [
        [[x0, y0], [x0, y0 + rise * 0.3], [x - lean, y - rise * 0.1], [x, y]],
        [[x, y], [x + lean, y + rise * 0.1], [x1, y1 - rise * 0.3], [x1, y1]],
    ]
}
