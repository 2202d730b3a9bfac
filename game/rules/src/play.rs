//! A room in play: its ticks, and failing, restarting, undoing and redoing.

use std::rc::Rc;

use footlight::{BodyId, Level, Rect, World};

use crate::course::{Course, Tally};
use crate::cue::Cue;
use crate::entity::{Outcome, Touch};
use crate::error::Error;
use crate::foresight::Foresight;
use crate::gait::Gait;
use crate::history::{History, Snapshot};
use crate::input::Input;
use crate::layout::Layout;
use crate::light::{self, Beam, Light};
use crate::room::{Room, Set};
use crate::route::{Route, Walk};
use crate::space::Point;
use crate::state::State;
use crate::view::{Ground, Hero, Phase, Pose, Rope, Sign, Thing, Verb};

/// Ticks from failing until the fatal step is taken back.
const FAILURE_TICKS: u32 = 30;

/// The same inputs always play out the same way.
#[derive(Clone)]
pub struct Play {
    layout: Rc<Layout>,
    pub(super) state: State,
    history: History,
    foresight: Foresight,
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

    /// A room under another rule: the light and the lamps reach covered things.
    pub fn see_through(room: &Room) -> Result<Self, Error> {
        let mut layout = Layout::of_room(room)?;
        layout.start.arena.see_through = true;
        Ok(Self::begin(layout))
    }

    /// The same room in another state, with nothing to undo and no press under way.
    pub(crate) fn with_state(&self, state: State) -> Self {
        let mut foresight = self.foresight.clone();
        foresight.forget();
        Self {
            layout: self.layout.clone(),
            history: History::new(state.clone()),
            state,
            foresight,
            light: Light::default(),
            ticks: 0,
        }
    }

    /// The same room, at its start.
    pub(crate) fn afresh(&self) -> Self {
        self.with_state(self.layout.start.clone())
    }

    fn begin(layout: Layout) -> Self {
        Self {
            state: layout.start.clone(),
            history: History::new(layout.start.clone()),
            foresight: Foresight::new(&layout.start),
            layout: Rc::new(layout),
            light: Light::default(),
            ticks: 0,
        }
    }

    /// Clicks are no longer played ahead, which is quicker. One that is safe, and is made while he
    /// stands, does just the same. Any other may bring him to harm.
    pub fn without_foresight(self) -> Self {
        let foresight = Foresight::default();
        Self { foresight, ..self }
    }

    /// Plays one tick, and returns what happened on it.
    pub fn step(&mut self, input: &Input) -> &[Cue] {
        self.state.arena.cues.clear();
        if let Some((snapshot, cue)) = self.travel(input) {
            self.go_to(&snapshot, cue);
        }
        // The engine refuses a move only when a map has flung something past its limits.
        if self.advance(input).is_err() && self.state.phase == Phase::Playing {
            self.state.fail();
        }
        self.cues()
    }

    /// Lets go, on the next tick, of whatever is held or chosen. For when a menu opens.
    pub fn put_down(&mut self) {
        self.light.put_down();
    }

    /// The snapshot to go back or forward to on this tick, if any.
    fn travel(&mut self, input: &Input) -> Option<(Rc<Snapshot>, Cue)> {
        let is_hooked = matches!(self.phase(), Phase::Failed { ticks } if ticks >= FAILURE_TICKS)
            && (self.tally().checkpoint.is_none() || self.state.resume().is_err());
        let is_foreign = self.course().is_some_and(|course| course.is_foreign);
        let (can_undo, can_redo) = (input.undo && self.can_undo(), input.redo && self.can_redo());
        let (history, now, ticks) = (&mut self.history, &self.state, self.ticks);
        let starts_over = || is_foreign || history.is_at_the_start(now) || !history.can_undo(now);
        if input.restart || (is_hooked && starts_over()) {
            self.ticks = 0;
            Some((history.restart(now, ticks), Cue::Restart))
        } else if can_undo || is_hooked {
            Some((history.undo(now, ticks)?, Cue::Undo))
        } else if can_redo {
            Some((history.redo(now, ticks)?, Cue::Redo))
        } else {
            None
        }
    }

    fn go_to(&mut self, snapshot: &Snapshot, cue: Cue) {
        self.ticks = self.ticks.max(snapshot.ticks);
        self.light = Light::default();
        self.foresight.forget();
        let state = &mut self.state;
        *state = snapshot.state.clone();
        state.arena.cues = vec![cue];
        (0..state.entities.len()).for_each(|entity| state.let_go(entity));
        (state.flame.iter_mut()).for_each(|flame| flame.is_fed = false);
        if state.hero.walk.as_ref().is_some_and(Walk::is_standing_by) {
            state.hero.stop();
        }
    }

    fn advance(&mut self, input: &Input) -> Outcome {
        match &mut self.state.phase {
            Phase::Failed { ticks } | Phase::Complete { ticks } => *ticks = ticks.saturating_add(1),
            Phase::Playing => self.ticks = self.ticks.saturating_add(1),
            Phase::CurtainCall => {}
        }
        let beam = self.light.shine(&mut self.state, input)?;
        let (spot, on_hero) = (beam.spot, beam.on_hero);
        if self.state.phase == Phase::Playing {
            self.obey(beam, input)?;
        } else {
            self.foresight.forget();
        }
        let state = &mut self.state;
        let bows = state.phase == Phase::CurtainCall && (on_hero || state.hero.is_bowing());
        if bows && state.hero.bow(&mut state.arena) {
            state.complete();
        }
        state.advance(input, spot)?;
        (self.history).follow(state, input.steers() || self.light.is_at_work());
        Ok(())
    }

    /// Notes the gestures that begin on this tick, and looks ahead of the clicks.
    fn obey(&mut self, beam: Beam, input: &Input) -> Outcome {
        let Self {
            state,
            history,
            foresight,
            ticks,
            ..
        } = self;
        let is_free = state.is_grounded() && !state.is_shifting() && !self.light.is_at_work();
        if let Some(before) = beam.before {
            foresight.forget_tap();
            history.begin(before, *ticks, false);
        } else if beam.errand.is_some() {
            foresight.forget_tap();
            history.begin(state.clone(), *ticks, false);
        } else if input.steers() && is_free && !history.is_in_a_run() {
            history.begin(state.clone(), *ticks, true);
        }
        if let Some(errand) = beam.errand {
            foresight.send(state, errand)?;
        }
        if let Some(before) = history.before().filter(|_| beam.tapped) {
            foresight.check_tap(state, before)?;
        }
        if input.steers() {
            foresight.give_way(state)?;
        } else if state.rigging.is_held() {
            foresight.forget();
        } else if foresight.advance(state, beam.spot, self.light.at)?
            && let Some(before) = history.withdraw()
        {
            let at = before.state.arena.feet(state.arena.hero)?.into();
            self.go_to(&before, Cue::StopShort { at });
        }
        Ok(())
    }

    /// The ticks that were played ahead since this was last asked.
    pub(crate) fn take_foreseen(&mut self) -> u32 {
        std::mem::take(&mut self.foresight.played)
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
            waiting: self.foresight.holds_him() || hero.walk.as_ref().is_some_and(Walk::is_waiting),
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
        let planned = self.state.hero.walk.as_ref()?.route();
        self.foresight.route(self.state.tick(), planned)
    }

    /// Whether he has somewhere to go or a puppet to strike, though he may be waiting to set out.
    pub fn is_walking(&self) -> bool {
        self.state.hero.is_busy() || self.foresight.has_errand()
    }

    /// Whether he puts off an errand until it is safe.
    pub fn is_biding(&self) -> bool {
        self.foresight.has_errand()
    }

    pub fn light(&self) -> Option<Point> {
        self.light.at.map(Into::into)
    }

    /// The thing that the light is on.
    pub fn hovered(&self) -> Option<BodyId> {
        let (body, touch) = light::spot(&self.state, self.light.at?).ok()??;
        (!matches!(touch, Touch::Exit | Touch::Rose)).then_some(body)
    }

    pub fn verb(&self) -> Verb {
        self.light.verb(&self.state).unwrap_or(Verb::Walk)
    }

    /// What a press would do at a point.
    pub fn verb_at(&self, point: Point) -> Verb {
        let mut light = self.light.clone();
        light.at = Some(point.into());
        light.verb(&self.state).unwrap_or(Verb::Walk)
    }

    /// What was found in someone's own map.
    pub fn course(&self) -> Option<&Course> {
        self.state.arena.course.as_deref()
    }

    pub fn tally(&self) -> &Tally {
        &self.state.arena.tally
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
        in_time && self.history.can_undo(&self.state)
    }

    pub fn can_redo(&self) -> bool {
        let in_time = matches!(self.phase(), Phase::Playing | Phase::Failed { .. });
        in_time && self.history.can_redo(&self.state)
    }
}
