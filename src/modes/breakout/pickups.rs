//! Falling bonus pickups: spawning, movement, collection and their effects.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Ball, Bonus, BreakoutState, BreakoutTuning, EffectTimers, Paddle, Perk, Run, TimedEffect,
    bonus::BonusCategory,
    brick_systems::BrickDestroyed,
    constants::{MAX_BALLS, MAX_LIVES},
    rules::{MAX_AIM_DEGREES, PADDLE_WIDTH_RANGE, degrees_to_direction},
};
use crate::sim::{GameRng, InGame, PlayerId, Scores, TICK_SECONDS, TICKS_PER_SECOND};

pub(super) const PICKUP_SIZE: f32 = 28.0;

const MORE_TIME_TICKS: u32 = 7 * TICKS_PER_SECOND;

#[derive(Component, Clone, Copy)]
#[require(InGame)]
pub struct Pickup {
    pub bonus: Bonus,
    pub position: Vec2,
    /// The position at the previous tick, for render interpolation.
    pub(super) previous_position: Vec2,
}

impl Pickup {
    pub fn new(bonus: Bonus, position: Vec2) -> Self {
        Self { bonus, position, previous_position: position }
    }

    /// Returns the key for the collection order: lowest first.
    pub(super) fn get_sort_key(&self) -> (i32, u32, &'static str) {
        (self.position.y as i32, self.position.x.to_bits(), self.bonus.get_name())
    }
}

#[derive(Message)]
pub(super) struct PickupCollected(pub Bonus);

pub(super) fn spawn_pickups(
    mut commands: Commands,
    mut destroyed_bricks: MessageReader<BrickDestroyed>,
    effects: Res<EffectTimers>,
) {
    let gold_shower_bonus =
        effects.is_active(TimedEffect::GoldShower).then_some(Bonus::Points(1000));
    for BrickDestroyed(brick) in
        destroyed_bricks.read().filter(|message| message.is_caused_by_player())
    {
        if let Some(bonus) = brick.bonus.or(gold_shower_bonus) {
            commands.spawn(Pickup::new(bonus, brick.get_center()));
        }
    }
}

pub(super) fn move_pickups(
    mut commands: Commands,
    mut pickups: Query<(Entity, &mut Pickup)>,
    paddle: Single<&Paddle>,
    run: Option<Single<&Run>>,
    effects: Res<EffectTimers>,
    tuning: Res<BreakoutTuning>,
) {
    let step = tuning.pickup_speed * TICK_SECONDS;
    let has_magnet_perk = run.is_some_and(|run| run.get_rank(Perk::Magnet) > 0);
    for (entity, mut pickup) in &mut pickups {
        pickup.previous_position = pickup.position;
        pickup.position.y -= step;
        let is_attracted = match pickup.bonus.get_category() {
            BonusCategory::Positive => {
                has_magnet_perk || effects.is_active(TimedEffect::GoodMagnet)
            }
            BonusCategory::Negative => effects.is_active(TimedEffect::BadMagnet),
            BonusCategory::Neutral => false,
        };
        if is_attracted {
            pickup.position.x += (paddle.x - pickup.position.x).clamp(-1.5 * step, 1.5 * step);
        }
        if pickup.position.y < 0.0 {
            commands.entity(entity).despawn();
        }
    }
}

pub(super) fn collect_pickups(
    mut target: PickupTarget,
    pickups: Query<(Entity, &Pickup)>,
    balls: Query<(), With<Ball>>,
) {
    let collection_rect = target.paddle.get_rect().inflate(PICKUP_SIZE / 2.0);
    let (mut collected, mut uncollected): (Vec<_>, Vec<_>) =
        pickups.iter().partition(|(_, pickup)| collection_rect.contains(pickup.position));
    if collected.is_empty() || !target.paddle.is_solid(&target.effects) {
        return;
    }
    let mut ball_count = balls.count();
    collected.sort_by_key(|(_, pickup)| pickup.get_sort_key());
    for (entity, pickup) in collected {
        target.commands.entity(entity).despawn();
        let bonus = pickup.bonus.resolve_random(&mut target.rng);
        target.apply_bonus(bonus, &mut ball_count);
        if bonus == Bonus::Joker {
            uncollected.sort_by_key(|(_, pickup)| pickup.get_sort_key());
            for (entity, pickup) in uncollected
                .extract_if(.., |(_, pickup)| pickup.bonus.get_category() != BonusCategory::Neutral)
            {
                target.commands.entity(entity).despawn();
                if pickup.bonus.get_category() == BonusCategory::Positive {
                    (0..2).for_each(|_| target.apply_bonus(pickup.bonus, &mut ball_count));
                }
            }
        }
    }
}

/// Everything that a bonus can change.
#[derive(SystemParam)]
pub(super) struct PickupTarget<'w, 's> {
    commands: Commands<'w, 's>,
    paddle: Single<'w, 's, &'static mut Paddle>,
    game_state: Single<'w, 's, &'static mut BreakoutState>,
    effects: ResMut<'w, EffectTimers>,
    scores: ResMut<'w, Scores>,
    rng: ResMut<'w, GameRng>,
    tuning: Res<'w, BreakoutTuning>,
    collected_writer: MessageWriter<'w, PickupCollected>,
}

impl PickupTarget<'_, '_> {
    fn apply_bonus(&mut self, bonus: Bonus, ball_count: &mut usize) {
        match bonus {
            Bonus::Points(points) => self.scores.add(PlayerId::ONE, points),
            Bonus::Timed(effect) => {
                self.effects.add_ticks(effect, self.tuning.get_effect_ticks(effect))
            }
            Bonus::Longer => {
                self.resize_paddle(self.paddle.width + self.tuning.paddle_width_increment)
            }
            Bonus::Shorter => {
                self.resize_paddle(self.paddle.width - self.tuning.paddle_width_increment)
            }
            Bonus::ExtraBall if *ball_count < MAX_BALLS => {
                *ball_count += usize::from(self.tuning.has_exact_ball_limit);
                let direction = Some(degrees_to_direction(
                    self.rng.random_range(-MAX_AIM_DEGREES, MAX_AIM_DEGREES),
                ));
                let ball = self.game_state.create_attached_ball(**self.paddle, &self.tuning);
                self.commands.spawn(Ball { direction, ..ball });
            }
            Bonus::Life => self.game_state.lives = MAX_LIVES.min(self.game_state.lives + 1),
            Bonus::Reset => {
                *self.effects = EffectTimers::default();
                self.paddle.reset_width();
            }
            Bonus::MoreTime => self
                .effects
                .iter_active()
                .for_each(|effect| self.effects.add_ticks(effect, MORE_TIME_TICKS)),
            Bonus::ExtraBall | Bonus::Joker | Bonus::Random => {}
        }
        self.collected_writer.write(PickupCollected(bonus));
    }

    fn resize_paddle(&mut self, width: f32) {
        self.paddle.set_width(width.clamp(PADDLE_WIDTH_RANGE.0, PADDLE_WIDTH_RANGE.1));
    }
}
