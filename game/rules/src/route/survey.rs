//! Where he can stand: the ground near him, cut into narrow columns and joined into ledges.

use footlight::{BodyId, Error, Outline, Rect};
use glam::DVec2;

use super::WalkContext;
use crate::gait::TILE;
use crate::space::{around, crossings, feet, grown, overlap, sorted, standing};

/// px from one column to the next.
const COLUMN: f64 = 8.0;
/// How far the survey looks to each side, and up and down, in tiles: over a whole room.
const RANGE: [f64; 2] = [32.0, 18.0];
/// It goes on to the ends of the ladders in that range, up to this many tiles further.
const TALLEST_LADDER: f64 = 100.0;
/// px that he keeps between himself and a hazard.
pub(super) const BERTH: f64 = 16.0;

/// A place to stand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub at: DVec2,
    pub body: BodyId,
    pub one_way: bool,
}

/// Heights at which his feet cannot be in some column, the two ends aside.
#[derive(Clone, Copy, Debug)]
struct Block {
    top: f64,
    bottom: f64,
    body: BodyId,
}

#[derive(Clone, Debug, Default)]
struct Column {
    /// From the top down, and apart from each other once merged.
    blocks: Vec<Block>,
    /// The tops of one-way platforms.
    shelves: Vec<(f64, BodyId)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Survey {
    /// Spots that he can walk between, each ledge from left to right.
    pub ledges: Vec<Vec<Spot>>,
    /// Spots that are too near a hazard.
    pub barred: Vec<Spot>,
    /// px from one spot to the next.
    pub spacing: f64,
    left: f64,
    size: DVec2,
    columns: Vec<Column>,
}

impl Survey {
    pub fn new(context: WalkContext<'_>) -> Result<Self, Error> {
        let hero = context.world.body(context.hero)?;
        let [x, y] = RANGE.map(|tiles| tiles * TILE * context.gait.scale);
        let mut area = around(feet(hero), x, y);
        let (near, tile) = (area, TILE * context.gait.scale);
        for ladder in context.ladders().iter().filter(|&&it| overlap(it, near)) {
            let far = grown(near, 0.0, TALLEST_LADDER * tile);
            area.top = area.top.min(ladder.top - 2.0 * tile).max(far.top);
            area.bottom = area.bottom.max(ladder.bottom + 8.0 * tile).min(far.bottom);
        }
        area.left = area.left.max(context.bounds.left);
        area.right = area.right.min(context.bounds.right).max(area.left);
        let spacing = COLUMN * context.gait.scale;
        let mut survey = Self {
            ledges: Vec::new(),
            barred: Vec::new(),
            spacing,
            left: area.left + spacing / 2.0,
            size: hero.shape().size().into(),
            columns: vec![Column::default(); (area.width() / spacing) as usize + 1],
        };
        for id in context.world.query(area, Some(hero.channel()))? {
            let body = context.world.body(id)?;
            if id != context.hero {
                body.outline(area, &mut |outline| survey.add(outline, id, body.one_way()));
            }
        }
        survey.columns.iter_mut().for_each(Column::merge);
        survey.join(context);
        Ok(survey)
    }

    /// The top of the solid ground that `point` is inside. A wall that goes up past the `ceiling`
    /// has none, so the nearest ground or air beside it is taken.
    pub fn surface_near(&self, point: DVec2, ceiling: f64) -> Option<DVec2> {
        let last = self.columns.len() - 1;
        let here = self.column(point.x).min(last);
        let mut beside = (0..=last).flat_map(|away| [here + away, here.wrapping_sub(away)]);
        beside.find_map(|index| {
            let mut blocks = self.columns.get(index)?.blocks.iter();
            let block = blocks.find(|b| b.top <= point.y && point.y <= b.bottom - self.size.y);
            let x = point.x + (index as f64 - here as f64) * self.spacing;
            match block {
                Some(block) => (block.top > ceiling).then_some(DVec2::new(x, block.top)),
                None => Some(DVec2::new(x, point.y)),
            }
        })
    }

    /// Takes away the spots on these bodies.
    pub fn shun(&mut self, bodies: &[BodyId]) {
        let kept = |ledge: &Vec<Spot>| -> Vec<Vec<Spot>> {
            let parts = ledge.split(|spot| bodies.contains(&spot.body));
            parts
                .filter(|part| !part.is_empty())
                .map(Vec::from)
                .collect()
        };
        if !bodies.is_empty() {
            self.ledges = self.ledges.iter().flat_map(kept).collect();
        }
    }

    /// Whether open air leads sideways from one spot to the other without going above `ceiling`.
    /// It rules out most hops far more cheaply than a rehearsal does.
    pub fn has_passage(&self, from: DVec2, to: DVec2, ceiling: f64) -> bool {
        let (first, last) = (self.column(from.x), self.column(to.x));
        let mut open = vec![[from.y, from.y]];
        for step in 0..=first.abs_diff(last) {
            let index = if first < last {
                first + step
            } else {
                first - step
            };
            let Some(column) = self.columns.get(index) else {
                return false;
            };
            let joins = |gap: &[f64; 2]| open.iter().any(|o| o[0] <= gap[1] && gap[0] <= o[1]);
            let gaps = column.gaps(ceiling, from.y.max(to.y));
            open = gaps.filter(joins).collect();
        }
        open.iter().any(|gap| gap[0] <= to.y && to.y <= gap[1])
    }

    /// Each column's x, and the stretches between `top` and `bottom` in which his feet can be there.
    pub fn openings(
        &self,
        top: f64,
        bottom: f64,
    ) -> impl Iterator<Item = (f64, impl Iterator<Item = [f64; 2]>)> {
        let x = |index: u32| self.left + f64::from(index) * self.spacing;
        (0..)
            .zip(&self.columns)
            .map(move |(index, column)| (x(index), column.gaps(top, bottom)))
    }

    fn column(&self, x: f64) -> usize {
        ((x - self.left) / self.spacing).round() as usize
    }

    fn add(&mut self, outline: Outline<'_>, body: BodyId, one_way: bool) {
        let extent = match outline {
            Outline::Rect(rect) => rect,
            Outline::Circle { centre, radius } => around(centre.into(), radius, radius),
            Outline::Polygon(points) => {
                let xs = points.iter().map(|point| point[0]);
                let left = xs.clone().fold(f64::MAX, f64::min);
                Rect::new(left, 0.0, xs.fold(f64::MIN, f64::max), 0.0)
            }
        };
        let (half, height) = (self.size.x / 2.0, self.size.y);
        let first = self.column(extent.left - half);
        let last = self.column(extent.right + half);
        let columns = self.columns.iter_mut().enumerate();
        for (index, column) in columns.take(last.saturating_add(1)).skip(first) {
            let x = self.left + index as f64 * self.spacing;
            if x + half <= extent.left || extent.right <= x - half {
                continue;
            }
            let mut cover = |top: f64, bottom: f64| {
                let bottom = bottom + height;
                if one_way {
                    column.shelves.push((top, body));
                } else {
                    column.blocks.push(Block { top, bottom, body });
                }
            };
            let Outline::Polygon(points) = outline else {
                cover(extent.top, extent.bottom);
                continue;
            };
            for side in [x - half, x, x + half] {
                let side = side.min(extent.right - 0.01).max(extent.left);
                for pair in crossings(points, 0, side).chunks_exact(2) {
                    cover(pair[0], pair[1]);
                }
            }
        }
    }

    fn join(&mut self, context: WalkContext<'_>) {
        let step = context.gait.step_height();
        let berth = BERTH * context.gait.scale;
        // The ledges that reached the last column.
        let mut open: Vec<usize> = Vec::new();
        for (index, column) in self.columns.iter().enumerate() {
            let mut before = std::mem::take(&mut open);
            for spot in column.spots(self.left + index as f64 * self.spacing, step) {
                let space = grown(standing(spot.at, self.size), berth, 0.0);
                if spot.at.y > context.bounds.bottom {
                    continue;
                }
                let is_caught = context.hazards.iter().any(|&hazard| overlap(hazard, space));
                if is_caught || context.hurts(grown(space, -0.75 * berth, -1.0)) {
                    self.barred.push(spot);
                    continue;
                }
                let meets = |&ledge: &usize| {
                    let end = self.ledges[ledge].last();
                    end.is_some_and(|end| {
                        (end.at.y - spot.at.y).abs() < step
                            && !is_a_gap(end.body, spot.body, context)
                    })
                };
                let ledge = match before.iter().position(meets) {
                    Some(found) => before.swap_remove(found),
                    None => {
                        self.ledges.push(Vec::new());
                        self.ledges.len() - 1
                    }
                };
                self.ledges[ledge].push(spot);
                open.push(ledge);
            }
        }
    }
}

/// Whether he could fall between two bodies, though no column does.
fn is_a_gap(left: BodyId, right: BodyId, context: WalkContext<'_>) -> bool {
    let [left, right] = [left, right].map(|id| context.world.body(id).map(|body| body.bounds()));
    matches!((left, right), (Ok(a), Ok(b)) if b.left - a.right > 0.9 * context.gait.size().x)
}

impl Column {
    fn merge(&mut self) {
        self.blocks = sorted(std::mem::take(&mut self.blocks), |block| block.top);
        self.blocks.dedup_by(|lower, upper| {
            let joined = lower.top < upper.bottom;
            if joined {
                upper.bottom = upper.bottom.max(lower.bottom);
            }
            joined
        });
    }

    /// Where he can stand. Of two tops less than a `step` apart, he stands on the higher.
    fn spots(&self, x: f64, step: f64) -> Vec<Spot> {
        let free = |y: f64| !self.blocks.iter().any(|b| b.top <= y && y < b.bottom);
        let solid = self.blocks.iter().map(|b| (b.top, b.body, false));
        let shelves = self.shelves.iter().filter(|shelf| free(shelf.0));
        let spots =
            solid
                .chain(shelves.map(|&(y, body)| (y, body, true)))
                .map(|(y, body, one_way)| Spot {
                    at: DVec2::new(x, y),
                    body,
                    one_way,
                });
        let mut spots = sorted(spots, |spot| spot.at.y);
        spots.dedup_by(|lower, upper| lower.at.y - upper.at.y < step);
        spots
    }

    /// The stretches between `top` and `bottom` in which his feet can be.
    fn gaps(&self, top: f64, bottom: f64) -> impl Iterator<Item = [f64; 2]> {
        let starts = [top]
            .into_iter()
            .chain(self.blocks.iter().map(|b| b.bottom));
        let ends = self.blocks.iter().map(|b| b.top).chain([bottom]);
        let clipped = move |(start, end): (f64, f64)| [start.max(top), end.min(bottom)];
        starts.zip(ends).map(clipped).filter(|gap| gap[0] <= gap[1])
    }
}
