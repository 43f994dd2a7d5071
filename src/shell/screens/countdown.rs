//! The countdown displayed over the board before a paused game resumes.

use bevy::prelude::*;

use crate::shell::{
    common::{AppSystems, Screen},
    session::ResumeCountdown,
    view::{KeepUpright, SquashAndStretch, ViewRoot, create_outlined_text},
};

/// Above the particles.
const COUNTDOWN_Z: f32 = 60.0;

#[derive(Component)]
struct CountdownText(u8);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_countdown_text.in_set(AppSystems::Animate));
}

fn update_countdown_text(
    mut commands: Commands,
    displayed_text: Option<Single<(Entity, &CountdownText)>>,
    view_root: Single<(Entity, &ViewRoot)>,
    countdown: Res<ResumeCountdown>,
    screen: Res<State<Screen>>,
) {
    let count = countdown.get_current_step().filter(|_| *screen == Screen::Game);
    match displayed_text.as_deref() {
        Some((_, countdown_text)) if Some(countdown_text.0) == count => return,
        Some((stale_entity, _)) => commands.entity(*stale_entity).despawn(),
        None => {}
    }
    if let Some(count) = count {
        let bounds = view_root.1.get_visible_rect();
        commands.spawn((
            CountdownText(count),
            create_outlined_text(&count.to_string(), bounds.size().min_element() / 5.0),
            Transform::from_translation(bounds.center().extend(COUNTDOWN_Z)),
            SquashAndStretch::new(-0.25),
            KeepUpright,
            ChildOf(view_root.0),
        ));
    }
}
