//! Which colleague visits, and why. Saved games replay on these rules, so they never change for a
//! released edition.

use super::luck::Dice;
use crate::office::{CAST, Edition, Errand, Odds};
use crate::scenario::{Pose, Response};

/// Who visits, and for what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VisitPlan {
    /// Their index among the edition's regulars.
    pub seat: usize,
    pub errand: Errand,
}

/// What the colleagues remember of the player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Memory {
    history: VisitorHistory,
    moods: [Mood; CAST],
}

/// What decides who comes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct VisitorHistory {
    /// Who was helped, and has not yet repaid it.
    owes: [bool; CAST],
    /// The last visitor, if they were ignored.
    just_ignored: Option<usize>,
}

/// What decides the pose in which one colleague comes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mood {
    last_pose: Option<Pose>,
    /// How many times running they have been ignored, up to their patience.
    times_ignored: u8,
}

/// The rolls for one arrival at a scene, all taken from one 64-bit word.
#[derive(Clone, Copy, Debug)]
pub struct VisitRolls {
    pub visit: bool,
    pub favour: bool,
    pub retry: bool,
    pub anyone: usize,
    /// Below [`VisitRolls::POSES`].
    pub pose: u16,
}

/// A visitor, before their pose is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Visitor {
    pub seat: usize,
    pub repays: bool,
}

impl VisitorHistory {
    /// The first rule that applies decides.
    pub fn visitor(self, rolls: VisitRolls) -> Option<Visitor> {
        let owes_favour = self.owes.iter().position(|&owes| owes);
        match (owes_favour, self.just_ignored) {
            // 1. Often nobody comes.
            _ if !rolls.visit => None,
            // 2. Someone whom you helped may return the favour.
            (Some(seat), _) if rolls.favour => Some(Visitor { seat, repays: true }),
            // 3. Someone whom you just ignored may try again.
            (_, Some(seat)) if rolls.retry => Some(Visitor { seat, repays: false }),
            // 4. Otherwise it is anyone.
            _ => Some(Visitor { seat: rolls.anyone, repays: false }),
        }
    }

    pub fn after(mut self, VisitPlan { seat, errand }: VisitPlan, response: Response) -> Self {
        match (errand, response) {
            (Errand::Help, Response::Talk) => self.owes[seat] = true,
            (Errand::Favour, _) => self.owes[seat] = false,
            _ => {}
        }
        Self { just_ignored: (response == Response::Ignore).then_some(seat), ..self }
    }
}

impl Mood {
    /// The lowest pose roll that gives help, and the lowest that gives gossip. The odds follow the
    /// colleague's weights. Nobody repeats the pose of their last visit, and an offended colleague
    /// brings no advice.
    pub fn pose_thresholds(self, edition: &Edition, seat: usize) -> [u16; 2] {
        let open = |pose| {
            self.last_pose != Some(pose) && !(pose == Pose::Advice && self.is_offended(edition))
        };
        let [advice, help, gossip] = Pose::ALL.map(|pose| {
            u32::from(edition.regulars[seat].pose_weights[pose as usize]) * u32::from(open(pose))
        });
        [advice, advice + help]
            .map(|weight| (weight * VisitRolls::POSES / (advice + help + gossip)) as u16)
    }

    pub fn after(self, edition: &Edition, errand: Errand, response: Response) -> Self {
        let times_ignored = if response == Response::Talk {
            0
        } else {
            (self.times_ignored + 1).min(edition.patience)
        };
        Self { last_pose: Some(errand.pose()), times_ignored }
    }

    fn is_offended(self, edition: &Edition) -> bool {
        self.times_ignored == edition.patience
    }
}

impl Visitor {
    pub fn call(self, pose: Pose) -> VisitPlan {
        VisitPlan {
            seat: self.seat,
            errand: if self.repays { Errand::Favour } else { Errand::ALL[pose as usize] },
        }
    }
}

impl VisitRolls {
    pub const POSES: u32 = 1 << 14;

    /// The thresholds for a visit, a favour and a retry. A 15-bit roll hits if it is below its
    /// threshold.
    pub fn thresholds(odds: &Odds) -> [u16; 3] {
        [odds.visit, odds.favour, odds.retry]
            .map(|percent| ((u32::from(percent) << 15) / 100) as u16)
    }

    /// The three numbers begin at bits 0, 16 and 32. Bits 48 and 49 are a seat, and the rest is for
    /// the pose.
    #[inline]
    pub fn read(word: u64, thresholds: [u16; 3]) -> Self {
        let [visit, favour, retry] =
            [0, 1, 2].map(|part| (word >> (16 * part)) as u16 & 0x7FFF < thresholds[part]);
        Self {
            visit,
            favour,
            retry,
            anyone: (word >> 48) as usize % CAST,
            pose: (word >> 50) as u16,
        }
    }

    /// The index of the pose, given a mood's thresholds.
    #[inline]
    pub fn pose(self, [help, gossip]: [u16; 2]) -> usize {
        usize::from(self.pose >= help) + usize::from(self.pose >= gossip)
    }
}

impl Memory {
    pub fn who_comes(&self, edition: &Edition, dice: Dice) -> Option<VisitPlan> {
        let rolls = VisitRolls::read(dice.word(), VisitRolls::thresholds(&edition.odds));
        let visitor = self.history.visitor(rolls)?;
        let thresholds = self.moods[visitor.seat].pose_thresholds(edition, visitor.seat);
        Some(visitor.call(Pose::ALL[rolls.pose(thresholds)]))
    }

    pub fn remember(&mut self, edition: &Edition, call: VisitPlan, response: Response) {
        self.history = self.history.after(call, response);
        self.moods[call.seat] = self.moods[call.seat].after(edition, call.errand, response);
    }

    pub fn owes_favour(&self, seat: usize) -> bool {
        self.history.owes[seat]
    }

    /// Whether they have been ignored too many times running. Talking to them resets it.
    pub fn is_offended(&self, edition: &Edition, seat: usize) -> bool {
        self.moods[seat].is_offended(edition)
    }
}
