//! Audio, synthesized at run time so that there are no audio files to download.

pub mod effects;
mod mixer;
pub mod music;
pub(super) mod output;
mod voice;

pub use effects::SoundEffect;
pub use mixer::Mixer;
pub use music::MusicTrack;
pub use voice::{Note, Timbre};

use bevy::prelude::*;

#[derive(Message, Clone, Copy)]
pub struct PlaySound(pub &'static SoundEffect);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>().init_resource::<Mixer>();
}
