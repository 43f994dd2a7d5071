//! Demo mode: a bot plays, on request or after the menu's idle timeout. A demo has no
//! `Session`, so it is neither saved nor scored.

use bevy::{a11y::AccessibilityRequested, prelude::*};

use super::unload;
use crate::{
    seed::generate_seed,
    shell::{
        common::{AppSystems, GameLoaded, Menu, Screen},
        input::{FrameInput, PointerPhase},
        navigation::ScreenStack,
        notification::Notification,
        save::SaveFile,
        ui::{ActivateButton, UiAction},
    },
    sim::{
        self, Bot, BotStatus, GameConfig, GameStatus, ModeDescriptor, ModeRegistry,
        TICKS_PER_SECOND, TickCount,
    },
};

const IDLE_TIMEOUT_SECONDS: f32 = 30.0;
/// The maximum duration of a demo started by the idle timeout.
const IDLE_DEMO_TICKS: u32 = 25 * TICKS_PER_SECOND;
/// The delay between the end of the game and the return to the menu.
const EXIT_DELAY_TICKS: u32 = 3 * TICKS_PER_SECOND;

#[derive(Resource)]
pub struct Demo {
    bot: Box<dyn Bot>,
    /// Whether the idle timeout started it. Any input ends such a demo.
    is_idle: bool,
    ticks_since_end: u32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(unload::remove_on_unload::<Demo>);
    app.add_systems(
        PreUpdate,
        (
            update_idle_demo.after(AppSystems::ReadInput).before(AppSystems::UiInput),
            handle_demo_actions.in_set(AppSystems::HandleActions),
        ),
    )
    .add_systems(
        FixedUpdate,
        run_demo_tick.run_if(in_state(Screen::Demo).and_then(resource_exists::<Demo>)),
    );
}

/// A run condition: a demo that the idle timeout started is running.
pub fn is_idle_demo(demo: Option<Res<Demo>>) -> bool {
    demo.is_some_and(|demo| demo.is_idle)
}

/// Opens the app on a game that `bot` plays.
pub fn watch_bot_at_startup(app: &mut App, config: GameConfig, bot: Box<dyn Bot>) {
    let mut demo = Some((config, bot));
    app.add_systems(PostStartup, move |world: &mut World| {
        if let Some((config, bot)) = demo.take() {
            start_demo(world, config, false);
            world.resource_mut::<Demo>().bot = bot;
        }
    });
}

fn start_demo(world: &mut World, config: GameConfig, is_idle: bool) {
    unload::exit_to_menu(world);
    let mode = config.mode;
    sim::start_simulation(world, config);
    let bot = (mode.create_bot)(world);
    world.insert_resource(Demo { bot, is_idle, ticks_since_end: 0 });
    world.trigger(GameLoaded);
    world.resource_mut::<ScreenStack>().push(Screen::Demo);
}

fn handle_demo_actions(
    mut commands: Commands,
    mut actions: MessageReader<UiAction>,
    save: Res<SaveFile>,
) {
    for action in actions.read() {
        if let UiAction::WatchBot(mode) = *action {
            let mut config = GameConfig::new(mode, generate_seed());
            config.options = save.get_options(mode);
            commands.queue(|world: &mut World| start_demo(world, config, false));
        }
    }
}

fn run_demo_tick(world: &mut World) {
    let is_finished = world.resource_scope(|world, mut demo: Mut<Demo>| {
        match demo.bot.poll_status(world) {
            BotStatus::Thinking => {}
            BotStatus::Failed(cause) => {
                eprintln!("orchard: the bot has stopped: {cause}");
                world.write_message(
                    Notification::new("bot-failed")
                        .with_argument("detail", cause)
                        .with_persistence(),
                );
                return true;
            }
            BotStatus::Ready
                if let Some(cause_id) = world.resource::<GameStatus>().get_cause_id() =>
            {
                if demo.ticks_since_end == 0 && !demo.is_idle {
                    world.write_message(Notification::new(cause_id));
                }
                demo.ticks_since_end += 1;
            }
            BotStatus::Ready => {
                sim::run_bot(&mut *demo.bot, world);
                sim::run_tick(world);
            }
        }
        demo.ticks_since_end > EXIT_DELAY_TICKS
            || (demo.is_idle && **world.resource::<TickCount>() > IDLE_DEMO_TICKS)
    });
    if is_finished {
        unload::exit_to_menu(world);
    }
}

fn update_idle_demo(
    mut commands: Commands,
    mut input: ResMut<FrameInput>,
    screen: Res<State<Screen>>,
    demo: Option<Res<Demo>>,
    window: Single<&Window>,
    save: Res<SaveFile>,
    modes: Res<ModeRegistry>,
    mut activations: MessageReader<ActivateButton>,
    screen_reader: Res<AccessibilityRequested>,
    time: Res<Time<Real>>,
    mut idle_seconds: Local<f32>,
    mut demo_count: Local<usize>,
) {
    let has_input = activations.read().count() > 0
        || !input.presses.is_empty()
        || input.pointers.iter().any(|pointer| {
            pointer.phase == PointerPhase::Down || pointer.position != pointer.previous_position
        });
    if is_idle_demo(demo) && (has_input || !window.focused) {
        *input = FrameInput::default();
        commands.queue(unload::exit_to_menu);
    }
    let can_start = *screen == Screen::Menu(Menu::Main)
        && window.focused
        && !has_input
        && !screen_reader.get()
        && !save.settings.is_motion_reduced();
    *idle_seconds = if can_start { *idle_seconds + time.delta_secs().min(0.25) } else { 0.0 };
    if *idle_seconds > IDLE_TIMEOUT_SECONDS {
        let mode: &'static ModeDescriptor = &modes.0[*demo_count % modes.0.len()];
        *demo_count += 1;
        commands.queue(move |world: &mut World| {
            start_demo(world, GameConfig::new(mode, generate_seed()), true)
        });
    }
}
