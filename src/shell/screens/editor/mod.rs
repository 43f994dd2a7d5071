//! The screens of the level editor.

mod details;
mod layout;
mod palette;
mod status;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((details::plugin, layout::plugin, status::plugin));
}
