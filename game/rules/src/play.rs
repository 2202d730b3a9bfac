//! A room in play: its ticks, and failing, restarting and undoing.

use std::rc::Rc;

use footlight::{BodyId, Level, Rect, World};

use crate::cue::Cue;
use crate::error::Error;
use crate::gait::Gait;
use crate::input::Input;
use crate::layout::Layout;
use crate::light::Light;
use crate::room::{Room, Set};
use crate::route::{Route, Walk};
use crate::space::Point;
use crate::state::State;
use crate::view::{Ground, Hero, Phase, Pose, Rope, Sign, Thing, Verb};

/// Ticks from failing to the restart.
const FAILURE_TICKS: u32 = 30;
/// How many drags and burns can be taken back.
const UNDO_DEPTH: usize = 64;

/// The same inputs always play out the same way.
#[derive(Clone)]
pub struct Play {
    layout: Rc<Layout>,
    pub(super) state: State,
    history: Vec<Rc<State>>,
    light: Light,
    ticks: u32,
}

impl Play {
    pub fn new(room: &Room) -> Result<Self, Error> {
        Layout::of_room(room).map(Self::begin)
    }

    /// Sets up a map of any size, with a hero who is `scale` times as in a room, and in size
    /// alone `stature` times that.
    pub fn on_level(level: &Level, scale: f64, stature: f64) -> Result<Self, Error> {
        Layout::of_level(level, Gait { scale, stature }).map(Self::begin)
    }

    fn begin(layout: Layout) -> Self {
        Self {
            state: layout.start.clone(),
            layout: Rc::new(layout),
            history: Vec::new(),
            light: Light::default(),
            ticks: 0,
        }
    }

    /// Plays one tick, and returns what happened on it.
    pub fn step(&mut self, input: &Input) -> &[Cue] {
        self.state.arena.cues.clear();
        if input.undo && self.can_undo() && !input.restart {
            if let Some(earlier) = self.history.pop() {
                self.go_back(Rc::unwrap_or_clone(earlier), Cue::Undo);
            }
        } else if input.restart
            || self.state.phase
                == (Phase::Failed {
                    ticks: FAILURE_TICKS,
                })
        {
            self.history.clear();
            self.ticks = 0;
            self.go_back(self.layout.start.clone(), Cue::Restart);
        }
        // The engine refuses a move only when a map has flung something past its limits.
        if self.advance(input).is_err() && self.state.phase == Phase::Playing {
            self.state.fail();
        }
        self.cues()
    }

    fn go_back(&mut self, state: State, cue: Cue) {
        self.state = state;
        self.state.hero.halt();
        (0..self.state.entities.len()).for_each(|entity| self.state.let_go(entity));
        self.state.arena.cues = vec![cue];
        self.light = Light::default();
    }

    fn advance(&mut self, input: &Input) -> Result<(), footlight::Error> {
        match &mut self.state.phase {
            Phase::Failed { ticks } | Phase::Complete { ticks } => *ticks = ticks.saturating_add(1),
            Phase::Playing => self.ticks = self.ticks.saturating_add(1),
            Phase::CurtainCall => {}
        }
        let state = &mut self.state;
        let beam = self.light.shine(state, input)?;
        if let Some(before) = beam.before {
            if self.history.len() == UNDO_DEPTH {
                self.history.remove(0);
            }
            self.history.push(Rc::new(before));
        }
        let bows = state.phase == Phase::CurtainCall && (beam.on_hero || state.hero.is_bowing());
        if bows && state.hero.bow(&mut state.arena) {
            state.complete();
        }
        state.advance(input, beam.spot)
    }

    /// What happened on the last tick.
    pub fn cues(&self) -> &[Cue] {
        &self.state.arena.cues
    }

    pub fn world(&self) -> &World {
        &self.state.arena.world
    }

    pub fn bounds(&self) -> Rect {
        self.state.arena.bounds
    }

    /// The hero's size over his size in the built-in rooms.
    pub fn scale(&self) -> f64 {
        self.state.arena.gait.scale
    }

    /// The time played since the last start. It stops at the exit.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    pub fn hero(&self) -> Hero {
        let State { arena, hero, .. } = &self.state;
        let body = arena.world.body(arena.hero).ok();
        Hero {
            body: arena.hero,
            feet: body.map(|body| body.position()).unwrap_or_default(),
            previous: body
                .map(|body| body.previous_position())
                .unwrap_or_default(),
            size: arena.gait.size().into(),
            velocity: body.map(|body| body.velocity()).unwrap_or_default(),
            facing: hero.facing(),
            waiting: hero.walk.as_ref().is_some_and(Walk::is_waiting),
            pose: body.map_or(Pose::Stand, |body| hero.pose(body, self.scale())),
        }
    }

    /// From back to front, which is the order that the light picks by.
    pub fn things(&self) -> Vec<Thing<'_>> {
        self.state.things().unwrap_or_default()
    }

    pub fn ground(&self) -> &[Ground] {
        self.layout.ground()
    }

    pub fn signs(&self) -> &[Sign] {
        &self.layout.signs
    }

    pub fn ropes(&self) -> Vec<Rope> {
        self.state.rigging.ropes(&self.state.arena)
    }

    /// The walk under way, once it has been planned.
    pub fn route(&self) -> Option<Route<'_>> {
        self.state.hero.walk.as_ref()?.route()
    }

    pub fn light(&self) -> Option<Point> {
        self.light.at.map(Into::into)
    }

    /// The thing that the light is on.
    pub fn hovered(&self) -> Option<BodyId> {
        self.world().hovered()
    }

    pub fn verb(&self) -> Verb {
        self.light.verb(&self.state).unwrap_or(Verb::Walk)
    }

    pub fn has_rose(&self) -> bool {
        self.state.arena.has_rose
    }

    /// The drags, strikes and burns that have changed the room. Walking is free.
    pub fn moves(&self) -> u32 {
        self.state.moves
    }

    /// Whether a card is held or on its way, or a press waits for that to end.
    pub fn is_shifting(&self) -> bool {
        self.state.is_shifting() || self.light.is_waiting()
    }

    /// What is being played, unless it is a map of another size.
    pub fn room(&self) -> Option<&Room> {
        self.layout.room.as_ref()
    }

    pub fn set(&self) -> Set {
        self.room().map(|room| room.set).unwrap_or_default()
    }

    pub fn can_undo(&self) -> bool {
        let in_time = matches!(self.phase(), Phase::Playing | Phase::Failed { .. });
        in_time && !self.history.is_empty()
    }
}
