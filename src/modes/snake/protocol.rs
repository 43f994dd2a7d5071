//! Snake's extensions to the `orchard sim` protocol: wrapping, portals and matches.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{hedge::Hedge, rules::TWISTS, twists::add_twist_fields};
use crate::{
    grid::{Direction, MoveState, Turn, protocol},
    sim::{ActiveGame, Observation, PlayerId, Round, Scores, StepRequest},
};

pub(super) fn parse_command(tokens: &[&str], world: &mut World) -> Result<StepRequest, String> {
    let human_count = world.resource::<ActiveGame>().get_config().get_roster().human_count;
    let commands: Vec<_> = (1..human_count)
        .flat_map(|index| {
            Direction::ALL.map(|direction| {
                let name = format!("{}{}", direction.as_str(), index + 1);
                (name, PlayerId(index).create_command(Turn(direction)))
            })
        })
        .collect();
    let commands: Vec<_> =
        commands.iter().map(|(name, command)| (name.as_str(), *command)).collect();
    let mut request = protocol::parse_step_request(tokens, &commands)?;
    // A match has a countdown and bots, and a twist may free a cell for food between two moves.
    if !world.resource::<Scores>().is_versus()
        && world.resource::<ActiveGame>().get_options().get(&TWISTS) == 0
    {
        request.skip_idle_ticks = Some(protocol::skip_idle_ticks);
    }
    Ok(request)
}

pub(super) fn parse_player_command(
    tokens: &[&str],
    _: &mut World,
    player: PlayerId,
) -> Result<StepRequest, String> {
    let mut request = protocol::parse_step_request(tokens, &[])?;
    request.commands.iter_mut().for_each(|command| command.player = player);
    Ok(request)
}

pub(super) fn is_snake_alive(world: &mut World, player: PlayerId) -> bool {
    (world.query::<(&PlayerId, &MoveState)>().iter(world))
        .any(|(owner, move_state)| *owner == player && *move_state != MoveState::Crashed)
}

fn describe_snake(world: &mut World, player: PlayerId) -> Value {
    let (heading, segments) =
        protocol::get_player_body(world, player).unwrap_or((Direction::Right, Vec::new()));
    let is_alive = is_snake_alive(world, player);
    json!({
        "heading": heading.as_str(),
        "body": Vec::from_iter(segments.iter().map(|segment| segment.cell)),
        "score": world.resource::<Scores>().get(player),
        "alive": is_alive,
    })
}

pub(super) fn build_observation(world: &mut World, player: PlayerId) -> Observation {
    let observation = protocol::build_observation(world, player, |observation, board| {
        observation.with_field("wrap", board.wraps).with_field("portals", board.get_portals())
    });
    let observation = add_twist_fields(observation, world, player);
    let scores = world.resource::<Scores>();
    if !scores.is_versus() {
        return observation;
    }
    let mut snakes: Vec<_> =
        scores.iter_players().map(|player| describe_snake(world, player)).collect();
    snakes.rotate_left(player.0.into());
    let Value::Object(mut rival) = snakes[1].clone() else { return observation };
    rival.remove("alive");
    let hedge_ticks = world.query::<&Hedge>().single(world).ok().map(|hedge| hedge.ticks_left);
    observation
        .with_field("round", world.resource::<Round>().completed_count + 1)
        .with_field("hedge_ticks", hedge_ticks)
        .with_field("rival", rival)
        .with_field("snakes", snakes)
}
