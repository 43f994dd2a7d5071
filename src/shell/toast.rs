//! Displays notifications for a few seconds, above any screen.

use bevy::prelude::*;
use fluent_bundle::FluentValue;

use super::{
    common::{AppSystems, Menu, Screen},
    notification::Notification,
    ui::UiBuilder,
};

/// Applies separately to persistent and to transient lines.
const MAX_LINE_COUNT: usize = 4;

/// The UI entity that displays the current notifications.
#[derive(Component)]
pub struct Toast {
    pub text: String,
    /// The lines of `text` that are kept on a screen change or a new notification.
    persistent_lines: Vec<String>,
    timer: Timer,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notification>().add_systems(
        Update,
        (despawn_expired_toasts, build_toast).chain().in_set(AppSystems::BuildUi),
    );
}

fn despawn_expired_toasts(
    mut commands: Commands,
    mut toasts: Query<(Entity, &mut Toast)>,
    time: Res<Time<Real>>,
) {
    for (entity, mut toast) in &mut toasts {
        // Clamp the delta, so that a long frame (such as the first) cannot expire an unseen
        // toast.
        if toast
            .bypass_change_detection()
            .timer
            .tick(time.delta().min(std::time::Duration::from_millis(250)))
            .is_finished()
        {
            commands.entity(entity).despawn();
        }
    }
}

fn build_toast(
    mut ui: UiBuilder,
    mut notifications: MessageReader<Notification>,
    toast: Option<Single<(Entity, &Toast)>>,
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    menu: Res<State<Menu>>,
) {
    // Leaving `Screen::Loading` does not count as a screen change.
    let has_left_screen = transitions
        .read()
        .filter(|transition| {
            transition.exited != transition.entered && transition.exited != Some(Screen::Loading)
        })
        .count()
        > 0;
    let mut persistent_lines = Vec::new();
    if let Some((_, toast)) = toast.as_deref() {
        let is_outdated = has_left_screen && toast.text != toast.persistent_lines.join("\n");
        if notifications.is_empty() && !is_outdated {
            return;
        }
        persistent_lines.clone_from(&toast.persistent_lines);
    }
    let mut lines = Vec::new();
    for Notification { message_id: id, arguments, cause_id, is_persistent } in notifications.read()
    {
        let arguments = arguments.iter().map(|(name, value)| (*name, FluentValue::from(value)));
        let line = ui.localization.format_text(
            id,
            arguments.chain(cause_id.map(|id| ("cause", ui.localization.get_text(id).into()))),
        );
        if *id == "storage-recovered" {
            persistent_lines.retain(|existing_line| {
                *existing_line != ui.localization.get_text("storage-refused")
            });
        }
        let target_lines = if *is_persistent { &mut persistent_lines } else { &mut lines };
        if !target_lines.contains(&line) && target_lines.len() < MAX_LINE_COUNT {
            target_lines.push(line);
        }
    }
    let text = [&persistent_lines[..], &lines].concat().join("\n");
    if text.is_empty() {
        toast.iter().for_each(|toast| ui.commands.entity(toast.0).despawn());
        return;
    }
    let timer = Timer::from_seconds(2.0 + text.len() as f32 / 15.0, TimerMode::Once);
    let toast = Toast { text: text.clone(), persistent_lines, timer };
    let root = Node { justify_content: JustifyContent::Start, ..ui.full_window_node() };
    let theme = ui.get_theme();
    // The toast stays beside the result's panel.
    let panel_width = if *menu == Menu::Result { ui.layout.select(380, 0, 324) } else { 0 };
    let max_width = ui.layout.select(664, 314, if panel_width > 0 { 380 } else { 564 });
    ui.add_root((root, toast, GlobalZIndex(10)), |ui| {
        let container = Node {
            margin: UiRect::top(px(ui.layout.select(14, 72, 8))).with_right(px(panel_width)),
            padding: UiRect::axes(px(18), px(10)),
            border_radius: BorderRadius::all(px(18)),
            ..default()
        };
        ui.add_group((container, BackgroundColor(theme.text_color)), |ui| {
            // A path or a link parameter can be long and contain no word boundary.
            let text_layout = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
            let text_node = Node { max_width: px(max_width), ..default() };
            ui.add_paragraph(text, 17.0).insert((
                TextColor(theme.panel.background),
                text_layout,
                text_node,
            ));
        });
    });
}
