//! What a match announces: the closing hedge, each elimination and each round's winner.

use bevy::prelude::*;

use crate::{
    grid::{
        Board, Body, Segment,
        coordinates::{cell_to_position, get_board_bounds},
        view::{BoardSpawner, write_crash_effects, z},
    },
    modes::snake::{
        hedge::Hedge,
        versus::{RoundEnded, SnakeEliminated},
    },
    shell::{
        atlas::BatchedSprite,
        audio::{PlaySound, effects},
        localization::Localization,
        theme::APPLE,
        view::{
            KeepUpright, MatchPlayers, SpawnFloatingText, SpawnParticles, Spectating, ViewOf,
            ViewRoot, create_outlined_text,
        },
    },
    sim::{BotControlled, PlayerId, Round},
};

/// Covers one side of the ring that closes next. Holds that side's outward direction.
#[derive(Component)]
pub(super) struct HedgeWarning(Vec2);

#[derive(Component)]
pub(super) struct NameTag;

fn create_banner(view_root: &ViewRoot, text: String) -> SpawnFloatingText {
    let visible_rect = view_root.get_visible_rect();
    SpawnFloatingText { position: visible_rect.center(), height: visible_rect.width() / 14.0, text }
}

pub(super) fn spawn_hedge_warning(mut spawner: BoardSpawner, _: Single<&Hedge>) {
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let sprite = spawner.atlases.create_solid_rect(APPLE.with_alpha(0.45), Vec2::ZERO);
        spawner.spawn_at((HedgeWarning(side), sprite), Vec2::ZERO, z::MARKERS);
    }
}

pub(super) fn update_hedge_warning(
    mut warnings: Query<(&HedgeWarning, &mut BatchedSprite, &mut Transform)>,
    hedge: Single<&Hedge>,
    board: Single<&Board>,
    view_root: Single<&ViewRoot>,
    localization: Res<Localization>,
    mut was_warning: Local<bool>,
    mut floating_texts: MessageWriter<SpawnFloatingText>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let ring = get_board_bounds(&board).inflate(-f32::from(hedge.next_ring));
    let is_visible = hedge.is_warning() && !ring.is_empty();
    for (&HedgeWarning(side), mut sprite, mut transform) in &mut warnings {
        // The vertical sides leave the corners to the horizontal ones.
        let length = (ring.size() - 2.0 * Vec2::Y).max(Vec2::ZERO) * side.perp().abs();
        sprite.size = if is_visible { length + side.abs() } else { Vec2::ZERO };
        transform.translation =
            (ring.center() + side * (ring.half_size() - 0.5)).extend(z::MARKERS);
    }
    if !std::mem::replace(&mut *was_warning, hedge.is_warning()) && hedge.is_warning() {
        // Near the top, where it covers few snakes.
        let mut banner = create_banner(&view_root, localization.get_text("snake-hedge"));
        banner.position += 4.0 * banner.height * view_root.get_screen_up();
        floating_texts.write(banner);
        sounds.write(PlaySound(&effects::TICK));
    }
}

pub(super) fn show_eliminations(
    mut eliminations: MessageReader<SnakeEliminated>,
    players: MatchPlayers,
    view_root: Single<&ViewRoot>,
    localization: Res<Localization>,
    mut particles: MessageWriter<SpawnParticles>,
    mut floating_texts: MessageWriter<SpawnFloatingText>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for &SnakeEliminated { player, head } in eliminations.read() {
        let (position, name) = (cell_to_position(head), players.get_name(player, &localization));
        let text = localization.format_text("snake-out", [("name", name.into())]);
        let visible_rect = view_root.get_visible_rect();
        let height = visible_rect.width() / 24.0;
        let text_bounds = visible_rect.inflate(-4.5 * height);
        let text_position = position.max(text_bounds.min).min(text_bounds.max);
        floating_texts.write(SpawnFloatingText { position: text_position, height, text });
        write_crash_effects(position, &mut particles, &mut sounds);
    }
}

pub(super) fn show_round_result(
    mut round_ended_reader: MessageReader<RoundEnded>,
    view_root: Single<&ViewRoot>,
    players: MatchPlayers,
    localization: Res<Localization>,
    mut floating_texts: MessageWriter<SpawnFloatingText>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for &RoundEnded(winner) in round_ended_reader.read() {
        let text = match winner.map(|winner| players.get_name(winner, &localization)) {
            Some(name) => localization.format_text("snake-round-won", [("name", name.into())]),
            None => localization.get_text("match-drawn"),
        };
        floating_texts.write(create_banner(&view_root, text));
        let is_human_win = winner.is_some_and(|winner| !players.get_roster().is_bot(winner));
        sounds.write(PlaySound(if is_human_win { &effects::WIN } else { &effects::LOSE }));
    }
}

pub(super) fn update_spectating(
    mut spectating: Single<&mut Spectating>,
    humans: Query<(), (With<Body>, Without<BotControlled>)>,
    round: Res<Round>,
) {
    spectating.set_if_neq(Spectating(humans.is_empty() && !round.is_over()));
}

/// Names each human's snake until it sets off.
pub(super) fn spawn_name_tags(
    mut commands: Commands,
    snakes: Query<(Entity, &PlayerId, &Body), Without<BotControlled>>,
    segments: Query<&Segment>,
    view_root: Single<(Entity, &ViewRoot)>,
    players: MatchPlayers,
    localization: Res<Localization>,
) -> Result {
    let height = view_root.1.bounds.width().min(40.0) / 24.0;
    for (snake, &player, body) in snakes.iter().filter(|_| players.get_roster().is_versus()) {
        let position =
            cell_to_position(segments.get(body.get_head_entity())?.cell) + Vec2::Y * (1.3 + height);
        commands.spawn((
            (NameTag, KeepUpright, ViewOf(snake), ChildOf(view_root.0)),
            create_outlined_text(&players.get_name(player, &localization), height),
            Transform::from_translation(position.extend(z::ENEMIES + 1.0)),
        ));
    }
    Ok(())
}

pub(super) fn despawn_name_tags(
    mut commands: Commands,
    tags: Populated<(Entity, &ViewOf), With<NameTag>>,
    bodies: Query<&Body>,
) {
    for (entity, view_of) in &*tags {
        if bodies.get(view_of.0).is_ok_and(|body| body.move_count > 0) {
            commands.entity(entity).despawn();
        }
    }
}
