//! A debrief as one printable page.

use crate::view::DebriefView;

pub fn debrief_page(debrief: &DebriefView) -> Result<String, minijinja::Error> {
    super::render("debrief.html", debrief)
}
