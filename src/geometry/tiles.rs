//! Tile grids: one shape for a whole layer, whose cells name a few shared tiles.
//!
//! Coordinates here run from the grid's top left corner.

use glam::IVec2;

use super::shape::Form;
use super::units::{self, MAX_UNITS, mix, mix_point};
use super::{Aabb, Placed, Shape};
use crate::error::{Error, require};

const MAX_CELLS: usize = 16_000_000;

#[derive(Clone, Debug)]
pub(super) struct Tiles {
    /// Columns and rows.
    pub count: IVec2,
    pub cell_size: IVec2,
    pub cells: Vec<u16>,
    /// Each tile's shapes, with their feet from the cell's top left. The first tile is empty.
    pub tiles: Vec<Vec<(Shape, IVec2)>>,
    /// Around each tile's shapes.
    tile_bounds: Vec<Option<Aabb>>,
    /// Around the shapes of every tile, from the cell's top left.
    overhang: Aabb,
    pub bounds: Option<Aabb>,
    /// Whether every shape is a box.
    pub blocky: bool,
    pub digest: u64,
}

impl Tiles {
    pub fn new(
        columns: u32,
        cell_size: [f64; 2],
        cells: Vec<u16>,
        given: &[Vec<(Shape, [f64; 2])>],
    ) -> Result<Self, Error> {
        let rows = cells.len().checked_div(columns as usize).unwrap_or(0);
        let whole = rows > 0 && rows * columns as usize == cells.len() && cells.len() <= MAX_CELLS;
        require(
            whole,
            "cells",
            "whole rows, of 1 to 16,000,000 cells in all",
        )?;
        let count = IVec2::new(columns as i32, rows as i32);
        let cell_size = IVec2::new(
            units::size("cell_size", cell_size[0])?,
            units::size("cell_size", cell_size[1])?,
        );
        let side = (count.as_i64vec2() * cell_size.as_i64vec2()).max_element();
        let fits = side <= i64::from(MAX_UNITS);
        require(fits, "cells", "at most 1,000,000 px a side")?;

        let mut digest = mix_point(mix_point(0, count), cell_size);
        let (mut tiles, mut tile_bounds) = (vec![Vec::new()], vec![None]);
        let mut overhang = None;
        for tile in given {
            let (mut shapes, mut bounds) = (Vec::new(), None);
            for (shape, feet) in tile {
                let plain = !matches!(shape.form, Form::Mask(_) | Form::Tiles(_));
                require(plain, "tiles", "made of boxes, circles and polygons")?;
                let feet = units::point("tiles", *feet)?;
                include(&mut bounds, shape.at(feet).bounds());
                include(&mut overhang, shape.at(feet).bounds());
                digest = mix_point(mix(digest, shape.digest()), feet);
                shapes.push((shape.clone(), feet));
            }
            digest = mix(digest, shapes.len() as u64);
            tiles.push(shapes);
            tile_bounds.push(bounds);
        }
        let overhang = overhang.unwrap_or_default();
        let near = (-overhang.min).max(overhang.max - cell_size).max_element() <= MAX_UNITS / 10;
        require(near, "tiles", "within 100,000 px of their cells")?;

        for (index, &cell) in cells.iter().enumerate() {
            let is_known = usize::from(cell) < tiles.len();
            require(is_known, "cells", "0, or a tile's number from 1")?;
            digest ^= cell_digest(index, cell);
        }
        let mut grid = Self {
            count,
            cell_size,
            cells,
            tiles,
            tile_bounds,
            overhang,
            bounds: None,
            blocky: given.iter().flatten().all(|(shape, _)| shape.is_box()),
            digest,
        };
        grid.find_bounds();
        Ok(grid)
    }

    /// Puts a tile in a cell, if there are both, and answers the area that it may have changed.
    pub fn set(&mut self, index: usize, tile: u16) -> Option<Aabb> {
        self.tiles.get(usize::from(tile))?;
        let before = std::mem::replace(self.cells.get_mut(index)?, tile);
        self.digest ^= cell_digest(index, before) ^ cell_digest(index, tile);
        let corner =
            IVec2::new(index as i32 % self.count.x, index as i32 / self.count.x) * self.cell_size;
        let [old, new] =
            [before, tile].map(|it| Some(self.tile_bounds[usize::from(it)]?.shifted(corner)));
        if old
            .zip(self.bounds)
            .is_some_and(|(old, all)| !all.contains(old.grown(1)))
        {
            self.find_bounds();
        } else if let Some(new) = new {
            include(&mut self.bounds, new);
        }
        Some(self.overhang.shifted(corner))
    }

    fn find_bounds(&mut self) {
        self.bounds = None;
        for (y, row) in (0..).zip(self.cells.chunks(self.count.x as usize)) {
            for (x, &cell) in (0..).zip(row) {
                if let Some(tile) = self.tile_bounds[usize::from(cell)] {
                    include(
                        &mut self.bounds,
                        tile.shifted(IVec2::new(x, y) * self.cell_size),
                    );
                }
            }
        }
    }

    pub fn size(&self) -> IVec2 {
        self.count * self.cell_size
    }

    /// The top left corner, from the feet.
    pub fn origin(&self) -> IVec2 {
        -self.size() / IVec2::new(2, 1)
    }

    /// With the grid's feet at `feet`, visits the shapes that may touch `area`, until one answers true.
    pub fn any_shape(
        &self,
        feet: IVec2,
        area: Aabb,
        visit: &mut dyn FnMut(Placed<'_>) -> bool,
    ) -> bool {
        let origin = feet + self.origin();
        let area = area.shifted(-origin);
        let cell = |point: IVec2| point.div_euclid(self.cell_size);
        let first = (cell(area.min - self.overhang.max - 1) + 1).max(IVec2::ZERO);
        let end = (cell(area.max - self.overhang.min) + 1).min(self.count);
        for y in first.y..end.y {
            for x in first.x..end.x {
                let corner = origin + IVec2::new(x, y) * self.cell_size;
                let tile = self.cells[(y * self.count.x + x) as usize];
                for (shape, feet) in &self.tiles[usize::from(tile)] {
                    if visit(shape.at(corner + *feet)) {
                        return true;
                    }
                }
            }
        }
        false
    }
}

fn include(bounds: &mut Option<Aabb>, more: Aabb) {
    *bounds = Some(bounds.map_or(more, |bounds| bounds.union(more)));
}

fn cell_digest(index: usize, tile: u16) -> u64 {
    mix(mix(mix(0, index as u64), tile.into()), 0)
}
