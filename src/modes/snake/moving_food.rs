//! Food movement for the `MOVING_FOOD` option.

use bevy::prelude::*;

use super::{
    hedge::close_hedge,
    rules::{ID, MOVING_FOOD, SnakeTuning},
};
use crate::{
    grid::{Board, Body, Direction, Food, GridSystems, MoveState, Occupancy},
    sim::{ActiveGame, GameRng, SimulationTick, SnapshotAppExt, TickSystems, in_mode},
};

/// Direction of a moving food. Constant until blocked, so a player can intercept the food.
#[derive(Component, Clone)]
struct FoodHeading(Direction);

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<FoodHeading>();
    let is_enabled =
        in_mode(ID).and_then(|game: Res<ActiveGame>| game.get_options().is_enabled(&MOVING_FOOD));
    app.add_systems(
        SimulationTick,
        move_food
            .after(GridSystems::Eat)
            .after(close_hedge)
            .in_set(TickSystems::Collision)
            .run_if(is_enabled),
    );
}

fn move_food(
    mut commands: Commands,
    mut board: Single<&mut Board>,
    mut foods: Query<(Entity, &mut Food, Option<&FoodHeading>)>,
    snakes: Query<(&Body, &MoveState)>,
    tuning: Res<SnakeTuning>,
    mut rng: ResMut<GameRng>,
) {
    let is_due = |(body, move_state): (&Body, &MoveState)| {
        matches!(move_state, MoveState::Moved { .. })
            && body.move_count.is_multiple_of(tuning.food_move_interval)
    };
    if !snakes.iter().any(is_due) {
        return;
    }
    for (entity, mut food, food_heading) in foods.iter_mut().sort_by_key::<&Food, _>(|food| food.0)
    {
        // A locked apple stays where it is.
        if !board[food.0].contains(Occupancy::FOOD) {
            continue;
        }
        let try_step = |direction| {
            Some((
                direction,
                board.get_neighbor(food.0, direction).filter(|next| board[*next].is_empty())?,
            ))
        };
        let forward_step = food_heading.and_then(|FoodHeading(direction)| try_step(*direction));
        if let Some((direction, destination)) = forward_step
            .or_else(|| rng.choose_item(Direction::ALL.into_iter().filter_map(try_step)))
        {
            food.move_to(destination, &mut board);
            commands.entity(entity).insert(FoodHeading(direction));
        }
    }
}
