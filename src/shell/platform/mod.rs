//! Platform-specific services, which add no systems. The desktop and web modules export the same API.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod directory;
#[cfg(not(target_arch = "wasm32"))]
mod event_loop;
#[cfg(not(target_arch = "wasm32"))]
mod file_dialog;
#[cfg(not(target_arch = "wasm32"))]
mod screenshot;
#[cfg(not(target_arch = "wasm32"))]
pub use {desktop::*, directory::*, event_loop::*, file_dialog::*, screenshot::*};

#[cfg(target_arch = "wasm32")]
pub mod bindings;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub use {
    bindings::{
        get_page_url, has_share_sheet, pick_file, prefers_reduced_motion, starts_with_touch,
        vibrate_phone,
    },
    web::*,
};
