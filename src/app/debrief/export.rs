//! Writing the debrief as a printable page.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;

use crate::analysis::debrief::Debrief;
use crate::app::chore::Chore;
use crate::app::form::{Answer, Form, Purpose};
use crate::app::widgets::bar;
use crate::host::files;
use crate::pages::debrief_page;
use crate::scenario::Scenario;

#[derive(Default)]
pub struct Export {
    form: Option<Form>,
    writing: Option<Chore<PathBuf>>,
    succeeded: bool,
    /// Where the page went, until that is dismissed.
    news: Option<String>,
}

impl Export {
    pub fn begin(&mut self, scenario: &Scenario) {
        let path = std::env::home_dir().unwrap_or_default().join(format!("{}-debrief.html", scenario.id()));
        (self.form, self.news) = (Some(Form::new(Purpose::Export).suggesting(&path)), None);
    }

    pub fn is_working(&self) -> bool {
        self.writing.is_some()
    }

    pub fn has_succeeded(&self) -> bool {
        self.succeeded
    }

    pub fn ui(&mut self, ui: &mut Ui, debrief: &Arc<Debrief>) {
        match Chore::finish(&mut self.writing) {
            Some(Ok(path)) => {
                let path = std::path::absolute(&path).unwrap_or(path);
                self.news = Some(format!("Exported to {}. A browser can open and print it.", path.display()));
                (self.form, self.succeeded) = (None, true);
            }
            Some(Err(reason)) => self.form.get_or_insert_with(|| Form::new(Purpose::Export)).fail(&reason),
            None => {}
        }
        self.news.take_if(|news| bar::notice(ui, news));
        let Some(answer) = self.form.as_mut().and_then(|form| form.ui(ui.ctx())) else { return };
        ui.ctx().request_repaint();
        let Answer::Given { path, .. } = answer else { return self.form = None };
        let debrief = debrief.clone();
        self.writing = Some(Chore::start(ui.ctx(), move || {
            let page = debrief_page(&debrief).map_err(|error| format!("the page can't be made ({error})"))?;
            files::write(&path, page.as_bytes()).map(|()| path).map_err(|error| format!("{error:#}"))
        }));
    }
}
