//! The window's icon, title, fullscreen mode and cursor confinement.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{CursorGrabMode, CursorOptions, WindowCreated, WindowMode},
    winit::WINIT_WINDOWS,
};

use crate::shell::{
    accessibility::{AccessibilityStatus, update_accessibility_status},
    common::Screen,
    save::SaveFile,
    view::ConfineCursor,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            set_icon.run_if(on_message::<WindowCreated>),
            sync_window_mode.run_if(resource_changed::<SaveFile>),
            sync_cursor_grab,
        ),
    )
    // Not in `Last`: a change made after Bevy has synchronized the window can be lost.
    .add_systems(
        PostUpdate,
        set_title
            .after(update_accessibility_status)
            .run_if(resource_changed::<AccessibilityStatus>),
    );
}

/// `NonSendMarker` runs this system on the main thread, which owns the windows.
fn set_icon(_: NonSendMarker) {
    let pixels = include_bytes!(concat!(env!("OUT_DIR"), "/icon.rgba"));
    let side_length = (pixels.len() as u32 / 4).isqrt();
    let icon = winit::window::Icon::from_rgba(pixels.into(), side_length, side_length).ok();
    WINIT_WINDOWS.with_borrow(|winit_windows| {
        winit_windows.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}

fn set_title(status: Res<AccessibilityStatus>, mut window: Single<&mut Window>) {
    if window.title != status.title {
        window.title.clone_from(&status.title);
    }
}

fn sync_window_mode(
    save: Res<SaveFile>,
    mut window: Single<&mut Window>,
    mut is_fullscreen: Local<bool>,
) {
    if std::mem::replace(&mut *is_fullscreen, save.settings.fullscreen) != *is_fullscreen {
        window.mode = match *is_fullscreen {
            true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            false => WindowMode::Windowed,
        };
    }
}

fn sync_cursor_grab(
    mut options: Single<&mut CursorOptions>,
    confinement: Option<Single<&ConfineCursor>>,
    screen: Res<State<Screen>>,
    mut was_confined: Local<bool>,
) {
    let is_confined =
        *screen == Screen::Game && confinement.is_some_and(|confinement| confinement.0);
    // Bevy resets `grab_mode` where confinement is unsupported, so it is requested only once.
    if std::mem::replace(&mut *was_confined, is_confined) != is_confined {
        options.grab_mode =
            if is_confined { CursorGrabMode::Confined } else { CursorGrabMode::None };
    }
}
