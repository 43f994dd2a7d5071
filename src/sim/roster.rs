//! Who plays a match: the humans and the bots, as the options select them.

use std::ops::Range;

use bevy::prelude::*;

use super::{Observation, OptionSpec, OptionValues, Options, PlayerId, StepRequest};

pub const MAX_PLAYER_COUNT: u8 = 6;
/// A mode with matches declares this option, and one named `players`: a count of humans, or `bot`
/// for one human against one bot. With more than two players it also declares [`BOTS_OPTION`].
pub const SKILL_OPTION: OptionSpec =
    OptionSpec::new_choice("skill", &["easy", "normal", "hard"], 1);
pub const BOTS_OPTION: OptionSpec = OptionSpec::new_number("bots", &[0, 1, 2, 3, 4, 5]);
const PLAYERS_OPTION_NAME: &str = "players";

pub struct MatchFormat {
    pub max_player_count: u8,
    pub max_human_count: u8,
    /// The mode's options that apply only to a match.
    pub rule_options: &'static [OptionSpec],
    /// Queues the bots' commands before a tick. They are recorded like a human's, so a change to
    /// a bot does not affect existing replays.
    pub run_bots: fn(&mut World, BotSeats),
    /// Like `ModeDescriptor::observe`, as if the player were the first.
    pub observe_player: fn(&mut World, PlayerId) -> Observation,
    /// Like `ModeDescriptor::parse_command`, for the commands of that player alone.
    pub parse_player_command: fn(&[&str], &mut World, PlayerId) -> Result<StepRequest, String>,
    /// Whether the player can still act in this round.
    pub is_player_active: fn(&mut World, PlayerId) -> bool,
}

/// The players that the built-in bot controls, and how well it plays them.
#[derive(Clone)]
pub struct BotSeats {
    pub player_indices: Range<u8>,
    pub skill: BotSkill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotSkill {
    Easy,
    Normal,
    Hard,
}

/// The humans have the lowest `PlayerId`s.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roster {
    pub human_count: u8,
    pub bot_count: u8,
    pub bot_skill: BotSkill,
}

impl Roster {
    /// Bots beyond [`MAX_PLAYER_COUNT`] players are left out.
    pub fn from_options(options: &Options) -> Self {
        let players = options.iter().find_map(|(spec, value)| match spec.values {
            OptionValues::Choice(choices) if spec.name == PLAYERS_OPTION_NAME => {
                Some(choices[value as usize])
            }
            _ => None,
        });
        let human_count = players.and_then(|text| text.parse().ok()).unwrap_or(1);
        let bot_count = (options.get(&BOTS_OPTION) as u8).max((players == Some("bot")).into());
        let skills = [BotSkill::Easy, BotSkill::Normal, BotSkill::Hard];
        Self {
            human_count,
            bot_count: bot_count.min(MAX_PLAYER_COUNT - human_count),
            bot_skill: skills[options.get(&SKILL_OPTION) as usize],
        }
    }

    /// Sets the counts in `options`, as far as the mode declares values for them.
    pub fn write_counts(self, options: &mut Options) {
        let has_bots_option = options.set(BOTS_OPTION.name, &self.bot_count.to_string()).is_ok();
        let is_bot_needed = !has_bots_option && self.bot_count > 0;
        let players = if is_bot_needed { "bot".into() } else { self.human_count.to_string() };
        let _ = options.set(PLAYERS_OPTION_NAME, &players);
    }

    pub fn count_players(self) -> u8 {
        self.human_count + self.bot_count
    }

    pub fn is_versus(self) -> bool {
        self.count_players() > 1
    }

    pub fn get_bot_seats(self) -> BotSeats {
        BotSeats { player_indices: self.human_count..self.count_players(), skill: self.bot_skill }
    }

    /// Returns the seats that `orchard bot` and a demo play in place of the humans.
    pub fn get_human_seats(self) -> BotSeats {
        BotSeats { player_indices: 0..self.human_count, skill: BotSkill::Normal }
    }

    pub fn is_bot(self, player: PlayerId) -> bool {
        player.0 >= self.human_count
    }

    pub fn iter_players(self) -> impl Iterator<Item = PlayerId> + Clone {
        (0..self.count_players()).map(PlayerId)
    }
}

impl MatchFormat {
    pub(super) fn has_option(&self, option: &OptionSpec) -> bool {
        [PLAYERS_OPTION_NAME, BOTS_OPTION.name, SKILL_OPTION.name].contains(&option.name)
            || self.rule_options.contains(option)
    }
}
