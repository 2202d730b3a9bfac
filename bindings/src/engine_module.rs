//! The wasm module behind the package's `World` and `Stage`. Its names are private to the package.

#[cfg(target_arch = "wasm32")]
mod engine;

fn main() {
    console_error_panic_hook::set_once();
}
