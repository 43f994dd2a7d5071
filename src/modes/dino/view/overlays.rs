//! Dino's overlays: move indicators, the hint arrow, the caption and the mode buttons.

use bevy::prelude::*;

use crate::{
    grid::{
        Board, Body, Direction, Occupancy, ReversePolicy, Segment,
        coordinates::{cell_to_position, direction_to_vector, get_board_bounds},
        view::{BoardSpawner, find_open_destination, z},
    },
    modes::dino::{
        Hint, HintResult,
        components::CurrentLevel,
        controls::UncheckedCommands,
        undo::{MoveHistory, UndoStack},
    },
    shell::{
        atlas::{common, dino, icons},
        common::InputAction,
        localization::Localization,
        session::CustomLevel,
        theme::{CREAM, DARK_BROWN, PLUM},
        view::{MaxWidth, ModeButton, ModeButtons, TextHeight, ViewRoot},
    },
    sim::{ActiveGame, GameStatus},
};

/// Marks the cell adjacent to the head in this direction, if that cell is free.
#[derive(Component)]
pub(super) struct MoveIndicator(Direction);

#[derive(Component)]
pub(super) struct HintArrow;

#[derive(Component)]
pub(super) struct Caption;

pub(super) fn spawn_overlays(mut spawner: BoardSpawner) {
    spawner
        .commands
        .entity(spawner.view_root.0)
        .insert((ModeButtons::default(), UncheckedCommands::default()));
    for direction in Direction::ALL {
        let footprint_sprite =
            spawner.atlases.create_tinted_sprite(dino::FOOTPRINT, 0.3, DARK_BROWN.with_alpha(0.35));
        spawner.spawn_at((MoveIndicator(direction), footprint_sprite), Vec2::ZERO, z::MARKERS);
    }
    let arrow =
        (spawner.atlases.create_sprite(common::ARROW, 0.3), Transform::from_xyz(0.01, 0.0, 0.1));
    spawner.spawn_at(
        (
            HintArrow,
            spawner.atlases.create_tinted_sprite(common::DISC, 0.48, PLUM),
            children![arrow],
        ),
        Vec2::ZERO,
        z::ENEMIES,
    );

    // The caption is a panel above the board, sized relative to the view's bounds.
    let (board_rect, bounds) = (get_board_bounds(&spawner.board), spawner.view_root.1.bounds);
    let caption_size = Vec2::new(bounds.width() - 0.1, 0.105 * bounds.width());
    let position = Vec2::new(board_rect.center().x, board_rect.max.y + 0.14 + caption_size.y / 2.0);
    spawner.view_root.1.bounds = bounds.union_point(position + Vec2::Y * caption_size.y / 2.0);
    let text = (
        Caption,
        TextHeight(0.4 * caption_size.y),
        MaxWidth(0.94 * caption_size.x),
        TextColor(DARK_BROWN),
        Transform::from_xyz(0.0, 0.0, 0.1),
    );
    spawner.spawn_at(
        (
            spawner.atlases.create_rounded_rect(caption_size, caption_size.y / 3.0, CREAM),
            children![text],
        ),
        position,
        z::MARKERS,
    );
}

pub(super) fn update_move_indicators(
    mut indicators: Query<(&MoveIndicator, &mut Transform, &mut Visibility)>,
    board: Single<&Board>,
    dino: Single<(&Body, &ReversePolicy)>,
    segments: Query<&Segment>,
    status: Res<GameStatus>,
) -> Result {
    let (body, reverse_policy) = *dino;
    let head = segments.get(body.get_head_entity())?.cell;
    for (&MoveIndicator(direction), mut transform, mut visibility) in &mut indicators {
        let free_cell = find_open_destination(&board, body, *reverse_policy, head, direction)
            .filter(|cell| !status.is_over() && (board[*cell] - Occupancy::DEAD_END).is_empty());
        visibility.set_if_neq(if free_cell.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(cell) = free_cell {
            transform.translation = cell_to_position(cell).extend(z::MARKERS);
            transform.rotation =
                Quat::from_rotation_z(Vec2::Y.angle_to(direction_to_vector(direction)));
        }
    }
    Ok(())
}

pub(super) fn update_hint_arrow(
    arrow: Single<(&mut Transform, &mut Visibility), With<HintArrow>>,
    hint: Single<Option<&Hint>, With<ViewRoot>>,
    body: Single<&Body>,
    segments: Query<&Segment>,
) -> Result {
    let (mut transform, mut visibility) = arrow.into_inner();
    let Some(HintResult::Move(direction)) = hint.map(|hint| hint.result) else {
        visibility.set_if_neq(Visibility::Hidden);
        return Ok(());
    };
    *visibility = Visibility::Inherited;
    transform.translation = (cell_to_position(segments.get(body.get_head_entity())?.cell)
        + 0.72 * direction_to_vector(direction))
    .extend(z::ENEMIES);
    transform.rotation = Quat::from_rotation_z(direction_to_vector(direction).to_angle());
    Ok(())
}

pub(super) fn update_caption(
    mut text: Single<&mut Text2d, With<Caption>>,
    hint: Single<Option<&Hint>, With<ViewRoot>>,
    current_level: Single<&CurrentLevel>,
    body: Single<&Body>,
    game: Res<ActiveGame>,
    custom_level: Option<Res<CustomLevel>>,
    localization: Res<Localization>,
) {
    let moves_argument = ("moves", body.move_count.into());
    // The par that a file states may be wrong.
    let par = custom_level.map_or(current_level.level.par, |level| level.solver.get_par());
    let move_count_text = match par {
        Some(par) => localization.format_text("dino-par", [moves_argument, ("par", par.into())]),
        None => localization.format_text("dino-moves", [moves_argument]),
    };
    let title = match (hint.map(|hint| hint.result), game.get_config().get_campaign_level()) {
        (Some(HintResult::Searching), _) => localization.get_text("dino-thinking"),
        (Some(HintResult::Move(direction)), _) => localization.format_text(
            "dino-go",
            [(
                "way",
                localization.get_text(&format!("key-{}", direction.as_str())).to_lowercase().into(),
            )],
        ),
        (Some(HintResult::Undo(undo_count)), _) => {
            localization.format_text("dino-go-back", [("undos", undo_count.into())])
        }
        (Some(HintResult::Unavailable), _) => localization.get_text("dino-no-hint"),
        (None, Some((_, level_number))) => localization.format_text(
            "dino-level",
            [
                ("stage", level_number.into()),
                ("name", localization.get_text(&format!("dino-level-{level_number}")).into()),
            ],
        ),
        (None, None) => String::new(),
    };
    let caption_text =
        if title.is_empty() { move_count_text } else { format!("{title}  ·  {move_count_text}") };
    text.reborrow().map_unchanged(|text| &mut text.0).set_if_neq(caption_text);
}

pub(super) fn update_mode_buttons(
    mut buttons: Single<&mut ModeButtons, With<ViewRoot>>,
    dino: Single<(&UndoStack, &MoveHistory)>,
) {
    let (undo_stack, history) = *dino;
    buttons.set_if_neq(ModeButtons(vec![
        ModeButton::new(InputAction::Confirm, icons::HINT, "dino-hint-button"),
        ModeButton {
            is_available: undo_stack.get_entry(1).is_some(),
            ..ModeButton::new(InputAction::Undo, icons::UNDO, "key-undo")
        },
        ModeButton {
            is_available: history.find_redo_direction(undo_stack).is_some(),
            ..ModeButton::new(InputAction::Redo, icons::REDO, "dino-redo")
        },
    ]));
}
