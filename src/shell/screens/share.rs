//! The share dialog, for a finished game or for the level in the editor, and the QR code dialog.

use bevy::prelude::*;

use super::registration::ScreenAppExt;
use crate::{
    shell::{
        atlas::{AtlasRegion, icons},
        common::Menu,
        platform,
        save::Session,
        session::{CustomLevel, QrCodeImage},
        ui::{ShareTarget, UiAction, UiBuilder, row_node},
    },
    sim::{ActiveGame, LevelSource},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Menu::Share, build_share_screen);
    app.add_screen(Menu::QrCode, build_qr_code_screen);
}

fn build_share_screen(
    mut ui: UiBuilder,
    game: Option<Res<ActiveGame>>,
    session: Option<Res<Session>>,
    custom_level: Option<Res<CustomLevel>>,
) {
    let mut links = vec![(ShareTarget::LevelLink, icons::LINK, "level")];
    let mut other_buttons = Vec::new();
    let verb = if platform::has_share_sheet() { "share" } else { "copy" };
    if let Some((game, session)) = game.zip(session) {
        links.retain(|_| custom_level.as_ref().is_some_and(|level| level.is_shareable()));
        if !matches!(game.get_config().level_source, LevelSource::File(_)) {
            links.push((ShareTarget::ChallengeLink, icons::LINK, "challenge"));
        }
        links.push((ShareTarget::ReplayLink, icons::REPLAY, "replay"));
        let picture_id = if platform::has_share_sheet() { "share-picture" } else { "save-picture" };
        other_buttons.extend([
            (UiAction::Share(ShareTarget::ReplayFile), icons::SAVE, "save-replay".to_owned()),
            (UiAction::OpenMenu(Menu::Picture), icons::PICTURE, picture_id.into()),
        ]);
        if session
            .daily_date
            .is_some_and(|date| ui.save.get_daily_score(game.get_mode(), date).is_some())
        {
            let action = UiAction::Share(ShareTarget::DailyResult);
            other_buttons.push((action, icons::COPY, format!("{verb}-daily")));
        }
    }
    // Without a site, a link is a code that the game can paste.
    let suffix = if platform::get_site_url().is_some() { "" } else { "-code" };
    let button_count = (links.len() + other_buttons.len()) as u16;
    let column_count = ui.layout.select(1, 1, button_count.min(2));
    ui.add_dialog(ui.layout.select(500.0, 366.0, 366.0 * f32::from(column_count)), |ui| {
        ui.add_header(ui.localization.get_text("screen-share"));
        ui.add_table(column_count, button_count, |ui| {
            for (index, (target, icon, name)) in links.into_iter().enumerate() {
                add_link_row(ui, target, icon, &format!("{verb}-{name}{suffix}"), index == 0);
            }
            for (action, icon, label_id) in other_buttons {
                ui.add_button(action, icon, &label_id);
            }
        });
        if !suffix.is_empty() {
            ui.add_paragraph(
                ui.localization.get_text("code-about"),
                ui.layout.select(17.0, 14.0, 14.0),
            );
        }
    });
}

fn add_link_row(
    ui: &mut UiBuilder,
    target: ShareTarget,
    icon: AtlasRegion,
    label_id: &str,
    is_first: bool,
) {
    let row = Node {
        display: Display::Grid,
        grid_template_columns: vec![GridTrack::flex(1.0), GridTrack::auto()],
        ..row_node(6.0)
    };
    ui.add_group(row, |ui| {
        let colors = ui.get_primary_colors();
        ui.add_button(UiAction::Share(target), icon, label_id)
            .insert_if(colors, is_first)
            .autofocus_if(is_first);
        let label =
            [ui.localization.get_text("screen-qr-code"), ui.localization.get_text(label_id)];
        ui.add_icon_button(UiAction::ShowQrCode(target), icons::QR_CODE, label.join(": "));
    });
}

fn build_qr_code_screen(mut ui: UiBuilder, image: Res<QrCodeImage>) {
    let (width, side_length) = ui.layout.select((600.0, 520.0), (366.0, 334.0), (320.0, 258.0));
    ui.add_dialog(width, |ui| {
        ui.add_header(ui.localization.get_text("screen-qr-code"));
        // A scanner needs a light margin around the code.
        let frame = Node {
            width: px(side_length),
            height: px(side_length),
            padding: UiRect::all(px(side_length / 16.0)),
            align_self: AlignSelf::Center,
            ..default()
        };
        ui.add_group((frame, BackgroundColor(Color::WHITE)), |ui| {
            ui.add_node((
                ImageNode::new(image.0.clone()).with_mode(NodeImageMode::Stretch),
                Node { width: percent(100), height: percent(100), ..default() },
            ));
        });
    });
}
