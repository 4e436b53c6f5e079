//! Games in which the page meets Discord, or another page.

use fanorona_bot::rules::Variant;
use fastrand::Rng;
use serde_json::{Value, json};
use sqlx::{AnyConnection, Connection, Executor};

use super::{assert_refused, text_of};
use crate::{
    discord::club::{Club, OPENING, Reads, Table, greediest},
    standin::{Discord, Options, PageSession, PageSocket, Setup, Shard, page_link},
    timing::eventually,
};

impl Club {
    pub(super) async fn database(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.bot.setup().database_url())
            .await
            .unwrap()
    }

    async fn until_at_page(&self, players: usize) {
        let mut database = self.database().await;
        eventually("the players to be at the page", async || {
            let query = sqlx::query("SELECT 1 FROM page_visits WHERE expires_at > $1")
                .bind(crate::timing::now());
            database.fetch_all(query).await.unwrap().len() == players
        })
        .await;
    }

    async fn blitz_table(&self) -> Table {
        let challenge = self.ask(&self.ann, "challenge").with("time", "3+2");
        self.seat_by(challenge, [&self.ann, &self.bo], Variant::Standard.start())
            .await
    }
}

#[tokio::test]
async fn the_channel_gets_every_board_and_pings_only_who_is_away() {
    let club = Club::open_with_page().await;
    let mut table = club.table().await;
    let mut page = club.page_of(&club.ann, &table).await;
    club.until_at_page(1).await;

    let first = table.turn(OPENING[0]);
    page.play(first).await;
    table.sees(first).await;
    assert!(table.board.pings_only(&club.bo));
    table.play_all(&OPENING[1..]).await;
    assert!(table.board.pings.is_empty());

    page.until_turns(2).await;
    let mut dice = Rng::with_seed(1);
    let third = greediest(table.game.position(), &mut dice);
    page.play(third).await;
    table.sees(third).await;
    page.set_visible(false).await;
    club.until_at_page(0).await;
    table.play_greedily(&mut dice).await;
    assert!(table.board.pings_only(&club.ann));
}

#[tokio::test]
async fn a_turn_that_is_sent_twice_is_played_once() {
    let club = Club::open_with_page().await;
    let mut table = club.table().await;
    let mut page = club.page_of(&club.ann, &table).await;
    let first = table.turn(OPENING[0]);
    let id = page.id_of(first);
    page.press_id(&id).await;
    page.press_id(&id).await;
    table.sees(first).await;
    table.play_all(&OPENING[1..]).await;

    page.press_id(&id).await;
    while page.screen["board"]["turns"][1].is_null() {
        page.receive().await.unwrap();
    }
    assert_eq!(club.last_record().await.game, table.game);
}

#[tokio::test]
async fn a_blitz_game_between_pages_has_running_clocks_and_posts_only_its_result() {
    let club = Club::open_with_page().await;
    let mut table = club.blitz_table().await;
    let mut pages = [
        club.page_of(&club.ann, &table).await,
        club.page_of(&club.bo, &table).await,
    ];
    club.until_at_page(2).await;
    assert_eq!(pages[0].screen["game"]["ratings"]["black"], "1500?");

    let posted = club.posted(club.place).len();
    let mut dice = Rng::with_seed(2);
    for count in 0..6 {
        let side = ["white", "black"][count % 2];
        let page = &mut pages[count % 2];
        page.until_turns(count).await;
        page.until(|screen| screen["game"]["running"] == side).await;
        let left = page.screen["game"]["timeLeft"][side].as_u64().unwrap();
        assert!((60_000..190_000).contains(&left), "{left}");

        let turn = greediest(table.game.position(), &mut dice);
        page.play(turn).await;
        table.game.try_play(turn).unwrap();
    }
    club.until("the board to change in place", || {
        club.current(&table.board)
            .filter(|board| board.has_stones_of(table.game.position()))
    })
    .await;
    assert_eq!(club.posted(club.place).len(), posted);

    let [white, _] = &mut pages;
    white.until_turns(6).await;
    white.press(&white.screen.clone(), "Resign").await;
    let question = white.next("question").await;
    white.press(&question, "Confirm").await;
    club.board_after(club.place, table.board.mark())
        .await
        .says("resigned");
}

#[tokio::test]
async fn a_draw_and_a_rematch_are_agreed_between_pages() {
    let club = Club::open_with_page().await;
    let mut table = club.table().await;
    table.play_all(&OPENING).await;
    let mut ann = club.page_of(&club.ann, &table).await;
    let mut bo = club.page_of(&club.bo, &table).await;
    let first_game = ann.screen["game"]["name"].clone();

    ann.press(&ann.screen.clone(), "Draw").await;
    bo.until(|screen| text_of(screen).contains("draw")).await;
    bo.press(&bo.screen.clone(), "Accept").await;
    ann.until(|screen| screen["game"]["isLive"] == false).await;

    ann.press(&ann.screen.clone(), "Rematch").await;
    bo.until(|screen| text_of(screen).contains("rematch")).await;
    bo.press(&bo.screen.clone(), "Rematch").await;
    for page in [&mut ann, &mut bo] {
        page.until(|screen| screen["game"]["name"] != first_game)
            .await;
        assert_eq!(
            page.screen["board"]["names"],
            json!({ "white": "(½) Bo", "black": "(½) Ann" })
        );
    }
    assert!(ann.screen["choices"].is_null() && bo.screen["choices"].is_array());
}

#[tokio::test]
async fn both_pages_go_on_to_the_next_game_of_a_series() {
    let club = Club::open_with_page().await;
    let challenge = club.ask(&club.ann, "challenge").with("games", 2);
    let mut table = club
        .seat_by(challenge, [&club.ann, &club.bo], Variant::Standard.start())
        .await;
    table.play_all(&OPENING).await;
    let mut ann = club.page_of(&club.ann, &table).await;
    let bos_session = PageSession::sign_in(&club.link_to(&club.bo, &table).await).await;
    let first_game = bos_session.open().await.screen["game"].clone();

    // Bo has no connection while Ann ends the game.
    ann.press(&ann.screen.clone(), "Resign").await;
    let question = ann.next("question").await;
    ann.press(&question, "Confirm").await;
    ann.next("note").await;
    ann.until(|screen| screen["game"]["name"] != first_game["name"])
        .await;

    let mut bo = bos_session.try_connect().await.unwrap();
    bo.press_id(first_game["resumingId"].as_str().unwrap())
        .await;
    assert_eq!(
        bo.next("screen").await["game"]["name"],
        ann.screen["game"]["name"]
    );
}

#[tokio::test]
async fn a_clock_runs_on_the_page_when_the_channel_is_gone() {
    let club = Club::open_with_page().await;
    let mut table = club.blitz_table().await;
    table.play_all(&OPENING).await;
    let mut ann = club.page_of(&club.ann, &table).await;
    let mut bo = club.page_of(&club.bo, &table).await;
    club.delete_channel(club.place);

    ann.play(greediest(table.game.position(), &mut Rng::with_seed(1)))
        .await;
    bo.until_turns(3).await;
    bo.until(|screen| screen["game"]["running"] == "black")
        .await;
}

#[tokio::test]
async fn what_the_page_cannot_tell_or_check_is_left_to_discord() {
    let club = Club::open_with_page().await;
    let with_app = club.ann.clone().with_app();
    let unreachable = club.seat(&with_app, &club.bo, club.group_dm()).await;
    let page = club.page_of(&with_app, &unreachable).await;
    assert!(page.screen["choices"].is_null() && text_of(&page.screen).contains("in Discord"));

    let mut table = club.table().await;
    table.play_all(&OPENING).await;
    let mut page = club.page_of(&club.ann, &table).await;
    club.resign(&club.bo, club.place).await;
    page.until(|screen| screen["game"]["isLive"] == false).await;
    let an_hour_passes = "UPDATE matches SET ended_at = ended_at - 3600000";
    club.database().await.execute(an_hour_passes).await.unwrap();
    page.press(&page.screen.clone(), "Rematch").await;
    assert_refused(&mut page, "in Discord").await;
}

#[tokio::test]
async fn an_onlooker_watches_and_cannot_act() {
    let club = Club::open_with_page().await;
    let mut table = club.table().await;
    let mut onlooker = club.page_of(&club.cy, &table).await;
    assert!(onlooker.screen["choices"].is_null());
    assert_eq!(onlooker.screen["buttons"], json!([]));

    let player = club.page_of(&club.ann, &table).await;
    onlooker
        .press_id(&player.id_of(table.turn(OPENING[0])))
        .await;
    assert_refused(&mut onlooker, "not").await;
    table.play_all(&OPENING).await;
    onlooker.until_turns(2).await;
}

#[tokio::test]
async fn a_cookie_outlasts_a_restart() {
    let mut club = Club::open_with_page().await;
    let mut table = club.table().await;
    let session = PageSession::sign_in(&club.link_to(&club.bo, &table).await).await;
    table.play_all(&OPENING[..1]).await;
    club.bot.kill().await;
    club.bot.restart().await;

    let second = table.turn(OPENING[1]);
    session.open().await.play(second).await;
    eventually("the turn to be stored", async || {
        club.last_record().await.game.turns().len() == 2
    })
    .await;
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn one_process_serves_the_page_for_another_ones_games() {
    let discord = Discord::start_with(Options {
        shards: 2,
        ..Options::default()
    })
    .await;
    let setup = Setup::new(&discord).await.with_page();
    let mut club = Club::launch(discord, &setup.with_env("FANORONA_SHARDS", "0/2")).await;
    let linking_only = setup
        .without_env("FANORONA_WEB_LISTEN")
        .with_env("FANORONA_SHARDS", "1/2");
    let _other = linking_only.launch().await;
    club.place = club.channel(club.server_on(Shard { index: 1, count: 2 }));

    let mut table = club.table().await;
    let link = page_link(&club.press(&club.ann, &table.board, "Move").await);
    let mut page = PageSocket::following(&link).await;
    club.until_at_page(1).await;
    let first = table.turn(OPENING[0]);
    page.play(first).await;
    table.sees(first).await;
    table.play_all(&OPENING[1..]).await;
    assert!(table.board.pings.is_empty());
    page.until_turns(2).await;
}

#[tokio::test]
async fn a_fast_series_is_continued_and_left_on_the_page() {
    let club = Club::open_with_page().await;
    let challenge = club
        .ask(&club.ann, "challenge")
        .with("time", "3+2")
        .with("games", 4);
    let players = [&club.ann, &club.bo];
    let mut table = club
        .seat_by(challenge, players, Variant::Standard.start())
        .await;
    let mut page = club.page_of(&club.ann, &table).await;
    let offers = |label| move |screen: &Value| screen.to_string().contains(&format!("\"{label}\""));
    table.play_all(&OPENING).await;
    let last = club.resign(&club.bo, club.place).await;

    page.until(offers("Ready")).await;
    page.press(&page.screen.clone(), "Ready").await;
    let call = club
        .message_after(club.place, last.mark(), |message| {
            message.pings_only(&club.bo)
        })
        .await;
    club.press(&club.bo, &call, "Ready").await;
    page.until(|screen| text_of(screen).contains("Game 2 of 4"))
        .await;

    let second = club.board_after(club.place, call.mark()).await;
    let mut table = club.follow(second, [&club.bo, &club.ann], Variant::Standard.start());
    table.play_all(&OPENING).await;
    club.resign(&club.bo, club.place).await;
    page.until(offers("Leave the series")).await;
    page.press(&page.screen.clone(), "Leave the series").await;
    let question = page.next("question").await;
    page.press(&question, "Confirm").await;
    page.until(offers("Rematch")).await;
    assert!(text_of(&page.screen).contains("2 of 4"), "{}", page.screen);
}
