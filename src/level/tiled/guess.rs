//! Decides what is ground, what is one-way, and what is drawn over the bodies.
//!
//! The ground is found by the first of these rules that matches:
//!
//! 1. layers marked as solid, by a property or by a name such as `collision`;
//! 2. tiles marked as solid, by a property or class;
//! 3. layers with a name such as `ground`, and objects of class `platform` or `floor`;
//! 4. the last tile layer.
//!
//! Whatever the rule, a property on a layer, tile or object has the last word. A coin, a hazard or
//! the like is ground only by such a property, and tiles that marked objects cover are only art.

use std::collections::BTreeSet;

use super::layers::Draft;
use super::limits::Budget;
use super::marks::{Candidate, Class, Marks};
use super::outline::Outline;
use super::{Outcome, Warnings, quoted};
use crate::Rect;
use crate::look::plan::{Grid, bounds_of};

/// How many cells are looked at to tell whether tiles are only art.
const SAMPLES: usize = 200;
/// How far a solid tile may reach, in cells.
const MOST_REACH: f64 = 64.0;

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

fn is_marked(draft: &Draft, candidate: &Candidate) -> bool {
    candidate.is_marked() || draft.marks.solid == Some(true) || draft.marks.one_way == Some(true)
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
        candidate.is_possible()
            && (is_possible || (!draft.holds_tiles && candidate.is_marked()))
            && (candidate.finding.is_none() || is_marked(draft, candidate))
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
            _ if is_marked(draft, candidate) => Some(Reason::Property),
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
            Rule::SolidTiles if candidate.is_slope && has_marked => Some(Reason::Class),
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
    let mut chosen: Vec<Vec<(usize, Reason)>> = (drafts.iter().enumerate())
        .map(|(index, draft)| choose(rule, index, draft, is_terrain_marked))
        .collect();
    let is_weak = matches!(rule, Rule::GroundNames | Rule::LastTileLayer(_));
    if is_weak && are_tiles_only_art(drafts, &chosen) {
        let layers = drafts.iter().zip(&mut chosen);
        for (draft, chosen) in layers.filter(|(draft, _)| draft.holds_tiles) {
            chosen.retain(|&(_, reason)| reason == Reason::Property || draft.marks.named_one_way);
        }
    }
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
            draft.candidates[index].is_guessed = reason != Reason::Property;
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

/// Whether objects that are marked as ground cover most of the top of the tiles that seem to be.
fn are_tiles_only_art(drafts: &[Draft], chosen: &[Vec<(usize, Reason)>]) -> bool {
    let objects = drafts.iter().filter(|draft| !draft.holds_tiles);
    let marked = objects.flat_map(possible).filter(|(_, it)| it.is_marked());
    let marked: Vec<&Candidate> = marked.map(|(_, candidate)| candidate).collect();
    if !marked.iter().any(|object| object.solid == Some(true)) {
        return false;
    }
    let shapes = marked.iter().flat_map(|object| &object.shapes);
    let boxes: Vec<Rect> = shapes.map(|shape| bounds_of(&shape.points)).collect();
    let layers = (drafts.iter().zip(chosen)).filter(|(_, chosen)| !chosen.is_empty());
    let grids = layers.filter_map(|(draft, _)| draft.layer.grid.as_ref());
    let tops = grids.flat_map(|grid| {
        let columns = grid.size[0] as usize;
        let is_top = move |&at: &usize| grid.cells[at] != 0 && grid.cells[at - columns] == 0;
        (columns..grid.cells.len())
            .filter(is_top)
            .map(move |at| (grid, at))
    });
    let stride = tops.clone().count() / SAMPLES + 1;
    let is_covered = |(grid, index): (&Grid, usize)| {
        let ([left, top], [width, height]) = (grid.corner(index), grid.cell_size);
        let x = left + width / 2.0;
        let covers =
            |it: &Rect| it.left < x && x < it.right && it.top < top + height && top < it.bottom;
        boxes.iter().any(covers)
    };
    let votes = tops
        .step_by(stride)
        .map(|top| if is_covered(top) { 1 } else { -1 });
    votes.sum::<i32>() > 0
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
                format!(
                    "the platforms, floors and slopes in the layer {layer} are ground, by their class"
                )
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
