//! Suika's tick systems other than physics: dropping, landing, scoring and end conditions.

use bevy::prelude::*;

use super::{
    merge::{FruitMerged, merge_fruit},
    physics::{InitialSpin, JarCollider, create_physics_world, spawn_fruit},
    physics_world::PhysicsWorld,
    rules::{
        ATTACK_OPTION, DropFruit, Fruit, FruitQueue, HOLD_OPTION, ID, Jar, LastDrop, SuikaTuning,
        SwapFruit, TIMED_OPTION, Tier,
    },
};
use crate::sim::{
    ActiveGame, GameCounters, GameRng, GameStatus, InputQueue, PlayerAction, PlayerId, Scores,
    SimulationTick, SnapshotAppExt, SpawnGame, TickCount, TickSystems, in_mode,
};

#[derive(Message)]
pub(super) struct FruitDropped {
    pub player: PlayerId,
    pub x: f32,
}

#[derive(Message)]
pub(super) struct FruitLanded(pub Entity);

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<Fruit>()
        .snapshot_component::<FruitQueue>()
        .snapshot_component::<Transform>()
        .snapshot_resource::<Jar>();
    app.add_message::<FruitDropped>().add_message::<FruitLanded>().add_message::<FruitMerged>();
    app.add_systems(SpawnGame(ID), spawn_jars).add_systems(
        SimulationTick,
        (
            (swap_fruit, read_drop_command).chain().in_set(TickSystems::Input),
            drop_fruit.in_set(TickSystems::Spawn),
            (detect_landings, merge_fruit).chain().in_set(TickSystems::Collision),
            score_merges.in_set(TickSystems::Scoring),
            (update_drop_cooldown, check_time_limit, check_overflow, check_match_end)
                .chain()
                .in_set(TickSystems::EndConditions),
            count_merges.in_set(TickSystems::Counting),
        )
            .run_if(in_mode(ID)),
    );
}

pub(super) fn spawn_jars(
    mut commands: Commands,
    game: Res<ActiveGame>,
    tuning: Res<SuikaTuning>,
    mut rng: ResMut<GameRng>,
    mut scores: ResMut<Scores>,
) {
    let (jar, roster) =
        (Jar::from_options(game.get_options(), &tuning), game.get_config().get_roster());
    commands.insert_resource(jar);
    let (current, next) = (Tier::choose_random(&mut rng), Tier::choose_random(&mut rng));
    for player in roster.iter_players() {
        let fruit_queue = FruitQueue {
            player,
            has_ended: false,
            own_rng: roster.is_versus().then(|| rng.clone()),
            current,
            next,
            reserved: None,
            last_drop: None,
            pending_drop_x: None,
            spawn_count: 0,
            drop_count: 0,
            idle_ticks: 0,
            chain: (0, 0),
            tier_counts: default(),
        };
        let physics = create_physics_world(&mut commands, jar, &tuning);
        commands.spawn((fruit_queue, physics));
        scores.add(player, 0);
    }
}

/// Returns the actions for the jar of `fruit_queue`. A single jar takes those of every player.
fn iter_jar_actions<V: PlayerAction>(
    input_queue: &InputQueue,
    fruit_queue: &FruitQueue,
) -> impl Iterator<Item = V> + use<V> {
    let (player, is_single) = (fruit_queue.player, fruit_queue.own_rng.is_none());
    let commands = input_queue.iter().filter(|command| is_single || command.player == player);
    Vec::from_iter(commands.filter_map(|command| command.to_action())).into_iter()
}

fn swap_fruit(
    input_queue: Res<InputQueue>,
    game: Res<ActiveGame>,
    mut fruit_queues: Query<&mut FruitQueue>,
    mut rng: ResMut<GameRng>,
) {
    let can_hold = game.get_options().is_enabled(&HOLD_OPTION);
    for mut fruit_queue in fruit_queues.iter_mut().filter(|queue| can_hold && !queue.has_ended) {
        for SwapFruit in iter_jar_actions(&input_queue, &fruit_queue) {
            fruit_queue.reserved = Some(match fruit_queue.reserved {
                Some(reserved) => std::mem::replace(&mut fruit_queue.current, reserved),
                None => fruit_queue.pop_current(&mut rng),
            });
        }
    }
}

fn read_drop_command(
    input_queue: Res<InputQueue>,
    jar: Res<Jar>,
    mut fruit_queues: Query<&mut FruitQueue>,
) {
    for mut fruit_queue in fruit_queues.iter_mut().filter(|queue| queue.can_drop()) {
        if let Some(DropFruit(x)) = iter_jar_actions(&input_queue, &fruit_queue).next() {
            fruit_queue.pending_drop_x = Some(jar.clamp_drop_x(fruit_queue.current, x.to_f32()));
        }
    }
}

pub(super) fn drop_fruit(
    mut commands: Commands,
    mut fruit_queues: Query<&mut FruitQueue>,
    tuning: Res<SuikaTuning>,
    jar: Res<Jar>,
    tick_count: Res<TickCount>,
    mut rng: ResMut<GameRng>,
    mut drop_writer: MessageWriter<FruitDropped>,
) {
    for mut fruit_queue in &mut fruit_queues {
        fruit_queue.idle_ticks += 1;
        let Some(x) = fruit_queue.pending_drop_x.take() else {
            continue;
        };
        fruit_queue.idle_ticks = 0;
        let (tier, position) =
            (fruit_queue.pop_current(&mut rng), Vec2::new(x, jar.get_drop_height()));
        let fruit = spawn_fruit(&mut commands, &mut fruit_queue, tier, position, false);
        commands.entity(fruit).insert(InitialSpin(tuning.get_drop_angular_velocity(x, *jar)));
        fruit_queue.last_drop = Some(LastDrop { fruit, tick: **tick_count });
        fruit_queue.drop_count += 1;
        drop_writer.write(FruitDropped { player: fruit_queue.player, x });
    }
}

fn detect_landings(
    physics_worlds: Query<&PhysicsWorld>,
    mut fruit: Query<&mut Fruit>,
    jar_colliders: Query<&JarCollider>,
    mut landing_writer: MessageWriter<FruitLanded>,
) {
    if fruit.iter().all(|fruit| fruit.has_landed) {
        return;
    }
    for [a, b] in physics_worlds.iter().flat_map(PhysicsWorld::iter_contacts) {
        for (entity, other) in [(a, b), (b, a)] {
            if (jar_colliders.get(other) == Ok(&JarCollider::Floor) || fruit.contains(other))
                && let Ok(mut fruit) = fruit.get_mut(entity)
                && !fruit.has_landed
            {
                fruit.has_landed = true;
                landing_writer.write(FruitLanded(entity));
            }
        }
    }
}

fn score_merges(mut merges: MessageReader<FruitMerged>, mut scores: ResMut<Scores>) {
    for merge in merges.read() {
        scores.add(merge.player, merge.tier.get_merge_points());
    }
}

fn count_merges(mut merges: MessageReader<FruitMerged>, mut counters: ResMut<GameCounters>) {
    for merge in merges.read() {
        counters.add("merges", 1);
        counters.raise_to("chain", merge.chain_length);
        counters.add("doubles", merge.tier.get_next_tier().is_none().into());
    }
}

fn update_drop_cooldown(
    mut fruit_queues: Query<&mut FruitQueue>,
    fruit: Query<&Fruit>,
    tick_count: Res<TickCount>,
    tuning: Res<SuikaTuning>,
) {
    let is_cooling_down = |last_drop: &LastDrop| {
        let cooldown_ticks = match fruit.get(last_drop.fruit) {
            Ok(fruit) if !fruit.has_landed => tuning.drop_cooldown_ticks,
            _ => tuning.min_drop_cooldown_ticks,
        };
        **tick_count + 1 - last_drop.tick < cooldown_ticks
    };
    for mut fruit_queue in &mut fruit_queues {
        fruit_queue.last_drop = fruit_queue.last_drop.filter(is_cooling_down);
    }
}

/// Returns `None` unless the game is a time attack.
pub(super) fn get_remaining_ticks(game: &ActiveGame, tuning: &SuikaTuning) -> Option<u32> {
    game.get_options()
        .is_enabled(&TIMED_OPTION)
        .then(|| tuning.time_limit_ticks.saturating_sub(game.recording.tick_count))
}

fn check_time_limit(
    game: Res<ActiveGame>,
    tuning: Res<SuikaTuning>,
    scores: Res<Scores>,
    mut status: ResMut<GameStatus>,
) {
    // The recording's tick count does not include the current tick yet.
    if get_remaining_ticks(&game, &tuning).is_some_and(|ticks| ticks <= 1) {
        *status = match scores.is_versus() {
            true => scores.decide_match("suika-time-up"),
            false => GameStatus::TimedOut("suika-time-up"),
        };
    }
}

fn check_overflow(
    jar: Res<Jar>,
    mut fruit: Query<(&mut Fruit, &Transform)>,
    mut fruit_queues: Query<&mut FruitQueue>,
    tuning: Res<SuikaTuning>,
    scores: Res<Scores>,
    mut status: ResMut<GameStatus>,
) {
    for mut fruit_queue in fruit_queues.iter_mut().filter(|queue| !queue.has_ended) {
        let mut has_overflowed = false;
        for (mut fruit, transform) in
            fruit.iter_mut().filter(|(fruit, _)| fruit.player == fruit_queue.player)
        {
            let is_above_limit = fruit.has_landed
                && transform.translation.y + fruit.tier.get_radius() > jar.limit_height;
            fruit.overflow_ticks = if is_above_limit { fruit.overflow_ticks + 1 } else { 0 };
            has_overflowed |= fruit.overflow_ticks >= tuning.overflow_timeout_ticks;
        }
        match (has_overflowed, scores.is_versus()) {
            (true, true) => fruit_queue.has_ended = true,
            (true, false) => *status = GameStatus::Lost("suika-overflowed"),
            (false, _) => {}
        }
    }
}

fn check_match_end(
    fruit_queues: Query<&FruitQueue>,
    game: Res<ActiveGame>,
    scores: Res<Scores>,
    mut status: ResMut<GameStatus>,
) {
    let mut remaining_jars = fruit_queues.iter().filter(|queue| !queue.has_ended);
    match (remaining_jars.next(), remaining_jars.next()) {
        (None, _) => *status = scores.decide_match("suika-both-ended"),
        (Some(last_jar), None)
            if scores.is_versus() && game.get_options().is_enabled(&ATTACK_OPTION) =>
        {
            *status = GameStatus::MatchWon(last_jar.player, "suika-last-jar")
        }
        _ => {}
    }
}
