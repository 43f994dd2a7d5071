//! Brick systems: destruction, scoring, explosions, seedbed spawning and healing.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    Ball, BreakoutState, BreakoutTuning, Brick, Run,
    brick::{BrickKind, BrickState},
};
use crate::sim::{GameRng, PlayerId, Scores};

#[derive(Message)]
pub(super) struct BrickDestroyed(pub Brick);

impl BrickDestroyed {
    pub(super) fn is_caused_by_player(&self) -> bool {
        self.0.state != BrickState::TimedOut
    }
}

pub(super) fn update_brick_timers(mut bricks: Query<&mut Brick>, tuning: Res<BreakoutTuning>) {
    for mut brick in &mut bricks {
        match (brick.state, brick.kind) {
            (BrickState::FuseLit(0), _) => brick.mark_destroyed(),
            (BrickState::FuseLit(ticks), _) => brick.state = BrickState::FuseLit(ticks - 1),
            (BrickState::Intact, BrickKind::Moss { .. }) if brick.damage > 0 => {
                brick.heal_timer_ticks += 1;
                if brick.heal_timer_ticks >= tuning.heal_interval_ticks {
                    (brick.damage, brick.heal_timer_ticks) = (brick.damage - 1, 0);
                }
            }
            _ => {}
        }
    }
}

pub(super) fn despawn_destroyed_bricks(
    mut commands: Commands,
    bricks: Query<(Entity, &Brick)>,
    mut destroyed_writer: MessageWriter<BrickDestroyed>,
) {
    let is_destroyed = |brick: &Brick| {
        matches!(brick.state, BrickState::Destroyed | BrickState::Exploded | BrickState::TimedOut)
    };
    let mut destroyed_bricks: Vec<_> =
        bricks.iter().filter(|(_, brick)| is_destroyed(brick)).collect();
    destroyed_bricks.sort_by_key(|(_, brick)| brick.get_cell());
    for (entity, brick) in destroyed_bricks {
        commands.entity(entity).despawn();
        destroyed_writer.write(BrickDestroyed(*brick));
    }
}

pub(super) fn propagate_explosions(
    mut destroyed_bricks: MessageReader<BrickDestroyed>,
    mut bricks: Query<&mut Brick>,
    tuning: Res<BreakoutTuning>,
) {
    let explosions =
        destroyed_bricks.read().filter(|BrickDestroyed(brick)| brick.state == BrickState::Exploded);
    let affected_cells: BTreeSet<_> =
        explosions.flat_map(|BrickDestroyed(brick)| brick.iter_neighborhood()).collect();
    for mut brick in bricks.iter_mut().filter(|brick| affected_cells.contains(&brick.get_cell())) {
        if brick.state == BrickState::Intact && brick.get_hit_points().is_some() {
            brick.state = BrickState::FuseLit(tuning.fuse_ticks);
        }
    }
}

/// Fills the empty cells adjacent to each destroyed seedbed, except those that overlap a ball.
pub(super) fn spawn_seedbed_bricks(
    mut commands: Commands,
    mut destroyed_bricks: MessageReader<BrickDestroyed>,
    bricks: Query<&Brick>,
    balls: Query<&Ball>,
    tuning: Res<BreakoutTuning>,
    mut rng: ResMut<GameRng>,
) {
    let seedbeds = destroyed_bricks
        .read()
        .filter(|message| message.is_caused_by_player() && message.0.kind == BrickKind::Seedbed);
    let adjacent_cells = |&BrickDestroyed(seedbed): &BrickDestroyed| {
        seedbed.iter_neighborhood().filter(move |cell| *cell != seedbed.get_cell())
    };
    for (row, column) in seedbeds.flat_map(adjacent_cells).collect::<BTreeSet<_>>() {
        let new_brick = Brick::new(
            BrickKind::Berries { color_index: rng.random_below(8) as u8 },
            column,
            row,
            None,
        );
        let clearance_rect = new_brick.get_rect().inflate(tuning.ball_radius + 1.0);
        if bricks.iter().all(|brick| brick.get_cell() != new_brick.get_cell())
            && balls.iter().all(|ball| !clearance_rect.contains(ball.position))
        {
            commands.spawn(new_brick);
        }
    }
}

pub(super) fn compute_brick_points(
    brick: Brick,
    run: Option<&Run>,
    game_state: BreakoutState,
) -> u32 {
    let points = brick.kind.get_points();
    run.map_or(points, |run| run.multiply_points(points, game_state.lives))
}

pub(super) fn score_bricks(
    mut destroyed_bricks: MessageReader<BrickDestroyed>,
    run: Option<Single<&Run>>,
    game_state: Single<&BreakoutState>,
    mut scores: ResMut<Scores>,
) {
    for BrickDestroyed(brick) in
        destroyed_bricks.read().filter(|message| message.is_caused_by_player())
    {
        scores.add(
            PlayerId::ONE,
            compute_brick_points(*brick, run.as_deref().copied(), **game_state),
        );
    }
}
