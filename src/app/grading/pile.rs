//! All that the instructor has given, and what each new file is taken for. It reads files, so it runs in a chore.

use std::path::{Path, PathBuf};

use super::words::file_name;
use crate::classroom::{Roster, Version};
use crate::diagnostic::{Report, Severity, count};
use crate::host::{files, hand_ins};
use crate::library;

/// How many of a scenario's errors are spelt out.
const ERRORS_TOLD: usize = 5;

#[derive(Clone, Default)]
pub struct Pile {
    /// Files, folders and zip files.
    pub hand_ins: Vec<PathBuf>,
    pub roster: Option<(PathBuf, Roster)>,
    /// Of each scenario, the first is the instructor's copy and the rest are earlier ones.
    pub copies: Vec<Copy>,
    /// The scenario to grade, in place of the commonest.
    pub chosen: Option<String>,
    pub exported: Vec<PathBuf>,
}

#[derive(Clone)]
pub struct Copy {
    /// None for a built-in scenario.
    pub path: Option<PathBuf>,
    pub scenario: Version,
}

pub enum Change {
    Add(Vec<PathBuf>),
    Remove(Vec<PathBuf>),
    Choose(String),
    /// Of an earlier copy.
    MakeMine(Copy),
    /// Whether the built-in scenario of this id counts as an earlier copy.
    BuiltIn(String, bool),
    /// Reads everything again.
    Reload,
}

/// What the user is to hear of some changes.
#[derive(Default)]
pub struct Told {
    pub news: Vec<String>,
    pub troubles: Vec<String>,
}

impl Pile {
    pub fn is_empty(&self) -> bool {
        self.hand_ins.is_empty() && self.own_files().next().is_none()
    }

    /// The roster and the copies.
    pub fn own_files(&self) -> impl Iterator<Item = &Path> {
        let copies = self.copies.iter().filter_map(|copy| copy.path.as_deref());
        copies.chain(self.roster.as_ref().map(|(path, _)| &**path))
    }

    /// The instructor's copy first. The built-in one stands in until they give their own.
    pub fn copies_of(&self, id: &str) -> Vec<Copy> {
        let given: Vec<_> =
            self.copies.iter().filter(|copy| copy.scenario.id() == id).cloned().collect();
        if given.is_empty() { Vec::from_iter(Copy::built_in(id)) } else { given }
    }

    pub fn apply(&mut self, change: Change, told: &mut Told) {
        match change {
            Change::Add(paths) => {
                for path in paths {
                    match self.add(&path) {
                        Ok(news) => told.news.extend(news),
                        Err(trouble) => told.troubles.push(trouble),
                    }
                }
            }
            Change::Remove(paths) => {
                self.hand_ins.retain(|path| !paths.contains(path));
                self.copies
                    .retain(|copy| copy.path.as_ref().is_none_or(|path| !paths.contains(path)));
                self.roster.take_if(|(path, _)| paths.contains(path));
            }
            Change::Choose(id) => self.chosen = Some(id),
            Change::MakeMine(mine) => {
                self.copies.sort_by_key(|copy| {
                    copy.path != mine.path || copy.scenario.id() != mine.scenario.id()
                });
            }
            Change::BuiltIn(id, counts) => {
                self.copies.retain(|copy| copy.path.is_some() || copy.scenario.id() != id);
                self.copies.extend(Copy::built_in(&id).filter(|_| counts));
            }
            Change::Reload => {
                let (own, chosen): (Vec<PathBuf>, _) =
                    (self.own_files().map(Into::into).collect(), self.chosen.take());
                told.troubles.extend(own.iter().filter_map(|path| self.add(path).err()));
                self.chosen = chosen;
            }
        }
        // Left alone, the built-in copy only stands in, and the next file takes its place.
        let given: Vec<_> =
            self.copies.iter().filter(|copy| copy.path.is_some()).cloned().collect();
        self.copies.retain(|copy| given.iter().any(|own| own.scenario.id() == copy.scenario.id()));
    }

    /// Returns what there is to say about a file that is not a hand-in.
    fn add(&mut self, path: &Path) -> Result<Option<String>, String> {
        let is_file =
            !path.metadata().map_err(|error| files::unreadable(path, &error).to_string())?.is_dir();
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let ending = path
            .extension()
            .filter(|_| is_file)
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let read = || files::read(&path).map_err(|error| error.to_string());
        match &*ending {
            "xml" => return self.add_copy(&path, &read()?).map(Some),
            // A workbook is refused with the way to save it as CSV.
            "csv" | "tsv" | "xlsx" | "xls" | "ods" => {
                return self.add_roster(&path, &read()?).map(Some);
            }
            // Excel's "Unicode Text" is a .txt, and so is a hand-in that a mail program renamed.
            "txt"
                if read()
                    .is_ok_and(|bytes| !bytes.contains(&b'{') && Roster::read(&bytes).is_ok()) =>
            {
                return self.add_roster(&path, &read()?).map(Some);
            }
            _ if self.hand_ins.contains(&path) => {}
            _ => self.hand_ins.push(path),
        }
        Ok(None)
    }

    fn add_roster(&mut self, path: &Path, bytes: &[u8]) -> Result<String, String> {
        // It has a roster's headings, and as a roster it would find nobody missing.
        if hand_ins::is_export(bytes) {
            return Ok(format!(
                "{} is Charrette’s own export and not a roster, so it is left out.",
                file_name(path)
            ));
        }
        let roster = hand_ins::roster(path, bytes).map_err(|error| error.to_string())?;
        let news = format!(
            "{} is the roster, of {}.",
            file_name(path),
            count(roster.students.len(), "student")
        );
        self.roster = Some((path.into(), roster));
        Ok(news)
    }

    fn add_copy(&mut self, path: &Path, bytes: &[u8]) -> Result<String, String> {
        let scenario: Version = crate::load(bytes).map_err(|report| errors(path, &report))?.into();
        let copy = Copy { path: Some(path.into()), scenario: scenario.clone() };
        let is_this =
            |copy: &Copy| copy.path.as_deref().is_some_and(|known| files::is_same(known, path));
        match self.copies.iter_mut().find(|copy| is_this(copy)) {
            Some(known) => *known = copy,
            None => self.copies.push(copy),
        }
        self.chosen = Some(scenario.id().into());
        let (name, title) = (file_name(path), scenario.title());
        Ok(match self.copies_of(scenario.id()).first().filter(|mine| !is_this(mine)) {
            Some(mine) => format!(
                "{name} counts as an earlier copy of {title}. Your copy is still {}.",
                mine.name()
            ),
            None => format!("{name} is your copy of {title}."),
        })
    }
}

impl Copy {
    fn built_in(id: &str) -> Option<Self> {
        Some(Self {
            path: None,
            scenario: crate::load(library::source(id)?.as_bytes()).ok()?.into(),
        })
    }

    pub fn name(&self) -> String {
        self.path.as_deref().map_or("the built-in one".into(), file_name)
    }
}

fn errors(path: &Path, report: &Report) -> String {
    let total = report.count(Severity::Error);
    let mut told = format!(
        "`{}` has {}, so it was not taken. Correct it with the menu’s “Edit a file”, and add it again.",
        path.display(),
        count(total, "error")
    );
    for fault in report
        .diagnostics()
        .iter()
        .filter(|fault| fault.severity() == Severity::Error)
        .take(ERRORS_TOLD)
    {
        told += &format!("\nLine {}: {}; {}", fault.line(), fault.message(), fault.help());
    }
    told
}
