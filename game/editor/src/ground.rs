//! Painting and rubbing out the ground.

use footlight::Rect;
use footlight_rules::gait::TILE;
use footlight_rules::space::{grown, nearest, overlap, union};
use footlight_rules::{Area, Room, Terrain};
use glam::{DVec2, dvec2};

use crate::pieces::{STEP, between, snapped};

/// px.
const LEDGE_HEIGHT: f64 = 12.0;

/// The whole tiles that a drag passes from and to.
pub fn tiles(from: DVec2, to: DVec2) -> Rect {
    let cell = |point| (nearest(grown(Room::BOUNDS, -1.0, -1.0), point) / TILE).floor() * TILE;
    let (from, to) = (cell(from), cell(to));
    between(from.min(to), from.max(to) + TILE)
}

/// The triangle under the line of a drag.
pub fn slope(from: DVec2, to: DVec2) -> Area {
    let Rect {
        left,
        top,
        right,
        bottom,
    } = tiles(from, to);
    let falls_to_the_right = (to - from).element_product() > 0.0;
    let peak = [if falls_to_the_right { left } else { right }, top];
    Area::Polygon(vec![peak, [right, bottom], [left, bottom]])
}

/// At the height where the drag began.
pub fn ledge(from: DVec2, to: DVec2) -> Area {
    let (across, top) = (tiles(from, to), snapped(from, STEP).y);
    Area::Box(Rect::new(
        across.left,
        top,
        across.right,
        top + LEDGE_HEIGHT,
    ))
}

/// Solid boxes are joined where they make one, so that painting does not use up the room's parts.
pub fn paint(room: &mut Room, mut block: Rect) {
    rub_out(room, block, |part| {
        matches!(part.area, Area::Box(_)) && !part.one_way
    });
    let area = |rect: Rect| rect.width() * rect.height();
    while let Some(index) = room.terrain.iter().position(|part| match part.area {
        Area::Box(other) if !part.one_way => area(union(block, other)) == area(block) + area(other),
        _ => false,
    }) {
        block = union(block, room.terrain.remove(index).area.bounds());
    }
    room.add_terrain(Area::Box(block), false);
}

pub fn erase(room: &mut Room, hole: Rect) {
    rub_out(room, hole, |_| true);
}

/// A box loses what lies in the hole. A polygon goes whole.
fn rub_out(room: &mut Room, hole: Rect, is_affected: impl Fn(&Terrain) -> bool) {
    let touched = |part: &mut Terrain| is_affected(part) && overlap(part.area.bounds(), hole);
    for part in Vec::from_iter(room.terrain.extract_if(.., touched)) {
        let Area::Box(all) = part.area else {
            continue;
        };
        let (left, right) = (all.left.max(hole.left), all.right.min(hole.right));
        let around = [
            Rect { right: left, ..all },
            Rect { left: right, ..all },
            Rect::new(left, all.top, right, hole.top),
            Rect::new(left, hole.bottom, right, all.bottom),
        ];
        for rest in around
            .into_iter()
            .filter(|rest| rest.width() > 0.0 && rest.height() > 0.0)
        {
            room.add_terrain(Area::Box(rest), part.one_way);
        }
    }
}

/// Feet near the top of some ground go on to it.
pub fn settled(room: &Room, feet: DVec2, within: f64) -> DVec2 {
    let boxes = room.terrain.iter().filter_map(|part| match part.area {
        Area::Box(rect) => Some(rect),
        Area::Polygon(_) => None,
    });
    let is_open = |top: f64| {
        let above = between(
            dvec2(feet.x - 1.0, top - 2.0),
            dvec2(feet.x + 1.0, top - 1.0),
        );
        !boxes.clone().any(|other| overlap(other, above))
    };
    let tops = boxes
        .clone()
        .filter(|rect| (rect.left..=rect.right).contains(&feet.x))
        .map(|rect| rect.top);
    let near = tops.filter(|&top| (top - feet.y).abs() <= within && is_open(top));
    let top = near.min_by(|a, b| (a - feet.y).abs().total_cmp(&(b - feet.y).abs()));
    dvec2(feet.x, top.unwrap_or(feet.y))
}
