//! Looks a room over for mistakes.

use footlight::{Level, Rect};
use glam::DVec2;

use crate::cutout::LOOK;
use crate::error::Error;
use crate::gait::TILE;
use crate::piece::Piece;
use crate::play::Play;
use crate::rig::{DX, DY, KEY, PERIOD, RIG};
use crate::room::{Flaw, Room, likely, pieces_of};
use crate::space::{centre, grown, holds, overlap, standing, union};
use crate::view::{Material, Thing};

/// What the curtains and the valance leave in view.
fn in_view() -> Rect {
    let mut view = grown(Room::BOUNDS, -Room::PROSCENIUM * TILE, 0.0);
    view.top += TILE;
    view
}

/// Every flaw of a map that is meant as a room, whatever its size.
pub fn check_map(level: &Level) -> Result<Vec<Flaw>, Error> {
    if !Room::fits(level) {
        let mut flaws = vec![Flaw::WrongSize];
        pieces_of(level, &mut flaws)?;
        // Such a map is likely to have many classes of its own.
        flaws.retain(|flaw| !matches!(flaw, Flaw::UnknownClass { likely: None, .. }));
        return Ok(flaws);
    }
    let mut reading = Room::read(level)?;
    Play::new(&reading.room)?;
    reading.flaws.extend(reading.room.check());
    Ok(reading.flaws)
}

impl Room {
    /// The mistakes that can be seen without playing it.
    pub fn check(&self) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        if !self.pieces.iter().any(|piece| piece.class.name == "exit") {
            flaws.push(Flaw::NoExit);
        }
        let play = Play::new(self).ok();
        flaws.extend(play.as_ref().and_then(|play| self.bad_start(play)));
        for piece in &self.pieces {
            let place = outside(piece).or_else(|| exit_in_the_air(piece, play.as_ref()?));
            let rig = self.idle_rig(piece).or_else(|| self.idle_rider(piece));
            flaws.extend(
                [place, unknown_look(piece), rig, self.odd_notches(piece)]
                    .into_iter()
                    .flatten(),
            );
        }
        flaws
    }

    fn bad_start(&self, play: &Play) -> Option<Flaw> {
        let him = standing(self.start.into(), play.hero().size.into());
        let sides = Rect {
            top: him.top,
            ..in_view()
        };
        if union(sides, him) != sides {
            return Some(Flaw::StartOutside);
        }
        let fall = Rect {
            top: him.bottom - 1.0,
            bottom: Self::BOUNDS.bottom + 1.0,
            ..him
        };
        (!footings(play).any(|footing| overlap(footing, fall))).then_some(Flaw::StartOverNothing)
    }

    /// The rigs that something can move, or with `riders`, those that something hangs on.
    fn rigs(&self, riders: bool) -> impl Iterator<Item = &str> + Clone {
        let names = self.pieces.iter().flat_map(move |piece| {
            let (rig, is_plate) = (piece.text(&RIG), piece.class.name == "plate");
            let drives = is_plate
                || is_card(piece)
                || piece.class.name == "wood"
                || piece.number(&PERIOD) > 0.0;
            match riders {
                true => [if is_plate { "" } else { rig }, ""],
                false => [if drives { rig } else { "" }, piece.text(&KEY)],
            }
        });
        names.filter(|name| !name.is_empty())
    }

    fn idle_rig(&self, piece: &Piece) -> Option<Flaw> {
        let (id, is_plate) = (piece.id, piece.class.name == "plate");
        let rig = piece.text(if is_plate { &RIG } else { &KEY });
        let is_idle = (is_plate || !rig.is_empty()) && !self.rigs(true).any(|name| name == rig);
        is_idle.then(|| Flaw::IdleRig {
            id,
            rig: rig.to_owned(),
            likely: likely(rig, self.rigs(true)),
        })
    }

    fn idle_rider(&self, piece: &Piece) -> Option<Flaw> {
        piece.class.property(DX.name)?;
        let (id, rig, swings) = (piece.id, piece.text(&RIG), piece.number(&PERIOD) > 0.0);
        let has_way =
            piece.class.name == "door" || [DX, DY].iter().any(|shift| piece.number(shift) != 0.0);
        if !has_way {
            return (swings || !rig.is_empty()).then_some(Flaw::NoWayToGo { id });
        }
        let is_driven =
            swings || piece.class.name == "wood" || self.rigs(false).any(|name| name == rig);
        // A plate that names it nearly rightly has been told of already.
        let is_told = self.rigs(false).any(|name| likely(name, [rig]).is_some());
        (!is_driven && !is_told).then_some(Flaw::Undriven { id })
    }

    fn odd_notches(&self, piece: &Piece) -> Option<Flaw> {
        let rig = Some(piece.text(&RIG)).filter(|rig| !rig.is_empty() && is_card(piece))?;
        let first = (self.pieces.iter()).find(|other| is_card(other) && other.text(&RIG) == rig)?;
        let differs = ["notches", "notch", "answer"].iter().any(|name| {
            let own = piece.values().find(|(set, _)| set == name);
            own.is_some() && own != first.values().find(|(set, _)| set == name)
        });
        differs.then_some(Flaw::OddNotches {
            id: piece.id,
            first: first.id,
        })
    }
}

/// One that moves on a line.
fn is_card(piece: &Piece) -> bool {
    piece.class.property("step").is_some()
}

/// The boxes in which the top of something that he can stand on may be.
fn footings(play: &Play) -> impl Iterator<Item = Rect> {
    let terrain = play.room().into_iter().flat_map(|room| &room.terrain);
    let reach = |thing: Thing<'_>| match thing.material {
        Material::Card(card) if card.batten > 0.0 => {
            let boxes = card
                .stops
                .iter()
                .map(|&stop| standing(stop.into(), thing.size.into()));
            Some(boxes.fold(thing.bounds, union))
        }
        Material::Wood { track, .. } => Some(track),
        Material::Paper { solid: true, .. } | Material::Puppet { .. } => Some(thing.bounds),
        Material::Ghost { .. } | Material::Door { .. } => Some(thing.bounds),
        _ => None,
    };
    let pieces = play.room().into_iter().flat_map(|room| &room.pieces);
    let shifted = pieces.filter_map(|piece| {
        let shift = DVec2::new(piece.number(&DX), piece.number(&DY)) * TILE;
        (shift != DVec2::ZERO).then(|| grown(piece.bounds(), shift.x.abs(), shift.y.abs()))
    });
    let things = play.things().into_iter().filter_map(reach);
    terrain
        .map(|part| part.area.bounds())
        .chain(things)
        .chain(shifted)
}

fn exit_in_the_air(piece: &Piece, play: &Play) -> Option<Flaw> {
    let exit = Some(piece.bounds()).filter(|_| piece.class.name == "exit")?;
    let within_reach = Rect {
        bottom: exit.bottom + play.hero().size[1],
        ..exit
    };
    let is_reached = footings(play).any(|footing| overlap(footing, within_reach));
    (!is_reached).then_some(Flaw::ExitInTheAir { id: piece.id })
}

/// What hangs on a rig may start out of sight, and be hauled in. So may part of a sheet.
fn outside(piece: &Piece) -> Option<Flaw> {
    let is_seen = holds(in_view(), centre(piece.bounds()))
        || !piece.text(&RIG).is_empty()
        || piece.class.traced;
    // Scenery may hang from above, or stand in the wings, so long as some of it shows.
    let may_overhang = piece.class.name != "exit" && piece.class.name != "rose";
    let shows = may_overhang && overlap(in_view(), piece.bounds());
    (!is_seen && !shows).then_some(Flaw::Outside { id: piece.id })
}

fn unknown_look(piece: &Piece) -> Option<Flaw> {
    let (look, known) = (piece.text(&LOOK), piece.class.looks);
    (!look.is_empty() && !known.contains(&look)).then(|| Flaw::UnknownLook {
        id: piece.id,
        look: look.to_owned(),
        likely: likely(look, known.iter().copied()),
    })
}
