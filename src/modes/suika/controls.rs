//! Input for aiming and dropping. The aim enters the simulation only with `DropFruit`.

use bevy::prelude::*;

use super::{
    DropFruit, FruitQueue, Jar, SwapFruit,
    attack::{MAX_IDLE_TICKS, is_attack_match},
    rules::{HOLD_OPTION, ID},
};
use crate::{
    shell::{
        WindowLayout,
        common::{InputAction, Screen},
        input::{FrameInput, PlayerAssignments, PointerPhase, PointerSample, SpeedRamp},
        view::{ViewAppExt, window_to_world},
    },
    sim::{ActiveGame, FixedPoint, InputQueue, PlayerId},
};

const AIM_RAMP: SpeedRamp =
    SpeedRamp { initial_speed: 140.0, max_speed: 460.0, seconds_to_max_speed: 0.3 };
/// How long a drop request is buffered during the drop cooldown.
const DROP_BUFFER_SECONDS: f32 = 0.25;

/// More than the ticks of the longest frame.
const FORCED_DROP_LEAD_TICKS: u32 = 13;
/// How far beside its jar a pointer still belongs to a player, when two humans play.
const POINTER_MARGIN: f32 = 55.0;

/// On the parent of one jar's sprites.
#[derive(Component)]
pub(super) struct DropAim {
    pub player: PlayerId,
    pub x: f32,
    key_held_seconds: f32,
    drop_buffer_seconds: f32,
    /// The touch id of the aiming pointer (`Some(None)` for the mouse). Only a press that
    /// began in this game sets it, so releasing a menu click or a second touch drops nothing.
    pointer_id: Option<Option<u64>>,
}

/// The reserve slot's hit area, which swaps the fruit when it is pressed.
#[derive(Component)]
pub(super) struct ReserveSlotButton {
    pub player: PlayerId,
    pub radius: f32,
}

impl DropAim {
    pub(super) fn new(player: PlayerId, jar: Jar) -> Self {
        Self {
            player,
            x: jar.width / 2.0,
            key_held_seconds: 0.0,
            drop_buffer_seconds: 0.0,
            pointer_id: None,
        }
    }

    /// Aims at `x` if `pointer` is the aiming one, which it can become only if `is_own`. Returns
    /// whether its release drops the fruit.
    fn apply_pointer(&mut self, pointer: &PointerSample, x: f32, is_own: bool) -> bool {
        if pointer.phase == PointerPhase::Down && is_own {
            self.pointer_id.get_or_insert(pointer.touch_id);
        }
        let is_aiming = self.pointer_id == Some(pointer.touch_id);
        // A mouse aims without a press.
        if is_aiming || (is_own && self.pointer_id.is_none() && pointer.touch_id.is_none()) {
            self.x = x;
        }
        if is_aiming && matches!(pointer.phase, PointerPhase::Up | PointerPhase::Cancelled) {
            self.pointer_id = None;
        }
        is_aiming && pointer.phase == PointerPhase::Up
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_controls(ID, (handle_reserve_slot_presses, control_jars))
        .add_systems(OnExit(Screen::Game), cancel_aiming);
}

/// Resets the active pointer, because a touch that ends during a pause is never reported here.
fn cancel_aiming(mut aims: Query<&mut DropAim>) {
    for mut aim in &mut aims {
        (aim.pointer_id, aim.drop_buffer_seconds) = (None, 0.0);
    }
}

fn to_local_position(
    pointer: &PointerSample,
    transform: &GlobalTransform,
    layout: &WindowLayout,
) -> Vec2 {
    let world_position = window_to_world(pointer.position, layout).extend(0.0);
    transform.affine().inverse().transform_point3(world_position).truncate()
}

fn handle_reserve_slot_presses(
    mut input: ResMut<FrameInput>,
    slots: Query<(&ReserveSlotButton, &GlobalTransform)>,
    layout: Res<WindowLayout>,
    mut input_queue: ResMut<InputQueue>,
) {
    for (slot, transform) in &slots {
        let is_on_slot = |pointer: &mut PointerSample| {
            pointer.phase == PointerPhase::Down
                && to_local_position(pointer, transform, &layout).length() <= slot.radius
        };
        if input.pointers.extract_if(.., is_on_slot).count() > 0 {
            input_queue.push(slot.player.create_command(SwapFruit));
        }
    }
}

fn control_jars(
    input: Res<FrameInput>,
    assignments: Res<PlayerAssignments>,
    mut aims: Query<(&mut DropAim, &GlobalTransform)>,
    fruit_queues: Query<&FruitQueue>,
    game: Res<ActiveGame>,
    jar: Res<Jar>,
    layout: Res<WindowLayout>,
    time: Res<Time<Real>>,
    mut input_queue: ResMut<InputQueue>,
) {
    let roster = game.get_config().get_roster();
    for fruit_queue in fruit_queues.iter().filter(|queue| !roster.is_bot(queue.player)) {
        let player = fruit_queue.player;
        let Some((mut aim, transform)) = aims.iter_mut().find(|(aim, _)| aim.player == player)
        else {
            continue;
        };
        let (input, is_shared) = (assignments.filter_input(&input, player), roster.human_count > 1);
        // A set of direction keys has no other keys, so Up keeps as Down drops.
        let is_swapping = input.just_pressed(InputAction::Undo)
            || (is_shared && input.just_pressed(InputAction::Up));
        if is_swapping && game.get_options().is_enabled(&HOLD_OPTION) {
            input_queue.push(player.create_command(SwapFruit));
        }
        aim.x += AIM_RAMP.compute_displacement(&input, &time, &mut aim.key_held_seconds);
        aim.drop_buffer_seconds -= time.delta_secs().min(0.1);
        let mut is_drop_requested =
            input.just_pressed(InputAction::Confirm) || input.just_pressed(InputAction::Down);
        for pointer in &input.pointers {
            let x = to_local_position(pointer, transform, &layout).x;
            let is_near = (-POINTER_MARGIN..jar.width + POINTER_MARGIN).contains(&x);
            is_drop_requested |= aim.apply_pointer(pointer, x, is_near || !is_shared);
        }
        aim.x = jar.clamp_drop_x(fruit_queue.current, aim.x);
        // Just before the rules would drop it in the middle.
        is_drop_requested |= fruit_queue.idle_ticks + FORCED_DROP_LEAD_TICKS >= MAX_IDLE_TICKS
            && is_attack_match(&game);
        if is_drop_requested {
            aim.drop_buffer_seconds = DROP_BUFFER_SECONDS;
        }
        if aim.drop_buffer_seconds > 0.0 && fruit_queue.can_drop() {
            // Whole units are precise enough for aiming, and keep replay links short.
            input_queue.replace(player.create_command(DropFruit(FixedPoint::new(aim.x.round()))));
            aim.drop_buffer_seconds = 0.0;
        }
    }
}
