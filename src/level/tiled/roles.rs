//! Decides which things are the end, coins, hazards, ladders, checkpoints and enemies.
//!
//! A bool property of the role's name has the last word. Otherwise a thing goes by what it is called
//! or its true properties, then by whether it names another map, and then by its layer.

use super::start;
use super::words::{affirms, holds, holds_only, is_one_of, labels, said};
use crate::level::{Figure, Level, Properties, Role, Thing};
use crate::look::plan::Place;

/// Of a map's ends, only the surest count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    Marked,
    Named,
    /// It names another map, which may be the one before.
    Linked,
    /// A door or a flag, which may be any.
    Likely,
}

pub type Finding = (Role, Evidence);

const PROPERTIES: [(Role, &str); 6] = [
    (Role::End, "end"),
    (Role::Coin, "coin"),
    (Role::Hazard, "hazard"),
    (Role::Ladder, "ladder"),
    (Role::Checkpoint, "checkpoint"),
    (Role::Enemy, "enemy"),
];

/// The first that matches counts, so `checkpoint flag` is no end.
#[rustfmt::skip]
const WORDS: [(Role, &[&str]); 6] = [
    (Role::Checkpoint, &["checkpoint", "checkpoints", "savepoint", "savepoints", "respawn"]),
    (Role::Enemy, &["enemy", "enemies", "monster", "monsters", "mob", "mobs", "foe", "foes", "boss"]),
    (Role::Hazard, &[
        "hazard", "hazards", "spike", "spikes", "trap", "traps", "lava", "acid", "saw", "saws", "danger",
        "dangerous", "death", "deadly", "deathzone", "lethal", "kill", "kills", "killzone", "hurt", "hurts", "damage",
    ]),
    (Role::Ladder, &["ladder", "ladders", "climb", "climbable"]),
    (Role::Coin, &[
        "coin", "coins", "gem", "gems", "diamond", "diamonds", "star", "treasure", "treasures", "fruit", "fruits",
        "item", "items", "pickup", "pickups", "collectible", "collectibles", "collectable", "collectables",
    ]),
    (Role::End, &["exit", "exits", "goal", "goals", "finish", "win", "victory", "celebration", "nextlevel"]),
];
/// These mean the end only by themselves: `patrol end` and `camera target` are none.
const BARE_ENDS: [(Evidence, &[&str]); 2] = [
    (Evidence::Named, &["end", "endpoint"]),
    (
        Evidence::Likely,
        &["door", "doors", "portal", "portals", "flag", "target"],
    ),
];
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "is", "can", "deals", "the", "of", "level", "stage", "map", "game", "point", "zone", "area", "trigger", "marker",
    "tile", "layer", "entity", "object", "flag", "door", "pole",
];
/// Words that make `exit sign` no end, and a spring in the layer `items` no coin.
#[rustfmt::skip]
const GADGETS: &[&str] = &[
    "sign", "text", "camera", "sound", "light", "path", "switch", "lever", "button", "platform", "platforms",
    "spring", "bouncepad", "trampoline",
];
const CONTAINERS: &[&str] = &["block", "blocks", "box", "boxes", "brick", "crate"];

/// What a layer and its groups say of the things in it.
#[derive(Clone, Copy, Default)]
pub struct LayerRoles {
    said: [Option<bool>; PROPERTIES.len()],
    guess: Option<Finding>,
}

impl LayerRoles {
    /// The name of a layer that `is_mixed`, such as `Ground and ladders`, tells nothing of one tile.
    pub fn of_child(&self, names: [&str; 2], properties: &Properties, is_mixed: bool) -> Self {
        let own = by_names(names.into_iter()).or(by_flags(properties));
        Self {
            said: std::array::from_fn(|at| said(properties, PROPERTIES[at].1).or(self.said[at])),
            guess: own.or(self.guess).filter(|_| !is_mixed),
        }
    }
}

/// Where a thing lies, as far as its role depends on that.
pub struct Surroundings {
    pub layer: LayerRoles,
    pub is_a_cell: bool,
    /// It, or its layer, is marked as ground.
    pub is_solid: bool,
    /// Parallax scenery is not where it seems to be.
    pub is_distant: bool,
}

pub fn find(thing: &Thing, around: &Surroundings) -> Option<Finding> {
    let own = PROPERTIES.map(|(_, name)| said(&thing.properties, name));
    let layer = around.layer.said;
    // An object's own property outranks its layer's, but a tile's is shared with other layers.
    let is_denied = |role: Role| {
        let at = PROPERTIES.iter().position(|known| known.0 == role);
        at.is_some_and(|at| match (own[at], layer[at]) {
            (Some(true), Some(false)) => around.is_a_cell,
            (own, layer) => own.or(layer) == Some(false),
        })
    };
    let answers = own.iter().chain(&layer).zip(PROPERTIES.iter().cycle());
    let mut marked = answers.filter(|(answer, _)| **answer == Some(true));
    match marked.find(|(_, (role, _))| !is_denied(*role)) {
        Some((_, (role, _))) => Some((*role, Evidence::Marked)),
        None => guess(thing, around).filter(|finding| !is_denied(finding.0)),
    }
}

fn guess(thing: &Thing, around: &Surroundings) -> Option<Finding> {
    if thing.class.eq_ignore_ascii_case("exit") {
        return Some((Role::End, Evidence::Marked));
    }
    if around.is_distant || matches!(thing.figure, Figure::Text(_)) || start::is_certain(thing) {
        return None;
    }
    let named = by_names(labels(thing));
    if named.is_none() && start::is_named_as_start(thing) {
        return None;
    }
    let is_a_link = !around.is_a_cell && names_a_map(&thing.properties);
    let own = [
        named,
        by_flags(&thing.properties),
        is_a_link.then_some((Role::End, Evidence::Linked)),
    ];
    let of_layer = around.layer.guess.filter(|&(role, _)| {
        let may_be_solid = matches!(role, Role::Hazard | Role::Ladder);
        (may_be_solid || !around.is_solid) && !labels(thing).any(|name| rules_out(name, role))
    });
    let surest = own.into_iter().flatten().min_by_key(|finding| finding.1);
    let speed = thing.properties.get("speed").and_then(|s| s.as_number());
    match surest.or(of_layer)? {
        // Its box is its path, or only where it sets out.
        (Role::Hazard, evidence) if speed.is_some_and(|speed| speed != 0.0) => {
            Some((Role::Enemy, evidence))
        }
        finding => Some(finding),
    }
}

fn rules_out(name: &str, role: Role) -> bool {
    match role {
        Role::Hazard | Role::Enemy => holds(name, &["sign", "text", "sound", "light"]),
        _ => holds(name, GADGETS) || (role == Role::Coin && holds(name, CONTAINERS)),
    }
}

fn by_names<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Option<Finding> {
    let names = names.filter(|name| !name.is_empty());
    let any = |test: &dyn Fn(&str) -> bool| names.clone().any(test);
    let is_named = |&(role, words): &(Role, &[&str])| {
        any(&|name| affirms(name, words)) && !any(&|name| rules_out(name, role))
    };
    if let Some((role, _)) = WORDS.into_iter().find(is_named) {
        return Some((role, Evidence::Named));
    }
    let is_bare = |(_, words): &(_, &[&str])| any(&|name| holds_only(name, words, FILLERS));
    let (evidence, _) = BARE_ENDS.into_iter().find(is_bare)?;
    Some((Role::End, evidence))
}

/// `isSpike` counts, and `dropsCoin` does not.
fn by_flags(properties: &Properties) -> Option<Finding> {
    let flags = properties.iter();
    let names = flags.filter(|(_, value)| value.as_bool() == Some(true));
    let is_plain = |name: &&str| {
        let lists = WORDS.iter().map(|row| row.1);
        let mut lists = lists.chain(BARE_ENDS.iter().map(|row| row.1));
        lists.any(|words| holds_only(name, words, FILLERS))
    };
    let mut plain = names.map(|(name, _)| &**name).filter(is_plain);
    plain.find_map(|name| by_names([name].into_iter()))
}

/// Whether a property is such as `to = map2` or `next = cave.tmx`.
fn names_a_map(properties: &Properties) -> bool {
    properties.iter().any(|(name, value)| {
        let text = value.as_text().unwrap_or_default();
        if text.is_empty() || text.len() > 200 {
            return false;
        }
        let is_about_maps = |name| holds(name, &["level", "map", "stage", "scene"]);
        match text.rsplit_once('.').map(|parts| parts.1) {
            Some(ending) if is_one_of(ending, &["tmx", "tmj"]) => true,
            Some("json") => is_about_maps(name) || is_about_maps(text),
            Some(_) => false,
            None if holds(name, &["nextlevel", "nextmap"]) => true,
            None => {
                let is_numbered = text.ends_with(|letter: char| letter.is_ascii_digit());
                is_numbered && is_about_maps(text) && !text.contains(' ')
            }
        }
    })
}

/// Keeps only the surest ends. Of doors and links, that is the object furthest from the start.
pub fn choose_ends(level: &mut Level, evidence: &dyn Fn(Place) -> Option<Evidence>) {
    let things = level.objects.iter_mut().chain(&mut level.tile_things);
    let mut ends: Vec<&mut Thing> = things.filter(|t| t.role == Some(Role::End)).collect();
    let surest = ends.iter().filter_map(|end| evidence(end.place)).min();
    let [x, y] = level.start.unwrap_or_default();
    let distance = |end: &Thing| {
        let feet = end.bounds.feet();
        (feet[0] - x).abs() + (feet[1] - y).abs()
    };
    // A tile stands for all its cells, so it has no one distance.
    let layers = &level.plan.layers;
    let is_rival = |end: &Thing| {
        let is_an_object = layers[end.place[0]].grid.is_none();
        is_an_object && evidence(end.place) == surest && surest > Some(Evidence::Named)
    };
    let rivals = ends.iter().filter(|end| is_rival(end));
    let furthest = rivals.max_by(|a, b| distance(a).total_cmp(&distance(b)));
    let furthest = furthest.map(|end| end.place);
    for end in &mut ends {
        if evidence(end.place) != surest || furthest.is_some_and(|place| place != end.place) {
            end.role = None;
        }
    }
}
