//! Snake's simulation systems on top of the shared grid: spawning, scoring, speed and winning.

use bevy::prelude::*;

use super::{
    levels::BoardLayout,
    rules::{FOOD_COUNT, ID, LEVEL_SCHEMA, SnakeTuning},
};
use crate::{
    grid::{
        self, Body, Food, Layer, MoveTimer, ReversePolicy, TargetFoodCount,
        level::{Level, Tile},
        spawn_board, spawn_body,
    },
    sim::{
        ActiveGame, BotControlled, GameRng, GameStatus, InGame, PlayerId, Round, Scores,
        SimulationTick, SnapshotAppExt, SpawnGame, TickSystems, in_mode,
    },
};

/// The base level. Any board wall that is not a wall tile here is a rock.
#[derive(Component, Clone, Deref)]
#[require(InGame)]
pub(super) struct CurrentLevel(Level);

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<CurrentLevel>();
    grid::plugin(app);
    app.add_systems(SpawnGame(ID), (spawn_level, update_length_score).chain()).add_systems(
        SimulationTick,
        (
            (update_length_score, update_speed).in_set(TickSystems::Scoring),
            check_board_full.in_set(TickSystems::EndConditions),
        )
            .run_if(in_mode(ID)),
    );
}

pub(super) fn spawn_level(
    mut commands: Commands,
    game: Res<ActiveGame>,
    tuning: Res<SnakeTuning>,
    round: Res<Round>,
    mut rng: ResMut<GameRng>,
    mut scores: ResMut<Scores>,
) -> Result {
    let options = game.get_options();
    let BoardLayout { level, mut board, starts } = BoardLayout::generate(
        LEVEL_SCHEMA.parse_embedded_level(&tuning.level)?,
        options,
        round.completed_count,
        &mut rng,
    );
    let roster = game.get_config().get_roster();
    for (player, start) in roster.iter_players().zip(starts) {
        // A two-player level with one cell plays as a single game.
        if start.is_some() || roster.count_players() > 2 {
            scores.add(player, 0);
        }
        let Some((cell, heading)) = start else { continue };
        let body = spawn_body(&mut commands, &mut board, &[cell], heading, Layer::Surface);
        let move_timer = MoveTimer::new(tuning.compute_speed(1, options), &round);
        commands
            .spawn((body, player, move_timer, ReversePolicy::from_options(options)))
            .insert_if(BotControlled, || roster.is_bot(player));
    }
    let food_cells: Vec<_> = level.iter_cells_with_tile(Tile::Apple).collect();
    let min_food_count = options.get(&FOOD_COUNT).max(u32::from(roster.count_players()) / 2);
    let target_food_count = TargetFoodCount(food_cells.len().max(min_food_count as usize));
    spawn_board(&mut commands, board, &mut rng, &food_cells, target_food_count);
    commands.spawn((level.metadata.clone(), CurrentLevel(level)));
    Ok(())
}

/// Sets the score to the snake's length, except in a match, which scores rounds won.
pub(super) fn update_length_score(snakes: Query<&Body>, mut scores: ResMut<Scores>) {
    if let Some(snake) = snakes.single().ok().filter(|_| !scores.is_versus()) {
        scores.set(PlayerId::ONE, snake.get_length() as u32);
    }
}

/// Sets every snake's speed from the longest snake's length, so all move on the same tick.
pub(super) fn update_speed(
    mut snakes: Query<(&Body, &mut MoveTimer)>,
    game: Res<ActiveGame>,
    tuning: Res<SnakeTuning>,
) {
    let max_length = snakes.iter().map(|(body, _)| body.get_length() as u32).max().unwrap_or(1);
    for (_, mut move_timer) in &mut snakes {
        move_timer.speed = tuning.compute_speed(max_length, game.get_options());
    }
}

/// Wins a single-player game when no food exists, which implies that no cell is free.
pub(super) fn check_board_full(
    foods: Query<(), With<Food>>,
    scores: Res<Scores>,
    mut status: ResMut<GameStatus>,
) {
    if foods.is_empty() && !scores.is_versus() {
        *status = GameStatus::Won("snake-won");
    }
}
