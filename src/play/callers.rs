//! Who comes to the desk, and why. Saved games replay on these rules, so they never change for a released edition.

use super::luck::Dice;
use crate::office::{CAST, Edition, Errand, Pose, Response};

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
    debtors: u8,
    /// How many times running each has been ignored.
    snubs: [u8; CAST],
    last_pose: [Option<Pose>; CAST],
    /// The last visitor, if they were ignored.
    just_ignored: Option<u8>,
}

impl Memory {
    #[inline]
    pub fn who_comes(&self, edition: &Edition, mut dice: Dice) -> Option<Call> {
        let odds = &edition.odds;
        // 1. Often nobody comes.
        if !dice.hits(odds.visit) {
            return None;
        }
        let (repays, tries_again, anyone) = (dice.hits(odds.favour), dice.hits(odds.retry), dice.below(CAST as u32));
        // 2. Someone whom you helped may return the favour.
        if repays & (self.debtors != 0) {
            return Some(Call { seat: self.debtors.trailing_zeros() as usize, errand: Errand::Favour });
        }
        // 3. Someone whom you just ignored may try again.
        // 4. Otherwise it is anyone.
        let seat = self.just_ignored.filter(|_| tries_again).map_or(anyone as usize, usize::from);
        Some(Call { seat, errand: self.errand(edition, seat, dice) })
    }

    /// By temperament; never in the pose of their last visit, and with no advice from someone who is offended.
    #[inline]
    fn errand(&self, edition: &Edition, seat: usize, mut dice: Dice) -> Errand {
        let leaning = |pose: Pose| {
            u32::from(edition.regulars[seat].leanings[pose as usize]) * u32::from(self.last_pose[seat] != Some(pose))
        };
        let advice = leaning(Pose::Advice) * u32::from(!self.is_offended(edition, seat));
        let help = leaning(Pose::Help);
        let draw = dice.below(advice + help + leaning(Pose::Gossip));
        Errand::ALL[usize::from(draw >= advice) + usize::from(draw >= advice + help)]
    }

    #[inline]
    pub fn remember(&mut self, Call { seat, errand }: Call, response: Response) {
        let talked = response == Response::Talk;
        self.debtors |= u8::from(talked & (errand == Errand::Help)) << seat;
        self.debtors &= !(u8::from(errand == Errand::Favour) << seat);
        self.snubs[seat] = self.snubs[seat].saturating_add(1) * u8::from(!talked);
        self.last_pose[seat] = Some(errand.pose());
        self.just_ignored = (!talked).then_some(seat as u8);
    }

    /// Ignored once too often. Talking to them mends it.
    #[inline]
    pub fn is_offended(&self, edition: &Edition, seat: usize) -> bool {
        self.snubs[seat] >= edition.patience
    }
}
