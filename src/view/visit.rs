//! A colleague at the player's desk.

use serde::{Serialize, Serializer};

use super::people::{PersonView, in_quotes};
use super::scores::TargetView;
use super::sealing::Sealing;
use crate::office::{Pose, Response};
use crate::play::Visit;
use crate::scenario::Text;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct VisitView {
    pub visitor: PersonView,
    #[serde(serialize_with = "pose_name")]
    pub pose: Pose,
    /// The pose in words, to follow the name. It is the clue that the picture gives the eye.
    pub gesture: &'static str,
    pub temperament: Text,
    /// In quotation marks, like the replies.
    pub opening: Text,
    /// None while the visitor waits.
    pub reply: Option<ReplyView>,
}

/// What came of the player's response.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ReplyView {
    pub talked: bool,
    /// What the player did, as a sentence.
    pub deed: &'static str,
    pub lines: Vec<Text>,
    /// The client's target that was given away, unless the game is sealed.
    pub target: Option<TargetView>,
}

impl VisitView {
    pub(super) fn of(visit: &Visit, sealing: Sealing) -> Self {
        let reply = visit.answer.as_ref().map(|answer| {
            let talked = answer.response == Response::Talk;
            ReplyView {
                talked,
                deed: if talked { "You stop to talk." } else { "You keep working." },
                lines: answer.replies.iter().map(|reply| in_quotes(reply)).collect(),
                target: answer.revealed.as_ref().and_then(|rumour| sealing.target(&rumour.target)),
            }
        });
        Self {
            visitor: PersonView::of(&visit.colleague.person),
            pose: visit.pose(),
            gesture: match visit.pose() {
                Pose::Advice => "holds up a marked print",
                Pose::Help => "clutches a sliding pile of rolls",
                Pose::Gossip => "leans in behind a coffee cup",
            },
            temperament: visit.colleague.temperament.clone(),
            opening: in_quotes(visit.opening()),
            reply,
        }
    }
}

fn pose_name<S: Serializer>(pose: &Pose, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(pose.name())
}
