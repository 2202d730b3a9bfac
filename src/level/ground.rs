//! Turns a plan's solids into static bodies on the channel `terrain`.

use crate::look::plan::{Grid, GroundSource, Piece, Plan, bounds_of};
use crate::{BodyOptions, Error, Kind, Shape};

impl Plan {
    /// A body for each tile layer, another for its one-way tiles, and one for each other solid.
    pub(crate) fn ground(&self) -> Result<Vec<(BodyOptions, GroundSource)>, Error> {
        let mut bodies = Vec::new();
        for (index, layer) in self.layers.iter().enumerate() {
            let mut add = |(shape, feet): (Shape, [f64; 2]), one_way: bool| {
                let options = BodyOptions::new(shape, feet).kind(Kind::Static);
                bodies.push((
                    options.channel("terrain").one_way(one_way),
                    GroundSource {
                        layer: index,
                        one_way,
                    },
                ));
            };
            if let Some(grid) = &layer.grid {
                for one_way in [false, true] {
                    if let Some(tiles) = grid_shape(grid, &layer.pieces, one_way)? {
                        add(tiles, one_way);
                    }
                }
            } else {
                for piece in &layer.pieces {
                    for solid in &piece.solids {
                        add(solid_shape(solid)?, piece.one_way);
                    }
                }
            }
        }
        Ok(bodies)
    }
}

/// A solid's shape and feet.
pub(crate) fn solid_shape(solid: &[[f64; 2]]) -> Result<(Shape, [f64; 2]), Error> {
    let bounds = bounds_of(solid);
    let shape = match solid.len() {
        2 => Shape::rect(bounds.width(), bounds.height()),
        _ => Shape::polygon(solid),
    };
    Ok((shape?, bounds.feet()))
}

/// The shape and feet of a grid's one-way tiles or of its others, if it has any.
fn grid_shape(
    grid: &Grid,
    pieces: &[Piece],
    one_way: bool,
) -> Result<Option<(Shape, [f64; 2])>, Error> {
    let mut tiles = Vec::new();
    // For each value of a cell, its number among `tiles`.
    let mut numbers = vec![0; pieces.len() + 1];
    for (piece, number) in pieces.iter().zip(&mut numbers[1..]) {
        if piece.is_ground(one_way) {
            let mut shapes = Vec::new();
            for solid in &piece.solids {
                shapes.push(solid_shape(solid)?);
            }
            tiles.push(shapes);
            *number = tiles.len() as u16;
        }
    }
    if tiles.is_empty() {
        return Ok(None);
    }
    let renumber = |&cell: &u16| numbers.get(usize::from(cell)).copied().unwrap_or(0);
    let cells: Vec<u16> = grid.cells.iter().map(renumber).collect();
    if cells.iter().all(|&cell| cell == 0) {
        return Ok(None);
    }
    let shape = Shape::tiles(grid.size[0], grid.cell_size, cells, &tiles)?;
    let ([left, top], [width, height]) = (grid.origin, shape.size());
    Ok(Some((shape, [left + width / 2.0, top + height])))
}
