//! What tells one set at rest from another. Where he stands is no part of it.

use std::hash::{DefaultHasher, Hash, Hasher};

use glam::{DVec2, IVec2};

use super::snapshot::{Snapshot, fold};
use crate::view::{Material, Role};

/// px. Things that are nearer than this to where they were count as not moved.
const GRAIN: f64 = 4.0;
/// Grains by which a thing may be out when a plan is played.
const LEEWAY: i32 = 4;
/// The moves that can be made before a folded puppet springs up.
pub const MOVES_PER_FOLD: f64 = 3.0;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arrangement {
    /// The hem's middle of each thing that keeps still, in grains.
    hems: Vec<IVec2>,
    /// Notches, latches and the like.
    settings: Vec<u8>,
    /// What may differ when a plan is played, such as the time that a fold has left.
    details: Vec<u64>,
}

impl Arrangement {
    pub fn of(snapshot: &Snapshot<'_>) -> Self {
        let mut arrangement = Self {
            hems: Vec::with_capacity(snapshot.things.len()),
            settings: snapshot.state.rigging.settings().flatten().collect(),
            details: Vec::new(),
        };
        for (index, thing) in (0..).zip(&snapshot.things) {
            let hem = grains(DVec2::new(thing.feet[0], thing.bounds.bottom));
            let mut note = |detail| arrangement.details.extend([index, detail]);
            if snapshot.is_propped(thing) {
                note(0);
            }
            if let Some(left) = fold(thing) {
                note(digest(((left * MOVES_PER_FOLD).ceil() as u8, hem / LEEWAY)));
            }
            match thing.material {
                _ if snapshot.restless.contains(&thing.body) => continue,
                // Scenery counts by its hem, and ground by each hole.
                Material::Paper { solid, burns, .. } => {
                    let holes = burns.iter().map(|burn| grains(burn.centre.into()));
                    let shape = digest(holes.filter(|_| solid).collect::<Vec<_>>());
                    note(digest((shape, burns.is_empty(), hem / LEEWAY)));
                    arrangement.hems.push(grains(thing.feet.into()));
                    continue;
                }
                Material::Wood { solid, roped, .. } => {
                    arrangement.settings.push((solid || roped).into());
                }
                Material::Puppet {
                    role: Role::Puppeteer { strikes },
                    ..
                } => arrangement.settings.push(strikes),
                _ => {}
            }
            arrangement.hems.push(hem);
        }
        arrangement
    }

    pub fn with(mut self, detail: impl Hash) -> Self {
        self.details.push(digest(detail));
        self
    }

    /// A digest of all but its details.
    pub fn outline(&self) -> u64 {
        digest((&self.hems, &self.settings))
    }

    /// Whether a plan that was made for one may go on from the other.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_near = |(a, b): (&IVec2, &IVec2)| (a - b).abs().max_element() <= LEEWAY;
        self.settings == other.settings && self.hems.iter().zip(&other.hems).all(is_near)
    }
}

pub fn grains(point: DVec2) -> IVec2 {
    (point / GRAIN).round().as_ivec2()
}

pub fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
