//! Worm's systems on top of the shared grid: layer selection and birds.

use bevy::prelude::*;

use super::{
    levels::generate_random_level,
    rules::{Bird, ENDLESS, ID, LEVEL_SCHEMA, SetLayer, WormTuning, find_route},
};
use crate::{
    grid::{
        self, Board, Body, BodyCollided, Cell, Direction, Food, GridSystems, Layer, MoveState,
        MoveTimer, Occupancy, ReversePolicy, TargetFoodCount, fill_unreachable_cells, level::Tile,
        spawn_board, spawn_body,
    },
    sim::{
        ActiveGame, GameCounters, GameRng, GameStatus, InputQueue, PlayerId, Round, Scores,
        SimulationTick, SnapshotAppExt, SpawnGame, TickSystems, in_mode,
    },
};

/// Number of rounds after which the difficulty of an endless game stops increasing.
const MAX_DIFFICULTY_ROUND: u32 = 20;

/// Written when an idle bird starts to chase the surfaced worm.
#[derive(Message)]
pub(super) struct WormSpotted;

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<Bird>();
    grid::plugin(app);
    app.add_message::<WormSpotted>()
        .add_systems(SpawnGame(ID), (spawn_level, update_score).chain());
    app.add_systems(
        SimulationTick,
        (
            apply_layer_commands.after(GridSystems::QueueTurns).in_set(TickSystems::Input),
            move_birds.after(GridSystems::Eat).in_set(TickSystems::Collision),
            update_score.in_set(TickSystems::Scoring),
            (check_target_length, check_board_full).chain().in_set(TickSystems::EndConditions),
            count_moves_at_risk.in_set(TickSystems::Counting),
        )
            .run_if(in_mode(ID)),
    );
}

fn spawn_level(
    mut commands: Commands,
    game: Res<ActiveGame>,
    tuning: Res<WormTuning>,
    round: Res<Round>,
    mut rng: ResMut<GameRng>,
) -> Result {
    let rounds_won = round.completed_count.min(MAX_DIFFICULTY_ROUND);
    let level = LEVEL_SCHEMA
        .parse_embedded_level(&tuning.level)?
        .unwrap_or_else(|| generate_random_level(&tuning, rounds_won as u8, &mut rng));
    let speed = tuning.speed.scale_by_percent(
        100 + u32::from(tuning.difficulty_ramp.worm_speed_increment) * rounds_won,
    );
    let speed_percent = level.enemy_speed_percent.unwrap_or(100)
        + u32::from(tuning.difficulty_ramp.bird_speed_increment) * rounds_won;
    let mut board = level.to_board();
    fill_unreachable_cells(&mut board, level.get_start_cell());
    let get_cell_behind = |cell: &Cell| {
        board
            .get_neighbor(*cell, Direction::Left)
            .filter(|next| level.get_tile(*next) == Tile::Floor)
    };
    let cells: Vec<_> =
        std::iter::successors(Some(level.get_start_cell()), get_cell_behind).take(3).collect();
    let body = spawn_body(&mut commands, &mut board, &cells, Direction::Right, Layer::Underground);
    commands.spawn((
        body,
        MoveTimer::new(speed, &round),
        ReversePolicy::from_options(game.get_options()),
    ));
    for (index, cell) in level.iter_cells_with_tile(Tile::Bird).enumerate() {
        if board[cell].contains(Occupancy::WALL) {
            continue;
        }
        board[cell].insert(Occupancy::ENEMY);
        commands.spawn(Bird {
            index,
            cell,
            speed_percent,
            move_progress: 0,
            previous_cell: cell,
            remaining_route: Vec::new(),
        });
    }
    let food_cells: Vec<_> = level.iter_cells_with_tile(Tile::Apple).collect();
    spawn_board(
        &mut commands,
        board,
        &mut rng,
        &food_cells,
        TargetFoodCount(food_cells.len().max(1)),
    );
    commands.spawn(level.metadata);
    Ok(())
}

fn apply_layer_commands(input_queue: Res<InputQueue>, mut worms: Query<(&PlayerId, &mut Body)>) {
    for (player, mut body) in &mut worms {
        if let Some(SetLayer(layer)) = input_queue.iter_player_actions(*player).last() {
            body.layer = layer;
        }
    }
}

/// After each worm move, advances every bird by the steps that its `speed_percent` allows.
fn move_birds(
    mut board: Single<&mut Board>,
    move_state: Single<&MoveState>,
    mut birds: Query<&mut Bird>,
    mut status: ResMut<GameStatus>,
    mut worm_spotted: MessageWriter<WormSpotted>,
    mut collisions: MessageWriter<BodyCollided>,
) {
    let MoveState::Moved { destination: head, .. } = **move_state else {
        return;
    };
    let is_caught_at =
        |board: &Board, cell| board[cell].contains(Occupancy::EXPOSED | Occupancy::ENEMY);
    let is_head_on_bird = is_caught_at(&board, head);
    let mut is_caught = is_head_on_bird;
    for mut bird in birds.iter_mut().sort_by_key::<&Bird, _>(|bird| bird.index) {
        bird.previous_cell = bird.cell;
        if is_head_on_bird {
            continue;
        }
        if board[head].contains(Occupancy::EXPOSED) {
            if bird.remaining_route.is_empty() {
                worm_spotted.write(WormSpotted);
            }
            bird.remaining_route = find_route(&board, bird.cell, head);
        }
        let move_progress = bird.move_progress + bird.speed_percent;
        bird.move_progress = move_progress % 100;
        for _ in 0..move_progress / 100 {
            let Some(next) = bird
                .remaining_route
                .pop_if(|next| !is_caught && !board[*next].contains(Occupancy::ENEMY))
            else {
                break;
            };
            board[bird.cell].remove(Occupancy::ENEMY);
            board[next].insert(Occupancy::ENEMY);
            bird.cell = next;
            is_caught |= is_caught_at(&board, next);
        }
    }
    if is_caught {
        *status = GameStatus::Lost("worm-caught");
        collisions.write(BodyCollided(PlayerId::ONE));
    }
}

/// Sets the score to the body length plus `target_length` for each round won.
fn update_score(
    worm: Single<&Body>,
    tuning: Res<WormTuning>,
    round: Res<Round>,
    mut scores: ResMut<Scores>,
) {
    scores.set(
        PlayerId::ONE,
        round
            .completed_count
            .saturating_mul(tuning.target_length)
            .saturating_add(worm.get_length() as u32),
    );
}

fn check_target_length(
    worm: Single<&Body>,
    game: Res<ActiveGame>,
    tuning: Res<WormTuning>,
    mut round: ResMut<Round>,
    mut status: ResMut<GameStatus>,
) {
    if status.is_over() || (worm.get_length() as u32) < tuning.target_length {
        return;
    }
    match game.get_options().is_enabled(&ENDLESS) {
        true => round.end("round-won"),
        false => *status = GameStatus::Won("worm-won"),
    }
}

/// Wins the game, including an endless one, if the board is too small for `target_length`.
fn check_board_full(
    foods: Query<(), With<Food>>,
    tuning: Res<WormTuning>,
    round: Res<Round>,
    mut status: ResMut<GameStatus>,
) {
    if tuning.wins_when_full && foods.is_empty() && !status.is_over() && !round.is_over() {
        *status = GameStatus::Won("worm-filled");
    }
}

fn count_moves_at_risk(
    mut worm_spotted: MessageReader<WormSpotted>,
    board: Single<&Board>,
    move_state: Single<&MoveState>,
    birds: Query<&Bird>,
    mut counters: ResMut<GameCounters>,
) {
    let MoveState::Moved { destination, has_eaten } = **move_state else { return };
    let is_exposed = |cell: Cell| board[cell].contains(Occupancy::EXPOSED);
    let is_bird_adjacent =
        birds.iter().any(|bird| board.iter_open_neighbors(bird.cell).any(is_exposed));
    let surface_streak =
        if is_exposed(destination) { counters.get("surface-streak") + 1 } else { 0 };
    counters.add("apples", has_eaten.into());
    counters.add("lures", (worm_spotted.read().count() > 0 && !has_eaten).into());
    counters.add("near-misses", is_bird_adjacent.into());
    counters.set("surface-streak", surface_streak);
    counters.raise_to("surface-moves", surface_streak);
}
