//! A student's career as a résumé, worked out from their games.

mod reputation;

use serde::Serialize;

use super::brief::BriefView;
use super::colleagues::{ColleagueView, Feeling};
use super::page;
use crate::classroom::career::{Career, Project, ending_title};
use crate::library;
use crate::play::{Entry, Game};
use crate::scenario::Text;

#[derive(Debug, Default, Serialize)]
pub struct ResumeView {
    /// A sentence or two.
    pub reputation: String,
    /// Those that were finished, in the order of the list.
    pub projects: Vec<ProjectView>,
}

/// A scenario, by its first result.
#[derive(Debug, Serialize)]
pub struct ProjectView {
    /// All the attempts at it, as indices into the career's games.
    pub attempts: Vec<usize>,
    pub brief: BriefView,
    pub ending: Text,
    /// The ending's picture.
    pub art: Option<Text>,
    /// Those who formed an opinion.
    pub colleagues: Vec<ColleagueView>,
    /// The topics of the rules that the scenario `teaches`.
    pub skills: Vec<Text>,
}

impl ResumeView {
    /// `games` are those that `career` was worked out from.
    pub fn of(career: &Career, games: &[&Game]) -> Self {
        let mut projects = Vec::new();
        let mut results = Vec::new();
        for project in &career.projects {
            if let Some(index) = project.first_result {
                projects.push(ProjectView::of(project, games[index]));
                results.push(games[index]);
            }
        }
        Self { reputation: reputation::of(career.profile, &results, &projects), projects }
    }
}

impl ProjectView {
    fn of(project: &Project, game: &Game) -> Self {
        let mut skills = Vec::new();
        for key in &project.scenario.teaches {
            let topic = library::codes().find(&key.text).map(|(_, clause)| &clause.topic);
            skills.extend(topic.filter(|topic| !skills.contains(*topic)).cloned());
        }
        let ending = match game.entries().last() {
            Some(Entry::Ending(page)) => Some(page.node),
            _ => None,
        };
        let mut colleagues = ColleagueView::all(game);
        colleagues.retain(|colleague| colleague.feeling != Feeling::Neutral);
        Self {
            attempts: project.games.clone(),
            brief: BriefView::of(&project.scenario),
            ending: ending_title(game).unwrap_or_default().into(),
            art: page::art(game.scenario(), ending),
            colleagues,
            skills,
        }
    }
}
