//! The campaign map: the levels of one chapter, with the stars earned on each.

use bevy::prelude::*;

use super::{level_select::OPEN_FILE_BUTTON, registration::ScreenAppExt};
use crate::{
    shell::{
        atlas::{common, icons},
        common::{AppSystems, Menu, SelectedMode},
        notification::Notification,
        save::SaveFile,
        ui::{LibraryAction, StepperId, UiAction, UiBuilder, column_node, create_button, row_node},
    },
    sim::{LevelSource, ModeDescriptor},
};

/// The 1-based number of the displayed chapter.
#[derive(Resource, Default)]
struct SelectedChapter(u32);

pub(super) fn plugin(app: &mut App) {
    app.add_screen_with_resource::<SelectedChapter, _>(Menu::CampaignMap, build_campaign_map);
    app.init_resource::<SelectedChapter>()
        .add_systems(OnEnter(Menu::CampaignMap), select_next_level_chapter)
        .add_systems(
            PreUpdate,
            handle_map_actions
                .in_set(AppSystems::HandleActions)
                .run_if(resource_exists::<SelectedMode>),
        );
}

fn select_next_level_chapter(
    selected_mode: Res<SelectedMode>,
    save: Res<SaveFile>,
    mut chapter: ResMut<SelectedChapter>,
) {
    if let Some(campaign) = &selected_mode.campaign {
        chapter.0 = campaign.get_chapter(save.find_unsolved_level(selected_mode.0).unwrap_or(1));
    }
}

fn handle_map_actions(
    mut actions: MessageReader<UiAction>,
    selected_mode: Res<SelectedMode>,
    mut chapter: ResMut<SelectedChapter>,
    mut notifications: MessageWriter<Notification>,
) {
    for action in actions.read() {
        match (*action, &selected_mode.campaign) {
            (UiAction::Step(StepperId::Chapter, delta), Some(campaign)) => {
                let chapters: Vec<_> = (1..=campaign.chapter_count).collect();
                chapter.0 =
                    StepperId::step_wrapping(&chapters, chapter.0, if delta < 0 { -1 } else { 1 });
            }
            (UiAction::SelectLockedLevel(_), _) => {
                _ = notifications.write(Notification::new("finish-earlier"))
            }
            _ => {}
        }
    }
}

fn build_campaign_map(
    mut ui: UiBuilder,
    selected_mode: Res<SelectedMode>,
    chapter: Res<SelectedChapter>,
) {
    let mode = **selected_mode;
    let Some(campaign) = &mode.campaign else {
        return;
    };
    let next_level_number = ui.save.find_unsolved_level(mode).unwrap_or(1);
    let total_stars: u32 = ui.save.list_stars(mode).into_iter().map(u32::from).sum();
    ui.add_dialog(ui.layout.select(760.0, 364.0, 700.0), |ui| {
        ui.add_header_with(
            |ui| {
                ui.add_title(
                    ui.localization.get_text(&format!("{}-chapter-{}", mode.id, chapter.0)),
                )
            },
            OPEN_FILE_BUTTON,
        );
        ui.add_stepper(
            StepperId::Chapter,
            ui.localization.get_text("chapter"),
            format!("{} / {}", chapter.0, campaign.chapter_count),
        );
        ui.add_tile_grid(ui.layout.select(5, 3, 8), |ui| {
            campaign.get_level_range(chapter.0).for_each(|level_number| {
                add_level_tile(ui, mode, level_number, level_number == next_level_number)
            })
        });
        ui.add_group(row_node(5.0), |ui| {
            ui.add_image(common::STAR, 24.0);
            let max_stars = 3 * campaign.count_levels();
            let label = ui.localization.format_text(
                "stars-total",
                [("stars", total_stars.into()), ("total", max_stars.into())],
            );
            ui.add_text(format!("{total_stars} / {max_stars}"), 19.0)
                .insert(AccessibleLabel(label));
            ui.add_spacer();
            ui.add_button(
                UiAction::Library(LibraryAction::Open(mode)),
                icons::LIBRARY,
                "screen-library",
            );
        });
    });
}

fn add_level_tile(
    ui: &mut UiBuilder,
    mode: &'static ModeDescriptor,
    level_number: u32,
    is_next: bool,
) {
    let (is_unlocked, star_count) =
        (ui.save.is_level_unlocked(mode, level_number), ui.save.get_stars(mode, level_number));
    let name = ui.localization.get_text(&format!("{}-level-{level_number}", mode.id));
    let arguments =
        [("stage", level_number.into()), ("name", name.into()), ("stars", star_count.into())];
    let is_hinted = ui.save.is_level_hinted(mode, LevelSource::BuiltIn(level_number));
    let label_id = if is_hinted { "level-label-hinted" } else { "level-label" };
    let button = match is_unlocked {
        true => create_button(
            UiAction::StartLevel(mode, level_number),
            ui.localization.format_text(label_id, arguments),
        ),
        false => create_button(
            UiAction::SelectLockedLevel(level_number),
            ui.localization.format_text("level-locked", arguments),
        ),
    };
    let theme = ui.get_theme();
    let colors = if is_next {
        theme.primary
    } else if is_unlocked {
        theme.button
    } else {
        theme.panel
    };
    let (height, font_size) = ui.layout.select((98, 34.0), (76, 27.0), (72, 25.0));
    ui.add_group(
        (ui.panel_bundle(colors, 18.0, Node { height: px(height), ..column_node(0.0) }), button),
        |ui| {
            if is_unlocked {
                ui.add_group(row_node(2.0), |ui| {
                    ui.add_text(level_number.to_string(), font_size);
                    if is_hinted {
                        ui.add_icon(icons::HINT, 0.7 * font_size);
                    }
                });
                ui.add_group(row_node(0.0), |ui| {
                    (0..3).for_each(|star_index| {
                        _ = ui.add_star(star_index < star_count, 0.85 * font_size)
                    })
                });
            } else {
                ui.add_tinted_image(icons::LOCK, font_size, theme.panel.border);
            }
        },
    )
    .autofocus_if(is_next);
}
