//! Outer bounds on the final scores at each ending, with the office off.

use super::questions::Questions;
use super::range_analysis::{NodeRanges, RangeAnalysis};
use crate::analysis::budget::{Budget, Cancel};
use crate::analysis::liveness::LivenessQuery;
use crate::analysis::topology::Topology;
use crate::scenario::{Measure, NodeId, Scenario};

/// None inside if the budget ran out.
pub struct EndingBounds(Option<NodeRanges>);

impl EndingBounds {
    pub fn of(scenario: &Scenario, topology: &Topology, cancel: &Cancel) -> Self {
        let size = scenario.graph.node_count();
        let budget = || Budget::new(20_000_000 + 500 * size, size, cancel);
        let mut query = LivenessQuery::new(scenario);
        for (ending, _) in scenario.endings() {
            query.node(ending);
            for measure in Measure::all() {
                query.measure(ending, measure);
            }
        }
        let liveness = query.liveness(topology, &mut budget());
        let questions = Questions::arrivals(scenario, |_, _| false);
        let analysis = RangeAnalysis { questions: &questions, topology, liveness: &liveness };
        Self(analysis.run_without_visits(&mut budget()).map(|approximation| approximation.ranges))
    }

    /// None if no game ends there.
    pub fn at(&self, ending: NodeId, measure: Measure) -> Option<(i16, i16)> {
        let Some(ranges) = &self.0 else { return Some((0, 100)) };
        Some(ranges.on_arrival.get(&ending)?.scores.of(measure))
    }
}
