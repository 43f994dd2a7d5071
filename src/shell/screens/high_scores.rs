//! The high scores screen: one score list per page. Each score opens its replay.

use bevy::prelude::*;

use super::registration::ScreenAppExt;
use crate::{
    shell::{
        Breakpoint,
        atlas::icons,
        common::{AppSystems, Menu, SelectedMode},
        localization::truncate_text,
        save::{HighScore, SaveData, SaveFile},
        ui::{StepperId, UiAction, UiBuilder, column_node, create_button, row_node},
    },
    sim::{LevelSource, ModeDescriptor},
};

/// 0-based index into the mode's non-empty score lists.
#[derive(Resource, Default)]
struct PageIndex(usize);

pub(super) fn plugin(app: &mut App) {
    app.add_screen_with_resource::<PageIndex, _>(Menu::HighScores, build_high_scores_screen);
    app.init_resource::<PageIndex>()
        .add_systems(OnEnter(Menu::Options), |mut page: ResMut<PageIndex>| page.0 = 0)
        .add_systems(
            PreUpdate,
            handle_page_actions
                .in_set(AppSystems::HandleActions)
                .run_if(in_state(Menu::HighScores)),
        );
}

fn handle_page_actions(
    mut actions: MessageReader<UiAction>,
    selected_mode: Res<SelectedMode>,
    save: Res<SaveFile>,
    mut page: ResMut<PageIndex>,
) {
    for action in actions.read() {
        if let UiAction::ChangePage(delta) = *action {
            page.0 = StepperId::wrap_index(
                page.0,
                save.list_score_lists(selected_mode.0).count(),
                delta,
            );
        }
    }
}

/// Returns the description and scores of each list. The list for the current options and speed
/// is first.
fn list_pages(
    ui: &UiBuilder,
    data: &SaveData,
    mode: &'static ModeDescriptor,
) -> Vec<(String, Vec<HighScore>)> {
    let current_list_name = data.get_current_list(mode, LevelSource::Default).to_name();
    let mut lists: Vec<_> = data.list_score_lists(mode).collect();
    lists.sort_by_key(|(list, _)| (list.to_name() != current_list_name, list.level));
    lists
        .into_iter()
        .map(|(list, high_scores)| (ui.localization.describe_score_list(&list), high_scores.into()))
        .collect()
}

fn build_high_scores_screen(
    mut ui: UiBuilder,
    selected_mode: Res<SelectedMode>,
    page: Res<PageIndex>,
) {
    let pages = list_pages(&ui, &ui.save, selected_mode.0);
    let page_index = page.0.min(pages.len().saturating_sub(1));
    let title = ui
        .localization
        .format_text("scores-of", [("game", ui.localization.get_mode_name(&selected_mode).into())]);
    ui.add_dialog(ui.layout.select(820.0, 360.0, 720.0), |ui| {
        let Some((description, high_scores)) = pages.get(page_index) else {
            ui.add_header_with(
                |ui| _ = ui.add_text(title, ui.layout.select(34.0, 20.0, 26.0)),
                None,
            );
            ui.add_paragraph(ui.localization.get_text("no-scores"), 18.0)
                .insert(Node { margin: UiRect::all(px(20)), ..default() });
            return;
        };
        let is_portrait = ui.layout.breakpoint == Breakpoint::Portrait;
        let add_pager = |ui: &mut UiBuilder| {
            if pages.len() > 1 {
                ui.add_pager(page_index, pages.len());
            }
        };
        let add_title = |ui: &mut UiBuilder| {
            ui.add_group(Node { flex_grow: 1.0, flex_basis: px(0), ..column_node(0.0) }, |ui| {
                let (title_size, font_size, max_chars) =
                    ui.layout.select((30.0, 17.0, 140), (20.0, 13.0, 90), (20.0, 13.0, 56));
                ui.add_text(title, title_size);
                ui.add_paragraph(truncate_text(description, max_chars), font_size);
            });
            if !is_portrait {
                add_pager(ui);
            }
        };
        ui.add_header_with(add_title, None);
        if is_portrait {
            add_pager(ui);
        }
        // Pad the table to the longest list, so the pager buttons do not move.
        let max_score_count =
            pages.iter().map(|(_, high_scores)| high_scores.len()).max().unwrap_or(0);
        let column_count = if max_score_count > 5 { ui.layout.select(2, 1, 2) } else { 1 };
        ui.add_table(column_count, max_score_count as u16, |ui| {
            (1..)
                .zip(high_scores)
                .for_each(|(rank, high_score)| add_high_score_row(ui, rank, *high_score));
            for _ in high_scores.len()..max_score_count {
                ui.add_node(Node { height: px(ui.min_touch_size()), ..default() });
            }
        });
    });
}

fn add_high_score_row(ui: &mut UiBuilder, rank: usize, high_score: HighScore) {
    let label = ui
        .localization
        .format_text("watch-best", [("place", rank.into()), ("score", high_score.score.into())]);
    let theme = ui.get_theme();
    let colors = if rank == 1 { theme.primary } else { theme.button };
    ui.add_row_button(create_button(UiAction::WatchHighScore(high_score), label), colors, |ui| {
        let badge = Node {
            width: px(30),
            height: px(30),
            border_radius: BorderRadius::MAX,
            ..row_node(0.0)
        };
        ui.add_group((badge, BackgroundColor(theme.text_color)), |ui| {
            ui.add_text(rank.to_string(), 16.0).insert(TextColor(theme.panel.background));
        });
        ui.add_spacer();
        ui.add_text(high_score.score.to_string(), 24.0);
        ui.add_spacer();
        ui.add_secondary_text(high_score.date.to_string(), 15.0);
        ui.add_icon(icons::REPLAY, 24.0);
    })
    .autofocus_if(rank == 1);
}
