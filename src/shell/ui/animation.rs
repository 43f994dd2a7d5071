//! Entry animations for UI nodes. The reduced motion setting disables them.

use bevy::prelude::*;

use crate::shell::{common::Screen, save::SaveFile};

const SLIDE_IN_SECONDS: f32 = 0.18;
const SCALE_IN_SECONDS: f32 = 0.28;

/// Slides the node into position when `Screen` changes.
#[derive(Component)]
pub struct SlideIn;

/// Animates the node's scale from `initial_scale` to 1, with overshoot.
#[derive(Component)]
pub struct ScaleIn {
    initial_scale: f32,
    elapsed_seconds: f32,
}

impl ScaleIn {
    pub fn from_scale(initial_scale: f32) -> Self {
        Self { initial_scale, elapsed_seconds: 0.0 }
    }

    pub fn with_delay(self, delay_seconds: f32) -> Self {
        Self { elapsed_seconds: -delay_seconds, ..self }
    }
}

fn compute_remaining_fraction(elapsed_seconds: f32, duration_seconds: f32, save: &SaveFile) -> f32 {
    (1.0 - EaseFunction::BackOut.sample_clamped(elapsed_seconds / duration_seconds))
        * save.settings.get_motion_scale()
}

pub(super) fn animate_slide_in(
    screen: Res<State<Screen>>,
    mut transforms: Query<&mut UiTransform, With<SlideIn>>,
    save: Res<SaveFile>,
    time: Res<Time<Real>>,
    mut elapsed_seconds: Local<f32>,
) {
    *elapsed_seconds = if screen.is_changed() { 0.0 } else { *elapsed_seconds + time.delta_secs() };
    let offset_y = 22.0 * compute_remaining_fraction(*elapsed_seconds, SLIDE_IN_SECONDS, &save);
    for mut transform in &mut transforms {
        transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, offset_y)));
    }
}

pub(super) fn animate_scale_in(
    mut nodes: Query<(&mut ScaleIn, &mut UiTransform)>,
    save: Res<SaveFile>,
    time: Res<Time<Real>>,
) {
    for (mut scale_in, mut transform) in &mut nodes {
        let scale = 1.0.lerp(
            scale_in.initial_scale,
            compute_remaining_fraction(scale_in.elapsed_seconds, SCALE_IN_SECONDS, &save),
        );
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale)));
        scale_in.elapsed_seconds += time.delta_secs();
    }
}
