//! The map file itself: what it says before its other files are there, and the level after.

use std::collections::BTreeSet;

use super::images::{ImageUse, Images};
use super::layers::{self, Draft, Setting};
use super::limits::{self, Budget};
use super::linked::{Linked, TilesetUse};
use super::pieces::Layout;
use super::value::Value;
use super::{
    Outcome, Warnings, cells, guess, path, properties, quoted, reshape, roles, start, within,
};
use crate::level::artwork::{Recipe, Source};
use crate::look::plan::{Plan, shifted, union};
use crate::{Level, Rect};

pub struct Map {
    source: Value,
    /// In cells; 0 for an infinite map.
    size: [u32; 2],
    cell: [f64; 2],
    pub tilesets: Vec<TilesetUse>,
    pub templates: BTreeSet<String>,
    /// Those of image layers.
    pub images: Vec<usize>,
}

impl Map {
    /// Checks all that can be checked cheaply, so that a refusal comes before any other fetch.
    pub fn read(source: Value, file: &str, images: &mut Images) -> Outcome<Self> {
        match source.text("orientation") {
            "orthogonal" | "" => {}
            kind @ ("isometric" | "staggered" | "hexagonal" | "oblique") => {
                return Err(format!(
                    "The map is {kind}; only orthogonal maps are supported."
                ));
            }
            _ => {
                return Err(source
                    .get("orientation")
                    .should_be("orientation", "orthogonal"));
            }
        }
        let cell = source.size(["tilewidth", "tileheight"])?;
        let cell =
            cell.ok_or("The map needs a \"tilewidth\" and a \"tileheight\" of at least 1.")?;
        let size = match source.flag("infinite")? {
            Some(true) => [0, 0],
            _ => source
                .size(["width", "height"])?
                .ok_or("The map needs a \"width\" and a \"height\" of at least 1.")?,
        };

        let (mut templates, mut layer_images, mut cell_count) =
            (BTreeSet::new(), Vec::new(), 0_u64);
        layers::walk(&source, &Setting::default(), &mut |layer, _| {
            if layer.text("type") == "tilelayer" {
                cell_count = cell_count.saturating_add(cells::count(layer, size)?);
            }
            layer_images.extend(ImageUse::read(layer, file, images)?.map(|image| image.index));
            let names = layer
                .list("objects")?
                .iter()
                .map(|object| object.text("template"));
            templates.extend(
                names
                    .filter(|name| !name.is_empty())
                    .map(|name| path::join(file, name)),
            );
            Ok(())
        })?;
        if cell_count > limits::CELLS {
            return Err(limits::too_many_cells());
        }
        let cell = cell.map(f64::from);
        check_reach(Rect::new(0.0, 0.0, cell[0], cell[1]))?;
        check_reach(declared_bounds(size, cell))?;

        let tilesets = source
            .list("tilesets")?
            .iter()
            .map(|tileset| TilesetUse::read(tileset, file, images));
        Ok(Self {
            tilesets: tilesets.collect::<Outcome<_>>()?,
            source,
            size,
            cell,
            templates,
            images: layer_images,
        })
    }

    pub fn to_level(&self, file: &str, linked: &mut Linked, budget: &mut Budget) -> Outcome<Level> {
        let mut layer_images = Vec::new();
        layers::walk(&self.source, &Setting::default(), &mut |layer, _| {
            layer_images.push(ImageUse::read(layer, file, &mut linked.images)?);
            Ok(())
        })?;
        let mut layer_images = layer_images.into_iter();

        let order = self.source.text("renderorder");
        let mut layout = Layout {
            file,
            linked,
            tilesets: linked.resolve(&self.tilesets),
            cell: self.cell.into(),
            reversed: [order.starts_with("left"), order.ends_with("up")],
            budget,
            gallery: Default::default(),
            warnings: Warnings::default(),
            objects: Vec::new(),
            drafts: Vec::new(),
        };
        // The background is the first layer, and is given its size last.
        if let Some(color) = self.source.color("backgroundcolor")? {
            layout.add_backdrop(Recipe::new(Source::Fill { color }, [1, 1]))?;
        }
        let backdrops = layout.drafts.len();
        let mut tile_layers = Vec::new();
        layers::walk(&self.source, &Setting::default(), &mut |layer, setting| {
            if !matches!(layer.text("mode"), "" | "normal") {
                let (name, mode) = (quoted(layer.text("name")), quoted(layer.text("mode")));
                layout.warnings.add(format!(
                    "The blend mode {mode} of the layer {name} is left out."
                ));
            }
            match (layer.text("type"), layer_images.next().flatten()) {
                ("tilelayer", _) => {
                    let tiles = cells::read(layer, self.size)?;
                    layout.add_tiles(&tiles, setting)?;
                    tile_layers.push(tiles);
                }
                ("objectgroup", _) => layout.add_objects(layer, setting)?,
                ("imagelayer", Some(image)) => layout.add_image(layer, &image, setting)?,
                ("imagelayer", None) => {}
                _ => {
                    return Err(layer
                        .get("type")
                        .should_be("type", "tilelayer, objectgroup, imagelayer or group"));
                }
            }
            Ok(())
        })?;

        let Layout {
            mut drafts,
            mut warnings,
            mut objects,
            gallery,
            ..
        } = layout;
        let bounds = match self.size {
            [0, 0] => {
                let tiles = drafts.iter().filter_map(filled_area);
                tiles
                    .chain(objects.iter().map(|object| object.bounds))
                    .reduce(union)
                    .unwrap_or_default()
            }
            size => declared_bounds(size, self.cell),
        };
        for backdrop in drafts[..backdrops]
            .iter_mut()
            .flat_map(|draft| &mut draft.layer.pieces)
        {
            (backdrop.target, backdrop.bounds) = (bounds, bounds);
        }
        guess::ground(&mut drafts, &mut warnings, budget)?;
        for draft in &mut drafts {
            reshape::slopes(draft, budget)?;
        }
        reshape::shafts(&mut drafts, &objects, budget)?;
        guess::foreground(&mut drafts);
        let mut tile_things = Vec::new();
        for (layer, draft) in drafts.iter_mut().enumerate() {
            for (piece, mut tile) in draft.tiles.drain(..).enumerate() {
                tile.place = [layer, piece];
                tile.offered =
                    !tile.class.is_empty() || !tile.properties.is_empty() || tile.role.is_some();
                tile_things.push(tile);
            }
        }
        for thing in objects.iter_mut().chain(&mut tile_things) {
            let [layer, piece] = thing.place;
            thing.solid = !drafts[layer].layer.pieces[piece].solids.is_empty();
        }
        let layers = drafts
            .iter_mut()
            .map(|draft| std::mem::take(&mut draft.layer));
        let mut level = Level {
            bounds,
            tile_width: self.cell[0],
            tile_height: self.cell[1],
            tile_layers,
            objects,
            properties: within(properties::of(&self.source), || "The map".into())?,
            start: None,
            start_marker: None,
            warnings: Vec::new(),
            tile_things,
            plan: Plan {
                layers: layers.collect(),
                parallax_origin: self
                    .source
                    .pair(["parallaxoriginx", "parallaxoriginy"], 0.0)?,
            },
            has_art: gallery.has_art(),
            background: gallery.background().map(crate::Color),
            bitmaps: Vec::new(),
            hidden: Vec::new(),
            artwork: gallery.into_artwork(),
        };
        start::find(&mut level, &mut warnings);
        roles::choose_ends(&mut level, &|[layer, piece]| {
            Some(drafts[layer].candidates.get(piece)?.finding?.1)
        });
        level.warnings = warnings.0;
        Ok(level)
    }
}

fn declared_bounds(size: [u32; 2], cell: [f64; 2]) -> Rect {
    Rect::new(
        0.0,
        0.0,
        f64::from(size[0]) * cell[0],
        f64::from(size[1]) * cell[1],
    )
}

pub fn check_reach(area: Rect) -> Outcome<()> {
    let edges = [area.left, area.top, area.right, area.bottom];
    match edges.iter().all(|edge| edge.abs() <= limits::COORDINATE) {
        true => Ok(()),
        false => Err("It reaches past the limit of 1,000,000 px.".into()),
    }
}

/// The box around a tile layer's cells that are not empty.
fn filled_area(draft: &Draft) -> Option<Rect> {
    let grid = draft.layer.grid.as_ref().filter(|_| draft.holds_tiles)?;
    let cell = Rect::new(0.0, 0.0, grid.cell_size[0], grid.cell_size[1]);
    let filled = grid
        .cells
        .iter()
        .enumerate()
        .filter(|&(_, &cell)| cell != 0);
    filled
        .map(|(index, _)| shifted(cell, grid.corner(index)))
        .reduce(union)
}
