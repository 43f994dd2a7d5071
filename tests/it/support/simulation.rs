//! Helpers that create, drive and modify a headless `Simulation`.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use orchard_arcade::{
    grid::{
        Board, Body, Cell, Direction, Food, Layer, Occupancy, Segment, protocol, spawn_body,
        spawn_food,
    },
    modes::MODES,
    sim::{
        GameConfig, GameRng, InputQueue, ModeDescriptor, Observation, OptionSpec, Options,
        PlayerCommand, PlayerId, Simulation, Undo,
    },
};

/// `options` is a query string.
pub fn create_config(mode: &str, seed: u64, options: &str) -> GameConfig {
    let mut config = GameConfig::new(MODES.find_mode(mode).unwrap(), seed);
    config.options.set_query(options).unwrap();
    config
}

pub fn create_simulation(mode: &str, seed: u64, options: &str) -> Simulation {
    Simulation::new(create_config(mode, seed, options))
}

/// Creates a config with a random value for each option. With probability 1/2 it also selects
/// a built-in level, if `mode` has levels.
pub fn create_random_config(mode: &'static ModeDescriptor, seed: u64) -> GameConfig {
    let (mut config, mut rng) = (GameConfig::new(mode, seed), GameRng::new(seed));
    for spec in mode.options {
        for _ in 0..rng.random_below(12) {
            config.options = config.options.with_stepped_value(spec, 1);
        }
        if spec.has_flags() {
            // No flag in a third of the games, and each with probability 1/4 in the others.
            let mask = rng.random_below(u32::MAX) & rng.random_below(u32::MAX);
            config.options = config.options.with_flags(spec, mask * rng.random_below(3).min(1));
        }
    }
    // Most combinations of the options are matches, so half are made games for one player.
    if rng.random_below(2) == 0 {
        let defaults = Options::from_defaults(mode.options);
        config.options =
            config.options.with_values_from(&defaults, |spec| mode.is_match_option(spec));
    }
    match mode.level_format.as_ref().filter(|_| rng.random_below(2) == 0) {
        Some(level_format) => config
            .with_level(
                None,
                1 + rng.random_below(level_format.list_built_in_levels().len() as u32),
            )
            .unwrap(),
        None => config,
    }
}

/// Runs `tick_count` ticks with random commands, some of which are invalid for the mode.
pub fn send_random_commands(game: &mut Simulation, seed: u64, tick_count: u32) {
    let mut rng = GameRng::new(seed);
    for _ in 0..tick_count {
        let command = match rng.random_below(40) {
            0..=2 => Some((0, rng.random_below(4))),
            3..=4 => Some((0, rng.random_below(10_000))),
            5 => Some((1, rng.random_below(2))),
            _ => None,
        };
        if let Some((opcode, value)) = command {
            game.resource_mut::<InputQueue>().push(PlayerCommand {
                player: PlayerId(rng.random_below(12).saturating_sub(5) as u8),
                opcode,
                value: value as i32,
            });
        }
        if game.get_status().is_over() {
            game.resource_mut::<InputQueue>().push(Undo);
        }
        game.run_tick();
    }
}

pub trait SimulationTestExt {
    /// Sends the comma-separated `orchard sim` protocol `lines`, and returns the observation.
    fn send_lines(&mut self, lines: &str) -> Observation;
    fn get_body_cells(&mut self) -> Vec<(i16, i16)>;
    fn get_board(&mut self) -> Board;
    fn get_cells_with(&mut self, flag: Occupancy) -> Vec<(i16, i16)>;
    /// Replaces the body and the food. `body` is ordered head first.
    fn set_body_and_food(&mut self, body: &[(i16, i16)], heading: Direction, food: (i16, i16));
}

impl SimulationTestExt for Simulation {
    fn send_lines(&mut self, lines: &str) -> Observation {
        lines.split(',').for_each(|line| self.execute_line(line).unwrap());
        self.get_observation()
    }

    fn get_body_cells(&mut self) -> Vec<(i16, i16)> {
        protocol::get_body(self).1.iter().map(|segment| (segment.cell.x, segment.cell.y)).collect()
    }

    fn get_board(&mut self) -> Board {
        protocol::get_board(self).clone()
    }

    fn get_cells_with(&mut self, flag: Occupancy) -> Vec<(i16, i16)> {
        protocol::get_board(self).iter_cells_with(flag).map(|cell| (cell.x, cell.y)).collect()
    }

    fn set_body_and_food(&mut self, cells: &[(i16, i16)], heading: Direction, food: (i16, i16)) {
        let cells: Vec<_> = cells.iter().map(|&(x, y)| Cell::new(x, y)).collect();
        let replace_entities =
            move |mut commands: Commands,
                  mut board: Single<&mut Board>,
                  mut body: Single<&mut Body>,
                  old_entities: Query<Entity, Or<(With<Segment>, With<Food>)>>| {
                old_entities.iter().for_each(|entity| commands.entity(entity).despawn());
                for cell in board.iter_cells() {
                    board[cell].remove(Occupancy::BODY | Occupancy::EXPOSED | Occupancy::FOOD);
                }
                let layer: Layer = body.layer;
                **body = spawn_body(&mut commands, &mut board, &cells, heading, layer);
                spawn_food(&mut commands, &mut board, Cell::new(food.0, food.1));
            };
        self.run_system_once(replace_entities).unwrap();
    }
}

pub fn find_mode(id: &str) -> &'static ModeDescriptor {
    MODES.find_mode(id).unwrap()
}

pub fn find_option(mode: &'static ModeDescriptor, name: &str) -> &'static OptionSpec {
    mode.options.iter().find(|spec| spec.name == name).unwrap()
}
