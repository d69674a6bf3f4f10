//! Who comes to the desk, and why. Saved games replay on these rules, so they never change for a released edition.
//!
//! Simulation runs them before every scene, where a branch on a die costs more than working out both sides.

use std::hint::select_unpredictable as either;

use super::luck::Dice;
use crate::office::{CAST, Edition, Errand, Response};

/// A colleague at the desk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    /// Their place in the edition's cast.
    pub seat: usize,
    pub errand: Errand,
}

/// What the colleagues remember of the player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Memory {
    /// One bit for each seat that was helped and has not yet repaid it.
    debtors: u32,
    /// The bit of the last visitor's seat, if they were ignored.
    just_ignored: u32,
    /// How many times running each has been ignored.
    snubs: BySeat,
    /// One more than the pose of each one's last visit, or 0.
    last_poses: BySeat,
}

/// A byte for each seat. Unlike an array, it stays in a register.
#[derive(Clone, Copy, Debug, Default)]
struct BySeat(u32);

const _: () = assert!(CAST <= size_of::<BySeat>());

impl Memory {
    pub fn who_comes(&self, edition: &Edition, dice: Dice) -> Option<Call> {
        let (comes, call) = self.who_might_come(edition, dice);
        comes.then_some(call)
    }

    /// Whether anyone comes, and who it would be.
    #[inline(always)]
    pub fn who_might_come(&self, edition: &Edition, mut dice: Dice) -> (bool, Call) {
        let odds = &edition.odds;
        // 1. Often nobody comes.
        let comes = dice.hits(odds.visit);
        // 2. Someone whom you helped may return the favour.
        let repaying = either(dice.hits(odds.favour), self.debtors, 0);
        // 3. Someone whom you just ignored may try again.
        let trying_again = either(dice.hits(odds.retry), self.just_ignored, 0);
        // 4. Otherwise it is anyone.
        let anyone = 1 << dice.below(CAST as u32);

        // The lowest bit is the first seat of the first rule that applies.
        let seat = (repaying | trying_again << CAST | anyone << (2 * CAST)).trailing_zeros() as usize % CAST;
        let errand = either(repaying != 0, Errand::Favour as usize, self.pose(edition, seat, dice));
        (comes, Call { seat, errand: Errand::ALL[errand] })
    }

    /// By temperament; never in the pose of their last visit, and with no advice from someone who is offended.
    #[inline(always)]
    fn pose(&self, edition: &Edition, seat: usize, mut dice: Dice) -> usize {
        let ([advice, help, gossip], last) =
            (edition.regulars[seat].leanings.map(u32::from), self.last_poses.get(seat));
        let advice = either((last == 1) | self.is_offended(edition, seat), 0, advice);
        let (help, gossip) = (either(last == 2, 0, help), either(last == 3, 0, gossip));
        let draw = dice.below(advice + help + gossip);
        usize::from(draw >= advice) + usize::from(draw >= advice + help)
    }

    #[inline(always)]
    pub fn remember(&mut self, Call { seat, errand }: Call, response: Response) {
        let (talked, repaid) = (response == Response::Talk, errand == Errand::Favour);
        self.debtors |= u32::from(talked & (errand == Errand::Help)) << seat;
        self.debtors &= !(u32::from(repaid) << seat);
        self.just_ignored = u32::from(!talked) << seat;
        self.snubs.put(seat, either(talked, 0, (self.snubs.get(seat) + 1).min(255)));
        self.last_poses.put(seat, either(repaid, Errand::Advice as u32, errand as u32) + 1);
    }

    /// Remembers the call only if it came.
    #[inline(always)]
    pub fn remember_if(&mut self, came: bool, call: Call, response: Response) {
        let mut after = *self;
        after.remember(call, response);
        // Field by field, or the choice is made between two copies in memory.
        *self = Self {
            debtors: either(came, after.debtors, self.debtors),
            just_ignored: either(came, after.just_ignored, self.just_ignored),
            snubs: BySeat(either(came, after.snubs.0, self.snubs.0)),
            last_poses: BySeat(either(came, after.last_poses.0, self.last_poses.0)),
        };
    }

    /// Ignored once too often. Talking to them mends it.
    #[inline]
    pub fn is_offended(&self, edition: &Edition, seat: usize) -> bool {
        self.snubs.get(seat) >= u32::from(edition.patience)
    }
}

impl BySeat {
    #[inline]
    fn get(self, seat: usize) -> u32 {
        self.0 >> (8 * seat) & 255
    }

    #[inline]
    fn put(&mut self, seat: usize, value: u32) {
        self.0 ^= (self.get(seat) ^ value) << (8 * seat);
    }
}
