//! Reading a body.

use super::index::role;
use super::record::{Record, Slot};
use super::{Appearance, Kind, World, velocity};
use crate::geometry::units::pixels;
use crate::geometry::{Aabb, Outline, Rect, Shape};
use crate::look::{Paint, Sprite};

/// Names a body. Ids count up from 0 in the order of adding, and are never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(pub u32);

/// One of a body's [contacts](Body::contacts).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The body that it meets.
    pub other: BodyId,
    /// A unit vector from `other` toward this body.
    pub normal: [f64; 2],
    /// False where the two only touch.
    pub inside: bool,
}

/// The one order for picking and drawing: by layer, then bottom edge, then id. Greater is in front.
///
/// A child is just in front of its parent, and adds its own layer to the parent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Depth(u64, u64, u32);

impl Depth {
    #[inline]
    pub(super) fn new(layer: f64, bounds: Aabb, id: u32) -> Self {
        // With the sign bit flipped, and the rest too if negative, numbers sort as their bits do.
        let layer = layer.to_bits();
        let layer = layer ^ (((layer as i64 >> 63) as u64) | (1 << 63));
        let bottom = (bounds.max.y as u32) ^ (1 << 31);
        Self(layer, (u64::from(bottom) << 32) | u64::from(id), 0)
    }
}

/// A view of one body, from [`World::body`].
#[derive(Clone, Copy)]
pub struct Body<'w> {
    pub(super) world: &'w World,
    record: &'w Record,
    pub(super) slot: Slot,
}

impl<'w> Body<'w> {
    #[inline]
    pub(super) fn new(world: &'w World, slot: Slot) -> Self {
        let record = &world.records[slot];
        Self {
            world,
            record,
            slot,
        }
    }

    /// Its id.
    #[inline]
    pub fn id(self) -> BodyId {
        self.record.id
    }

    /// Its feet: the bottom centre of its shape.
    #[inline]
    pub fn position(self) -> [f64; 2] {
        pixels(self.record.position.as_dvec2())
    }

    /// Its feet before the last tick, to draw in between. After a teleport, where it is now.
    #[inline]
    pub fn previous_position(self) -> [f64; 2] {
        if self.record.teleported {
            self.position()
        } else {
            pixels(self.record.previous.as_dvec2())
        }
    }

    /// Its feet between the last two ticks: at an `alpha` of 0 the earlier, and at 1 the present.
    pub fn drawn_at(self, alpha: f64) -> [f64; 2] {
        let (now, before) = (self.position(), self.previous_position());
        [0, 1].map(|axis| now[axis] + (before[axis] - now[axis]) * (1.0 - alpha))
    }

    /// In px/s. Being carried or shoved adds nothing to it.
    pub fn velocity(self) -> [f64; 2] {
        velocity::pixels(self.record.velocity)
    }

    /// How it moves.
    #[inline]
    pub fn kind(self) -> Kind {
        self.record.kind
    }

    /// The name of its channel.
    pub fn channel(self) -> &'w str {
        self.world.channels.name(self.record.channel)
    }

    /// Its share of the world's gravity.
    pub fn gravity_scale(self) -> f64 {
        self.record.gravity_scale
    }

    /// Higher is in front.
    pub fn layer(self) -> f64 {
        self.record.layer
    }

    /// Whether it blocks only what comes down on it.
    pub fn one_way(self) -> bool {
        self.record.one_way
    }

    /// Whether controllers can climb it.
    pub fn is_ladder(self) -> bool {
        self.record.ladder
    }

    /// The share of its speed into a surface that it gets back.
    pub fn bounce(self) -> f64 {
        // It is kept in single precision, whose last digits would turn 0.3 into 0.30000001.
        (f64::from(self.record.bounce) * 1e7).round() / 1e7
    }

    /// Its collider.
    pub fn shape(self) -> &'w Shape {
        &self.record.shape
    }

    /// What fills its shape.
    pub fn color(self) -> Option<&'w Paint> {
        self.appearance()?.color.as_ref()
    }

    /// Its sprite.
    pub fn sprite(self) -> Option<&'w Sprite> {
        self.appearance()?.sprite.as_ref()
    }

    /// Whether its sprite is mirrored.
    pub fn flip_x(self) -> bool {
        self.appearance().is_some_and(|look| look.flip_x)
    }

    pub(crate) fn appearance(self) -> Option<&'w Appearance> {
        self.record.look.as_deref()
    }

    /// The least rectangle around it. A mask's follows its set pixels.
    #[inline]
    pub fn bounds(self) -> Rect {
        self.world.index.entry(self.slot).bounds.to_rect()
    }

    /// What it stood on at the end of the last tick.
    pub fn ground(self) -> Option<BodyId> {
        let ground = self.world.record(self.record.ground.get())?;
        (!ground.removed).then_some(ground.id)
    }

    /// Whether it has a [ground](Self::ground).
    pub fn grounded(self) -> bool {
        self.ground().is_some()
    }

    /// Whether it is at rest, and so costs a tick nothing. It wakes by itself when it has cause to.
    pub fn asleep(self) -> bool {
        self.world.index.has_role(self.slot, role::RESTING)
    }

    /// What it was in contact with at the end of the last tick, in id order, less what has been
    /// removed since.
    pub fn contacts(self) -> Vec<Contact> {
        self.world.contacts_of(self.slot)
    }

    /// How far in front it is.
    #[inline]
    pub fn depth(self) -> Depth {
        let bounds = self.world.index.entry(self.slot).bounds;
        match self.record.tie() {
            None => Depth::new(self.record.layer, bounds, self.id().0),
            Some(_) => self.depth_in_family(),
        }
    }

    fn depth_in_family(self) -> Depth {
        let (mut root, mut layer) = (self, self.layer());
        while let Some(parent) = root.parent().and_then(|id| self.world.body(id).ok()) {
            (root, layer) = (parent, layer + parent.layer());
        }
        let bounds = self.world.index.entry(root.slot).bounds;
        let Depth(layer, place, _) = Depth::new(layer, bounds, root.id().0);
        Depth(layer, place, self.id().0)
    }

    /// Visits the pieces of its shape that may lie `within` a rectangle. A mask comes as boxes that
    /// tile it, and a grid as its tiles' shapes.
    pub fn outline(self, within: Rect, visit: &mut dyn FnMut(Outline<'_>)) {
        self.record.placed().outline(Aabb::clamped(within), visit);
    }
}

impl std::fmt::Debug for Body<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (formatter.debug_struct("Body").field("id", &self.id().0))
            .field("kind", &self.kind())
            .field("channel", &self.channel())
            .field("bounds", &self.bounds())
            .field("velocity", &self.velocity())
            .field("ground", &self.ground())
            .finish_non_exhaustive()
    }
}
