//! What differs between a desktop window and a browser's page. Both files give the same names.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(target_arch = "wasm32")]
pub use browser::*;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");
