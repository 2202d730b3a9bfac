//! What a body can stand on.

use glam::{DVec2, IVec2};

use super::cast::Stop;
use crate::geometry::units::PIXEL;
use crate::geometry::{Down, Part};
use crate::world::record::{Link, Record, Slot};
use crate::world::{World, velocity};

/// What a surface is to the body that met it.
#[derive(Clone, Copy)]
pub(super) enum Surface {
    /// With its normal.
    Plain(DVec2),
    /// A mask's pixels under a circle, with their smoothed normal.
    Rough(DVec2),
    /// A pixel of a mask's steep face under a box's corner, with the side that the face is on and
    /// the sideways move that clears it.
    Sill { side: i32, clear: i32 },
}

impl Record {
    pub(super) fn step_height(&self) -> i32 {
        self.steering.as_ref().map_or(0, |state| state.step_height)
    }
}

impl World {
    /// The surface that stopped a body whose shape, at the stop, is `mover`.
    pub(super) fn surface(&self, mover: &Part, stop: &Stop, down: Down) -> Surface {
        let (placed, normal) = (self.records[stop.other].placed(), stop.hit.normal);
        if let Part::Circle { centre, radius } = *mover {
            let smoothed = placed.smoothed_normal(centre, radius, normal);
            // Where the two are far apart, the pixels around belong to some other surface.
            return match smoothed.filter(|&smoothed| smoothed != normal) {
                Some(smoothed) if smoothed.dot(normal) > 0.3 => Surface::Rough(smoothed),
                _ => Surface::Plain(normal),
            };
        }
        let Some((mask, origin)) = placed.as_rough_mask().filter(|_| down.is_ground(normal)) else {
            return Surface::Plain(normal);
        };
        let bounds = mover.bounds().shifted(-origin);
        let row = (down.bottom(bounds) * down.0 + down.0.min(0)).div_euclid(PIXEL);
        // Corner to corner, the pixel that it is about to be on counts as under it.
        let margin = i32::from(stop.hit.corner);
        let columns =
            [bounds.min.x - margin, bounds.max.x - 1 + margin].map(|x| x.div_euclid(PIXEL));
        let mut held = (columns[0]..=columns[1]).filter(|&x| mask.is_set(x, row));
        let (Some(column), None) = (held.next(), held.next()) else {
            return Surface::Plain(normal);
        };
        for (side, corner, clear) in [
            (-1, columns[0], (column + 1) * PIXEL - bounds.min.x),
            (1, columns[1], column * PIXEL - bounds.max.x),
        ] {
            // Steeper than 50° is more than 3 px in 3, toward the face and away from it.
            let is_set =
                |across: i32, below: i32| mask.is_set(column + across * side, row + below * down.0);
            if column == corner && is_set(3, -4) && !(is_set(-1, 1) && is_set(-3, 3)) {
                return Surface::Sill { side, clear };
            }
        }
        Surface::Plain(normal)
    }

    /// The ground within `depth` below the body, and the way down to it.
    pub(super) fn foothold(&mut self, slot: Slot, depth: i32) -> Option<(Slot, IVec2)> {
        let down = self.down_of(&self.records[slot]);
        let cast = self.cast(slot, down.by(depth + 1));
        let (record, stop) = (&self.records[slot], cast.stop?);
        let mover = record.part().shifted(cast.travel);
        let holds = match self.surface(&mover, &stop, down) {
            Surface::Plain(normal) => {
                // A round walker meets a low ledge with its side, and still steps onto it.
                let ledge = down.bottom(mover.bounds()) - down.top(stop.hit.part.bounds());
                let is_ledge = matches!(stop.hit.part, Part::Box(_)) && down.support(normal) > 0.0;
                down.is_ground(normal) || (is_ledge && ledge <= record.step_height())
            }
            Surface::Rough(normal) => down.is_ground(normal),
            Surface::Sill { .. } => false,
        };
        holds.then_some((stop.other, cast.travel))
    }

    /// Lowers the body onto ground within `depth`, and tells whether there was any.
    pub(super) fn settle(&mut self, slot: Slot, depth: i32) -> bool {
        let found = self.foothold(slot, depth);
        if let Some((ground, drop)) = found {
            self.shift(slot, drop);
            if self.records[slot].ground != Link::to(ground) {
                self.stand_on(slot, ground);
            }
        }
        found.is_some()
    }

    /// How far a ground takes what stands on it in this tick.
    #[inline]
    pub(super) fn carriage(&self, ground: &Record) -> IVec2 {
        match ground.surface_speed() {
            0 => ground.moved(),
            speed => ground.moved() + IVec2::X * velocity::steady_travel(speed, self.tick),
        }
    }

    /// Makes `ground` its carrier from here on: how far that has already moved is not owed.
    pub(super) fn stand_on(&mut self, slot: Slot, ground: Slot) {
        let moved = self.carriage(&self.records[ground]);
        let record = &mut self.records[slot];
        (record.ground, record.carried, record.pushed) = (Link::to(ground), moved, IVec2::ZERO);
    }
}
