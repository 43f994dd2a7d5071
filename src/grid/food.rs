//! Food spawning and consumption.

use bevy::prelude::*;

use super::{Board, Cell, MoveState, Occupancy};
use crate::sim::{GameRng, InGame, PlayerId};

#[derive(Component, Clone, Copy)]
#[require(InGame)]
pub struct Food(pub Cell);

impl Food {
    pub fn move_to(&mut self, cell: Cell, board: &mut Board) {
        board[std::mem::replace(&mut self.0, cell)].remove(Occupancy::FOOD);
        board[cell].insert(Occupancy::FOOD);
    }
}

/// Number of food items that `respawn_food` maintains on the board.
#[derive(Component, Clone)]
pub struct TargetFoodCount(pub usize);

#[derive(Message)]
pub struct FoodEaten {
    pub cell: Cell,
    pub player: PlayerId,
}

pub fn spawn_food(commands: &mut Commands, board: &mut Board, cell: Cell) {
    board[cell].insert(Occupancy::FOOD);
    commands.spawn(Food(cell));
}

/// Returns a random free cell, if any. Uses a dead-end cell only if no other cell is free.
pub fn choose_food_cell(board: &Board, rng: &mut GameRng) -> Option<Cell> {
    let blocking_flags = !Occupancy::PAVED;
    let preferred_cell = rng.choose_item(board.iter_cells_without(blocking_flags));
    preferred_cell
        .or_else(|| rng.choose_item(board.iter_cells_without(blocking_flags - Occupancy::DEAD_END)))
}

pub fn spawn_random_food(commands: &mut Commands, board: &mut Board, rng: &mut GameRng) {
    if let Some(cell) = choose_food_cell(board, rng) {
        spawn_food(commands, board, cell);
    }
}

pub(super) fn consume_food(
    mut commands: Commands,
    mut board: Single<&mut Board>,
    move_states: Query<(&PlayerId, &MoveState)>,
    foods: Query<(Entity, &Food)>,
    mut food_eaten: MessageWriter<FoodEaten>,
) {
    for (&player, move_state) in &move_states {
        let MoveState::Moved { destination, has_eaten: true } = *move_state else {
            continue;
        };
        for (food, _) in foods.iter().filter(|(_, food)| food.0 == destination) {
            commands.entity(food).despawn();
        }
        board[destination].remove(Occupancy::FOOD);
        food_eaten.write(FoodEaten { cell: destination, player });
    }
}

pub(super) fn respawn_food(
    mut commands: Commands,
    board: Single<(&mut Board, &TargetFoodCount)>,
    foods: Query<(), With<Food>>,
    mut rng: ResMut<GameRng>,
) {
    let (mut board, target_food_count) = board.into_inner();
    for _ in foods.count()..target_food_count.0 {
        spawn_random_food(&mut commands, &mut board, &mut rng);
    }
}
