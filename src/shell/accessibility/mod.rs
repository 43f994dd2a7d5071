//! Describes the app as text, for the window title and for screen readers.

mod status;
mod texts;
#[cfg(not(target_arch = "wasm32"))]
mod tree;

pub use status::{AccessibilityStatus, update_accessibility_status};
pub use texts::{ScreenReaderText, ScreenTexts};

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(status::plugin);
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(tree::plugin);
}
