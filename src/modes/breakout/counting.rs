//! Updates Breakout's `GameCounters`.

use bevy::prelude::*;

use super::{
    Ball, BreakoutState, Run, brick_systems::BrickDestroyed, constants::ID,
    pickups::PickupCollected, rules::RallyEvent,
};
use crate::sim::{CLEARED_LEVELS_COUNTER, GameCounters, SimulationTick, TickSystems, in_mode};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        SimulationTick,
        update_counters.in_set(TickSystems::Counting).run_if(in_mode(ID)),
    );
}

fn update_counters(
    mut destroyed_bricks: MessageReader<BrickDestroyed>,
    mut collected_pickups: MessageReader<PickupCollected>,
    mut rally_events: MessageReader<RallyEvent>,
    game_state: Single<&BreakoutState>,
    run: Option<Single<&Run>>,
    balls: Query<(), With<Ball>>,
    mut counters: ResMut<GameCounters>,
) {
    counters.add(
        "bricks",
        destroyed_bricks.read().filter(|message| message.is_caused_by_player()).count() as u32,
    );
    counters.add("bonuses", collected_pickups.read().count() as u32);
    counters.add(
        "lost-balls",
        rally_events.read().filter(|event| matches!(event, RallyEvent::BallLost { .. })).count()
            as u32,
    );
    counters.raise_to("balls", balls.count() as u32);
    counters.raise_to("combo", run.map_or(0, |run| run.combo));
    counters.set(CLEARED_LEVELS_COUNTER, game_state.cleared_level_count);
    if counters.get("lost-balls") == 0 {
        counters.set("flawless", game_state.cleared_level_count);
    }
}
