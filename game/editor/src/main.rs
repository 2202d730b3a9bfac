//! The wasm module behind the editor's page and its worker.

#[cfg(target_arch = "wasm32")]
mod web;

fn main() {}
