//! The level library: the sets that the player has made, received and opened for one mode.

use bevy::prelude::*;

use super::{
    level_grid::{GridTile, LevelGrid, TILES_PER_PAGE, Thumbnail, add_level_grid, count_pages},
    registration::ScreenAppExt,
};
use crate::shell::{
    atlas::icons,
    common::{AppSystems, Menu, SelectedMode},
    save::{LibrarySet, SaveFile, SetKind},
    ui::{EditorAction, LibraryAction, StepperId, UiAction, UiBuilder},
    view::PresentationRegistry,
};

#[derive(Resource, Default)]
struct PageIndex(usize);

pub(super) fn plugin(app: &mut App) {
    app.add_screen_with_resource::<PageIndex, _>(Menu::Library, build_library);
    app.init_resource::<PageIndex>().add_systems(
        PreUpdate,
        handle_page_actions
            .in_set(AppSystems::HandleActions)
            .run_if(resource_exists::<SelectedMode>),
    );
}

fn handle_page_actions(
    mut actions: MessageReader<UiAction>,
    selected_mode: Res<SelectedMode>,
    save: Res<SaveFile>,
    menu: Res<State<Menu>>,
    mut page_index: ResMut<PageIndex>,
) {
    for action in actions.read() {
        match *action {
            UiAction::Library(LibraryAction::Open(_)) => page_index.0 = 0,
            UiAction::ChangePage(delta) if *menu == Menu::Library => {
                let page_count = count_pages(save.list_sets(&selected_mode).len());
                page_index.0 = StepperId::wrap_index(page_index.0, page_count, delta);
            }
            _ => {}
        }
    }
}

fn build_library(
    mut ui: UiBuilder,
    selected_mode: Res<SelectedMode>,
    page_index: Res<PageIndex>,
    presentations: Res<PresentationRegistry>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let mode = **selected_mode;
    let (cell_aspect, art) =
        (mode.level_format()?.editor.cell_aspect, presentations.get_level_art(mode));
    let sets = ui.save.list_sets(mode);
    let page_count = count_pages(sets.len());
    let page_index = page_index.0.min(page_count - 1);
    let create_tile = |set: &&LibrarySet| {
        let title = ui.localization.get_set_name(set);
        let subtitle = ui.localization.describe_set_size(set);
        GridTile {
            action: UiAction::Library(LibraryAction::OpenSet(set.id)),
            label: format!("{title}. {subtitle}"),
            thumbnail: (set.levels.first())
                .map(|level| Thumbnail::new(level, cell_aspect, art, &mut images)),
            title,
            subtitle,
            star_count: 0,
            badge: match set.kind {
                SetKind::Own => None,
                SetKind::Received => Some(icons::LINK),
                SetKind::File => Some(icons::OPEN),
            },
        }
    };
    let tiles = sets.iter().skip(page_index * TILES_PER_PAGE).take(TILES_PER_PAGE).map(create_tile);
    let grid = LevelGrid {
        title: ui.localization.get_text("screen-library"),
        page_index,
        page_count,
        tiles: tiles.collect(),
        empty_text_id: "library-empty",
        corner_button: None,
        tools: vec![
            (UiAction::Editor(EditorAction::NewLevel), icons::PLUS, "new-level", None),
            (
                UiAction::Library(LibraryAction::ChooseBuiltInLevel),
                icons::MAP,
                "copy-built-in",
                None,
            ),
            (UiAction::Library(LibraryAction::NewSet), icons::LIBRARY, "new-set", None),
            (UiAction::PickFile, icons::OPEN, "open-file-short", None),
            (UiAction::Paste, icons::PASTE, "paste", None),
        ],
    };
    add_level_grid(&mut ui, grid);
    Ok(())
}
