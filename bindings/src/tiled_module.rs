//! The wasm module behind the package's `loadLevel`. Its names are private to the package.

#[cfg(target_arch = "wasm32")]
mod reader;

/// A smaller download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    console_error_panic_hook::set_once();
}
