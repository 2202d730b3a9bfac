//! Following a route, one tick at a time, in a world that has moved on since it was planned.

use std::collections::VecDeque;

use footlight::{BodyId, Drive, Error, Kind, Rect};
use glam::DVec2;

use super::WalkContext;
use super::goal::Goal;
use super::hop::{Anchor, Hop, rehearsal_room, steer};
use super::search::{Action, Leg, Search};
use crate::space::{Point, around, feet, grown, overlap};

/// How often a route that went wrong is planned afresh.
const RETRIES: u8 = 3;
/// How often the ground may move before he gives up, since his own steps may be what moves it.
const MOST_INTERRUPTIONS: usize = 8;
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
    /// With none, he stands by.
    goal: Option<Goal>,
    /// The same place, on the body that it was found on.
    anchored: Option<Goal>,
    /// He was sent further than the goal.
    is_short: bool,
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
    /// What he stood on each time that the cards moved.
    interruptions: Vec<Option<BodyId>>,
    waiting: bool,
    /// What he holds on a ladder, on this tick.
    climb: f64,
}

impl Walk {
    /// Sets out for `goal`. If an `earlier` walk has him in the air, he finishes that hop first.
    pub fn new(goal: Goal, earlier: Option<Self>) -> Self {
        Self {
            goal: Some(goal),
            ..Self::standing_by(earlier)
        }
    }

    /// A walk that goes nowhere and never ends.
    pub fn standing_by(earlier: Option<Self>) -> Self {
        let earlier = earlier.and_then(Self::only_the_hop);
        Self {
            goal: None,
            anchored: None,
            is_short: false,
            search: None,
            legs: earlier.map(|walk| walk.legs).unwrap_or_default(),
            reaches: None,
            points: Vec::new(),
            age: 0,
            nearest: f64::MAX,
            idle: 0,
            retries: RETRIES,
            interruptions: Vec::new(),
            waiting: false,
            climb: 0.0,
        }
    }

    /// It counts as stopping short, even when he gets there.
    pub fn short_of_the_goal(self) -> Self {
        let is_short = true;
        Self { is_short, ..self }
    }

    /// Cuts the walk down to the hop that he is in the middle of, if any.
    pub fn only_the_hop(mut self) -> Option<Self> {
        self.legs.truncate(1);
        (self.retries, self.reaches, self.is_short) = (0, Some(true), false);
        (self.goal, self.anchored) = (None, None);
        let under_way = matches!(self.legs.front()?.action, Action::Hop(hop) if hop.ticks() > 0);
        under_way.then_some(self)
    }

    /// The same errand, to be planned afresh now that the cards move while he is on `footing`.
    pub fn interrupted(mut self, footing: Option<BodyId>) -> Option<Self> {
        if self.is_standing_by() {
            return Some(Self::standing_by(None));
        }
        self.interruptions.push(footing);
        let goal = self.anchored.or(self.goal)?;
        Some(Self {
            is_short: self.is_short,
            interruptions: self.interruptions,
            ..Self::new(goal, None)
        })
    }

    pub fn route(&self) -> Option<Route<'_>> {
        let (points, reaches) = (&self.points, self.reaches? && !self.is_short);
        Some(Route { points, reaches })
    }

    pub fn is_standing_by(&self) -> bool {
        self.goal.is_none() && self.reaches.is_none()
    }

    pub fn is_planning(&self) -> bool {
        self.goal.is_some() && self.reaches.is_none() && self.legs.is_empty()
    }

    /// Whether he waits for something that moves.
    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    pub fn climb(&self) -> f64 {
        self.climb
    }

    /// Whether he is on his way to this body, or over it.
    pub fn relies_on(&self, body: BodyId) -> bool {
        matches!(self.goal, Some(Goal::On(goal, _)) if goal == body)
            || self.legs.iter().any(|leg| leg.bodies.contains(&body))
    }

    /// Plans or follows the route for one tick.
    pub fn advance(&mut self, context: WalkContext<'_>) -> Result<Progress, Error> {
        (self.age, self.climb) = (self.age + 1, 0.0);
        if self.interruptions.len() > MOST_INTERRUPTIONS {
            return Ok(Progress::StoppedShort);
        }
        if let Some(goal) = self.goal.filter(|_| self.is_planning()) {
            self.plan(goal, context)?;
        }
        let progress = match self.legs.front().map(|leg| leg.action) {
            Some(Action::Run(to)) => self.run(to, context)?,
            Some(Action::Hop(hop)) => self.hop(hop, context)?,
            None => self.finish(context)?,
        };
        self.waiting &= self.legs.is_empty();
        self.points.clear();
        let paths = self.legs.iter().flat_map(|leg| &leg.path);
        self.points.extend(paths);
        Ok(progress)
    }

    fn plan(&mut self, goal: Goal, context: WalkContext<'_>) -> Result<(), Error> {
        let hero = context.world.body(context.hero)?;
        let ground = hero.ground();
        // The keys have left him on a ladder, and routes begin on the ground.
        if hero.climbing() {
            let is_above = match goal {
                Goal::Place(point) => point.y < feet(hero).y,
                Goal::Touch(area) | Goal::Fetch(area) => area.bottom < feet(hero).y,
                Goal::On(..) => false,
            };
            self.climb = if is_above { -1.0 } else { 1.0 };
        }
        if self.search.is_none() && ground.is_some() {
            // A card that sank under him has risen again, and would only do the same once more.
            let has_sunk =
                |&id: &BodyId| Some(id) != ground && self.interruptions.contains(&Some(id));
            let shunned = Vec::from_iter(context.sinking.iter().copied().filter(has_sunk));
            self.search = Some(Box::new(Search::new(goal, &shunned, context)?));
        }
        if let Some(search) = &mut self.search
            && let Some(plan) = search.advance(context)?
        {
            self.search = None;
            if let (Goal::Place(_), Some(Action::Run(end)), true) =
                (goal, plan.legs.last().map(|leg| leg.action), plan.reaches)
                && context.world.body(end.body)?.kind() != Kind::Static
            {
                self.anchored = Some(end.into());
            }
            self.legs = plan.legs.into();
            self.reaches = Some(plan.reaches);
            (self.nearest, self.idle) = (f64::MAX, 0);
        }
        Ok(())
    }

    fn finish(&mut self, context: WalkContext<'_>) -> Result<Progress, Error> {
        let moves = |id| {
            context
                .world
                .body(id)
                .is_ok_and(|body| body.velocity() != [0.0, 0.0])
        };
        let rides = context
            .world
            .body(context.hero)?
            .ground()
            .is_some_and(moves);
        let may_come = rides || matches!(self.goal, Some(Goal::On(body, _)) if moves(body));
        Ok(match self.reaches {
            None if self.goal.is_none() || self.search.is_some() || self.age < GIVING_UP => {
                Progress::Going(Drive::default())
            }
            Some(true) if self.is_short => Progress::StoppedShort,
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

    fn run(&mut self, to: Anchor, context: WalkContext<'_>) -> Result<Progress, Error> {
        let (hero, scale) = (context.world.body(context.hero)?, context.gait.scale);
        let (here, to) = (feet(hero), to.at(context.world)?);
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
                    let mut world = rehearsal_room(context, true)?;
                    // What he was to land on is no longer solid.
                    if world.body(hop.to.body).is_err() {
                        return Ok(self.replan());
                    }
                    if hop.rehearse(&mut world, context)?.1 {
                        self.legs.pop_front();
                        return self.hop(hop, context);
                    }
                }
                Some(_) => {}
            }
        } else if hero.grounded() && is_unsafe(here, to, context)? {
            return Ok(Progress::StoppedShort);
        }
        if self.idle > STUCK
            || (hero.grounded() && (to.y - here.y).abs() > ahead.abs() * 1.5 + 64.0 * scale)
        {
            return Ok(self.replan());
        }
        Ok(Progress::Going(Drive {
            run: steer(hero, to.x, context.gait),
            // A lip that the survey took for a slope.
            jump: self.idle > 4 && self.idle < 10 && ahead.abs() >= 4.0 * scale,
            drop: false,
        }))
    }

    fn hop(&mut self, mut hop: Hop, context: WalkContext<'_>) -> Result<Progress, Error> {
        let WalkContext {
            world, hero, gait, ..
        } = context;
        if let Some(drive) = hop.drive(world, context)? {
            self.climb = hop.climb();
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
fn is_unsafe(here: DVec2, to: DVec2, context: WalkContext<'_>) -> Result<bool, Error> {
    let (hero, scale) = (context.world.body(context.hero)?, context.gait.scale);
    let ahead = to.x - here.x;
    let look = ahead.clamp(-CAUTION * scale, CAUTION * scale);
    let Rect { top, bottom, .. } = hero.bounds();
    let front = here.x + ahead.signum() * context.gait.size().x / 2.0;
    let lane = Rect::new(
        front.min(front + look),
        top,
        front.max(front + look),
        bottom,
    );
    if context
        .hazards
        .iter()
        .any(|&h| overlap(h, grown(lane, 0.0, -1.0)))
    {
        return Ok(true);
    }
    if ahead.abs() < 28.0 * scale {
        return Ok(false);
    }
    // A crack that he strides over is no drop.
    let toe = here + DVec2::new(ahead.signum() * 27.0 * scale, 0.0);
    let footing = around(toe, 15.0 * scale, 40.0 * scale);
    let solid = context.world.query(footing, Some(hero.channel()))?;
    Ok(solid.iter().all(|&body| body == context.hero))
}
