//! Builds and breaks a run's combo.

use bevy::prelude::*;

use crate::{
    modes::breakout::{
        Ball, Bonus, BreakoutState, Brick, FIELD_SIZE, Paddle, Perk, Run,
        ball_movement::{BallBounced, Surface},
        brick::{BrickKind, BrickState},
        brick_systems::BrickDestroyed,
        pickups::PickupCollected,
        projectiles::ProjectileHit,
        rules::RallyEvent,
    },
    sim::{GameStatus, PlayerId, Scores, TICKS_PER_SECOND, TickCount},
};

/// The paddle's middle third and outer quarters, as fractions of its half width.
const SWEET_SPOT_OFFSET: f32 = 1.0 / 3.0;
const DAREDEVIL_OFFSET: f32 = 0.5;
/// A wall bounce within this distance of the top of the field is off the ceiling.
const CEILING_DISTANCE: f32 = 10.0;
const HARVEST_POINTS_PER_COMBO: u32 = 400;

/// Holds how much of the combo a miss or a lost life has cost.
#[derive(Message)]
pub struct ComboBroken(pub u32);

impl Run {
    /// Adds `gain` for each rank of `perk`, if `condition` holds.
    fn add_combo(&mut self, perk: Perk, gain: u32, condition: bool) {
        self.combo = self.combo.saturating_add(self.get_rank(perk) * gain * u32::from(condition));
    }

    pub(super) fn get_min_combo(&self) -> u32 {
        20 * self.get_rank(Perk::HeadStart)
    }

    /// Lowers the combo to `combo` or to its minimum.
    fn break_combo(&mut self, combo: u32, breaks: &mut MessageWriter<ComboBroken>) {
        let loss = self.combo.saturating_sub(combo.max(self.get_min_combo()));
        self.combo -= loss;
        breaks.write_batch((loss > 0).then_some(ComboBroken(loss)));
    }
}

pub(super) fn apply_bounces(
    mut run: Single<&mut Run>,
    mut bounces: MessageReader<BallBounced>,
    paddle: Single<&Paddle>,
    bricks: Query<&Brick>,
    balls: Query<(), With<Ball>>,
    mut breaks: MessageWriter<ComboBroken>,
) {
    for &BallBounced { surface, position, flight } in bounces.read() {
        match surface {
            Surface::Wall => {
                run.add_combo(Perk::Skylight, 5, position.y > FIELD_SIZE.y - CEILING_DISTANCE)
            }
            Surface::Brick(entity) => {
                let brick = bricks.get(entity).ok();
                // Bricks that broke in this tick are gone.
                run.add_combo(Perk::Woodpecker, 5, brick.is_some());
                run.add_combo(Perk::BankShot, 5, flight.is_off_wall);
            }
            Surface::Paddle => {
                run.rally_brick_count = 0;
                // With several balls, most returns would be misses.
                if flight.hit_count == 0 && balls.count() == 1 {
                    let loss = match run.get_rank(Perk::Gamble) {
                        0 => run.combo / 2,
                        _ => run.combo,
                    };
                    let remaining_combo = run.combo - loss / (1 + 3 * run.get_rank(Perk::Cushion));
                    run.break_combo(remaining_combo, &mut breaks);
                }
                let offset = (position.x - paddle.x).abs() / (paddle.width / 2.0);
                run.add_combo(Perk::SweetSpot, 2, offset < SWEET_SPOT_OFFSET);
                run.add_combo(Perk::Daredevil, 6, offset > DAREDEVIL_OFFSET);
                run.add_combo(Perk::Broad, 1, true);
            }
        }
    }
}

pub(super) fn apply_broken_bricks(
    mut run: Single<&mut Run>,
    mut destroyed_bricks: MessageReader<BrickDestroyed>,
    mut projectile_hits: MessageReader<ProjectileHit>,
) {
    run.add_combo(Perk::PeaPod, 2 * projectile_hits.read().count() as u32, true);
    for BrickDestroyed(brick) in
        destroyed_bricks.read().filter(|message| message.is_caused_by_player())
    {
        let is_same_kind = run.last_brick_kind.replace(brick.kind) == Some(brick.kind);
        run.combo = run.combo.saturating_add(1);
        run.rally_brick_count += 1;
        run.add_combo(Perk::BerryPicker, 1, matches!(brick.kind, BrickKind::Berries { .. }));
        run.add_combo(Perk::Hammer, 6, brick.get_hit_points() > Some(1));
        run.add_combo(Perk::Bombs, 4, brick.kind == BrickKind::Bomb);
        let is_follow_up = run.rally_brick_count > 1;
        run.add_combo(Perk::Pierce, 1, is_follow_up);
        run.add_combo(Perk::Firecracker, 4, brick.state == BrickState::Exploded);
        run.add_combo(Perk::Pairs, 2, is_same_kind);
        run.add_combo(Perk::Rainbow, 2, !is_same_kind);
    }
}

pub(super) fn apply_pickups(
    mut run: Single<&mut Run>,
    mut collected_pickups: MessageReader<PickupCollected>,
    mut scores: ResMut<Scores>,
) {
    for &PickupCollected(bonus) in collected_pickups.read() {
        run.add_combo(Perk::Collector, 8, true);
        run.add_combo(Perk::Magnet, 3, true);
        if let Bonus::Points(points) = bonus {
            scores.add(PlayerId::ONE, points * run.get_rank(Perk::Magnet));
        }
    }
}

pub(super) fn apply_flight_time(
    mut run: Single<&mut Run>,
    balls: Query<&Ball>,
    tick_count: Res<TickCount>,
) {
    if tick_count.is_multiple_of(TICKS_PER_SECOND) {
        let flying_count = balls.iter().filter(|ball| ball.direction.is_some()).count() as u32;
        run.add_combo(Perk::Twins, 1, flying_count > 1);
        run.add_combo(Perk::Ripening, 1, flying_count > 0);
        run.add_combo(Perk::Juggler, 3 * flying_count.saturating_sub(1), true);
    }
}

pub(super) fn apply_rally_end(
    mut run: Single<&mut Run>,
    mut rally_events: MessageReader<RallyEvent>,
    game_state: Single<&BreakoutState>,
    status: Res<GameStatus>,
    mut scores: ResMut<Scores>,
    mut breaks: MessageWriter<ComboBroken>,
) {
    let mut is_level_cleared = matches!(*status, GameStatus::Won(_));
    for rally_event in rally_events.read() {
        match rally_event {
            RallyEvent::BallLaunched => {}
            RallyEvent::BallLost { .. } => run.break_combo(0, &mut breaks),
            RallyEvent::LevelCleared => is_level_cleared = true,
        }
    }
    if is_level_cleared {
        scores.add(
            PlayerId::ONE,
            run.combo.saturating_mul(HARVEST_POINTS_PER_COMBO * run.get_rank(Perk::Harvest)),
        );
        run.is_level_prepared = false;
        if (game_state.cleared_level_count as usize) < run.level_indices.len() {
            run.draw_offer();
        }
    }
}
