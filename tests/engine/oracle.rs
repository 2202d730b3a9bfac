//! Overlap, point and ray answers, checked against the parry2d library on random shapes.

use footlight::{BodyOptions, Kind, Rect};
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::{self, Ray};
use parry2d_f64::shape::SharedShape;
use proptest::prelude::*;

use crate::random::*;
use crate::support::*;

/// parry2d works in floats, so nearer to an outline than this it has no firm answer.
const UNSURE: f64 = 1e-6;

/// A shape for parry2d, as convex pieces in the world.
struct Pieces(Vec<(Pose, SharedShape)>);

impl Pieces {
    fn new(form: &Form, [x, y]: [f64; 2]) -> Self {
        let cuboid = |left: f64, top: f64, width: f64, height: f64| {
            let centre = Pose::translation(x + left + width / 2.0, y + top + height / 2.0);
            (centre, SharedShape::cuboid(width / 2.0, height / 2.0))
        };
        let triangle = |left: f64, top: f64, corners: [[f64; 2]; 3]| {
            let [a, b, c] = corners.map(Vector::from);
            (
                Pose::translation(x + left, y + top),
                SharedShape::triangle(a, b, c),
            )
        };
        Self(match form {
            &Form::Box(width, height) => vec![cuboid(-width / 2.0, -height, width, height)],
            &Form::Circle(radius) => {
                vec![(Pose::translation(x, y - radius), SharedShape::ball(radius))]
            }
            Form::Star(distances) => {
                let corners = Form::corners(distances);
                let most = |key: fn(&[f64; 2]) -> f64| corners.iter().map(key).fold(0.0, f64::max);
                let (left, top) = ((most(|c| -c[0]) - most(|c| c[0])) / 2.0, -most(|c| c[1]));
                let fan = |i: usize| [[0.0; 2], corners[i], corners[(i + 1) % corners.len()]];
                (0..corners.len())
                    .map(|i| triangle(left, top, fan(i)))
                    .collect()
            }
            Form::Hill(steps, _) => {
                let (shape, width) = (form.shape(Frame::default()), steps.len() as i32);
                let pixels = (0..width * 40).map(|i| (i % width, i / width));
                let left = -f64::from(width) / 2.0;
                (pixels.filter(|&(x, y)| shape.as_mask().unwrap().is_set(x, y)))
                    .map(|(x, y)| cuboid(left + f64::from(x), f64::from(y - 40), 1.0, 1.0))
                    .collect()
            }
            Form::Tiles(cells) => ((0..).zip(cells).filter(|(_, cell)| **cell > 0))
                .map(|(i, &cell)| {
                    let (left, top) = (f64::from(i % 4 * 12 - 24), f64::from(i / 4 * 12 - 36));
                    match usize::from(cell) {
                        1 => cuboid(left, top, 12.0, 12.0),
                        ramp => triangle(left, top, Form::RAMPS[ramp - 2]),
                    }
                })
                .collect(),
        })
    }

    /// The distance between them, or about 1 if it is more.
    fn gap(&self, other: &Self) -> f64 {
        use parry2d_f64::bounding_volume::BoundingVolume;
        let bounds: Vec<_> = other.0.iter().map(|(at, b)| b.compute_aabb(at)).collect();
        let mut gap = 1.0f64;
        for (at, a) in &self.0 {
            let near = a.compute_aabb(at).loosened(1.0);
            for ((other_at, b), _) in other
                .0
                .iter()
                .zip(&bounds)
                .filter(|p| p.1.intersects(&near))
            {
                gap = gap.min(query::distance(at, &**a, other_at, &**b).unwrap().distance);
            }
            if gap == 0.0 {
                break;
            }
        }
        gap
    }

    fn distance_to(&self, point: [f64; 2]) -> f64 {
        let distance =
            |(at, shape): &(Pose, SharedShape)| shape.distance_to_point(at, point.into(), true);
        self.0.iter().map(distance).fold(f64::MAX, f64::min)
    }

    /// The fraction of the line at which it first meets the shape, and the normal there.
    fn cast(&self, from: [f64; 2], to: [f64; 2]) -> Option<(f64, Vector)> {
        let ray = Ray::new(from.into(), Vector::from(to) - Vector::from(from));
        let hits = self.0.iter().filter_map(|(at, shape)| {
            let hit = shape.cast_ray_and_get_normal(at, &ray, 1.0, true)?;
            Some((hit.time_of_impact, hit.normal))
        });
        hits.min_by(|a, b| a.0.total_cmp(&b.0))
    }
}

fn point() -> [BoxedStrategy<f64>; 2] {
    [number(36.0, None), number(36.0, None)]
}

fn add(scene: &mut Scene, form: &Form, at: [f64; 2]) -> Pieces {
    scene.add(BodyOptions::new(form.shape(Frame::default()), at).kind(Kind::Kinematic));
    Pieces::new(form, at)
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn overlaps_agree_and_hit_points_lie_on_both(a in form(None), b in form(None), at in point()) {
        let mut scene = Scene::new();
        let (a, b) = (add(&mut scene, &a, [0.0; 2]), add(&mut scene, &b, at));
        let (gap, events) = (a.gap(&b), scene.run(1));
        if events.is_empty() {
            prop_assert!(gap > 0.0);
        } else {
            let (point, [nx, ny]) = first_start(&events);
            prop_assert!(gap < UNSURE);
            prop_assert!(a.distance_to(point).max(b.distance_to(point)) < UNSURE, "{point:?}");
            assert_near(nx.hypot(ny), 1.0, 1e-12);
        }
    }

    #[test]
    fn points_and_areas_agree(form in form(None), at in point(), [x, y] in point()) {
        let mut scene = Scene::new();
        let pieces = add(&mut scene, &form, at);
        let (picked, distance) = (scene.world.pick([x, y]).unwrap(), pieces.distance_to([x, y]));
        prop_assert!(picked.map_or(distance > 0.0, |_| distance < UNSURE));

        let found = scene.world.query(Rect::new(x - 4.0, y - 3.0, x + 4.0, y), None).unwrap();
        let gap = Pieces::new(&Form::Box(8.0, 3.0), [x, y]).gap(&pieces);
        prop_assert!(found.first().map_or(gap > 0.0, |_| gap < UNSURE));
    }

    #[test]
    fn rays_agree(
        shapes in proptest::collection::vec((form(None), point()), 1..4),
        from in [number(300.0, None), number(300.0, None)],
        to in point(),
    ) {
        let mut scene = Scene::new();
        let all = shapes.iter().flat_map(|(form, at)| add(&mut scene, form, *at).0);
        let all = Pieces(all.collect());
        match (scene.world.raycast(from, to, None).unwrap(), all.cast(from, to)) {
            (Some(hit), Some((time, normal))) => {
                for axis in 0..2 {
                    assert_near(hit.point[axis], from[axis] + (to[axis] - from[axis]) * time, 1e-5);
                    if time > 0.0 {
                        assert_near(hit.normal[axis], normal[axis], 1e-5);
                    }
                }
            }
            (ours, theirs) => prop_assert!(ours.is_none() && theirs.is_none(), "{ours:?} {theirs:?}"),
        }
    }
}
