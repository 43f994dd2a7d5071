//! The saved games screen: lists unfinished games, newest first, to continue or delete.

use bevy::prelude::*;

use super::registration::ScreenAppExt;
use crate::shell::{
    Breakpoint, WindowLayout,
    atlas::icons,
    common::{AppSystems, Menu},
    localization::truncate_text,
    save::{MAX_SAVED_GAMES, SaveFile, SavedGame},
    session::PendingStart,
    ui::{StepperId, UiAction, UiBuilder, column_node, create_button, row_node},
    view::PresentationRegistry,
};

/// The 0-based index of the displayed page. It can be out of range after a deletion or a
/// resize.
#[derive(Resource, Default)]
struct PageIndex(usize);

pub(super) fn plugin(app: &mut App) {
    app.add_screen_with_resource::<PageIndex, _>(Menu::SavedGames, build_saved_games_screen);
    app.init_resource::<PageIndex>()
        .add_systems(OnEnter(Menu::Main), |mut page: ResMut<PageIndex>| page.0 = 0)
        .add_systems(
            PreUpdate,
            handle_page_actions
                .in_set(AppSystems::HandleActions)
                .run_if(in_state(Menu::SavedGames)),
        );
}

fn get_page_size(layout: &WindowLayout) -> usize {
    layout.select(6, 7, 4)
}

fn count_pages(save: &SaveFile, layout: &WindowLayout) -> usize {
    save.games.len().div_ceil(get_page_size(layout)).max(1)
}

fn handle_page_actions(
    mut actions: MessageReader<UiAction>,
    save: Res<SaveFile>,
    layout: Res<WindowLayout>,
    mut page: ResMut<PageIndex>,
) {
    for action in actions.read() {
        if let UiAction::ChangePage(delta) = *action {
            let page_count = count_pages(&save, &layout);
            page.0 = StepperId::wrap_index(page.0.min(page_count - 1), page_count, delta);
        }
    }
}

fn build_saved_games_screen(
    mut ui: UiBuilder,
    page: Res<PageIndex>,
    presentations: Res<PresentationRegistry>,
    pending_start: Option<Res<PendingStart>>,
) {
    let (page_size, page_count) = (get_page_size(&ui.layout), count_pages(&ui.save, &ui.layout));
    let page_index = page.0.min(page_count - 1);
    let games: Vec<_> =
        ui.save.games.iter().skip(page_index * page_size).take(page_size).cloned().collect();
    ui.add_dialog(ui.layout.select(820.0, 366.0, 720.0), |ui| {
        let is_portrait = ui.layout.breakpoint == Breakpoint::Portrait;
        let add_pager = |ui: &mut UiBuilder| {
            if page_count > 1 {
                ui.add_pager(page_index, page_count);
            }
        };
        let add_title = |ui: &mut UiBuilder| {
            ui.add_title(ui.localization.get_text("screen-saved"));
            if !is_portrait {
                add_pager(ui);
            }
        };
        ui.add_header_with(add_title, None);
        if pending_start.is_some() {
            let text = ui
                .localization
                .format_text("saved-games-full", [("limit", MAX_SAVED_GAMES.into())]);
            ui.add_paragraph(text, ui.layout.select(18.0, 15.0, 14.0));
        } else if games.is_empty() {
            let margin = Node { margin: UiRect::all(px(20)), ..default() };
            ui.add_paragraph(ui.localization.get_text("no-saved-games"), 18.0).insert(margin);
        }
        for (index, game) in games.iter().enumerate() {
            add_saved_game_row(ui, game, &presentations, index == 0);
        }
        // Pad the last page to full height, so the pager buttons do not move.
        for _ in (games.len()..page_size).filter(|_| page_count > 1) {
            ui.add_node(Node { height: px(get_row_height(ui)), ..default() });
        }
        if is_portrait {
            add_pager(ui);
        }
    });
}

fn get_row_height(ui: &UiBuilder) -> f32 {
    ui.layout.select(66.0, 62.0, 52.0)
}

fn add_saved_game_row(
    ui: &mut UiBuilder,
    game: &SavedGame,
    presentations: &PresentationRegistry,
    is_first: bool,
) {
    let config = &game.recording.config;
    let (title, progress) = (
        ui.localization.describe_game(config, &game.session),
        ui.localization.describe_progress(game),
    );
    let [continue_label, delete_label] = ["continue", "delete"]
        .map(|id| format!("{}: {title}. {progress}", ui.localization.get_text(id)));
    let height = get_row_height(ui);
    ui.add_group(Node { height: px(height), ..row_node(6.0) }, |ui| {
        let button = create_button(UiAction::ContinueGame(game.get_key()), continue_label);
        let button_node = Node {
            flex_grow: 1.0,
            min_width: px(0),
            height: percent(100),
            padding: UiRect::horizontal(px(5)),
            ..row_node(8.0)
        };
        ui.add_group((ui.panel_bundle(ui.get_theme().button, 16.0, button_node), button), |ui| {
            let side_length = ui.layout.select(50.0, 42.0, 36.0);
            let thumbnail_node = Node {
                width: px(side_length),
                height: px(side_length),
                flex_shrink: 0.0,
                border_radius: BorderRadius::all(px(10)),
                ..default()
            };
            ui.add_node((
                ui.atlases
                    .create_image_node(presentations.get_presentation(config.mode).card_image),
                thumbnail_node,
            ));
            let text_column = Node {
                flex_grow: 1.0,
                min_width: px(0),
                overflow: Overflow::clip_x(),
                ..column_node(1.0)
            };
            ui.add_group(text_column, |ui| {
                // The portrait layout fits two lines of the title.
                let (font_size, max_width) = ui.layout.select((20.0, 60), (13.0, 56), (16.0, 66));
                let left_aligned = Node { align_self: AlignSelf::Start, ..default() };
                let style = (
                    left_aligned.clone(),
                    TextColor(ui.get_theme().text_color),
                    TextLayout::justify(Justify::Left),
                );
                ui.add_paragraph(truncate_text(&title, max_width), font_size).insert(style);
                let secondary_color = TextColor(ui.get_theme().secondary_text_color);
                ui.add_text(progress, ui.layout.select(16.0, 13.0, 13.0))
                    .insert((left_aligned, secondary_color));
            });
        })
        .autofocus_if(is_first);
        ui.add_icon_button(UiAction::DeleteGame(game.get_key()), icons::TRASH, delete_label);
    });
}
