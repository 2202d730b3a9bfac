//! Each rule, in the smallest room that shows it.

mod cards;
mod clicks;
mod foresight;
mod ghosts;
mod hero;
mod history;
mod paper;
mod puppets;
mod rooms;
mod wood;

use super::{Cue, Material, Thing};
use crate::player::Player;
use crate::sketch::sketch;

/// The thing that the map gave `look=name`.
fn thing<'a>(player: &'a Player, name: &str) -> Thing<'a> {
    let things = player.play.things();
    things.into_iter().find(|thing| thing.look == name).unwrap()
}

fn is_solid(player: &Player, name: &str) -> bool {
    matches!(
        thing(player, name).material,
        Material::Ghost { solid: true, .. } | Material::Wood { solid: true, .. }
    )
}

fn count(player: &Player, is_wanted: fn(&Cue) -> bool) -> usize {
    player.cues.iter().filter(|cue| is_wanted(cue)).count()
}

#[test]
fn a_bad_property_is_refused_by_object_and_name() {
    let cases = [
        (
            "puppet 0 0 40 64 role=king",
            "role must be one of patrol, stand, chase, mimic, puppeteer",
        ),
        ("puppet 0 0 40 64 tin=maybe", "tin must be true or false"),
        (
            "curtain 0 0 40 64 kind=silk",
            "kind must be one of velvet, beads, gauze",
        ),
        (
            "ghost 0 0 40 64 dx=far",
            "dx must be a number from -1000 to 1000",
        ),
        ("wood 0 0 40 64 up=-1", "up must be a number from 0 to 1000"),
        ("paper 0 0 4000 64", "a sheet must be 1 to 2,048 px a side"),
    ];
    for (object, cause) in cases {
        let error = sketch(&format!("ground 0 480 1024 576; {object}"))
            .err()
            .unwrap();
        let class = object.split(' ').next().unwrap();
        assert_eq!(error.to_string(), format!("the {class} with id 1: {cause}"));
    }
}
