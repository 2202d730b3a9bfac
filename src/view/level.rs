//! Draws the part of a level that is in view.

use std::ops::Range;
use std::rc::Rc;

use glam::DVec2;

use super::{Asset, DrawList, Image, Picture, Scene, Scenery, Side, Sight};
use crate::look::plan::{Grid, Piece, Place, Plan, shifted, union};
use crate::{BodyId, Error, Rect, TICKS_PER_SECOND};

/// A repeating image is drawn at most this often along an axis, however far out the camera is.
const MOST_REPEATS: f64 = 256.0;

/// A level's baked pictures, each with its whole area.
pub type Pictures = Rc<Vec<(Asset, Rect)>>;

pub struct LevelScenery {
    plan: Plan,
    pictures: Pictures,
    /// For each layer, the box around its pieces. In a grid they may overhang their cells.
    reaches: Vec<Rect>,
}

impl Scene {
    /// Adds a level's ground and scenery, and returns the ground. What lies at each of `taken`
    /// leaves the level, and its picture goes to that body.
    pub fn add_level(
        &mut self,
        mut plan: Plan,
        pictures: Pictures,
        taken: &mut dyn Iterator<Item = (Place, BodyId)>,
    ) -> Result<Vec<u32>, Error> {
        for (place, id) in taken {
            if let Some(piece) = plan.take(place).filter(|piece| !piece.frames.is_empty()) {
                self.set_picture(id, Rc::new(TakenPiece(piece, pictures.clone())))?;
            }
        }
        let mut ground = Vec::new();
        for (options, _) in plan.ground()? {
            ground.push(self.world.add(options)?.0);
        }
        self.add_scenery(Rc::new(LevelScenery::new(plan, pictures)));
        Ok(ground)
    }
}

impl LevelScenery {
    pub fn new(plan: Plan, pictures: Pictures) -> Self {
        let reach = |pieces: &[Piece]| {
            pieces
                .iter()
                .fold(Rect::default(), |all, piece| union(all, piece.bounds))
        };
        let reaches = plan
            .layers
            .iter()
            .map(|layer| reach(&layer.pieces))
            .collect();
        Self {
            plan,
            pictures,
            reaches,
        }
    }
}

impl Scenery for LevelScenery {
    fn draw(&self, side: Side, sight: &Sight, list: &mut DrawList) {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = sight.area;
        let travel =
            DVec2::new(left + right, top + bottom) / 2.0 - DVec2::from(self.plan.parallax_origin);
        for (layer, &reach) in self.plan.layers.iter().zip(&self.reaches) {
            if layer.in_front != (side == Side::InFront) {
                continue;
            }
            let mut origin = (1.0 - DVec2::from(layer.parallax)) * travel;
            if let Some(grid) = &layer.grid {
                origin += DVec2::from(grid.origin);
            }
            let view = shifted(sight.area, (-origin).into());
            let mut draw = |piece: &Piece, corner: [f64; 2]| {
                let bounds = shifted(piece.bounds, corner);
                let is_seen = bounds.left < view.right
                    && bounds.right > view.left
                    && bounds.top < view.bottom
                    && bounds.bottom > view.top;
                if is_seen && let Some(mut image) = image_of(piece, &self.pictures, sight) {
                    // The corner is added first, so that neighbours get the very same edge.
                    image.target = shifted(shifted(piece.target, corner), origin.into());
                    image.snap = piece.rotation == 0.0;
                    list.image(image);
                }
            };
            match &layer.grid {
                Some(grid) => visit_cells(grid, view, reach, &mut |cell, corner| {
                    if let Some(piece) = layer.pieces.get(cell.wrapping_sub(1)) {
                        draw(piece, corner);
                    }
                }),
                None => layer.pieces.iter().for_each(|piece| draw(piece, [0.0; 2])),
            }
        }
    }
}

/// Visits, in the map's render order, each cell whose piece could reach into `view`.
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
            let cell = grid.cells[(y.rem_euclid(height) * width + x.rem_euclid(width)) as usize];
            visit(
                cell.into(),
                [
                    f64::from(x) * grid.cell_size[0],
                    f64::from(y) * grid.cell_size[1],
                ],
            );
        }
    }
}

/// The frame that the piece shows at this tick, where the plan has it.
fn image_of(piece: &Piece, pictures: &Pictures, sight: &Sight) -> Option<Image> {
    let length = piece.frames.last()?.until.max(1);
    let time = (sight.tick * 1000 / u64::from(TICKS_PER_SECOND) % u64::from(length)) as u32;
    let frame = piece
        .frames
        .iter()
        .find(|frame| time < frame.until)
        .unwrap_or(&piece.frames[0]);
    let (asset, source) = pictures.get(frame.picture as usize)?;
    Some(Image {
        rotation: piece.rotation,
        opacity: piece.opacity,
        ..Image::new(asset.clone(), *source, piece.target)
    })
}

/// A piece that a body has taken over.
struct TakenPiece(Piece, Pictures);

impl Picture for TakenPiece {
    fn draw(&self, [x, y]: [f64; 2], flip_x: bool, sight: &Sight, list: &mut DrawList) {
        let Self(piece, pictures) = self;
        if let Some(mut image) = image_of(piece, pictures, sight) {
            let [from_x, from_y] = piece.bounds.feet();
            // The target shares its centre with the bounds, so mirroring leaves it in place.
            image.target = shifted(piece.target, [x - from_x, y - from_y]);
            image.snap = piece.rotation == 0.0;
            if flip_x {
                (image.flip_x, image.rotation) = (true, -piece.rotation);
            }
            list.image(image);
        }
    }
}

#[cfg(test)]
#[cfg(feature = "tiled")]
mod tests;
