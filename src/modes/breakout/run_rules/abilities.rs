//! The perks that change the bricks, the balls or the paddle.

use bevy::prelude::*;

use crate::{
    modes::breakout::{
        Ball, Bonus, BreakoutState, BreakoutTuning, Brick, ChoosePerk, Paddle, Perk, Run,
        TimedEffect,
        ball_movement::{BallBounced, Surface},
        brick::{BrickKind, BrickState},
        constants::{MAX_BALLS, MAX_LIVES},
        projectiles::Projectile,
        rules::{MAX_AIM_DEGREES, PADDLE_SIZE, RallyEvent, degrees_to_direction},
    },
    sim::{GameRng, InputQueue},
};

/// The ball's least speed on the first level, and what each later level and each Haste adds.
const MIN_SPEED: f32 = 350.0;
const SPEED_PER_LEVEL: f32 = 10.0;
const HASTE_SPEED: f32 = 60.0;
/// With one rank, the percentages of a level's bricks that become bombs, and that gain a bonus.
const BOMB_PERCENT: u32 = 10;
const WINDFALL_PERCENT: u32 = 16;
const WINDFALL_BONUSES: [Bonus; 6] = [
    Bonus::Points(2000),
    Bonus::Points(5000),
    Bonus::Points(5000),
    Bonus::ExtraBall,
    Bonus::Timed(TimedEffect::Shooter),
    Bonus::Timed(TimedEffect::Energy),
];
/// With one rank, the broken bricks for each new ball, and for each explosion.
const SEEDLING_INTERVAL: u32 = 9;
const FIRECRACKER_INTERVAL: u32 = 6;
const SEEDLING_COMBO: u32 = 5;

#[derive(Message)]
pub struct PerkTaken(pub Perk);

pub(super) fn take_chosen_perk(
    mut run: Single<&mut Run>,
    mut game_state: Single<&mut BreakoutState>,
    mut paddle: Single<&mut Paddle>,
    input_queue: Res<InputQueue>,
    mut taken_perks: MessageWriter<PerkTaken>,
) {
    let Some(perk) = input_queue
        .iter_actions()
        .find_map(|ChoosePerk(index)| run.offer.get(usize::from(index)).copied())
    else {
        return;
    };
    run.take_perk(perk);
    if perk == Perk::NestEgg {
        game_state.lives = MAX_LIVES.min(game_state.lives + 1);
    }
    paddle.base_width = PADDLE_SIZE.x + 25.0 * run.get_rank(Perk::Broad) as f32
        - 20.0 * run.get_rank(Perk::Slim) as f32;
    paddle.reset_width();
    taken_perks.write(PerkTaken(perk));
}

/// Runs once the perk is chosen, so that it applies to the very next level.
pub(super) fn prepare_level(
    mut run: Single<&mut Run>,
    mut bricks: Query<&mut Brick>,
    mut rng: ResMut<GameRng>,
) {
    if run.is_level_prepared || !run.offer.is_empty() {
        return;
    }
    run.is_level_prepared = true;
    run.combo = run.combo.saturating_mul(run.get_rank(Perk::Preserves)) / 4 + run.get_min_combo();
    for mut brick in bricks.iter_mut().sort_by_key::<&Brick, _>(|brick| brick.get_cell()) {
        let mut is_selected = |perk, percent| {
            rng.random_below(100) < run.get_rank(perk) * percent && brick.get_hit_points().is_some()
        };
        let (is_bomb, has_windfall) =
            (is_selected(Perk::Bombs, BOMB_PERCENT), is_selected(Perk::Windfall, WINDFALL_PERCENT));
        if is_bomb {
            brick.kind = BrickKind::Bomb;
        }
        if has_windfall {
            brick.bonus = brick.bonus.or(rng.choose_item(WINDFALL_BONUSES.into_iter()));
        }
    }
}

pub(super) fn enforce_min_speed(
    run: Single<&Run>,
    game_state: Single<&BreakoutState>,
    mut balls: Query<&mut Ball>,
) {
    let min_speed = MIN_SPEED
        + SPEED_PER_LEVEL * game_state.cleared_level_count as f32
        + HASTE_SPEED * run.get_rank(Perk::Haste) as f32;
    balls.iter_mut().for_each(|mut ball| ball.speed = ball.speed.max(min_speed));
}

/// Counts the bricks that are about to be despawned, for Firecracker and Seedling, and adds the
/// balls of Seedling and Twins.
pub(super) fn add_explosions_and_balls(
    mut commands: Commands,
    mut run: Single<&mut Run>,
    mut bricks: Query<&mut Brick>,
    mut rally_events: MessageReader<RallyEvent>,
    mut game_state: Single<&mut BreakoutState>,
    paddle: Single<&Paddle>,
    balls: Query<(), With<Ball>>,
    tuning: Res<BreakoutTuning>,
    mut rng: ResMut<GameRng>,
) {
    let has_launched =
        rally_events.read().filter(|event| matches!(event, RallyEvent::BallLaunched)).count() > 0;
    let mut new_ball_count =
        if has_launched && balls.count() == 1 { run.get_rank(Perk::Twins) } else { 0 };
    let mut broken_bricks = Vec::from_iter(
        bricks
            .iter_mut()
            .filter(|brick| matches!(brick.state, BrickState::Destroyed | BrickState::Exploded)),
    );
    broken_bricks.sort_by_key(|brick| brick.get_cell());
    for mut brick in broken_bricks {
        run.broken_brick_count += 1;
        let is_due = |perk, interval: u32| {
            interval
                .checked_div(run.get_rank(perk))
                .is_some_and(|interval| run.broken_brick_count.is_multiple_of(interval))
        };
        let is_seedling_due = is_due(Perk::Seedling, SEEDLING_INTERVAL);
        if is_due(Perk::Firecracker, FIRECRACKER_INTERVAL) {
            brick.state = BrickState::Exploded;
        }
        if is_seedling_due {
            new_ball_count += 1;
            run.combo = run.combo.saturating_add(SEEDLING_COMBO);
        }
    }
    for _ in (balls.count()..MAX_BALLS).take(new_ball_count as usize) {
        let direction =
            Some(degrees_to_direction(rng.random_range(-MAX_AIM_DEGREES, MAX_AIM_DEGREES) / 2.0));
        commands.spawn(Ball { direction, ..game_state.create_attached_ball(**paddle, &tuning) });
    }
}

pub(super) fn fire_peas(
    mut commands: Commands,
    run: Single<&Run>,
    mut bounces: MessageReader<BallBounced>,
    paddle: Single<&Paddle>,
) {
    let (pea_count, rect) = (2 * run.get_rank(Perk::PeaPod), paddle.get_rect());
    if bounces.read().filter(|bounce| bounce.surface == Surface::Paddle).count() > 0 {
        for index in 0..pea_count {
            let x = rect.min.x + rect.width() * (index as f32 + 0.5) / pea_count as f32;
            commands.spawn(Projectile(Vec2::new(x, rect.max.y)));
        }
    }
}
