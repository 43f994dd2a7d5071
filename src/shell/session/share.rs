//! Shares a game or a level as a link, a QR code, a file or text, and exports the saved data.

use bevy::prelude::*;
use qrcode::{EcLevel, QrCode};

use super::Playback;
use crate::{
    shell::{
        atlas::create_pixel_image,
        common::{AppSystems, Menu},
        localization::Localization,
        navigation::ScreenStack,
        notification::Notification,
        platform,
        save::{SaveFile, Session},
        ui::{ShareTarget, UiAction},
    },
    sim::{ActiveGame, DeepLink, LevelLink, LocalDate, Replay},
};

/// The level that [`Menu::Share`] offers while no game is loaded.
#[derive(Resource)]
pub struct SharedLevel(pub LevelLink);

/// The code that [`Menu::QrCode`] displays, with one pixel for each module.
#[derive(Resource)]
pub struct QrCodeImage(pub Handle<Image>);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, handle_share_actions.in_set(AppSystems::HandleActions));
}

fn handle_share_actions(mut commands: Commands, mut actions: MessageReader<UiAction>) {
    for action in actions.read() {
        match *action {
            UiAction::Share(ShareTarget::ReplayFile) => commands.queue(save_replay),
            UiAction::Share(target) => commands.queue(move |world: &mut World| {
                if let Some(text) = format_shared_text(world, target) {
                    platform::share_text(world, text);
                }
            }),
            UiAction::ShowQrCode(target) => {
                commands.queue(move |world: &mut World| show_qr_code(world, target))
            }
            UiAction::ExportData => commands.queue(export_data),
            _ => {}
        }
    }
}

fn export_data(world: &mut World) {
    let text = world.resource_mut::<SaveFile>().export_archive();
    platform::save_file(world, &format!("orchard-arcade-{}.json", LocalDate::today()), text.into());
}

fn get_replay(world: &mut World) -> Option<Replay> {
    world.get_resource::<ActiveGame>()?;
    Some(world.get_resource().map(Playback::to_replay).unwrap_or_else(|| Replay::from_world(world)))
}

fn save_replay(world: &mut World) {
    if let Some(replay) = get_replay(world) {
        let (mode, result) = (replay.recording.config.mode, replay.expected_result);
        // The checksum prevents file name collisions between games.
        let name = format!("{}-{}-{:08x}.orchard", mode.id, result.score, result.checksum);
        platform::save_file(world, &name, replay.to_file_contents().into());
    }
}

fn show_qr_code(world: &mut World, target: ShareTarget) {
    let Some(text) = format_shared_text(world, target) else {
        return;
    };
    // A screen gets neither torn nor stained, so the least error correction is enough.
    let Ok(code) = QrCode::with_error_correction_level(text, EcLevel::L) else {
        world.write_message(Notification::new("qr-code-too-long"));
        return;
    };
    let colors = code.to_colors().into_iter().map(|color| color.select(Color::BLACK, Color::WHITE));
    let image = world.resource_mut::<Assets<Image>>().add(create_pixel_image(code.width(), colors));
    world.insert_resource(QrCodeImage(image));
    world.resource_mut::<ScreenStack>().push(Menu::QrCode);
}

/// Returns `None` if there is nothing to share for `target`.
fn format_shared_text(world: &mut World, target: ShareTarget) -> Option<String> {
    let site_url = platform::get_site_url();
    let site_url = site_url.as_deref();
    let Some(replay) = get_replay(world) else {
        return Some(world.get_resource::<SharedLevel>()?.0.to_link(site_url));
    };
    let (config, score) = (&replay.recording.config, replay.expected_result.score);
    Some(match target {
        ShareTarget::ChallengeLink => DeepLink::format_challenge_url(site_url, config, score)?,
        ShareTarget::LevelLink => {
            let level = (config.mode.level_format.as_ref()?.get_current_level)(world)?;
            LevelLink { mode: config.mode, level }.to_link(site_url)
        }
        ShareTarget::ReplayLink | ShareTarget::ReplayFile => replay.to_link(site_url),
        ShareTarget::DailyResult => {
            let date = world.get_resource::<Session>()?.daily_date?;
            let (save, localization) =
                (world.resource::<SaveFile>(), world.resource::<Localization>());
            let best_score = save.get_daily_score(config.mode, date)?;
            // A puzzle's result has its stars, and neither its moves nor a link to them.
            let score = match world.resource::<Session>().is_daily_puzzle(config) {
                true => {
                    let stars = localization.format_text(
                        "stars-earned",
                        [("stars", save.get_level_stars(config.mode, config.level_source).into())],
                    );
                    let id = if save.is_level_hinted(config.mode, config.level_source) {
                        "stars-hinted"
                    } else {
                        "stars-unaided"
                    };
                    localization.format_text(id, [("stars", stars.into())])
                }
                false => best_score.to_string(),
            };
            let arguments = [
                ("game", localization.get_text(&format!("{}-name", config.mode.id)).into()),
                ("date", date.to_string().into()),
                ("score", score.into()),
                ("days", save.count_daily_streak(config.mode, date).into()),
            ];
            let link = site_url.map(|site_url| {
                let target = if config.mode.campaign.is_none() {
                    format!("&beat={best_score}")
                } else {
                    String::new()
                };
                format!("\n{}{target}", DeepLink::format_daily_url(site_url, config.mode, date))
            });
            localization.format_text("daily-result", arguments) + &link.unwrap_or_default()
        }
    })
}
