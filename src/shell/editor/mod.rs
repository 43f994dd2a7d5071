//! The level editor, driven by each mode's `EditorSchema` and `LevelArt`. Its screens are in
//! `screens/editor`.

mod actions;
mod analysis;
mod canvas;
mod details;
mod document;
mod input;
mod open;
mod painting;
mod sprites;
mod toolbox;
mod transforms;

pub use analysis::LevelStatus;
pub use canvas::{Canvas, CanvasNode};
pub use document::Editor;
pub use toolbox::{PALETTE_PAGE_SIZE, Toolbox};

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        actions::plugin,
        analysis::plugin,
        canvas::plugin,
        details::plugin,
        document::plugin,
        input::plugin,
        open::plugin,
        sprites::plugin,
    ));
}
