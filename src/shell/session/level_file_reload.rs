//! Reads the file of `--level` again when its game restarts.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    shell::{notification::Notification, platform},
    sim::{GameConfig, GameConfigError, LevelSource, LinkError, level_file},
};

#[derive(Resource)]
pub(super) struct LevelFileArgument {
    pub path: PathBuf,
    pub level_number: u32,
    /// Identifies the level as it was last read.
    pub level_source: LevelSource,
}

impl LevelFileArgument {
    fn read_config(&self, config: GameConfig) -> Result<GameConfig, Notification> {
        let bytes = platform::read_level_file(&self.path)
            .map_err(|_| Notification::new("file-unreadable"))?;
        let text = level_file::decode_text(&bytes)?;
        config.with_level(Some(&text), self.level_number).map_err(|error| match error {
            GameConfigError::LevelFile(error) => error.into(),
            error => Notification::from(&LinkError::from(error)),
        })
    }
}

/// Returns `config` with the file's current level. If that has an error, reports it and returns
/// `config` unchanged.
pub(super) fn reload_level_file(world: &mut World, config: GameConfig) -> GameConfig {
    let argument = world.get_resource_mut::<LevelFileArgument>();
    let Some(mut argument) = argument.filter(|file| file.level_source == config.level_source)
    else {
        return config;
    };
    match argument.read_config(config.clone()) {
        Ok(new_config) => {
            argument.level_source = new_config.level_source;
            new_config
        }
        Err(notification) => {
            world.write_message(notification.with_persistence());
            config
        }
    }
}
