//! All that changes in a room, and the order in which it changes on a tick.

use std::rc::Rc;

use footlight::{BodyId, Rect, Role};
use glam::DVec2;

use crate::arena::Arena;
use crate::cue::Cue;
use crate::entity::{Ending, Entities, Exposure, Outcome, Touch, hazards, position};
use crate::flame::Flame;
use crate::hero::{Errand, Stagehand};
use crate::input::Input;
use crate::rig::Rigging;
use crate::space::{centre, grown, overlap, sorted};
use crate::view::{Phase, Thing};

/// A clone is a snapshot, to restart from or undo to.
#[derive(Clone)]
pub struct State {
    pub arena: Arena,
    pub phase: Phase,
    pub hero: Stagehand,
    pub rigging: Rigging,
    pub entities: Entities,
    /// The bodies that lamps were on when the cards last stood still.
    pub lamplit: Vec<BodyId>,
    pub flame: Option<Flame>,
    pub moves: u32,
}

impl State {
    /// One tick, in which the player's light is on `spot`.
    pub fn advance(&mut self, input: &Input, spot: Option<(BodyId, Touch)>) -> Outcome {
        if let Some(flame) = self.flame {
            self.flame = flame.burn(&mut self.arena, &mut self.entities)?;
        }
        // Cards wait for him to land, and he waits for them to stop, so no timing can help.
        self.arena.pinned = self.is_grounded() && self.rigging.is_shifting();
        self.expose(spot)?;

        let Self {
            arena,
            hero,
            rigging,
            entities,
            ..
        } = self;
        let input = (self.phase == Phase::Playing).then_some(input);
        let drive = hero.direct(input, arena, rigging, entities)?;
        for entity in entities.iter_mut() {
            entity.act(arena, rigging, drive)?;
        }
        rigging.haul(arena)?;
        entities
            .iter_mut()
            .try_for_each(|entity| entity.follow(arena))?;

        arena.world.step();

        hero.settle(arena)?;
        for entity in entities.iter_mut() {
            entity.settle(arena, rigging)?;
        }
        rigging.weigh(arena)?;
        for cue in &arena.cues {
            if let Cue::Move { way } = *cue {
                self.moves += 1;
                rigging.answer(way);
            }
        }
        if self.phase == Phase::Playing {
            self.judge()?;
        }
        Ok(())
    }

    /// Tells each thing what falls on it and what stands on it.
    pub fn expose(&mut self, spot: Option<(BodyId, Touch)>) -> Outcome {
        if !self.arena.pinned {
            self.lamplit.clear();
            for entity in &self.entities {
                self.lamplit.extend(entity.shine(&self.arena)?);
            }
        }
        let held = self.entities.iter().filter(|entity| entity.is_held());
        let mut grounds = Vec::new();
        for load in held
            .map(|entity| entity.cutout().body)
            .chain([self.arena.hero])
        {
            grounds.extend(self.arena.world.body(load)?.ground());
        }
        let walk = self.hero.walk.as_ref();
        let exposure = Exposure {
            spot,
            lamps: &self.lamplit,
            supports: &self.with_all_below(grounds)?,
            footing: &self.with_all_below(Vec::from_iter(self.arena.footing))?,
            on_route: &|id| walk.is_some_and(|walk| walk.relies_on(id)),
        };
        let mut entities = self.entities.iter_mut();
        entities.try_for_each(|entity| entity.respond(&mut self.arena, &exposure))
    }

    /// These bodies and what they stand on, however many crates and folded puppets lie between.
    fn with_all_below(&self, mut bodies: Vec<BodyId>) -> Outcome<Vec<BodyId>> {
        let mut next = 0;
        while let Some(&id) = bodies.get(next) {
            let entity = position(&self.entities, id).map(|index| &self.entities[index]);
            let load = entity.map_or(id, |entity| entity.cutout().body);
            let ground = self.arena.world.body(load)?.ground();
            bodies.extend(ground.filter(|id| !bodies.contains(id)));
            next += 1;
        }
        Ok(bodies)
    }

    /// From back to front.
    pub fn things(&self) -> Outcome<Vec<Thing<'_>>> {
        let things = self
            .entities
            .iter()
            .map(|entity| entity.thing(&self.arena, &self.rigging));
        let depth = |thing: &Thing<'_>| self.arena.world.body(thing.body).ok().map(|b| b.depth());
        Ok(sorted(things.collect::<Outcome<Vec<_>>>()?, depth))
    }

    /// Of all that a light falls on at a point, the entity that it can do most with.
    pub fn most_useful(&self, point: DVec2) -> Outcome<Option<(usize, Touch)>> {
        let lit = self.arena.lit_at(point)?.into_iter();
        let found = lit.filter_map(|body| position(&self.entities, body));
        let touch = |entity: usize| Ok((entity, self.entities[entity].touch(&self.arena, point)?));
        let uses = [Touch::Paper, Touch::Ghost, Touch::Wood, Touch::Foe];
        let rank = |&(_, touch): &(usize, Touch)| uses.iter().position(|&known| known == touch);
        let found = found.map(touch).collect::<Outcome<Vec<_>>>()?;
        Ok(found.into_iter().max_by_key(rank))
    }

    /// Whether a card is held or on its way, or has stopped only on this tick.
    pub fn is_shifting(&self) -> bool {
        self.arena.pinned || self.rigging.is_shifting()
    }

    pub fn tick(&self) -> u64 {
        self.arena.world.tick()
    }

    pub fn is_grounded(&self) -> bool {
        let hero = self.arena.world.body(self.arena.hero);
        hero.is_ok_and(|hero| hero.grounded())
    }

    /// Whether all that the player set going has come to an end.
    pub fn is_at_rest(&self) -> bool {
        let is_held = self.entities.iter().any(|entity| entity.is_held());
        let goes_on = is_held || self.hero.is_busy() || self.flame.is_some() || self.is_shifting();
        self.is_grounded() && !goes_on
    }

    /// The boxes that he must not touch.
    pub fn hazards(&self) -> Outcome<Vec<Rect>> {
        hazards(&self.entities, &self.arena)
    }

    pub fn send(&mut self, errand: Errand) -> Outcome {
        self.hero.send(errand, &self.arena, &self.entities)
    }

    /// He gives up his errand, and shows it.
    pub fn refuse(&mut self) -> Outcome {
        self.hero.stop();
        let at = self.arena.feet(self.arena.hero)?.into();
        self.arena.cues.push(Cue::StopShort { at });
        Ok(())
    }

    /// Stops him dead, unless he is in the air.
    pub fn stop_hero(&mut self) {
        self.hero.stop();
        if self.is_grounded()
            && self.hero.walk.is_none()
            && let Ok(mut hero) = self.arena.world.body_mut(self.arena.hero)
        {
            // Standing still is within any limit.
            hero.set_velocity([0.0, 0.0]).unwrap_or_default();
        }
    }

    pub fn let_go(&mut self, entity: usize) {
        self.entities[entity].let_go(&mut self.arena, &mut self.rigging);
    }

    pub fn fail(&mut self) {
        let at = self.arena.feet(self.arena.hero).unwrap_or_default().into();
        self.phase = Phase::Failed { ticks: 0 };
        self.hero.halt();
        self.arena.cues.push(Cue::Fail { at });
    }

    /// After a failure, he goes on from the last checkpoint.
    pub fn resume(&mut self) -> Outcome {
        self.phase = Phase::Playing;
        self.arena.cues.push(Cue::Undo);
        let mut hero = self.arena.world.body_mut(self.arena.hero)?;
        hero.set_position(self.arena.tally.refuge)?;
        hero.set_velocity([0.0, 0.0])
    }

    pub fn complete(&mut self) {
        self.phase = Phase::Complete { ticks: 0 };
        self.hero.halt();
        self.arena.cues.push(Cue::Complete);
    }

    /// Sees what he has touched.
    fn judge(&mut self) -> Outcome {
        let arena = &mut self.arena;
        // A graze is forgiven.
        let core = grown(arena.bounds_of(arena.hero)?, -arena.px(4.0), -arena.px(4.0));
        let caught = hazards(&self.entities, arena)?
            .iter()
            .any(|&hazard| overlap(hazard, core));
        let is_under_the_stage = core.top > arena.bounds.bottom;
        let is_hurt = (arena.course.as_ref()).is_some_and(|course| course.hurts(core));
        if caught || is_hurt || is_under_the_stage || arena.is_lost(arena.hero)? {
            self.fail();
            return Ok(());
        }
        let mut ending = meet_course(arena)?;
        for entity in &mut self.entities {
            ending = ending.or(entity.meet(arena)?);
        }
        match ending {
            Some(Ending::Exit) => self.complete(),
            Some(Ending::Bow) => {
                self.phase = Phase::CurtainCall;
                self.hero.halt();
            }
            None => {}
        }
        Ok(())
    }
}

/// Takes the coins and notes the checkpoint that he touches, and tells whether he is at the end.
fn meet_course(arena: &mut Arena) -> Outcome<Option<Ending>> {
    let Some(course) = &arena.course else {
        return Ok(None);
    };
    let (hero, tally) = (arena.world.body(arena.hero)?, &mut arena.tally);
    let mut ending = None;
    for site in course.sites_in(hero.bounds()) {
        let at = centre(site.area).into();
        match site.role {
            Role::End => ending = Some(Ending::Exit),
            Role::Coin if !tally.coins.contains(&site.place) => {
                Rc::make_mut(&mut tally.coins).push(site.place);
                arena.cues.push(Cue::Coin { at });
            }
            Role::Checkpoint if !course.is_at(tally.checkpoint, hero.bounds()) => {
                tally.checkpoint = Some(site.place);
                (tally.refuge, tally.has_landed) = (tally.last_stood, false);
                arena.cues.push(Cue::Checkpoint { at });
            }
            _ => {}
        }
    }
    if hero.grounded() {
        tally.last_stood = hero.position().into();
        if !std::mem::replace(&mut tally.has_landed, true) {
            tally.refuge = tally.last_stood;
        }
    }
    Ok(ending)
}
