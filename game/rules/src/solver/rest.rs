//! Waiting until all has come to rest.

use footlight::BodyId;

use super::snapshot::Snapshot;
use crate::cue::Cue;
use crate::entity::Outcome;
use crate::meter::Meter;
use crate::play::Play;
use crate::player::Player;
use crate::script::Step;
use crate::view::{Material, Phase, PuppetState};

/// Ticks after which what still moves is taken to go on for ever.
const LONGEST: u32 = 720;
/// Ticks with no change that make a rest. A ball that has gone astray lies still for longer.
const QUIET: u32 = 2;
const QUIET_WITH_BALL: u32 = 95;

/// Whether nothing moved on the last tick, or is about to, but for what never rests.
pub fn is_still(play: &Play, restless: &[BodyId]) -> bool {
    let state = &play.state;
    let rests = |body: footlight::Body<'_>| {
        let rides = || body.ground().is_some_and(|id| restless.contains(&id));
        body.position() == body.previous_position() || restless.contains(&body.id()) || rides()
    };
    let stirs = |cue: &Cue| matches!(cue, Cue::Glass { .. } | Cue::GhostFaded { .. });
    state.is_at_rest()
        && !play.is_shifting()
        && !play.is_walking()
        && play.world().bodies().all(rests)
        && !play.cues().iter().any(stirs)
}

/// Waits for a rest, and returns the ticks of that wait on which something moved, unless no rest came.
/// A ball that is fetched back twice runs the same way for ever, so that is a rest too.
pub async fn await_rest(player: &mut Player, meter: &Meter) -> Outcome<Option<u32>> {
    let snapshot = Snapshot::of(&player.play.state)?;
    let has_ball = snapshot.has(|material| *material == Material::Ball);
    let has_puppet = snapshot.has(|material| matches!(material, Material::Puppet { .. }));
    let restless = snapshot.restless;
    let (mut busy, mut fetches) = (0, 0);
    for tick in 1..=LONGEST {
        player.wait(1, meter).await;
        let play = &player.play;
        let is_fetch = |cue: &&Cue| has_ball && matches!(cue, Cue::Unfold { .. });
        fetches += play.cues().iter().filter(is_fetch).count();
        if !is_still(play, &restless) || (has_puppet && is_reeling(play)?) {
            busy = tick;
        }
        let quiet = if has_ball { QUIET_WITH_BALL } else { QUIET };
        if play.phase() != Phase::Playing || tick - busy >= quiet || fetches > 1 {
            return Ok(Some(busy));
        }
    }
    Ok(None)
}

/// The Puppeteer hangs still for a while before he flies on.
fn is_reeling(play: &Play) -> Outcome<bool> {
    Ok(Snapshot::of(&play.state)?.has(|material| {
        matches!(material, Material::Puppet { role: crate::Role::Puppeteer { .. }, state, .. } if *state != PuppetState::Idle)
    }))
}

/// The wait that brings all to rest, if it needs one.
pub async fn pause(player: &Player, meter: &Meter) -> Outcome<Option<Step>> {
    let busy = await_rest(&mut player.clone(), meter).await?.unwrap_or(0);
    let is_needed = busy > 0 && player.play.phase() == Phase::Playing;
    Ok(is_needed.then_some(Step::Wait(busy.next_multiple_of(10) + 10)))
}
