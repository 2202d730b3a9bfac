//! The places where he can stand in a set at rest, and the hops that may join them.
//! A ledge is cut into places wherever standing on it comes to mean something else.

use footlight::{BodyId, Rect};
use glam::DVec2;

use super::air::{Air, Flight};
use super::arrangement::{digest, grains};
use super::snapshot::{Snapshot, fold};
use crate::channel;
use crate::entity::{Outcome, Touch};
use crate::hero::REACH;
use crate::materials::ELBOW_ROOM;
use crate::rig::HAULING_SPEED;
use crate::route::Spot;
use crate::space::{around, grown, holds, nearest, overlap, standing, union};
use crate::view::{Material, Motion};

/// Spots at each end of a ledge that a click does not stop on.
const INSET: usize = 3;
/// px by which a graze with a puppet is forgiven.
const GRAZE: f64 = 4.0;
/// px that he keeps from a puppet when he stands.
const BERTH: f64 = 16.0;
/// px around a hop within which other ledges may decide whether it works.
const SURROUNDINGS: DVec2 = DVec2::new(48.0, 112.0);
/// px from a place within which he counts as standing there.
const NEARBY: DVec2 = DVec2::new(32.0, 12.0);
/// px/s.
const RUN_SPEED: f64 = 224.0;

/// Where his feet can be, without his leaving it.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub area: Rect,
    pub middle: DVec2,
    pub ends: [DVec2; 2],
    pub support: BodyId,
    /// Coming or going changes the set, or ends the room.
    pub is_trigger: bool,
}

impl Span {
    /// These feet, or the nearer end if they are past it.
    pub fn inside(&self, feet: DVec2) -> DVec2 {
        match self.ends {
            [left, _] if feet.x < left.x => left,
            [_, right] if feet.x > right.x => right,
            _ => feet,
        }
    }
}

pub struct Place {
    pub span: Span,
    pub hops: Vec<Hop>,
    pub strikes: Vec<Strike>,
    /// Where he takes off for the rose, if it may be in reach.
    pub rose: Option<DVec2>,
}

/// A puppet that may be in reach.
pub struct Strike {
    pub entity: usize,
    pub from: DVec2,
    pub must_jump: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Hop {
    pub take_off: DVec2,
    pub landing: DVec2,
    pub to: Span,
    /// Its number among the places, or else the dark ghost that it is on.
    pub target: Target,
    /// Equal for hops that look alike, in whatever set.
    pub likeness: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Place(usize),
    Ghost(usize),
}

/// Where his feet are when something bears him, or feels him.
struct Zone {
    feet: Rect,
    is_trigger: bool,
}

/// A place while it is worked out.
struct Stretch {
    span: Span,
    spots: Vec<DVec2>,
}

/// The place that he stands in.
pub fn place_at(places: &[Place], feet: DVec2) -> Option<usize> {
    let miss = |place: &Place| (nearest(place.span.area, feet) - feet).abs() / NEARBY;
    let near = (0..places.len()).filter(|&index| miss(&places[index]).max_element() <= 1.0);
    // A slope's box may hold a level place.
    let rank =
        |&index: &usize| miss(&places[index]).length() + places[index].span.area.height() / 1e4;
    near.min_by(|a, b| rank(a).total_cmp(&rank(b)))
}

pub fn chart(snapshot: &Snapshot<'_>) -> Outcome<Vec<Place>> {
    let chart = Chart::new(snapshot)?;
    let arena = &snapshot.state.arena;
    let air = Air::new(arena, &arena.world, arena.hero, &chart.hazards)?;
    let stretches = chart.stretches(&air);
    let mut places = Vec::with_capacity(stretches.len());
    for (index, from) in stretches.iter().enumerate() {
        let flights = air.flights(&from.spots);
        let mut place = chart.place(&air, &flights, from)?;
        for (other, to) in stretches.iter().enumerate().filter(|pair| pair.0 != index) {
            let target = Target::Place(other);
            (place.hops).extend(chart.hops(&air, &flights, [from, to], target, &stretches));
        }
        places.push(place);
    }
    for (entity, thing) in snapshot.things.iter().enumerate() {
        let is_dark = matches!(thing.material, Material::Ghost { solid: false, .. });
        if !is_dark || snapshot.opening(entity, Touch::Ghost).is_none() {
            continue;
        }
        let mut world = arena.world.clone();
        world.body_mut(thing.body)?.set_channel(channel::GHOST)?;
        let air = Air::new(arena, &world, arena.hero, &chart.hazards)?;
        let mut tops = chart.stretches(&air);
        tops.retain(|top| top.span.support == thing.body);
        for (place, from) in places.iter_mut().zip(&stretches) {
            let flights = air.flights(&from.spots);
            for to in &tops {
                let target = Target::Ghost(entity);
                (place.hops).extend(chart.hops(&air, &flights, [from, to], target, &stretches));
            }
        }
    }
    Ok(places)
}

struct Chart<'a> {
    snapshot: &'a Snapshot<'a>,
    zones: Vec<Zone>,
    /// Where his feet are when a puppet that keeps still catches him.
    hazards: Vec<Rect>,
    /// px that he can run while the doors shut behind a plate.
    dash: f64,
}

impl<'a> Chart<'a> {
    fn new(snapshot: &'a Snapshot<'a>) -> Outcome<Self> {
        let (arena, entities) = (&snapshot.state.arena, &snapshot.state.entities);
        let mut chart = Self {
            snapshot,
            zones: Vec::new(),
            hazards: Vec::new(),
            dash: 0.0,
        };
        for (entity, thing) in entities.iter().zip(&snapshot.things) {
            if !snapshot.restless.contains(&thing.body)
                && let Some(hazard) = entity.hazard(arena)?
            {
                let feet = chart.touching(hazard);
                chart.hazards.push(grown(feet, -GRAZE, -GRAZE));
            }
            let bounds = thing.bounds;
            let (mut feet, mut is_trigger) = (chart.touching(bounds), true);
            match thing.material {
                Material::Exit => feet = grown(feet, -bounds.width() / 3.0, 0.0),
                Material::Plate {
                    pressed: true,
                    latches: true,
                    rig,
                } if snapshot.state.rigging.is_hauled(rig.into()) => continue,
                Material::Plate { .. } => {
                    feet = grown(feet, -arena.px(4.0), 0.0);
                    feet.top -= arena.px(12.0);
                }
                Material::Card(card) if card.ledge.is_some() => {
                    is_trigger = card.motion == Motion::Sprung;
                    // A sprung card stays down under what it has set on the floor.
                    let highest = card.stops.first().filter(|_| is_trigger);
                    let rise = highest.map_or(0.0, |stop| thing.feet[1] - stop[1]);
                    (feet.top, feet.bottom) = (bounds.top - rise.max(0.0) - 0.1, bounds.top + 0.1);
                }
                Material::Puppet { .. } if fold(thing).is_some() => {
                    let upright = standing(thing.feet.into(), thing.size.into());
                    feet = chart.touching(grown(upright, ELBOW_ROOM.x, ELBOW_ROOM.y));
                    is_trigger = false;
                }
                // A crate that was put down on him turns solid when he steps out of it.
                Material::Wood {
                    solid: false,
                    roped: false,
                    ..
                } => {}
                Material::Door { .. } => {
                    let way = entity.cutout().home.distance(thing.feet.into());
                    chart.dash = chart.dash.max(way * RUN_SPEED / HAULING_SPEED);
                    continue;
                }
                _ => continue,
            }
            chart.zones.push(Zone { feet, is_trigger });
        }
        Ok(chart)
    }

    /// Where his feet are when he overlaps an area.
    fn touching(&self, area: Rect) -> Rect {
        let size = self.snapshot.state.arena.gait.size();
        let mut feet = grown(area, size.x / 2.0, 0.0);
        feet.bottom += size.y;
        feet
    }

    fn stretches(&self, air: &Air) -> Vec<Stretch> {
        let within = |area: Rect, spot: &Spot| overlap(area, around(spot.at, 0.0, 0.0));
        let meaning = |spot: &Spot| {
            let zones = (0..)
                .zip(&self.zones)
                .filter(|(_, zone)| within(zone.feet, spot));
            let zones = zones.fold(0u128, |bits, (index, _)| bits | 1u128.rotate_left(index));
            let thing = self
                .snapshot
                .things
                .iter()
                .position(|thing| thing.body == spot.body);
            let near = |&hazard: &Rect| within(grown(hazard, BERTH + GRAZE, 0.0), spot);
            (!self.hazards.iter().any(near)).then_some((zones, thing))
        };
        let mut stretches = Vec::new();
        for ledge in &air.ledges {
            let spots: Vec<_> = ledge.iter().map(|spot| (meaning(spot), spot)).collect();
            for run in spots
                .chunk_by(|a, b| a.0 == b.0)
                .filter(|run| run[0].0.is_some())
            {
                let spots: Vec<DVec2> = run.iter().map(|(_, spot)| spot.at).collect();
                let (middle, last) = (run[run.len() / 2].1, spots.len() - 1);
                let inset = INSET.min(last / 2);
                let points = spots.iter().map(|&at| around(at, 0.0, 0.0));
                let span = Span {
                    area: points.fold(around(middle.at, 0.0, 0.0), union),
                    middle: middle.at,
                    ends: [spots[inset], spots[last - inset]],
                    support: middle.body,
                    is_trigger: (self.zones.iter())
                        .any(|zone| zone.is_trigger && within(zone.feet, middle)),
                };
                stretches.push(Stretch { span, spots });
            }
        }
        stretches
    }

    /// A place, with all that he can do there but hop.
    fn place(&self, air: &Air, flights: &[Option<Flight>], from: &Stretch) -> Outcome<Place> {
        let state = self.snapshot.state;
        let mut place = Place {
            span: from.span,
            hops: Vec::new(),
            strikes: Vec::new(),
            rose: None,
        };
        for (entity, thing) in self.snapshot.things.iter().enumerate() {
            if thing.material == (Material::Rose { taken: false }) {
                let flight = air.flight_into(flights, self.touching(thing.bounds));
                place.rose = place.rose.or(flight.map(|flight| flight.take_off));
            }
            if let Some(foe) = state.entities[entity].strike_area(&state.arena)? {
                let reach = REACH * state.arena.gait.scale;
                let area = grown(self.touching(foe), reach.x, reach.y);
                // At arm's length, since a puppet that walks bars no spot.
                let miss = |at: &&DVec2| {
                    ((at.x - thing.feet[0]).abs() - foe.width() / 2.0 - reach.x).abs()
                };
                let near = from.spots.iter().filter(|&&at| holds(area, at));
                let stance = near.min_by(|a, b| miss(a).total_cmp(&miss(b)));
                let take_off = || air.flight_into(flights, area).map(|flight| flight.take_off);
                place
                    .strikes
                    .extend(stance.copied().or_else(take_off).map(|from| Strike {
                        entity,
                        from,
                        must_jump: stance.is_none(),
                    }));
            }
        }
        Ok(place)
    }

    /// The shortest hop, if there may be one. From a plate there is also a dash past its door.
    fn hops(
        &self,
        air: &Air,
        flights: &[Option<Flight>],
        [from, to]: [&Stretch; 2],
        target: Target,
        all: &[Stretch],
    ) -> impl Iterator<Item = Hop> {
        let landings = to
            .spots
            .iter()
            .filter_map(|&at| Some((air.flight_to(flights, at)?, at)));
        let by_length =
            |a: &(Flight, DVec2), b: &(Flight, DVec2)| a.0.length.total_cmp(&b.0.length);
        let shortest = landings.clone().min_by(by_length);
        let dashes = from.span.is_trigger && self.dash > 0.0;
        let dash = landings.filter(|(flight, _)| dashes && flight.length <= self.dash);
        let hop = move |(flight, landing): (Flight, DVec2)| {
            let way = union(around(flight.take_off, 0.0, 0.0), around(landing, 0.0, 0.0));
            let way = grown(way, SURROUNDINGS.x, SURROUNDINGS.y);
            let near = all
                .iter()
                .map(|other| other.span.area)
                .filter(|&area| overlap(area, way));
            let near = near.flat_map(|area| [[area.left, area.top], [area.right, area.bottom]]);
            let near = near.map(|corner| nearest(way, corner.into()));
            let points: Vec<_> = near.chain([flight.take_off, landing]).map(grains).collect();
            Hop {
                take_off: flight.take_off,
                landing: to.span.inside(landing),
                to: to.span,
                target,
                likeness: digest(points),
            }
        };
        shortest.into_iter().chain(dash.max_by(by_length)).map(hop)
    }
}
