//! Who is in the class, from a CSV file as an LMS or Excel saves it.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Student;
use super::student::{id_key, name_key, slug};

/// Headings, without case, accents, spaces or punctuation. Of the ids, the likeliest to be typed come first.
const IDS: &[&str] = &[
    "studentid",
    "studentnumber",
    "studentno",
    "idnumber",
    "sisuserid",
    "sisid",
    "orgdefinedid",
    "matriculationnumber",
    "id",
    "sisloginid",
    "loginid",
    "username",
    "userid",
    "email",
    "emailaddress",
];
const NAMES: &[&str] = &["name", "student", "studentname", "fullname"];
const GIVEN: &[&str] = &["firstname", "givenname", "forename", "first"];
const FAMILY: &[&str] = &["lastname", "surname", "familyname", "last"];
/// Rows that Canvas adds to a gradebook, as name keys.
const NOT_STUDENTS: &[&str] = &["pointspossible", "studenttest"];
/// How far down the headings may be.
const TITLE_ROWS: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Roster {
    pub students: Vec<Student>,
    /// One for each column of ids. None stands for a key that several students share.
    by_id: Vec<Index>,
    by_name: Index,
}

type Index = FxHashMap<String, Option<usize>>;

#[derive(Default)]
struct Columns {
    ids: Vec<usize>,
    /// The whole name, or its parts in order.
    names: Vec<usize>,
}

impl Roster {
    /// The error reads on from the file's name.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..]) {
            return Err(
                "is a workbook or a zip file, not CSV; in Excel, save it as “CSV UTF-8”".into()
            );
        }
        let text = decode(bytes);
        let tables = [b',', b';', b'\t'].map(|delimiter| rows(&text, delimiter));
        let candidates = tables
            .iter()
            .flat_map(|rows| (0..rows.len().min(TITLE_ROWS)).map(move |row| &rows[row..]));
        let best = candidates
            .map(|rows| (Columns::of(&rows[0]), &rows[1..]))
            .rev()
            .max_by_key(|(found, _)| found.count());
        let Some((columns, rows)) = best.filter(|(columns, _)| columns.count() > 0) else {
            return Err("has no row of headings that Charrette knows; head its columns “Name” and “Student ID”".into());
        };
        let mut roster =
            Self { by_id: vec![Index::default(); columns.ids.len()], ..Self::default() };
        let mut seen = FxHashSet::default();
        for row in rows {
            let cells = |columns: &[usize]| {
                columns.iter().map(|&at| row.get(at).unwrap_or_default()).collect::<Vec<_>>()
            };
            let (name, ids) =
                (cells(&columns.names).join(" ").trim().to_owned(), cells(&columns.ids));
            // An open quotation mark would swallow the students below it.
            if ids.iter().chain([&&*name]).any(|cell| cell.contains(['\n', '\r'])) {
                let line = row.position().map_or(0, csv::Position::line);
                return Err(format!(
                    "has a name or an id that runs on from line {line}; keep it to one line, and close its quotes"
                ));
            }
            let keys = (name_key(&name), ids.iter().map(|id| id_key(id)).collect::<Vec<_>>());
            let is_blank = keys.0.is_empty() && keys.1.iter().all(String::is_empty);
            let is_headings = Columns::of(row).count() == columns.count();
            // A student in two sections is listed twice.
            if !is_blank
                && !is_headings
                && !NOT_STUDENTS.contains(&&*keys.0)
                && seen.insert(keys.clone())
            {
                let id = ids
                    .iter()
                    .find(|id| !id.is_empty())
                    .map_or("", |id| id.trim_start_matches('#'))
                    .into();
                roster.enrol(Student { name, id }, keys);
            }
        }
        if roster.students.is_empty() {
            return Err("lists nobody below its headings; export the class list again".into());
        }
        Ok(roster)
    }

    fn enrol(&mut self, student: Student, (name, ids): (String, Vec<String>)) {
        let entries = self.by_id.iter_mut().zip(ids).chain([(&mut self.by_name, name)]);
        for (index, key) in entries.filter(|(_, key)| !key.is_empty()) {
            index
                .entry(key)
                .and_modify(|shared| *shared = None)
                .or_insert(Some(self.students.len()));
        }
        self.students.push(student);
    }

    /// By student id, else by name. What two students share matches neither.
    pub fn find(&self, student: &Student) -> Option<usize> {
        let id = id_key(&student.id);
        self.by_id
            .iter()
            .find_map(|index| *index.get(&id)?)
            .or_else(|| *self.by_name.get(&name_key(&student.name))?)
    }
}

/// Excel's plain "CSV" is in the Windows code page.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match encoding_rs::UTF_8.decode(bytes) {
        (_, _, true) => encoding_rs::WINDOWS_1252.decode(bytes).0,
        (text, ..) => text,
    }
}

fn rows(text: &str, delimiter: u8) -> Vec<csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    // Text in memory, in rows of any length, leaves nothing that can fail.
    reader.from_reader(text.as_bytes()).into_records().flatten().collect()
}

impl Columns {
    fn of(row: &csv::StringRecord) -> Self {
        let headings: Vec<_> = row.iter().map(|cell| slug(cell).replace('-', "")).collect();
        let find = |words: &[&str]| -> Vec<usize> {
            words
                .iter()
                .filter_map(|word| headings.iter().position(|heading| heading == word))
                .collect()
        };
        let [whole, given, family] =
            [NAMES, GIVEN, FAMILY].map(|words| find(words).first().copied());
        let names = match (given, family) {
            (Some(given), Some(family)) => vec![given, family],
            // Beside "Surname", "Name" is the given one.
            _ => given.into_iter().chain(whole).chain(family).collect(),
        };
        Self { ids: find(IDS), names }
    }

    fn count(&self) -> usize {
        self.ids.len() + self.names.len()
    }
}
