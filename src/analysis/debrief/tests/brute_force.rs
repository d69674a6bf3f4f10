//! The odds and the possible endings of a random story, from every position in it.

use std::collections::{BTreeSet, HashMap};

use super::model::{Change, ENDINGS, Place, SCENES, Story, Values};

/// An arrival at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub place: Place,
    pub values: Values,
    pub decisions: usize,
}

pub struct BruteForce<'a> {
    pub story: &'a Story,
    /// What the random visit after each number of decisions does to time management.
    pub visits: &'a [i32],
}

pub struct Future {
    /// Of the ending that was asked about.
    pub odds: f64,
    pub endings: BTreeSet<Place>,
}

impl BruteForce<'_> {
    pub fn choose(&self, at: Position, choice: usize) -> Position {
        let choice = &self.story.scenes[at.place].choices[choice];
        let decisions = (at.decisions + 1).min(self.visits.len());
        Position { place: choice.next, values: choice.change.apply(at.values), decisions }
    }

    /// The next positions, each with its probability.
    fn next(&self, at: Position) -> Vec<(Position, f64)> {
        if at.place >= 2 * SCENES {
            return Vec::new();
        }
        if at.place >= SCENES {
            let fork = &self.story.forks[at.place - SCENES];
            let percent = if fork.check.holds(at.values) { fork.chance.unwrap_or(100) } else { 0 };
            let ways = [(fork.to, percent), (fork.otherwise, 100 - percent)].into_iter();
            return (ways.filter(|&(_, percent)| percent > 0))
                .map(|(place, percent)| (Position { place, ..at }, f64::from(percent) / 100.0))
                .collect();
        }
        let scene = &self.story.scenes[at.place];
        let mut ready = match scene.visit {
            Some((check, talk)) if check.holds(at.values) => vec![at.values, talk.apply(at.values)],
            _ => {
                let time = self.visits.get(at.decisions).copied().unwrap_or(0);
                vec![Change::of_time(time).apply(at.values)]
            }
        };
        if let Some(flag) = scene.exhibit {
            ready.extend(ready.clone().into_iter().map(|it| Change::of_flag(flag).apply(it)));
        }
        let mut next = Vec::new();
        for &values in &ready {
            let offered = scene.offered(values);
            for &choice in &offered {
                let share = 1.0 / (ready.len() * offered.len()) as f64;
                next.push((self.choose(Position { values, ..at }, choice), share));
            }
        }
        next
    }

    pub fn future(&self, from: Position, ending: Place) -> Future {
        let (mut positions, mut ids) = (vec![from], HashMap::from([(from, 0)]));
        let mut moves: Vec<Vec<(usize, f64)>> = Vec::new();
        while moves.len() < positions.len() {
            let mut row = Vec::new();
            for (position, share) in self.next(positions[moves.len()]) {
                let id = *ids.entry(position).or_insert(positions.len());
                if id == positions.len() {
                    positions.push(position);
                }
                row.push((id, share));
            }
            moves.push(row);
        }
        let mut odds: Vec<f64> =
            positions.iter().map(|at| if at.place == ending { 1.0 } else { 0.0 }).collect();
        let mut change = 1.0;
        while change > 1e-14 {
            change = 0.0;
            for (id, row) in moves.iter().enumerate().rev().filter(|(_, row)| !row.is_empty()) {
                let new: f64 = row.iter().map(|&(to, share)| share * odds[to]).sum();
                change += new - odds[id];
                odds[id] = new;
            }
        }
        let is_ending = |place: &Place| (2 * SCENES..2 * SCENES + ENDINGS).contains(place);
        let endings = positions.iter().map(|at| at.place).filter(is_ending).collect();
        Future { odds: odds[0], endings }
    }
}
