//! The application layer: screens, input, rendering, audio, localization and storage. It
//! accesses modes only through the registry and each mode's `ModePresentation`.

pub mod accessibility;
pub mod atlas;
pub mod audio;
pub mod awards;
pub mod common;
pub mod editor;
mod host;
pub mod input;
mod key_labels;
mod layout;
pub mod localization;
pub mod navigation;
pub mod notification;
mod platform;
mod plugin;
mod power_saving;
pub mod save;
pub mod screens;
pub mod session;
pub mod text_prompt;
pub mod theme;
pub mod toast;
pub mod ui;
pub mod view;
mod window;

pub use layout::{Breakpoint, WindowLayout};
pub use platform::Storage;
#[cfg(target_arch = "wasm32")]
pub use platform::get_page_url;
pub use plugin::ShellPlugin;
pub use window::create_window_app;
