//! A tournament's threads: how few it takes, and what it does when Discord refuses one.

use std::time::Duration;

use super::Event;
use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{Failure, Permissions, Ping, Place, User},
};

const OPENINGS: &str = "POST /channels/*/threads";
const POSTS: &str = "POST /channels/*/messages";

fn players(count: usize) -> Vec<User> {
    (1..=count)
        .map(|number| User::new(&format!("Player {number}")))
        .collect()
}

impl Event<'_> {
    /// Has White resign the game with this index, and returns its thread.
    async fn finish(&self, index: usize) -> Place {
        let table = self.table(index).await;
        let thread = table.board.place;
        self.club.resign(&table.players.white, thread).await;
        thread
    }

    fn times_told(&self, text: &str) -> usize {
        let posts = self.club.requests(POSTS);
        let says = |content: &str| content.contains(text);
        posts
            .iter()
            .filter(|post| post.body["content"].as_str().is_some_and(says))
            .count()
    }
}

#[tokio::test]
async fn each_board_keeps_its_thread_and_a_game_opens_with_one_request() {
    let club = Club::open().await;
    let event = Event::start_among(&club, players(8), |create| create.with("games", 2)).await;
    for index in 0..24 {
        event.finish(index).await;
    }
    event.told("Well played").await;

    let threads = club.threads(club.place);
    let names: Vec<_> = threads.iter().map(|thread| thread.name.clone()).collect();
    assert_eq!(
        names,
        [1, 2, 3, 4].map(|board| format!("*Cup* · board {board}"))
    );
    for thread in threads {
        let posted = club.posted(thread.place);
        let has_move: Vec<_> = posted
            .iter()
            .map(|message| message.button("Move").is_some())
            .collect();
        assert_eq!(has_move, [true, false].repeat(6), "a result is out of turn");
    }
    // That is the threads, each game's first board and result, and the news of three rounds and of
    // the end, each of which also changes the poster.
    assert_eq!(club.requests(OPENINGS).len(), 4);
    assert_eq!(club.requests(POSTS).len(), 24 * 2 + 4);
    assert_eq!(club.requests(" /channels/").len(), 4 + 24 * 2 + 2 * 4);
}

#[tokio::test]
async fn a_player_without_pings_gets_none_and_is_led_to_their_game() {
    let club = Club::open().await;
    let players = players(4);
    let quiet = players[0].clone();
    club.ask(&quiet, "settings").with("pings", false).await;
    let event = Event::start_among(&club, players, |create| create).await;

    let round = event.told("Round 1 of").await;
    event.table(1).await;
    let thread = event.table(0).await.board.says(&quiet.mention()).place;
    club.private(club.press(&quiet, &round, "Standings"))
        .await
        .says(&format!("your game is in <#{}>", thread.channel));

    let members: Vec<_> = club
        .threads(club.place)
        .into_iter()
        .flat_map(|thread| thread.members)
        .collect();
    assert!(members.len() == 3 && !members.contains(&quiet.id));
    let messages = club.all_messages();
    let ping = Ping::User(quiet.id);
    assert!(!messages.iter().any(|sent| sent.pings.contains(&ping)));
    let is_warned = |text: &str| text.contains("Your pings are off");
    assert!(messages.iter().any(|sent| is_warned(&sent.content)));
}

#[tokio::test]
async fn a_thread_that_is_gone_locked_or_taken_is_replaced_and_an_archived_one_is_not() {
    let club = Club::open().await;
    let event = Event::start_among(&club, players(12), |create| create).await;
    let mut old = Vec::new();
    for index in 0..5 {
        old.push(event.finish(index).await);
    }
    club.delete_channel(old[0]);
    club.set_thread_locked(old[1], true);
    // The bot has not heard that this one is gone.
    let gone = Failure::Error(404, 10_003);
    club.fail(&format!("POST /channels/{}/", old[2].channel), gone, 9);
    let mut friendly = club.seat(&club.ann, &club.bo, old[3]).await;
    club.archive_thread(old[4]);
    old.push(event.finish(5).await);

    let mut reused = Vec::new();
    for index in 6..12 {
        let mut table = event.table(index).await;
        table.play_all(&OPENING).await;
        reused.extend(old.iter().position(|&place| place == table.board.place));
    }
    assert_eq!(reused, [4, 5]);
    assert_eq!(club.requests(OPENINGS).len(), 6 + 4);
    assert_eq!(event.times_told("⏸️"), 0);

    friendly.play_all(&OPENING).await;
    let last = club.resign(&club.bo, old[3]).await;
    let offer = club.public(club.press(&club.bo, &last, "Rematch")).await;
    let rematch = club.public(club.press(&club.ann, &offer, "Accept")).await;
    assert_eq!(rematch.says("⚪ **Bo**").place, old[3]);
}

/// Starts a round of twelve games after `refuse`, and lets it go on once the channel has been told.
async fn assert_it_pauses(refuse: impl FnOnce(&Club), cause: &str) {
    let club = Club::open().await;
    let event = Event::open(&club, players(24), |create| create).await;
    refuse(&club);
    event.ask("start").await;
    event.told(cause).await.says("Nobody loses");
    event.ask("standings").await.says(cause);

    club.set_app_permissions(club.place, Permissions::USUAL);
    club.recover();
    event.table(11).await;
    let requests = club.requests(" /channels/");
    let refused = requests.iter().filter(|sent| sent.status >= Some(400));
    assert!(refused.count() < 12, "every board was refused for itself");
    assert_eq!(club.threads(club.place).len(), 12);
    assert_eq!(event.times_told(cause), 1);
    event.table(0).await.play_all(&OPENING).await;
}

fn withhold(permission: Permissions) -> impl FnOnce(&Club) {
    move |club| club.set_app_permissions(club.place, Permissions::USUAL - permission)
}

#[tokio::test]
async fn it_pauses_while_the_bot_may_open_no_thread() {
    let refuse = withhold(Permissions::CREATE_PUBLIC_THREADS);
    assert_it_pauses(refuse, "**Create Public Threads**").await;
}

#[tokio::test]
async fn it_pauses_while_its_threads_take_no_message() {
    let refuse = withhold(Permissions::SEND_IN_THREADS);
    assert_it_pauses(refuse, "**Send Messages in Threads**").await;
}

#[tokio::test]
async fn it_pauses_while_the_server_has_too_many_threads() {
    let refuse = |club: &Club| club.fail(OPENINGS, Failure::Error(400, 160_006), usize::MAX);
    assert_it_pauses(refuse, "close some old ones").await;
}

#[tokio::test]
async fn it_pauses_for_a_refusal_of_any_other_kind() {
    let refuse = |club: &Club| club.fail(OPENINGS, Failure::Error(400, 200_001), usize::MAX);
    assert_it_pauses(refuse, "Discord refuses their threads").await;
}

#[tokio::test]
async fn those_who_wait_for_a_rate_limit_are_told_and_a_cancellation_opens_no_thread() {
    let club = Club::open().await;
    club.fail(OPENINGS, Failure::RateLimited(Duration::from_mins(5)), 1);
    let event = Event::start_among(&club, players(8), |create| create).await;
    event
        .told("Some games have to wait")
        .await
        .says("The next ones open <t:");

    club.tap(&event.organiser, &event.ask("cancel").await, &["Confirm"])
        .await;
    event.told("is cancelled").await;
    assert_eq!(club.requests(OPENINGS).len(), 1);
}
