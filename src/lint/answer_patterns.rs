//! Patterns of length or position that reveal the most ethical choice without reading it.

use crate::diagnostic::{Code, Diagnostic, list, quoted};
use crate::play::effects;
use crate::scenario::{Category, Choice, Scenario};

/// In fewer scenes, a pattern may well be chance.
const MIN_SCENES: usize = 8;
const SCENES_NAMED: usize = 5;

/// A scene in which one choice does more for ethics than both others.
pub struct EthicalScene<'a> {
    id: &'a str,
    pub choices: &'a [Choice; 3],
    /// The index of that choice.
    pub most_ethical: usize,
}

pub fn ethical_scenes(scenario: &Scenario) -> Vec<EthicalScene<'_>> {
    let ethical_scenes = scenario.nodes().filter_map(|(_, node)| {
        let choices: &[Choice; 3] = node.scene()?.choices[..].try_into().ok()?;
        let bounds = choices.each_ref().map(|choice| effects::bounds(&choice.change));
        let beats = |one: usize, other: usize| {
            bounds[one].least[Category::Ethics] > bounds[other].most[Category::Ethics]
        };
        let most_ethical =
            (0..3).find(|&one| (0..3).all(|other| other == one || beats(one, other)))?;
        Some(EthicalScene { id: &node.id, choices, most_ethical })
    });
    ethical_scenes.collect()
}

/// The index of the value that is above both others.
pub fn sole_highest(values: [i64; 3]) -> Option<usize> {
    (0..3).find(|&place| (0..3).all(|other| other == place || values[other] < values[place]))
}

/// A pattern to look for. In the warning, `pattern` follows "the most ethical choice", and `cure`
/// comes before a list of scenes.
pub struct AnswerPattern<'a> {
    pub code: Code,
    pub pattern: &'a str,
    pub cure: &'a str,
}

impl AnswerPattern<'_> {
    /// The warning, if there are enough scenes and two thirds of them fit the pattern.
    pub fn find(
        &self,
        scenario: &Scenario,
        ethical_scenes: &[EthicalScene],
        fits: impl Fn(&EthicalScene) -> bool,
    ) -> Option<Diagnostic> {
        let fitting: Vec<_> = ethical_scenes.iter().filter(|scene| fits(scene)).collect();
        let (found, total) = (fitting.len(), ethical_scenes.len());
        if total < MIN_SCENES || 3 * found < 2 * total {
            return None;
        }
        let Self { code, pattern, cure } = *self;
        let message = format!(
            "the most ethical choice {pattern} in {found} of the {total} scenes that have one"
        );
        let more = (found > SCENES_NAMED).then(|| format!("{} more", found - SCENES_NAMED));
        let scenes = list(
            fitting.iter().take(SCENES_NAMED).map(|scene| quoted(scene.id)).chain(more),
            "and",
        );
        let first = &fitting[0].choices[fitting[0].most_ethical];
        let fault =
            Diagnostic::new(code, scenario.span, message, format!("{cure} in some of {scenes}"));
        Some(fault.with_related(first.span, "the first of them"))
    }
}
