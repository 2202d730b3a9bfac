//! A room as plain data, which can be built, checked, read from Tiled and written back.

mod code;
mod data;
mod flaw;
mod limits;
mod packed;
mod project;
mod read;
mod write;

pub use code::CodeError;
pub use data::{Room, Set, Terrain};
pub use flaw::Flaw;
pub(crate) use flaw::likely;
pub use limits::Limit;
pub use project::tiled_project;
pub use read::Reading;
pub(crate) use read::{ground_of, pieces_of, start_of, trace};
