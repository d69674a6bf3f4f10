//! The map's search box, and its buttons for zoom.

use egui::{
    Align, Align2, CursorIcon, Key, Layout, Margin, Modifiers, Role, Sense, Stroke, StrokeKind,
    TextEdit, Ui, WidgetInfo, vec2,
};

use crate::app::theme::{CORNER, Palette, Type};
use crate::app::widgets::text;
use crate::map::Outline;

pub const HEIGHT: f32 = 26.0;

pub enum Tool {
    Fit,
    ZoomIn,
    ZoomOut,
    /// Bring a match into view, as the writer types.
    Show(usize),
    /// Go to a match, on Enter.
    Pick(usize),
}

#[derive(Default)]
pub struct Search {
    query: String,
    /// The nodes that match, in order.
    pub found: Vec<usize>,
    /// Which of them Enter last went to.
    current: Option<usize>,
}

impl Search {
    pub fn run(&mut self, outline: &Outline) {
        let query = self.query.trim().to_lowercase();
        let matches = |&node: &usize| {
            let info = &outline.nodes[node];
            let links = info.links.iter().flat_map(|link| [&link.label, &link.wording]);
            [&info.id, &info.title]
                .into_iter()
                .chain(links)
                .any(|text| text.to_lowercase().contains(&query))
        };
        self.found = if query.is_empty() {
            Vec::new()
        } else {
            (0..outline.nodes.len()).filter(matches).collect()
        };
        self.current = None;
    }

    pub fn ui(&mut self, ui: &mut Ui, outline: &Outline) -> Option<Tool> {
        let mut tool = None;
        ui.spacing_mut().item_spacing.x = 4.0;
        let field = TextEdit::singleline(&mut self.query)
            .hint_text("Search the map")
            .font(Type::Small.font());
        let field = field.margin(Margin::symmetric(8, 4)).return_key(None);
        let field =
            ui.add_sized([(ui.available_width() - 200.0).clamp(70.0, 190.0), HEIGHT], field);
        let field = field.accessible_name("Search the map");
        if field.changed() {
            self.run(outline);
            tool = self.found.first().copied().map(Tool::Show);
        }
        let count = self.found.len();
        if field.has_focus()
            && count > 0
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
        {
            let step = if ui.input(|input| input.modifiers.shift) { count - 1 } else { 1 };
            let current = self.current.map_or(0, |current| (current + step) % count);
            self.current = Some(current);
            tool = Some(Tool::Pick(self.found[current]));
        }
        if !self.query.trim().is_empty() {
            let tally = match self.current {
                Some(current) => format!("{} of {count}", current + 1),
                None if count == 0 => "No match".into(),
                None => format!("{count} found"),
            };
            ui.label(Type::Small.job(&tally, Palette::of(ui.ctx()).soft_ink));
        }
        ui.add_space((ui.available_width() - 116.0).max(0.0));
        let buttons = [
            ("−", "Zoom out", 30.0, Tool::ZoomOut),
            ("+", "Zoom in", 30.0, Tool::ZoomIn),
            ("Fit", "Fit", 44.0, Tool::Fit),
        ];
        for (face, name, width, meaning) in buttons {
            if button(ui, face, name, width) {
                tool = Some(meaning);
            }
        }
        tool
    }
}

pub fn layout() -> Layout {
    Layout::left_to_right(Align::Center)
}

fn button(ui: &mut Ui, face: &str, name: &str, width: f32) -> bool {
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    let fill = if response.hovered() { palette.sheet } else { palette.card };
    let edge = if response.has_focus() {
        Stroke::new(2.0, palette.ink)
    } else {
        Stroke::new(1.0, palette.pencil)
    };
    ui.painter().rect(rect, CORNER, fill, edge, StrokeKind::Inside);
    text::paint(
        ui.painter(),
        rect.center(),
        Align2::CENTER_CENTER,
        Type::Control.job(face, palette.ink),
    );
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
