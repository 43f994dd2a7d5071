//! The daily challenges' rotation, Dino's generated puzzle, and their links.

use std::collections::BTreeSet;

use orchard_arcade::{
    grid::level::parse_levels,
    modes::{
        MODES,
        dino::{DinoTuning, solver::compute_difficulty, terrain::LEVEL_SCHEMA},
    },
    shell::{save::Session, ui::UiAction},
    sim::{DeepLink, LocalDate, Simulation},
};

use crate::support::{TestApp, find_mode};

const MONDAY: LocalDate = LocalDate(20_822);

#[test]
fn every_daily_differs_from_the_day_before() {
    for mode in MODES.iter() {
        let configs = Vec::from_iter(
            (0..15).map(|offset| LocalDate(MONDAY.0 + offset).create_daily_config(mode)),
        );
        assert!(
            configs
                .array_windows()
                .all(|[a, b]| (&a.options, a.level_source) != (&b.options, b.level_source)),
            "{mode:?}"
        );
    }
}

#[test]
fn generated_puzzles_have_true_par_and_get_harder_through_the_week() {
    assert_eq!((MONDAY.to_string().as_str(), MONDAY.get_weekday_index()), ("2027-01-04", 0));
    for week in 0..4 {
        let difficulties = Vec::from_iter((0..7).map(|offset| {
            let mut game = Simulation::new(
                LocalDate(MONDAY.0 + 7 * week + offset).create_daily_config(find_mode("dino")),
            );
            game.run_bot_to_completion();
            let state = game.get_observation();
            assert_eq!(
                (&state["moves"], state["food"].as_array().map(Vec::len)),
                (&state["par"], Some(0))
            );
            compute_difficulty(
                &parse_levels(game.resource::<DinoTuning>().level.as_ref().unwrap(), &LEVEL_SCHEMA)
                    .unwrap()[0],
            )
        }));
        assert!(difficulties.is_sorted(), "{difficulties:?}");
    }
}

#[test]
fn daily_link_counts_only_on_its_day() {
    let today = LocalDate::today();
    for (date, expected) in [(today, Some(today)), (LocalDate(today.0 - 1), None)] {
        let app = TestApp::from_query(&format!("mode=snake&daily={date}"));
        assert_eq!(
            *app.get_active_game().get_config(),
            date.create_daily_config(find_mode("snake"))
        );
        assert_eq!(app.world().resource::<Session>().daily_date, expected);
    }
    let errors = ["2027-02-30", "1969-12-31", "2027-1", "today"].map(|text| {
        DeepLink::from_url(&format!("?mode=dino&daily={text}"), MODES, 1).unwrap_err().to_string()
    });
    assert_eq!(BTreeSet::from(errors).len(), 4);
}

#[test]
fn menu_shows_streak_and_completed_daily() {
    let (mut app, today) = (TestApp::new(), LocalDate::today());
    app.modify_save_data(move |data| {
        (0..3).for_each(|offset| {
            data.add_daily_score(find_mode("worm"), LocalDate(today.0 - offset), 9)
        })
    });
    app.send_actions(&[UiAction::ExitToMenu]);
    assert!(app.has_text("3 days"));
}
