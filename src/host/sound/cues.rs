//! The cues, synthesised.

use std::f32::consts::{PI, TAU};

/// Samples a second.
pub const RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A choice is marked.
    Pencil,
    /// An ending.
    Stamp,
    /// A colleague's visit.
    Knock,
    Gain,
    Loss,
}

impl Cue {
    pub(super) fn samples(self) -> Vec<f32> {
        const SECONDS: f32 = 0.3;
        let mut random = fastrand::Rng::with_seed(1);
        let mut noise = 0.0;
        let sample = |index: u32| {
            let time = index as f32 / RATE as f32;
            noise += 0.35 * (random.f32() * 2.0 - 1.0 - noise);
            let sound = match self {
                Self::Pencil => {
                    noise * (0.10 * stroke(time, 0.0, 0.06) + 0.13 * stroke(time, 0.08, 0.12))
                }
                Self::Stamp => 0.30 * tone(time, 95.0, 28.0) + 0.20 * noise * envelope(time, 90.0),
                Self::Knock => [time, time - 0.14]
                    .map(|time| 0.18 * tone(time, 210.0, 55.0) + 0.06 * tone(time, 540.0, 90.0))
                    .iter()
                    .sum(),
                Self::Gain => 0.07 * (tone(time, 523.3, 22.0) + tone(time - 0.08, 784.0, 18.0)),
                Self::Loss => 0.08 * (tone(time, 392.0, 22.0) + tone(time - 0.08, 293.7, 18.0)),
            };
            // Ending on silence avoids a click.
            sound * ((SECONDS - time) / 0.03).min(1.0)
        };
        (0..(SECONDS * RATE as f32) as u32).map(sample).collect()
    }
}

/// A tone that begins at time 0 and dies away.
fn tone(time: f32, hertz: f32, decay: f32) -> f32 {
    (TAU * hertz * time).sin() * envelope(time, decay)
}

/// The volume of a struck note: a quick attack, then exponential decay.
fn envelope(time: f32, decay: f32) -> f32 {
    if time < 0.0 { 0.0 } else { (time / 0.003).min(1.0) * (-time * decay).exp() }
}

/// The volume of one pencil stroke: it rises and falls once.
fn stroke(time: f32, start: f32, length: f32) -> f32 {
    (PI * ((time - start) / length).clamp(0.0, 1.0)).sin()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_is_audible_soft_and_free_of_clicks() {
        for cue in [Cue::Pencil, Cue::Stamp, Cue::Knock, Cue::Gain, Cue::Loss] {
            let samples = cue.samples();
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.03..0.4).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001);
        }
    }
}
