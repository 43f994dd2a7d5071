//! In-process benchmarks. `scripts/bench` runs them alongside their baselines.
//! Each prints its metrics as JSON lines.

mod frames;
mod scenes;
#[path = "../../tests/it/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
mod support;
mod ticks;
mod window;

use std::path::Path;

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["drops"] => ticks::print_drops(),
        ["suika"] => ticks::bench_suika(),
        ["scaling"] => ticks::bench_scaling(),
        ["scenes", directory] => scenes::write_scene_replays(Path::new(directory)),
        ["frames", directory] => frames::bench_worst_case_frames(Path::new(directory)),
        ["waits", directory] => frames::bench_wait_times(Path::new(directory)),
        ["memory"] => frames::bench_memory(),
        ["latency"] => window::bench_input_latency(),
        ["default-loop"] => window::run_with_default_event_loop(),
        _ => eprintln!("run scripts/bench"),
    }
}

fn print_metric(name: &str, value: impl serde::Serialize) {
    println!("{}", serde_json::json!({ name: value }));
}

fn measure_milliseconds(operation: impl FnOnce()) -> f64 {
    let start_time = std::time::Instant::now();
    operation();
    start_time.elapsed().as_secs_f64() * 1e3
}
