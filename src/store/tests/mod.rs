mod batches;
mod constraints;
mod ranks;

use super::Session;
use crate::{
    model::{
        ChannelId, Clock, Identity, Language, Match, MatchId, Played, Player, Revision, Seat, TimeControl, Timestamp,
        UserId, Version,
    },
    rules::{ByColor, Color, Game, Variant},
};

const NOW: Timestamp = Timestamp(1_000_000);

async fn enroll(tx: &mut Session, number: i64) -> Player {
    let name = format!("player {number}");
    tx.enroll(&Identity { user: UserId(number), account: name.clone(), name }).await.unwrap()
}

/// A live match between players 1 and 2, not yet stored.
async fn new_match(tx: &mut Session, channel: i64) -> Match {
    Match {
        id: MatchId(0),
        server: None,
        channel: ChannelId(channel),
        seats: ByColor { white: Seat::Human(enroll(tx, 1).await), black: Seat::Human(enroll(tx, 2).await) },
        game: Game::new(Variant::Standard.start()),
        version: Version::FIRST,
        revision: Revision::FIRST,
        rated: false,
        clock: Clock::new(TimeControl::default(), Color::White, NOW),
        outcome: None,
        rating_changes: None,
        locale: Language::default(),
        started_at: NOW,
    }
}

async fn stored_match(store: &super::Store, channel: i64) -> Match {
    let mut tx = store.write().await.unwrap();
    let mut state = new_match(&mut tx, channel).await;
    tx.insert_match(&mut state).await.unwrap();
    tx.commit().await.unwrap();
    state
}

async fn insert_first_turn(tx: &mut Session, id: MatchId) -> super::Result<()> {
    let (turn, allowance) = (Variant::Standard.start().turns()[0], TimeControl::default().initial());
    tx.insert_turn(id, Played { number: 1, turn, allowance, at: NOW }).await
}
