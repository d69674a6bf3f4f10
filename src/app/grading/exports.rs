//! The spreadsheet and the report, as files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use super::marking::Graded;
use super::pile::Pile;
use crate::app::form::{Form, Purpose};
use crate::app::widgets::export::ExportJob;
use crate::classroom::sheet;
use crate::pages::class_page;

/// A name that is free, beside the first of the hand-ins.
pub fn suggestion(purpose: Purpose, pile: &Pile, graded: &Graded) -> PathBuf {
    let folder = pile.hand_ins.first().and_then(|path| path.parent()).unwrap_or(Path::new(""));
    let (id, ending) = (
        graded.class.grader.scenario().id(),
        if purpose == Purpose::ClassSheet { "csv" } else { "html" },
    );
    let named = |suffix: String| folder.join(format!("{id}-class{suffix}.{ending}"));
    let mut names =
        [String::new()].into_iter().chain((2..100).map(|number| format!("-{number}"))).map(named);
    names.find(|path| !path.exists()).unwrap_or_else(|| named(String::new()))
}

pub fn maker(
    form: &Form,
    pile: &Pile,
    graded: Arc<Graded>,
) -> ExportJob<impl FnOnce() -> Result<Vec<u8>> + use<>> {
    let inputs: Vec<PathBuf> =
        pile.own_files().map(Into::into).chain(pile.hand_ins.iter().cloned()).collect();
    let (purpose, names) = (form.purpose, form.names);
    let make = move || match purpose {
        Purpose::ClassSheet => sheet(&graded.class).context("the spreadsheet can't be made"),
        _ => Ok(class_page(&graded.class, &graded.seminar, names)
            .context("the report can't be made")?
            .into()),
    };
    ExportJob { inputs, make }
}
