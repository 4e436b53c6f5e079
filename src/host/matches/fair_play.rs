//! Keeps the engine's opinion out of games between people. It only deters, as anyone can run the
//! engine.

use crate::{
    host::runtime::{Caller, Refusal, Result, Runtime},
    model::Match,
    rules::{Board, Game, Position, Symmetry},
};

/// Positions up to this many turns into a game are common to many, and open to discussion.
const OPENING_TURNS: usize = 4;
/// Of other people's games elsewhere on the server, only this many of the last positions are
/// guarded. Older ones help nobody, and a busy server would soon have every opening barred.
const POSITIONS_IN_SIGHT: usize = 10;

/// Refuses positions from the caller's live games, from the one in this channel, and from the
/// server's rated ones. Positions that are near a rated game's are refused too.
pub async fn check_not_in_play(
    runtime: &Runtime,
    caller: &Caller,
    positions: &[Position],
) -> Result<()> {
    let mut at_hand = own_live_matches(runtime, caller).await?;
    let mut db = runtime.read().await?;
    at_hand.extend(db.latest_match(caller.place.channel).await?);
    let in_sight = match caller.server_id() {
        Some(server) => db.rated_matches_shown_on(server).await?,
        None => Vec::new(),
    };
    drop(db);

    let asked = AskedPositions::new(positions);
    if guarded(&at_hand).any(|state| asked.would_help_in(state, usize::MAX))
        || guarded(&in_sight).any(|state| asked.would_help_in(state, POSITIONS_IN_SIGHT))
    {
        return Err(Refusal::PositionInLiveGame.into());
    }
    Ok(())
}

/// Refuses a position at which one of the caller's games stands, or could after the next turn. The
/// computer's answer to it would be a hint.
pub async fn check_not_relayed(
    runtime: &Runtime,
    caller: &Caller,
    position: Position,
) -> Result<()> {
    let own = own_live_matches(runtime, caller).await?;
    let asked = AskedPositions::new(&[position]);
    for state in guarded(&own) {
        if being_decided(&state.game).any(|live| asked.has_near(state, live, 1)) {
            return Err(Refusal::TurnIntoLiveGame.into());
        }
    }
    Ok(())
}

async fn own_live_matches(runtime: &Runtime, caller: &Caller) -> Result<Vec<Match>> {
    let Some(player) = &caller.player else {
        return Ok(Vec::new());
    };
    Ok(runtime.read().await?.live_matches_of(player.id).await?)
}

/// Only live games between people are guarded, and only once they are past the opening.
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

/// How many stones could be changed without changing the best turn. The fuller the board, the more
/// of them stand idle.
fn idle_stones(position: Position) -> u32 {
    (1 + Board::from(position).stones() / 8).min(3)
}

/// The positions that someone asks about, with their mirror images.
struct AskedPositions {
    /// Each image with the position that it is of, sorted by the number of stones. A board holds
    /// the mover's stones and the other side's, so swapping colours disguises nothing either.
    images: Vec<(Board, Position)>,
}

impl AskedPositions {
    fn new(positions: &[Position]) -> Self {
        let mut images = Vec::new();
        for &position in positions {
            for image in Symmetry::images(position.into(), position.variant()) {
                images.push((image, position));
            }
        }
        images.sort_by_key(|(image, _)| image.stones());
        Self { images }
    }

    /// Whether one is near the turn that is being decided in the match, or near one of its last
    /// `most_past_positions`.
    fn would_help_in(&self, state: &Match, most_past_positions: usize) -> bool {
        let past_opening = &state.game.positions()[OPENING_TURNS + 1..];
        let mut past = past_opening.iter().rev().take(most_past_positions);
        past.any(|&live| self.has_near(state, live, 1))
            || being_decided(&state.game).any(|live| self.has_near(state, live, idle_stones(live)))
    }

    /// Whether one is this position of the match. In a rated match it may also differ by up to
    /// `rated_leeway` stones, unless it is merely that game's opening.
    fn has_near(&self, state: &Match, position: Position, rated_leeway: u32) -> bool {
        let leeway = if state.rated { rated_leeway } else { 0 };
        let live = Board::from(position);
        let first = self
            .images
            .partition_point(|(image, _)| image.stones() + leeway < live.stones());
        self.images[first..]
            .iter()
            .take_while(|(image, _)| image.stones() <= live.stones() + leeway)
            .any(|&(image, asked)| {
                image == live
                    || (distance(image, live) <= leeway && !is_in_opening(&state.game, asked))
            })
    }
}

fn is_in_opening(game: &Game, asked: Position) -> bool {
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
