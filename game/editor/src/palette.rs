//! New pieces, each as a maker would first want it, and the room that a maker starts from.

use footlight::Rect;
use footlight_rules::class::Class;
use footlight_rules::gait::TILE;
use footlight_rules::looks::{self, LOOKS};
use footlight_rules::space::{around, centre, standing};
use footlight_rules::{Area, Error, Piece, Room};
use glam::{DVec2, dvec2};

use crate::pieces::{STEP, size, snapped, text};

/// Tiles to each unit of a look's proportions.
const CARD_SCALE: f64 = 0.75;

/// A gap too wide and a wall too high, which one card can solve.
pub fn first_room() -> Result<Room, Error> {
    let tiles = |[left, top, right, bottom]: [f64; 4]| {
        Area::Box(Rect::new(
            left * TILE,
            top * TILE,
            right * TILE,
            bottom * TILE,
        ))
    };
    let mut room = Room {
        start: [4.0 * TILE, 15.0 * TILE],
        ..Room::default()
    };
    room.add_terrain(tiles([0.0, 15.0, 13.0, 18.0]), false);
    room.add_terrain(tiles([21.0, 8.0, 32.0, 18.0]), false);
    room.add("exit", tiles([27.0, 5.5, 28.5, 8.0]))?;
    Ok(room)
}

/// Adds a piece with its middle near `at`, and returns its place.
pub fn add(room: &mut Room, class: &Class, at: DVec2) -> Result<usize, Error> {
    let is_unused = |look: &&looks::Look| {
        room.pieces
            .iter()
            .all(|piece| text(piece, "look") != look.name)
    };
    let of_the_set = LOOKS.iter().filter(|look| look.set == room.set.name());
    let look = of_the_set
        .chain(LOOKS.iter())
        .find(is_unused)
        .map_or("", |look| look.name);

    let piece = room.add(class.name, Area::Box(around(at, 0.0, 0.0)))?;
    piece.stand_at(at.into(), TILE);
    if class.looks == looks::NAMES {
        piece.set("look", look)?;
        let extent = snapped(
            DVec2::from(looks::find(look).proportions.map(f64::from)) * CARD_SCALE * TILE,
            TILE,
        );
        piece.area = Area::Box(standing(at, extent));
    }
    let extent = size(piece.bounds());
    piece.area = Area::Box(standing(
        snapped(at + dvec2(0.0, extent.y / 2.0), STEP),
        extent,
    ));
    prepare(piece)?;
    Ok(room.pieces.len() - 1)
}

/// A card goes toward the middle of the room, and its handle keeps off its face.
fn prepare(piece: &mut Piece) -> Result<(), Error> {
    let (bounds, inward) = (
        piece.bounds(),
        (centre(Room::BOUNDS) - centre(piece.bounds())).signum(),
    );
    match piece.class.name {
        "fly" => _ = piece.set("step", 4.0 * inward.y)?,
        "wing" => _ = piece.set("step", 5.0 * inward.x)?,
        "sign" => _ = piece.set("text", "· · ·")?,
        "puppet" => _ = piece.set("left", 3.0)?.set("right", 3.0)?,
        _ => {}
    }
    if piece.class.property("gripx").is_some() {
        piece
            .set("gripx", 1.0)?
            .set("gripy", bounds.height() / TILE - 1.0)?;
    }
    Ok(())
}

/// A room that holds one piece to show on a button, and the square that frames it.
pub fn sample(class: &Class, look: &str) -> Result<(Room, Rect), Error> {
    let mut room = Room {
        start: [-400.0, -400.0],
        ..Room::default()
    };
    let index = add(&mut room, class, centre(Room::BOUNDS))?;
    let piece = &mut room.pieces[index];
    if !look.is_empty() {
        piece.set("look", look)?;
    }
    if class.looks == looks::NAMES && !look.is_empty() {
        let extent = DVec2::from(looks::find(look).proportions.map(f64::from)) * CARD_SCALE * TILE;
        piece.area = Area::Box(standing(piece.bounds().feet().into(), extent));
    }
    if class.property("text").is_some() {
        piece.set("text", "A B C")?.area = Area::Box(standing(
            piece.bounds().feet().into(),
            dvec2(3.0, 2.0) * TILE,
        ));
    }
    let half = size(piece.bounds()).max_element().max(1.5 * TILE) * 0.6;
    let frame = around(centre(piece.bounds()), half, half);
    Ok((room, frame))
}
