//! Debug outlines: green, and red while a body has a contact or is hovered.

use glam::{DVec2, IVec2, dvec2};

use super::{Asset, DrawList, Sight, drawn_feet};
use crate::{Mask, World};

pub(super) const IDLE: &str = "#0f0";
pub(super) const ACTIVE: &str = "#f00";

/// Adds the outline of every body in view to `list`, the red over the green.
pub fn draw_outlines(world: &World, sight: &Sight, list: &mut DrawList) {
    for (color, active) in [(IDLE, false), (ACTIVE, true)] {
        let color = Asset::new(color);
        for body in world.bodies() {
            if !sight.sees_body(body)
                || active != (world.hovered() == Some(body.id()) || !body.contacts().is_empty())
            {
                continue;
            }
            match body.shape().as_mask() {
                Some(mask) => trace_edges(mask, drawn_feet(body, sight.alpha), sight, list),
                None => sight.trace(body, list),
            }
            list.stroke(&color);
        }
    }
}

/// Traces the edges between set and clear pixels. The boxes that tile a mask would hatch it.
fn trace_edges(mask: &Mask, feet: DVec2, sight: &Sight, list: &mut DrawList) {
    let size = dvec2(mask.width().into(), mask.height().into());
    let corner = feet - size * dvec2(0.5, 1.0);
    let pixel = |x, y| (dvec2(x, y) - corner).max(DVec2::ZERO).min(size).as_ivec2();
    let (first, last) = (
        pixel(sight.area.left, sight.area.top),
        pixel(sight.area.right, sight.area.bottom),
    );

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
                    list.line(corner + start.as_dvec2(), corner + here.as_dvec2());
                }
            }
        }
    }
}
