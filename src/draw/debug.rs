//! Debug outlines: green, and red while a body has a contact or is hovered.

use glam::{DVec2, IVec2, dvec2};

use super::bodies::is_in;
use super::picture::{Op, Picture};
use crate::geometry::{Mask, Rect};
use crate::look::Color;
use crate::world::World;

pub(super) const IDLE: Color = Color::rgb(0x00ff00);
pub(super) const ACTIVE: Color = Color::rgb(0xff0000);

impl Picture {
    /// Outlines every body in `area`: green, or red while it has a contact or is hovered.
    pub fn outlines(&mut self, world: &World, area: Rect, alpha: f64) -> &mut Self {
        for (color, active) in [(IDLE, false), (ACTIVE, true)] {
            for body in world.bodies().filter(|&body| is_in(area, body, alpha)) {
                if active != (world.hovered() == Some(body.id()) || !body.contacts().is_empty()) {
                    continue;
                }
                match body.shape().as_mask() {
                    Some(mask) => {
                        trace_edges(self.begin(), mask, body.drawn_at(alpha).into(), area)
                    }
                    None => _ = self.shape(body, area, alpha),
                }
                self.use_path(Op::Hairline(color));
            }
        }
        self
    }
}

/// Traces the edges between set and clear pixels. The boxes that tile a mask would hatch it.
fn trace_edges(picture: &mut Picture, mask: &Mask, feet: DVec2, area: Rect) {
    let size = dvec2(mask.width().into(), mask.height().into());
    let corner = feet - size * dvec2(0.5, 1.0);
    let pixel = |x, y| (dvec2(x, y) - corner).max(DVec2::ZERO).min(size).as_ivec2();
    let (first, last) = (pixel(area.left, area.top), pixel(area.right, area.bottom));

    for (along, across) in [(IVec2::X, IVec2::Y), (IVec2::Y, IVec2::X)] {
        let end = last.dot(along) + 1;
        for line in first.dot(across)..=last.dot(across) {
            let mut run_start = None;
            for step in first.dot(along)..=end {
                let here = along * step + across * line;
                let beside = here - across;
                let is_edge =
                    step < end && mask.is_set(here.x, here.y) != mask.is_set(beside.x, beside.y);
                if is_edge {
                    run_start.get_or_insert(here);
                } else if let Some(start) = run_start.take() {
                    picture.polyline(&[start, here].map(|end| corner + end.as_dvec2()));
                }
            }
        }
    }
}
