//! One scene, and how the class chose there.

use serde::Serialize;

use super::share::Share;
use crate::classroom::seminar::Split;

#[derive(Clone, Debug, Serialize)]
pub struct SceneView {
    /// The ids of the scenario, the scene and its three choices, in order. It finds the same vote
    /// after the class is graded again.
    pub key: Vec<String>,
    pub title: String,
    pub is_reached: bool,
    /// "8 of 10 reached it"
    pub reached: String,
    /// The scene in the form that most students read.
    pub story: Vec<StoryLine>,
    /// A note on the story, if not everyone read the same.
    pub aside: Option<String>,
    /// The scene's three choices, and then any that only an earlier copy had.
    pub votes: Vec<Share>,
    /// A note for where only the first three are shown, if there are more.
    pub removed_choices: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct StoryLine {
    pub speaker: Option<String>,
    pub text: String,
}

impl SceneView {
    /// `games` is how many students' games are counted.
    pub(super) fn of(split: &Split, games: usize) -> Self {
        let node = split.version.node(split.node);
        let mut key = vec![split.version.id().to_owned(), node.id.to_string()];
        key.extend(split.votes.iter().take(3).map(|votes| votes.id.to_string()));
        let story = split.story.iter().map(|paragraph| StoryLine {
            speaker: paragraph.speaker.as_deref().map(String::from),
            text: paragraph.text.to_string(),
        });
        let voters = split.voters();
        let votes = split.votes.iter().map(|one| Share::new(&one.label, one.students, voters));
        let removed: usize = split.votes.iter().skip(3).map(|votes| votes.students).sum();
        Self {
            key,
            title: node.title().unwrap_or(&node.id).into(),
            is_reached: split.reached > 0,
            reached: match split.reached {
                0 => "Nobody reached it".into(),
                reached => format!("{reached} of {games} reached it"),
            },
            story: story.collect(),
            aside: aside(split),
            votes: votes.collect(),
            removed_choices: (removed > 0).then(|| {
                format!("In the first vote, {removed} took a choice that your copy no longer has.")
            }),
        }
    }
}

fn aside(split: &Split) -> Option<String> {
    match split.readers {
        0 if split.has_conditional_text() => {
            Some("Lines that depend on earlier choices are left out.".into())
        }
        readers if readers < split.reached => {
            Some(format!("As {readers} of them read it. The rest had other lines."))
        }
        _ => None,
    }
}
