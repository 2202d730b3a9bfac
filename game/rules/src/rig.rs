//! Rigs: things that move together, each by its own shift, as one rope runs from 0 to 1.
//! A rig swings by itself, follows a wooden handle, answers its plates and keys, or is a line.

use std::rc::Rc;

use footlight::{BodyId, Error, Rect};
use glam::DVec2;

use crate::arena::{Arena, RATE};
use crate::channel::{self, WEIGHTS};
use crate::class::Property;
use crate::cue::Cue;
use crate::cutout::Cutout;
use crate::line::Line;
use crate::piece::Piece;
use crate::space::{centre, grown, overlap, standing};
use crate::view::Rope;

pub const RIG: Property = Property::text("rig");
pub const DX: Property = Property::signed("dx", 0.0);
pub const DY: Property = Property::signed("dy", 0.0);
pub const PERIOD: Property = Property::amount("period", 0.0);
/// The rig that striking a puppet sets off.
pub const KEY: Property = Property::text("key");

/// A line covers this share of its way on a tick, within [`LINE_PACE`].
const LINE_EAGERNESS: f64 = 0.3;
/// px a tick.
const LINE_PACE: [f64; 2] = [1.5, 16.0];
/// px/s of the thing that has the furthest to go.
pub const HAULING_SPEED: f64 = 300.0;

#[derive(Clone, Copy, PartialEq)]
enum Power {
    Plates,
    /// There and back in this many seconds.
    Swing {
        period: f64,
    },
    /// Let go, it runs back in `returns` seconds, or stays if that is 0.
    Handle {
        returns: f64,
        pulled_to: Option<f64>,
    },
    Line(Line),
}

#[derive(Clone)]
struct Rider {
    cutout: Rc<Cutout>,
    shift: DVec2,
}

#[derive(Clone)]
struct Rig {
    name: String,
    power: Power,
    riders: Vec<Rider>,
    travel: f64,
    /// The travel at which the map has its riders.
    start: f64,
    /// How many of its sprung cards bear a weight.
    loads: i32,
    /// Its plates are all down.
    pressed: bool,
    /// A key or a latch has set it off for good.
    tripped: bool,
    moving: bool,
}

#[derive(Clone)]
pub struct Plate {
    body: BodyId,
    pub rig: usize,
    pub latches: bool,
    pub pressed: bool,
}

#[derive(Clone, Default)]
pub struct Rigging {
    rigs: Vec<Rig>,
    pub plates: Vec<Plate>,
}

impl Rigging {
    /// The rig of this name. Each empty name is a new rig.
    pub fn named(&mut self, name: &str) -> usize {
        let same = |rig: &Rig| !name.is_empty() && rig.name == name;
        self.rigs.iter().position(same).unwrap_or_else(|| {
            self.rigs.push(Rig {
                name: name.to_owned(),
                power: Power::Plates,
                riders: Vec::new(),
                travel: 0.0,
                start: 0.0,
                loads: 0,
                pressed: false,
                tripped: false,
                moving: false,
            });
            self.rigs.len() - 1
        })
    }

    /// The rig that a piece's `key` names.
    pub fn keyed(&mut self, piece: &Piece) -> Option<usize> {
        let key = piece.text(&KEY);
        (!key.is_empty()).then(|| self.named(key))
    }

    /// Hangs a thing on the rig that its piece names, and returns that rig and its shift.
    /// Without `dx` and `dy` it moves by `default`, and is not hung at all if that is nothing.
    pub fn hang(
        &mut self,
        piece: &Piece,
        tile: f64,
        cutout: &Rc<Cutout>,
        default: DVec2,
    ) -> Option<(usize, DVec2)> {
        let given = DVec2::new(piece.number(&DX), piece.number(&DY)) * tile;
        let shift = if given == DVec2::ZERO { default } else { given };
        if shift == DVec2::ZERO {
            return None;
        }
        let (rig, period) = (self.named(piece.text(&RIG)), piece.number(&PERIOD));
        if period > 0.0 {
            self.rigs[rig].empower(Power::Swing { period });
        }
        self.add_rider(rig, cutout, shift);
        Some((rig, shift))
    }

    /// `shift` takes it from one end of the rig's travel to the other.
    pub fn add_rider(&mut self, rig: usize, cutout: &Rc<Cutout>, shift: DVec2) {
        let cutout = cutout.clone();
        self.rigs[rig].riders.push(Rider { cutout, shift });
    }

    /// Returns the plate's place in [`plates`](Self::plates).
    pub fn add_plate(&mut self, body: BodyId, rig: usize, latches: bool) -> usize {
        self.plates.push(Plate {
            body,
            rig,
            latches,
            pressed: false,
        });
        self.plates.len() - 1
    }

    pub fn give_handle(&mut self, rig: usize, returns: f64) {
        let pulled_to = None;
        self.rigs[rig].empower(Power::Handle { returns, pulled_to });
    }

    /// Makes a rig a line, and returns the line that it is: its first card decides.
    pub fn give_line(&mut self, rig: usize, line: Line) -> Line {
        let line = self.line(rig).unwrap_or(line);
        let rig = &mut self.rigs[rig];
        rig.power = Power::Line(line);
        (rig.start, rig.travel) = (line.goal(), line.goal());
        line
    }

    pub fn line(&self, rig: usize) -> Option<Line> {
        self.rigs[rig].line()
    }

    pub fn line_mut(&mut self, rig: usize) -> Option<&mut Line> {
        match &mut self.rigs[rig].power {
            Power::Line(line) => Some(line),
            _ => None,
        }
    }

    /// Whether a plate, a key or a weight has hauled a line to its last notch.
    pub fn is_hauled(&self, rig: usize) -> bool {
        self.rigs[rig].is_hauled()
    }

    /// Counts a sprung card's load on to its rig, or off it.
    pub fn load(&mut self, rig: usize, change: i32) {
        self.rigs[rig].loads += change;
    }

    /// Whether any card is held, or has somewhere to go.
    pub fn is_shifting(&self) -> bool {
        self.rigs.iter().any(Rig::is_shifting)
    }

    /// Whether the light has hold of a card.
    pub fn is_held(&self) -> bool {
        (self.rigs.iter()).any(|rig| rig.line().is_some_and(|line| line.hand.is_some()))
    }

    /// If anything moves with no hand on it, the ticks that the slowest may take to come round.
    pub fn beat(&self) -> Option<u32> {
        let seconds = self.rigs.iter().filter_map(|rig| match rig.power {
            Power::Swing { period } => Some(period),
            Power::Handle { returns, .. } => (returns > 0.0).then_some(returns),
            Power::Plates => (!rig.riders.is_empty()).then_some(2.0),
            Power::Line(_) => (!self.plates.is_empty()).then_some(0.0),
        });
        seconds.map(|seconds| (seconds * RATE) as u32).max()
    }

    /// The way of the move that letting go of the held card would be.
    pub fn intent(&self) -> Option<i8> {
        self.rigs.iter().find_map(|rig| rig.line()?.intent())
    }

    /// Has the Puppeteer answer a move.
    pub fn answer(&mut self, way: i8) {
        for rig in &mut self.rigs {
            if let Power::Line(line) = &mut rig.power {
                line.notch = line.after(way);
            }
        }
    }

    /// Pulls a rig's handle toward a travel, for one tick.
    pub fn pull(&mut self, rig: usize, travel: f64) {
        if let Power::Handle { pulled_to, .. } = &mut self.rigs[rig].power {
            *pulled_to = Some(travel.clamp(0.0, 1.0));
        }
    }

    pub fn trip(&mut self, rig: usize) {
        self.rigs[rig].tripped = true;
    }

    pub fn travel(&self, rig: usize) -> f64 {
        self.rigs[rig].travel
    }

    /// The bodies that hang on any rig.
    pub fn riders(&self) -> impl Iterator<Item = BodyId> {
        self.rigs.iter().flat_map(Rig::bodies)
    }

    /// The bodies that go to and fro by themselves.
    pub fn swinging(&self) -> impl Iterator<Item = BodyId> {
        let swings = |rig: &&Rig| matches!(rig.power, Power::Swing { .. });
        self.rigs.iter().filter(swings).flat_map(Rig::bodies)
    }

    /// What cannot be told from where things are: each rig's notch, and whether it has been set off.
    pub fn settings(&self) -> impl Iterator<Item = [u8; 2]> {
        let notch = |rig: &Rig| rig.line().map_or(0, |line| line.notch);
        (self.rigs.iter()).map(move |rig| [notch(rig), rig.tripped.into()])
    }

    /// Sets every rider on its way, before the world steps.
    pub fn haul(&mut self, arena: &mut Arena) -> Result<(), Error> {
        let is_answer = |rig: &Rig| rig.line().is_some_and(|line| line.answer.is_some());
        let is_his_turn = !(self.rigs.iter()).any(|rig| rig.is_shifting() && !is_answer(rig));
        self.rigs.iter_mut().try_for_each(|rig| {
            let waits = !arena.pinned || (is_answer(rig) && !is_his_turn);
            rig.haul(arena, waits)
        })
    }

    /// Sees what stands on each plate, after the world has stepped.
    pub fn weigh(&mut self, arena: &mut Arena) -> Result<(), Error> {
        for plate in &mut self.plates {
            let area = plate.area(arena)?;
            let mut bodies = arena.world.bodies();
            let pressed = (plate.latches && self.rigs[plate.rig].tripped)
                || bodies.any(|b| WEIGHTS.contains(&b.channel()) && overlap(b.bounds(), area));
            drop(bodies);
            if std::mem::replace(&mut plate.pressed, pressed) != pressed {
                let at = centre(area).into();
                arena.cues.push(Cue::Plate { at, pressed });
            }
        }
        for (index, rig) in self.rigs.iter_mut().enumerate() {
            let plates = || self.plates.iter().filter(|plate| plate.rig == index);
            rig.pressed = plates().count() > 0 && plates().all(|plate| plate.pressed);
            rig.tripped |= rig.pressed && plates().any(|plate| plate.latches);
        }
        Ok(())
    }

    /// Whether a weight here is on a plate that would rise without it.
    pub fn needs_weight(&self, arena: &Arena, weight: Rect) -> Result<bool, Error> {
        for plate in self.plates.iter().filter(|p| !self.rigs[p.rig].tripped) {
            if overlap(plate.area(arena)?, weight) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn ropes(&self, arena: &Arena) -> Vec<Rope> {
        let top = |rider: &Rider| {
            let bounds = arena.bounds_of(rider.cutout.body).ok()?;
            (bounds.top < arena.bounds.bottom).then_some([centre(bounds).x, bounds.top])
        };
        let rigs = (0..=u8::MAX).zip(&self.rigs);
        rigs.map(|(index, rig)| Rope {
            rig: index,
            ends: rig.riders.iter().filter_map(top).collect(),
            travel: rig.travel,
        })
        .filter(|rope| !rope.ends.is_empty())
        .collect()
    }
}

impl Plate {
    /// A toe on its rim does not press it, but weight on a shred of paper over it does.
    fn area(&self, arena: &Arena) -> Result<Rect, Error> {
        let mut area = grown(arena.bounds_of(self.body)?, -arena.px(4.0), 0.0);
        area.top -= arena.px(12.0);
        Ok(area)
    }
}

impl Rig {
    fn bodies(&self) -> impl Iterator<Item = BodyId> {
        self.riders.iter().map(|rider| rider.cutout.body)
    }

    fn line(&self) -> Option<Line> {
        match self.power {
            Power::Line(line) => Some(line),
            _ => None,
        }
    }

    /// A line stays a line.
    fn empower(&mut self, power: Power) {
        if self.line().is_none() {
            self.power = power;
        }
    }

    fn is_hauled(&self) -> bool {
        self.pressed || self.tripped || self.loads > 0
    }

    fn line_goal(&self) -> Option<f64> {
        let line = self.line()?;
        Some(if self.is_hauled() { 1.0 } else { line.goal() })
    }

    fn is_shifting(&self) -> bool {
        let held = self.line().is_some_and(|line| line.hand.is_some());
        held || self
            .line_goal()
            .is_some_and(|goal| self.moving || goal != self.travel)
    }

    /// If it is a line, it stays where it is while it `waits`.
    fn haul(&mut self, arena: &mut Arena, waits: bool) -> Result<(), Error> {
        let longest = self
            .riders
            .iter()
            .map(|r| r.shift.length())
            .fold(1.0, f64::max);
        let pace = arena.px(HAULING_SPEED) / RATE / longest;
        let (now, line_goal) = (self.travel, self.line_goal().filter(|_| !waits));
        let toward = |goal: f64, pace: f64| goal.clamp(now - pace, now + pace);
        let mut travel = match &mut self.power {
            Power::Swing { period } => swing(arena.world.tick() as f64 / RATE / *period),
            Power::Plates => toward(f64::from(self.pressed || self.tripped), pace),
            Power::Handle { returns, pulled_to } => match pulled_to.take() {
                Some(goal) => toward(goal, pace),
                None if *returns > 0.0 => toward(0.0, 1.0 / RATE / *returns),
                None => now,
            },
            Power::Line(_) => line_goal.map_or(now, |goal| {
                let [slowest, fastest] = LINE_PACE.map(|pace| arena.px(pace) / longest);
                toward(
                    goal,
                    ((goal - now).abs() * LINE_EAGERNESS).clamp(slowest, fastest),
                )
            }),
        };
        // A line cannot wait for him to step aside, since he stands still until it has stopped.
        if travel < now && self.line().is_none() && self.would_pinch(arena, travel)? {
            travel = self.travel;
        }
        let moving = travel != self.travel;
        if moving != self.moving {
            self.announce(arena, moving)?;
        }
        if moving || self.moving {
            for Rider { cutout, shift } in &self.riders {
                let way = cutout.home + *shift * (travel - self.start) - arena.feet(cutout.body)?;
                let velocity = if moving { way * RATE } else { DVec2::ZERO };
                let velocity = velocity.clamp_length_max(arena.px(10.0 * HAULING_SPEED));
                arena.world.body_mut(cutout.body)?.set_velocity(velocity)?;
            }
        }
        (self.travel, self.moving) = (travel, moving);
        Ok(())
    }

    /// Gives the cue for setting off, or for stopping.
    fn announce(&self, arena: &mut Arena, sets_off: bool) -> Result<(), Error> {
        let Some(rider) = self.riders.first() else {
            return Ok(());
        };
        let at = centre(arena.bounds_of(rider.cutout.body)?).into();
        arena.cues.extend(match (self.power, sets_off) {
            (Power::Plates, true) => Some(Cue::Rig { at }),
            (Power::Line(line), true) => line.answer.map(|_| Cue::Answer { at }),
            (Power::Line(line), false) if line.hand.is_none() => {
                let notch = line.nearest_notch(self.travel);
                Some(Cue::Notch { at, notch })
            }
            _ => None,
        });
        Ok(())
    }

    /// Whether running back to `travel` would shut a door on somebody.
    fn would_pinch(&self, arena: &Arena, travel: f64) -> Result<bool, Error> {
        for Rider { cutout, shift } in &self.riders {
            if arena.world.body(cutout.body)?.channel() != channel::DOOR {
                continue;
            }
            let next = standing(cutout.home + *shift * travel, cutout.size);
            let rides = |ground: Option<BodyId>| ground == Some(cutout.body);
            let mut weights = arena
                .world
                .bodies()
                .filter(|b| WEIGHTS.contains(&b.channel()));
            if weights.any(|body| !rides(body.ground()) && overlap(body.bounds(), next)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// From 0 to 1 and back on each whole turn, easing at both ends. It avoids a cosine, which need
/// not give the same bits on every machine.
fn swing(turns: f64) -> f64 {
    let along = 1.0 - (2.0 * turns.fract() - 1.0).abs();
    along * along * (3.0 - 2.0 * along)
}
