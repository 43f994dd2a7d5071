//! Shows direction arrows around each player's head and the start prompt, until the first
//! move.

use bevy::{math::ops, prelude::*};

use super::{find_open_destination, z};
use crate::{
    grid::{
        Board, Body, Direction, MoveTimer, ReversePolicy, Segment, Turn,
        controls::has_turn_command,
        coordinates::{cell_to_position, direction_to_vector},
    },
    shell::{
        atlas::{SpriteAtlases, common},
        common::Screen,
        save::SaveFile,
        theme::DARK_BROWN,
        view::{StartPrompt, ViewRoot},
    },
    sim::{ActiveGame, BotControlled, InputQueue, Round},
};

/// An arrow next to a head that indicates an available direction.
#[derive(Component)]
pub(super) struct DirectionArrow {
    head_position: Vec2,
    direction: Vec2,
}

pub(super) fn spawn_start_prompts(
    mut commands: Commands,
    arrows: Query<Entity, With<DirectionArrow>>,
    bodies: Populated<(&Body, &ReversePolicy), (With<MoveTimer>, Without<BotControlled>)>,
    board: Single<&Board>,
    segments: Query<&Segment>,
    view_root: Single<(Entity, Option<&StartPrompt>), With<ViewRoot>>,
    screen: Res<State<Screen>>,
    round: Res<Round>,
    game: Res<ActiveGame>,
    input_queue: Res<InputQueue>,
    atlases: Res<SpriteAtlases>,
) -> Result {
    let is_waiting = *screen == Screen::Game
        && bodies.iter().all(|(body, _)| body.move_count == 0)
        && (round.completed_count > 0 || !has_turn_command(&game));
    // Rounds after the first start without input. A queued turn waits for a countdown.
    let prompt = StartPrompt(
        is_waiting
            && round.completed_count == 0
            && input_queue.iter_actions::<Turn>().next().is_none(),
    );
    if view_root.1 != Some(&prompt) {
        commands.entity(view_root.0).insert(prompt);
    }
    if !is_waiting {
        arrows.iter().for_each(|arrow_entity| commands.entity(arrow_entity).despawn());
    }
    if !is_waiting || !arrows.is_empty() {
        return Ok(());
    }
    for (body, reverse_policy) in bodies.iter() {
        let cell = segments.get(body.get_head_entity())?.cell;
        let is_open = |candidate_direction: &Direction| {
            find_open_destination(&board, body, *reverse_policy, cell, *candidate_direction)
                .is_some()
        };
        for direction in Direction::ALL.into_iter().filter(is_open).map(direction_to_vector) {
            let arrow =
                atlases.create_tinted_sprite(common::ARROW, 0.6, DARK_BROWN.with_alpha(0.6));
            commands.spawn((
                DirectionArrow { head_position: cell_to_position(cell), direction },
                arrow,
                ChildOf(view_root.0),
            ));
        }
    }
    Ok(())
}

pub(super) fn animate_start_prompts(
    mut arrows: Query<(&DirectionArrow, &mut Transform)>,
    save: Res<SaveFile>,
    time: Res<Time>,
) {
    let oscillation =
        save.settings.get_motion_scale() * ops::sin(time.elapsed_secs_wrapped() * 5.0);
    for (&DirectionArrow { head_position, direction }, mut transform) in &mut arrows {
        transform.translation =
            (head_position + direction * (1.15 + 0.1 * oscillation)).extend(z::MARKERS);
        transform.rotation = Quat::from_rotation_z(direction.to_angle());
    }
}
