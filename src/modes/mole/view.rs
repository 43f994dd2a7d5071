//! Mole's view and controls. It borrows Worm's sprites.

use bevy::prelude::*;

use super::{ID, Mole, Whack};
use crate::{
    shell::{
        atlas::{SpriteAtlases, cards, worm},
        audio::{MusicTrack, Timbre},
        input::FrameInput,
        view::{AddedEntities, ModePresentation, PresentationAppExt, ViewAppExt, ViewOf, ViewRoot},
    },
    sim::InputQueue,
};

const PRESENTATION: ModePresentation = ModePresentation {
    card_image: cards::WORM,
    music: MusicTrack {
        steps_per_minute: 200,
        timbre: Timbre::WOOD,
        melody: "1.3.5.3.",
        bass: "1...5...",
    },
    uses_dpad: true,
    allows_rotation: false,
    touch_area_percent: 0.0,
    draw_ghost: |_, _| {},
    level_art: None,
};

pub fn plugin(app: &mut App) {
    app.add_presentation(ID, &PRESENTATION)
        .add_controls(ID, send_whacks)
        .add_view(ID, (set_bounds, spawn_mole, move_mole));
}

fn send_whacks(input: Res<FrameInput>, mut input_queue: ResMut<InputQueue>) {
    for (_, direction) in input.iter_direction_presses().filter(|(_, direction)| direction.x != 0.0)
    {
        input_queue.push(Whack((direction.x > 0.0).into()));
    }
}

fn set_bounds(mut view_root: Single<&mut ViewRoot, Added<ViewRoot>>) {
    view_root.bounds = Rect::new(-1.0, -1.0, 2.0, 1.0);
}

fn spawn_mole(mut commands: Commands, moles: AddedEntities<Mole>, atlases: Res<SpriteAtlases>) {
    for (_, view_link) in moles.iter() {
        commands.spawn((atlases.create_sprite(worm::HEAD, 0.8), view_link));
    }
}

fn move_mole(mole: Single<&Mole>, mut sprite: Single<&mut Transform, With<ViewOf>>) {
    sprite.translation = Vec3::new(mole.side as f32, mole.age_ticks.min(10) as f32 / 50.0, 0.0);
}
