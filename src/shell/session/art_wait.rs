//! Covers a game with the loading screen until the page has downloaded the art. Otherwise a player
//! could lose to a wall that is not drawn yet.

use bevy::prelude::*;

use super::{fast_forward::run_fast_forward, unload};
use crate::shell::{
    atlas::SpriteAtlases,
    common::{Menu, Screen},
    navigation::ScreenStack,
};

/// Exists while the loading screen is open for the art.
#[derive(Resource)]
struct WaitingForArt;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(unload::remove_on_unload::<WaitingForArt>)
        .add_systems(PreUpdate, wait_for_art.after(run_fast_forward));
}

fn wait_for_art(
    mut commands: Commands,
    atlases: Res<SpriteAtlases>,
    waiting: Option<Res<WaitingForArt>>,
    mut stack: ResMut<ScreenStack>,
) {
    let is_loaded = atlases.get_loaded_fraction() == 1.0;
    if is_loaded && waiting.is_some() {
        commands.remove_resource::<WaitingForArt>();
        stack.close(Screen::Loading);
    } else if !is_loaded
        && matches!(
            stack.get_top(),
            Screen::Game | Screen::Replay | Screen::Demo | Screen::Menu(Menu::Editor)
        )
    {
        commands.insert_resource(WaitingForArt);
        stack.push(Screen::Loading);
    }
}
