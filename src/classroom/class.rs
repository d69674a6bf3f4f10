//! The hand-ins of a class, set beside each other and beside the roster.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::student::{id_key, name_key};
use super::{Grader, Roster, Row, Status, Student};
use crate::play::Mode;

pub struct Class {
    pub grader: Grader,
    /// One for each file.
    pub rows: Vec<Row>,
    pub roster: Option<Roster>,
    /// Each student who handed in a game of this scenario, in the order of their first file.
    pub members: Vec<Member>,
}

pub struct Member {
    /// As the roster has it, or else as they first typed it.
    pub student: Student,
    /// An index into the roster.
    pub enrolled: Option<usize>,
    /// Indices into the class's rows.
    pub files: Vec<usize>,
    /// The one of those that the report counts, if any can be.
    pub counted: Option<usize>,
}

#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Enrolled(usize),
    Id(String),
    Name(String),
    Nameless(usize),
}

impl Class {
    pub fn of(grader: Grader, mut rows: Vec<Row>, roster: Option<Roster>) -> Self {
        for row in &mut rows {
            row.enrolled = roster
                .as_ref()
                .zip(row.hand_in.as_ref())
                .and_then(|(roster, one)| roster.find(&one.student));
        }
        for (row, other) in twins(&rows) {
            rows[row].same_as = Some(rows[other].file.clone());
        }
        let members = members(&rows, roster.as_ref());
        Self { grader, rows, roster, members }
    }

    pub fn count(&self, status: Status) -> usize {
        self.rows.iter().filter(|row| row.status == status).count()
    }

    /// "60 files: 58 complete, 2 unfinished."
    pub fn tell_files(&self, passed_over: usize) -> String {
        let counts = Status::ALL.into_iter().map(|status| (self.count(status), status.name()));
        let counts: Vec<_> =
            counts.filter(|one| one.0 > 0).map(|(count, name)| format!("{count} {name}")).collect();
        let files = match self.rows.len() {
            0 => "No files were found.".into(),
            1 => format!("1 file: {}.", counts.join(", ")),
            files => format!("{files} files: {}.", counts.join(", ")),
        };
        match passed_over {
            0 => files,
            _ => format!(
                "{files} Passed over, as a system's litter or as your own files: {passed_over}."
            ),
        }
    }

    /// Those on the roster who handed in no game of this scenario.
    pub fn missing(&self) -> Vec<&Student> {
        let mut students: Vec<_> =
            self.roster.iter().flat_map(|roster| &roster.students).map(Some).collect();
        self.members
            .iter()
            .filter_map(|member| member.enrolled)
            .for_each(|index| students[index] = None);
        students.into_iter().flatten().collect()
    }

    /// Those who handed in twice or more.
    pub fn repeated(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.files.len() > 1)
    }

    /// Those who handed in, and whom the roster doesn't list.
    pub fn strangers(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| self.roster.is_some() && member.enrolled.is_none())
    }
}

/// Each row that shares its seed and decisions, with the first other row that does.
fn twins(rows: &[Row]) -> Vec<(usize, usize)> {
    let mut games = FxHashMap::<_, Vec<usize>>::default();
    for (index, game) in
        rows.iter().enumerate().filter_map(|(index, row)| Some((index, row.game()?)))
    {
        // Of a newer format, neither may have been readable.
        if rows[index].status != Status::OtherVersion || !game.decisions.is_empty() {
            games.entry((game.seed, &game.decisions)).or_default().push(index);
        }
    }
    let groups = games.into_values().filter(|group| group.len() > 1);
    groups
        .flat_map(|group| {
            Vec::from_iter(group.iter().map(|&row| (row, group[usize::from(row == group[0])])))
        })
        .collect()
}

fn members(rows: &[Row], roster: Option<&Roster>) -> Vec<Member> {
    let (mut members, mut places) = (Vec::<Member>::new(), FxHashMap::default());
    for (index, row) in rows.iter().enumerate() {
        let Some(game) = row.game() else { continue };
        let identity = match (row.enrolled, id_key(&game.student.id), name_key(&game.student.name))
        {
            (Some(enrolled), ..) => Identity::Enrolled(enrolled),
            (_, id, _) if !id.is_empty() => Identity::Id(id),
            (_, _, name) if !name.is_empty() => Identity::Name(name),
            _ => Identity::Nameless(index),
        };
        let place = *places.entry(identity).or_insert_with(|| {
            let listed =
                roster.zip(row.enrolled).map(|(roster, enrolled)| &roster.students[enrolled]);
            let student = listed.unwrap_or(&game.student).clone();
            members.push(Member {
                student,
                enrolled: row.enrolled,
                files: Vec::new(),
                counted: None,
            });
            members.len() - 1
        });
        members[place].files.push(index);
    }
    for member in &mut members {
        member.counted = member
            .files
            .iter()
            .filter_map(|&index| Some((rank(&rows[index])?, index)))
            .min()
            .map(|best| best.1);
    }
    members
}

/// The lowest is counted: finished, then assessed, then the earliest attempt, since later ones know the answers.
fn rank(row: &Row) -> Option<impl Ord + use<>> {
    let (game, outcome) =
        (row.game()?, row.outcome.as_ref().filter(|_| row.status != Status::Mismatch)?);
    let fullness = Reverse((row.status, game.decisions.len(), game.reflections.len()));
    Some((outcome.ending.is_none(), game.mode != Mode::Assessed, game.attempt, fullness))
}
