//! The legend of a paused game: its twists, the items that the player holds, and the tiles of the
//! mode's levels.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    gallery::{GalleryTile, add_gallery},
    registration::{BuildScreenSystems, is_ui_outdated},
};
use crate::{
    shell::{
        atlas::{find_region, options},
        common::{AppSystems, Menu},
        ui::{FocusedButton, StepperId, UiAction, UiBuilder},
        view::{HeldItems, LegendEntry, PresentationRegistry},
    },
    sim::ActiveGame,
};

const TILES_PER_PAGE: usize = 12;

#[derive(Resource, Default)]
struct LegendPage {
    index: usize,
    count: usize,
}

pub(super) fn plugin(app: &mut App) {
    let is_outdated = is_ui_outdated
        .or_eager(resource_changed::<InputFocus>)
        .or_eager(resource_changed::<LegendPage>);
    app.init_resource::<LegendPage>()
        .add_systems(OnEnter(Menu::Legend), |mut page: ResMut<LegendPage>| page.index = 0)
        .add_systems(
            PreUpdate,
            handle_page_actions.in_set(AppSystems::HandleActions).run_if(in_state(Menu::Legend)),
        )
        .add_systems(
            Update,
            build_legend
                .run_if(is_outdated)
                .run_if(in_state(Menu::Legend))
                .in_set(BuildScreenSystems),
        );
}

fn handle_page_actions(mut actions: MessageReader<UiAction>, mut page: ResMut<LegendPage>) {
    for action in actions.read() {
        if let UiAction::ChangePage(delta) = *action {
            page.index = StepperId::wrap_index(page.index, page.count, delta);
        }
    }
}

fn build_legend(
    mut ui: UiBuilder,
    game: If<Res<ActiveGame>>,
    held_items: Option<Single<&HeldItems>>,
    presentations: Res<PresentationRegistry>,
    focused: FocusedButton,
    mut page: ResMut<LegendPage>,
) {
    let mode = game.get_mode();
    let palette = mode.level_format.iter().flat_map(|format| (format.editor.list_tiles)());
    let level_tiles = palette.filter_map(|tile| {
        (presentations.get_level_art(mode).get_tile_art)(tile.layer, tile.symbol)
    });
    let level_entries = level_tiles.map(|art| LegendEntry {
        image: art.region,
        message_id: art.message_id,
        count: 0,
    });
    let flag_entries = mode.find_flags_option().into_iter().flat_map(|spec| {
        spec.list_set_flags(game.get_options().get(spec)).into_iter().map(|flag| {
            let message_id = format!("{}-{flag}", spec.name);
            LegendEntry { image: find_region(options::BY_NAME, &message_id), message_id, count: 0 }
        })
    });
    let held_entries = held_items.iter().flat_map(|items| items.0.clone());
    let entries = flag_entries.chain(held_entries).chain(level_entries);
    let mut entries =
        Vec::from_iter(entries.map(|entry| {
            (ui.localization.get_text(&format!("{}-about", entry.message_id)), entry)
        }));
    // Berries of eight colors are one entry.
    entries.dedup_by(|(about, _), (previous_about, _)| about == previous_about);
    let (page_index, page_count) = (page.index, entries.len().div_ceil(TILES_PER_PAGE));
    page.bypass_change_detection().count = page_count;
    let slot_count = entries.len().min(TILES_PER_PAGE);
    let tiles = Vec::from_iter(
        entries.into_iter().skip(page_index * TILES_PER_PAGE).take(TILES_PER_PAGE).zip(0..).map(
            |((about, entry), index)| {
                let name = ui.localization.get_text(&entry.message_id);
                GalleryTile {
                    description: format!("{name}: {about}"),
                    name,
                    status: if entry.count > 0 {
                        format!("× {}", entry.count)
                    } else {
                        String::new()
                    },
                    image: entry.image,
                    is_locked: false,
                    is_highlighted: entry.count > 0,
                    action: UiAction::InspectTile(index),
                }
            },
        ),
    );
    ui.add_dialog(ui.layout.select(1000.0, 366.0, 744.0), |ui| {
        ui.add_header_with(
            |ui| match page_count {
                ..=1 => ui.add_title(ui.localization.get_text("screen-legend")),
                _ => ui.add_pager(page_index, page_count),
            },
            None,
        );
        add_gallery(ui, &tiles, slot_count, focused.get_action());
    });
}
