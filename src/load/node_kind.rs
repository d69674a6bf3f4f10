//! The five kinds of node, by the names of their elements.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NodeKind {
    Scene,
    Event,
    Fork,
    Tracks,
    Ending,
}

impl NodeKind {
    pub fn named(element: &str) -> Option<Self> {
        match element {
            "scene" => Some(Self::Scene),
            "event" => Some(Self::Event),
            "fork" => Some(Self::Fork),
            "tracks" => Some(Self::Tracks),
            "ending" => Some(Self::Ending),
            _ => None,
        }
    }
}
