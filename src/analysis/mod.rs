//! What a story can do, proven; and what it tends to do, measured.

mod analyze;
pub mod budget;
pub mod debrief;
pub mod exact;
pub mod laps;
pub mod length;
pub mod proof;
pub mod reads;
pub mod simulate;
pub mod topology;

pub use analyze::{Analysis, AnalyzeOptions, Count, EndingAnalysis, analyze};
