//! The scores over the game, and what they meant to the client.

use serde::Serialize;

use crate::diagnostic::list;
use crate::play::{Entry, Game};
use crate::scenario::{Category, Measure};
use crate::view::scores::TargetView;

/// One score over the game.
#[derive(Debug, Serialize)]
pub struct ChartView {
    pub name: &'static str,
    /// At each decision, and then at the ending.
    pub values: Vec<i16>,
    pub target: Option<TargetView>,
}

/// A target of the client's, beside the score that the game ended on.
#[derive(Debug, Serialize)]
pub struct WishView {
    pub text: String,
    pub met: bool,
}

pub(super) fn chart(game: &Game, measure: Measure) -> ChartView {
    let client = &game.scenario().client;
    let target = client.targets.iter().find(|target| Measure::Score(target.category) == measure);
    let mut values = Vec::new();
    for entry in game.entries() {
        if let Entry::Choice(decision) = entry {
            values.push(client.read(measure, decision.before.scores));
        }
    }
    values.push(client.read(measure, game.standing().scores));
    ChartView { name: measure.title(), values, target: target.map(TargetView::of) }
}

/// Weightiest first.
pub(super) fn wishes(game: &Game) -> Vec<WishView> {
    let mut targets = game.scenario().client.targets.to_vec();
    targets.sort_by_key(|target| -target.weight);
    let mut wishes = Vec::new();
    for target in targets {
        let (least, most) = target.range();
        let score = game.standing().scores[target.category];
        let met = (least..=most).contains(&score);
        let text = format!(
            "{} {} (weight {}): {}, at {score}.",
            target.category.title(),
            target.wanted(),
            target.weight,
            if met { "met" } else { "missed" }
        );
        wishes.push(WishView { text, met });
    }
    wishes
}

/// A happy client is not a win, so this always sets satisfaction beside what it may have cost.
pub(super) fn verdict(game: &Game) -> String {
    let (client, standing) = (&game.scenario().client.person.name, game.standing());
    let mut costs = Vec::new();
    for duty in [Category::Ethics, Category::Environment] {
        if standing.scores[duty] < 45 {
            costs.push(format!("{} at {}", duty.name(), standing.scores[duty]));
        }
    }
    let (costs, satisfaction) = (list(costs, "and"), standing.satisfaction);
    match (satisfaction >= 60, costs.is_empty()) {
        (true, false) => format!(
            "{client} is satisfied ({satisfaction}), and you finished with {costs}. A happy client \
             is not a win: ask who paid for it."
        ),
        (true, true) => format!(
            "{client} is satisfied ({satisfaction}). That alone is not a win: it says what the \
             client got, and the other scores say how."
        ),
        (false, false) => format!(
            "{client} is not satisfied ({satisfaction}), and you finished with {costs}. Look for \
             the decisions that served nobody."
        ),
        (false, true) => format!(
            "{client} is not satisfied ({satisfaction}). That is not a loss in itself: ask which \
             of those costs your duty required."
        ),
    }
}
