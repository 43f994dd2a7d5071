//! Conversions from window positions to view coordinates.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::ViewRoot;
use crate::shell::WindowLayout;

/// Converts window coordinates to view coordinates.
#[derive(SystemParam)]
pub struct ViewCoordinates<'w, 's> {
    view_root: Single<'w, 's, (&'static ViewRoot, &'static Transform)>,
    layout: Res<'w, WindowLayout>,
}

impl ViewCoordinates<'_, '_> {
    pub fn window_to_view(&self, window_position: Vec2) -> Vec2 {
        let world_position = window_to_world(window_position, &self.layout).extend(0.0);
        self.view_root.1.compute_affine().inverse().transform_point3(world_position).truncate()
    }

    /// Converts `screen_direction` (y up) to view coordinates.
    pub fn screen_to_view_direction(&self, screen_direction: Vec2) -> Vec2 {
        self.view_root.0.get_rotation().inverse() * screen_direction
    }
}

pub fn window_to_world(window_position: Vec2, layout: &WindowLayout) -> Vec2 {
    (window_position - layout.window_size / 2.0) * Vec2::new(1.0, -1.0)
}
