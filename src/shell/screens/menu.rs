//! The menu: an illustrated card for each mode.

use bevy::prelude::*;

use super::registration::ScreenAppExt;
use crate::{
    shell::{
        Breakpoint,
        atlas::{AtlasRegion, common, icons, logo},
        common::Menu,
        platform,
        theme::LEAF,
        ui::{SlideIn, UiAction, UiBuilder, column_node, create_button, row_node},
        view::PresentationRegistry,
    },
    sim::{LevelSource, LocalDate, ModeDescriptor, ModeRegistry},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Menu::Main, build_menu);
}

fn build_menu(
    mut ui: UiBuilder,
    modes: Res<ModeRegistry>,
    presentations: Res<PresentationRegistry>,
) {
    let is_portrait = ui.layout.breakpoint == Breakpoint::Portrait;
    ui.add_screen_root(ui.full_window_node(), |ui| {
        let mode_count = modes.0.len() as f32;
        let (width, gap) =
            ui.layout.select((228.0 * mode_count, 22.0), (364.0, 6.0), (148.0 * mode_count, 6.0));
        let page = Node {
            width: px(width),
            height: percent(100),
            padding: UiRect::vertical(px(6)),
            ..column_node(gap)
        };
        ui.add_group((page, SlideIn), |ui| {
            add_title_bar(ui);
            let cards = match is_portrait {
                true => {
                    Node { flex_grow: 1.0, max_height: px(144.0 * mode_count), ..column_node(7.0) }
                }
                false => row_node(ui.layout.select(18.0, 0.0, 9.0)),
            };
            ui.add_group(
                Node { width: percent(100), align_items: AlignItems::Stretch, ..cards },
                |ui| {
                    for (index, mode) in modes.iter().enumerate() {
                        let card = if is_portrait {
                            row_node(5.0)
                        } else {
                            column_node(ui.layout.select(10.0, 0.0, 6.0))
                        };
                        let width = percent(if is_portrait { 100.0 } else { 100.0 / mode_count });
                        let card = Node {
                            width,
                            flex_grow: 1.0,
                            align_items: AlignItems::Stretch,
                            ..card
                        };
                        ui.add_group(card, |ui| {
                            add_mode_card(ui, mode, &presentations, index == 0);
                            add_card_buttons(ui, mode);
                        });
                    }
                },
            );
            if ui.layout.breakpoint == Breakpoint::Desktop {
                ui.add_text(ui.format_hint("menu-hint"), 18.0);
            }
        });
    });
}

fn add_title_bar(ui: &mut UiBuilder) {
    let (logo_size, font_size) = ui.layout.select((112.0, 68.0), (0.0, 25.0), (50.0, 32.0));
    // Both side nodes have equal width, which centers the title.
    let create_side_node = |justify_content| Node {
        justify_content,
        flex_grow: 1.0,
        flex_basis: px(0),
        ..row_node(8.0)
    };
    ui.add_group(
        Node { width: percent(100), ..row_node(ui.layout.select(14.0, 4.0, 8.0)) },
        |ui| {
            if ui.layout.breakpoint != Breakpoint::Portrait {
                ui.add_group(create_side_node(JustifyContent::Start), |ui| {
                    if platform::CAN_QUIT {
                        ui.add_icon_button(
                            UiAction::Quit,
                            icons::QUIT,
                            ui.localization.get_text("quit"),
                        );
                    }
                    add_title_button(ui, Menu::Awards, icons::MEDAL, ["screen-awards"; 2]);
                });
                ui.add_image(logo::LOGO, logo_size);
            } else {
                add_title_button(ui, Menu::Awards, icons::MEDAL, ["screen-awards"; 2]);
                ui.add_spacer();
            }
            let theme = ui.get_theme();
            let color =
                if ui.save.settings.high_contrast { theme.text_color } else { LEAF.darker(0.06) };
            let shadow = TextShadow {
                offset: Vec2::new(0.0, font_size / 16.0),
                color: theme.panel.background,
            };
            ui.add_text(ui.localization.get_text("title"), font_size)
                .insert((TextColor(color), shadow));
            ui.add_group(create_side_node(JustifyContent::End), |ui| {
                let caption_id = ui.layout.select("screen-saved", "card-saved", "screen-saved");
                add_title_button(
                    ui,
                    Menu::SavedGames,
                    icons::BOOKMARK,
                    ["screen-saved", caption_id],
                );
                ui.add_icon_button(
                    UiAction::OpenMenu(Menu::Settings),
                    icons::SETTINGS,
                    ui.localization.get_text("screen-settings"),
                );
            });
        },
    );
}

fn add_title_button(ui: &mut UiBuilder, menu: Menu, icon: AtlasRegion, message_ids: [&str; 2]) {
    let [label, caption] = message_ids.map(|id| ui.localization.get_text(id));
    ui.add_group(
        Node { width: px(ui.layout.select(156, 58, 92)), flex_shrink: 0.0, ..row_node(0.0) },
        |ui| {
            ui.add_captioned_button(create_button(UiAction::OpenMenu(menu), label), icon, caption);
        },
    );
}

fn add_mode_card(
    ui: &mut UiBuilder,
    mode: &'static ModeDescriptor,
    presentations: &PresentationRegistry,
    is_first: bool,
) {
    let is_portrait = ui.layout.breakpoint == Breakpoint::Portrait;
    let [name, description] =
        ["name", "blurb"].map(|suffix| ui.localization.get_text(&format!("{}-{suffix}", mode.id)));
    let saved_score = ui.save.find_default_game(mode).map(|game| game.score);
    let (status_icon, status_text) =
        match (saved_score, ui.save.get_current_high_score(mode, LevelSource::Default)) {
            // A card has no room for five digits beside the label.
            (Some(10_000..), _) => (icons::PLAY, ui.localization.get_text("continue")),
            (Some(score), _) => (
                icons::PLAY,
                ui.localization.format_text("card-continue", [("score", score.into())]),
            ),
            (None, _) if let Some(level_number) = ui.save.find_suggested_level(mode) => (
                icons::PLAY,
                ui.localization.format_text("level-number", [("stage", level_number.into())]),
            ),
            (None, Some(high_score)) => (
                common::TROPHY,
                ui.localization.format_text("best-is", [("score", high_score.into())]),
            ),
            (None, None) => (icons::PLAY, ui.localization.get_text("play")),
        };
    let star_count = mode
        .campaign
        .as_ref()
        .map(|_| ui.save.list_stars(mode).into_iter().map(u32::from).sum::<u32>());
    let stars_text = star_count.map(|stars| {
        ui.localization.format_text(
            "stars-total",
            [("stars", stars.into()), ("total", (3 * mode.count_starred_levels()).into())],
        )
    });
    let button = create_button(
        UiAction::Play(mode),
        Vec::from_iter([name.clone(), status_text.clone()].into_iter().chain(stars_text))
            .join(". "),
    );
    let (padding, radius) = ui.layout.select((8.0, 26.0), (5.0, 20.0), (5.0, 18.0));
    let card =
        if is_portrait { row_node(8.0) } else { column_node(ui.layout.select(6.0, 0.0, 2.0)) };
    let card = Node { flex_grow: 1.0, min_width: px(0), padding: UiRect::all(px(padding)), ..card };
    ui.add_group((ui.panel_bundle(ui.get_theme().panel, radius, card), button), |ui| {
        let image_size = ui.layout.select(
            Vec2::new(194.0, 194.0),
            Vec2::new(104.0, 104.0),
            Vec2::new(127.0, 104.0),
        );
        // A campaign has two more buttons, which take their room from the picture.
        let button_room = ui.layout.select(Vec2::Y * 60.0, Vec2::X * 46.0, Vec2::Y * 52.0);
        let image_size =
            if mode.campaign.is_some() { image_size - button_room } else { image_size };
        let image_size = if is_portrait && ui.layout.window_size.y / ui.layout.window_size.x < 2.0 {
            image_size * 0.88
        } else {
            image_size
        };
        let image_node = Node {
            width: px(image_size.x),
            max_width: percent(100),
            height: px(image_size.y),
            flex_shrink: 0.0,
            border_radius: BorderRadius::all(px(radius - padding)),
            ..default()
        };
        ui.add_node((
            ui.atlases.create_image_node(
                presentations.get_presentation(mode).card_image.crop_to_aspect(image_size),
            ),
            image_node,
        ));

        let (name_size, description_size) =
            ui.layout.select((31.0, 17.0), (22.0, 13.0), (20.0, 12.0));
        let text_column = Node {
            width: percent(100),
            min_width: px(0),
            ..column_node(ui.layout.select(6.0, 2.0, 1.0))
        };
        ui.add_group(text_column, |ui| {
            ui.add_group(row_node(3.0), |ui| {
                ui.add_text(name, name_size);
                if let Some(star_count) = star_count {
                    ui.add_star(true, description_size + 4.0)
                        .insert(UiTransform::from_translation(Val2::px(3.0, 0.0)));
                    ui.add_text(star_count.to_string(), description_size + 1.0);
                }
            });
            let description_node =
                Node { height: px(ui.layout.select(44, 36, 32)), width: percent(100), ..default() };
            ui.add_paragraph(description, description_size).insert(description_node);
            let pill = Node {
                padding: UiRect::axes(px(10), px(ui.layout.select(5, 2, 2))),
                border_radius: BorderRadius::MAX,
                ..row_node(5.0)
            };
            let colors =
                if saved_score.is_some() { ui.get_theme().primary } else { ui.get_theme().button };
            ui.add_group((pill, BackgroundColor(colors.background)), |ui| {
                match status_icon == common::TROPHY {
                    true => ui.add_image(status_icon, description_size + 5.0),
                    false => ui.add_icon(status_icon, description_size),
                };
                ui.add_text(status_text, description_size + 1.0);
            });
        });
    })
    .autofocus_if(is_first);
}

fn add_card_buttons(ui: &mut UiBuilder, mode: &'static ModeDescriptor) {
    let (name, today) = (ui.localization.get_mode_name(mode), LocalDate::today());
    let (is_daily_completed, streak) =
        (ui.save.get_daily_score(mode, today).is_some(), ui.save.count_daily_streak(mode, today));
    let daily_icon = match (is_daily_completed, streak) {
        (true, _) => icons::CHECK,
        (false, 0) => icons::CALENDAR,
        (false, _) => icons::FLAME,
    };
    let options_button =
        (UiAction::OpenOptions(mode), icons::OPTIONS, ["screen-options", "card-options"]);
    let daily_button = (UiAction::StartDaily(mode), daily_icon, ["card-daily-label", "card-daily"]);
    let quick_action = ui
        .save
        .find_quick_game(mode)
        .map_or(UiAction::NewGame(mode), |game| UiAction::ContinueGame(game.get_key()));
    let campaign_buttons = mode.campaign.as_ref().map(|_| {
        [
            (UiAction::OpenLevelSelect(mode), icons::MAP, ["screen-map"; 2]),
            (quick_action, icons::BOLT, ["quick-game", "card-quick"]),
        ]
    });
    let gap = ui.layout.select(8.0, 4.0, 4.0);
    let (outer_node, inner_node) = match ui.layout.breakpoint {
        Breakpoint::Portrait => (row_node(gap), column_node(gap)),
        _ => (column_node(gap), row_node(gap)),
    };
    ui.add_group(Node { align_items: AlignItems::Stretch, flex_shrink: 0.0, ..outer_node }, |ui| {
        for pair in campaign_buttons.into_iter().chain([[options_button, daily_button]]) {
            ui.add_group(inner_node.clone(), |ui| {
                for (action, icon, message_ids) in pair {
                    let arguments =
                        [("days", streak.into()), ("done", is_daily_completed.to_string().into())];
                    let [label, caption] =
                        message_ids.map(|id| ui.localization.format_text(id, arguments.clone()));
                    ui.add_captioned_button(
                        create_button(action, format!("{name}: {label}")),
                        icon,
                        caption,
                    );
                }
            });
        }
    });
}
