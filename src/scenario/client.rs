//! What the client wants, and how satisfied a set of scores leaves them.

use super::{Category, Measure, Person, Scores};

#[derive(Clone, Debug)]
pub struct Client {
    pub person: Person,
    pub tolerance: i16,
    /// In the order of the file; at most one for each category.
    pub targets: Vec<Target>,
    // The targets again as arrays indexed like `Scores`, since a simulation computes satisfaction
    // at every step.
    least: [i16; 8],
    most: [i16; 8],
    weights: [i16; 8],
    full_marks: u32,
    /// 2^40 / (2 × `full_marks`), rounded up. Multiplying by it divides exactly, because the marks
    /// are at most 7,000.
    reciprocal: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub category: Category,
    pub at_least: Option<i16>,
    pub at_most: Option<i16>,
    pub weight: i16,
}

impl Client {
    pub fn new(person: Person, tolerance: i16, targets: Vec<Target>) -> Self {
        let mut least = [0; 8];
        let mut most = [100; 8];
        let mut weights = [0; 8];
        for target in &targets {
            let lane = target.category as usize;
            (least[lane], most[lane]) = target.range();
            weights[lane] = target.weight;
        }
        let full_marks = (tolerance * weights.iter().sum::<i16>()).max(1) as u32;
        let reciprocal = (1u64 << 40).div_ceil(2 * u64::from(full_marks));
        Self { person, tolerance, targets, least, most, weights, full_marks, reciprocal }
    }

    #[inline]
    pub fn read(&self, measure: Measure, scores: Scores) -> i16 {
        match measure {
            Measure::Score(category) => scores[category],
            Measure::Satisfaction => self.satisfaction(scores),
        }
    }

    /// From 0 to 100, in whole numbers; a half rounds up.
    // Once inlined, this loses its SIMD instructions, and is five times as long.
    #[inline(never)]
    pub fn satisfaction(&self, scores: Scores) -> i16 {
        let marks: [i16; 8] = std::array::from_fn(|lane| {
            let score = scores.0[lane];
            let miss = (self.least[lane] - score).max(score - self.most[lane]).max(0);
            self.weights[lane] * (self.tolerance - miss).max(0)
        });
        let marks = marks.iter().sum::<i16>() as u32;
        ((u64::from(200 * marks + self.full_marks) * self.reciprocal) >> 40) as i16
    }
}

impl Target {
    /// The lowest and the highest score that the client is content with.
    pub fn range(&self) -> (i16, i16) {
        (self.at_least.unwrap_or(0), self.at_most.unwrap_or(100))
    }

    /// The range in words, to follow a category's name.
    pub fn wanted(&self) -> String {
        match self.range() {
            (least, 100) => format!("at {least} or more"),
            (0, most) => format!("at {most} or less"),
            (least, most) => format!("between {least} and {most}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::scenario::Effects;
    use crate::seeded;

    fn client(tolerance: i16, targets: &[(Category, i16, i16, i16)]) -> Client {
        let person = Person { id: "client".into(), name: "Dana".into(), role: None, look: None };
        let target = |&(category, least, most, weight)| Target {
            category,
            at_least: Some(least),
            at_most: Some(most),
            weight,
        };
        Client::new(person, tolerance, targets.iter().map(target).collect())
    }

    fn finance(score: i16) -> Scores {
        Scores::START.after(Effects::default().with(Category::Finance, score - 50))
    }

    #[test]
    fn targets_count_by_their_weight() {
        let dana =
            client(40, &[(Category::Finance, 70, 100, 3), (Category::TimeManagement, 60, 100, 2)]);
        // 100 × (3×20 + 2×30) / (40×5)
        assert_eq!(dana.satisfaction(Scores::START), 60);
    }

    #[test]
    fn exceeding_a_target_earns_nothing_extra() {
        let dana = client(40, &[(Category::Finance, 70, 100, 1), (Category::Ethics, 70, 100, 1)]);
        assert_eq!([70, 100].map(|score| dana.satisfaction(finance(score))), [75, 75]);
    }

    #[test]
    fn a_range_is_missed_on_either_side_and_a_far_miss_costs_no_more() {
        let dana = client(20, &[(Category::Finance, 45, 55, 1)]);
        assert_eq!(
            [0, 25, 40, 50, 60, 100].map(|score| dana.satisfaction(finance(score))),
            [0, 0, 75, 100, 75, 0]
        );
    }

    #[test]
    fn a_half_rounds_up() {
        // 39/40 is 97.5, 1/40 is 2.5, and 1/3 is 33.3.
        let dana = client(40, &[(Category::Finance, 70, 100, 1)]);
        assert_eq!([69, 31].map(|score| dana.satisfaction(finance(score))), [98, 3]);
        assert_eq!(client(3, &[(Category::Finance, 52, 100, 1)]).satisfaction(Scores::START), 33);
    }

    fn any_client() -> impl Strategy<Value = Client> {
        let targets =
            prop::collection::btree_map(0..7usize, (0..=100i16, 0..=100i16, 1..=10i16), 1..=7);
        (1..=100i16, targets).prop_map(|(tolerance, targets)| {
            let targets: Vec<_> = targets
                .into_iter()
                .map(|(lane, (a, b, weight))| (Category::ALL[lane], a.min(b), a.max(b), weight))
                .collect();
            client(tolerance, &targets)
        })
    }

    fn any_scores() -> impl Strategy<Value = Scores> {
        prop::array::uniform8(0..=100i16).prop_map(Scores)
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn scores_stay_in_bounds(scores in any_scores(), effects in prop::array::uniform8(-100..=100i16)) {
            let after = scores.after(Effects(effects));
            for category in Category::all() {
                let sum = scores[category] + Effects(effects)[category];
                prop_assert!((0..=100).contains(&after[category]));
                prop_assert!(after[category] == sum || (sum < 0 && after[category] == 0) || (sum > 100 && after[category] == 100));
            }
        }

        #[test]
        fn satisfaction_is_the_formula_rounded_half_up(client in any_client(), scores in any_scores()) {
            let (mut earned, mut possible) = (0i64, 0i64);
            for target in &client.targets {
                let (least, most) = target.range();
                let miss = (scores[target.category] - scores[target.category].clamp(least, most)).abs();
                earned += 100 * i64::from(target.weight * (client.tolerance - miss).max(0));
                possible += i64::from(target.weight * client.tolerance);
            }
            let rounded = earned / possible + i64::from(2 * (earned % possible) >= possible);
            prop_assert_eq!(i64::from(client.satisfaction(scores)), rounded);
            prop_assert!((0..=100).contains(&rounded));
        }

        #[test]
        fn moving_toward_a_target_never_lowers_satisfaction(client in any_client(), scores in any_scores(), step in 1..=100i16) {
            for target in &client.targets {
                let (least, most) = target.range();
                let gap = scores[target.category].clamp(least, most) - scores[target.category];
                let nearer = scores.after(Effects::default().with(target.category, gap.clamp(-step, step)));
                prop_assert!(client.satisfaction(nearer) >= client.satisfaction(scores));
            }
        }
    }
}
