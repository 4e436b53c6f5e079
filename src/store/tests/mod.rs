//! Tests of the store alone, and what they share.

mod batches;
mod constraints;
#[cfg(debug_assertions)]
mod lock_order;
mod probes;
mod ranks;

use super::db::{Result, Session, Store};
use crate::{
    model::{
        ChannelId, Identity, Language, Match, MatchId, Player, Presence, Seat, ShardKey, Showing,
        ShowingNumber, Terms, TimeControl, Timestamp, Transition, UserId, Venue,
    },
    rules::{ByColor, Variant},
};

const NOW: Timestamp = Timestamp(1_000_000);

async fn enroll(tx: &mut Session, number: i64) -> Player {
    let name = format!("player {number}");
    let identity = Identity {
        user: UserId(number),
        account: name.clone(),
        name,
        nickname: None,
    };
    tx.enroll(&identity, None).await.unwrap()
}

/// A live match between players 1 and 2, not yet stored.
async fn new_match(tx: &mut Session, channel: i64) -> Match {
    let seats = ByColor {
        white: Seat::Human(enroll(tx, 1).await),
        black: Seat::Human(enroll(tx, 2).await),
    };
    let terms = Terms::new(Variant::Standard.start(), TimeControl::default(), false);
    let showing = Showing {
        number: ShowingNumber(0),
        server: None,
        channel: ChannelId(channel),
        shard: ShardKey::of(None),
        venue: Venue::Channel,
        presence: Presence::Public,
        locale: Language::default(),
        seats: ByColor {
            white: true,
            black: true,
        },
    };
    Match::new(seats, terms, vec![showing], NOW)
}

async fn store_new(tx: &mut Session, state: Match) -> Result<Match> {
    let id = tx.insert_match(&state).await?;
    let start = Transition::start(Match { id, ..state });
    tx.store_transition(None, &start, true, NOW).await?.unwrap();
    Ok(start.next)
}

async fn stored_match(store: &Store, channel: i64) -> Match {
    let mut tx = store.write().await.unwrap();
    let state = new_match(&mut tx, channel).await;
    let state = store_new(&mut tx, state).await.unwrap();
    tx.commit().await.unwrap();
    state
}

async fn insert_first_turn(tx: &mut Session, id: MatchId) -> Result<()> {
    let turn = Variant::Standard.start().turns()[0];
    let query = sql!(
        "INSERT INTO turns (match_id, number, notation, allowance_ms, played_at)
         VALUES ($1, 1, $2, 1000, $3)",
        id,
        turn.to_string(),
        NOW,
    );
    tx.run(query).await
}
