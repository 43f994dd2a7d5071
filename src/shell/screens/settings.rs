//! The settings screen: language, audio and accessibility.

use bevy::prelude::*;

use super::registration::ScreenAppExt;
use crate::shell::{
    Breakpoint,
    atlas::icons,
    common::{AppSystems, Language, Menu},
    localization::Localization,
    notification::Notification,
    platform,
    save::{SPEED_PERCENTS, SaveFile, Settings},
    ui::{FocusedButton, StepperId, ToggleId, UiAction, UiBuilder, create_button, row_node},
};

const VOLUME_STEPS: [u8; 11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Menu::Settings, build_settings_screen);
    app.add_systems(PreUpdate, handle_settings_actions.in_set(AppSystems::HandleActions));
}

fn build_settings_screen(mut ui: UiBuilder) {
    let settings = ui.save.settings.clone();
    ui.add_dialog(ui.layout.select(900.0, 360.0, 730.0), |ui| {
        // The compact layouts have room for ten rows, so their fullscreen control is in the header.
        let has_fullscreen_row =
            platform::HAS_FULLSCREEN && ui.layout.breakpoint == Breakpoint::Desktop;
        let fullscreen_button = (platform::HAS_FULLSCREEN && !has_fullscreen_row).then_some((
            UiAction::Toggle(ToggleId::Fullscreen),
            icons::FULLSCREEN,
            "fullscreen",
        ));
        ui.add_header_with(
            |ui| ui.add_title(ui.localization.get_text("screen-settings")),
            fullscreen_button,
        );
        ui.add_table(ui.layout.select(2, 1, 2), 10, |ui| {
            // Steppers consume left and right, so focus reaches the second column through the
            // toggle in the first.
            ui.add_stepper(
                StepperId::Language,
                ui.localization.get_text("language"),
                ui.localization.get_text("language-name"),
            )
            .autofocus_if(true);
            for (stepper_id, name_id, percent) in [
                (StepperId::EffectsVolume, "effects-volume", 10 * settings.effects_volume.min(10)),
                (StepperId::MusicVolume, "music-volume", 10 * settings.music_volume.min(10)),
                (StepperId::GameSpeed, "game-speed", settings.get_speed_percent()),
            ] {
                ui.add_stepper(
                    stepper_id,
                    ui.localization.get_text(name_id),
                    format!("{percent}%"),
                );
            }
            ui.add_toggle(ToggleId::Mute, "mute", settings.muted);
            ui.add_toggle(ToggleId::ReducedMotion, "reduced-motion", settings.is_motion_reduced());
            ui.add_toggle(ToggleId::HighContrast, "high-contrast", settings.high_contrast);
            ui.add_toggle(ToggleId::VirtualDpad, "touch-pad", settings.virtual_dpad);
            ui.add_toggle(ToggleId::Vibration, "vibration", settings.vibration);
            if has_fullscreen_row {
                ui.add_toggle(ToggleId::Fullscreen, "fullscreen", settings.fullscreen);
            } else {
                add_button_row(ui);
            }
        });
        if has_fullscreen_row {
            add_button_row(ui);
        }
    });
}

fn add_button_row(ui: &mut UiBuilder) {
    ui.add_group(row_node(6.0), |ui| {
        for (action, icon, label_id, caption_id) in [
            (UiAction::OpenMenu(Menu::KeyBindings), icons::KEYBOARD, "screen-keys", "screen-keys"),
            (UiAction::ExportData, icons::SAVE, "export-data", "export"),
            (UiAction::PickFile, icons::OPEN, "import-data", "import"),
        ] {
            ui.add_captioned_button(
                create_button(action, ui.localization.get_text(label_id)),
                icon,
                ui.localization.get_text(caption_id),
            );
        }
    });
}

/// Writes only one field, which preserves another instance's changes to the other settings.
fn update_setting<T: Copy + Send + Sync + 'static>(
    save: &mut SaveFile,
    get_field: fn(&mut Settings) -> &mut T,
    value: T,
) {
    save.apply_mutation(move |data| *get_field(&mut data.settings) = value);
}

fn handle_settings_actions(
    mut actions: MessageReader<UiAction>,
    mut save: ResMut<SaveFile>,
    localization: Res<Localization>,
    focused: FocusedButton,
    mut notifications: MessageWriter<Notification>,
) {
    let step_value = |steps: &[u8], current: u8, delta: i8| match delta {
        0 => StepperId::step_wrapping(steps, current, 1),
        _ => StepperId::step_clamped(steps, current, delta),
    };
    for action in actions.read() {
        let current = save.settings.clone();
        match *action {
            UiAction::Step(StepperId::Language, delta) => {
                let language = StepperId::step_wrapping(
                    &Language::ALL,
                    localization.get_language(),
                    if delta < 0 { -1 } else { 1 },
                );
                update_setting(&mut save, |settings| &mut settings.language, Some(language));
            }
            UiAction::Step(StepperId::EffectsVolume, delta) => {
                update_setting(
                    &mut save,
                    |settings| &mut settings.effects_volume,
                    step_value(&VOLUME_STEPS, current.effects_volume, delta),
                );
            }
            UiAction::Step(StepperId::MusicVolume, delta) => {
                update_setting(
                    &mut save,
                    |settings| &mut settings.music_volume,
                    step_value(&VOLUME_STEPS, current.music_volume, delta),
                );
            }
            UiAction::Step(StepperId::GameSpeed, delta) => update_setting(
                &mut save,
                |settings| &mut settings.speed_percent,
                step_value(&SPEED_PERCENTS, current.get_speed_percent(), delta),
            ),
            UiAction::Toggle(ToggleId::Mute) => {
                update_setting(&mut save, |settings| &mut settings.muted, !current.muted);
                if focused.get_action() != Some(*action) {
                    notifications.write(Notification::new(if current.muted {
                        "sound-on"
                    } else {
                        "sound-off"
                    }));
                }
            }
            UiAction::Toggle(ToggleId::ReducedMotion) => {
                update_setting(
                    &mut save,
                    |settings| &mut settings.reduced_motion,
                    Some(!current.is_motion_reduced()),
                );
            }
            UiAction::Toggle(ToggleId::HighContrast) => update_setting(
                &mut save,
                |settings| &mut settings.high_contrast,
                !current.high_contrast,
            ),
            UiAction::Toggle(ToggleId::VirtualDpad) => update_setting(
                &mut save,
                |settings| &mut settings.virtual_dpad,
                !current.virtual_dpad,
            ),
            UiAction::Toggle(ToggleId::Vibration) => {
                update_setting(&mut save, |settings| &mut settings.vibration, !current.vibration)
            }
            UiAction::Toggle(ToggleId::Fullscreen) if platform::HAS_FULLSCREEN => {
                update_setting(&mut save, |settings| &mut settings.fullscreen, !current.fullscreen);
            }
            _ => {}
        }
    }
}
