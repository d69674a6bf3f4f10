//! What a student's games add up to. Nothing here is stored: it is worked out from the records.

use rustc_hash::FxHashSet;

use super::Version;
use crate::codes::{Book, Clause};
use crate::library;
use crate::play::{Entry, Game};
use crate::scenario::{Category, Scores, Text};

pub struct Career {
    /// The built-in scenarios, and then any other that was played.
    pub projects: Vec<Project>,
    /// The mean of each project's first result. None until a game is finished.
    pub profile: Option<Scores>,
    /// Those that a finished game's lessons cited, in the order of the codes.
    pub rules: Vec<(&'static Book, &'static Clause)>,
    /// How many rules the projects cite in all, met or not.
    pub rules_to_meet: usize,
}

pub struct Project {
    pub scenario: Version,
    /// Indices into the games, the earliest attempt first.
    pub games: Vec<usize>,
    /// The earliest attempt that was finished. On a later one, the student knows the answers.
    pub first_result: Option<usize>,
    /// The titles of the endings reached.
    pub found: Vec<Text>,
    /// How many endings there are, with any that was found and has since been cut.
    pub endings: usize,
}

impl Career {
    /// Each game comes with its attempt. A scenario that isn't `built_in` is taken from its first
    /// game.
    pub fn of(built_in: &[Version], games: &[(&Game, u32)]) -> Self {
        let mut ids = FxHashSet::default();
        let scenarios = built_in.iter().chain(games.iter().map(|(game, _)| game.scenario()));
        let projects: Vec<_> = scenarios
            .filter(|scenario| ids.insert(scenario.id()))
            .map(|one| Project::of(one, games))
            .collect();
        let results: Vec<_> = projects
            .iter()
            .filter_map(|project| Some(games[project.first_result?].0.standing().scores))
            .collect();
        let profile = (!results.is_empty()).then(|| {
            let mut profile = Scores::START;
            for category in Category::all() {
                let sum: f64 = results.iter().map(|scores| f64::from(scores[category])).sum();
                profile.0[category as usize] = (sum / results.len() as f64).round() as i16;
            }
            profile
        });
        // An unfinished game hasn't shown its lessons yet.
        let finished = games.iter().filter(|(game, _)| game.ending().is_some());
        let cited: FxHashSet<_> = finished.flat_map(|(game, _)| cited(game)).collect();
        let rules =
            library::codes().clauses().filter(|(_, clause)| cited.contains(&clause.key)).collect();
        let is_cited =
            |clause: &Clause| projects.iter().any(|project| clause.is_cited_by(&project.scenario));
        let to_meet = library::codes()
            .clauses()
            .filter(|(_, clause)| cited.contains(&clause.key) || is_cited(clause));
        Self { rules_to_meet: to_meet.count(), projects, profile, rules }
    }

    /// What to play after the scenario with this id: the next built-in one, of the first
    /// `built_in` projects, that has no result. Or else the one with most endings still to find.
    pub fn suggestion(&self, built_in: usize, after: &str) -> Option<&Project> {
        let listed = &self.projects[..built_in];
        let place = listed.iter().position(|project| project.scenario.id() == after);
        let (earlier, later) = listed.split_at(place.unwrap_or(0));
        let mut others = later.iter().chain(earlier).filter(|one| one.scenario.id() != after);
        let most_left = others.clone().rev().max_by_key(|one| one.endings - one.found.len());
        let most_left = most_left.filter(|one| one.endings > one.found.len());
        others.find(|project| project.first_result.is_none()).or(most_left)
    }

    pub fn finished(&self) -> usize {
        self.projects.iter().filter(|project| project.first_result.is_some()).count()
    }
}

impl Project {
    fn of(scenario: &Version, games: &[(&Game, u32)]) -> Self {
        let mut own: Vec<_> =
            (0..games.len()).filter(|&at| games[at].0.scenario().id() == scenario.id()).collect();
        own.sort_by_key(|&at| games[at].1);
        let mut seen = FxHashSet::default();
        let found = own
            .iter()
            .map(|&at| games[at].0)
            .filter(|game| game.ending().is_some_and(|id| seen.insert(id)));
        let found = found.filter_map(ending_title).map(Text::from).collect();
        seen.extend(scenario.endings().map(|(node, _)| &*scenario.node(node).id));
        let first_result = own.iter().copied().find(|&at| games[at].0.ending().is_some());
        Self { scenario: scenario.clone(), games: own, first_result, found, endings: seen.len() }
    }
}

/// None until the game is over.
pub fn ending_title(game: &Game) -> Option<&str> {
    let Some(Entry::Ending(page)) = game.entries().last() else { return None };
    game.scenario().node(page.node).title().or(game.ending())
}

/// The keys of the shared codes. A scenario's own source may have the same key.
fn cited(game: &Game) -> impl Iterator<Item = &Text> {
    let lessons = game.entries().iter().flat_map(Entry::lessons);
    lessons.flat_map(|lesson| &lesson.cites).filter(|key| game.scenario().reference(key).is_none())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::GameOptions;

    fn story(id: &str) -> Version {
        let source = format!(
            "<scenario format='1' id='{id}' start='s'><title>T</title>
               <client name='C'><target category='finance' at-least='70'/></client>
               <scene id='s'><text>T</text>
                 <choice id='fair' next='up'><label>L</label><effects ethics='+15'/></choice>
                 <choice id='foul' next='down'><label>L</label><effects ethics='-20'/>
                   <lesson cites='aia-2.102'>L</lesson></choice>
                 <choice id='wait' next='s'><label>L</label><lesson cites='aia-1.101'>L</lesson></choice>
               </scene>
               <ending id='up' title='Up'><text>T</text></ending>
               <ending id='down' title='Down'><text>T</text></ending>
             </scenario>"
        );
        crate::load(source.as_bytes()).unwrap().into()
    }

    fn game(id: &str, choice: &str) -> Game {
        let mut game = Game::new(story(id), GameOptions::seeded(1));
        game.choose(choice).unwrap();
        game
    }

    #[test]
    fn the_suggestion_is_the_next_unfinished_scenario_and_then_one_with_endings_left() {
        let listed = ["one", "two", "three"].map(story);
        let suggested = |games: &[Game], after| {
            let career = Career::of(&listed, &Vec::from_iter(games.iter().zip(1..)));
            career.suggestion(3, after).map(|project| project.scenario.id().to_owned())
        };
        let mut games = vec![game("two", "fair")];
        assert_eq!(suggested(&games, "two").unwrap(), "three");
        assert_eq!(suggested(&games, "own").unwrap(), "one");
        games.extend([game("three", "fair"), game("one", "fair"), game("one", "foul")]);
        assert_eq!(suggested(&games, "three").unwrap(), "two");
        games.push(game("two", "foul"));
        assert_eq!(suggested(&games, "three"), None);
    }

    #[test]
    fn the_profile_counts_first_results_and_the_rest_counts_every_finished_game() {
        let games =
            [game("one", "fair"), game("one", "foul"), game("one", "wait"), game("own", "fair")];
        let attempts: Vec<_> = games.iter().zip([3, 2, 1, 1]).collect();
        let career = Career::of(&[story("one"), story("unplayed")], &attempts);
        // The mean of 30 and 65.
        assert_eq!(career.profile.unwrap()[Category::Ethics], 48);
        assert_eq!((career.finished(), career.projects.len()), (2, 3));
        let one = &career.projects[0];
        assert_eq!((&one.games[..], one.first_result, one.endings), (&[2, 1, 0][..], Some(1), 2));
        assert_eq!(one.found, ["Down".into(), "Up".into()]);
        assert_eq!(
            Vec::from_iter(career.rules.iter().map(|(_, clause)| &*clause.key)),
            ["aia-2.102"]
        );
        assert_eq!(career.rules_to_meet, 2);
    }
}
