//! Where the board's cells are in the window, and the cursor among them.

use bevy::{prelude::*, ui::UiSystems};

use super::{Editor, Toolbox};
use crate::shell::{common::Menu, ui::get_node_rect};

/// The smallest height of a zoomed cell, in logical pixels.
const MIN_ZOOMED_CELL_HEIGHT: f32 = 30.0;
/// A wide cell is stretched to this aspect ratio if there is room, as a larger target for a finger.
const MIN_WIDE_CELL_ASPECT: f32 = 1.3;
/// Between the cells and the edge of the node, in logical pixels.
const MARGIN: f32 = 6.0;

/// Marks the node whose rectangle is available to the board.
#[derive(Component)]
pub struct CanvasNode;

/// Lengths are in logical pixels, and positions are from the window's top left corner.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Canvas {
    pub cursor: IVec2,
    /// The top left visible cell, with the fraction that a drag has moved since.
    pub(super) scroll: Vec2,
    pub(super) cell_size: Vec2,
    pub(super) visible_size: IVec2,
    /// The area of the visible cells.
    pub(super) rect: Rect,
}

impl Canvas {
    pub(super) fn get_first_cell(&self) -> IVec2 {
        self.scroll.round().as_ivec2()
    }

    pub(super) fn is_visible(&self, cell: IVec2) -> bool {
        let offset = cell - self.get_first_cell();
        offset.cmpge(IVec2::ZERO).all() && offset.cmplt(self.visible_size).all()
    }

    pub fn get_cell_center(&self, cell: IVec2) -> Vec2 {
        self.rect.min + ((cell - self.get_first_cell()).as_vec2() + 0.5) * self.cell_size
    }

    /// Returns the visible cell that is nearest to `position`.
    pub(super) fn find_cell(&self, position: Vec2) -> IVec2 {
        let offset = ((position - self.rect.min) / self.cell_size).as_ivec2();
        self.get_first_cell() + offset.min(self.visible_size - 1).max(IVec2::ZERO)
    }

    pub(super) fn scroll_to_cursor(&mut self) {
        let min_scroll = self.cursor - self.visible_size + 1;
        self.scroll = self.scroll.max(min_scroll.as_vec2()).min(self.cursor.as_vec2());
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_systems(
        PostUpdate,
        fit_canvas.after(UiSystems::Layout).run_if(in_state(Menu::Editor)),
    );
}

pub(super) fn fit_canvas(
    node: Single<(&ComputedNode, &UiGlobalTransform), With<CanvasNode>>,
    window: Single<&Window>,
    editor: Res<Editor>,
    toolbox: Res<Toolbox>,
    mut canvas: ResMut<Canvas>,
) {
    let available_rect = get_node_rect(node.0, node.1, &window).inflate(-MARGIN);
    let (size, available_size) = (editor.level.get_size(), available_rect.size().max(Vec2::ONE));
    let max_aspect = editor.format.editor.cell_aspect;
    let fit_size = available_size / size.as_vec2();
    let mut cell_size = fit_size
        .min(Vec2::new(fit_size.y * max_aspect, fit_size.x / max_aspect.min(MIN_WIDE_CELL_ASPECT)));
    if toolbox.is_zoomed {
        cell_size *= (MIN_ZOOMED_CELL_HEIGHT / cell_size.y).max(1.6);
    }
    let visible_size = (available_size / cell_size + 0.001).as_ivec2().clamp(IVec2::ONE, size);
    let cursor = canvas.cursor.min(size - 1);
    let scroll = match visible_size == canvas.visible_size {
        true => canvas.scroll,
        false => (cursor - visible_size / 2).as_vec2(),
    };
    canvas.set_if_neq(Canvas {
        cursor,
        scroll: scroll.clamp(Vec2::ZERO, (size - visible_size).as_vec2()),
        cell_size,
        visible_size,
        rect: Rect::from_center_size(available_rect.center(), visible_size.as_vec2() * cell_size),
    });
}
