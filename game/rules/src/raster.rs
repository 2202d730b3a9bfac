//! A set of pixels as runs along each row: cheap to cut and to split into pieces.

use std::ops::Range;

use footlight::{Error, Rect, Shape};
use glam::DVec2;

use crate::space::{Point, crossings};

/// px. A longer raster would take too long to make, or to burn on each tick.
const LONGEST_SIDE: f64 = 2048.0;

/// Some pixels of one row.
pub type Run = (usize, Range<usize>);

#[derive(Clone, Debug, Default)]
pub struct Raster {
    width: usize,
    /// The runs of each row, from left to right. No two touch.
    rows: Vec<Vec<Range<usize>>>,
}

impl Raster {
    /// An empty one of this size, unless that is too small or too large.
    pub fn new(area: Rect) -> Result<Self, crate::error::Error> {
        let [width, height] = [area.width(), area.height()];
        if [width, height]
            .iter()
            .any(|side| !(1.0..=LONGEST_SIDE).contains(side))
        {
            return Err(crate::error::Error(
                "a sheet must be 1 to 2,048 px a side".into(),
            ));
        }
        let (width, rows) = (width as usize, vec![Vec::new(); height as usize]);
        Ok(Self { width, rows })
    }

    pub fn add(&mut self, (y, run): Run) {
        let (mut start, mut end) = (run.start, run.end.min(self.width));
        let Some(row) = self.rows.get_mut(y).filter(|_| start < end) else {
            return;
        };
        let first = row.partition_point(|other| other.end < start);
        let last = row.partition_point(|other| other.start <= end);
        for joined in row.drain(first..last) {
            (start, end) = (start.min(joined.start), end.max(joined.end));
        }
        row.insert(first, start..end);
    }

    pub fn remove(&mut self, (y, run): &Run) {
        let Some(row) = self.rows.get_mut(*y) else {
            return;
        };
        let parts = |other: Range<usize>| {
            [
                other.start..other.end.min(run.start),
                other.start.max(run.end)..other.end,
            ]
        };
        *row = row
            .drain(..)
            .flat_map(parts)
            .filter(|part| !part.is_empty())
            .collect();
    }

    /// Adds the pixels whose centres are in the polygon, once that is moved by `shift`.
    pub fn fill(&mut self, polygon: &[Point], shift: DVec2) {
        for y in 0..self.rows.len() {
            for pair in crossings(polygon, 1, y as f64 + 0.5 - shift.y).chunks_exact(2) {
                let [start, end] = [pair[0], pair[1]].map(|x| (x + shift.x).round() as usize);
                self.add((y, start..end));
            }
        }
    }

    /// How many of a run's pixels are set.
    pub fn count(&self, (y, run): &Run) -> usize {
        let shared =
            |other: &Range<usize>| (run.start.max(other.start)..run.end.min(other.end)).len();
        self.rows
            .get(*y)
            .map_or(0, |row| row.iter().map(shared).sum())
    }

    /// The set pixels that lie in these runs.
    pub fn within(&self, runs: impl Iterator<Item = Run>) -> Vec<Run> {
        let mut found = Vec::new();
        for (y, run) in runs {
            let row = self.rows.get(y).into_iter().flatten();
            let parts = row.map(|other| run.start.max(other.start)..run.end.min(other.end));
            found.extend(parts.filter(|part| !part.is_empty()).map(|part| (y, part)));
        }
        found
    }

    /// The clear pixels of a run.
    pub fn outside(&self, (y, run): Run) -> impl Iterator<Item = Run> {
        let row = self.rows.get(y).map_or(&[][..], Vec::as_slice);
        let starts = [0].into_iter().chain(row.iter().map(|set| set.end));
        let ends = row.iter().map(|set| set.start).chain([usize::MAX]);
        let gaps = starts
            .zip(ends)
            .map(move |(start, end)| start.max(run.start)..end.min(run.end));
        gaps.filter(|gap| !gap.is_empty()).map(move |gap| (y, gap))
    }

    /// The groups of pixels that hang together, edge to edge.
    pub fn pieces(&self) -> Vec<Vec<Run>> {
        let mut left_over = self.rows.clone();
        let mut pieces = Vec::new();
        for top in 0..left_over.len() {
            while let Some(seed) = left_over[top].pop() {
                let mut piece = vec![(top, seed)];
                let mut next = 0;
                while let Some((y, run)) = piece.get(next).cloned() {
                    next += 1;
                    for y in [y.wrapping_sub(1), y + 1] {
                        let meets = |other: &mut Range<usize>| {
                            other.start < run.end && run.start < other.end
                        };
                        if let Some(row) = left_over.get_mut(y) {
                            piece.extend(row.extract_if(.., meets).map(|run| (y, run)));
                        }
                    }
                }
                pieces.push(piece);
            }
        }
        pieces
    }

    pub fn to_shape(&self) -> Result<Shape, Error> {
        let mut pixels = vec![0; self.width * self.rows.len()];
        for (row, runs) in pixels.chunks_mut(self.width.max(1)).zip(&self.rows) {
            runs.iter().for_each(|run| row[run.clone()].fill(1));
        }
        Shape::mask(self.width as u32, self.rows.len() as u32, &pixels)
    }
}

/// The whole pixels that an area touches.
pub fn whole(area: Rect) -> Rect {
    Rect::new(
        area.left.floor(),
        area.top.floor(),
        area.right.ceil(),
        area.bottom.ceil(),
    )
}

/// The runs of the pixels whose centres are in a circle.
pub fn disc(centre: DVec2, radius: f64) -> impl Iterator<Item = Run> {
    let rows = (centre.y - radius) as usize..(centre.y + radius + 1.0) as usize;
    rows.map(move |y| {
        let rise = y as f64 + 0.5 - centre.y;
        let half = (radius * radius - rise * rise).max(0.0).sqrt();
        let [start, end] = [-half, half].map(|x| (centre.x + x).round() as usize);
        (y, start..end)
    })
}

/// The box around some runs, moved by `origin`.
pub fn extent(runs: &[Run], origin: DVec2) -> Rect {
    let (mut min, mut max) = (DVec2::MAX, DVec2::MIN);
    for (y, run) in runs {
        min = min.min(origin + DVec2::new(run.start as f64, *y as f64));
        max = max.max(origin + DVec2::new(run.end as f64, *y as f64 + 1.0));
    }
    Rect::new(min.x, min.y, max.x, max.y)
}
