//! What an import made, and what is left to do.

use std::fmt;

use super::Story;
use crate::diagnostic::{count, list, printable};

/// How many names a line lists. The rest are only counted.
const MAX_NAMED: usize = 6;

/// Names in the lists are quoted already.
#[derive(Debug, Default)]
pub struct Summary {
    pub(super) title: String,
    pub(super) untitled: bool,
    pub(super) warnings: Vec<String>,
    pub(super) missing: Vec<String>,
    pub(super) duplicates: Vec<String>,
    pub(super) with_code: Vec<String>,
    pub(super) with_navigation: Vec<String>,
    pub(super) kept_in_comments: Vec<String>,
    pub(super) others: Vec<String>,
    pub(super) scenes: usize,
    pub(super) events: usize,
    pub(super) endings: usize,
    pub(super) links: usize,
    pub(super) too_few: Vec<String>,
    pub(super) too_many: Vec<String>,
    pub(super) placeholders: Vec<String>,
}

/// The title is never shortened, since `--story` has to match it.
pub(super) fn title(story: &Story) -> String {
    if story.title.trim().is_empty() {
        "a story without a title".into()
    } else {
        format!("“{}”", printable(&story.title))
    }
}

impl Summary {
    pub(super) fn count(&mut self, id: &str, links: usize) {
        self.links += links;
        match links {
            0 => self.endings += 1,
            1 => self.events += 1,
            _ => self.scenes += 1,
        }
        match links {
            2 => self.too_few.push(format!("`{id}`")),
            4.. => self.too_many.push(format!("`{id}`")),
            _ => {}
        }
    }

    pub(super) fn add_placeholder(&mut self, id: &str) {
        let id = format!("`{id}`");
        if self.placeholders.last() != Some(&id) {
            self.placeholders.push(id);
        }
    }

    fn tasks(&self) -> Vec<String> {
        let mut tasks = self.warnings.clone();
        if self.untitled {
            tasks.push("Give the story a title.".into());
        }
        tasks.push("Name the client, and say what they want.".into());
        if self.endings == 0 {
            tasks.push("Write an ending: every passage leads on to another.".into());
        }
        let places = [
            ("Write the passages that links lead to, or fix the links", &self.missing),
            ("Add a third choice to", &self.too_few),
            ("Cut the choices down to three in", &self.too_many),
            ("Write the words marked TODO in", &self.placeholders),
            (
                "Check the passages that share a name, since links lead to the first",
                &self.duplicates,
            ),
            ("Make a link of the macro that leads to another passage, in", &self.with_navigation),
            (
                "Text that a macro hid is always shown. Check the macros and markup, kept as \
                 comments, in",
                &self.with_code,
            ),
        ];
        for (task, names) in places {
            if !names.is_empty() {
                tasks.push(format!("{task}: {}.", first_few(names)));
            }
        }
        if self.scenes > 0 {
            tasks.push("Give the choices their effects: none changes a score yet.".into());
        }
        tasks
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Imported {}: {} and {} became {}, {} and {}.",
            self.title,
            count(self.scenes + self.events + self.endings, "passage"),
            count(self.links, "link"),
            count(self.scenes, "scene"),
            count(self.events, "event"),
            count(self.endings, "ending"),
        )?;
        if !self.kept_in_comments.is_empty() {
            write!(
                f,
                "\nKept in comments at the end: {}.",
                printable(&first_few(&self.kept_in_comments))
            )?;
        }
        if !self.others.is_empty() {
            write!(
                f,
                "\nThe file also holds {}; `import --story NAME` picks one.",
                list(&self.others, "and")
            )?;
        }
        write!(f, "\n\nLeft to do:")?;
        for task in self.tasks() {
            write!(f, "\n- {task}")?;
        }
        Ok(())
    }
}

fn first_few(names: &[String]) -> String {
    let more = (names.len() > MAX_NAMED).then(|| format!("{} more", names.len() - MAX_NAMED));
    list(names.iter().take(MAX_NAMED).chain(&more), "and")
}
