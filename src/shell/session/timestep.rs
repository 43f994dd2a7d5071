//! Schedules simulation ticks in the windowed app.

use std::time::Duration;

use bevy::prelude::*;

use super::{FastForward, Playback};
use crate::{
    shell::{
        audio::{PlaySound, effects},
        common::{AppSystems, GameUnloading, Menu, Screen},
        navigation::ScreenStack,
        notification::Notification,
        power_saving::LowPowerMode,
        save::{SaveFile, Session},
        view::{SkipTick, Spectating, TickGateSystems, TickInterpolation},
    },
    sim::{self, ActiveGame, GameStatus, MAX_TICKS, Round, TICKS_PER_SECOND, TickCount},
};

/// The speed of a match once only bots are left in it.
const SPECTATOR_SPEED: f32 = 3.0;
const COUNTDOWN_START: f32 = 3.0;
const COUNTDOWN_STEP_SECONDS: f32 = 0.4;
/// Frame time beyond this is dropped, so that a stall does not cause a burst of unrendered
/// ticks.
const MAX_FRAME_DELTA: Duration = Duration::from_millis(200);

/// The countdown before a paused game resumes, or a round of a match starts.
#[derive(Resource, Default)]
pub struct ResumeCountdown {
    remaining_steps: f32,
    /// Whether the last tick was skipped to wait for input.
    was_waiting: bool,
}

impl ResumeCountdown {
    pub(super) fn start(&mut self) {
        self.remaining_steps = COUNTDOWN_START;
    }

    pub fn get_current_step(&self) -> Option<u8> {
        (self.remaining_steps > 0.0).then(|| self.remaining_steps.ceil() as u8)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<GameUnloading>, mut countdown: ResMut<ResumeCountdown>| {
        *countdown = default()
    });
    app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        .insert_resource(Time::<Virtual>::from_max_delta(MAX_FRAME_DELTA))
        .init_resource::<TickInterpolation>()
        .init_resource::<SkipTick>()
        .init_resource::<ResumeCountdown>()
        .configure_sets(FixedUpdate, TickGateSystems.run_if(is_game_running))
        .add_systems(
            FixedUpdate,
            run_interactive_tick.after(TickGateSystems).run_if(is_game_running),
        )
        .add_systems(
            Update,
            (
                update_countdown.run_if(in_state(Screen::Game)),
                update_time_scale,
                update_interpolation,
            )
                .before(AppSystems::SyncViews),
        );
}

fn is_game_running(stack: Res<ScreenStack>, countdown: Res<ResumeCountdown>) -> bool {
    stack.get_top() == Screen::Game && countdown.get_current_step().is_none()
}

fn run_interactive_tick(world: &mut World) {
    if **world.resource::<TickCount>() >= MAX_TICKS {
        // A recording longer than `MAX_TICKS` could not be decoded.
        world.write_message(Notification::new("game-too-long").with_persistence());
        return world.resource_mut::<ScreenStack>().push(Menu::Pause);
    }
    let roster = world.resource::<ActiveGame>().get_config().get_roster();
    let is_waiting = std::mem::take(&mut world.resource_mut::<SkipTick>().0);
    let was_waiting =
        std::mem::replace(&mut world.resource_mut::<ResumeCountdown>().was_waiting, is_waiting);
    // One player's first press must not catch the others unprepared, nor must a new start cell.
    let needs_countdown = match (is_waiting, was_waiting && roster.human_count > 1) {
        (true, _) => false,
        (false, true) => true,
        (false, false) => {
            let round_count = world.resource::<Round>().completed_count;
            sim::run_tick(world);
            roster.count_players() > 2 && world.resource::<Round>().completed_count > round_count
        }
    };
    if needs_countdown {
        world.resource_mut::<ResumeCountdown>().start();
    }
}

fn update_countdown(
    mut countdown: ResMut<ResumeCountdown>,
    time: Res<Time<Real>>,
    mut previous_step: Local<Option<u8>>,
    mut sounds: MessageWriter<PlaySound>,
) {
    if countdown.get_current_step().is_some() {
        countdown.remaining_steps -=
            time.delta().min(MAX_FRAME_DELTA).as_secs_f32() / COUNTDOWN_STEP_SECONDS;
    }
    if std::mem::replace(&mut *previous_step, countdown.get_current_step()) != *previous_step {
        sounds.write(PlaySound(&effects::TICK));
    }
}

fn update_time_scale(
    screen: Res<State<Screen>>,
    save: Res<SaveFile>,
    playback: Option<Res<Playback>>,
    session: Option<ResMut<Session>>,
    low_power_mode: Res<LowPowerMode>,
    spectating: Option<Single<&Spectating>>,
    mut time: ResMut<Time<Virtual>>,
) {
    let speed_percent = save.settings.get_speed_percent();
    time.set_relative_speed(match (screen.get(), playback, session) {
        (Screen::Replay, Some(playback), _) => playback.speed,
        (Screen::Game, _, Some(mut session)) => {
            session.min_speed_percent = session.min_speed_percent.min(speed_percent);
            let is_spectating = spectating.is_some_and(|spectating| spectating.0);
            f32::from(speed_percent) / 100.0 * if is_spectating { SPECTATOR_SPEED } else { 1.0 }
        }
        _ if **low_power_mode => 0.0,
        _ => 1.0,
    });
}

fn update_interpolation(
    time: Res<Time<Fixed>>,
    screen: Res<State<Screen>>,
    countdown: Res<ResumeCountdown>,
    playback: Option<Res<Playback>>,
    fast_forward: Option<Res<FastForward>>,
    status: Res<GameStatus>,
    mut interpolation: ResMut<TickInterpolation>,
) {
    let is_ticking = match screen.get() {
        Screen::Game => countdown.get_current_step().is_none(),
        Screen::Demo => true,
        Screen::Replay => {
            playback.is_some_and(|playback| !playback.is_paused) && fast_forward.is_none()
        }
        _ => false,
    };
    if status.is_over() {
        interpolation.0 = 1.0;
    } else if is_ticking {
        interpolation.0 = time.overstep_fraction();
    }
}
