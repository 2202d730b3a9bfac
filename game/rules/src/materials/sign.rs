//! Painted words, which nothing can touch.

use crate::class::{Class, Property};
use crate::entity::{Placing, Recipe};
use crate::error::Error;
use crate::piece::Piece;
use crate::view::Sign;

const TEXT: Property = Property::text("text");

pub static SIGN: Recipe = Recipe {
    class: Class {
        name: "sign",
        size: [8.0, 2.0],
        colour: 0xf3e6c8,
        properties: &[TEXT],
        ..Class::PLAIN
    },
    place,
};

fn place(room: &mut Placing<'_>, piece: &Piece) -> Result<(), Error> {
    room.signs.push(Sign {
        key: piece.text(&TEXT).to_owned(),
        area: piece.bounds(),
    });
    Ok(())
}
