//! The lists of the Hand-ins sheet, put into words once for every frame that shows them.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use super::words::line;
use crate::classroom::{Class, Member, Row, Status, Student};
use crate::diagnostic::count;

pub struct List {
    pub name: &'static str,
    pub about: &'static str,
    /// How many files, students or pairs it is about.
    pub count: usize,
    pub entries: Vec<Entry>,
}

/// A file, or a student who has none.
#[derive(Clone)]
pub struct Entry {
    pub who: String,
    /// "Assessed, attempt 1".
    pub way: String,
    pub status: Option<Status>,
    pub file: String,
    pub note: String,
    /// All that a search looks through.
    pub haystack: String,
}

pub fn plainly(status: Option<Status>) -> &'static str {
    match status {
        Some(Status::Complete) => "Complete",
        Some(Status::Unfinished) => "Unfinished",
        Some(Status::Mismatch) => "Doesn’t match its replay",
        Some(Status::OtherVersion) => "Another version",
        Some(Status::OtherScenario) => "Another scenario",
        Some(Status::Unreadable) => "Unreadable",
        None => "Missing",
    }
}

/// Those that need a roster are left out without one.
pub fn of(class: &Class, given: &[PathBuf]) -> Vec<List> {
    let entries = entries(class, given);
    let list = |name, about, count, rows: Vec<usize>| List {
        name,
        about,
        count,
        entries: rows.into_iter().map(|row| entries[row].clone()).collect(),
    };
    let of_members = |name, about, mut members: Vec<&Member>| {
        members.sort_by_cached_key(|member| member.student.label().to_lowercase());
        list(
            name,
            about,
            members.len(),
            members.iter().flat_map(|member| &member.files).copied().collect(),
        )
    };
    let mut all: Vec<_> = (0..entries.len()).collect();
    all.sort_by_cached_key(|&row| (class.rows[row].status, entries[row].who.to_lowercase()));
    let flawed: Vec<_> =
        all.iter().copied().filter(|&row| class.rows[row].status != Status::Complete).collect();
    let mut twins: Vec<_> =
        all.iter().copied().filter(|&row| class.rows[row].same_as.is_some()).collect();
    twins.sort_by_key(|&row| class.rows[row].game().map(|game| game.seed));

    let mut lists = vec![
        list("All files", "Those that need a look come first.", all.len(), all),
        list(
            "To look at",
            "Every file that is not a complete game of this scenario.",
            flawed.len(),
            flawed,
        ),
        of_members(
            "Handed in twice",
            "The seminar counts one game each: finished before unfinished, assessed before practice, then the earliest.",
            class.repeated().collect(),
        ),
        list(
            "Same game",
            "Files with the same seed and decisions. Each game draws its own seed.",
            twins.len(),
            twins,
        ),
    ];
    if class.roster.is_some() {
        let entries: Vec<_> = class.missing().into_iter().map(Entry::missing).collect();
        let about =
            "On the roster, with no game of this scenario. An unreadable file may be theirs.";
        lists.insert(2, List { name: "Missing", about, count: entries.len(), entries });
        let about =
            "Neither the student id nor the name is on the roster. Look for a slip of the keys.";
        lists.push(of_members("Not on the roster", about, class.strangers().collect()));
    }
    lists
}

/// One for each row.
fn entries(class: &Class, given: &[PathBuf]) -> Vec<Entry> {
    let folders: FxHashSet<_> = given.iter().filter_map(|path| path.parent()).collect();
    let short = |file: &str| {
        let folder = Path::new(file).ancestors().skip(1).find(|folder| folders.contains(folder));
        line(
            &folder
                .and_then(|folder| Path::new(file).strip_prefix(folder).ok())
                .unwrap_or(file.as_ref())
                .to_string_lossy(),
        )
    };
    let by_file: FxHashMap<_, _> = class.rows.iter().map(|row| (&*row.file, row)).collect();
    let members: FxHashMap<_, _> = class
        .members
        .iter()
        .flat_map(|member| member.files.iter().map(move |&row| (row, member)))
        .collect();
    let entry = |(index, row): (usize, &Row)| {
        let mut notes =
            Vec::from_iter((!row.note.is_empty()).then(|| format!("It {}.", line(&row.note))));
        if let Some(member) = members.get(&index) {
            if member.files.len() > 1 {
                let counted = if member.counted == Some(index) { "Counted" } else { "Not counted" };
                notes.push(format!(
                    "{counted}, of this student’s {}.",
                    count(member.files.len(), "file")
                ));
            }
            match member.enrolled {
                None if class.roster.is_some() => notes.push("Not on the roster.".into()),
                // A mistyped id may be a classmate's.
                Some(_)
                    if row
                        .game()
                        .is_some_and(|game| game.student.label() != member.student.label()) =>
                {
                    notes.push(format!("On the roster as {}.", line(&member.student.label())));
                }
                _ => {}
            }
        }
        if let Some(other) = row.same_as.as_deref().and_then(|file| by_file.get(file)) {
            notes.push(format!("The same game as {}, in {}.", who(other), short(&other.file)));
        }
        let way =
            row.hand_in.as_ref().map(|one| format!("{}, attempt {}", one.mode.name(), one.attempt));
        Entry::new(
            who(row),
            way.unwrap_or_default(),
            Some(row.status),
            short(&row.file),
            notes.join(" "),
        )
    };
    class.rows.iter().enumerate().map(entry).collect()
}

fn who(row: &Row) -> String {
    row.hand_in.as_ref().map_or("Unknown student".into(), |one| line(&one.student.label()))
}

impl Entry {
    fn new(who: String, way: String, status: Option<Status>, file: String, note: String) -> Self {
        let haystack = searchable(&[&*who, &way, plainly(status), &file].join(" "));
        Self { who, way, status, file, note, haystack }
    }

    fn missing(student: &Student) -> Self {
        Self::new(line(&student.label()), String::new(), None, String::new(), String::new())
    }
}

/// As any keyboard types it.
pub fn searchable(words: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let bare = words.nfkd().filter(|c| !('\u{300}'..='\u{36F}').contains(c));
    bare.flat_map(char::to_lowercase).map(|c| if c == '’' { '\'' } else { c }).collect()
}
