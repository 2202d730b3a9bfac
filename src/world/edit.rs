//! Changing a body between ticks.

use glam::IVec2;

use super::family::{check_child_kind, check_child_velocity};
use super::options::{check_kind, checked_gravity_scale, checked_layer};
use super::record::{Link, Record, Slot, Trap};
use super::{Appearance, Drive, Kind, World, velocity};
use crate::error::{Error, require};
use crate::geometry::units::{self, MAX_PIXELS, PIXEL};
use crate::geometry::{Aabb, Shape};
use crate::look::{Paint, Sprite};

/// One body to change, from [`World::body_mut`]. A change that is refused changes nothing.
///
/// Queries see a change at once. The events that it causes come with the next tick.
pub struct BodyMut<'w> {
    pub(super) world: &'w mut World,
    pub(super) slot: Slot,
}

impl<'w> BodyMut<'w> {
    pub(super) fn new(world: &'w mut World, slot: Slot) -> Self {
        Self { world, slot }
    }

    /// Teleports its feet: nothing on the way is met.
    pub fn set_position(&mut self, position: impl Into<[f64; 2]>) -> Result<(), Error> {
        let position = units::point("position", position.into())?;
        self.world.teleport(self.slot, position);
        if self.world.has_families {
            self.world.family_teleported(self.slot);
        }
        Ok(())
    }

    /// In px/s. A static body keeps it, but does not move.
    pub fn set_velocity(&mut self, velocity: impl Into<[f64; 2]>) -> Result<(), Error> {
        let velocity = velocity::checked("velocity", velocity.into())?;
        let record = self.record();
        check_child_velocity(record, velocity)?;
        let before = std::mem::replace(&mut record.velocity, velocity);
        if before != velocity {
            if let Some(steering) = record.steering.as_mut().filter(|_| before.y != velocity.y) {
                steering.end_jump();
            }
            self.world.wake(self.slot);
        }
        Ok(())
    }

    /// Changes how it moves. Only a box or a circle can be dynamic.
    pub fn set_kind(&mut self, kind: Kind) -> Result<(), Error> {
        check_kind(kind, &self.record().shape)?;
        check_child_kind(self.record(), kind)?;
        if kind != self.record().kind {
            self.edit(|record| {
                (record.kind, record.ground, record.trap) = (kind, Link::NONE, Trap::Free);
            });
        }
        Ok(())
    }

    /// Moves it to a declared channel.
    pub fn set_channel(&mut self, name: &str) -> Result<(), Error> {
        let channel = self.world.channels.named(name)?;
        if channel != self.record().channel {
            self.edit(|record| record.channel = channel);
        }
        Ok(())
    }

    /// Sets its share of the world's gravity.
    pub fn set_gravity_scale(&mut self, scale: f64) -> Result<(), Error> {
        let scale = checked_gravity_scale(scale)?;
        if std::mem::replace(&mut self.record().gravity_scale, scale) != scale {
            self.world.wake(self.slot);
        }
        Ok(())
    }

    /// Sets the share of its speed into a surface that it gets back, from 0 to 1.
    pub fn set_bounce(&mut self, bounce: f64) -> Result<(), Error> {
        require((0.0..=1.0).contains(&bounce), "bounce", "0 to 1")?;
        self.record().bounce = bounce as f32 + 0.0;
        self.world.wake(self.slot);
        Ok(())
    }

    /// Higher is in front, for drawing and picking.
    pub fn set_layer(&mut self, layer: f64) -> Result<(), Error> {
        self.record().layer = checked_layer(layer)?;
        self.world.layered |= layer != 0.0;
        Ok(())
    }

    /// Changes its collider. The feet stay where they are, and the collider stops following the sprite.
    pub fn set_shape(&mut self, shape: Shape) -> Result<(), Error> {
        check_kind(self.record().kind, &shape)
            .map_err(|_| Error::new("shape", "a box or a circle for a dynamic body"))?;
        self.world.reshape(self.slot, shape);
        if self.record().look.is_some() {
            self.appearance().fits_sprite = false;
        }
        Ok(())
    }

    /// Fills its shape with a colour.
    pub fn set_color(&mut self, color: impl Into<Paint>) {
        self.appearance().color = Some(color.into());
    }

    /// Leaves its shape unfilled.
    pub fn clear_color(&mut self) {
        self.appearance().color = None;
    }

    /// Starts a sprite at its first frame, unless the body has this very one already.
    pub fn set_sprite(&mut self, sprite: Option<&Sprite>) {
        let look = self.appearance();
        if look.sprite.as_ref() == sprite {
            return;
        }
        // A loaded sprite that is given its picture back goes on from where it was.
        let loaded = look.sprite.as_ref().filter(|old| !old.has_image());
        let resumes = loaded
            .zip(sprite)
            .is_some_and(|(old, new)| old.is_like(new));
        look.sprite = sprite.cloned();
        if !resumes {
            self.world.start_sprite(self.slot);
        }
    }

    /// Mirrors the sprite, and not the collider. Its children change sides, and are mirrored too.
    pub fn set_flip_x(&mut self, flip: bool) {
        if std::mem::replace(&mut self.appearance().flip_x, flip) != flip {
            self.world.flip_children(self.slot);
        }
    }

    /// Says what is held down, until the next call. It needs a [controller](crate::Controller).
    pub fn drive(&mut self, input: Drive) -> Result<(), Error> {
        let Some(steering) = &mut self.record().steering else {
            return Err(Error::new("a driven body", "added with a controller"));
        };
        if steering.hold(input)? {
            self.world.wake(self.slot);
        }
        Ok(())
    }

    /// Clears the pixels of a mask whose centres lie in this circle, in world coordinates.
    pub fn carve(&mut self, centre: impl Into<[f64; 2]>, radius: f64) -> Result<(), Error> {
        let centre = units::point("carve centre", centre.into())?;
        let sized = (0.0..=MAX_PIXELS).contains(&radius);
        require(sized, "carve radius", "0 to 1,000,000 px")?;
        let (record, radius) = (self.record(), units::length(radius));
        require(record.shape.as_mask().is_some(), "a carved body", "a mask")?;
        record.shape.carve(centre - record.position, radius);
        let bounds = record.bounds();
        self.world.index.set_bounds(self.slot, bounds);
        // Only what lay near the hole can have lost a contact or its ground.
        self.world
            .wake_around(Aabb::at(centre).grown(radius + PIXEL));
        Ok(())
    }

    /// Puts a tile in a cell of its grid.
    pub(super) fn set_cell(&mut self, index: usize, tile: u16) {
        let record = self.record();
        if let Some(area) = record.shape.set_cell(index, tile) {
            let (bounds, area) = (record.bounds(), area.shifted(record.position));
            self.world.index.set_bounds(self.slot, bounds);
            self.world.clearances_changed = true;
            self.world.wake_around(area);
        }
    }

    fn record(&mut self) -> &mut Record {
        &mut self.world.records[self.slot]
    }

    pub(crate) fn appearance(&mut self) -> &mut Appearance {
        self.world.look_mut(self.slot)
    }

    fn edit(&mut self, change: impl FnOnce(&mut Record)) {
        self.world.edit(self.slot, change);
    }
}

impl World {
    pub(super) fn teleport(&mut self, slot: Slot, position: IVec2) {
        if position != self.records[slot].position {
            self.edit(slot, |record| {
                if !record.teleported {
                    (record.previous, record.teleported) = (record.position, true);
                }
                (record.position, record.trap) = (position, Trap::Free);
            });
        }
    }

    pub(super) fn reshape(&mut self, slot: Slot, shape: Shape) {
        self.edit(slot, |record| {
            if record.is_dynamic() && record.trap == Trap::Free && !record.edited {
                record.trap = Trap::Reshaped;
            }
            record.shape = shape;
        });
        self.widen_pick_reach(slot);
    }

    /// Makes a change that bodies near its old and its new place must notice.
    pub(super) fn edit(&mut self, slot: Slot, change: impl FnOnce(&mut Record)) {
        self.wake_around(self.records[slot].bounds());
        change(&mut self.records[slot]);
        self.mark_edited(slot);
    }
}
