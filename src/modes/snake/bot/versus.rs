//! Bot for matches. It is stateless, so it behaves identically after a game is saved and resumed.

use std::cmp::Reverse;

use bevy::{platform::collections::HashSet, prelude::*};

use crate::{
    grid::{
        Board, Body, Cell, Direction, DistanceField, MoveTimer, Occupancy, Segment, Turn,
        rules::{MoveInput, compute_move},
    },
    modes::snake::{
        hedge::Hedge,
        twists::{Prop, create_bot_board},
    },
    sim::{ActiveGame, BotSeats, BotSkill, GameRng, InputQueue, PlayerId, TickCount},
};

/// The easy bot fails to steer on one move in this many.
const EASY_LAPSE_INTERVAL: u32 = 12;
/// The room that the hard bot keeps beyond twice its length, in cells.
const HARD_SPARE_CELLS: usize = 24;

/// What a bot sees when it chooses a move.
struct Surroundings<'a> {
    board: &'a Board,
    hedge: Option<&'a Hedge>,
    food_distances: &'a DistanceField,
    /// The other snakes' heads.
    rivals: Vec<(PlayerId, Cell)>,
}

pub(super) fn steer_versus_bots(
    In(BotSeats { player_indices, skill }): In<BotSeats>,
    board: Single<&Board>,
    hedge: Option<Single<&Hedge>>,
    bodies: Query<(&PlayerId, &Body, &MoveTimer)>,
    segments: Query<&Segment>,
    props: Query<&Prop>,
    game: Res<ActiveGame>,
    tick_count: Res<TickCount>,
    mut input_queue: ResMut<InputQueue>,
) {
    let is_due = |(player, _, move_timer): &(&PlayerId, _, &MoveTimer)| {
        player_indices.contains(&player.0) && move_timer.is_due_next_tick()
    };
    if !bodies.iter().any(|snake| is_due(&snake)) {
        return;
    }
    let board = create_bot_board(&board, props.iter());
    let get_cost = |cell| (!board[cell].contains(Occupancy::BODY)).then_some(1);
    let food_distances = DistanceField::from_goals_weighted(
        &board,
        board.iter_cells_with(Occupancy::FOOD),
        get_cost,
    );

    let mut rng = GameRng::new(game.get_config().seed ^ u64::from(**tick_count) << 32);
    for (&player, body, _) in bodies.iter().sort::<&PlayerId>().filter(is_due) {
        if skill == BotSkill::Easy && rng.random_below(EASY_LAPSE_INTERVAL) == 0 {
            continue;
        }
        let rivals =
            bodies.iter().filter(|(other, ..)| **other != player).filter_map(|(other, body, _)| {
                Some((*other, segments.get(body.get_head_entity()).ok()?.cell))
            });
        let surroundings = Surroundings {
            board: &board,
            hedge: hedge.as_deref().copied(),
            food_distances: &food_distances,
            rivals: rivals.collect(),
        };
        let direction = body.to_move_input(&segments).ok().and_then(|move_input| {
            surroundings.choose_direction(player, skill, move_input, body.get_length())
        });
        if let Some(direction) = direction.filter(|direction| *direction != body.heading) {
            input_queue.push(player.create_command(Turn(direction)));
        }
    }
}

impl Surroundings<'_> {
    /// Ranks the directions that are safe for one move by room, then by avoiding a head-on
    /// collision and the hedge, then by distance to food. The easy bot ranks by food alone.
    fn choose_direction(
        &self,
        player: PlayerId,
        skill: BotSkill,
        move_input: MoveInput,
        length: usize,
    ) -> Option<Direction> {
        let directions = move_input.heading.list_forward_directions();
        let steps = directions.into_iter().filter_map(|heading| {
            Some((
                heading,
                compute_move(self.board, MoveInput { heading, ..move_input }).ok()?.destination,
            ))
        });
        let best_step = steps.min_by_key(|&(_, destination)| {
            // Normal bots yield only to lower players, or two would livelock around one apple.
            let is_contested = self.rivals.iter().any(|&(rival, head)| {
                (skill == BotSkill::Hard || rival < player)
                    && self.board.iter_open_neighbors(head).any(|cell| cell == destination)
            });
            let is_doomed =
                self.hedge.is_some_and(|hedge| hedge.threatens_cell(self.board, destination));
            let room = Reverse(self.count_room(destination, length + 2, false));
            let safety = match skill {
                BotSkill::Easy => default(),
                BotSkill::Normal => (room, is_contested, is_doomed, default()),
                BotSkill::Hard => {
                    let territory =
                        self.count_room(destination, 2 * length + HARD_SPARE_CELLS, true);
                    (room, is_contested, is_doomed, Reverse(territory))
                }
            };
            (safety, self.food_distances.get_distance(destination))
        });
        best_step.map(|(direction, _)| direction)
    }

    /// Counts up to `limit` free cells that can be reached from `start`. With `is_exclusive`, only
    /// those that no rival could reach sooner.
    fn count_room(&self, start: Cell, limit: usize, is_exclusive: bool) -> usize {
        let (mut queue, mut visited) = (vec![(start, 1)], HashSet::from([start]));
        let mut index = 0;
        while let Some(&(cell, distance)) = queue.get(index).filter(|_| queue.len() < limit) {
            let is_available = |next: &Cell| {
                let is_lost =
                    |(_, head): &(_, Cell)| head.get_manhattan_distance(*next) <= distance;
                !self.board[*next].contains(Occupancy::BODY)
                    && !(is_exclusive && self.rivals.iter().any(is_lost))
            };
            let neighbors = self.board.iter_open_neighbors(cell).filter(is_available);
            queue.extend(
                neighbors.filter(|next| visited.insert(*next)).map(|next| (next, distance + 1)),
            );
            index += 1;
        }
        queue.len().min(limit)
    }
}
