//! Replay playback. It runs the normal simulation ticks, and modifies neither scores nor
//! saves.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    FastForward,
    fast_forward::{self, FastForwardFinished},
    unload,
};
use crate::{
    shell::{
        common::{AppSystems, GameLoaded, Menu, Screen},
        navigation::{ScreenClosed, ScreenStack},
        notification::Notification,
        save::{HighScore, SaveFile},
        ui::{StepperId, UiAction},
    },
    sim::{self, ExpectedResult, LinkError, Recording, Replay, TICKS_PER_SECOND, TickCount},
};

const PLAYBACK_SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const SEEK_STEP_TICKS: i32 = 5 * TICKS_PER_SECOND as i32;

#[derive(Resource)]
pub struct Playback {
    pub recording: Arc<Recording>,
    pub expected_result: ExpectedResult,
    pub is_paused: bool,
    pub speed: f32,
}

impl Playback {
    fn new(replay: Replay) -> Self {
        Self {
            recording: Arc::new(replay.recording),
            expected_result: replay.expected_result,
            is_paused: false,
            speed: 1.0,
        }
    }

    pub fn to_replay(&self) -> Replay {
        Replay {
            recording: Recording::clone(&self.recording),
            expected_result: self.expected_result,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(unload::remove_on_unload::<Playback>)
        .add_observer(show_replay.run_if(resource_exists::<Playback>))
        .add_observer(handle_closed_screen);
    let is_running = |playback: Option<Res<Playback>>, fast_forward: Option<Res<FastForward>>| {
        playback.is_some_and(|playback| !playback.is_paused) && fast_forward.is_none()
    };
    app.add_systems(PreUpdate, handle_replay_actions.in_set(AppSystems::HandleActions))
        .add_systems(
            FixedUpdate,
            run_playback_tick.run_if(in_state(Screen::Replay).and_then(is_running)),
        );
}

fn run_playback_tick(world: &mut World) {
    if !world.resource::<Playback>().recording.clone().replay_tick(world) {
        world.resource_mut::<Playback>().is_paused = true;
    }
}

/// Simulates all of `replay` first, so that one with a mismatched result is never displayed.
pub fn start_playback(world: &mut World, replay: Replay) {
    let playback = Playback::new(replay);
    fast_forward::start_fast_forward(world, playback.recording.clone());
    world.insert_resource(playback);
}

fn show_replay(_: On<FastForwardFinished>, mut commands: Commands, stack: Res<ScreenStack>) {
    match stack.get_top() {
        Screen::Loading => commands.queue(verify_and_play),
        _ => commands.trigger(GameLoaded),
    }
}

fn verify_and_play(world: &mut World) {
    match world.resource::<Playback>().expected_result.verify(world) {
        Ok(()) => play_from_start(world),
        Err(error) => {
            world.write_message(Notification::from(&LinkError::from(error)));
            unload::exit_to_menu(world);
        }
    }
}

fn play_from_start(world: &mut World) {
    sim::start_simulation(world, world.resource::<Playback>().recording.config.clone());
    world.trigger(GameLoaded);
    let mut stack = world.resource_mut::<ScreenStack>();
    stack.close(Screen::Loading);
    stack.push(Screen::Replay);
}

fn handle_closed_screen(closed: On<ScreenClosed>, mut commands: Commands, stack: Res<ScreenStack>) {
    match (closed.0, stack.get_top()) {
        (Screen::Replay, Screen::Menu(Menu::Result)) => commands.queue(restore_finished_game),
        (Screen::Replay, _) => commands.queue(unload::unload_game),
        _ => {}
    }
}

/// Returns the simulation to the last tick, which the result screen displays.
fn restore_finished_game(world: &mut World) {
    if let Some(Playback { recording, .. }) = world.remove_resource() {
        world.resource_mut::<ScreenStack>().push(Screen::Loading);
        let end_tick = recording.tick_count;
        fast_forward::seek_to_tick(world, recording, end_tick);
    }
}

pub fn seek_playback(world: &mut World, tick: u32) {
    if let Some(Playback { recording, .. }) = world.get_resource() {
        let (recording, target_tick) = (recording.clone(), tick.min(recording.tick_count));
        fast_forward::seek_to_tick(world, recording, target_tick);
    }
}

fn handle_replay_actions(
    mut commands: Commands,
    mut actions: MessageReader<UiAction>,
    screen: Res<State<Screen>>,
) {
    let screen = *screen.get();
    for &action in actions.read() {
        commands.queue(move |world: &mut World| match (action, screen) {
            (UiAction::WatchLastReplay, Screen::Menu(Menu::Result))
                if world.contains_resource::<sim::ActiveGame>() =>
            {
                play_last_replay(world)
            }
            (UiAction::WatchHighScore(high_score), _) => play_high_score_replay(world, high_score),
            (_, Screen::Replay) if world.contains_resource::<Playback>() => {
                apply_playback_action(world, action)
            }
            _ => {}
        });
    }
}

/// Skips verification, because the replay comes from the game that just ended.
fn play_last_replay(world: &mut World) {
    let playback = Playback::new(Replay::from_world(world));
    world.insert_resource(playback);
    play_from_start(world);
}

fn play_high_score_replay(world: &mut World, high_score: HighScore) {
    if let Some(replay) = read_high_score_replay(world, high_score) {
        start_playback(world, replay);
    }
}

/// Notifies the player if the replay is missing or damaged.
pub(super) fn read_high_score_replay(world: &mut World, high_score: HighScore) -> Option<Replay> {
    let file = world.resource::<SaveFile>().read_replay(high_score);
    let notification = match file.map(|text| Replay::from_bytes(text.as_bytes(), *world.resource()))
    {
        Some(Ok(replay)) => return Some(replay),
        Some(Err(error)) => Notification::from(&LinkError::from(error)),
        None => Notification::new("replay-missing"),
    };
    world.write_message(notification);
    None
}

fn apply_playback_action(world: &mut World, action: UiAction) {
    let current_tick = world
        .get_resource::<FastForward>()
        .map_or(**world.resource::<TickCount>(), |fast_forward| fast_forward.target_tick);
    let mut playback = world.resource_mut::<Playback>();
    match action {
        UiAction::PauseReplay | UiAction::Step(StepperId::ReplayTime, 0) => {
            playback.is_paused = !playback.is_paused;
            if !playback.is_paused && current_tick >= playback.recording.tick_count {
                seek_playback(world, 0);
            }
        }
        UiAction::Step(StepperId::ReplaySpeed, delta) => {
            playback.speed = StepperId::step_clamped(&PLAYBACK_SPEEDS, playback.speed, delta)
        }
        UiAction::Step(StepperId::ReplayTime, delta) => seek_playback(
            world,
            current_tick.saturating_add_signed(SEEK_STEP_TICKS * i32::from(delta)),
        ),
        _ => {}
    }
}
