//! Draws the visible cells of the editor's board, the marks on its problems, and the cursor.

use bevy::prelude::*;

use super::{Canvas, Editor, LevelStatus, Toolbox, canvas::fit_canvas};
use crate::shell::{
    WindowLayout,
    atlas::{BatchedSprite, SpriteAtlases, SpritePool, common},
    common::Menu,
    input::InputDevice,
    theme::{APPLE, CREAM, DARK_BROWN, PLUM, color_from_hex},
    view::{PresentationRegistry, window_to_world},
};

/// In logical pixels. Smaller cells get a plain floor, which takes one sprite.
const MIN_CHECKERED_CELL_HEIGHT: f32 = 7.0;
const FLOOR_Z: f32 = 0.0;
const TILE_Z: f32 = 3.0;
const MARK_Z: f32 = 8.0;

#[derive(Component, Default)]
#[require(DespawnOnExit<Menu> = DespawnOnExit(Menu::Editor))]
struct CanvasSprite;

/// Sprites with their positions in the window, and their z.
struct SpriteList<'a> {
    sprites: Vec<(BatchedSprite, Vec2, f32)>,
    atlases: &'a SpriteAtlases,
    canvas: &'a Canvas,
}

impl SpriteList<'_> {
    fn add_rect(&mut self, color: Color, center: Vec2, size: Vec2, z: f32) {
        self.sprites.push((self.atlases.create_solid_rect(color, size), center, z));
    }

    fn add_floor(&mut self, colors: [Color; 2], cells: &[IVec2]) {
        let Canvas { rect, cell_size, .. } = *self.canvas;
        let frame = self.atlases.create_rounded_rect(rect.size() + 8.0, 6.0, DARK_BROWN);
        self.sprites.push((frame, rect.center(), FLOOR_Z));
        self.add_rect(colors[0], rect.center(), rect.size(), FLOOR_Z + 1.0);
        let is_checkered = cell_size.y >= MIN_CHECKERED_CELL_HEIGHT;
        for cell in cells.iter().filter(|cell| is_checkered && cell.element_sum() % 2 == 1) {
            self.add_rect(colors[1], self.canvas.get_cell_center(*cell), cell_size, FLOOR_Z + 2.0);
        }
    }

    /// Adds the outline of `cell`, `width` logical pixels wide.
    fn add_outline(&mut self, cell: IVec2, color: Color, width: f32, z: f32) {
        let (center, size) = (self.canvas.get_cell_center(cell), self.canvas.cell_size);
        for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let side_size = side.perp().abs() * size + width;
            self.add_rect(color, center + side * size / 2.0, side_size, z);
        }
    }

    fn add_problem_mark(&mut self, cell: IVec2) {
        self.add_outline(cell, APPLE, 3.0, MARK_Z);
        let cell_size = self.canvas.cell_size;
        let icon = self.atlases.create_sprite(common::WARNING, (0.5 * cell_size.y).max(14.0));
        let position = self.canvas.get_cell_center(cell) + cell_size * Vec2::new(0.35, -0.35);
        self.sprites.push((icon, position, MARK_Z + 1.0));
    }

    /// Adds a line through the middle of the level for each axis of `symmetry`.
    fn add_symmetry_axes(&mut self, symmetry: BVec2, level_size: IVec2) {
        let Canvas { rect, cell_size, .. } = *self.canvas;
        let middle =
            self.canvas.get_cell_center(IVec2::ZERO) + (level_size - 1).as_vec2() * cell_size / 2.0;
        for axis in (0..2).filter(|axis| symmetry.test(*axis)) {
            let (mut center, mut size) = (rect.center(), rect.size());
            (center[axis], size[axis]) = (middle[axis], 2.0);
            if rect.contains(center) {
                self.add_rect(CREAM.with_alpha(0.85), center, size, MARK_Z - 1.0);
            }
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_exists_and_changed::<Editor>
        .or_eager(resource_exists_and_changed::<Toolbox>)
        .or_eager(resource_changed::<Canvas>)
        .or_eager(resource_changed::<LevelStatus>)
        .or_eager(resource_changed::<InputDevice>)
        .or_eager(resource_changed::<WindowLayout>)
        .or_eager(state_changed::<Menu>);
    app.add_systems(
        PostUpdate,
        update_sprites
            .run_if(is_outdated.and_then(in_state(Menu::Editor)))
            .after(fit_canvas)
            .before(TransformSystems::Propagate)
            .before(bevy::camera::visibility::VisibilitySystems::VisibilityPropagate),
    );
}

fn update_sprites(
    mut pool: SpritePool<CanvasSprite>,
    editor: Res<Editor>,
    toolbox: Res<Toolbox>,
    canvas: Res<Canvas>,
    status: Res<LevelStatus>,
    device: Res<InputDevice>,
    layout: Res<WindowLayout>,
    atlases: Res<SpriteAtlases>,
    presentations: Res<PresentationRegistry>,
) {
    let (level, art) = (&editor.level, presentations.get_level_art(editor.set.mode));
    let cells: Vec<_> = level.iter_cells().filter(|cell| canvas.is_visible(*cell)).collect();
    let mut list = SpriteList { sprites: Vec::new(), atlases: &atlases, canvas: &canvas };
    list.add_floor(art.floor_colors.map(color_from_hex), &cells);
    for layer in 0..level.layers.len() {
        let tiles: Vec<_> = (0..128).map(|symbol| (art.get_tile_art)(layer, symbol)).collect();
        // The lowest layer fills its cells, and the others keep their proportions.
        let size = if layer == 0 { canvas.cell_size } else { Vec2::splat(canvas.cell_size.y) };
        for (index, &cell) in cells.iter().enumerate() {
            if let Some(tile) = &tiles[usize::from(level.get_symbol(layer, cell))] {
                let sprite = BatchedSprite {
                    size: size * tile.scale,
                    ..atlases.create_sprite(tile.region, 1.0)
                };
                // Sprites of one atlas stay together, and within it later cells overlap earlier ones.
                let z = TILE_Z + layer as f32 + tile.region.get_z_offset() + index as f32 * 5e-7;
                list.sprites.push((sprite, canvas.get_cell_center(cell), z));
            }
        }
    }
    list.add_symmetry_axes(toolbox.symmetry, level.get_size());
    let problem_cells = status.problems.iter().filter_map(|problem| problem.cell);
    problem_cells
        .filter(|cell| canvas.is_visible(*cell))
        .for_each(|cell| list.add_problem_mark(cell));
    if *device != InputDevice::Touch && canvas.is_visible(canvas.cursor) {
        list.add_outline(canvas.cursor, CREAM, 5.0, MARK_Z + 2.0);
        list.add_outline(canvas.cursor, PLUM, 3.0, MARK_Z + 3.0);
    }

    let sprites = list.sprites.into_iter().map(|(sprite, position, z)| {
        (sprite, Transform::from_translation(window_to_world(position, &layout).extend(z)))
    });
    pool.replace_sprites(sprites, ());
}
