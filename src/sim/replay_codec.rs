//! Encodes a recording as one line of text, identical in files and links (docs/replays.md).

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use super::{
    ExpectedResult, GameConfig, LevelSource, MAX_TICKS, ModeRegistry, PlayerCommand, PlayerId,
    Recording, Replay, ReplayError,
    code::{CodeFormat, find_code, format_link_start},
};

const FORMAT: CodeFormat = CodeFormat { version: 1, max_decompressed_bytes: 32 << 20 };
/// Precedes the encoded replay in a file or a link.
const CODE_PREFIX: &str = "replay=";
pub const MAX_REPLAY_BYTES: usize = 8 << 20;

/// The serialized form of a recording. Commands are stored by column, for better compression.
#[derive(Serialize, Deserialize)]
struct ReplayPayload<'a> {
    mode: Cow<'a, str>,
    seed: u64,
    options: String,
    tuning: Cow<'a, str>,
    level: LevelSource,
    tick_count: u32,
    expected_result: Option<ExpectedResult>,
    /// Ticks since the previous command.
    tick_deltas: Vec<u32>,
    players: Vec<u8>,
    opcodes: Vec<u8>,
    /// Difference from the previous value with the same opcode.
    value_deltas: Vec<i32>,
}

impl Recording {
    pub fn to_code(&self) -> String {
        FORMAT.encode(&build_payload(self, None))
    }

    pub fn from_code(code: &str, modes: ModeRegistry) -> Result<Self, ReplayError> {
        restore_recording(FORMAT.decode(code)?, modes)
    }
}

impl Replay {
    pub fn to_file_contents(&self) -> String {
        self.to_link(None)
    }

    /// Without a `site_url`, returns the bare code, which the game opens too.
    pub fn to_link(&self, site_url: Option<&str>) -> String {
        let code = FORMAT.encode(&build_payload(&self.recording, Some(self.expected_result)));
        format!("{}{CODE_PREFIX}{code}", format_link_start(site_url))
    }

    /// Parses the contents of a replay file, or a replay link.
    pub fn from_bytes(bytes: &[u8], modes: ModeRegistry) -> Result<Self, ReplayError> {
        if bytes.len() > MAX_REPLAY_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let code = find_code(bytes, CODE_PREFIX).ok_or(ReplayError::NotAReplay)?;
        let payload: ReplayPayload = FORMAT.decode(&code)?;
        let expected_result = payload.expected_result.ok_or(ReplayError::NotAReplay)?;
        Ok(Self { recording: restore_recording(payload, modes)?, expected_result })
    }
}

fn build_payload(
    recording: &Recording,
    expected_result: Option<ExpectedResult>,
) -> ReplayPayload<'_> {
    let Recording { config, commands, tick_count } = recording;
    let mut last_tick = 0;
    let mut last_values = BTreeMap::new();
    let encode_tick_delta =
        |(tick, _): &(u32, PlayerCommand)| tick - std::mem::replace(&mut last_tick, *tick);
    let encode_value_delta = |(_, PlayerCommand { opcode, value, .. }): &(u32, PlayerCommand)| {
        value.wrapping_sub(last_values.insert(*opcode, *value).unwrap_or(0))
    };
    ReplayPayload {
        mode: config.mode.id.into(),
        seed: config.seed,
        options: config.options.to_query(),
        tuning: config.tuning_json().into(),
        level: config.level_source,
        tick_count: *tick_count,
        expected_result,
        tick_deltas: commands.iter().map(encode_tick_delta).collect(),
        players: commands.iter().map(|(_, command)| command.player.0).collect(),
        opcodes: commands.iter().map(|(_, command)| command.opcode).collect(),
        value_deltas: commands.iter().map(encode_value_delta).collect(),
    }
}

fn restore_recording(
    payload: ReplayPayload,
    modes: ModeRegistry,
) -> Result<Recording, ReplayError> {
    let ReplayPayload { tick_count, tick_deltas, players, opcodes, value_deltas, .. } = payload;
    if tick_count > MAX_TICKS {
        return Err(ReplayError::TooLarge);
    }
    if [players.len(), opcodes.len(), value_deltas.len()] != [tick_deltas.len(); 3] {
        return Err(ReplayError::Corrupted);
    }
    let mut config = GameConfig::new(modes.find_mode(&payload.mode)?, payload.seed)
        .with_tuning_json(payload.tuning.into())?;
    config.options.set_query(&payload.options)?;
    config.level_source = payload.level;

    let mut tick = 0_u32;
    let mut last_values = [0_i32; 256];
    let mut commands = Vec::with_capacity(tick_deltas.len());
    for (((tick_delta, player), opcode), value_delta) in
        tick_deltas.into_iter().zip(players).zip(opcodes).zip(value_deltas)
    {
        tick = tick
            .checked_add(tick_delta)
            .filter(|tick| *tick < tick_count)
            .ok_or(ReplayError::Corrupted)?;
        let value = &mut last_values[usize::from(opcode)];
        *value = value.wrapping_add(value_delta);
        commands.push((tick, PlayerCommand { player: PlayerId(player), opcode, value: *value }));
    }
    Ok(Recording { config, commands, tick_count })
}
