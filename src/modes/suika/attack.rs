//! `ATTACK_OPTION`: large merges and chains send fruit to the other jar.

use bevy::prelude::*;

use super::{
    merge::FruitMerged,
    physics::spawn_fruit,
    rules::{ATTACK_OPTION, FruitQueue, ID, Jar, Tier},
    systems::drop_fruit,
};
use crate::sim::{
    ActiveGame, GameRng, InGame, PlayerId, SimulationTick, SnapshotAppExt, TICKS_PER_SECOND,
    TickCount, TickSystems, in_mode,
};

/// Merging two of this tier (persimmons) sends one fruit, and each larger tier one more.
const MIN_ATTACK_TIER: u8 = 4;
/// From this many merges in a row, each sends one more fruit.
const MIN_CHAIN_LENGTH: u32 = 3;
/// How long a sent fruit is displayed above the jar, and the least interval between two.
const WARNING_TICKS: u32 = 2 * TICKS_PER_SECOND;
const FALL_INTERVAL_TICKS: u32 = TICKS_PER_SECOND / 2;
/// Grapes to persimmons. Smaller fruit would only fill gaps.
const SENT_TIERS: [Tier; 3] = [Tier(2), Tier(3), Tier(4)];

/// A fruit that is held this long drops by itself, or the way to win would be to wait.
pub(super) const MAX_IDLE_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// A fruit that waits above the jar of `player`.
#[derive(Component, Clone)]
#[require(InGame)]
pub(super) struct IncomingFruit {
    pub player: PlayerId,
    pub tier: Tier,
    pub x: f32,
    /// Unique within a jar.
    pub fall_tick: u32,
}

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<IncomingFruit>().add_systems(
        SimulationTick,
        (
            force_overdue_drops.before(drop_fruit).in_set(TickSystems::Spawn),
            drop_incoming_fruit.after(drop_fruit).in_set(TickSystems::Spawn),
            send_fruit.in_set(TickSystems::Scoring),
        )
            .run_if(in_mode(ID)),
    );
}

pub(super) fn is_attack_match(game: &ActiveGame) -> bool {
    game.get_options().is_enabled(&ATTACK_OPTION) && game.get_config().is_versus()
}

fn force_overdue_drops(
    mut fruit_queues: Query<&mut FruitQueue>,
    game: Res<ActiveGame>,
    jar: Res<Jar>,
) {
    for mut queue in &mut fruit_queues {
        if queue.idle_ticks >= MAX_IDLE_TICKS && queue.can_drop() && is_attack_match(&game) {
            queue.pending_drop_x.get_or_insert(jar.width / 2.0);
        }
    }
}

fn send_fruit(
    mut commands: Commands,
    mut merges: MessageReader<FruitMerged>,
    game: Res<ActiveGame>,
    incoming_fruit: Query<&IncomingFruit>,
    jar: Res<Jar>,
    tick_count: Res<TickCount>,
    mut rng: ResMut<GameRng>,
) {
    let (merges, tick): (Vec<_>, _) = (merges.read().collect(), **tick_count);
    if merges.is_empty() || !is_attack_match(&game) {
        return;
    }
    for (sender, target) in [(PlayerId::ONE, PlayerId::TWO), (PlayerId::TWO, PlayerId::ONE)] {
        let waiting_fruit = incoming_fruit.iter().filter(|fruit| fruit.player == target);
        let mut fall_tick = waiting_fruit.map(|fruit| fruit.fall_tick).max().unwrap_or(0);
        for merge in merges.iter().filter(|merge| merge.player == sender) {
            let count = (merge.tier.0 + 1).saturating_sub(MIN_ATTACK_TIER)
                + u8::from(merge.chain_length >= MIN_CHAIN_LENGTH);
            for _ in 0..count {
                let tier = SENT_TIERS[rng.random_below(SENT_TIERS.len() as u32) as usize];
                let x = jar.clamp_drop_x(tier, rng.random_below(jar.width as u32) as f32);
                fall_tick = (fall_tick + FALL_INTERVAL_TICKS).max(tick + WARNING_TICKS);
                commands.spawn(IncomingFruit { player: target, tier, x, fall_tick });
            }
        }
    }
}

pub(super) fn drop_incoming_fruit(
    mut commands: Commands,
    incoming_fruit: Populated<(Entity, &IncomingFruit)>,
    mut fruit_queues: Query<&mut FruitQueue>,
    jar: Res<Jar>,
    tick_count: Res<TickCount>,
) {
    for (entity, fruit) in
        incoming_fruit.iter().filter(|(_, fruit)| fruit.fall_tick <= **tick_count)
    {
        commands.entity(entity).despawn();
        if let Some(mut queue) = fruit_queues.iter_mut().find(|queue| queue.player == fruit.player)
        {
            let position = Vec2::new(fruit.x, jar.get_drop_height());
            spawn_fruit(&mut commands, &mut queue, fruit.tier, position, false);
        }
    }
}
