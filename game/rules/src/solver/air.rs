//! The open air of a room, in the survey's columns: where a jump or a carried crate can get to.
//! It errs toward yes, so that what it rules out is truly out of reach.

use std::collections::VecDeque;
use std::ops::Range;

use footlight::{BodyId, Rect, World};
use glam::DVec2;

use crate::arena::Arena;
use crate::entity::Outcome;
use crate::gait::Gait;
use crate::route::{Spot, Survey, WalkContext};

/// The two best jumps, as the px that each rises, and that he runs before he starts to fall.
/// The second takes off late, past the edge. Both allow for the width of a column at each end.
const JUMPS: [[f64; 2]; 2] = [[106.5, 101.0], [95.0, 122.0]];
/// px that he has fallen, over the square of the px that he has run.
const FALL: f64 = 0.0219;
/// px above and below the room that count as air.
const OUTSIDE: f64 = 256.0;

/// Heights at which feet can be in one column.
#[derive(Clone, Copy)]
struct Gap {
    column: usize,
    top: f64,
    bottom: f64,
}

pub struct Air {
    /// Spots that can be walked between, each ledge from left to right.
    pub ledges: Vec<Vec<Spot>>,
    gaps: Vec<Gap>,
    /// Each column's x, and its places among the gaps.
    columns: Vec<(f64, Range<usize>)>,
    spacing: f64,
    gait: Gait,
}

/// The best way that he can be passing through a gap.
#[derive(Clone, Copy)]
pub struct Flight {
    pub take_off: DVec2,
    /// px that he has gone sideways.
    pub length: f64,
    /// The level and the run of a free jump that would have him as high.
    level: f64,
    run: f64,
    /// The least y of his feet.
    height: f64,
}

/// For each gap, the one from which it was first reached.
pub type Trail = Vec<Option<usize>>;

impl Air {
    /// The air for the body `mover`. Its feet keep out of the `barred` boxes.
    pub fn new(arena: &Arena, world: &World, mover: BodyId, barred: &[Rect]) -> Outcome<Self> {
        let survey = Survey::new(WalkContext {
            world,
            hero: mover,
            gait: arena.gait,
            bounds: arena.bounds,
            hazards: &[],
            sinking: &[],
            course: None,
        })?;
        let (mut gaps, mut columns) = (Vec::<Gap>::new(), Vec::new());
        let (sky, pit) = (arena.bounds.top - OUTSIDE, arena.bounds.bottom + OUTSIDE);
        for (column, (x, open)) in survey.openings(sky, pit).enumerate() {
            let first = gaps.len();
            gaps.extend(open.map(|[top, bottom]| Gap {
                column,
                top,
                bottom,
            }));
            for bar in barred.iter().filter(|bar| bar.left < x && x < bar.right) {
                for gap in gaps.split_off(first) {
                    let (bottom, top) = (gap.bottom.min(bar.top), gap.top.max(bar.bottom));
                    let parts = [Gap { bottom, ..gap }, Gap { top, ..gap }];
                    gaps.extend(parts.into_iter().filter(|part| part.top <= part.bottom));
                }
            }
            columns.push((x, first..gaps.len()));
        }
        Ok(Self {
            spacing: survey.spacing,
            ledges: survey.ledges,
            gaps,
            columns,
            gait: arena.gait,
        })
    }

    /// The gap that holds these feet.
    pub fn gap_at(&self, feet: DVec2) -> Option<usize> {
        let column = ((feet.x - self.columns.first()?.0) / self.spacing).round();
        let holds = |&gap: &usize| {
            let Gap { top, bottom, .. } = self.gaps[gap];
            top - 0.1 <= feet.y && feet.y <= bottom + 0.1
        };
        self.columns.get(column as usize)?.1.clone().find(holds)
    }

    /// The gaps on either side, each with the heights at which it can be entered.
    fn neighbours(&self, from: usize) -> impl Iterator<Item = (usize, [f64; 2])> {
        let here = self.gaps[from];
        let sides = [here.column.wrapping_sub(1), here.column + 1];
        let gaps =
            (sides.into_iter()).filter_map(|column| Some(self.columns.get(column)?.1.clone()));
        gaps.flatten().filter_map(move |to| {
            let there = self.gaps[to];
            let (top, bottom) = (here.top.max(there.top), here.bottom.min(there.bottom));
            (top <= bottom).then_some((to, [top, bottom]))
        })
    }

    /// For each gap, how he can get into it by one jump or fall from any of these feet.
    pub fn flights(&self, from: &[DVec2]) -> Vec<Option<Flight>> {
        let scale = self.gait.scale;
        let height = |level: f64, run: f64| {
            let arc = |[rise, flat]: [f64; 2]| {
                let falling = (run / scale - flat).max(0.0);
                level + (FALL * falling * falling - rise) * scale
            };
            arc(JUMPS[0]).min(arc(JUMPS[1]))
        };
        let [late_rise, late_run] = JUMPS[1].map(|length| length * scale);
        let mut flights: Vec<Option<Flight>> = vec![None; self.gaps.len()];
        let mut queue = VecDeque::new();
        for &take_off in from {
            if let Some(gap) = self.gap_at(take_off) {
                let flight = Flight {
                    take_off,
                    length: 0.0,
                    level: take_off.y,
                    run: 0.0,
                    height: height(take_off.y, 0.0),
                };
                flights[gap] = Some(flight);
                queue.push_back((gap, flight));
            }
        }
        while let Some((gap, mut flight)) = queue.pop_front() {
            flight.run += self.spacing;
            flight.length += self.spacing;
            flight.height = height(flight.level, flight.run);
            for (next, [top, bottom]) in self.neighbours(gap) {
                let mut flight = flight;
                // Once he has ducked under something on his way down, he cannot rise again.
                let has_left =
                    flight.run > late_run || top > flight.level + JUMPS[0][0] * scale - late_rise;
                if top > flight.height && has_left {
                    (flight.level, flight.run, flight.height) = (top + late_rise, late_run, top);
                }
                let is_better = flights[next].is_none_or(|best| flight.height < best.height - 0.5);
                if flight.height <= bottom && is_better {
                    flights[next] = Some(flight);
                    queue.push_back((next, flight));
                }
            }
        }
        flights
    }

    /// The flight that can bring his feet here.
    pub fn flight_to(&self, flights: &[Option<Flight>], feet: DVec2) -> Option<Flight> {
        flights[self.gap_at(feet)?].filter(|flight| flight.height <= feet.y)
    }

    /// The shortest flight that can bring his feet into an area.
    pub fn flight_into(&self, flights: &[Option<Flight>], area: Rect) -> Option<Flight> {
        let slack = self.spacing / 2.0;
        let columns = self.columns.iter();
        let columns = columns.filter(|(x, _)| area.left - slack < *x && *x < area.right + slack);
        let enters = |gap: usize| {
            let Gap { top, bottom, .. } = self.gaps[gap];
            flights[gap].filter(|flight| flight.height.max(top) < area.bottom && area.top < bottom)
        };
        let found = columns.flat_map(|(_, gaps)| gaps.clone().filter_map(enters));
        found.min_by(|a, b| a.length.total_cmp(&b.length))
    }

    /// Where something can be carried from `start`, if its feet keep within `range`.
    pub fn trail(&self, start: DVec2, range: Rect) -> Trail {
        let mut trail = vec![None; self.gaps.len()];
        let mut queue = VecDeque::from_iter(self.gap_at(start));
        queue.iter().for_each(|&gap| trail[gap] = Some(gap));
        while let Some(gap) = queue.pop_front() {
            for (next, [_, bottom]) in self.neighbours(gap) {
                let x = self.columns[self.gaps[next].column].0;
                let in_range = (x - x.clamp(range.left, range.right)).abs() <= self.spacing / 2.0;
                if trail[next].is_none() && in_range && bottom >= range.top {
                    trail[next] = Some(gap);
                    queue.push_back(next);
                }
            }
        }
        trail
    }

    /// The corners of a way along a trail, with `margin` to spare where there is room.
    pub fn way(&self, trail: &Trail, start: DVec2, end: DVec2, margin: f64) -> Option<Vec<DVec2>> {
        let last = self.gap_at(end).filter(|&gap| trail[gap].is_some())?;
        let before = |&gap: &usize| trail[gap].filter(|&before| before != gap);
        let gaps: Vec<usize> = std::iter::successors(Some(last), before).collect();
        // Stretches that can be passed at one height: the x at which each begins, and those heights.
        let mut stretches: Vec<(f64, [f64; 2])> = Vec::new();
        for pair in gaps.windows(2).rev() {
            let (from, to) = (self.gaps[pair[1]], self.gaps[pair[0]]);
            let [top, bottom] = [from.top.max(to.top), from.bottom.min(to.bottom)];
            match stretches.last_mut() {
                Some((_, open)) if open[0].max(top) <= open[1].min(bottom) => {
                    *open = [open[0].max(top), open[1].min(bottom)];
                }
                _ => stretches.push((self.columns[from.column].0, [top, bottom])),
            }
        }
        let (mut corners, mut y) = (Vec::new(), start.y.min(end.y) - margin);
        for (index, &(x, [top, bottom])) in stretches.iter().enumerate() {
            let spare = margin.min((bottom - top) / 2.0);
            if index > 0 {
                corners.push(DVec2::new(x, y));
            }
            y = y.min(bottom - spare).max(top + spare);
            corners.push(DVec2::new(if index > 0 { x } else { start.x }, y));
        }
        corners.push(DVec2::new(end.x, y));
        Some(corners)
    }
}
