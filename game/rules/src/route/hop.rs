//! One jump or fall: the controls that make it, and its rehearsal.

use footlight::{Body, BodyId, Drive, Error, Kind, Rect, World};
use glam::DVec2;

use super::WalkContext;
use super::goal::Goal;
use super::ladder::Ascent;
use super::survey::{BERTH, Spot};
use crate::gait::{Gait, TILE};
use crate::space::{Point, centre, feet, grown, overlap};

/// No hop lasts longer than this many ticks.
const LONGEST: u32 = 100;
/// px from the place aimed at within which a landing counts.
const NEAR_ENOUGH: DVec2 = DVec2::new(28.0, 12.0);
/// How long a skip holds the jump, in ticks.
const SKIP_TICKS: u32 = 7;
/// How long he runs before a bound, unless the ground ends or a hazard begins sooner.
const RUN_UP_TICKS: u32 = 8;

/// A place on a body, which goes where the body goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Anchor {
    pub body: BodyId,
    offset: DVec2,
}

impl Anchor {
    pub fn new(spot: Spot, world: &World) -> Result<Self, Error> {
        let offset = spot.at - feet(world.body(spot.body)?);
        let body = spot.body;
        Ok(Self { body, offset })
    }

    pub fn at(self, world: &World) -> Result<DVec2, Error> {
        Ok(feet(world.body(self.body)?) + self.offset)
    }
}

impl From<Anchor> for Goal {
    fn from(anchor: Anchor) -> Self {
        Self::On(anchor.body, anchor.offset.x)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Style {
    /// Walks off the edge.
    Fall,
    /// Drops through a one-way platform.
    Drop,
    /// A low jump.
    Skip,
    Jump,
    /// Jumps straight up and only then sideways, to get round an overhang.
    Climb,
    /// Jumps after a run-up.
    Bound,
    Ladder(Ascent),
}

impl Style {
    /// The styles worth trying between two spots, the least showy first.
    pub fn between(from: Spot, to: Spot, context: WalkContext<'_>) -> impl Iterator<Item = Self> {
        let gait = context.gait;
        let tile = TILE * gait.scale;
        let (across, rise) = ((to.at.x - from.at.x).abs(), from.at.y - to.at.y);
        let (down, under) = (rise < -gait.step_height(), across < tile);
        [
            (Self::Drop, down && under && from.one_way),
            (Self::Fall, down && !under),
            (Self::Skip, rise < 1.3 * tile && across < 2.0 * tile),
            (Self::Jump, !(down && under)),
            (
                Self::Climb,
                rise > tile && across < 2.0 * tile && !to.one_way,
            ),
            (Self::Bound, context.run_up() > 0.0 && across > 3.0 * tile),
        ]
        .into_iter()
        .filter_map(|(style, suits)| suits.then_some(style))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hop {
    pub to: Anchor,
    style: Style,
    ticks: u32,
    airborne: bool,
    /// What he jumps for before he turns back, and whether he has touched it.
    prize: Option<(Rect, bool)>,
}

impl Hop {
    pub fn new(to: Anchor, style: Style) -> Self {
        Self {
            to,
            style,
            ticks: 0,
            airborne: false,
            prize: None,
        }
    }

    /// A jump to touch `prize`, from a place and back to it.
    pub fn for_prize(from: Anchor, prize: Rect) -> Self {
        Self {
            prize: Some((prize, false)),
            ..Self::new(from, Style::Jump)
        }
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// What he holds on a ladder, with the last controls.
    pub fn climb(&self) -> f64 {
        match self.style {
            Style::Ladder(ascent) => ascent.climb,
            _ => 0.0,
        }
    }

    /// The controls for the next tick, until he has landed or is plainly not going to leave.
    pub fn drive(
        &mut self,
        world: &World,
        context: WalkContext<'_>,
    ) -> Result<Option<Drive>, Error> {
        let (hero, gait) = (world.body(context.hero)?, context.gait);
        let mut to = self.to.at(world)?;
        if let Some((prize, is_won)) = &mut self.prize {
            *is_won |= overlap(*prize, hero.bounds());
            to.x = if *is_won { to.x } else { centre(*prize).x };
        }
        let (to_leave, longest) = match self.style {
            Style::Ladder(ascent) => (40, LONGEST + ascent.ticks(gait)),
            _ => (16, LONGEST),
        };
        let stalled = !self.airborne && self.ticks > to_leave;
        if (self.airborne && hero.grounded()) || stalled || self.ticks >= longest {
            return Ok(None);
        }
        self.airborne |= !hero.grounded();
        self.ticks += 1;
        if let Style::Ladder(ascent) = &mut self.style {
            return Ok(Some(ascent.drive(hero, to, gait)));
        }
        let below = feet(hero).y > to.y + gait.size().y / 2.0 && hero.velocity()[1] <= 0.0;
        let waits = self.style == Style::Climb && below;
        Ok(Some(Drive {
            run: if waits { 0.0 } else { steer(hero, to.x, gait) },
            jump: match self.style {
                Style::Fall | Style::Drop | Style::Ladder(_) => false,
                Style::Skip => self.ticks <= SKIP_TICKS,
                Style::Jump | Style::Climb => true,
                Style::Bound => {
                    // Two ticks ahead, so that he is off the ground when he gets there.
                    let ahead = grown(hero.bounds(), hero.velocity()[0].abs() / 30.0, 0.0);
                    self.airborne || self.ticks > RUN_UP_TICKS || context.hurts(ahead)
                }
            },
            drop: self.style == Style::Drop && self.ticks <= 4,
        }))
    }

    /// Whether he stands where this hop was meant to put him.
    pub fn has_landed(&self, world: &World, hero: BodyId, gait: Gait) -> Result<bool, Error> {
        let hero = world.body(hero)?;
        if let Some((_, is_won)) = self.prize {
            return Ok(is_won && hero.grounded());
        }
        let miss = (feet(hero) - self.to.at(world)?).abs();
        let near = NEAR_ENOUGH * gait.scale;
        // On a slope, a miss sideways is a miss in height too.
        Ok(hero.grounded() && miss.x <= near.x && miss.y <= near.y.max(miss.x))
    }

    /// Plays the hop in `world`, a copy. Returns where his feet were on each tick, and whether he
    /// landed in the right place without coming near a hazard.
    pub fn rehearse(
        mut self,
        world: &mut World,
        context: WalkContext<'_>,
    ) -> Result<(Vec<Point>, bool), Error> {
        let WalkContext { hero, gait, .. } = context;
        let floor = self.to.at(world)?.y.max(feet(world.body(hero)?).y) + TILE * gait.scale;
        let mut path = Vec::new();
        while let Some(drive) = self.drive(world, context)? {
            gait.drive(world, hero, drive)?;
            if let Style::Ladder(ascent) = self.style {
                world.body_mut(hero)?.climb(ascent.climb)?;
            }
            world.step();
            let body = world.body(hero)?;
            path.push(body.position());
            // Puppets move, so he does not trust himself to vault one.
            let mut space = grown(body.bounds(), BERTH * gait.scale / 2.0, 0.0);
            space.bottom += 1.5 * TILE * gait.scale;
            let is_caught = context.hazards.iter().any(|&h| overlap(h, space));
            if feet(body).y > floor || is_caught || context.hurts(body.bounds()) {
                return Ok((path, false));
            }
        }
        Ok((path, self.airborne && self.has_landed(world, hero, gait)?))
    }
}

/// How hard to run in order to come to rest at `x`.
pub(crate) fn steer(hero: Body<'_>, x: f64, gait: Gait) -> f64 {
    let coasting = feet(hero).x + hero.velocity()[0] * 0.04;
    ((x - coasting) / (10.0 * gait.scale)).clamp(-1.0, 1.0)
}

/// A copy of the world to rehearse in, with only what can stop him. Platforms keep their pace if
/// `moving`, and all else stays put.
pub(super) fn rehearsal_room(context: WalkContext<'_>, moving: bool) -> Result<World, Error> {
    let mut world = context.world.clone();
    let hero = context.world.body(context.hero)?;
    let solid = context.world.query(context.bounds, Some(hero.channel()))?;
    world.set_pointer(None)?;
    for body in context.world.bodies() {
        let id = body.id();
        if id == context.hero || body.kind() == Kind::Static {
            continue;
        }
        if !solid.contains(&id) {
            world.remove(id)?;
        } else if !moving || body.kind() == Kind::Dynamic {
            world.body_mut(id)?.set_velocity([0.0, 0.0])?;
            world.body_mut(id)?.set_kind(Kind::Kinematic)?;
        }
    }
    Ok(world)
}
