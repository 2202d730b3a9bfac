//! Tries one edge of the graph on the real rules, with short cuts: he is put where he would walk
//! to, a crate is put where it would be carried to, and the pointer and idle waits take no time.

use footlight::Kind;
use glam::DVec2;

use super::arrangement::MOVES_PER_FOLD;
use super::moves::Action;
use super::rest::await_rest;
use super::snapshot::Snapshot;
use crate::channel;
use crate::entity::{Outcome, Touch};
use crate::materials::FOLDED_TICKS;
use crate::meter::Meter;
use crate::play::Play;
use crate::player::{Device, Player};
use crate::script::{DRAG_SPEED, Step};
use crate::space::{centre, grown, overlap, standing};
use crate::view::Material;

/// px above a landing at which he is put, so that he is in the air for a tick.
const HOP_HEIGHT: f64 = 2.0;
/// px above the room at which a lifted crate is kept.
const ALOFT: f64 = 512.0;
/// The work of copying a state and reading it.
const COPY_WORK: u64 = 4;

pub struct Trial<'a> {
    pub player: Player,
    meter: &'a Meter,
}

impl<'a> Trial<'a> {
    pub async fn new(play: Play, meter: &'a Meter) -> Self {
        meter.spend(COPY_WORK).await;
        let player = Player::new(play.without_foresight(), Device::Finger);
        Self { player, meter }
    }

    pub fn snapshot(&self) -> Outcome<Snapshot<'_>> {
        Snapshot::of(&self.player.play.state)
    }

    pub async fn stand(&mut self, feet: DVec2) -> Outcome {
        if self.player.feet() != feet {
            let arena = &mut self.player.play.state.arena;
            arena.world.body_mut(arena.hero)?.set_position(feet)?;
            self.player.wait(1, self.meter).await;
        }
        Ok(())
    }

    /// Lands him, on a ghost that is lit first if there is one.
    pub async fn land(&mut self, feet: DVec2, ghost: Option<usize>) -> Outcome {
        if let Some(ghost) = ghost {
            let state = &mut self.player.play.state;
            state.expose(Some((state.entities[ghost].body(), Touch::Ghost)))?;
        }
        self.stand(feet - DVec2::Y * HOP_HEIGHT).await
    }

    /// Returns whether it could be begun.
    pub async fn act(&mut self, action: Action) -> Outcome<bool> {
        let state = &mut self.player.play.state;
        match action {
            Action::Drag(path) => self.player.flick(&path, f64::MAX, self.meter).await,
            Action::Burn(path) => self.player.flick(&path, DRAG_SPEED, self.meter).await,
            Action::Lift { entity } => {
                let (arena, id) = (&mut state.arena, state.entities[entity].body());
                if arena.hero_stands_on(id)? {
                    return Ok(false);
                }
                let aloft = DVec2::new(centre(arena.bounds).x, arena.bounds.top - ALOFT);
                let mut body = arena.world.body_mut(id)?;
                body.set_kind(Kind::Kinematic)?;
                body.set_channel(channel::DECOR)?;
                body.set_velocity([0.0, 0.0])?;
                body.set_position(aloft)?;
            }
            Action::Put { entity, at } => {
                let (arena, cutout) = (&mut state.arena, state.entities[entity].cutout());
                let him = grown(arena.bounds_of(arena.hero)?, 1.0, -1.0);
                if overlap(standing(at, cutout.size), him) {
                    return Ok(false);
                }
                let mut body = arena.world.body_mut(cutout.body)?;
                body.set_position(at)?;
                body.set_kind(Kind::Dynamic)?;
                body.set_channel(channel::WOOD)?;
                state.moves += 1;
                state.rigging.answer(0);
            }
        }
        Ok(true)
    }

    pub async fn tap(&mut self, point: DVec2) {
        self.player.flick(&[point], DRAG_SPEED, self.meter).await;
    }

    /// With no short cut.
    pub async fn perform(&mut self, steps: &[Step]) {
        self.player.perform(steps, self.meter).await;
    }

    /// Lets the time of one move pass for folded puppets, or with `all`, the whole of their fold.
    pub async fn age_folds(&mut self, all: bool) -> Outcome {
        let snapshot = self.snapshot()?;
        let is_idle = snapshot.restless.is_empty();
        if let Some(left) = snapshot.fold().filter(|&left| left > 0.0) {
            let share = if all { left } else { 1.0 / MOVES_PER_FOLD };
            let ticks = (share * f64::from(FOLDED_TICKS)) as u32;
            let skipped = if is_idle { ticks } else { 0 };
            let entities = self.player.play.state.entities.iter_mut();
            entities.for_each(|entity| entity.age_fold(skipped));
            self.player.wait(ticks - skipped + 2, self.meter).await;
        }
        Ok(())
    }

    /// Returns whether a rest came. No afterglow outlasts it.
    pub async fn settle(&mut self) -> Outcome<bool> {
        let rests = await_rest(&mut self.player, self.meter).await?.is_some();
        let snapshot = self.snapshot()?;
        let glows =
            |thing| snapshot.is_propped(thing) && matches!(thing.material, Material::Ghost { .. });
        if !rests || !snapshot.things.iter().any(glows) {
            return Ok(rests);
        }
        // As when a card moves.
        let state = &mut self.player.play.state;
        state.arena.pinned = true;
        state.expose(None)?;
        Ok(await_rest(&mut self.player, self.meter).await?.is_some())
    }
}
