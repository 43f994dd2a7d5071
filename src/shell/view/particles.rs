//! Particle bursts and floating text. With reduced motion, only the text is shown.

use bevy::prelude::*;

use super::{KeepUpright, ViewRoot, create_outlined_text};
use crate::{
    seed::generate_seed,
    shell::{
        atlas::{AtlasRegion, SpriteAtlases},
        common::AppSystems,
        save::SaveFile,
    },
    sim::GameRng,
};

/// Greater than the z of any view entity.
const PARTICLES_Z: f32 = 50.0;
/// More simultaneous texts would be illegible.
const MAX_FLOATING_TEXTS_PER_FRAME: usize = 3;

/// Spawns a burst of `count` particles, with a diameter of about `size`.
#[derive(Message, Clone, Copy)]
pub struct SpawnParticles {
    pub position: Vec2,
    pub size: f32,
    pub region: AtlasRegion,
    pub color: Color,
    pub count: u8,
}

/// Spawns text that rises, then shrinks and despawns.
#[derive(Message)]
pub struct SpawnFloatingText {
    pub position: Vec2,
    pub height: f32,
    pub text: String,
}

/// RNG for visual effects. Separate from `GameRng`, so that rendering cannot change the
/// simulation.
#[derive(Resource, Deref, DerefMut)]
pub struct CosmeticRng(GameRng);

#[derive(Component)]
struct Particle {
    velocity: Vec2,
    angular_velocity: f32,
    lifetime: Timer,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SpawnParticles>()
        .add_message::<SpawnFloatingText>()
        .insert_resource(CosmeticRng(GameRng::new(generate_seed())))
        .add_systems(
            Update,
            (spawn_particles, spawn_floating_texts, update_particles)
                .chain()
                .in_set(AppSystems::Effects),
        );
}

fn spawn_particles(
    mut commands: Commands,
    mut requests: MessageReader<SpawnParticles>,
    view_root: Single<(Entity, Ref<ViewRoot>)>,
    atlases: Res<SpriteAtlases>,
    save: Res<SaveFile>,
    mut rng: ResMut<CosmeticRng>,
) {
    // Discard messages written before `ViewRoot` was spawned, such as those from a
    // fast-forward.
    if view_root.1.is_added() || save.settings.is_motion_reduced() {
        requests.clear();
    }
    for request in requests.read() {
        let z = PARTICLES_Z + request.region.get_z_offset();
        for index in 0..request.count {
            let turn_fraction =
                (f32::from(index) + rng.random_range(0.0, 0.8)) / f32::from(request.count);
            let direction = Rot2::turn_fraction(turn_fraction) * Vec2::X;
            commands.spawn((
                atlases.create_tinted_sprite(
                    request.region,
                    request.size * rng.random_range(0.2, 0.36),
                    request.color,
                ),
                Transform::from_translation(
                    (request.position + direction * request.size * 0.3).extend(z),
                ),
                Particle {
                    velocity: direction * request.size * rng.random_range(2.0, 4.2),
                    angular_velocity: rng.random_range(-7.0, 7.0),
                    lifetime: Timer::from_seconds(rng.random_range(0.35, 0.6), TimerMode::Once),
                },
                ChildOf(view_root.0),
            ));
        }
    }
}

fn spawn_floating_texts(
    mut commands: Commands,
    mut requests: MessageReader<SpawnFloatingText>,
    existing_texts: Query<(Entity, &Transform), (With<Particle>, With<KeepUpright>)>,
    view_root: Single<(Entity, Ref<ViewRoot>)>,
    save: Res<SaveFile>,
) {
    if view_root.1.is_added() {
        requests.clear();
    }
    let skip_count = requests.len().saturating_sub(MAX_FLOATING_TEXTS_PER_FRAME);
    for SpawnFloatingText { position, height, text } in requests.read().skip(skip_count) {
        let up = view_root.1.get_screen_up() * height;
        let position = position + up / 2.0;
        // Despawn overlapping texts: "+3" over "+1" would read as "+31".
        for (entity, _) in existing_texts
            .iter()
            .filter(|(_, transform)| transform.translation.xy().distance(position) < *height)
        {
            commands.entity(entity).try_despawn();
        }
        let lifetime_seconds = 0.65 + 0.04 * text.len().min(20) as f32;
        commands.spawn((
            create_outlined_text(text, *height),
            Transform::from_translation(position.extend(PARTICLES_Z + 1.0)),
            Particle {
                velocity: up * 5.0 * save.settings.get_motion_scale(),
                angular_velocity: 0.0,
                lifetime: Timer::from_seconds(lifetime_seconds, TimerMode::Once),
            },
            KeepUpright,
            ChildOf(view_root.0),
        ));
    }
}

fn update_particles(
    mut commands: Commands,
    mut particle: Query<(Entity, &mut Particle, &mut Transform)>,
    time: Res<Time>,
    save: Res<SaveFile>,
) {
    let motion_scale = save.settings.get_motion_scale();
    for (entity, mut particle, mut transform) in &mut particle {
        if particle.lifetime.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
        particle.velocity.smooth_nudge(&Vec2::ZERO, 4.0, time.delta_secs());
        transform.translation += (particle.velocity * time.delta_secs()).extend(0.0);
        transform.rotate_z(particle.angular_velocity * time.delta_secs());
        let shrink_fraction =
            (1.0 - particle.lifetime.remaining_secs() / 0.2).max(0.0) * motion_scale;
        transform.scale = Vec2::splat(1.0 - shrink_fraction).extend(1.0);
    }
}
