//! Wood: a crate that the light carries, or the handle of a rope.

use std::rc::Rc;

use footlight::{BodyOptions, Drive, Kind, Rect, Shape};
use glam::DVec2;

use crate::arena::{Arena, RATE};
use crate::channel;
use crate::class::{Class, Property};
use crate::cue::Cue;
use crate::cutout::{Cutout, LOOK};
use crate::entity::{Entity, Outcome, Placing, Recipe, Touch};
use crate::error::Error;
use crate::piece::Piece;
use crate::rig::{DX, DY, PERIOD, RIG, Rigging};
use crate::space::{around, nearest, standing, union};
use crate::view::{Material, Thing};

const LEFT: Property = Property::amount("left", 32.0);
const RIGHT: Property = Property::amount("right", 32.0);
const UP: Property = Property::amount("up", 32.0);
const RETURNS: Property = Property::amount("returns", 0.0);

pub static WOOD: Recipe = Recipe {
    class: Class {
        name: "wood",
        falls: true,
        size: [2.0, 2.0],
        colour: 0xb98a62,
        looks: &["crate", "sandbag"],
        properties: &[LEFT, RIGHT, UP, RETURNS, LOOK, RIG, DX, DY, PERIOD],
        ..Class::PLAIN
    },
    place,
};

/// px. A drag that leaves it nearer than this to where it was is no move.
const NUDGE: f64 = 8.0;

/// px/s.
const CARRYING_SPEED: f64 = 560.0;
/// The share of the way to the light that it covers on a tick.
const EAGERNESS: f64 = 0.3;
/// Ticks for which wood that was let go may make no headway before it is dropped.
const STALL_TICKS: u32 = 8;
/// Ticks after which wood that was let go is dropped wherever it has got to.
const LONGEST_COAST: u32 = 180;

#[derive(Clone, Copy)]
enum Mount {
    /// Carried anywhere on its track.
    Hook,
    /// It only slides along the floor.
    Castors,
    Rope {
        rig: usize,
        shift: DVec2,
    },
}

#[derive(Clone, Copy, Default)]
struct Hold {
    /// Its feet when it was taken.
    from: DVec2,
    /// Where the light wants its feet.
    to: DVec2,
    /// Ticks since it was let go. It still goes on to `to`, so a quick drag does not fall short.
    coasting: Option<u32>,
    stalled: u32,
}

#[derive(Clone)]
struct Wood {
    cutout: Rc<Cutout>,
    mount: Mount,
    /// Where its feet can go.
    range: Rect,
    hold: Option<Hold>,
    solid: bool,
    fall: f64,
}

fn place(room: &mut Placing<'_>, piece: &Piece) -> Result<(), Error> {
    let (arena, bounds, tile) = (&mut room.arena, piece.bounds(), room.tile);
    let options = BodyOptions::new(Shape::rect(bounds.width(), bounds.height())?, bounds.feet());
    let cutout = Cutout::add(&mut arena.world, piece, options.channel(channel::WOOD))?;
    let home = cutout.home;
    let hung = room.rigging.hang(piece, tile, &cutout, DVec2::ZERO);
    let (mount, range) = if let Some((rig, shift)) = hung {
        room.rigging.give_handle(rig, piece.number(&RETURNS));
        arena
            .world
            .body_mut(cutout.body)?
            .set_kind(Kind::Kinematic)?;
        let range = union(around(home, 0.0, 0.0), around(home + shift, 0.0, 0.0));
        (Mount::Rope { rig, shift }, range)
    } else {
        let [left, right, up] = [LEFT, RIGHT, UP].map(|side| piece.number(&side) * tile);
        let (edges, half) = (arena.bounds, cutout.size.x / 2.0);
        let range = Rect::new(
            (home.x - left).max(edges.left + half).min(home.x),
            (home.y - up)
                .max(edges.top + tile + cutout.size.y)
                .min(home.y),
            (home.x + right).min(edges.right - half).max(home.x),
            edges.bottom.max(home.y),
        );
        (
            if up > 0.0 {
                Mount::Hook
            } else {
                Mount::Castors
            },
            range,
        )
    };
    room.add(Wood {
        cutout,
        mount,
        range,
        hold: None,
        solid: true,
        fall: 0.0,
    });
    Ok(())
}

impl Entity for Wood {
    fn cutout(&self) -> &Cutout {
        &self.cutout
    }

    fn thing(&self, arena: &Arena, _: &Rigging) -> Outcome<Thing<'_>> {
        self.cutout.thing(&arena.world, self.material())
    }

    fn touch(&self, _: &Arena, _: DVec2) -> Outcome<Touch> {
        Ok(Touch::Wood)
    }

    /// He cannot lift a crate that he stands on, or he could fly.
    fn grip(&self, arena: &Arena, _: &Rigging, point: DVec2) -> Outcome<Option<DVec2>> {
        let id = self.cutout.body;
        let is_free = matches!(self.mount, Mount::Rope { .. }) || !arena.hero_stands_on(id)?;
        Ok(is_free.then_some(arena.feet(id)? - point))
    }

    fn draw_to(&mut self, arena: &Arena, _: &mut Rigging, to: DVec2) -> Outcome {
        let here = arena.feet(self.cutout.body)?;
        self.hold = Some(Hold {
            from: self.hold.map_or(here, |hold| hold.from),
            to: nearest(self.range, to),
            ..Hold::default()
        });
        Ok(())
    }

    fn is_held(&self) -> bool {
        self.hold.is_some()
    }

    fn is_settling(&self, arena: &Arena) -> bool {
        let body = arena.world.body(self.cutout.body);
        let falls = !self.solid && body.is_ok_and(|body| !body.grounded());
        self.hold.map_or(falls, |hold| hold.coasting.is_some())
    }

    fn let_go(&mut self, _: &mut Arena, _: &mut Rigging) {
        if let Some(hold) = &mut self.hold {
            hold.coasting.get_or_insert(0);
        }
    }

    fn tap(&mut self, _: &mut Arena, _: &mut Rigging) -> bool {
        true
    }

    fn place(&mut self, _: &Arena, _: &Rigging, _: DVec2) -> Outcome<Option<DVec2>> {
        Ok(Some(DVec2::new(0.0, self.cutout.size.y / 2.0)))
    }

    /// Heads for the light.
    fn act(&mut self, arena: &mut Arena, rigging: &mut Rigging, _: Drive) -> Outcome {
        let Some(Hold { to, .. }) = self.hold else {
            return Ok(());
        };
        if let Mount::Rope { rig, shift } = self.mount {
            rigging.pull(
                rig,
                (to - self.cutout.home).dot(shift) / shift.length_squared(),
            );
            return Ok(());
        }
        let (id, speed) = (self.cutout.body, arena.px(CARRYING_SPEED));
        let way = to - arena.feet(id)?;
        if self.solid && way.length() < 0.25 {
            return Ok(());
        }
        let mut velocity = (way * RATE * EAGERNESS).clamp_length_max(speed);
        let lifts = matches!(self.mount, Mount::Hook);
        if !lifts {
            let across = (way.x * RATE * EAGERNESS).clamp(-speed / 2.0, speed / 2.0);
            velocity = DVec2::new(across, arena.world.body(id)?.velocity()[1]);
        } else if self.must_climb(arena, to)? {
            velocity = DVec2::new(way.x.signum(), -1.0) * speed * 0.7;
        }
        self.solid = false;
        let mut body = arena.world.body_mut(id)?;
        body.set_channel(channel::LOOSE_WOOD)?;
        body.set_gravity_scale(if lifts { 0.0 } else { 1.0 })?;
        body.set_velocity(velocity)
    }

    /// Drops it once it has arrived, and makes it solid once it has landed clear of everyone.
    fn settle(&mut self, arena: &mut Arena, _: &mut Rigging) -> Outcome {
        let id = self.cutout.body;
        let roped = matches!(self.mount, Mount::Rope { .. });
        let lost = !roped && arena.look_after(&self.cutout, &mut self.fall)?;
        let here = arena.feet(id)?;
        if lost {
            arena.cues.push(Cue::Lost { at: here.into() });
        }
        let moved = here.distance(arena.world.body(id)?.previous_position().into());
        if let Some(hold) = &mut self.hold {
            hold.stalled = if moved < arena.px(0.3) {
                hold.stalled + 1
            } else {
                0
            };
            hold.coasting = hold.coasting.map(|ticks| ticks + 1);
            let over = |ticks| {
                ticks > LONGEST_COAST || hold.stalled > STALL_TICKS || here.distance(hold.to) < 0.25
            };
            if lost || hold.coasting.is_some_and(over) {
                if here.distance(hold.from) > arena.px(NUDGE) {
                    arena.cues.push(Cue::Move { way: 0 });
                }
                self.hold = None;
                arena.cues.push(Cue::Release { at: here.into() });
                if !roped {
                    let down = arena.world.body(id)?.velocity()[1].max(0.0);
                    let mut body = arena.world.body_mut(id)?;
                    body.set_gravity_scale(1.0)?;
                    body.set_velocity([0.0, down])?;
                }
            }
        } else if !self.solid && arena.world.body(id)?.grounded() {
            self.solid = !arena.is_occupied(
                id,
                &[channel::HERO, channel::PUPPET, channel::BALL, channel::WOOD],
            )?;
            if self.solid {
                arena.world.body_mut(id)?.set_channel(channel::WOOD)?;
            }
        }
        Ok(())
    }
}

impl Wood {
    /// Whether a wall that it can get over stands between it and open air at `to`. It then goes
    /// over the top, so that two taps can take it wherever a drag can.
    fn must_climb(&self, arena: &Arena, to: DVec2) -> Outcome<bool> {
        let (here, size) = (arena.feet(self.cutout.body)?, self.cutout.size);
        let is_free = |area| {
            let bodies = arena.world.query(area, Some(channel::LOOSE_WOOD))?;
            Outcome::Ok(bodies.iter().all(|&id| id == self.cutout.body))
        };
        let middle = DVec2::new(0.0, -size.y / 2.0);
        let nose = here + middle + DVec2::X * (to.x - here.x).signum() * (size.x / 2.0 + 1.0);
        let way_ahead =
            |rise: f64| is_free(around(nose - DVec2::Y * rise, 0.5, size.y / 2.0 - 0.05));
        if (to.x - here.x).abs() <= size.x / 2.0
            || way_ahead(0.0)?
            || !is_free(around(to + middle, 1.0, 1.0))?
        {
            return Ok(false);
        }
        let (headroom, stride) = (here.y - self.range.top, size.y / 4.0);
        for step in 1..=(headroom / stride).ceil().min(64.0) as u32 {
            if way_ahead(headroom.min(f64::from(step) * stride))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn material(&self) -> Material<'_> {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = self.range;
        let bottom = if matches!(self.mount, Mount::Castors) {
            top
        } else {
            bottom
        };
        let [first, last] =
            [[left, top], [right, bottom]].map(|at| standing(at.into(), self.cutout.size));
        Material::Wood {
            held: self.is_held(),
            solid: self.solid,
            track: union(first, last),
            roped: matches!(self.mount, Mount::Rope { .. }),
            rolls: matches!(self.mount, Mount::Castors),
        }
    }
}
