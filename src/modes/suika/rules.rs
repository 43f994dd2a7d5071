//! Suika's options, jar, eleven fruit tiers, components, player actions and tuning.

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::{Deserialize, Serialize};

use crate::sim::{
    FixedPoint, GameRng, InGame, OptionSpec, Options, PlayerAction, PlayerId, TICKS_PER_SECOND,
    Tuning, TuningError, check_range,
};

/// Enables the reserve slot, which stores one fruit.
pub(super) const HOLD_OPTION: OptionSpec = OptionSpec::new_toggle("hold");
pub(super) const TIMED_OPTION: OptionSpec = OptionSpec::new_toggle("timed");
pub(super) const JAR_SIZE_OPTION: OptionSpec =
    OptionSpec::new_choice("jar", &["small", "normal", "large"], 1);
pub(super) const PLAYERS_OPTION: OptionSpec =
    OptionSpec::new_choice("players", &["1", "2", "bot"], 0);
/// In a match, large merges and chains send fruit to the other jar.
pub(super) const ATTACK_OPTION: OptionSpec = OptionSpec::new_toggle("attack");

pub(super) const VARIANTS_OPTION: OptionSpec =
    OptionSpec::new_flags("variants", &["bowl", "hump", "quakes"]);

/// In the order of the flags of [`VARIANTS_OPTION`].
#[derive(Clone, Copy)]
pub(super) enum Variant {
    Bowl,
    Hump,
    Quakes,
}

impl Variant {
    pub fn is_enabled(self, options: &Options) -> bool {
        options.has_flag(&VARIANTS_OPTION, self as u32)
    }
}

/// The size of each jar. Every jar has its own coordinates and its own physics.
#[derive(Resource, Clone, Copy)]
pub struct Jar {
    pub width: f32,
    /// The height of the limit line above the floor.
    pub limit_height: f32,
}

impl Jar {
    pub const DEFAULT: Self = Self { width: 448.0, limit_height: 505.0 };

    pub(super) fn from_options(options: &Options, tuning: &SuikaTuning) -> Self {
        let scale = tuning.jar_scales[options.get(&JAR_SIZE_OPTION) as usize];
        Self {
            width: (scale * Self::DEFAULT.width).round(),
            limit_height: (scale * Self::DEFAULT.limit_height).round(),
        }
    }

    /// Returns the y of the current fruit's center. The largest droppable fruit just clears
    /// the limit line.
    pub(super) fn get_drop_height(self) -> f32 {
        self.limit_height + 55.0
    }

    /// Clamps `x` so that a fruit of `tier` fits between the walls.
    pub(super) fn clamp_drop_x(self, tier: Tier, x: f32) -> f32 {
        x.clamp(tier.get_radius(), self.width - tier.get_radius())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tier(pub u8);

impl Tier {
    pub const COUNT: u8 = 11;
    /// The number of tiers, from the smallest, that can appear in the `FruitQueue`.
    pub(super) const DROPPABLE_COUNT: u8 = 5;
    const RADII: [f32; Self::COUNT as usize] =
        [17.0, 21.0, 29.0, 35.0, 45.0, 56.0, 65.0, 78.0, 87.0, 109.0, 125.0];

    pub fn get_radius(self) -> f32 {
        Self::RADII[usize::from(self.0)]
    }

    /// Returns the score for merging two fruit of this tier: triangular numbers (1, 3, 6...).
    pub fn get_merge_points(self) -> u32 {
        (1..=u32::from(self.0) + 1).sum()
    }

    /// Returns the tier that a merge produces, or `None` for watermelons, which only despawn.
    pub fn get_next_tier(self) -> Option<Self> {
        Some(Self(self.0 + 1)).filter(|next| next.0 < Self::COUNT)
    }

    pub(super) fn choose_random(rng: &mut GameRng) -> Self {
        Self(rng.random_below(Self::DROPPABLE_COUNT.into()) as u8)
    }
}

#[derive(Component, Clone, Copy)]
#[require(InGame)]
pub struct Fruit {
    /// The owner of its jar.
    pub player: PlayerId,
    pub tier: Tier,
    /// Spawn order within a jar. Unlike an `Entity`, it is deterministic.
    pub serial_number: u32,
    /// Whether it has touched the floor or another fruit.
    pub has_landed: bool,
    /// Consecutive ticks spent above the limit line since landing.
    pub overflow_ticks: u32,
    /// The pose at the previous tick, for render interpolation.
    pub(super) previous_pose: Isometry2d,
}

/// The fruit that have not been dropped into one jar yet. They have no physics bodies.
#[derive(Component, Clone)]
#[require(InGame)]
pub struct FruitQueue {
    pub player: PlayerId,
    /// Whether the jar has overflowed in a match, which may go on without it.
    pub has_ended: bool,
    /// In a match, each jar has a copy of one generator, so that both get the same fruit.
    pub(super) own_rng: Option<GameRng>,
    pub current: Tier,
    pub next: Tier,
    /// The fruit in the reserve slot.
    pub reserved: Option<Tier>,
    /// The last dropped fruit and the tick of its drop. `None` once the cooldown has ended.
    #[entities]
    pub(super) last_drop: Option<LastDrop>,
    /// The x of the drop requested for this tick.
    pub(super) pending_drop_x: Option<f32>,
    /// The number of fruit spawned in this game, by drops and by merges.
    pub(super) spawn_count: u32,
    pub(super) drop_count: u32,
    /// Ticks since the last drop, or since the start.
    pub(super) idle_ticks: u32,
    /// The length of the latest chain of merges, and the tick of its last merge.
    pub(super) chain: (u32, u32),
    /// How many fruit of each tier have been in the jar.
    pub(super) tier_counts: [u32; Tier::COUNT as usize],
}

#[derive(Clone, Copy, MapEntities)]
pub(super) struct LastDrop {
    #[entities]
    pub fruit: Entity,
    pub tick: u32,
}

impl FruitQueue {
    pub fn can_drop(&self) -> bool {
        self.last_drop.is_none() && !self.has_ended
    }

    /// Returns `current`, replaces it with `next`, and chooses a random new `next`.
    pub(super) fn pop_current(&mut self, game_rng: &mut GameRng) -> Tier {
        let rng = self.own_rng.as_mut().unwrap_or(game_rng);
        std::mem::replace(
            &mut self.current,
            std::mem::replace(&mut self.next, Tier::choose_random(rng)),
        )
    }
}

/// Drops the current fruit with its center at this x.
#[derive(Clone, Copy)]
pub struct DropFruit(pub FixedPoint);

impl PlayerAction for DropFruit {
    const OPCODE: u8 = 0;
    fn to_value(self) -> i32 {
        self.0.0
    }
    fn from_value(value: i32) -> Option<Self> {
        Some(Self(FixedPoint(value)))
    }
}

/// Swaps the current fruit with the one in the reserve slot.
#[derive(Clone, Copy)]
pub struct SwapFruit;

impl PlayerAction for SwapFruit {
    const OPCODE: u8 = 1;
    fn to_value(self) -> i32 {
        0
    }
    fn from_value(_: i32) -> Option<Self> {
        Some(Self)
    }
}

#[derive(Resource, Serialize, Deserialize)]
pub struct SuikaTuning {
    pub gravity: f32,
    pub friction: f32,
    #[serde(rename = "bounce")]
    pub restitution: f32,
    /// The fraction of angular velocity that a fruit loses per second.
    #[serde(rename = "spin_drag")]
    pub angular_damping: f32,
    /// Constant deceleration of a fruit's rim, in units per second squared. Without it, a
    /// nearly balanced fruit rolls slowly for many seconds.
    #[serde(rename = "rolling_drag")]
    pub rolling_resistance: f32,
    /// In radians per second. Without it, fruit dropped at one x would form a stable stack.
    #[serde(rename = "drop_spin")]
    pub drop_angular_speed: f32,
    /// The natural frequency of a contact, in Hz.
    #[serde(rename = "stiffness")]
    pub contact_frequency: f32,
    /// The maximum speed at which overlapping fruit separate, which sets a merge's impulse.
    #[serde(rename = "pop_speed")]
    pub max_corrective_speed: f32,
    /// The limit on a landed fruit's upward velocity, in units per second.
    #[serde(rename = "rise_speed")]
    pub max_upward_speed: f32,
    pub substeps: u8,
    pub iterations: u8,
    /// Solver passes that remove the velocity added by penetration correction.
    #[serde(rename = "relaxations")]
    pub stabilization_iterations: u8,
    /// The minimum interval between drops.
    #[serde(default)]
    pub min_drop_cooldown_ticks: u32,
    /// The maximum interval between drops.
    #[serde(rename = "reload_ticks")]
    pub drop_cooldown_ticks: u32,
    /// The game is lost when a fruit stays above the limit line for this many ticks.
    #[serde(rename = "grace_ticks")]
    pub overflow_timeout_ticks: u32,
    /// The duration of a time attack.
    #[serde(rename = "timed_ticks")]
    pub time_limit_ticks: u32,
    /// The scale factor for each value of `JAR_SIZE_OPTION`.
    #[serde(rename = "jars")]
    pub jar_scales: [f32; 3],
}

impl Default for SuikaTuning {
    fn default() -> Self {
        Self {
            gravity: 980.0,
            friction: 0.5,
            restitution: 0.1,
            angular_damping: 1.0,
            rolling_resistance: 80.0,
            drop_angular_speed: 1.2,
            // rapier's 30 Hz lets a deep pile overlap by nearly two units.
            contact_frequency: 100.0,
            max_corrective_speed: 200.0,
            // Limits a bounce to a height of seven units.
            max_upward_speed: 120.0,
            substeps: 1,
            iterations: 2,
            // With one iteration, about one pile in thirty jitters and never sleeps.
            stabilization_iterations: 2,
            min_drop_cooldown_ticks: TICKS_PER_SECOND / 2,
            drop_cooldown_ticks: TICKS_PER_SECOND,
            overflow_timeout_ticks: 2 * TICKS_PER_SECOND,
            time_limit_ticks: 180 * TICKS_PER_SECOND,
            // The small jar still fits a watermelon and a pear side by side.
            jar_scales: [0.85, 1.0, 1.25],
        }
    }
}

impl SuikaTuning {
    /// Returns the initial angular velocity of a fruit dropped at `x`. It rolls the fruit
    /// toward the jar's center, which also prevents stacks against a wall.
    pub(super) fn get_drop_angular_velocity(&self, x: f32, jar: Jar) -> f32 {
        self.drop_angular_speed.copysign(x - jar.width / 2.0)
    }
}

impl Tuning for SuikaTuning {
    fn validate(&self) -> Result<(), TuningError> {
        check_range("gravity", self.gravity, 10.0..=3000.0)?;
        check_range("stiffness", self.contact_frequency, 10.0..=3000.0)?;
        check_range("pop_speed", self.max_corrective_speed, 10.0..=3000.0)?;
        check_range("rise_speed", self.max_upward_speed, 10.0..=3000.0)?;
        check_range("friction", self.friction, 0.0..=1.0)?;
        check_range("bounce", self.restitution, 0.0..=1.0)?;
        check_range("spin_drag", self.angular_damping, 0.0..=10.0)?;
        check_range("drop_spin", self.drop_angular_speed, 0.0..=10.0)?;
        check_range("rolling_drag", self.rolling_resistance, 0.0..=1000.0)?;
        self.jar_scales.iter().try_for_each(|scale| check_range("jars", *scale, 0.6..=4.0))?;
        check_range("iterations", self.iterations, 1..=4)?;
        check_range("relaxations", self.stabilization_iterations, 1..=4)?;
        // 12 solver passes in a tick are three times those of the default.
        check_range(
            "substeps",
            self.substeps,
            1..=12 / (self.iterations + self.stabilization_iterations),
        )?;
        check_range("reload_ticks", self.drop_cooldown_ticks, 10..=600)?;
        check_range(
            "min_drop_cooldown_ticks",
            self.min_drop_cooldown_ticks,
            0..=self.drop_cooldown_ticks,
        )?;
        check_range("grace_ticks", self.overflow_timeout_ticks, 10..=600)
    }
}

pub(super) const ID: &str = "suika";
