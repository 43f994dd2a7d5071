//! Twelve optional rules that combine freely (docs/games.md). Each is a file of systems in the
//! schedules of [`TwistPhase`], which run only in a game that has a twist.

mod crates;
mod gentle;
mod hedgehogs;
mod ice;
mod keys;
mod kinds;
mod lantern;
mod observation;
mod placement;
mod props;
mod puffballs;
mod shed;
mod stones;
mod swap;
mod toadstools;
mod vanes;

#[cfg(feature = "shell")]
pub(super) use self::{
    keys::Lock,
    kinds::{Twist, TwistTriggered},
    lantern::Lantern,
    props::PropKind,
};
pub(super) use self::{
    observation::{add_twist_fields, create_bot_board},
    props::Prop,
};

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use self::kinds::has_twist;
use super::{
    rules::{ID, TWISTS},
    systems::{update_length_score, update_speed},
};
use crate::{
    grid::{GridSystems, MoveState},
    sim::{ActiveGame, SimulationTick, SnapshotAppExt, SpawnGame, TickSystems},
};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum TwistPhase {
    Spawn,
    /// The snakes have turned, and are about to move.
    BeforeMove,
    /// The snakes have moved, and eaten apples have been replaced.
    AfterMove,
}

pub(super) fn plugin(app: &mut App) {
    use kinds::Twist::*;
    app.add_message::<kinds::TwistTriggered>()
        .snapshot_component::<Prop>()
        .snapshot_component::<crates::PushCount>()
        .snapshot_component::<hedgehogs::HedgehogPace>()
        .snapshot_component::<keys::Lock>()
        .snapshot_component::<lantern::Lantern>()
        .snapshot_component::<shed::Shedding>()
        .snapshot_component::<toadstools::Dizziness>()
        .snapshot_component::<toadstools::Sprouted>();
    app.add_systems(
        TwistPhase::Spawn,
        (
            keys::lock_new_apples.run_if(has_twist(Keys)),
            ice::scatter_ice.run_if(has_twist(Ice)),
            vanes::scatter_vanes.run_if(has_twist(Vanes)),
            puffballs::scatter_puffballs.run_if(has_twist(Puffballs)),
            hedgehogs::scatter_hedgehogs.run_if(has_twist(Hedgehogs)),
            lantern::spawn_lantern.run_if(has_twist(Lantern)),
        )
            .chain(),
    )
    .add_systems(
        TwistPhase::BeforeMove,
        (
            vanes::follow_vanes.run_if(has_twist(Vanes)),
            crates::push_crates.run_if(has_twist(Crates)),
            gentle::stop_before_obstacles.run_if(has_twist(Gentle)),
        )
            .chain(),
    )
    .add_systems(
        TwistPhase::AfterMove,
        (
            props::expire_props,
            (keys::open_locks, keys::lock_new_apples).chain().run_if(has_twist(Keys)),
            toadstools::eat_toadstools.run_if(has_twist(Toadstools)),
            shed::shed_skin.run_if(has_twist(Shed)),
            swap::swap_ends.run_if(has_twist(Swap)),
            toadstools::sprout_toadstools.run_if(has_twist(Toadstools)),
            stones::drop_stones.run_if(has_twist(Stones)),
            puffballs::update_puffballs.run_if(has_twist(Puffballs)),
            hedgehogs::move_hedgehogs.run_if(has_twist(Hedgehogs)),
            vanes::rotate_vanes.run_if(has_twist(Vanes)),
            ice::lock_steering.run_if(has_twist(Ice)),
            lantern::burn_fuel.run_if(has_twist(Lantern)),
        )
            .chain(),
    );
    let [spawn, before_move, after_move] =
        [TwistPhase::Spawn, TwistPhase::BeforeMove, TwistPhase::AfterMove].map(|phase| {
            app.edit_schedule(phase.clone(), |schedule| {
                _ = schedule.set_executor(SingleThreadedExecutor::new())
            });
            (move |world: &mut World| world.run_schedule(phase.clone())).run_if(is_twist_phase_due)
        });
    app.add_systems(
        SpawnGame(ID),
        spawn.after(super::hedge::spawn_hedge).after(update_length_score),
    )
    .add_systems(
        SimulationTick,
        (
            before_move.after(GridSystems::Steer).before(GridSystems::Move),
            (after_move
                .after(GridSystems::RespawnFood)
                .after(update_length_score)
                .after(update_speed))
            .in_set(TickSystems::Scoring),
        ),
    );
}

/// Twists act in the ticks in which the snakes spawn or move.
fn is_twist_phase_due(game: Option<Res<ActiveGame>>, move_states: Query<&MoveState>) -> bool {
    move_states.iter().any(|move_state| *move_state != MoveState::Idle)
        && game.is_some_and(|game| game.get_options().get(&TWISTS) != 0)
}
