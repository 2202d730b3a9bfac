//! Finds where the hero starts: at the best marker that is safe, else the leftmost place to stand.

use super::object::label;
use super::terrain::Terrain;
use super::words::{classes, holds, is_one_of, labels};
use super::{Warnings, quoted};
use crate::Rect;
use crate::level::{Level, Thing};
use crate::look::plan::{Layer, bounds_of, shifted};

const HERO: &[&str] = &["player", "hero"];
const START: &[&str] = &["spawn", "start"];
/// Words that make `Enemy spawn` and `Player Death Zones` no start.
const OTHERS: &[&str] = &[
    "enemy", "enemies", "monster", "mob", "boss", "npc", "item", "coin", "death", "kill",
];
const ADVICE: &str = "To decide, add a point object of class \"start\".";
/// Each try is a query of the ground, so the tries are bounded for the sake of huge maps.
const MOST_MARKERS: usize = 20;
const MOST_LEDGES: usize = 4000;
/// How many tiles from a place on a roof the room under it is looked for.
const THICKEST_WALL: f64 = 4.0;
/// Above and below all ground.
const FAR: f64 = 2e6;

/// Lower is surer. 0 is no guess.
fn rank(thing: &Thing) -> Option<u8> {
    let named = |words| labels(thing).any(|name| holds(name, words));
    let is_of = |words| classes(thing).any(|class| is_one_of(class.trim(), words));
    match thing.class.trim() {
        class if is_one_of(class, &["start"]) => Some(0),
        class if is_one_of(class, HERO) => Some(1),
        _ if thing.role.is_some() || named(OTHERS) => None,
        _ if is_of(HERO) => Some(2),
        _ if named(HERO) => Some(3),
        _ if holds(&thing.layer, OTHERS) => None,
        _ if named(START) => Some(4),
        _ if holds(&thing.layer, HERO) || holds(&thing.layer, START) => Some(5),
        _ => None,
    }
}

pub fn is_certain(thing: &Thing) -> bool {
    is_one_of(thing.class.trim(), &["start", "hero", "player"])
}

/// Whether it is a marker and nothing else, unlike a `start platform`.
pub fn is_named_as_start(thing: &Thing) -> bool {
    rank(thing).is_some_and(|rank| rank < 5)
        && !labels(thing).any(|name| holds(name, &["platform", "floor", "ground", "wall"]))
}

/// Sets the level's start, and the marker that gave it.
pub fn find(level: &mut Level, warnings: &mut Warnings) {
    let search = Search {
        terrain: Terrain::new(level),
        tile: level.tile_height,
    };
    if search.terrain.is_empty() {
        return;
    }
    for (rank, marker) in markers(level) {
        let name = match marker.id == 0 && marker.name.is_empty() && marker.class.is_empty() {
            true => "an object".into(),
            false => format!("object {}", label(marker.id, &marker.name, &marker.class)),
        };
        let name = format!("{name} in the layer {}", quoted(&marker.layer));
        match search.settle(marker.bounds.feet()) {
            Ok(feet) => {
                if rank > 1 {
                    warnings.add(format!("Guessed that the hero starts at {name}. {ADVICE}"));
                }
                (level.start, level.start_marker) = (Some(feet), Some(marker));
                return;
            }
            Err(fault) => warnings.add(format!(
                "The hero does not start at {name}, since it {fault}."
            )),
        }
    }
    level.start = search.leftmost_ledge(level);
    warnings.add(match level.start {
        Some([x, y]) => format!(
            "Guessed that the hero starts at {}, {}, the leftmost place to stand. {ADVICE}",
            x.round() as i32,
            y.round() as i32
        ),
        None => format!("There is no place for the hero to stand. {ADVICE}"),
    });
}

/// The surest first.
fn markers(level: &Level) -> Vec<(u8, Thing)> {
    let mut markers: Vec<(u8, Thing)> = Vec::new();
    let mut consider = |thing: &Thing| {
        let Some(rank) = rank(thing) else { return };
        let index = markers.partition_point(|(other, _)| *other <= rank);
        if index < MOST_MARKERS {
            markers.insert(index, (rank, thing.clone()));
            markers.truncate(MOST_MARKERS);
        }
    };
    level.objects.iter().for_each(&mut consider);
    for pattern in level
        .tile_things
        .iter()
        .filter(|pattern| is_named_as_start(pattern))
        .take(MOST_MARKERS)
    {
        let [layer, piece] = pattern.place;
        let Some(grid) = &level.plan.layers[layer].grid else {
            continue;
        };
        if let Some(index) = grid
            .cells
            .iter()
            .position(|&cell| usize::from(cell) == piece + 1)
        {
            let bounds = shifted(pattern.bounds, grid.corner(index));
            consider(&Thing {
                bounds,
                place: [layer, index],
                ..pattern.clone()
            });
        }
    }
    markers
}

struct Search<'a> {
    terrain: Terrain<'a>,
    tile: f64,
}

impl Search<'_> {
    /// Whether a box of this many tiles fits above `feet`, leaving room below for a slope.
    fn has_room(&self, [x, y]: [f64; 2], size: [f64; 2]) -> bool {
        let [width, height] = size.map(|tiles| tiles * self.tile);
        let bottom = y - width / 2.0 - self.tile / 16.0;
        let is_clear = |side: f64| !self.terrain.blocks(x + side * width, y - height, bottom);
        [0.0, -0.5, 0.5, -0.25, 0.25].into_iter().all(is_clear)
    }

    /// Whether `inside` has a ceiling, and for its left wall what `outside` is on top of.
    fn is_indoors_from(&self, inside: [f64; 2], outside: [f64; 2]) -> bool {
        let ([x, y], head) = (inside, inside[1] - 1.5 * self.tile);
        outside[1] < head
            && x - outside[0] <= THICKEST_WALL * self.tile
            && !self
                .terrain
                .blocks(outside[0], -FAR, outside[1] - self.tile)
            && self.terrain.blocks(outside[0], head, y - self.tile / 2.0)
            && self.terrain.blocks(x, -FAR, head)
    }

    /// A marker's feet, lifted if they were placed a little way into the floor.
    fn settle(&self, [x, y]: [f64; 2]) -> Result<[f64; 2], &'static str> {
        let floor =
            (self.terrain.surface(x, y - self.tile * 0.45, FAR)).ok_or("has no ground below it")?;
        let feet = [x, y.min(floor)];
        self.has_room(feet, [0.25, 0.75])
            .then_some(feet)
            .ok_or("is inside the ground")
    }

    fn leftmost_ledge(&self, level: &Level) -> Option<[f64; 2]> {
        let mut ledges: Vec<Rect> = level
            .plan
            .layers
            .iter()
            .flat_map(|layer| ledges(layer, self.tile))
            .collect();
        // Of those in one column the lowest goes first, since the highest may be a roof.
        ledges.sort_by(|a, b| a.left.total_cmp(&b.left).then(b.top.total_cmp(&a.top)));
        let stand = |ledge: &Rect| {
            let x = (ledge.left + ledge.right) / 2.0;
            Some([
                x,
                self.terrain
                    .surface(x, ledge.top - self.tile / 16.0, ledge.bottom)?,
            ])
        };
        ledges.dedup();
        let places = ledges.iter().take(MOST_LEDGES).filter_map(stand);
        let places = places.filter(|&[x, y]| !self.terrain.harms([x, y - self.tile / 8.0]));
        let bounds = level.bounds;
        let is_inside = |&[x, y]: &[f64; 2]| {
            (bounds.left..=bounds.right).contains(&x)
                && (bounds.top + self.tile..=bounds.bottom).contains(&y)
        };
        let best = |test: &dyn Fn(&[f64; 2]) -> bool| places.clone().find(test);
        let is_roomy = |feet: &[f64; 2]| is_inside(feet) && self.has_room(*feet, [0.75, 1.9]);
        let rather_indoors = |first: [f64; 2]| {
            let reach = first[0] + THICKEST_WALL * self.tile;
            let mut near = places.clone().take_while(|feet| feet[0] <= reach);
            near.find(|feet| self.is_indoors_from(*feet, first) && is_roomy(feet))
                .unwrap_or(first)
        };
        (best(&is_roomy).map(rather_indoors))
            .or_else(|| best(&|feet| is_inside(feet) && self.has_room(*feet, [0.5, 0.9])))
            .or_else(|| best(&|feet| self.has_room(*feet, [0.5, 0.9])))
    }
}

/// The boxes of a layer's solids that may have room above, at most a tile wide.
fn ledges(layer: &Layer, tile: f64) -> Vec<Rect> {
    let Some(grid) = &layer.grid else {
        let solids = layer.pieces.iter().flat_map(|piece| &piece.solids);
        // Walls often stand on the end of a floor, so each solid is tried a little further on too.
        let tries = |solid: Rect| {
            let lefts = (0..4).map(move |step| solid.left + f64::from(step) * tile);
            lefts
                .filter(move |&left| left < solid.right)
                .map(move |left| {
                    Rect::new(left, solid.top, solid.right.min(left + tile), solid.bottom)
                })
        };
        return solids
            .map(|solid| bounds_of(solid))
            .flat_map(tries)
            .collect();
    };
    if layer.pieces.iter().all(|piece| piece.solids.is_empty()) {
        return Vec::new();
    }
    let solid_at = |index: usize| {
        layer
            .pieces
            .get(usize::from(grid.cells[index]).checked_sub(1)?)?
            .solids
            .first()
    };
    let columns = grid.size[0] as usize;
    let by_column = (0..columns).flat_map(|column| (column..grid.cells.len()).step_by(columns));
    let tops = by_column.filter(|index| index.checked_sub(columns).and_then(solid_at).is_none());
    let boxes =
        tops.filter_map(|index| Some(shifted(bounds_of(solid_at(index)?), grid.corner(index))));
    boxes.take(MOST_LEDGES).collect()
}
