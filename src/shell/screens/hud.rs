//! The HUD around the board: the scoreboard, the buttons and the control hints.

use bevy::prelude::*;

use super::{
    registration::{BuildScreenSystems, is_ui_outdated},
    replay_controls::add_replay_controls,
    scoreboard::add_scoreboard,
    start_prompt::add_start_prompt,
    touch_areas::add_touch_areas,
    touch_controls::{add_dpad, add_mode_button, add_virtual_key},
};
use crate::{
    shell::{
        Breakpoint,
        atlas::icons,
        common::{InputAction, Screen},
        input::{InputDevice, PlayerAssignments},
        localization::truncate_text,
        save::Session,
        session::Playback,
        ui::{EditorAction, UiAction, UiBuilder, column_node, create_pointer_button, row_node},
        view::{
            BoardViewport, CoachPrompt, LevelTip, MatchPlayers, ModeButtons, ModePresentation,
            PresentationRegistry, StartPrompt, TargetScore, ViewRoot,
        },
    },
    sim::{ActiveGame, LevelMetadata, LevelSource, Round},
};

pub(super) fn plugin(app: &mut App) {
    let is_outdated = is_ui_outdated
        .or_eager(resource_changed::<PlayerAssignments>)
        .or_eager(resource_exists_and_changed::<Playback>)
        .or_eager(
            any_match_filter::<
                Or<(
                    Added<ViewRoot>,
                    Changed<ModeButtons>,
                    Changed<StartPrompt>,
                    Changed<CoachPrompt>,
                )>,
            >,
        );
    app.add_systems(Update, build_hud.run_if(is_outdated).in_set(BuildScreenSystems));
}

fn build_hud(
    mut ui: UiBuilder,
    game: If<Res<ActiveGame>>,
    view_root: Single<
        (
            Option<&ModeButtons>,
            Option<&TargetScore>,
            Option<&StartPrompt>,
            Option<&LevelTip>,
            Option<&CoachPrompt>,
        ),
        With<ViewRoot>,
    >,
    session: Option<Res<Session>>,
    playback: Option<Res<Playback>>,
    presentations: Res<PresentationRegistry>,
    players: If<MatchPlayers>,
    assignments: Res<PlayerAssignments>,
    round: Res<Round>,
    titles: Query<&LevelMetadata>,
    screen: Res<State<Screen>>,
) {
    let (presentation, (mode_buttons, target_score, prompt, tip, coach)) =
        (presentations.get_presentation(game.get_mode()), *view_root);
    let playback = playback.filter(|_| *screen == Screen::Replay);
    let session = session.filter(|_| playback.is_none());
    let prompt = prompt.filter(|_| session.is_some());
    let is_portrait = ui.layout.breakpoint == Breakpoint::Portrait;
    // Under a dialog the buttons are hidden but stay in the layout, so the board does not
    // move.
    let is_interactive = *screen == Screen::Game;
    let has_dpad = presentation.uses_dpad && ui.save.settings.virtual_dpad && session.is_some();
    let mode_buttons = mode_buttons.filter(|_| session.is_some()).cloned().unwrap_or_default();
    let sidebar_width = px(if has_dpad {
        3.0 * ui.min_touch_size() + 8.0
    } else {
        ui.layout.select(148.0, 0.0, 108.0)
    });

    let add_scores = |ui: &mut UiBuilder| {
        add_scoreboard(ui, &game, &players, session.as_deref(), target_score, *screen.get())
    };
    let add_corner_button =
        |ui: &mut UiBuilder| add_corner_buttons(ui, session.as_deref(), &game, is_interactive);
    let add_mode_buttons = |ui: &mut UiBuilder| {
        if !mode_buttons.0.is_empty() {
            let group = if is_portrait && !has_dpad { row_node(12.0) } else { column_node(8.0) };
            ui.add_group(group, |ui| {
                mode_buttons.0.iter().for_each(|button| {
                    add_mode_button(ui, *button, mode_buttons.0.len(), is_interactive)
                })
            });
        }
    };
    let add_viewport = |ui: &mut UiBuilder| {
        let viewport_node =
            Node { flex_grow: 1.0, align_self: AlignSelf::Stretch, ..row_node(0.0) };
        ui.add_node((viewport_node, BoardViewport));
    };
    let add_footer = |ui: &mut UiBuilder| match (&playback, &session) {
        (Some(playback), _) => add_replay_controls(ui, playback),
        (None, Some(session)) => {
            let shows_tutorial = session.shows_tutorial
                || session.is_daily_puzzle(game.get_config())
                || game.get_config().get_campaign_level().is_some();
            let lines = [
                format_level_caption(ui, &game, titles.iter().next(), &round, session),
                ui.describe_flags(&game)
                    .or_else(|| shows_tutorial.then(|| ui.get_tutorial_text(&game))),
                tip.map(|tip| ui.localization.get_text(tip.0)),
            ];
            add_hints(
                ui,
                lines.into_iter().flatten(),
                format_controls_hint(
                    ui,
                    ui.format_controls(&game, &players, &assignments),
                    session,
                ),
                is_interactive,
            )
        }
        (None, None) => add_hints(ui, None, ui.format_hint("demo-hint"), true),
    };

    ui.add_screen_root(ui.full_window_node(), |ui| {
        let (margin, gap) = ui.layout.select((12, 8.0), (6, 6.0), (5, 4.0));
        let page = if is_portrait { column_node(gap) } else { row_node(gap) };
        let page = Node {
            width: percent(100),
            height: percent(100),
            padding: UiRect::all(px(margin)),
            align_items: AlignItems::Stretch,
            ..page
        };
        let with_space_between = |node: Node| Node {
            justify_content: JustifyContent::SpaceBetween,
            flex_shrink: 0.0,
            ..node
        };
        ui.add_group(page, |ui| {
            if is_portrait {
                ui.add_group(with_space_between(row_node(gap)), |ui| {
                    add_scores(ui);
                    add_corner_button(ui);
                });
                add_viewport(ui);
                add_start_prompt(ui, prompt, coach.filter(|_| is_interactive));
                add_footer(ui);
                add_touch_row(ui, presentation, has_dpad, is_interactive, add_mode_buttons);
                return;
            }
            ui.add_group(
                with_space_between(Node {
                    width: sidebar_width,
                    align_items: AlignItems::Start,
                    ..column_node(gap)
                }),
                |ui| {
                    ui.add_group(column_node(gap), |ui| {
                        add_scores(ui);
                        add_start_prompt(ui, prompt, coach.filter(|_| is_interactive));
                    });
                    if has_dpad {
                        add_mode_buttons(ui);
                    }
                },
            );
            ui.add_group(Node { flex_grow: 1.0, flex_basis: px(0), ..column_node(gap) }, |ui| {
                add_viewport(ui);
                add_footer(ui);
            });
            ui.add_group(
                with_space_between(Node {
                    width: sidebar_width,
                    align_items: AlignItems::End,
                    ..column_node(gap)
                }),
                |ui| {
                    add_corner_button(ui);
                    if has_dpad { add_dpad(ui, is_interactive) } else { add_mode_buttons(ui) }
                },
            );
        });
        if *ui.device == InputDevice::Touch && prompt == Some(&StartPrompt(true)) {
            add_touch_areas(ui, &players, &assignments);
        }
    });
}

fn add_corner_buttons(
    ui: &mut UiBuilder,
    session: Option<&Session>,
    game: &ActiveGame,
    is_interactive: bool,
) {
    let Some(session) = session else {
        ui.add_icon_button(UiAction::Back, icons::CLOSE, ui.localization.get_text("back"));
        return;
    };
    let is_portrait = ui.layout.breakpoint == Breakpoint::Portrait;
    let direction = if is_portrait { FlexDirection::RowReverse } else { FlexDirection::Column };
    ui.add_group(
        Node { flex_direction: direction, align_items: AlignItems::End, ..row_node(6.0) },
        |ui| {
            if !session.is_playtest() {
                let side_length = ui.min_touch_size();
                add_virtual_key(
                    ui,
                    InputAction::Pause,
                    icons::PAUSE,
                    "key-pause",
                    side_length,
                    is_interactive,
                );
            }
            let is_custom = matches!(game.get_config().level_source, LevelSource::File(_));
            // Beside a score to beat, an upright phone has no room for it.
            let is_received =
                session.is_from_link() && is_custom && session.score_to_beat.is_none();
            if is_interactive && (session.is_playtest() || is_received) {
                let label = ui.localization.get_text(ui.get_edit_label_id(session));
                let button =
                    create_pointer_button(UiAction::Editor(EditorAction::EditCurrentLevel), &label);
                ui.add_group(
                    Node { width: px(ui.layout.select(132, 76, 76)), ..row_node(0.0) },
                    |ui| {
                        ui.add_captioned_button(button, icons::EDIT, label);
                    },
                );
            }
        },
    );
}

/// Formats the level name, the round number and the scores for stars, if any. A campaign's view displays its own level
/// names.
fn format_level_caption(
    ui: &UiBuilder,
    game: &ActiveGame,
    title: Option<&LevelMetadata>,
    round: &Round,
    session: &Session,
) -> Option<String> {
    let level = match (
        game.get_config().level_source,
        title.filter(|_| game.get_config().get_campaign_level().is_none()),
    ) {
        (LevelSource::BuiltIn(level_number), Some(title)) => {
            format!(
                "{level_number}. {}",
                ui.localization.get_level_name(game.get_mode(), Some(level_number), title)
            )
        }
        (_, Some(title)) => ui
            .localization
            .format_level_credit(truncate_text(&title.name, 40), &truncate_text(&title.author, 30)),
        (_, None) => String::new(),
    };
    let round = (round.completed_count > 0).then(|| {
        ui.localization.format_text("round-number", [("round", (round.completed_count + 1).into())])
    });
    let config = game.get_config();
    let star_scores = config
        .mode
        .find_star_scores(config.level_source)
        .filter(|_| !config.is_versus() && session.daily_date.is_none());
    let stars = star_scores.map(|scores| {
        let scores = scores.map(|score| score.to_string()).join(", ");
        let id =
            if config.options.is_default() { "star-scores" } else { "star-scores-unavailable" };
        ui.localization.format_text(id, [("scores", scores.into())])
    });
    let parts: Vec<_> = Some(level)
        .filter(|level| !level.is_empty())
        .into_iter()
        .chain(round)
        .chain(stars)
        .collect();
    (!parts.is_empty()).then(|| parts.join(" · "))
}

fn format_controls_hint(ui: &UiBuilder, mode_controls: String, session: &Session) -> String {
    let hint_id = if session.is_playtest() { "playtest-hint" } else { "pause-hint" };
    if *ui.device == InputDevice::Touch {
        mode_controls
    } else {
        format!("{mode_controls} · {}", ui.format_hint(hint_id))
    }
}

fn add_hints(
    ui: &mut UiBuilder,
    lines: impl IntoIterator<Item = String>,
    hint: String,
    is_visible: bool,
) {
    let font_size = ui.layout.select(17.0, 14.0, 12.5);
    let node = Node {
        align_self: AlignSelf::Center,
        padding: UiRect::axes(px(14), px(ui.layout.select(5, 5, 2))),
        border_radius: BorderRadius::all(px(14)),
        flex_shrink: 0.0,
        ..column_node(1.0)
    };
    let visibility = if is_visible { Visibility::Inherited } else { Visibility::Hidden };
    ui.add_group((node, visibility, BackgroundColor(ui.get_theme().panel.background)), |ui| {
        for line in lines {
            let text_color = TextColor(ui.get_theme().text_color);
            ui.add_paragraph(line, font_size + 1.0).insert(text_color);
        }
        ui.add_paragraph(hint, font_size - 1.0);
    });
}

/// Adds the bottom row of the portrait layout: the D-pad and mode buttons, or an empty area
/// for touch dragging.
fn add_touch_row(
    ui: &mut UiBuilder,
    presentation: &ModePresentation,
    has_dpad: bool,
    is_interactive: bool,
    add_mode_buttons: impl FnOnce(&mut UiBuilder),
) {
    let justify_content = JustifyContent::SpaceEvenly;
    ui.add_group(
        Node {
            justify_content,
            min_height: percent(presentation.touch_area_percent),
            flex_shrink: 0.0,
            ..row_node(0.0)
        },
        |ui| {
            add_mode_buttons(ui);
            if has_dpad {
                add_dpad(ui, is_interactive);
            }
        },
    );
}
