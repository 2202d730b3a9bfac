//! Draws the part of a level that is in view.

use std::ops::Range;

use glam::DVec2;

use super::marks::Blit;
use super::picture::Picture;
use crate::geometry::Rect;
use crate::level::Level;
use crate::look::Image;
use crate::look::plan::{Grid, Piece, Plan, shifted, union};

/// A repeating image is drawn at most this often along an axis, however far out the camera is.
const MOST_REPEATS: f64 = 256.0;

/// Which of a level's layers: those behind the bodies, or those in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// All that is below the foreground.
    Behind,
    /// The foreground, and all above it.
    InFront,
}

impl Picture {
    /// Draws what lies in `area` of one side of a level, for a game that draws its own bodies in
    /// between. `tick` chooses the frames of animated tiles.
    pub fn level(&mut self, level: &Level, side: Side, area: Rect, tick: u64) -> &mut Self {
        self.layers(&level.plan, &|_| None, &level.bitmaps, side, area, tick);
        self
    }

    /// `changed` gives the cells of a layer whose own are out of date.
    pub(super) fn layers<'w>(
        &mut self,
        plan: &Plan,
        changed: &dyn Fn(usize) -> Option<&'w [u16]>,
        bitmaps: &[Image],
        side: Side,
        area: Rect,
        tick: u64,
    ) {
        let middle = DVec2::new(area.left + area.right, area.top + area.bottom) / 2.0;
        let travel = middle - DVec2::from(plan.parallax_origin);
        for (index, layer) in plan.layers.iter().enumerate() {
            if layer.in_front != (side == Side::InFront) || bitmaps.is_empty() {
                continue;
            }
            let mut origin = (1.0 - DVec2::from(layer.parallax)) * travel;
            if let Some(grid) = &layer.grid {
                origin += DVec2::from(grid.origin);
            }
            let view = shifted(area, (-origin).into());
            let mut draw = |piece: &Piece, corner: [f64; 2]| {
                let bounds = shifted(piece.bounds, corner);
                let is_seen = bounds.left < view.right
                    && bounds.right > view.left
                    && bounds.top < view.bottom
                    && bounds.bottom > view.top;
                if is_seen && let Some(mut blit) = blit_of(piece, bitmaps, tick) {
                    // The corner is added first, so that neighbours get the very same edge.
                    blit.target = shifted(shifted(piece.target, corner), origin.into());
                    self.image(blit);
                }
            };
            let Some(grid) = &layer.grid else {
                layer.pieces.iter().for_each(|piece| draw(piece, [0.0; 2]));
                continue;
            };
            // Pieces may overhang their cells.
            let bounds = layer.pieces.iter().map(|piece| piece.bounds);
            let reach = bounds.fold(Rect::default(), union);
            let cells = changed(index).unwrap_or(&grid.cells);
            visit_cells(grid, view, reach, &mut |cell, corner| {
                if let Some(piece) = layer.pieces.get(usize::from(cells[cell]).wrapping_sub(1)) {
                    draw(piece, corner);
                }
            });
        }
    }
}

/// Visits, in the map's render order, the index of each cell whose piece could reach into `view`.
fn visit_cells(grid: &Grid, view: Rect, reach: Rect, visit: &mut dyn FnMut(usize, [f64; 2])) {
    if grid.cells.is_empty() {
        return;
    }
    let span = |axis: usize, from: f64, to: f64| {
        let (first, end) = (
            (from / grid.cell_size[axis]).floor(),
            (to / grid.cell_size[axis]).ceil(),
        );
        match grid.repeats[axis] {
            true => first as i32..end.min(first + MOST_REPEATS) as i32,
            false => first.max(0.0) as i32..end.min(grid.size[axis].into()) as i32,
        }
    };
    let ordered = |axis: usize, span: &Range<i32>, index: i32| match grid.reversed[axis] {
        true => span.end - 1 - (index - span.start),
        false => index,
    };
    let columns = span(0, view.left - reach.right, view.right - reach.left);
    let rows = span(1, view.top - reach.bottom, view.bottom - reach.top);
    let [width, height] = grid.size.map(|count| count as i32);
    for row in rows.clone() {
        let y = ordered(1, &rows, row);
        for column in columns.clone() {
            let x = ordered(0, &columns, column);
            visit(
                (y.rem_euclid(height) * width + x.rem_euclid(width)) as usize,
                [
                    f64::from(x) * grid.cell_size[0],
                    f64::from(y) * grid.cell_size[1],
                ],
            );
        }
    }
}

/// The frame that the piece shows at this tick, where the plan has it.
pub(super) fn blit_of(piece: &Piece, bitmaps: &[Image], tick: u64) -> Option<Blit> {
    Some(Blit {
        rotation: piece.rotation,
        opacity: piece.opacity,
        snap: piece.rotation == 0.0,
        ..Blit::new(bitmaps.get(piece.picture_at(tick)?)?, piece.target)
    })
}

#[cfg(test)]
#[cfg(feature = "tiled")]
mod tests;
