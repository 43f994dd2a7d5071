//! One level: its metadata, bricks and bonuses.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::draft::{create_blank_level, find_warnings};
use crate::{
    modes::breakout::{
        Bonus, Brick,
        brick::{BrickKind, COLUMNS, ROWS},
    },
    sim::{LevelDraft, LevelMetadata, LevelProblem, Observation},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Level {
    #[serde(rename = "title")]
    pub metadata: LevelMetadata,
    /// Rows from the top, joined by `/`, without trailing empty cells. The encoding is compact
    /// because a recording embeds a whole level set.
    pub bricks: String,
    pub bonuses: String,
}

/// Returns `(column, row, character)` for each cell, in row-major order.
fn iter_cells(rows: &str) -> impl Iterator<Item = (u8, u8, char)> {
    let mut rows = rows.split('/');
    (0..ROWS).flat_map(move |row| {
        let characters = rows.next().unwrap_or_default().chars().chain(std::iter::repeat('.'));
        (0..COLUMNS).zip(characters).map(move |(column, character)| (column, row, character))
    })
}

impl Level {
    pub(crate) fn iter_bricks(&self) -> impl Iterator<Item = Brick> {
        iter_cells(&self.bricks).zip(iter_cells(&self.bonuses)).filter_map(
            |((column, row, brick), (.., bonus))| {
                Some(Brick::new(BrickKind::from_char(brick)?, column, row, Bonus::from_char(bonus)))
            },
        )
    }

    /// `parser_warnings` concern the characters that the parser dropped.
    pub(crate) fn build_report(&self, parser_warnings: Vec<LevelProblem>) -> Observation {
        let warnings = parser_warnings.into_iter().chain(find_warnings(&self.to_draft()));
        Observation::default()
            .with_field("name", self.metadata.name.as_str())
            .with_field("author", self.metadata.author.as_str())
            .with_field("bricks", self.iter_bricks().count())
            .with_field(
                "breakable",
                self.iter_bricks().filter(|brick| brick.get_hit_points().is_some()).count(),
            )
            .with_field("bonuses", self.iter_bricks().filter(|brick| brick.bonus.is_some()).count())
            .with_field("warnings", Vec::from_iter(warnings.map(|warning| warning.to_string())))
    }

    pub(crate) fn to_draft(&self) -> LevelDraft {
        let to_layer = |rows| iter_cells(rows).map(|(.., character)| character as u8).collect();
        LevelDraft {
            metadata: self.metadata.clone(),
            layers: vec![to_layer(&self.bricks), to_layer(&self.bonuses)],
            ..create_blank_level()
        }
    }
}
