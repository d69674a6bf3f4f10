//! The story's map, to pan, zoom and search.

use egui::Ui;

use crate::diagnostic::Diagnostic;
use crate::map::{Map, Traffic};

/// What to draw on top of the map.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    pub selected: Option<usize>,
    pub playing: Option<usize>,
    /// Placed by their spans, which must be of the text that the map was made from.
    pub faults: &'a [Diagnostic],
    pub traffic: Option<&'a Traffic>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapRequest {
    Select(usize),
    SelectWay(usize, usize),
    PlayFrom(usize),
    CreateTarget(String),
}

#[derive(Default)]
pub struct MapView {
    wanted: Option<usize>,
}

impl MapView {
    /// Brings a node into view.
    pub fn reveal(&mut self, node: usize) {
        self.wanted = Some(node);
    }

    pub fn ui(&mut self, ui: &mut Ui, map: &Map, _marks: &Marks) -> Option<MapRequest> {
        map.outline.nodes.iter().position(|place| ui.button(place.name()).clicked()).map(MapRequest::Select)
    }
}
