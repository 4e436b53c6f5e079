//! Two things that happen at once have one outcome.

use fanorona_bot::rules::Color;
use futures_util::future::join_all;

use crate::{
    faults::support::{
        CHANNEL_POSTS, DEFERRED, Rig, SILENTLY_DEFERRED, Table, assert_flag_fell, now, pause_until,
    },
    standin::{Action, Message, Pending, SERVER, User},
};

/// How many games end together, in the tests of many endings.
const GAMES: usize = 8;

/// Discord's codes for a thread that exists already, and for a message that is gone.
const THREAD_EXISTS: &str = "160004";
const UNKNOWN_MESSAGE: &str = "10008";

/// Sends the actions while the database is locked, so that each reads the same state before any
/// writes. The lock is held until the bot has deferred them all, which shows that they are waiting.
async fn send_at_once(rig: &Rig, actions: impl IntoIterator<Item = Action>) -> Vec<Pending> {
    let lock = rig.db.lock().await;
    let sent: Vec<_> = actions.into_iter().map(Action::send).collect();
    for pending in &sent {
        let callback = pending.first_response().await.callback;
        assert!(
            matches!(callback, DEFERRED | SILENTLY_DEFERRED),
            "a request was answered without waiting for the database"
        );
    }
    drop(lock);
    sent
}

/// Races the actions, and returns the reply to each.
async fn at_once(rig: &Rig, actions: impl IntoIterator<Item = Action>) -> Vec<Message> {
    let sent = send_at_once(rig, actions).await;
    let replies = join_all(sent.iter().map(Pending::reply)).await;
    assert!(!rig.bot.log().contains("ERROR"), "a race ended in a fault");
    replies
}

/// A deferred turn that is played is answered in private too, but with a tick.
fn is_refusal(reply: &Message) -> bool {
    reply.is_private() && reply.content != "✓"
}

/// How many of the replies say `text`.
fn saying(replies: &[Message], text: &str) -> usize {
    replies
        .iter()
        .filter(|reply| reply.content.contains(text))
        .count()
}

#[tokio::test]
async fn of_two_who_accept_one_plays() {
    let rig = Rig::start().await;
    // In a busy channel both try to open a thread as well.
    for busy in [false, true] {
        let place = if busy {
            rig.table().await.place
        } else {
            rig.discord.channel(SERVER)
        };
        let before = rig.db.count("matches").await;
        let challenge = rig.discord.slash(&User::new("Cy"), place, "challenge");
        let offer = Table::offer(&rig.discord, place, challenge).await;

        let accept = |name| rig.discord.press(&User::new(name), &offer, "Accept");
        let replies = at_once(&rig, [accept("Di"), accept("Ed")]).await;
        assert_eq!(saying(&replies, "accepted the challenge"), 1);
        assert_eq!(saying(&replies, "already been accepted"), 1);
        assert_eq!(rig.db.count("matches").await, before + 1);
        assert_eq!(rig.discord.threads(place).len(), usize::from(busy));
    }
    // The loser may have asked for the thread that the winner opened.
    assert!(
        rig.discord
            .take_faults()
            .iter()
            .all(|fault| fault.contains(THREAD_EXISTS))
    );
}

#[tokio::test]
async fn a_double_tap_plays_once() {
    let rig = Rig::start().await;
    let mut table = rig.new_game(rig.discord.channel(SERVER), "standard").await;
    let pad = rig.discord.press(table.mover(), &table.board, "Move").await;
    let tap = || rig.discord.press(table.mover(), &pad, "⬆️");
    for pending in send_at_once(&rig, [tap(), tap()]).await {
        // The first request with its token was the deferral.
        let answer = || rig.discord.requests(&pending.token()).get(1)?.status;
        rig.discord.until("the tap's answer", answer).await;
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
            .all(|fault| fault.contains(UNKNOWN_MESSAGE))
    );
}

#[tokio::test]
async fn of_two_turns_one_is_played() {
    let rig = Rig::start().await;
    let mut table = rig.table().await;
    // Each side races against itself once.
    for _ in Color::ALL {
        let legal = table.game.position().turns();
        let turns = [legal[0], legal[legal.len() - 1]];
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
    for (resigner, turn_comes_first) in [
        (Color::White, true),
        (Color::White, false),
        (Color::Black, true),
        (Color::Black, false),
    ] {
        let mut table = rig.table().await;
        let turn = table.typing(table.turn());
        let resignation = table.resignation(table.player(resigner)).await;
        let (actions, turn_index) = if turn_comes_first {
            ([turn, resignation], 0)
        } else {
            ([resignation, turn], 1)
        };

        let replies = at_once(&rig, actions).await;
        let played = !is_refusal(&replies[turn_index]);
        let resigned = saying(&replies, "You resigned") > 0;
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

/// Sends a turn `offset` milliseconds after the deadline. Returns whether the flag fell.
async fn race_the_flag(rig: &Rig, table: &mut Table, offset: i64) -> bool {
    let deadline = rig.db.leave_time(table, 3000).await;
    pause_until(deadline + offset).await;
    table.typing(table.turn()).await;

    let fell = rig.db.termination(table).await.is_some();
    if fell {
        assert_flag_fell(&table.result().await, table, Color::White);
    } else {
        assert!(offset < 0, "a turn was played {offset} ms after the flag");
        table.see(table.turn()).await;
    }
    fell
}

#[tokio::test]
async fn a_turn_or_the_flag_counts_and_never_both() {
    let rig = Rig::start().await;
    let offsets = [-1500, -40, -20, -10, -5, -2, 0, 5, 100, 250];
    let mut tables = join_all(offsets.map(|_| rig.table())).await;
    let races = tables
        .iter_mut()
        .zip(offsets)
        .map(|(table, offset)| race_the_flag(&rig, table, offset));
    let fallen = join_all(races).await;

    // The check reads the ledger and the ratings apart, so it must wait until no game is ending.
    rig.db.check(&tables).await;
    for (table, &fell) in tables.iter().zip(&fallen) {
        assert_eq!(table.count(Table::is_result), usize::from(fell));
    }
    assert!(fallen.contains(&false), "no turn was in time");
}

#[tokio::test]
async fn games_of_the_same_players_that_end_at_once_are_each_rated() {
    let rig = Rig::start().await;
    let mut tables = Vec::new();
    let mut players = [User::new("Ann"), User::new("Bo")];
    let servers = [SERVER, rig.discord.server()];
    for round in 0..GAMES {
        // Row locks deadlock when games take them in both orders of the players.
        players.reverse();
        let place = rig.discord.channel(servers[round / 2 % 2]);
        let mut table = Table::open(&rig.discord, place, players.clone(), "dimy").await;
        table.play().await;
        table.play().await;
        tables.push(table);
    }

    let resignations = join_all(tables.iter().map(|table| table.resignation(table.mover()))).await;
    assert_eq!(
        saying(&at_once(&rig, resignations).await, "You resigned"),
        GAMES
    );
    rig.db.check(&tables).await;
    assert_eq!(rig.db.count("ledger").await, 4 * GAMES as i64);
}

#[tokio::test]
async fn two_processes_serve_a_deadline_once() {
    let rig = Rig::start().await;
    let tables = join_all((0..GAMES).map(|_| rig.table())).await;
    let twin = rig.setup.launch().await;
    // On a busy machine some turns were deferred, and their boards went to the channel.
    let earlier_posts = rig.discord.requests(CHANNEL_POSTS).len();

    // The lock outlasts the deadline, so that both find every flag due and wait for the lock.
    let deadline = now() + 1000;
    rig.db.set_clocks(&format!("deadline = {deadline}")).await;
    let lock = rig.db.lock().await;
    pause_until(deadline + 1500).await;
    drop(lock);
    for table in &tables {
        table.result().await;
    }
    rig.db.check(&tables).await;
    assert_eq!(
        rig.discord.requests(CHANNEL_POSTS).len() - earlier_posts,
        GAMES,
        "each result is sent once, without relying on Discord to drop a duplicate"
    );
    assert!(!(rig.bot.log() + &twin.log()).contains("ERROR"));
}
