//! Shapes on an integer lattice, and the exact questions that can be asked of two of them.
//!
//! Every [`Shape`] is a union of convex [`Part`]s. `overlap`, `touch` and `sweep` answer for a pair
//! of parts and hold no state; [`Placed`] lifts their answers to whole shapes.

mod down;
mod mask;
mod overlap;
mod part;
mod placed;
mod polygon;
mod rect;
mod shape;
mod stored;
mod sweep;
mod tiles;
mod touch;
pub(crate) mod units;

pub(crate) use down::Down;
pub use mask::Mask;
pub(crate) use overlap::{Reach, TOLERANCE, meets, rounded_boxes_touch};
pub(crate) use part::Part;
pub(crate) use placed::Placed;
pub(crate) use rect::Aabb;
pub use rect::Rect;
pub use shape::{Outline, Shape};
pub(crate) use stored::REMEMBERED;
pub(crate) use sweep::{Hit, sweep};
pub(crate) use touch::{Touch, touch};
