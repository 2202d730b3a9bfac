//! Paper: a pixel mask that burns, but for its foil. A scrap that is cut off turns to ash, so that
//! no stray speck holds a hem down.

use std::rc::Rc;

use footlight::{BodyOptions, Kind};
use glam::{DVec2, IVec2};

use crate::arena::Arena;
use crate::channel;
use crate::class::{Class, Property};
use crate::cue::Cue;
use crate::cutout::{Cutout, LOOK};
use crate::entity::{Entity, Exposure, Outcome, Placing, Recipe, Touch};
use crate::error::Error;
use crate::gait::TILE;
use crate::piece::Piece;
use crate::raster::{Raster, Run, disc, extent, whole};
use crate::rig::{DX, DY, PERIOD, RIG, Rigging};
use crate::space::{Point, grown, overlap, standing, union};
use crate::view::{Burn, Material, Thing};

const SOLID: Property = Property::flag("solid", true);
/// It is whole again each time that a ball is fetched back, so no cut can spoil the run for good.
const MENDS: Property = Property::flag("mends", false);
const SHEET: Class = Class {
    name: "paper",
    size: [4.0, 4.0],
    traced: true,
    colour: 0xf3e6c8,
    looks: &["dragon", "hill", "shield", "wall"],
    properties: &[SOLID, MENDS, LOOK, RIG, DX, DY, PERIOD],
    ..Class::PLAIN
};
pub static PAPER: Recipe = Recipe {
    class: SHEET,
    place,
};
pub static FOIL: Recipe = Recipe {
    class: Class {
        name: "foil",
        size: [1.0, 1.0],
        colour: 0xb8c0cc,
        ..SHEET
    },
    place,
};

/// Carving one pixel costs about as much as making this many pixels of a new mask.
const PIXELS_PER_CARVE: f64 = 20.0;
/// Pixels. A scrap no bigger goes unremarked.
const SPECK: usize = 16;

/// How a sheet was cut out. The polygons are measured from its feet.
struct Pattern {
    sheets: Vec<Vec<Point>>,
    foil: Vec<Vec<Point>>,
    foil_pixels: Raster,
    solid: bool,
    /// All of it, if it mends.
    whole: Option<Rc<Raster>>,
}

#[derive(Clone)]
struct Paper {
    cutout: Rc<Cutout>,
    pattern: Rc<Pattern>,
    /// What is left. The body's mask is kept equal to it.
    pixels: Rc<Raster>,
    burns: Vec<Burn>,
    balls_fetched: u32,
}

/// Whatever paper and foil meet are one sheet, with the properties of its first paper.
fn place(room: &mut Placing<'_>, piece: &Piece) -> Result<(), Error> {
    let mut parts = vec![piece];
    let mut next = 0;
    while let Some(reach) = parts.get(next).map(|part| grown(part.bounds(), 0.5, 0.5)) {
        let is_sheet = |other: &Piece| other.is(&PAPER.class) || other.is(&FOIL.class);
        parts.extend(room.take(|other| is_sheet(other) && overlap(other.bounds(), reach)));
        next += 1;
    }
    parts.sort_by_key(|part| (part.is(&FOIL.class), part.id));

    let all = whole(
        parts
            .iter()
            .map(|part| part.bounds())
            .fold(piece.bounds(), union),
    );
    let polygons = |class: &Class| -> Vec<Vec<Point>> {
        let of_class = parts.iter().filter(|part| part.is(class));
        of_class
            .map(|part| part.area.corners(all.feet().into()))
            .collect()
    };
    let (sheets, foil) = (polygons(&PAPER.class), polygons(&FOIL.class));
    let to_corner = DVec2::new(all.width() / 2.0, all.height());
    let mut pixels = Raster::new(all)?;
    foil.iter()
        .for_each(|polygon| pixels.fill(polygon, to_corner));
    let foil_pixels = pixels.clone();
    sheets
        .iter()
        .for_each(|polygon| pixels.fill(polygon, to_corner));

    let solid = parts[0].flag(&SOLID);
    let channel = if solid {
        channel::PAPER
    } else {
        channel::SCENERY
    };
    let options = BodyOptions::new(pixels.to_shape()?, all.feet());
    let cutout = room.hang(parts[0], options.kind(Kind::Kinematic).channel(channel))?;
    let pixels = Rc::new(pixels);
    room.add(Paper {
        cutout,
        pattern: Rc::new(Pattern {
            sheets,
            foil,
            foil_pixels,
            solid,
            whole: parts[0].flag(&MENDS).then(|| pixels.clone()),
        }),
        pixels,
        balls_fetched: 0,
        burns: Vec::new(),
    });
    Ok(())
}

impl Entity for Paper {
    fn cutout(&self) -> &Cutout {
        &self.cutout
    }

    fn thing(&self, arena: &Arena, _: &Rigging) -> Outcome<Thing<'_>> {
        let material = Material::Paper {
            solid: self.pattern.solid,
            sheets: &self.pattern.sheets,
            foil: &self.pattern.foil,
            burns: &self.burns,
        };
        self.cutout.thing(&arena.world, material)
    }

    fn respond(&mut self, arena: &mut Arena, _: &Exposure<'_>) -> Outcome {
        let (id, fetched) = (self.cutout.body, arena.balls_fetched);
        let is_due = std::mem::replace(&mut self.balls_fetched, fetched) != fetched;
        let Some(whole) = self.pattern.whole.as_ref().filter(|_| is_due) else {
            return Ok(());
        };
        // It never closes over him.
        let area = standing(arena.feet(id)?, self.cutout.size);
        if !overlap(area, arena.bounds_of(arena.hero)?) {
            self.pixels = whole.clone();
            self.burns.clear();
            arena.world.body_mut(id)?.set_shape(whole.to_shape()?)?;
        }
        Ok(())
    }

    fn touch(&self, arena: &Arena, point: DVec2) -> Outcome<Touch> {
        // The far edges belong to the last pixel.
        let pixel = (point - self.origin(arena)?).min(self.cutout.size - 0.5);
        let (x, y) = (pixel.x as usize, pixel.y as usize);
        let is_foil = self.pattern.foil_pixels.count(&(y, x..x + 1)) > 0;
        Ok(if is_foil { Touch::Metal } else { Touch::Paper })
    }

    fn burn(&mut self, arena: &mut Arena, centre: DVec2, radius: f64) -> Outcome<bool> {
        let (id, origin) = (self.cutout.body, self.origin(arena)?);
        let foil = &self.pattern.foil_pixels;
        let reached = self.pixels.within(disc(centre - origin, radius));
        let meets_foil = reached.iter().any(|run| foil.count(run) > 0);
        let mut gone: Vec<Run> = reached
            .into_iter()
            .flat_map(|run| foil.outside(run))
            .collect();
        if gone.is_empty() {
            return Ok(false);
        }
        if !meets_foil && radius > 1.0 {
            arena.world.body_mut(id)?.carve(centre, radius - 1.0)?;
        }
        gone.iter()
            .for_each(|run| Rc::make_mut(&mut self.pixels).remove(run));
        for scrap in self.scraps(arena.px(TILE)) {
            if area(&scrap) > SPECK {
                let area = extent(&scrap, origin);
                arena.cues.push(Cue::Crumble { area });
            }
            scrap
                .iter()
                .for_each(|run| Rc::make_mut(&mut self.pixels).remove(run));
            gone.extend(scrap);
        }
        self.clear(arena, &gone)?;

        let burn = Burn {
            centre: (centre - arena.feet(id)?).into(),
            radius,
        };
        // A flame that grows on one spot leaves one mark.
        self.burns
            .pop_if(|last| last.centre == burn.centre && last.radius <= radius);
        self.burns.push(burn);
        arena.cues.push(Cue::Burn { at: centre.into() });
        Ok(true)
    }
}

impl Paper {
    fn origin(&self, arena: &Arena) -> Outcome<DVec2> {
        Ok(arena.feet(self.cutout.body)? - self.cutout.size * DVec2::new(0.5, 1.0))
    }

    /// Clears from the body's mask whatever is left of these runs.
    fn clear(&self, arena: &mut Arena, runs: &[Run]) -> Outcome {
        let (id, origin) = (self.cutout.body, self.origin(arena)?);
        let mask = arena.world.body(id)?.shape().as_mask();
        let pixels = runs
            .iter()
            .flat_map(|(y, run)| run.clone().map(|x| IVec2::new(x as i32, *y as i32)));
        let set = pixels.filter(|pixel| mask.is_some_and(|mask| mask.is_set(pixel.x, pixel.y)));
        let set: Vec<IVec2> = set.collect();
        let mut body = arena.world.body_mut(id)?;
        if set.len() as f64 > self.cutout.size.element_product() / PIXELS_PER_CARVE {
            return body.set_shape(self.pixels.to_shape()?);
        }
        set.iter()
            .try_for_each(|pixel| body.carve(origin + pixel.as_dvec2() + 0.5, 0.5))
    }

    /// The pieces that fall. Scenery hangs by the piece with the most foil, or else the biggest.
    /// Solid paper stands by itself, unless it is smaller than a tile and has no foil.
    fn scraps(&self, tile: f64) -> Vec<Vec<Run>> {
        let mut pieces = self.pixels.pieces();
        let strength = |piece: &Vec<Run>| {
            let foil = piece.iter().map(|run| self.pattern.foil_pixels.count(run));
            (foil.sum::<usize>(), area(piece))
        };
        let least = if self.pattern.solid {
            (0, (tile * tile) as usize)
        } else {
            pieces.iter().map(strength).max().unwrap_or_default()
        };
        pieces.retain(|piece| strength(piece) < least);
        pieces
    }
}

fn area(piece: &[Run]) -> usize {
    piece.iter().map(|(_, run)| run.len()).sum()
}
