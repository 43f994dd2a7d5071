//! Replay playback controls, which replace the control hints.

use bevy::prelude::*;

use super::registration::BuildScreenSystems;
use crate::{
    shell::{
        Breakpoint,
        atlas::icons,
        common::{AppSystems, Screen},
        input::{FrameInput, PointerPhase},
        localization::format_duration,
        session::{Playback, seek_playback},
        ui::{
            Rival, ShareTarget, StepperId, UiAction, UiBuilder, column_node, create_button,
            get_node_rect, row_node,
        },
    },
    sim::{TICKS_PER_SECOND, TickCount},
};

#[derive(Component)]
struct TimelineFill;

#[derive(Component)]
struct TimeText;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        drag_timeline.in_set(AppSystems::GameInput).run_if(in_state(Screen::Replay)),
    )
    .add_systems(Update, update_timeline.after(BuildScreenSystems).in_set(AppSystems::BuildUi));
}

pub(super) fn add_replay_controls(ui: &mut UiBuilder, playback: &Playback) {
    let is_portrait = ui.layout.breakpoint == Breakpoint::Portrait;
    let bar = Node {
        width: percent(100),
        align_items: AlignItems::Stretch,
        flex_shrink: 0.0,
        ..column_node(5.0)
    };
    ui.add_group(bar, |ui| {
        let timeline = create_button(
            UiAction::Step(StepperId::ReplayTime, 0),
            ui.localization.get_text("timeline"),
        );
        ui.add_row_button(timeline, ui.get_theme().panel, |ui| {
            ui.add_progress_bar(TimelineFill);
            ui.add_fixed_width_text(104.0, "", 15.0, TimeText);
        });
        ui.add_group(
            Node { flex_wrap: FlexWrap::Wrap, ..row_node(if is_portrait { 4.0 } else { 8.0 }) },
            |ui| {
                let (icon, label_id) = if playback.is_paused {
                    (icons::PLAY, "play")
                } else {
                    (icons::PAUSE, "key-pause")
                };
                ui.add_icon_button(
                    UiAction::Step(StepperId::ReplayTime, -1),
                    icons::REWIND,
                    ui.localization.get_text("seek-back"),
                );
                ui.add_square_button(
                    create_button(UiAction::PauseReplay, ui.localization.get_text(label_id)),
                    icon,
                    ui.min_touch_size(),
                )
                .autofocus_if(true);
                ui.add_icon_button(
                    UiAction::Step(StepperId::ReplayTime, 1),
                    icons::FORWARD,
                    ui.localization.get_text("seek-on"),
                );
                ui.add_icon_button(
                    UiAction::Step(StepperId::ReplaySpeed, -1),
                    icons::DOWN,
                    ui.localization.get_text("slower"),
                );
                let speed = format!("{}×", playback.speed).replace("0.25", "¼").replace("0.5", "½");
                let pill = Node { border_radius: BorderRadius::MAX, ..row_node(0.0) };
                ui.add_group((pill, BackgroundColor(ui.get_theme().panel.background)), |ui| {
                    ui.add_fixed_width_text(34.0, speed, 20.0, ())
                });
                ui.add_icon_button(
                    UiAction::Step(StepperId::ReplaySpeed, 1),
                    icons::UP,
                    ui.localization.get_text("faster"),
                );
                ui.add_icon_button(
                    UiAction::Share(ShareTarget::ReplayFile),
                    icons::SAVE,
                    ui.localization.get_text("save-replay"),
                );
                ui.add_button(UiAction::PlayReplayGame, icons::PLAY, "play-this");
                if !playback.recording.config.is_versus() {
                    let colors = ui.get_primary_colors();
                    ui.add_button(UiAction::Race(Rival::Replay), icons::GHOST, "screen-race")
                        .insert(colors);
                }
            },
        );
    });
}

fn update_timeline(
    playback: If<Res<Playback>>,
    tick_count: Res<TickCount>,
    mut timeline_fill: Single<&mut Node, With<TimelineFill>>,
    mut text: Single<&mut Text, With<TimeText>>,
) {
    let (current_tick, total_ticks) = (**tick_count, playback.recording.tick_count);
    let [current_text, total_text] =
        [current_tick, total_ticks].map(|ticks| format_duration(ticks / TICKS_PER_SECOND));
    timeline_fill
        .reborrow()
        .map_unchanged(|node| &mut node.width)
        .set_if_neq(percent(100.0 * current_tick as f32 / total_ticks.max(1) as f32));
    text.set_if_neq(Text(format!("{current_text} / {total_text}")));
}

fn drag_timeline(
    mut commands: Commands,
    input: Res<FrameInput>,
    timeline_fill: Single<&ChildOf, With<TimelineFill>>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
    playback: Res<Playback>,
    mut is_dragging: Local<bool>,
) -> Result {
    let (node, transform) = nodes.get(timeline_fill.parent())?;
    let track_rect = get_node_rect(node, transform, &window);
    let mut seek_fraction = None;
    for pointer in &input.pointers {
        match pointer.phase {
            PointerPhase::Down => {
                *is_dragging = track_rect.inflate(18.0).contains(pointer.position)
            }
            PointerPhase::Up | PointerPhase::Cancelled => *is_dragging = false,
            PointerPhase::Moved => {}
        }
        if *is_dragging {
            seek_fraction = Some((pointer.position.x - track_rect.min.x) / track_rect.width());
        }
    }
    if let Some(fraction) = seek_fraction {
        let tick = (fraction * playback.recording.tick_count as f32) as u32;
        commands.queue(move |world: &mut World| seek_playback(world, tick));
    }
    Ok(())
}
