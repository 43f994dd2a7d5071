//! Squash-and-stretch and screen shake (both off with reduced motion), and visibility that
//! depends on the high-contrast setting.

use bevy::{math::ops, prelude::*};

use super::ViewRoot;
use crate::shell::{common::AppSystems, save::SaveFile};

/// A damped oscillation of the entity's scale.
#[derive(Component, Default)]
pub struct SquashAndStretch {
    strength: f32,
    elapsed_seconds: f32,
}

impl SquashAndStretch {
    /// A negative `strength` starts with a vertical stretch instead of a squash.
    pub fn new(strength: f32) -> Self {
        Self { strength, elapsed_seconds: 0.0 }
    }
}

/// A damped oscillation of the view root's translation.
#[derive(Resource, Default)]
pub struct ScreenShake {
    amplitude_pixels: f32,
    elapsed_seconds: f32,
}

impl ScreenShake {
    pub fn start(&mut self, amplitude_pixels: f32) {
        *self = Self { amplitude_pixels, elapsed_seconds: 0.0 };
    }

    pub(super) fn get_offset(&self) -> Vec2 {
        Vec2::new(ops::sin(self.elapsed_seconds * 55.0), ops::sin(self.elapsed_seconds * 43.0))
            * self.amplitude_pixels
            * (1.0 - self.elapsed_seconds * 4.0).max(0.0)
    }
}

/// Makes an entity visible only with high contrast on, or only with it off.
#[derive(Component, PartialEq)]
#[require(Visibility)]
pub enum ContrastVisibility {
    HighContrastOnly,
    NormalContrastOnly,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScreenShake>().add_systems(
        Update,
        (animate_squash, update_screen_shake, update_contrast_visibility)
            .in_set(AppSystems::Effects),
    );
}

fn animate_squash(
    mut entities: Query<(&mut SquashAndStretch, &mut Transform)>,
    time: Res<Time>,
    save: Res<SaveFile>,
) {
    let motion_scale = save.settings.get_motion_scale();
    for (mut squash, mut transform) in
        entities.iter_mut().filter(|(squash, _)| squash.strength != 0.0)
    {
        let envelope = (1.0 - squash.elapsed_seconds * 2.5).max(0.0);
        let scale_offset = squash.strength
            * motion_scale
            * envelope
            * envelope
            * ops::cos(squash.elapsed_seconds * 24.0);
        transform.scale = Vec3::new(1.0 + scale_offset, 1.0 - scale_offset, 1.0);
        squash.elapsed_seconds += time.delta_secs();
        if envelope == 0.0 {
            squash.strength = 0.0;
        }
    }
}

fn update_screen_shake(
    mut shake: ResMut<ScreenShake>,
    time: Res<Time>,
    save: Res<SaveFile>,
    added_view_roots: Query<(), Added<ViewRoot>>,
) {
    shake.elapsed_seconds += time.delta_secs();
    if shake.amplitude_pixels > 0.0
        && (save.settings.is_motion_reduced() || !added_view_roots.is_empty())
    {
        shake.amplitude_pixels = 0.0;
    }
}

fn update_contrast_visibility(
    mut entities: Query<(Ref<ContrastVisibility>, &mut Visibility)>,
    save: Res<SaveFile>,
) {
    for (condition, mut visibility) in
        entities.iter_mut().filter(|(condition, _)| condition.is_added() || save.is_changed())
    {
        let is_visible =
            (*condition == ContrastVisibility::HighContrastOnly) == save.settings.high_contrast;
        visibility.set_if_neq(if is_visible { Visibility::Inherited } else { Visibility::Hidden });
    }
}
