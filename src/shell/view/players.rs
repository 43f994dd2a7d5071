//! The names and styles of the players of a match.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    shell::{
        atlas::{self, AtlasRegion, options},
        common::PlayerStyle,
        localization::Localization,
        save::Session,
    },
    sim::{ActiveGame, PlayerId, Roster},
};

#[derive(SystemParam)]
pub struct MatchPlayers<'w> {
    game: Res<'w, ActiveGame>,
    session: Option<Res<'w, Session>>,
}

impl MatchPlayers<'_> {
    pub fn get_roster(&self) -> Roster {
        self.game.get_config().get_roster()
    }

    pub fn get_style(&self, player: PlayerId) -> PlayerStyle {
        let seats = self.session.as_ref().map(|session| &session.seats[..]);
        PlayerStyle::get_for_player(seats.unwrap_or_default(), player)
    }

    pub fn get_name(&self, player: PlayerId, localization: &Localization) -> String {
        self.get_style(player).get_name(self.get_roster().is_bot(player), localization)
    }
}

impl PlayerStyle {
    pub fn get_swatch(self) -> AtlasRegion {
        atlas::find_region(options::BY_NAME, &format!("player-{}", self.as_str()))
    }

    pub fn get_name(self, is_bot: bool, localization: &Localization) -> String {
        let id = if is_bot { "player-bot-name" } else { "player-name" };
        localization.format_text(id, [("style", self.as_str().into())])
    }
}
