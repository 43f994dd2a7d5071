//! The rules of Snake and Suika matches, and their bots.

use std::collections::BTreeSet;

use bevy::prelude::*;
use orchard_arcade::{
    grid::Occupancy,
    modes::{
        MODES,
        suika::{FruitQueue, Tier, spawn_fruit},
    },
    sim::{GameConfig, GameStatus, PlayerId, Replay, Round, Simulation, TickCount},
};
use serde_json::{Value, json};

use crate::support::{
    SimulationTestExt, create_config, create_random_config, create_simulation, find_mode,
    read_env_u64,
};

fn list_field(state: &Value, field: &str) -> Vec<Value> {
    state.as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

fn run_bot_match(config: GameConfig) -> Simulation {
    let mut game = Simulation::new(config);
    game.run_bot_to_completion();
    game
}

#[test]
fn options_select_up_to_six_snakes() {
    for (options, expected_count) in
        [("players=2", 2), ("players=bot", 2), ("bots=3", 4), ("players=4&bots=5", 6)]
    {
        let state = create_simulation("snake", 1, options).get_observation();
        assert_eq!(
            list_field(&state["snakes"], "alive"),
            vec![json!(true); expected_count],
            "{options}"
        );
    }
}

#[test]
fn numbered_words_steer_other_humans_only() {
    let mut game = create_simulation("snake", 1, "players=4&bots=1&size=30");
    // A snake that heads right refuses the reversal to the left, and stays horizontal.
    game.send_lines("left left2 left3 left4");
    let state = game.send_lines("up down2 up3 down4");
    assert_eq!(list_field(&state["snakes"], "heading")[..4], ["up", "down", "up", "down"]);
    game.execute_line("up5").unwrap_err();
}

#[test]
fn crashed_snake_becomes_apples_and_last_one_takes_round() {
    let mut game = create_simulation("snake", 1, "players=3&size=30");
    let mut alive_counts = vec![3];
    while !game.resource::<Round>().is_over() {
        let apple_count = game.get_cells_with(Occupancy::FOOD).len();
        game.run_tick();
        let alive = list_field(&game.get_observation()["snakes"], "alive");
        let alive_count = alive.iter().filter(|is_alive| **is_alive == true).count();
        if alive_counts.last() != Some(&alive_count) {
            assert!(alive_count < 2 || game.get_cells_with(Occupancy::FOOD).len() > apple_count);
            alive_counts.push(alive_count);
        }
    }
    assert_eq!(alive_counts, [3, 2, 1]);
    let snakes = &game.get_observation()["snakes"];
    let expected_scores = Vec::from_iter(
        list_field(snakes, "alive").iter().map(|is_alive| json!(u8::from(*is_alive == true))),
    );
    assert_eq!(list_field(snakes, "score"), expected_scores);
}

#[test]
fn every_snake_survives_first_two_moves_on_every_maze_and_size() {
    let level_count =
        find_mode("snake").level_format().unwrap().list_built_in_levels().len() as u32;
    for bot_count in 0..=2 {
        for human_count in [3, 4] {
            let options = format!("players={human_count}&bots={bot_count}");
            let mazes = (1..=level_count).map(|number| {
                create_config("snake", 1, &options).with_level(None, number).unwrap()
            });
            let lawns = [8, 10, 18, 128]
                .map(|size| create_config("snake", 1, &format!("{options}&size={size}&rocks=40")));
            for config in mazes.chain(lawns) {
                let context =
                    format!("{:?} {}", config.level_source, config.options.to_non_default_query());
                let snakes = &Simulation::new(config).send_lines("step,step")["snakes"];
                assert_eq!(
                    list_field(snakes, "alive"),
                    vec![json!(true); human_count + bot_count],
                    "{context}"
                );
                assert_eq!(
                    list_field(snakes, "score"),
                    vec![json!(0); human_count + bot_count],
                    "{context}"
                );
            }
        }
    }
}

#[test]
fn hedge_closes_on_circling_snakes_after_one_minute() {
    let mut game = create_simulation("snake", 1, "players=2");
    let initial_wall_count = game.get_cells_with(Occupancy::WALL).len();
    let mut first_closing_tick = None;
    for line in ["right left2", "down up2", "left right2", "up down2"].into_iter().cycle() {
        let state = game.send_lines(line);
        let tick = **game.resource::<TickCount>();
        if state["round"] != 1 {
            break;
        }
        if game.get_cells_with(Occupancy::WALL).len() > initial_wall_count {
            first_closing_tick.get_or_insert(tick);
        }
        assert!(tick < 2 * 3600, "the round has not ended");
    }
    assert!(
        first_closing_tick.is_some_and(|tick| (3600..3620).contains(&tick)),
        "{first_closing_tick:?}"
    );
}

#[test]
fn both_jars_get_same_fruit_at_any_pace() {
    let mut game = create_simulation("suika", 5, "players=2");
    let sequences = [("drop", 0), ("drop2", 1)].map(|(word, index)| {
        Vec::from_iter((0..10).map(|count| {
            game.send_lines(&format!("{word} {},wait 60", 40 * count))["jars"][index]["held"]
                .clone()
        }))
    });
    assert_eq!(sequences[0], sequences[1]);
    assert!(BTreeSet::from_iter(sequences[0].iter().map(Value::as_u64)).len() > 2);
    create_simulation("suika", 5, "players=bot").execute_line("drop2 9").unwrap_err();
    assert!(!create_simulation("suika", 5, "").get_observation().contains_key("jars"));
}

/// Drops into one jar until it overflows.
fn overflow_jar(game: &mut Simulation, word: &str, index: usize) {
    while game.get_observation()["jars"][index]["alive"] == true {
        let line = format!("{word} {}", **game.resource::<TickCount>() * 37 % 400);
        _ = game.execute_line(&line);
        game.send_lines("wait 20");
    }
}

#[test]
fn higher_score_wins_once_both_jars_have_ended_or_at_time_limit() {
    let mut game = create_simulation("suika", 1, "players=2&jar=small");
    overflow_jar(&mut game, "drop", 0);
    assert_eq!(game.get_status(), GameStatus::Playing);
    overflow_jar(&mut game, "drop2", 1);
    let scores = list_field(&game.get_observation()["jars"], "score");
    let winner = PlayerId((scores[1].as_u64() > scores[0].as_u64()).into());
    assert_eq!(game.get_status(), GameStatus::MatchWon(winner, "suika-both-ended"));

    for (players, expected) in [
        ("2", GameStatus::MatchDrawn("suika-time-up")),
        ("bot", GameStatus::MatchWon(PlayerId::TWO, "suika-time-up")),
    ] {
        let mut game = create_simulation("suika", 1, &format!("players={players}&timed=true"));
        while game.run_tick() {}
        assert_eq!((game.get_status(), **game.resource::<TickCount>()), (expected, 3 * 3600));
    }
}

#[test]
fn large_merge_sends_announced_fruit_only_with_attack() {
    for (is_attack, expected_count) in [(false, 0), (true, 2)] {
        let mut game = create_simulation("suika", 1, &format!("players=2&attack={is_attack}"));
        let spawn_pair = |mut commands: Commands, mut queues: Query<&mut FruitQueue>| {
            let mut queue = queues.iter_mut().find(|queue| queue.player == PlayerId::ONE).unwrap();
            for x in [150.0, 200.0] {
                spawn_fruit(&mut commands, &mut queue, Tier(5), Vec2::new(x, 70.0), true);
            }
        };
        game.run_system_cached(spawn_pair).unwrap();
        let count_fruit =
            |jar: &Value| ["incoming", "fruit"].map(|field| jar[field].as_array().unwrap().len());
        assert_eq!(count_fruit(&game.send_lines("wait 100")["jars"][1]), [expected_count, 0]);
        assert_eq!(count_fruit(&game.send_lines("wait 55")["jars"][1]), [0, expected_count]);
    }
}

#[test]
fn idle_player_loses_attack_match() {
    for seed in 0..4 {
        let mut game =
            create_simulation("suika", seed, "players=bot&attack=true&jar=small&skill=hard");
        while game.run_tick() {}
        assert_eq!(
            game.get_status(),
            GameStatus::MatchWon(PlayerId::TWO, "suika-last-jar"),
            "seed {seed}"
        );
    }
}

#[test]
fn last_jar_standing_wins_attack_match_despite_its_score() {
    let mut game = create_simulation("suika", 1, "players=2&attack=true&jar=small");
    overflow_jar(&mut game, "drop", 0);
    assert_eq!(game.get_status(), GameStatus::MatchWon(PlayerId::TWO, "suika-last-jar"));
}

#[test]
fn stronger_bots_win_more_matches() {
    for (mode, options, match_count) in [("snake", "&size=10", 12), ("suika", "&timed=true", 4)] {
        // The first player is played by the normal bot.
        let win_counts = ["easy", "normal", "hard"].map(|skill| {
            let is_won = |seed: &u64| {
                let config =
                    create_config(mode, *seed, &format!("players=bot&skill={skill}{options}"));
                matches!(run_bot_match(config).get_status(), GameStatus::MatchWon(PlayerId::TWO, _))
            };
            (0..match_count).filter(is_won).count() as u64
        });
        let [easy, _, hard] = win_counts;
        assert!(
            win_counts.is_sorted() && 3 * easy <= match_count && 3 * hard >= 2 * match_count,
            "{mode}: {win_counts:?}"
        );
    }
}

/// `MATCH_COUNT` sets the number of matches.
#[test]
fn bot_matches_with_random_options_end_and_verify() {
    let modes = MODES.0.iter().filter(|mode| mode.match_format.is_some());
    let configs =
        (0..).flat_map(|seed| modes.clone().map(move |mode| create_random_config(mode, seed)));
    let mut player_counts = BTreeSet::new();
    for config in
        configs.filter(GameConfig::is_versus).take(read_env_u64("MATCH_COUNT", 24) as usize)
    {
        let context = format!("{} {} {}", config.mode.id, config.seed, config.options.to_query());
        player_counts.insert(config.get_roster().count_players());
        let mut game = run_bot_match(config);
        assert!(game.get_status().is_over(), "{context}");
        let file = Replay::from_world(&mut game).to_file_contents();
        assert!(
            Simulation::verify_replay(&Replay::from_bytes(file.as_bytes(), MODES).unwrap()).is_ok(),
            "{context}"
        );
    }
    assert_eq!(Vec::from_iter(player_counts), [2, 3, 4, 5, 6]);
}
