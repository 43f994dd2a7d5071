//! The game lifecycle in the app: start, pause, restart, game over, autosave and replay.

mod album;
mod art_wait;
mod audio;
mod auto_pause;
mod autosave;
mod awards;
mod choice;
mod custom_level;
mod demo;
mod fast_forward;
mod game_over;
mod ghost;
mod level_file_reload;
mod level_set;
mod library;
mod lifecycle;
mod listing;
mod load;
mod lobby;
mod open_file;
mod paste;
mod playback;
mod preload;
mod prompt;
mod race;
mod share;
mod solver_task;
mod stars;
mod start;
mod timestep;
mod unload;
mod vibration;

pub use autosave::Autosave;
pub use awards::get_cleared_levels;
use bevy::prelude::*;
pub use custom_level::CustomLevel;
pub use demo::{Demo, is_idle_demo, watch_bot_at_startup};
pub use fast_forward::FastForward;
pub use ghost::{GhostScore, GhostSprite};
pub use level_set::LevelSet;
pub use listing::show_set;
pub use lobby::Lobby;
pub use playback::{Playback, seek_playback, start_playback};
pub use prompt::{ConfirmPrompt, show_confirm_prompt};
pub use share::{QrCodeImage, SharedLevel};
pub use solver_task::SolverTask;
pub use start::{PendingStart, start_playtest};
pub use timestep::ResumeCountdown;
pub use unload::unload_game;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (start::plugin, load::plugin, lifecycle::plugin, auto_pause::plugin),
        open_file::plugin,
        timestep::plugin,
        (game_over::plugin, awards::plugin, choice::plugin),
        autosave::plugin,
        playback::plugin,
        fast_forward::plugin,
        share::plugin,
        (listing::plugin, library::plugin, paste::plugin, custom_level::plugin, stars::plugin),
        (demo::plugin, lobby::plugin, race::plugin, ghost::plugin),
        (preload::plugin, art_wait::plugin),
        audio::plugin,
        vibration::plugin,
    ));
}
