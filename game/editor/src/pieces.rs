//! Small sums on pieces and their areas.

use footlight::Rect;
use footlight_rules::class::Value;
use footlight_rules::gait::TILE;
use footlight_rules::{Area, Piece};
use glam::{DVec2, dvec2};

/// px. Pieces move by this much at a time.
pub const STEP: f64 = TILE / 2.0;

pub fn snapped(point: DVec2, step: f64) -> DVec2 {
    (point / step).round() * step
}

pub fn top_left(rect: Rect) -> DVec2 {
    dvec2(rect.left, rect.top)
}

pub fn size(rect: Rect) -> DVec2 {
    dvec2(rect.width(), rect.height())
}

pub fn between(a: DVec2, b: DVec2) -> Rect {
    let (least, most) = (a.min(b), a.max(b));
    Rect::new(least.x, least.y, most.x, most.y)
}

/// The same outline, stretched to fill `bounds`.
pub fn fitted(area: &Area, bounds: Rect) -> Area {
    let Area::Polygon(points) = area else {
        return Area::Box(bounds);
    };
    let before = area.bounds();
    let scale = size(bounds) / size(before);
    let fit = |&point| (top_left(bounds) + (DVec2::from(point) - top_left(before)) * scale).into();
    Area::Polygon(points.iter().map(fit).collect()).snapped()
}

pub fn moved(area: &Area, by: DVec2) -> Area {
    let corner = top_left(area.bounds()) + by;
    fitted(area, between(corner, corner + size(area.bounds())))
}

/// `None` if its class has no such property.
pub fn value(piece: &Piece, name: &str) -> Option<Value> {
    piece
        .class
        .property(name)
        .map(|property| piece.value(property))
}

pub fn number(piece: &Piece, name: &str) -> Option<f64> {
    match value(piece, name)? {
        Value::Number(number) => Some(number),
        _ => None,
    }
}

/// Empty if its class has no such property.
pub fn text(piece: &Piece, name: &str) -> String {
    match value(piece, name) {
        Some(Value::Text(text)) => text,
        _ => String::new(),
    }
}

/// How far its rig takes it, in px, if that is said by `dx` and `dy`.
pub fn shift(piece: &Piece) -> Option<DVec2> {
    let given = dvec2(number(piece, "dx")?, number(piece, "dy")?) * TILE;
    if given == DVec2::ZERO && piece.class.name == "door" {
        return Some(dvec2(0.0, -piece.bounds().height()));
    }
    Some(given).filter(|&given| given != DVec2::ZERO)
}
