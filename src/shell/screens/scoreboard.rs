//! The scoreboard: each player's score, and the lead in a race, the score to beat or the best.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::registration::BuildScreenSystems;
use crate::{
    shell::{
        Breakpoint,
        atlas::{common, icons},
        common::{AppSystems, Menu, Screen},
        localization::{Localization, insert_word_joiners},
        save::{GhostSource, Session},
        session::GhostScore,
        ui::{ScaleIn, UiBuilder, column_node, row_node},
        view::{MatchPlayers, TargetScore},
    },
    sim::{ActiveGame, PlayerId, Scores},
};

#[derive(Component)]
struct ScoreText(PlayerId);

/// Says who leads a race.
#[derive(Component)]
struct LeadText;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (update_score_texts, update_lead_text)
            .after(BuildScreenSystems)
            .in_set(AppSystems::BuildUi),
    );
}

pub(super) fn add_scoreboard(
    ui: &mut UiBuilder,
    game: &ActiveGame,
    players: &MatchPlayers,
    session: Option<&Session>,
    target_score: Option<&TargetScore>,
    screen: Screen,
) {
    let (large_font_size, small_font_size) =
        ui.layout.select((38.0, 17.0), (28.0, 15.0), (26.0, 13.0));
    let node = match ui.layout.breakpoint {
        Breakpoint::Portrait => Node {
            height: px(ui.min_touch_size() + 4.0),
            padding: UiRect::horizontal(px(14)),
            ..row_node(12.0)
        },
        _ => Node {
            width: px(ui.layout.select(148, 0, 108)),
            padding: UiRect::axes(px(4), px(8)),
            ..column_node(2.0)
        },
    };
    ui.add_group(ui.panel_bundle(ui.get_theme().panel, 18.0, node), |ui| {
        let title_id = match session {
            Some(session) if session.daily_date.is_some() => "daily-short".into(),
            Some(_) => format!("{}-name", game.get_mode().id),
            None => format!("screen-{}", screen.as_str()),
        };
        let (is_versus, is_race) = (
            players.get_roster().is_versus(),
            session.is_some_and(|session| session.ghost.is_some()),
        );
        if ui.layout.breakpoint != Breakpoint::Portrait || !(is_versus || is_race) {
            ui.add_secondary_text(ui.localization.get_text(&title_id), small_font_size + 1.0);
        }
        if is_versus {
            return add_match_scores(ui, players);
        }
        ui.add_group(row_node(4.0), |ui| {
            ui.add_text("", large_font_size).insert(ScoreText(PlayerId::ONE));
            if let Some(TargetScore(target_score)) = target_score {
                let label =
                    ui.localization.format_text("goal-is", [("score", (*target_score).into())]);
                ui.add_secondary_text(format!("/ {target_score}"), small_font_size + 1.0)
                    .insert(AccessibleLabel(label));
            }
        });
        let Some(session) = session else {
            return;
        };
        // The result compares final scores, which the lead at this moment could contradict.
        if is_race && matches!(screen, Screen::Game | Screen::Menu(Menu::Pause)) {
            ui.add_icon(icons::GHOST, small_font_size + 5.0);
            let text_color = TextColor(ui.get_theme().text_color);
            ui.add_paragraph("", small_font_size).insert((LeadText, text_color));
        }
        if is_race && ui.layout.breakpoint == Breakpoint::Portrait {
            return;
        }
        if let Some(score) = session.score_to_beat {
            ui.add_text(
                ui.localization.format_text("score-to-beat", [("score", score.into())]),
                small_font_size,
            );
        } else if let Some(high_score) = session.get_high_score(game.get_config(), &ui.save) {
            ui.add_group(row_node(3.0), |ui| {
                ui.add_image(common::TROPHY, small_font_size + 5.0);
                ui.add_text(
                    ui.localization.format_text("best-is", [("score", high_score.into())]),
                    small_font_size,
                );
            });
        }
    });
}

/// Adds each player's swatch, name and score.
fn add_match_scores(ui: &mut UiBuilder, players: &MatchPlayers) {
    let roster = players.get_roster();
    let is_pair = roster.count_players() == 2;
    let (name_size, score_size) = match is_pair {
        true => ui.layout.select((17.0, 38.0), (13.0, 22.0), (13.0, 26.0)),
        false => ui.layout.select((17.0, 22.0), (12.0, 15.0), (12.0, 15.0)),
    };
    let column_count = ui.layout.select(1, if roster.count_players() > 4 { 3 } else { 2 }, 1);
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(column_count),
        column_gap: px(if is_pair { 20 } else { 5 }),
        ..default()
    };
    ui.add_group(grid, |ui| {
        for player in roster.iter_players() {
            let cell = if is_pair {
                column_node(0.0)
            } else {
                Node { justify_content: JustifyContent::SpaceBetween, ..row_node(4.0) }
            };
            ui.add_group(cell, |ui| {
                ui.add_group(row_node(2.0), |ui| {
                    ui.add_image(players.get_style(player).get_swatch(), name_size + 3.0);
                    ui.add_text(players.get_name(player, &ui.localization), name_size);
                });
                ui.add_text("", score_size).insert(ScoreText(player));
            });
        }
    });
}

fn update_score_texts(
    mut commands: Commands,
    mut texts: Populated<(Entity, &ScoreText, &mut Text)>,
    players: If<MatchPlayers>,
    scores: Res<Scores>,
    localization: Res<Localization>,
) {
    for (entity, &ScoreText(player), mut text) in &mut *texts {
        // `add_scoreboard` leaves the text empty.
        let (is_new, score) = (text.is_empty(), scores.get(player));
        if (is_new || scores.is_changed()) && text.set_if_neq(Text(score.to_string())) {
            let label = match scores.is_versus() {
                true => format!("{}: {score}", players.get_name(player, &localization)),
                false => {
                    localization.format_text("score-is", [("score", score.to_string().into())])
                }
            };
            commands
                .entity(entity)
                .insert(AccessibleLabel(label))
                .insert_if(ScaleIn::from_scale(1.3), || !is_new);
        }
    }
}

fn update_lead_text(
    mut text: Single<&mut Text, With<LeadText>>,
    session: If<Res<Session>>,
    scores: Res<Scores>,
    ghost_score: Res<GhostScore>,
    localization: Res<Localization>,
) {
    if !(text.is_empty() || scores.is_changed() || ghost_score.is_changed()) {
        return;
    }
    let score = scores.get(PlayerId::ONE);
    let id = match ghost_score.0.map(|ghost_score| score.cmp(&ghost_score)) {
        None => "race-loading",
        Some(Ordering::Greater) => "race-ahead",
        Some(Ordering::Equal) => "race-level",
        Some(Ordering::Less) if session.ghost == Some(GhostSource::Bot) => "race-behind-bot",
        Some(Ordering::Less) => "race-behind",
    };
    let lead = score.abs_diff(ghost_score.0.unwrap_or(0));
    text.set_if_neq(Text(insert_word_joiners(
        &localization.format_text(id, [("lead", lead.into())]),
    )));
}
