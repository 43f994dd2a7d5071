//! The monkey test's oracle: tracks played and stored games, and which may be removed.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
    sync::{Arc, Mutex},
};

use bevy::prelude::*;
use orchard_arcade::{
    modes::MODES,
    shell::{
        common::{AppSystems, Menu, Screen},
        save::{MAX_HIGH_SCORES, SaveData, Session},
        ui::UiAction,
    },
    sim::{ActiveGame, GameStatus, Recording, Replay, Simulation},
};
use serde_json::Value;

#[derive(Default)]
pub struct PersistenceOracle {
    /// The latest recording of each game with progress, by app instance and session id.
    played_games: BTreeMap<(u32, u64), Recording>,
    /// The saved games at the last check, keyed by file contents.
    stored_games: BTreeMap<String, (u64, Recording)>,
    /// The games that finished, or whose restart the player confirmed.
    ended_games: Vec<(u64, Recording)>,
    /// The session ids of the saved games whose deletion the player confirmed.
    deleted_session_ids: BTreeSet<u64>,
    save_data: SaveData,
    instance_count: u32,
    pub finished_count: u32,
    pub max_stored_count: usize,
}

/// Reimplemented here, so that the oracle is independent of the code under test.
fn is_prefix(prefix: &Recording, recording: &Recording) -> bool {
    let early_commands = recording.commands.iter().filter(|(tick, _)| *tick < prefix.tick_count);
    prefix.config == recording.config
        && prefix.tick_count <= recording.tick_count
        && early_commands.eq(&prefix.commands)
}

fn get_session_id(session: &Session) -> u64 {
    serde_json::to_value(session).unwrap()["id"].as_u64().unwrap()
}

/// Adds the systems that report the games of `app` to `oracle`.
pub fn observe_app(app: &mut App, oracle: &Arc<Mutex<PersistenceOracle>>) {
    let instance_id = {
        let mut oracle = oracle.lock().unwrap();
        oracle.instance_count += 1;
        oracle.instance_count
    };
    let [action_oracle, finish_oracle, progress_oracle] = [0; 3].map(|_| oracle.clone());
    let record_confirmations =
        move |mut actions: MessageReader<UiAction>,
              resources: (Option<Res<Session>>, Option<Res<ActiveGame>>)| {
            let mut oracle = action_oracle.lock().unwrap();
            for action in actions.read() {
                match (action, &resources) {
                    (UiAction::ConfirmDelete(slot), _) => {
                        _ = oracle.deleted_session_ids.insert(slot.session_id)
                    }
                    (UiAction::ConfirmRestart, (Some(session), Some(game))) => {
                        oracle.ended_games.push((get_session_id(session), game.recording.clone()));
                    }
                    _ => {}
                }
            }
        };
    let record_finish = move |world: &mut World| {
        let replay = Replay::from_world(world);
        let decoded_replay =
            Replay::from_bytes(replay.to_file_contents().as_bytes(), MODES).unwrap();
        assert!(
            Simulation::verify_replay(&decoded_replay).is_ok(),
            "a finished game's replay does not verify"
        );
        let mut oracle = finish_oracle.lock().unwrap();
        oracle.finished_count += 1;
        let has_lost = matches!(world.resource(), GameStatus::Lost(_));
        if !(has_lost && replay.recording.config.mode.can_undo) {
            oracle.ended_games.push((get_session_id(world.resource()), replay.recording));
        }
    };
    let record_progress = move |session: If<Res<Session>>, game: If<Res<ActiveGame>>| {
        if game.recording.has_progress() && !session.is_playtest() {
            let key = (instance_id, get_session_id(&session));
            progress_oracle.lock().unwrap().played_games.insert(key, game.recording.clone());
        }
    };
    app.add_systems(
        PreUpdate,
        record_confirmations.after(AppSystems::FilterActions).before(AppSystems::HandleActions),
    )
    .add_systems(
        OnTransition { exited: Screen::Game, entered: Screen::Menu(Menu::Result) },
        record_finish,
    )
    .add_systems(PostUpdate, record_progress.run_if(in_state(Screen::Game)));
}

impl PersistenceOracle {
    fn assert_not_lost(&self, session_id: u64, recording: &Recording) {
        let mut successors = self.stored_games.values().chain(&self.ended_games);
        assert!(
            self.deleted_session_ids.contains(&session_id)
                || successors
                    .any(|(other_id, other)| *other_id == session_id && is_prefix(recording, other)),
            "a game of {:?} was lost at tick {}",
            recording.config.mode,
            recording.tick_count
        );
    }

    /// Asserts that no saved game, score or star in `directory` was lost since the last call.
    pub fn check_storage(&mut self, directory: &Path) {
        let previous = std::mem::take(&mut self.stored_games);
        for entry in fs::read_dir(directory).unwrap().map(Result::unwrap) {
            let file_name = entry.file_name().into_string().unwrap();
            if file_name.starts_with("game-") || file_name.starts_with("daily-") {
                let text = fs::read_to_string(entry.path()).unwrap();
                let game = previous.get(&text).cloned().unwrap_or_else(|| {
                    let json: Value = serde_json::from_str(&text).unwrap();
                    let recording =
                        Recording::from_code(json["recording"].as_str().unwrap(), MODES);
                    (json["session"]["id"].as_u64().unwrap(), recording.unwrap())
                });
                self.stored_games.insert(text, game);
            }
        }
        self.max_stored_count = self.max_stored_count.max(self.stored_games.len());
        for (_, (session_id, game)) in
            previous.iter().filter(|(text, _)| !self.stored_games.contains_key(*text))
        {
            self.assert_not_lost(*session_id, game);
        }

        let text = fs::read_to_string(directory.join("save.json")).unwrap_or("{}".into());
        let previous = std::mem::replace(&mut self.save_data, serde_json::from_str(&text).unwrap());
        for (list_key, previous_scores) in &previous.high_scores {
            let current_scores = self.save_data.get_high_scores(list_key);
            for high_score in previous_scores {
                let is_kept = current_scores.iter().any(|current| {
                    current.session_id == high_score.session_id && current.score >= high_score.score
                });
                let is_outranked = current_scores
                    .get(MAX_HIGH_SCORES - 1)
                    .is_some_and(|last| last.score >= high_score.score);
                assert!(is_kept || is_outranked, "{high_score:?} disappeared from `{list_key}`");
            }
        }
        for (mode, stars) in &previous.stars {
            assert!(
                stars
                    .iter()
                    .all(|(level_number, star_count)| self.save_data.stars[mode][level_number]
                        >= *star_count)
            );
        }
        for (mode, daily_scores) in &previous.daily_scores {
            assert!(
                daily_scores
                    .iter()
                    .all(|(date, score)| self.save_data.daily_scores[mode][date] >= *score)
            );
        }
    }

    /// Asserts that every played game is stored. No app instance may have an active game.
    pub fn check_played_games(&mut self) {
        for ((_, session_id), recording) in std::mem::take(&mut self.played_games) {
            self.assert_not_lost(session_id, &recording);
        }
    }
}
