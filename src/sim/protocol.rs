//! The requests of the `orchard sim` protocol.

use bevy::prelude::*;

use super::{FixedPoint, PlayerCommand, TICKS_PER_SECOND};

/// One hour of simulated time.
const MAX_WAIT_TICKS: u32 = 3600 * TICKS_PER_SECOND;

/// Commands for the next tick, and the limit at which stepping stops.
pub struct StepRequest {
    pub commands: Vec<PlayerCommand>,
    pub limit: StepLimit,
    /// Applies up to the given number of ticks in which nothing but timers would change, and
    /// returns their number. `commands` must have the same effect after them as before.
    pub skip_idle_ticks: Option<fn(&mut World, u32) -> u32>,
}

#[derive(Clone, Copy)]
pub enum StepLimit {
    Ticks(u32),
    /// Runs until the predicate returns `true` after a tick.
    Until(fn(&mut World) -> bool),
}

impl StepRequest {
    pub fn new(commands: Vec<PlayerCommand>, limit: StepLimit) -> Self {
        Self { commands, limit, skip_idle_ticks: None }
    }

    pub fn from_command(command: impl Into<PlayerCommand>) -> Self {
        Self::new(vec![command.into()], StepLimit::Ticks(1))
    }

    pub fn parse_wait(ticks: &str) -> Result<Self, String> {
        match ticks.parse() {
            Ok(ticks @ 0..=MAX_WAIT_TICKS) => Ok(Self::new(Vec::new(), StepLimit::Ticks(ticks))),
            _ => {
                Err(format!("wait takes a whole number from 0 to {MAX_WAIT_TICKS}, not '{ticks}'"))
            }
        }
    }

    /// Returns the error message for `tokens` that match none of `valid_commands`.
    pub fn format_unknown_command(tokens: &[&str], valid_commands: &str) -> String {
        format!("'{}' is not a command; the commands are {valid_commands}", tokens.join(" "))
    }
}

impl std::str::FromStr for FixedPoint {
    type Err = String;

    fn from_str(token: &str) -> Result<Self, String> {
        match token.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(Self::new(number as f32)),
            _ => Err(format!("'{token}' is not a number")),
        }
    }
}

/// Calls `parse` with the lowercase tokens of `line`.
pub fn with_tokens<T>(line: &str, parse: impl FnOnce(&[&str]) -> T) -> T {
    parse(&Vec::from_iter(line.to_lowercase().split_whitespace()))
}
