//! Connects the app to a desktop: its window, its files and its process.

mod clipboard;
mod files;
mod process;
mod window;
mod window_size;

pub use process::configure_plugins;
pub use window_size::plugin as window_size_plugin;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((clipboard::plugin, files::plugin, process::plugin, window::plugin));
}
