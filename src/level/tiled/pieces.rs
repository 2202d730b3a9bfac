//! Lays out each kind of layer as pieces of the plan, and lists its things.

use std::collections::BTreeMap;

use glam::{DAffine2, DVec2};

use super::gallery::Gallery;
use super::images::ImageUse;
use super::layers::{Draft, Setting};
use super::limits::{self, Budget};
use super::linked::Linked;
use super::map::check_reach;
use super::marks::Candidate;
use super::object::{Object, label};
use super::outline::{Outline, placement};
use super::tile::{self, Tile, Tilesets};
use super::tileset::Tileset;
use super::value::Value;
use super::{Outcome, Warnings, path, properties, quoted, within};
use crate::Rect;
use crate::level::artwork::{Recipe, Source};
use crate::level::{Figure, Thing, TileLayer};
use crate::look::plan::{Grid, Keyframe, Layer, Piece, TileNames, bounds_of, shifted, union};

/// A smaller repeating image is baked side by side up to this size, to keep the draws few.
const SMALLEST_REPEAT: u32 = 128;

pub struct Layout<'a> {
    pub file: &'a str,
    pub linked: &'a Linked,
    pub tilesets: Vec<(u32, &'a Tileset)>,
    pub cell: DVec2,
    /// The map's render order.
    pub reversed: [bool; 2],
    pub budget: &'a mut Budget,
    pub gallery: Gallery,
    pub warnings: Warnings,
    pub objects: Vec<Thing>,
    pub drafts: Vec<Draft>,
}

/// A tile or object, as the program, the plan and the guesses each see it.
struct Placed {
    thing: Thing,
    piece: Piece,
    candidate: Candidate,
}

impl<'a> Layout<'a> {
    pub fn add_tiles(&mut self, tiles: &TileLayer, setting: &Setting) -> Outcome<()> {
        let size = [tiles.width, tiles.height];
        let origin =
            DVec2::new(tiles.x.into(), tiles.y.into()) * self.cell + DVec2::from(setting.offset);
        let end = origin + DVec2::from(size.map(f64::from)) * self.cell;
        check_reach(Rect::new(origin.x, origin.y, end.x, end.y))?;
        let (palette, cells) = index_cells(&tiles.gids)?;
        let grid = Grid {
            origin: origin.into(),
            cell_size: self.cell.into(),
            size,
            cells,
            repeats: [false; 2],
            reversed: self.reversed,
        };
        let mut draft = Draft {
            holds_tiles: true,
            ..draft(setting, Some(grid))
        };
        draft.layer.tiles = Some(TileNames {
            name: tiles.name.clone(),
            first: [tiles.x, tiles.y],
            gids: palette.clone(),
        });
        for gid in palette {
            let tile = Tile::find(gid, &self.tilesets, &self.linked.images, self.cell);
            let area = tile.in_cell(self.cell);
            let placed = self.place(None, Some((tile, area)), DAffine2::IDENTITY, setting)?;
            draft.tiles.push(placed.thing);
            draft.layer.pieces.push(placed.piece);
            draft.candidates.push(placed.candidate);
        }
        self.drafts.push(draft);
        Ok(())
    }

    pub fn add_objects(&mut self, layer: &Value, setting: &Setting) -> Outcome<()> {
        let sorts_by_y = layer.text("draworder") != "index";
        let mut placed = Vec::new();
        for source in layer.list("objects")? {
            let place = || {
                format!(
                    "Object {}",
                    label(
                        source.whole("id").ok().flatten().unwrap_or(0),
                        source.text("name"),
                        source.class()
                    )
                )
            };
            let Placed {
                thing,
                piece,
                candidate,
            } = within(self.place_object(source, setting), place)?;
            let depth = source.number("y")?.filter(|_| sorts_by_y).unwrap_or(0.0);
            placed.push((depth, self.objects.len(), piece, candidate));
            self.objects.push(thing);
        }
        placed.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut draft = draft(setting, None);
        for (_, object, piece, candidate) in placed {
            self.objects[object].place = [self.drafts.len(), draft.candidates.len()];
            draft.layer.pieces.push(piece);
            draft.candidates.push(candidate);
        }
        self.drafts.push(draft);
        Ok(())
    }

    pub fn add_image(&mut self, layer: &Value, image: &ImageUse, setting: &Setting) -> Outcome<()> {
        // A placeholder the size of a backdrop would hide the level, so a missing one is left out.
        let is_found = matches!(self.linked.images.all[image.index].content, Some(Ok(_)));
        let size = self.linked.images.real_size(image).or(image.size);
        let Some(size) = size.filter(|_| is_found && setting.opacity > 0.0) else {
            if is_found && size.is_none() {
                self.warnings.add(format!(
                    "The image of the layer {} is of an unknown format, and is left out.",
                    quoted(&setting.name)
                ));
            }
            return Ok(());
        };
        let repeats =
            [layer.flag("repeatx")?, layer.flag("repeaty")?].map(|flag| flag == Some(true));
        let copies = [0, 1].map(|axis| {
            if repeats[axis] {
                SMALLEST_REPEAT.div_ceil(size[axis])
            } else {
                1
            }
        });
        let [width, height] = [0, 1].map(|axis| f64::from(size[axis] * copies[axis]));
        // Old maps have a position in place of an offset, and some have both, saying the same.
        let [x, y] = match layer.pair(["offsetx", "offsety"], 0.0)? {
            [0.0, 0.0] => layer.pair(["x", "y"], 0.0)?,
            _ => [0.0; 2],
        };
        let grid = Grid {
            origin: [setting.offset[0] + x, setting.offset[1] + y],
            cell_size: [width, height],
            size: [1, 1],
            cells: vec![1],
            repeats,
            reversed: [false; 2],
        };
        let mut draft = draft(setting, Some(grid));
        let picture = Recipe {
            copies,
            ..image.cut(None, size)
        };
        draft.layer.pieces.push(self.still(
            picture,
            Rect::new(0.0, 0.0, width, height),
            setting,
        )?);
        self.drafts.push(draft);
        Ok(())
    }

    pub fn add_backdrop(&mut self, picture: Recipe) -> Outcome<()> {
        let setting = Setting::default();
        let mut draft = draft(&setting, None);
        draft
            .layer
            .pieces
            .push(self.still(picture, Rect::default(), &setting)?);
        self.drafts.push(draft);
        Ok(())
    }

    fn still(&mut self, picture: Recipe, area: Rect, setting: &Setting) -> Outcome<Piece> {
        Ok(Piece {
            frames: self.frames([(picture, 0)], setting)?,
            target: area,
            bounds: area,
            opacity: setting.opacity,
            ..Piece::default()
        })
    }

    fn place_object(&mut self, source: &Value, setting: &Setting) -> Outcome<Placed> {
        let linked = self.linked;
        let mut object = Object::read(source)?;
        let find =
            |gid, tilesets: &Tilesets<'a>| Tile::find(gid, tilesets, &linked.images, self.cell);
        let mut tile = object.gid.map(|gid| find(gid, &self.tilesets));
        if let Some(template) = linked
            .templates
            .get(&path::join(self.file, source.text("template")))
        {
            tile = tile.or_else(|| {
                Some(find(
                    template.object.gid?,
                    &linked.resolve(&template.tileset),
                ))
            });
            object.inherit(&template.object, self.budget)?;
        }
        let tile = tile.map(|tile| {
            let area = tile.in_object(object.size);
            (tile, area)
        });
        let transform = placement(&object, setting.offset);
        self.place(Some(object), tile, transform, setting)
    }

    /// A tile in a cell counts as an object that says nothing of its own.
    fn place(
        &mut self,
        object: Option<Object>,
        tile: Option<(Tile<'a>, Rect)>,
        transform: DAffine2,
        setting: &Setting,
    ) -> Outcome<Placed> {
        let (is_a_cell, mut object) = (object.is_none(), object.unwrap_or_default());
        let opacity = setting.opacity * object.opacity.unwrap_or(1.0).clamp(0.0, 1.0);
        let is_drawn = opacity > 0.0 && object.visible != Some(false);
        let mut area = Rect::new(0.0, 0.0, object.size[0], object.size[1]);
        let mut outline = Outline::of(&object);
        let mut frames = Vec::new();
        let shapes = if let Some((tile, tile_area)) = &tile {
            area = *tile_area;
            outline = Outline::rectangle(area);
            object.figure = Some(Figure::Tile);
            if let Some(data) = tile.data() {
                if object.class.is_empty() {
                    self.budget.copy(data.class.len())?;
                    object.class.clone_from(&data.class);
                }
                properties::inherit(&mut object.properties, &data.properties, self.budget)?;
            }
            if tile.picture.is_none() {
                self.warn_of_unknown(tile, setting);
            }
            if is_drawn {
                frames = self.frames(tile.frames(&self.linked.images), setting)?;
            }
            tile.shapes(area)
        } else if let (Some(Figure::Text(text)), Some(lettering)) =
            (&object.figure, object.lettering.take())
        {
            let size = object.size.map(|side| side.ceil() as u32);
            if is_drawn && !size.contains(&0) {
                let source = Source::Text {
                    text: text.clone(),
                    lettering,
                };
                frames = self.frames([(Recipe::new(source, size), 0)], setting)?;
            }
            Vec::new()
        } else {
            Vec::from_iter(outline.has_extent().then(|| outline.clone()))
        };

        let corners: usize = shapes.iter().map(|shape| shape.points.len() + 4).sum();
        self.budget.spend(size_of::<Placed>())?;
        self.budget
            .copy(setting.name.len() + corners * size_of::<[f64; 2]>())?;
        let points = outline.transformed(transform).points;
        let bounds = bounds_of(&points);
        check_reach(bounds)?;
        let centre = DVec2::new(area.left + area.right, area.top + area.bottom) / 2.0;
        let rotation = object.rotation.unwrap_or(0.0) % 360.0;
        let target = match rotation {
            0.0 => bounds,
            _ => shifted(area, (transform.transform_point2(centre) - centre).into()),
        };
        let shapes = Vec::from_iter(shapes.iter().map(|shape| shape.transformed(transform)));
        let boxes = shapes.iter().map(|shape| bounds_of(&shape.points));
        let mut thing = Thing {
            id: object.id,
            name: object.name,
            class: object.class,
            layer: setting.name.clone(),
            bounds,
            figure: object.figure.unwrap_or(Figure::Rectangle),
            points,
            properties: object.properties,
            role: None,
            hitbox: boxes.reduce(union).unwrap_or(bounds),
            solid: false,
            visible: !frames.is_empty(),
            place: [0, 0],
            offered: true,
        };
        let has_shapes = tile.is_none_or(|(tile, _)| tile.has_shapes());
        let candidate = Candidate::new(&thing, shapes, has_shapes, is_a_cell, setting);
        thing.role = candidate.finding.map(|finding| finding.0);
        Ok(Placed {
            candidate,
            piece: Piece {
                frames,
                target,
                rotation: rotation.to_radians(),
                opacity,
                bounds,
                ..Piece::default()
            },
            thing,
        })
    }

    fn frames(
        &mut self,
        pictures: impl IntoIterator<Item = (Recipe, u32)>,
        setting: &Setting,
    ) -> Outcome<Vec<Keyframe>> {
        let mut frames = Vec::new();
        let mut until = 0_u32;
        for (picture, time) in pictures {
            self.budget.copy(Budget::ITEM)?;
            until = until.saturating_add(time);
            let picture = self.gallery.add(Recipe {
                tint: setting.tint,
                ..picture
            })?;
            frames.push(Keyframe { picture, until });
        }
        Ok(frames)
    }

    fn warn_of_unknown(&mut self, tile: &Tile, setting: &Setting) {
        let lack = match tile.set {
            Some(set) => format!("which the tileset {} does not have", quoted(&set.name)),
            None => "which is in no tileset".into(),
        };
        let (file, layer, number) = (self.file, quoted(&setting.name), tile.number);
        self.warnings.add(format!(
            "{file}: The layer {layer} uses tile {number}, {lack}, so a placeholder is drawn."
        ));
    }
}

fn draft(setting: &Setting, grid: Option<Grid>) -> Draft {
    Draft {
        name: setting.name.clone(),
        marks: setting.marks,
        holds_tiles: false,
        layer: Layer {
            grid,
            parallax: setting.parallax,
            ..Layer::default()
        },
        candidates: Vec::new(),
        tiles: Vec::new(),
    }
}

/// The different gids, and for each cell its gid's number among them, counted from 1.
fn index_cells(gids: &[u32]) -> Outcome<(Vec<u32>, Vec<u16>)> {
    let mut palette = Vec::new();
    let mut numbers = BTreeMap::new();
    let mut cells = Vec::with_capacity(gids.len());
    for run in gids.chunk_by(|a, b| a == b) {
        let number = match tile::is_empty(run[0]) {
            true => 0,
            false => *numbers.entry(run[0]).or_insert_with(|| {
                palette.push(run[0]);
                palette.len()
            }),
        };
        cells.resize(cells.len() + run.len(), limits::tile_number(number)?);
    }
    Ok((palette, cells))
}
