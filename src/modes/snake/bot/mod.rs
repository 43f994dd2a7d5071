//! The Snake bot (docs/bots.md).

mod cost_field;
mod lane_graph;
mod planner;
mod route_optimizer;
mod simulated_snake;
mod tail_following;
mod versus;

use bevy::prelude::*;

use self::{planner::Planner, versus::steer_versus_bots};
use super::{
    rules::TWISTS,
    twists::{Prop, create_bot_board},
};
use crate::{
    grid::{Turn, observation::BodyTracker, protocol},
    sim::{ActiveGame, Bot, BotSeats, InputQueue, MatchBot, Scores},
};

pub(super) fn run_match_bots(world: &mut World, seats: BotSeats) {
    world
        .run_system_cached_with(steer_versus_bots, seats)
        .expect("a Snake game should have a `Board`");
}

pub(super) fn create_bot(world: &mut World) -> Box<dyn Bot> {
    let has_twists = world.resource::<ActiveGame>().get_options().get(&TWISTS) != 0;
    match world.resource::<Scores>().is_versus() {
        true => Box::new(MatchBot(
            world.resource::<ActiveGame>().get_config().get_roster().get_human_seats(),
        )),
        false => Box::new(SinglePlayerBot {
            body_tracker: BodyTracker::default(),
            planner: Planner::new(protocol::get_board(world), has_twists),
            props: world.query(),
        }),
    }
}

struct SinglePlayerBot {
    body_tracker: BodyTracker,
    planner: Planner,
    props: QueryState<&'static Prop>,
}

impl Bot for SinglePlayerBot {
    fn update(&mut self, world: &mut World) {
        let props = Vec::from_iter(self.props.iter(world).copied());
        let turn = self.body_tracker.run_before_move(world, |board, body, heading| {
            // Crossing ice or a toadstool is better than having no move.
            (self.planner.choose_direction(&create_bot_board(board, props.iter()), body, heading))
                .or_else(|| self.planner.choose_direction(board, body, heading))
                .filter(|direction| *direction != heading)
        });
        if let Some(direction) = turn.flatten() {
            world.resource_mut::<InputQueue>().push(Turn(direction));
        }
    }
}
