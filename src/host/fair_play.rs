//! Keeps the engine's opinion out of games between people.

use std::collections::HashSet;

use super::{Caller, Refusal, Result, shared::Shared};
use crate::{
    model::Match,
    rules::{Board, Game, Position, Symmetry},
};

/// Positions up to this many turns into a game are common to many, and open to discussion.
const OPENING_TURNS: usize = 4;

/// Refuses positions from the caller's live games, and from the one in this channel.
pub(super) async fn check_not_in_play(host: &Shared, caller: &Caller, positions: &[Position]) -> Result<()> {
    let mut guarded = own_live_matches(host, caller).await?;
    guarded.extend(host.store.read().await?.latest_match(caller.place.channel).await?);
    let in_play = past_the_opening(&guarded)
        .flat_map(|game| game.positions()[OPENING_TURNS + 1..].iter().copied().chain(one_turn_on(game)));
    if overlap(in_play, positions) { Err(Refusal::PositionInLiveGame.into()) } else { Ok(()) }
}

/// Refuses a position at which one of the caller's games stands, or could after the next turn. The computer's answer
/// to it would be a hint.
pub(super) async fn check_not_relayed(host: &Shared, caller: &Caller, position: Position) -> Result<()> {
    let guarded = own_live_matches(host, caller).await?;
    let being_decided = past_the_opening(&guarded).flat_map(|game| one_turn_on(game).chain([game.position()]));
    if overlap(being_decided, &[position]) { Err(Refusal::TurnIntoLiveGame.into()) } else { Ok(()) }
}

async fn own_live_matches(host: &Shared, caller: &Caller) -> Result<Vec<Match>> {
    let Some(player) = &caller.player else { return Ok(Vec::new()) };
    Ok(host.store.read().await?.live_matches_of(player.id).await?)
}

/// A board holds the mover's stones and the other side's, so swapping colours disguises no more than a mirror does.
fn overlap(mut in_play: impl Iterator<Item = Position>, asked: &[Position]) -> bool {
    let asked: HashSet<_> =
        asked.iter().flat_map(|&position| Symmetry::images(position.into(), position.variant())).collect();
    in_play.any(|position| asked.contains(&Board::from(position)))
}

/// Only live games between people count.
fn past_the_opening(guarded: &[Match]) -> impl Iterator<Item = &Game> {
    let between_people = guarded.iter().filter(|state| state.is_live() && state.computer().is_none());
    between_people.map(|state| &state.game).filter(|game| game.turns().len() > OPENING_TURNS)
}

fn one_turn_on(game: &Game) -> impl Iterator<Item = Position> {
    let present = game.position();
    present.turns().into_iter().map(move |turn| present.play_unchecked(turn))
}
