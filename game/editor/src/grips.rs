//! The points by which a selected thing is resized, and its notches, handle, track and beat are set.

use footlight::Rect;
use footlight_rules::class::Value;
use footlight_rules::gait::TILE;
use footlight_rules::space::{centre, grown, nearest};
use footlight_rules::{Error, Piece, Room};
use glam::{DVec2, dvec2};

use crate::pieces::{STEP, between, fitted, number, shift, size, snapped, text, top_left, value};
use crate::target::Target;

/// px. Nothing is made smaller.
const LEAST_SIZE: DVec2 = dvec2(STEP, 8.0);
/// px within the room's edges, where a track or a beat with no end is gripped.
const EDGE: f64 = 1.5 * TILE;
/// Each property that limits a track or a beat, and which way it does.
const LIMITS: [(&str, DVec2); 3] = [
    ("left", DVec2::NEG_X),
    ("right", DVec2::X),
    ("up", DVec2::NEG_Y),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// The opposite corner stays put.
    Corner {
        opposite: DVec2,
    },
    /// A card's furthest notch.
    Notch,
    Handle,
    /// One end of a track or a beat.
    Limit(&'static str, DVec2),
    /// Where its rig takes it.
    Shift,
}

/// Each grip of a target, and where it is.
pub fn of(target: Target, room: &Room) -> Vec<(Grip, DVec2)> {
    let bounds = target.bounds(room);
    let mut grips = target.piece(room).map(of_piece).unwrap_or_default();
    if target != Target::Start && bounds.width() > 0.0 {
        let corners = [top_left(bounds), top_left(bounds) + size(bounds)];
        grips.extend([0, 1].map(|index| {
            (
                Grip::Corner {
                    opposite: corners[1 - index],
                },
                corners[index],
            )
        }));
    }
    let in_view = grown(Room::BOUNDS, -TILE, -STEP);
    grips
        .into_iter()
        .map(|(grip, at)| (grip, nearest(in_view, at)))
        .collect()
}

fn of_piece(piece: &Piece) -> Vec<(Grip, DVec2)> {
    let bounds = piece.bounds();
    let mut grips = Vec::new();
    grips.extend(far_notch(piece).map(|way| (Grip::Notch, head(bounds) + way)));
    if value(piece, "handle") == Some(Value::Flag(true)) && text(piece, "answer") == "none" {
        let given =
            DVec2::from(["gripx", "gripy"].map(|name| number(piece, name).unwrap_or(0.0))) * TILE;
        let offset = DVec2::select(given.cmpeq(DVec2::ZERO), size(bounds) / 2.0, given);
        grips.push((Grip::Handle, top_left(bounds) + offset));
    }
    if let Some(shift) = shift(piece) {
        grips.push((Grip::Shift, centre(bounds) + shift));
    } else if ["", "patrol"].contains(&text(piece, "role").as_str()) {
        for (name, way) in LIMITS {
            let end = number(piece, name).map(|tiles| centre(bounds) + way * tiles * TILE);
            grips.extend(end.map(|end| (Grip::Limit(name, way), nearest(unlimited(), end))));
        }
    }
    grips
}

fn unlimited() -> Rect {
    grown(Room::BOUNDS, -EDGE, -EDGE)
}

/// The middle of its top.
fn head(bounds: Rect) -> DVec2 {
    dvec2(centre(bounds).x, bounds.top)
}

fn axis(piece: &Piece) -> DVec2 {
    if piece.class.name == "wing" {
        DVec2::X
    } else {
        DVec2::Y
    }
}

/// For each notch of a card, how many steps it is from the one at which the card starts.
fn steps(piece: &Piece) -> impl Iterator<Item = f64> {
    let start = number(piece, "notch").unwrap_or(0.0);
    (0..number(piece, "notches").unwrap_or(2.0) as u8).map(move |notch| f64::from(notch) - start)
}

fn most_steps(piece: &Piece) -> f64 {
    steps(piece)
        .max_by(|a, b| a.abs().total_cmp(&b.abs()))
        .unwrap_or(1.0)
}

fn far_notch(piece: &Piece) -> Option<DVec2> {
    Some(axis(piece) * number(piece, "step")? * TILE * most_steps(piece))
}

/// The ways from a piece to each other place that its notches or its rig give it.
pub fn other_places(piece: &Piece) -> Vec<DVec2> {
    let Some(step) = number(piece, "step") else {
        return Vec::from_iter(shift(piece));
    };
    let others = steps(piece).filter(|&steps| steps != 0.0);
    others
        .map(|steps| axis(piece) * step * TILE * steps)
        .collect()
}

pub fn drag(target: Target, room: &mut Room, grip: Grip, to: DVec2) -> Result<(), Error> {
    let bounds = target.bounds(room);
    if let Grip::Corner { opposite } = grip {
        let outward = (centre(bounds) - opposite).signum();
        let wanted = ((snapped(to, STEP) - opposite) * outward).max(LEAST_SIZE);
        let area = fitted(
            &target.area(room),
            between(opposite, opposite + wanted * outward),
        );
        target.set_area(room, area);
        return Ok(());
    }
    let Target::Piece(index) = target else {
        return Ok(());
    };
    let piece = &mut room.pieces[index];
    let in_tiles = |way: DVec2| snapped(way, STEP) / TILE;
    match grip {
        Grip::Notch => {
            let step = in_tiles((to - head(bounds)) / most_steps(piece)).dot(axis(piece));
            piece.set("step", step.abs().max(1.0).copysign(step))?;
        }
        Grip::Handle => {
            let inside = nearest(grown(bounds, -TILE, -TILE), to);
            let grip = in_tiles(inside - top_left(bounds));
            piece.set("gripx", grip.x)?.set("gripy", grip.y)?;
        }
        Grip::Limit(name, way) => {
            let has_end = (nearest(unlimited(), to + way) - to).dot(way) > 0.0;
            let unset = piece
                .class
                .property(name)
                .map(|property| property.default());
            let tiles = in_tiles(to - centre(bounds)).dot(way).max(0.0);
            piece.set(name, unset.filter(|_| !has_end).unwrap_or(tiles.into()))?;
        }
        Grip::Shift => {
            let shift = in_tiles(to - centre(bounds));
            if shift != DVec2::ZERO {
                piece.set("dx", shift.x)?.set("dy", shift.y)?;
            }
        }
        Grip::Corner { .. } => {}
    }
    Ok(())
}
