//! `orchard sim`: reads commands from stdin, and writes JSON observations to stdout.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use super::{Recorder, recorder::RecordedGame, streams::MAX_LINE_BYTES};
use crate::sim::{
    ActiveGame, GameConfig, MAX_TICKS, Observation, Simulation, level_file, with_tokens,
};

const BUFFER_BYTES: usize = 64 << 10;

pub(super) fn run_protocol_loop(config: GameConfig, recorder: &Recorder) -> io::Result<()> {
    recorder.start_game(config);
    let mut input = BufReader::with_capacity(BUFFER_BYTES, io::stdin().lock());
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    write_response(&mut output, Ok(recorder.with_simulation(Simulation::get_observation)))?;
    let mut line = Vec::new();
    loop {
        // Answers are batched only while more commands are waiting.
        if !input.buffer().contains(&b'\n') {
            output.flush()?;
        }
        line.clear();
        if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            write_response(
                &mut output,
                Err(format!("a line may be {MAX_LINE_BYTES} bytes at most")),
            )?;
            output.flush()?;
            input.skip_until(b'\n')?;
            continue;
        }
        for (_, line) in level_file::enumerate_lines(String::from_utf8_lossy(&line).trim_end()) {
            let response = recorder.with_game(|game| {
                execute_line(game, line, recorder.is_recording())
                    .map(|()| game.simulation.get_observation())
            });
            write_response(&mut output, response)?;
        }
    }
}

/// Executes a command that every mode has, or else passes `line` to the mode.
fn execute_line(game: &mut RecordedGame, line: &str, is_recording: bool) -> Result<(), String> {
    with_tokens(line, |tokens| match tokens {
        ["reset"] => reset_game(game, None),
        ["reset", seed] => reset_game(game, Some(seed)),
        ["save", name] => game.saved_states.save_state(name, &mut game.simulation, is_recording),
        ["restore", name] => game.saved_states.restore_state(name, &mut game.simulation),
        ["reset" | "save" | "restore", ..] => {
            Err("the forms are reset, reset SEED, save NAME and restore NAME".into())
        }
        _ => game
            .simulation
            .execute_line_with_limit(line, if is_recording { MAX_TICKS } else { u32::MAX }),
    })
}

/// Without a `seed`, uses the one after the current game's.
fn reset_game(game: &mut RecordedGame, seed: Option<&str>) -> Result<(), String> {
    let mut config = game.simulation.resource::<ActiveGame>().get_config().clone();
    config.seed = match seed {
        Some(text) => text.parse().map_err(|_| {
            format!("a seed is a whole number from 0 to {}, not '{text}'", u64::MAX)
        })?,
        None => config.seed.wrapping_add(1),
    };
    game.restart_simulation(config);
    Ok(())
}

fn write_response(
    output: &mut impl Write,
    response: Result<Observation, String>,
) -> io::Result<()> {
    let observation =
        response.unwrap_or_else(|error| Observation::default().with_field("error", error));
    output.write_all(observation.as_bytes())?;
    output.write_all(b"\n")
}
