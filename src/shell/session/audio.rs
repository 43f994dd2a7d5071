//! Chooses the music for the current screen, and plays sound effects.

use bevy::{math::FloatPow, prelude::*};

use super::FastForward;
use crate::{
    shell::{
        audio::{Mixer, PlaySound, SoundEffect, effects, music},
        common::{GameFinished, Menu, Screen},
        save::SaveFile,
        view::{PresentationRegistry, ViewRoot},
    },
    sim::ActiveGame,
};

/// The pitch offset of each combo step: a pentatonic scale, consonant with every music track.
const COMBO_SEMITONES: [i8; 8] = [0, 2, 4, 7, 9, 12, 14, 16];

struct PitchCombo {
    effect: &'static SoundEffect,
    repeat_count: usize,
    expiry_seconds: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_result_sound).add_systems(PostUpdate, (update_music, play_sounds));
}

fn play_result_sound(finished: On<GameFinished>, mut sounds: MessageWriter<PlaySound>) {
    sounds.write(PlaySound(if finished.is_success { &effects::WIN } else { &effects::LOSE }));
}

fn update_music(
    mixer: Res<Mixer>,
    save: Res<SaveFile>,
    screen: Res<State<Screen>>,
    game: Option<Res<ActiveGame>>,
    fast_forward: Option<Res<FastForward>>,
    presentations: Res<PresentationRegistry>,
) {
    let settings = &save.settings;
    // A page mixes between frames, so the long frames of a fast-forward would make it stutter.
    let is_silent = settings.muted || fast_forward.is_some();
    // Squared to approximate logarithmic loudness perception.
    let volume_to_gain = |volume: u8| {
        if is_silent { 0.0 } else { (f32::from(volume.min(10)) / 10.0).squared() }
    };
    let track = match screen.get() {
        // Music also plays on the settings screen, to preview its volume.
        Screen::Game
        | Screen::Replay
        | Screen::Demo
        | Screen::Menu(Menu::Settings | Menu::Choice) => {
            Some(game.map_or(&music::MENU, |game| {
                &presentations.get_presentation(game.get_mode()).music
            }))
        }
        _ => game.is_none().then_some(&music::MENU),
    };
    mixer.set_volumes_and_track(
        volume_to_gain(settings.effects_volume),
        volume_to_gain(settings.music_volume),
        track,
    );
}

fn play_sounds(
    mut sounds: MessageReader<PlaySound>,
    mixer: Res<Mixer>,
    time: Res<Time<Real>>,
    added_view_roots: Query<(), Added<ViewRoot>>,
    mut combos: Local<Vec<PitchCombo>>,
) {
    let elapsed_seconds = time.elapsed_secs();
    combos.retain(|combo| combo.expiry_seconds > elapsed_seconds);
    let mut played_effects = Vec::new();
    for &PlaySound(effect) in sounds.read().filter(|_| added_view_roots.is_empty()) {
        if played_effects.contains(&effect) {
            continue;
        }
        played_effects.push(effect);
        let repeat_count = combos
            .iter()
            .find(|combo| combo.effect == effect)
            .map_or(0, |combo| combo.repeat_count + 1);
        combos.retain(|combo| combo.effect != effect);
        combos.push(PitchCombo {
            effect,
            repeat_count,
            expiry_seconds: elapsed_seconds + effect.combo_window_seconds,
        });
        mixer
            .play_notes(effect.notes, COMBO_SEMITONES[repeat_count.min(COMBO_SEMITONES.len() - 1)]);
    }
}
