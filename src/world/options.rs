//! What a new body is to be, and the checks on it.

use std::sync::Arc;

use glam::IVec2;

use super::channels::Channels;
use super::controller::Steering;
use super::extras::ExtraOptions;
use super::motion::Clearance;
use super::record::{Link, Record, Sway, Trap, Turn};
use super::{Appearance, BodyId, Controller, velocity};
use crate::error::{Error, require};
use crate::geometry::{Shape, units};
use crate::look::{Paint, Sprite};

/// How a body moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    /// It stays where it is.
    Static,
    /// It follows its velocity, and pushes the dynamic bodies in its way.
    Kinematic,
    /// It also falls, and is stopped by what blocks it. It must be a box or a circle.
    #[default]
    Dynamic,
}

/// A body to [add](crate::World::add), which checks these values.
#[derive(Clone, Debug)]
#[must_use]
pub struct BodyOptions {
    shape: Shape,
    at: [f64; 2],
    kind: Kind,
    channel: Option<String>,
    velocity: [f64; 2],
    gravity_scale: f64,
    bounce: f64,
    one_way: bool,
    ladder: bool,
    pushable: bool,
    controller: Option<Controller>,
    layer: f64,
    pub(super) look: Option<Appearance>,
    pub(super) extras: ExtraOptions,
}

impl BodyOptions {
    /// A dynamic body on the channel `default`, at rest with its feet at `at`.
    pub fn new(shape: Shape, at: impl Into<[f64; 2]>) -> Self {
        Self {
            shape,
            at: at.into(),
            kind: Kind::Dynamic,
            channel: None,
            velocity: [0.0; 2],
            gravity_scale: 1.0,
            bounce: 0.0,
            one_way: false,
            ladder: false,
            pushable: false,
            controller: None,
            layer: 0.0,
            look: None,
            extras: ExtraOptions::default(),
        }
    }

    /// The same with a sprite. Its collider is the box of the current frame, of whichever sprite it has.
    pub fn fitted(sprite: Sprite, at: impl Into<[f64; 2]>) -> Self {
        let mut options = Self::new(sprite.first_collider(), at).sprite(sprite);
        options.look.get_or_insert_default().fits_sprite = true;
        options
    }

    /// How it moves.
    pub fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// The name of a declared channel.
    pub fn channel(self, channel: &str) -> Self {
        let channel = Some(channel.into());
        Self { channel, ..self }
    }

    /// In px/s.
    pub fn velocity(self, velocity: impl Into<[f64; 2]>) -> Self {
        let velocity = velocity.into();
        Self { velocity, ..self }
    }

    /// Its share of the world's gravity. Default 1.
    pub fn gravity_scale(mut self, scale: f64) -> Self {
        self.gravity_scale = scale;
        self
    }

    /// The share of its speed into a surface that it gets back, from 0 (the default) to 1.
    pub fn bounce(self, bounce: f64) -> Self {
        Self { bounce, ..self }
    }

    /// Whether it blocks only bodies that come from above.
    pub fn one_way(self, one_way: bool) -> Self {
        Self { one_way, ..self }
    }

    /// Whether a controller that overlaps it can [climb](crate::BodyMut::climb) it. A ladder is
    /// one-way, so what it blocks can stand on its top.
    pub fn ladder(self, ladder: bool) -> Self {
        Self { ladder, ..self }
    }

    /// Whether other dynamic bodies can shove it sideways.
    pub fn pushable(self, pushable: bool) -> Self {
        Self { pushable, ..self }
    }

    /// Lets it run and jump as it is [driven](crate::BodyMut::drive).
    pub fn controller(self, controller: Controller) -> Self {
        let controller = Some(controller);
        Self { controller, ..self }
    }

    /// Higher is in front, for drawing and picking. Default 0.
    pub fn layer(self, layer: f64) -> Self {
        Self { layer, ..self }
    }

    /// Fills its shape. A body with neither colour nor sprite is drawn only as a debug outline.
    pub fn color(mut self, color: impl Into<Paint>) -> Self {
        self.look.get_or_insert_default().color = Some(color.into());
        self
    }

    /// Drawn over its colour, and clipped to a mask.
    pub fn sprite(mut self, sprite: Sprite) -> Self {
        self.look.get_or_insert_default().sprite = Some(sprite);
        self
    }

    /// Mirrors the sprite, and not the collider.
    pub fn flip_x(mut self, flip: bool) -> Self {
        self.look.get_or_insert_default().flip_x = flip;
        self
    }

    pub(super) fn into_record(mut self, id: BodyId, channels: &Channels) -> Result<Record, Error> {
        let position = units::point("at", self.at)?;
        check_kind(self.kind, &self.shape)?;
        require((0.0..=1.0).contains(&self.bounce), "bounce", "0 to 1")?;
        if let Some(look) = &mut self.look
            && let Some(effects) = look.effects.take()
        {
            look.effects = effects.checked()?;
        }
        Ok(Record {
            id,
            position,
            previous: position,
            velocity: velocity::checked("velocity", self.velocity)?,
            remainder: [0; 2],
            gravity_scale: checked_gravity_scale(self.gravity_scale)?,
            layer: checked_layer(self.layer)?,
            bounce: self.bounce as f32,
            steering: self.controller.map(Steering::new).transpose()?,
            look: self.look.map(Arc::new),
            extras: self.extras.checked()?,
            ground: Link::NONE,
            pushed: IVec2::ZERO,
            carried: IVec2::ZERO,
            kind: self.kind,
            channel: channels.named(self.channel.as_deref().unwrap_or("default"))?,
            one_way: self.one_way || self.ladder,
            ladder: self.ladder,
            pushable: self.pushable,
            trap: Trap::Free,
            turn: Turn::Done,
            removed: false,
            edited: false,
            teleported: false,
            steady: false,
            leans: false,
            sway: Sway::None,
            clearance: Clearance::NONE,
            first_bump: 0,
            jammed: 0,
            in_row: [false; 2],
            shape: self.shape,
        })
    }
}

pub(super) fn check_kind(kind: Kind, shape: &Shape) -> Result<(), Error> {
    require(
        kind != Kind::Dynamic || shape.is_box() || shape.is_circle(),
        "kind",
        "static or kinematic for a shape that is not a box or a circle",
    )
}

pub(super) fn checked_gravity_scale(scale: f64) -> Result<f64, Error> {
    let allowed = "within -1,000,000 to 1,000,000";
    require(scale.abs() <= 1e6, "gravity scale", allowed)?;
    Ok(scale + 0.0)
}

pub(super) fn checked_layer(layer: f64) -> Result<f64, Error> {
    require(layer.is_finite(), "layer", "a finite number")?;
    // Adding zero turns -0 into 0, so that the two are one layer.
    Ok(layer + 0.0)
}
