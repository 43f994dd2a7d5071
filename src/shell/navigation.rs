//! The stack of open screens, from which the `Activity` and `Menu` states are set.

use bevy::{app::MainScheduleOrder, prelude::*, state::state::StateTransitionSystems};

use super::common::{Activity, Menu, Screen};

/// The open screens above `Menu::Main`, bottom first. A change takes effect in the next
/// `StateTransition`.
#[derive(Resource, Default)]
pub struct ScreenStack(Vec<Screen>);

/// Back has popped this screen. Its owner observes this to release what the screen held.
#[derive(Event)]
pub struct ScreenClosed(pub Screen);

impl ScreenStack {
    pub fn get_top(&self) -> Screen {
        self.0.last().copied().unwrap_or(Menu::Main.into())
    }

    pub fn contains(&self, screen: impl Into<Screen>) -> bool {
        self.0.contains(&screen.into())
    }

    /// Returns how many steps lead from here to the main menu, where a game's first step is
    /// to pause and its second is to exit.
    pub fn count_steps_to_menu(&self) -> usize {
        let steps =
            self.0.iter().filter(|screen| !matches!(screen, Screen::Game | Screen::Loading));
        match self.get_top() {
            Screen::Game => steps.count() + 2,
            Screen::Loading => steps.count().max(1),
            _ => steps.count(),
        }
    }

    /// Opens `screen`, or returns to it if it is already open.
    pub fn push(&mut self, screen: impl Into<Screen>) {
        let screen = screen.into();
        self.close(screen);
        self.0.push(screen);
    }

    pub fn pop(&mut self) -> Option<Screen> {
        self.0.pop()
    }

    /// Closes `screen`, if it is open, and every screen above it.
    pub fn close(&mut self, screen: impl Into<Screen>) {
        let screen = screen.into();
        self.truncate_at(|open_screen| open_screen == screen);
    }

    /// Closes the lowest screen for which `predicate` holds, and every screen above it.
    pub fn truncate_at(&mut self, predicate: impl Fn(Screen) -> bool) {
        if let Some(index) = self.0.iter().position(|screen| predicate(*screen)) {
            self.0.truncate(index);
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScreenStack>()
        .init_state::<Activity>()
        .init_state::<Menu>()
        .add_computed_state::<Screen>()
        .add_systems(
            StateTransition,
            set_next_states
                .run_if(resource_changed::<ScreenStack>)
                .before(StateTransitionSystems::DependentTransitions),
        );
    // A second transition after the ticks shows the result in the frame that ended the game.
    app.world_mut()
        .resource_mut::<MainScheduleOrder>()
        .insert_after(RunFixedMainLoop, StateTransition);
}

fn set_next_states(
    stack: Res<ScreenStack>,
    mut next_activity: ResMut<NextState<Activity>>,
    mut next_menu: ResMut<NextState<Menu>>,
) {
    let activity = stack.0.iter().rev().find_map(|screen| screen.to_activity());
    next_activity.set(activity.unwrap_or(Activity::None));
    next_menu.set(match stack.get_top() {
        Screen::Menu(menu) => menu,
        _ => Menu::None,
    });
}
