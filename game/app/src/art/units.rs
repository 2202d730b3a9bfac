//! The art is drawn for tiles of 32 px. This converts what the rules say about a map of any other size.

use footlight::Rect;
use footlight_rules::{Material, Play, Thing};
use glam::DVec2;

use super::outline::{self, Outline};

/// How many of the map's pixels make one of the art's.
#[derive(Clone, Copy, Default)]
pub(super) struct Units(pub f64);

impl Units {
    pub fn point(self, point: [f64; 2]) -> DVec2 {
        DVec2::from(point) / self.0
    }

    pub fn points(self, points: &[[f64; 2]]) -> Vec<DVec2> {
        points.iter().map(|&point| self.point(point)).collect()
    }

    pub fn outline(self, points: &[[f64; 2]]) -> Outline {
        outline::clockwise(points)
            .into_iter()
            .map(|point| point / self.0)
            .collect()
    }

    pub fn area(self, area: Rect) -> Rect {
        Rect::new(
            area.left / self.0,
            area.top / self.0,
            area.right / self.0,
            area.bottom / self.0,
        )
    }

    /// The room's things, back to front. The polygons that they borrow stay in the map's pixels.
    pub fn things(self, play: &Play) -> Vec<Thing<'_>> {
        let mut things = play.things();
        for thing in &mut things {
            thing.bounds = self.area(thing.bounds);
            for pair in [&mut thing.feet, &mut thing.previous, &mut thing.size] {
                *pair = self.point(*pair).into();
            }
            match &mut thing.material {
                Material::Wood { track, .. } => *track = self.area(*track),
                Material::Puppet {
                    beat: Some(beat), ..
                } => *beat = self.point(*beat).into(),
                _ => {}
            }
        }
        things
    }
}
