//! Mole: the example game of docs/adding-a-game.md. The tests play it, and the menu does not list it.
//!
//! A mole appears on the left or the right, and the player has a second to press that direction.

#[cfg(feature = "shell")]
pub mod view;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::sim::{
    Bot, DailyRotation, GameRng, GameStatus, InGame, InputQueue, ModeDescriptor, Observation,
    PlayerAction, PlayerId, Scores, SimulationTick, SnapshotAppExt, SpawnGame, StepRequest,
    TICKS_PER_SECOND, TickSystems, Tuning, TuningError, TuningSpec, check_range, in_mode,
};

const ID: &str = "mole";

pub const MODE: ModeDescriptor = ModeDescriptor {
    id: ID,
    options: &[],
    tuning: TuningSpec::for_type::<MoleTuning>(),
    simulation_plugin: |app| {
        app.snapshot_component::<Mole>();
        app.add_systems(SpawnGame(ID), |mut commands: Commands| {
            _ = commands.spawn(Mole::default())
        })
        .add_systems(
            SimulationTick,
            resolve_whacks.in_set(TickSystems::Collision).run_if(in_mode(ID)),
        );
    },
    parse_command: |words, _| match words {
        ["left"] => Ok(StepRequest::from_command(Whack(0))),
        ["right"] => Ok(StepRequest::from_command(Whack(1))),
        ["wait", ticks] => StepRequest::parse_wait(ticks),
        _ => Err(StepRequest::format_unknown_command(words, "left, right, wait N")),
    },
    observe: |world| Observation::default().with_field("side", get_mole(world).side),
    get_checksum_values: |world| vec![get_mole(world).side, get_mole(world).age_ticks],
    level_format: None,
    campaign: None,
    create_bot: |_| Box::new(MoleBot),
    count_moves: |world| world.resource::<Scores>().get(PlayerId::ONE),
    can_undo: false,
    records_score_on_loss: true,
    non_progress_opcodes: &[],
    match_format: None,
    daily_rotation: DailyRotation::SEED_ONLY,
};

#[derive(Resource, Serialize, Deserialize)]
struct MoleTuning {
    timeout_ticks: u32,
    target_score: u32,
}

impl Default for MoleTuning {
    fn default() -> Self {
        Self { timeout_ticks: TICKS_PER_SECOND, target_score: 20 }
    }
}

impl Tuning for MoleTuning {
    fn validate(&self) -> Result<(), TuningError> {
        check_range("timeout_ticks", self.timeout_ticks, 1..=600)
    }
}

#[derive(Component, Clone, Copy, Default)]
#[require(InGame)]
struct Mole {
    /// 0 for left, 1 for right.
    side: u32,
    age_ticks: u32,
}

fn get_mole(world: &mut World) -> Mole {
    *world.query::<&Mole>().single(world).expect("there is one mole")
}

/// The command to hit one side.
struct Whack(u32);

impl PlayerAction for Whack {
    const OPCODE: u8 = 0;
    fn to_value(self) -> i32 {
        self.0 as i32
    }
    fn from_value(value: i32) -> Option<Self> {
        Some(Self(value as u32 % 2))
    }
}

fn resolve_whacks(
    mut mole: Single<&mut Mole>,
    input_queue: Res<InputQueue>,
    tuning: Res<MoleTuning>,
    mut rng: ResMut<GameRng>,
    mut scores: ResMut<Scores>,
    mut status: ResMut<GameStatus>,
) {
    mole.age_ticks += 1;
    if input_queue.iter_actions().any(|Whack(side)| side == mole.side) {
        **mole = Mole { side: rng.random_below(2), age_ticks: 0 };
        scores.add(PlayerId::ONE, 1);
    }
    if scores.get(PlayerId::ONE) >= tuning.target_score {
        *status = GameStatus::Won("mole-won");
    } else if mole.age_ticks > tuning.timeout_ticks {
        *status = GameStatus::Lost("mole-lost");
    }
}

struct MoleBot;

impl Bot for MoleBot {
    fn update(&mut self, world: &mut World) {
        if let Mole { side, age_ticks: 20.. } = get_mole(world) {
            world.resource_mut::<InputQueue>().push(Whack(side));
        }
    }
}
