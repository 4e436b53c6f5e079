//! Keeps the engine's opinion out of games between people. It only deters, as anyone can run the
//! engine.

use crate::{
    host::runtime::{Caller, Refusal, Result, Runtime},
    model::{Match, ServerId},
    rules::{Board, Position, Symmetry},
};

/// Refuses positions from the caller's live games, from the one in this channel, and from the
/// server's rated ones. Positions that are near a rated game's are refused too.
pub async fn check_not_in_play(
    runtime: &Runtime,
    caller: &Caller,
    positions: &[Position],
) -> Result<()> {
    let mut at_hand = own_live_matches(runtime, caller).await?;
    let in_channel = runtime
        .read()
        .await?
        .latest_match(caller.place.channel)
        .await?;
    at_hand.extend(in_channel);

    let asked = AskedPositions::new(positions);
    if at_hand
        .iter()
        .any(|state| asked.would_help_in(state, state.guarded_positions()))
    {
        return Err(Refusal::PositionInLiveGame.into());
    }
    match caller.server_id() {
        Some(server) => check_not_in_sight(runtime, server, &asked).await,
        None => Ok(()),
    }
}

/// Each transition stores its match's positions in sight, so only a match that has one near the
/// question is replayed.
async fn check_not_in_sight(
    runtime: &Runtime,
    server: ServerId,
    asked: &AskedPositions,
) -> Result<()> {
    let in_sight = runtime.read().await?.positions_in_sight_on(server).await?;
    for (id, stored) in in_sight {
        if stored.is_some_and(|positions| !asked.might_help_at(&positions)) {
            continue;
        }
        if let Some(state) = runtime.read().await?.find_match(id).await?
            && asked.would_help_in(&state, state.positions_in_sight())
        {
            return Err(Refusal::PositionInLiveGame.into());
        }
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
    for state in &own {
        if being_decided(state.guarded_positions()).any(|live| asked.has_near(state, live, 1)) {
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

/// The last of the guarded positions, which is the present one, and those one turn on.
fn being_decided(guarded: &[Position]) -> impl Iterator<Item = Position> {
    guarded.last().into_iter().flat_map(|&present| {
        let turns = present.turns().into_iter();
        turns
            .map(move |turn| present.play_unchecked(turn))
            .chain([present])
    })
}

/// The guarded positions and those that are being decided. Each comes with the number of stones by
/// which a question may differ from it in a rated game, and still be refused.
fn with_leeways(guarded: &[Position]) -> impl Iterator<Item = (Position, u32)> {
    let past = guarded.iter().map(|&live| (live, 1));
    past.chain(being_decided(guarded).map(|live| (live, idle_stones(live))))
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

    /// Whether one is near these guarded positions of the match, or the turn that is being decided.
    fn would_help_in(&self, state: &Match, guarded: &[Position]) -> bool {
        with_leeways(guarded).any(|(live, leeway)| self.has_near(state, live, leeway))
    }

    /// The same for a rated match of which only the positions are known. It never wrongly says no.
    fn might_help_at(&self, guarded: &[Position]) -> bool {
        with_leeways(guarded).any(|(live, leeway)| self.near(live.into(), leeway).next().is_some())
    }

    /// Whether one is this position of the match. In a rated match it may also differ by up to
    /// `rated_leeway` stones, unless it is merely that game's opening.
    fn has_near(&self, state: &Match, position: Position, rated_leeway: u32) -> bool {
        let leeway = if state.rated { rated_leeway } else { 0 };
        let live = Board::from(position);
        self.near(live, leeway)
            .any(|&(image, asked)| image == live || !is_in_opening(state, asked))
    }

    /// The images that differ from `live` by at most `leeway` stones.
    fn near(&self, live: Board, leeway: u32) -> impl Iterator<Item = &(Board, Position)> {
        let first = self
            .images
            .partition_point(|(image, _)| image.stones() + leeway < live.stones());
        self.images[first..]
            .iter()
            .take_while(move |(image, _)| image.stones() <= live.stones() + leeway)
            .filter(move |&&(image, _)| distance(image, live) <= leeway)
    }
}

fn is_in_opening(state: &Match, asked: Position) -> bool {
    let opening = state.opening_positions();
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
