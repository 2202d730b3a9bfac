//! What to draw and what to stand on, with every flip, offset and guess already worked out.

use serde::{Deserialize, Serialize};

use crate::Rect;

/// A level's layers, back to front.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub layers: Vec<Layer>,
    /// With the view centred here, parallax layers lie where the map has them.
    pub parallax_origin: [f64; 2],
}

/// Pieces, placed either by a grid or each once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    pub pieces: Vec<Piece>,
    /// With a grid, pieces are relative to a cell's top left; without, to the world.
    pub grid: Option<Grid>,
    /// How fast it scrolls with the view: 1 as the world does, 0 not at all.
    pub parallax: [f64; 2],
    /// Drawn over the bodies.
    pub in_front: bool,
    pub tiles: Option<TileNames>,
}

/// What the map calls a tile layer, its cells and its tiles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TileNames {
    pub name: String,
    /// The column and row of the first cell.
    pub first: [i32; 2],
    /// Those of the layer's first pieces.
    pub gids: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    /// The top left of the first cell.
    pub origin: [f64; 2],
    pub cell_size: [f64; 2],
    /// Columns and rows.
    pub size: [u32; 2],
    /// Row-major. 0 is empty, and n is the layer's `pieces[n - 1]`.
    pub cells: Vec<u16>,
    /// Along each axis, whether the grid repeats without end.
    pub repeats: [bool; 2],
    /// Along each axis, whether the last cell is drawn first.
    pub reversed: [bool; 2],
}

/// A tile, an object or an image.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    /// Empty if it is not drawn.
    pub frames: Vec<Keyframe>,
    /// Where its picture goes, before `rotation`.
    pub target: Rect,
    /// Radians, clockwise about the centre of `target`.
    pub rotation: f64,
    pub opacity: f64,
    /// The box around it, after `rotation`.
    pub bounds: Rect,
    /// Empty if it is not ground. Two points are the corners of a box; more are a polygon.
    pub solids: Vec<Vec<[f64; 2]>>,
    pub one_way: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keyframe {
    /// An index into the level's pictures.
    pub picture: u32,
    /// When the frame ends, in milliseconds from the animation's start.
    pub until: u32,
}

/// A layer, and in it a cell of the grid or, with no grid, a piece.
pub type Place = [usize; 2];

impl Plan {
    /// Exchanges what is at `place` with `cell` or, with no grid, with `piece`.
    pub fn swap(&mut self, [layer, index]: Place, cell: &mut u16, piece: &mut Piece) {
        let Some(layer) = self.layers.get_mut(layer) else {
            return;
        };
        match &mut layer.grid {
            Some(grid) => (grid.cells.get_mut(index)).map(|own| std::mem::swap(own, cell)),
            None => (layer.pieces.get_mut(index)).map(|own| std::mem::swap(own, piece)),
        };
    }

    /// Removes what is at `place` from both picture and ground, and returns it.
    pub fn take(&mut self, [layer, index]: Place) -> Option<Piece> {
        let layer = self.layers.get_mut(layer)?;
        match &mut layer.grid {
            Some(grid) => {
                let cell = std::mem::take(grid.cells.get_mut(index)?);
                layer.pieces.get(usize::from(cell).checked_sub(1)?).cloned()
            }
            None => layer.pieces.get_mut(index).map(std::mem::take),
        }
    }
}

impl Layer {
    /// A piece's number, from 1, among the tiles of the one-way ground or of the other. It is 0 if it is none of them.
    pub fn ground_number(&self, piece: usize, one_way: bool) -> u16 {
        let is_among = |piece: &Piece| piece.is_ground(one_way);
        match self.pieces.get(piece).is_some_and(is_among) {
            true => self.pieces[..=piece]
                .iter()
                .filter(|it| is_among(it))
                .count() as u16,
            false => 0,
        }
    }
}

impl Piece {
    /// Whether it is ground, and one-way or not as asked.
    pub fn is_ground(&self, one_way: bool) -> bool {
        self.one_way == one_way && !self.solids.is_empty()
    }

    /// The picture that it shows at this tick, of which there are 60 a second.
    pub fn picture_at(&self, tick: u64) -> Option<usize> {
        let length = self.frames.last()?.until.max(1);
        let time = (tick * 1000 / 60 % u64::from(length)) as u32;
        let frame = self.frames.iter().find(|frame| time < frame.until);
        Some(frame.unwrap_or(&self.frames[0]).picture as usize)
    }
}

impl Grid {
    /// The top left of the cell with this index.
    pub fn corner(&self, index: usize) -> [f64; 2] {
        let columns = self.size[0] as usize;
        let cell = [index % columns, index / columns];
        [0, 1].map(|axis| self.origin[axis] + cell[axis] as f64 * self.cell_size[axis])
    }
}

/// The box around some points.
pub fn bounds_of(points: &[[f64; 2]]) -> Rect {
    let [x, y] = points.first().copied().unwrap_or_default();
    points.iter().fold(Rect::new(x, y, x, y), |all, &[x, y]| {
        union(all, Rect::new(x, y, x, y))
    })
}

pub fn union(a: Rect, b: Rect) -> Rect {
    Rect::new(
        a.left.min(b.left),
        a.top.min(b.top),
        a.right.max(b.right),
        a.bottom.max(b.bottom),
    )
}

pub fn shifted(rect: Rect, [x, y]: [f64; 2]) -> Rect {
    Rect::new(rect.left + x, rect.top + y, rect.right + x, rect.bottom + y)
}

/// The part of a plan that a body of ground was made from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct GroundSource {
    pub layer: usize,
    pub one_way: bool,
}
