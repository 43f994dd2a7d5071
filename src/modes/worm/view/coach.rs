//! Teaches luring on the first level. Until the worm has eaten twice, the game waits wherever the
//! player should change layer or turn, and says why.

use bevy::prelude::*;

use crate::{
    grid::{
        Board, Body, Food, Layer, MoveTimer, Occupancy, Segment, Turn, TurnQueue,
        controls::skip_ticks_until_first_input,
    },
    modes::worm::{Bird, SetLayer, controls::get_requested_layer, rules::ID},
    shell::{
        save::{SaveFile, Session},
        view::{CoachPrompt, SkipTick, TickGateSystems, ViewRoot},
    },
    sim::{ActiveGame, InputQueue, LevelSource, in_mode},
};

const STEER_MESSAGE_ID: &str = "worm-coach-steer";
const MAX_COACHED_LENGTH: usize = 4;
/// In cells: a bird this near the apple guards it, and one this far from the head cannot reach it.
const GUARD_DISTANCE: u16 = 2;
const LURE_DISTANCE: u16 = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        coach_player
            .after(skip_ticks_until_first_input)
            .in_set(TickGateSystems)
            .run_if(in_mode(ID).and_then(needs_coach)),
    );
}

fn needs_coach(game: Res<ActiveGame>, session: Option<Res<Session>>, save: Res<SaveFile>) -> bool {
    let is_own_game =
        session.is_some_and(|session| session.ghost.is_none() && session.score_to_beat.is_none());
    is_own_game
        && game.get_config().level_source == LevelSource::BuiltIn(1)
        && save.get_stars(game.get_mode(), 1) == 0
}

fn coach_player(
    mut commands: Commands,
    view_root: Single<(Entity, Option<&CoachPrompt>), With<ViewRoot>>,
    worm: Single<(&Body, &MoveTimer, &TurnQueue)>,
    board: Single<&Board>,
    segments: Query<&Segment>,
    bird: Single<&Bird>,
    food: Single<&Food>,
    mut input_queue: ResMut<InputQueue>,
    mut skip_tick: ResMut<SkipTick>,
) -> Result {
    let (body, move_timer, turn_queue) = *worm;
    let head = *segments.get(body.get_head_entity())?;
    let bird_destination = bird.remaining_route.first().copied().unwrap_or(bird.cell);
    let is_guarded = bird_destination.get_manhattan_distance(food.0) <= GUARD_DISTANCE;
    let next_cell =
        board.get_neighbor(head.cell, turn_queue.front().copied().unwrap_or(body.heading));
    let is_food_next = next_cell.is_some_and(|cell| board[cell].contains(Occupancy::FOOD));
    let is_wall_next = next_cell.is_none_or(|cell| board[cell].contains(Occupancy::WALL));
    let (message_id, expected_layer) = match head.layer {
        _ if body.get_length() > MAX_COACHED_LENGTH || body.move_count < 2 => (None, None),
        _ if is_food_next && bird.cell.get_manhattan_distance(food.0) > GUARD_DISTANCE => {
            (Some("worm-coach-eat"), Some(Layer::Surface))
        }
        Layer::Surface => (Some("worm-coach-dive"), Some(Layer::Underground)),
        _ if is_wall_next => (Some(STEER_MESSAGE_ID), None),
        _ if !is_guarded => (Some("worm-coach-tunnel"), None),
        _ if head.cell.get_manhattan_distance(bird.cell) >= LURE_DISTANCE => {
            (Some("worm-coach-lure"), Some(Layer::Surface))
        }
        _ => (Some("worm-coach-leave"), None),
    };
    if view_root.1 != Some(&CoachPrompt(message_id)) {
        commands.entity(view_root.0).insert(CoachPrompt(message_id));
    }
    let requested_layer = get_requested_layer(body, &input_queue);
    if move_timer.is_due_next_tick() && expected_layer.is_some_and(|layer| layer != requested_layer)
    {
        // Turns that pile up during the wait would all apply after it.
        input_queue.clear();
        if requested_layer != body.layer {
            input_queue.push(SetLayer(requested_layer));
        }
        skip_tick.0 = true;
    }
    skip_tick.0 |= move_timer.is_due_next_tick()
        && message_id == Some(STEER_MESSAGE_ID)
        && input_queue.iter_actions().all(|Turn(direction)| {
            [body.heading, body.heading.get_opposite()].contains(&direction)
        });
    Ok(())
}
