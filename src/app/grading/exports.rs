//! Exports the spreadsheet and the report.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::app::form::{Form, Purpose};
use crate::app::widgets::export::ExportJob;
use crate::classroom::spreadsheet;
use crate::host::grading::{GradedClass, GradingInputs};
use crate::pages::class_page;
use crate::view::class::{ClassView, Names};

/// A name that is free, beside the first of the hand-ins.
pub fn suggested_path(purpose: Purpose, inputs: &GradingInputs, graded: &GradedClass) -> PathBuf {
    let folder = inputs.hand_ins.first().and_then(|path| path.parent()).unwrap_or(Path::new(""));
    let id = graded.class.grader.scenario().id();
    let extension = if purpose == Purpose::ClassSheet { "csv" } else { "html" };
    let numbered = |number| match number {
        1 => folder.join(format!("{id}-class.{extension}")),
        _ => folder.join(format!("{id}-class-{number}.{extension}")),
    };
    (1..100).map(numbered).find(|path| !path.exists()).unwrap_or_else(|| numbered(1))
}

pub fn job(
    form: &Form,
    inputs: &GradingInputs,
    graded: Arc<GradedClass>,
) -> ExportJob<impl FnOnce() -> Result<Vec<u8>> + use<>> {
    let inputs = inputs.own_files().map(Into::into).chain(inputs.hand_ins.clone()).collect();
    let is_spreadsheet = form.purpose == Purpose::ClassSheet;
    let names = if form.names { Names::Shown } else { Names::Hidden };
    let make = move || {
        if is_spreadsheet {
            return spreadsheet(&graded.class).context("the spreadsheet can't be made");
        }
        let page = class_page(&ClassView::of(&graded.class, names));
        Ok(page.context("the report can't be made")?.into())
    };
    ExportJob { inputs, make }
}
