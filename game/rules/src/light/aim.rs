//! What the light finds at a point. The cursor and the press both ask here, so they agree.

use footlight::{BodyId, Depth};
use glam::DVec2;

use crate::channel;
use crate::entity::{Outcome, Touch, position};
use crate::space::{Point, around, grown, holds, standing};
use crate::state::State;
use crate::view::{Handle, Verb};

/// px by which a finger may miss what it is after.
pub const MARGIN: f64 = 14.0;
/// px from what is drawn round a ghost to the ghost itself: its glow, and a cloud's puffs or a
/// bridge's rail.
const FRINGE: [Point; 7] = [
    [0.0, 7.0],
    [0.0, 19.0],
    [8.0, 0.0],
    [-8.0, 0.0],
    [8.0, 14.0],
    [-8.0, 14.0],
    [0.0, -5.0],
];
/// px under a floor of paper or foil within which a tap means the floor.
const FLOOR_DEPTH: u8 = 20;

/// What a press would work on. The numbers are places among the state's entities.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// Somewhere to walk to.
    Place,
    /// Wood that he stands on, which is therefore only a place.
    Underfoot,
    Ghost,
    Foe(usize),
    Wood(usize),
    Handle(usize),
    Paper(usize),
    /// Something of use is `at` this point, with the body `by` in front of it.
    Covered {
        at: Point,
        by: BodyId,
    },
    /// Tin, foil, or a handle that a weight holds fast.
    Resistant,
}

impl Aim {
    pub fn at(state: &State, point: DVec2) -> Outcome<Self> {
        let front = front(state, point)?;
        if let Some((card, handle)) = handle_near(state, point, front.map(|front| front.1))? {
            let grip = state.entities[card].grip(&state.arena, &state.rigging, point)?;
            let at = handle.centre;
            return Ok(match handle.cover {
                Some(by) => Self::Covered { at, by },
                None => grip.map_or(Self::Resistant, |_| Self::Handle(card)),
            });
        }
        let Some((index, touch)) = front else {
            return Ok(Self::Place);
        };
        let entity = &state.entities[index];
        let (at, by) = (point.into(), entity.body());
        Ok(match touch {
            Touch::Ghost => Self::Ghost,
            Touch::Foe => Self::Foe(index),
            Touch::Wood => (entity.grip(&state.arena, &state.rigging, point)?)
                .map_or(Self::Underfoot, |_| Self::Wood(index)),
            Touch::Paper | Touch::Metal if is_floor(state, by, point)? => Self::Place,
            Touch::Paper => Self::Paper(index),
            Touch::Metal => Self::Resistant,
            Touch::Cover | Touch::Velvet if hides_something(state, point)? => {
                Self::Covered { at, by }
            }
            Touch::Cover | Touch::Velvet | Touch::Face(_) => Self::Place,
            Touch::Exit | Touch::Rose | Touch::Step => Self::Place,
        })
    }

    pub fn verb(self) -> Verb {
        match self {
            Self::Place | Self::Underfoot => Verb::Walk,
            Self::Ghost => Verb::Light,
            Self::Foe(_) => Verb::Strike,
            Self::Wood(_) | Self::Handle(_) => Verb::Drag,
            Self::Paper(_) => Verb::Burn,
            Self::Covered { .. } | Self::Resistant => Verb::Blocked,
        }
    }
}

/// The body that the light falls on at `point`, and what it finds there.
pub fn spot(state: &State, point: DVec2) -> Outcome<Option<(BodyId, Touch)>> {
    let front = front(state, point)?;
    Ok(front.map(|(index, touch)| (state.entities[index].body(), touch)))
}

/// The thing that looks in front at `point`. That is what the engine picks, unless the exit, the
/// rose, a folded puppet or the fringe of a ghost is drawn over it.
pub fn front(state: &State, point: DVec2) -> Outcome<Option<(usize, Touch)>> {
    let (arena, world) = (&state.arena, &state.arena.world);
    if arena.see_through {
        return state.most_useful(point);
    }
    let picked = world.pick(point)?;
    let mut front: Option<(Depth, usize, Touch)> = None;
    for (index, entity) in state.entities.iter().enumerate() {
        let body = world.body(entity.body())?;
        let (bounds, depth) = (body.bounds(), body.depth());
        let is_near = holds(grown(bounds, arena.px(8.0), arena.px(19.0)), point);
        if !is_near || front.is_some_and(|front| front.0 > depth) {
            continue;
        }
        let touch = entity.touch(arena, point)?;
        let shows = match touch {
            _ if picked == Some(body.id()) => true,
            Touch::Exit | Touch::Rose | Touch::Step => holds(bounds, point),
            // The fringe of a covered ghost is no way round its cover.
            Touch::Ghost => FRINGE.iter().any(|&way| {
                let inside = point + DVec2::from(way) * arena.gait.scale;
                world.pick(inside).is_ok_and(|id| id == Some(body.id()))
            }),
            _ => false,
        };
        if shows {
            front = Some((depth, index, touch));
        }
    }
    Ok(front.map(|(_, index, touch)| (index, touch)))
}

/// A handle in view is found from a little way off, for fingers. A covered one is found only
/// under what has no use of its own, so that a press on it can say what is in the way.
fn handle_near(
    state: &State,
    point: DVec2,
    front: Option<Touch>,
) -> Outcome<Option<(usize, Handle)>> {
    let is_plain = match front {
        None | Some(Touch::Face(_) | Touch::Cover | Touch::Velvet) => true,
        Some(Touch::Exit | Touch::Rose | Touch::Step) => false,
        Some(_) if state.arena.see_through => false,
        Some(_) => return Ok(None),
    };
    let (mut found, mut least) = (None, f64::MAX);
    for (index, entity) in state.entities.iter().enumerate() {
        let Some(handle) = entity.handle(&state.arena)? else {
            continue;
        };
        let distance = point.distance(handle.centre.into());
        let (reach, rank) = match (handle.cover, is_plain) {
            (None, true) => (handle.radius + state.arena.px(MARGIN), distance),
            (None, false) => (handle.radius, distance),
            (Some(_), true) => (handle.radius, distance + 2.0 * handle.radius),
            (Some(_), false) => continue,
        };
        if distance <= reach && rank < least {
            (found, least) = (Some((index, handle)), rank);
        }
    }
    Ok(found)
}

/// Whether the light would have a use for something at `point`, were it in front.
fn hides_something(state: &State, point: DVec2) -> Outcome<bool> {
    let (arena, world) = (&state.arena, &state.arena.world);
    for id in world.query(around(point, 0.0, 0.0), None)? {
        let Some(index) = position(&state.entities, id) else {
            continue;
        };
        match state.entities[index].touch(arena, point)? {
            // A solid one needs no light, and is a place like any other.
            Touch::Ghost => return Ok(world.body(id)?.channel() != channel::GHOST),
            Touch::Foe | Touch::Wood => return Ok(true),
            _ => {}
        }
    }
    Ok(false)
}

/// Whether `point` is just under a part of a solid sheet on which he has room to stand.
fn is_floor(state: &State, sheet: BodyId, point: DVec2) -> Outcome<bool> {
    let (arena, world) = (&state.arena, &state.arena.world);
    if world.body(sheet)?.channel() != channel::PAPER {
        return Ok(false);
    }
    let size = DVec2::new(1.0, arena.gait.size().y);
    for rise in (4..=FLOOR_DEPTH).step_by(4) {
        let feet = point - DVec2::Y * arena.px(rise.into());
        let in_the_way = world.query(standing(feet, size), Some(channel::ARM))?;
        if in_the_way.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}
