//! Handles game over: stores the score and the replay, and opens the result screen.

use bevy::prelude::*;

use super::{
    album::update_album,
    awards::{announce_achievements, mark_cleared_levels, record_statistics},
    stars::award_stars,
};
use crate::{
    shell::{
        common::{GameFinished, Menu, PlayerStyle, Screen},
        navigation::ScreenStack,
        save::{BOT_TALLY_KEY, HighScore, SaveFile, Session},
    },
    sim::{ActiveGame, GameConfig, GameStatus, LocalDate, Outcome, PlayerId, Replay, Simulation},
};

/// A mode's tutorial text shows until the player has won once, or has scored in this many
/// games.
const TUTORIAL_GAME_COUNT: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let has_ended = |status: Res<GameStatus>, stack: Res<ScreenStack>| {
        status.is_over() && stack.get_top() == Screen::Game
    };
    app.add_systems(
        RunFixedMainLoop,
        finish_game.run_if(has_ended).in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
}

/// Adds a match's winner, if any, to the tally.
fn record_match_win(world: &mut World, config: &GameConfig) {
    let GameStatus::MatchWon(winner, _) = *world.resource::<GameStatus>() else {
        return;
    };
    let key = match config.get_roster().is_bot(winner) {
        true => BOT_TALLY_KEY,
        false => PlayerStyle::get_for_player(&world.resource::<Session>().seats, winner).as_str(),
    };
    let mode_id = config.mode.id;
    world.resource_mut::<SaveFile>().apply_mutation(move |data| {
        let win_count =
            data.match_wins.entry(mode_id.into()).or_default().entry(key.into()).or_default();
        *win_count = win_count.saturating_add(1);
    });
}

fn finish_game(world: &mut World) {
    world.resource_mut::<SaveFile>().reload_from_storage();
    announce_achievements(world, |world| {
        SaveFile::batch_mutations(world, |world| {
            store_score(world);
            award_stars(world);
            mark_cleared_levels(world);
            update_album(world);
            record_statistics(world);
        })
    });
    let is_success = has_human_won(world) || world.resource::<Session>().is_new_high_score;
    world.trigger(GameFinished { is_success });
    world.resource_mut::<ScreenStack>().push(Menu::Result);
}

fn has_human_won(world: &World) -> bool {
    let human_count = world.resource::<ActiveGame>().get_config().get_roster().human_count;
    (0..human_count).any(|index| {
        world.resource::<GameStatus>().get_outcome(PlayerId(index)) == Some(Outcome::Won)
    })
}

fn store_score(world: &mut World) {
    let replay = Replay::from_world(world);
    let config = &replay.recording.config;
    let (mode, score) = (config.mode, replay.expected_result.score);
    let is_victory = has_human_won(world);
    let session = world.resource::<Session>().clone();

    let mut save = world.resource_mut::<SaveFile>();
    let previous_high_score = session.get_high_score(config, &save);
    let has_score_list = session.has_score_list(config);
    // The score must exceed the initial one, which can be nonzero (a snake's starting length).
    let has_scored = has_score_list
        && (is_victory || mode.records_score_on_loss)
        && score > Simulation::new(config.clone()).get_score();
    let is_new_high_score = has_scored && Some(score) > previous_high_score;
    let (list_name, high_score) = (
        session.get_score_list_name(config),
        HighScore { score, date: LocalDate::today(), session_id: session.id },
    );
    // If a game ends again after an undo, keep the replay with the higher score.
    if has_scored
        && !save
            .get_high_scores(&list_name)
            .iter()
            .any(|existing| existing.session_id == high_score.session_id && existing.score >= score)
    {
        save.queue_replay(high_score, replay.to_file_contents());
    }
    let daily_date = session.daily_date.filter(|_| has_scored || is_victory);
    save.apply_mutation(move |data| {
        if has_scored {
            data.add_high_score(&list_name, high_score);
        }
        if let Some(date) = daily_date {
            data.add_daily_score(mode, date, score);
        }
        let scored_count: usize =
            data.list_score_lists(mode).map(|(_, high_scores)| high_scores.len()).sum();
        if has_score_list && (is_victory || scored_count >= TUTORIAL_GAME_COUNT) {
            data.completed_tutorials.insert(mode.id.into());
        }
    });

    record_match_win(world, config);
    world.insert_resource(Session { is_new_high_score, ..session });
}
