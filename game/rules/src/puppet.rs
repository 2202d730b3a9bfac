//! Puppets: they stand, patrol, chase or mimic, and fold into a step when struck.

use std::rc::Rc;

use glam::DVec2;

use super::card::{self, Card, Object};
use super::rig::Rigging;
use super::state::Stage;
use super::{Cue, Material, PuppetState, Role, channel};
use crate::gait::TILE;
use crate::space::{around, feet, grown, overlap, standing};
use footlight::{BodyId, BodyOptions, Drive, Error, Kind, Shape};

const FOLDED_TICKS: u32 = 240;
/// px. With a jump, it gets him up four tiles but not five.
const STEP_SIZE: DVec2 = DVec2::new(56.0, 40.0);
/// px. The light finds even a thin puppet over this width.
const TARGET_WIDTH: f64 = 2.0 * TILE;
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
pub struct Puppet {
    pub card: Rc<Card>,
    /// A second body that goes with it: what the light finds, and once it is folded, the step.
    pub target: BodyId,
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

impl Puppet {
    pub fn new(
        stage: &mut Stage,
        object: Object<'_>,
        role: Role,
        rigging: &mut Rigging,
    ) -> Result<Self, card::Error> {
        let bounds = object.bounds([1.25, 2.0]);
        let shape = Shape::rect(bounds.width(), bounds.height())?;
        let mut options = BodyOptions::new(shape, bounds.feet()).channel(channel::PUPPET);
        if role == Role::Mimic {
            options = options.controller(stage.gait.controller());
        }
        let card = Card::add(&mut stage.world, object, options)?;
        let target = BodyOptions::new(target_shape(stage, &card)?, card.home);
        let target = target.kind(Kind::Kinematic).one_way(true);
        let [left, right] = ["left", "right"].map(|side| object.amount(side, 32.0));
        let key = object.text("key")?;
        Ok(Self {
            target: stage.world.add(target.channel(channel::SCENERY))?,
            role,
            tin: object.flag("tin", false)?,
            key: (!key.is_empty()).then(|| rigging.named(key)),
            speed: object.amount("speed", 2.0)? * object.tile,
            beat: [-left?, right?].map(|tiles| card.home.x + tiles * object.tile),
            facing: if stage.feet(stage.hero)?.x < card.home.x {
                -1.0
            } else {
                1.0
            },
            doing: first_act(role),
            blocked: false,
            fall: 0.0,
            card,
        })
    }

    pub fn is_folded(&self) -> bool {
        matches!(self.doing, Doing::Folded(_))
    }

    pub fn can_fold(&self) -> bool {
        !self.tin && !self.is_folded()
    }

    /// Returns the rig whose key it drops, if it has one.
    pub fn fold(&mut self, stage: &mut Stage) -> Result<Option<usize>, Error> {
        self.doing = Doing::Folded(FOLDED_TICKS);
        let size = STEP_SIZE * stage.gait.scale;
        let mut step = stage.world.body_mut(self.target)?;
        step.set_shape(Shape::rect(size.x, size.y)?)?;
        step.set_channel(channel::STEP)?;
        Ok(self.key.take())
    }

    fn unfold(&mut self, stage: &mut Stage) -> Result<(), Error> {
        self.doing = first_act(self.role);
        let shape = target_shape(stage, &self.card)?;
        let mut target = stage.world.body_mut(self.target)?;
        target.set_shape(shape)?;
        target.set_channel(channel::SCENERY)
    }

    /// Decides its move, before the world steps. `lead` is what the hero is doing.
    pub fn act(&mut self, stage: &mut Stage, lead: Drive) -> Result<(), Error> {
        let id = self.card.body;
        self.doing = self.next(stage)?;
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
            return stage.gait.drive(&mut stage.world, id, drive);
        }
        let body = stage.world.body(id)?;
        // A pursuer runs off an edge; any other puppet drops straight down.
        let walks = self.doing == Doing::Walking && (body.grounded() || self.role == Role::Chase);
        let across = if walks { self.facing * self.speed } else { 0.0 };
        let down = body.velocity()[1];
        self.blocked = walks;
        stage.world.body_mut(id)?.set_velocity([across, down])
    }

    fn next(&mut self, stage: &mut Stage) -> Result<Doing, Error> {
        let here = stage.feet(self.card.body)?;
        let to_hero = stage.feet(stage.hero)? - here;
        let grounded = stage.world.body(self.card.body)?.grounded();
        let sees = to_hero.abs().cmplt(SIGHT * stage.gait.scale).all();
        Ok(match self.doing {
            Doing::Folded(0) => {
                // It never springs up under him.
                let space = grown(
                    standing(here, self.card.size),
                    stage.px(10.0),
                    stage.px(30.0),
                );
                if !overlap(space, stage.bounds_of(stage.hero)?) {
                    self.unfold(stage)?;
                    stage.cues.push(Cue::Unfold { at: here.into() });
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
                stage.cues.push(Cue::Alert { at: here.into() });
                Doing::Alert(ALERT_TICKS)
            }
            Doing::Walking if grounded && self.should_turn(stage, here, to_hero)? => {
                Doing::Turning(TURN_TICKS)
            }
            doing => doing,
        })
    }

    fn should_turn(&self, stage: &Stage, here: DVec2, to_hero: DVec2) -> Result<bool, Error> {
        if self.role == Role::Chase {
            // With him on another floor it marches on, and so finds the way down.
            let same_floor = to_hero.y.abs() < stage.px(STOREY);
            let behind = to_hero.x * self.facing < -stage.px(TILE / 2.0);
            return Ok(if same_floor { behind } else { self.blocked });
        }
        let end = self.beat[usize::from(self.facing > 0.0)];
        let toe = here + DVec2::new(self.facing * (self.card.size.x / 2.0 + 1.0), 0.0);
        let footing = around(toe, 0.5, self.card.size.x.max(stage.px(8.0)) / 2.0);
        let ground = stage.world.query(footing, Some(channel::PUPPET))?;
        Ok(self.blocked || (here.x - end) * self.facing >= 0.0 || ground.is_empty())
    }

    /// Catches up with where the world's step has put it.
    pub fn settle(&mut self, stage: &mut Stage) -> Result<(), Error> {
        if stage.look_after(&self.card, &mut self.fall)? {
            self.unfold(stage)?;
        }
        let body = stage.world.body(self.card.body)?;
        let at = feet(body);

        self.blocked &= (at.x - body.previous_position()[0]).abs() < 0.01;
        if stage.feet(self.target)? != at {
            stage.world.body_mut(self.target)?.set_position(at)?;
        }
        Ok(())
    }

    pub fn material(&self, stage: &Stage) -> Result<Material<'_>, Error> {
        let body = stage.world.body(self.card.body)?;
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
        let limited = self.beat[1] - self.beat[0] < stage.bounds.width();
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

fn target_shape(stage: &Stage, card: &Card) -> Result<Shape, Error> {
    Shape::rect(card.size.x.max(stage.px(TARGET_WIDTH)), card.size.y)
}
