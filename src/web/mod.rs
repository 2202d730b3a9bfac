//! The only module that talks to the browser: canvas, input and frame loop.

pub mod host;
pub mod keys;
pub mod layout;
pub mod pictures;
pub mod pointer;
pub mod registry;
pub mod renderer;
pub mod surface;
#[cfg(test)]
mod tests;
