//! Mistakes that leave a room playable, but not as its maker meant it.

use std::fmt;

/// `id` is an object's in Tiled, and `likely` the word that was probably meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    BadSetting(String),
    NoExit,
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
            Self::BadSetting(cause) => write!(f, "The map's {cause}."),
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
pub(super) fn likely<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let given = given.trim().to_lowercase();
    // Comparing costs the product of the lengths.
    let similar = known
        .into_iter()
        .filter(|word| word.len().abs_diff(given.len()) <= 2);
    let scored = similar.map(|word| (strsim::osa_distance(&given, &word.to_lowercase()), word));
    let (slips, word) = scored.min()?;
    (slips <= word.len().div_ceil(4).min(2)).then(|| word.to_owned())
}
