//! Paper: a pixel mask that burns, but for its foil. A scrap that is cut off turns to ash, so that
//! no stray speck holds a hem down.

use std::rc::Rc;

use glam::{DVec2, IVec2};

use super::card::{self, Card, Object};
use super::raster::{Raster, Run, disc, extent};
use super::state::Stage;
use super::{Burn, Cue, Material, Point, channel};
use crate::gait::TILE;
use crate::space::{grown, overlap, sorted, union};
use footlight::{BodyOptions, Error, Kind, Rect};

/// px. A longer sheet would take too long to burn on each tick.
const LONGEST_SIDE: f64 = 2048.0;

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
}

#[derive(Clone)]
pub struct Paper {
    pub card: Rc<Card>,
    pattern: Rc<Pattern>,
    /// What is left. The body's mask is kept equal to it.
    pixels: Rc<Raster>,
    burns: Vec<Burn>,
}

impl Paper {
    /// Sorts a map's paper and foil into sheets: whatever meets is one sheet. Paper comes first in each.
    pub fn gather<'a>(objects: &[Object<'a>]) -> Vec<Vec<Object<'a>>> {
        let mut loose: Vec<Object<'a>> = objects
            .iter()
            .copied()
            .filter(|o| o.is("paper") || o.is("foil"))
            .collect();
        let mut sheets = Vec::new();
        while !loose.is_empty() {
            let mut sheet = vec![loose.remove(0)];
            let mut next = 0;
            while let Some(part) = sheet
                .get(next)
                .map(|part| grown(part.thing.bounds, 0.5, 0.5))
            {
                sheet.extend(loose.extract_if(.., |other| overlap(other.thing.bounds, part)));
                next += 1;
            }
            sheets.push(sorted(sheet, |part| (part.is("foil"), part.thing.id)));
        }
        sheets
    }

    /// One sheet, with the properties of `first`, which is among its `parts`.
    pub fn new(
        stage: &mut Stage,
        first: Object<'_>,
        parts: &[Object<'_>],
    ) -> Result<Self, card::Error> {
        let all = parts
            .iter()
            .map(|part| part.thing.bounds)
            .fold(first.thing.bounds, union);
        let all = Rect::new(
            all.left.floor(),
            all.top.floor(),
            all.right.ceil(),
            all.bottom.ceil(),
        );
        if [all.width(), all.height()]
            .iter()
            .any(|side| !(1.0..=LONGEST_SIDE).contains(side))
        {
            return Err(card::Error("a sheet must be 1 to 2,048 px a side".into()));
        }
        let polygons = |class: &str| -> Vec<Vec<Point>> {
            let of_class = parts.iter().filter(|part| part.is(class));
            of_class
                .map(|part| part.corners(all.feet().into()))
                .collect()
        };
        let (sheets, foil) = (polygons("paper"), polygons("foil"));
        let to_corner = DVec2::new(all.width() / 2.0, all.height());
        let mut pixels = Raster::new(all.width() as usize, all.height() as usize);
        foil.iter()
            .for_each(|polygon| pixels.fill(polygon, to_corner));
        let foil_pixels = pixels.clone();
        sheets
            .iter()
            .for_each(|polygon| pixels.fill(polygon, to_corner));

        let solid = first.flag("solid", true)?;
        let options = BodyOptions::new(pixels.to_shape()?, all.feet())
            .kind(Kind::Kinematic)
            .channel(if solid {
                channel::PAPER
            } else {
                channel::SCENERY
            });
        Ok(Self {
            card: Card::add(&mut stage.world, first, options)?,
            pattern: Rc::new(Pattern {
                sheets,
                foil,
                foil_pixels,
                solid,
            }),
            pixels: Rc::new(pixels),
            burns: Vec::new(),
        })
    }

    fn origin(&self, stage: &Stage) -> Result<DVec2, Error> {
        Ok(stage.feet(self.card.body)? - self.card.size * DVec2::new(0.5, 1.0))
    }

    pub fn is_foil(&self, stage: &Stage, point: DVec2) -> Result<bool, Error> {
        // The far edges belong to the last pixel.
        let pixel = (point - self.origin(stage)?).min(self.card.size - 0.5);
        let x = pixel.x as usize;
        Ok(self
            .pattern
            .foil_pixels
            .count(&(pixel.y as usize, x..x + 1))
            > 0)
    }

    /// Burns a round hole, if there is any paper there.
    pub fn burn(&mut self, stage: &mut Stage, centre: DVec2, radius: f64) -> Result<(), Error> {
        let (id, origin) = (self.card.body, self.origin(stage)?);
        let foil = &self.pattern.foil_pixels;
        let reached = self.pixels.within(disc(centre - origin, radius));
        let meets_foil = reached.iter().any(|run| foil.count(run) > 0);
        let mut gone: Vec<Run> = reached
            .into_iter()
            .flat_map(|run| foil.outside(run))
            .collect();
        if gone.is_empty() {
            return Ok(());
        }
        if !meets_foil && radius > 1.0 {
            stage.world.body_mut(id)?.carve(centre, radius - 1.0)?;
        }
        gone.iter()
            .for_each(|run| Rc::make_mut(&mut self.pixels).remove(run));
        for scrap in self.scraps(stage.px(TILE)) {
            if area(&scrap) > SPECK {
                let area = extent(&scrap, origin);
                stage.cues.push(Cue::Crumble { area });
            }
            scrap
                .iter()
                .for_each(|run| Rc::make_mut(&mut self.pixels).remove(run));
            gone.extend(scrap);
        }
        self.clear(stage, &gone)?;

        let burn = Burn {
            centre: (centre - stage.feet(id)?).into(),
            radius,
        };
        // A flame that grows on one spot leaves one mark.
        self.burns
            .pop_if(|last| last.centre == burn.centre && last.radius <= radius);
        self.burns.push(burn);
        stage.cues.push(Cue::Burn { at: centre.into() });
        Ok(())
    }

    /// Clears from the body's mask whatever is left of these runs.
    fn clear(&self, stage: &mut Stage, runs: &[Run]) -> Result<(), Error> {
        let (id, origin) = (self.card.body, self.origin(stage)?);
        let mask = stage.world.body(id)?.shape().as_mask();
        let pixels = runs
            .iter()
            .flat_map(|(y, run)| run.clone().map(|x| IVec2::new(x as i32, *y as i32)));
        let set = pixels.filter(|pixel| mask.is_some_and(|mask| mask.is_set(pixel.x, pixel.y)));
        let set: Vec<IVec2> = set.collect();
        let mut body = stage.world.body_mut(id)?;
        if set.len() as f64 > self.card.size.element_product() / PIXELS_PER_CARVE {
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

    pub fn material(&self) -> Material<'_> {
        Material::Paper {
            solid: self.pattern.solid,
            sheets: &self.pattern.sheets,
            foil: &self.pattern.foil,
            burns: &self.burns,
        }
    }
}

fn area(piece: &[Run]) -> usize {
    piece.iter().map(|(_, run)| run.len()).sum()
}
