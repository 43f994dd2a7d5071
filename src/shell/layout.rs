//! Selects one of three breakpoints, and the UI scale, from the window size.

use bevy::prelude::*;

use super::{
    common::{AppSystems, Menu, Screen},
    platform,
};
use crate::sim::ModeRegistry;

/// The number of menu cards that each breakpoint's base size fits. More reduce the UI scale.
const REFERENCE_CARD_COUNT: f32 = 5.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Breakpoint {
    #[default]
    Desktop,
    /// A window taller than it is wide, such as a phone in portrait orientation.
    Portrait,
    /// A window under 520 logical pixels tall, such as a phone in landscape orientation.
    Landscape,
}

impl Breakpoint {
    /// Returns the minimum size, in UI pixels, of a screen with `card_count` menu cards.
    fn get_min_size(self, card_count: usize) -> Vec2 {
        let size_factor = (card_count as f32 / REFERENCE_CARD_COUNT).max(1.0);
        match self {
            Self::Desktop => Vec2::new(1180.0 * size_factor, 680.0),
            Self::Portrait => Vec2::new(376.0, 660.0 * size_factor),
            Self::Landscape => Vec2::new(750.0 * size_factor, 346.0),
        }
    }
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct WindowLayout {
    pub breakpoint: Breakpoint,
    /// In logical pixels.
    pub window_size: Vec2,
    /// The insets covered by a display notch or home indicator, in UI (scaled) pixels.
    pub safe_area: UiRect,
}

impl WindowLayout {
    pub fn select<T>(&self, desktop: T, portrait: T, landscape: T) -> T {
        match self.breakpoint {
            Breakpoint::Desktop => desktop,
            Breakpoint::Portrait => portrait,
            Breakpoint::Landscape => landscape,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WindowLayout>()
        .add_systems(Update, update_window_layout.before(AppSystems::SyncViews));
}

fn update_window_layout(
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    modes: Res<ModeRegistry>,
    mut layout: ResMut<WindowLayout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let size = window.size();
    let breakpoint = match size {
        Vec2 { x, y } if y > x => Breakpoint::Portrait,
        Vec2 { y, .. } if y < 520.0 => Breakpoint::Landscape,
        _ => Breakpoint::Desktop,
    };
    let BorderRect { min_inset, max_inset } = platform::get_safe_area();
    let card_count = if *screen == Screen::Menu(Menu::Main) { modes.0.len() } else { 0 };
    // The scale is quantized to 1/16, because each font size allocates a glyph atlas.
    let max_scale =
        ((size - min_inset - max_inset) / breakpoint.get_min_size(card_count)).min_element();
    let scale = ((max_scale * 16.0).floor() / 16.0).max(0.25);
    let (scaled_min_inset, scaled_max_inset) = (min_inset / scale, max_inset / scale);
    layout.set_if_neq(WindowLayout {
        breakpoint,
        window_size: size,
        safe_area: UiRect::px(
            scaled_min_inset.x,
            scaled_max_inset.x,
            scaled_min_inset.y,
            scaled_max_inset.y,
        ),
    });
    ui_scale.reborrow().map_unchanged(|ui_scale| &mut ui_scale.0).set_if_neq(scale);
}
