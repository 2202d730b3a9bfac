//! How bodies look. It is the world's state, since a collider may follow a sprite's frames.

use std::sync::Arc;

use super::levels::{AddedLevel, ChangedLayer, TakenPiece};
use super::record::Slot;
use super::{Body, BodyId, BodyMut, BodyOptions, Event, Pick, TICKS_PER_SECOND, World};
use crate::error::Error;
use crate::geometry::units::mix;
use crate::look::{Look, Paint, Sprite, SpriteFrame};

/// A body that has none costs nothing, and snapshots share one until it changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Appearance {
    pub color: Option<Paint>,
    pub sprite: Option<Sprite>,
    /// The tick at which the sprite was assigned.
    pub since: u64,
    /// What it took over from a level. A sprite hides it.
    pub piece: Option<TakenPiece>,
    pub flip_x: bool,
    /// The collider is the box of the sprite's current frame.
    pub fits_sprite: bool,
    pub effects: Option<Box<Look>>,
    pub pick: Option<Pick>,
}

impl Appearance {
    pub fn frame(&self, tick: u64) -> Option<&SpriteFrame> {
        self.sprite.as_ref()?.frames().get(self.frame_number(tick))
    }

    fn frame_number(&self, tick: u64) -> usize {
        let age = tick.saturating_sub(self.since);
        (self.sprite.as_ref()).map_or(0, |sprite| sprite.frame_number(age, TICKS_PER_SECOND))
    }

    /// The sprite, if its frames change the collider.
    fn reshaping_sprite(&self) -> Option<&Sprite> {
        (self.sprite.as_ref()).filter(|sprite| self.fits_sprite && sprite.is_animated())
    }

    /// The sprite, if it is to end after this tick.
    fn ending_sprite(&self, tick: u64) -> Option<&Sprite> {
        let age = tick.saturating_sub(self.since);
        (self.sprite.as_ref()).filter(|it| !it.loops() && !it.has_ended(age, TICKS_PER_SECOND))
    }
}

#[derive(Clone, Default)]
pub(crate) struct Looks {
    pub levels: Vec<Arc<AddedLevel>>,
    pub(super) changed_layers: Vec<ChangedLayer>,
    /// In id order, the bodies whose sprites change their colliders or will end. It may list some
    /// that no longer do.
    watched: Vec<BodyId>,
    /// No body is picked further than this from its bounds. At 0, colliders alone decide.
    pub(super) pick_reach: i32,
}

impl BodyOptions {
    /// What the pointer hits, if not the collider.
    pub fn pick(mut self, pick: Pick) -> Self {
        self.look.get_or_insert_default().pick = Some(pick);
        self
    }

    /// Fades, tints, scales, turns or shifts its picture.
    pub fn look(mut self, look: Look) -> Self {
        self.look.get_or_insert_default().effects = Some(Box::new(look));
        self
    }
}

impl Body<'_> {
    /// How its picture is changed.
    pub fn look(self) -> Look {
        let effects = self.appearance().and_then(|look| look.effects.as_deref());
        effects.cloned().unwrap_or_default()
    }

    /// Which of its sprite's frames shows, from 0.
    pub fn frame(self) -> usize {
        (self.appearance()).map_or(0, |look| look.frame_number(self.world.tick))
    }
}

impl BodyMut<'_> {
    /// Fades, tints, scales, turns or shifts its picture.
    pub fn set_look(&mut self, look: Look) -> Result<(), Error> {
        self.appearance().effects = look.checked()?;
        self.world.widen_pick_reach(self.slot);
        Ok(())
    }
}

impl World {
    pub(super) fn look_mut(&mut self, slot: Slot) -> &mut Appearance {
        Arc::make_mut(self.records[slot].look.get_or_insert_default())
    }

    /// Starts the body's sprite at its first frame.
    pub(super) fn start_sprite(&mut self, slot: Slot) {
        self.look_mut(slot).since = self.tick;
        self.fit_collider(slot, self.tick);
        self.watch_sprite(slot);
    }

    pub(super) fn watch_sprite(&mut self, slot: Slot) {
        let id = self.records[slot].id;
        if self.watched_sprite(id).is_some()
            && let Err(at) = self.looks.watched.binary_search(&id)
        {
            self.looks.watched.insert(at, id);
        }
        self.widen_pick_reach(slot);
    }

    fn watched_sprite(&self, id: BodyId) -> Option<&Sprite> {
        let look = self.body(id).ok()?.appearance()?;
        look.reshaping_sprite().or(look.ending_sprite(self.tick))
    }

    /// Gives colliders the frames that the coming tick will show.
    pub(super) fn fit_colliders(&mut self) {
        let mut watched = std::mem::take(&mut self.looks.watched);
        watched.retain(|&id| {
            let goes_on = self.watched_sprite(id).is_some();
            if goes_on && let Ok(slot) = self.records.slot_of(id) {
                self.fit_collider(slot, self.tick + 1);
            }
            goes_on
        });
        self.looks.watched = watched;
    }

    pub(super) fn end_animations(&mut self) {
        for i in 0..self.looks.watched.len() {
            let body = self.looks.watched[i];
            if let Some(look) = self.body(body).ok().and_then(Body::appearance)
                && look.ending_sprite(self.tick - 1).is_some()
                && look.ending_sprite(self.tick).is_none()
            {
                self.events.push(Event::AnimationEnd { body });
            }
        }
    }

    fn fit_collider(&mut self, slot: Slot, tick: u64) {
        let record = &self.records[slot];
        if let Some(look) = record.look.as_ref().filter(|look| look.fits_sprite)
            && let Some(frame) = look.frame(tick)
            && frame.collider.size() != record.shape.size()
        {
            self.reshape(slot, frame.collider.clone());
        }
    }

    /// Adds to `digest` what will change colliders or raise events in later ticks.
    pub(super) fn mix_looks(&self, digest: u64) -> u64 {
        let states = self.looks.watched.iter().filter_map(|&id| {
            let since = self.body(id).ok()?.appearance()?.since;
            Some([id.0.into(), since, self.watched_sprite(id)?.digest()])
        });
        states.flatten().fold(digest, mix)
    }
}
