//! The status and scores of the current game, and the marker of its entities.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use super::PlayerId;

/// Each terminal variant holds the Fluent id of the message that describes its cause.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameStatus {
    #[default]
    Playing,
    Won(&'static str),
    /// The time limit expired. The protocol reports `won`; the UI does not show it as a win.
    TimedOut(&'static str),
    Lost(&'static str),
    /// This player has won a match, and every other player has lost it.
    MatchWon(PlayerId, &'static str),
    /// Nobody has won the match. The protocol reports `lost`.
    MatchDrawn(&'static str),
}

/// How a finished game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    TimedOut,
    Lost,
}

impl GameStatus {
    pub fn is_over(self) -> bool {
        self != Self::Playing
    }

    /// Returns `None` until the game is over.
    pub fn get_outcome(self, player: PlayerId) -> Option<Outcome> {
        match self {
            Self::Playing => None,
            Self::Won(_) => Some(Outcome::Won),
            Self::MatchWon(winner, _) if winner == player => Some(Outcome::Won),
            Self::Lost(_) | Self::MatchWon(..) | Self::MatchDrawn(_) => Some(Outcome::Lost),
            Self::TimedOut(_) => Some(Outcome::TimedOut),
        }
    }

    /// Returns player one's outcome, as `orchard sim` and replay checksums spell it.
    pub fn as_str(self) -> &'static str {
        self.get_outcome_name(PlayerId::ONE)
    }

    pub fn get_outcome_name(self, player: PlayerId) -> &'static str {
        match self.get_outcome(player) {
            None => "playing",
            Some(Outcome::Won | Outcome::TimedOut) => "won",
            Some(Outcome::Lost) => "lost",
        }
    }

    /// Returns the Fluent id of the message that describes why the game ended.
    pub fn get_cause_id(self) -> Option<&'static str> {
        match self {
            Self::Playing => None,
            Self::Won(cause)
            | Self::TimedOut(cause)
            | Self::Lost(cause)
            | Self::MatchDrawn(cause)
            | Self::MatchWon(_, cause) => Some(cause),
        }
    }
}

/// Scores, indexed by `PlayerId`.
#[derive(Resource, Clone, Default)]
pub struct Scores(Vec<u32>);

impl Scores {
    pub fn get(&self, player: PlayerId) -> u32 {
        self.0.get(usize::from(player.0)).copied().unwrap_or(0)
    }

    pub fn set(&mut self, player: PlayerId, score: u32) {
        let player_index = usize::from(player.0);
        self.0.resize(self.0.len().max(player_index + 1), 0);
        self.0[player_index] = score;
    }

    pub fn iter_players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.0.len().max(1) as u8).map(PlayerId)
    }

    /// Returns the status of a match that the highest score decides.
    pub fn decide_match(&self, cause_id: &'static str) -> GameStatus {
        let max_score = self.0.iter().copied().max().unwrap_or(0);
        let mut leaders = self.iter_players().filter(|player| self.get(*player) == max_score);
        match (leaders.next(), leaders.next()) {
            (Some(winner), None) => GameStatus::MatchWon(winner, cause_id),
            _ => GameStatus::MatchDrawn(cause_id),
        }
    }

    pub fn is_versus(&self) -> bool {
        self.0.len() > 1
    }

    pub fn add(&mut self, player: PlayerId, points: u32) {
        self.set(player, self.get(player).saturating_add(points));
    }
}

impl std::fmt::Display for Scores {
    /// Formats one score, or the scores of a versus game separated by ` : `.
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}", self.get(PlayerId::ONE))?;
        self.0.iter().skip(1).try_for_each(|score| write!(f, " : {score}"))
    }
}

/// Marks an entity that is despawned when the game stops or the next round starts.
#[derive(Component, Default)]
pub struct InGame;

/// Spawns the entities of the mode with this id. Runs at the start of a game or round.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SpawnGame(pub &'static str);
