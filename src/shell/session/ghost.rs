//! Runs the rival of a race in a simulation of its own, which the player's game never reads.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use web_time::Instant;

use super::{Playback, unload};
use crate::{
    shell::{
        Breakpoint, WindowLayout,
        atlas::{SpriteAtlases, SpritePool},
        common::{Activity, AppSystems, GameUnloading, Screen},
        save::{GhostSource, Session},
        view::{GhostCanvas, PresentationRegistry, TickInterpolation, ViewRoot},
    },
    sim::{ActiveGame, Bot, ModeRegistry, Recording, Simulation, TickCount},
};

/// A frame's share for a ghost that is behind, as it is in a continued game: during play, and
/// under a menu.
const PLAYING_BUDGET: Duration = Duration::from_millis(3);
const PAUSED_BUDGET: Duration = Duration::from_millis(30);
/// A frame runs this many ticks whatever they cost, so that the ghost gains on the player.
const MIN_TICKS_PER_FRAME: u32 = 4;

enum GhostDriver {
    Bot(Box<dyn Bot>),
    Recording(Recording),
}

/// How far the player has come.
#[derive(Clone, Copy)]
enum Progress {
    /// Since the first command that is more than aiming, so that neither side has a head start.
    Ticks(u32),
    /// A turn-based game is raced move for move.
    Moves(u32),
}

#[derive(Resource)]
struct Ghost {
    simulation: Simulation,
    driver: GhostDriver,
}

/// The ghost's score at the player's `Progress`. It is `None` while the ghost is behind, and outside a
/// race.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct GhostScore(pub Option<u32>);

#[derive(Component, Default)]
pub struct GhostSprite;

impl Ghost {
    /// Returns `None` if `source` is not a recording of the mode of `game`.
    fn new(source: &GhostSource, game: &ActiveGame, modes: ModeRegistry) -> Option<Self> {
        Some(match source {
            GhostSource::Bot => {
                let mut simulation = Simulation::new(game.get_config().clone());
                let driver = GhostDriver::Bot((game.get_mode().create_bot)(&mut simulation));
                Self { simulation, driver }
            }
            GhostSource::Recording(code) => {
                let recording = Recording::from_code(code, modes).ok();
                let recording =
                    recording.filter(|recording| recording.config.mode == game.get_mode())?;
                let simulation = Simulation::new(recording.config.clone());
                Self { simulation, driver: GhostDriver::Recording(recording) }
            }
        })
    }

    /// Returns whether the ghost's game has reached `target`, or its end, within `budget`.
    fn advance_to(&mut self, target: Progress, budget: Duration) -> bool {
        let (start_time, first_tick) = (Instant::now(), **self.simulation.resource::<TickCount>());
        let start_tick = match &self.driver {
            GhostDriver::Bot(_) => 0,
            GhostDriver::Recording(recording) => recording.find_first_progress_tick().unwrap_or(0),
        };
        for tick in first_tick.. {
            let has_arrived = match target {
                Progress::Ticks(tick_count) => tick_count == 0 || tick >= start_tick + tick_count,
                Progress::Moves(move_count) => self.simulation.count_moves() >= move_count,
            };
            if has_arrived {
                break;
            }
            if tick - first_tick >= MIN_TICKS_PER_FRAME && start_time.elapsed() > budget {
                return false;
            }
            let has_run = match &mut self.driver {
                GhostDriver::Bot(bot) => self.simulation.run_bot_tick(&mut **bot),
                GhostDriver::Recording(recording) => self.simulation.replay_tick(recording),
            };
            if !has_run {
                break;
            }
        }
        true
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_racing = |session: Option<Res<Session>>, playback: Option<Res<Playback>>| {
        playback.is_none() && session.is_some_and(|session| session.ghost.is_some())
    };
    app.init_resource::<GhostScore>()
        .add_observer(unload::remove_on_unload::<Ghost>)
        .add_observer(|_: On<GameUnloading>, mut score: ResMut<GhostScore>| *score = default())
        .add_systems(
            Update,
            (create_ghost.run_if(not(resource_exists::<Ghost>)), advance_ghost, draw_ghost)
                .chain()
                .in_set(AppSystems::Animate)
                .run_if(in_state(Activity::Playing).and_then(is_racing)),
        );
}

fn create_ghost(
    mut commands: Commands,
    mut session: ResMut<Session>,
    game: Res<ActiveGame>,
    modes: Res<ModeRegistry>,
) {
    match session.ghost.as_ref().and_then(|source| Ghost::new(source, &game, *modes)) {
        Some(ghost) => commands.insert_resource(ghost),
        // The player's own game goes on without a damaged ghost.
        None => session.ghost = None,
    }
}

fn advance_ghost(world: &mut World) {
    let ActiveGame { recording } = world.resource();
    let (mode, start_tick) = (recording.config.mode, recording.find_first_progress_tick());
    let target = match mode.can_undo {
        false => Progress::Ticks(start_tick.map_or(0, |tick| recording.tick_count - tick)),
        true => Progress::Moves((mode.count_moves)(world)),
    };
    let is_playing = *world.resource::<State<Screen>>() == Screen::Game;
    let Some(mut ghost) = world.get_resource_mut::<Ghost>() else {
        return;
    };
    let is_caught_up =
        ghost.advance_to(target, if is_playing { PLAYING_BUDGET } else { PAUSED_BUDGET });
    let score = GhostScore(is_caught_up.then(|| ghost.simulation.get_score()));
    world.resource_mut::<GhostScore>().set_if_neq(score);
    if !is_caught_up {
        world.write_message(RequestRedraw);
    }
}

fn draw_ghost(
    mut ghost: If<ResMut<Ghost>>,
    mut pool: SpritePool<GhostSprite>,
    view_root: Single<Entity, With<ViewRoot>>,
    game: Res<ActiveGame>,
    score: Res<GhostScore>,
    presentations: Res<PresentationRegistry>,
    atlases: Res<SpriteAtlases>,
    interpolation: Res<TickInterpolation>,
    layout: Res<WindowLayout>,
) {
    let mut canvas = GhostCanvas {
        atlases: &atlases,
        sprites: Vec::new(),
        tick_interpolation: **interpolation,
        is_portrait: layout.breakpoint == Breakpoint::Portrait,
    };
    if score.0.is_some() {
        (presentations.get_presentation(game.get_mode()).draw_ghost)(
            &mut ghost.simulation,
            &mut canvas,
        );
    }
    pool.replace_sprites(canvas.sprites, ChildOf(*view_root));
}
