//! Command-line subcommands and flags.

use std::{collections::BTreeSet, path::PathBuf, time::Duration};

use clap::{CommandFactory, FromArgMatches, builder::PossibleValuesParser};
use clap_complete::Shell;

use super::{
    bot_process::BotCommand,
    error::CliError,
    levels,
    option_help::{format_mode_list, format_option_help},
    referee::Entrant,
};
use crate::sim::{GameConfig, GameRequest, LocalDate, ModeRegistry};

/// Five small arcade games in one sunny orchard. With no command, opens the menu.
#[derive(clap::Parser)]
#[command(name = "orchard", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
}

#[derive(clap::Subcommand)]
pub(super) enum Subcommand {
    /// Go straight into a game
    Play {
        #[command(flatten)]
        game: GameArguments,
        /// Watch this program play, in the protocol of `sim`
        #[arg(long, value_name = "COMMAND")]
        bot: Option<BotCommand>,
    },
    /// Play with no window: one command a line in, one JSON state a line out
    ///
    /// Every game takes `reset [SEED]`, `save NAME` and `restore NAME`. Any unknown line is answered with
    /// the game's own commands.
    Sim {
        #[command(flatten)]
        game: GameArguments,
        /// Write a replay of the game to this file
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// No window: the built-in bot plays, and prints one JSON line for each game
    Bot {
        #[command(flatten)]
        game: GameArguments,
        /// How many games to play, on one seed after another
        #[arg(long, value_name = "N", default_value_t = 1)]
        games: u64,
        /// Write a replay of the last game to this file
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        /// Record the game with the best score instead
        #[arg(long, requires = "record")]
        best: bool,
    },
    /// No window: referee games between bots, and print a table of wins
    Match {
        #[command(flatten)]
        game: GameArguments,
        /// A player: a program with its arguments, or builtin, builtin:easy or builtin:hard
        #[arg(long = "bot", value_name = "COMMAND", required = true)]
        entrants: Vec<Entrant>,
        /// How many games to play, on one seed after another, with the seats rotating
        #[arg(long, value_name = "N", default_value_t = 1)]
        games: u64,
        /// How long a program may take over one answer
        #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_seconds)]
        timeout: Duration,
        /// Write a replay of the last game to this file
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Read a level file, and print one JSON line for each level
    Check {
        /// The game
        mode: String,
        /// A level file, or a level's link
        file: PathBuf,
    },
    /// Print a link that holds one level of a file
    Link {
        /// The game
        mode: String,
        /// A level file
        file: PathBuf,
        /// Which level of the file, counted from 1
        #[arg(long, value_name = "N", default_value_t = 1)]
        stage: u32,
    },
    /// Print one JSON line for each built-in level
    Levels {
        /// The game
        mode: String,
    },
    /// Watch a replay
    Replay {
        /// A replay file, or a link copied from the game
        file: PathBuf,
        /// No window: play it again, check its ending and print the final state
        #[arg(long)]
        verify: bool,
    },
    /// Print a script that completes these commands in a shell
    Completions { shell: Shell },
}

#[derive(clap::Args)]
pub(super) struct GameArguments {
    /// The game
    mode: String,
    /// Decides everything left to chance [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Sets one of the game's options; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    options: Vec<String>,
    /// Plays a level from this file or link
    #[arg(long, value_name = "FILE")]
    pub level: Option<PathBuf>,
    /// Which level to play, of the file or of the game's own, counted from 1
    #[arg(long, value_name = "N")]
    stage: Option<u32>,
    /// Plays the daily challenge of this date
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["seed", "options", "level", "stage"])]
    daily: Option<LocalDate>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("it takes a number above 0")
}

impl Arguments {
    /// Exits with status 2 on a usage error.
    pub(super) fn parse_or_exit(modes: ModeRegistry) -> Self {
        let chosen_mode =
            std::env::args_os().find_map(|argument| modes.find_mode(argument.to_str()?).ok());
        let mode_list = format_mode_list(modes);
        let is_help_requested =
            std::env::args_os().any(|argument| argument == "--help" || argument == "-h");
        let option_help = chosen_mode.filter(|_| is_help_requested).map(format_option_help);
        let command = Self::command().after_help(&mode_list).mut_subcommands(|command| {
            let has_argument = |id| command.get_arguments().any(|argument| argument.get_id() == id);
            match (&option_help, has_argument("options"), has_argument("mode")) {
                (Some(option_help), true, _) => command.after_help(option_help),
                (.., true) => command.after_help(&mode_list),
                _ => command,
            }
        });
        let subcommand_names: Vec<_> =
            command.get_subcommands().map(|command| command.get_name().to_owned()).collect();
        let matches = command.try_get_matches().unwrap_or_else(|mut error| {
            use clap::error::{ContextKind, ContextValue, ErrorKind};
            if error.kind() == ErrorKind::InvalidSubcommand {
                let tip = format!("the commands are {}", subcommand_names.join(", "));
                error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
            }
            error.exit()
        });
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    pub(super) fn generate_completions(shell: Shell, modes: ModeRegistry) -> Vec<u8> {
        let settings = modes.iter().flat_map(|mode| mode.options).flat_map(|spec| {
            spec.list_values()
                .into_iter()
                .map(|value| format!("{}={}", spec.name, spec.format_value(value)))
        });
        let settings = BTreeSet::from_iter(settings);
        let mut command = Self::command().mut_subcommands(|command| {
            command.mut_args(|argument| match argument.get_id().as_str() {
                "mode" => argument
                    .value_parser(PossibleValuesParser::new(modes.iter().map(|mode| mode.id))),
                "options" => argument.value_parser(PossibleValuesParser::new(settings.clone())),
                _ => argument,
            })
        });
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command, "orchard", &mut script);
        script
    }
}

impl GameArguments {
    pub(super) fn into_game_request(
        self,
        modes: ModeRegistry,
        fallback_seed: u64,
    ) -> Result<GameRequest, CliError> {
        let mode = modes.find_mode(&self.mode)?;
        if let Some(date) = self.daily {
            return Ok(GameRequest::from_daily(mode, date));
        }
        let mut config = GameConfig::new(mode, self.seed.unwrap_or(fallback_seed));
        let mut level_number = self.stage;
        for option in &self.options {
            let (name, value) = option
                .split_once('=')
                .ok_or_else(|| CliError::Usage(format!("--set takes KEY=VALUE, not '{option}'")))?;
            // URLs pass `stage` alongside the options, so `--set stage=N` is accepted too.
            match value.trim().parse() {
                Ok(number) if name.trim().eq_ignore_ascii_case("stage") => {
                    level_number = Some(number)
                }
                _ => config.options.set(name, value)?,
            }
        }
        let (config, level_origin) =
            levels::apply_level_arguments(config, self.level.as_deref(), level_number, modes)?;
        let is_seed_fixed = self.seed.is_some();
        // `--seed` is the desktop equivalent of opening a challenge link.
        Ok(GameRequest {
            config,
            is_seed_fixed,
            score_to_beat: None,
            is_from_link: is_seed_fixed,
            level_origin,
            daily_date: None,
        })
    }
}
