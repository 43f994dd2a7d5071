//! Lets an external program play, in the `orchard sim` protocol.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use bevy::{platform::cell::SyncCell, prelude::*};
use serde_json::json;

use super::bot_process::{BotCommand, BotProcess};
use crate::sim::{
    ActiveGame, Bot, BotStatus, GameStatus, InputQueue, Observation, PlayerCommand, PlayerId,
    Round, StepLimit, StepRequest, with_tokens,
};

/// The longest that one poll blocks, so that a window keeps drawing and a signal is handled.
const POLL_TIMEOUT: Duration = Duration::from_millis(5);
/// The ticks that a move of a turn-based game stays on screen.
const TURN_DISPLAY_TICKS: u32 = 18;
/// A longer cause, which quotes the bot's line, is cut off.
const MAX_CAUSE_CHARS: usize = 240;
const MAX_QUOTED_CHARS: usize = 40;

enum Phase {
    /// The bot is to be sent the state.
    Due,
    /// Holds when the state was sent.
    Thinking(Instant),
    /// Holds the bot's commands, which have not been queued, and when to ask it again.
    Answered(Vec<PlayerCommand>, StepLimit),
    /// A tick has run since the limit was last checked.
    Stepping(StepLimit),
}

pub(super) struct ProgramBot {
    command: BotCommand,
    /// Started by the first poll.
    process: SyncCell<Option<BotProcess>>,
    /// Its seat in a refereed match. Without one, it plays as in `orchard sim`.
    seat: Option<PlayerId>,
    /// In a match it forfeits after this. Otherwise it gets one warning.
    answer_timeout: Duration,
    phase: Phase,
}

impl ProgramBot {
    pub(super) fn new(
        command: BotCommand,
        seat: Option<PlayerId>,
        answer_timeout: Duration,
    ) -> Self {
        Self { command, process: SyncCell::new(None), seat, answer_timeout, phase: Phase::Due }
    }

    /// A match's state has no seed, from which a bot could compute what is to come.
    fn observe_game(&self, world: &mut World) -> Observation {
        let config = world.resource::<ActiveGame>().get_config();
        let (mode, seed) = (config.mode, config.seed);
        match self.seat.zip(mode.match_format.as_ref()) {
            Some((player, format)) => {
                (format.observe_player)(world, player).with_common_fields(world, player)
            }
            None => (mode.observe)(world)
                .with_common_fields(world, PlayerId::ONE)
                .with_field("seed", seed),
        }
    }

    fn parse_answer(&self, line: &str, world: &mut World) -> Result<Phase, String> {
        let mode = world.resource::<ActiveGame>().get_mode();
        let StepRequest { commands, limit, .. } =
            with_tokens(line, |tokens| match self.seat.zip(mode.match_format.as_ref()) {
                Some((player, format)) => (format.parse_player_command)(tokens, world, player),
                None => (mode.parse_command)(tokens, world),
            })
            .map_err(|error| {
                let line: String = line.trim().chars().take(MAX_QUOTED_CHARS).collect();
                format!("it answered \"{line}\" (debug output belongs on standard error): {error}")
            })?;
        Ok(Phase::Answered(
            commands,
            if mode.can_undo { StepLimit::Ticks(TURN_DISPLAY_TICKS) } else { limit },
        ))
    }

    fn can_act(&self, world: &mut World) -> bool {
        let format = world.resource::<ActiveGame>().get_mode().match_format.as_ref();
        !world.resource::<Round>().is_over()
            && self
                .seat
                .zip(format)
                .is_none_or(|(player, format)| (format.is_player_active)(world, player))
    }

    /// Returns whether the next tick may run.
    fn advance_phase(&mut self, world: &mut World) -> Result<bool, String> {
        if world.resource::<Round>().is_over() {
            self.phase = Phase::Due;
        }
        if let Phase::Stepping(limit) = self.phase {
            self.phase = match limit {
                StepLimit::Ticks(0 | 1) => Phase::Due,
                StepLimit::Ticks(tick_count) => {
                    Phase::Answered(Vec::new(), StepLimit::Ticks(tick_count - 1))
                }
                StepLimit::Until(is_done) if is_done(world) => Phase::Due,
                StepLimit::Until(_) => Phase::Answered(Vec::new(), limit),
            };
        }
        if matches!(self.phase, Phase::Due) && self.can_act(world) {
            let observation = self.observe_game(world);
            self.start_process()?.send_line(observation.as_bytes());
            self.phase = Phase::Thinking(Instant::now());
            // Returning lets the other bots of a match think at the same time.
            if self.seat.is_some() {
                return Ok(false);
            }
        }
        let Phase::Thinking(start_time) = self.phase else { return Ok(true) };
        match self.start_process()?.receive_line(POLL_TIMEOUT)? {
            Some(line) => self.phase = self.parse_answer(&line, world)?,
            None if start_time.elapsed() < self.answer_timeout => return Ok(false),
            None => {
                let cause = format!(
                    "it gave no answer within {:?}; does it flush each line?",
                    self.answer_timeout
                );
                if self.seat.is_some() {
                    return Err(cause);
                }
                let _ = writeln!(io::stderr(), "orchard: waiting for the bot: {cause}");
                self.answer_timeout = Duration::MAX;
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Returns the running process, if there is one.
    fn start_process(&mut self) -> Result<&BotProcess, String> {
        match self.process.get() {
            Some(process) => Ok(process),
            slot => Ok(slot.insert(
                BotProcess::spawn(&self.command)
                    .map_err(|error| format!("it could not be started: {error}"))?,
            )),
        }
    }
}

impl Bot for ProgramBot {
    fn update(&mut self, world: &mut World) {
        if let Phase::Answered(commands, limit) = &self.phase {
            commands.iter().for_each(|command| world.resource_mut::<InputQueue>().push(*command));
            self.phase = Phase::Stepping(*limit);
        }
    }

    fn poll_status(&mut self, world: &mut World) -> BotStatus {
        if world.resource::<GameStatus>().is_over() {
            if let Some(mut process) = self.process.get().take() {
                let observation = self.observe_game(world);
                process.close_input(observation.as_bytes());
                if self.seat.is_none() {
                    let [status, reason, score] =
                        ["status", "reason", "score"].map(|name| &observation[name]);
                    let _ = writeln!(
                        io::stdout(),
                        "{}",
                        json!({ "status": status, "reason": reason, "score": score })
                    );
                }
            }
            return BotStatus::Ready;
        }
        match self.advance_phase(world) {
            Ok(true) => BotStatus::Ready,
            Ok(false) => BotStatus::Thinking,
            Err(cause) => BotStatus::Failed(
                cause
                    .chars()
                    .filter(|character| !character.is_control())
                    .take(MAX_CAUSE_CHARS)
                    .collect(),
            ),
        }
    }
}
