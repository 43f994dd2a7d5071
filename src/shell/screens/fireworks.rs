//! Fireworks over the board, for a win or a new high score.

use bevy::prelude::*;

use crate::shell::{
    atlas::common,
    common::{AppSystems, GameFinished},
    theme::{APPLE, CREAM, PLUM},
    view::{CosmeticRng, SpawnParticles, ViewRoot},
};

const BURST_COUNT: u8 = 9;
const BURST_INTERVAL_SECONDS: f32 = 0.16;

/// Inserted on the `ViewRoot`, so it is despawned with the view.
#[derive(Component)]
struct Fireworks {
    remaining_bursts: u8,
    burst_timer: Timer,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_fireworks)
        .add_systems(Update, emit_firework_bursts.in_set(AppSystems::Animate));
}

fn start_fireworks(
    finished: On<GameFinished>,
    mut commands: Commands,
    view_root: Single<Entity, With<ViewRoot>>,
) {
    if finished.is_success {
        let burst_timer = Timer::from_seconds(BURST_INTERVAL_SECONDS, TimerMode::Repeating);
        commands
            .entity(*view_root)
            .insert(Fireworks { remaining_bursts: BURST_COUNT, burst_timer });
    }
}

fn emit_firework_bursts(
    view_root: Single<(&ViewRoot, &mut Fireworks)>,
    time: Res<Time>,
    mut rng: ResMut<CosmeticRng>,
    mut particle_requests: MessageWriter<SpawnParticles>,
) {
    let (ViewRoot { bounds, .. }, mut fireworks) = view_root.into_inner();
    if fireworks.remaining_bursts == 0 || !fireworks.burst_timer.tick(time.delta()).just_finished()
    {
        return;
    }
    fireworks.remaining_bursts -= 1;
    let position = bounds.min
        + bounds.size() * Vec2::new(rng.random_range(0.2, 0.8), rng.random_range(0.2, 0.8));
    let size = bounds.size().min_element() / 5.0;
    let color = [APPLE, PLUM, CREAM][usize::from(fireworks.remaining_bursts) % 3];
    particle_requests.write(SpawnParticles {
        position,
        size,
        region: common::STAR,
        color: Color::WHITE,
        count: 8,
    });
    particle_requests.write(SpawnParticles {
        position,
        size: 0.6 * size,
        region: common::SPARKLE,
        color,
        count: 10,
    });
}
