//! `orchard sim` protocol and replay functions shared by the grid modes.

use bevy::prelude::*;
use serde::{Serialize, Serializer};

use super::{Board, Body, Cell, Direction, MoveState, MoveTimer, Occupancy, Segment, Turn};
use crate::sim::{Observation, PlayerCommand, PlayerId, Round, StepLimit, StepRequest};

/// Parses one protocol line of a real-time game: its commands, followed by one move.
/// `mode_commands` maps the mode's additional tokens to commands.
pub fn parse_step_request(
    tokens: &[&str],
    mode_commands: &[(&str, PlayerCommand)],
) -> Result<StepRequest, String> {
    let create_unknown_error = |tokens: &[&str]| {
        let names = Direction::ALL.map(Direction::as_str).into_iter();
        let names: Vec<_> = names.chain(mode_commands.iter().map(|(name, _)| *name)).collect();
        StepRequest::format_unknown_command(tokens, &format!("{}, step", names.join(", ")))
    };
    if tokens.is_empty() {
        return Err(create_unknown_error(tokens));
    }
    let parse_token = |token: &&str| {
        let mode_command =
            mode_commands.iter().find(|(name, _)| name == token).map(|(_, command)| *command);
        mode_command
            .or(Direction::from_name(token).map(|direction| Turn(direction).into()))
            .ok_or_else(|| create_unknown_error(&[token]))
    };
    let commands = tokens
        .iter()
        .filter(|token| **token != "step")
        .map(parse_token)
        .collect::<Result<_, _>>()?;
    Ok(StepRequest::new(commands, StepLimit::Until(has_moved)))
}

/// A `StepRequest::skip_idle_ticks` for a single body, in a game whose rules act only on moves.
pub fn skip_idle_ticks(world: &mut World, max_tick_count: u32) -> u32 {
    let skip_ticks =
        |In(max_tick_count), mut move_timer: Single<&mut MoveTimer>, round: Res<Round>| {
            if round.is_over() { 0 } else { move_timer.skip_idle_ticks(max_tick_count) }
        };
    world.run_system_cached_with(skip_ticks, max_tick_count).unwrap_or(0)
}

/// Returns `false` between rounds, so the response to a round's last move shows the next
/// round.
fn has_moved(world: &mut World) -> bool {
    let has_moved = |move_states: Query<&MoveState>, round: Res<Round>| {
        !round.is_over() && move_states.iter().any(|move_state| *move_state != MoveState::Idle)
    };
    world.run_system_cached(has_moved).unwrap_or(true)
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

pub fn get_board(world: &mut World) -> &Board {
    world.query::<&Board>().single(world).expect("a grid game should have exactly one `Board`")
}

/// Returns the heading of `player`'s body and its segments, head first.
pub fn get_player_body(world: &mut World, player: PlayerId) -> Option<(Direction, Vec<Segment>)> {
    let (_, body) =
        world.query::<(&PlayerId, &Body)>().iter(world).find(|(owner, _)| **owner == player)?;
    Some((
        body.heading,
        body.iter_entities().filter_map(|segment| world.get(segment).copied()).collect(),
    ))
}

/// Returns player one's body, which has no segments while that player is out of a round.
pub fn get_body(world: &mut World) -> (Direction, Vec<Segment>) {
    get_player_body(world, PlayerId::ONE).unwrap_or((Direction::Right, Vec::new()))
}

/// Describes the board and the body of `player`. `add_board_fields` adds the mode's own.
pub fn build_observation(
    world: &mut World,
    player: PlayerId,
    add_board_fields: BoardFields,
) -> Observation {
    world
        .run_system_cached_with(describe_board, (player, add_board_fields))
        .expect("a grid game should have exactly one `Board`")
}

pub type BoardFields = fn(Observation, &Board) -> Observation;

/// The walls that were last described, and an observation with only that field. They seldom change,
/// and serializing them takes a quarter of a step.
#[derive(Resource, Default)]
pub(super) struct WallCache(Option<(Vec<Cell>, Observation)>);

fn describe_board(
    In((player, add_board_fields)): In<(PlayerId, BoardFields)>,
    board: Single<&Board>,
    bodies: Query<(&PlayerId, &Body)>,
    segments: Query<&Segment>,
    mut wall_cache: ResMut<WallCache>,
) -> Observation {
    wall_cache.0.take_if(|(walls, _)| !board.iter_walls().eq(walls.iter().copied()));
    let (_, wall_observation) = wall_cache.0.get_or_insert_with(|| {
        let walls = Vec::from_iter(board.iter_walls());
        (walls.clone(), Observation::default().with_field("walls", walls))
    });
    let body = bodies.iter().find_map(|(owner, body)| (*owner == player).then_some(body));
    let observation = wall_observation
        .clone()
        .with_field("width", board.width)
        .with_field("height", board.height)
        .with_field("heading", body.map_or(Direction::Right, |body| body.heading).as_str())
        .with_field("body", body.map(|body| body.collect_cells(&segments)).unwrap_or_default())
        .with_field("food", Vec::from_iter(board.iter_cells_with(Occupancy::FOOD)));
    add_board_fields(observation, &board)
}

pub fn compute_fingerprint(world: &mut World) -> Vec<u32> {
    let (_, segments) = get_body(world);
    let board = get_board(world);
    let occupancy_mask = Occupancy::WALL | Occupancy::FOOD | Occupancy::ENEMY | Occupancy::EXPOSED;
    let cells =
        segments.iter().map(|segment| segment.cell).chain(board.iter_cells_with(occupancy_mask));
    cells
        .flat_map(|cell| {
            [cell.x as u32, cell.y as u32, (board[cell] & occupancy_mask).bits().into()]
        })
        .collect()
}

pub fn get_move_count(world: &mut World) -> u32 {
    world.query::<&Body>().iter(world).map(|body| body.move_count).max().unwrap_or(0)
}
