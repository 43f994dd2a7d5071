//! Describes Dino's board to a screen reader: the head's neighbors after each move, and every
//! row on request.

use bevy::prelude::*;

use crate::{
    grid::{
        Board, Body, Cell, Direction, Occupancy, ReversePolicy, Segment,
        coordinates::direction_to_vector,
        level::{Level, Tile},
        rules::TurnOutcome,
    },
    modes::dino::{components::CurrentLevel, controls::StepRefused},
    shell::{
        accessibility::ScreenReaderText,
        common::{InputAction, Menu, READ_BOARD_SLOT},
        input::FrameInput,
        localization::Localization,
        save::SaveFile,
        view::ViewRoot,
    },
};

#[derive(Component, Default)]
#[require(ScreenReaderText)]
pub(super) struct Narration {
    move_count: u32,
    /// How often the board has been requested since the last move.
    request_count: usize,
    /// How many presses have had no effect since the last move, and the Fluent id of the last cause.
    ignored_turn_count: usize,
    ignored_cause_id: &'static str,
}

struct BoardDescriber<'a> {
    level: &'a Level,
    board: &'a Board,
    /// Head first.
    body: Vec<Cell>,
    localization: &'a Localization,
}

impl BoardDescriber<'_> {
    /// Names what is on `cell`, and the tile beneath unless that is plain floor.
    fn describe_cell(&self, cell: Cell) -> String {
        let occupancy = self.board[cell];
        let occupant = match self.body.iter().position(|segment| *segment == cell) {
            Some(0) => Some("head"),
            Some(index) if index == self.body.len() - 1 => Some("tail"),
            Some(_) => Some("baby"),
            None => occupancy.contains(Occupancy::FOOD).then_some("apple"),
        };
        let tile = match self.level.get_tile(cell) {
            Tile::Floor | Tile::Start | Tile::Apple => occupant.is_none().then_some("floor"),
            Tile::Gate if !occupancy.contains(Occupancy::WALL) => Some("open-gate"),
            tile => Some(tile.as_str()),
        };
        let names = occupant.into_iter().chain(tile);
        names
            .map(|name| self.localization.get_text(&format!("dino-cell-{name}")))
            .collect::<Vec<_>>()
            .join(" + ")
    }

    fn describe_surroundings(&self) -> String {
        let head = self.body[0];
        let neighbors = Direction::ALL.map(|direction| {
            let description = match self.board.get_neighbor(head, direction) {
                Some(cell) => self.describe_cell(cell),
                None => self.localization.get_text("dino-cell-edge"),
            };
            (direction.as_str(), description.into())
        });
        let position = [
            ("row", (head.y + 1).into()),
            ("column", (head.x + 1).into()),
            ("here", self.describe_cell(head).into()),
        ];
        self.localization.format_text("dino-surroundings", position.into_iter().chain(neighbors))
    }

    fn describe_board(&self) -> String {
        let Board { width, height, .. } = *self.board;
        let size = [("rows", height.into()), ("columns", width.into())];
        let rows = (0..height).map(|y| {
            let cells: Vec<_> = (0..width).map(|x| self.describe_cell(Cell::new(x, y))).collect();
            let arguments = [("row", (y + 1).into()), ("cells", cells.join(", ").into())];
            self.localization.format_text("dino-row", arguments)
        });
        let lines = [self.localization.format_text("dino-board", size)].into_iter().chain(rows);
        lines.collect::<Vec<_>>().join(" ")
    }
}

/// Only a changed sentence is spoken, so every other repetition gets a trailing space.
fn vary_sentence(sentence: String, repeat_count: usize) -> String {
    sentence + &" ".repeat(repeat_count % 2)
}

pub(super) fn spawn_narration(mut commands: Commands, view_root: Single<Entity, With<ViewRoot>>) {
    commands.spawn((Narration::default(), ChildOf(*view_root)));
}

pub(super) fn update_narration(
    narration: Single<(&mut Narration, &mut ScreenReaderText)>,
    current_level: Single<&CurrentLevel>,
    board: Single<&Board>,
    dino: Single<(&Body, &ReversePolicy)>,
    segments: Query<&Segment>,
    input: Res<FrameInput>,
    mut refusals: MessageReader<StepRefused>,
    menu: Res<State<Menu>>,
    localization: Res<Localization>,
    save: Res<SaveFile>,
) {
    let (mut narration, mut text) = narration.into_inner();
    let (body, reverse_policy) = *dino;
    if narration.move_count != body.move_count {
        *narration = Narration { move_count: body.move_count, ..default() };
    }
    let is_ignored = |direction: Direction| {
        input.iter_direction_presses().any(|(_, vector)| vector == direction_to_vector(direction))
            && reverse_policy.classify_turn(body.heading, direction, body.get_length())
                == TurnOutcome::Ignored
    };
    if *menu == Menu::None && Direction::ALL.into_iter().any(is_ignored) {
        narration.ignored_turn_count += 1;
        narration.ignored_cause_id = "dino-no-reversal";
    }
    if refusals.read().count() > 0 {
        narration.ignored_turn_count += 1;
        narration.ignored_cause_id = "dino-blocked";
    }
    // A touch screen has no key for it, so pausing reads the board too.
    if input.just_pressed(InputAction::ReadBoard) || (menu.is_changed() && *menu == Menu::Pause) {
        narration.request_count += 1;
    }
    if !(narration.is_changed() || menu.is_changed() || localization.is_changed()) {
        return;
    }
    if !matches!(**menu, Menu::None | Menu::Pause) {
        return text.0.clear();
    }
    let describer = BoardDescriber {
        level: &current_level.level,
        board: &board,
        body: body.collect_cells(&segments),
        localization: &localization,
    };
    let mut sentences = vec![describer.describe_surroundings()];
    if narration.ignored_turn_count > 0 {
        sentences.push(vary_sentence(
            localization.get_text(narration.ignored_cause_id),
            narration.ignored_turn_count,
        ));
    }
    if narration.request_count > 0 {
        sentences.push(vary_sentence(describer.describe_board(), narration.request_count));
    } else if body.move_count == 0 {
        let key = save.settings.key_bindings.get_key_code(&READ_BOARD_SLOT);
        let arguments = [("key", localization.format_key_label(key).into())];
        sentences.push(localization.format_text("dino-read-hint", arguments));
    }
    text.set_if_neq(ScreenReaderText(sentences));
}
