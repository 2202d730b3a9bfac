//! The options that few bodies have. They are kept apart, so that the rest pay nothing for them.

use std::sync::Arc;

use glam::I64Vec2;

use super::controller::check_amount;
use super::family::Tie;
use super::record::{Link, Record, Slot};
use super::{Body, BodyId, BodyMut, BodyOptions, Kind, World, velocity};
use crate::error::Error;
use crate::geometry::units::{mix, mix_point};

#[derive(Clone, Default)]
pub(super) struct Extras {
    pub surface_speed: i64,
    /// What a tick takes from its speed.
    pub friction: i64,
    pub tie: Option<Tie>,
    /// In id order.
    pub children: Vec<BodyId>,
    pub data: Option<Arc<str>>,
}

/// The same as they are given.
#[derive(Clone, Debug, Default)]
pub(super) struct ExtraOptions {
    pub surface_speed: f64,
    pub friction: f64,
    pub parent: Option<BodyId>,
    pub data: Option<Arc<str>>,
}

impl ExtraOptions {
    /// All but the parent, whom only a world knows.
    pub fn checked(self) -> Result<Option<Box<Extras>>, Error> {
        let surface_speed = velocity::checked("surface speed", [self.surface_speed, 0.0])?.x;
        check_amount("friction", self.friction)?;
        let friction = velocity::gain(self.friction);
        let any = surface_speed != 0 || friction != 0 || self.data.is_some();
        Ok(any.then(|| {
            Box::new(Extras {
                surface_speed,
                friction,
                data: self.data,
                ..Extras::default()
            })
        }))
    }
}

impl Extras {
    /// That of a body with none is 0.
    pub fn digest(&self) -> u64 {
        let mut digest = 0;
        if self.surface_speed != 0 || self.friction != 0 {
            digest = mix(mix(1, self.surface_speed as u64), self.friction as u64);
        }
        if let Some(tie) = self.tie {
            digest = mix_point(mix(digest, tie.parent.0.into()), tie.offset);
        }
        let data = self.data.iter().flat_map(|data| data.bytes());
        data.fold(digest, |digest, byte| mix(digest, byte.into()))
    }
}

impl Record {
    pub(super) fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    #[inline]
    pub(super) fn surface_speed(&self) -> i64 {
        (self.extras.as_ref()).map_or(0, |extras| extras.surface_speed)
    }
}

impl BodyOptions {
    /// The px/s at which it carries what stands on it to the right: a conveyor. Default 0.
    pub fn surface_speed(mut self, speed: f64) -> Self {
        self.extras.surface_speed = speed;
        self
    }

    /// The px/s² by which its sideways speed runs down while it is grounded. In a top-down world it
    /// slows it in every direction. Default 0.
    pub fn friction(mut self, friction: f64) -> Self {
        self.extras.friction = friction;
        self
    }

    /// It moves, flips, is drawn and is removed with `parent`, and its place is from the parent's feet.
    /// It is kinematic, and never meets the rest of its family.
    pub fn parent(mut self, parent: BodyId) -> Self {
        self.extras.parent = Some(parent);
        self.kind(Kind::Kinematic)
    }

    /// The game's own text, which is part of clones, hashes and saves. JavaScript reads it as JSON.
    pub fn data(mut self, data: &str) -> Self {
        self.extras.data = Some(data.into());
        self
    }
}

impl<'w> Body<'w> {
    /// The game's own [text](BodyOptions::data).
    pub fn data(self) -> Option<&'w str> {
        self.world.records[self.slot]
            .extras
            .as_ref()?
            .data
            .as_deref()
    }
}

impl BodyMut<'_> {
    /// Sets the game's own [text](BodyOptions::data).
    pub fn set_data(&mut self, data: Option<&str>) {
        self.world.records[self.slot].extras_mut().data = data.map(Arc::from);
    }
}

impl World {
    pub(super) fn apply_friction(&mut self, slot: Slot) {
        let record = &mut self.records[slot];
        let friction = record.extras.as_ref().map_or(0, |extras| extras.friction);
        if (record.steering.as_ref()).is_some_and(|state| state.coasting > 0) {
            return;
        }
        if self.top_down {
            record.velocity = velocity::approach(record.velocity, I64Vec2::ZERO, friction);
        } else if record.ground != Link::NONE {
            record.velocity.x -= record.velocity.x.clamp(-friction, friction);
        }
    }
}
