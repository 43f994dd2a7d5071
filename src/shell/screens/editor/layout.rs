//! The editor's main screen: the board, with the buttons and the palette around it.

use bevy::prelude::*;

use super::{palette::add_palette, status::add_status_panel};
use crate::shell::{
    Breakpoint,
    atlas::icons,
    common::Menu,
    editor::{CanvasNode, Editor, LevelStatus, Toolbox},
    screens::registration::{BuildScreenSystems, is_ui_outdated},
    ui::{EditorAction, Tool, UiAction, UiBuilder, column_node, create_button, row_node},
    view::PresentationRegistry,
};

pub(super) fn plugin(app: &mut App) {
    // `Editor` changes with every painted cell, but what this displays of it only with `SaveFile`.
    let is_outdated = is_ui_outdated
        .or_eager(resource_exists_and_changed::<Toolbox>)
        .or_eager(resource_changed::<LevelStatus>);
    app.add_systems(
        Update,
        build_editor.run_if(is_outdated).run_if(in_state(Menu::Editor)).in_set(BuildScreenSystems),
    );
}

fn build_editor(
    mut ui: UiBuilder,
    editor: Res<Editor>,
    toolbox: Res<Toolbox>,
    status: Res<LevelStatus>,
    presentations: Res<PresentationRegistry>,
) {
    let is_portrait = ui.layout.breakpoint == Breakpoint::Portrait;
    let art = presentations.get_level_art(editor.set.mode);
    let (margin, gap) = ui.layout.select((12, 8.0), (6, 4.0), (5, 4.0));
    let add_board = |ui: &mut UiBuilder| {
        let node = Node { flex_grow: 1.0, border_radius: BorderRadius::all(px(10)), ..default() };
        ui.add_node((
            node,
            CanvasNode,
            create_button(UiAction::Editor(EditorAction::ApplyTool), ""),
        ))
        .autofocus_if(true);
        add_status_panel(ui, &editor, &status);
    };
    let has_solver = editor.format.editor.create_solver.is_some();
    let page = Node {
        width: percent(100),
        height: percent(100),
        padding: UiRect::all(px(margin)),
        align_items: AlignItems::Stretch,
        ..if is_portrait { column_node(gap) } else { row_node(gap) }
    };
    ui.add_screen_root(ui.full_window_node(), |ui| {
        ui.add_group(page, |ui| {
            if is_portrait {
                ui.add_group(row_node(gap), |ui| add_level_buttons(ui, has_solver));
                add_board(ui);
                ui.add_tile_grid_with_gap(7, gap, |ui| add_tool_buttons(ui, &editor, &toolbox));
                add_palette(ui, &toolbox, art, gap);
                return;
            }
            let sidebar = |width| Node {
                width,
                flex_shrink: 0.0,
                align_items: AlignItems::Stretch,
                ..column_node(gap)
            };
            ui.add_group(sidebar(px(ui.layout.select(176, 0, 124))), |ui| {
                ui.add_tile_grid_with_gap(2, gap, |ui| {
                    add_level_buttons(ui, has_solver);
                    add_tool_buttons(ui, &editor, &toolbox);
                });
            });
            let center =
                Node { flex_grow: 1.0, flex_shrink: 1.0, min_width: px(0), ..sidebar(px(0)) };
            ui.add_group(center, add_board);
            ui.add_group(sidebar(Val::Auto), |ui| add_palette(ui, &toolbox, art, gap));
        });
    });
}

fn add_level_buttons(ui: &mut UiBuilder, has_solver: bool) {
    let add_play_button = |ui: &mut UiBuilder| {
        let colors = ui.get_primary_colors();
        ui.add_tool_button(UiAction::Editor(EditorAction::Playtest), icons::PLAY, "play", None)
            .insert(colors);
    };
    let is_portrait = ui.layout.breakpoint == Breakpoint::Portrait;
    ui.add_tool_button(UiAction::Back, icons::LEFT, "back", None);
    if !is_portrait {
        add_play_button(ui);
    }
    ui.add_tool_button(
        UiAction::OpenMenu(Menu::LevelDetails),
        icons::OPTIONS,
        "screen-details",
        None,
    );
    ui.add_tool_button(UiAction::Editor(EditorAction::Share), icons::LINK, "screen-share", None);
    if has_solver {
        ui.add_tool_button(
            UiAction::Editor(EditorAction::ShowSolution),
            icons::HINT,
            "tool-solution",
            None,
        );
    }
    if is_portrait {
        add_play_button(ui);
    }
}

fn add_tool_buttons(ui: &mut UiBuilder, editor: &Editor, toolbox: &Toolbox) {
    use EditorAction::*;
    let is_selected = |tool| Some(toolbox.tool == tool);
    let mut buttons = [
        (ToggleTool(Tool::Eraser), icons::ERASE, "tool-erase", is_selected(Tool::Eraser)),
        (ToggleTool(Tool::Fill), icons::FILL, "tool-fill", is_selected(Tool::Fill)),
        (CycleSymmetry, icons::MIRROR, "tool-mirror", Some(toolbox.symmetry.any())),
        (ToggleZoom, icons::ZOOM, "tool-zoom", Some(toolbox.is_zoomed)),
        (ToggleTool(Tool::Pan), icons::PAN, "tool-pan", is_selected(Tool::Pan)),
        (Undo, icons::UNDO, "tool-undo", None),
        (Redo, icons::REDO, "tool-redo", None),
    ];
    // In two columns, Undo and Redo then share a row.
    if ui.layout.breakpoint != Breakpoint::Portrait && editor.format.editor.create_solver.is_none()
    {
        buttons[4..].rotate_left(1);
    }
    for (action, icon, caption_id, is_on) in buttons {
        let is_available = match action {
            Undo => editor.can_undo(),
            Redo => editor.can_redo(),
            _ => true,
        };
        let background = BackgroundColor(ui.get_theme().panel.background);
        ui.add_tool_button(UiAction::Editor(action), icon, caption_id, is_on)
            .insert_if(background, !is_available);
    }
}
