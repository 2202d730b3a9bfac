//! The game as people meet it: art, sound, menus, and the page that they live in.

pub mod art;
pub mod map_view;
pub mod shell;
pub mod sound;
pub mod story;
#[cfg(target_arch = "wasm32")]
mod web;
