//! The awards screen: achievements by game, lifetime statistics, and cosmetics.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    gallery::{GalleryTile, add_gallery},
    registration::{BuildScreenSystems, is_ui_outdated},
};
use crate::{
    shell::{
        Breakpoint,
        atlas::{cosmetics, find_region, icons, medals},
        awards::{ARCADE_GROUP_ID, Achievement, AwardsRegistry, Progress, Prominence},
        common::{AppSystems, Menu},
        localization::format_duration,
        save::SaveFile,
        ui::{AwardsTab, FocusedButton, StepperId, UiAction, UiBuilder, row_node},
    },
    sim::{ModeDescriptor, ModeRegistry},
};

#[derive(Resource, Default)]
struct AwardsPage {
    tab: AwardsTab,
    /// The 0-based group of achievements, or mode of statistics.
    index: usize,
}

pub(super) fn plugin(app: &mut App) {
    let is_outdated = is_ui_outdated
        .or_eager(resource_changed::<InputFocus>)
        .or_eager(resource_changed::<AwardsPage>);
    app.init_resource::<AwardsPage>()
        .add_systems(
            PreUpdate,
            handle_award_actions.in_set(AppSystems::HandleActions).run_if(in_state(Menu::Awards)),
        )
        .add_systems(
            Update,
            build_awards_screen
                .run_if(is_outdated)
                .run_if(in_state(Menu::Awards))
                .in_set(BuildScreenSystems),
        );
}

fn handle_award_actions(
    mut actions: MessageReader<UiAction>,
    registry: Res<AwardsRegistry>,
    modes: Res<ModeRegistry>,
    mut page: ResMut<AwardsPage>,
    mut save: ResMut<SaveFile>,
) {
    for action in actions.read() {
        match *action {
            UiAction::ShowAwards(tab) => *page = AwardsPage { tab, index: 0 },
            UiAction::ChangePage(delta) => {
                let page_count = modes.0.len() + usize::from(page.tab == AwardsTab::Achievements);
                page.index = StepperId::wrap_index(page.index, page_count, delta);
            }
            UiAction::ToggleCosmetic(mode, index)
                if let Some(cosmetic) =
                    registry.get_awards(mode).cosmetics.get(usize::from(index)) =>
            {
                // An empty name is a choice too, which an import must not replace.
                let name = if save.cosmetics.get(mode.id).is_some_and(|name| name == cosmetic.name)
                {
                    ""
                } else {
                    cosmetic.name
                };
                if is_earned(&registry.list_achievements(&save, *modes), cosmetic.achievement_id) {
                    save.apply_mutation(move |data| {
                        _ = data.cosmetics.insert(mode.id.into(), name.into())
                    });
                }
            }
            _ => {}
        }
    }
}

fn is_earned(achievements: &[Achievement], id: &str) -> bool {
    achievements.iter().any(|achievement| achievement.id == id && achievement.is_earned())
}

fn build_awards_screen(
    mut ui: UiBuilder,
    page: Res<AwardsPage>,
    registry: Res<AwardsRegistry>,
    modes: Res<ModeRegistry>,
    focused: FocusedButton,
) {
    let achievements = registry.list_achievements(&ui.save, *modes);
    let earned_count = achievements.iter().filter(|achievement| achievement.is_earned()).count();
    let title = format!(
        "{} {earned_count}/{}",
        ui.localization.get_text("screen-awards"),
        achievements.len()
    );
    let is_landscape = ui.layout.breakpoint == Breakpoint::Landscape;
    ui.add_dialog(ui.layout.select(960.0, 366.0, 744.0), |ui| {
        ui.add_header_with(
            |ui| {
                ui.add_title(title);
                if is_landscape {
                    add_tabs(ui, page.tab);
                }
            },
            None,
        );
        if !is_landscape {
            add_tabs(ui, page.tab);
        }
        // Every tab has the same height, so that the tabs stay under the pointer.
        let height = px(ui.layout.select(392, 454, 244));
        let content = Node {
            height,
            flex_direction: FlexDirection::Column,
            justify_content: JustifyContent::SpaceBetween,
            ..default()
        };
        ui.add_group(content, |ui| match page.tab {
            AwardsTab::Achievements => {
                let group_id =
                    page.index.checked_sub(1).map_or(ARCADE_GROUP_ID, |index| modes.0[index].id);
                let tiles = list_achievement_tiles(ui, &achievements, group_id);
                add_gallery(ui, &tiles, tiles.len(), focused.get_action());
                add_group_pager(ui, group_id);
            }
            AwardsTab::Statistics => {
                add_statistics(ui, &registry, &modes.0[page.index]);
                add_group_pager(ui, modes.0[page.index].id);
            }
            AwardsTab::Cosmetics => {
                let tiles = Vec::from_iter(
                    modes
                        .iter()
                        .flat_map(|mode| list_cosmetic_tiles(ui, &registry, &achievements, mode)),
                );
                add_gallery(ui, &tiles, tiles.len(), focused.get_action());
            }
        });
    });
}

fn add_tabs(ui: &mut UiBuilder, selected_tab: AwardsTab) {
    ui.add_group(row_node(6.0), |ui| {
        for (tab, icon, caption_id) in [
            (AwardsTab::Achievements, icons::MEDAL, "awards-achievements"),
            (AwardsTab::Statistics, icons::CHART, "awards-statistics"),
            (AwardsTab::Cosmetics, icons::HAT, "awards-cosmetics"),
        ] {
            ui.add_tool_button(
                UiAction::ShowAwards(tab),
                icon,
                caption_id,
                Some(tab == selected_tab),
            );
        }
    });
}

fn add_group_pager(ui: &mut UiBuilder, group_id: &str) {
    ui.add_labeled_pager(ui.localization.get_text(&format!("{group_id}-name")), ());
}

fn list_achievement_tiles(
    ui: &UiBuilder,
    achievements: &[Achievement],
    group_id: &str,
) -> Vec<GalleryTile> {
    let in_group = achievements.iter().filter(|achievement| achievement.id.starts_with(group_id));
    in_group
        .zip(0..)
        .map(|(achievement @ Achievement { id, value, target }, index)| GalleryTile {
            name: ui.localization.get_text(&format!("award-{id}")),
            status: match achievement.is_earned() {
                true => ui.localization.get_text("awards-done"),
                false => format!("{value} / {target}"),
            },
            description: ["", "-about"]
                .map(|suffix| ui.localization.get_text(&format!("award-{id}{suffix}")))
                .join(": "),
            image: find_region(medals::BY_NAME, id),
            is_locked: !achievement.is_earned(),
            is_highlighted: false,
            action: UiAction::InspectTile(index),
        })
        .collect()
}

fn list_cosmetic_tiles(
    ui: &UiBuilder,
    registry: &AwardsRegistry,
    achievements: &[Achievement],
    mode: &'static ModeDescriptor,
) -> Vec<GalleryTile> {
    registry
        .get_awards(mode)
        .cosmetics
        .iter()
        .zip(0..)
        .map(|(cosmetic, index)| {
            let is_locked = !is_earned(achievements, cosmetic.achievement_id);
            let is_selected =
                ui.save.cosmetics.get(mode.id).is_some_and(|name| name == cosmetic.name);
            let state = if is_locked {
                "locked"
            } else if is_selected {
                "worn"
            } else {
                "free"
            };
            let arguments = [
                ("state", state.into()),
                ("game", ui.localization.get_mode_name(mode).into()),
                (
                    "task",
                    ui.localization
                        .get_text(&format!("award-{}-about", cosmetic.achievement_id))
                        .into(),
                ),
            ];
            GalleryTile {
                name: ui.localization.get_text(&format!("cosmetic-{}", cosmetic.name)),
                status: ui.localization.format_text("cosmetic-status", arguments.clone()),
                description: ui.localization.format_text("cosmetic-about", arguments),
                image: find_region(cosmetics::BY_NAME, &format!("preview-{}", cosmetic.name)),
                is_locked,
                is_highlighted: is_selected,
                action: UiAction::ToggleCosmetic(mode, index),
            }
        })
        .collect()
}

fn add_statistics(ui: &mut UiBuilder, registry: &AwardsRegistry, mode: &'static ModeDescriptor) {
    let progress = Progress::new(&ui.save, mode);
    let listed = registry
        .iter_statistics(mode)
        .filter(|statistic| statistic.prominence >= Prominence::Listed);
    let mut rows = Vec::from_iter(
        listed.map(|statistic| (statistic.name, progress.get_statistic(statistic.name))),
    );
    rows.extend([
        ("best", progress.find_best_score("")),
        ("dailies", progress.iter_daily_dates().count() as u32),
    ]);
    rows.extend((mode.count_starred_levels() > 0).then(|| ("stars", progress.count_stars())));
    ui.add_table(ui.layout.select(2, 1, 2), rows.len() as u16, |ui| {
        for (name, value) in rows {
            let label = ui.localization.get_text(&format!("statistic-{name}"));
            let value = if name == "seconds" { format_duration(value) } else { value.to_string() };
            let row = Node {
                height: px(ui.layout.select(52, 34, 33)),
                padding: UiRect::horizontal(px(14)),
                border_radius: BorderRadius::all(px(12)),
                ..row_node(0.0)
            };
            let accessible_label = AccessibleLabel(format!("{label}: {value}"));
            ui.add_group((row, BackgroundColor(ui.get_theme().button.background)), |ui| {
                ui.add_row_label(label);
                // A screen reader speaks equal texts once, so a value needs its name.
                ui.add_text(value, ui.layout.select(24.0, 18.0, 18.0)).insert(accessible_label);
            });
        }
    });
}
