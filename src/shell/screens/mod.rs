//! One file for each screen, and for each part of the HUD.

mod album;
mod awards;
mod campaign_map;
mod choice;
mod confirm;
mod control_hints;
mod countdown;
mod describe;
mod editor;
mod fireworks;
mod flag_picker;
mod gallery;
mod high_scores;
mod hud;
mod key_bindings;
mod legend;
mod level_grid;
mod level_select;
mod library;
mod loading;
mod lobby;
mod match_result;
mod match_text;
mod menu;
mod navigation;
mod options;
mod pause;
mod picture;
mod race;
mod registration;
mod replay_controls;
mod result;
mod result_buttons;
mod saved_games;
mod scoreboard;
mod settings;
mod share;
mod start_prompt;
#[cfg(not(target_arch = "wasm32"))]
mod text_prompt;
mod touch_areas;
mod touch_controls;
mod value_tile;

use bevy::prelude::*;

use super::common::AppSystems;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, registration::BuildScreenSystems.in_set(AppSystems::BuildUi))
        .add_plugins((
            navigation::plugin,
            menu::plugin,
            campaign_map::plugin,
            (level_select::plugin, library::plugin, editor::plugin),
            (options::plugin, album::plugin, flag_picker::plugin, lobby::plugin, race::plugin),
            (high_scores::plugin, saved_games::plugin, confirm::plugin),
            settings::plugin,
            key_bindings::plugin,
            (hud::plugin, scoreboard::plugin, countdown::plugin),
            (pause::plugin, awards::plugin, choice::plugin, legend::plugin),
            (result::plugin, match_result::plugin, share::plugin, picture::plugin),
            #[cfg(not(target_arch = "wasm32"))]
            text_prompt::plugin,
            fireworks::plugin,
            replay_controls::plugin,
            loading::plugin,
        ));
}
