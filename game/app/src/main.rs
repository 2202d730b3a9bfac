//! The wasm module behind `<footlight-game>`. It is a program, since Trunk names its files after one.

use footlight_game as _;

fn main() {}
