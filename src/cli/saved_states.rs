//! The states that `orchard sim` saves and restores, and the line of play that leads to each.

use std::collections::HashMap;

use crate::sim::{ActiveGame, GameConfig, PlayerCommand, Recording, Simulation, Snapshot};

const MAX_SAVED_STATES: usize = 1000;

/// Saving and restoring take constant time, because states share the commands that they have in
/// common. The simulation's own recording holds only those after `last_segment`.
#[derive(Default)]
pub(super) struct SavedStates {
    states: HashMap<String, SavedState>,
    segments: Vec<Segment>,
    last_segment: Option<usize>,
}

struct SavedState {
    snapshot: Snapshot,
    config: GameConfig,
    last_segment: Option<usize>,
}

/// The commands between two saves. Both indices are into `SavedStates::segments`.
struct Segment {
    previous: Option<usize>,
    commands: Vec<(u32, PlayerCommand)>,
}

impl SavedStates {
    /// Without `keeps_commands`, no replay can be written afterward.
    pub(super) fn save_state(
        &mut self,
        name: &str,
        simulation: &mut Simulation,
        keeps_commands: bool,
    ) -> Result<(), String> {
        if self.states.len() == MAX_SAVED_STATES && !self.states.contains_key(name) {
            return Err(format!(
                "{MAX_SAVED_STATES} states are saved, which is the most; reuse a name"
            ));
        }
        let recording = &mut simulation.resource_mut::<ActiveGame>().into_inner().recording;
        let (commands, config) =
            (std::mem::take(&mut recording.commands), recording.config.clone());
        if keeps_commands && !commands.is_empty() {
            let previous = self.last_segment.replace(self.segments.len());
            self.segments.push(Segment { previous, commands });
        }
        let state = SavedState {
            snapshot: Snapshot::capture(simulation),
            config,
            last_segment: self.last_segment,
        };
        self.states.insert(name.into(), state);
        Ok(())
    }

    pub(super) fn restore_state(
        &mut self,
        name: &str,
        simulation: &mut Simulation,
    ) -> Result<(), String> {
        let state =
            self.states.get(name).ok_or_else(|| format!("no state is saved as '{name}'"))?;
        state.snapshot.restore(simulation, &Recording::new(state.config.clone()));
        self.last_segment = state.last_segment;
        Ok(())
    }

    /// Call when a new game starts. The saved states remain.
    pub(super) fn clear_line_of_play(&mut self) {
        self.last_segment = None;
    }

    /// Prepends the commands before the last save or restore to the simulation's `recording`.
    pub(super) fn complete_recording(&self, recording: &mut Recording) {
        let indices = Vec::from_iter(std::iter::successors(self.last_segment, |index| {
            self.segments[*index].previous
        }));
        recording.commands.splice(
            ..0,
            indices
                .into_iter()
                .rev()
                .flat_map(|index| self.segments[index].commands.iter().copied()),
        );
    }
}
