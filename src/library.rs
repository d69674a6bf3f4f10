//! The built-in scenarios, embedded so that the installed program needs no checkout.

/// Each scenario's id and source, in the order of the list.
pub const SCENARIOS: &[(&str, &str)] = &[("the-substitution", include_str!("../scenarios/the-substitution.xml"))];

pub const SCENARIO_SCHEMA: &str = include_str!("../schemas/scenario.xsd");

pub fn source(id: &str) -> Option<&'static str> {
    SCENARIOS.iter().find(|(known, _)| *known == id).map(|(_, source)| *source)
}
