//! The few straight burns that are tried, of the endless ones that could be made.

use footlight::{BodyId, Rect};
use glam::DVec2;

use super::places::Place;
use super::snapshot::Snapshot;
use crate::entity::Touch;
use crate::gait::TILE;
use crate::light::front;
use crate::space::{centre, grown, holds, overlap, union};
use crate::view::{Material, Thing};

/// px between the points of a line at which paper is looked for.
const PROBE_SPACING: f64 = 8.0;
/// px. A shorter drag would be a tap.
const SHORTEST: f64 = 32.0;
/// px above a floor at which a flame leaves a tunnel.
const TUNNEL: f64 = 34.0;
/// The steepest tunnel that he can walk up.
const STEEPEST: f64 = 0.7;
/// px above his feet that his head gets to.
const HEADROOM: f64 = 151.5;
/// The most burns that are tried in one set.
const MOST: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub struct Stroke {
    pub sheet: BodyId,
    pub path: [DVec2; 2],
}

/// The likeliest first.
pub fn strokes(snapshot: &Snapshot<'_>, places: &[Place]) -> Vec<Stroke> {
    let mut lines = Vec::new();
    let mut scenery: Option<Rect> = None;
    for sheet in &snapshot.things {
        match sheet.material {
            Material::Paper { solid: true, .. } => lines.extend(tunnels(snapshot, sheet, places)),
            Material::Paper { solid: false, .. } => {
                lines.extend(cuts(sheet.bounds));
                scenery = Some(scenery.map_or(sheet.bounds, |all| union(all, sheet.bounds)));
            }
            _ => {}
        }
    }
    lines.extend(scenery.into_iter().flat_map(cuts));
    let mut strokes = Vec::new();
    for stroke in lines
        .into_iter()
        .filter_map(|line| on_paper(snapshot, line))
    {
        let is_like = |other: &Stroke| {
            (0..2).all(|end| other.path[end].distance(stroke.path[end]) < SHORTEST)
        };
        if !strokes.iter().any(is_like) && strokes.len() < MOST {
            strokes.push(stroke);
        }
    }
    strokes
}

/// Whether burning a sheet could change anything for him while he stands at this height.
/// What props and puppets do with it is not judged here.
pub fn is_in_reach(sheet: &Thing<'_>, level: f64) -> bool {
    matches!(sheet.material, Material::Paper { solid: true, .. })
        && level - HEADROOM < sheet.bounds.bottom
}

/// Across a sheet, a tile apart and from the top down, so that the first takes the most hem.
fn cuts(area: Rect) -> impl Iterator<Item = [DVec2; 2]> {
    let rows = (0..(area.height() / TILE).ceil() as u32).rev();
    let rows = rows.map(move |row| area.bottom - TILE * (f64::from(row) + 0.4));
    rows.map(move |y| [area.left, area.right].map(|x| DVec2::new(x, y)))
}

/// From ledge to ledge through a sheet, from a ball to a plate, and down from what rests on it.
fn tunnels(snapshot: &Snapshot<'_>, sheet: &Thing<'_>, places: &[Place]) -> Vec<[DVec2; 2]> {
    let (area, mut lines) = (sheet.bounds, Vec::new());
    let near = grown(area, 2.0 * TILE, TILE);
    let floors = places
        .iter()
        .filter(|place| place.span.support != sheet.body);
    let mouths = floors
        .flat_map(|place| place.span.ends)
        .filter(|&end| holds(near, end));
    let mouths: Vec<DVec2> = mouths.map(|end| end - DVec2::Y * TUNNEL).collect();
    for &from in &mouths {
        let is_gentle = |to: &&DVec2| (to.y - from.y).abs() < STEEPEST * (to.x - from.x);
        lines.extend(mouths.iter().filter(is_gentle).map(|&to| [from, to]));
        lines.push([from.with_x(area.left), from.with_x(area.right)]);
    }
    for thing in snapshot
        .things
        .iter()
        .filter(|thing| overlap(near, thing.bounds))
    {
        let feet = DVec2::from(thing.feet);
        if thing.material == Material::Ball {
            let plates = snapshot
                .things
                .iter()
                .filter(|t| matches!(t.material, Material::Plate { .. }));
            lines.extend(plates.map(|plate| [feet, centre(plate.bounds) - DVec2::Y * TUNNEL]));
        }
        if matches!(
            thing.material,
            Material::Ball | Material::Wood { .. } | Material::Puppet { .. }
        ) {
            lines.push([feet, feet.with_y(area.bottom)]);
        }
    }
    let tops = places
        .iter()
        .filter(|place| place.span.support == sheet.body);
    lines.extend(tops.map(|top| [top.span.middle, top.span.middle.with_y(area.bottom)]));
    lines
}

/// The part of a line from the first paper that the light finds on it to the last.
fn on_paper(snapshot: &Snapshot<'_>, [from, to]: [DVec2; 2]) -> Option<Stroke> {
    let count = (from.distance(to) / PROBE_SPACING).ceil().clamp(1.0, 256.0);
    let points = (0..count as u32).map(|n| from.lerp(to, (f64::from(n) + 0.5) / count).round());
    let mut found = points.filter_map(|point| match front(snapshot.state, point) {
        Ok(Some((entity, Touch::Paper))) => Some((entity, point)),
        _ => None,
    });
    let (entity, first) = found.next()?;
    let last = found.next_back().map_or(first, |(_, point)| point);
    let way = (to - from).normalize_or(DVec2::X);
    let inside = (first + way * PROBE_SPACING).round();
    let start = if snapshot.touch(entity, inside) == Some(Touch::Paper) {
        inside
    } else {
        first
    };
    let length = (last - start).dot(way).max(SHORTEST);
    Some(Stroke {
        sheet: snapshot.things[entity].body,
        path: [start, (start + way * length).round()],
    })
}
