//! Cards: flies and wings that go from notch to notch by a handle, sprung cards that sink under a
//! weight, and glass. Moving one changes its hem, and so what the light can find.

mod ledge;
mod pattern;

use std::rc::Rc;

use footlight::{BodyId, BodyOptions, Kind};
use glam::DVec2;
use ledge::Ledge;
use pattern::{BATTEN, Pattern};

use crate::arena::Arena;
use crate::channel;
use crate::class::{Class, Property};
use crate::cue::Cue;
use crate::cutout::{Cutout, LOOK};
use crate::entity::{Entity, Exposure, Outcome, Placing, Recipe, Touch};
use crate::error::Error;
use crate::line::{Hand, Line};
use crate::looks;
use crate::piece::Piece;
use crate::rig::{DX, DY, RIG, Rigging};
use crate::space::{Point, centre};
use crate::view::{Answer, CardView, Handle, Material, Motion, Thing, Top};

const TOP: Property = Property::choice("top", "CardTop", &["ledge", "glass", "none"]);
const STEP: Property = Property::signed("step", 4.0);
const SPRUNG_STEP: Property = Property::signed("step", 3.0);
const NOTCHES: Property = Property::count("notches", 2.0, 3.0);
const NOTCH: Property = Property::count("notch", 0.0, 2.0);
const HANDLE: Property = Property::flag("handle", true);
const GRIP_X: Property = Property::amount("gripx", 0.0);
const GRIP_Y: Property = Property::amount("gripy", 0.0);
const ANSWER: Property = Property::choice("answer", "Answer", &["none", "next", "copy", "counter"]);
const ANSWERS: [Option<Answer>; 4] = [
    None,
    Some(Answer::Next),
    Some(Answer::Copy),
    Some(Answer::Counter),
];

const CARD: Class = Class {
    size: [4.0, 4.0],
    colour: 0xf2a65a,
    looks: looks::NAMES,
    properties: &[
        LOOK, TOP, STEP, NOTCHES, NOTCH, HANDLE, GRIP_X, GRIP_Y, RIG, ANSWER,
    ],
    ..Class::PLAIN
};
pub static FLY: Recipe = Recipe {
    class: Class {
        name: "fly",
        ..CARD
    },
    place: |room, piece| place(room, piece, Motion::Fly),
};
pub static WING: Recipe = Recipe {
    class: Class {
        name: "wing",
        ..CARD
    },
    place: |room, piece| place(room, piece, Motion::Wing),
};
pub static SPRUNG: Recipe = Recipe {
    class: Class {
        name: "sprung",
        properties: &[LOOK, TOP, SPRUNG_STEP, RIG],
        ..CARD
    },
    place: |room, piece| place(room, piece, Motion::Sprung),
};
pub static GLASS: Recipe = Recipe {
    class: Class {
        name: "glass",
        colour: 0x9fd0ff,
        properties: &[LOOK, RIG, DX, DY],
        ..CARD
    },
    place: |room, piece| place(room, piece, Motion::Still),
};

/// px from a stop's handle within which a tap sends a chosen card there.
const STOP_REACH: f64 = 80.0;

/// Where a card can go.
struct Track {
    rig: usize,
    /// Its feet at each notch.
    stops: Vec<Point>,
    /// From the first stop to the last.
    shift: DVec2,
}

#[derive(Clone)]
struct Card {
    cutout: Rc<Cutout>,
    pattern: Rc<Pattern>,
    motion: Motion,
    top: Top,
    track: Option<Rc<Track>>,
    ledge: Option<Ledge>,
    lit: bool,
    held: bool,
    chosen: bool,
}

fn place(room: &mut Placing<'_>, piece: &Piece, motion: Motion) -> Result<(), Error> {
    let top = match motion {
        Motion::Still => Top::Glass,
        _ => piece.choice(&TOP, &[Top::Ledge, Top::Glass, Top::Bare]),
    };
    let (rig, step) = (
        room.rigging.named(piece.text(&RIG)),
        step(piece, motion) * room.tile,
    );
    let line = (motion != Motion::Still)
        .then(|| line(piece, step))
        .transpose()?;
    let line = line.map(|line| room.rigging.give_line(rig, line));

    let has_handle = motion != Motion::Sprung
        && piece.flag(&HANDLE)
        && line.is_some_and(|line| line.answer.is_none());
    let grip = has_handle.then(|| DVec2::new(piece.number(&GRIP_X), piece.number(&GRIP_Y)));
    let batten = if top == Top::Bare {
        0.0
    } else {
        room.arena.px(BATTEN)
    };
    let pattern = Pattern::new(piece, room.tile, batten, grip);
    let options = BodyOptions::new(pattern.shape()?, pattern.bounds.feet());
    let cutout = room.hang(
        piece,
        options.kind(Kind::Kinematic).channel(channel::SCENERY),
    )?;

    let track = line.map(|line| {
        let stop = |notch: u8| cutout.home + step * (f64::from(notch) - f64::from(line.notch));
        let shift = step * f64::from(line.last());
        room.rigging.add_rider(rig, &cutout, shift);
        let stops = (0..line.notches).map(|notch| stop(notch).into()).collect();
        Rc::new(Track { rig, stops, shift })
    });
    let ledge = (top != Top::Bare).then(|| Ledge::new(&mut room.arena, pattern.bounds, batten));
    room.add(Card {
        cutout,
        pattern: Rc::new(pattern),
        motion,
        top,
        track,
        ledge: ledge.transpose()?,
        lit: false,
        held: false,
        chosen: false,
    });
    Ok(())
}

/// From one notch to the next, in tiles.
fn step(piece: &Piece, motion: Motion) -> DVec2 {
    match motion {
        Motion::Fly => DVec2::Y * piece.number(&STEP),
        Motion::Wing => DVec2::X * piece.number(&STEP),
        Motion::Sprung => DVec2::Y * piece.number(&SPRUNG_STEP),
        Motion::Still => DVec2::ZERO,
    }
}

fn line(piece: &Piece, step: DVec2) -> Result<Line, Error> {
    let [notches, notch] = [NOTCHES, NOTCH].map(|property| piece.number(&property) as u8);
    if notch >= notches {
        return Err(Error(
            "notch must be less than notches, since the first is 0".into(),
        ));
    }
    if step.length() < 1.0 {
        return Err(Error("step must not be 0".into()));
    }
    Ok(Line {
        notches,
        notch,
        sense: sense(step),
        answer: piece.choice(&ANSWER, &ANSWERS),
        hand: None,
    })
}

fn sense(shift: DVec2) -> i8 {
    shift.element_sum().signum() as i8
}

impl Card {
    fn solid_ledge(&self) -> Option<BodyId> {
        self.ledge
            .as_ref()
            .filter(|ledge| ledge.solid)
            .map(|ledge| ledge.body)
    }

    fn line_mut<'a>(&self, rigging: &'a mut Rigging) -> Option<&'a mut Line> {
        rigging.line_mut(self.track.as_ref()?.rig)
    }

    fn is_hauled(&self, rigging: &Rigging) -> bool {
        self.track
            .as_ref()
            .is_some_and(|track| rigging.is_hauled(track.rig))
    }
}

impl Entity for Card {
    fn cutout(&self) -> &Cutout {
        &self.cutout
    }

    fn thing(&self, arena: &Arena, rigging: &Rigging) -> Outcome<Thing<'_>> {
        let track = self.track.as_deref();
        let line = track.and_then(|track| rigging.line(track.rig));
        let heading = |line: Line| {
            if self.is_hauled(rigging) {
                line.last()
            } else {
                line.nearest_notch(line.goal())
            }
        };
        let next_stop = |line: Line| match line.answer? {
            Answer::Next => Some(line.after(0)),
            _ => rigging.intent().map(|way| line.after(way)),
        };
        let view = CardView {
            motion: self.motion,
            top: self.top,
            ledge: self.solid_ledge(),
            lit: self.lit,
            polygons: &self.pattern.polygons,
            batten: self.pattern.batten,
            handle: self.handle(arena)?,
            stops: track.map_or(&[], |track| &track.stops),
            heading: line.map_or(0, heading),
            held: self.held,
            chosen: self.chosen,
            rig: track.map(|track| track.rig as u8),
            answer: line.and_then(|line| line.answer),
            next_stop: line.and_then(next_stop),
        };
        self.cutout.thing(&arena.world, Material::Card(view))
    }

    fn respond(&mut self, arena: &mut Arena, exposure: &Exposure<'_>) -> Outcome {
        self.lit = exposure.lamps.contains(&self.cutout.body);
        let Some(ledge) = &mut self.ledge else {
            return Ok(());
        };
        let in_use = ledge.solid && exposure.footing.contains(&ledge.body);
        let solid = self.top == Top::Ledge || self.lit || in_use;
        if self.top == Top::Glass && solid != ledge.solid {
            let at = centre(arena.bounds_of(ledge.body)?).into();
            arena.cues.push(Cue::Glass { at, solid });
        }
        ledge.update(arena, solid, self.held)
    }

    /// The rigging has set the card on its way, and its ledge goes with it.
    fn follow(&mut self, arena: &mut Arena) -> Outcome {
        let velocity = arena.world.body(self.cutout.body)?.velocity();
        match &self.ledge {
            Some(ledge) if arena.world.body(ledge.body)?.velocity() != velocity => {
                arena.world.body_mut(ledge.body)?.set_velocity(velocity)
            }
            _ => Ok(()),
        }
    }

    fn settle(&mut self, arena: &mut Arena, rigging: &mut Rigging) -> Outcome {
        if let (Motion::Sprung, Some(ledge), Some(track)) =
            (self.motion, &mut self.ledge, &self.track)
        {
            let before = ledge.is_loaded();
            rigging.load(
                track.rig,
                i32::from(ledge.weigh(arena)?) - i32::from(before),
            );
        }
        Ok(())
    }

    fn beat(&self, _: &Arena) -> Option<u32> {
        self.sinking_ledge().map(|_| 0)
    }

    fn sinking_ledge(&self) -> Option<BodyId> {
        let ledge = self.ledge.as_ref().map(|ledge| ledge.body);
        ledge.filter(|_| self.motion == Motion::Sprung)
    }

    fn touch(&self, _: &Arena, _: DVec2) -> Outcome<Touch> {
        Ok(Touch::Face(self.solid_ledge()))
    }

    fn handle(&self, arena: &Arena) -> Outcome<Option<Handle>> {
        let Some(offset) = self.pattern.handle else {
            return Ok(None);
        };
        let centre = arena.feet(self.cutout.body)? + offset;
        Ok(Some(Handle {
            centre: centre.into(),
            radius: self.pattern.handle_radius,
            cover: arena.cover(self.cutout.body, centre)?,
        }))
    }

    fn grip(&self, arena: &Arena, rigging: &Rigging, point: DVec2) -> Outcome<Option<DVec2>> {
        let grip = arena.feet(self.cutout.body)? - point;
        Ok((!self.is_hauled(rigging)).then_some(grip))
    }

    fn draw_to(&mut self, _: &Arena, rigging: &mut Rigging, to: DVec2) -> Outcome {
        if let (Some(line), Some(track)) = (self.line_mut(rigging), &self.track) {
            let along = (to - DVec2::from(track.stops[0])).dot(track.shift);
            line.hand = Some(Hand {
                travel: (along / track.shift.length_squared()).clamp(0.0, 1.0),
                sense: sense(track.shift),
            });
            self.held = true;
        }
        Ok(())
    }

    fn is_held(&self) -> bool {
        self.held
    }

    fn let_go(&mut self, arena: &mut Arena, rigging: &mut Rigging) {
        self.chosen = false;
        if std::mem::take(&mut self.held) {
            let way = self.line_mut(rigging).and_then(Line::release);
            arena.cues.extend(way.map(|way| Cue::Move { way }));
        }
    }

    /// With two notches it goes to the other. With three it must be told which.
    fn tap(&mut self, arena: &mut Arena, rigging: &mut Rigging) -> bool {
        let Some(line) = self.line_mut(rigging) else {
            return false;
        };
        let waits = line.notches > 2;
        let travel = line.travel_at(if waits { line.notch } else { 1 - line.notch });
        line.hand = line.hand.map(|hand| Hand { travel, ..hand });
        self.let_go(arena, rigging);
        self.chosen = waits;
        waits
    }

    fn place(&mut self, arena: &Arena, rigging: &Rigging, point: DVec2) -> Outcome<Option<DVec2>> {
        self.chosen = false;
        let is_free = self
            .handle(arena)?
            .is_some_and(|handle| handle.cover.is_none())
            && !self.is_hauled(rigging);
        let (Some(track), Some(offset)) = (&self.track, self.pattern.handle) else {
            return Ok(None);
        };
        let reach = arena.px(STOP_REACH);
        let is_near = |&stop: &Point| (DVec2::from(stop) + offset).distance(point) < reach;
        Ok((is_free && track.stops.iter().any(is_near)).then_some(-offset))
    }
}
