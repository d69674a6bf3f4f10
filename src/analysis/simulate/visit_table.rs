//! Lookup tables for the rules in `play::visitors`. A simulated visit is then a few lookups, with
//! no unpredictable branch.

use crate::office::{CAST, Edition};
use crate::play::luck::Dice;
use crate::play::visitors::{Mood, VisitRolls, Visitor, VisitorHistory};
use crate::scenario::{Effects, Pose, Response};

// Each length is a power of two, so a masked index needs no bounds check.
/// At most 80 are used.
const HISTORIES: usize = 128;
/// At most 40 are used.
const MOODS: usize = 64;
/// A row for each colleague, for each colleague repaying a favour, and for no visitor.
const VISITORS: usize = 16;
const REPAYING: usize = 8;
const NOBODY: usize = CAST;
/// A pose and a response.
const OUTCOMES: usize = 8;

pub struct VisitTable {
    /// Adding this to the three 15-bit rolls carries into the bit above each roll that misses.
    carries: u64,
    /// The visitor's row, indexed by the three misses and the rolled seat, and then by history.
    visitors: [[u8; HISTORIES]; 32],
    rows: [Row; VISITORS],
}

/// The tables for one visitor.
#[derive(Clone, Copy)]
struct Row {
    pose_thresholds: [[u16; 2]; MOODS],
    /// The bits of `PackedMemory::moods` that change.
    mood_changes: [[u32; OUTCOMES]; MOODS],
    histories_after: [[u8; OUTCOMES]; HISTORIES],
    effects: [Effects; OUTCOMES],
}

/// A `Memory`, as indices into the tables.
#[derive(Clone, Copy, Default)]
pub struct PackedMemory {
    history: usize,
    /// A byte for each seat. Unlike an array, it stays in a register.
    moods: u32,
}

impl VisitTable {
    pub fn of(edition: &Edition) -> Box<Self> {
        let mut visit_table = Box::new(Self {
            carries: 0,
            visitors: [[0; HISTORIES]; 32],
            rows: [Row {
                pose_thresholds: [[0; 2]; MOODS],
                mood_changes: [[0; OUTCOMES]; MOODS],
                histories_after: [[0; OUTCOMES]; HISTORIES],
                effects: Default::default(),
            }; VISITORS],
        });
        for threshold in VisitRolls::thresholds(&edition.odds).into_iter().rev() {
            visit_table.carries = visit_table.carries << 16 | (0x8000 - u64::from(threshold));
        }
        let row = |visitor: Visitor| visitor.seat + REPAYING * usize::from(visitor.repays);
        let visitors =
            || (0..CAST).flat_map(|seat| [false, true].map(|repays| Visitor { seat, repays }));
        let outcomes = || {
            (0..6).map(|outcome| {
                (outcome, Pose::ALL[outcome / 2], [Response::Talk, Response::Ignore][outcome % 2])
            })
        };
        let cases = || {
            visitors().flat_map(|visitor| {
                outcomes().map(move |(outcome, pose, response)| {
                    (row(visitor), outcome, visitor.call(pose), response)
                })
            })
        };
        for (visitor, outcome, call, response) in cases() {
            visit_table.rows[visitor].effects[outcome] =
                edition.amounts[call.errand as usize][response as usize];
        }

        let mut histories = vec![VisitorHistory::default()];
        for index in 0..HISTORIES {
            let Some(&history) = histories.get(index) else { break };
            for (key, visitors) in visit_table.visitors.iter_mut().enumerate() {
                let rolls = VisitRolls {
                    visit: key & 1 == 0,
                    favour: key & 2 == 0,
                    retry: key & 4 == 0,
                    anyone: key / 8,
                    pose: 0,
                };
                visitors[index] = history.visitor(rolls).map_or(NOBODY, row) as u8;
            }
            visit_table.rows[NOBODY].histories_after[index] = [index as u8; OUTCOMES];
            cases().for_each(|(visitor, outcome, call, response)| {
                visit_table.rows[visitor].histories_after[index][outcome] =
                    number(&mut histories, history.after(call, response))
            });
        }

        let mut moods = vec![Mood::default()];
        for index in 0..MOODS {
            let Some(&mood) = moods.get(index) else { break };
            for (visitor, outcome, call, response) in cases() {
                let after = number(&mut moods, mood.after(edition, call.errand, response));
                visit_table.rows[visitor].pose_thresholds[index] =
                    mood.pose_thresholds(edition, call.seat);
                visit_table.rows[visitor].mood_changes[index][outcome] =
                    u32::from(index as u8 ^ after) << (8 * call.seat);
            }
        }
        visit_table
    }

    /// What this arrival's visit does, if the player would answer one with `response`.
    #[inline(always)]
    pub fn visit(&self, memory: &mut PackedMemory, dice: Dice, response: Response) -> Effects {
        let rolls = VisitRolls::read(dice.word(), [0; 3]);
        // One multiplication moves the three carries and the seat (bits 15, 31, 47, 48 and 49) into
        // the top five bits.
        let bits = ((dice.word() & 0x3_7FFF_7FFF_7FFF) + self.carries) & 0x3_8000_8000_8000;
        let key = (bits.wrapping_mul(1 << 44 | 1 << 29 | 1 << 14) >> 59) as usize;
        let history = memory.history % HISTORIES;
        let visitor = usize::from(self.visitors[key][history]) % VISITORS;
        let row = &self.rows[visitor];
        let mood = (memory.moods >> (8 * (visitor % CAST))) as usize % MOODS;
        let outcome = 2 * rolls.pose(row.pose_thresholds[mood]) + response as usize;
        memory.moods ^= row.mood_changes[mood][outcome];
        memory.history = row.histories_after[history][outcome].into();
        row.effects[outcome]
    }
}

/// The index of `value` in `known`. It is added if it is new.
fn number<T: PartialEq>(known: &mut Vec<T>, value: T) -> u8 {
    known.iter().position(|other| *other == value).unwrap_or_else(|| {
        known.push(value);
        known.len() - 1
    }) as u8
}
