//! What the names and properties of layers, tiles and objects say about the ground.

use super::layers::Setting;
use super::object::label;
use super::outline::Outline;
use super::roles::{self, Finding, LayerRoles, Surroundings};
use super::start;
use super::words::{affirms, classes, flag, holds, is_one_of, labels, said};
use crate::level::{Figure, Properties, Thing};

const SOLID: &[&str] = &[
    "collides",
    "collide",
    "collidable",
    "collider",
    "colliders",
    "collision",
    "collisions",
    "solid",
    "solids",
    "blocked",
];
const ONE_WAY: &[&str] = &[
    "oneway",
    "unisolid",
    "semisolid",
    "passthrough",
    "jumpthrough",
    "jumpthru",
    "dropthrough",
];
/// What is met, and does not block.
const SENSOR: &[&str] = &["sensor", "trigger", "passable"];
const SLOPE: &[&str] = &["slope", "slopes", "ramp"];
const TERRAIN: &[&str] = &[
    "ground", "terrain", "floor", "floors", "wall", "walls", "world", "main",
];
const PLATFORMS: &[&str] = &["platform", "platforms"];
const FRONT: &[&str] = &["foreground", "front", "fg", "overhead"];
/// Words that make `Ground Decoration` no ground.
const SCENERY: &[&str] = &[
    "background",
    "back",
    "bg",
    "foreground",
    "fg",
    "deco",
    "decor",
    "decoration",
    "decorations",
    "detail",
    "details",
    "shadow",
    "shadows",
];
/// Things that move or are met, which maps have long relied on to be no ground in any layer.
/// A game keeps its other things out of the ground by answering for them in `World::add_level`.
const ACTORS: &[&str] = &[
    "ball", "curtain", "door", "exit", "flat", "foil", "ghost", "paper", "plate", "puppet", "rose",
    "sign", "wood",
];

/// What the names and properties of a layer and its groups say.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub solid: Option<bool>,
    pub one_way: Option<bool>,
    pub in_front: Option<bool>,
    pub named_solid: bool,
    pub named_terrain: bool,
    pub named_platforms: bool,
    pub named_one_way: bool,
    pub named_front: bool,
    roles: LayerRoles,
}

impl Marks {
    pub fn of_child(&self, name: &str, class: &str, properties: &Properties) -> Self {
        let named = |words| affirms(name, words) || affirms(class, words);
        // A group called `World` holds the sky as well, so the weaker names are not passed down.
        let named_ground = |words| named(words) && !holds(name, SCENERY);
        let is_mixed = [TERRAIN, PLATFORMS, SCENERY]
            .iter()
            .any(|words| holds(name, words));
        Self {
            roles: self.roles.of_child([name, class], properties, is_mixed),
            solid: flag(properties, SOLID).or(self.solid),
            one_way: flag(properties, ONE_WAY).or(self.one_way),
            in_front: flag(properties, &["foreground"]).or(self.in_front),
            named_solid: named(SOLID) || self.named_solid,
            named_terrain: named_ground(TERRAIN),
            named_platforms: named_ground(PLATFORMS),
            named_one_way: named(ONE_WAY),
            named_front: named(FRONT) || self.named_front,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    None,
    Platform,
    Floor,
    /// The start, or one of the game's things.
    Actor,
    Other,
}

/// A tile or object that could be ground.
pub struct Candidate {
    pub shapes: Vec<Outline>,
    pub solid: Option<bool>,
    pub one_way: Option<bool>,
    pub class: Class,
    pub label: String,
    pub finding: Option<Finding>,
    /// It is called a slope, and has no shape to say which.
    pub is_slope: bool,
    /// It has turned out to be ground, though no property says so.
    pub is_guessed: bool,
}

impl Candidate {
    pub fn new(
        thing: &Thing,
        shapes: Vec<Outline>,
        has_shapes: bool,
        is_a_cell: bool,
        setting: &Setting,
    ) -> Self {
        let properties = &thing.properties;
        let is_of = |words| classes(thing).any(|class| affirms(class, words));
        let says = |words| flag(properties, words).or(is_of(words).then_some(true));
        let is_a_sensor = says(SENSOR) == Some(true) && said(properties, "solid").is_none();
        let solid = if is_a_sensor {
            Some(false)
        } else {
            says(SOLID)
        };
        let finding = roles::find(
            thing,
            &Surroundings {
                layer: setting.marks.roles,
                is_a_cell,
                is_solid: solid.or(setting.marks.solid) == Some(true),
                is_distant: setting.parallax != [1.0, 1.0],
            },
        );
        let is_start = finding.is_none() && start::is_named_as_start(thing);
        let class = match thing.class.trim() {
            class if is_one_of(class, ACTORS) || is_start => Class::Actor,
            _ if is_of(PLATFORMS) => Class::Platform,
            _ if is_of(&["floor", "ground", "wall", "slope"]) => Class::Floor,
            "" => Class::None,
            _ => Class::Other,
        };
        let slants = labels(thing).any(|name| affirms(name, SLOPE))
            || (properties.iter())
                .any(|(name, value)| affirms(name, SLOPE) && value.as_text() != Some(""));
        Self {
            shapes,
            solid,
            one_way: says(ONE_WAY),
            class,
            finding,
            is_slope: is_a_cell && !has_shapes && slants && flag(properties, SLOPE) != Some(false),
            is_guessed: false,
            label: match thing.figure {
                Figure::Tile => "a tile".into(),
                _ => format!("object {}", label(thing.id, &thing.name, &thing.class)),
            },
        }
    }

    pub fn is_possible(&self) -> bool {
        !self.shapes.is_empty()
            && self.class != Class::Actor
            && (self.solid != Some(false) || self.one_way == Some(true))
    }

    pub fn is_marked(&self) -> bool {
        self.solid == Some(true) || self.one_way == Some(true)
    }
}
