//! The systems that connect the app to its host: a desktop window or a web page.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{configure_plugins, plugin, window_size_plugin};

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub use web::{configure_plugins, plugin};
