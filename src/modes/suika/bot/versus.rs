//! Bot for matches. It predicts a drop from geometry alone, so it is stateless and takes no more
//! than a moment of one frame.

use bevy::{math::FloatOrd, prelude::*};

use super::{
    evaluation::evaluate_pile,
    pile::{Ball, Pile, observe_pile},
    search::sample_drop_positions,
};
use crate::{
    modes::suika::{DropFruit, FruitQueue, Tier, protocol::get_fruit_queue},
    sim::{ActiveGame, BotSeats, BotSkill, FixedPoint, GameRng, InputQueue, PlayerId, TickCount},
};

const CANDIDATE_COUNT: usize = 20;
/// The largest gap, in units, across which a landing fruit is expected to merge.
const MERGE_GAP: f32 = 6.0;
/// The interval between drops once every human's jar has ended, so that nobody waits long.
const HURRIED_INTERVAL_TICKS: u32 = 45;

pub fn play_jars(world: &mut World, BotSeats { player_indices, skill }: BotSeats) {
    let config = world.resource::<ActiveGame>().get_config();
    let (roster, seed, tick) = (config.get_roster(), config.seed, **world.resource::<TickCount>());

    let is_human_playing = world
        .query::<&FruitQueue>()
        .iter(world)
        .any(|queue| !queue.has_ended && !roster.is_bot(queue.player));
    let interval_ticks = match skill {
        _ if !is_human_playing => HURRIED_INTERVAL_TICKS,
        BotSkill::Easy => 150,
        BotSkill::Normal => 120,
        BotSkill::Hard => 100,
    };
    if !(tick + 1).is_multiple_of(interval_ticks) {
        return;
    }
    for player in player_indices.map(PlayerId) {
        let &FruitQueue { current, next, .. } = get_fruit_queue(world, player);
        if get_fruit_queue(world, player).can_drop() {
            let mut rng = GameRng::new(seed ^ u64::from(tick) << 32 ^ u64::from(player.0));
            let x = choose_x(&observe_pile(world, player), [current, next], skill, &mut rng);
            let command = player.create_command(DropFruit(FixedPoint::new(x.round())));
            world.resource_mut::<InputQueue>().push(command);
        }
    }
}

/// Easy drops at random. Normal aims at a fruit of the same tier if it can. Hard takes the
/// tidiest predicted pile.
fn choose_x(pile: &Pile, [current, next]: [Tier; 2], skill: BotSkill, rng: &mut GameRng) -> f32 {
    let x = match skill {
        BotSkill::Easy => None,
        BotSkill::Normal => pile
            .iter()
            .filter(|ball| ball.tier == current)
            .find_map(|ball| pile.find_drop_x(ball, current)),
        BotSkill::Hard => sample_drop_positions(pile, current, CANDIDATE_COUNT)
            .min_by_key(|x| FloatOrd(evaluate_pile(&predict_pile(pile, current, *x), Some(next)))),
    };
    x.unwrap_or_else(|| rng.random_range(0.0, pile.jar.width))
}

/// Returns `pile` after a drop at `x`, as if the fruit stopped at its first contact.
fn predict_pile(pile: &Pile, tier: Tier, x: f32) -> Pile {
    let mut pile = pile.clone();
    let mut ball = Ball { tier, position: Vec2::new(x, pile.compute_landing_height(tier, x)) };
    while let Some(other) =
        pile.find_nearest(ball.tier, ball).filter(|other| other.compute_gap(ball) < MERGE_GAP)
    {
        pile.balls.retain(|remaining| *remaining != other);
        let Some(tier) = ball.tier.get_next_tier() else { return pile };
        ball = Ball { tier, position: ball.position.midpoint(other.position) };
    }
    pile.balls.push(ball);
    pile
}
