//! Stops the game for a `PendingChoice`, and sends the player's answer.

use bevy::prelude::*;

use crate::{
    shell::{
        common::{AppSystems, Menu, Screen},
        navigation::{ScreenClosed, ScreenStack},
        ui::UiAction,
        view::PendingChoice,
    },
    sim::{self, InputQueue},
};

pub(super) fn plugin(app: &mut App) {
    // A choice cannot be declined, so Back pauses.
    let pause_game = |closed: On<ScreenClosed>, mut stack: ResMut<ScreenStack>| {
        if closed.0 == Menu::Choice.into() {
            stack.push(Menu::Pause);
        }
    };
    app.add_observer(pause_game).add_systems(
        PreUpdate,
        (
            open_choice
                .after(AppSystems::HandleActions)
                .run_if(any_with_component::<PendingChoice>),
            handle_choice_actions.in_set(AppSystems::HandleActions),
        ),
    );
}

fn open_choice(mut stack: ResMut<ScreenStack>) {
    if stack.get_top() == Screen::Game {
        stack.push(Menu::Choice);
    }
}

fn handle_choice_actions(
    mut commands: Commands,
    mut actions: MessageReader<UiAction>,
    choices: Query<(Entity, &PendingChoice)>,
) {
    for action in actions.read() {
        if let UiAction::Choose(index) = *action
            && let Ok((entity, choice)) = choices.single()
            && let Some(&(_, command)) = choice.entries.get(usize::from(index))
        {
            commands.entity(entity).remove::<PendingChoice>();
            commands.queue(move |world: &mut World| {
                world.resource_mut::<InputQueue>().push(command);
                sim::run_tick(world);
                world.resource_mut::<ScreenStack>().close(Menu::Choice);
            });
        }
    }
}
