//! The command line (docs/command-line.md).

mod arguments;
mod bot;
mod bot_process;
mod error;
mod levels;
mod option_help;
mod program_bot;
mod recorder;
mod referee;
mod replay;
mod saved_states;
mod sim;
mod streams;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use bevy::app::AppExit;

use self::{
    arguments::{Arguments, GameArguments, Subcommand},
    error::CliError,
    program_bot::ProgramBot,
    recorder::Recorder,
};
use crate::sim::{Bot, DeepLink, GameConfig, ModeRegistry};

const SLOW_BOT_WARNING_DELAY: Duration = Duration::from_secs(5);

/// Parses the arguments and runs the subcommand. Uses `fallback_seed` if no seed is given.
/// `open_window` takes a link to open and a bot to watch, and returns `None` in a build without a
/// window.
pub fn run(
    modes: ModeRegistry,
    fallback_seed: u64,
    open_window: impl FnOnce(DeepLink, Option<(GameConfig, Box<dyn Bot>)>) -> Option<AppExit>,
) -> ExitCode {
    let run_window =
        |link, watched_bot| match open_window(link, watched_bot).ok_or(CliError::NoWindow)? {
            AppExit::Success => Ok(()),
            AppExit::Error(_) => Err(CliError::Window),
        };
    let create_request = |game: GameArguments| game.into_game_request(modes, fallback_seed);
    let prepare_recording = |game: GameArguments, record_path: Option<PathBuf>| {
        let recorder = Recorder::new(record_path.as_deref(), game.level.as_deref(), modes)?;
        Ok::<_, CliError>((recorder, create_request(game)?.config))
    };
    let run_subcommand = || match Arguments::parse_or_exit(modes).command {
        None => run_window(DeepLink::Menu, None),
        Some(Subcommand::Play { game, bot: None }) => {
            run_window(DeepLink::Play(create_request(game)?), None)
        }
        Some(Subcommand::Play { game, bot: Some(command) }) => {
            let bot = Box::new(ProgramBot::new(command, None, SLOW_BOT_WARNING_DELAY));
            run_window(DeepLink::Menu, Some((create_request(game)?.config, bot)))
        }
        Some(Subcommand::Sim { game, record }) => {
            let (recorder, config) = prepare_recording(game, record)?;
            recorder.run_and_record(|recorder| Ok(sim::run_protocol_loop(config, recorder)?))
        }
        Some(Subcommand::Bot { game, games, record, best }) => {
            let (recorder, config) = prepare_recording(game, record)?;
            recorder.run_and_record(|recorder| Ok(bot::run_games(config, games, best, recorder)?))
        }
        Some(Subcommand::Match { game, entrants, games, timeout, record }) => {
            let (recorder, config) = prepare_recording(game, record)?;
            recorder.run_and_record(|recorder| {
                referee::run_match(config, &entrants, games, timeout, recorder)
            })
        }
        Some(Subcommand::Completions { shell }) => {
            Ok(io::stdout().write_all(&Arguments::generate_completions(shell, modes))?)
        }
        Some(Subcommand::Check { mode, file }) => {
            levels::check_levels(modes.find_mode(&mode)?, &file, modes)
        }
        Some(Subcommand::Link { mode, file, stage: level_number }) => {
            levels::print_level_link(modes.find_mode(&mode)?, &file, level_number, modes)
        }
        Some(Subcommand::Levels { mode }) => levels::list_built_in_levels(modes.find_mode(&mode)?),
        Some(Subcommand::Replay { file, verify: true }) => replay::verify_replay(&file, modes),
        Some(Subcommand::Replay { file, verify: false }) => {
            run_window(replay::load_link(&file, modes)?, None)
        }
    };
    match run_subcommand() {
        Ok(()) => ExitCode::SUCCESS,
        Err(CliError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(cli_error) => {
            // Ignore write errors: stderr may be closed.
            let _ = writeln!(io::stderr(), "orchard: {cli_error}");
            ExitCode::from(if matches!(cli_error, CliError::Usage(_)) { 2 } else { 1 })
        }
    }
}
