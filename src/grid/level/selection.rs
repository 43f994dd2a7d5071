//! The `LevelFormat` of the grid modes: lists, checks and selects the levels of a file.

use super::{
    Level, LevelSchema, Tile, definition::format_draft, find_warnings, parse_draft, parse_levels,
    parser::collect_levels,
};
use crate::sim::{
    EditorSchema, GameConfigError, LevelDraft, LevelFormat, LevelParseError, LevelProblem,
    LevelReports, LevelSolver, Observation, PaletteTile, ResolvedLevel, Tuning, get_nth_level,
    level_file::ErrorList,
};

/// The tuning of a grid mode, which embeds the text of its level.
pub trait GridTuning: Tuning {
    const LEVEL_SCHEMA: LevelSchema;
    const HAS_ENEMY_SPEED: bool = false;
    const CREATE_SOLVER: Option<fn(&LevelDraft) -> Option<Box<dyn LevelSolver>>> = None;

    /// Returns the default tuning, with `level_text` in place of the generated level.
    fn from_level(level_text: String) -> Self;

    fn get_level_text(&self) -> &Option<String>;

    fn create_blank_level() -> LevelDraft;

    /// Builds the report that `orchard check` prints for `level`.
    fn build_report(level: &Level) -> Observation {
        build_level_report(level, find_warnings(level))
    }
}

pub const fn create_level_format<T: GridTuning>(
    built_in_source: &'static str,
    checksum_seed: u32,
) -> LevelFormat {
    LevelFormat {
        built_in_source,
        list_levels: |text| {
            Ok(parse_levels(text, &T::LEVEL_SCHEMA)?.iter().map(Level::to_draft).collect())
        },
        format_levels: |drafts| drafts.iter().map(format_draft).collect::<Vec<_>>().join("\n"),
        select_level: select_level::<T>,
        checksum_seed,
        get_current_level: |world| {
            let text = world.resource::<T>().get_level_text();
            Some(T::LEVEL_SCHEMA.parse_embedded_level(text).ok()??.to_draft())
        },
        check_levels: check_levels::<T>,
        editor: EditorSchema {
            list_tiles: || list_palette_tiles(&T::LEVEL_SCHEMA),
            create_blank_level: T::create_blank_level,
            layer_count: 1,
            max_side: Some(T::LEVEL_SCHEMA.max_side as i32),
            cell_aspect: 1.0,
            has_enemy_speed: T::HAS_ENEMY_SPEED,
            find_problems: |draft| {
                parse_draft(draft, &T::LEVEL_SCHEMA)
                    .map_or_else(|errors| errors, |level| find_warnings(&level))
            },
            create_solver: T::CREATE_SOLVER,
        },
        is_sequential: false,
        has_tutorial_level: false,
        star_scores: &[],
    }
}

fn list_palette_tiles(schema: &LevelSchema) -> Vec<PaletteTile> {
    let to_palette_tile = |tile: &Tile| PaletteTile {
        layer: 0,
        symbol: tile.to_symbol() as u8,
        max_count: tile.get_exact_count(),
    };
    schema.allowed.iter().filter(|tile| **tile != Tile::Floor).map(to_palette_tile).collect()
}

fn check_levels<T: GridTuning>(text: &str) -> Result<LevelReports, Vec<LevelParseError>> {
    let levels = ErrorList::find_all(|errors| collect_levels(text, &T::LEVEL_SCHEMA, errors))?;
    Ok(Box::new(levels.into_iter().map(|level| T::build_report(&level))))
}

fn select_level<T: GridTuning>(
    text: &str,
    level_number: u32,
) -> Result<ResolvedLevel, GameConfigError> {
    let levels = parse_levels(text, &T::LEVEL_SCHEMA)?;
    let level_text = get_nth_level(levels.iter(), level_number)?.to_string();
    Ok(ResolvedLevel {
        // The names of stored score lists depend on this exact text, closing brace included.
        canonical_content: format!("{}}}", serde_json::json!(level_text)),
        tuning_json: T::from_level(level_text).to_json(),
    })
}

impl LevelSchema {
    /// Parses the level embedded in a tuning. Returns `Ok(None)` if `text` is `None`.
    pub fn parse_embedded_level(
        &self,
        text: &Option<String>,
    ) -> Result<Option<Level>, LevelParseError> {
        let levels = text.as_ref().map(|text| parse_levels(text, self)).transpose()?;
        Ok(levels.into_iter().flatten().next())
    }
}

/// Builds the `orchard check` report fields common to all grid modes.
pub fn build_level_report(level: &Level, warnings: Vec<LevelProblem>) -> Observation {
    Observation::default()
        .with_field("name", level.metadata.name.as_str())
        .with_field("author", level.metadata.author.as_str())
        .with_field("width", level.width)
        .with_field("height", level.height)
        .with_field("apples", level.iter_cells_with_tile(Tile::Apple).count())
        .with_field("warnings", Vec::from_iter(warnings.iter().map(LevelProblem::to_string)))
}
