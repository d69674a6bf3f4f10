//! The seven scores, and what moves them.

use std::ops::Index;

/// One of the seven things that a decision can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Category {
    /// The project stays within its budget and fee.
    Finance,
    /// You are honest, lawful and careful of those who can't check your work.
    Ethics,
    /// The building costs less carbon, energy, water or habitat.
    Environment,
    /// Those who need to know are told, early and plainly.
    Communication,
    /// Neighbours, officials and the press think well of the project.
    PublicRelations,
    /// The schedule holds, and your hours go where they count.
    TimeManagement,
    /// Your colleagues would choose to work with you again.
    OfficeRelations,
}

impl Category {
    pub(crate) const ALL: [Self; 7] = [
        Self::Finance,
        Self::Ethics,
        Self::Environment,
        Self::Communication,
        Self::PublicRelations,
        Self::TimeManagement,
        Self::OfficeRelations,
    ];

    pub(crate) const NAMES: [&'static str; 7] = [
        "finance",
        "ethics",
        "environment",
        "communication",
        "public-relations",
        "time-management",
        "office-relations",
    ];

    /// Every category, in the order in which they are shown.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    /// The name in files and JSON, such as `public-relations`.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The name that a player reads.
    pub(crate) fn title(self) -> &'static str {
        [
            "Finance",
            "Ethics",
            "Environment",
            "Communication",
            "Public Relations",
            "Time Management",
            "Office Relations",
        ][self as usize]
    }
}

/// What a condition can compare with a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Measure {
    Score(Category),
    Satisfaction,
}

impl Measure {
    pub fn all() -> impl Iterator<Item = Self> {
        Category::all().map(Self::Score).chain([Self::Satisfaction])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Score(category) => category.name(),
            Self::Satisfaction => "satisfaction",
        }
    }

    /// The name that a player reads.
    pub fn title(self) -> &'static str {
        match self {
            Self::Score(category) => category.title(),
            Self::Satisfaction => "Client satisfaction",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|measure| measure.name() == name)
    }
}

/// Seven values in 0..=100. The unused eighth lane lets all seven change in one SIMD instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scores(pub [i16; 8]);

/// What is added to each score, in the lanes of [`Scores`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Effects(pub [i16; 8]);

impl Scores {
    pub const START: Self = Self([50; 8]);

    #[inline]
    pub fn after(self, effects: Effects) -> Self {
        Self(std::array::from_fn(|lane| (self.0[lane] + effects.0[lane]).clamp(0, 100)))
    }
}

impl Effects {
    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane].saturating_add(other.0[lane])))
    }

    pub fn with(mut self, category: Category, amount: i16) -> Self {
        self.0[category as usize] = amount;
        self
    }
}

/// Adds up any number of effects without overflow.
#[derive(Default)]
pub struct EffectsSum([i32; 8]);

impl EffectsSum {
    #[inline]
    pub fn add(&mut self, effects: Effects) {
        for (sum, amount) in self.0.iter_mut().zip(effects.0) {
            *sum = sum.saturating_add(amount.into());
        }
    }

    /// Limited, so that adding it to a score can't overflow.
    #[inline]
    pub fn total(&self) -> Effects {
        Effects(self.0.map(|sum| sum.clamp(-30_000, 30_000) as i16))
    }
}

impl Index<Category> for Scores {
    type Output = i16;

    fn index(&self, category: Category) -> &i16 {
        &self.0[category as usize]
    }
}

impl Index<Category> for Effects {
    type Output = i16;

    fn index(&self, category: Category) -> &i16 {
        &self.0[category as usize]
    }
}
