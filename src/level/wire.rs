//! A plan as two flat arrays, which is how it crosses from the reader's wasm to the engine's.
//!
//! `cells` holds each grid's cells in turn, and `numbers` all else. Both pass through the page's
//! hands, so decoding trusts no count.

use crate::Rect;
use crate::look::plan::{Grid, Keyframe, Layer, Piece, Plan};

/// Changes with the layout, so that a plan that another version stored is refused.
const VERSION: f64 = 1.0;

impl Plan {
    #[cfg(feature = "tiled")]
    pub fn encode(&self) -> (Vec<f64>, Vec<u16>) {
        let (mut numbers, mut cells) = (vec![VERSION], Vec::new());
        numbers.extend(self.parallax_origin);
        numbers.push(self.layers.len() as f64);
        for layer in &self.layers {
            numbers.extend(layer.parallax);
            numbers.extend([layer.in_front, layer.grid.is_some()].map(f64::from));
            if let Some(grid) = &layer.grid {
                numbers.extend([grid.origin, grid.cell_size, grid.size.map(f64::from)].concat());
                numbers.extend(
                    [grid.repeats, grid.reversed]
                        .concat()
                        .into_iter()
                        .map(f64::from),
                );
                cells.extend(&grid.cells);
            }
            numbers.push(layer.pieces.len() as f64);
            for piece in &layer.pieces {
                for rect in [piece.target, piece.bounds] {
                    numbers.extend([rect.left, rect.top, rect.right, rect.bottom]);
                }
                numbers.extend([piece.rotation, piece.opacity, piece.one_way.into()]);
                numbers.push(piece.frames.len() as f64);
                for frame in &piece.frames {
                    numbers.extend([frame.picture, frame.until].map(f64::from));
                }
                numbers.push(piece.solids.len() as f64);
                for solid in &piece.solids {
                    numbers.push(solid.len() as f64);
                    numbers.extend(solid.as_flattened());
                }
            }
        }
        (numbers, cells)
    }

    pub fn decode(numbers: &[f64], cells: &[u16]) -> Option<Self> {
        let mut source = Source { numbers, cells };
        let [version, x, y] = source.take()?;
        if version != VERSION || !numbers.iter().all(|number| number.is_finite()) {
            return None;
        }
        let mut layers = Vec::new();
        for _ in 0..source.count()? {
            layers.push(source.layer()?);
        }
        let parallax_origin = [x, y];
        Some(Self {
            layers,
            parallax_origin,
        })
    }
}

struct Source<'a> {
    numbers: &'a [f64],
    cells: &'a [u16],
}

impl Source<'_> {
    fn take<const N: usize>(&mut self) -> Option<[f64; N]> {
        let (taken, rest) = self.numbers.split_first_chunk()?;
        self.numbers = rest;
        Some(*taken)
    }

    fn count(&mut self) -> Option<u32> {
        self.take().map(|[count]| count as u32)
    }

    fn pairs(&mut self) -> Option<&[[f64; 2]]> {
        let length = (self.count()? as usize).checked_mul(2)?;
        Some(self.numbers.split_off(..length)?.as_chunks().0)
    }

    fn layer(&mut self) -> Option<Layer> {
        let [x, y, in_front, has_grid] = self.take()?;
        let grid = if has_grid != 0.0 {
            Some(self.grid()?)
        } else {
            None
        };
        let mut pieces = Vec::new();
        for _ in 0..self.count()? {
            pieces.push(self.piece()?);
        }
        Some(Layer {
            pieces,
            grid,
            parallax: [x, y],
            in_front: in_front != 0.0,
        })
    }

    fn grid(&mut self) -> Option<Grid> {
        let [left, top, width, height, columns, rows, flags @ ..] = self.take::<10>()?;
        let size = [columns as u32, rows as u32];
        let count = size[0].checked_mul(size[1])?;
        Some(Grid {
            origin: [left, top],
            cell_size: [width, height],
            size,
            cells: self.cells.split_off(..count as usize)?.to_vec(),
            repeats: [flags[0] != 0.0, flags[1] != 0.0],
            reversed: [flags[2] != 0.0, flags[3] != 0.0],
        })
    }

    fn piece(&mut self) -> Option<Piece> {
        let [edges @ .., rotation, opacity, one_way] = self.take::<11>()?;
        let frame = |&[picture, until]: &[f64; 2]| Keyframe {
            picture: picture as u32,
            until: until as u32,
        };
        let frames = self.pairs()?.iter().map(frame).collect();
        let mut solids = Vec::new();
        for _ in 0..self.count()? {
            solids.push(self.pairs()?.to_vec());
        }
        Some(Piece {
            frames,
            target: Rect::new(edges[0], edges[1], edges[2], edges[3]),
            rotation,
            opacity,
            bounds: Rect::new(edges[4], edges[5], edges[6], edges[7]),
            solids,
            one_way: one_way != 0.0,
        })
    }
}
