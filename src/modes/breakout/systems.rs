//! Breakout's system order, and the systems for the paddle, launches, lives and levels.

use bevy::prelude::*;

use super::{
    BreakoutTuning, Brick, EffectTimers, FIELD_SIZE, Pickup, Run,
    ball_movement::{self, BallBounced, Surface},
    brick_systems::{self, BrickDestroyed},
    constants::ID,
    effect_timers,
    pickups::{self, PickupCollected},
    projectiles::{self, Projectile},
    rules::{
        Ball, BreakoutState, Launch, MovePaddle, PADDLE_SIZE, Paddle, RallyEvent,
        compute_aim_degrees, degrees_to_direction,
    },
    run::RUN_OPTION,
    stall_timeout::{self, StallTimer},
};
use crate::sim::{
    ActiveGame, FixedPoint, GameStatus, InputQueue, LevelSource, SimulationTick, SnapshotAppExt,
    SpawnGame, TickSystems, in_mode,
};

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<Ball>()
        .snapshot_component::<BreakoutState>()
        .snapshot_component::<Brick>()
        .snapshot_component::<Paddle>()
        .snapshot_component::<pickups::Pickup>()
        .snapshot_component::<projectiles::Projectile>()
        .snapshot_resource::<EffectTimers>()
        .snapshot_resource::<stall_timeout::StallTimer>();
    app.add_message::<BallBounced>()
        .add_message::<BrickDestroyed>()
        .add_message::<PickupCollected>()
        .add_message::<RallyEvent>()
        .add_message::<projectiles::ProjectileHit>();
    app.add_systems(SpawnGame(ID), spawn_field).add_systems(
        SimulationTick,
        (
            (set_paddle_target, launch_balls).chain().in_set(TickSystems::Input),
            (
                projectiles::fire_projectiles,
                effect_timers::tick_effect_timers,
                brick_systems::update_brick_timers,
            )
                .chain()
                .in_set(TickSystems::Spawn),
            (
                (
                    move_paddle,
                    pickups::move_pickups,
                    pickups::collect_pickups,
                    update_attached_balls,
                )
                    .chain(),
                (
                    ball_movement::deflect_stuck_balls,
                    ball_movement::resolve_paddle_overlap,
                    ball_movement::move_balls,
                    projectiles::move_projectiles,
                )
                    .chain(),
            )
                .chain()
                .in_set(TickSystems::Movement),
            (
                brick_systems::despawn_destroyed_bricks,
                brick_systems::propagate_explosions,
                brick_systems::spawn_seedbed_bricks,
                pickups::spawn_pickups,
            )
                .chain()
                .in_set(TickSystems::Collision),
            (brick_systems::score_bricks, count_paddle_hits, stall_timeout::remove_brick_on_stall)
                .chain()
                .in_set(TickSystems::Scoring),
            check_rally_end.in_set(TickSystems::EndConditions),
        )
            .run_if(in_mode(ID)),
    );
}

fn spawn_field(mut commands: Commands, game: Res<ActiveGame>, tuning: Res<BreakoutTuning>) {
    let config = game.get_config();
    let run = config.options.is_enabled(&RUN_OPTION).then(|| {
        Run::new(
            config.seed,
            tuning.get_levels().len(),
            config.level_source != LevelSource::Default,
        )
    });
    let mut paddle = Paddle {
        x: FIELD_SIZE.x / 2.0,
        width: PADDLE_SIZE.x,
        base_width: PADDLE_SIZE.x,
        target_x: FIELD_SIZE.x / 2.0,
        stationary_ticks: 0,
    };
    let mut game_state = BreakoutState {
        lives: tuning.lives,
        level_index: run.as_ref().map_or(0, |run| run.level_indices[0]),
        cleared_level_count: 0,
        paddle_hit_count: 0,
        ball_spawn_count: 0,
        empty_level_ticks_left: 0,
    };
    spawn_level(&mut commands, &mut game_state, &tuning);
    start_rally(&mut commands, &mut game_state, &mut paddle, &tuning);
    commands.spawn(game_state);
    commands.spawn(paddle);
    commands.spawn_batch(run);
}

fn spawn_level(commands: &mut Commands, game_state: &mut BreakoutState, tuning: &BreakoutTuning) {
    let bricks: Vec<_> = tuning.get_levels()[game_state.level_index].iter_bricks().collect();
    let has_no_breakable_bricks = bricks.iter().all(|brick| brick.get_hit_points().is_none());
    game_state.empty_level_ticks_left =
        if has_no_breakable_bricks { tuning.empty_level_ticks } else { 0 };
    commands.spawn_batch(bricks);
    commands.insert_resource(StallTimer::default());
}

fn start_rally(
    commands: &mut Commands,
    game_state: &mut BreakoutState,
    paddle: &mut Paddle,
    tuning: &BreakoutTuning,
) {
    paddle.reset_width();
    commands.insert_resource(EffectTimers::default());
    commands.spawn(game_state.create_attached_ball(*paddle, tuning));
}

pub(super) fn set_paddle_target(input_queue: Res<InputQueue>, mut paddle: Single<&mut Paddle>) {
    if let Some(MovePaddle(x)) = input_queue.iter_actions().last() {
        paddle.target_x = x.to_f32();
    }
}

fn launch_balls(
    input_queue: Res<InputQueue>,
    mut balls: Query<&mut Ball>,
    run: Option<Single<&Run>>,
    tuning: Res<BreakoutTuning>,
    mut rally_writer: MessageWriter<RallyEvent>,
) {
    let can_launch = run.is_none_or(|run| run.offer.is_empty());
    let Some(Launch(degrees)) = input_queue.iter_actions().find(|_| can_launch) else {
        return;
    };
    for mut ball in balls.iter_mut().filter(|ball| ball.direction.is_none()) {
        let degrees = degrees
            .map_or(compute_aim_degrees(ball.idle_ticks as f32, &tuning), FixedPoint::to_f32);
        ball.direction = Some(degrees_to_direction(degrees));
        ball.idle_ticks = 0;
        rally_writer.write(RallyEvent::BallLaunched);
    }
}

fn move_paddle(
    mut paddle: Single<&mut Paddle>,
    effects: Res<EffectTimers>,
    tuning: Res<BreakoutTuning>,
) {
    let x = paddle.compute_next_x(paddle.target_x, &effects, &tuning);
    paddle.stationary_ticks = if x == paddle.x { paddle.stationary_ticks + 1 } else { 0 };
    paddle.x = x;
}

fn update_attached_balls(
    paddle: Single<&Paddle>,
    mut balls: Query<&mut Ball>,
    tuning: Res<BreakoutTuning>,
) {
    for mut ball in &mut balls {
        ball.previous_position = ball.position;
        if ball.direction.is_none() {
            ball.position = paddle.attached_ball_position(ball.attach_offset, &tuning);
        }
    }
}

fn count_paddle_hits(
    mut bounces: MessageReader<BallBounced>,
    mut game_state: Single<&mut BreakoutState>,
) {
    for _ in bounces.read().filter(|bounce| bounce.surface == Surface::Paddle) {
        game_state.paddle_hit_count += 1;
    }
}

/// Ends the rally if the level is cleared or the last ball is lost, and starts the next one.
pub(super) fn check_rally_end(
    mut commands: Commands,
    mut game_state: Single<&mut BreakoutState>,
    mut paddle: Single<&mut Paddle>,
    balls: Query<(Entity, &Ball)>,
    bricks: Query<(Entity, &Brick)>,
    moving_entities: Query<Entity, Or<(With<Ball>, With<Pickup>, With<Projectile>)>>,
    run: Option<Single<&Run>>,
    tuning: Res<BreakoutTuning>,
    mut status: ResMut<GameStatus>,
    mut rally_writer: MessageWriter<RallyEvent>,
) {
    if game_state.empty_level_ticks_left > 0 {
        game_state.empty_level_ticks_left -= 1;
    }
    let lost_balls = || balls.iter().filter(|(_, ball)| ball.position.y < 0.0);
    if game_state.empty_level_ticks_left == 0
        && bricks.iter().all(|(_, brick)| brick.get_hit_points().is_none())
    {
        game_state.cleared_level_count += 1;
        let next_index = match run {
            Some(run) => run.level_indices.get(game_state.cleared_level_count as usize).copied(),
            None => {
                Some(game_state.level_index + 1).filter(|index| *index < tuning.get_levels().len())
            }
        };
        let Some(next_index) = next_index else {
            *status = GameStatus::Won("breakout-won");
            return;
        };
        rally_writer.write(RallyEvent::LevelCleared);
        bricks.iter().for_each(|(brick_entity, _)| commands.entity(brick_entity).despawn());
        game_state.level_index = next_index;
        spawn_level(&mut commands, &mut game_state, &tuning);
    } else if lost_balls().count() == balls.count() {
        rally_writer
            .write_batch(lost_balls().map(|(_, ball)| RallyEvent::BallLost { x: ball.position.x }));
        game_state.lives -= 1;
    } else {
        return lost_balls().for_each(|(ball, _)| commands.entity(ball).despawn());
    }
    moving_entities.iter().for_each(|entity| commands.entity(entity).despawn());
    match game_state.lives {
        0 => *status = GameStatus::Lost("breakout-lost"),
        _ => start_rally(&mut commands, &mut game_state, &mut paddle, &tuning),
    }
}
