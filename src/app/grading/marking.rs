//! From a pile of files to a graded class. It reads files, so it runs in a chore.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::lists::{self, List};
use super::pile::{Change, Copy, Pile, Told};
use super::words::{file_name, line};
use crate::classroom::record::Record;
use crate::classroom::seminar::Seminar;
use crate::classroom::{Class, Grader};
use crate::diagnostic::count;
use crate::host::{files, hand_ins};

/// How many scenarios can be switched between, and how many strays are named when nothing else was found.
const MOST_LISTED: usize = 12;

#[derive(Default)]
pub struct Marking {
    pub pile: Pile,
    /// Those of its hand-ins that are neither folders nor zip files.
    pub singles: HashSet<PathBuf>,
    /// The scenarios that the hand-ins are games of, the commonest first.
    pub played: Vec<Played>,
    /// An index into `played`.
    pub current: usize,
    /// Why the first few files that are not records are not.
    pub strays: Vec<String>,
    /// None until there are hand-ins, and a copy to replay them on.
    pub graded: Option<Arc<Graded>>,
}

pub struct Played {
    pub id: String,
    pub files: usize,
    /// Never the source inside a record, which a student could have changed.
    pub copies: Vec<Copy>,
}

pub struct Graded {
    pub class: Class,
    pub seminar: Seminar,
    pub lists: Vec<List>,
    pub passed_over: usize,
}

impl Marking {
    pub fn of(mut pile: Pile, changes: Vec<Change>) -> Result<(Self, Told)> {
        let mut told = Told::default();
        let had_copies = pile.copies.len();
        changes.into_iter().for_each(|change| pile.apply(change, &mut told));
        pile.hand_ins.retain(|path| {
            let lost = path.metadata().err().map(|error| files::unreadable(path, &error));
            told.troubles.extend(
                lost.as_ref()
                    .map(|error| format!("{error}. It is left out until you add it again")),
            );
            lost.is_none()
        });
        let left_out: Vec<&Path> =
            pile.own_files().chain(pile.exported.iter().map(|path| &**path)).collect();
        let (played, strays) = survey(&pile, &left_out)?;
        let current =
            played.iter().position(|one| Some(&one.id) == pile.chosen.as_ref()).unwrap_or(0);
        for copy in pile.copies.iter().skip(had_copies).filter(|_| !played.is_empty()) {
            if !played.iter().any(|one| one.id == copy.scenario.id()) {
                let (name, id) =
                    (copy.path.as_deref().map(file_name).unwrap_or_default(), copy.scenario.id());
                told.troubles.push(format!(
                    "`{name}` is the scenario `{id}`, which no hand-in is a game of; check the file"
                ));
            }
        }
        let graded = match played.get(current).and_then(|played| played.copies.split_first()) {
            Some((mine, earlier)) => Some(Arc::new(grade(&pile, &left_out, mine, earlier)?)),
            None => None,
        };
        let singles = pile
            .hand_ins
            .iter()
            .filter(|path| !path.is_dir() && !hand_ins::is_zip(path))
            .cloned()
            .collect();
        Ok((Self { pile, singles, played, current, strays, graded }, told))
    }

    pub fn files(&self) -> usize {
        self.graded.as_ref().map_or(0, |graded| graded.class.rows.len())
    }
}

impl Played {
    /// "The Seal (58 files)"
    pub fn label(&self) -> String {
        let name = self.copies.first().map_or(&*self.id, |copy| copy.scenario.title());
        format!("{} ({})", line(name), count(self.files, "file"))
    }
}

fn survey(pile: &Pile, left_out: &[&Path]) -> Result<(Vec<Played>, Vec<String>)> {
    let gathered = hand_ins::gather(&pile.hand_ins, left_out, |file, contents| {
        let record =
            contents.and_then(|bytes| Record::read(bytes).map_err(|error| error.to_string()));
        record
            .map(|record| record.scenario)
            .map_err(|note| format!("{} {note}.", file_name(Path::new(&file))))
    })?;
    let (mut counts, mut strays) = (BTreeMap::<String, usize>::new(), Vec::new());
    for found in gathered.found {
        match found {
            Ok(id) => *counts.entry(id).or_default() += 1,
            Err(note) => strays.extend((strays.len() < MOST_LISTED).then(|| line(&note))),
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, files)| Reverse(files));
    // However rare a scenario is, giving its copy brings it into the list.
    let is_given = |id: &str| pile.copies.iter().any(|copy| copy.scenario.id() == id);
    let listed = counts
        .into_iter()
        .enumerate()
        .filter(|(place, (id, _))| *place < MOST_LISTED || is_given(id));
    Ok((
        listed.map(|(_, (id, files))| Played { copies: pile.copies_of(&id), id, files }).collect(),
        strays,
    ))
}

fn grade(pile: &Pile, left_out: &[&Path], mine: &Copy, earlier: &[Copy]) -> Result<Graded> {
    let mut grader = Grader::new(mine.scenario.clone());
    for copy in earlier {
        grader.also(copy.scenario.clone()).map_err(|fault| anyhow!("{} {fault}", copy.name()))?;
    }
    let hand_ins::Gathered { found: rows, passed_over } =
        hand_ins::grade(&grader, &pile.hand_ins, left_out)?;
    let class = Class::of(grader, rows, pile.roster.as_ref().map(|(_, roster)| roster.clone()));
    let seminar = Seminar::of(&class);
    let lists = lists::of(&class, &pile.hand_ins);
    Ok(Graded { class, seminar, lists, passed_over })
}
