//! Fast games, whose pads stay open and whose public board changes in place.

use std::time::Duration;

use fanorona_bot::rules::{Position, Variant};
use fastrand::Rng;

use crate::{
    discord::club::{Club, OPENING, Reads, Table, greediest},
    standin::{Failure, Mark, Message, SERVER, User},
    timing::pause,
};

const TOKEN_EDITS: &str = "PATCH /webhooks/";

/// A fast game in which both have played a turn on their pads.
struct AtPads {
    table: Table,
    pads: [Message; 2],
}

impl Club {
    async fn fast_table(&self, time: &str) -> Table {
        let challenge = self.ask(&self.ann, "challenge").with("time", time);
        self.seat_by(challenge, [&self.ann, &self.bo], Variant::Standard.start())
            .await
    }

    async fn at_pads(&self, time: &str) -> AtPads {
        let mut table = self.fast_table(time).await;
        let whites = self.tap(&self.ann, &table.board, &["Move"]).await;
        let first = table.turn(OPENING[0]);
        let (whites, _) = self.tap_out(&self.ann, whites, first, "en").await;
        assert_eq!(whites.says("**Bo** is thinking").labels(), ["More"]);

        // Black has no pad yet, and so is called by a new board.
        table.sees(first).await;
        assert!(table.board.pings_only(&self.bo));
        let blacks = self.tap(&self.bo, &table.board, &["Move"]).await;
        let mut game = AtPads {
            table,
            pads: [whites, blacks],
        };
        self.play_at_pad(&mut game, OPENING[1]).await;
        game
    }

    /// Taps the turn out, and waits until the opponent's pad and the public board show it.
    async fn play_at_pad(&self, game: &mut AtPads, turn: &str) {
        let table = &mut game.table;
        let turn = table.turn(turn);
        let mover = table.game.turns().len() % 2;
        let (pad, _) = self
            .tap_out(table.mover(), game.pads[mover].clone(), turn, "en")
            .await;
        table.game.try_play(turn).unwrap();
        game.pads[mover] = pad;
        game.pads[1 - mover] = self
            .showing(&game.pads[1 - mover], table.game.position())
            .await;
        table.board = self.showing(&table.board, table.game.position()).await;
    }

    async fn showing(&self, message: &Message, position: Position) -> Message {
        let is_current =
            |message: &Message| message.png().is_some() && message.has_stones_of(position);
        self.until("the message to be redrawn", || {
            self.current(message).filter(is_current)
        })
        .await
    }
}

#[tokio::test]
async fn a_pad_stays_open_when_an_early_tap_is_confirmed_after_the_last() {
    let club = Club::open().await;
    let mut game = club.at_pads("15+10").await;
    club.confirm_late("POST /interactions/", Duration::from_secs(1), 1);
    club.play_at_pad(&mut game, "d3-e3A-f4A-f3W-g3A").await;
    pause(1500).await;
    club.play_at_pad(&mut game, "d4-e3A-f3A-f2A-e2A.").await;
    assert!(club.current(&game.pads[0]).is_some());
}

#[tokio::test]
async fn a_whole_game_at_open_pads_posts_nothing_until_its_result() {
    let club = Club::open().await;
    let mut game = club.at_pads("15+10").await;
    club.until("the first board to go", || {
        (club.standing(club.place).len() == 2).then_some(())
    })
    .await;
    let posts = club.posted(club.place).len();
    let requests = club.counted_requests();

    let mut dice = Rng::with_seed(1);
    let last = loop {
        let turn = greediest(game.table.game.position(), &mut dice);
        let mut after = game.table.game.clone();
        after.try_play(turn).unwrap();
        if after.outcome().is_some() {
            break turn;
        }
        club.play_at_pad(&mut game, &turn.to_string()).await;
    };
    assert!(game.table.game.turns().len() > 10);
    assert_eq!(club.posted(club.place).len(), posts);
    assert_eq!(club.counted_requests(), requests);

    let mover = game.table.game.turns().len() % 2;
    club.tap_out(game.table.mover(), game.pads[mover].clone(), last, "en")
        .await;
    game.table.sees(last).await;
    let closed = club.current(&game.pads[1 - mover]).unwrap();
    assert!(closed.buttons().is_empty() && game.table.board.content.contains(&closed.content));
    assert_eq!(club.last_record().await.game, game.table.game);
}

#[tokio::test]
async fn a_player_who_does_not_come_gets_a_new_board_and_a_ping() {
    let club = Club::open().await;
    let AtPads { table, pads } = club.at_pads("12s").await;
    let call = club.board_after(club.place, table.board.mark()).await;
    assert!(call.shows(table.game.position()).pings_only(&club.ann));

    // The new pad takes the place of the one that was left.
    let pad = club.tap(&club.ann, &call, &["Move"]).await;
    pad.shows(table.game.position());
    club.until("the old pad to go", || {
        club.current(&pads[0]).is_none().then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_player_who_is_in_the_middle_of_a_turn_is_not_called() {
    let club = Club::open().await;
    let AtPads { table, pads } = club.at_pads("12s").await;
    club.tap(&club.ann, &pads[0], &["More", "Move"]).await;
    let next = club.board_after(club.place, table.board.mark()).await;
    next.says("**Ann** ran out of time");
}

#[tokio::test]
async fn a_dead_token_falls_back_to_a_new_board_and_a_ping() {
    let club = Club::open().await;
    let AtPads { mut table, pads } = club.at_pads("15+10").await;
    club.fail(TOKEN_EDITS, Failure::Error(401, 50_027), 2);

    let turn = table.game.position().turns()[0];
    club.tap_out(&club.ann, pads[0].clone(), turn, "en").await;
    table.sees(turn).await;
    assert!(table.board.pings_only(&club.bo));
}

#[tokio::test]
async fn a_typed_turn_closes_the_pad_that_asked_for_it() {
    let club = Club::open().await;
    let AtPads { mut table, pads } = club.at_pads("15+10").await;
    table.play(table.game.position().turns()[0]).await;
    assert!(club.current(&pads[0]).is_none());
    club.current(&pads[1]).unwrap().shows(table.game.position());
}

#[tokio::test]
async fn an_offer_and_a_cancelled_resignation_lead_back_to_the_pad() {
    let club = Club::open().await;
    let mut game = club.at_pads("15+10").await;
    let pad = club
        .tap(&club.ann, &game.pads[0], &["More", "Resign", "Cancel"])
        .await;
    assert_eq!(pad.labels(), game.pads[0].labels());
    let waiting = club.tap(&club.bo, &game.pads[1], &["More", "Draw"]).await;
    assert_eq!(waiting.says("I have asked").labels(), ["More"]);

    let turn = game.table.game.position().turns()[0];
    club.play_at_pad(&mut game, &turn.to_string()).await;
}

#[tokio::test]
async fn strangers_keep_their_pads_in_their_own_places() {
    let club = Club::open().await;
    let di = User::new("Di");
    let sides = [(&club.ann, club.channel(SERVER)), (&di, club.dm(&di))];
    for (user, place) in sides {
        club.slash(user, place, "seek").with("time", "15+10").await;
    }
    let mut seats = Vec::new();
    for (user, place) in sides {
        let board = club.board_after(place, Mark::START).await;
        board.says("Rating of").says("1500?");
        seats.push((user, club.tap(user, &board, &["Move"]).await, board));
    }
    seats.sort_by_key(|(_, pad, _)| pad.content.contains("is thinking"));
    let requests = club.counted_requests();

    let start = Variant::Standard.start();
    let turn = start.parse_turn(OPENING[0]).unwrap();
    club.tap_out(seats[0].0, seats[0].1.clone(), turn, "en")
        .await;
    let after = start.try_play(turn).unwrap();
    assert!(club.showing(&seats[1].1, after).await.button("1").is_some());
    for (_, _, board) in &seats {
        club.showing(board, after).await;
    }
    assert_eq!(club.counted_requests(), requests);
}

#[tokio::test]
async fn a_screen_reader_gets_a_new_board_for_every_turn() {
    let club = Club::open().await;
    for user in [&club.ann, &club.bo] {
        club.ask(user, "settings").with("text-board", true).await;
    }
    let mut table = club.fast_table("15+10").await;
    for text in OPENING {
        let turn = table.turn(text);
        club.play_by_pad(&mut table, turn, "en").await;
    }
    assert!(table.board.pings_only(&club.ann));
}
