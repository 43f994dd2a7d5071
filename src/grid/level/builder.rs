//! Accumulates and validates one level during parsing.

use std::ops::RangeInclusive;

use super::{
    Level, LevelSchema, Tile,
    error::ParseErrorKind,
    line::{Position, Span},
};
use crate::{
    grid::Cell,
    sim::{LevelMetadata, LevelParseError, level_file::ErrorList},
};

/// The methods that take an `ErrorList` return `None` when it is full.
pub(super) struct LevelBuilder {
    /// Position reported for level-wide errors, such as a missing start.
    position: Position,
    pub metadata: LevelMetadata,
    par: Option<u32>,
    enemy_speed_percent: Option<u32>,
    rows: Vec<Vec<Tile>>,
    /// The accepted tiles whose number is limited.
    counted_tiles: Vec<(Tile, Cell, Position)>,
    /// Position of the first space that may have been intended as a floor tile.
    irregular_space: Option<Position>,
    /// Set after an error that would otherwise be repeated for every further row.
    is_abandoned: bool,
}

impl LevelBuilder {
    pub fn new(position: Position) -> Self {
        let (metadata, par, enemy_speed_percent, rows, counted_tiles, irregular_space) =
            Default::default();
        Self {
            position,
            metadata,
            par,
            enemy_speed_percent,
            rows,
            counted_tiles,
            irregular_space,
            is_abandoned: false,
        }
    }

    /// Returns whether the line is a setting.
    pub fn parse_setting(&mut self, line: Span, errors: &mut ErrorList) -> Option<bool> {
        if let Some(text) = line.get_value("par") {
            let par = self.parse_number(self.par, text, 1..=u32::MAX, ParseErrorKind::InvalidPar);
            self.par = errors.recover(par)?;
        } else if let Some(text) = line.get_value("pace") {
            let previous_value = self.enemy_speed_percent;
            let pace =
                self.parse_number(previous_value, text, 25..=200, ParseErrorKind::InvalidPace);
            self.enemy_speed_percent = errors.recover(pace)?;
        } else if let Some(author) = line.get_value("author") {
            self.metadata.author = errors.recover(author.to_name())?;
        } else {
            return Some(false);
        }
        Some(true)
    }

    /// Parses `value` as a number in `allowed_range`. It must appear once, before the tile
    /// rows.
    fn parse_number(
        &self,
        previous_value: Option<u32>,
        value: Span,
        allowed_range: RangeInclusive<u32>,
        error_kind: ParseErrorKind,
    ) -> Result<Option<u32>, LevelParseError> {
        let number = value
            .text
            .trim_end_matches('%')
            .parse()
            .ok()
            .filter(|number| allowed_range.contains(number));
        let accepted_number = number.filter(|_| previous_value.is_none() && self.rows.is_empty());
        accepted_number.map(Some).ok_or(value.position.to_error(error_kind))
    }

    pub fn add_row(
        &mut self,
        line: Span,
        schema: &LevelSchema,
        errors: &mut ErrorList,
    ) -> Option<()> {
        if self.is_abandoned {
            return Some(());
        }
        if let Some(symbol) = line.find_non_tile_word_symbol() {
            return errors.push(line.position.to_error(ParseErrorKind::UnmarkedComment(symbol)));
        }
        let mut row = Vec::new();
        for (position, symbol) in line.iter_symbols() {
            let cell = Cell::new(row.len() as i16, self.rows.len() as i16);
            let tile = self.parse_tile(symbol, cell, position, schema);
            let is_outside = cell.x.max(cell.y) >= schema.max_side;
            if let Err(error_kind) = &tile {
                errors.push(position.to_error(error_kind.clone()))?;
            }
            if is_outside {
                self.is_abandoned = true;
                return Some(());
            }
            row.push(tile.unwrap_or(Tile::Floor));
        }
        self.irregular_space = self.irregular_space.or(line.find_irregular_space());
        let (found, expected) = (row.len(), self.rows.first().unwrap_or(&row).len());
        self.rows.push(row);
        if found == expected {
            return Some(());
        }
        self.is_abandoned = self.irregular_space.is_some();
        let first_extra = line.iter_symbols().nth(expected).map(|(position, _)| position);
        let end = line.position.add_columns(line.text.chars().count());
        errors.push(match self.irregular_space {
            Some(space_position) => space_position.to_error(ParseErrorKind::SpaceAsTile),
            None => {
                first_extra.unwrap_or(end).to_error(ParseErrorKind::RaggedRow { found, expected })
            }
        })
    }

    fn count_tiles(&self, tile: Tile) -> usize {
        self.counted_tiles.iter().filter(|(counted_tile, ..)| *counted_tile == tile).count()
    }

    /// Parses `symbol` and validates it against `schema` and the tiles parsed so far.
    fn parse_tile(
        &mut self,
        symbol: char,
        cell: Cell,
        position: Position,
        schema: &LevelSchema,
    ) -> Result<Tile, ParseErrorKind> {
        let LevelSchema { allowed, max_side, max_item_count, .. } = *schema;
        let tile =
            Tile::from_symbol(symbol).ok_or(ParseErrorKind::UnknownTile { symbol, allowed })?;
        if !allowed.contains(&tile) {
            return Err(ParseErrorKind::UnsupportedTile { tile, allowed });
        }
        if cell.x >= max_side || cell.y >= max_side {
            return Err(ParseErrorKind::TooLarge { max_side });
        }
        let excess_error = match tile {
            Tile::Start => ParseErrorKind::DuplicateStart,
            Tile::Home => ParseErrorKind::DuplicateHome,
            Tile::Portal(_) => ParseErrorKind::UnpairedPortal(tile),
            Tile::Apple | Tile::Bird => ParseErrorKind::TooManyItems { tile, most: max_item_count },
            _ => return Ok(tile),
        };
        if self.count_tiles(tile) == tile.get_exact_count().unwrap_or(max_item_count) {
            return Err(excess_error);
        }
        self.counted_tiles.push((tile, cell, position));
        Ok(tile)
    }

    /// Reports the errors that only the whole level shows.
    fn validate(&self, schema: &LevelSchema, errors: &mut ErrorList) -> Option<()> {
        if self.rows.is_empty() {
            return errors.push(self.position.to_error(ParseErrorKind::MissingTileRows));
        }
        // If any floor tile is written as `.`, spaces are only separators.
        let has_floor = || self.rows.iter().any(|row| row.contains(&Tile::Floor));
        if let Some(space_position) = self.irregular_space.filter(|_| !has_floor()) {
            errors.push(space_position.to_error(ParseErrorKind::SpaceAsTile))?;
        }
        if self.count_tiles(Tile::Start) == 0 {
            errors.push(self.position.to_error(ParseErrorKind::MissingStart))?;
        }
        if schema.requires_home && self.count_tiles(Tile::Home) == 0 {
            errors.push(self.position.to_error(ParseErrorKind::MissingHome))?;
        }
        for &(tile, _, position) in &self.counted_tiles {
            if matches!(tile, Tile::Portal(_)) && self.count_tiles(tile) == 1 {
                errors.push(position.to_error(ParseErrorKind::UnpairedPortal(tile)))?;
            }
        }
        Some(())
    }

    /// The level is valid only if `errors` stays empty. A default `par` applies only to the
    /// first level, so this removes it from `defaults`.
    pub fn build(
        mut self,
        defaults: &mut Self,
        schema: &LevelSchema,
        errors: &mut ErrorList,
    ) -> Option<Level> {
        if !self.is_abandoned {
            self.validate(schema, errors)?;
        }
        if self.metadata.author.is_empty() {
            self.metadata.author.clone_from(&defaults.metadata.author);
        }
        let start = self.counted_tiles.iter().find(|(tile, ..)| *tile == Tile::Start);
        Some(Level {
            metadata: self.metadata,
            enemy_speed_percent: self.enemy_speed_percent.or(defaults.enemy_speed_percent),
            par: self.par.or(defaults.par.take()),
            width: self.rows.first().map_or(0, Vec::len) as i16,
            height: self.rows.len() as i16,
            start: start.map_or(Cell::new(0, 0), |(_, cell, _)| *cell),
            rows: self.rows,
        })
    }
}
