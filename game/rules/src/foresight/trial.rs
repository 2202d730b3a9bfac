//! A copy of the room, played ahead with no further input to see whether he comes to harm.

use footlight::{BodyId, Kind, Rect};
use glam::DVec2;

use crate::cue::Cue;
use crate::entity::{Outcome, Touch};
use crate::hero::Errand;
use crate::input::Input;
use crate::light;
use crate::route::{Goal, Walk};
use crate::space::{Point, feet, grown};
use crate::state::State;
use crate::view::Phase;

/// The work of a tick on which a route is planned, where any other is 1.
const PLANNING: u32 = 80;
/// No trial looks further ahead than this many ticks.
const LONGEST: usize = 4800;
/// px between the places on his way at which he might stop.
const STRIDE: f64 = 24.0;
/// px that such a place keeps from a puppet's path.
const BERTH: f64 = 18.0;

/// What is taken to stay as it is.
#[derive(Clone, Copy)]
pub struct Conditions {
    /// What the light is on for the present tick, and where it rests from then on.
    pub spot: Option<(BodyId, Touch)>,
    pub light: Option<DVec2>,
    /// Ticks for which he must stand unharmed.
    pub beat: u32,
}

/// An errand, and the world's tick on which he sets out on it.
#[derive(Clone, Copy)]
pub struct Departure {
    pub errand: Errand,
    pub tick: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Safe,
    Harm,
}

/// A place on his way.
#[derive(Clone, Copy)]
pub struct Stop {
    pub goal: Goal,
    pub space: Rect,
}

/// What a trial has seen so far.
#[derive(Clone, Default)]
pub struct Forecast {
    /// The world's tick at the start.
    pub from: u64,
    /// His feet at the start of each tick, until his errand is over.
    pub path: Vec<Point>,
    /// The [`whereabouts`] of the puppets on the same ticks.
    puppets: Vec<f64>,
    /// As far as he gets without rousing a pursuer.
    pub stops: Vec<Stop>,
    /// Where puppets have been.
    pub swept: Vec<Rect>,
    pub stops_short: bool,
    pub rouses: bool,
    /// He strikes a puppet or takes the rose.
    pub gains: bool,
    /// Ticks for which he has stood since his errand ended.
    pub rested: u32,
}

impl Forecast {
    /// Whether the room is as was foreseen.
    pub fn holds(&self, state: &State) -> Outcome<bool> {
        let index = (state.tick() - self.from) as usize;
        let now = (state.arena.feet(state.arena.hero)?, whereabouts(state)?);
        let foreseen = self.path.get(index).zip(self.puppets.get(index));
        Ok(foreseen.is_some_and(|(&feet, &puppets)| (DVec2::from(feet), puppets) == now))
    }
}

#[derive(Clone)]
pub struct Trial {
    pub state: State,
    pub forecast: Forecast,
    departure: Option<Departure>,
    /// The room as he set out, from which a trial of a later departure can go on.
    parked: Option<(State, Forecast)>,
}

impl Trial {
    pub fn new(state: State, departure: Option<Departure>) -> Self {
        let from = state.tick();
        Self {
            state,
            forecast: Forecast {
                from,
                ..Forecast::default()
            },
            departure,
            parked: None,
        }
    }

    /// A trial of his going nowhere.
    pub fn of_standing(mut state: State) -> Self {
        state.hero.stop();
        Self::new(state, None)
    }

    /// A trial of another departure. It skips the waiting that this one has already played.
    pub fn instead(self, now: &State, departure: Departure) -> Self {
        let is_of_use = |parked: &State| (now.tick() + 1..=departure.tick).contains(&parked.tick());
        match self.parked.filter(|parked| is_of_use(&parked.0)) {
            Some((state, forecast)) => Self {
                forecast,
                ..Self::new(state, Some(departure))
            },
            None => Self::new(now.clone(), Some(departure)),
        }
    }

    /// Plays on while there is `work` left. `now` is the real world's tick.
    pub fn run(&mut self, now: u64, with: Conditions, work: &mut u32) -> Outcome<Option<Verdict>> {
        while *work > 0 {
            let state = &mut self.state;
            if let Some(departure) = self.departure.take_if(|d| d.tick == state.tick()) {
                self.parked = (state.tick() > now).then(|| (state.clone(), self.forecast.clone()));
                state.send(departure.errand)?;
            }
            let plans = state.hero.walk.as_ref().is_some_and(Walk::is_planning);
            *work = work.saturating_sub(if plans { PLANNING } else { 1 });
            // The real room would take the engine's refusal for a failure too.
            if self.tick(now, with).is_err() {
                return Ok(Some(Verdict::Harm));
            }
            let is_over = self.forecast.rested > with.beat || self.forecast.path.len() > LONGEST;
            match self.state.phase {
                Phase::Failed { .. } => return Ok(Some(Verdict::Harm)),
                Phase::Playing if !is_over => {}
                _ => return Ok(Some(Verdict::Safe)),
            }
        }
        Ok(None)
    }

    /// Whether he is plainly not going to get there.
    pub fn falls_short(&self) -> bool {
        let route = self.state.hero.walk.as_ref().and_then(Walk::route);
        self.forecast.stops_short || route.is_some_and(|route| !route.reaches)
    }

    fn tick(&mut self, now: u64, with: Conditions) -> Outcome {
        let (state, seen) = (&mut self.state, &mut self.forecast);
        if self.departure.is_some() || state.hero.is_busy() || state.is_shifting() {
            seen.rested = 0;
            note_his_way(state, seen)?;
        } else {
            seen.rested += 1;
        }
        if state.tick().is_multiple_of(8) {
            seen.swept.extend(state.hazards()?);
        }
        let spot = match with.light {
            _ if state.tick() == now => with.spot,
            Some(point) => light::spot(state, point)?,
            None => None,
        };
        state.advance(&Input::default(), spot)?;
        for cue in state.arena.cues.drain(..) {
            seen.stops_short |= matches!(cue, Cue::StopShort { .. });
            seen.rouses |= matches!(cue, Cue::Alert { .. });
            seen.gains |= matches!(cue, Cue::Strike { .. } | Cue::Rose { .. });
        }
        Ok(())
    }
}

fn note_his_way(state: &State, seen: &mut Forecast) -> Outcome {
    let arena = &state.arena;
    let hero = arena.world.body(arena.hero)?;
    if seen.from + seen.path.len() as u64 == state.tick() {
        seen.path.push(hero.position());
        seen.puppets.push(whereabouts(state)?);
    }
    let space = grown(hero.bounds(), arena.px(BERTH), 0.0);
    let is_new = seen
        .stops
        .last()
        .is_none_or(|last| DVec2::from(last.space.feet()).distance(feet(hero)) > arena.px(STRIDE));
    if let Some(ground) = hero.ground().filter(|_| is_new && !seen.rouses) {
        let ground = arena.world.body(ground)?;
        let goal = match ground.kind() {
            Kind::Static => Goal::Place(feet(hero) - DVec2::Y),
            _ => Goal::On(ground.id(), feet(hero).x - feet(ground).x),
        };
        seen.stops.push(Stop { goal, space });
    }
    Ok(())
}

/// A number that changes when any puppet is somewhere else.
fn whereabouts(state: &State) -> Outcome<f64> {
    let hazards = state.hazards()?;
    Ok(hazards.iter().map(|area| area.left + area.top).sum())
}
