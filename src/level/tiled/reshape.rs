//! Changes the ground of single cells: slopes that have no shape, and shafts for ladders.

use std::collections::BTreeMap;

use super::Outcome;
use super::layers::Draft;
use super::limits::Budget;
use crate::Rect;
use crate::level::{Role, Thing};
use crate::look::plan::{Grid, Piece, shifted};

/// A longer row of slopes rises by one cell over this many, and is level from there.
const LONGEST_SLOPE: usize = 8;
/// How many cells are looked at for shafts.
const MOST_SHAFT_WORK: usize = 4_000_000;

/// How a cell differs from the others of its tile.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    /// The heights of its left and right side, in `parts` of a cell.
    Slope {
        sides: [usize; 2],
        parts: usize,
        hangs: bool,
    },
    OneWay,
}

/// Gives each cell with a slope the slant that joins the ground on its two sides.
pub fn slopes(draft: &mut Draft, budget: &mut Budget) -> Outcome<()> {
    let pieces = draft.candidates.iter().zip(&draft.layer.pieces);
    let kinds = pieces.map(|(candidate, piece)| (!piece.solids.is_empty(), candidate.is_slope));
    let kinds: Vec<(bool, bool)> = [(false, false)].into_iter().chain(kinds).collect();
    let Some(grid) = (draft.layer.grid.as_ref()).filter(|_| kinds.contains(&(true, true))) else {
        return Ok(());
    };
    let (cells, columns) = (grid.cells.clone(), grid.size[0] as usize);
    let is = |index: usize, kind| {
        cells
            .get(index)
            .is_some_and(|&c| kinds[usize::from(c)] == kind)
    };
    let (is_slope, is_full) = (|at| is(at, (true, true)), |at| is(at, (true, false)));
    let above = |index: usize| index.wrapping_sub(columns);
    let mut variants = Variants::default();
    for row in (0..cells.len()).step_by(columns) {
        let mut end = row;
        while let Some(start) = (end..row + columns).find(|&index| is_slope(index)) {
            end = (start..row + columns)
                .find(|&index| !is_slope(index))
                .unwrap_or(row + columns);
            let hangs = is_full(above(start)) && !is_full(start + columns);
            let is_high = |beside: usize| {
                (row..row + columns).contains(&beside)
                    && (is_full(beside) || is_slope(above(beside)))
            };
            let (high, count) = ([start.wrapping_sub(1), end].map(is_high), end - start);
            for index in (start..end).filter(|&index| hangs || !is_slope(above(index))) {
                let (sides, parts) = slant(high, count, index - start);
                let change = Change::Slope {
                    sides,
                    parts,
                    hangs,
                };
                variants.apply(draft, index, change, budget)?;
            }
        }
    }
    Ok(())
}

/// The sides of the `nth` of `count` slopes in a row, whose two ends are each `high` or low.
fn slant(high: [bool; 2], count: usize, nth: usize) -> ([usize; 2], usize) {
    let is_even = high[0] == high[1];
    let parts = if is_even { count / 2 } else { count }.clamp(1, LONGEST_SLOPE);
    let height = |edge: usize| match high {
        [false, true] => edge.min(parts),
        [true, false] => (count - edge).min(parts),
        // A hill or a hollow of one cell is left whole.
        _ if count == 1 => parts,
        [false, false] => edge.min(count - edge).min(parts),
        [true, true] => parts - edge.min(count - edge).min(parts),
    };
    ([nth, nth + 1].map(height), parts)
}

/// Where a ladder goes right through guessed ground, that ground becomes one-way.
pub fn shafts(drafts: &mut [Draft], objects: &[Thing], budget: &mut Budget) -> Outcome<()> {
    let is_ladder = |thing: &&Thing| thing.role == Some(Role::Ladder);
    let mut work = MOST_SHAFT_WORK;
    let mut ladders = Vec::from_iter(objects.iter().filter(is_ladder).map(|thing| thing.bounds));
    for draft in drafts
        .iter()
        .filter(|d| d.tiles.iter().any(|t| is_ladder(&t)))
    {
        ladders.extend(
            draft
                .layer
                .grid
                .iter()
                .flat_map(|g| columns_of(g, &draft.tiles)),
        );
    }
    for draft in drafts.iter_mut().filter(|draft| draft.holds_tiles) {
        let pieces = draft.candidates.iter().zip(&draft.layer.pieces);
        let is_guessed = pieces.map(|(tile, piece)| tile.is_guessed && !piece.one_way);
        let gives_way: Vec<bool> = [false].into_iter().chain(is_guessed).collect();
        let mut variants = Variants::default();
        for ladder in ladders.iter().take_while(|_| gives_way.contains(&true)) {
            let Some(grid) = &draft.layer.grid else { break };
            let [columns, rows] = [0, 1].map(|axis| covered(grid, *ladder, axis));
            let Some(left) = work.checked_sub(columns.len() * rows.len() + gives_way.len()) else {
                return Ok(());
            };
            work = left;
            let mut shaft = Vec::new();
            let blocks =
                |&index: &usize| gives_way.get(usize::from(grid.cells[index])) == Some(&true);
            for column in columns {
                // What its foot is sunk in stays solid.
                let upward = rows
                    .clone()
                    .rev()
                    .map(|row| row * grid.size[0] as usize + column);
                shaft.extend(upward.skip_while(blocks).filter(blocks));
            }
            for index in shaft {
                variants.apply(draft, index, Change::OneWay, budget)?;
            }
        }
    }
    Ok(())
}

/// The box of each upright run of ladder tiles.
fn columns_of<'a>(grid: &'a Grid, tiles: &'a [Thing]) -> impl Iterator<Item = Rect> + 'a {
    let columns = grid.size[0] as usize;
    let is_ladder = move |index: usize| {
        let tile = (grid.cells.get(index)).and_then(|&c| tiles.get(usize::from(c).wrapping_sub(1)));
        tile.is_some_and(|tile| tile.role == Some(Role::Ladder))
    };
    let is_top = move |&index: &usize| is_ladder(index) && !is_ladder(index.wrapping_sub(columns));
    let tops = (0..grid.cells.len())
        .filter(is_top)
        .take(MOST_SHAFT_WORK / 40);
    tops.map(move |top| {
        let rows = (top..)
            .step_by(columns)
            .take_while(|&i| is_ladder(i))
            .count();
        let [width, height] = grid.cell_size;
        shifted(
            Rect::new(0.0, 0.0, width, height * rows as f64),
            grid.corner(top),
        )
    })
}

/// Along an axis, the cells whose middles are in `area`.
fn covered(grid: &Grid, area: Rect, axis: usize) -> std::ops::Range<usize> {
    let [from, to] = [[area.left, area.right], [area.top, area.bottom]][axis].map(|edge| {
        let cells = ((edge - grid.origin[axis]) / grid.cell_size[axis]).round();
        (cells as usize).min(grid.size[axis] as usize)
    });
    from..to
}

/// The pieces that have been added to a layer, by the cell's value before and its change.
#[derive(Default)]
struct Variants(BTreeMap<(u16, Change), u16>);

impl Variants {
    fn apply(
        &mut self,
        draft: &mut Draft,
        index: usize,
        change: Change,
        budget: &mut Budget,
    ) -> Outcome<()> {
        let Some(grid) = &mut draft.layer.grid else {
            return Ok(());
        };
        let key = (grid.cells[index], change);
        if let Some(&known) = self.0.get(&key) {
            grid.cells[index] = known;
            return Ok(());
        }
        let original = usize::from(key.0) - 1;
        let (piece, tile) = (&draft.layer.pieces[original], &draft.tiles[original]);
        budget.copy(Budget::ITEM * (piece.frames.len() + piece.solids.len() + 8))?;
        budget.copy(super::properties::weight(&tile.properties) + tile.class.len())?;
        let (piece, tile) = (changed(piece, change), tile.clone());
        draft.layer.pieces.push(piece);
        draft.tiles.push(tile);
        grid.cells[index] = super::limits::tile_number(draft.tiles.len())?;
        self.0.insert(key, grid.cells[index]);
        Ok(())
    }
}

fn changed(piece: &Piece, change: Change) -> Piece {
    let mut piece = piece.clone();
    let Change::Slope {
        sides,
        parts,
        hangs,
    } = change
    else {
        piece.one_way = true;
        return piece;
    };
    let area = piece.bounds;
    let [base, tip] = if hangs {
        [area.top, area.bottom]
    } else {
        [area.bottom, area.top]
    };
    let [left, right] = sides.map(|side| base + (tip - base) * side as f64 / parts as f64);
    let mut corners = vec![
        [area.left, left],
        [area.left, base],
        [area.right, base],
        [area.right, right],
    ];
    corners.dedup();
    piece.solids = Vec::from_iter((corners.len() > 2).then_some(corners));
    piece
}
