//! The colleagues at full length.
//!
//! Each has one file, which defines three poses and three moods and shows `#advice` with
//! `#waiting`. Pointing those two references elsewhere gives the other eight pictures.

use super::portrait::portrait_shapes;
use crate::scenario::Pose;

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
    let mood = match mood {
        Mood::Waiting => "#waiting",
        Mood::Pleased => "#pleased",
        Mood::Snubbed => "#snubbed",
    };
    svg.replace("#advice", &format!("#{}", pose.name())).replace("#waiting", mood)
}

/// Any other visitor, in the same box: their portrait, with the pose's prop.
pub fn guest(id: &str, look: Option<&str>, pose: Pose) -> String {
    include_str!("../../assets/people/guest.svg")
        .replace("#advice", &format!("#{}", pose.name()))
        .replace("<!--portrait-->", &portrait_shapes(id, look))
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
    fn a_guest_has_their_own_portrait_and_the_prop_of_the_pose() {
        for pose in Pose::ALL {
            let svg = guest("ilse", Some("hair-short"), pose);
            assert!(svg.contains(&portrait_shapes("ilse", Some("hair-short"))));
            assert!(svg.contains(&format!("href=\"#{}\"", pose.name())));
            assert_eq!(svg.matches(&format!(" id=\"{}\"", pose.name())).count(), 1);
        }
    }

    #[test]
    fn a_written_visit_can_name_each_colleague_of_the_office() {
        let office = crate::library::office();
        let ids: HashSet<_> = office.colleagues.iter().map(|one| &*one.person.id).collect();
        assert_eq!(ids, HashSet::from(crate::scenario::COLLEAGUES));
        assert_eq!(ids, HashSet::from(CAST.map(|(id, _)| id)));
    }

    #[test]
    fn an_unknown_colleague_is_drawn_as_the_first() {
        assert_eq!(
            figure("nobody", Pose::Help, Mood::Pleased),
            figure("priya", Pose::Help, Mood::Pleased)
        );
    }
}
