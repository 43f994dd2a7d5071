//! Grid simulation shared by Snake, Dino and Worm: cells, walls, food and segmented bodies.

mod board;
mod body;
mod cell;
mod cell_map;
#[cfg(feature = "shell")]
pub mod controls;
pub mod coordinates;
mod distance_field;
mod food;
mod generation;
pub mod level;
mod move_state;
mod move_timer;
mod movement;
pub mod observation;
pub mod protocol;
pub mod rules;
mod turn_queue;
#[cfg(feature = "shell")]
pub mod view;

use bevy::prelude::*;
pub use board::{Board, Occupancy};
pub use body::{Body, Segment, spawn_body};
pub use cell::{Cell, Direction, Layer};
pub use cell_map::CellMap;
pub use distance_field::DistanceField;
pub use food::{Food, FoodEaten, TargetFoodCount, choose_food_cell, spawn_food, spawn_random_food};
pub use generation::{
    Wall, fill_unreachable_cells, place_random_portals, place_random_walls, spawn_board,
};
pub use move_state::MoveState;
pub use move_timer::{MoveTimer, Speed};
pub use movement::BodyCollided;
pub use rules::{REVERSE, ReversePolicy};
pub use turn_queue::{Steering, Turn, TurnQueue};

use crate::sim::{SimulationTick, SnapshotAppExt, TickSystems};

/// Sets of the shared grid systems. In each phase, a mode's systems run after these.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum GridSystems {
    QueueTurns,
    /// Applies a queued turn to each body whose move is due.
    Steer,
    Move,
    Eat,
    RespawnFood,
}

/// Adds the shared grid systems. Idempotent, so every grid mode can call it.
pub fn plugin(app: &mut App) {
    if !app.is_plugin_added::<GridPlugin>() {
        app.add_plugins(GridPlugin);
    }
}

struct GridPlugin;

impl Plugin for GridPlugin {
    fn build(&self, app: &mut App) {
        use GridSystems::*;
        app.snapshot_component::<Board>()
            .snapshot_component::<Body>()
            .snapshot_component::<Food>()
            .snapshot_component::<MoveState>()
            .snapshot_component::<MoveTimer>()
            .snapshot_component::<ReversePolicy>()
            .snapshot_component::<Segment>()
            .snapshot_component::<Steering>()
            .snapshot_component::<TargetFoodCount>()
            .snapshot_component::<TurnQueue>()
            .snapshot_component::<Wall>();
        app.init_resource::<protocol::WallCache>();
        app.add_message::<FoodEaten>().add_message::<BodyCollided>().add_systems(
            SimulationTick,
            (
                (move_timer::advance_move_timers, movement::queue_turns)
                    .chain()
                    .in_set(QueueTurns)
                    .in_set(TickSystems::Input),
                (movement::steer_bodies.in_set(Steer), movement::move_bodies.in_set(Move))
                    .chain()
                    .in_set(TickSystems::Movement),
                food::consume_food.in_set(Eat).in_set(TickSystems::Collision),
                food::respawn_food.in_set(RespawnFood).in_set(TickSystems::Scoring),
            )
                .run_if(any_with_component::<Board>),
        );
    }
}
