//! The rules of `play::callers`, asked in advance about every case. A visit is then a few look-ups, and no branch
//! hangs on a die.

use crate::office::{CAST, Edition, Pose, Response};
use crate::play::callers::{Caller, CallerHistory, Mood, VisitRolls};
use crate::play::luck::Dice;
use crate::scenario::Effects;

// Each table is as long as its masked index can count, so no look-up needs a check.
/// At most 80 are used.
const LEDGERS: usize = 128;
/// At most 40 are used.
const MOODS: usize = 64;
/// Each seat, each seat repaying, and nobody.
const CALLERS: usize = 16;
const REPAYING: usize = 8;
const NOBODY: usize = CAST;
/// A pose and a response.
const TURNS: usize = 8;

pub struct Rota {
    /// Added to the three numbers of the rolls, this carries into the bit above each one that misses.
    carries: u64,
    /// By the three misses and the seat that the rolls give, then by ledger.
    callers: [[u8; LEDGERS]; 32],
    rows: [Row; CALLERS],
}

/// All that follows from one caller.
#[derive(Clone, Copy)]
struct Row {
    cuts: [[u16; 2]; MOODS],
    /// The bits of `Recall::moods` that change.
    mood_changes: [[u32; TURNS]; MOODS],
    ledgers_after: [[u8; TURNS]; LEDGERS],
    effects: [Effects; TURNS],
}

/// A `Memory`, as rows of the rota.
#[derive(Clone, Copy, Default)]
pub struct Recall {
    ledger: usize,
    /// A byte for each seat. Unlike an array, it stays in a register.
    moods: u32,
}

impl Rota {
    /// A table in which no visit has any effect, for games with the office off.
    pub fn empty() -> Box<Self> {
        Box::new(Self {
            carries: 0,
            callers: [[0; LEDGERS]; 32],
            rows: [Row {
                cuts: [[0; 2]; MOODS],
                mood_changes: [[0; TURNS]; MOODS],
                ledgers_after: [[0; TURNS]; LEDGERS],
                effects: Default::default(),
            }; CALLERS],
        })
    }

    pub fn of(edition: &Edition) -> Box<Self> {
        let mut rota = Self::empty();
        for bar in VisitRolls::bars(&edition.odds).into_iter().rev() {
            rota.carries = rota.carries << 16 | (0x8000 - u64::from(bar));
        }
        let row = |caller: Caller| caller.seat + REPAYING * usize::from(caller.repays);
        let callers =
            || (0..CAST).flat_map(|seat| [false, true].map(|repays| Caller { seat, repays }));
        let turns = || {
            (0..6).map(|turn| {
                (turn, Pose::ALL[turn / 2], [Response::Talk, Response::Ignore][turn % 2])
            })
        };
        let cases = || {
            callers().flat_map(|caller| {
                turns().map(move |(turn, pose, response)| {
                    (row(caller), turn, caller.call(pose), response)
                })
            })
        };
        for (caller, turn, call, response) in cases() {
            rota.rows[caller].effects[turn] =
                edition.amounts[call.errand as usize][response as usize];
        }

        let mut ledgers = vec![CallerHistory::default()];
        for index in 0..LEDGERS {
            let Some(&ledger) = ledgers.get(index) else { break };
            for (key, callers) in rota.callers.iter_mut().enumerate() {
                let rolls = VisitRolls {
                    visit: key & 1 == 0,
                    favour: key & 2 == 0,
                    retry: key & 4 == 0,
                    anyone: key / 8,
                    pose: 0,
                };
                callers[index] = ledger.caller(rolls).map_or(NOBODY, row) as u8;
            }
            rota.rows[NOBODY].ledgers_after[index] = [index as u8; TURNS];
            cases().for_each(|(caller, turn, call, response)| {
                rota.rows[caller].ledgers_after[index][turn] =
                    number(&mut ledgers, ledger.after(call, response))
            });
        }

        let mut moods = vec![Mood::default()];
        for index in 0..MOODS {
            let Some(&mood) = moods.get(index) else { break };
            for (caller, turn, call, response) in cases() {
                let after = number(&mut moods, mood.after(edition, call.errand, response));
                rota.rows[caller].cuts[index] = mood.cuts(edition, call.seat);
                rota.rows[caller].mood_changes[index][turn] =
                    u32::from(index as u8 ^ after) << (8 * call.seat);
            }
        }
        rota
    }

    /// What this arrival's visit does, if the player would answer one with `response`.
    #[inline(always)]
    pub fn visit(&self, recall: &mut Recall, dice: Dice, response: Response) -> Effects {
        let rolls = VisitRolls::read(dice.word(), [0; 3]);
        // One product gathers the three carries and the seat, from bits 15, 31, 47, 48 and 49, into the top five.
        let bits = ((dice.word() & 0x3_7FFF_7FFF_7FFF) + self.carries) & 0x3_8000_8000_8000;
        let key = (bits.wrapping_mul(1 << 44 | 1 << 29 | 1 << 14) >> 59) as usize;
        let ledger = recall.ledger % LEDGERS;
        let caller = usize::from(self.callers[key][ledger]) % CALLERS;
        let row = &self.rows[caller];
        let mood = (recall.moods >> (8 * (caller % CAST))) as usize % MOODS;
        let turn = 2 * rolls.pose(row.cuts[mood]) + response as usize;
        recall.moods ^= row.mood_changes[mood][turn];
        recall.ledger = row.ledgers_after[ledger][turn].into();
        row.effects[turn]
    }
}

/// The place of `value` among those `known`, which it joins if it is new.
fn number<T: PartialEq>(known: &mut Vec<T>, value: T) -> u8 {
    known.iter().position(|other| *other == value).unwrap_or_else(|| {
        known.push(value);
        known.len() - 1
    }) as u8
}
