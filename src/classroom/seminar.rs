//! What a class did, for a discussion: one game for each student, and how they split.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{Class, Grader, Outcome, Row, SceneShown, Student, Version};
use crate::scenario::{Kind, Measure, NodeId, Speaker, Text};

/// How many scenes are singled out as the most divided.
const MOST_DIVIDED: usize = 3;
const REMOVED_QUESTION: &str = "A question that this copy of the scenario doesn’t ask";

pub struct Seminar<'a> {
    /// How many students' games are counted.
    pub games: usize,
    pub unfinished: usize,
    /// All of the instructor's copy, and any other that was reached. The commonest first.
    pub endings: Vec<EndingCount>,
    /// Over the finished games. Empty if there are none.
    pub means: Vec<(Measure, f64)>,
    /// In the order of the file: all of the instructor's copy, and any other that was reached.
    pub scenes: Vec<Split>,
    /// Indices into `scenes`, the most divided first.
    pub divided: Vec<usize>,
    pub reflections: Vec<QuestionAnswers<'a>>,
}

pub struct EndingCount {
    pub title: Text,
    pub students: usize,
}

/// How the class chose at one scene. A student who came back to it counts by their first choice.
pub struct Split {
    pub version: Version,
    pub node: NodeId,
    pub reached: usize,
    /// The scene's three, and then any that only an earlier copy had.
    pub votes: Vec<ChoiceVotes>,
    /// The scene in the form that was read most often. It may have no paragraph that everyone saw.
    pub story: Vec<Paragraph>,
    /// How many read that form.
    pub readers: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Paragraph {
    /// The speaker's name.
    pub speaker: Option<Text>,
    pub text: Text,
}

pub struct ChoiceVotes {
    pub id: Text,
    pub label: Text,
    pub students: usize,
}

pub struct QuestionAnswers<'a> {
    pub question: Text,
    /// Sorted by their words, so that their order gives no name away.
    pub answers: Vec<WrittenAnswer<'a>>,
}

/// A student's answer to a `reflect` question.
pub struct WrittenAnswer<'a> {
    pub text: &'a str,
    pub student: &'a Student,
}

impl<'a> Seminar<'a> {
    pub fn of(class: &'a Class) -> Self {
        let counted = class.members.iter().filter_map(|member| member.counted);
        let outcomes: Vec<_> = counted.filter_map(|row| class.rows[row].outcome.as_ref()).collect();
        let finished: Vec<_> = outcomes.iter().filter(|outcome| outcome.ending.is_some()).collect();
        let mean = |measure| {
            let values = finished
                .iter()
                .map(|one| f64::from(one.version.client.read(measure, one.standing.scores)));
            (measure, values.sum::<f64>() / finished.len() as f64)
        };
        let scenes = splits(&class.grader, &outcomes);
        Self {
            games: outcomes.len(),
            unfinished: outcomes.len() - finished.len(),
            endings: ending_counts(&class.grader, &outcomes),
            means: Measure::all().filter(|_| !finished.is_empty()).map(mean).collect(),
            divided: most_divided(&scenes, outcomes.len()),
            scenes,
            reflections: reflections(class),
        }
    }
}

/// The questions that anyone answered in a counted game.
fn reflections(class: &Class) -> Vec<QuestionAnswers<'_>> {
    let questions = Questions::of(&class.grader);
    let mut reflections = Vec::new();
    for question in &questions.texts {
        reflections.push(QuestionAnswers { question: question.clone(), answers: Vec::new() });
    }
    for member in &class.members {
        let Some(row) = member.counted else { continue };
        for (question, text) in questions.answers_in(&class.rows[row]) {
            reflections[question].answers.push(WrittenAnswer { text, student: &member.student });
        }
    }
    reflections.retain(|question| !question.answers.is_empty());
    for question in &mut reflections {
        question.answers.sort_by_key(|answer| answer.text);
    }
    reflections
}

/// A few students may split evenly by chance. So a scene where under a quarter of the class chose
/// comes after the rest.
fn most_divided(scenes: &[Split], games: usize) -> Vec<usize> {
    let mut divided: Vec<_> =
        (0..scenes.len()).filter(|&scene| scenes[scene].disagreement() > 0).collect();
    divided.sort_by_key(|&scene| {
        let split = &scenes[scene];
        Reverse((4 * split.voters() >= games, split.disagreement(), split.voters()))
    });
    divided.truncate(MOST_DIVIDED);
    divided
}

fn ending_counts(grader: &Grader, outcomes: &[&Outcome]) -> Vec<EndingCount> {
    let mut counts = FxHashMap::<&Text, usize>::default();
    for id in outcomes.iter().flat_map(|outcome| &outcome.ending) {
        *counts.entry(id).or_default() += 1;
    }
    let mut endings = Vec::new();
    for (place, version) in grader.versions().enumerate() {
        for node in version.endings().map(|(node, _)| version.node(node)) {
            let students = counts.remove(&node.id).or((place == 0).then_some(0));
            let title = node.title().unwrap_or(&node.id);
            endings.extend(students.map(|students| EndingCount { title: title.into(), students }));
        }
    }
    endings.sort_by_key(|ending| Reverse(ending.students));
    endings
}

fn splits(grader: &Grader, outcomes: &[&Outcome]) -> Vec<Split> {
    let main = grader.scenario();
    let mut splits: Vec<_> = main.scenes().map(|(node, _)| Split::new(main, node)).collect();
    let mut places: FxHashMap<_, _> =
        main.scenes().map(|(node, _)| &main.node(node).id).zip(0..).collect();
    let mut forms = FxHashMap::<(usize, Vec<Paragraph>), usize>::default();
    for Outcome { version, scenes, .. } in outcomes {
        for SceneShown { node, lines, choice } in scenes {
            let place = *places.entry(&version.node(*node).id).or_insert_with(|| {
                splits.push(Split::new(version, *node));
                splits.len() - 1
            });
            splits[place].reached += 1;
            let form = story(version, lines.iter().map(|line| (line.speaker, &line.text)));
            *forms.entry((place, form)).or_default() += 1;
            let offered = version.node(*node).scene().into_iter().flat_map(|scene| &scene.choices);
            for chosen in offered.filter(|offer| Some(&offer.id) == choice.as_ref()) {
                let votes = &mut splits[place].votes;
                match votes.iter_mut().find(|votes| votes.id == chosen.id) {
                    Some(votes) => votes.students += 1,
                    None => votes.push(ChoiceVotes {
                        id: chosen.id.clone(),
                        label: chosen.label.clone(),
                        students: 1,
                    }),
                }
            }
        }
    }
    for ((place, story), readers) in forms {
        let split = &mut splits[place];
        if (readers, &story) > (split.readers, &split.story) {
            split.readers = readers;
            split.story = story;
        }
    }
    splits
}

fn story<'a>(
    version: &Version,
    lines: impl Iterator<Item = (Option<Speaker>, &'a Text)>,
) -> Vec<Paragraph> {
    let name = |speaker| version.person(speaker).name.clone();
    lines
        .map(|(speaker, text)| Paragraph { speaker: speaker.map(name), text: text.clone() })
        .collect()
}

impl Split {
    fn new(version: &Version, node: NodeId) -> Self {
        let choices = version.node(node).scene().into_iter().flat_map(|scene| &scene.choices);
        let votes = choices.map(|choice| ChoiceVotes {
            id: choice.id.clone(),
            label: choice.label.clone(),
            students: 0,
        });
        let texts = version.node(node).heading().into_iter().flat_map(|heading| &heading.texts);
        let common =
            texts.filter(|text| text.condition.is_none()).map(|text| (text.speaker, &text.text));
        let story = story(version, common);
        Self {
            version: version.clone(),
            node,
            reached: 0,
            votes: votes.collect(),
            story,
            readers: 0,
        }
    }

    pub fn has_conditional_text(&self) -> bool {
        let heading = self.version.node(self.node).heading();
        heading.is_some_and(|heading| heading.texts.iter().any(|text| text.condition.is_some()))
    }

    /// How many chose here. Someone who stopped at this scene reached it and did not.
    pub fn voters(&self) -> usize {
        self.votes.iter().map(|votes| votes.students).sum()
    }

    /// The chance, in millionths, that two votes drawn at random differ.
    fn disagreement(&self) -> u64 {
        let pairs = (self.voters() as u64).pow(2);
        let alike: u64 = self.votes.iter().map(|votes| (votes.students as u64).pow(2)).sum();
        1_000_000 * (pairs - alike) / pairs.max(1)
    }
}

/// The `reflect` questions in the instructor's words, since a record's could be anything.
pub struct Questions {
    /// The last is the heading for answers to questions that no copy asks.
    pub texts: Vec<Text>,
    by_node: FxHashMap<Text, usize>,
}

impl Questions {
    pub fn of(grader: &Grader) -> Self {
        let (mut texts, mut by_text, mut by_node) =
            (Vec::new(), FxHashMap::default(), FxHashMap::default());
        for (_, node) in grader.versions().flat_map(|version| version.nodes()) {
            let question = match &node.kind {
                Kind::Scene(scene) => &scene.reflect,
                Kind::Ending(ending) => &ending.reflect,
                _ => &None,
            };
            let Some(question) = question else { continue };
            by_node.entry(node.id.clone()).or_insert_with(|| {
                *by_text.entry(question).or_insert_with(|| {
                    texts.push(question.clone());
                    texts.len() - 1
                })
            });
        }
        texts.push(REMOVED_QUESTION.into());
        Self { texts, by_node }
    }

    /// Each answer that is not blank, with the index of its question.
    pub fn answers_in<'a>(&self, row: &'a Row) -> Vec<(usize, &'a str)> {
        let mut answers = Vec::new();
        for reflection in row.game().into_iter().flat_map(|game| &game.reflections) {
            let answer = reflection.answer.trim();
            if !answer.is_empty() {
                let question = self.by_node.get(&*reflection.node).copied();
                answers.push((question.unwrap_or(self.texts.len() - 1), answer));
            }
        }
        answers
    }
}
