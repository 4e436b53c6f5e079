//! `/explore`.

use fanorona_bot::rules::{Game, Variant};

use crate::{
    discord::club::{Club, OPENING, Reads, position},
    standin::{Action, Message},
    timing::{ANALYSIS_PATIENCE, eventually_within},
};

/// An ending of one stone each, which best play draws.
const DRAWN_ENDING: &str = "B8/9/9/9/8W w";

/// The standard game after these turns.
fn after(turns: &[&str]) -> Game {
    let mut game = Game::new(Variant::Standard.start());
    for text in turns {
        game.try_play(game.position().parse_turn(text).unwrap())
            .unwrap();
    }
    game
}

impl Club {
    fn explore(&self) -> Action {
        self.ask(&self.cy, "explore")
    }

    /// Asks until the answer says `text`. The analysis board gives up a proof after less than a
    /// second, so on a busy machine an answer can lack one.
    async fn ask_until_it_says(&self, action: impl Fn() -> Action, text: &str) -> Message {
        let mut answer = None;
        eventually_within(ANALYSIS_PATIENCE, text, async || {
            answer.insert(action().await).content.contains(text)
        })
        .await;
        answer.unwrap()
    }

    /// Cy goes by words from now on, and so gets all that is known above the board.
    async fn use_text_board(&self) {
        self.ask(&self.cy, "settings")
            .with("text-board", true)
            .await;
    }

    /// Taps out the turn `text` on a board that shows the game after the turns in `before`.
    async fn try_turn(&self, board: Message, before: &[&str], text: &str) -> Message {
        let turn = after(before).position().parse_turn(text).unwrap();
        let pad = self.tap(&self.cy, &board, &["Move"]).await;
        let (board, _) = self.tap_out(&self.cy, pad, turn, "en").await;
        board
    }
}

#[tokio::test]
async fn both_sides_move_go_back_and_branch_even_after_a_restart() {
    let mut club = Club::open_for_analysis().await;
    let start = club.private(club.explore()).await;
    assert_eq!(
        start
            .says("\n**C** ")
            .says("%** · book")
            .omits("`")
            .content
            .lines()
            .count(),
        4
    );
    assert!(start.alt_text().contains("Chances: White") && start.alt_text().contains("C: "));
    let first = club.try_turn(start, &[], OPENING[0]).await;
    let second = club.try_turn(first, &OPENING[..1], OPENING[1]).await;
    second.says("vakiloha").shows(after(&OPENING).position());
    club.bot.restart().await;

    let start = club.tap(&club.cy, &second, &["Back", "Back"]).await;
    let branch = club.try_turn(start, &[], "d2-e3A").await;
    branch
        .says("on a branch")
        .shows(after(&["d2-e3A"]).position());
    let end = club
        .tap(
            &club.cy,
            &branch,
            &["More", "Main line", "Forward", "Forward"],
        )
        .await;
    end.shows(after(&OPENING).position());

    let own = club.private(club.ask(&club.ann, "explore")).await;
    club.refuses(
        club.press_id(&club.ann, &own, &end.button_id("Back")),
        "not among them",
    )
    .await;
}

#[tokio::test]
async fn it_counts_the_finished_games_that_the_asker_may_see() {
    let club = Club::open_for_analysis().await;
    let elsewhere = club.channel(club.server());
    let last = club.beat(&club.ann, &club.bo, club.place).await;
    club.beat(&club.bo, &club.ann, elsewhere).await;
    club.table().await.play_all(&OPENING).await;
    let all_turns = async |user| {
        club.tap(user, &club.ask(user, "explore").await, &["All turns"])
            .await
    };
    all_turns(&club.cy).await.says("1× · White won 100%");
    all_turns(&club.ann).await.says("2× · White won 100%");
    club.use_text_board().await;
    club.explore()
        .await
        .says("Book:")
        .says("Played in 1 game")
        .says("`e2-e3A` 1× · White won 100%");
    club.slash(&club.cy, club.dm(&club.cy), "explore")
        .await
        .omits("Played in");

    club.explore()
        .with("game", "1")
        .with("turns", "1...")
        .await
        .shows(after(&OPENING).position());
    club.refuses(club.explore().with("game", "2"), "no such game")
        .await;
    club.tap(&club.cy, &last, &["Replay", "Explore", "Forward"])
        .await
        .shows(after(&OPENING[..1]).position());
}

#[tokio::test]
async fn the_tables_give_every_turn_its_result() {
    let club = Club::open_with_tables(3).await;
    let drawn = || club.explore().with("position", DRAWN_ENDING);
    let board = club
        .ask_until_it_says(drawn, "**A** no capture · **draw** · ✓ Proved.")
        .await;
    let next = club.tap(&club.cy, &board, &["All turns", "B"]).await;
    assert!(next.alt_text().contains("Black to move"));

    club.use_text_board().await;
    club.ask_until_it_says(drawn, "Best play draws. ✓ Proved.")
        .await
        .says("✓ **draw**");

    let ending = position("9/9/2W1B4/9/W8 w");
    let won = || club.explore().with("position", ending.to_string());
    let board = club.ask_until_it_says(won, "White wins at once").await;
    let all = club
        .tap(&club.cy, board.says("**win in 1**"), &["All turns"])
        .await;
    assert_eq!(
        all.content.matches("**win in").count(),
        ending.turns().len()
    );
}

#[tokio::test]
async fn what_is_proved_is_marked_and_the_turn_that_lost_a_draw_is_named() {
    let club = Club::open_with_tables(3).await;
    let start = "9/9/2W2B3/9/9 w";
    let lost = "✓ Proved: at turn 1. White had a draw, and `c3-d3` made it a loss.";
    let blunder = || {
        club.explore()
            .with("position", start)
            .with("turns", "c3-d3")
    };
    club.use_text_board().await;
    club.ask_until_it_says(blunder, lost)
        .await
        .says("Black wins at once. ✓");
    club.explore().await.omits("✓");

    let record = format!("[Position \"{start}\"] c3-d3 f3-e3A");
    club.ask(&club.cy, "analyze")
        .with("turns", record)
        .await
        .says(lost);

    club.ask(&club.cy, "computer")
        .with("position", "9/9/2BW5/9/4B4 w")
        .with("private", true)
        .await;
    club.ask(&club.cy, "hint")
        .await
        .says("✓ Proved: after this turn, best play wins for White.");
}

#[tokio::test]
async fn a_position_is_set_up_by_tapping_and_then_copied_posted_and_played() {
    let club = Club::open_for_analysis().await;
    let made = position("8B/9/W8/9/9 w");
    let taps = [
        "Set up",
        "Clear board",
        "a3",
        "Rank 5",
        "i5",
        "i5",
        "Done",
        "More",
    ];
    let menu = club.tap(&club.cy, &club.explore().await, &taps).await;
    let copied = club
        .tap(&club.cy, menu.shows(made), &["Copy position"])
        .await;
    assert_eq!(copied.content, format!("`{made}`"));

    let posted = club
        .public(club.press(&club.cy, &menu, "Post picture"))
        .await;
    club.tap(&club.ann, posted.shows(made), &["Explore"])
        .await
        .shows(made);

    let sides = club.tap(&club.cy, &menu, &["Challenge"]).await;
    let offer = club
        .public(club.press(&club.cy, &sides, "Play Black"))
        .await;
    club.public(club.press(&club.ann, &offer, "Accept"))
        .await
        .says("⚪ **Ann**")
        .says("unrated")
        .shows(made);
    club.tap(&club.cy, &menu, &["Play the computer", "Trandraka"])
        .await
        .says("Trandraka 🤖")
        .shows(made);
}

#[tokio::test]
async fn pasted_turns_a_puzzle_and_a_vela_open_too() {
    let club = Club::open_for_analysis().await;
    club.explore()
        .with("turns", "1. vaky loha f4-e5W-e4A")
        .await
        .shows(after(&OPENING).position());
    club.explore()
        .with("turns", "white Lanto\n1. e2-e3A")
        .await
        .says("I left out `white Lanto`");
    let vela = club.explore().with("variant", "vela").await;
    club.tap(&club.cy, vela.says("**A** "), &["Move"])
        .await
        .says("You must take one stone");
    let puzzle = club.ask(&club.cy, "puzzle").await;
    club.tap(&club.cy, &puzzle, &["Show solution", "Explore", "Forward"])
        .await;
    club.refuses(
        club.explore().with("turns", "e2-e4"),
        "e4 is not next to e2",
    )
    .await;
}
