//! Widgets that display a value: stars and progress bars.

use bevy::prelude::*;

use super::{UiBuilder, UiNode};
use crate::shell::{atlas::common, theme::LEAF};

impl UiBuilder<'_, '_> {
    /// Adds a star, translucent and smaller unless `is_earned`.
    pub fn add_star(&mut self, is_earned: bool, size: f32) -> &mut UiNode {
        let (tint, scale) =
            if is_earned { (Color::WHITE, 1.0) } else { (Color::BLACK.with_alpha(0.3), 0.7) };
        self.add_tinted_image(common::STAR, size, tint)
            .insert(UiTransform::from_scale(Vec2::splat(scale)))
    }

    /// Adds a track and its fill node. To show progress, query the fill node by `marker` and
    /// set its width.
    pub fn add_progress_bar(&mut self, marker: impl Bundle) {
        let rounded_node = Node { height: px(14), border_radius: BorderRadius::MAX, ..default() };
        let track = Node { flex_grow: 1.0, ..rounded_node.clone() };
        self.add_group(
            (track, BackgroundColor(self.get_theme().button.border.with_alpha(0.45))),
            |ui| {
                ui.add_node((
                    Node { min_width: px(14), ..rounded_node },
                    BackgroundColor(LEAF),
                    marker,
                ));
            },
        );
    }
}
