//! Where two partners wanted different things.

use crate::play::{Decision, Game};

/// What each wanted at the decision with this index, unless they agreed.
pub(super) fn difference(game: &Game, index: usize, made: &Decision) -> Option<String> {
    let all = game.partners()?;
    let picks = &all[all.binary_search_by_key(&(index + 1), |one| one.decision).ok()?].picks;
    let scene = game.scenario().node(made.scene).scene()?;
    let label = |id: &str| Some(&scene.choices[scene.choice(id)?].label);
    let (left, right) = (label(&picks[0])?, label(&picks[1])?);
    (picks[0] != picks[1]).then(|| {
        format!("You differed here. The left partner chose “{left}” The right chose “{right}”")
    })
}
