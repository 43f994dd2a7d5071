//! Headless simulation, advanced tick by tick by the caller.

use bevy::prelude::*;

use super::{
    ActiveGame, Bot, ExpectedResult, GameConfig, GameStatus, InputQueue, MAX_TICKS, ModeRegistry,
    Observation, PlayerId, Recording, Replay, ReplayError, Round, Scores, SimulationPlugin,
    StepLimit, StepRequest, TickCount, run_bot, run_tick, start_simulation,
    tick::record_idle_ticks, with_tokens,
};

/// Ticks between message buffer updates. Without them, unread messages would accumulate.
const MESSAGE_UPDATE_INTERVAL_TICKS: u32 = 64;

#[derive(Deref, DerefMut)]
pub struct Simulation {
    #[deref]
    world: World,
    /// Since the message buffers were last updated.
    ticks_since_update: u32,
}

impl Simulation {
    pub fn new(config: GameConfig) -> Self {
        let mut app = App::new();
        app.add_plugins(SimulationPlugin(ModeRegistry(std::slice::from_ref(config.mode))));
        let mut world = std::mem::take(app.world_mut());
        start_simulation(&mut world, config);
        Self { world, ticks_since_update: 0 }
    }

    /// Simulates all of `replay`, and checks the result against `replay.expected_result`.
    pub fn verify_replay(replay: &Replay) -> Result<Self, ReplayError> {
        Self::verify_replay_with_progress(replay, || {})
    }

    /// Like [`Self::verify_replay`], and calls `on_tick` after each tick.
    pub fn verify_replay_with_progress(
        replay: &Replay,
        mut on_tick: impl FnMut(),
    ) -> Result<Self, ReplayError> {
        let mut simulation = Self::new(replay.recording.config.clone());
        while simulation.replay_tick(&replay.recording) {
            on_tick();
        }
        replay.expected_result.verify(&mut simulation)?;
        Ok(simulation)
    }

    /// Runs the mode's bot until the game ends or reaches `MAX_TICKS`.
    pub fn run_bot_to_completion(&mut self) {
        let mut bot = (self.resource::<ActiveGame>().get_mode().create_bot)(self);
        while self.run_bot_tick(&mut *bot) {}
    }

    /// Returns whether a tick ran.
    pub fn run_bot_tick(&mut self, bot: &mut dyn Bot) -> bool {
        if self.get_status().is_over() || **self.resource::<TickCount>() >= MAX_TICKS {
            return false;
        }
        run_bot(bot, self);
        self.run_tick()
    }

    pub fn run_tick(&mut self) -> bool {
        let has_run = run_tick(self);
        self.update_messages();
        has_run
    }

    /// Runs the next tick of `recording`, and returns whether there was one.
    pub fn replay_tick(&mut self, recording: &Recording) -> bool {
        let has_run = recording.replay_tick(self);
        if has_run {
            self.update_messages();
        }
        has_run
    }

    fn update_messages(&mut self) {
        self.ticks_since_update = (self.ticks_since_update + 1) % MESSAGE_UPDATE_INTERVAL_TICKS;
        if self.ticks_since_update == 0 {
            self.run_schedule(First);
            self.clear_trackers();
        }
    }

    /// Executes one `line` of the `orchard sim` protocol. On error, the state is unchanged.
    pub fn execute_line(&mut self, line: &str) -> Result<(), String> {
        self.execute_line_with_limit(line, u32::MAX)
    }

    /// Like [`Self::execute_line`], but limits the game's total length to `max_ticks`.
    pub fn execute_line_with_limit(&mut self, line: &str, max_ticks: u32) -> Result<(), String> {
        let parse_command = self.resource::<ActiveGame>().get_mode().parse_command;
        let StepRequest { commands, limit, skip_idle_ticks } =
            with_tokens(line, |tokens| parse_command(tokens, self))?;
        let remaining_ticks = max_ticks.saturating_sub(**self.resource::<TickCount>());
        let (min_ticks, mut tick_limit, is_done): (_, _, fn(&mut World) -> bool) = match limit {
            StepLimit::Ticks(tick_limit) => (tick_limit, tick_limit, |_| false),
            StepLimit::Until(is_done) => (1, remaining_ticks, is_done),
        };
        if min_ticks > remaining_ticks && (!self.get_status().is_over() || !commands.is_empty()) {
            return Err(format!(
                "a recorded game may be {max_ticks} ticks long, and this one has {remaining_ticks} left"
            ));
        }
        if let Some(skip_idle_ticks) = skip_idle_ticks.filter(|_| !self.get_status().is_over()) {
            let skipped_count = skip_idle_ticks(self, tick_limit.saturating_sub(1));
            record_idle_ticks(self, skipped_count);
            tick_limit -= skipped_count;
        }
        for command in commands {
            self.resource_mut::<InputQueue>().push(command);
        }
        for _ in 0..tick_limit {
            if !self.run_tick() || is_done(self) {
                break;
            }
        }
        Ok(())
    }

    pub fn get_status(&self) -> GameStatus {
        *self.resource()
    }

    pub fn get_score(&self) -> u32 {
        self.resource::<Scores>().get(PlayerId::ONE)
    }

    pub fn count_moves(&mut self) -> u32 {
        (self.resource::<ActiveGame>().get_mode().count_moves)(self)
            + self.resource::<Round>().completed_move_count
    }

    pub fn get_observation(&mut self) -> Observation {
        let &GameConfig { mode, seed, .. } = self.resource::<ActiveGame>().get_config();
        (mode.observe)(self).with_common_fields(self, PlayerId::ONE).with_field("seed", seed)
    }

    pub fn compute_result(&mut self) -> ExpectedResult {
        ExpectedResult::from_world(self)
    }
}
