//! How bodies look. It is the world's state, since a collider may follow a sprite's frames.

use std::sync::Arc;

use super::record::Slot;
use super::{BodyId, TICKS_PER_SECOND, World};
use crate::geometry::units::mix;
use crate::look::plan::{Piece, Plan};
use crate::look::{Image, Paint, Sprite, SpriteFrame};

/// A piece of a level, with that level's bitmaps.
pub(crate) type TakenPiece = Arc<(Piece, Arc<[Image]>)>;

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
}

impl Appearance {
    pub fn frame(&self, tick: u64) -> Option<&SpriteFrame> {
        let age = tick.saturating_sub(self.since);
        Some(self.sprite.as_ref()?.frame(age, TICKS_PER_SECOND))
    }

    /// The sprite, if its frames change the collider.
    fn reshaping_sprite(&self) -> Option<&Sprite> {
        (self.sprite.as_ref()).filter(|sprite| self.fits_sprite && sprite.is_animated())
    }
}

/// A level that is drawn around the bodies.
pub(crate) struct DrawnLevel {
    pub plan: Plan,
    pub bitmaps: Arc<[Image]>,
}

#[derive(Clone, Default)]
pub(crate) struct Looks {
    pub levels: Vec<Arc<DrawnLevel>>,
    /// In id order, the bodies that each tick must fit to a frame. It may list some that no longer need it.
    reshaping: Vec<BodyId>,
}

impl World {
    pub(super) fn look_mut(&mut self, slot: Slot) -> &mut Appearance {
        Arc::make_mut(self.records[slot].look.get_or_insert_default())
    }

    /// Starts the body's sprite at its first frame.
    pub(super) fn start_sprite(&mut self, slot: Slot) {
        let (id, tick) = (self.records[slot].id, self.tick);
        let look = self.look_mut(slot);
        look.since = tick;
        if look.reshaping_sprite().is_some()
            && let Err(at) = self.looks.reshaping.binary_search(&id)
        {
            self.looks.reshaping.insert(at, id);
        }
        self.fit_collider(slot, tick);
    }

    /// Gives colliders the frames that the coming tick will show.
    pub(super) fn fit_colliders(&mut self) {
        let mut reshaping = std::mem::take(&mut self.looks.reshaping);
        reshaping.retain(|&id| {
            let slot = self.records.slot_of(id);
            slot.is_ok_and(|slot| self.fit_collider(slot, self.tick + 1))
        });
        self.looks.reshaping = reshaping;
    }

    /// Answers whether later ticks may need it again.
    fn fit_collider(&mut self, slot: Slot, tick: u64) -> bool {
        let record = &self.records[slot];
        let Some(look) = record.look.as_ref().filter(|look| look.fits_sprite) else {
            return false;
        };
        let goes_on = look.reshaping_sprite().is_some();
        if let Some(frame) = look.frame(tick)
            && frame.collider.size() != record.shape.size()
        {
            let shape = frame.collider.clone();
            self.edit(slot, |record| record.shape = shape);
        }
        goes_on
    }

    /// Adds to `digest` what will change colliders in later ticks.
    pub(super) fn mix_looks(&self, digest: u64) -> u64 {
        let ids = self.looks.reshaping.iter();
        let states = ids.filter_map(|&id| {
            let look = self.body(id).ok()?.appearance()?;
            Some([id.0.into(), look.since, look.reshaping_sprite()?.digest()])
        });
        states.flatten().fold(digest, mix)
    }
}
