//! Rust programs written against a release, which must go on passing. See README.md here.
#![cfg(not(target_arch = "wasm32"))]
// They cannot be edited to please a later lint.
#![allow(deprecated, unused, clippy::all, clippy::unwrap_used)]

#[rustfmt::skip]
#[path = "0.1.0/engine.rs"]
mod engine;

#[cfg(feature = "tiled")]
#[rustfmt::skip]
#[path = "0.1.0/levels.rs"]
mod levels;
