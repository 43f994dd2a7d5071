//! `orchard match`: referees games between programs and the built-in bot (docs/bots.md).

use std::{
    io::{self, Write},
    str::FromStr,
    time::Duration,
};

use super::{Recorder, bot_process::BotCommand, error::CliError, program_bot::ProgramBot};
use crate::sim::{
    Bot, BotSeats, BotSkill, BotStatus, GameConfig, GameStatus, MatchBot, PlayerId, Roster, Scores,
    Simulation, TICKS_PER_SECOND, TickCount, find_end_reason, run_bot,
};

/// A game of bots that only wait is decided by its score after half an hour.
const MAX_GAME_TICKS: u32 = 1800 * TICKS_PER_SECOND;

#[derive(Clone)]
pub(super) enum Entrant {
    BuiltIn(BotSkill),
    Program(BotCommand),
}

const BUILT_IN_NAMES: [(&str, BotSkill); 4] = [
    ("builtin", BotSkill::Normal),
    ("builtin:normal", BotSkill::Normal),
    ("builtin:easy", BotSkill::Easy),
    ("builtin:hard", BotSkill::Hard),
];

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match BUILT_IN_NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())) {
            Some((_, skill)) => Ok(Self::BuiltIn(*skill)),
            None if text.starts_with("builtin:") => Err("the skills are easy, normal and hard"),
            None => text.parse().map(Self::Program),
        }
    }
}

impl Entrant {
    fn get_name(&self) -> &str {
        match self {
            Self::BuiltIn(skill) => {
                BUILT_IN_NAMES.iter().find(|(_, other)| other == skill).map_or("", |(name, _)| name)
            }
            Self::Program(command) => &command.text,
        }
    }

    fn create_bot(&self, player: PlayerId, answer_timeout: Duration) -> Box<dyn Bot> {
        match self {
            &Self::BuiltIn(skill) => {
                Box::new(MatchBot(BotSeats { player_indices: player.0..player.0 + 1, skill }))
            }
            Self::Program(command) => {
                Box::new(ProgramBot::new(command.clone(), Some(player), answer_timeout))
            }
        }
    }
}

/// A bot, or the cause of its forfeit.
type Seat = Result<Box<dyn Bot>, String>;

#[derive(Clone, Default)]
struct Tally {
    wins: u64,
    draws: u64,
    losses: u64,
    forfeits: u64,
}

pub(super) fn run_match(
    mut config: GameConfig,
    entrants: &[Entrant],
    game_count: u64,
    answer_timeout: Duration,
    recorder: &Recorder,
) -> Result<(), CliError> {
    add_seats(&mut config, entrants.len())?;
    let (mut tallies, mut output) = (vec![Tally::default(); entrants.len()], io::stdout());
    // The index of the entrant in each seat.
    let mut seating = Vec::from_iter(0..entrants.len());
    for game_number in 1..=game_count {
        let mut seats: Vec<Seat> = (0..)
            .zip(&seating)
            .map(
                |(player, index)| Ok(entrants[*index].create_bot(PlayerId(player), answer_timeout)),
            )
            .collect();
        recorder.start_game(config.clone());
        while recorder.with_simulation(|simulation| advance_game(simulation, &mut seats)) {}
        let (winner, reason, scores) =
            recorder.with_simulation(|simulation| judge_game(simulation, &seats));
        let verdict =
            winner.map_or("a draw".into(), |seat| format!("bot {} wins", seating[seat] + 1));
        let scores = (0..entrants.len())
            .filter_map(|index| seating.iter().position(|other| *other == index))
            .map(|seat| scores.get(PlayerId(seat as u8)).to_string());
        writeln!(
            output,
            "game {game_number}, seed {}: {verdict}, {} ({reason})",
            config.seed,
            Vec::from_iter(scores).join(" : ")
        )?;
        for (seat, &index) in seating.iter().enumerate() {
            let tally = &mut tallies[index];
            if let Err(cause) = &seats[seat] {
                writeln!(output, "  bot {} forfeits: {cause}", index + 1)?;
            }
            *match winner {
                _ if seats[seat].is_err() => &mut tally.forfeits,
                None => &mut tally.draws,
                Some(winner) if winner == seat => &mut tally.wins,
                Some(_) => &mut tally.losses,
            } += 1;
        }
        seating.rotate_left(1);
        config.seed = config.seed.wrapping_add(1);
    }
    writeln!(output, "\nbot  wins  draws  losses  forfeits  command")?;
    for (number, (entrant, Tally { wins, draws, losses, forfeits })) in
        (1..).zip(entrants.iter().zip(tallies))
    {
        writeln!(
            output,
            "{number:3}  {wins:4}  {draws:5}  {losses:6}  {forfeits:8}  {}",
            entrant.get_name()
        )?;
    }
    Ok(())
}

fn add_seats(config: &mut GameConfig, seat_count: usize) -> Result<(), CliError> {
    let (mode_id, roster) = (config.mode.id, config.get_roster());
    let message = match config.mode.match_format.as_ref().map(|format| format.max_human_count) {
        None => format!("{mode_id} has no matches"),
        Some(_) if roster.is_versus() => {
            "each --bot is one player, so leave the options players and bots unset".into()
        }
        Some(2) if seat_count != 2 => format!("a match of {mode_id} takes --bot twice"),
        Some(max_count) if !(2..=max_count.into()).contains(&seat_count) => {
            format!("a match of {mode_id} takes --bot 2 to {max_count} times")
        }
        Some(_) => {
            Roster { human_count: seat_count as u8, ..roster }.write_counts(&mut config.options);
            return Ok(());
        }
    };
    Err(CliError::Usage(message))
}

/// Polls every bot, and runs a tick if all are ready. Returns whether the game goes on.
fn advance_game(simulation: &mut Simulation, seats: &mut [Seat]) -> bool {
    let mut is_any_thinking = false;
    for seat in seats.iter_mut() {
        match seat.as_mut().map(|bot| bot.poll_status(simulation)) {
            Ok(BotStatus::Thinking) => is_any_thinking = true,
            Ok(BotStatus::Failed(cause)) => *seat = Err(cause),
            Ok(BotStatus::Ready) | Err(_) => {}
        }
    }
    if is_any_thinking {
        return true;
    }
    if seats.iter().flatten().count() < 2 || **simulation.resource::<TickCount>() >= MAX_GAME_TICKS
    {
        return false;
    }
    seats.iter_mut().flatten().for_each(|bot| run_bot(&mut **bot, simulation));
    simulation.run_tick()
}

/// Returns the winner's seat, the reason, and the scores. A bot that has forfeited cannot win.
fn judge_game(simulation: &Simulation, seats: &[Seat]) -> (Option<usize>, &'static str, Scores) {
    let (scores, status) = (simulation.resource::<Scores>().clone(), simulation.get_status());
    let remaining_seats = Vec::from_iter((0..seats.len()).filter(|seat| seats[*seat].is_ok()));
    if remaining_seats.len() < 2 {
        return (remaining_seats.first().copied(), "forfeit", scores);
    }
    let (status, reason) = match find_end_reason(simulation).filter(|_| status.is_over()) {
        Some(reason) => (status, reason),
        None => (scores.decide_match(""), "tick-limit"),
    };
    let winner = remaining_seats.into_iter().find(
        |seat| matches!(status, GameStatus::MatchWon(winner, _) if usize::from(winner.0) == *seat),
    );
    (winner, reason, scores)
}
