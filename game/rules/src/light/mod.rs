//! The spotlight: turns the pointer and its button into walking, striking, dragging and burning.
//! [`aim`] says what it finds at a point, and [`destination`] where a tap sends him.

mod aim;
mod destination;

use std::collections::VecDeque;

use aim::MARGIN;
use destination::destination;
use footlight::{BodyId, Press};
use glam::DVec2;

pub use aim::{Aim, front, spot};

use crate::cue::Cue;
use crate::entity::{Outcome, Touch};
use crate::flame::Flame;
use crate::hero::Errand;
use crate::input::{Button, Input};
use crate::route::Goal;
use crate::space::{grown, holds, nearest};
use crate::state::State;
use crate::view::{Phase, Verb};

/// px that a press may slide and still be a tap: on wood, which may be wanted only a little way
/// off; on a handle, or beside paper; and on a place.
const WOOD_SLOP: f64 = 14.0;
const SLOP: f64 = 24.0;
const PLACE_SLOP: f64 = 48.0;
/// Ticks for which a finger may rest on a ghost and still send him there. Longer only lights it.
const TAP_TICKS: u32 = 54;
/// How many changes of the button are kept while cards move.
const MOST_WAITING: usize = 8;

/// What a press is doing.
#[derive(Clone, Copy)]
enum Deed {
    /// A tap sends him to the goal, if there is one, and a drag on to paper starts to burn.
    Point(Aim, Option<Goal>),
    /// `grip` runs from the light to the thing's feet. A tap may leave it waiting to be placed.
    Drag {
        entity: usize,
        grip: DVec2,
        kind: DragKind,
    },
    Burn,
}

#[derive(Clone, Copy, PartialEq)]
enum DragKind {
    Wood,
    Card,
    /// The second of two taps.
    Placing,
}

#[derive(Clone, Default)]
pub struct Light {
    pub at: Option<DVec2>,
    press: Option<Press<Deed>>,
    /// The thing that was tapped, and goes to the next tap.
    chosen: Option<usize>,
    /// A press that must wait, and the changes of the button since.
    waiting: VecDeque<Button>,
}

/// What a tick of the light leaves for the rest of the rules.
#[derive(Default)]
pub struct Beam {
    pub spot: Option<(BodyId, Touch)>,
    /// The state just before a drag or a burn that began on this tick.
    pub before: Option<State>,
    /// What he is asked to do.
    pub errand: Option<Errand>,
    /// A mere tap has moved or burnt something.
    pub tapped: bool,
    /// It was on the hero.
    pub on_hero: bool,
}

impl Light {
    pub fn shine(&mut self, state: &mut State, input: &Input) -> Outcome<Beam> {
        let beyond = state.arena.px(256.0);
        let room = grown(state.arena.bounds, beyond, beyond);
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
                match point {
                    Some(point) if down => self.press(state, point, &mut beam)?,
                    Some(_) => {}
                    None => self.unchoose(state),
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
        if let Some(point) = self.at.or(touched) {
            let arena = &state.arena;
            let margin = arena.px(MARGIN + 8.0);
            // The fringe of a ghost must not catch wood that is carried past it.
            let picked = arena.world.pick(point)?;
            let is_lit = |spot: &(BodyId, Touch)| !self.is_at_work() || picked == Some(spot.0);
            beam.spot = spot(state, point)?.filter(is_lit);
            beam.on_hero = holds(grown(arena.bounds_of(arena.hero)?, margin, margin), point);
        }
        Ok(beam)
    }

    /// Forgets the presses that wait, and on the next tick lets go of what is held or chosen.
    pub fn put_down(&mut self) {
        self.waiting = [Button::Cancel].into();
    }

    /// Whether a press must wait: for the cards to stop, or before it can take one, for him to land.
    /// A handle that shows only in passing is then no use.
    fn must_wait(&self, state: &State, button: Button) -> Outcome<bool> {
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
        let takes_a_card = waits_for_a_stop || matches!(Aim::at(state, point)?, Aim::Handle(_));
        Ok(state.is_shifting() || (airborne && takes_a_card))
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Whether it is dragging or burning something, or has chosen something to place.
    pub fn is_at_work(&self) -> bool {
        let deed = self.press.map(|press| press.target);
        self.chosen.is_some() || matches!(deed, Some(Deed::Drag { .. } | Deed::Burn))
    }

    pub fn verb(&self, state: &State) -> Outcome<Verb> {
        Ok(match (self.press.map(|press| press.target), self.at) {
            _ if state.phase == Phase::CurtainCall => Verb::Bow,
            (Some(Deed::Drag { .. }), _) => Verb::Dragging,
            (Some(Deed::Burn), _) => Verb::Burn,
            (_, None) => self.chosen.map_or(Verb::Walk, |_| Verb::Place),
            (_, Some(point)) if self.would_place(state, point)? => Verb::Place,
            (_, Some(point)) => self.aim(state, point)?.verb(),
        })
    }

    /// A second tap on wood is taken to mean that he should climb it.
    fn aim(&self, state: &State, point: DVec2) -> Outcome<Aim> {
        Ok(match Aim::at(state, point)? {
            Aim::Wood(wood) if self.chosen == Some(wood) => Aim::Underfoot,
            aim => aim,
        })
    }

    /// Whether a press would send the chosen thing to `point`. Wood can go anywhere, so it gives
    /// way to what is plainly tapped for its own sake.
    fn would_place(&self, state: &State, point: DVec2) -> Outcome<bool> {
        let Some(chosen) = self.chosen else {
            return Ok(false);
        };
        let mut entity = state.entities[chosen].clone();
        let is_for_itself = match self.aim(state, point)? {
            Aim::Foe(_) | Aim::Handle(_) | Aim::Underfoot => true,
            Aim::Place => matches!(destination(state, point)?, Goal::Touch(_) | Goal::Fetch(_)),
            _ => false,
        };
        let gives_way = entity.is_held() && is_for_itself;
        Ok(!gives_way && entity.place(&state.arena, &state.rigging, point)?.is_some())
    }

    fn press(&mut self, state: &mut State, point: DVec2, beam: &mut Beam) -> Outcome {
        let deed = if self.would_place(state, point)?
            && let Some(entity) = self.chosen.take()
        {
            let grip = state.entities[entity].place(&state.arena, &state.rigging, point)?;
            let kind = DragKind::Placing;
            grip.map(|grip| Deed::Drag { entity, grip, kind })
        } else {
            let aim = self.aim(state, point)?;
            self.unchoose(state);
            begin(state, aim, point, beam)?
        };
        self.press = deed.map(|deed| Press::new(deed, point));
        self.hold(state, point, beam)
    }

    /// Goes on with the press, if there is one, with the light at `point`.
    fn hold(&mut self, state: &mut State, point: DVec2, beam: &mut Beam) -> Outcome {
        let Some(press) = &mut self.press else {
            return Ok(());
        };
        press.follow(point);
        let (from, has_strayed) = (press.from.into(), has_strayed(press, state));
        match (press.target, front(state, point)?) {
            (Deed::Drag { entity, .. }, Some((_, Touch::Velvet)))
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
            (Deed::Drag { entity, grip, kind }, _) => {
                // Wood that stirred would stop being solid, under a tap that was meant otherwise.
                let stays = kind == DragKind::Wood && !has_strayed;
                let to = grip + if stays { from } else { point };
                state.entities[entity].draw_to(&state.arena, &mut state.rigging, to)?
            }
            (Deed::Point(Aim::Underfoot, _), _) if has_strayed => {
                state.arena.cues.push(Cue::Resist { at: press.from });
                self.press = None;
            }
            (Deed::Point(..), Some((paper, Touch::Paper))) if has_strayed => {
                press.target = kindle(state, paper, point, from, beam);
            }
            (Deed::Burn, _) => (state.flame.iter_mut()).for_each(|flame| flame.toward = point),
            (Deed::Point(..), _) => {}
        }
        Ok(())
    }

    /// Ends the press, if there is one. Without a `point` it is no tap.
    fn release(&mut self, state: &mut State, point: Option<DVec2>, beam: &mut Beam) -> Outcome {
        if let Some(point) = point {
            self.hold(state, point, beam)?;
        }
        let Some(press) = self.press.take() else {
            return Ok(());
        };
        let is_tap = point.is_some() && !has_strayed(&press, state);
        match press.target {
            Deed::Drag { entity, kind, .. } if is_tap && kind != DragKind::Placing => {
                let waits = state.entities[entity].tap(&mut state.arena, &mut state.rigging);
                self.chosen = waits.then_some(entity);
                beam.tapped = !waits;
            }
            Deed::Drag { entity, .. } => {
                state.let_go(entity);
                beam.tapped = is_tap;
            }
            Deed::Burn => {
                (state.flame.iter_mut()).for_each(|flame| flame.is_fed = false);
                beam.tapped = is_tap;
            }
            Deed::Point(Aim::Ghost, _) if press.ticks > TAP_TICKS => {}
            Deed::Point(_, Some(goal))
                if point.is_some() && !press.is_drag(state.arena.px(PLACE_SLOP)) =>
            {
                beam.errand = Some(Errand::to(goal));
                state.arena.cues.push(Cue::Walk { to: press.from });
            }
            Deed::Point(..) => {}
        }
        Ok(())
    }

    /// Lets go of what waits to be placed.
    fn unchoose(&mut self, state: &mut State) {
        if let Some(entity) = self.chosen.take() {
            state.let_go(entity);
        }
    }
}

fn has_strayed(press: &Press<Deed>, state: &State) -> bool {
    press.is_drag(state.arena.px(match press.target {
        Deed::Drag {
            kind: DragKind::Wood,
            ..
        } => WOOD_SLOP,
        _ => SLOP,
    }))
}

/// What a press at `point` starts. A strike is over at once.
fn begin(state: &mut State, aim: Aim, point: DVec2, beam: &mut Beam) -> Outcome<Option<Deed>> {
    let at = point.into();
    let refusal = match aim {
        Aim::Place | Aim::Underfoot | Aim::Ghost => {
            return Ok(Some(Deed::Point(aim, Some(destination(state, point)?))));
        }
        Aim::Foe(foe) => {
            let body = state.entities[foe].body();
            beam.errand = Some(Errand::to_strike(body, point - state.arena.feet(body)?));
            return Ok(None);
        }
        Aim::Paper(paper) => return Ok(Some(kindle(state, paper, point, point, beam))),
        Aim::Wood(entity) | Aim::Handle(entity) => {
            let mut kind = DragKind::Wood;
            if aim == Aim::Handle(entity) {
                kind = DragKind::Card;
                state.hero.halt();
            }
            beam.before.get_or_insert_with(|| state.clone());
            state.arena.cues.push(Cue::Grab { at });
            let grip = state.entities[entity].grip(&state.arena, &state.rigging, point)?;
            return Ok(grip.map(|grip| Deed::Drag { entity, grip, kind }));
        }
        Aim::Covered { at, by } => Cue::Covered { at, by },
        Aim::Resistant => Cue::Resist { at },
    };
    state.arena.cues.push(refusal);
    Ok(Some(Deed::Point(aim, None)))
}

fn kindle(state: &mut State, paper: usize, point: DVec2, from: DVec2, beam: &mut Beam) -> Deed {
    beam.before.get_or_insert_with(|| state.clone());
    state.flame = Some(Flame::new(&state.arena, paper, point, from));
    Deed::Burn
}
