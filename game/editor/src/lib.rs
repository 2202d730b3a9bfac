//! The room editor, apart from its page: what each tool does to a room, and how that is shown.

mod draft;
mod editor;
mod grips;
mod ground;
mod marks;
mod palette;
mod pieces;
mod review;
mod ropes;
mod summary;
mod target;
#[cfg(test)]
mod tests;

pub use draft::Refusal;
pub use editor::{Editor, Tool};
pub use palette::{first_room, sample};
pub use review::Review;
pub use summary::toolbox;
