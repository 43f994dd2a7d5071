//! Shared test helpers.

pub mod breakout;
mod editor;
mod games;
mod module_graph;
mod simulation;
mod test_app;

pub use editor::iter_modes_with_levels;
pub use games::{leave_game, make_progress, play_until_end};
pub use module_graph::{ImportGraph, build_import_graph, read_files};
use proptest::test_runner::{Config, RngSeed};
pub use simulation::{
    SimulationTestExt, create_config, create_random_config, create_simulation, find_mode,
    find_option, send_random_commands,
};
pub use test_app::{LastGameSuccess, TestApp};

/// Uses a fixed RNG seed, so that property tests generate the same cases on every run.
pub fn create_proptest_config(case_count: u32) -> Config {
    Config {
        cases: case_count,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn read_env_u64(name: &str, default_value: u64) -> u64 {
    std::env::var(name).map_or(default_value, |text| text.parse().unwrap())
}
