//! A class's report as one page, for a projector and for print.

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use crate::classroom::seminar::{Seminar, Split, percent};
use crate::classroom::{Class, Member, Status};
use crate::library;

/// Without `names`, the page holds no name, id or file name.
pub fn class_page(
    class: &Class,
    seminar: &Seminar,
    names: bool,
) -> Result<String, minijinja::Error> {
    let scenario = class.grader.scenario();
    let endings = seminar
        .endings
        .iter()
        .map(|one| bar(&one.title, one.students, seminar.games - seminar.unfinished));
    let means = seminar
        .means
        .iter()
        .map(|(measure, mean)| json!({"title": measure.title(), "value": mean.round() as u8}));
    let (reached, unseen): (Vec<_>, Vec<_>) =
        seminar.scenes.iter().partition(|split| split.reached > 0);
    let reflections = seminar.reflections.iter().map(|one| {
        let answers = one
            .answers
            .iter()
            .map(|(text, student)| json!({"text": text, "by": names.then(|| student.label())}));
        json!({"question": &*one.question, "answers": Value::from_iter(answers)})
    });
    let values = json!({
        "title": scenario.title(),
        "games": seminar.games,
        "unfinished": seminar.unfinished,
        "uncounted": class.members.len() - seminar.games,
        "files": class.tell_files(0),
        "rescored": class.members.iter().flat_map(|one| one.counted).filter(|&row| class.rows[row].status == Status::OtherVersion).count(),
        "missing": class.roster.as_ref().map(|roster| json!({"count": class.missing().len(), "of": roster.students.len()})),
        "endings": Value::from_iter(endings),
        "means": Value::from_iter(means),
        "divided": Value::from_iter(seminar.divided.iter().map(|&index| scene(&seminar.scenes[index]))),
        "scenes": Value::from_iter(reached.into_iter().map(scene)),
        "unseen": Value::from_iter(unseen.into_iter().map(Split::title)),
        "reflections": Value::from_iter(reflections),
        "discuss": Value::from_iter(scenario.discuss.iter().map(|question| &**question)),
        "register": names.then(|| register(class)),
        "caveat": &*library::codes().caveat,
    });
    super::render("class.html", &values)
}

fn bar(label: &str, students: usize, of: usize) -> Value {
    json!({"label": label, "students": students, "percent": percent(students, of)})
}

fn scene(split: &Split) -> Value {
    json!({
        "title": split.title(),
        "reached": split.reached,
        "story": Value::from_iter(split.story.iter().map(|(speaker, text)| json!({"speaker": speaker.as_deref(), "text": &**text}))),
        "aside": split.aside(),
        "votes": Value::from_iter(split.votes.iter().map(|votes| bar(&votes.label, votes.students, split.voters()))),
    })
}

fn register(class: &Class) -> Value {
    // The instructor's copy comes last, so that its words win.
    let versions: Vec<_> = class.grader.versions().collect();
    let endings = versions
        .iter()
        .rev()
        .flat_map(|version| version.endings().map(|(node, _)| version.node(node)));
    let titles: FxHashMap<_, _> = endings.map(|node| (&node.id, node.title())).collect();
    let labels = |members: &mut dyn Iterator<Item = &Member>| {
        Value::from_iter(members.map(|one| one.student.label()))
    };
    let files = class.rows.iter().map(|row| {
        json!({
            "student": row.hand_in.as_ref().map_or(row.file.clone(), |one| one.student.label()),
            "way": row.hand_in.as_ref().map(|one| format!("{}, attempt {}", one.mode.name(), one.attempt)),
            "status": row.status.name(),
            "ending": row.outcome.as_ref().and_then(|one| titles.get(one.ending.as_ref()?)),
        })
    });
    json!({
        "missing": Value::from_iter(class.missing().into_iter().map(|student| student.label())),
        "repeated": labels(&mut class.repeated()),
        "strangers": labels(&mut class.strangers()),
        "files": Value::from_iter(files),
    })
}
