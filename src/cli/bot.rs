//! `orchard bot`: runs games with the built-in bot, and prints a JSON summary of each.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::{Recorder, streams::print_json};
use crate::sim::{GameConfig, MAX_TICKS, Replay, Simulation, TickCount, find_end_reason};

const PROGRESS_INTERVAL_TICKS: u32 = 256;
/// The bot gives up after this many ticks without a point. It is seven laps of the largest lawn.
const STALL_TIMEOUT_TICKS: u32 = 500_000;

#[derive(Default)]
struct Summary {
    game_count: u64,
    win_count: u64,
    score_sum: u64,
    move_sum: u64,
    /// The score and seed of the best game. Of equal scores, the first counts.
    best_game: Option<(u32, u64)>,
}

pub(super) fn run_games(
    mut config: GameConfig,
    game_count: u64,
    records_best: bool,
    recorder: &Recorder,
) -> io::Result<()> {
    // Renders to stderr, and only if stderr is a terminal.
    let progress_bar = ProgressBar::new(game_count).with_style(
        ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {msg}")
            .expect("the template should parse"),
    );
    let mut summary = Summary::default();
    for _ in 0..game_count {
        recorder.start_game(config.clone());
        let reason = play_game(&config, recorder, &progress_bar);
        let line = recorder.with_game(|game| {
            let simulation = &mut game.simulation;
            let status = simulation.get_status().as_str();
            let (score, moves) = (simulation.get_score(), simulation.count_moves());
            summary.game_count += 1;
            summary.win_count += u64::from(status == "won");
            summary.score_sum += u64::from(score);
            summary.move_sum += u64::from(moves);
            if summary.best_game.is_none_or(|(best_score, _)| score > best_score) {
                summary.best_game = Some((score, config.seed));
                game.kept_replay = records_best.then(|| Replay::from_world(simulation));
            }
            json!({
                "seed": config.seed,
                "status": status,
                "reason": reason,
                "score": score,
                "ticks": **simulation.resource::<TickCount>(),
                "moves": moves,
            })
        });
        progress_bar.suspend(|| print_json(&line))?;
        progress_bar.inc(1);
        config.seed = config.seed.wrapping_add(1);
    }
    progress_bar.finish_and_clear();
    print_summary(&summary)
}

/// Returns why the game ended, or why the bot stopped playing it.
fn play_game(config: &GameConfig, recorder: &Recorder, progress_bar: &ProgressBar) -> &'static str {
    let mut bot = recorder.with_simulation(|simulation| (config.mode.create_bot)(simulation));
    let (mut last_score, mut last_score_tick) = (0, 0);
    let mut run_tick = |simulation: &mut Simulation| {
        let (tick, score) = (**simulation.resource::<TickCount>(), simulation.get_score());
        if tick.is_multiple_of(PROGRESS_INTERVAL_TICKS) {
            progress_bar.set_message(format!("tick {tick}, score {score}"));
        }
        if std::mem::replace(&mut last_score, score) != score {
            last_score_tick = tick;
        }
        tick - last_score_tick < STALL_TIMEOUT_TICKS && simulation.run_bot_tick(&mut *bot)
    };
    while recorder.with_simulation(&mut run_tick) {}
    recorder.with_simulation(|simulation| {
        match find_end_reason(simulation).filter(|_| simulation.get_status().is_over()) {
            Some(reason) => reason,
            None if **simulation.resource::<TickCount>() >= MAX_TICKS => "tick-limit",
            None => "stalled",
        }
    })
}

fn print_summary(summary: &Summary) -> io::Result<()> {
    let Summary {
        game_count: game_count @ 2..,
        win_count,
        score_sum,
        move_sum,
        best_game: Some((best_score, best_seed)),
    } = *summary
    else {
        return Ok(());
    };
    let [mean_score, mean_moves] = [score_sum, move_sum].map(|sum| sum as f64 / game_count as f64);
    writeln!(
        io::stderr(),
        "{game_count} games, {win_count} won; mean score {mean_score:.1}, mean moves {mean_moves:.1}; best score {best_score}, with seed {best_seed}"
    )
}
