//! Handles the buttons of the editor's main screen.

use bevy::prelude::*;

use super::{Editor, LevelStatus, Toolbox};
use crate::{
    seed::generate_seed,
    shell::{
        common::{AppSystems, Menu},
        navigation::ScreenStack,
        notification::Notification,
        session::{
            ConfirmPrompt, SharedLevel, show_confirm_prompt, start_playback, start_playtest,
        },
        ui::{EditorAction, Tool, UiAction},
    },
    sim::{GameConfig, InputQueue, PlayerCommand, Replay, Simulation, SolverResult},
};

/// Long enough for a viewer to follow each move of a solution.
const TICKS_PER_MOVE: u32 = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (handle_tool_actions, handle_level_actions).in_set(AppSystems::HandleActions),
    );
}

fn handle_tool_actions(
    mut actions: MessageReader<UiAction>,
    mut toolbox: If<ResMut<Toolbox>>,
    mut editor: If<ResMut<Editor>>,
) {
    for action in actions.read() {
        let UiAction::Editor(action) = *action else { continue };
        match action {
            EditorAction::SelectTile(tile_index) => toolbox.select_tile(tile_index),
            EditorAction::NextPalettePage => {
                toolbox.page_index = (toolbox.page_index + 1) % toolbox.count_pages()
            }
            EditorAction::ToggleTool(tool) if tool == toolbox.tool => toolbox.tool = Tool::Brush,
            EditorAction::ToggleTool(tool) => {
                toolbox.tool = tool;
                toolbox.is_zoomed |= tool == Tool::Pan;
            }
            EditorAction::CycleSymmetry => toolbox.cycle_symmetry(),
            EditorAction::ToggleZoom => {
                toolbox.is_zoomed ^= true;
                if toolbox.tool == Tool::Pan {
                    toolbox.tool = Tool::Brush;
                }
            }
            EditorAction::Undo => editor.undo_edit(),
            EditorAction::Redo => editor.redo_edit(),
            _ => {}
        }
    }
}

fn handle_level_actions(
    mut commands: Commands,
    mut actions: MessageReader<UiAction>,
    editor: If<Res<Editor>>,
    status: Res<LevelStatus>,
) {
    use EditorAction::*;
    for action in actions.read() {
        let UiAction::Editor(action @ (Playtest | ShowSolution | Share | ConfirmShare)) = *action
        else {
            continue;
        };
        let link = editor.to_link();
        let Ok(config) = link.create_config(generate_seed()) else {
            commands.write_message(Notification::new("editor-fix-first"));
            continue;
        };
        match (action, status.solver_result.clone(), status.find_problem_id()) {
            (Playtest, ..) => commands.queue(|world: &mut World| start_playtest(world, config)),
            (ShowSolution, Some(SolverResult::Solved(moves)), _) => {
                commands.queue(move |world: &mut World| {
                    start_playback(world, record_solution(config, moves))
                })
            }
            (ShowSolution, ..) => {
                _ = commands.write_message(Notification::new("editor-no-solution"))
            }
            (Share, _, Some(problem_id)) => commands.queue(|world: &mut World| {
                show_confirm_prompt(world, ConfirmPrompt::ShareLevel(problem_id))
            }),
            _ => commands.queue(|world: &mut World| {
                world.insert_resource(SharedLevel(link));
                let mut stack = world.resource_mut::<ScreenStack>();
                stack.close(Menu::Confirm);
                stack.push(Menu::Share);
            }),
        }
    }
}

fn record_solution(config: GameConfig, moves: Vec<PlayerCommand>) -> Replay {
    let mut simulation = Simulation::new(config);
    for command in moves {
        (1..TICKS_PER_MOVE).for_each(|_| _ = simulation.run_tick());
        simulation.resource_mut::<InputQueue>().push(command);
        simulation.run_tick();
    }
    Replay::from_world(&mut simulation)
}
