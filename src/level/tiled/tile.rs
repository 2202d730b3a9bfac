//! One use of a tile: which picture it shows, and where its picture and shapes go.

use glam::{DAffine2, DMat2, DVec2};

use super::images::Images;
use super::outline::Outline;
use super::tileset::{TileData, Tileset};
use crate::Rect;
use crate::level::artwork::{Recipe, Source};

/// The fourth flag turns hexagonal tiles, and may be left over in a map of another orientation.
const ID_BITS: u32 = 0x0fff_ffff;

/// Tilesets with their first gids, in rising order.
pub type Tilesets<'a> = [(u32, &'a Tileset)];

pub fn is_empty(gid: u32) -> bool {
    gid & ID_BITS == 0
}

pub struct Tile<'a> {
    /// The gid without its flags.
    pub number: u32,
    pub set: Option<&'a Tileset>,
    id: u32,
    /// Diagonally, which comes first, then horizontally and vertically.
    flip: [bool; 3],
    /// Unflipped. `None` if no tileset has such a tile.
    pub picture: Option<Recipe>,
    /// Of the picture, or of a cell if there is none.
    pub size: DVec2,
}

impl<'a> Tile<'a> {
    pub fn find(gid: u32, tilesets: &Tilesets<'a>, images: &Images, cell: DVec2) -> Self {
        let number = gid & ID_BITS;
        let found = tilesets[..tilesets.partition_point(|&(first, _)| first <= number)].last();
        let id = found.map_or(0, |(first, _)| number - first);
        let picture = found.and_then(|(_, set)| picture_of(set, id, images));
        Self {
            number,
            set: found.map(|&(_, set)| set),
            id,
            flip: [29, 31, 30].map(|bit| gid >> bit & 1 == 1),
            size: picture
                .as_ref()
                .map_or(cell, |picture| picture.size.map(f64::from).into()),
            picture,
        }
    }

    pub fn data(&self) -> Option<&'a TileData> {
        self.set?.tiles.get(&self.id)
    }

    /// Each flipped picture that it shows, and for how many milliseconds.
    pub fn frames(&self, images: &'a Images) -> impl Iterator<Item = (Recipe, u32)> {
        let animation = self.data().map_or(&[][..], |data| &data.animation);
        let frames = animation
            .iter()
            .map(move |&[id, time]| (self.set.and_then(|set| picture_of(set, id, images)), time));
        let still = animation.is_empty().then(|| (self.picture.clone(), 0));
        frames.chain(still).map(|(picture, time)| {
            let picture = picture.unwrap_or(Recipe::new(Source::Placeholder, [1, 1]));
            (
                Recipe {
                    flip: self.flip,
                    ..picture
                },
                time,
            )
        })
    }

    /// Its box in a cell whose top left is 0, 0. It stands on the cell's bottom left.
    pub fn in_cell(&self, cell: DVec2) -> Rect {
        let fits_grid = self.set.is_some_and(|set| set.fits_grid);
        let size = if fits_grid { cell } else { self.size };
        let turned = if self.flip[0] {
            DVec2::new(size.y, size.x)
        } else {
            size
        };
        self.fitted(DVec2::new(0.0, cell.y - turned.y), size)
    }

    /// Its box as an object of this size, relative to the object's position.
    pub fn in_object(&self, size: [f64; 2]) -> Rect {
        let size = DVec2::from(size);
        let size = DVec2::select(size.cmpgt(DVec2::ZERO), size, self.size);
        let anchor = self.set.map_or(DVec2::Y, |set| set.anchor.into());
        self.fitted(-anchor * size, size)
    }

    fn fitted(&self, corner: DVec2, room: DVec2) -> Rect {
        let mut scale = room / self.size;
        let mut size = room;
        if self.set.is_some_and(|set| set.keeps_aspect) {
            scale = DVec2::splat(scale.min_element());
            size = self.size * scale;
        }
        let mut slack = (room - size) / 2.0;
        if self.flip[0] {
            [size, slack] = [size, slack].map(|pair| DVec2::new(pair.y, pair.x));
        }
        let offset = self.set.map_or(DVec2::ZERO, |set| set.offset.into());
        let corner = corner + slack + offset * scale;
        Rect::new(corner.x, corner.y, corner.x + size.x, corner.y + size.y)
    }

    pub fn has_shapes(&self) -> bool {
        self.data().is_some_and(|data| !data.shapes.is_empty())
    }

    /// Its collision shapes, or else its box, when its picture fills `area`.
    pub fn shapes(&self, area: Rect) -> Vec<Outline> {
        let shapes = self.data().map_or(&[][..], |data| &data.shapes);
        if shapes.is_empty() {
            return vec![Outline::rectangle(area)];
        }
        let [diagonal, flip_x, flip_y] = self.flip;
        let swap = if diagonal {
            DMat2::from_cols(DVec2::Y, DVec2::X)
        } else {
            DMat2::IDENTITY
        };
        let [left, right] = if flip_x {
            [area.right, area.left]
        } else {
            [area.left, area.right]
        };
        let [top, bottom] = if flip_y {
            [area.bottom, area.top]
        } else {
            [area.top, area.bottom]
        };
        let scale = DVec2::new(right - left, bottom - top) / (swap * self.size);
        let transform = DAffine2::from_mat2_translation(
            DMat2::from_diagonal(scale) * swap,
            DVec2::new(left, top),
        );
        shapes
            .iter()
            .map(|shape| shape.transformed(transform))
            .collect()
    }
}

fn picture_of(set: &Tileset, id: u32, images: &Images) -> Option<Recipe> {
    let Some(sheet) = &set.sheet else {
        let data = set.tiles.get(&id)?;
        let image = data.image.as_ref()?;
        let size = (images.real_size(image).or(image.size)).unwrap_or(set.tile_size);
        return Some(match data.part {
            Some([corner, size]) => image.cut(Some(corner), size),
            None => image.cut(None, size),
        });
    };
    let [margin, spacing] = [set.margin, set.spacing].map(u64::from);
    let step = set.tile_size.map(|side| u64::from(side) + spacing);
    let count = |size: [u32; 2], axis: usize| {
        (u64::from(size[axis]) + spacing).saturating_sub(margin) / step[axis]
    };
    // The ids in the map were counted against the sheet as it was when the map was saved.
    let real_size = images.real_size(sheet);
    let counted = sheet.size.or(real_size).map(|size| count(size, 0));
    let columns = set.columns.map(u64::from).or(counted).unwrap_or(1).max(1);
    let cell = [u64::from(id) % columns, u64::from(id) / columns];
    if real_size.is_some_and(|size| (0..2).any(|axis| cell[axis] >= count(size, axis))) {
        return None;
    }
    let corner =
        [0, 1].map(|axis| u32::try_from(margin + cell[axis] * step[axis]).unwrap_or(u32::MAX));
    Some(sheet.cut(Some(corner), set.tile_size))
}
