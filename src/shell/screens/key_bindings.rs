//! The key bindings screen.

use bevy::prelude::*;

use super::registration::ScreenAppExt;
use crate::shell::{
    atlas::icons,
    common::{AppSystems, BINDING_SLOTS, InputAction, Menu},
    input::PendingRebind,
    platform,
    save::SaveFile,
    ui::{UiAction, UiBuilder, create_button},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen_with_resource::<PendingRebind, _>(Menu::KeyBindings, build_key_bindings_screen);
    app.add_systems(PreUpdate, handle_rebind_actions.in_set(AppSystems::HandleActions))
        .add_systems(OnExit(Menu::KeyBindings), |mut pending_rebind: ResMut<PendingRebind>| {
            pending_rebind.0 = None
        });
}

fn build_key_bindings_screen(mut ui: UiBuilder, pending_rebind: Res<PendingRebind>) {
    ui.add_dialog(ui.layout.select(1060.0, 366.0, 740.0), |ui| {
        ui.add_header(ui.localization.get_text(if pending_rebind.0.is_some() {
            "press-a-key"
        } else {
            "screen-keys"
        }));
        ui.add_table(ui.layout.select(4, 2, 4), 16, |ui| {
            for slot in BINDING_SLOTS.iter().filter(|slot| {
                platform::HAS_FULLSCREEN || slot.input_action != InputAction::Fullscreen
            }) {
                let name = ui.localization.get_text(&format!("key-{}", slot.name));
                let (key_text, colors) = match pending_rebind.0 == Some(slot) {
                    true => ("…".into(), ui.get_theme().primary),
                    false => (
                        ui.localization
                            .format_key_label(ui.save.settings.key_bindings.get_key_code(slot)),
                        ui.get_theme().button,
                    ),
                };
                let button = create_button(UiAction::Rebind(slot), format!("{name}: {key_text}"));
                ui.add_row_button(button, colors, |ui| {
                    ui.add_secondary_text(name, ui.layout.select(18.0, 15.0, 15.0));
                    ui.add_spacer();
                    let key_cap = Node {
                        padding: UiRect::axes(px(8), px(4)),
                        border_radius: BorderRadius::all(px(8)),
                        ..default()
                    };
                    ui.add_group((key_cap, BackgroundColor(ui.get_theme().text_color)), |ui| {
                        let color = TextColor(ui.get_theme().panel.background);
                        ui.add_text(key_text, ui.layout.select(17.0, 13.0, 13.0)).insert(color);
                    });
                })
                .autofocus_if(slot == &BINDING_SLOTS[0]);
            }
            ui.add_button(UiAction::ResetKeyBindings, icons::RESTART, "reset");
        });
    });
}

fn handle_rebind_actions(
    mut actions: MessageReader<UiAction>,
    mut pending_rebind: ResMut<PendingRebind>,
    mut save: ResMut<SaveFile>,
) {
    for action in actions.read() {
        match *action {
            UiAction::Rebind(slot) => pending_rebind.0 = Some(slot),
            UiAction::ResetKeyBindings => {
                pending_rebind.0 = None;
                save.apply_mutation(|data| data.settings.key_bindings = default());
            }
            _ => {}
        }
    }
}
