//! The steps of a script that may take him from one place to another.

use glam::DVec2;

use super::places::{Hop, Span, Target};
use super::snapshot::Snapshot;
use crate::entity::Touch;
use crate::light::Aim;
use crate::player::TREMOR;
use crate::script::Step;
use crate::space::{around, centre, corners, grown, holds, overlap, standing};
use crate::view::Material;

/// px from where he is to stand at which a tap is tried, the likeliest first.
const ACROSS: [f64; 7] = [0.0, -16.0, 16.0, -40.0, 40.0, -72.0, 72.0];
const DOWN: [f64; 5] = [-8.0, 6.0, -24.0, -48.0, 18.0];
/// px around the exit or the rose within which a tap means that.
const PULL: f64 = 20.0;
/// px past the last spot of a ledge at which a jump is tried. He may jump a moment after leaving it.
const LATE: [f64; 4] = [-8.0, 4.0, 14.0, 22.0];
/// px in which he gets up to speed.
const RUN_UP: f64 = 32.0;

/// Points at which a tap should send him near `feet`, and do nothing else.
pub fn taps(snapshot: &Snapshot<'_>, span: Span, feet: DVec2) -> Vec<DVec2> {
    let mut taps = Vec::new();
    let him = standing(feet, snapshot.state.arena.gait.size());
    let is_exit =
        |thing: &&crate::Thing<'_>| thing.material == Material::Exit && overlap(thing.bounds, him);
    let exit = snapshot
        .things
        .iter()
        .find(is_exit)
        .filter(|_| span.is_trigger);
    for (entity, thing) in snapshot.things.iter().enumerate() {
        if thing.body == span.support && matches!(thing.material, Material::Ghost { .. }) {
            taps.extend(snapshot.opening_near(entity, Touch::Ghost, feet + DVec2::Y * 12.0));
        }
    }
    let is_plain =
        |point: [f64; 2]| matches!(Aim::at(snapshot.state, point.into()), Ok(Aim::Place));
    let draws = |thing: &crate::Thing<'_>, point: DVec2| match thing.material {
        Material::Exit if exit.is_some() => false,
        Material::Exit | Material::Rose { taken: false } => {
            holds(grown(thing.bounds, PULL, PULL), point)
        }
        _ => false,
    };
    let is_free = |point: &DVec2| {
        let near = corners(around(*point, TREMOR + 1.0, TREMOR + 1.0));
        near.into_iter().all(is_plain) && !snapshot.things.iter().any(|thing| draws(thing, *point))
    };
    taps.extend(exit.map(|exit| centre(exit.bounds).round()).filter(is_free));
    for down in DOWN {
        let x = |across: f64| (feet.x + across).clamp(span.ends[0].x, span.ends[1].x);
        let mut row = ACROSS
            .into_iter()
            .map(|across| DVec2::new(x(across), feet.y + down).round());
        taps.extend(row.find(is_free));
    }
    // A sliver of a ledge may be all that is free.
    if taps.is_empty() {
        taps.extend(DOWN.map(|down| (feet + DVec2::Y * down).round()));
    }
    taps
}

pub fn click(point: DVec2) -> Vec<Step> {
    vec![Step::Tap(point), Step::Rest]
}

/// Ways to make a hop with the keys, from `feet` in the place `from`.
pub fn by_keys(
    snapshot: &Snapshot<'_>,
    feet: DVec2,
    from: Span,
    hop: Hop,
    landing: DVec2,
) -> Vec<Vec<Step>> {
    let (take_off, x) = (hop.take_off.x, landing.x.round());
    let light = match hop.target {
        Target::Ghost(ghost) => snapshot.opening(ghost, Touch::Ghost),
        Target::Place(_) => None,
    };
    let run = |to: f64| Step::Run(to.round());
    let way = if x == take_off {
        (x - feet.x).signum()
    } else {
        (x - take_off).signum()
    };
    let back = (take_off - way * RUN_UP).clamp(from.ends[0].x, from.ends[1].x);
    let run_up = Vec::from_iter(((feet.x - back) * way > 0.0).then(|| run(back)));
    let mut ways = Vec::new();
    if landing.y > hop.take_off.y - snapshot.state.arena.gait.step_height() {
        ways.push(vec![run(x)]);
        ways.push(vec![run(take_off), Step::Rest, Step::Drop]);
    }
    for late in LATE {
        ways.push([&run_up[..], &[run(take_off + way * late), Step::Jump(x)]].concat());
    }
    ways.push(vec![run(back), Step::Rest, Step::Jump(x)]);
    let whole = |way: Vec<Step>| {
        light
            .map(Step::Point)
            .into_iter()
            .chain(way)
            .chain([Step::Rest])
            .collect()
    };
    ways.into_iter().map(whole).collect()
}
