//! The wasm module behind the package's `loadLevel`. Its names are private to the package.

#[cfg(target_arch = "wasm32")]
mod reader;

fn main() {
    console_error_panic_hook::set_once();
}
