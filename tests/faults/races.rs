//! Two things at once have one outcome.

use futures_util::future::join_all;

use crate::{
    faults::support::{Rig, Table, now, pause},
    standin::{Action, Message, SERVER, User},
};

const ROUNDS: usize = 8;

/// The database is locked until all are sent, so that each has read the same state before any writes.
async fn at_once(rig: &Rig, actions: impl IntoIterator<Item = Action>) -> Vec<Message> {
    let lock = rig.db.lock().await;
    let sent: Vec<_> = actions.into_iter().map(Action::send).collect();
    pause(100).await;
    drop(lock);
    let replies = join_all(sent.iter().map(async |pending| pending.reply().await)).await;
    assert!(!rig.bot.log().contains("ERROR"), "a race ended in a fault");
    replies
}

/// A deferred turn is answered with a private tick.
fn is_refusal(reply: &Message) -> bool {
    reply.is_private() && reply.content != "✓"
}

fn saying(replies: &[Message], text: &str) -> usize {
    replies
        .iter()
        .filter(|reply| reply.content.contains(text))
        .count()
}

#[tokio::test]
async fn of_two_who_accept_one_plays() {
    let rig = Rig::start().await;
    for round in 0..ROUNDS {
        // In a busy channel both go for a thread as well.
        let busy = round % 2 == 1;
        let place = if busy {
            rig.table().await.place
        } else {
            rig.discord.channel(SERVER)
        };
        let before = rig.db.count("matches").await;
        let offer = Table::offer(
            &rig.discord,
            place,
            rig.discord.slash(&User::new("Cy"), place, "challenge"),
        )
        .await;
        let replies = at_once(
            &rig,
            ["Di", "Ed"].map(|name| rig.discord.press(&User::new(name), &offer, "Accept")),
        )
        .await;
        assert_eq!(
            (
                saying(&replies, "accepted the challenge"),
                saying(&replies, "already been accepted")
            ),
            (1, 1)
        );
        assert_eq!(rig.db.count("matches").await, before + 1);
        assert_eq!(rig.discord.threads(place).len(), usize::from(busy));
    }
    // The loser may have asked for the thread that the winner opened.
    assert!(
        rig.discord
            .take_faults()
            .iter()
            .all(|fault| fault.contains("160004"))
    );
}

#[tokio::test]
async fn a_double_tap_plays_once() {
    let rig = Rig::start().await;
    let players = [User::new("Ann"), User::new("Bo")];
    let mut table = Table::open(
        &rig.discord,
        rig.discord.channel(SERVER),
        players,
        "standard",
    )
    .await;
    let pad = rig.discord.press(table.mover(), &table.board, "Move").await;
    let lock = rig.db.lock().await;
    let taps = [0, 1].map(|_| {
        rig.discord
            .press(table.mover(), &pad, "e2-e3A · takes 2")
            .send()
    });
    pause(100).await;
    drop(lock);
    for tap in taps {
        rig.discord
            .until("its answer", || {
                rig.discord.requests(&tap.token()).first()?.status
            })
            .await;
    }
    let turn = table.game.position().parse_turn("e2-e3A").unwrap();
    let announcing = table.announcing(turn);
    table.see(turn).await;
    rig.db.check([&table]).await;
    assert_eq!(table.count(announcing), 1);
    assert!(!rig.bot.log().contains("ERROR"));
    // The first tap may have taken the pad away before the second is answered.
    assert!(
        rig.discord
            .take_faults()
            .iter()
            .all(|fault| fault.contains("10008"))
    );
}

#[tokio::test]
async fn of_two_turns_one_is_played() {
    let rig = Rig::start().await;
    let mut table = rig.table().await;
    for _ in 0..ROUNDS {
        let turns = table.game.position().turns();
        let turns = [turns[0], turns[turns.len() - 1]];
        let replies = at_once(&rig, turns.map(|turn| table.typing(turn))).await;
        let played: Vec<_> = turns
            .into_iter()
            .zip(replies)
            .filter(|(_, reply)| !is_refusal(reply))
            .collect();
        assert_eq!(played.len(), 1);
        table.see(played[0].0).await;
    }
    rig.db.check([&table]).await;
}

#[tokio::test]
async fn a_turn_or_a_resignation_counts_and_never_both() {
    let rig = Rig::start().await;
    for round in 0..ROUNDS {
        let mut table = rig.table().await;
        let mut actions = [
            table.typing(table.turn()),
            table.resignation(&table.players[round / 2 % 2]).await,
        ];
        actions.rotate_left(round % 2);
        let replies = at_once(&rig, actions).await;
        let (played, resigned) = (
            !is_refusal(&replies[round % 2]),
            saying(&replies, "You resigned") > 0,
        );
        assert_eq!(
            rig.db.termination(&table).await.as_deref(),
            resigned.then_some("resignation")
        );
        assert_ne!(played, resigned);
        if played {
            table.see(table.turn()).await;
        }
        rig.db.check([&table]).await;
    }
}

#[tokio::test]
async fn a_turn_or_the_flag_counts_and_never_both() {
    let rig = Rig::start().await;
    let offsets = [-1500, -40, -20, -10, -5, -2, 0, 5, 100, 250];
    let tables = join_all(offsets.map(|_| rig.table())).await;
    let outcomes = join_all(
        tables
            .into_iter()
            .zip(offsets)
            .map(async |(mut table, offset)| {
                let deadline = rig.db.leave_time(&table, 3000).await;
                pause((deadline + offset - now()).max(0) as u64).await;
                table.typing(table.turn()).await;
                let fell = rig.db.termination(&table).await.is_some();
                if fell {
                    assert!(
                        table
                            .result()
                            .await
                            .content
                            .contains("White ran out of time")
                    );
                } else {
                    assert!(offset < 0, "a turn was played {offset} ms after the flag");
                    table.see(table.turn()).await;
                }
                (table, fell)
            }),
    )
    .await;
    // The check reads the ledger and the ratings apart, so it must wait until no game is ending.
    rig.db.check(outcomes.iter().map(|(table, _)| table)).await;
    for (table, fell) in &outcomes {
        assert_eq!(table.count(Table::is_result), usize::from(*fell));
    }
    assert!(
        outcomes.iter().any(|(_, fell)| !fell),
        "no turn was in time"
    );
}

#[tokio::test]
async fn games_of_the_same_players_that_end_at_once_are_each_rated() {
    let (rig, mut tables) = (Rig::start().await, Vec::new());
    let (mut players, servers) = (
        [User::new("Ann"), User::new("Bo")],
        [SERVER, rig.discord.server()],
    );
    for round in 0..ROUNDS {
        // Both orders of the players, which is what deadlocks row locks.
        players.reverse();
        let mut table = Table::open(
            &rig.discord,
            rig.discord.channel(servers[round / 2 % 2]),
            players.clone(),
            "dimy",
        )
        .await;
        table.play().await;
        table.play().await;
        tables.push(table);
    }
    let resignations = join_all(tables.iter().map(|table| table.resignation(table.mover()))).await;
    assert_eq!(
        saying(&at_once(&rig, resignations).await, "You resigned"),
        ROUNDS
    );
    rig.db.check(&tables).await;
    assert_eq!(rig.db.count("ledger").await, 4 * ROUNDS as i64);
}

#[tokio::test]
async fn two_processes_serve_a_deadline_once() {
    let rig = Rig::start().await;
    let tables = join_all((0..ROUNDS).map(|_| rig.table())).await;
    let twin = rig.setup.launch().await;
    // Both find every flag due, and wait for the lock.
    rig.db
        .set_clocks(&format!("deadline = {}", now() + 1000))
        .await;
    let lock = rig.db.lock().await;
    pause(2500).await;
    drop(lock);
    for table in &tables {
        table.result().await;
    }
    rig.db.check(&tables).await;
    assert_eq!(
        rig.discord.requests("POST /channels/*/messages").len(),
        ROUNDS,
        "nonces did not have to help"
    );
    assert!(!(rig.bot.log() + &twin.log()).contains("ERROR"));
}
