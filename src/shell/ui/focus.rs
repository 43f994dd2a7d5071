//! Moves Bevy's `InputFocus` between buttons, by keyboard and gamepad.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        AutoFocus, FocusCause, InputFocus,
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
    },
    math::CompassOctant,
    platform::collections::HashMap,
    prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigation,
};

use super::{ActionButton, UiAction, UiActionRequest};
use crate::shell::{
    audio::{PlaySound, effects},
    common::{InputAction, Menu, Screen},
    input::{FrameInput, InputDevice, PendingRebind},
    navigation::ScreenStack,
    save::SaveFile,
};

/// The overlap across the direction of travel, as a fraction of the smaller button, that puts
/// two buttons in the same row or column.
const MIN_ALIGNMENT: f32 = 0.2;

/// How far a neighbor may overlap a button in the direction of travel, in physical pixels.
const MAX_OVERLAP: f32 = 8.0;

/// Reads the action of the button that has the `InputFocus`.
#[derive(SystemParam)]
pub struct FocusedButton<'w, 's> {
    focus: Res<'w, InputFocus>,
    buttons: Query<'w, 's, &'static ActionButton>,
}

impl FocusedButton<'_, '_> {
    pub fn get_action(&self) -> Option<UiAction> {
        Some(self.buttons.get(self.focus.get()?).ok()?.0)
    }
}

/// The action that was last focused on each open screen.
#[derive(Resource, Default)]
pub(super) struct FocusHistory(HashMap<Screen, UiAction>);

/// Returns the nearest of `areas` from `origin` in `direction` (y up): in the same row or column
/// if there is one, and otherwise anywhere beyond the edge of `origin`.
fn find_neighbor(
    origin: &FocusableArea,
    direction: Vec2,
    areas: &[FocusableArea],
) -> Option<Entity> {
    let octant = CompassOctant::from(Dir2::new(direction).ok()?);
    let is_beyond_edge = |area: &&FocusableArea| {
        let offset = (area.position - origin.position).dot(direction * Vec2::new(1.0, -1.0));
        offset + MAX_OVERLAP > (origin.size + area.size).dot(direction.abs()) / 2.0
    };
    let candidates: Vec<_> = areas.iter().filter(is_beyond_edge).copied().collect();
    [MIN_ALIGNMENT, 0.0].into_iter().find_map(|min_alignment_factor| {
        let config = AutoNavigationConfig { min_alignment_factor, ..default() };
        find_best_candidate(origin, octant, &candidates, &config)
    })
}

pub(super) fn navigate_focus(
    input: Res<FrameInput>,
    buttons: Query<
        (Entity, &ActionButton, &ComputedNode, &UiGlobalTransform),
        With<AutoDirectionalNavigation>,
    >,
    pending_rebind: Res<PendingRebind>,
    mut focus: ResMut<InputFocus>,
    mut requests: MessageWriter<UiActionRequest>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let to_area = |(entity, _, node, transform): (_, _, &ComputedNode, &UiGlobalTransform)| {
        FocusableArea { entity, position: transform.translation, size: node.size }
    };
    let repeats = input.repeats.iter().filter(|input_action| input_action.to_direction().is_some());
    for input_action in input.presses.iter().chain(repeats).filter(|_| pending_rebind.0.is_none()) {
        let Some(focused) = focus.get().and_then(|entity| buttons.get(entity).ok()) else {
            return;
        };
        match (focused.1.0, input_action.to_direction()) {
            (UiAction::Step(stepper, 0), Some(direction)) if direction.x != 0.0 => {
                requests.write(UiActionRequest(UiAction::Step(stepper, direction.x as i8)));
            }
            (_, Some(direction)) => {
                // Sorted, so that a tie resolves to the top left and not by query order.
                let mut areas: Vec<_> = buttons.iter().map(to_area).collect();
                areas.sort_by_key(|area| area.position.yx().as_ivec2().to_array());
                if let Some(neighbor) = find_neighbor(&to_area(focused), direction, &areas) {
                    focus.set(neighbor, FocusCause::Navigated);
                    sounds.write(PlaySound(&effects::TICK));
                }
            }
            (action, None) if *input_action == InputAction::Confirm => {
                requests.write(UiActionRequest(action));
            }
            _ => {}
        }
    }
}

pub(super) fn record_focus(
    focused: FocusedButton,
    screen: Res<State<Screen>>,
    stack: Res<ScreenStack>,
    mut history: ResMut<FocusHistory>,
) {
    if let Some(action) = focused.get_action() {
        history.0.insert(**screen, action);
    }
    history.0.retain(|screen, _| *screen == Menu::Main.into() || stack.contains(*screen));
}

/// After a screen is built, focuses the button that last had the focus there, or else the
/// `AutoFocus` button, or else any.
pub(super) fn restore_focus(
    buttons: Query<(Entity, &ActionButton, Has<AutoFocus>), With<AutoDirectionalNavigation>>,
    screen: Res<State<Screen>>,
    history: Res<FocusHistory>,
    mut focus: ResMut<InputFocus>,
) {
    let previous_action = history.0.get(screen.get()).copied();
    let best_button = buttons.iter().max_by_key(|(entity, button, is_autofocus)| {
        (Some(button.0) == previous_action, *is_autofocus, Some(*entity) == focus.get())
    });
    match best_button.map(|(entity, ..)| entity) {
        entity if entity == focus.get() => {}
        Some(entity) => focus.set(entity, FocusCause::Auto),
        None => focus.clear(),
    }
}

pub(super) fn update_focus_outline(
    focus: Res<InputFocus>,
    device: Res<InputDevice>,
    save: Res<SaveFile>,
    mut outlines: Query<(Entity, &mut Outline), With<ActionButton>>,
) {
    for (entity, outline) in &mut outlines {
        let is_highlighted = focus.get() == Some(entity) && *device != InputDevice::Touch;
        let color =
            if is_highlighted { save.settings.get_theme().focus_color } else { Color::NONE };
        outline.map_unchanged(|outline| &mut outline.color).set_if_neq(color);
    }
}
