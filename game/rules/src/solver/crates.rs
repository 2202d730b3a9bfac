//! Where a crate can be set down, and how it is carried there.

use footlight::{BodyId, Rect, Shape};
use glam::DVec2;

use super::air::Air;
use super::snapshot::Snapshot;
use crate::channel;
use crate::entity::Outcome;
use crate::space::{centre, grown, nearest, standing};
use crate::view::{Curtain, Material, Thing};

/// px off its width, so that some column of the survey lies in any hole that it fits.
const SLACK: f64 = 8.0;
/// px of a crate that stay on a ledge when it overhangs.
const TOEHOLD: f64 = 12.0;
/// px by which it is carried clear of things.
const CLEARANCE: f64 = 18.0;

/// Where its feet can be put.
#[derive(Clone, Copy)]
pub struct Berth {
    pub at: DVec2,
    /// It is neither a plate, nor the middle or an end of a ledge.
    pub is_minor: bool,
}

/// Where a crate's feet can go.
pub fn range(thing: &Thing<'_>) -> Rect {
    let Material::Wood { track, .. } = thing.material else {
        return thing.bounds;
    };
    let mut range = grown(track, -thing.size[0] / 2.0, 0.0);
    range.top = (range.top + thing.size[1]).min(range.bottom);
    range
}

/// The air for a crate, as if it were at `from`.
fn air(snapshot: &Snapshot<'_>, thing: &Thing<'_>, from: DVec2, barred: &[Rect]) -> Outcome<Air> {
    let arena = &snapshot.state.arena;
    let mut world = arena.world.clone();
    let mut body = world.body_mut(thing.body)?;
    body.set_shape(Shape::rect(
        (thing.size[0] - SLACK).max(1.0),
        thing.size[1],
    )?)?;
    body.set_channel(channel::LOOSE_WOOD)?;
    body.set_position(from)?;
    Air::new(arena, &world, thing.body, barred)
}

/// The berths that a crate which was lifted at `from` can be taken to. Between them they cover
/// the length of every ledge.
pub fn berths(snapshot: &Snapshot<'_>, entity: usize, from: DVec2) -> Outcome<Vec<Berth>> {
    let thing = &snapshot.things[entity];
    let (air, mut range) = (air(snapshot, thing, from, &[])?, range(thing));
    range.bottom = snapshot.state.arena.bounds.bottom;
    let trail = air.trail(from, range);
    let is_open = |at: DVec2| {
        let in_range = nearest(range, at).distance(at) <= SLACK / 2.0;
        in_range && air.gap_at(at).is_some_and(|gap| trail[gap].is_some())
    };
    let landmarks = snapshot
        .things
        .iter()
        .filter_map(|other| match other.material {
            Material::Plate { .. } => Some(DVec2::from(other.feet)),
            Material::Card(card) => card
                .ledge
                .map(|_| DVec2::new(other.feet[0], other.bounds.top)),
            _ => None,
        });
    let landmarks: Vec<DVec2> = landmarks.collect();
    let (width, mut berths) = (thing.size[0], Vec::<Berth>::new());
    for ledge in &air.ledges {
        let runs = ledge.split(|spot| !is_open(spot.at));
        for run in runs.filter(|run| !run.is_empty()) {
            let ends = [(run[0].at, 1.0), (run[run.len() - 1].at, -1.0)];
            // At an edge it can overhang, and at a wall it cannot.
            let inward = |by: f64| {
                ends.map(|(end, way)| match is_open(end - DVec2::X * way * SLACK) {
                    true => end.x + way * by,
                    false => end.x,
                })
            };
            let middle = ends[0].0.midpoint(ends[1].0);
            let is_here =
                |mark: &&DVec2| run.iter().any(|spot| spot.at.distance(**mark) < CLEARANCE);
            let major = landmarks.iter().filter(is_here).map(|mark| mark.x);
            let major = major.chain([middle.x]).chain(inward(width - SLACK));
            let tiles = run.iter().step_by((width / SLACK).max(4.0) as usize);
            let wishes = (major.map(|x| (x, false, SLACK)))
                .chain(inward(TOEHOLD - SLACK / 2.0).map(|x| (x, true, SLACK)))
                .chain(tiles.map(|spot| (spot.at.x, true, width / 2.0)));
            for (x, is_minor, apart) in wishes {
                let miss = |at: &DVec2| (at.x - x).abs();
                let spot = run
                    .iter()
                    .map(|spot| spot.at)
                    .min_by(|a, b| miss(a).total_cmp(&miss(b)));
                let fits = spot.and_then(|at| fitted(snapshot, thing, nearest(range, at)));
                if let Some(at) =
                    fits.filter(|&at| berths.iter().all(|b| b.at.distance(at) > apart))
                {
                    berths.push(Berth { at, is_minor });
                }
            }
        }
    }
    Ok(berths)
}

/// The nearest feet at which the whole crate is clear of walls.
fn fitted(snapshot: &Snapshot<'_>, thing: &Thing<'_>, at: DVec2) -> Option<DVec2> {
    let world = &snapshot.state.arena.world;
    let is_passed = |&id: &BodyId| id == thing.body || world.body(id).is_ok_and(|b| b.one_way());
    let is_clear = |at: &DVec2| {
        let inside = grown(standing(*at, thing.size.into()), -0.01, -0.01);
        let met = world.query(inside, Some(channel::LOOSE_WOOD));
        met.is_ok_and(|met| met.iter().all(is_passed))
    };
    let nudges = [
        [0.0, 0.0],
        [-4.0, 0.0],
        [4.0, 0.0],
        [0.0, -4.0],
        [-8.0, 0.0],
        [8.0, 0.0],
    ];
    nudges
        .into_iter()
        .map(|by| at + DVec2::from(by))
        .find(is_clear)
}

/// Paths for the light that may carry a crate to `to`, the likeliest first.
pub fn carries(
    snapshot: &Snapshot<'_>,
    entity: usize,
    grip: DVec2,
    to: DVec2,
) -> Outcome<Vec<Vec<DVec2>>> {
    let thing = &snapshot.things[entity];
    let (from, size) = (DVec2::from(thing.feet), DVec2::from(thing.size));
    let offset = grip - from;
    let mut barred = Vec::new();
    for other in &snapshot.things {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = other.bounds;
        match other.material {
            Material::Curtain(Curtain::Velvet) => {
                let feet = Rect::new(
                    left - offset.x,
                    top - offset.y,
                    right - offset.x,
                    bottom - offset.y,
                );
                barred.push(grown(feet, CLEARANCE, CLEARANCE));
            }
            // It cannot come down through a ledge.
            Material::Card(crate::CardView { ledge: Some(_), .. })
            | Material::Ghost { solid: true, .. } => {
                let batten = Rect::new(left, top + 0.5, right, top + 1.0);
                barred.push(grown(batten, size.x / 2.0 + SLACK, 0.0));
            }
            _ => {}
        }
    }
    let mut paths = vec![Vec::new()];
    for barred in [&barred[..], &[]] {
        let air = air(snapshot, thing, from, barred)?;
        paths.extend(air.way(&air.trail(from, range(thing)), from, to, CLEARANCE));
    }
    // A card that its going sets moving needs time, and room.
    let high = (from.y.min(to.y) - 2.0 * size.y).max(range(thing).top);
    let aside = to.x + (centre(snapshot.state.arena.bounds).x - to.x).signum() * 3.0 * size.x;
    paths.push(vec![from.with_y(high), to.with_y(high)]);
    paths.push(vec![
        from.with_y(high),
        DVec2::new(aside, high),
        DVec2::new(aside, to.y - CLEARANCE),
    ]);
    paths.dedup();
    let whole = |corners: Vec<DVec2>| {
        let feet = [from]
            .into_iter()
            .chain(corners)
            .chain([to - DVec2::Y * SLACK]);
        let mut path: Vec<DVec2> = feet.map(|feet| (feet + offset).round()).collect();
        path.dedup();
        path
    };
    Ok(paths.into_iter().map(whole).collect())
}
