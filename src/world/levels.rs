//! The levels that a world has been given, and the changing of their tiles.

use std::sync::Arc;

use super::{BodyId, BodyMut, World};
use crate::error::{Error, require};
use crate::look::Image;
use crate::look::plan::{GroundSource, Layer, Piece, Plan};

/// A piece of a level, with that level's bitmaps.
pub(crate) type TakenPiece = Arc<(Piece, Arc<[Image]>)>;

/// A level as it was added, less the things that became bodies. Snapshots share it.
pub(crate) struct AddedLevel {
    pub plan: Plan,
    /// Without any, it is not drawn.
    pub bitmaps: Arc<[Image]>,
    /// The pictures that bodies took over. A load gives them back to bodies that were removed.
    pub taken: Vec<(BodyId, TakenPiece)>,
    pub ground: Vec<(GroundSource, BodyId)>,
}

/// The cells of a layer that [`World::set_tile`] has changed.
#[derive(Clone)]
pub(crate) struct ChangedLayer {
    pub level: usize,
    pub layer: usize,
    pub cells: Arc<Vec<u16>>,
}

impl World {
    /// Changes a cell of a level's tile layer, both ground and picture. Of layers with the same name,
    /// it is the first in the latest level.
    ///
    /// `gid` is 0 for empty, or a tile that the layer has somewhere, as
    /// [`TileLayer::gids`](crate::TileLayer::gids) gives it. No body is spawned for it.
    pub fn set_tile(&mut self, layer: &str, column: i32, row: i32, gid: u32) -> Result<(), Error> {
        let is_named = |it: &Layer| it.tiles.as_ref().is_some_and(|tiles| tiles.name == layer);
        let mut levels = self.looks.levels.iter().enumerate().rev();
        let found = levels.find_map(|(number, level)| {
            let index = level.plan.layers.iter().position(is_named)?;
            Some((number, index, level.clone()))
        });
        let unknown = || Error::new("layer", "the name of a tile layer of this world's level");
        let (number, index, level) = found.ok_or_else(unknown)?;
        let layer = &level.plan.layers[index];
        let (tiles, grid) = (layer.tiles.as_ref().zip(layer.grid.as_ref())).ok_or_else(unknown)?;
        let [x, y] = [
            column.wrapping_sub(tiles.first[0]),
            row.wrapping_sub(tiles.first[1]),
        ];
        require((x as u32) < grid.size[0], "column", "within the layer")?;
        require((y as u32) < grid.size[1], "row", "within the layer")?;
        let cell = y as usize * grid.size[0] as usize + x as usize;
        let piece = tiles.gids.iter().position(|&known| known == gid);
        let allowed = "0, or a tile that the map has in this layer";
        require(piece.is_some() || gid == 0, "gid", allowed)?;

        let ground = [false, true].map(|one_way| {
            let source = GroundSource {
                layer: index,
                one_way,
            };
            let body = level.ground.iter().find(|it| it.0 == source);
            let tile = piece.map_or(0, |piece| layer.ground_number(piece, one_way));
            (body.map(|it| it.1), tile)
        });
        let has_ground = ground
            .iter()
            .all(|&(body, tile)| body.is_some() || tile == 0);
        require(
            has_ground,
            "gid",
            "a tile of a kind that spawn left in the ground",
        )?;
        for (body, tile) in ground {
            if let Some(slot) = body.and_then(|id| self.records.slot_of(id).ok()) {
                BodyMut::new(self, slot).set_cell(cell, tile);
            }
        }
        let changed = self.changed_layer(number, index).unwrap_or_else(|| {
            self.looks.changed_layers.push(ChangedLayer {
                level: number,
                layer: index,
                cells: Arc::new(grid.cells.clone()),
            });
            self.looks.changed_layers.len() - 1
        });
        let cells = Arc::make_mut(&mut self.looks.changed_layers[changed].cells);
        cells[cell] = piece.map_or(0, |piece| piece as u16 + 1);
        Ok(())
    }

    /// The cells of a level's layer, if any has been changed.
    pub(crate) fn changed_cells(&self, level: usize, layer: usize) -> Option<&[u16]> {
        Some(&self.looks.changed_layers[self.changed_layer(level, layer)?].cells)
    }

    /// One that was saved with another level may be of another size, and does not count.
    fn changed_layer(&self, level: usize, layer: usize) -> Option<usize> {
        let grid = self.looks.levels[level].plan.layers[layer].grid.as_ref()?;
        (self.looks.changed_layers.iter())
            .position(|it| (it.level, it.layer, it.cells.len()) == (level, layer, grid.cells.len()))
    }

    /// Has the level drawn, and hands its things' pictures to their bodies.
    pub(crate) fn show_level(&mut self, level: Arc<AddedLevel>) {
        for (id, piece) in &level.taken {
            if let Ok(slot) = self.records.slot_of(*id) {
                self.look_mut(slot).piece = Some(piece.clone());
                self.widen_pick_reach(slot);
            }
        }
        self.looks.levels.push(level);
    }
}
