//! Kinematic bodies that are told where to be: children, which keep their place on a parent, and
//! those that [`BodyMut::move_to`] sends somewhere.
//!
//! Each is given a velocity for one tick, so that it carries and pushes as any kinematic body does.
//! Where a dynamic body will get to is not known beforehand, so its children are moved after it.

use glam::{I64Vec2, IVec2};

use super::record::{Record, Slot};
use super::{Body, BodyId, BodyMut, Kind, World, velocity};
use crate::error::{Error, require};
use crate::geometry::units::{self, MAX_UNITS};

const MAX_GENERATIONS: usize = 16;

/// What holds a child to its parent.
#[derive(Clone, Copy)]
pub(super) struct Tie {
    pub parent: BodyId,
    /// The ancestor that has no parent.
    pub root: BodyId,
    /// From the parent's feet, as the parent now faces.
    pub offset: IVec2,
}

impl Record {
    #[inline]
    pub(super) fn tie(&self) -> Option<Tie> {
        self.extras.as_ref()?.tie
    }

    #[inline]
    pub(super) fn is_kin_of(&self, other: &Self) -> bool {
        let root = |record: &Self| record.tie().map_or(record.id, |tie| tie.root);
        root(self) == root(other)
    }

    fn children(&self) -> &[BodyId] {
        self.extras.as_ref().map_or(&[], |extras| &extras.children)
    }
}

impl<'w> Body<'w> {
    /// The body that it [moves with](crate::BodyOptions::parent).
    pub fn parent(self) -> Option<BodyId> {
        Some(self.world.records[self.slot].tie()?.parent)
    }

    /// The bodies that move with it, in id order.
    pub fn children(self) -> &'w [BodyId] {
        self.world.records[self.slot].children()
    }
}

impl BodyMut<'_> {
    /// Has a kinematic body arrive there in the next tick, carrying and pushing, and then stop: for tweens.
    pub fn move_to(&mut self, position: impl Into<[f64; 2]>) -> Result<(), Error> {
        let target = units::point("position", position.into())?;
        let record = &self.world.records[self.slot];
        let free = record.kind == Kind::Kinematic && record.tie().is_none();
        require(
            free,
            "a body that is moved to a place",
            "kinematic, with no parent",
        )?;
        let speed = velocity::covering(target - record.position);
        let near = speed.abs().max_element() <= velocity::MAX;
        require(
            near,
            "position",
            "within 16,666 px, which is a tick at the speed limit",
        )?;
        let (id, arrivals) = (record.id, &mut self.world.arrivals);
        match arrivals.binary_search_by_key(&id, |arrival| arrival.0) {
            Ok(at) => arrivals[at].1 = target,
            Err(at) => arrivals.insert(at, (id, target)),
        }
        Ok(())
    }
}

impl World {
    /// Ties a body that is about to be added to its parent. Its position is still from the parent's feet.
    pub(super) fn place_on_parent(&self, child: &mut Record, parent: BodyId) -> Result<(), Error> {
        let refused = |_| Error::new("parent", "in this world, and not removed");
        let body = self.body(parent).map_err(refused)?;
        let (feet, mut offset) = (self.records[body.slot].position, child.position);
        if body.flip_x() {
            offset.x = -offset.x;
            std::sync::Arc::make_mut(child.look.get_or_insert_default()).flip_x ^= true;
        }
        child.extras_mut().tie = Some(self.tie_to(parent, offset)?);
        // Fixed to its parent is what a static child can only mean.
        if child.kind == Kind::Static {
            child.kind = Kind::Kinematic;
        }
        check_child_kind(child, child.kind)?;
        check_child_velocity(child, child.velocity)?;
        child.position = within_world(feet + offset);
        child.previous = child.position;
        Ok(())
    }

    pub(super) fn tie_to(&self, parent: BodyId, offset: IVec2) -> Result<Tie, Error> {
        let mut root = parent;
        for _ in 0..MAX_GENERATIONS {
            match self.body(root)?.parent() {
                Some(elder) => root = elder,
                None => {
                    return Ok(Tie {
                        parent,
                        root,
                        offset,
                    });
                }
            }
        }
        Err(Error::new("parent", "at most 16 generations deep"))
    }

    #[inline]
    pub(super) fn are_kin(&self, a: Slot, b: Slot) -> bool {
        self.has_families && self.records[a].is_kin_of(&self.records[b])
    }

    /// Lists a new body with its parent, if it has one.
    pub(super) fn join_family(&mut self, slot: Slot) {
        let (id, parent) = (self.records[slot].id, self.parent_slot(slot));
        if let Some(parent) = parent {
            self.records[parent].extras_mut().children.push(id);
            self.has_families = true;
            // A child is as far in front as its parent, which the index does not know.
            self.looks.pick_reach = self.looks.pick_reach.max(1);
        }
    }

    /// Removes a body's children, and takes it off its parent's list.
    pub(super) fn leave_family(&mut self, slot: Slot) -> Result<(), Error> {
        while let Some(&child) = self.records[slot].children().last() {
            self.remove(child)?;
        }
        if let Some(parent) = self.parent_slot(slot) {
            let id = self.records[slot].id;
            let siblings = &mut self.records[parent].extras_mut().children;
            if let Ok(at) = siblings.binary_search(&id) {
                siblings.remove(at);
            }
        }
        Ok(())
    }

    /// Follows a teleport: a child keeps its new place on its parent, and a parent takes its children.
    pub(super) fn family_teleported(&mut self, slot: Slot) {
        if let Some(parent) = self.parent_slot(slot) {
            let offset = self.records[slot].position - self.records[parent].position;
            if let Some(tie) = &mut self.records[slot].extras_mut().tie {
                tie.offset = offset;
            }
        }
        self.visit_descendants(slot, &mut |world, child| {
            world.teleport(child, world.place_in_family(child));
        });
    }

    pub(super) fn flip_children(&mut self, slot: Slot) {
        self.visit_descendants(slot, &mut |world, child| {
            world.look_mut(child).flip_x ^= true;
            if let Some(tie) = &mut world.records[child].extras_mut().tie {
                tie.offset.x = -tie.offset.x;
            }
            world.teleport(child, world.place_in_family(child));
        });
    }

    /// Before a tick's motion.
    pub(super) fn send_off_guided_bodies(&mut self) {
        for i in 0..self.arrivals.len() {
            if let Some((slot, target)) = self.arrival(i) {
                let record = &mut self.records[slot];
                let speed = velocity::covering(target - record.position);
                (record.velocity, record.remainder) = (speed.map(velocity::limited), [0; 2]);
                self.wake(slot);
            }
        }
        self.visit_awake_families(&mut |world, root, child| {
            let root = &world.records[root];
            if root.kind == Kind::Kinematic {
                let motion = (root.velocity, root.remainder);
                let record = &mut world.records[child];
                (record.velocity, record.remainder) = motion;
                world.wake(child);
            } else if world.records[child].moved() != IVec2::ZERO {
                // It came last, so whatever it has entered must get out of it now.
                world.wake_blocked_by(child);
            }
        });
    }

    /// After it.
    pub(super) fn stop_guided_bodies(&mut self) {
        for i in 0..self.arrivals.len() {
            if let Some((slot, _)) = self.arrival(i) {
                self.records[slot].velocity = I64Vec2::ZERO;
            }
        }
        self.arrivals.clear();
        self.visit_awake_families(&mut |world, _, child| {
            let place = world.place_in_family(child);
            let record = &mut world.records[child];
            (record.velocity, record.remainder) = (I64Vec2::ZERO, [0; 2]);
            let way = place - record.position;
            if way != IVec2::ZERO {
                world.wake(child);
                world.shift(child, way);
            }
        });
    }

    fn arrival(&self, index: usize) -> Option<(Slot, IVec2)> {
        let (id, target) = self.arrivals[index];
        let slot = self.records.slot_of(id).ok()?;
        (self.records[slot].kind == Kind::Kinematic).then_some((slot, target))
    }

    fn wake_blocked_by(&mut self, slot: Slot) {
        let record = &self.records[slot];
        if self.channels.blocked_by(record.channel) != 0 {
            self.wake_around(record.bounds());
        }
    }

    fn parent_slot(&self, slot: Slot) -> Option<Slot> {
        self.records.slot_of(self.records[slot].tie()?.parent).ok()
    }

    fn place_in_family(&self, slot: Slot) -> IVec2 {
        let record = &self.records[slot];
        match self.record(self.parent_slot(slot)).zip(record.tie()) {
            Some((parent, tie)) => within_world(parent.position + tie.offset),
            None => record.position,
        }
    }

    /// Visits each root that is awake with each of its descendants.
    fn visit_awake_families(&mut self, visit: &mut dyn FnMut(&mut Self, Slot, Slot)) {
        for i in 0..self.awake.len() * usize::from(self.has_families) {
            let root = self.awake[i];
            if self.records[root].tie().is_none() {
                self.visit_descendants(root, &mut |world, child| visit(world, root, child));
            }
        }
    }

    /// Parents come before their children.
    fn visit_descendants(&mut self, slot: Slot, visit: &mut dyn FnMut(&mut Self, Slot)) {
        for i in 0..self.records[slot].children().len() {
            if let Ok(child) = self.records.slot_of(self.records[slot].children()[i]) {
                visit(self, child);
                self.visit_descendants(child, visit);
            }
        }
    }
}

pub(super) fn check_child_kind(record: &Record, kind: Kind) -> Result<(), Error> {
    let allowed = record.tie().is_none() || kind == Kind::Kinematic;
    require(allowed, "kind", "kinematic for a body with a parent")
}

pub(super) fn check_child_velocity(record: &Record, speed: I64Vec2) -> Result<(), Error> {
    let allowed = record.tie().is_none() || speed == I64Vec2::ZERO;
    require(allowed, "velocity", "0 for a body with a parent")
}

fn within_world(point: IVec2) -> IVec2 {
    point.clamp(IVec2::splat(-MAX_UNITS), IVec2::splat(MAX_UNITS))
}
