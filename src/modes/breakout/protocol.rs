//! Breakout's `orchard sim` commands and observation, and its replay fingerprint.

use bevy::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    Bonus, BreakoutTuning, Brick, ChoosePerk, EffectTimers, FIELD_SIZE, Pickup, Run,
    brick::BRICK_SIZE,
    rules::{Ball, BreakoutState, Launch, MovePaddle, PADDLE_Y, Paddle},
};
use crate::sim::{Observation, StepRequest};

pub(super) fn parse_command(tokens: &[&str], world: &mut World) -> Result<StepRequest, String> {
    match tokens {
        ["paddle", x] => Ok(StepRequest::from_command(MovePaddle(x.parse()?))),
        ["launch", ..] if find_run(world).is_some_and(|run| !run.offer.is_empty()) => {
            Err("choose from `offer` with perk NAME first".into())
        }
        ["launch"] => Ok(StepRequest::from_command(Launch(None))),
        ["launch", degrees] => Ok(StepRequest::from_command(Launch(Some(degrees.parse()?)))),
        ["perk", name] => {
            let offer = find_run(world).map_or(&[][..], |run| &run.offer);
            match offer.iter().position(|perk| perk.get_name() == *name) {
                Some(index) => Ok(StepRequest::from_command(ChoosePerk(index as u8))),
                None => Err(format!("the perk '{name}' is not in `offer`")),
            }
        }
        ["wait", ticks] => StepRequest::parse_wait(ticks),
        _ => Err(StepRequest::format_unknown_command(
            tokens,
            "paddle X, launch, launch DEGREES, wait N, perk NAME",
        )),
    }
}

pub(super) fn find_run(world: &mut World) -> Option<&Run> {
    world.query::<&Run>().single(world).ok()
}

#[derive(Serialize)]
struct BrickObservation {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    kind: Option<char>,
}

/// A copy of the game's entities, sorted so that the order does not depend on query order.
pub(super) struct FieldSnapshot {
    pub game_state: BreakoutState,
    pub paddle: Paddle,
    pub balls: Vec<Ball>,
    pub bricks: Vec<Brick>,
    pub pickups: Vec<Pickup>,
}

pub(super) fn snapshot_field(world: &mut World) -> FieldSnapshot {
    let snapshot_system = |game_state: Single<&BreakoutState>,
                           paddle: Single<&Paddle>,
                           balls: Query<&Ball>,
                           bricks: Query<&Brick>,
                           pickups: Query<&Pickup>| FieldSnapshot {
        game_state: **game_state,
        paddle: **paddle,
        balls: balls.iter().sort_by_key::<&Ball, _>(|ball| ball.serial_number).copied().collect(),
        bricks: bricks.iter().sort_by_key::<&Brick, _>(|brick| brick.get_cell()).copied().collect(),
        pickups: pickups
            .iter()
            .sort_by_key::<&Pickup, _>(|pickup| pickup.get_sort_key())
            .copied()
            .collect(),
    };
    world
        .run_system_cached(snapshot_system)
        .expect("a Breakout game should have a `Paddle` and a `BreakoutState`")
}

pub(super) fn build_observation(world: &mut World) -> Observation {
    let FieldSnapshot { game_state, paddle, balls, bricks, pickups } = snapshot_field(world);
    let (effects, tuning) = (world.resource::<EffectTimers>(), world.resource::<BreakoutTuning>());
    let balls = balls.iter().map(|ball| {
        let (center, velocity) =
            (ball.position, ball.direction.unwrap_or_default() * effects.get_ball_speed(ball.speed, tuning));
        json!({"x": center.x, "y": center.y, "r": tuning.ball_radius, "vx": velocity.x, "vy": velocity.y})
    });
    let bricks = bricks.iter().map(|brick| {
        let (Vec2 { x, y }, Vec2 { x: width, y: height }) = (brick.get_center(), BRICK_SIZE);
        BrickObservation { x, y, width, height, kind: brick.kind.to_char() }
    });
    let pickups = pickups.iter().map(
        |Pickup { bonus, position: center, .. }| json!({"x": center.x, "y": center.y, "kind": bonus.get_name()}),
    );
    let active_effects = effects
        .iter_active()
        .map(|effect| (Bonus::Timed(effect).get_name(), effects.get_remaining_ticks(effect)));
    let metadata = &tuning.get_levels()[game_state.level_index].metadata;
    let observation = Observation::default()
        .with_field("width", FIELD_SIZE.x as u32)
        .with_field("height", FIELD_SIZE.y as u32)
        .with_field("lives", game_state.lives)
        .with_field("stage", game_state.get_level_number(tuning))
        .with_field("name", metadata.name.as_str())
        .with_field("author", metadata.author.as_str())
        .with_field("paddle", json!({"x": paddle.x, "y": PADDLE_Y, "width": paddle.width}))
        .with_field("balls", Value::from_iter(balls))
        .with_field("bricks", Vec::from_iter(bricks))
        .with_field("bonuses", Value::from_iter(pickups))
        .with_field("effects", Value::from_iter(active_effects));
    let Some(run) = find_run(world) else { return observation };
    observation
        .with_field("combo", run.combo)
        .with_field(
            "perks",
            Value::from_iter(
                run.iter_held_perks().map(|perk| (perk.get_name(), run.get_rank(perk))),
            ),
        )
        .with_field("offer", Vec::from_iter(run.offer.iter().map(|perk| perk.get_name())))
}

pub(super) fn compute_fingerprint(world: &mut World) -> Vec<u32> {
    let FieldSnapshot { game_state, paddle, balls, bricks, .. } = snapshot_field(world);
    let positions =
        balls.iter().map(|ball| ball.position).chain(bricks.iter().map(|brick| brick.get_center()));
    let bits = positions.flat_map(|position| [position.x.to_bits(), position.y.to_bits()]);
    [game_state.lives.into(), game_state.level_index as u32, paddle.x.to_bits()]
        .into_iter()
        .chain(bits)
        .collect()
}
