//! Turns pointers, keys and gamepads into strokes on the editor's board.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{Canvas, CanvasNode, Editor, Toolbox, painting::Stroke};
use crate::shell::{
    common::{AppSystems, InputAction, Menu},
    input::{FrameInput, PointerPhase, PointerSample},
    ui::{ActionButton, EditorAction, StepperId, Tool, UiAction, UiActionRequest},
};

#[derive(Resource, Default)]
struct Drag {
    stroke: Option<Stroke>,
    /// The `touch_id` of the pointer that is down on the board.
    pointer: Option<Option<u64>>,
}

#[derive(SystemParam)]
struct Painter<'w> {
    editor: ResMut<'w, Editor>,
    toolbox: Res<'w, Toolbox>,
    canvas: ResMut<'w, Canvas>,
    drag: ResMut<'w, Drag>,
}

impl Painter<'_> {
    fn begin_stroke(&mut self, tool: Tool) {
        let cursor = self.canvas.cursor;
        self.drag.stroke = (tool != Tool::Pan)
            .then(|| Stroke::begin_at_cell(&mut self.editor, &self.toolbox, tool, cursor));
    }

    fn move_cursor(&mut self, cell: IVec2) {
        if cell != self.canvas.cursor && self.editor.level.contains(cell) {
            self.canvas.cursor = cell;
            if let Some(stroke) = &mut self.drag.stroke {
                stroke.extend_to(&mut self.editor, cell);
            }
        }
    }

    fn end_stroke(&mut self) {
        if self.drag.stroke.take().is_some() {
            self.editor.end_stroke();
        }
    }

    fn apply_pointer(&mut self, pointer: &PointerSample) {
        let is_over_board = self.canvas.rect.contains(pointer.position);
        let is_dragging = self.drag.pointer == Some(pointer.touch_id);
        let cell = self.canvas.find_cell(pointer.position);
        match pointer.phase {
            PointerPhase::Down if is_over_board && (self.drag.pointer.is_none() || is_dragging) => {
                self.end_stroke();
                self.move_cursor(cell);
                self.drag.pointer = Some(pointer.touch_id);
                self.begin_stroke(self.toolbox.tool);
            }
            PointerPhase::Moved if is_dragging && self.toolbox.tool == Tool::Pan => {
                let offset = (pointer.position - pointer.previous_position) / self.canvas.cell_size;
                let max_scroll =
                    (self.editor.level.get_size() - self.canvas.visible_size).as_vec2();
                self.canvas.scroll = (self.canvas.scroll - offset).min(max_scroll).max(Vec2::ZERO);
            }
            PointerPhase::Moved
                if is_dragging || (is_over_board && self.drag.pointer.is_none()) =>
            {
                self.move_cursor(cell)
            }
            PointerPhase::Up | PointerPhase::Cancelled if is_dragging => {
                self.drag.pointer = None;
                self.end_stroke();
            }
            _ => {}
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let end_drag = |mut painter: Painter| {
        painter.end_stroke();
        painter.drag.pointer = None;
    };
    app.init_resource::<Drag>().add_systems(OnExit(Menu::Editor), end_drag).add_systems(
        PreUpdate,
        (
            // Before the focus moves, which it does only for the presses that this leaves.
            handle_board_keys.after(AppSystems::ReadInput).before(AppSystems::UiInput),
            (handle_board_pointers, handle_shortcuts).in_set(AppSystems::GameInput),
            apply_tool_on_activation.in_set(AppSystems::HandleActions),
        )
            .run_if(in_state(Menu::Editor)),
    );
}

fn handle_board_keys(
    mut painter: Painter,
    mut input: ResMut<FrameInput>,
    mouse: Res<ButtonInput<MouseButton>>,
    focus: Res<InputFocus>,
    canvas_node: Single<Entity, With<CanvasNode>>,
) {
    if focus.get() != Some(*canvas_node) {
        return;
    }
    // The right mouse button is reported as `Confirm`.
    let is_erasing = mouse.pressed(MouseButton::Right) || mouse.just_released(MouseButton::Right);
    let mut apply_key =
        |input_action: InputAction, is_repeat: bool| match input_action.to_direction() {
            Some(direction) => {
                let cell = painter.canvas.cursor + IVec2::new(1, -1) * direction.as_ivec2();
                let is_inside = painter.editor.level.contains(cell);
                painter.move_cursor(cell);
                painter.canvas.scroll_to_cursor();
                // A fresh press at the edge leaves the board.
                is_inside || is_repeat || painter.drag.stroke.is_some()
            }
            None if input_action == InputAction::Confirm && !is_repeat => {
                painter.begin_stroke(if is_erasing { Tool::Eraser } else { painter.toolbox.tool });
                true
            }
            None if input_action == InputAction::Erase => {
                painter.begin_stroke(Tool::Eraser);
                true
            }
            None => false,
        };
    input.presses.retain(|input_action| !apply_key(*input_action, false));
    input.repeats.retain(|input_action| !apply_key(*input_action, true));
}

fn handle_board_pointers(
    mut painter: Painter,
    input: Res<FrameInput>,
    mouse: Res<ButtonInput<MouseButton>>,
) {
    input.pointers.iter().for_each(|pointer| painter.apply_pointer(pointer));
    if painter.drag.pointer.is_none()
        && !input.is_confirm_held
        && !mouse.pressed(MouseButton::Right)
    {
        painter.end_stroke();
    }
}

/// A screen reader presses the board as a button.
fn apply_tool_on_activation(mut painter: Painter, mut actions: MessageReader<UiAction>) {
    for _ in actions.read().filter(|action| **action == UiAction::Editor(EditorAction::ApplyTool)) {
        painter.begin_stroke(painter.toolbox.tool);
        painter.end_stroke();
    }
}

fn handle_shortcuts(
    input: Res<FrameInput>,
    toolbox: Res<Toolbox>,
    buttons: Query<(Entity, &ActionButton)>,
    mut focus: ResMut<InputFocus>,
    mut requests: MessageWriter<UiActionRequest>,
) {
    let find_button =
        |action| buttons.iter().find(|(_, button)| button.0 == UiAction::Editor(action));
    let select_tile = |delta| {
        EditorAction::SelectTile(StepperId::wrap_index(
            toolbox.tile_index,
            toolbox.tiles.len(),
            delta,
        ))
    };
    let repeats = input
        .repeats
        .iter()
        .filter(|input_action| !matches!(input_action, InputAction::Pause | InputAction::Restart));
    for input_action in input.presses.iter().chain(repeats) {
        let action = match input_action {
            InputAction::Undo => EditorAction::Undo,
            InputAction::Redo => EditorAction::Redo,
            InputAction::PreviousTile => select_tile(-1),
            InputAction::NextTile => select_tile(1),
            InputAction::Pause => EditorAction::Playtest,
            // Moves the focus between the board and the tools.
            InputAction::Restart => {
                let targets = [EditorAction::ApplyTool, EditorAction::ToggleTool(Tool::Eraser)];
                let mut entities =
                    targets.into_iter().filter_map(find_button).map(|(entity, _)| entity);
                if let Some(entity) = entities.find(|entity| focus.get() != Some(*entity)) {
                    focus.set(entity, FocusCause::Navigated);
                }
                continue;
            }
            _ => continue,
        };
        requests.write(UiActionRequest(UiAction::Editor(action)));
    }
}
