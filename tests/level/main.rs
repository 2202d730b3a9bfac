//! The Tiled reader and a level's bodies, through the public API.
#![cfg(feature = "tiled")]
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod changing;
mod encodings;
mod fuzz;
mod guesses;
mod layout;
mod real_maps;
mod refusals;
mod roles;
mod spawning;
mod support;
