//! The wasm module behind `<footlight-game>`. It is a program, since Trunk names its files after one,
//! and so that another module can use the library without exporting the game.

#[cfg(target_arch = "wasm32")]
mod web;

fn main() {}
