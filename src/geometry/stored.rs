//! Shapes in a saved world. Each is read back through the checks that a new one gets.

use std::sync::Arc;

use super::shape::Form;
use super::tiles::Tiles;
use super::units::{self, MAX_SIDE, MAX_UNITS};
use super::{Mask, Shape};
use crate::bytes::{Reader, Writer};
use crate::error::Error;

const BOX: i64 = 0;
const CIRCLE: i64 = 1;
/// A polygon, mask or grid that has been written before, by how many others have been since.
const SHARED: i64 = 2;
const POLYGON: i64 = 3;
const MASK: i64 = 4;
const TILES: i64 = 5;

/// What many bodies share is written once, if it is among this many of the last.
pub(crate) const REMEMBERED: usize = 256;

impl Shape {
    /// `shared` lists the polygons, masks and grids so far.
    pub(crate) fn write(&self, to: &mut Writer, shared: &mut Vec<Self>) {
        let mut latest = shared.iter().rev().take(REMEMBERED);
        match self.form {
            Form::Box { half_width, height } => {
                return to.numbers(&[BOX, (2 * half_width).into(), height.into()]);
            }
            Form::Circle { radius } => return to.numbers(&[CIRCLE, radius.into()]),
            _ => {}
        }
        if let Some(since) = latest.position(|other| other.is_clone_of(self)) {
            return to.numbers(&[SHARED, since as i64]);
        }
        match &self.form {
            Form::Polygon(polygon) => {
                let points = &polygon.points;
                to.numbers(&[POLYGON, points.len() as i64]);
                // The way in which it was wound decides how it is cut.
                for i in 0..points.len() {
                    to.point(
                        points[if polygon.reversed {
                            points.len() - 1 - i
                        } else {
                            i
                        }],
                    );
                }
            }
            Form::Mask(mask) => {
                to.numbers(&[MASK, mask.width().into(), mask.height().into()]);
                mask.words().iter().for_each(|&word| to.number(word as i64));
            }
            Form::Tiles(tiles) => write_tiles(tiles, to, shared),
            Form::Box { .. } | Form::Circle { .. } => {}
        }
        shared.push(self.clone());
    }

    pub(crate) fn read(from: &mut Reader<'_>, shared: &mut Vec<Self>) -> Result<Self, Error> {
        Self::read_up_to(TILES, from, shared)
    }

    fn read_up_to(last: i64, from: &mut Reader<'_>, shared: &mut Vec<Self>) -> Result<Self, Error> {
        let shape = match from.natural(last as u32).into() {
            BOX => {
                let [width, height] = read_pixels(from);
                return Self::rect(width, height);
            }
            CIRCLE => return Self::circle(from.bits() as f64 / f64::from(units::PIXEL)),
            SHARED => {
                let found = shared.iter().nth_back(from.natural(u32::MAX) as usize);
                from.require(found.is_some());
                return Ok(found.cloned().unwrap_or(Self::SPECK));
            }
            POLYGON => {
                let mut points = vec![[0.0; 2]; from.count()];
                points.fill_with(|| read_pixels(from));
                Self::polygon(&points)?
            }
            MASK => {
                let [width, height] = [from.natural(MAX_SIDE), from.natural(MAX_SIDE)];
                from.expect((width.div_ceil(u64::BITS) * height) as usize)?;
                let mask = Mask::from_words(width, height, &mut || from.bits() as u64)?;
                let form = Form::Mask(Arc::new(mask));
                Self { form }
            }
            _ => read_tiles(from, shared)?,
        };
        shared.push(shape.clone());
        Ok(shape)
    }

    fn is_clone_of(&self, other: &Self) -> bool {
        match (&self.form, &other.form) {
            (Form::Polygon(a), Form::Polygon(b)) => Arc::ptr_eq(a, b),
            (Form::Mask(a), Form::Mask(b)) => Arc::ptr_eq(a, b),
            (Form::Tiles(a), Form::Tiles(b)) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }
}

fn write_tiles(grid: &Tiles, to: &mut Writer, shared: &mut Vec<Shape>) {
    to.numbers(&[TILES, grid.count.x.into()]);
    to.point(grid.cell_size);
    to.cells(&grid.cells);
    for tile in &grid.tiles[1..] {
        to.flag(true);
        for (shape, feet) in tile {
            to.flag(true);
            shape.write(to, shared);
            to.point(*feet);
        }
        to.flag(false);
    }
    to.flag(false);
}

fn read_tiles(from: &mut Reader<'_>, shared: &mut Vec<Shape>) -> Result<Shape, Error> {
    let (columns, cell_size, cells) = (from.natural(u32::MAX), read_pixels(from), from.cells());
    let mut tiles = Vec::new();
    while from.flag() {
        let mut tile = Vec::new();
        while from.flag() {
            tile.push((Shape::read_up_to(POLYGON, from, shared)?, read_pixels(from)));
        }
        tiles.push(tile);
    }
    Shape::tiles(columns, cell_size, cells, &tiles)
}

fn read_pixels(from: &mut Reader<'_>) -> [f64; 2] {
    units::pixels(from.point(MAX_UNITS).as_dvec2())
}
