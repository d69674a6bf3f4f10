//! The moves between numbered states, for walking them backwards.

/// Each move as `(to, from)`, sorted.
pub struct Predecessors(Vec<(u32, u32)>);

impl Predecessors {
    /// Each move is `(from, to)`.
    pub fn new(moves: impl IntoIterator<Item = (u32, u32)>) -> Self {
        let mut reversed: Vec<_> = moves.into_iter().map(|(from, to)| (to, from)).collect();
        reversed.sort_unstable();
        Self(reversed)
    }

    /// A state is listed once for each of its moves to `state`.
    pub fn of(&self, state: u32) -> impl Iterator<Item = u32> {
        let first = self.0.partition_point(|&(to, _)| to < state);
        self.0[first..].iter().take_while(move |&&(to, _)| to == state).map(|&(_, from)| from)
    }
}
