//! What a body feels around it: walls, headroom, and how its ground is moving.

use glam::{I64Vec2, IVec2};

use crate::geometry::units::PIXEL;
use crate::geometry::{Aabb, Down, Part, Placed, Reach, Shape, TOLERANCE};
use crate::world::index::role;
use crate::world::record::{Record, Slot};
use crate::world::{Body, Kind, World, velocity};

/// No slope that can be walked rises by more than this in a pixel.
const SLOPE_RISE: i32 = PIXEL * 5 / 4;
/// A slope is measured over this much to each side, which spans the steps of a mask.
const SLOPE_SPAN: i32 = 8 * PIXEL;
/// Bodies under opposite gravities can stand on each other, so a stack need not end.
const DEEPEST_STACK: usize = 64;

impl Body<'_> {
    /// Whether this shape, at its feet, would be clear of all that blocks it: room to stand up.
    pub fn fits(self, shape: &Shape) -> bool {
        let placed = shape.at(self.world.records[self.slot].position);
        let mut fits = true;
        (self.world).visit_blockers(self.slot, placed.bounds(), &mut |blocker| {
            fits = fits && (blocker.one_way || !blocker.placed().meets(placed, Reach::Inside));
        });
        fits
    }
}

impl World {
    /// -1, 0 or 1, as [`Body::wall`] has it.
    pub(super) fn wall_beside(&self, slot: Slot) -> i32 {
        let record = &self.records[slot];
        if !record.is_dynamic() {
            return 0;
        }
        let state = record.steering.as_deref();
        let mut flank = record.bounds();
        // Neither what it would step onto nor the slope under it is a wall.
        let step = state.map_or(0, |state| state.step_height).max(SLOPE_RISE);
        let middle = flank.min.y + flank.size().y / 2;
        if record.shape.is_circle() {
            (flank.min.y, flank.max.y) = (middle - 1, middle + 1);
        } else if self.gravity * record.gravity_scale < 0.0 {
            flank.min.y = (flank.min.y + step).min(middle);
        } else {
            flank.max.y = (flank.max.y - step).max(middle + 1);
        }
        let is_wall = |&side: &i32| {
            let edge = if side < 0 { flank.min.x } else { flank.max.x };
            let line = Aabb::new(flank.min.with_x(edge), flank.max.with_x(edge));
            let strip = line.swept(IVec2::X * side * (TOLERANCE + 1));
            let mut found = false;
            self.visit_blockers(slot, strip, &mut |blocker| {
                found = found || (!blocker.one_way && is_inside(blocker.placed(), strip));
            });
            found
        };
        let heads_right = state.is_some_and(|state| state.held.run > 0.0);
        let sides = if heads_right { [1, -1] } else { [-1, 1] };
        sides.into_iter().find(is_wall).unwrap_or(0)
    }

    /// How fast the ground is taking a grounded body along, and lifting it as it runs uphill.
    pub(super) fn ground_velocity(&self, slot: Slot, gravity: i64) -> I64Vec2 {
        let down = if gravity < 0 { -1 } else { 1 };
        let mut record = &self.records[slot];
        let run = record.velocity.x;
        let heading = run.signum() as i32;
        // It must go on rising on both sides, or one step or a crest would throw him.
        let ahead = self.rise_beside(slot, heading, down);
        let rise = ahead.min(-self.rise_beside(slot, -heading, down)).max(0);
        let mut total = I64Vec2::NEG_Y * run.abs() * i64::from(rise * down) / i64::from(SLOPE_SPAN);
        for _ in 0..DEEPEST_STACK {
            let Some(ground) = self.record(record.ground.get()) else {
                break;
            };
            if ground.kind != Kind::Static {
                total += ground.velocity;
            }
            total.x += ground.surface_speed();
            record = ground;
        }
        total.map(velocity::limited)
    }

    /// How much higher the body would stand a [`SLOPE_SPAN`] to one side. At a wall or a drop it is 0.
    fn rise_beside(&self, slot: Slot, side: i32, down: i32) -> i32 {
        const REACH: i32 = SLOPE_SPAN / PIXEL * SLOPE_RISE;
        let start = IVec2::new(side * SLOPE_SPAN, -down * REACH);
        let mover = self.records[slot].part().shifted(start);
        let drop = IVec2::Y * 2 * down * REACH;
        let mut time = 1.0f64;
        self.visit_blockers(slot, mover.bounds().swept(drop), &mut |blocker| {
            let placed = blocker.placed();
            if !placed.meets_part(&mover, Reach::Inside) {
                let hit = placed.first_hit(&mover, drop, Reach::Inside, Down(down), &|_| true);
                time = time.min(hit.map_or(1.0, |hit| hit.time));
            } else if !blocker.one_way {
                time = 0.0;
            }
        });
        let found = time > 0.0 && time < 1.0;
        i32::from(found) * ((1.0 - 2.0 * time) * f64::from(REACH)) as i32
    }

    /// Visits the other bodies near `area` that can stop this one.
    fn visit_blockers(&self, slot: Slot, area: Aabb, visit: &mut dyn FnMut(&Record)) {
        let record = &self.records[slot];
        let channels = self.channels.blocked_by(record.channel);
        self.index.near(area, role::ANY, channels, &mut |other| {
            if other != slot && record.is_stopped_by(&self.records[other]) {
                visit(&self.records[other]);
            }
        });
    }
}

fn is_inside(placed: Placed<'_>, area: Aabb) -> bool {
    placed.meets_part(&Part::Box(area), Reach::Inside)
}
