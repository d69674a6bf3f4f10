//! A class's report as one page, for a projector and for print.

use crate::view::class::ClassView;

pub fn class_page(view: &ClassView) -> Result<String, minijinja::Error> {
    super::render("class.html", view)
}
