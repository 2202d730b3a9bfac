//! Picking by what a body shows, where that is not its collider.

use glam::{DVec2, IVec2};

use super::channels::POINTER;
use super::index::role;
use super::record::{Record, Slot};
use super::{Appearance, Body, BodyId, Depth, World};
use crate::geometry::units::{self, MAX_PIXELS, nearest_point};
use crate::geometry::{Aabb, Part, Reach, Rect, Shape};
use crate::look::{direction, is_opaque};

/// What the pointer hits, in place of the collider.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Pick {
    /// The opaque pixels of the present frame, as drawn. With no picture, it is the collider, as drawn.
    Sprite,
    /// A shape at the feet.
    Shape(Shape),
}

impl World {
    /// As `front_at`, in a world whose index does not hold all that can be hit.
    pub(super) fn front_by_looks(&self, point: IVec2) -> Option<BodyId> {
        let area = Aabb::at(point).grown(self.looks.pick_reach);
        let mut front: Option<(Depth, BodyId)> = None;
        (self.index).near(
            area,
            role::ANY,
            self.channels.met_by(POINTER),
            &mut |slot| {
                let body = Body::new(self, slot);
                let depth = body.depth();
                if front.is_none_or(|front| depth > front.0) && self.is_hit(slot, point) {
                    front = Some((depth, body.id()));
                }
            },
        );
        front.map(|(_, id)| id)
    }

    /// Call when a body's pick, picture or look has changed.
    pub(super) fn widen_pick_reach(&mut self, slot: Slot) {
        let record = &self.records[slot];
        let Some(look) = record.look.as_deref().filter(|look| look.pick.is_some()) else {
            return;
        };
        // A mask's set pixels, which the index files it under, may lie anywhere within its size.
        let span = |[width, height]: [f64; 2]| width + height;
        let collider = span(record.shape.size());
        let mut reach = match (&look.pick, &look.sprite, &look.piece) {
            (Some(Pick::Shape(shape)), ..) => span(shape.size()),
            (_, Some(sprite), _) => span(sprite.largest()),
            (_, _, Some(taken)) => span([taken.0.bounds.width(), taken.0.bounds.height()]),
            _ => collider,
        };
        if let Some(effects) = &look.effects {
            let scale = DVec2::from(effects.scale).abs().max_element();
            reach = reach * scale.max(1.0) + span(effects.offset.map(f64::abs));
        }
        let reach = units::length((reach + collider).min(4.0 * MAX_PIXELS));
        self.looks.pick_reach = self.looks.pick_reach.max(reach);
    }

    fn is_hit(&self, slot: Slot, point: IVec2) -> bool {
        let record = &self.records[slot];
        let from_feet = point - record.position;
        let Some(look) = record.look.as_deref() else {
            return holds(&record.shape, from_feet);
        };
        match &look.pick {
            None => holds(&record.shape, from_feet),
            Some(Pick::Shape(shape)) => holds(shape, from_feet),
            Some(Pick::Sprite) => {
                is_painted(record, look, units::pixels(from_feet.as_dvec2()), self.tick)
            }
        }
    }
}

/// Whether the body's picture covers a point, given from its feet.
fn is_painted(record: &Record, look: &Appearance, point: [f64; 2], tick: u64) -> bool {
    let mut point = DVec2::from(point);
    if let Some(effects) = &look.effects {
        if effects.is_unseen() {
            return false;
        }
        point = effects.transform().inverse().transform_point2(point);
    }
    let in_collider = |point: DVec2| {
        point.abs().max_element() <= 2.0 * MAX_PIXELS
            && holds(
                &record.shape,
                nearest_point(point * f64::from(units::PIXEL)),
            )
    };
    let share = |from_middle: DVec2, size: Rect| {
        <[f64; 2]>::from(from_middle / DVec2::new(size.width(), size.height()) + 0.5)
    };
    let side = if look.flip_x { -1.0 } else { 1.0 };
    let opaque = if let Some((sprite, frame)) = look.sprite.as_ref().zip(look.frame(tick)) {
        let at = share(point + DVec2::Y * frame.source.height() / 2.0, frame.source);
        is_opaque(None, at, false) && is_opaque(sprite.silhouette(frame), at, look.flip_x)
    } else if let Some((piece, bitmaps)) = look.piece.as_deref() {
        let from_middle = point + DVec2::Y * piece.bounds.height() / 2.0;
        let at = share(
            direction(-piece.rotation * side).rotate(from_middle),
            piece.target,
        );
        let image = (piece.picture_at(tick)).and_then(|picture| bitmaps.get(picture));
        image.is_some_and(|image| is_opaque(image.silhouette(), at, look.flip_x))
    } else {
        return in_collider(point);
    };
    // A picture is clipped to a mask.
    opaque && (record.shape.as_mask().is_none() || in_collider(point * DVec2::new(side, 1.0)))
}

fn holds(shape: &Shape, from_feet: IVec2) -> bool {
    let spot = Part::Box(Aabb::at(from_feet));
    shape.at(IVec2::ZERO).meets_part(&spot, Reach::Touching)
}
