//! Following a route, one tick at a time, in a world that has moved on since it was planned.

use std::collections::VecDeque;

use glam::DVec2;

use super::Scene;
use super::goal::Goal;
use super::hop::{Anchor, Hop, rehearsal_room, steer};
use super::search::{Action, Leg, Search};
use crate::space::{Point, around, feet, grown, overlap};
use footlight::{BodyId, Drive, Error, Rect};

/// How often a route that went wrong is planned afresh.
const RETRIES: u8 = 3;
const MOST_INTERRUPTIONS: u8 = 5;
/// Ticks without progress after which a route has gone wrong.
const STUCK: u32 = 30;
/// Ticks for which he waits for a moving platform to bring the goal within a jump.
const PATIENCE: u32 = 360;
/// Ticks after which he stops waiting for ground to plan from.
const GIVING_UP: u32 = 1200;
/// px short of a hazard in his way at which he pulls up. From there he can strike it.
const CAUTION: f64 = 40.0;

/// What is left of a walk, for showing.
#[derive(Clone, Copy, Debug)]
pub struct Route<'a> {
    /// Where his feet will go, through the air too.
    pub points: &'a [Point],
    /// If not, he will stop short.
    pub reaches: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Progress {
    Going(Drive),
    Arrived,
    StoppedShort,
}

/// A walk under way.
#[derive(Clone)]
pub struct Walk {
    goal: Goal,
    search: Option<Box<Search>>,
    legs: VecDeque<Leg>,
    /// Whether the legs end at the goal, once they have been planned.
    reaches: Option<bool>,
    points: Vec<Point>,
    age: u32,
    /// The least distance to the end of this run so far, and the ticks since he got that near.
    nearest: f64,
    idle: u32,
    retries: u8,
    interruptions: u8,
    waiting: bool,
}

impl Walk {
    /// Sets out for `goal`. If an `earlier` walk has him in the air, he finishes that hop first.
    pub fn new(goal: Goal, earlier: Option<Self>) -> Self {
        let earlier = earlier.and_then(Self::only_the_hop);
        Self {
            goal,
            search: None,
            legs: earlier.map(|walk| walk.legs).unwrap_or_default(),
            reaches: None,
            points: Vec::new(),
            age: 0,
            nearest: f64::MAX,
            idle: 0,
            retries: RETRIES,
            interruptions: 0,
            waiting: false,
        }
    }

    /// Cuts the walk down to the hop that he is in the middle of, if any.
    pub fn only_the_hop(mut self) -> Option<Self> {
        self.legs.truncate(1);
        self.retries = 0;
        let under_way = matches!(self.legs.front()?.action, Action::Hop(hop) if hop.ticks() > 0);
        under_way.then_some(self)
    }

    /// The same errand, to be planned afresh now that the ground has moved. He gives up in the
    /// end, since his own steps may be what moves it.
    pub fn interrupted(self) -> Option<Self> {
        let interruptions = self.interruptions + 1;
        (interruptions <= MOST_INTERRUPTIONS).then(|| Self {
            interruptions,
            ..Self::new(self.goal, None)
        })
    }

    pub fn route(&self) -> Option<Route<'_>> {
        let points = &self.points;
        self.reaches.map(|reaches| Route { points, reaches })
    }

    /// Whether he is standing by, for something that moves.
    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    /// Whether he may yet need to stand on this body.
    pub fn relies_on(&self, body: BodyId) -> bool {
        self.reaches.is_none()
            || matches!(self.goal, Goal::On(goal, _) if goal == body)
            || self.legs.iter().any(|leg| leg.bodies.contains(&body))
    }

    /// Plans or follows the route for one tick.
    pub fn advance(&mut self, scene: Scene<'_>) -> Result<Progress, Error> {
        self.age += 1;
        if self.reaches.is_none() && self.legs.is_empty() {
            self.plan(scene)?;
        }
        let progress = match self.legs.front().map(|leg| leg.action) {
            Some(Action::Run(to)) => self.run(to, scene)?,
            Some(Action::Hop(hop)) => self.hop(hop, scene)?,
            None => self.finish(scene)?,
        };
        self.waiting &= self.legs.is_empty();
        self.points.clear();
        let paths = self.legs.iter().flat_map(|leg| &leg.path);
        self.points.extend(paths);
        Ok(progress)
    }

    fn plan(&mut self, scene: Scene<'_>) -> Result<(), Error> {
        if self.search.is_none() && scene.world.body(scene.hero)?.grounded() {
            self.search = Some(Box::new(Search::new(self.goal, scene)?));
        }
        if let Some(search) = &mut self.search
            && let Some(plan) = search.advance(scene)?
        {
            self.search = None;
            self.legs = plan.legs.into();
            self.reaches = Some(plan.reaches);
            (self.nearest, self.idle) = (f64::MAX, 0);
        }
        Ok(())
    }

    fn finish(&mut self, scene: Scene<'_>) -> Result<Progress, Error> {
        let moves = |id| {
            scene
                .world
                .body(id)
                .is_ok_and(|body| body.velocity() != [0.0, 0.0])
        };
        let rides = scene.world.body(scene.hero)?.ground().is_some_and(moves);
        let may_come = rides || matches!(self.goal, Goal::On(body, _) if moves(body));
        Ok(match self.reaches {
            None if self.search.is_some() || self.age < GIVING_UP => {
                Progress::Going(Drive::default())
            }
            Some(true) => Progress::Arrived,
            _ if may_come && self.age < PATIENCE => {
                self.waiting = true;
                self.idle += 1;
                if self.idle > STUCK / 2 {
                    self.reaches = None;
                }
                Progress::Going(Drive::default())
            }
            _ => Progress::StoppedShort,
        })
    }

    fn replan(&mut self) -> Progress {
        let Some(retries) = self.retries.checked_sub(1) else {
            return Progress::StoppedShort;
        };
        self.retries = retries;
        self.legs.clear();
        self.reaches = None;
        Progress::Going(Drive::default())
    }

    fn run(&mut self, to: Anchor, scene: Scene<'_>) -> Result<Progress, Error> {
        let (hero, scale) = (scene.world.body(scene.hero)?, scene.gait.scale);
        let (here, to) = (feet(hero), to.at(scene.world)?);
        let ahead = to.x - here.x;
        self.idle += 1;
        if ahead.abs() < self.nearest - 0.25 * scale {
            (self.nearest, self.idle) = (ahead.abs(), 0);
        }
        self.legs[0]
            .path
            .retain(|point| (point[0] - here.x) * ahead > 0.0);

        if hero.grounded() && ahead.abs() < 4.0 * scale {
            match self.legs.get(1).map(|leg| leg.action) {
                None => {
                    self.legs.clear();
                    return Ok(Progress::Going(Drive::default()));
                }
                // If the hop fails at this speed, or just now, he slows down and tries again.
                Some(Action::Hop(hop)) if self.age.is_multiple_of(4) || self.idle < 2 => {
                    if hop.rehearse(&mut rehearsal_room(scene, true)?, scene)?.1 {
                        self.legs.pop_front();
                        return self.hop(hop, scene);
                    }
                }
                Some(_) => {}
            }
        } else if hero.grounded() && is_unsafe(here, to, scene)? {
            return Ok(Progress::StoppedShort);
        }
        if self.idle > STUCK
            || (hero.grounded() && (to.y - here.y).abs() > ahead.abs() * 1.5 + 64.0 * scale)
        {
            return Ok(self.replan());
        }
        Ok(Progress::Going(Drive {
            run: steer(hero, to.x, scene.gait),
            // A lip that the survey took for a slope.
            jump: self.idle > 4 && self.idle < 10 && ahead.abs() >= 4.0 * scale,
            drop: false,
        }))
    }

    fn hop(&mut self, mut hop: Hop, scene: Scene<'_>) -> Result<Progress, Error> {
        let Scene {
            world, hero, gait, ..
        } = scene;
        if let Some(drive) = hop.drive(world, hero, gait)? {
            let leg = &mut self.legs[0];
            leg.action = Action::Hop(hop);
            leg.path.drain(..leg.path.len().min(1));
            return Ok(Progress::Going(drive));
        }
        self.legs.pop_front();
        self.nearest = f64::MAX;
        if !hop.has_landed(world, hero, gait)? {
            return Ok(self.replan());
        }
        // He keeps his pace, but lets go of the jump for a tick so that he can press it again.
        let onward = match self.legs.front().map(|leg| leg.action) {
            Some(Action::Run(to)) => to,
            _ => hop.to,
        };
        Ok(Progress::Going(Drive {
            run: steer(world.body(hero)?, onward.at(world)?.x, gait),
            ..Drive::default()
        }))
    }
}

/// Whether a hazard has come into his way, or the ground ahead has gone.
fn is_unsafe(here: DVec2, to: DVec2, scene: Scene<'_>) -> Result<bool, Error> {
    let (hero, scale) = (scene.world.body(scene.hero)?, scene.gait.scale);
    let ahead = to.x - here.x;
    let look = ahead.clamp(-CAUTION * scale, CAUTION * scale);
    let Rect { top, bottom, .. } = hero.bounds();
    let front = here.x + ahead.signum() * scene.gait.size().x / 2.0;
    let lane = Rect::new(
        front.min(front + look),
        top,
        front.max(front + look),
        bottom,
    );
    if scene
        .hazards
        .iter()
        .any(|&h| overlap(h, grown(lane, 0.0, -1.0)))
    {
        return Ok(true);
    }
    if ahead.abs() < 28.0 * scale {
        return Ok(false);
    }
    let toe = here + DVec2::new(ahead.signum() * 16.0 * scale, 0.0);
    let footing = around(toe, 4.0 * scale, 40.0 * scale);
    let solid = scene.world.query(footing, Some(hero.channel()))?;
    Ok(solid.iter().all(|&body| body == scene.hero))
}
