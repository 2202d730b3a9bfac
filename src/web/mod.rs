//! The only module that talks to the browser: canvas, input, frame loop and bindings.

#[cfg(feature = "engine")]
mod bindings;
pub mod host;
pub mod keys;
pub mod layout;
// These bindings are all that would link the reader into the game's own module.
#[cfg(all(feature = "tiled", any(feature = "engine", not(feature = "game"))))]
mod level_reader;
pub mod pictures;
pub mod pointer;
pub mod registry;
pub mod renderer;
pub mod surface;
#[cfg(test)]
mod tests;
