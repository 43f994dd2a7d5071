//! Periodically saves the game in progress, so that it can be continued.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use crate::{
    shell::{
        common::{GameFinished, GameUnloading, Screen},
        save::{SaveFile, SaveHandle, SavedGame, Session},
    },
    sim::{ActiveGame, GameStatus, PlayerId, Recording, Scores},
};

/// Including write latency, a killed process loses under five seconds of progress.
const SAVE_INTERVAL: Duration = Duration::from_secs(3);

/// A snapshot of the game in progress that can be written without `World` access.
struct PendingSave {
    session: Session,
    recording: Recording,
    score: u32,
    is_queued: bool,
}

#[derive(Clone)]
struct AutosaveWriter {
    pending: Arc<Mutex<Option<PendingSave>>>,
    handle: SaveHandle,
}

impl AutosaveWriter {
    fn lock_pending(&self) -> MutexGuard<'_, Option<PendingSave>> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Queues the snapshot for writing. Returns whether it had changed since it was last
    /// queued.
    fn queue_game(&self) -> bool {
        let mut pending = self.lock_pending();
        let Some(pending) = pending.as_mut().filter(|pending| !pending.is_queued) else {
            return false;
        };
        pending.is_queued = true;
        self.handle.queue_game(SavedGame::new(
            pending.session.clone(),
            pending.recording.clone(),
            pending.score,
        ));
        true
    }

    fn flush_blocking(&self) {
        self.queue_game();
        self.handle.flush_blocking();
    }
}

#[derive(Resource)]
pub struct Autosave(AutosaveWriter);

impl Autosave {
    /// Creates a callback that saves outside the frame loop, for a page that is closing. The
    /// callback returns whether all progress is stored.
    pub fn create_flush_callback(&self) -> impl Fn() -> bool + use<> {
        let writer = self.0.clone();
        move || {
            writer.queue_game();
            writer.handle.flush()
        }
    }
}

/// Cmd-Q on macOS clears the world without sending `AppExit`.
impl Drop for Autosave {
    fn drop(&mut self) {
        self.0.flush_blocking();
    }
}

pub(super) fn plugin(app: &mut App) {
    let handle = app.world().resource::<SaveFile>().handle.clone();
    app.insert_resource(Autosave(AutosaveWriter { pending: default(), handle }))
        .add_observer(flush_game)
        .add_observer(handle_finished_game)
        .add_systems(OnExit(Screen::Game), write_in_background)
        .add_systems(
            PostUpdate,
            (update_pending_save, write_in_background.run_if(on_real_timer(SAVE_INTERVAL)))
                .chain()
                .run_if(in_state(Screen::Game)),
        )
        .add_systems(
            Last,
            (|autosave: Res<Autosave>| autosave.0.flush_blocking())
                .run_if(on_message::<AppExit>)
                .after(bevy::window::ExitSystems),
        );
}

fn write_in_background(autosave: Res<Autosave>) {
    if autosave.0.queue_game() {
        autosave.0.handle.flush_in_background();
    }
}

/// Copies only the new commands, so the cost per frame is independent of the game's length.
fn update_pending_save(
    autosave: Res<Autosave>,
    game: Res<ActiveGame>,
    session: Res<Session>,
    scores: Res<Scores>,
) {
    let (recording, mut pending) = (&game.recording, autosave.0.lock_pending());
    if session.is_playtest() || (pending.is_none() && !recording.has_progress()) {
        return;
    }
    let pending = pending.get_or_insert_with(|| PendingSave {
        session: session.clone(),
        recording: Recording::new(game.get_config().clone()),
        score: 0,
        is_queued: false,
    });
    if pending.recording.tick_count != recording.tick_count {
        pending.recording.commands.extend(&recording.commands[pending.recording.commands.len()..]);
        pending.recording.tick_count = recording.tick_count;
        pending.session.clone_from(&session);
        pending.score = scores.get(PlayerId::ONE);
        pending.is_queued = false;
    }
}

/// Returns a snapshot of the game in progress.
pub(super) fn capture_game(world: &World) -> SavedGame {
    let (session, game) = (world.resource::<Session>(), world.resource::<ActiveGame>());
    SavedGame::new(
        session.clone(),
        game.recording.clone(),
        world.resource::<Scores>().get(PlayerId::ONE),
    )
}

/// Writes the game in progress and clears the pending snapshot.
fn flush_game(_: On<GameUnloading>, autosave: Res<Autosave>) {
    autosave.create_flush_callback()();
    *autosave.0.lock_pending() = None;
}

fn handle_finished_game(
    _: On<GameFinished>,
    mut commands: Commands,
    game: Res<ActiveGame>,
    session: Res<Session>,
    status: Res<GameStatus>,
) {
    match *status {
        _ if session.is_playtest() => {}
        GameStatus::Lost(_) if game.get_mode().can_undo => commands.queue(save_before_last_tick),
        _ => commands.queue(discard_game),
    }
}

/// Deletes the saved copy of the current game, which has finished or been abandoned.
pub(super) fn discard_game(world: &mut World) {
    *world.resource::<Autosave>().0.lock_pending() = None;
    let game = capture_game(world);
    world.resource_mut::<SaveFile>().remove_game(game);
}

/// Saves the current game as it was before its last tick, a loss that Undo can revert.
fn save_before_last_tick(world: &mut World) {
    let SavedGame { session, recording, score, .. } = capture_game(world);
    let mut recording = Arc::unwrap_or_clone(recording);
    recording.tick_count = recording.tick_count.saturating_sub(1);
    recording.commands.retain(|(tick, _)| *tick < recording.tick_count);
    *world.resource::<Autosave>().0.lock_pending() = recording
        .has_progress()
        .then_some(PendingSave { session, recording, score, is_queued: false });
}

/// Whether [`discard_game`] would delete a game that can be continued.
pub(super) fn has_unfinished_progress(world: &World) -> bool {
    match world.resource::<GameStatus>().is_over() {
        _ if world.resource::<Session>().is_playtest() => false,
        true => world.resource::<Autosave>().0.lock_pending().is_some(),
        false => world.resource::<ActiveGame>().recording.has_progress(),
    }
}
