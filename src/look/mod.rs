//! How things look, as plain data that a world can hold.

pub mod plan;
