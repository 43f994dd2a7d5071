//! The result screen of a game for one player, displayed over the final board.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::{
    options::format_daily_status, registration::ScreenAppExt, result_buttons::add_result_buttons,
};
use crate::{
    shell::{
        Breakpoint,
        atlas::{common, icons},
        common::{AppSystems, Menu, Screen},
        localization::format_duration,
        save::{GhostSource, Session},
        session::{GhostScore, LevelSet, get_cleared_levels},
        ui::{ScaleIn, SlideIn, UiBuilder, column_node, row_node},
        view::SidePanel,
    },
    sim::{
        ActiveGame, GameConfig, GameCounters, GameStatus, HINTS_COUNTER, Outcome, PlayerId, Scores,
    },
};

/// The score's font size, relative to the title's.
const SCORE_SCALE: f32 = 1.6;
/// How much larger than the body text "New best!" is, in UI pixels.
const NEW_BEST_INCREASE: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        prepare_glyph_atlases.in_set(AppSystems::BuildUi).run_if(in_state(Screen::Game)),
    );
    let is_solo = |scores: Res<Scores>| !scores.is_versus();
    app.add_screen_with_resource::<GhostScore, _>(
        Menu::Result,
        build_result_screen.run_if(is_solo),
    );
}

/// Returns the font sizes of the title and of the body text.
pub(super) fn get_font_sizes(ui: &UiBuilder) -> (f32, f32) {
    ui.layout.select((38.0, 19.0), (26.0, 16.0), (22.0, 14.0))
}

/// Bevy takes milliseconds to create the glyph atlas of a font size. Hidden text creates one in each
/// of a game's first frames, so that the result screen does not create them all in one.
fn prepare_glyph_atlases(mut ui: UiBuilder, mut prepared_count: Local<usize>) {
    if ui.layout.is_changed() {
        *prepared_count = 0;
    }
    let (title_size, font_size) = get_font_sizes(&ui);
    let sizes = [
        title_size,
        font_size,
        SCORE_SCALE * title_size,
        font_size + NEW_BEST_INCREASE,
        ui.get_button_font_size(),
        ui.get_primary_font_size(),
    ];
    if let Some(&size) = sizes.get(*prepared_count) {
        *prepared_count += 1;
        ui.add_screen_root((Node::default(), Visibility::Hidden), |ui| {
            _ = ui.add_text("0123456789", size)
        });
    }
}

fn build_result_screen(
    mut ui: UiBuilder,
    game: Res<ActiveGame>,
    session: Res<Session>,
    status: Res<GameStatus>,
    scores: Res<Scores>,
    ghost_score: Res<GhostScore>,
    level_set: Option<Res<LevelSet>>,
    counters: Res<GameCounters>,
) {
    let Some(cause_id) = status.get_cause_id() else {
        return;
    };
    let has_won = status.get_outcome(PlayerId::ONE) != Some(Outcome::Lost);
    let score = scores.get(PlayerId::ONE);
    add_side_panel(&mut ui, SlideIn, |ui| {
        let (title_size, font_size) = get_font_sizes(ui);
        let heading_id = match *status {
            GameStatus::Won(_) => "you-won",
            GameStatus::TimedOut(_) => "time-up",
            _ => "game-over",
        };
        ui.add_text(ui.localization.get_text(heading_id), title_size);
        ui.add_paragraph(ui.localization.get_text(cause_id), font_size);
        ui.add_group(row_node(8.0), |ui| {
            if let Some(star_count) = session.stars {
                add_stars(ui, star_count, SCORE_SCALE * title_size);
                if star_count > 0 && counters.get(HINTS_COUNTER) > 0 {
                    ui.add_icon(icons::HINT, title_size);
                }
                return;
            }
            let label = AccessibleLabel(
                ui.localization.format_text("score-is", [("score", scores.to_string().into())]),
            );
            if session.is_new_high_score {
                ui.add_image(common::TROPHY, 1.5 * title_size)
                    .insert(ScaleIn::from_scale(0.0).with_delay(0.2));
            }
            // A score of five or more digits uses a smaller font, so the adjacent label
            // fits.
            ui.add_text(
                score.to_string(),
                if score < 10_000 { SCORE_SCALE } else { 0.9 } * title_size,
            )
            .insert(label);
            if session.is_new_high_score {
                ui.add_text(ui.localization.get_text("new-best"), font_size + NEW_BEST_INCREASE);
            }
        });
        if let Some(star_scores) = game.get_config().find_star_scores() {
            add_score_stars(ui, star_scores, score, font_size);
        }
        let counted_score =
            if has_won || game.get_mode().records_score_on_loss { score } else { 0 };
        let comparison = format_race_result(ui, &session, *ghost_score, counted_score)
            .or_else(|| format_score_comparison(ui, &game, &session, has_won, counted_score));
        if let Some(comparison) = comparison {
            ui.add_paragraph(comparison, font_size);
        }
        if !session.facts.is_empty() {
            let text_color = TextColor(ui.get_theme().text_color);
            ui.add_paragraph(format_facts(ui, game.get_config(), &session), font_size)
                .insert(text_color);
        }
        let cleared_levels = get_cleared_levels(&game, &counters);
        let reached_level = (!has_won && !cleared_levels.is_empty()).then_some(cleared_levels.end);
        add_result_buttons(
            ui,
            game.get_config(),
            &session,
            level_set.as_deref(),
            has_won,
            reached_level,
        );
    });
}

/// Adds a panel at the edge and without a backdrop, so the final board remains visible.
pub(super) fn add_side_panel(
    ui: &mut UiBuilder,
    animation: impl Bundle,
    add_children: impl FnOnce(&mut UiBuilder),
) {
    let root = match ui.layout.breakpoint {
        Breakpoint::Portrait => {
            Node { justify_content: JustifyContent::End, ..ui.full_window_node() }
        }
        _ => Node { align_items: AlignItems::End, ..ui.full_window_node() },
    };
    ui.add_screen_root((root, GlobalZIndex(1)), |ui| {
        let (width, padding, gap) =
            ui.layout.select((340, 20, 10.0), (360, 12, 6.0), (312, 9, 5.0));
        let panel = Node {
            width: px(width),
            margin: UiRect::all(px(ui.layout.select(20, 8, 6))),
            padding: UiRect::all(px(padding)),
            align_items: AlignItems::Stretch,
            ..column_node(gap)
        };
        let panel = ui.panel_bundle(ui.get_theme().panel, 28.0, panel);
        ui.add_group((panel, animation, SidePanel), add_children);
    });
}

fn add_stars(ui: &mut UiBuilder, star_count: u8, size: f32) {
    let label = ui.localization.format_text("stars-earned", [("stars", star_count.into())]);
    ui.add_group((row_node(8.0), AccessibleLabel(label)), |ui| {
        for star_index in 0..3 {
            let scale_in = ScaleIn::from_scale(0.0).with_delay(0.2 + 0.14 * f32::from(star_index));
            let is_earned = star_index < star_count;
            ui.add_star(is_earned, size).insert_if(scale_in, is_earned);
        }
    });
}

/// Adds the stars that `score` earns, and the score of the next one.
fn add_score_stars(ui: &mut UiBuilder, star_scores: [u32; 3], score: u32, font_size: f32) {
    let star_count = star_scores.partition_point(|star_score| *star_score <= score);
    ui.add_group(row_node(8.0), |ui| {
        add_stars(ui, star_count as u8, 1.3 * font_size);
        if let Some(&next_score) = star_scores.get(star_count) {
            ui.add_secondary_text(
                ui.localization.format_text("next-star", [("score", next_score.into())]),
                font_size,
            );
        }
    });
}

/// Compares `score` with a recorded ghost's final score, or with the bot's score at the same tick.
fn format_race_result(
    ui: &UiBuilder,
    session: &Session,
    ghost_score: GhostScore,
    score: u32,
) -> Option<String> {
    let (rival, rival_score) = match session.ghost.as_ref()? {
        GhostSource::Bot => ("bot", ghost_score.0?),
        GhostSource::Recording(_) => ("ghost", session.score_to_beat?),
    };
    let id = match score.cmp(&rival_score) {
        Ordering::Greater => "race-won",
        Ordering::Equal => "race-tied",
        Ordering::Less => "race-lost",
    };
    let arguments =
        [("rival", rival.into()), ("score", score.into()), ("other", rival_score.into())];
    Some(ui.localization.format_text(id, arguments))
}

/// Formats the line below the score: the stars, the score to beat, the
/// daily status or the high score.
fn format_score_comparison(
    ui: &UiBuilder,
    game: &ActiveGame,
    session: &Session,
    has_won: bool,
    score: u32,
) -> Option<String> {
    if let (Some(star_count), None) = (session.stars, session.daily_date) {
        let has_default_rules = game.get_options().is_default();
        let arguments = [
            ("stars", star_count.into()),
            ("rules", if has_default_rules { "default" } else { "changed" }.into()),
        ];
        has_won.then(|| {
            ui.localization.format_text(&format!("{}-stars", game.get_mode().id), arguments)
        })
    } else if let Some(score_to_beat) = session.score_to_beat {
        Some(ui.localization.format_text(
            if score > score_to_beat { "score-beaten" } else { "score-to-beat" },
            [("score", score_to_beat.into())],
        ))
    } else if session
        .daily_date
        .is_some_and(|date| ui.save.get_daily_score(game.get_mode(), date).is_none())
    {
        Some(ui.localization.get_text("daily-unscored"))
    } else if let Some(date) = session.daily_date {
        Some(format_daily_status(&ui.localization, &ui.save, game.get_mode(), date))
    } else {
        let high_score = session
            .get_high_score(game.get_config(), &ui.save)
            .filter(|_| !session.is_new_high_score)?;
        Some(ui.localization.format_text("best-is", [("score", high_score.into())]))
    }
}

/// Formats two or three statistics of the game, after its rank if it has one.
fn format_facts(ui: &UiBuilder, config: &GameConfig, session: &Session) -> String {
    let rank = session
        .find_rank(config, &ui.save)
        .map(|rank| ui.localization.format_text("fact-rank", [("value", rank.into())]));
    let facts = session.facts.iter().map(|&(name, value)| {
        let value = if name == "seconds" { format_duration(value).into() } else { value.into() };
        // A line breaks only between two facts.
        ui.localization
            .format_text(&format!("fact-{name}"), [("value", value)])
            .replace(' ', "\u{a0}")
    });
    Vec::from_iter(rank.into_iter().chain(facts)).join(" · ")
}
