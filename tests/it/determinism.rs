//! A game depends only on its config and commands, not on frames, change detection or query
//! order.

use bevy::prelude::*;
use orchard_arcade::{
    modes::{
        MODES,
        breakout::{Bonus, BreakoutTuning, Level},
    },
    shell::common::{Menu, OpenLink, Screen},
    sim::{
        self, ActiveGame, Bot, DeepLink, ExpectedResult, GameConfig, GameRequest, GameRng,
        GameStatus, InGame, Recording, Simulation, TickCount,
    },
};

use crate::{
    imports::is_presentation,
    support::{TestApp, create_config, create_random_config, read_files, send_random_commands},
};

const ALL_BRICKS: &str = "abcdvxyz*!#@Ek";
const ALL_BONUSES: &str = "012345g+-spf~bm*Wc><lwd}{j?!&";

/// Supplies input to the full app: the mode's bot for `bot_ticks`, then seeded random
/// commands.
#[derive(Resource)]
struct InputDriver {
    bot: Box<dyn Bot>,
    bot_ticks: u32,
    rng: GameRng,
    /// The state after each tick.
    trace: Vec<ExpectedResult>,
}

fn send_commands(world: &mut World) {
    world.resource_scope(|world, mut driver: Mut<InputDriver>| {
        if world.resource::<GameStatus>().is_over() {
            return;
        }
        // Random steps need not end a puzzle, which refuses those into a wall.
        if **world.resource::<TickCount>() < driver.bot_ticks
            || world.resource::<ActiveGame>().get_mode().can_undo
        {
            return sim::run_bot(&mut *driver.bot, world);
        }
        // Opcode 0 turns or aims, and opcode 1 launches or changes layer.
        let (opcode, value) = match driver.rng.random_below(12) {
            0 => (0, driver.rng.random_below(4)),
            1 => (1, driver.rng.random_below(2)),
            _ => return,
        };
        let human_count = world.resource::<ActiveGame>().get_config().get_roster().human_count;
        let player =
            sim::PlayerId((**world.resource::<TickCount>() % u32::from(human_count)) as u8);
        let command = sim::PlayerCommand { player, opcode, value: value as i32 };
        world.resource_mut::<sim::InputQueue>().push(command);
    });
}

fn record_state(world: &mut World) {
    if **world.resource::<TickCount>() as usize > world.resource::<InputDriver>().trace.len() {
        let state = ExpectedResult::from_world(world);
        world.resource_mut::<InputDriver>().trace.push(state);
    }
}

fn assert_same_trace(
    recording: &Recording,
    expected: &[ExpectedResult],
    before_tick: impl Fn(&mut World),
) {
    let mut game = Simulation::new(recording.config.clone());
    assert_eq!(expected.len(), recording.tick_count as usize);
    for (tick, state) in expected.iter().enumerate() {
        before_tick(&mut game);
        assert!(recording.replay_tick(&mut game));
        let GameConfig { mode, seed, .. } = recording.config;
        assert_eq!(game.compute_result(), *state, "{mode:?} with seed {seed}, at tick {tick}");
    }
}

/// Runs each of `configs` to `Menu::Result` at 60, 144 and 7 Hz, and compares every tick
/// with the headless simulation.
fn assert_app_matches_simulation(configs: &[GameConfig], bot_ticks: u32) {
    for frame_rate in [60, 144, 7] {
        for config in configs {
            let mut app = TestApp::new();
            app.add_systems(FixedPreUpdate, send_commands.run_if(resource_exists::<InputDriver>));
            app.add_systems(FixedPostUpdate, record_state.run_if(resource_exists::<InputDriver>));
            // No tick may run before `InputDriver` is inserted.
            app.set_frame_rate(1_000_000);
            let Ok(DeepLink::Play(game_request)) = DeepLink::from_url("?mode=snake", MODES, 0)
            else {
                panic!()
            };
            app.write_message(OpenLink(Ok(DeepLink::Play(GameRequest {
                config: config.clone(),
                ..game_request
            }))));
            app.update();
            let bot = (config.mode.create_bot)(app.world_mut());
            let rng = GameRng::new(config.seed);
            app.insert_resource(InputDriver { bot, bot_ticks, rng, trace: Vec::new() });
            app.tap_keys(&[KeyCode::ArrowRight]);
            app.set_frame_rate(frame_rate);
            for frame_index in 0.. {
                if app.get_screen() == Screen::Menu(Menu::Result) {
                    break;
                }
                assert!(
                    frame_index < 250 * frame_rate,
                    "{:?} did not end at {frame_rate} Hz",
                    config.mode
                );
                app.update();
            }
            let trace = &app.world().resource::<InputDriver>().trace;
            assert_same_trace(&app.get_active_game().recording, trace, |_| {});
        }
    }
}

fn create_breakout_config(seed: u64, bricks: &str, bonuses: &str) -> GameConfig {
    let level = Level { bricks: bricks.into(), bonuses: bonuses.into(), ..default() };
    let tuning = BreakoutTuning::from_levels(vec![level], 0);
    create_config("breakout", seed, "practice=true").with_tuning(&tuning).unwrap()
}

/// Creates a level with every brick kind, above rows of bombs that drop every bonus.
fn create_all_bricks_and_bonuses_config(seed: u64) -> GameConfig {
    assert!(Bonus::iter_all().eq(ALL_BONUSES.chars().filter_map(Bonus::from_char)));
    let bombs = "/**************".repeat(3);
    let (first_row, second_row, third_row) =
        (&ALL_BONUSES[..14], &ALL_BONUSES[14..28], &ALL_BONUSES[28..]);
    create_breakout_config(
        seed,
        &format!("{ALL_BRICKS}{bombs}"),
        &format!("/{first_row}/{second_row}/{third_row}"),
    )
}

#[test]
fn full_app_matches_headless_simulation_in_every_mode() {
    let configs = MODES.iter().flat_map(|mode| [1, 2].map(|seed| create_random_config(mode, seed)));
    // In practice mode, Breakout cannot be lost and its 30 levels take too long to win. A run
    // waits for its perks.
    let is_short =
        |config: &GameConfig| config.mode.id != "breakout" || config.options.is_default();
    let mut configs: Vec<_> = configs.filter(is_short).collect();
    configs.push(create_config("breakout", 3, ""));
    assert_app_matches_simulation(&configs, 300);
}

#[test]
fn stall_timeouts_bricks_and_bonuses_match_headless_simulation() {
    let enclosed_config = create_breakout_config(1, "/.....EEEEE/.....EdddE/.....EEEEE", "");
    assert_app_matches_simulation(
        &[enclosed_config, create_all_bricks_and_bonuses_config(1)],
        15_000,
    );
}

#[derive(Component)]
struct Reordered;

/// Moves a random half of the `InGame` entities to another archetype, to change query order.
fn shuffle_archetypes(world: &mut World) {
    let mut rng = GameRng::new(u64::from(**world.resource::<TickCount>()));
    let entities: Vec<_> = world.query_filtered::<Entity, With<InGame>>().iter(world).collect();
    for entity in entities {
        match rng.random_below(2) {
            0 => world.entity_mut(entity).insert(Reordered),
            _ => world.entity_mut(entity).remove::<Reordered>(),
        };
    }
    world.clear_trackers();
}

#[test]
fn query_order_does_not_affect_simulation() {
    let configs =
        MODES.iter().flat_map(|mode| (0..8).map(move |seed| create_random_config(mode, seed)));
    for config in configs.chain((0..4).map(create_all_bricks_and_bonuses_config)) {
        let mut game = Simulation::new(config);
        let mut bot = (game.resource::<ActiveGame>().get_mode().create_bot)(&mut game);
        // The Suika bot's drop rate is too low to fill the jar.
        let bot_ticks =
            if game.resource::<ActiveGame>().get_mode().id == "suika" { 0 } else { 900 };
        let mut trace = Vec::new();
        for tick in 0..4000 {
            if game.get_status().is_over() {
                break;
            } else if tick < bot_ticks {
                sim::run_bot(&mut *bot, &mut game);
                game.run_tick();
            } else {
                send_random_commands(&mut game, tick, 1);
            }
            trace.push(game.compute_result());
        }
        assert_same_trace(&game.resource::<ActiveGame>().recording, &trace, shuffle_archetypes);
    }
}

#[test]
fn simulation_code_uses_no_change_detection_frame_time_or_system_state() {
    let banned_names = [
        "Changed<",
        "Added<",
        "SpawnDetails",
        "Ref<",
        "is_changed",
        "is_added",
        "resource_changed",
        "resource_added",
        "RemovedComponents",
        "Local<",
        "Res<Time",
        "FrameCount",
        "Instant",
        "SystemTime",
        "RandomState",
        "seed::",
    ];
    let files = ["src/sim", "src/grid", "src/modes"].map(|path| read_files(path.as_ref())).concat();
    for (path, text) in files.iter().filter(|(path, _)| !is_presentation(&path.to_string_lossy())) {
        let source: String = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for name in banned_names {
            assert!(!source.contains(name), "{path:?} uses `{name}`");
        }
    }
}
