//! The systems that a run adds to Breakout's: a combo, and the perks that feed it.

mod abilities;
mod combo;

pub(super) use abilities::PerkTaken;
use bevy::prelude::*;
pub(super) use combo::ComboBroken;

use super::{
    Run, ball_movement::BallBounced, brick_systems, brick_systems::BrickDestroyed, constants::ID,
    pickups::PickupCollected, projectiles::ProjectileHit, rules::RallyEvent, systems,
};
use crate::sim::{SimulationTick, SnapshotAppExt, SpawnGame, TickSystems};

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<Run>().add_message::<ComboBroken>().add_message::<PerkTaken>();
    app.add_systems(SpawnGame(ID), discard_messages).add_systems(
        SimulationTick,
        (
            (abilities::take_chosen_perk, abilities::prepare_level, abilities::enforce_min_speed)
                .chain()
                .before(systems::set_paddle_target)
                .in_set(TickSystems::Input),
            (abilities::add_explosions_and_balls, abilities::fire_peas)
                .chain()
                .before(brick_systems::despawn_destroyed_bricks)
                .in_set(TickSystems::Collision),
            (
                combo::apply_bounces,
                combo::apply_broken_bricks,
                combo::apply_pickups,
                combo::apply_flight_time,
            )
                .chain()
                .before(brick_systems::score_bricks)
                .in_set(TickSystems::Scoring),
            combo::apply_rally_end
                .after(systems::check_rally_end)
                .in_set(TickSystems::EndConditions),
        )
            .run_if(any_with_component::<Run>),
    );
}

/// A run's systems read no messages in a plain game, and would get its last ones in the next run.
fn discard_messages(world: &mut World) {
    world.resource_mut::<Messages<BallBounced>>().clear();
    world.resource_mut::<Messages<BrickDestroyed>>().clear();
    world.resource_mut::<Messages<PickupCollected>>().clear();
    world.resource_mut::<Messages<ProjectileHit>>().clear();
    world.resource_mut::<Messages<RallyEvent>>().clear();
}
