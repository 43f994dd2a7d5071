//! Awards the stars of a finished level.

use bevy::prelude::*;

use super::{CustomLevel, Playback, custom_level::SolverFinished};
use crate::{
    shell::save::{SaveFile, Session},
    sim::{ActiveGame, GameConfig, GameCounters, GameStatus, HINTS_COUNTER},
};

pub(super) fn plugin(app: &mut App) {
    // A player can finish a level before the solver has found its par.
    let has_ended = |status: Res<GameStatus>| status.is_over();
    let award_late_stars =
        |_: On<SolverFinished>, mut commands: Commands| commands.queue(award_stars);
    app.add_observer(award_late_stars.run_if(has_ended.and_then(not(resource_exists::<Playback>))));
}

/// Sets `Session::stars` and stores them, if the mode awards any for the level.
pub(super) fn award_stars(world: &mut World) {
    let &GameConfig { mode, level_source, .. } = world.resource::<ActiveGame>().get_config();
    let (Some(campaign), Some(format)) = (&mode.campaign, &mode.level_format) else {
        return;
    };
    let Some(level) = (format.get_current_level)(world) else {
        return;
    };
    let custom_level = world.get_resource::<CustomLevel>();
    let par = custom_level.map_or(level.par, |custom_level| custom_level.solver.get_par());
    let stars = (campaign.count_stars)(world, par);
    let is_hinted = world.resource::<GameCounters>().get(HINTS_COUNTER) > 0;
    let Some(mut session) = world.get_resource_mut::<Session>() else {
        return;
    };
    session.stars = Some(stars);
    let is_stored = stars > 0 && !session.is_playtest();
    world.resource_mut::<SaveFile>().apply_mutation(move |data| {
        if is_stored {
            data.add_stars(mode, level_source, stars, is_hinted);
        }
    });
}
