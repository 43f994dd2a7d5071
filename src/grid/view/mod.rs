//! Rendering shared by the grid modes. One cell is one view unit.

mod body;
mod body_path;
mod direction_arrows;
mod floor;
mod food;
mod ghost;
mod overview;
mod steering;
mod strip_mesh;
mod tile_art;
pub mod z;

pub use body::{HeadSprite, Skin, UndergroundSkin, spawn_body_view};
pub use floor::{BoardSpawner, hash_cell};
pub use ghost::draw_ghost_body;
pub use steering::{find_open_destination, get_pending_direction};
pub use tile_art::create_tile_art;

use bevy::prelude::*;

use super::{
    Board, Body, BodyCollided, Segment, controls,
    coordinates::{cell_to_position, direction_to_vector},
};
use crate::{
    shell::{
        atlas::common,
        audio::{PlaySound, effects},
        common::AppSystems,
        theme::SUN,
        view::{ScreenShake, SpawnParticles, TickGateSystems},
    },
    sim::PlayerId,
};

/// Adds the shared view systems. Idempotent, so every grid mode can call it.
pub fn plugin(app: &mut App) {
    if !app.is_plugin_added::<GridViewPlugin>() {
        app.add_plugins(GridViewPlugin);
    }
}

struct GridViewPlugin;

impl Plugin for GridViewPlugin {
    fn build(&self, app: &mut App) {
        let systems = (
            food::spawn_food_sprites,
            food::animate_food_sprites,
            food::play_eat_effects,
            play_crash_effects,
        );
        app.add_systems(
            FixedUpdate,
            controls::skip_ticks_until_first_input.in_set(TickGateSystems),
        )
        .add_systems(
            Update,
            (
                systems.chain().in_set(AppSystems::SyncViews),
                (
                    (body::update_body_views, overview::follow_head, overview::update_overview)
                        .chain(),
                    (
                        direction_arrows::spawn_start_prompts,
                        direction_arrows::animate_start_prompts,
                    )
                        .chain(),
                )
                    .in_set(AppSystems::Animate),
            )
                .run_if(any_with_component::<Board>),
        );
    }
}

pub fn write_crash_effects(
    position: Vec2,
    particles: &mut MessageWriter<SpawnParticles>,
    sounds: &mut MessageWriter<PlaySound>,
) {
    particles.write(SpawnParticles {
        position,
        size: 1.3,
        region: common::SPARKLE,
        color: SUN,
        count: 9,
    });
    sounds.write(PlaySound(&effects::CRASH));
}

fn play_crash_effects(
    mut collisions: MessageReader<BodyCollided>,
    bodies: Query<(&PlayerId, &Body)>,
    segments: Query<&Segment>,
    mut shake: ResMut<ScreenShake>,
    mut particles: MessageWriter<SpawnParticles>,
    mut sounds: MessageWriter<PlaySound>,
) -> Result {
    let collided_bodies = collisions
        .read()
        .filter_map(|collision| bodies.iter().find(|(player, _)| **player == collision.0));
    for (_, body) in collided_bodies {
        let position = cell_to_position(segments.get(body.get_head_entity())?.cell)
            + 0.5 * direction_to_vector(body.heading);
        write_crash_effects(position, &mut particles, &mut sounds);
        shake.start(6.0);
    }
    Ok(())
}
