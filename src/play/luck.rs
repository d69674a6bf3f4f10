//! Random draws. Each is a hash of the seed, the node, and the number of earlier arrivals there.
//!
//! Saved games depend on every bit of this, so it never changes. `docs/luck.md` states it.

/// The largest whole number that every JSON reader holds exactly.
pub const MAX_SEED: u64 = (1 << 53) - 1;

/// Draws for different purposes never share numbers.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Rolls = 0,
    Visits = 1,
    /// Which lines a colleague says, so that adding a line changes no visit.
    Prose = 2,
}

/// The random numbers for one arrival at one node.
#[derive(Clone, Copy, Debug)]
pub struct Dice(u64);

const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;

impl Dice {
    #[inline]
    pub fn new(seed: u64, stream: Stream, place: u64, earlier_arrivals: u32) -> Self {
        let counter = (stream as u64) << 32;
        // Most arrivals are the first, and their counter is then mixed at compile time.
        let counter = if earlier_arrivals == 0 {
            mix(counter)
        } else {
            std::hint::cold_path();
            mix(counter | u64::from(earlier_arrivals))
        };
        Self(mix(mix(seed.wrapping_add(GOLDEN)) ^ counter ^ place))
    }

    /// The next number in `0..sides`.
    #[inline]
    pub fn below(&mut self, sides: u32) -> u32 {
        self.0 = self.0.wrapping_add(GOLDEN);
        (((mix(self.0) >> 32) * u64::from(sides)) >> 32) as u32
    }

    /// All 64 bits, to be used instead of any draws.
    #[inline]
    pub fn word(self) -> u64 {
        self.0
    }

    #[inline]
    pub fn hits(&mut self, chance: u8) -> bool {
        self.below(100) < u32::from(chance)
    }
}

/// A node's id as a number: 64-bit FNV-1a.
pub fn place(id: &str) -> u64 {
    id.bytes().fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    })
}

/// The finaliser of SplitMix64.
#[inline]
pub fn mix(mut x: u64) -> u64 {
    x = (x ^ x >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    x = (x ^ x >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ x >> 31
}
