//! The picker of a mode's flags option: a tile for each flag, and a line about the focused one.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    registration::{BuildScreenSystems, is_ui_outdated},
    value_tile::{ValueTile, add_value_tile},
};
use crate::{
    seed::generate_seed,
    shell::{
        atlas::{self, icons, options},
        common::{AppSystems, Menu, SelectedMode},
        save::SaveFile,
        ui::{FocusedButton, UiAction, UiBuilder},
    },
    sim::{GameRng, OptionSpec},
};

/// "Surprise me" sets this many flags.
const SURPRISE_FLAG_COUNT: usize = 2;

pub(super) fn plugin(app: &mut App) {
    let build = build_flag_picker.run_if(is_ui_outdated.or_eager(resource_changed::<InputFocus>));
    app.add_systems(Update, build.run_if(in_state(Menu::FlagPicker)).in_set(BuildScreenSystems))
        .add_systems(PreUpdate, handle_flag_actions.in_set(AppSystems::HandleActions));
}

fn build_flag_picker(mut ui: UiBuilder, selected_mode: Res<SelectedMode>, focused: FocusedButton) {
    let Some(spec) = selected_mode.find_flags_option() else {
        return;
    };
    let (value, font_size) =
        (ui.save.get_options(&selected_mode).get(spec), ui.layout.select(18.0, 14.0, 13.0));
    let focused_flag =
        spec.iter_flags().find(|(_, bit)| focused.get_action() == Some(UiAction::ToggleFlag(*bit)));
    ui.add_dialog(ui.layout.select(920.0, 366.0, 744.0), |ui| {
        let clear_button = (value != 0).then_some((UiAction::ClearFlags, icons::RESTART, "reset"));
        ui.add_header_with(
            |ui| ui.add_title(ui.localization.format_option(spec, "", value)),
            clear_button,
        );
        ui.add_tile_grid(ui.layout.select(6, 3, 6).min(spec.iter_flags().count() as u16), |ui| {
            for (flag, bit) in spec.iter_flags() {
                let id = format!("{}-{flag}", spec.name);
                let tile = ValueTile {
                    name: ui.localization.get_text(&id),
                    value: ui.localization.format_text(
                        "switch-value",
                        [("value", (value & bit != 0).to_string().into())],
                    ),
                    image: atlas::find_region(options::BY_NAME, &id),
                    is_highlighted: value & bit != 0,
                    action: Some(UiAction::ToggleFlag(bit)),
                    back_action: None,
                };
                add_value_tile(ui, tile);
            }
        });
        let description = match focused_flag {
            Some((flag, _)) => ui.localization.get_text(&format!("{}-{flag}-about", spec.name)),
            None => ui.localization.format_option(spec, "-about", value),
        };
        // The height is fixed, so a longer description does not move the buttons.
        let node = Node { height: px(ui.layout.select(1.3, 2.5, 1.3) * font_size), ..default() };
        let text_color = TextColor(ui.get_theme().text_color);
        ui.add_paragraph(description, font_size).insert((node, text_color));
        let play_button = (UiAction::NewGame(**selected_mode), icons::PLAY, "play");
        ui.add_button_row(
            &[play_button, (UiAction::RandomizeFlags, icons::DICE, "surprise-me")],
            true,
        );
    });
}

/// Returns a random mask that shares no flag with `current`, as far as there are others.
fn choose_random_flags(spec: &OptionSpec, current: u32) -> u32 {
    let mut rng = GameRng::new(generate_seed());
    (0..SURPRISE_FLAG_COUNT).fold(0, |mask, _| {
        let mut choose_bit = |excluded: u32| {
            rng.choose_item(spec.iter_flags().filter(|(_, bit)| excluded & bit == 0))
        };
        mask | choose_bit(mask | current).or_else(|| choose_bit(mask)).map_or(0, |(_, bit)| bit)
    })
}

fn handle_flag_actions(
    mut actions: MessageReader<UiAction>,
    selected_mode: If<Res<SelectedMode>>,
    mut save: ResMut<SaveFile>,
) {
    let mode = ***selected_mode;
    for (action, spec) in
        actions.read().filter_map(|action| Some((action, mode.find_flags_option()?)))
    {
        let options = save.get_match_options(mode);
        let mask = match *action {
            UiAction::ClearFlags => 0,
            UiAction::ToggleFlag(bit) => options.get(spec) ^ bit,
            UiAction::RandomizeFlags => choose_random_flags(spec, options.get(spec)),
            _ => continue,
        };
        save.store_options(mode, &options.with_flags(spec, mask));
    }
}
