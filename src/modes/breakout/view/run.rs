//! Shows a run's combo and perks, and hands its offers to the shell.

use bevy::prelude::*;

use super::z;
use crate::{
    modes::breakout::{
        BreakoutState, ChoosePerk, FIELD_SIZE, Perk, Run,
        run_rules::{ComboBroken, PerkTaken},
    },
    shell::{
        atlas::{SpriteAtlases, find_region, perks},
        audio::{Note, PlaySound, SoundEffect, Timbre},
        localization::Localization,
        theme::CREAM,
        view::{
            HeldItems, LegendEntry, LevelTip, PendingChoice, SpawnFloatingText, SquashAndStretch,
            TextHeight, ViewRoot,
        },
    },
};

/// Below the lowest row of bricks, above the paddle, and beside its first aim arrow.
const COMBO_POSITION: Vec2 = Vec2::new(FIELD_SIZE.x / 4.0, 78.0);
/// The perks are listed in the column right of the bricks. Each rank adds an overlapping icon.
const PERK_SPACING: f32 = 38.0;
const RANK_SPACING: f32 = 9.0;

const COMBO_BREAK_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(62, Timbre::SOFT, 0.35, 0.25).with_slide(-12.0)]);
const PERK_SOUND: SoundEffect = SoundEffect::new(&[
    Note::new(72, Timbre::BELL, 0.4, 0.22),
    Note::new(79, Timbre::BELL, 0.4, 0.22).with_delay(0.07),
    Note::new(84, Timbre::BELL, 0.8, 0.22).with_delay(0.14),
]);

#[derive(Component)]
pub(super) struct ComboText;

#[derive(Component)]
pub(super) struct PerkIcon;

fn create_entry(perk: Perk, count: u32) -> LegendEntry {
    LegendEntry {
        image: find_region(perks::BY_NAME, perk.get_name()),
        message_id: format!("perk-{}", perk.get_name()),
        count,
    }
}

pub(super) fn spawn_combo_text(
    mut commands: Commands,
    view_root: Single<Entity, With<ViewRoot>>,
    _run: Single<&Run>,
) {
    commands.entity(*view_root).insert(LevelTip("breakout-teach-run"));
    commands.spawn((
        SquashAndStretch::default(),
        Transform::from_translation(COMBO_POSITION.extend(z::DARKNESS + 0.1)),
        Visibility::default(),
        ChildOf(*view_root),
        children![(ComboText, TextHeight(26.0), TextColor(CREAM.with_alpha(0.75)))],
    ));
}

pub(super) fn update_combo_text(
    text: Single<(&mut Text2d, &ChildOf), With<ComboText>>,
    mut squashes: Query<&mut SquashAndStretch>,
    run: Single<&Run>,
    game_state: Single<&BreakoutState>,
    localization: Res<Localization>,
    mut displayed_values: Local<(u32, u32)>,
) -> Result {
    let (mut text, child_of) = text.into_inner();
    let (combo, percent) = (run.combo, run.compute_multiplier_percent(game_state.lives));
    if std::mem::replace(&mut *displayed_values, (combo, percent)) != (combo, percent)
        || text.is_added()
        || localization.is_changed()
    {
        let factor = format!("{}.{}", percent / 100, percent / 10 % 10);
        text.0 = localization
            .format_text("breakout-combo", [("combo", combo.into()), ("factor", factor.into())]);
        *squashes.get_mut(child_of.parent())? = SquashAndStretch::new(-0.08);
    }
    Ok(())
}

pub(super) fn update_perks(
    mut commands: Commands,
    view_root: Single<(Entity, Option<&HeldItems>, Has<PendingChoice>), With<ViewRoot>>,
    icons: Query<Entity, With<PerkIcon>>,
    run: Single<&Run>,
    atlases: Res<SpriteAtlases>,
) {
    let (root, held_items, has_choice) = *view_root;
    if run.offer.is_empty() && has_choice {
        commands.entity(root).remove::<PendingChoice>();
    } else if !run.offer.is_empty() && !has_choice {
        let entries = run.offer.iter().zip(0..).map(|(perk, index)| {
            (create_entry(*perk, run.get_rank(*perk) + 1), ChoosePerk(index).into())
        });
        commands
            .entity(root)
            .insert(PendingChoice { title_id: "breakout-choose", entries: entries.collect() });
    }
    let items = HeldItems(
        run.iter_held_perks().map(|perk| create_entry(perk, run.get_rank(perk))).collect(),
    );
    if held_items == Some(&items) {
        return;
    }
    icons.iter().for_each(|icon| commands.entity(icon).despawn());
    let mut position = FIELD_SIZE - 20.0;
    for item in &items.0 {
        for rank in 0..item.count {
            position.y -= if rank > 0 { RANK_SPACING } else { 0.0 };
            let transform = Transform::from_translation(
                position.extend(z::DARKNESS + 0.1 + 0.01 * rank as f32),
            );
            commands.spawn((
                PerkIcon,
                atlases.create_sprite(item.image, 30.0),
                transform,
                ChildOf(root),
            ));
        }
        position.y -= PERK_SPACING;
    }
    commands.entity(root).insert(items);
}

pub(super) fn play_run_effects(
    mut combo_breaks: MessageReader<ComboBroken>,
    mut taken_perks: MessageReader<PerkTaken>,
    localization: Res<Localization>,
    mut floating_texts: MessageWriter<SpawnFloatingText>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let position = COMBO_POSITION + 26.0 * Vec2::Y;
    if let Some(ComboBroken(loss)) = combo_breaks.read().last() {
        let text = localization.format_text("breakout-combo-broken", [("loss", loss.into())]);
        floating_texts.write(SpawnFloatingText { position, height: 22.0, text });
        sounds.write(PlaySound(&COMBO_BREAK_SOUND));
    }
    for PerkTaken(perk) in taken_perks.read() {
        let text = localization.get_text(&format!("perk-{}", perk.get_name()));
        floating_texts.write(SpawnFloatingText { position, height: 34.0, text });
        sounds.write(PlaySound(&PERK_SOUND));
    }
}
