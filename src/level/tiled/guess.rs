//! Decides what is ground, what is one-way, and what is drawn over the bodies.
//!
//! The ground is found by the first of these rules that matches:
//!
//! 1. layers marked as solid, by a property or by a name such as `collision`;
//! 2. tiles marked as solid, by a property or class;
//! 3. layers with a name such as `ground`, and objects of class `platform` or `floor`;
//! 4. the last tile layer.
//!
//! Whatever the rule, a property on a layer, tile or object has the last word.

use std::collections::BTreeSet;

use super::layers::Draft;
use super::limits::Budget;
use super::object::label;
use super::outline::Outline;
use super::words::{affirms, flag, holds};
use super::{Outcome, Warnings, quoted, start};
use crate::level::{Figure, Properties, Thing};
use crate::look::plan::Grid;

/// How far a solid tile may reach, in cells.
const MOST_REACH: f64 = 64.0;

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
const ONE_WAY: &[&str] = &["oneway", "unisolid"];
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

fn is_actor(class: &str) -> bool {
    ACTORS.iter().any(|known| known.eq_ignore_ascii_case(class))
}

/// What the names and properties of a layer and its groups say.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    solid: Option<bool>,
    one_way: Option<bool>,
    in_front: Option<bool>,
    named_solid: bool,
    named_terrain: bool,
    named_platforms: bool,
    named_one_way: bool,
    named_front: bool,
}

impl Marks {
    pub fn of_child(&self, name: &str, class: &str, properties: &Properties) -> Self {
        let named = |words| affirms(name, words) || affirms(class, words);
        // A group called `World` holds the sky as well, so the weaker names are not passed down.
        let named_ground = |words| named(words) && !holds(name, SCENERY);
        Self {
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
enum Class {
    None,
    Platform,
    Floor,
    /// The start, or one of the game's things.
    Actor,
    Other,
}

/// A tile or object that could be ground.
pub struct Candidate {
    shapes: Vec<Outline>,
    solid: Option<bool>,
    one_way: Option<bool>,
    class: Class,
    label: String,
}

impl Candidate {
    pub fn new(thing: &Thing, shapes: Vec<Outline>) -> Self {
        let by_class = |words| affirms(&thing.class, words).then_some(true);
        let class = match thing.class.trim() {
            class if is_actor(class) || start::is_named_as_start(thing) => Class::Actor,
            "" => Class::None,
            class if holds(class, PLATFORMS) => Class::Platform,
            class if holds(class, &["floor", "ground", "wall", "slope"]) => Class::Floor,
            _ => Class::Other,
        };
        Self {
            shapes,
            solid: flag(&thing.properties, SOLID).or(by_class(SOLID)),
            one_way: flag(&thing.properties, ONE_WAY).or(by_class(ONE_WAY)),
            class,
            label: match thing.figure {
                Figure::Tile => "a tile".into(),
                _ => format!("object {}", label(thing.id, &thing.name, &thing.class)),
            },
        }
    }

    fn is_possible(&self) -> bool {
        !self.shapes.is_empty()
            && self.class != Class::Actor
            && (self.solid != Some(false) || self.one_way == Some(true))
    }

    fn is_marked(&self) -> bool {
        self.solid == Some(true) || self.one_way == Some(true)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Rule {
    SolidLayers,
    SolidTiles,
    GroundNames,
    LastTileLayer(usize),
    Nothing,
}

/// Why a piece is ground.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    Property,
    Name,
    Class,
    Last,
}

/// The pieces of a layer that could be ground. Parallax scenery is not where it seems to be.
fn possible(draft: &Draft) -> impl Iterator<Item = (usize, &Candidate)> {
    let is_possible = draft
        .marks
        .solid
        .unwrap_or(draft.layer.parallax == [1.0, 1.0])
        || draft.marks.one_way == Some(true);
    let candidates = draft.candidates.iter().enumerate();
    candidates.filter(move |(_, candidate)| {
        // An object's own property outranks its layer's, but a tile's is shared with other layers.
        candidate.is_possible() && (is_possible || (!draft.holds_tiles && candidate.is_marked()))
    })
}

/// The pieces of the layer at `index` that are ground, and why.
fn choose(
    rule: Rule,
    index: usize,
    draft: &Draft,
    is_terrain_marked: bool,
) -> Vec<(usize, Reason)> {
    let marks = draft.marks;
    let has_marked = draft.candidates.iter().any(Candidate::is_marked);
    let reason = |candidate: &Candidate| {
        // In a layer that only seems to be ground, an object with a class of its own is something else.
        let is_plain = draft.holds_tiles || candidate.class != Class::Other;
        match rule {
            _ if candidate.is_marked()
                || marks.solid == Some(true)
                || marks.one_way == Some(true) =>
            {
                Some(Reason::Property)
            }
            _ if marks.named_solid || marks.named_one_way => Some(Reason::Name),
            Rule::GroundNames if is_plain && (marks.named_terrain || marks.named_platforms) => {
                Some(Reason::Name)
            }
            Rule::GroundNames
                if !draft.holds_tiles
                    && matches!(candidate.class, Class::Platform | Class::Floor) =>
            {
                Some(Reason::Class)
            }
            Rule::LastTileLayer(last) if index == last => Some(Reason::Last),
            _ if is_plain && marks.named_platforms && is_terrain_marked && !has_marked => {
                Some(Reason::Name)
            }
            _ => None,
        }
    };
    possible(draft)
        .filter_map(|(piece, candidate)| Some((piece, reason(candidate)?)))
        .collect()
}

fn choose_rule(drafts: &[Draft]) -> Rule {
    let any = |test: &dyn Fn(&Draft, &Candidate) -> bool| {
        drafts
            .iter()
            .any(|draft| possible(draft).any(|(_, candidate)| test(draft, candidate)))
    };
    if any(&|draft, _| {
        draft.marks.solid.unwrap_or(draft.marks.named_solid) && draft.marks.one_way != Some(true)
    }) {
        Rule::SolidLayers
    } else if any(&|draft, candidate| draft.holds_tiles && candidate.solid == Some(true)) {
        Rule::SolidTiles
    } else if any(&|draft, candidate| {
        let is_named = draft.marks.named_terrain || draft.marks.named_platforms;
        match (draft.holds_tiles, candidate.class) {
            (true, _) | (false, Class::None) => is_named,
            (false, class) => class != Class::Other,
        }
    }) {
        Rule::GroundNames
    } else {
        let is_open = |draft: &Draft| {
            draft.holds_tiles
                && !draft.marks.named_one_way
                && draft.marks.one_way != Some(true)
                && possible(draft).next().is_some()
        };
        drafts
            .iter()
            .rposition(is_open)
            .map_or(Rule::Nothing, Rule::LastTileLayer)
    }
}

/// Gives the pieces that are ground their solids, and reports each guess.
pub fn ground(drafts: &mut [Draft], warnings: &mut Warnings, budget: &mut Budget) -> Outcome<()> {
    let rule = choose_rule(drafts);
    // Platforms beside such a layer are ground too. Beside a collision layer, they are only its art.
    let is_terrain_marked = drafts.iter().any(|draft| {
        draft.marks.named_terrain
            && draft
                .marks
                .solid
                .unwrap_or_else(|| draft.candidates.iter().any(Candidate::is_marked))
    });
    let chosen: Vec<Vec<(usize, Reason)>> = (drafts.iter().enumerate())
        .map(|(index, draft)| choose(rule, index, draft, is_terrain_marked))
        .collect();
    let has_terrain = drafts.iter().zip(&chosen).any(|(draft, chosen)| {
        let is_terrain = |&(_, reason): &(usize, Reason)| reason != Reason::Class;
        !draft.marks.named_platforms && chosen.iter().any(is_terrain)
    });
    if chosen.iter().all(Vec::is_empty) {
        warnings.add(format!("The map has no ground. Give a layer {MARK_SOLID}."));
    }

    for (draft, chosen) in drafts.iter_mut().zip(chosen) {
        let name = quoted(&draft.name);
        let mut notes = BTreeSet::new();
        for (index, reason) in chosen {
            let (candidate, piece) = (&draft.candidates[index], &mut draft.layer.pieces[index]);
            let marked = candidate.one_way.or(draft.marks.one_way);
            let guess = guess_one_way(draft.marks, candidate, reason, has_terrain)
                .filter(|_| marked.is_none());
            piece.one_way = marked.unwrap_or(guess.is_some());
            notes.extend([Some(Note::Ground(reason)), guess].into_iter().flatten());
            for shape in &candidate.shapes {
                budget.spend(shape.cost())?;
                let fault = if draft
                    .layer
                    .grid
                    .as_ref()
                    .is_some_and(|grid| overreaches(shape, grid))
                {
                    "reaches more than 64 cells from its own, so it is not solid"
                } else if !shape.add_solids(&mut piece.solids) {
                    "crosses itself or is too large, so only its edges are solid"
                } else {
                    continue;
                };
                warnings.add(format!(
                    "In the layer {name}, {} has an outline that {fault}.",
                    candidate.label
                ));
            }
        }
        for text in notes.into_iter().filter_map(|note| note.text(&name)) {
            warnings.add(text);
        }
    }
    Ok(())
}

fn guess_one_way(
    marks: Marks,
    candidate: &Candidate,
    reason: Reason,
    has_terrain: bool,
) -> Option<Note> {
    if marks.named_one_way {
        Some(Note::OneWayLayer)
    } else if marks.named_platforms {
        (has_terrain && !marks.named_solid && reason != Reason::Property)
            .then_some(Note::OneWayLayer)
    } else {
        (candidate.class == Class::Platform && reason != Reason::Class).then_some(Note::OneWayClass)
    }
}

/// Every test against a grid looks through all the cells that could reach that far.
fn overreaches(shape: &Outline, grid: &Grid) -> bool {
    let is_far =
        |point: &[f64; 2]| (0..2).any(|axis| point[axis].abs() > MOST_REACH * grid.cell_size[axis]);
    shape.points.iter().any(is_far)
}

const MARK_SOLID: &str = "the bool property \"solid\"";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Note {
    Ground(Reason),
    OneWayLayer,
    OneWayClass,
}

impl Note {
    fn text(self, layer: &str) -> Option<String> {
        let guess = match self {
            Self::Ground(Reason::Property) => return None,
            Self::Ground(Reason::Name) => format!("the layer {layer} is ground, by its name"),
            Self::Ground(Reason::Class) => {
                format!("the platforms and floors in the layer {layer} are ground, by their class")
            }
            Self::Ground(Reason::Last) => {
                format!("the layer {layer} is ground, since it is the last tile layer")
            }
            Self::OneWayLayer => format!("the layer {layer} is one-way, by its name"),
            Self::OneWayClass => {
                format!("the platforms in the layer {layer} are one-way, by their class")
            }
        };
        let mark = if matches!(self, Self::Ground(_)) {
            MARK_SOLID
        } else {
            "the bool property \"oneway\""
        };
        Some(format!(
            "Guessed that {guess}. To decide, set {mark} on a layer, tile or object."
        ))
    }
}

/// The first foreground layer and all above it go over the bodies, so the layers keep their order.
pub fn foreground(drafts: &mut [Draft]) {
    let mut in_front = false;
    for draft in drafts {
        in_front |= draft.marks.in_front.unwrap_or(draft.marks.named_front);
        draft.layer.in_front = draft.marks.in_front.unwrap_or(in_front);
    }
}
