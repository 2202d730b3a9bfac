//! How much a level may ask for. Each limit is checked before the memory is spent.

use super::Outcome;

pub const FILE_BYTES: usize = 64 << 20;
pub const FILES: usize = 1000;
pub const CELLS: u64 = 16_000_000;
/// Groups within groups, and properties within properties.
pub const NESTING: usize = 32;
/// Of the parsed tree. JSON spends two levels on a group, and more on what is in the last one.
pub const TREE_DEPTH: usize = 3 * NESTING + 16;
/// Of one image, and of all pictures together: a gigabyte once decoded.
pub const PIXELS: u64 = 1 << 28;
pub const COORDINATE: f64 = 1_000_000.0;

pub fn too_deep() -> String {
    format!("It is nested more than {NESTING} deep.")
}

pub fn too_many_cells() -> String {
    "The map has more than 16,000,000 cells over all its tile layers.".into()
}

/// A cell's value for the `count`th different tile of its layer.
pub fn tile_number(count: usize) -> Outcome<u16> {
    u16::try_from(count).map_err(|_| "It uses more than 65,535 different tiles.".into())
}

/// Bytes left for all but cells and images.
#[derive(Clone)]
pub struct Budget {
    left: usize,
    /// For copies, which go by the size of the files. A small file can ask for a great many, such
    /// as a thousand instances of a template with a thousand properties.
    left_to_copy: usize,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            left: 256 << 20,
            left_to_copy: 24 << 20,
        }
    }
}

impl Budget {
    /// About what one field, element or property takes, apart from its text.
    pub const ITEM: usize = 96;

    pub fn spend(&mut self, bytes: usize) -> Outcome<()> {
        let cause = "The level's objects, shapes and properties would take more than 256 MB.";
        self.left = self.left.checked_sub(bytes).ok_or(cause)?;
        Ok(())
    }

    pub fn allow_for(&mut self, file_bytes: usize) {
        self.left_to_copy = self.left_to_copy.saturating_add(file_bytes * 32);
    }

    /// Spends on what a template or a tile gives to one of its uses.
    pub fn copy(&mut self, bytes: usize) -> Outcome<()> {
        let cause = "The copies of the level's templates and tiles would take more than 24 MB \
                     plus 32 times the size of its files.";
        self.left_to_copy = self.left_to_copy.checked_sub(bytes).ok_or(cause)?;
        self.spend(bytes)
    }
}
