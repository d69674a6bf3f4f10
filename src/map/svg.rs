//! The map as an SVG file, in the light theme.

use quick_xml::escape::escape;

use super::draw::{Canvas, Drawing, Line, TextLine, Tone};
use super::geometry::{Area, Curve, Point};
use super::{Faults, Map, text_width};
use crate::diagnostic::{Diagnostic, printable};

pub fn svg(map: &Map, diagnostics: &[Diagnostic]) -> String {
    let faults = Faults::locate(&map.outline, diagnostics);
    let drawing = Drawing { map, faults, traffic: None, selected: None, playing: None };
    let bounds @ Area { left, top, .. } = map.layout.bounds;
    let (width, height) = (bounds.width().ceil(), bounds.height().ceil());
    let mut canvas = Svg(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"{left:.0} {top:.0} {width} {height}\" font-family=\"Inter, Helvetica, Arial, sans-serif\" \
         text-anchor=\"middle\" stroke-linejoin=\"round\">\n<title>{}</title>\n\
         <rect x=\"{left:.0}\" y=\"{top:.0}\" width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n",
        escape(&map.outline.title),
        colour(Tone::Paper),
    ));
    for edge in &map.layout.edges {
        drawing.edge(&mut canvas, edge);
    }
    for edge in &map.layout.edges {
        let links = edge.links.iter().map(|&link| map.outline.nodes[edge.from].links[link].name());
        canvas.group(links, drawing.faults.on_links(edge.from, &edge.links), |canvas| {
            drawing.label(canvas, edge)
        });
    }
    for (node, info) in map.outline.nodes.iter().enumerate() {
        let names = [info.name()].into_iter().chain(info.details.iter().cloned());
        canvas.group(names, drawing.faults.on_node(node), |canvas| drawing.node(canvas, node));
    }
    drawing.start(&mut canvas);
    canvas.0 + "</svg>\n"
}

pub(super) fn colour(tone: Tone) -> &'static str {
    match tone {
        Tone::Paper => "#F4F0E6",
        Tone::Card => "#FFFDF8",
        Tone::Sheet => "#E7ECF0",
        Tone::Track => "#E8E2D2",
        Tone::Ink => "#1F2933",
        Tone::SoftInk => "#5B6470",
        Tone::Pencil => "#93A1B0",
        Tone::Accent => "#1F4E79",
        Tone::Loss => "#B23A2E",
        Tone::Gain => "#2F6F4F",
        Tone::Caution => "#C99A3B",
    }
}

struct Svg(String);

impl Svg {
    /// A part with a tooltip, which holds its text in full, and its faults.
    fn group<'a>(
        &mut self,
        names: impl Iterator<Item = String>,
        faults: impl Iterator<Item = &'a Diagnostic>,
        draw: impl FnOnce(&mut Self),
    ) {
        let faults = faults
            .map(|fault| printable(fault.message()).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}"));
        self.0 += &format!(
            "<g><title>{}</title>\n",
            escape(names.chain(faults).collect::<Vec<_>>().join("\n"))
        );
        draw(self);
        self.0 += "</g>\n";
    }
}

impl Canvas for Svg {
    fn shape(&mut self, points: &[Point], fill: Option<Tone>, line: Option<Line>) {
        let (fill, line) = (fill.map_or("none", colour), line.map(stroke).unwrap_or_default());
        self.0 += &format!("<polygon points=\"{}\" fill=\"{fill}\"{line}/>\n", list(points));
    }

    fn curves(&mut self, curves: &[Curve], line: Line) {
        let Some(first) = curves.first() else { return };
        let rest: Vec<_> = curves.iter().map(|curve| list(&curve[1..])).collect();
        self.0 += &format!(
            "<path d=\"M{}C{}\" fill=\"none\"{}/>\n",
            list(&first[..1]),
            rest.join(" "),
            stroke(line)
        );
    }

    fn text(&mut self, TextLine { text, area, size, tone, bold, has_background, .. }: TextLine) {
        let text = text_width::fit(text, size, area.width() / if bold { 1.06 } else { 1.0 });
        let [x, y] = area.centre();
        if has_background {
            let backing = Area::around([x, y], text_width::width(&text, size) + 6.0, area.height());
            self.shape(&backing.rounded(3.0), Some(Tone::Paper), None);
        }
        let (y, weight) = (y + size * 0.35, if bold { " font-weight=\"600\"" } else { "" });
        let (fill, text) = (colour(tone), escape(&text));
        self.0 += &format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size}\" fill=\"{fill}\"{weight}>{text}</text>\n"
        );
    }

    fn is_zoomed_in(&self) -> bool {
        false
    }
}

fn list(points: &[Point]) -> String {
    points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

fn stroke(Line { tone, width, dashed }: Line) -> String {
    let dashes = if dashed { " stroke-dasharray=\"5 3\"" } else { "" };
    format!(" stroke=\"{}\" stroke-width=\"{width}\"{dashes}", colour(tone))
}
