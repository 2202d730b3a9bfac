//! All that changes in a room, and the order in which it changes on a tick.

use std::rc::Rc;

use glam::DVec2;

use super::ball::Ball;
use super::card::Card;
use super::ghost::Ghost;
use super::hero::Stagehand;
use super::paper::Paper;
use super::puppet::Puppet;
use super::puppeteer::Puppeteer;
use super::rig::Rigging;
use super::wood::Wood;
use super::{Cue, Curtain, Input, Phase, channel, ghost};
use crate::gait::{Gait, TILE};
use crate::space::{centre, feet, grown, overlap};
use footlight::{BodyId, Error, Event, Rect, TICKS_PER_SECOND, World};

/// Ticks in a second, for sums.
pub const RATE: f64 = TICKS_PER_SECOND as f64;
/// px/s. A softer landing makes no sound.
const THUD_SPEED: f64 = 150.0;

/// What every material works on.
#[derive(Clone)]
pub struct Stage {
    pub world: World,
    pub hero: BodyId,
    pub gait: Gait,
    pub bounds: Rect,
    /// This tick's.
    pub cues: Vec<Cue>,
}

impl Stage {
    /// A length or a speed that was chosen for 32 px tiles, for this map's.
    pub fn px(&self, length: f64) -> f64 {
        length * self.gait.scale
    }

    pub fn feet(&self, id: BodyId) -> Result<DVec2, Error> {
        self.world.body(id).map(feet)
    }

    pub fn bounds_of(&self, id: BodyId) -> Result<Rect, Error> {
        Ok(self.world.body(id)?.bounds())
    }

    pub fn hero_stands_on(&self, id: BodyId) -> Result<bool, Error> {
        Ok(self.world.body(self.hero)?.ground() == Some(id))
    }

    /// Whether a body has fallen out of the room, or was crushed on this tick.
    pub fn is_lost(&self, id: BodyId) -> Result<bool, Error> {
        let crushed = |event: &Event| matches!(event, Event::Crush { body, .. } if *body == id);
        let fallen = self.bounds_of(id)?.top > self.bounds.bottom - self.px(TILE);
        let body = self.world.body(id)?;
        Ok(
            (fallen && !body.grounded() && feet(body).y > self.bounds.bottom)
                || self.world.events().iter().any(crushed),
        )
    }

    /// Whether some body of these channels is inside the shape of body `id`.
    pub fn is_occupied(&self, id: BodyId, channels: &[&str]) -> Result<bool, Error> {
        for body in self.world.bodies() {
            if body.id() != id && channels.contains(&body.channel()) {
                let inside = grown(body.bounds(), -0.1, -0.1);
                if self.world.query(inside, None)?.contains(&id) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The speed at which a body has just landed, if it has and that was hard enough to hear.
    /// `fall` remembers its speed from one tick to the next.
    pub fn landing(&self, id: BodyId, fall: &mut f64) -> Result<Option<f64>, Error> {
        let body = self.world.body(id)?;
        let now = if body.grounded() {
            0.0
        } else {
            body.velocity()[1]
        };
        let before = std::mem::replace(fall, now);
        Ok((body.grounded() && before > self.px(THUD_SPEED)).then_some(before))
    }

    /// Gives a prop or a puppet its thud, and brings it back if it is lost. Returns whether it was.
    pub fn look_after(&mut self, card: &Card, fall: &mut f64) -> Result<bool, Error> {
        if let Some(speed) = self.landing(card.body, fall)? {
            let at = self.feet(card.body)?.into();
            self.cues.push(Cue::Thud { at, speed });
        }
        let lost = self.is_lost(card.body)?;
        if lost {
            card.send_home(&mut self.world)?;
            let at = card.home.into();
            self.cues.push(Cue::Unfold { at });
        }
        Ok(lost)
    }
}

/// A thing with no behaviour of its own, though a rig may move it.
#[derive(Clone)]
pub struct Fixture {
    pub card: Rc<Card>,
    pub kind: FixtureKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FixtureKind {
    Flat,
    Curtain(Curtain),
    Door { rig: usize },
    Rose { taken: bool },
    Exit { bow: bool },
}

/// A clone is a snapshot, to restart from or undo to.
#[derive(Clone)]
pub struct State {
    pub stage: Stage,
    pub phase: Phase,
    pub hero: Stagehand,
    pub rigging: Rigging,
    pub ghosts: Vec<Ghost>,
    pub puppets: Vec<Puppet>,
    pub puppeteer: Option<Puppeteer>,
    pub woods: Vec<Wood>,
    pub papers: Vec<Paper>,
    pub balls: Vec<Ball>,
    pub fixtures: Vec<Fixture>,
}

impl State {
    /// One tick, in which the light is on the body `lit`.
    pub fn advance(&mut self, input: &Input, lit: Option<BodyId>) -> Result<(), Error> {
        let in_use = self.supports_in_use()?;
        let walk = self.hero.walk.as_ref();
        let needed = |id| in_use.contains(&id) || walk.is_some_and(|walk| walk.relies_on(id));
        ghost::update(&mut self.ghosts, &mut self.stage, lit, needed)?;

        let drive = self.direct_hero(input)?;
        let stage = &mut self.stage;
        for puppet in &mut self.puppets {
            puppet.act(stage, drive)?;
        }
        if let Some(puppeteer) = &mut self.puppeteer {
            puppeteer.fly(stage)?;
        }
        for wood in &mut self.woods {
            wood.follow(stage, &mut self.rigging)?;
        }
        self.rigging.haul(stage)?;

        stage.world.step();

        self.hero.settle(stage)?;
        for puppet in &mut self.puppets {
            puppet.settle(stage)?;
        }
        for wood in &mut self.woods {
            wood.settle(stage)?;
        }
        for ball in &mut self.balls {
            ball.settle(stage, &self.rigging)?;
        }
        self.rigging.weigh(stage)?;
        if self.phase == Phase::Playing {
            self.judge()?;
        }
        Ok(())
    }

    /// What is under him, however many crates and folded puppets lie between, and under held wood.
    fn supports_in_use(&self) -> Result<Vec<BodyId>, Error> {
        let held = self.woods.iter().filter(|wood| wood.is_held());
        let mut loads: Vec<BodyId> = held.map(|wood| wood.card.body).collect();
        loads.push(self.stage.hero);
        let mut supports = Vec::new();
        while let Some(load) = loads.pop() {
            let ground = self.stage.world.body(load)?.ground();
            if let Some(id) = ground.filter(|id| !supports.contains(id)) {
                let folded = self.puppets.iter().find(|puppet| puppet.target == id);
                loads.push(folded.map_or(id, |puppet| puppet.card.body));
                supports.push(id);
            }
        }
        Ok(supports)
    }

    /// The boxes of the puppets that he must not touch.
    pub fn hazards(&self) -> Result<Vec<Rect>, Error> {
        let standing = self.puppets.iter().filter(|puppet| !puppet.is_folded());
        standing
            .map(|puppet| self.stage.bounds_of(puppet.card.body))
            .collect()
    }

    pub fn fail(&mut self) {
        let at = self.stage.feet(self.stage.hero).unwrap_or_default().into();
        self.phase = Phase::Failed { ticks: 0 };
        self.hero.halt();
        self.stage.cues.push(Cue::Fail { at });
    }

    pub fn complete(&mut self) {
        self.phase = Phase::Complete { ticks: 0 };
        self.hero.halt();
        self.stage.cues.push(Cue::Complete);
    }

    /// Sees what he has touched.
    fn judge(&mut self) -> Result<(), Error> {
        let hero = self.stage.world.body(self.stage.hero)?;
        let (him, grounded) = (hero.bounds(), hero.grounded());
        // A graze is forgiven.
        let core = grown(him, -self.stage.px(4.0), -self.stage.px(4.0));
        let caught = self.hazards()?.iter().any(|&puppet| overlap(puppet, core));
        if caught || self.stage.is_lost(self.stage.hero)? {
            self.fail();
            return Ok(());
        }
        let mut exit = None;
        for fixture in &mut self.fixtures {
            let bounds = self.stage.bounds_of(fixture.card.body)?;
            match &mut fixture.kind {
                FixtureKind::Rose { taken } if !*taken && overlap(bounds, him) => {
                    *taken = true;
                    let at = centre(bounds).into();
                    self.stage.cues.push(Cue::Rose { at });
                }
                FixtureKind::Exit { bow } if grounded => {
                    let doorway = grown(bounds, -bounds.width() / 3.0, 0.0);
                    exit = exit.or(overlap(doorway, him).then_some(*bow));
                }
                _ => {}
            }
        }
        match exit {
            Some(false) => self.complete(),
            Some(true) => {
                self.phase = Phase::CurtainCall;
                self.hero.halt();
            }
            None => {}
        }
        Ok(())
    }

    pub fn is_velvet(&self, id: Option<BodyId>) -> bool {
        let velvet = FixtureKind::Curtain(Curtain::Velvet);
        (self.fixtures.iter()).any(|f| f.kind == velvet && Some(f.card.body) == id)
    }
}

/// The channels of the bodies that have weight.
pub const WEIGHTS: [&str; 5] = [
    channel::HERO,
    channel::PUPPET,
    channel::WOOD,
    channel::LOOSE_WOOD,
    channel::BALL,
];
