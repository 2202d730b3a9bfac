//! Puppets: they stand, patrol, chase or mimic, and fold into a step when struck.

mod puppeteer;

use std::rc::Rc;

use footlight::{BodyId, BodyOptions, Drive, Kind, Rect, Shape};
use glam::DVec2;

use crate::arena::{Arena, RATE};
use crate::channel;
use crate::class::{Class, Property};
use crate::cue::Cue;
use crate::cutout::{Cutout, LOOK};
use crate::entity::{Entity, Outcome, Placing, Recipe, Touch};
use crate::error::Error;
use crate::gait::TILE;
use crate::piece::Piece;
use crate::rig::{KEY, Rigging};
use crate::space::{around, feet, grown, overlap, standing};
use crate::view::{Material, PuppetState, Role, Thing};

const ROLE: Property = Property::choice(
    "role",
    "PuppetRole",
    &["patrol", "stand", "chase", "mimic", "puppeteer"],
);
const ROLES: [Role; 5] = [
    Role::Patrol,
    Role::Stand,
    Role::Chase,
    Role::Mimic,
    PUPPETEER,
];
const PUPPETEER: Role = Role::Puppeteer { strikes: 0 };
const TIN: Property = Property::flag("tin", false);
const LEFT: Property = Property::amount("left", 32.0);
const RIGHT: Property = Property::amount("right", 32.0);
const SPEED: Property = Property::amount("speed", 2.0);

pub static PUPPET: Recipe = Recipe {
    class: Class {
        name: "puppet",
        falls: true,
        size: [1.25, 2.0],
        sizes: &[("puppeteer", [3.0, 4.0])],
        colour: 0xc9a7f5,
        looks: &["dancer"],
        properties: &[ROLE, TIN, LEFT, RIGHT, SPEED, KEY, LOOK],
        ..Class::PLAIN
    },
    place,
};

pub const FOLDED_TICKS: u32 = 240;
/// px. With a jump, it gets him up four tiles but not five.
const STEP_SIZE: DVec2 = DVec2::new(56.0, 40.0);
/// px. The light finds even a thin puppet over this width.
const TARGET_WIDTH: f64 = 2.0 * TILE;
/// px from him within which it stays folded: it never springs up under him, nor where he struck it from.
pub const ELBOW_ROOM: DVec2 = DVec2::new(56.0, 30.0);
const TURN_TICKS: u32 = 24;
const ALERT_TICKS: u32 = 45;
/// px within which a pursuer notices him, sideways and up or down.
const SIGHT: DVec2 = DVec2::new(9.0 * TILE, 1.5 * TILE);
/// px above or below a pursuer beyond which he is on another floor.
const STOREY: f64 = 3.6 * TILE;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Doing {
    Waiting,
    Walking,
    /// Each of these counts its ticks down.
    Turning(u32),
    Alert(u32),
    Folded(u32),
}

#[derive(Clone)]
struct Puppet {
    cutout: Rc<Cutout>,
    /// A second body that goes with it: what the light finds, and once it is folded, the step.
    target: BodyId,
    role: Role,
    tin: bool,
    /// The rig that striking it sets off.
    key: Option<usize>,
    speed: f64,
    beat: [f64; 2],
    facing: f64,
    doing: Doing,
    /// It tried to walk on the last tick, and has not been seen to get anywhere.
    blocked: bool,
    fall: f64,
}

fn place(room: &mut Placing<'_>, piece: &Piece) -> Result<(), Error> {
    let role = piece.choice(&ROLE, &ROLES);
    if role == PUPPETEER {
        let later = room.take(|other| other.is(piece.class) && other.choice(&ROLE, &ROLES) == role);
        return puppeteer::place(room, piece, &later);
    }
    let (arena, bounds) = (&mut room.arena, piece.bounds());
    let shape = Shape::rect(bounds.width(), bounds.height())?;
    let mut options = BodyOptions::new(shape, bounds.feet()).channel(channel::PUPPET);
    if role == Role::Mimic {
        options = options.controller(arena.gait.controller());
    }
    let cutout = Cutout::add(&mut arena.world, piece, options)?;
    let target = BodyOptions::new(target_shape(arena, &cutout)?, cutout.home);
    let target = target.kind(Kind::Kinematic).one_way(true);
    let is_ahead = arena.feet(arena.hero)?.x < cutout.home.x;
    let puppet = Puppet {
        target: arena.world.add(target.channel(channel::SCENERY))?,
        role,
        tin: piece.flag(&TIN),
        key: room.rigging.keyed(piece),
        speed: piece.number(&SPEED) * room.tile,
        beat: [-piece.number(&LEFT), piece.number(&RIGHT)]
            .map(|tiles| cutout.home.x + tiles * room.tile),
        facing: if is_ahead { -1.0 } else { 1.0 },
        doing: first_act(role),
        blocked: false,
        fall: 0.0,
        cutout,
    };
    room.add(puppet);
    Ok(())
}

impl Entity for Puppet {
    fn cutout(&self) -> &Cutout {
        &self.cutout
    }

    fn body(&self) -> BodyId {
        self.target
    }

    fn thing(&self, arena: &Arena, _: &Rigging) -> Outcome<Thing<'_>> {
        let mut thing = self.cutout.thing(&arena.world, self.material(arena)?)?;
        thing.body = self.target;
        if self.is_folded() {
            thing.bounds = arena.bounds_of(self.target)?;
        }
        Ok(thing)
    }

    fn touch(&self, _: &Arena, _: DVec2) -> Outcome<Touch> {
        Ok(match (self.is_folded(), self.tin) {
            (true, _) => Touch::Step,
            (false, true) => Touch::Metal,
            (false, false) => Touch::Foe,
        })
    }

    fn beat(&self, arena: &Arena) -> Option<u32> {
        let way = match self.role {
            Role::Patrol => arena.bounds.width().min(self.beat[1] - self.beat[0]),
            Role::Chase => arena.bounds.width(),
            _ => 0.0,
        };
        let walking = (2.0 * RATE * way / self.speed.max(1.0)) as u32;
        Some(walking.saturating_add(FOLDED_TICKS + 2 * TURN_TICKS))
    }

    fn hazard(&self, arena: &Arena) -> Outcome<Option<Rect>> {
        Ok(Some(arena.bounds_of(self.cutout.body)?).filter(|_| !self.is_folded()))
    }

    fn strike_area(&self, arena: &Arena) -> Outcome<Option<Rect>> {
        Ok(self.hazard(arena)?.filter(|_| !self.tin))
    }

    fn strike(&mut self, arena: &mut Arena) -> Outcome<Option<usize>> {
        self.doing = Doing::Folded(FOLDED_TICKS);
        let size = STEP_SIZE * arena.gait.scale;
        let mut step = arena.world.body_mut(self.target)?;
        step.set_shape(Shape::rect(size.x, size.y)?)?;
        step.set_channel(channel::STEP)?;
        Ok(self.key.take())
    }

    fn age_fold(&mut self, ticks: u32) {
        if let Doing::Folded(left) = &mut self.doing {
            *left = left.saturating_sub(ticks);
        }
    }

    fn act(&mut self, arena: &mut Arena, _: &mut Rigging, lead: Drive) -> Outcome {
        let id = self.cutout.body;
        self.doing = self.next(arena)?;
        if self.role == Role::Mimic {
            let mut drive = if self.is_folded() {
                Drive::default()
            } else {
                lead
            };
            drive.run = -drive.run;
            if drive.run.abs() > 0.5 {
                self.facing = drive.run.signum();
            }
            return arena.gait.drive(&mut arena.world, id, drive);
        }
        let body = arena.world.body(id)?;
        // A pursuer runs off an edge; any other puppet drops straight down.
        let walks = self.doing == Doing::Walking && (body.grounded() || self.role == Role::Chase);
        let across = if walks { self.facing * self.speed } else { 0.0 };
        let down = body.velocity()[1];
        self.blocked = walks;
        arena.world.body_mut(id)?.set_velocity([across, down])
    }

    fn settle(&mut self, arena: &mut Arena, _: &mut Rigging) -> Outcome {
        if arena.look_after(&self.cutout, &mut self.fall)? {
            self.unfold(arena)?;
        }
        let body = arena.world.body(self.cutout.body)?;
        let at = feet(body);

        self.blocked &= (at.x - body.previous_position()[0]).abs() < 0.01;
        if arena.feet(self.target)? != at {
            arena.world.body_mut(self.target)?.set_position(at)?;
        }
        Ok(())
    }
}

impl Puppet {
    fn is_folded(&self) -> bool {
        matches!(self.doing, Doing::Folded(_))
    }

    fn unfold(&mut self, arena: &mut Arena) -> Outcome {
        self.doing = first_act(self.role);
        let shape = target_shape(arena, &self.cutout)?;
        let mut target = arena.world.body_mut(self.target)?;
        target.set_shape(shape)?;
        target.set_channel(channel::SCENERY)
    }

    fn next(&mut self, arena: &mut Arena) -> Outcome<Doing> {
        let here = arena.feet(self.cutout.body)?;
        let to_hero = arena.feet(arena.hero)? - here;
        let grounded = arena.world.body(self.cutout.body)?.grounded();
        let sees = to_hero.abs().cmplt(SIGHT * arena.gait.scale).all();
        Ok(match self.doing {
            Doing::Folded(0) => {
                let room = ELBOW_ROOM * arena.gait.scale;
                let space = grown(standing(here, self.cutout.size), room.x, room.y);
                if !overlap(space, arena.bounds_of(arena.hero)?) {
                    self.unfold(arena)?;
                    arena.cues.push(Cue::Unfold { at: here.into() });
                }
                self.doing
            }
            Doing::Turning(0) => {
                self.facing = -self.facing;
                Doing::Walking
            }
            Doing::Alert(0) => Doing::Walking,
            Doing::Folded(ticks) => Doing::Folded(ticks - 1),
            Doing::Turning(ticks) => Doing::Turning(ticks - 1),
            Doing::Alert(ticks) => Doing::Alert(ticks - 1),
            Doing::Waiting if self.role == Role::Chase && sees => {
                self.facing = to_hero.x.signum();
                arena.cues.push(Cue::Alert { at: here.into() });
                Doing::Alert(ALERT_TICKS)
            }
            Doing::Walking if grounded && self.should_turn(arena, here, to_hero)? => {
                Doing::Turning(TURN_TICKS)
            }
            doing => doing,
        })
    }

    fn should_turn(&self, arena: &Arena, here: DVec2, to_hero: DVec2) -> Outcome<bool> {
        if self.role == Role::Chase {
            // With him on another floor it marches on, and so finds the way down.
            let same_floor = to_hero.y.abs() < arena.px(STOREY);
            let behind = to_hero.x * self.facing < -arena.px(TILE / 2.0);
            return Ok(if same_floor { behind } else { self.blocked });
        }
        let end = self.beat[usize::from(self.facing > 0.0)];
        let toe = here + DVec2::new(self.facing * (self.cutout.size.x / 2.0 + 1.0), 0.0);
        let footing = around(toe, 0.5, self.cutout.size.x.max(arena.px(8.0)) / 2.0);
        let ground = arena.world.query(footing, Some(channel::PUPPET))?;
        Ok(self.blocked || (here.x - end) * self.facing >= 0.0 || ground.is_empty())
    }

    fn material(&self, arena: &Arena) -> Outcome<Material<'_>> {
        let body = arena.world.body(self.cutout.body)?;
        let share = |ticks: u32, of: u32| f64::from(ticks) / f64::from(of);
        let state = match self.doing {
            Doing::Folded(ticks) => PuppetState::Folded {
                left: share(ticks, FOLDED_TICKS),
            },
            _ if !body.grounded() && body.velocity()[1] != 0.0 => PuppetState::Falling,
            Doing::Turning(ticks) => PuppetState::Turning {
                progress: 1.0 - share(ticks, TURN_TICKS),
            },
            Doing::Alert(ticks) => PuppetState::Alert {
                progress: 1.0 - share(ticks, ALERT_TICKS),
            },
            Doing::Waiting if body.velocity()[0] == 0.0 => PuppetState::Idle,
            Doing::Waiting | Doing::Walking => PuppetState::Walking,
        };
        let limited = self.beat[1] - self.beat[0] < arena.bounds.width();
        Ok(Material::Puppet {
            role: self.role,
            tin: self.tin,
            key: self.key.is_some(),
            facing: self.facing,
            state,
            beat: (self.role == Role::Patrol && limited).then_some(self.beat),
        })
    }
}

fn first_act(role: Role) -> Doing {
    if role == Role::Patrol {
        Doing::Walking
    } else {
        Doing::Waiting
    }
}

fn target_shape(arena: &Arena, cutout: &Cutout) -> Outcome<Shape> {
    Shape::rect(cutout.size.x.max(arena.px(TARGET_WIDTH)), cutout.size.y)
}
