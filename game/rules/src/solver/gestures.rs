//! The steps of a script that may do for an edge of the graph.

use glam::DVec2;

use super::crates::carries;
use super::edges::{Deed, Edge, RUN_UP};
use super::moves::Action;
use super::places::{Hop, Span, Target};
use super::setting::Setting;
use super::snapshot::Snapshot;
use super::verdict::Controls;
use crate::entity::{Outcome, Touch, position};
use crate::light::Aim;
use crate::materials::FOLDED_TICKS;
use crate::play::Play;
use crate::player::TREMOR;
use crate::script::Step;
use crate::space::{around, centre, corners, grown, holds, overlap, standing};
use crate::view::{Material, Phase};

/// px from where he is to stand at which a tap is tried, the likeliest first.
const ACROSS: [f64; 7] = [0.0, -16.0, 16.0, -40.0, 40.0, -72.0, 72.0];
const DOWN: [f64; 5] = [-8.0, 6.0, -24.0, -48.0, 18.0];
/// px around the exit or the rose within which a tap means that.
const PULL: f64 = 20.0;
/// px past the last spot of a ledge at which a jump is tried. He may jump a moment after leaving it.
const LATE: [f64; 7] = [-8.0, 4.0, 12.0, 18.0, 22.0, 26.0, -24.0];
/// How many of the first ways are tried again from elsewhere.
const LIKELIEST: usize = 3;
/// px from a landing within which the middle of its ledge is the safer aim.
const SHORT_LEDGE: f64 = 96.0;
/// px by which a handle is gripped off its centre, if that does not work.
const REGRIPS: [[f64; 2]; 5] = [
    [0.0, 0.0],
    [0.0, 12.0],
    [0.0, -12.0],
    [12.0, 0.0],
    [-12.0, 0.0],
];
/// Ticks that a bow takes.
const BOW: u32 = 120;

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

pub fn drag(path: Vec<DVec2>) -> Vec<Step> {
    vec![Step::Drag(path), Step::Rest]
}

/// The steps that bring the light on to him, if he waits to bow.
pub fn bow(play: &Play) -> Vec<Step> {
    let hero = play.hero();
    let him = DVec2::from(hero.feet) - DVec2::Y * hero.size[1] / 2.0;
    match play.phase() {
        Phase::CurtainCall => vec![Step::Point(him.round()), Step::Wait(BOW)],
        _ => Vec::new(),
    }
}

/// Him, as he stands in a room that is being played.
pub struct Walker<'a> {
    pub snapshot: &'a Snapshot<'a>,
    pub feet: DVec2,
    pub from: Span,
    pub controls: Controls,
}

impl Walker<'_> {
    /// The steps that may do for an edge from a place of a set, the likeliest first.
    pub fn ways(&self, setting: &Setting, place: usize, edge: Edge) -> Outcome<Vec<Vec<Step>>> {
        let (mut stance, mut keyed) = (edge.at, Vec::new());
        let has_keys = self.controls != Controls::Pointer;
        let mut ways = match edge.deed {
            Deed::Hop(hop) => {
                let hop = setting.places[place].hops[hop];
                stance = hop.take_off;
                if has_keys {
                    keyed = self.by_keys(hop, edge.at);
                }
                self.by_taps(hop.to, edge.at)
            }
            Deed::Move(index) => self.by_light(setting.moves[index].action)?,
            Deed::Strike(point) => {
                // It may have walked on.
                let body = setting.state.arena.world.pick(point)?;
                let entity = body.and_then(|body| position(&setting.state.entities, body));
                let now = entity.and_then(|entity| self.snapshot.opening(entity, Touch::Foe));
                vec![click(now.unwrap_or(point))]
            }
            Deed::Fetch(point) => vec![click(point)],
            Deed::Leap(leap) => Vec::from_iter(has_keys.then(|| leap.steps())),
            Deed::Wait => vec![vec![Step::Wait(FOLDED_TICKS)]],
        };
        ways.dedup();
        if stance.distance(self.feet) > TREMOR {
            let likeliest = ways[..ways.len().min(LIKELIEST)].to_vec();
            for walk in taps(self.snapshot, self.from, stance).into_iter().take(2) {
                ways.extend(likeliest.iter().map(|way| [&click(walk)[..], way].concat()));
            }
        }
        Ok(match self.controls {
            Controls::Keys => [keyed, ways].concat(),
            _ => [ways, keyed].concat(),
        })
    }

    fn by_taps(&self, to: Span, landing: DVec2) -> Vec<Vec<Step>> {
        let is_short = !to.is_trigger && to.middle.distance(landing) < SHORT_LEDGE;
        let aims = is_short.then_some(to.middle).into_iter().chain([landing]);
        let taps = aims.flat_map(|at| taps(self.snapshot, to, at).into_iter().take(LIKELIEST));
        taps.map(click).collect()
    }

    fn by_light(&self, action: Action) -> Outcome<Vec<Vec<Step>>> {
        let (entity, at) = match action {
            Action::Drag(path) | Action::Burn(path) => {
                let shifted = |by: [f64; 2]| path.map(|point| point + DVec2::from(by)).to_vec();
                return Ok(REGRIPS.map(shifted).map(drag).to_vec());
            }
            Action::Lift { .. } => return Ok(Vec::new()),
            Action::Put { entity, at } => (entity, at),
        };
        let Some(grip) = self.snapshot.opening(entity, Touch::Wood) else {
            return Ok(Vec::new());
        };
        let middle = at - DVec2::Y * self.snapshot.things[entity].size[1] / 2.0;
        let two_taps = vec![Step::Tap(grip), Step::Tap(middle.round()), Step::Rest];
        let drags = carries(self.snapshot, entity, grip, at)?
            .into_iter()
            .map(drag);
        Ok(drags.chain([two_taps]).collect())
    }

    fn by_keys(&self, hop: Hop, landing: DVec2) -> Vec<Vec<Step>> {
        let (take_off, x) = (hop.take_off.x, landing.x.round());
        let run = |to: f64| Step::Run(to.round());
        let way = (x - if x == take_off { self.feet.x } else { take_off }).signum();
        let back = self.from.inside(hop.take_off - DVec2::X * way * RUN_UP).x;
        let run_up = Vec::from_iter(((self.feet.x - back) * way > 0.0).then(|| run(back)));
        let mut ways = Vec::new();
        if landing.y > hop.take_off.y - self.snapshot.state.arena.gait.step_height() {
            ways.push(vec![run(x)]);
            ways.push(vec![run(take_off), Step::Rest, Step::Drop]);
        }
        for late in LATE {
            ways.push([&run_up[..], &[run(take_off + way * late), Step::Jump(x)]].concat());
        }
        ways.push(vec![run(back), Step::Rest, Step::Jump(x)]);
        let light = match hop.target {
            Target::Ghost(ghost) => self.snapshot.opening(ghost, Touch::Ghost).map(Step::Point),
            Target::Place(_) => None,
        };
        let whole = |way: Vec<Step>| {
            light
                .iter()
                .cloned()
                .chain(way)
                .chain([Step::Rest])
                .collect()
        };
        ways.into_iter().map(whole).collect()
    }
}
