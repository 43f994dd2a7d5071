//! The level select screen: a mode's built-in levels or those of a set, with thumbnails.

use bevy::prelude::*;

use super::{
    level_grid::{GridTile, LevelGrid, TILES_PER_PAGE, Thumbnail, add_level_grid, count_pages},
    registration::ScreenAppExt,
};
use crate::{
    shell::{
        atlas::{AtlasRegion, icons},
        common::{AppSystems, Menu},
        save::{MAX_OWN_SET_LEVELS, SetKind},
        session::LevelSet,
        ui::{EditorAction, LibraryAction, StepperId, UiAction, UiBuilder},
        view::PresentationRegistry,
    },
    sim::LevelSource,
};

pub(super) const OPEN_FILE_BUTTON: Option<(UiAction, AtlasRegion, &str)> =
    Some((UiAction::PickFile, icons::OPEN, "open-file"));

pub(super) fn plugin(app: &mut App) {
    app.add_screen_with_resource::<LevelSet, _>(Menu::LevelSelect, build_level_select);
    app.add_systems(
        PreUpdate,
        handle_page_actions.in_set(AppSystems::HandleActions).run_if(in_state(Menu::LevelSelect)),
    );
}

fn handle_page_actions(mut actions: MessageReader<UiAction>, mut level_set: If<ResMut<LevelSet>>) {
    for action in actions.read() {
        if let UiAction::ChangePage(delta) = *action {
            let page_count = count_pages(level_set.levels.len());
            level_set.page_index = StepperId::wrap_index(level_set.page_index, page_count, delta);
        }
    }
}

fn build_level_select(
    mut ui: UiBuilder,
    level_set: Res<LevelSet>,
    presentations: Res<PresentationRegistry>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let (mode, page_count) = (level_set.mode, count_pages(level_set.levels.len()));
    let (cell_aspect, art) =
        (mode.level_format()?.editor.cell_aspect, presentations.get_level_art(mode));
    let page_index = level_set.page_index.min(page_count - 1);
    let levels = level_set.levels.iter().zip(1..).skip(page_index * TILES_PER_PAGE);
    let tiles = levels.take(TILES_PER_PAGE).map(|(level, level_number)| {
        let thumbnail = Thumbnail::new(level, cell_aspect, art, &mut images);
        create_level_tile(&ui, &level_set, level_number, thumbnail)
    });
    let grid = LevelGrid {
        title: match &level_set.library_set {
            Some(set) => ui.localization.get_set_name(set),
            None => ui.localization.get_text("screen-levels"),
        },
        page_index,
        page_count,
        tiles: tiles.collect(),
        empty_text_id: "set-empty",
        corner_button: OPEN_FILE_BUTTON,
        tools: list_tools(&level_set),
    };
    add_level_grid(&mut ui, grid);
    Ok(())
}

fn list_tools(level_set: &LevelSet) -> Vec<(UiAction, AtlasRegion, &'static str, Option<bool>)> {
    use LibraryAction::*;
    let (kind, has_levels) = (level_set.get_kind(), !level_set.levels.is_empty());
    let is_own = kind == Some(SetKind::Own);
    let edit_id = if is_own { "edit" } else { "edit-copy" };
    let is_editing = Some(level_set.is_editing);
    let tools = [
        (is_own, (UiAction::Editor(EditorAction::NewLevel), icons::PLUS, "new-level", None)),
        (has_levels, (UiAction::Library(ToggleEditing), icons::EDIT, edit_id, is_editing)),
        (
            kind.is_none(),
            (UiAction::Library(Open(level_set.mode)), icons::LIBRARY, "screen-library", None),
        ),
        (kind.is_some(), (UiAction::Library(RenameSet), icons::KEYBOARD, "rename", None)),
        (kind.is_some() && has_levels, (UiAction::Library(ExportSet), icons::SAVE, "export", None)),
        (kind.is_some(), (UiAction::Library(DeleteSet), icons::TRASH, "delete-set", None)),
    ];
    tools.into_iter().filter_map(|(is_offered, tool)| is_offered.then_some(tool)).collect()
}

/// Returns what the level's scores are stored under, or `None` if it has an error.
fn find_level_source(level_set: &LevelSet, level_number: u32) -> Option<LevelSource> {
    match level_set.library_set {
        None => Some(LevelSource::BuiltIn(level_number)),
        // Its checksum covers every later level, which would take too long for a page of them.
        Some(_) if level_set.is_sequential() && level_set.levels.len() > MAX_OWN_SET_LEVELS => {
            Some(LevelSource::File(0))
        }
        Some(_) => Some(level_set.create_config(level_number).ok()?.level_source),
    }
}

fn create_level_tile(
    ui: &UiBuilder,
    level_set: &LevelSet,
    level_number: u32,
    thumbnail: Thumbnail,
) -> GridTile {
    let (mode, localization) = (level_set.mode, &ui.localization);
    let metadata = &level_set.levels[level_number as usize - 1].metadata;
    let is_built_in = level_set.library_set.is_none();
    let name = localization.get_level_name(mode, is_built_in.then_some(level_number), metadata);
    let name = localization.get_name_or_untitled(&name);
    let source = find_level_source(level_set, level_number);
    let star_count = source.map_or(0, |source| ui.save.get_level_stars(mode, source));
    // In a sequence, one star stands for a cleared level.
    let is_cleared = level_set.is_sequential() && star_count > 0;
    let star_count = if is_cleared { 0 } else { star_count };
    let status = match source.map(|source| ui.save.get_current_high_score(mode, source)) {
        None => localization.get_text("level-draft"),
        _ if is_cleared => localization.get_text("level-cleared"),
        _ if star_count > 0 => {
            localization.format_text("stars-earned", [("stars", star_count.into())])
        }
        Some(Some(score)) => localization.format_text("best-is", [("score", score.into())]),
        Some(None) if is_built_in => String::new(),
        Some(None) => metadata.author.clone(),
    };
    let is_editing = level_set.is_editing || source.is_none();
    let label = format!("{level_number}. {name}. {status}");
    GridTile {
        action: match (is_editing, is_built_in) {
            (true, _) => UiAction::Editor(EditorAction::EditLevel(level_number)),
            (false, true) => UiAction::StartLevel(mode, level_number),
            (false, false) => UiAction::StartSetLevel(level_number),
        },
        label: if is_editing {
            format!("{}: {label}", localization.get_text("edit"))
        } else {
            label
        },
        thumbnail: Some(thumbnail),
        title: name,
        subtitle: match star_count > 0 || status.is_empty() {
            true => level_number.to_string(),
            false => format!("{level_number} · {status}"),
        },
        star_count,
        badge: is_editing.then_some(icons::EDIT).or(is_cleared.then_some(icons::CHECK)),
    }
}
