//! A second search, for rooms in which the moment matters. It takes no short cut: each edge is a
//! gesture or a wait on the real rules. It tells states apart only roughly, so it proves nothing.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::rc::Rc;

use glam::DVec2;

use super::arrangement::{Arrangement, digest};
use super::crates::{berths, carries};
use super::gestures::{bow, click, drag, taps};
use super::moves::{Action, moves};
use super::places::{chart, place_at};
use super::rest::pause;
use super::snapshot::{Snapshot, fold};
use crate::entity::{Outcome, Touch};
use crate::meter::Meter;
use crate::player::Player;
use crate::script::{Script, Step};
use crate::space::centre;
use crate::view::{Material, Phase};

/// px. What walks or swings is at the same place if it is in the same square of this size.
const SQUARE: f64 = 56.0;
/// Ticks of one wait.
const WAIT: u32 = 60;
/// The work of listing what can be done in a state.
const LISTING_WORK: u64 = 80;

/// Some steps that could come next.
struct Turn {
    /// The turn that they follow, and how that left things.
    after: Option<usize>,
    player: Option<Rc<Player>>,
    steps: Vec<Step>,
    cost: u32,
}

/// A script that wins, and its moves. With `fewest`, no way with fewer moves was left untried.
pub async fn search_in_time(
    start: &Player,
    rose: bool,
    fewest: bool,
    limit: u64,
    meter: &Meter,
) -> Outcome<Option<(Script, u32)>> {
    let mut turns = vec![Turn {
        after: None,
        player: Some(Rc::new(start.clone())),
        steps: vec![Step::Rest],
        cost: 0,
    }];
    let mut seen = HashSet::new();
    let mut offers = BinaryHeap::from([Reverse((0, 0, 0))]);
    while let Some(Reverse((_, length, index))) = offers.pop().filter(|_| meter.spent() < limit) {
        let turn = &mut turns[index];
        let Some(mut player) = turn.player.take().map(Rc::unwrap_or_clone) else {
            continue;
        };
        let expected = player.play.moves() + turn.cost;
        player.cues.clear();
        player.perform(&turn.steps, meter).await;
        let mut rest = bow(&player.play);
        if turn.cost > 0 {
            rest.extend(pause(&player, meter).await?);
        }
        player.perform(&rest, meter).await;
        turn.steps.extend(rest);
        let (play, moves) = (&player.play, player.play.moves() - start.play.moves());
        if player.has_failed() || play.moves() != expected {
            continue;
        }
        if player.has_finished() && (play.has_rose() || !rose) {
            let path = Vec::from_iter(std::iter::successors(Some(index), |&index| {
                turns[index].after
            }));
            let steps = path
                .into_iter()
                .rev()
                .flat_map(|index| turns[index].steps.clone());
            let steps = steps.collect();
            return Ok(Some((Script { steps }, moves)));
        }
        let snapshot = Snapshot::of(&play.state)?;
        if play.phase() != Phase::Playing || !seen.insert(moment(&snapshot, player.feet(), rose)) {
            continue;
        }
        meter.spend(LISTING_WORK).await;
        let choices = choices(&snapshot, player.feet(), rose)?;
        let player = Rc::new(player);
        for (steps, cost) in choices {
            let rank = if fewest { moves + cost } else { 0 };
            offers.push(Reverse((rank, length + 1, turns.len())));
            turns.push(Turn {
                after: Some(index),
                player: Some(player.clone()),
                steps,
                cost,
            });
        }
    }
    Ok(None)
}

/// A rough digest of a state.
fn moment(snapshot: &Snapshot<'_>, feet: DVec2, rose: bool) -> u64 {
    let square = |point: DVec2| (point / SQUARE).floor().as_ivec2();
    let things = snapshot.things.iter().map(|thing| {
        let is_restless = snapshot.restless.contains(&thing.body);
        let phase = match thing.material {
            Material::Puppet { facing, .. } => fold(thing).map_or(facing, |left| 2.0 + 2.0 * left),
            Material::Ghost { glow, .. } => (2.0 * glow).ceil(),
            Material::Paper { burns, .. } => burns.len() as f64,
            _ => (thing.feet[0] + thing.feet[1] - thing.previous[0] - thing.previous[1]).signum(),
        };
        (is_restless.then(|| square(thing.feet.into())), phase as i32)
    });
    let has_rose = rose && snapshot.state.arena.has_rose;
    let set = Arrangement::of(snapshot).outline();
    digest((set, Vec::from_iter(things), square(feet), has_rose))
}

/// What a player might do next, each with the moves that it takes.
fn choices(snapshot: &Snapshot<'_>, feet: DVec2, rose: bool) -> Outcome<Vec<(Vec<Step>, u32)>> {
    let (places, mut choices) = (chart(snapshot)?, Vec::new());
    let has_weight = snapshot.has_weight();
    for (entity, thing) in snapshot.things.iter().enumerate() {
        let opening = |touch| snapshot.opening(entity, touch);
        match thing.material {
            Material::Exit => choices.push((click(centre(thing.bounds).round()), 0)),
            Material::Rose { taken: false } if rose => {
                choices.push((click(centre(thing.bounds).round()), 0))
            }
            Material::Ghost { .. } if has_weight => {
                let light = |point| (vec![Step::Point(point), Step::Wait(WAIT)], 0);
                choices.extend(opening(Touch::Ghost).map(light));
            }
            Material::Puppet { .. } => {
                choices.extend(opening(Touch::Foe).map(|point| (click(point), 1)))
            }
            _ => {}
        }
    }
    if let Some(here) = place_at(&places, feet).map(|index| &places[index]) {
        let near = here.span.ends.into_iter().chain([here.span.middle]);
        let near = near
            .filter(|at| at.distance(feet) > SQUARE)
            .map(|at| (here.span, at));
        for (span, at) in here
            .hops
            .iter()
            .map(|hop| (hop.to, hop.to.middle))
            .chain(near)
        {
            choices.extend(
                taps(snapshot, span, at)
                    .first()
                    .map(|&point| (click(point), 0)),
            );
        }
    }
    choices.push((vec![Step::Wait(WAIT)], 0));
    for entry in moves(snapshot, &places)?
        .into_iter()
        .filter(|entry| !entry.is_minor)
    {
        match entry.action {
            Action::Drag(path) | Action::Burn(path) => choices.push((drag(path.to_vec()), 1)),
            Action::Lift { entity } => {
                let berths = berths(snapshot, entity, snapshot.things[entity].feet.into())?;
                let grip = snapshot.opening(entity, Touch::Wood);
                for (berth, grip) in berths
                    .iter()
                    .filter(|berth| !berth.is_minor)
                    .flat_map(|berth| grip.map(|grip| (berth, grip)))
                {
                    let path = carries(snapshot, entity, grip, berth.at)?
                        .into_iter()
                        .nth(1);
                    choices.extend(path.map(|path| (drag(path), 1)));
                }
            }
            Action::Put { .. } => {}
        }
    }
    choices.dedup();
    Ok(choices)
}
