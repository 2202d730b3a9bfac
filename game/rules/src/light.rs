//! The spotlight: turns the pointer and its button into walking, striking, dragging and burning.
//! It only ever works on what the engine picks, which is whatever has the lowest hem.

use glam::DVec2;

use super::state::{FixtureKind, State};
use super::{Button, Cue, Input, Phase, Verb};
use crate::route::Goal;
use crate::space::{centre, grown, holds, nearest};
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

/// What the light has found. The numbers are places in the state's lists.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Found {
    Nothing,
    Ghost(BodyId),
    Puppet(BodyId),
    Wood(usize),
    Paper(usize),
    /// Tin or foil.
    Metal,
    /// A flat or velvet.
    Cover,
}

#[derive(Clone, Copy)]
enum Deed {
    /// A tap sends him walking, and a drag on to paper starts to burn.
    Point,
    /// `grip` runs from the light to the wood's feet. A tap leaves it waiting to be placed.
    Drag {
        wood: usize,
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
}

#[derive(Clone, Default)]
pub struct Light {
    pub at: Option<DVec2>,
    press: Option<Press>,
    /// Wood that was tapped, and goes to the next tap.
    chosen: Option<usize>,
    flame: Option<Flame>,
}

/// What a tick of the light leaves for the rest of the rules.
#[derive(Default)]
pub struct Beam {
    pub lit: Option<BodyId>,
    /// The state just before a drag or a burn that began on this tick.
    pub before: Option<State>,
    /// It was on the hero.
    pub on_hero: bool,
}

impl Light {
    pub fn shine(&mut self, state: &mut State, input: &Input) -> Result<Beam, Error> {
        let room = grown(
            state.stage.bounds,
            state.stage.px(256.0),
            state.stage.px(256.0),
        );
        let checked = |point| {
            Some(DVec2::from(point))
                .filter(|p| p.is_finite())
                .map(|p| nearest(room, p))
        };
        let mut beam = Beam::default();
        // A tap shorter than a tick still lights what it was on.
        let mut touched = None;
        for &button in &input.buttons {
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
        state.stage.world.set_pointer(self.at.map(Into::into))?;
        if state.phase != Phase::Playing {
            self.release(state, None, &mut beam)?;
            self.unchoose(state);
        } else if let Some(point) = self.at {
            self.hold(state, point, &mut beam)?;
        }
        self.burn(state)?;
        if let Some(point) = self.at.or(touched) {
            let stage = &state.stage;
            let margin = stage.px(SLOP + 8.0);
            beam.lit = stage.world.pick(point)?;
            beam.on_hero = holds(grown(stage.bounds_of(stage.hero)?, margin, margin), point);
        }
        Ok(beam)
    }

    pub fn verb(&self, state: &State) -> Result<Verb, Error> {
        let found = self.at.map(|point| find(state, point)).transpose()?;
        Ok(match (self.press.map(|press| press.deed), found) {
            _ if state.phase == Phase::CurtainCall => Verb::Bow,
            (Some(Deed::Drag { .. }), _) => Verb::Dragging,
            (Some(Deed::Burn), _) => Verb::Burn,
            _ if self.chosen.is_some() => Verb::Place,
            (_, Some(Found::Ghost(_))) => Verb::Light,
            (_, Some(Found::Puppet(_))) => Verb::Strike,
            (_, Some(Found::Wood(_))) => Verb::Drag,
            (_, Some(Found::Paper(_))) => Verb::Burn,
            (_, Some(Found::Metal | Found::Cover)) => Verb::Blocked,
            (_, Some(Found::Nothing) | None) => Verb::Walk,
        })
    }

    fn press(&mut self, state: &mut State, point: DVec2, beam: &mut Beam) -> Result<(), Error> {
        let at = point.into();
        let deed = if let Some(wood) = self.chosen.take() {
            let grip = DVec2::new(0.0, state.woods[wood].card.size.y / 2.0);
            Deed::Drag {
                wood,
                grip,
                placing: true,
            }
        } else {
            match find(state, point)? {
                Found::Puppet(body) => {
                    if let Some(area) = state.strike_area(body)? {
                        state.hero.attack(&state.stage, body, point, area)?;
                    }
                    return Ok(());
                }
                Found::Wood(wood) if state.woods[wood].can_be_taken(&state.stage)? => {
                    beam.before = Some(state.clone());
                    state.stage.cues.push(Cue::Grab { at });
                    let grip = state.stage.feet(state.woods[wood].card.body)? - point;
                    Deed::Drag {
                        wood,
                        grip,
                        placing: false,
                    }
                }
                Found::Wood(_) | Found::Metal => {
                    state.stage.cues.push(Cue::Resist { at });
                    Deed::Point
                }
                _ => Deed::Point,
            }
        };
        self.press = Some(Press {
            deed,
            from: point,
            ticks: 0,
            strayed: false,
        });
        self.hold(state, point, beam)
    }

    /// Goes on with the press, if there is one, with the light at `point`.
    fn hold(&mut self, state: &mut State, point: DVec2, beam: &mut Beam) -> Result<(), Error> {
        let Some(press) = &mut self.press else {
            return Ok(());
        };
        press.ticks = press.ticks.saturating_add(1);
        press.strayed |= point.distance(press.from) > state.stage.px(SLOP);
        match (press.deed, find(state, point)?) {
            (Deed::Drag { wood, .. }, _) if state.is_velvet(state.stage.world.pick(point)?) => {
                state.woods[wood].let_go();
                state.stage.cues.push(Cue::Resist { at: point.into() });
                self.press = None;
            }
            (Deed::Drag { wood, .. }, _) if press.ticks > 1 && !state.woods[wood].is_held() => {
                self.press = None
            }
            (Deed::Drag { wood, grip, .. }, _) => state.woods[wood].draw_to(point + grip),
            (Deed::Point, Found::Paper(paper)) if press.ticks == 1 || press.strayed => {
                beam.before = Some(state.clone());
                press.deed = Deed::Burn;
                let radius = state.stage.px(FLAME_RADII[0]);
                // A drag that ran into the paper burns from a little way back, to leave no lip.
                let at = point.move_towards(press.from, state.stage.px(FLAME_RADII[1]));
                self.flame = Some(Flame {
                    paper,
                    at,
                    toward: point,
                    radius,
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
                    wood,
                    placing: false,
                    ..
                },
                Some(_),
            ) => self.chosen = Some(wood),
            (Deed::Drag { wood, .. }, _) => state.woods[wood].let_go(),
            (Deed::Point, Some(point)) => send(state, press, point)?,
            _ => {}
        }
        Ok(())
    }

    /// Lets go of wood that waits to be placed.
    pub fn unchoose(&mut self, state: &mut State) {
        if let Some(wood) = self.chosen.take() {
            state.woods[wood].let_go();
        }
    }

    /// Moves the flame on. Once the press is over, it still finishes the hole that it was making.
    fn burn(&mut self, state: &mut State) -> Result<(), Error> {
        let Some(flame) = &mut self.flame else {
            return Ok(());
        };
        let full = state.stage.px(FLAME_RADII[1]);
        flame.radius = full.min(flame.radius + state.stage.px(FLAME_GROWTH));
        if flame.radius == full {
            flame.at = flame
                .at
                .move_towards(flame.toward, state.stage.px(FLAME_SPEED));
        }
        if let Found::Paper(paper) = find(state, flame.at)? {
            flame.paper = paper;
        }
        let (world, paper) = (&state.stage.world, &mut state.papers[flame.paper]);
        let depth = |id| world.body(id).map(|body| body.depth());
        let front = world.pick(flame.at)?.map(depth).transpose()?;
        if front <= Some(depth(paper.card.body)?) {
            paper.burn(&mut state.stage, flame.at, flame.radius)?;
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

fn find(state: &State, point: DVec2) -> Result<Found, Error> {
    let Some(id) = state.stage.world.pick(point)? else {
        return Ok(Found::Nothing);
    };
    Ok(if state.ghosts.iter().any(|ghost| ghost.card.body == id) {
        Found::Ghost(id)
    } else if state.strike_area(id)?.is_some() {
        Found::Puppet(id)
    } else if let Some(wood) = state.woods.iter().position(|wood| wood.card.body == id) {
        Found::Wood(wood)
    } else if let Some(paper) = state.papers.iter().position(|paper| paper.card.body == id) {
        let foil = state.papers[paper].is_foil(&state.stage, point)?;
        if foil {
            Found::Metal
        } else {
            Found::Paper(paper)
        }
    } else if state.puppets.iter().any(|puppet| puppet.target == id) {
        Found::Metal
    } else {
        Found::Cover
    })
}

/// Sends him to where a tap was.
fn send(state: &mut State, press: Press, point: DVec2) -> Result<(), Error> {
    let stage = &state.stage;
    let mut platform = match find(state, press.from)? {
        Found::Ghost(_) if press.ticks > TAP_TICKS => return Ok(()),
        Found::Ghost(id) => Some(id),
        _ => None,
    };
    for step in state.puppets.iter().filter(|puppet| puppet.is_folded()) {
        if holds(
            grown(stage.bounds_of(step.target)?, 0.0, stage.px(SLOP)),
            point,
        ) {
            platform = Some(step.target);
        }
    }
    let mut goal = match platform {
        Some(id) => Goal::On(id, point.x - stage.feet(id)?.x),
        None => Goal::Place(point),
    };
    let mut leaps = false;
    for fixture in &state.fixtures {
        let bounds = stage.bounds_of(fixture.card.body)?;
        if holds(grown(bounds, stage.px(SLOP), stage.px(SLOP)), point) {
            match fixture.kind {
                FixtureKind::Rose { taken: false } => {
                    (goal, leaps) = (Goal::Place(centre(bounds)), true)
                }
                FixtureKind::Exit { .. } if platform.is_none() => {
                    goal = Goal::Place(centre(bounds))
                }
                _ => {}
            }
        }
    }
    state.hero.send(goal, leaps);
    state.stage.cues.push(Cue::Walk { to: point.into() });
    Ok(())
}
