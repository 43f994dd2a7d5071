//! Scales the view root to fit the `BoardViewport` UI node.

use bevy::{prelude::*, ui::UiSystems};

use super::{KeepUpright, PresentationRegistry, ScreenShake, ViewRoot, window_to_world};
use crate::{
    shell::{Breakpoint, WindowLayout, save::SaveFile, ui::get_node_rect},
    sim::ActiveGame,
};

/// Between the board and a panel beside it, in logical pixels.
const PANEL_GAP: f32 = 8.0;
/// In logical pixels per view unit: the minimum legible scale, and the zoom used below it.
const MIN_SCALE: f32 = 6.0;
const ZOOMED_SCALE: f32 = 14.0;
/// The minimap's longer side, as a fraction of the visible rectangle's shorter side.
const MINIMAP_SIZE_FRACTION: f32 = 0.3;
/// Between the minimap and the edge of the visible rectangle, in view units.
const MINIMAP_MARGIN: f32 = 1.6;

/// The parent of a map of the whole view, in view units. Shown in a corner while zoomed in.
#[derive(Component)]
#[require(Transform, Visibility::Hidden)]
pub struct Minimap;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (update_panel_inset, fit_view_to_viewport, position_minimap)
            .chain()
            .after(UiSystems::Layout)
            .before(TransformSystems::Propagate),
    );
}

/// Eases the board away from a side panel, which would otherwise cover the final game state.
fn update_panel_inset(
    mut view_root: Single<&mut ViewRoot>,
    board_viewport: Single<(&ComputedNode, &UiGlobalTransform), With<BoardViewport>>,
    panel: Option<Single<(&ComputedNode, &UiGlobalTransform), With<SidePanel>>>,
    window: Single<&Window>,
    layout: Res<WindowLayout>,
    save: Res<SaveFile>,
    time: Res<Time<Real>>,
) {
    let inset_axis = layout.select(Vec2::X, Vec2::Y, Vec2::X);
    let target_inset = panel.map_or(Vec2::ZERO, |panel| {
        let overlap = get_node_rect(board_viewport.0, board_viewport.1, &window).max
            - get_node_rect(panel.0, panel.1, &window).min;
        inset_axis * (overlap + PANEL_GAP).max(Vec2::ZERO)
    });
    match save.settings.is_motion_reduced() {
        true => view_root.panel_inset = target_inset,
        false => view_root.panel_inset.smooth_nudge(&target_inset, 9.0, time.delta_secs()),
    }
}

fn fit_view_to_viewport(
    view_root: Single<(&mut ViewRoot, &mut Transform)>,
    board_viewport: Single<(&ComputedNode, &UiGlobalTransform), With<BoardViewport>>,
    mut upright_transforms: Query<&mut Transform, (With<KeepUpright>, Without<ViewRoot>)>,
    window: Single<&Window>,
    layout: Res<WindowLayout>,
    shake: Res<ScreenShake>,
    game: If<Res<ActiveGame>>,
    presentations: Res<PresentationRegistry>,
) {
    let (mut view_root, mut transform) = view_root.into_inner();
    let mut available_rect = get_node_rect(board_viewport.0, board_viewport.1, &window);
    available_rect.max = (available_rect.max - view_root.panel_inset).max(available_rect.min);
    let size = view_root.bounds.size();
    view_root.is_rotated = layout.breakpoint == Breakpoint::Portrait
        && presentations.get_presentation(game.get_mode()).allows_rotation
        && size.x > 1.2 * size.y;
    let available_size = (view_root.get_rotation().inverse() * available_rect.size()).abs();
    let fit_scale = (available_size / size).min_element().max(0.001);
    view_root.viewport = view_root.focus.filter(|_| fit_scale < MIN_SCALE).map(|focus| {
        let viewport_size = available_size / ZOOMED_SCALE;
        let max_pan = ((size - viewport_size) / 2.0).max(Vec2::ZERO);
        let bounds_center = view_root.bounds.center();
        Rect::from_center_size(
            focus.max(bounds_center - max_pan).min(bounds_center + max_pan),
            viewport_size,
        )
    });
    let (scale, visible_rect) =
        view_root.viewport.map_or((fit_scale, view_root.bounds), |rect| (ZOOMED_SCALE, rect));
    let center = window_to_world(available_rect.center(), &layout)
        - view_root.get_rotation() * visible_rect.center() * scale;
    transform.set_if_neq(Transform {
        translation: (center + shake.get_offset()).extend(0.0),
        rotation: view_root.get_upright_rotation().inverse(),
        scale: Vec3::new(scale, scale, 1.0),
    });
    for upright_transform in &mut upright_transforms {
        upright_transform
            .map_unchanged(|transform| &mut transform.rotation)
            .set_if_neq(view_root.get_upright_rotation());
    }
}

fn position_minimap(
    view_root: Single<&ViewRoot>,
    minimap: Single<(&mut Transform, &mut Visibility), With<Minimap>>,
) {
    let (mut transform, mut visibility) = minimap.into_inner();
    visibility.set_if_neq(if view_root.is_zoomed() {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    let Some(focus) = view_root.focus.filter(|_| view_root.is_zoomed()) else {
        return;
    };
    let visible_rect = view_root.get_visible_rect().inflate(-MINIMAP_MARGIN);
    let scale = MINIMAP_SIZE_FRACTION * visible_rect.size().min_element()
        / view_root.bounds.size().max_element();
    let size = view_root.bounds.size() * scale;
    let corner_rect = Rect::from_corners(visible_rect.max - size, visible_rect.max);
    // Move to the left corner before the minimap would cover `focus`.
    let covers_focus = corner_rect.inflate(size.x / 3.0).contains(focus);
    let center = if covers_focus {
        corner_rect.center().with_x(visible_rect.min.x + size.x / 2.0)
    } else {
        corner_rect.center()
    };
    transform.translation =
        (center - view_root.bounds.center() * scale).extend(transform.translation.z);
    transform.scale = Vec3::new(scale, scale, 1.0);
}

/// Marks the node whose rectangle is available to the board.
#[derive(Component)]
pub struct BoardViewport;

/// Marks a panel to the right of the board, or below it in the portrait layout.
#[derive(Component)]
pub struct SidePanel;
