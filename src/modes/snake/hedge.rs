//! The hedge that closes in on a match's round, one ring of cells at a time, so that it ends.

use bevy::prelude::*;

use super::rules::{ID, SnakeTuning};
use crate::{
    grid::{Board, Body, Cell, Food, GridSystems, Occupancy, Wall},
    sim::{
        BotControlled, InGame, Scores, SimulationTick, SnapshotAppExt, SpawnGame, TICKS_PER_SECOND,
        TickSystems, in_mode,
    },
};

/// How long a ring is marked before it closes.
const WARNING_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// The rings of a large board close faster, so that all of them take about this long.
const MAX_CLOSING_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// The interval while only bots are left, which nobody wants to watch for long.
const BOTS_ONLY_INTERVAL_TICKS: u32 = TICKS_PER_SECOND;

#[derive(Component, Clone)]
#[require(InGame)]
pub(super) struct Hedge {
    /// The distance from the board's edge of the ring that closes next.
    pub next_ring: i16,
    pub ticks_left: u32,
}

impl Hedge {
    pub fn is_warning(&self) -> bool {
        self.ticks_left <= WARNING_TICKS
    }

    /// Whether `cell` is in the ring that closes next, and is already marked.
    pub fn threatens_cell(&self, board: &Board, cell: Cell) -> bool {
        self.is_warning() && get_ring(board, cell) <= self.next_ring
    }
}

/// Returns the distance from `cell` to the nearest edge of `board`.
pub(super) fn get_ring(board: &Board, cell: Cell) -> i16 {
    cell.x.min(cell.y).min(board.width - 1 - cell.x).min(board.height - 1 - cell.y)
}

/// A twist's solid prop is no lasting wall, so the hedge takes its cell too.
fn is_open(board: &Board, cell: Cell) -> bool {
    !board[cell].contains(Occupancy::WALL) || board[cell].contains(Occupancy::ITEM)
}

fn find_outermost_open_ring(board: &Board) -> i16 {
    board
        .iter_cells()
        .filter(|cell| is_open(board, *cell))
        .map(|cell| get_ring(board, cell))
        .min()
        .unwrap_or(i16::MAX)
}

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<Hedge>()
        .add_systems(SpawnGame(ID), spawn_hedge.after(super::systems::spawn_level))
        .add_systems(
            SimulationTick,
            close_hedge
                .after(GridSystems::Eat)
                .after(super::versus::eliminate_crashed_snakes)
                .in_set(TickSystems::Collision)
                .run_if(in_mode(ID)),
        );
}

pub(super) fn spawn_hedge(
    mut commands: Commands,
    board: Single<&Board>,
    tuning: Res<SnakeTuning>,
    scores: Res<Scores>,
) {
    if scores.is_versus() && tuning.hedge_delay_ticks > 0 {
        commands.spawn(Hedge {
            next_ring: find_outermost_open_ring(&board),
            ticks_left: tuning.hedge_delay_ticks,
        });
    }
}

/// A snake may be in a ring as it closes. It survives if its next move leads out of the hedge.
pub(super) fn close_hedge(
    mut commands: Commands,
    mut hedge: Single<&mut Hedge>,
    mut board: Single<&mut Board>,
    foods: Query<(Entity, &Food)>,
    humans: Query<(), (With<Body>, Without<BotControlled>)>,
) {
    hedge.ticks_left -= 1;
    if humans.is_empty() {
        hedge.ticks_left = hedge.ticks_left.min(WARNING_TICKS);
    }
    if hedge.ticks_left > 0 {
        return;
    }
    for cell in board.iter_cells() {
        if get_ring(&board, cell) == hedge.next_ring && is_open(&board, cell) {
            board[cell] = (board[cell] | Occupancy::WALL) - Occupancy::FOOD - Occupancy::ITEM;
            commands.spawn(Wall(cell));
        }
    }
    for (entity, _) in foods.iter().filter(|(_, food)| board[food.0].contains(Occupancy::WALL)) {
        commands.entity(entity).despawn();
    }
    let ring_count = (board.width.min(board.height) as u32).div_ceil(2);
    let max_interval = if humans.is_empty() { BOTS_ONLY_INTERVAL_TICKS } else { WARNING_TICKS };
    **hedge = Hedge {
        next_ring: find_outermost_open_ring(&board),
        ticks_left: (MAX_CLOSING_TICKS / ring_count).min(max_interval),
    };
}
