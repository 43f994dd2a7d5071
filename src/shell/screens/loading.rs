//! A progress bar displayed while a long recording is fast-forwarded, or the art downloads.

use bevy::prelude::*;

use super::registration::{BuildScreenSystems, ScreenAppExt};
use crate::{
    shell::{
        atlas::SpriteAtlases,
        common::{AppSystems, Screen},
        session::FastForward,
        ui::{UiBuilder, row_node},
    },
    sim::TickCount,
};

#[derive(Component)]
struct LoadingBar;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Loading, build_loading_screen);
    app.add_systems(
        Update,
        update_loading_bar.after(BuildScreenSystems).in_set(AppSystems::BuildUi),
    );
}

fn build_loading_screen(mut ui: UiBuilder) {
    ui.add_dialog(340.0, |ui| {
        ui.add_header(ui.localization.get_text("screen-loading"));
        ui.add_group(Node { margin: UiRect::all(px(10)), ..row_node(0.0) }, |ui| {
            ui.add_progress_bar(LoadingBar)
        });
    });
}

fn update_loading_bar(
    fast_forward: Option<Res<FastForward>>,
    atlases: Res<SpriteAtlases>,
    tick_count: Res<TickCount>,
    mut bar: Single<&mut Node, With<LoadingBar>>,
) {
    let fraction = fast_forward.map_or(atlases.get_loaded_fraction(), |fast_forward| {
        **tick_count as f32 / fast_forward.target_tick.max(1) as f32
    });
    bar.width = percent(100.0 * fraction);
}
