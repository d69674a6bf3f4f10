//! `analyze` against brute force.

use charrette::{AnalyzeOptions, EndingAnalysis};

use super::brute_force::StateGraph;
use super::{Case, SCORES, cases};

fn node_of(ending: &EndingAnalysis) -> usize {
    ending.id()[1..].parse().unwrap()
}

impl Case {
    fn assert_witness_ends_there(&self, ending: &EndingAnalysis) {
        let xml = &self.story.xml;
        assert_eq!(ending.witness().is_some(), ending.reachable() == Some(true), "{xml}");
        if let Some(witness) = ending.witness() {
            assert_eq!(self.replay(witness).ending(), Some(ending.id()), "{xml}");
            assert_eq!(self.follow(witness).last().unwrap().state.node, node_of(ending), "{xml}");
        }
    }
}

#[test]
fn counts_ranges_and_witnesses_agree_with_brute_force() {
    let mut infinite = 0;
    for case in cases(600) {
        let (story, xml) = (&case.story, &case.story.xml);
        let all = StateGraph::from(story, story.start());
        let analysis = charrette::analyze(&case.scenario, &AnalyzeOptions::default());
        let shown = |count: Option<u128>| Some(count.map_or("infinite".into(), |n| n.to_string()));
        let mut total = Some(0);
        for ending in analysis.endings() {
            let paths = all.paths(node_of(ending));
            total = total.zip(paths).map(|(total, paths)| total + paths);
            assert_eq!(ending.playthroughs().map(ToString::to_string), shown(paths), "{xml}");
            assert_eq!(ending.reachable(), Some(paths != Some(0)), "{xml}");
            let range = |measure| all.range(story, node_of(ending), measure);
            assert_eq!(SCORES.map(|score| ending.range(score)), [0, 1, 2].map(range), "{xml}");
            assert_eq!(ending.satisfaction(), range(3), "{xml}");
            case.assert_witness_ends_there(ending);
        }
        assert_eq!(analysis.playthroughs().map(ToString::to_string), shown(total), "{xml}");
        infinite += usize::from(total.is_none());
    }
    assert!(infinite > 20);
}
