//! Displays the final board beside a card without buttons, and saves that frame as a picture.

use bevy::prelude::*;

use super::{
    match_result::add_final_scores,
    registration::ScreenAppExt,
    result::{add_side_panel, get_font_sizes},
};
use crate::{
    shell::{
        atlas::logo,
        common::Menu,
        navigation::ScreenStack,
        platform,
        save::Session,
        ui::{UiBuilder, row_node},
        view::MatchPlayers,
    },
    sim::{ActiveGame, GameStatus, LocalDate, PlayerId, Scores},
};

/// Lets the board move aside for the card. A browser's share sheet needs a recent press, so this
/// is well under a second.
const CAPTURE_DELAY_SECONDS: f32 = 0.4;

#[derive(Resource)]
struct CaptureTimer(Timer);

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Menu::Picture, build_picture_screen);
    app.add_systems(OnEnter(Menu::Picture), |mut commands: Commands| {
        commands.insert_resource(CaptureTimer(Timer::from_seconds(
            CAPTURE_DELAY_SECONDS,
            TimerMode::Once,
        )))
    })
    .add_systems(PostUpdate, capture_picture.run_if(in_state(Menu::Picture)));
}

fn build_picture_screen(
    mut ui: UiBuilder,
    game: Res<ActiveGame>,
    session: Res<Session>,
    players: MatchPlayers,
    status: Res<GameStatus>,
    scores: Res<Scores>,
) {
    add_side_panel(&mut ui, (), |ui| {
        let (title_size, font_size) = get_font_sizes(ui);
        ui.add_group(row_node(6.0), |ui| {
            ui.add_image(logo::LOGO, 2.0 * title_size);
            ui.add_text(ui.localization.get_text("title"), ui.get_primary_font_size());
        });
        // Whether it came from a link, or had a score to beat, is of no interest to a viewer.
        let session =
            Session { origin: default(), score_to_beat: None, ghost: None, ..session.clone() };
        ui.add_paragraph(ui.localization.describe_game(game.get_config(), &session), font_size);
        match session.stars {
            Some(star_count) => {
                ui.add_group(row_node(8.0), |ui| {
                    (0..3).for_each(|index| _ = ui.add_star(index < star_count, 1.6 * title_size))
                });
            }
            None if scores.is_versus() => {
                add_final_scores(ui, &players, &scores, *status, font_size)
            }
            None => {
                let score =
                    ui.localization.format_text("score-is", [("score", scores.to_string().into())]);
                ui.add_text(score, title_size);
            }
        }
        ui.add_paragraph(LocalDate::today().to_string(), font_size);
    });
}

fn capture_picture(
    mut commands: Commands,
    game: Res<ActiveGame>,
    scores: Res<Scores>,
    time: Res<Time<Real>>,
    mut timer: ResMut<CaptureTimer>,
    mut stack: ResMut<ScreenStack>,
) {
    if timer.0.tick(time.delta()).just_finished() {
        let name = format!("{}-{}.png", game.get_mode().id, scores.get(PlayerId::ONE));
        commands.queue(|world: &mut World| platform::save_picture(world, name));
        stack.close(Menu::Picture);
    }
}
