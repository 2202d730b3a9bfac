//! Adds a level to a world.

use std::sync::Arc;

use super::bytes::read_start;
use super::{Level, Thing};
use crate::look::plan::{Place, Plan, shifted};
use crate::world::{AddedLevel, TakenPiece};
use crate::{BodyId, BodyOptions, Error, Image, World};

impl World {
    /// Adds the level's ground on the channel `terrain`, then a body for each thing that `spawn`
    /// answers, and returns their ids in that order. On an error nothing is added.
    ///
    /// `spawn` sees each object, then each tile with a class, properties or a role. A thing that
    /// becomes a body is no longer part of the ground, and gives the body its picture.
    /// [`Thing::body`] is a good start for an answer.
    pub fn add_level(
        &mut self,
        level: &Level,
        mut spawn: impl FnMut(&Thing) -> Option<BodyOptions>,
    ) -> Result<Vec<BodyId>, Error> {
        let mut spawned = Vec::new();
        level.visit_things(&mut |thing| {
            spawned.extend(spawn(thing).map(|options| (thing.place, options)));
        });
        let mut world = self.clone();
        let places = spawned.iter().map(|&(place, _)| place);
        let (mut added, pieces) = world.add_all_but(level.plan.clone(), &level.bitmaps, places)?;
        let mut ids = added.ground_ids();
        for ((_, options), piece) in spawned.into_iter().zip(pieces) {
            let id = world.add(options)?;
            added.taken.extend(piece.map(|piece| (id, piece)));
            ids.push(id);
        }
        world.show_level(Arc::new(added));
        *self = world;
        Ok(ids)
    }

    /// As [`add_level`](Self::add_level), from [`Level::to_bytes`] and the level's bitmaps, for a
    /// program that has made its things' bodies already, and need not carry the code to read them.
    /// `takers` has each one's [place](Thing::place) and body. It returns the ground's ids.
    pub fn add_level_bytes(
        &mut self,
        bytes: &[u8],
        bitmaps: &[Image],
        takers: &[([usize; 2], BodyId)],
    ) -> Result<Vec<BodyId>, Error> {
        let mut world = self.clone();
        let places = takers.iter().map(|&(place, _)| place);
        let (mut added, pieces) = world.add_all_but(read_start(bytes)?, bitmaps, places)?;
        for (&(_, id), piece) in takers.iter().zip(pieces) {
            world.body(id)?;
            added.taken.extend(piece.map(|piece| (id, piece)));
        }
        let ground = added.ground_ids();
        world.show_level(Arc::new(added));
        *self = world;
        Ok(ground)
    }

    /// Adds a plan's ground, without what lies at `places`. Also answers each place's picture.
    fn add_all_but(
        &mut self,
        mut plan: Plan,
        bitmaps: &[Image],
        places: impl Iterator<Item = Place>,
    ) -> Result<(AddedLevel, Vec<Option<TakenPiece>>), Error> {
        let bitmaps: Arc<[Image]> = bitmaps.into();
        let pieces = places.map(|place| {
            let piece = plan.take(place)?;
            let is_drawn = !piece.frames.is_empty() && !bitmaps.is_empty();
            is_drawn.then(|| Arc::new((piece, bitmaps.clone())))
        });
        let (pieces, mut ground) = (pieces.collect(), Vec::new());
        for (options, source) in plan.ground()? {
            ground.push((source, self.add(options)?));
        }
        let added = AddedLevel {
            plan,
            bitmaps,
            taken: Vec::new(),
            ground,
        };
        Ok((added, pieces))
    }
}

impl AddedLevel {
    fn ground_ids(&self) -> Vec<BodyId> {
        self.ground.iter().map(|&(_, id)| id).collect()
    }
}

impl Level {
    /// Visits each object, then each tile with a class, properties or a role, as `spawn` sees them.
    pub fn visit_things(&self, visit: &mut dyn FnMut(&Thing)) {
        self.objects.iter().for_each(&mut *visit);
        for patterns in self.tile_things.chunk_by(|a, b| a.place[0] == b.place[0]) {
            let layer = &self.plan.layers[patterns[0].place[0]];
            let is_offered = patterns.iter().any(|pattern| pattern.offered);
            let Some(grid) = layer.grid.as_ref().filter(|_| is_offered) else {
                continue;
            };
            // One thing for each tile is moved from cell to cell, so that a visit allocates nothing.
            let mut things = vec![None; layer.pieces.len() + 1];
            for pattern in patterns.iter().filter(|pattern| pattern.offered) {
                things[pattern.place[1] + 1] = Some((pattern, pattern.clone()));
            }
            for (index, &cell) in grid.cells.iter().enumerate() {
                if let Some((pattern, thing)) = &mut things[usize::from(cell)] {
                    let [left, top] = grid.corner(index);
                    thing.bounds = shifted(pattern.bounds, [left, top]);
                    thing.hitbox = shifted(pattern.hitbox, [left, top]);
                    for (point, [x, y]) in thing.points.iter_mut().zip(&pattern.points) {
                        *point = [left + x, top + y];
                    }
                    thing.place[1] = index;
                    visit(thing);
                }
            }
        }
    }
}
