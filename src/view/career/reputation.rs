//! What people say of a student, from their first results. It describes, and is not a mark.

use super::ProjectView;
use crate::diagnostic::{count, list};
use crate::play::Game;
use crate::scenario::{Category, Scores};
use crate::view::colleagues::Feeling;

/// How far from 50 a mean score must be before anyone remarks on it.
const NOTABLE: i16 = 8;
/// As in the debrief's verdict.
const SATISFIED: u8 = 60;

pub fn of(profile: Option<Scores>, results: &[&Game], projects: &[ProjectView]) -> String {
    let Some(profile) = profile else {
        return "Nobody has heard of you yet. Finish a scenario, and it starts here.".into();
    };
    let after = format!("After {},", count(results.len(), "project"));
    let satisfied = results.iter().filter(|game| game.satisfaction() >= SATISFIED).count();
    let clients = match (satisfied, results.len()) {
        (0, 1) => "Your client left unsatisfied".into(),
        (1, 1) => "Your client left satisfied".into(),
        (0, _) => "No client has left satisfied".into(),
        (some, all) if some == all => "Every client has left satisfied".into(),
        (some, all) => format!("{some} of {all} clients left satisfied"),
    };
    format!("{after} {}. {clients}{}.", known_for(profile), office(projects))
}

fn known_for(profile: Scores) -> String {
    // A tie goes to the earlier category.
    let best = Category::all().min_by_key(|&category| -profile[category]);
    let worst = Category::all().min_by_key(|&category| profile[category]);
    let best = best.filter(|&category| profile[category] >= 50 + NOTABLE).map(strength);
    let worst = worst.filter(|&category| profile[category] <= 50 - NOTABLE).map(weakness);
    match (best, worst) {
        (Some(best), Some(worst)) => format!("you are known for {best}, and also for {worst}"),
        (Some(only), None) | (None, Some(only)) => format!("you are known for {only}"),
        (None, None) => "you are known for keeping to the middle of the road".into(),
    }
}

fn strength(category: Category) -> &'static str {
    match category {
        Category::Finance => "holding a budget",
        Category::Ethics => "straight dealing",
        Category::Environment => "buildings that cost the earth less",
        Category::Communication => "telling people early and plainly",
        Category::PublicRelations => "winning over neighbours and officials",
        Category::TimeManagement => "keeping to a schedule",
        Category::OfficeRelations => "being good to work with",
    }
}

fn weakness(category: Category) -> &'static str {
    match category {
        Category::Finance => "running through the money",
        Category::Ethics => "cutting corners",
        Category::Environment => "letting the carbon slide",
        Category::Communication => "leaving people in the dark",
        Category::PublicRelations => "bad press",
        Category::TimeManagement => "running late",
        Category::OfficeRelations => "being hard to work with",
    }
}

/// The colleagues who have more often thought well of the player than not, or else the reverse.
fn office(projects: &[ProjectView]) -> String {
    let mut totals: Vec<(&str, i32)> = Vec::new();
    for colleague in projects.iter().flat_map(|project| &project.colleagues) {
        let step = if colleague.feeling == Feeling::Good { 1 } else { -1 };
        match totals.iter_mut().find(|(name, _)| **name == *colleague.person.name) {
            Some((_, total)) => *total += step,
            None => totals.push((&colleague.person.name, step)),
        }
    }
    for (sign, opinion) in [(1, "would work with you again"), (-1, "would rather sit elsewhere")] {
        let names = totals.iter().filter(|(_, total)| total.signum() == sign);
        let names = list(names.map(|(name, _)| name.to_string()), "and");
        if !names.is_empty() {
            return format!("; {names} {opinion}");
        }
    }
    String::new()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Effects;

    fn known(changes: &[(Category, i16)]) -> String {
        let mut effects = Effects::default();
        for &(category, amount) in changes {
            effects = effects.with(category, amount);
        }
        known_for(Scores::START.after(effects))
    }

    #[test]
    fn only_the_highest_and_lowest_notable_scores_are_remarked_on() {
        use Category::{Ethics, Finance, TimeManagement};
        assert_eq!(
            known(&[(Ethics, 20), (Finance, 9), (TimeManagement, -8)]),
            "you are known for straight dealing, and also for running late"
        );
        assert_eq!(known(&[(Ethics, -30), (Finance, 7)]), "you are known for cutting corners");
        assert!(known(&[(Ethics, 7), (Finance, -7)]).ends_with("the middle of the road"));
    }
}
