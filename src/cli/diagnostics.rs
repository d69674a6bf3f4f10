//! Prints diagnostics: for people, for scripts and for GitHub.

use std::io::{self, Write};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use super::replay;
use crate::diagnostic::{
    Diagnostic, Excerpt, Report, Severity, VisitWitness, Witness, WitnessJson, printable,
};

/// In rustc's style. It always writes colour codes, which `out` strips where they aren't wanted.
pub fn write_human(
    out: &mut impl Write,
    path: impl AsRef<Path>,
    report: &Report,
) -> io::Result<()> {
    let renderer = Renderer::styled();
    let path = path.as_ref();
    let file = printable(&path.to_string_lossy()).into_owned();
    for fault in report.diagnostics() {
        let level = match fault.severity() {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        // The location is passed separately, since a shortened line has other column numbers.
        let mut group =
            Group::with_title(level.primary_title(printable(&fault.message)).id(fault.code()))
                .element(Origin::path(&*file).line(fault.line()).char_column(fault.column()));
        let related = fault
            .related
            .iter()
            .map(|(span, caption)| (*span, AnnotationKind::Context, caption.as_str()));
        let primary =
            (!report.source.text.is_empty()).then_some((fault.span, AnnotationKind::Primary, ""));
        let mut marks: Vec<_> = related.chain(primary).collect();
        marks.sort_by_key(|(span, ..)| span.start);
        for (span, kind, caption) in marks {
            group = group.element(snippet(report.source.excerpt(span), kind, caption));
        }
        group = group.element(Level::HELP.message(printable(&fault.help)));
        // annotate-snippets puts a bare `:::` above a snippet that has no location.
        let is_bare_heading =
            |line: &&str| anstream::adapter::strip_str(line).to_string().trim() == ":::";
        for line in renderer.render(&[group]).lines().filter(|line| !is_bare_heading(line)) {
            writeln!(out, "{line}")?;
        }
        // On a line of its own, with no gutter, so that it can be copied whole.
        if let Some(play) = replay::command_for(path, fault) {
            writeln!(out, "To see it happen, run:\n    {play}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn snippet(
    excerpt: Excerpt,
    kind: AnnotationKind,
    caption: &str,
) -> Snippet<'_, annotate_snippets::Annotation<'_>> {
    let annotation =
        kind.span(excerpt.marked).label(Some(caption).filter(|caption| !caption.is_empty()));
    Snippet::source(excerpt.text).line_start(excerpt.line).annotation(annotation)
}

pub fn write_github(out: &mut impl Write, path: &Path, report: &Report) -> io::Result<()> {
    let escape = |text: &str| {
        printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into_owned()
    };
    let file = escape(&path.to_string_lossy()).replace(':', "%3A").replace(',', "%2C");
    for fault in report.diagnostics() {
        let command =
            if fault.severity() == Severity::Note { "notice" } else { fault.severity().name() };
        let mut text = escape(&format!("{}\nhelp: {}", fault.message, fault.help));
        if let Some(play) = replay::command_for(path, fault) {
            text += &escape(&format!("\nTo see it happen, run:\n{play}"));
        }
        writeln!(
            out,
            "::{command} file={file},line={},col={},title={}::{text}",
            fault.line(),
            fault.column(),
            fault.code()
        )?;
    }
    Ok(())
}

/// The JSON of `lint`. Scripts rely on these keys.
#[derive(Default, Serialize)]
pub struct Json {
    diagnostics: Vec<DiagnosticJson>,
}

#[derive(Serialize)]
struct DiagnosticJson {
    file: String,
    line: usize,
    column: usize,
    severity: &'static str,
    code: &'static str,
    message: String,
    help: String,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "witness_json")]
    witness: Option<Witness>,
    #[serde(rename = "visit-witness", skip_serializing_if = "Option::is_none")]
    visit_witness: Option<Box<VisitWitness>>,
}

fn witness_json<S: serde::Serializer>(
    witness: &Option<Witness>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    witness.as_ref().map(WitnessJson).serialize(serializer)
}

impl Json {
    pub fn add(&mut self, file: &str, report: &Report) {
        self.diagnostics.extend(report.diagnostics().iter().map(|fault: &Diagnostic| {
            DiagnosticJson {
                file: file.into(),
                line: fault.line(),
                column: fault.column(),
                severity: fault.severity().name(),
                code: fault.code.name(),
                message: fault.message.clone(),
                help: fault.help.clone(),
                witness: fault.witness.clone(),
                visit_witness: fault.visit_witness.clone(),
            }
        }));
    }
}
