//! What stops what, and what the light can find. Every pair not named here is ignored.

use footlight::{Error, Response, World};

pub const TERRAIN: &str = "terrain";
/// One-way ground, which props pass.
pub const BATTEN: &str = "batten";
pub const HERO: &str = "hero";
/// No body is on it: a ray on it tells whether he can reach a puppet.
pub const ARM: &str = "arm";
pub const PUPPET: &str = "puppet";
/// A folded puppet.
pub const STEP: &str = "step";
/// A ghost while it is solid.
pub const GHOST: &str = "ghost";
/// The top of a card, while it is solid.
pub const LEDGE: &str = "ledge";
/// The same while cards move, if it holds only him, or only props and puppets.
pub const HIS_LEDGE: &str = "his ledge";
pub const PROPS_LEDGE: &str = "props' ledge";
pub const WOOD: &str = "wood";
/// Wood that is carried or falling.
pub const LOOSE_WOOD: &str = "loose wood";
pub const PAPER: &str = "paper";
pub const BALL: &str = "ball";
pub const DOOR: &str = "door";
pub const BEADS: &str = "beads";
pub const GAUZE: &str = "gauze";
/// What only the light meets.
pub const SCENERY: &str = "scenery";
/// What nothing meets.
pub const DECOR: &str = "decor";
pub(crate) const POINTER: &str = "pointer";

#[rustfmt::skip]
const MEETS: [(&str, &[&str]); 7] = [
    (HERO,       &[TERRAIN, DOOR, PAPER, GHOST, WOOD, LEDGE, HIS_LEDGE, BATTEN, GAUZE, STEP]),
    (PUPPET,     &[TERRAIN, DOOR, PAPER, GHOST, WOOD, LEDGE, PROPS_LEDGE, BATTEN, BEADS]),
    (WOOD,       &[TERRAIN, DOOR, PAPER, GHOST, WOOD, LEDGE, PROPS_LEDGE, BEADS]),
    (LOOSE_WOOD, &[TERRAIN, DOOR, PAPER, GHOST, WOOD, LEDGE, PROPS_LEDGE, BEADS]),
    (BALL,       &[TERRAIN, DOOR, PAPER, GHOST, WOOD, LEDGE, PROPS_LEDGE, BEADS]),
    (ARM,        &[TERRAIN, DOOR, PAPER]),
    (POINTER,    &[SCENERY, PAPER, GHOST, WOOD, LOOSE_WOOD]),
];

pub fn declare(world: &mut World) -> Result<(), Error> {
    let mut names = vec![DECOR];
    for (name, others) in MEETS {
        for name in others.iter().chain([&name]) {
            if !names.contains(name) {
                names.push(name);
            }
        }
    }
    let lists = |a, b| MEETS.iter().any(|row| row.0 == a && row.1.contains(&b));
    let profile = |&name| {
        let met = names
            .iter()
            .filter(|&&other| lists(name, other) || lists(other, name));
        let blocked = met.map(|&other| (other, Response::Block));
        blocked.chain([("*", Response::Ignore)]).collect()
    };
    let profiles: Vec<Vec<(&str, Response)>> = names.iter().map(profile).collect();
    let table = names.iter().zip(&profiles);
    let table: Vec<_> = table.map(|(&name, list)| (name, &list[..])).collect();
    world.declare_channels(&table)
}

/// The channels of the bodies that have weight.
pub const WEIGHTS: [&str; 5] = [HERO, PUPPET, WOOD, LOOSE_WOOD, BALL];
