//! The office during one game: which lines its random visitors say, and what the player learns.

use std::sync::Arc;

use super::luck::Dice;
use super::visitors::{Memory, VisitPlan};
use crate::office::{CAST, Colleague, Edition, Errand, Exchange, Office, OfficeEdition, Regard};
use crate::scenario::{Effects, NodeId, Response, Scenario, Target, Text};

/// A random visit that waits for a response.
#[derive(Clone, Debug)]
pub struct RandomVisit {
    scene: NodeId,
    pub call: VisitPlan,
    pub colleague: Arc<Colleague>,
    pub exchange: Exchange,
    /// Whether the gossip, if this is gossip, is about the client.
    informed: bool,
    prose: Dice,
}

#[derive(Clone, Debug)]
pub struct RandomReply {
    /// What the colleague says, a paragraph each.
    pub replies: Vec<Text>,
    pub revealed: Option<Rumour>,
    pub effects: Effects,
}

/// A target of the client's that gossip has given away.
#[derive(Clone, Debug)]
pub struct Rumour {
    pub target: Target,
    pub text: Text,
}

/// How a colleague sees the player.
pub struct Opinion {
    pub colleague: Arc<Colleague>,
    pub regard: Regard,
    pub owes_favour: bool,
    pub text: Text,
}

/// The office during one game.
#[derive(Clone, Debug)]
pub(super) struct OfficeState {
    office: Arc<Office>,
    pub edition: Arc<Edition>,
    memory: Memory,
    pub rumours: Vec<Rumour>,
    said: [Said; CAST],
    tallies: [Tally; CAST],
}

/// Which of a colleague's lines have been used.
#[derive(Clone, Debug, Default)]
struct Said {
    exchanges: [Deck; 4],
    tips: Deck,
    rumours: Deck,
    partings: Deck,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    talked: u32,
    ignored: u32,
    helped: bool,
}

/// The lines that are still unsaid. None comes twice until all have come once.
#[derive(Clone, Debug, Default)]
struct Deck(Vec<usize>);

impl Deck {
    fn deal<'a, T>(&mut self, lines: &'a [T], dice: &mut Dice) -> &'a T {
        if self.0.is_empty() {
            self.0.extend(0..lines.len());
        }
        &lines[self.0.remove(dice.below(self.0.len() as u32) as usize)]
    }
}

impl OfficeState {
    pub fn new(OfficeEdition { office, edition }: OfficeEdition) -> Self {
        Self {
            office,
            edition,
            memory: Memory::default(),
            rumours: Vec::new(),
            said: Default::default(),
            tallies: Default::default(),
        }
    }

    pub fn visit(&mut self, scene: NodeId, dice: Dice, mut prose: Dice) -> Option<RandomVisit> {
        let call = self.memory.who_comes(&self.edition, dice)?;
        let colleague = self.office.colleague(&self.edition, call.seat);
        let informed = prose.hits(self.edition.odds.rumour);
        let errand = call.errand as usize;
        let exchange =
            self.said[call.seat].exchanges[errand].deal(&colleague.exchanges[errand], &mut prose);
        let (colleague, exchange) = (colleague.clone(), exchange.clone());
        Some(RandomVisit { scene, call, colleague, exchange, informed, prose })
    }

    pub fn answer(
        &mut self,
        scenario: &Scenario,
        visit: &RandomVisit,
        response: Response,
    ) -> RandomReply {
        let RandomVisit { call, ref colleague, mut prose, .. } = *visit;
        let was_offended = self.memory.is_offended(&self.edition, call.seat);
        self.memory.remember(&self.edition, call, response);
        let tally = &mut self.tallies[call.seat];
        tally.talked += u32::from(response == Response::Talk);
        tally.ignored += u32::from(response == Response::Ignore);
        tally.helped |= (call.errand, response) == (Errand::Help, Response::Talk);

        let mut replies = vec![visit.exchange.replies[response as usize].clone()];
        let mut revealed = None;
        match (response, call.errand) {
            (Response::Ignore, _)
                if !was_offended && self.memory.is_offended(&self.edition, call.seat) =>
            {
                replies[0] =
                    self.said[call.seat].partings.deal(&colleague.partings, &mut prose).clone();
            }
            (Response::Talk, Errand::Advice) => {
                let advice =
                    scenario.node(visit.scene).scene().and_then(|scene| scene.advice.as_ref());
                replies.push(
                    advice
                        .unwrap_or_else(|| {
                            self.said[call.seat].tips.deal(&colleague.tips, &mut prose)
                        })
                        .clone(),
                );
            }
            (Response::Talk, Errand::Gossip) if visit.informed => {
                revealed = self.next_rumour(scenario);
                if let Some(rumour) = &revealed {
                    let lead_in = self.said[call.seat].rumours.deal(&colleague.rumours, &mut prose);
                    replies.push(
                        format!("{} {}", about_client(scenario, lead_in), rumour.text).into(),
                    );
                    self.rumours.push(rumour.clone());
                }
            }
            _ => {}
        }
        let effects = self.edition.amounts[call.errand as usize][response as usize];
        RandomReply { replies, revealed, effects }
    }

    /// The weightiest target that is still hidden.
    fn next_rumour(&self, scenario: &Scenario) -> Option<Rumour> {
        let hidden = scenario
            .client
            .targets
            .iter()
            .filter(|&target| self.rumours.iter().all(|known| known.target != *target));
        let (target, wish) = hidden
            .filter_map(|target| Some((target, self.office.wish(target)?)))
            .min_by_key(|(target, _)| -target.weight)?;
        Some(Rumour { target: *target, text: about_client(scenario, &wish.text) })
    }

    pub fn opinions(&self) -> impl Iterator<Item = Opinion> {
        (0..CAST).map(|seat| {
            let regard = match self.tallies[seat] {
                _ if self.memory.is_offended(&self.edition, seat) => Regard::Offended,
                Tally { talked: 0, ignored: 0, .. } => Regard::Stranger,
                Tally { talked, ignored, .. } if ignored > talked => Regard::Cool,
                Tally { helped: true, .. } => Regard::Ally,
                _ => Regard::Warm,
            };
            let colleague = self.office.colleague(&self.edition, seat);
            Opinion {
                colleague: colleague.clone(),
                regard,
                owes_favour: self.memory.owes_favour(seat),
                text: colleague.regards[regard as usize].clone(),
            }
        })
    }
}

fn about_client(scenario: &Scenario, line: &str) -> Text {
    line.replace("{client}", &scenario.client.person.name).into()
}

#[cfg(test)]
mod tests;
