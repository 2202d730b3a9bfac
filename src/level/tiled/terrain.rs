//! Asks a plan's ground where there is room, by upright lines through it.

use std::cell::Cell;

use crate::look::plan::{Grid, Piece, bounds_of, shifted, union};
use crate::{Level, Rect, Role, Thing};

/// How many cells and corners are looked at in all. After that there seems to be no ground.
const MOST_WORK: usize = 30_000_000;

pub struct Terrain<'a> {
    /// The layers that have ground: their pieces, their grid, and how far pieces reach from a cell.
    layers: Vec<(&'a [Piece], Option<&'a Grid>, Rect)>,
    /// Each with its grid, if it is a tile.
    hazards: Vec<(&'a Thing, Option<&'a Grid>)>,
    work: Cell<usize>,
}

impl<'a> Terrain<'a> {
    pub fn new(level: &'a Level) -> Self {
        let (plan, things) = (&level.plan, level.objects.iter().chain(&level.tile_things));
        let hazards = things.filter(|thing| thing.role == Some(Role::Hazard));
        let hazards = hazards.map(|thing| (thing, plan.layers[thing.place[0]].grid.as_ref()));
        let layers = plan.layers.iter().filter_map(|layer| {
            let solids = layer.pieces.iter().flat_map(|piece| &piece.solids);
            let reach = solids.map(|solid| bounds_of(solid));
            Some((&layer.pieces[..], layer.grid.as_ref(), reach.reduce(union)?))
        });
        Self {
            layers: layers.collect(),
            hazards: hazards.collect(),
            work: Cell::new(0),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.layers.is_empty()
    }

    /// The first surface on the way down from `top` to `bottom`. It is `top` if that is in the ground.
    pub fn surface(&self, x: f64, top: f64, bottom: f64) -> Option<f64> {
        self.first(x, [top, bottom], true)
    }

    /// Whether anything but one-way ground lies between `top` and `bottom`.
    pub fn blocks(&self, x: f64, top: f64, bottom: f64) -> bool {
        self.first(x, [top, bottom], false).is_some()
    }

    /// Whether a hazard is at a point.
    pub fn harms(&self, [x, y]: [f64; 2]) -> bool {
        let mut hazards = self.hazards.iter().take_while(|_| self.spend(4));
        hazards.any(|&(hazard, grid)| {
            let Some(grid) = grid else {
                let area = shifted(hazard.hitbox, [-x, -y]);
                return area.left <= 0.0
                    && 0.0 <= area.right
                    && area.top <= 0.0
                    && 0.0 <= area.bottom;
            };
            let [column, row] = [0, 1].map(|i| ([x, y][i] - grid.origin[i]) / grid.cell_size[i]);
            let is_inside = (0.0..grid.size[0].into()).contains(&column) && row >= 0.0;
            let index = (row as usize).saturating_mul(grid.size[0] as usize);
            let cell = grid.cells.get(index.saturating_add(column as usize));
            is_inside && cell.is_some_and(|&cell| usize::from(cell) == hazard.place[1] + 1)
        })
    }

    fn first(&self, x: f64, [top, mut bottom]: [f64; 2], one_way_too: bool) -> Option<f64> {
        let mut found = None;
        for &(pieces, grid, reach) in &self.layers {
            if !self.spend(8) {
                return None;
            }
            let within = bottom;
            let mut cross = |piece: &Piece, [left, above]: [f64; 2]| {
                let solids = piece
                    .solids
                    .iter()
                    .filter(|_| one_way_too || !piece.one_way);
                for solid in solids.take_while(|solid| self.spend(solid.len())) {
                    if let Some(y) = entry(solid, x - left, top - above).map(|y| y + above)
                        && y <= bottom
                    {
                        (found, bottom) = (Some(y), y);
                    }
                }
            };
            let Some(grid) = grid else {
                self.spend(pieces.len());
                pieces.iter().for_each(|piece| cross(piece, [0.0; 2]));
                continue;
            };
            let span = |axis: usize, from: f64, to: f64| {
                let [from, to] =
                    [from, to].map(|at| (at - grid.origin[axis]) / grid.cell_size[axis]);
                from.ceil() as usize..((to.floor() + 1.0) as usize).min(grid.size[axis] as usize)
            };
            let columns = span(0, x - reach.right, x - reach.left);
            let rows = span(1, top - reach.bottom, within - reach.top);
            for row in rows.take_while(|_| self.spend(columns.len())) {
                for index in columns.clone().map(|at| row * grid.size[0] as usize + at) {
                    if let Some(piece) = pieces.get(usize::from(grid.cells[index]).wrapping_sub(1))
                    {
                        cross(piece, grid.corner(index));
                    }
                }
            }
        }
        found
    }

    fn spend(&self, work: usize) -> bool {
        self.work.set(self.work.get().saturating_add(work));
        self.work.get() < MOST_WORK
    }
}

/// Where a line that goes down from `x`, `top` is first in a solid.
fn entry(solid: &[[f64; 2]], x: f64, top: f64) -> Option<f64> {
    if let &[[left, upper], [right, lower]] = solid {
        return (left <= x && x <= right && top < lower).then_some(upper.max(top));
    }
    let edges = solid.iter().zip(solid.iter().cycle().skip(1));
    let crossed = edges.filter(|(a, b)| (a[0] <= x) != (b[0] <= x));
    let heights = crossed.map(|(a, b)| a[1] + (b[1] - a[1]) * (x - a[0]) / (b[0] - a[0]));
    let below = heights.filter(|&y| y > top);
    let (count, nearest) = below.fold((0, f64::MAX), |(count, least), y| (count + 1, y.min(least)));
    (count > 0).then_some(if count % 2 == 1 { top } else { nearest })
}
