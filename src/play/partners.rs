//! What two partners each wanted at a decision. It has no part in the rules.

use serde::Serialize;

use crate::scenario::Text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PartnerPicks {
    /// From 1.
    pub decision: usize,
    /// The id of each partner's choice.
    pub picks: [Text; 2],
}
