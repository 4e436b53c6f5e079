//! Hints and reviews, and keeping both out of games between people.

use std::collections::HashSet;

use super::{Caller, Failure, Host, Refusal, Result};
use crate::{
    engine::Review,
    model::Match,
    rules::{Game, Point, PointSet, Position, Turn},
};

/// Positions up to this many turns into a game are common to many, and open to discussion.
const OPENING_TURNS: usize = 4;

impl Host {
    pub async fn hint(&self, caller: &Caller, state: &Match) -> Result<Turn> {
        state.computer().ok_or(Refusal::HintNeedsComputer)?;
        if state.color_of(caller.user()).ok_or(Refusal::NotYourMatch)? != state.side_to_move() {
            return Err(Refusal::NotYourTurn.into());
        }
        self.check_not_in_play(caller, &[state.game.position()]).await?;
        let (game, _ticket) = (state.game.clone(), self.ticket(caller.user())?);
        self.search(move |engine| engine.hint(&game)).await?.ok_or(Failure::SearchFailed)
    }

    /// `stored` is the match that `game` comes from, unless it was pasted.
    pub async fn review(&self, caller: &Caller, game: &Game, stored: Option<&Match>) -> Result<Review> {
        if stored.is_some_and(|state| state.is_live() && state.computer().is_none()) {
            return Err(Refusal::GameStillLive.into());
        }
        self.check_not_in_play(caller, game.positions()).await?;
        let (game, _ticket) = (game.clone(), self.ticket(caller.user())?);
        self.search(move |engine| engine.review(&game)).await
    }

    /// Refuses positions from the caller's live games, and from the one in this channel.
    pub(super) async fn check_not_in_play(&self, caller: &Caller, positions: &[Position]) -> Result<()> {
        let mut db = self.store.read().await?;
        let mut guarded = match &caller.player {
            Some(player) => db.live_matches_of(player.id).await?,
            None => Vec::new(),
        };
        guarded.extend(db.latest_match(caller.place.channel).await?);
        let in_play = past_the_opening(&guarded)
            .flat_map(|game| game.positions()[OPENING_TURNS + 1..].iter().copied().chain(one_turn_on(game)));
        if overlap(in_play, positions) { Err(Refusal::PositionInLiveGame.into()) } else { Ok(()) }
    }
}

/// Whether one of the `guarded` matches stands at `position`, or could after the next turn.
pub(super) fn is_being_decided(guarded: &[Match], position: Position) -> bool {
    overlap(past_the_opening(guarded).flat_map(|game| one_turn_on(game).chain([game.position()])), &[position])
}

fn overlap(mut in_play: impl Iterator<Item = Position>, asked: &[Position]) -> bool {
    let asked: HashSet<_> = asked.iter().flat_map(disguises).collect();
    in_play.any(|position| asked.contains(&sides(&position)))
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

/// The mover's stones and the other side's, so that swapping colours changes nothing.
fn sides(position: &Position) -> [PointSet; 2] {
    let mover = position.side_to_move();
    [position.stones(mover), position.stones(!mover)]
}

/// The position in every mirror of its board.
fn disguises(position: &Position) -> impl Iterator<Item = [PointSet; 2]> {
    let (last_file, last_rank, sides) = (position.variant().files() - 1, Point::RANKS - 1, sides(position));
    let mirrors = if last_file == last_rank { 0..8 } else { 0..4 };
    mirrors.map(move |mirror: u8| {
        let reflect = |point: Point| {
            let file = if mirror & 1 == 0 { point.file() } else { last_file - point.file() };
            let rank = if mirror & 2 == 0 { point.rank() } else { last_rank - point.rank() };
            if mirror & 4 == 0 { Point::new(file, rank) } else { Point::new(rank, file) }
        };
        sides.map(|stones| stones.iter().filter_map(reflect).collect())
    })
}
