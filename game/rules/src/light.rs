//! The spotlight: turns the pointer and its button into walking, striking, dragging and burning.
//! It only ever works on what the engine picks, which is whatever has the lowest hem.

use std::collections::VecDeque;

use glam::DVec2;

use crate::cue::Cue;
use crate::entity::{Touch, position};
use crate::input::{Button, Input};
use crate::route::Goal;
use crate::space::{around, centre, grown, holds, nearest};
use crate::state::State;
use crate::view::{Handle, Material, Phase, PuppetState, Verb};
use footlight::{BodyId, Error};

/// px that a press may wander and still be a tap.
const SLOP: f64 = 14.0;
/// Ticks for which a finger may rest on a ghost and still send him there. Longer only lights it.
const TAP_TICKS: u32 = 24;
/// px. A hole starts small and grows to where he can walk through.
const FLAME_RADII: [f64; 2] = [16.0, 36.0];
/// px a tick.
const FLAME_GROWTH: f64 = 4.0;
/// px a tick. It follows a quicker light at its own pace, so a cut has no gaps.
const FLAME_SPEED: f64 = 12.0;

/// How many changes of the button are kept while cards move.
const MOST_WAITING: usize = 8;
/// px above the ground within which a tap on a card means that ground, and not the card's ledge.
const NEAR_GROUND: f64 = 40.0;

/// What the light has found. The numbers are places among the state's entities.
#[derive(Clone, Copy, PartialEq)]
enum Found {
    Nothing,
    Thing(usize, Touch),
    Handle(usize, Handle),
}

#[derive(Clone, Copy)]
enum Deed {
    /// A tap sends him walking, and a drag on to paper starts to burn.
    Point,
    /// `grip` runs from the light to the thing's feet. A tap may leave it waiting to be placed.
    Drag {
        entity: usize,
        grip: DVec2,
        placing: bool,
    },
    Burn,
}

#[derive(Clone, Copy)]
struct Press {
    deed: Deed,
    from: DVec2,
    ticks: u32,
    strayed: bool,
}

#[derive(Clone, Copy)]
struct Flame {
    paper: usize,
    at: DVec2,
    toward: DVec2,
    radius: f64,
    has_burnt: bool,
}

#[derive(Clone, Default)]
pub struct Light {
    pub at: Option<DVec2>,
    press: Option<Press>,
    /// The thing that was tapped, and goes to the next tap.
    chosen: Option<usize>,
    /// A press that must wait, and the changes of the button since.
    waiting: VecDeque<Button>,
    flame: Option<Flame>,
}

/// What a tick of the light leaves for the rest of the rules.
#[derive(Default)]
pub struct Beam {
    pub spot: Option<(BodyId, Touch)>,
    /// The state just before a drag or a burn that began on this tick.
    pub before: Option<State>,
    /// It was on the hero.
    pub on_hero: bool,
}

impl Light {
    pub fn shine(&mut self, state: &mut State, input: &Input) -> Result<Beam, Error> {
        let room = grown(
            state.arena.bounds,
            state.arena.px(256.0),
            state.arena.px(256.0),
        );
        let checked = |point| {
            Some(DVec2::from(point))
                .filter(|p| p.is_finite())
                .map(|p| nearest(room, p))
        };
        let mut beam = Beam::default();
        // A tap shorter than a tick still lights what it was on.
        let mut touched = None;
        self.waiting.extend(&input.buttons);
        while let Some(&button) = self.waiting.front() {
            if self.must_wait(state, button)? {
                self.waiting
                    .drain(..self.waiting.len().saturating_sub(MOST_WAITING));
                break;
            }
            self.waiting.pop_front();
            let (point, down) = match button {
                Button::Down(point) => (checked(point), true),
                Button::Up(point) => (checked(point), false),
                Button::Cancel => (None, false),
            };
            touched = point.or(touched);
            if state.phase == Phase::Playing {
                self.release(state, point.filter(|_| !down), &mut beam)?;
                if let Some(point) = point.filter(|_| down) {
                    self.press(state, point, &mut beam)?;
                }
            }
        }
        self.at = input.pointer.and_then(checked);
        state.arena.world.set_pointer(self.at.map(Into::into))?;
        if state.phase != Phase::Playing {
            self.release(state, None, &mut beam)?;
            self.unchoose(state);
        } else if let Some(point) = self.at {
            self.hold(state, point, &mut beam)?;
        }
        self.burn(state)?;
        if let Some(point) = self.at.or(touched) {
            let arena = &state.arena;
            let margin = arena.px(SLOP + 8.0);
            let body = |(entity, touch): (usize, Touch)| (state.entities[entity].body(), touch);
            beam.spot = front(state, point)?.map(body);
            beam.on_hero = holds(grown(arena.bounds_of(arena.hero)?, margin, margin), point);
        }
        Ok(beam)
    }

    /// Whether a press must wait: for the cards to stop, or before it can take one, for him to land.
    /// A handle that shows only in passing is then no use.
    fn must_wait(&self, state: &State, button: Button) -> Result<bool, Error> {
        let Button::Down(point) = button else {
            return Ok(false);
        };
        if self.press.is_some() || state.phase != Phase::Playing || !DVec2::from(point).is_finite()
        {
            return Ok(false);
        }
        let airborne = !state.arena.world.body(state.arena.hero)?.grounded();
        let waits_for_a_stop = self
            .chosen
            .is_some_and(|chosen| !state.entities[chosen].is_held());
        let point = nearest(state.arena.bounds, point.into());
        let takes_a_card = waits_for_a_stop || matches!(find(state, point)?, Found::Handle(..));
        Ok(state.is_shifting() || (airborne && takes_a_card))
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn verb(&self, state: &State) -> Result<Verb, Error> {
        let found = self.at.map(|point| find(state, point)).transpose()?;
        Ok(match (self.press.map(|press| press.deed), found) {
            _ if state.phase == Phase::CurtainCall => Verb::Bow,
            (Some(Deed::Drag { .. }), _) => Verb::Dragging,
            (Some(Deed::Burn), _) => Verb::Burn,
            _ if self.chosen.is_some() => Verb::Place,
            (_, Some(Found::Handle(_, handle))) => {
                handle.cover.map_or(Verb::Drag, |_| Verb::Blocked)
            }
            (_, Some(Found::Thing(_, touch))) => match touch {
                Touch::Ghost => Verb::Light,
                Touch::Foe => Verb::Strike,
                Touch::Wood => Verb::Drag,
                Touch::Paper => Verb::Burn,
                Touch::Metal | Touch::Cover | Touch::Velvet => Verb::Blocked,
                Touch::Face(_) => Verb::Walk,
            },
            (_, Some(Found::Nothing) | None) => Verb::Walk,
        })
    }

    fn press(&mut self, state: &mut State, point: DVec2, beam: &mut Beam) -> Result<(), Error> {
        let deed = match self.place(state, point)? {
            Some(deed) => Some(deed),
            None => begin(state, point, beam)?,
        };
        self.press = deed.map(|deed| Press {
            deed,
            from: point,
            ticks: 0,
            strayed: false,
        });
        self.hold(state, point, beam)
    }

    /// Takes the thing that waits to be placed, if there is one and it can go to `point`.
    fn place(&mut self, state: &mut State, point: DVec2) -> Result<Option<Deed>, Error> {
        let Some(entity) = self.chosen.take() else {
            return Ok(None);
        };
        let grip = state.entities[entity].place(&state.arena, &state.rigging, point)?;
        Ok(grip.map(|grip| Deed::Drag {
            entity,
            grip,
            placing: true,
        }))
    }

    /// Goes on with the press, if there is one, with the light at `point`.
    fn hold(&mut self, state: &mut State, point: DVec2, beam: &mut Beam) -> Result<(), Error> {
        let Some(press) = &mut self.press else {
            return Ok(());
        };
        press.ticks = press.ticks.saturating_add(1);
        press.strayed |= point.distance(press.from) > state.arena.px(SLOP);
        match (press.deed, find(state, point)?) {
            (Deed::Drag { entity, .. }, Found::Thing(_, Touch::Velvet))
                if state.entities[entity].touch(&state.arena, point)? == Touch::Wood =>
            {
                state.let_go(entity);
                state.arena.cues.push(Cue::Resist { at: point.into() });
                self.press = None;
            }
            (Deed::Drag { entity, .. }, _)
                if press.ticks > 1 && !state.entities[entity].is_held() =>
            {
                self.press = None
            }
            (Deed::Drag { entity, grip, .. }, _) => {
                state.entities[entity].draw_to(&state.arena, &mut state.rigging, point + grip)?
            }
            (Deed::Point, Found::Thing(paper, Touch::Paper))
                if press.ticks == 1 || press.strayed =>
            {
                beam.before = Some(state.clone());
                press.deed = Deed::Burn;
                let radius = state.arena.px(FLAME_RADII[0]);
                // A drag that ran into the paper burns from a little way back, to leave no lip.
                let at = point.move_towards(press.from, state.arena.px(FLAME_RADII[1]));
                self.flame = Some(Flame {
                    paper,
                    at,
                    toward: point,
                    radius,
                    has_burnt: false,
                });
            }
            (Deed::Burn, _) => self.flame.iter_mut().for_each(|flame| flame.toward = point),
            (Deed::Point, _) => {}
        }
        Ok(())
    }

    /// Ends the press, if there is one. Without a `point` it is no tap.
    fn release(
        &mut self,
        state: &mut State,
        point: Option<DVec2>,
        beam: &mut Beam,
    ) -> Result<(), Error> {
        if let Some(point) = point {
            self.hold(state, point, beam)?;
        }
        let Some(press) = self.press.take() else {
            return Ok(());
        };
        match (press.deed, point.filter(|_| !press.strayed)) {
            (
                Deed::Drag {
                    entity,
                    placing: false,
                    ..
                },
                Some(_),
            ) => {
                let waits = state.entities[entity].tap(&mut state.arena, &mut state.rigging);
                self.chosen = waits.then_some(entity);
            }
            (Deed::Drag { entity, .. }, _) => state.let_go(entity),
            (Deed::Point, Some(point)) => send(state, press, point)?,
            _ => {}
        }
        Ok(())
    }

    /// Lets go of what waits to be placed.
    pub fn unchoose(&mut self, state: &mut State) {
        if let Some(entity) = self.chosen.take() {
            state.let_go(entity);
        }
    }

    /// Moves the flame on. Once the press is over, it still finishes the hole that it was making.
    fn burn(&mut self, state: &mut State) -> Result<(), Error> {
        let Some(flame) = &mut self.flame else {
            return Ok(());
        };
        let full = state.arena.px(FLAME_RADII[1]);
        flame.radius = full.min(flame.radius + state.arena.px(FLAME_GROWTH));
        if flame.radius == full {
            flame.at = flame
                .at
                .move_towards(flame.toward, state.arena.px(FLAME_SPEED));
        }
        if let Some((paper, Touch::Paper)) = front(state, flame.at)? {
            flame.paper = paper;
        }
        let (world, paper) = (&state.arena.world, &mut state.entities[flame.paper]);
        let depth = |id| world.body(id).map(|body| body.depth());
        let front = world.pick(flame.at)?.map(depth).transpose()?;
        if front <= Some(depth(paper.body())?)
            && paper.burn(&mut state.arena, flame.at, flame.radius)?
            && !std::mem::replace(&mut flame.has_burnt, true)
        {
            state.arena.cues.push(Cue::Move { way: 0 });
        }
        let held = self
            .press
            .is_some_and(|press| matches!(press.deed, Deed::Burn));
        if !held && flame.radius == full && flame.at == flame.toward {
            self.flame = None;
        }
        Ok(())
    }
}

/// What a press at `point` starts. A strike, or a press on a covered handle, is over at once.
fn begin(state: &mut State, point: DVec2, beam: &mut Beam) -> Result<Option<Deed>, Error> {
    let at = point.into();
    match find(state, point)? {
        Found::Thing(foe, Touch::Foe) => {
            let foe = &state.entities[foe];
            if let Some(area) = foe.strike_area(&state.arena)? {
                state.hero.attack(&state.arena, foe.body(), point, area)?;
            }
            return Ok(None);
        }
        Found::Handle(
            _,
            Handle {
                centre,
                cover: Some(by),
                ..
            },
        ) => {
            state.arena.cues.push(Cue::Covered { at: centre, by });
            return Ok(None);
        }
        found @ (Found::Handle(entity, _) | Found::Thing(entity, Touch::Wood)) => {
            let is_card = matches!(found, Found::Handle(..));
            let Some(grip) = state.entities[entity].grip(&state.arena, &state.rigging, point)?
            else {
                state.arena.cues.push(Cue::Resist { at });
                return Ok((!is_card).then_some(Deed::Point));
            };
            if is_card {
                state.hero.halt();
            }
            beam.before = Some(state.clone());
            state.arena.cues.push(Cue::Grab { at });
            return Ok(Some(Deed::Drag {
                entity,
                grip,
                placing: false,
            }));
        }
        Found::Thing(_, Touch::Metal) => state.arena.cues.push(Cue::Resist { at }),
        _ => {}
    }
    Ok(Some(Deed::Point))
}

/// The thing in front at `point`.
fn front(state: &State, point: DVec2) -> Result<Option<(usize, Touch)>, Error> {
    let picked = state.arena.world.pick(point)?;
    let entity = picked.and_then(|body| position(&state.entities, body));
    let touch = |entity: usize| Ok((entity, state.entities[entity].touch(&state.arena, point)?));
    entity.map(touch).transpose()
}

/// A handle in view is found from a little way off, for fingers. A covered one is found only
/// under what has no use of its own, so that a press on it can say what is in the way.
fn find(state: &State, point: DVec2) -> Result<Found, Error> {
    let front = front(state, point)?;
    let mut found = front.map_or(Found::Nothing, |(entity, touch)| {
        Found::Thing(entity, touch)
    });
    let is_plain = front
        .is_none_or(|(_, touch)| matches!(touch, Touch::Face(_) | Touch::Cover | Touch::Velvet));
    let mut least = f64::MAX;
    for (index, entity) in state.entities.iter().enumerate() {
        let Some(handle) = entity.handle(&state.arena)?.filter(|_| is_plain) else {
            continue;
        };
        let (in_view, distance) = (handle.cover.is_none(), point.distance(handle.centre.into()));
        let (reach, rank) = if in_view {
            (handle.radius + state.arena.px(SLOP), distance)
        } else {
            (handle.radius, distance + 2.0 * handle.radius)
        };
        if distance <= reach && rank < least {
            (found, least) = (Found::Handle(index, handle), rank);
        }
    }
    Ok(found)
}

/// Sends him to where a tap was.
fn send(state: &mut State, press: Press, point: DVec2) -> Result<(), Error> {
    let (arena, things) = (&state.arena, state.things()?);
    let slop = arena.px(SLOP);
    let mut platform = match front(state, press.from)? {
        Some((_, Touch::Ghost)) if press.ticks > TAP_TICKS => return Ok(()),
        Some((ghost, Touch::Ghost)) => Some(state.entities[ghost].body()),
        _ => None,
    };
    for thing in &things {
        if let Material::Puppet {
            state: PuppetState::Folded { .. },
            ..
        } = thing.material
            && holds(grown(thing.bounds, 0.0, slop), point)
        {
            platform = Some(thing.body);
        }
    }
    let mut goal = match platform.or(ledge_meant(state, point)?) {
        Some(id) => Goal::On(id, point.x - arena.feet(id)?.x),
        None => Goal::Place(point),
    };
    let mut leaps = false;
    for thing in things
        .iter()
        .filter(|thing| holds(grown(thing.bounds, slop, slop), point))
    {
        match thing.material {
            Material::Rose { taken: false } => {
                (goal, leaps) = (Goal::Place(centre(thing.bounds)), true)
            }
            Material::Exit if platform.is_none() => goal = Goal::Place(centre(thing.bounds)),
            _ => {}
        }
    }
    state.hero.send(goal, leaps);
    state.arena.cues.push(Cue::Walk { to: point.into() });
    Ok(())
}

/// A tap on a card means its ledge, unless some ground is right there.
fn ledge_meant(state: &State, point: DVec2) -> Result<Option<BodyId>, Error> {
    let Some((_, Touch::Face(ledge))) = front(state, point)? else {
        return Ok(None);
    };
    let arena = &state.arena;
    let mut near = around(point, 0.0, arena.px(SLOP));
    near.bottom = point.y + arena.px(NEAR_GROUND);
    let grounds = arena.world.query(near, Some(crate::channel::HERO))?;
    Ok(ledge.filter(|_| grounds.iter().all(|&id| id == arena.hero)))
}
