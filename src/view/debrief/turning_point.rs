//! The turning point in words, with what the odds mean and what was left unexamined.

use serde::Serialize;

use super::names::{Names, capitalized, chance, one_in};
use crate::analysis::debrief::{Debrief, DecisionAnalysis, MoveKind, Odds, PlayerMove};
use crate::diagnostic::list;

/// Below these odds, percentages hide how much changed, so the ratio is given too.
const RARE: f64 = 0.05;

#[derive(Debug, Serialize)]
pub struct TurningPointView {
    pub text: String,
    /// An index into the decisions. None if no turning point was found.
    pub decision: Option<usize>,
    pub odds: Option<OddsChange>,
    /// What the odds mean, and which decisions were estimated or not examined.
    pub method: String,
}

/// The odds of this game's ending, from 0 to 1.
#[derive(Debug, Serialize)]
pub struct OddsChange {
    pub before: f64,
    pub after: f64,
}

impl TurningPointView {
    pub(super) fn of(debrief: &Debrief, names: Names) -> Self {
        let decision = debrief.turning_point;
        let odds = decision.and_then(|index| debrief.decisions[index].odds.as_ref());
        let mut text = match decision.zip(odds) {
            Some((index, odds)) => found(debrief, names, index, odds),
            None => none_found(debrief).into(),
        };
        if let Some(ending) = debrief.ending_without_visits {
            text += &format!(
                " A visit was needed{}: if nobody had dropped by, the same choices and luck would \
                 have led to {}.",
                if decision.is_some() { " too" } else { "" },
                names.endings(&[ending])
            );
        }
        let odds = odds.map(|odds| OddsChange { before: odds.before(), after: odds.taken });
        Self { text, decision, odds, method: method(debrief) }
    }
}

fn found(debrief: &Debrief, names: Names, index: usize, odds: &Odds) -> String {
    let decision = &debrief.decisions[index];
    let made = PlayerMove { decision: index, kind: MoveKind::Choose(decision.choice) };
    let subject = capitalized(&names.subject(made));
    let (before, after) = (odds.before(), odds.taken);
    let is_times = |factor: f64| before < RARE && (after / before / factor - 1.0).abs() < 1e-6;
    let verb = if odds.games.is_none() && is_times(3.0) {
        "tripled"
    } else if odds.games.is_none() && is_times(2.0) {
        "doubled"
    } else if after > before {
        "raised"
    } else {
        "lowered"
    };
    let mut text = format!("{subject} {verb} the odds of this ending from {}.", change(odds));
    if decision.not_taken.iter().all(|other| other.closes.contains(&debrief.ending)) {
        let others = if decision.not_taken.len() == 1 { "choice" } else { "two choices" };
        let visits = if debrief.depends_on_visits { "with the same visits, " } else { "" };
        text += &format!(
            " It opened the way to this ending: {visits}the other {others} would have closed it."
        );
    }
    text
}

/// Such as "33% to 100%".
fn change(odds: &Odds) -> String {
    let shares = [odds.before(), odds.taken];
    let [mut before, mut after] = match odds.games {
        Some(_) => shares.map(about),
        None if shares.iter().all(|&share| share < RARE) => shares.map(one_in),
        None => shares.map(chance),
    };
    if before == after && odds.taken >= 0.001 {
        [before, after] = shares.map(|share| format!("{:.1}%", 100.0 * share));
    }
    let estimate = if odds.games.is_some() { " (an estimate, from sample games)" } else { "" };
    format!("{before} to {after}{estimate}")
}

/// Denies only as much as is known.
fn none_found(debrief: &Debrief) -> &'static str {
    let mut decisions = debrief.decisions.iter().filter(|it| !it.not_taken.is_empty());
    let is_unchanged = |it: &DecisionAnalysis| it.odds.as_ref().is_some_and(Odds::is_unchanged);
    let is_exact = |it: &DecisionAnalysis| it.odds.as_ref().is_some_and(|it| it.games.is_none());
    if decisions.clone().all(is_unchanged) {
        "No single decision changed the odds of this ending."
    } else if decisions.all(is_exact) {
        "Your decisions each moved the odds of this ending by less than a point."
    } else {
        "No turning point was found, but not every decision could be examined in full."
    }
}

fn about(share: f64) -> String {
    if share < 0.005 { "nearly 0%".into() } else { format!("about {}%", (share * 100.0).round()) }
}

fn method(debrief: &Debrief) -> String {
    let visits = if debrief.depends_on_visits {
        ", with the same visits from colleagues as you had"
    } else {
        ""
    };
    let mut text = format!(
        "Odds and open endings are for someone who goes on from that point at random{visits}."
    );
    let (mut estimated, mut unexamined) = (Vec::new(), Vec::new());
    for (index, decision) in debrief.decisions.iter().enumerate() {
        match &decision.odds {
            _ if decision.not_taken.is_empty() => {}
            Some(Odds { games: None, .. }) => {}
            Some(_) => estimated.push(index + 1),
            None => unexamined.push(index + 1),
        }
    }
    if !estimated.is_empty() {
        text += &format!(
            " Too much can follow {} to count it all, so those odds come from sample games, which \
             can miss a small or rare change.",
            numbered(&estimated)
        );
    }
    if !unexamined.is_empty() {
        text += &format!(
            " The odds at {} were not examined, because the games from there run too long. A \
             larger change may lie there.",
            numbered(&unexamined)
        );
    }
    if debrief.first_exact > 0 {
        let early: Vec<_> = (1..=debrief.first_exact).collect();
        text += &format!(
            " At {}, a choice may open or close more endings than are listed.",
            numbered(&early)
        );
    }
    text
}

/// Such as "decision 4", or "decisions 1 to 5 and 9". There is at least one, and they are sorted.
fn numbered(numbers: &[usize]) -> String {
    let mut runs = Vec::new();
    for run in numbers.chunk_by(|first, second| first + 1 == *second) {
        match run {
            [first, _, .., last] => runs.push(format!("{first} to {last}")),
            _ => runs.extend(run.iter().map(usize::to_string)),
        }
    }
    match numbers {
        [first, .., last] if runs.len() > 6 => {
            format!("{} of the decisions from {first} to {last}", numbers.len())
        }
        [only] => format!("decision {only}"),
        _ => format!("decisions {}", list(runs, "and")),
    }
}
