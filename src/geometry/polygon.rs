//! Simple polygons, cut into triangles once so that every later question is about convex parts.

use glam::IVec2;

use super::part::Edge;
use super::units::{self, MAX_SIDE, PIXEL};
use super::{Aabb, Part};
use crate::error::{Error, require};

/// Checking and cutting take time that grows with the square of this, or worse.
const MAX_POINTS: usize = 1024;

const ROOT: usize = 1;

#[derive(Debug)]
pub(super) struct Polygon {
    /// Clockwise on screen, from the feet.
    pub points: Vec<IVec2>,
    /// Whether they were given the other way round.
    pub reversed: bool,
    /// In the order of the outline, so that those of a run lie together.
    triangles: Vec<Part>,
    /// The bounds of runs of them: all at the root, and the halves of node `n` at `2n` and `2n + 1`.
    tree: Vec<Aabb>,
    pub bounds: Aabb,
}

impl Polygon {
    pub fn new(pixels: &[[f64; 2]]) -> Result<Self, Error> {
        let counted = (3..=MAX_POINTS).contains(&pixels.len());
        require(counted, "polygon", "3 to 1,024 points")?;
        let mut points = Vec::with_capacity(pixels.len());
        for &pixel in pixels {
            points.push(units::point("polygon", pixel)?);
        }
        let bounds = Aabb::around(&points).unwrap_or_default();
        let fits = bounds.size().max_element() <= MAX_SIDE as i32 * PIXEL;
        require(fits, "polygon", "at most 8,192 px a side")?;

        let feet = IVec2::new(bounds.min.x + bounds.size().x / 2, bounds.max.y);
        points.iter_mut().for_each(|point| *point -= feet);
        drop_idle_points(&mut points);
        let area: i64 = edges(&points).map(|edge| -edge.side(IVec2::ZERO)).sum();
        // Cut in the order given, so that a mirror image is cut along the mirrored lines.
        let triangles = is_simple(&points).then(|| clip_ears(points.clone(), area > 0));
        if area < 0 {
            points.reverse();
        }
        let refusal = "a simple outline, which has an area and never crosses or touches itself";
        let triangles = triangles.flatten().ok_or(Error::new("polygon", refusal))?;
        let mut tree = vec![Aabb::default(); 2 * triangles.len().next_power_of_two()];
        enclose(&mut tree, ROOT, &triangles);
        Ok(Self {
            triangles,
            tree,
            points,
            reversed: area < 0,
            bounds: bounds.shifted(-feet),
        })
    }

    /// Visits the triangles that touch `area`, which is from the feet, until one answers true.
    pub fn any_triangle(&self, area: Aabb, visit: &mut dyn FnMut(&Part) -> bool) -> bool {
        self.any_under(ROOT, &self.triangles, area, visit)
    }

    fn any_under(
        &self,
        node: usize,
        triangles: &[Part],
        area: Aabb,
        visit: &mut dyn FnMut(&Part) -> bool,
    ) -> bool {
        if !self.tree[node].touches(area) {
            return false;
        }
        if let [triangle] = triangles {
            return !lies_beside(triangle, area) && visit(triangle);
        }
        let (first, second) = triangles.split_at(triangles.len() / 2);
        self.any_under(2 * node, first, area, visit)
            || self.any_under(2 * node + 1, second, area, visit)
    }
}

/// Fills in a node of the tree and all below it, and returns its bounds.
fn enclose(tree: &mut [Aabb], node: usize, triangles: &[Part]) -> Aabb {
    let (first, second) = triangles.split_at(triangles.len() / 2);
    tree[node] = match triangles {
        [triangle] => triangle.bounds(),
        _ => enclose(tree, 2 * node, first).union(enclose(tree, 2 * node + 1, second)),
    };
    tree[node]
}

/// A long sliver's bounds hold much that it comes nowhere near.
fn lies_beside(triangle: &Part, area: Aabb) -> bool {
    let is_outside = |from: IVec2, to: IVec2| {
        let x = if to.y > from.y { area.min } else { area.max }.x;
        let y = if to.x > from.x { area.max } else { area.min }.y;
        Edge { from, to }.side(IVec2::new(x, y)) > 0
    };
    matches!(*triangle, Part::Triangle([a, b, c]) if is_outside(a, b) || is_outside(b, c) || is_outside(c, a))
}

fn edges(points: &[IVec2]) -> impl Iterator<Item = Edge> {
    (0..points.len()).map(|i| Edge {
        from: points[i],
        to: points[(i + 1) % points.len()],
    })
}

/// The edge that arrives at point `i`, and the point after.
fn corner(points: &[IVec2], i: usize) -> (Edge, IVec2) {
    let count = points.len();
    let (from, to) = (points[(i + count - 1) % count], points[i]);
    (Edge { from, to }, points[(i + 1) % count])
}

/// Drops repeated points, and those in the middle of a straight run.
fn drop_idle_points(points: &mut Vec<IVec2>) {
    let is_idle = |points: &[IVec2], i| {
        let (edge, next) = corner(points, i);
        edge.side(next) == 0 && edge.along(next) >= edge.vector().length_squared()
    };
    while let Some(i) = (0..points.len()).find(|&i| is_idle(points, i)) {
        points.remove(i);
    }
}

fn is_simple(points: &[IVec2]) -> bool {
    let count = points.len();
    let turns = (0..count).all(|i| {
        let (edge, next) = corner(points, i);
        edge.side(next) != 0
    });
    let straddles = |a: Edge, b: Edge| a.side(b.from).signum() * a.side(b.to).signum() <= 0;
    let bounds = |edge: Edge| Aabb::at(edge.from).union(Aabb::at(edge.to));
    let crosses = edges(points).enumerate().any(|(i, a)| {
        let strangers = edges(points).take(count - usize::from(i == 0)).skip(i + 2);
        strangers
            .filter(|&b| bounds(a).touches(bounds(b)))
            .any(|b| straddles(a, b) && straddles(b, a))
    });
    count >= 3 && turns && !crosses
}

/// Cuts off, again and again, a corner that holds no other point. They are listed as their tips were.
fn clip_ears(mut points: Vec<IVec2>, clockwise: bool) -> Option<Vec<Part>> {
    let mut triangles = vec![None; points.len()];
    let mut numbers: Vec<usize> = (0..points.len()).collect();
    let (mut i, mut misses) = (0, 0);
    while points.len() >= 3 {
        i %= points.len();
        let (edge, next) = corner(&points, i);
        let (corners, turn) = if clockwise {
            ([edge.from, edge.to, next], -edge.side(next))
        } else {
            ([next, edge.to, edge.from], edge.side(next))
        };
        let ear = Part::Triangle(corners);
        let holds = |point: &IVec2| {
            !corners.contains(point) && ear.edges().all(|side| side.side(*point) <= 0)
        };
        if turn > 0 && !points.iter().any(holds) {
            triangles[numbers.remove(i)] = Some(ear);
            points.remove(i);
            misses = 0;
        } else if misses > points.len() {
            return None;
        } else {
            misses += 1;
        }
        i += 1;
    }
    Some(triangles.into_iter().flatten().collect())
}
