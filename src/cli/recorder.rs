//! `--record`: owns the current simulation, and writes its replay on success, error or signal.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    process,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use super::{bot_process, error::CliError, saved_states::SavedStates};
use crate::{
    files,
    sim::{GameConfig, ModeRegistry, Replay, Simulation, start_simulation},
};

/// The conventional exit code after Ctrl-C (128 + SIGINT).
const SIGINT_EXIT_CODE: i32 = 130;

pub(super) struct Recorder {
    path: Option<PathBuf>,
    modes: ModeRegistry,
    /// Shared with the signal handler's thread.
    game: Mutex<Option<RecordedGame>>,
    is_interrupted: AtomicBool,
}

pub(super) struct RecordedGame {
    pub simulation: Simulation,
    pub saved_states: SavedStates,
    /// Written in place of the current game's replay.
    pub kept_replay: Option<Replay>,
}

impl RecordedGame {
    pub(super) fn restart_simulation(&mut self, config: GameConfig) {
        start_simulation(&mut self.simulation, config);
        self.saved_states.clear_line_of_play();
    }

    fn build_replay(&mut self) -> Replay {
        self.kept_replay.clone().unwrap_or_else(|| {
            let mut replay = Replay::from_world(&mut self.simulation);
            self.saved_states.complete_recording(&mut replay.recording);
            replay
        })
    }
}

/// Whether `path` is a device or pipe, such as `/dev/stdout`, which cannot be replaced
/// atomically.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// Resolves symbolic links in `path`, and checks that it is replaceable before any game runs.
fn resolve_target(path: &Path) -> io::Result<PathBuf> {
    if is_stream(path) {
        return Ok(path.into());
    }
    let target = match path.exists() {
        true => File::options().append(true).open(path).and_then(|_| fs::canonicalize(path))?,
        false => std::path::absolute(path)?,
    };
    files::create_temporary_file(&target)?;
    Ok(target)
}

impl Recorder {
    pub(super) fn new(
        path: Option<&Path>,
        level_path: Option<&Path>,
        modes: ModeRegistry,
    ) -> Result<Self, CliError> {
        let resolve =
            |path| resolve_target(path).map_err(|error| CliError::from_file_error(path, error));
        let path = path.map(resolve).transpose()?;
        if let Some(path) = &path
            && level_path.is_some_and(|level_path| {
                fs::canonicalize(level_path).is_ok_and(|level_path| level_path == *path)
            })
        {
            let message = format!("--record and --level name the same file, {}", path.display());
            return Err(CliError::Usage(message));
        }
        Ok(Self { path, modes, game: Mutex::new(None), is_interrupted: AtomicBool::new(false) })
    }

    /// Calls `run_games`, and writes the replay when it returns or fails, or on a signal.
    pub(super) fn run_and_record(
        self,
        run_games: impl FnOnce(&Self) -> Result<(), CliError>,
    ) -> Result<(), CliError> {
        let recorder = Arc::new(self);
        let shared_recorder = recorder.clone();
        ctrlc::set_handler(move || shared_recorder.write_and_exit()).map_err(io::Error::other)?;
        let result = run_games(&recorder);
        recorder.write_replay(&mut recorder.lock_game())?;
        result
    }

    pub(super) fn is_recording(&self) -> bool {
        self.path.is_some()
    }

    pub(super) fn start_game(&self, config: GameConfig) {
        match &mut *self.lock_game() {
            Some(game) => game.restart_simulation(config),
            slot => {
                *slot = Some(RecordedGame {
                    simulation: Simulation::new(config),
                    saved_states: SavedStates::default(),
                    kept_replay: None,
                })
            }
        }
    }

    pub(super) fn with_simulation<T>(&self, callback: impl FnOnce(&mut Simulation) -> T) -> T {
        self.with_game(|game| callback(&mut game.simulation))
    }

    /// `callback` must not block on I/O: it holds the lock that the signal handler needs.
    pub(super) fn with_game<T>(&self, callback: impl FnOnce(&mut RecordedGame) -> T) -> T {
        callback(self.lock_game().as_mut().expect("`start_game` should be called first"))
    }

    fn lock_game(&self) -> MutexGuard<'_, Option<RecordedGame>> {
        // `Mutex` is not fair, so the main thread parks to let the signal handler acquire it.
        while self.is_interrupted.load(Ordering::Relaxed) {
            thread::park();
        }
        self.game.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write_and_exit(&self) {
        self.is_interrupted.store(true, Ordering::Relaxed);
        let mut game = self.game.lock().unwrap_or_else(PoisonError::into_inner);
        if let Err(error) = self.write_replay(&mut game) {
            let _ = writeln!(io::stderr(), "orchard: {error}");
        }
        bot_process::kill_all_processes();
        process::exit(SIGINT_EXIT_CODE);
    }

    fn write_replay(&self, game: &mut Option<RecordedGame>) -> Result<(), CliError> {
        let (Some(path), Some(game)) = (&self.path, game) else {
            return Ok(());
        };
        let text = game.build_replay().to_file_contents();
        // A replay that exceeds the format's size limits must not overwrite a valid file.
        Replay::from_bytes(text.as_bytes(), self.modes)
            .map_err(|error| CliError::from_file_error(path, error))?;
        let write_result = if is_stream(path) {
            fs::write(path, text)
        } else {
            files::write_atomically(path, &text)
        };
        write_result.map_err(|error| CliError::from_file_error(path, error))
    }
}
