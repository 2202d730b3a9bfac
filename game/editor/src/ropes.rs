//! Tying pieces together, which gives them the name of one rig.

use footlight_rules::class::Value;
use footlight_rules::{Error, Piece, Room};

use crate::draft::Refusal;
use crate::pieces::{number, shift, text, value};

/// Tiles that a piece is hoisted by, until its maker says otherwise. A wooden handle is pulled down.
const HOIST: f64 = 3.0;
/// What all the cards of one line have alike.
const OF_THE_LINE: [&str; 3] = ["notches", "notch", "answer"];

/// The property in which a piece names its rig.
fn knot(piece: &Piece) -> Option<&'static str> {
    ["rig", "key"]
        .into_iter()
        .find(|name| piece.class.property(name).is_some())
}

/// Empty if it is on none.
pub fn rig(piece: &Piece) -> String {
    knot(piece)
        .map(|name| text(piece, name))
        .unwrap_or_default()
}

/// Whatever was tied to either is then tied to both.
pub fn tie(room: &mut Room, ends: [usize; 2]) -> Result<(), Refusal> {
    if ends.iter().any(|&end| knot(&room.pieces[end]).is_none()) {
        return Err(Refusal::NoRope);
    }
    let before = ends.map(|end| rig(&room.pieces[end]));
    let unused = (1..).map(|number| format!("rope {number}"));
    let mut unused = unused.filter(|name| room.pieces.iter().all(|piece| rig(piece) != *name));
    let name = (before.iter().find(|name| !name.is_empty()).cloned())
        .or_else(|| unused.next())
        .unwrap_or_default();
    for (index, piece) in room.pieces.iter_mut().enumerate() {
        let is_tied =
            ends.contains(&index) || (!rig(piece).is_empty() && before.contains(&rig(piece)));
        if let Some(knot) = knot(piece).filter(|_| is_tied) {
            piece.set(knot, name.as_str())?;
            if number(piece, "dy").is_some() && shift(piece).is_none() {
                piece.set(
                    "dy",
                    if piece.class.name == "wood" {
                        HOIST
                    } else {
                        -HOIST
                    },
                )?;
            }
        }
    }
    let is_card = |piece: &Piece| rig(piece) == name && number(piece, "step").is_some();
    match room.pieces.iter().position(is_card) {
        Some(first) => Ok(match_line(room, first)?),
        None => Ok(()),
    }
}

pub fn untie(piece: &mut Piece) -> Result<(), Error> {
    for name in ["rig", "key", "dx", "dy", "period"] {
        if let Some(property) = piece.class.property(name) {
            piece.set(name, property.default())?;
        }
    }
    Ok(())
}

/// Sets a property, and whatever must follow from it.
pub fn set(room: &mut Room, index: usize, name: &str, to: Value) -> Result<(), Error> {
    let piece = &mut room.pieces[index];
    piece.set(name, to)?;
    if let (Some(notches), Some(notch)) = (number(piece, "notches"), number(piece, "notch")) {
        piece.set("notch", notch.min(notches - 1.0))?;
    }
    if name == "period" && shift(piece).is_none() {
        piece.set("dy", -HOIST)?;
    }
    if OF_THE_LINE.contains(&name) {
        match_line(room, index)?;
    }
    Ok(())
}

/// Gives the other cards of a card's line its notches and its answer.
fn match_line(room: &mut Room, index: usize) -> Result<(), Error> {
    let model = room.pieces[index].clone();
    let is_tied = |piece: &&mut Piece| !rig(piece).is_empty() && rig(piece) == rig(&model);
    for piece in room.pieces.iter_mut().filter(is_tied) {
        for property in OF_THE_LINE
            .iter()
            .filter_map(|name| piece.class.property(name))
        {
            piece.set(
                property.name,
                value(&model, property.name).unwrap_or(property.default()),
            )?;
        }
    }
    Ok(())
}
