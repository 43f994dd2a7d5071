//! Deep links: URLs that open a game, a level or a replay.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

use super::{
    GameConfig, GameConfigError, InvalidDate, LevelDraft, LevelLink, LevelLinkError, LevelSource,
    LocalDate, ModeDescriptor, ModeRegistry, Replay, ReplayError,
};

#[derive(Debug, PartialEq)]
pub enum DeepLink {
    Menu,
    Play(GameRequest),
    Replay(Replay),
}

/// A request to start a game directly, bypassing the menu.
#[derive(Clone, Debug, PartialEq)]
pub struct GameRequest {
    pub config: GameConfig,
    /// Whether the seed was specified explicitly, in which case a restart reuses it.
    pub is_seed_fixed: bool,
    pub score_to_beat: Option<u32>,
    /// Whether the config came from a link or `--seed`, rather than the player's own options.
    pub is_from_link: bool,
    pub level_origin: Option<LevelOrigin>,
    /// The date whose daily challenge `config` is.
    pub daily_date: Option<LocalDate>,
}

/// Where the level of a [`GameRequest`] came from, if it is not built in.
#[derive(Clone, Debug, PartialEq)]
pub enum LevelOrigin {
    Link(LevelDraft),
    File { path: PathBuf, level_number: u32 },
}

impl GameRequest {
    pub fn from_daily(mode: &'static ModeDescriptor, date: LocalDate) -> Self {
        Self { daily_date: Some(date), ..Self::from_config(date.create_daily_config(mode)) }
    }

    /// Requests `config` with its exact seed, as a link does.
    pub fn from_config(config: GameConfig) -> Self {
        Self {
            config,
            is_seed_fixed: true,
            score_to_beat: None,
            is_from_link: true,
            level_origin: None,
            daily_date: None,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("{name} cannot be '{value}'; it takes a whole number, 0 or more")]
    InvalidNumber { name: &'static str, value: String },
    #[error(transparent)]
    InvalidDate(#[from] InvalidDate),
    #[error(transparent)]
    InvalidConfig(#[from] GameConfigError),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Level(#[from] LevelLinkError),
    #[error("this is not a link, a code or a seed")]
    Unrecognized,
}

impl DeepLink {
    /// Parses `url`. Uses `fallback_seed` if it has no `seed` parameter.
    pub fn from_url(url: &str, modes: ModeRegistry, fallback_seed: u64) -> Result<Self, LinkError> {
        let decoded = percent_decode_str(url).decode_utf8_lossy();
        if decoded.contains("#replay=") {
            return Ok(Self::Replay(Replay::from_bytes(url.as_bytes(), modes)?));
        }
        if let Some(link) = LevelLink::find_in_bytes(url.as_bytes(), modes)
            && decoded.contains("#level=")
        {
            return Self::from_level_link(link?, fallback_seed);
        }
        // Some email clients also percent-encode the `=` and `&` separators of a query.
        let has_unescaped_separators =
            find_parameter(url, "mode").is_some_and(|mode| !mode.contains('&'));
        // Unknown parameters are ignored, since websites append their own to shared links.
        let get_parameter =
            |name| find_parameter(if has_unescaped_separators { url } else { &decoded }, name);
        let Some(mode) = get_parameter("mode") else {
            return Ok(Self::Menu);
        };
        let mode = modes.find_mode(&mode)?;
        let score_to_beat =
            get_parameter("beat").map(|text| parse_number("beat", &text)).transpose()?;
        if let Some(text) = get_parameter("daily") {
            return Ok(Self::Play(GameRequest {
                score_to_beat,
                ..GameRequest::from_daily(mode, text.parse()?)
            }));
        }
        let seed = get_parameter("seed").map(|text| parse_number("seed", &text)).transpose()?;
        let mut config = GameConfig::new(mode, seed.unwrap_or(fallback_seed));
        for spec in config.mode.options {
            if let Some(text) = get_parameter(spec.name) {
                config.options.set(spec.name, &text)?;
            }
        }
        if let Some(text) = get_parameter("stage") {
            config = config.with_level(None, parse_number("stage", &text)?)?;
        }
        Ok(Self::Play(GameRequest {
            is_seed_fixed: seed.is_some(),
            score_to_beat,
            ..GameRequest::from_config(config)
        }))
    }

    pub fn from_level_link(link: LevelLink, seed: u64) -> Result<Self, LinkError> {
        let request = GameRequest::from_config(link.create_config(seed)?);
        let level_origin = Some(LevelOrigin::Link(link.level));
        Ok(Self::Play(GameRequest { is_seed_fixed: false, level_origin, ..request }))
    }

    /// Parses a link, a code with or without its prefix, or a seed for `seed_mode`.
    pub fn from_pasted_text(
        text: &str,
        modes: ModeRegistry,
        seed_mode: &'static ModeDescriptor,
        fallback_seed: u64,
    ) -> Result<Self, LinkError> {
        let text = text.trim_start_matches('\u{feff}').trim();
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            let config = GameConfig::new(seed_mode, parse_number("seed", text)?);
            return Ok(Self::Play(GameRequest::from_config(config)));
        }
        match Self::from_url(text, modes, fallback_seed)? {
            Self::Menu => {}
            link => return Ok(link),
        }
        if let Some(link) = LevelLink::find_in_bytes(text.as_bytes(), modes) {
            return Self::from_level_link(link?, fallback_seed);
        }
        match Replay::from_bytes(text.as_bytes(), modes) {
            Err(ReplayError::NotAReplay) => {}
            replay => return Ok(Self::Replay(replay?)),
        }
        match LevelLink::from_code(text, modes) {
            Ok(link) => Self::from_level_link(link, fallback_seed),
            Err(_) => Replay::from_bytes(format!("replay={text}").as_bytes(), modes)
                .map(Self::Replay)
                .map_err(|_| LinkError::Unrecognized),
        }
    }

    pub fn format_daily_url(site_url: &str, mode: &ModeDescriptor, date: LocalDate) -> String {
        format!("{site_url}?mode={}&daily={date}", mode.id)
    }

    /// Returns the URL for `config` with `score` as the target, or `None` for a level from a
    /// file. Without a `site_url`, it can be pasted into the game but not opened in a browser.
    pub fn format_challenge_url(
        site_url: Option<&str>,
        config: &GameConfig,
        score: u32,
    ) -> Option<String> {
        let site_url = site_url.unwrap_or("orchard");
        let GameConfig { mode, seed, options, level_source: level, .. } = config;
        let level_number = match level {
            LevelSource::Default => String::new(),
            LevelSource::BuiltIn(level_number) => format!("&stage={level_number}"),
            LevelSource::File(_) => return None,
        };
        let game_url =
            format!("{site_url}?mode={}&seed={seed}{level_number}&{}", mode.id, options.to_query());
        Some(format!("{}&beat={score}", game_url.trim_end_matches('&')))
    }
}

/// Returns the value of the query parameter `name`, without trailing punctuation or text.
fn find_parameter(url: &str, name: &str) -> Option<String> {
    let (_, query) = url.split('#').next()?.split_once('?')?;
    let query = query.replace("&amp;", "&");
    let mut pairs = form_urlencoded::parse(query.as_bytes());
    let (_, value) = pairs.find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    let token = value.split_whitespace().next().unwrap_or_default();
    let token = token.trim_end_matches(|character: char| !character.is_alphanumeric());
    // A value that is invalid even after trimming is returned unchanged, for the error
    // message.
    let is_word = |word: &str| !word.is_empty() && word.chars().all(char::is_alphanumeric);
    Some(if token.split(['-', ',']).all(is_word) { token.into() } else { value.into() })
}

fn parse_number<T: std::str::FromStr>(name: &'static str, text: &str) -> Result<T, LinkError> {
    text.trim().parse().map_err(|_| LinkError::InvalidNumber { name, value: text.into() })
}
