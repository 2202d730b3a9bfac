//! The engine through its public API: worked cases, and properties of random worlds.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used)]

mod allocation;
mod basics;
mod contacts;
mod controller;
mod conveyors;
mod families;
mod flight;
mod growing;
mod ladders;
mod limits;
mod moves;
mod options;
mod oracle;
mod picking;
mod platforms;
mod progress;
mod properties;
mod random;
mod rest;
mod saves;
mod slopes;
mod sprites;
mod stacks;
mod support;
mod top_down;
