//! The colleagues at full length.
//!
//! Each has one file, which defines three poses and three moods and shows `#advice` with
//! `#waiting`. Pointing those two references elsewhere gives the other eight pictures.

use crate::office::Pose;

/// A colleague's expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    /// The player has yet to answer.
    Waiting,
    /// The answer was welcome.
    Pleased,
    /// The answer was unwelcome.
    Snubbed,
}

const CAST: [(&str, &str); 4] = [
    ("priya", include_str!("../../assets/people/priya.svg")),
    ("gus", include_str!("../../assets/people/gus.svg")),
    ("teo", include_str!("../../assets/people/teo.svg")),
    ("june", include_str!("../../assets/people/june.svg")),
];

/// A colleague facing left, in a box of 260 by 400 with the floor at 392. An unknown id gets the
/// first colleague.
pub fn figure(colleague_id: &str, pose: Pose, mood: Mood) -> String {
    let (_, svg) = CAST.iter().find(|(id, _)| *id == colleague_id).unwrap_or(&CAST[0]);
    let pose = match pose {
        Pose::Advice => "#advice",
        Pose::Help => "#help",
        Pose::Gossip => "#gossip",
    };
    let mood = match mood {
        Mood::Waiting => "#waiting",
        Mood::Pleased => "#pleased",
        Mood::Snubbed => "#snubbed",
    };
    svg.replace("#advice", pose).replace("#waiting", mood)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn every_figure() -> Vec<String> {
        let mut all = Vec::new();
        for (id, _) in CAST {
            for pose in [Pose::Advice, Pose::Help, Pose::Gossip] {
                all.extend(
                    [Mood::Waiting, Mood::Pleased, Mood::Snubbed]
                        .map(|mood| figure(id, pose, mood)),
                );
            }
        }
        all
    }

    #[test]
    fn every_colleague_pose_and_mood_has_its_own_picture() {
        assert_eq!(every_figure().into_iter().collect::<HashSet<_>>().len(), 36);
    }

    #[test]
    fn every_reference_is_defined_once() {
        for svg in every_figure() {
            assert!(svg.contains(r#"viewBox="0 0 260 400""#));
            for rest in svg.split("href=\"#").skip(1) {
                let id = rest.split('"').next().unwrap();
                assert_eq!(svg.matches(&format!(" id=\"{id}\"")).count(), 1, "{id}");
            }
        }
    }

    #[test]
    fn an_unknown_colleague_is_drawn_as_the_first() {
        assert_eq!(
            figure("nobody", Pose::Help, Mood::Pleased),
            figure("priya", Pose::Help, Mood::Pleased)
        );
    }
}
