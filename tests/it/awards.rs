//! Lifetime statistics, achievements and cosmetics.

use bevy::prelude::{KeyCode::*, *};
use orchard_arcade::{
    modes::MODES,
    shell::{
        atlas::{BatchedSprite, SpriteAtlases, cosmetics},
        awards::{AwardsRegistry, Progress},
        common::{Menu, OpenFile},
        save::{HighScore, SaveFile},
        ui::{AwardsTab, UiAction},
    },
    sim::{LevelSource, LocalDate},
};

use crate::support::{TestApp, find_mode};

fn list_earned_ids(app: &TestApp) -> Vec<String> {
    let achievements =
        app.world().resource::<AwardsRegistry>().list_achievements(app.get_save_file(), MODES);
    achievements
        .into_iter()
        .filter(|achievement| achievement.is_earned())
        .map(|achievement| achievement.id)
        .collect()
}

fn get_statistic(app: &TestApp, mode: &str, name: &str) -> u32 {
    Progress::new(&app.reopen_save_file(), find_mode(mode)).get_statistic(name)
}

fn lose_snake_game(app: &mut TestApp) {
    app.open_link("?mode=snake&seed=1&size=6");
    app.tap_keys(&[ArrowDown]);
    app.run_until_result_screen();
}

#[test]
fn maximum_stored_values_do_not_overflow() {
    let mut app = TestApp::new();
    app.modify_save_data(|data| {
        data.statistics.entry("snake".into()).or_default().insert("games".into(), u32::MAX);
        data.add_high_score(
            "snake",
            HighScore { score: u32::MAX, date: LocalDate(1), session_id: 1 },
        );
    });
    lose_snake_game(&mut app);
    assert_eq!(get_statistic(&app, "snake", "games"), u32::MAX);
    assert!(!list_earned_ids(&app).is_empty());
}

#[test]
fn result_shows_facts_and_rank_and_totals_add_up() {
    let mut app = TestApp::new();
    lose_snake_game(&mut app);
    lose_snake_game(&mut app);
    assert!(app.has_text("Rank 2 · 1\u{a0}apple · 1\u{a0}move"));
    assert_eq!(
        ["games", "apples", "wins"].map(|name| get_statistic(&app, "snake", name)),
        [2, 2, 0]
    );
    app.send_actions(&[UiAction::WatchLastReplay]);
    app.run_frames(100);
    app.send_actions(&[UiAction::Back]);
    app.run_frames(10);
    assert_eq!(get_statistic(&app, "snake", "games"), 2);
}

#[test]
fn game_that_ends_again_after_undo_counts_once_and_announces_medal_once() {
    let mut app = TestApp::from_query("mode=dino&stage=1");
    for is_first in [true, false] {
        app.tap_keys(&[ArrowLeft]);
        app.run_until_result_screen();
        assert_eq!(app.read_toast_text().contains("Home again"), is_first);
        app.tap_keys(&[KeyZ]);
        app.run_frames(3);
    }
    assert_eq!(
        ["games", "wins", "moves", "undos"].map(|name| get_statistic(&app, "dino", name)),
        [1, 1, 1, 1]
    );
}

#[test]
fn existing_scores_stars_and_dailies_earn_achievements() {
    let mut app = TestApp::new();
    assert_eq!(list_earned_ids(&app), [""; 0]);
    app.modify_save_data(|data| {
        data.add_high_score(
            "snake size=6 @50%",
            HighScore { score: 36, date: LocalDate(1), session_id: 1 },
        );
        data.add_stars(find_mode("dino"), LevelSource::BuiltIn(1), 2, false);
        for (mode, day) in [("snake", 5), ("worm", 6), ("snake", 7), ("snake", 9)] {
            data.add_daily_score(find_mode(mode), LocalDate(day), 4);
        }
    });
    assert_eq!(
        list_earned_ids(&app),
        ["arcade-daily", "arcade-streak", "snake-snack", "snake-full", "dino-home"]
    );
}

#[test]
fn every_cosmetic_has_an_achievement() {
    let app = TestApp::new();
    let registry = app.world().resource::<AwardsRegistry>();
    let achievements = registry.list_achievements(app.get_save_file(), MODES);
    let mut cosmetics = MODES.iter().flat_map(|mode| registry.get_awards(mode).cosmetics);
    assert!(cosmetics.all(|cosmetic| {
        achievements.iter().any(|achievement| achievement.id == cosmetic.achievement_id)
    }));
}

#[test]
fn cosmetic_needs_its_achievement_and_is_exported_with_statistics() {
    let (mut app, snake) = (TestApp::new(), find_mode("snake"));
    let try_cosmetic = |app: &mut TestApp, actions: &[UiAction]| {
        app.send_actions(actions);
        lose_snake_game(app);
        let image = app.world().resource::<SpriteAtlases>().get_image(cosmetics::CORAL_HEAD);
        app.world_mut()
            .query::<&BatchedSprite>()
            .iter(app.world())
            .any(|sprite| sprite.image == image)
    };
    let actions = [
        UiAction::ExitToMenu,
        UiAction::OpenMenu(Menu::Awards),
        UiAction::ShowAwards(AwardsTab::Cosmetics),
        UiAction::ToggleCosmetic(snake, 0),
    ];
    assert!(!try_cosmetic(&mut app, &actions));
    app.modify_save_data(|data| {
        data.add_high_score("snake", HighScore { score: 15, date: LocalDate(1), session_id: 1 })
    });
    assert!(try_cosmetic(&mut app, &actions));

    let archive = app.world_mut().resource_mut::<SaveFile>().export_archive();
    let mut other_app = TestApp::new();
    for _ in 0..2 {
        other_app.write_message(OpenFile(archive.clone().into()));
        other_app.run_frames(2);
    }
    assert_eq!(get_statistic(&other_app, "snake", "games"), 2);
    assert!(try_cosmetic(&mut other_app, &[]));
}
