//! Encodes one level as a link (docs/level-links.md).

use super::{
    CodeError, GameConfig, GameConfigError, LevelDraft, ModeDescriptor, ModeRegistry,
    code::{CodeFormat, find_code, format_link_start, starts_with_version},
    level_file::MAX_FILE_BYTES,
};

/// The largest level, Snake's 130 × 130, takes about half of the limit.
const FORMAT: CodeFormat = CodeFormat { version: 1, max_decompressed_bytes: 32 << 10 };
const CODE_PREFIX: &str = "level=";

#[derive(Clone, Debug, PartialEq)]
pub struct LevelLink {
    pub mode: &'static ModeDescriptor,
    pub level: LevelDraft,
}

#[derive(Debug, thiserror::Error)]
pub enum LevelLinkError {
    #[error("this level link {0}")]
    InvalidCode(#[from] CodeError),
    #[error("this level link cannot be played: {0}")]
    InvalidLevel(#[from] GameConfigError),
}

impl LevelLink {
    /// Without a `site_url`, returns the bare code, which the game opens too.
    pub fn to_link(&self, site_url: Option<&str>) -> String {
        let code = FORMAT.encode(&(self.mode.id, &self.level));
        format!("{}{CODE_PREFIX}{code}", format_link_start(site_url))
    }

    /// Parses the link or bare code in `bytes`, or returns `None` if there is none.
    pub fn find_in_bytes(
        bytes: &[u8],
        modes: ModeRegistry,
    ) -> Option<Result<Self, LevelLinkError>> {
        if bytes.len() > MAX_FILE_BYTES {
            return None;
        }
        // A code that is cut off within its version is still reported.
        let code = find_code(bytes, CODE_PREFIX)
            .filter(|code| code.len() < 2 || starts_with_version(code))?;
        Some(Self::from_code(&code, modes))
    }

    /// Accepts only a level that its mode's text format holds unchanged, so that a link can
    /// carry nothing that a file cannot.
    pub(super) fn from_code(code: &str, modes: ModeRegistry) -> Result<Self, LevelLinkError> {
        let (mode_id, level): (String, LevelDraft) = FORMAT.decode(code)?;
        let mode = modes.find_mode(&mode_id)?;
        let format = mode.level_format()?;
        if !level.is_well_formed(format.editor.layer_count) {
            return Err(CodeError::Corrupted.into());
        }
        let levels = (format.list_levels)(&format.format_level(&level));
        match levels.map_err(GameConfigError::from)? == std::slice::from_ref(&level) {
            true => Ok(Self { mode, level }),
            false => Err(CodeError::Corrupted.into()),
        }
    }

    pub fn create_config(&self, seed: u64) -> Result<GameConfig, GameConfigError> {
        let text = self.mode.level_format()?.format_level(&self.level);
        GameConfig::new(self.mode, seed).with_level(Some(&text), 1)
    }
}
