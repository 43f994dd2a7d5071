//! Suika's `orchard sim` commands and observation, and its replay fingerprint.

use bevy::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    attack::IncomingFruit,
    physics_world::{FruitBody, PhysicsWorld},
    rules::{DropFruit, Fruit, FruitQueue, HOLD_OPTION, Jar, SwapFruit, Tier},
    systems::get_remaining_ticks,
};
use crate::sim::{
    ActiveGame, GameStatus, Observation, PlayerId, Scores, StepLimit, StepRequest, TICKS_PER_SECOND,
};

/// A fruit is at rest once it has been below rapier's sleep threshold for this long.
const REST_SECONDS: f32 = 0.25;
/// `settle` ends this long after the last drop, even if a fruit still rolls.
const SETTLE_TIMEOUT_TICKS: u32 = 20 * TICKS_PER_SECOND;

pub(super) fn parse_command(tokens: &[&str], world: &mut World) -> Result<StepRequest, String> {
    let has_second_human = world.resource::<ActiveGame>().get_config().get_roster().human_count > 1;
    match tokens {
        ["drop2", x] if has_second_human => {
            parse_player_command(&["drop", x], world, PlayerId::TWO)
        }
        ["hold2"] if has_second_human => parse_player_command(&["hold"], world, PlayerId::TWO),
        _ => parse_player_command(tokens, world, PlayerId::ONE),
    }
}

pub(super) fn parse_player_command(
    tokens: &[&str],
    world: &mut World,
    player: PlayerId,
) -> Result<StepRequest, String> {
    let can_hold = world.resource::<ActiveGame>().get_options().is_enabled(&HOLD_OPTION);
    match tokens {
        ["hold"] if can_hold => Ok(StepRequest::from_command(player.create_command(SwapFruit))),
        ["wait", ticks] => StepRequest::parse_wait(ticks),
        ["settle"] => Ok(StepRequest::new(
            Vec::new(),
            StepLimit::Until(match player {
                PlayerId::ONE => |world| is_settled(world, PlayerId::ONE),
                _ => |world| is_settled(world, PlayerId::TWO),
            }),
        )),
        ["drop", x] => {
            let (action, is_over) =
                (DropFruit(x.parse()?), world.resource::<GameStatus>().is_over());
            match get_fruit_queue(world, player) {
                queue if queue.can_drop() || is_over => {
                    Ok(StepRequest::from_command(player.create_command(action)))
                }
                queue if queue.has_ended => Err("that jar has overflowed".into()),
                _ => Err("it is too soon after the last drop; wait until can_drop is true".into()),
            }
        }
        _ => Err(StepRequest::format_unknown_command(
            tokens,
            if can_hold { "drop X, hold, wait N, settle" } else { "drop X, wait N, settle" },
        )),
    }
}

/// Whether `player` can drop, with every fruit at rest below the limit line.
fn is_settled(world: &mut World, player: PlayerId) -> bool {
    let check_jar = |In(player),
                     jars: Query<(&FruitQueue, &PhysicsWorld)>,
                     fruit: Query<(&Fruit, Option<&FruitBody>)>| {
        jars.iter().filter(|(queue, _)| queue.player == player).all(|(queue, physics)| {
            let is_at_rest = |(fruit, body): (&Fruit, Option<&FruitBody>)| {
                fruit.overflow_ticks == 0
                    && body.is_some_and(|body| {
                        physics.bodies[body.body].activation().time_since_can_sleep >= REST_SECONDS
                    })
            };
            queue.has_ended
                || queue.idle_ticks >= SETTLE_TIMEOUT_TICKS
                || (queue.can_drop()
                    && fruit.iter().filter(|(fruit, _)| fruit.player == player).all(is_at_rest))
        })
    };
    world.run_system_cached_with(check_jar, player).unwrap_or(true)
}

pub(super) fn count_drops(world: &mut World) -> u32 {
    get_fruit_queue(world, PlayerId::ONE).drop_count
}

pub(super) fn get_fruit_queue(world: &mut World, player: PlayerId) -> &FruitQueue {
    (world.query::<&FruitQueue>().iter(world))
        .find(|queue| queue.player == player)
        .expect("each player should have a `FruitQueue`")
}

/// Returns the tier and position of each fruit in the jar of `player`, sorted by serial number.
pub(super) fn collect_fruit(world: &mut World, player: PlayerId) -> Vec<(Tier, Vec3)> {
    let mut query = world.query::<(&Fruit, &Transform)>();
    let sorted_fruit = query.iter(world).sort_by_key::<&Fruit, _>(|fruit| fruit.serial_number);
    let own_fruit = sorted_fruit.filter(|(fruit, _)| fruit.player == player);
    own_fruit.map(|(fruit, transform)| (fruit.tier, transform.translation)).collect()
}

#[derive(Serialize)]
struct FruitState {
    tier: u8,
    x: f64,
    y: f64,
    r: f64,
}

fn describe_jar(world: &mut World, player: PlayerId) -> Observation {
    let to_state = |(tier, position): (Tier, Vec3)| FruitState {
        tier: tier.0,
        x: position.x.into(),
        y: position.y.into(),
        r: tier.get_radius().into(),
    };
    let fruit = Vec::from_iter(collect_fruit(world, player).into_iter().map(to_state));
    let is_over = world.resource::<GameStatus>().is_over();
    let fruit_queue = get_fruit_queue(world, player);
    Observation::default()
        .with_field("kept", fruit_queue.reserved.map(|tier| tier.0))
        .with_field("held", fruit_queue.current.0)
        .with_field("next", fruit_queue.next.0)
        .with_field("can_drop", fruit_queue.can_drop() && !is_over)
        .with_field("fruit", fruit)
}

fn describe_match_jar(world: &mut World, player: PlayerId) -> Value {
    let mut query = world.query::<&IncomingFruit>();
    let incoming_fruit =
        query.iter(world).sort_by_key::<&IncomingFruit, _>(|fruit| fruit.fall_tick);
    let incoming_fruit: Value = incoming_fruit
        .filter(|fruit| fruit.player == player)
        .map(|fruit| json!({"tier": fruit.tier.0, "x": fruit.x, "tick": fruit.fall_tick}))
        .collect();
    let jar = describe_jar(world, player)
        .with_field("score", world.resource::<Scores>().get(player))
        .with_field("alive", !get_fruit_queue(world, player).has_ended)
        .with_field("incoming", incoming_fruit);
    Value::Object((*jar).clone())
}

pub(super) fn build_observation(world: &mut World, player: PlayerId) -> Observation {
    let (jar, scores) = (*world.resource::<Jar>(), world.resource::<Scores>().clone());
    let observation = describe_jar(world, player)
        .with_field("width", jar.width as u32)
        .with_field("line", jar.limit_height as u32)
        .with_field("ticks_left", get_remaining_ticks(world.resource(), world.resource()));
    match scores.is_versus() {
        true => {
            let mut jars = Vec::from_iter(
                scores.iter_players().map(|player| describe_match_jar(world, player)),
            );
            jars.rotate_left(player.0.into());
            observation.with_field("jars", jars)
        }
        false => observation,
    }
}

pub(super) fn compute_fingerprint(world: &mut World) -> Vec<u32> {
    let to_integers = |(tier, position): (Tier, Vec3)| {
        [tier.0.into(), position.x.to_bits(), position.y.to_bits()]
    };
    let players = world.resource::<Scores>().iter_players();
    players.flat_map(|player| collect_fruit(world, player)).flat_map(to_integers).collect()
}
