//! `analyze` against brute force.

use charrette::internal::{seen_and_within, within_states};
use charrette::{AnalyzeOptions, EndingAnalysis};

use super::brute_force::StateGraph;
use super::story::MEASURES;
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
fn counts_odds_ranges_and_witnesses_agree_with_brute_force() {
    let mut infinite = 0;
    for case in cases(600) {
        let (story, xml) = (&case.story, &case.story.xml);
        let all = StateGraph::from(story, story.start());
        let analysis = charrette::analyze(&case.scenario, &AnalyzeOptions::default());
        let shown = |count: Option<u128>| Some(count.map_or("infinite".into(), |n| n.to_string()));
        let (mut total, odds) = (Some(0), all.odds(story));
        for ending in analysis.endings() {
            let paths = all.paths(node_of(ending));
            total = total.zip(paths).map(|(total, paths)| total + paths);
            assert_eq!(ending.playthroughs().map(ToString::to_string), shown(paths), "{xml}");
            assert_eq!(ending.reachable(), Some(paths != Some(0)), "{xml}");
            let range = |measure| all.range(story, node_of(ending), measure);
            assert_eq!(SCORES.map(|score| ending.range(score)), [0, 1, 2].map(range), "{xml}");
            assert_eq!(ending.satisfaction(), range(3), "{xml}");
            for (measure, name) in MEASURES.into_iter().enumerate() {
                assert_eq!(seen_and_within(ending, name), [range(measure); 2], "{xml}");
            }
            assert!((ending.odds() - odds[node_of(ending)]).abs() < 1e-10, "{ending:?}\n{xml}");
            assert_eq!(ending.odds_margin(), 0.0, "{xml}");
            case.assert_witness_ends_there(ending);
        }
        assert_eq!(analysis.playthroughs().map(ToString::to_string), shown(total), "{xml}");
        infinite += usize::from(total.is_none());
    }
    assert!(infinite > 20);
}

#[test]
fn past_the_limit_on_states_the_true_figures_lie_between_those_given() {
    let (mut sampled, mut outside_the_margin, mut ranges, mut fully_seen) = (0, 0, 0, 0);
    for (case, states) in cases(400).zip([1, 1, 4, 12].into_iter().cycle()) {
        let (story, xml) = (&case.story, &case.story.xml);
        let all = StateGraph::from(story, story.start());
        let odds = all.odds(story);
        for ending in charrette::analyze(&case.scenario, &within_states(states)).endings() {
            case.assert_witness_ends_there(ending);
            let error = (ending.odds() - odds[node_of(ending)]).abs();
            assert!(error < 2.0 * ending.odds_margin() + 1e-10, "{ending:?}\n{xml}");
            sampled += usize::from(ending.odds_margin() > 0.0);
            outside_the_margin += usize::from(error > ending.odds_margin() + 1e-10);
            for (measure, name) in MEASURES.into_iter().enumerate() {
                let [seen, within] = seen_and_within(ending, name);
                let Some(truth) = all.range(story, node_of(ending), measure) else {
                    assert_eq!((seen, ending.reachable()), (None, Some(false)), "{xml}");
                    continue;
                };
                let (seen, within) = seen.zip(within).expect(xml);
                let ends = [within.0, truth.0, seen.0, seen.1, truth.1, within.1];
                assert!(ends.is_sorted(), "{name} at {}: {ends:?}\n{xml}", ending.id());
                ranges += usize::from(ending.odds_margin() > 0.0);
                fully_seen += usize::from(ending.odds_margin() > 0.0 && seen == truth);
            }
        }
    }
    // A 99% interval misses about once in a hundred.
    assert!(sampled > 100 && outside_the_margin <= sampled / 30, "{outside_the_margin}/{sampled}");
    assert!(fully_seen > ranges * 9 / 10, "{fully_seen}/{ranges}");
}
