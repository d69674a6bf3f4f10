//! The figures that the Balance pane shows.

use crate::analysis::{Analysis, EndingAnalysis};
use crate::host::checker::Balance;
use crate::scenario::{Kind, Measure, NodeId};

/// A [`Balance`], with what would be slow to work out in each frame.
pub struct Figures {
    pub balance: Balance,
    pub tracks: Vec<NodeId>,
    /// The range of each measure, over all the endings that can be reached.
    pub ranges: Vec<Option<(u8, u8)>>,
}

impl Figures {
    pub fn of(balance: Balance) -> Self {
        let nodes = balance.scenario.nodes();
        let tracks = nodes.filter(|(_, node)| matches!(node.kind, Kind::Tracks(_)));
        let ranges = Measure::all().map(|measure| overall_range(&balance.analysis, measure));
        Self { tracks: tracks.map(|(id, _)| id).collect(), ranges: ranges.collect(), balance }
    }
}

/// The lowest and the highest value of a measure at one ending, if that is proven.
pub fn range(ending: &EndingAnalysis, measure: Measure) -> Option<(u8, u8)> {
    match measure {
        Measure::Score(category) => ending.range(category),
        Measure::Satisfaction => ending.satisfaction(),
    }
}

/// None unless the range is proven at every ending that might be reached.
fn overall_range(analysis: &Analysis, measure: Measure) -> Option<(u8, u8)> {
    let mut overall = None;
    for ending in analysis.endings() {
        if ending.reachable() == Some(false) {
            continue;
        }
        let (low, high) = range(ending, measure)?;
        let (lowest, highest) = overall.unwrap_or((low, high));
        overall = Some((lowest.min(low), highest.max(high)));
    }
    overall
}
