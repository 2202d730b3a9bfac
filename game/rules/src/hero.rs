//! The stagehand: moved by the keys or by a walk, and sent to strike puppets.

use footlight::{Body, BodyId, Drive, Error, Rect};
use glam::DVec2;

use crate::arena::Arena;
use crate::channel;
use crate::course::rung;
use crate::cue::Cue;
use crate::entity::{Entities, hazards, position};
use crate::input::Input;
use crate::rig::Rigging;
use crate::route::{Goal, Progress, Walk, WalkContext, steer};
use crate::space::{centre, grown, nearest, overlap};
use crate::view::Pose;

/// px from his box to a puppet's, sideways and up or down, within which he can strike it.
pub const REACH: DVec2 = DVec2::new(46.0, 30.0);
/// px by which he walks closer than he needs to, since the puppet may be moving away.
const CLOSER: f64 = 14.0;
/// Ticks for which a click on a puppet is remembered while the keys move him.
const INTENT: u32 = 40;
const SWING_TICKS: u32 = 14;
const BOW_TICKS: u32 = 100;
/// px/s, which gravity undoes within the tick.
const SLIGHT: f64 = 0.1;

/// What a click asks of him.
#[derive(Clone, Copy, Debug)]
pub struct Errand {
    task: Task,
    /// Where he goes afterwards, to be out of harm's way.
    refuge: Option<Goal>,
}

#[derive(Clone, Copy, Debug)]
enum Task {
    Go(Goal),
    /// He was sent further than this.
    StopAt(Goal),
    /// The puppet, and the click from its feet.
    Strike(BodyId, DVec2),
}

impl Errand {
    pub fn to(goal: Goal) -> Self {
        Self::of(Task::Go(goal))
    }

    pub fn only_as_far_as(goal: Goal) -> Self {
        Self::of(Task::StopAt(goal))
    }

    pub fn to_strike(puppet: BodyId, offset: DVec2) -> Self {
        Self::of(Task::Strike(puppet, offset))
    }

    pub fn and_back_to(self, refuge: Goal) -> Self {
        let refuge = Some(refuge);
        Self { refuge, ..self }
    }

    fn of(task: Task) -> Self {
        Self { task, refuge: None }
    }
}

/// A puppet that he has been told to strike.
#[derive(Clone, Copy)]
struct Quarry {
    body: BodyId,
    /// The click, from its feet.
    offset: DVec2,
    ticks: u32,
}

#[derive(Clone, Default)]
pub struct Stagehand {
    pub walk: Option<Walk>,
    quarry: Option<Quarry>,
    refuge: Option<Goal>,
    faces_left: bool,
    swing: u32,
    bow: Option<u32>,
    fall: f64,
    jumping: bool,
    was_pinned: bool,
    /// Jump or drop has been held since it moved him on a ladder, and does nothing else.
    holds_to_climb: bool,
}

impl Stagehand {
    pub fn send(
        &mut self,
        errand: Errand,
        arena: &Arena,
        entities: &Entities,
    ) -> Result<(), Error> {
        self.stop();
        let hop = self.walk.take();
        self.refuge = errand.refuge;
        self.walk = match errand.task {
            Task::Go(goal) => Some(Walk::new(goal, hop)),
            Task::StopAt(goal) => Some(Walk::new(goal, hop).short_of_the_goal()),
            Task::Strike(body, offset) => {
                let ticks = INTENT;
                self.quarry = Some(Quarry {
                    body,
                    offset,
                    ticks,
                });
                match foe(entities, arena, body)? {
                    Some((_, area)) => Some(Walk::new(approach(arena, area), hop)),
                    None => hop,
                }
            }
        };
        Ok(())
    }

    /// He stops until he is sent again.
    pub fn stand_by(&mut self) {
        self.stop();
        self.walk = Some(Walk::standing_by(self.walk.take()));
    }

    /// He drops his errand, but finishes the hop that he is in.
    pub fn stop(&mut self) {
        let hop = self.walk.take().and_then(Walk::only_the_hop);
        self.halt();
        self.walk = hop;
    }

    pub fn halt(&mut self) {
        (self.walk, self.quarry, self.refuge) = (None, None, None);
    }

    pub fn is_busy(&self) -> bool {
        self.walk.is_some() || self.quarry.is_some() || self.refuge.is_some()
    }

    /// Starts the bow or goes on with it, and returns whether it is over.
    pub fn bow(&mut self, arena: &mut Arena) -> bool {
        if self.bow.is_none() {
            arena.cues.push(Cue::Bow);
        }
        let ticks = self.bow.map_or(0, |ticks| ticks + 1);
        self.bow = Some(ticks);
        ticks >= BOW_TICKS
    }

    pub fn is_bowing(&self) -> bool {
        self.bow.is_some()
    }

    pub fn facing(&self) -> f64 {
        if self.faces_left { -1.0 } else { 1.0 }
    }

    pub fn pose(&self, body: Body<'_>, scale: f64) -> Pose {
        let [across, down] = body.velocity();
        if let Some(ticks) = self.bow {
            let progress = f64::from(ticks) / f64::from(BOW_TICKS);
            Pose::Bow { progress }
        } else if self.swing > 0 {
            let progress = 1.0 - f64::from(self.swing) / f64::from(SWING_TICKS);
            Pose::Strike { progress }
        } else if body.climbing() {
            Pose::Climb
        } else if !body.grounded() {
            if down < 0.0 { Pose::Rise } else { Pose::Fall }
        } else if across.abs() > 20.0 * scale {
            Pose::Run
        } else {
            Pose::Stand
        }
    }

    /// Notes take-offs and landings, after the world has stepped.
    pub fn settle(&mut self, arena: &mut Arena) -> Result<(), Error> {
        let body = arena.world.body(arena.hero)?;
        let (at, from) = (body.position(), body.previous_position());
        let rises = !body.grounded() && !body.climbing() && body.velocity()[1] < -arena.px(200.0);
        arena.footing = body.ground().or(arena.footing);
        if rises && !self.jumping {
            arena.cues.push(Cue::Jump { at: from });
        }
        self.jumping = rises;
        if let Some(speed) = arena.landing(arena.hero, &mut self.fall)? {
            arena.cues.push(Cue::Land { at, speed });
        }
        self.swing = self.swing.saturating_sub(1);
        Ok(())
    }

    /// Sets his controls for this tick, and returns them. With no input, the room is over.
    pub fn direct(
        &mut self,
        input: Option<&Input>,
        arena: &mut Arena,
        rigging: &mut Rigging,
        entities: &mut Entities,
    ) -> Result<Drive, Error> {
        let (mut drive, mut climb) = (Drive::default(), 0.0);
        if arena.pinned {
            self.stand_still(arena)?;
        } else if let Some(input) = input {
            self.try_strike(arena, rigging, entities)?;
            let run = if input.run.is_nan() {
                0.0
            } else {
                input.run.clamp(-1.0, 1.0)
            };
            drive = Drive {
                run,
                jump: input.jump,
                drop: input.drop,
            };
            climb = self.climb_by_keys(&mut drive, input.up, arena)?;
            if climb == 0.0 && !self.holds_to_climb && drive == Drive::default() {
                drive = self.follow_walk(arena, entities)?;
                climb = self.walk.as_ref().map_or(0.0, Walk::climb);
            } else {
                (self.walk, self.refuge) = (None, None);
            }
        }
        self.was_pinned = arena.pinned;
        if drive.run.abs() > 0.5 && self.swing == 0 {
            self.faces_left = drive.run < 0.0;
        }
        arena.gait.drive(&mut arena.world, arena.hero, drive)?;
        if arena.course.is_some() {
            arena.world.body_mut(arena.hero)?.climb(climb)?;
        }
        Ok(drive)
    }

    /// How the keys move him on a ladder. Jump alone climbs, since its keys are those for up too.
    fn climb_by_keys(&mut self, drive: &mut Drive, up: bool, arena: &Arena) -> Result<f64, Error> {
        let Some(course) = &arena.course else {
            return Ok(0.0);
        };
        let body = arena.world.body(arena.hero)?;
        let mut reach = body.bounds();
        reach.bottom += f64::from(drive.drop);
        let is_still = drive.run.abs() < 0.5;
        let way = f64::from(drive.drop) - f64::from(up || (drive.jump && is_still));
        let ladder = course.ladder_at(reach).filter(|_| way != 0.0);
        let leaps_off = body.climbing() && !is_still && drive.jump;
        let holds = ladder.is_some_and(|_| !up) || (self.holds_to_climb && !leaps_off);
        self.holds_to_climb = holds && (drive.jump || drive.drop);
        if self.holds_to_climb {
            (drive.jump, drive.drop) = (false, false);
        }
        let Some(ladder) = ladder else {
            return Ok(0.0);
        };
        if is_still {
            let x = rung(ladder, body.position()[0], arena.gait.size().x);
            drive.run = steer(body, x, arena.gait) / 2.0;
        }
        Ok(way)
    }

    /// While cards move. His route may not outlast that, so it is planned again afterwards.
    fn stand_still(&mut self, arena: &mut Arena) -> Result<(), Error> {
        if !self.was_pinned
            && let Some(walk) = self.walk.take()
        {
            self.walk = walk.interrupted(arena.footing);
        }
        // The controller starts no jump while he rises, so one pressed just before landing lapses.
        arena
            .world
            .body_mut(arena.hero)?
            .set_velocity([0.0, -SLIGHT])
    }

    fn follow_walk(&mut self, arena: &mut Arena, entities: &Entities) -> Result<Drive, Error> {
        if self.walk.is_none() && self.quarry.is_none() {
            self.walk = self.refuge.take().map(|goal| Walk::new(goal, None));
        }
        let Some(mut walk) = self.walk.take() else {
            return Ok(Drive::default());
        };
        // A route that was planned now would not allow for where it comes down.
        if walk.is_planning() && entities.iter().any(|entity| entity.is_settling(arena)) {
            self.walk = Some(walk);
            return Ok(Drive::default());
        }
        let sinking = entities.iter().filter_map(|entity| entity.sinking_ledge());
        let quarry = self.quarry.map(|quarry| quarry.body);
        let progress = walk.advance(WalkContext {
            world: &arena.world,
            hero: arena.hero,
            gait: arena.gait,
            bounds: arena.bounds,
            hazards: &hazards(entities, arena)?,
            sinking: &Vec::from_iter(sinking),
            course: arena.course.as_deref(),
        })?;
        match (progress, quarry) {
            (Progress::Going(drive), _) => {
                self.walk = Some(walk);
                return Ok(drive);
            }
            // It has walked on since the route was planned.
            (Progress::Arrived, Some(body)) if self.quarry.is_some_and(|q| q.ticks > 0) => {
                let goal = foe(entities, arena, body)?.map(|(_, area)| approach(arena, area));
                self.walk = goal.map(|goal| Walk::new(goal, None));
                self.quarry
                    .iter_mut()
                    .for_each(|q| q.ticks = q.ticks.saturating_sub(4));
            }
            (Progress::Arrived, _) => {}
            (Progress::StoppedShort, _) => {
                let at = arena.feet(arena.hero)?.into();
                arena.cues.push(Cue::StopShort { at });
            }
        }
        Ok(Drive::default())
    }

    fn try_strike(
        &mut self,
        arena: &mut Arena,
        rigging: &mut Rigging,
        entities: &mut Entities,
    ) -> Result<(), Error> {
        let Some(mut quarry) = self.quarry.take() else {
            return Ok(());
        };
        let Some((foe, area)) = foe(entities, arena, quarry.body)? else {
            return Ok(());
        };
        let (him, reach) = (arena.bounds_of(arena.hero)?, REACH * arena.gait.scale);
        let (from, to) = (centre(him), nearest(grown(area, -1.0, -1.0), centre(him)));
        if !overlap(grown(him, reach.x, reach.y), area)
            || arena.world.raycast(from, to, Some(channel::ARM))?.is_some()
        {
            if self.walk.is_none() {
                quarry.ticks = quarry.ticks.saturating_sub(1);
            }
            self.quarry = (quarry.ticks > 0).then_some(quarry);
            return Ok(());
        }
        let point = nearest(area, arena.feet(quarry.body)? + quarry.offset);
        let (at, body) = (point.into(), quarry.body);
        self.walk = self.walk.take().and_then(Walk::only_the_hop);
        // He cannot beat a curtain that has come down since the click.
        if let Some(by) = arena.velvet_at(point)? {
            arena.cues.push(Cue::Covered { at, by });
            return Ok(());
        }
        arena.cues.push(Cue::Strike { at, body });
        self.faces_left = centre(area).x < from.x;
        self.swing = SWING_TICKS;
        arena.cues.push(Cue::Move { way: 0 });
        if let Some(rig) = entities[foe].strike(arena)? {
            rigging.trip(rig);
            arena.cues.push(Cue::Key { at });
        }
        Ok(())
    }
}

/// The place and the box of the thing that the light knows as `body`, if it can be struck.
fn foe(entities: &Entities, arena: &Arena, body: BodyId) -> Result<Option<(usize, Rect)>, Error> {
    let Some(index) = position(entities, body) else {
        return Ok(None);
    };
    Ok(entities[index]
        .strike_area(arena)?
        .map(|area| (index, area)))
}

/// The goal of standing within reach of a puppet.
fn approach(arena: &Arena, puppet: Rect) -> Goal {
    let reach = REACH * arena.gait.scale;
    Goal::Touch(grown(puppet, reach.x - arena.px(CLOSER), reach.y - 1.0))
}
