//! The stagehand: moved by the keys or by a walk, and sent to strike puppets.

use glam::DVec2;

use super::state::{Stage, State};
use super::{Cue, Input, Phase, Pose, channel};
use crate::route::{Goal, Progress, Scene, Walk};
use crate::space::{centre, grown, nearest, overlap};
use footlight::{Body, BodyId, Drive, Error, Rect};

/// px from his box to a puppet's, sideways and up or down, within which he can strike it.
const REACH: DVec2 = DVec2::new(46.0, 30.0);
/// px by which he walks closer than he needs to, since the puppet may be moving away.
const CLOSER: f64 = 14.0;
/// Ticks for which a click on a puppet is remembered while the keys move him.
const INTENT: u32 = 40;
const SWING_TICKS: u32 = 14;
const BOW_TICKS: u32 = 100;
/// Ticks for which he keeps jumping up at something overhead.
const LEAP_TICKS: u32 = 24;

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
    /// He is to jump on the spot when the walk ends, for a rose overhead.
    leaps: bool,
    leap: u32,
    faces_left: bool,
    swing: u32,
    bow: Option<u32>,
    fall: f64,
    jumping: bool,
}

impl Stagehand {
    pub fn send(&mut self, goal: Goal, then_leap: bool) {
        self.walk = Some(Walk::new(goal, self.walk.take()));
        self.quarry = None;
        self.leaps = then_leap;
    }

    /// Sends him to strike the puppet `body`, which was clicked at `point`.
    pub fn attack(
        &mut self,
        stage: &Stage,
        body: BodyId,
        point: DVec2,
        area: Rect,
    ) -> Result<(), Error> {
        self.send(approach(stage, area), false);
        self.quarry = Some(Quarry {
            body,
            offset: point - stage.feet(body)?,
            ticks: INTENT,
        });
        Ok(())
    }

    pub fn halt(&mut self) {
        self.walk = None;
        self.quarry = None;
        self.leap = 0;
    }

    /// Starts the bow or goes on with it, and returns whether it is over.
    pub fn bow(&mut self, stage: &mut Stage) -> bool {
        if self.bow.is_none() {
            stage.cues.push(Cue::Bow);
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
        } else if !body.grounded() {
            if down < 0.0 { Pose::Rise } else { Pose::Fall }
        } else if across.abs() > 20.0 * scale {
            Pose::Run
        } else {
            Pose::Stand
        }
    }

    /// Notes take-offs and landings, after the world has stepped.
    pub fn settle(&mut self, stage: &mut Stage) -> Result<(), Error> {
        let body = stage.world.body(stage.hero)?;
        let (at, from) = (body.position(), body.previous_position());
        let rises = !body.grounded() && body.velocity()[1] < -stage.px(200.0);
        if rises && !self.jumping {
            stage.cues.push(Cue::Jump { at: from });
        }
        self.jumping = rises;
        if let Some(speed) = stage.landing(stage.hero, &mut self.fall)? {
            stage.cues.push(Cue::Land { at, speed });
        }
        self.swing = self.swing.saturating_sub(1);
        Ok(())
    }
}

impl State {
    /// Sets his controls for this tick, and returns them.
    pub fn direct_hero(&mut self, input: &Input) -> Result<Drive, Error> {
        let keys = Drive {
            run: if input.run.is_nan() {
                0.0
            } else {
                input.run.clamp(-1.0, 1.0)
            },
            jump: input.jump,
            drop: input.drop,
        };
        let mut drive = Drive::default();
        if self.phase == Phase::Playing {
            self.try_strike()?;
            if keys.run != 0.0 || keys.jump || keys.drop {
                (self.hero.walk, self.hero.leap) = (None, 0);
                drive = keys;
            } else {
                drive = self.follow_walk()?;
            }
        }
        if drive.run.abs() > 0.5 && self.hero.swing == 0 {
            self.hero.faces_left = drive.run < 0.0;
        }
        let Stage {
            world, hero, gait, ..
        } = &mut self.stage;
        gait.drive(world, *hero, drive)?;
        Ok(drive)
    }

    fn follow_walk(&mut self) -> Result<Drive, Error> {
        let Some(mut walk) = self.hero.walk.take() else {
            self.hero.leap = self.hero.leap.saturating_sub(1);
            let jump = self.hero.leap > 0;
            return Ok(Drive {
                jump,
                ..Drive::default()
            });
        };
        let quarry = self.hero.quarry.map(|quarry| quarry.body);
        let stage = &self.stage;
        let progress = walk.advance(Scene {
            world: &stage.world,
            hero: stage.hero,
            gait: stage.gait,
            bounds: stage.bounds,
            hazards: &self.hazards()?,
        })?;
        match (progress, quarry) {
            (Progress::Going(drive), _) => {
                self.hero.walk = Some(walk);
                return Ok(drive);
            }
            // It has walked on since the route was planned.
            (Progress::Arrived, Some(body)) if self.hero.quarry.is_some_and(|q| q.ticks > 0) => {
                let goal = self.strike_area(body)?.map(|area| approach(stage, area));
                self.hero.walk = goal.map(|goal| Walk::new(goal, None));
                self.hero
                    .quarry
                    .iter_mut()
                    .for_each(|q| q.ticks = q.ticks.saturating_sub(4));
            }
            (Progress::Arrived, _) if self.hero.leaps => self.hero.leap = LEAP_TICKS,
            (Progress::Arrived, _) => {}
            (Progress::StoppedShort, _) => {
                let at = stage.feet(stage.hero)?.into();
                self.stage.cues.push(Cue::StopShort { at });
            }
        }
        Ok(Drive::default())
    }

    /// The box of the puppet that the light knows as `body`, if it can be struck.
    pub fn strike_area(&self, body: BodyId) -> Result<Option<Rect>, Error> {
        let puppet = self
            .puppets
            .iter()
            .find(|p| p.target == body && p.can_fold());
        let puppeteer = self
            .puppeteer
            .as_ref()
            .filter(|p| p.card.body == body && p.is_open());
        let card = puppet.map(|p| &p.card).or(puppeteer.map(|p| &p.card));
        card.map(|card| self.stage.bounds_of(card.body)).transpose()
    }

    fn try_strike(&mut self) -> Result<(), Error> {
        let Some(mut quarry) = self.hero.quarry.take() else {
            return Ok(());
        };
        let Some(area) = self.strike_area(quarry.body)? else {
            return Ok(());
        };
        let stage = &mut self.stage;
        let (him, reach) = (stage.bounds_of(stage.hero)?, REACH * stage.gait.scale);
        let (from, to) = (centre(him), nearest(grown(area, -1.0, -1.0), centre(him)));
        if !overlap(grown(him, reach.x, reach.y), area)
            || stage.world.raycast(from, to, Some(channel::ARM))?.is_some()
        {
            if self.hero.walk.is_none() {
                quarry.ticks = quarry.ticks.saturating_sub(1);
            }
            self.hero.quarry = (quarry.ticks > 0).then_some(quarry);
            return Ok(());
        }
        let at = nearest(area, stage.feet(quarry.body)? + quarry.offset).into();
        let body = quarry.body;
        stage.cues.push(Cue::Strike { at, body });
        self.hero.faces_left = centre(area).x < from.x;
        self.hero.swing = SWING_TICKS;
        self.hero.walk = self.hero.walk.take().and_then(Walk::only_the_hop);
        let key = match self.puppets.iter_mut().find(|p| p.target == body) {
            Some(puppet) => puppet.fold(stage)?,
            None => self.puppeteer.as_mut().and_then(|p| p.strike()),
        };
        if let Some(rig) = key {
            self.rigging.trip(rig);
            stage.cues.push(Cue::Key { at });
        }
        Ok(())
    }
}

/// The goal of standing within reach of a puppet.
fn approach(stage: &Stage, puppet: Rect) -> Goal {
    let reach = REACH * stage.gait.scale;
    Goal::Touch(grown(puppet, reach.x - stage.px(CLOSER), reach.y - 1.0))
}
