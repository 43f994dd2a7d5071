//! Connects the app to a web page, through the functions of `web/host.js`.

mod buttons;
mod history;
mod requests;
mod status;
mod text_dialog;

use bevy::{app::PluginGroupBuilder, prelude::*};

pub fn configure_plugins(default_plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    default_plugins
}

pub fn plugin(app: &mut App) {
    app.add_plugins((
        buttons::plugin,
        history::plugin,
        requests::plugin,
        status::plugin,
        text_dialog::plugin,
    ));
}
