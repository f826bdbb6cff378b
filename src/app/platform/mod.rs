//! What differs between a desktop window and a browser's page. `desktop` and `browser` give the same names.

mod address;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod browser_glyphs;
#[cfg(not(target_arch = "wasm32"))]
mod browser_launcher;
mod clipboard;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(target_arch = "wasm32")]
pub use browser::*;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;

pub use address::Address;
pub use clipboard::Copying;

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");
