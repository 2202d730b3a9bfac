//! Adds a level to a world.

use super::{Level, Thing};
use crate::look::plan::shifted;
use crate::{BodyId, BodyOptions, Error, World};

impl World {
    /// Adds the level's ground on the channel `terrain`, then a body for each thing that `spawn`
    /// answers, and returns their ids in that order. On an error nothing is added.
    ///
    /// `spawn` sees each object, then each tile that has a class or properties. A thing that
    /// becomes a body is no longer part of the ground. [`Thing::body`] is a good start for an answer.
    pub fn add_level(
        &mut self,
        level: &Level,
        mut spawn: impl FnMut(&Thing) -> Option<BodyOptions>,
    ) -> Result<Vec<BodyId>, Error> {
        let mut plan = std::borrow::Cow::Borrowed(&level.plan);
        let mut spawned = Vec::new();
        level.visit_things(&mut |thing| {
            if let Some(options) = spawn(thing) {
                plan.to_mut().take(thing.place);
                spawned.push(options);
            }
        });
        let mut world = self.clone();
        let ground = plan.ground()?.into_iter().map(|(options, _)| options);
        let ids = ground
            .chain(spawned)
            .map(|options| world.add(options))
            .collect::<Result<_, _>>()?;
        *self = world;
        Ok(ids)
    }
}

impl Level {
    /// Visits each object, then each tile that has a class or properties.
    pub(crate) fn visit_things(&self, visit: &mut dyn FnMut(&Thing)) {
        self.objects.iter().for_each(&mut *visit);
        for patterns in self.tile_things.chunk_by(|a, b| a.place[0] == b.place[0]) {
            let layer = &self.plan.layers[patterns[0].place[0]];
            let Some(grid) = &layer.grid else { continue };
            // One thing for each tile is moved from cell to cell, so that a visit allocates nothing.
            let mut things = vec![None; layer.pieces.len() + 1];
            for pattern in patterns {
                things[pattern.place[1] + 1] = Some((pattern, pattern.clone()));
            }
            for (index, &cell) in grid.cells.iter().enumerate() {
                if let Some((pattern, thing)) = &mut things[usize::from(cell)] {
                    let [left, top] = grid.corner(index);
                    thing.bounds = shifted(pattern.bounds, [left, top]);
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
