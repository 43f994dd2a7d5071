//! Measures each perk's worth with the bot (docs/bots.md). It takes minutes, so it runs on request:
//! `BUILD_COUNT=100 cargo test perk_balance -- --ignored --nocapture`.

use orchard_arcade::{
    modes::breakout::{ChoosePerk, MODE, Perk, Run},
    sim::{
        ActiveGame, CLEARED_LEVELS_COUNTER, GameConfig, GameCounters, GameRng, InputQueue,
        Simulation, Snapshot,
    },
};

/// The perks of a build before the one that is measured, and the levels that it is measured over.
const BUILD_SIZE: u32 = 3;
const MEASURED_LEVEL_COUNT: u32 = 2;

/// Takes `perk` in place of the offer, and lets the bot clear a level.
fn play_level(game: &mut Simulation, perk: Option<Perk>) {
    game.query::<&mut Run>().single_mut(game).unwrap().offer = Vec::from_iter(perk);
    game.resource_mut::<InputQueue>().push(ChoosePerk(0));
    game.run_tick();
    let count_levels =
        |game: &Simulation| game.resource::<GameCounters>().get(CLEARED_LEVELS_COUNTER);
    let (level_count, mut bot) = (count_levels(game), (MODE.create_bot)(game));
    while count_levels(game) == level_count && game.run_bot_tick(&mut *bot) {}
}

/// Returns the points with each perk as a multiple of those without, after a random build.
fn measure_gains(seed: u64) -> Vec<f64> {
    let (mut config, mut rng) = (GameConfig::new(&MODE, seed), GameRng::new(seed));
    config.options.set("run", "true").unwrap();
    let mut game = Simulation::new(config);
    for _ in 0..BUILD_SIZE {
        play_level(&mut game, rng.choose_item(Perk::iter_all()));
    }
    let (snapshot, initial_score) = (Snapshot::capture(&game), game.get_score());
    let recording = game.resource::<ActiveGame>().recording.clone();
    let mut measure_points = |perk: Option<Perk>| {
        snapshot.restore(&mut game, &recording);
        (0..MEASURED_LEVEL_COUNT)
            .for_each(|index| play_level(&mut game, perk.filter(|_| index == 0)));
        f64::from(game.get_score() - initial_score + 1)
    };
    let baseline = measure_points(None);
    Perk::iter_all().map(|perk| measure_points(Some(perk)) / baseline).collect()
}

#[test]
#[ignore = "takes minutes"]
fn no_perk_is_useless_or_always_best() {
    let build_count = crate::support::read_env_u64("BUILD_COUNT", 100);
    let builds = Vec::from_iter((100..100 + build_count).map(measure_gains));
    let results = Vec::from_iter(Perk::iter_all().map(|perk| {
        let gains = || builds.iter().map(|gains| (gains[perk as usize], gains));
        let mean_gain = gains().map(|(gain, _)| gain).sum::<f64>() / build_count as f64;
        let best_count =
            gains().filter(|(gain, all)| all.iter().all(|other| other <= gain)).count();
        println!("{:12} {mean_gain:.2} times the points, best in {best_count}", perk.get_name());
        (perk, mean_gain, best_count as u64)
    }));
    for (perk, mean_gain, best_count) in results {
        assert!(mean_gain > 1.1 && 4 * best_count < build_count, "{perk:?}");
    }
}
