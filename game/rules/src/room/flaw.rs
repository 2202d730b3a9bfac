//! Mistakes that leave a room playable, but not as its maker meant it.

use std::fmt;

/// `id` is an object's in Tiled, and `likely` the word that was probably meant.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "kind")]
pub enum Flaw {
    UnknownClass {
        id: u32,
        class: String,
        likely: Option<String>,
    },
    ClassAsName {
        id: u32,
        class: &'static str,
    },
    UnknownProperty {
        id: u32,
        name: String,
        likely: Option<String>,
    },
    UnknownLook {
        id: u32,
        look: String,
        likely: Option<String>,
    },
    Turned {
        id: u32,
    },
    /// One of the map's own properties was left out, for this reason.
    BadSetting {
        cause: String,
    },
    WrongSize,
    StartOutside,
    StartOverNothing,
    NoExit,
    ExitInTheAir {
        id: u32,
    },
    /// It is on a rig, but has no `dx` or `dy`.
    NoWayToGo {
        id: u32,
    },
    /// Nothing moves the rig that it hangs on.
    Undriven {
        id: u32,
    },
    /// It asks for other notches than the `first` card of its line.
    OddNotches {
        id: u32,
        first: u32,
    },
    Outside {
        id: u32,
    },
    /// A plate or a key names a rig on which nothing hangs.
    IdleRig {
        id: u32,
        rig: String,
        likely: Option<String>,
    },
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownClass { id, class, .. } => write!(
                f,
                "Object {id} does nothing, since there is no class \"{class}\"."
            ),
            Self::ClassAsName { id, class } => write!(
                f,
                "Object {id} has \"{class}\" as its name. Type it as its class."
            ),
            Self::UnknownProperty { id, name, .. } => {
                write!(f, "The property \"{name}\" of object {id} does nothing.")
            }
            Self::UnknownLook { id, look, .. } => write!(f, "Object {id} has no look \"{look}\"."),
            Self::Turned { id } => write!(
                f,
                "Object {id} is rotated, and plays as the box around it. Draw it as a polygon."
            ),
            Self::BadSetting { cause } => write!(f, "The map's {cause}."),
            Self::WrongSize => write!(
                f,
                "A room is 32 by 18 tiles of 32 px. At any other size it is played without the theatre."
            ),
            Self::StartOutside => write!(f, "He starts outside the room, or under its curtains."),
            Self::StartOverNothing => write!(f, "He starts over nothing, and falls."),
            Self::ExitInTheAir { id } => write!(
                f,
                "The exit, object {id}, is in the air. He must stand in it."
            ),
            Self::NoWayToGo { id } => write!(
                f,
                "Object {id} stays put, since it has no dx or dy to say how far its rig takes it."
            ),
            Self::Undriven { id } => write!(
                f,
                "Object {id} never moves, since no plate, handle, key or period drives its rig."
            ),
            Self::OddNotches { id, first } => write!(
                f,
                "Object {id} takes its notches and its answer from object {first}, the first card of its rig."
            ),
            Self::IdleRig { id, rig, .. } if rig.is_empty() => {
                write!(f, "Object {id} drives nothing, since it has no rig.")
            }
            Self::NoExit => write!(f, "The room has no exit."),
            Self::Outside { id } => {
                write!(f, "Object {id} is outside the room, or under its curtains.")
            }
            Self::IdleRig { id, rig, .. } => write!(
                f,
                "Object {id} drives the rig \"{rig}\", on which nothing hangs."
            ),
        }?;
        match self {
            Self::UnknownClass {
                likely: Some(word), ..
            }
            | Self::UnknownProperty {
                likely: Some(word), ..
            }
            | Self::UnknownLook {
                likely: Some(word), ..
            }
            | Self::IdleRig {
                likely: Some(word), ..
            } => write!(f, " Was \"{word}\" meant?"),
            _ => Ok(()),
        }
    }
}

/// The known word that `given` is a slip for.
pub(crate) fn likely<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let given = given.trim().to_lowercase();
    // Comparing costs the product of the lengths.
    let similar = known
        .into_iter()
        .filter(|word| word.len().abs_diff(given.len()) <= 2);
    let scored = similar.map(|word| (strsim::osa_distance(&given, &word.to_lowercase()), word));
    let (slips, word) = scored.min()?;
    (slips <= word.len().div_ceil(4).min(2)).then(|| word.to_owned())
}
