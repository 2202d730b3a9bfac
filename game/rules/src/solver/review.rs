//! What a room's maker is told about it: what is unfair, and which pieces it could do without.

use std::collections::BTreeSet;

use footlight::{BodyId, Rect};
use glam::DVec2;

use super::edges::End;
use super::graph::{Graph, MOST_SETTINGS};
use super::search::{Scope, pass};
use super::snapshot::Snapshot;
use super::solve::answer;
use super::verdict::{Doubt, Question, Verdict};
use crate::entity::Outcome;
use crate::gait::TILE;
use crate::meter::{Job, Meter};
use crate::play::Play;
use crate::room::Room;
use crate::space::{around, centre, overlap};
use crate::view::{Curtain, Material, Motion, Thing, Top};

/// The most things that should move in one room.
pub const MOST_MOVERS: usize = 6;
/// px from a lamp's middle within which what it falls on must be plain to see.
const LAMP_RADIUS: f64 = 8.0;
/// px of a handle's rim that may be covered, or may show.
const RIM: f64 = 3.0;
/// px between the points at which two things are tested for overlap.
const PROBE_SPACING: f64 = 8.0;
/// The work of looking one set over.
const LOOK_WORK: u64 = 10;

/// Something that a player could not judge by eye. The numbers are ids of pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    HalfCoveredHandle {
        id: u32,
    },
    /// It falls on the very edge of glass or of a ghost.
    HalfCoveredLamp {
        id: u32,
    },
    /// They overlap, with hems less than a tile apart.
    CloseHems {
        ids: [u32; 2],
    },
    /// More than [`MOST_MOVERS`] things move.
    Crowded {
        movers: usize,
    },
}

/// The faults of every set at rest that can be reached within `limit` work.
/// What a crate covers is the player's own doing, and no fault.
pub fn faults(play: &Play, limit: u64) -> Job<Vec<Fault>> {
    let play = play.clone();
    Job::new(async move |meter: &Meter| {
        let mut faults = BTreeSet::new();
        // If the engine refuses a call, what was found until then still holds.
        let _ = look_over(&play, limit, &mut faults, meter).await;
        Vec::from_iter(faults)
    })
}

/// The ids of the pieces without any one of which the exit and the rose take as many moves as
/// with it. There are none unless the room is solved, and timing has no part in it. Each search may do `limit` work.
pub fn idle_pieces(room: &Room, limit: u64) -> Job<Vec<u32>> {
    let room = room.clone();
    Job::new(async move |meter: &Meter| {
        let moves = async |room: &Room, rose: bool| {
            let question = Question {
                rose,
                limit,
                ..Question::default()
            };
            match answer(&Play::new(room).ok()?, question, meter)
                .await
                .verdict
            {
                Verdict::Solved(solution) if solution.doubt == Some(Doubt::Timing) => None,
                Verdict::Solved(solution) => Some(Some(solution.moves)),
                Verdict::Impossible => Some(None),
                Verdict::GaveUp(_) => None,
            }
        };
        let has_rose = room.pieces.iter().any(|piece| piece.class.name == "rose");
        let plain = moves(&room, false).await;
        let rose = if has_rose && plain.is_some() {
            moves(&room, true).await
        } else {
            Some(None)
        };
        let mut idle = Vec::new();
        for (index, piece) in room.pieces.iter().enumerate() {
            if plain.flatten().is_none()
                || rose.is_none()
                || ["exit", "rose", "sign"].contains(&piece.class.name)
            {
                continue;
            }
            let mut less = room.clone();
            less.pieces.remove(index);
            if moves(&less, false).await == plain && (!has_rose || moves(&less, true).await == rose)
            {
                idle.push(piece.id);
            }
        }
        idle
    })
}

async fn look_over(
    play: &Play,
    limit: u64,
    faults: &mut BTreeSet<Fault>,
    meter: &Meter,
) -> Outcome {
    let snapshot = Snapshot::of(&play.state)?;
    let riders = Vec::from_iter(play.state.rigging.riders());
    let moves = |thing: &&Thing<'_>| match thing.material {
        Material::Wood { .. } | Material::Puppet { .. } | Material::Ball => true,
        Material::Card(card) if card.motion != Motion::Still => true,
        Material::Lamp { .. } => false,
        _ => riders.contains(&thing.body),
    };
    let movers = snapshot.things.iter().filter(moves).count();
    faults.extend((movers > MOST_MOVERS).then_some(Fault::Crowded { movers }));

    let mut graph = Graph::new(play, false, MOST_SETTINGS);
    if let End::At(root) = graph.locate(play, meter).await? {
        let scope = Scope {
            minor: false,
            refuted: false,
            whole: true,
            limit,
        };
        pass(&mut graph, root, scope, meter).await?;
    }
    for setting in graph.settings.iter().filter(|setting| !setting.mid_carry) {
        look_at(&Snapshot::of(&setting.state)?, faults)?;
        meter.spend(LOOK_WORK).await;
    }
    Ok(())
}

fn look_at(snapshot: &Snapshot<'_>, faults: &mut BTreeSet<Fault>) -> Outcome {
    let world = &snapshot.state.arena.world;
    let id = |entity: usize| snapshot.state.entities[entity].cutout().piece;
    let thing = |body: BodyId| snapshot.things.iter().find(|thing| thing.body == body);
    let is_judged = |thing: &Thing<'_>| {
        !snapshot.restless.contains(&thing.body) && !matches!(thing.material, Material::Wood { .. })
    };
    // What is in front at the middle of a disc and around it.
    let fronts = |middle: DVec2, radius: f64| -> Outcome<Vec<Option<&Thing<'_>>>> {
        let ring = (0..8).map(|n| DVec2::from_angle(f64::from(n) * std::f64::consts::FRAC_PI_4));
        let points = ring
            .chain([DVec2::ZERO])
            .map(|way| (middle + way * radius).round());
        let found = points.map(|point| Ok(world.pick(point)?.and_then(thing)));
        let mut found = found.collect::<Outcome<Vec<_>>>()?;
        found.retain(|front| front.is_none_or(is_judged));
        Ok(found)
    };
    let is_mixed = |bodies: Vec<Option<BodyId>>| bodies.iter().any(|body| *body != bodies[0]);
    for (entity, one) in snapshot
        .things
        .iter()
        .enumerate()
        .filter(|pair| is_judged(pair.1))
    {
        if let Material::Card(crate::CardView {
            handle: Some(handle),
            ..
        }) = one.material
        {
            let own =
                |front: Option<&Thing<'_>>| front.map(|t| t.body).filter(|&body| body == one.body);
            let fronts = fronts(handle.centre.into(), handle.radius - RIM)?;
            let is_half = is_mixed(fronts.into_iter().map(own).collect());
            faults.extend(is_half.then(|| Fault::HalfCoveredHandle { id: id(entity) }));
        }
        if let Material::Lamp { .. } = one.material {
            let lit = |front: Option<&Thing<'_>>| front.filter(|t| needs_light(t)).map(|t| t.body);
            let fronts = fronts(centre(one.bounds), LAMP_RADIUS)?;
            let is_half = is_mixed(fronts.into_iter().map(lit).collect());
            faults.extend(is_half.then(|| Fault::HalfCoveredLamp { id: id(entity) }));
        }
        for (earlier, other) in snapshot.things[..entity].iter().enumerate() {
            let fault = Fault::CloseHems {
                ids: [id(earlier), id(entity)],
            };
            if (one.bounds.bottom - other.bounds.bottom).abs() < TILE - 0.5
                && is_judged(other)
                && has_depth(one)
                && has_depth(other)
                && !faults.contains(&fault)
                && meet(snapshot, one, other)?
            {
                faults.insert(fault);
            }
        }
    }
    Ok(())
}

fn needs_light(thing: &Thing<'_>) -> bool {
    matches!(
        thing.material,
        Material::Ghost { .. }
            | Material::Card(crate::CardView {
                top: Top::Glass,
                ..
            })
    )
}

/// Whether its hem decides what the light finds.
fn has_depth(thing: &Thing<'_>) -> bool {
    use Material::{Ball, Door, Exit, Lamp, Plate, Rose};
    !matches!(
        thing.material,
        Ball | Door { .. }
            | Exit
            | Lamp { .. }
            | Plate { .. }
            | Rose { .. }
            | Material::Curtain(Curtain::Velvet | Curtain::Beads | Curtain::Gauze)
    )
}

/// Whether their silhouettes overlap.
fn meet(snapshot: &Snapshot<'_>, one: &Thing<'_>, other: &Thing<'_>) -> Outcome<bool> {
    let (a, b) = (one.bounds, other.bounds);
    if !overlap(a, b) {
        return Ok(false);
    }
    let both = Rect::new(
        a.left.max(b.left),
        a.top.max(b.top),
        a.right.min(b.right),
        a.bottom.min(b.bottom),
    );
    let along = |low: f64, length: f64| {
        (0..(length / PROBE_SPACING) as u32)
            .map(move |n| low + (f64::from(n) + 0.5) * PROBE_SPACING)
    };
    for y in along(both.top, both.height()) {
        for x in along(both.left, both.width()) {
            let here = snapshot
                .state
                .arena
                .world
                .query(around(DVec2::new(x, y), 0.1, 0.1), None)?;
            if here.contains(&one.body) && here.contains(&other.body) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
