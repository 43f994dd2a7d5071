//! The panel below the editor's board: what the tool does, and the level's problems or par.

use bevy::{input_focus::InputFocus, prelude::*, ui::UiSystems};

use crate::{
    shell::{
        Breakpoint,
        atlas::{common, icons},
        common::Menu,
        editor::{Canvas, CanvasNode, Editor, LevelStatus, Toolbox},
        input::InputDevice,
        localization::{Localization, insert_word_joiners, truncate_text},
        ui::{EditorAction, FocusedButton, Tool, UiAction, UiBuilder, column_node, row_node},
        view::PresentationRegistry,
    },
    sim::SolverResult,
};

#[derive(Component)]
struct ToolDescription;

pub(super) fn plugin(app: &mut App) {
    let is_rebuilt = || any_match_filter::<Changed<ToolDescription>>;
    let is_cell_outdated = is_rebuilt()
        .or_eager(resource_changed::<Canvas>)
        .or_eager(resource_exists_and_changed::<Editor>);
    app.add_systems(
        PostUpdate,
        (
            update_tool_description.run_if(is_rebuilt().or_eager(resource_changed::<InputFocus>)),
            update_board_label.run_if(is_cell_outdated),
        )
            .before(UiSystems::Prepare)
            .run_if(in_state(Menu::Editor)),
    );
}

/// Its height is fixed, so that the board does not move during a stroke.
pub(super) fn add_status_panel(ui: &mut UiBuilder, editor: &Editor, status: &LevelStatus) {
    let font_size = ui.layout.select(17.0, 14.0, 13.0);
    let panel = Node {
        padding: UiRect::axes(px(8), px(ui.layout.select(6, 3, 2))),
        border_radius: BorderRadius::all(px(14)),
        flex_shrink: 0.0,
        overflow: Overflow::clip(),
        ..column_node(0.0)
    };
    let create_row = |line_count: f32| Node {
        width: percent(100),
        height: px(1.25 * font_size * line_count),
        ..row_node(5.0)
    };
    let par = status.solver_result.as_ref().and_then(SolverResult::get_par);
    let (icon, text) = match (status.find_problem_id(), par) {
        (Some(id), _) if status.problems.is_empty() && status.is_solving => {
            (icons::HINT, ui.localization.get_text(&id))
        }
        (Some(id), _) => (common::WARNING, ui.localization.get_text(&id)),
        (None, Some(par)) => {
            (icons::CHECK, ui.localization.format_text("editor-par", [("par", par.into())]))
        }
        (None, None) => (icons::CHECK, ui.localization.get_text("editor-ready")),
    };
    let name = ui.localization.get_name_or_untitled(&editor.level.metadata.name);
    let text = match icon == icons::CHECK {
        true => format!("{} · {text}", truncate_text(&name, ui.layout.select(40, 18, 18))),
        false => text,
    };
    ui.add_group((panel, BackgroundColor(ui.get_theme().panel.background)), |ui| {
        ui.add_group(create_row(1.0), |ui| {
            match icon == common::WARNING {
                true => ui.add_image(icon, font_size + 3.0),
                false => ui.add_icon(icon, font_size),
            };
            ui.add_text(text, font_size);
        });
        ui.add_group(create_row(ui.layout.select(1.0, 2.0, 2.0)), |ui| {
            ui.add_paragraph("", font_size - 1.0).insert(ToolDescription);
        });
        if ui.layout.breakpoint == Breakpoint::Desktop {
            ui.add_group(create_row(1.0), |ui| {
                if *ui.device != InputDevice::Touch {
                    ui.add_secondary_text(ui.format_hint("editor-hint"), font_size - 3.0);
                }
            });
        }
    });
}

/// Describes the focused button if it is a tile or a tool, and otherwise the selected tool.
fn update_tool_description(
    mut text: Single<&mut Text, With<ToolDescription>>,
    focused: FocusedButton,
    editor: Res<Editor>,
    toolbox: Res<Toolbox>,
    presentations: Res<PresentationRegistry>,
    localization: Res<Localization>,
) {
    let describe_tile = |tile_index: usize| {
        let tile = toolbox.tiles.get(tile_index)?;
        let art = presentations.get_level_art(editor.set.mode);
        let id = (art.get_tile_art)(tile.layer, tile.symbol)?.message_id;
        Some(format!(
            "{}: {}",
            localization.get_text(&id),
            localization.get_text(&format!("{id}-about"))
        ))
    };
    let description = match (focused.get_action(), toolbox.tool) {
        (Some(UiAction::Editor(EditorAction::SelectTile(tile_index))), _) => {
            describe_tile(tile_index).unwrap_or_default()
        }
        (Some(UiAction::Editor(EditorAction::CycleSymmetry)), _) => localization
            .format_text("tool-mirror-about", [("axes", toolbox.symmetry.bitmask().into())]),
        (Some(UiAction::Editor(EditorAction::ToggleZoom)), _) => {
            localization.get_text("tool-zoom-about")
        }
        (_, Tool::Eraser) => localization.get_text("tool-erase-about"),
        (_, Tool::Fill) => localization.get_text("tool-fill-about"),
        (_, Tool::Pan) => localization.get_text("tool-pan-about"),
        (_, Tool::Brush) => describe_tile(toolbox.tile_index).unwrap_or_default(),
    };
    text.set_if_neq(Text(insert_word_joiners(&description)));
}

/// Names the cursor's cell, its tiles and its problem, for screen readers.
fn update_board_label(
    mut commands: Commands,
    board: Single<Entity, With<CanvasNode>>,
    editor: Res<Editor>,
    canvas: Res<Canvas>,
    status: Res<LevelStatus>,
    presentations: Res<PresentationRegistry>,
    localization: Res<Localization>,
) {
    let (level, art) = (&editor.level, presentations.get_level_art(editor.set.mode));
    let cell = canvas.cursor.min(level.get_size() - 1);
    let tiles = (0..level.layers.len())
        .filter_map(|layer| (art.get_tile_art)(layer, level.get_symbol(layer, cell)));
    let mut ids: Vec<_> = tiles.map(|tile| tile.message_id).collect();
    if ids.is_empty() {
        ids.push("editor-empty-cell".into());
    }
    let problem = status.problems.iter().find(|problem| problem.cell == Some(cell));
    ids.extend(problem.map(|problem| format!("editor-{}", problem.message_id)));
    let contents = Vec::from_iter(ids.iter().map(|id| localization.get_text(id))).join(", ");
    let text = localization.format_text(
        "editor-cell",
        [
            ("row", (cell.y + 1).into()),
            ("column", (cell.x + 1).into()),
            ("contents", contents.into()),
        ],
    );
    commands.entity(*board).insert(AccessibleLabel(text));
}
