//! What a story can do, proven; and what it tends to do, measured.

mod analyze;
pub mod budget;
pub mod debrief;
pub mod exact;
pub mod farmable_loops;
pub mod length;
pub mod liveness;
pub mod proof;
pub mod simulate;
pub mod topology;

pub use analyze::{Analysis, AnalyzeOptions, Count, EndingAnalysis, analyze};
