//! Matches. A crashed snake is out for the round, and the last one alive wins it.

use bevy::prelude::*;

use super::{
    rules::{ID, SnakeTuning},
    systems::check_board_full,
};
use crate::{
    grid::{Board, Body, Cell, Food, GridSystems, MoveState, Occupancy, Segment, spawn_food},
    sim::{GameStatus, PlayerId, Round, Scores, SimulationTick, TickSystems, in_mode},
};

/// Holds the round's winner, or `None` for a draw.
#[derive(Message)]
pub(super) struct RoundEnded(pub Option<PlayerId>);

/// A snake has crashed, and the round goes on without it.
#[derive(Message)]
pub(super) struct SnakeEliminated {
    pub player: PlayerId,
    pub head: Cell,
}

pub(super) fn plugin(app: &mut App) {
    let is_match = in_mode(ID).and_then(|scores: Res<Scores>| scores.is_versus());
    app.add_message::<RoundEnded>().add_message::<SnakeEliminated>().add_systems(
        SimulationTick,
        (
            eliminate_crashed_snakes.after(GridSystems::Eat).in_set(TickSystems::Collision),
            check_round_end.after(check_board_full).in_set(TickSystems::EndConditions),
        )
            .run_if(is_match),
    );
}

/// Turns each crashed snake into apples, unless its crash ends the round.
pub(super) fn eliminate_crashed_snakes(
    mut commands: Commands,
    mut board: Single<&mut Board>,
    snakes: Query<(Entity, &PlayerId, &Body, &MoveState)>,
    segments: Query<&Segment>,
    mut eliminations: MessageWriter<SnakeEliminated>,
) {
    let has_crashed = |(.., move_state): &(_, _, _, &MoveState)| **move_state == MoveState::Crashed;
    if snakes.iter().filter(|snake| !has_crashed(snake)).count() < 2 {
        return;
    }
    for (entity, &player, body, _) in snakes.iter().filter(has_crashed) {
        let cells = body.collect_cells(&segments);
        eliminations.write(SnakeEliminated { player, head: cells[0] });
        for cell in cells {
            if !board[cell].intersects(Occupancy::WALL | Occupancy::BODY | Occupancy::ITEM) {
                spawn_food(&mut commands, &mut board, cell);
            }
        }
        body.iter_entities().chain([entity]).for_each(|entity| commands.entity(entity).despawn());
    }
}

fn check_round_end(
    snakes: Query<(&PlayerId, &MoveState)>,
    foods: Query<(), With<Food>>,
    tuning: Res<SnakeTuning>,
    mut scores: ResMut<Scores>,
    mut round: ResMut<Round>,
    mut status: ResMut<GameStatus>,
    mut round_ended_writer: MessageWriter<RoundEnded>,
) {
    let mut survivors = snakes.iter().filter(|(_, last_move)| **last_move != MoveState::Crashed);
    let winner = match (survivors.next(), survivors.next()) {
        (Some((winner, _)), None) => Some(*winner),
        (Some(_), Some(_)) if !foods.is_empty() => return,
        // Draw: the last snakes collided together, or the board is full.
        _ => None,
    };
    if let Some(winner) = winner {
        scores.add(winner, 1);
    }
    match winner.filter(|winner| scores.get(*winner) >= tuning.rounds_to_win) {
        Some(winner) => *status = GameStatus::MatchWon(winner, "snake-match-won"),
        None if round.completed_count + 1 == tuning.max_round_count => {
            *status = scores.decide_match("snake-last-round")
        }
        None => {
            round.end(if winner.is_some() { "round-won" } else { "round-drawn" });
            round_ended_writer.write(RoundEnded(winner));
        }
    }
}
