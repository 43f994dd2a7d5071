//! Starts a game from a menu card, a level, the daily challenge or a link.

use bevy::prelude::*;

use super::{
    ConfirmPrompt, Playback,
    level_file_reload::{LevelFileArgument, reload_level_file},
    load, playback, prompt, unload,
};
use crate::{
    seed::{generate_id, generate_seed},
    shell::{
        common::{AppSystems, GameLoaded, Menu, OpenLink, Screen},
        navigation::{ScreenClosed, ScreenStack},
        notification::Notification,
        save::{MAX_SAVED_GAMES, SaveFile, SavedGame, Session, SessionOrigin},
        ui::UiAction,
    },
    sim::{
        self, ActiveGame, DeepLink, GameConfig, GameRequest, LevelOrigin, LevelSource, LocalDate,
        ModeDescriptor,
    },
};

/// A game that starts after the player answers a [`ConfirmPrompt`] or deletes a saved game.
#[derive(Resource)]
pub struct PendingStart {
    config: GameConfig,
    session: Session,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(unload::remove_on_unload::<PendingStart>).add_observer(cancel_pending_start);
    app.add_message::<OpenLink>().add_systems(
        PreUpdate,
        (open_links, handle_start_actions).chain().in_set(AppSystems::HandleActions),
    );
}

fn cancel_pending_start(_: On<ScreenClosed>, mut commands: Commands, stack: Res<ScreenStack>) {
    if !stack.contains(Menu::SavedGames) {
        commands.remove_resource::<PendingStart>();
    }
}

fn open_links(
    mut commands: Commands,
    mut links: ResMut<Messages<OpenLink>>,
    mut notifications: MessageWriter<Notification>,
) {
    for OpenLink(link) in links.drain() {
        match link {
            Ok(DeepLink::Menu) => {}
            Ok(DeepLink::Play(request)) => {
                commands.queue(|world: &mut World| start_requested_game(world, request))
            }
            Ok(DeepLink::Replay(replay)) => commands.queue(|world: &mut World| {
                unload::exit_to_menu(world);
                playback::start_playback(world, replay);
            }),
            Err(error) => _ = notifications.write(Notification::from(&error)),
        }
    }
}

fn handle_start_actions(mut commands: Commands, mut actions: MessageReader<UiAction>) {
    for &action in actions.read() {
        commands.queue(move |world: &mut World| match action {
            UiAction::Play(mode) => start_or_continue_mode(world, mode),
            UiAction::NewGame(mode) => {
                start_with_saved_options(world, GameConfig::new(mode, generate_seed()), default())
            }
            UiAction::StartLevel(mode, level_number) => start_level(world, mode, level_number),
            UiAction::StartDaily(mode) => {
                start_requested_game(world, GameRequest::from_daily(mode, LocalDate::today()))
            }
            UiAction::PlayReplayGame => start_replay_game(world),
            UiAction::ConfirmNewGame => start_pending_game(world),
            _ => {}
        });
    }
}

fn start_or_continue_mode(world: &mut World, mode: &'static ModeDescriptor) {
    match world.resource::<SaveFile>().find_default_game(mode).cloned() {
        Some(game) => load::continue_game(world, game),
        None if let Some(level_number) =
            world.resource::<SaveFile>().find_suggested_level(mode) =>
        {
            start_level(world, mode, level_number)
        }
        None => start_with_saved_options(world, GameConfig::new(mode, generate_seed()), default()),
    }
}

fn start_level(world: &mut World, mode: &'static ModeDescriptor, level_number: u32) {
    if let Ok(config) = GameConfig::new(mode, generate_seed()).with_level(None, level_number) {
        start_with_saved_options(world, config, default());
    }
}

pub(super) fn start_with_saved_options(
    world: &mut World,
    mut config: GameConfig,
    session: Session,
) {
    config.options = world.resource::<SaveFile>().get_options(config.mode);
    request_start(world, config, session);
}

/// Starts a game above the editor, to which Back returns.
pub fn start_playtest(world: &mut World, mut config: GameConfig) {
    config.options = world.resource::<SaveFile>().get_options(config.mode);
    prepare_start(world, config, Session { origin: SessionOrigin::Editor, ..default() });
    start_pending_game(world);
}

/// Starts a game with the seed, options and level of the replay, and its score to beat.
fn start_replay_game(world: &mut World) {
    let Some(Playback { recording, expected_result, .. }) = world.get_resource() else {
        return;
    };
    let replay_config = recording.config.clone();
    if world.resource::<ScreenStack>().contains(Menu::Editor) {
        return start_playtest(world, replay_config);
    }
    let config = create_challenge_config(replay_config);
    let score_to_beat = Some(expected_result.score).filter(|score| *score > 0);
    start_requested_game(world, GameRequest { score_to_beat, ..GameRequest::from_config(config) });
}

/// A replay's tuning may be outdated or forged, so it is kept only if it holds the level.
pub(super) fn create_challenge_config(replay_config: GameConfig) -> GameConfig {
    let mut config = GameConfig::new(replay_config.mode, replay_config.seed);
    config.options = replay_config.options.clone();
    match replay_config.level_source {
        LevelSource::Default => config,
        LevelSource::BuiltIn(level_number) => {
            config.with_level(None, level_number).unwrap_or(replay_config)
        }
        LevelSource::File(_) => replay_config,
    }
}

fn start_requested_game(world: &mut World, request: GameRequest) {
    let GameRequest {
        config,
        is_seed_fixed,
        score_to_beat,
        is_from_link,
        level_origin,
        daily_date,
    } = request;
    // The challenge of another day is an ordinary link, so that a streak cannot be filled in.
    if daily_date == Some(LocalDate::today()) {
        return request_start(world, config, Session { daily_date, is_seed_fixed, ..default() });
    }
    match level_origin {
        Some(LevelOrigin::Link(level)) => {
            world.resource_mut::<SaveFile>().add_received_level(config.mode, level)
        }
        Some(LevelOrigin::File { path, level_number }) => {
            let level_source = config.level_source;
            world.insert_resource(LevelFileArgument { path, level_number, level_source })
        }
        None => {}
    }
    let origin = if is_from_link { SessionOrigin::Link } else { SessionOrigin::CommandLine };
    let score_to_beat = score_to_beat.filter(|_| !config.is_versus());
    request_start(world, config, Session { origin, is_seed_fixed, score_to_beat, ..default() });
}

impl PendingStart {
    /// Whether `game` is an unfinished attempt at the same level, challenge or daily challenge.
    fn is_same_challenge(&self, game: &SavedGame) -> bool {
        let (new_config, saved_config) = (&self.config, &game.recording.config);
        (new_config.mode, new_config.level_source, self.session.daily_date)
            == (saved_config.mode, saved_config.level_source, game.session.daily_date)
            && new_config.get_roster() == saved_config.get_roster()
            && self.session.ghost == game.session.ghost
            && match self.session.is_seed_fixed {
                true => {
                    (new_config.seed, &new_config.options)
                        == (saved_config.seed, &saved_config.options)
                }
                false => new_config.level_source != LevelSource::Default,
            }
    }
}

/// Saves and exits the current game, and stores `config` and `session` as the
/// [`PendingStart`].
fn prepare_start(world: &mut World, config: GameConfig, session: Session) {
    unload::unload_game(world);
    if !session.is_playtest() {
        world.resource_mut::<ScreenStack>().close(Menu::Editor);
    }
    world.resource_mut::<SaveFile>().reload_from_storage();
    world.insert_resource(PendingStart { config, session });
}

pub(super) fn request_start(world: &mut World, config: GameConfig, session: Session) {
    prepare_start(world, config, session);
    let (pending_start, save) = (world.resource::<PendingStart>(), world.resource::<SaveFile>());
    match save.games.iter().find(|game| pending_start.is_same_challenge(game)).cloned() {
        Some(game) if game.session.daily_date.is_some() => load::continue_game(world, game),
        Some(game) => prompt::show_confirm_prompt(world, ConfirmPrompt::Continue(game)),
        None => start_pending_game(world),
    }
}

/// Restarts the current game, with a new seed unless `is_seed_fixed` is set.
pub(super) fn restart_game(world: &mut World) {
    let (session, mut config) =
        (world.resource::<Session>().clone(), world.resource::<ActiveGame>().get_config().clone());
    config.options = session.get_restart_options(&config, world.resource::<SaveFile>());
    if !session.is_seed_fixed {
        config.seed = generate_seed();
    }
    let config = reload_level_file(world, config);
    prepare_start(world, config, Session { is_new_high_score: false, stars: None, ..session });
    start_pending_game(world);
}

/// Starts the [`PendingStart`], if any, provided that fewer than `MAX_SAVED_GAMES` are saved.
pub(super) fn start_pending_game(world: &mut World) {
    world.resource_mut::<ScreenStack>().close(Menu::Confirm);
    let is_playtest =
        world.get_resource::<PendingStart>().is_some_and(|start| start.session.is_playtest());
    if !is_playtest && world.resource::<SaveFile>().games.len() >= MAX_SAVED_GAMES {
        return world.resource_mut::<ScreenStack>().push(Menu::SavedGames);
    }
    let Some(PendingStart { config, mut session }) = world.remove_resource() else {
        return;
    };
    let (mode, level, save) = (config.mode, config.level_source, world.resource::<SaveFile>());
    session.id = generate_id();
    session.counted_totals.clear();
    session.min_speed_percent = save.settings.get_speed_percent();
    session.shows_tutorial = !save.completed_tutorials.contains(mode.id);
    sim::start_simulation(world, config);
    if let (LevelSource::File(_), Some(levels)) = (level, &mode.level_format) {
        let current_level = (levels.get_current_level)(world);
        session.level_name = current_level.map(|level| level.metadata.name).unwrap_or_default();
    }
    world.insert_resource(session);
    world.trigger(GameLoaded);
    let mut stack = world.resource_mut::<ScreenStack>();
    stack.close(Menu::SavedGames);
    stack.push(Screen::Game);
}
