//! Handles the events that the page has queued since the last frame.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigation,
};
use serde::Deserialize;

use super::buttons::PublishedButtons;
use crate::{
    seed::generate_seed,
    shell::{
        atlas::SpriteAtlases,
        common::{Menu, OpenFile, OpenLink},
        localization::replace_font,
        notification::Notification,
        platform::bindings::{take_asset, take_file, take_request},
        text_prompt::{TextEntered, TextPurpose, submit_text},
        ui::{ActivateButton, UiAction},
    },
    sim::{DeepLink, ModeRegistry},
};

/// Mirrors `HostRequest` in `web/page.js`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum HostRequest {
    /// Holds an index into `PublishedButtons`.
    PressButton(usize),
    FocusButton(usize),
    OpenLink(String),
    /// `take_asset` has the atlas with this index.
    LoadAtlas(usize),
    /// `take_asset` has a font with more glyphs.
    LoadFont,
    /// The text dialog was confirmed.
    SubmitText(String),
    Paste(String),
    /// The browser's Back.
    Back,
    /// Text was copied to the clipboard.
    Copied,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, handle_host_request);
}

/// Takes one request in each frame, so that each applies to the screen that the last one opened.
fn handle_host_request(
    mut commands: Commands,
    buttons: Res<PublishedButtons>,
    focusable: Query<(), With<AutoDirectionalNavigation>>,
    parents: Query<&ChildOf>,
    menu: Res<State<Menu>>,
    modes: Res<ModeRegistry>,
    mut atlases: ResMut<SpriteAtlases>,
    mut images: ResMut<Assets<Image>>,
    mut focus: ResMut<InputFocus>,
) {
    if let Some(bytes) = take_file() {
        commands.write_message(OpenFile(bytes));
    }
    let Some(request) = take_request().and_then(|json| serde_json::from_str(&json).ok()) else {
        return;
    };
    match request {
        HostRequest::PressButton(index) => {
            if let Some(&(_, action)) = buttons.0.get(index) {
                commands.write_message(ActivateButton(action));
            }
        }
        HostRequest::FocusButton(index) => {
            // A stepper's arrow gives the focus to its stepper.
            let button = buttons.0.get(index).map(|(entity, _)| *entity);
            let mut ancestors =
                std::iter::successors(button, |child| Some(parents.get(*child).ok()?.0));
            if let Some(entity) = ancestors.find(|entity| focusable.contains(*entity)) {
                focus.set(entity, FocusCause::Navigated);
            }
        }
        HostRequest::OpenLink(url) => {
            commands.write_message(OpenLink(DeepLink::from_url(&url, *modes, generate_seed())));
        }
        // `UiAction::Back` would resume the game, and so never lead out of the page.
        HostRequest::Back if *menu == Menu::Pause => {
            _ = commands.write_message(ActivateButton(UiAction::ExitToMenu))
        }
        HostRequest::Back => _ = commands.write_message(ActivateButton(UiAction::Back)),
        HostRequest::LoadAtlas(index) => _ = atlases.load_atlas(index, &take_asset(), &mut images),
        HostRequest::LoadFont => {
            commands.queue(|world: &mut World| replace_font(world, take_asset()))
        }
        HostRequest::SubmitText(text) => {
            commands.queue(|world: &mut World| submit_text(world, text))
        }
        HostRequest::Paste(_) if *menu == Menu::None => {}
        HostRequest::Paste(text) => {
            commands.trigger(TextEntered { purpose: TextPurpose::Code, text })
        }
        HostRequest::Copied => _ = commands.write_message(Notification::new("copied")),
    }
}
