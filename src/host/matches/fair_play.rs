//! Keeps the engine's opinion out of games between people. It only deters, as anyone can run the engine.

use crate::{
    host::{Caller, Refusal, Result, runtime::Shared},
    model::Match,
    rules::{Board, Game, Position, Symmetry},
};

/// Positions up to this many turns into a game are common to many, and open to discussion.
const OPENING_TURNS: usize = 4;
/// Of other people's games elsewhere on the server, only so many last positions are guarded. Older ones help nobody,
/// and a busy server would soon have every opening barred.
const POSITIONS_IN_SIGHT: usize = 10;

/// Refuses positions from the caller's live games, from the one in this channel, and from the server's rated ones.
/// Those that are near a rated game's are refused too.
pub async fn check_not_in_play(
    host: &Shared,
    caller: &Caller,
    positions: &[Position],
) -> Result<()> {
    let mut at_hand = own_live_matches(host, caller).await?;
    let mut db = host.store.read().await?;
    at_hand.extend(db.latest_match(caller.place.channel).await?);
    let in_sight = match caller.server_id() {
        Some(server) => db.rated_matches_in_sight(server).await?,
        None => Vec::new(),
    };
    drop(db);
    let asked = Asked::new(positions);
    let touches = |state: &Match, most_positions: usize| {
        let (game, leeway) = (&state.game, |stones| if state.rated { stones } else { 0 });
        let mut past = game.positions()[OPENING_TURNS + 1..]
            .iter()
            .rev()
            .take(most_positions);
        past.any(|&position| asked.has_near(position, leeway(1), game))
            || being_decided(game)
                .any(|position| asked.has_near(position, leeway(far_stones(position)), game))
    };
    if guarded(&at_hand).any(|state| touches(state, usize::MAX))
        || guarded(&in_sight).any(|state| touches(state, POSITIONS_IN_SIGHT))
    {
        return Err(Refusal::PositionInLiveGame.into());
    }
    Ok(())
}

/// Refuses a position at which one of the caller's games stands, or could after the next turn. The computer's answer
/// to it would be a hint.
pub async fn check_not_relayed(host: &Shared, caller: &Caller, position: Position) -> Result<()> {
    let (own, asked) = (
        own_live_matches(host, caller).await?,
        Asked::new(&[position]),
    );
    let is_relayed = guarded(&own).any(|Match { game, rated, .. }| {
        being_decided(game).any(|position| asked.has_near(position, (*rated).into(), game))
    });
    if is_relayed {
        Err(Refusal::TurnIntoLiveGame.into())
    } else {
        Ok(())
    }
}

async fn own_live_matches(host: &Shared, caller: &Caller) -> Result<Vec<Match>> {
    let Some(player) = &caller.player else {
        return Ok(Vec::new());
    };
    Ok(host.store.read().await?.live_matches_of(player.id).await?)
}

/// Only live games between people count, once they are past the opening.
fn guarded(matches: &[Match]) -> impl Iterator<Item = &Match> {
    matches.iter().filter(|state| {
        state.is_live() && state.computer().is_none() && state.game.turns().len() > OPENING_TURNS
    })
}

/// The present position, and those one turn on.
fn being_decided(game: &Game) -> impl Iterator<Item = Position> {
    let present = game.position();
    present
        .turns()
        .into_iter()
        .map(move |turn| present.play_unchecked(turn))
        .chain([present])
}

/// How many stones could be changed without changing the best turn. The fuller the board, the more stand idle.
fn far_stones(position: Position) -> u32 {
    (1 + Board::from(position).stones() / 8).min(3)
}

/// The positions asked about and their mirror images, by number of stones. A board holds the mover's stones and the
/// other side's, so swapping colours disguises no more than a mirror does.
struct Asked(Vec<(Board, Position)>);

impl Asked {
    fn new(positions: &[Position]) -> Self {
        let images = |&position: &Position| {
            Symmetry::images(position.into(), position.variant())
                .map(move |image| (image, position))
        };
        let mut boards: Vec<_> = positions.iter().flat_map(images).collect();
        boards.sort_by_key(|(board, _)| board.stones());
        Self(boards)
    }

    /// Whether one is this position of `game` but for so many stones, and is not merely that game's opening.
    fn has_near(&self, position: Position, leeway: u32, game: &Game) -> bool {
        let live = Board::from(position);
        let start = self
            .0
            .partition_point(|(board, _)| board.stones() + leeway < live.stones());
        let mut alike = self.0[start..]
            .iter()
            .take_while(|(board, _)| board.stones() <= live.stones() + leeway);
        alike.any(|&(board, asked)| {
            board == live || distance(board, live) <= leeway && !opens(game, asked)
        })
    }
}

fn opens(game: &Game, asked: Position) -> bool {
    let opening = &game.positions()[..=OPENING_TURNS];
    Symmetry::images(asked.into(), asked.variant())
        .any(|image| opening.iter().any(|&early| image == early.into()))
}

/// How many stones must be added, removed, moved or recoloured to make one board of the other.
fn distance(one: Board, other: Board) -> u32 {
    let lacking = |from: Board, to: Board| {
        (from.ours & !to.ours).count_ones() + (from.theirs & !to.theirs).count_ones()
    };
    lacking(one, other).max(lacking(other, one))
}
