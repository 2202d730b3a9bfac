//! The table of materials. It drives loading, the checks and the Tiled project.

mod ball;
mod card;
mod ghost;
mod goals;
mod lamp;
mod paper;
mod plate;
mod puppet;
mod scenery;
mod sign;
mod wood;

pub(crate) use puppet::{ELBOW_ROOM, FOLDED_TICKS};

use crate::class::Class;
use crate::entity::Recipe;

static TABLE: &[&Recipe] = &[
    &goals::EXIT,
    &goals::ROSE,
    &sign::SIGN,
    &card::FLY,
    &card::WING,
    &card::SPRUNG,
    &card::GLASS,
    &lamp::LAMP,
    &ghost::GHOST,
    &scenery::FLAT,
    &scenery::CURTAIN,
    &scenery::DOOR,
    &plate::PLATE,
    &puppet::PUPPET,
    &wood::WOOD,
    &paper::PAPER,
    &paper::FOIL,
    &ball::BALL,
];

pub fn classes() -> impl Iterator<Item = &'static Class> {
    TABLE.iter().map(|recipe| &recipe.class)
}

/// The class of this name, in any letter case.
pub fn class(name: &str) -> Option<&'static Class> {
    recipe(name).map(|recipe| &recipe.class)
}

pub(crate) fn recipe(name: &str) -> Option<&'static Recipe> {
    let named = |recipe: &&Recipe| recipe.class.name.eq_ignore_ascii_case(name);
    TABLE.iter().copied().find(named)
}
