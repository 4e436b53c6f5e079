//! The ladder of computer opponents.

use fanorona_bot::rules::{Color, Position, Turn, Variant};
use fastrand::Rng;

use crate::{
    discord::{
        club::{Club, Reads},
        computer::sees_reply,
    },
    standin::{Action, Mark, Message, User},
};

/// A turn that comes out best after the greediest reply.
fn careful_turn(position: Position, dice: &mut Rng) -> Turn {
    let stones = |turn: Turn| turn.taken().len() as i32;
    let gain = |&turn: &Turn| {
        let replies = position.try_play(turn).unwrap().turns();
        stones(turn) - replies.into_iter().map(stones).max().unwrap_or(-100)
    };
    let mut turns = position.turns();
    dice.shuffle(&mut turns);
    turns.into_iter().max_by_key(gain).unwrap()
}

impl Club {
    /// Ann's game as Black, which she wins with her first turn.
    fn easy_win(&self) -> Action {
        self.ask(&self.ann, "computer")
            .with("position", "5/5/1WB2/5/5 b")
    }

    /// Ann plays Dimy against the weakest opponent until she wins. Returns the result.
    async fn beat_lolo(&self, dice: &mut Rng) -> Message {
        loop {
            let computer = self.ask(&self.ann, "computer").with("opponent", "lolo");
            let board = self
                .public(computer.with("variant", "dimy").with("color", "white"))
                .await;
            let mut table =
                self.follow(board, [&self.ann, &User::the_bot()], Variant::Dimy.start());
            while table.game.outcome().is_none() {
                let turn = careful_turn(table.game.position(), dice);
                let since = self.mark();
                table.typing(&format!("{turn}.")).await;
                let board = self.board_after(self.place, since).await;
                sees_reply(self, &mut table, board).await;
            }
            if table.game.outcome().unwrap().winner == Some(Color::White) {
                return table.board;
            }
            table.board.omits("first win");
        }
    }
}

#[tokio::test]
async fn someone_new_meets_the_weakest_as_white_and_goes_up_and_down_with_their_results() {
    let club = Club::open().await;
    let ann = &club.ann;
    club.public(club.ask(ann, "computer").with("time", "10+5"))
        .await
        .says("⚪ **Ann** against ⚫ **Lolo 🤖**")
        .says("10 minutes")
        .says("Lolo, the comet moth · rung 1 of 15 · level 1");
    club.public(club.ask(ann, "abort")).await;

    for (opponent, next) in [("Lolo", "Try Sahona"), ("Sahona", "Try Sokatra")] {
        club.public(club.easy_win())
            .await
            .says(&format!("⚪ **{opponent} 🤖** against ⚫ **Ann**"));
        let end = club
            .public(club.ask(ann, "move").with("turn", "c3-d3"))
            .await;
        assert!(
            end.says("**Ann** wins")
                .omits("first win")
                .button(next)
                .is_some()
        );
    }
    club.ask(ann, "profile")
        .await
        .says("2W 0D 0L")
        .omits("Beaten");
    assert_eq!(
        club.last_record().await.players.white.unwrap(),
        "Computer 1.25"
    );

    let since = club.mark();
    club.easy_win().with("color", "white").await;
    let is_lost = |board: &Message| board.content.contains("**Sokatra 🤖** wins");
    let end = club.message_after(club.place, since, is_lost).await;
    assert!(end.button("Try Sahona").is_some());
    club.tap(ann, &club.ask(ann, "play").await, &["Computer"])
        .await
        .says("Sahona, the tomato frog · rung 2 of 15")
        .omits("level");
}

#[tokio::test]
async fn any_opponent_is_picked_by_name_by_level_or_by_button() {
    let club = Club::open().await;
    let ann = &club.ann;
    let computer = || {
        club.ask(ann, "computer")
            .with("private", true)
            .with("color", "white")
    };
    computer()
        .with("opponent", "sifaka")
        .await
        .says("Sifaka 🤖");
    computer()
        .with("level", 3)
        .await
        .says("Fanihy 🤖")
        .says("level 3");
    club.refuses(
        computer().with("opponent", "fosa").with("level", 1),
        "just one",
    )
    .await;

    let ladder = club
        .tap(ann, &club.ask(ann, "play").await, &["Opponents"])
        .await;
    assert!(ladder.alt_text().contains("present opponent is Fanihy"));
    assert_eq!(ladder.buttons().len(), 15 + 1);
    club.tap(ann, &ladder, &["Fosa"])
        .await
        .says("rung 15 of 15 · level 6");
    computer().await.says("Fosa 🤖");
}

#[tokio::test]
async fn a_lost_vela_costs_no_rung() {
    let club = Club::open().await;
    let vela = club.ask(&club.ann, "computer").with("variant", "vela");
    club.public(vela.with("opponent", "fody").with("color", "black"))
        .await;
    let has_opened = |board: &Message| board.content.contains("Fody 🤖** played");
    let board = club
        .message_after(club.place, Mark::START, has_opened)
        .await;
    let mut table = club.follow(
        board.clone(),
        [&User::the_bot(), &club.ann],
        Variant::Vela.start(),
    );
    sees_reply(&club, &mut table, board).await;
    club.public(table.typing(&format!("{}.", table.game.position().turns()[0])))
        .await;

    let end = club.resign(&club.ann, club.place).await;
    assert!(end.says("**Fody 🤖** wins").button("Try Tsidy").is_none());
    let ladder = club.tap(&club.ann, &end, &["Opponents"]).await;
    assert!(ladder.alt_text().contains("present opponent is Fody"));
    club.tap(&club.ann, &ladder, &["Lolo"])
        .await
        .says("Standard");
}

#[tokio::test]
async fn a_first_win_says_so_and_stands_in_the_profile() {
    let club = Club::open().await;
    let mut dice = Rng::with_seed(1);
    club.beat_lolo(&mut dice)
        .await
        .says("first win against **Lolo**");
    let second = club.beat_lolo(&mut dice).await;
    second.omits("first win");

    club.ask(&club.ann, "profile")
        .await
        .says("Beaten, 1 of 15: Lolo.");
    let ladder = club.tap(&club.ann, &second, &["Opponents"]).await;
    assert!(
        ladder
            .alt_text()
            .contains("is Sahona. Beaten, 1 of 15: Lolo.")
    );
}
