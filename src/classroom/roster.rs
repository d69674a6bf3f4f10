//! Who is in the class, from a CSV file as an LMS or Excel saves it.

use csv::StringRecord;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Student;
use super::student::{id_key, name_key, slug};
use crate::load::text;

/// Headings, without case, accents, spaces or punctuation. The ids that students are likeliest to
/// type come first.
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
/// As many as a spreadsheet has. Headings are not looked for beyond them.
const MAX_COLUMNS: usize = 16_384;
const MAX_STUDENTS: usize = 50_000;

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

/// Where the table starts, and how it is laid out.
struct Layout {
    delimiter: u8,
    heading_row: usize,
    columns: Columns,
}

/// A student's name and ids, in the forms that are compared.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Keys {
    name: String,
    ids: Vec<String>,
}

impl Roster {
    pub const MAX_BYTES: usize = 4 << 20;

    /// The error is the rest of a sentence that starts with the file's name.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..]) {
            return Err(
                "is a workbook or a zip file, not CSV; in Excel, save it as “CSV UTF-8”".into()
            );
        }
        if bytes.len() > Self::MAX_BYTES {
            let limit = Self::MAX_BYTES >> 20;
            return Err(format!(
                "is larger than {limit} MiB; keep only the columns with names and ids"
            ));
        }
        let text = text::decode(bytes).text;
        let Layout { delimiter, heading_row, columns } = Layout::find(&text).ok_or(
            "has no row of headings that Charrette knows; head its columns “Name” and “Student ID”",
        )?;
        let mut roster =
            Self { by_id: vec![Index::default(); columns.ids.len()], ..Self::default() };
        let mut seen = FxHashSet::default();
        for row in rows(&text, delimiter).skip(heading_row + 1) {
            let cells = |columns: &[usize]| {
                columns.iter().map(|&at| row.get(at).unwrap_or_default()).collect::<Vec<_>>()
            };
            let name = cells(&columns.names).join(" ").trim().to_owned();
            let ids = cells(&columns.ids);
            // An open quotation mark would hide the students below it.
            if ids.iter().chain([&&*name]).any(|cell| cell.contains(['\n', '\r'])) {
                let line = row.position().map_or(0, csv::Position::line);
                return Err(format!(
                    "has a name or an id that runs on from line {line}; \
                     keep it to one line, and close its quotes"
                ));
            }
            let keys =
                Keys { name: name_key(&name), ids: ids.iter().map(|id| id_key(id)).collect() };
            let is_blank = keys.name.is_empty() && keys.ids.iter().all(String::is_empty);
            let is_headings = Columns::of(&row).count() == columns.count();
            if is_blank || is_headings || NOT_STUDENTS.contains(&&*keys.name) {
                continue;
            }
            // A student in two sections is listed twice.
            if !seen.insert(keys.clone()) {
                continue;
            }
            if roster.students.len() == MAX_STUDENTS {
                return Err(format!("lists over {MAX_STUDENTS} students; export only this class"));
            }
            let id = ids.iter().find(|id| !id.is_empty()).unwrap_or(&"");
            roster.enrol(Student { name, id: id.trim_start_matches('#').into() }, keys);
        }
        if roster.students.is_empty() {
            return Err("lists nobody below its headings; export the class list again".into());
        }
        Ok(roster)
    }

    fn enrol(&mut self, student: Student, keys: Keys) {
        let entries = self.by_id.iter_mut().zip(keys.ids).chain([(&mut self.by_name, keys.name)]);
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

impl Layout {
    /// The first delimiter and row that give the most known headings.
    fn find(text: &str) -> Option<Self> {
        let mut best: Option<Self> = None;
        for delimiter in [b',', b';', b'\t'] {
            for (heading_row, row) in rows(text, delimiter).take(TITLE_ROWS).enumerate() {
                let columns = Columns::of(&row);
                if columns.count() > best.as_ref().map_or(0, |best| best.columns.count()) {
                    best = Some(Self { delimiter, heading_row, columns });
                }
            }
        }
        best
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    // Nothing can fail: the text is in memory, and rows may be of any length.
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

impl Columns {
    fn of(row: &StringRecord) -> Self {
        let headings: Vec<_> =
            row.iter().take(MAX_COLUMNS).map(|cell| slug(cell).replace('-', "")).collect();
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
