//! `play` through a pipe, and `export` of its games.

use fanorona_bot::rules::{ByColor, Game, Variant, record};

use super::{assert_in_order, fails, offline, piped, prints};
use crate::standin::Setup;

/// Starts a game between Ann, who has White, and Bo.
const START: &str = "/as Ann\n/challenge Bo color:white\n/as Bo\n/press Accept\n";

/// Types the text at the console, and returns the screen.
async fn play(setup: &Setup, typed: &str) -> String {
    piped(setup, &["play"], typed.as_bytes()).await
}

/// Types the first half of each pair at a new console, and checks that the second halves are shown
/// in order. Returns the screen.
async fn converse(dialogue: &[(&str, &str)], line_end: &str) -> String {
    let (typed, answers): (Vec<&str>, Vec<&str>) = dialogue.iter().copied().unzip();
    let screen = play(&offline().await, &typed.join(line_end)).await;
    assert_in_order(&screen, &answers);
    screen
}

#[tokio::test]
async fn two_people_play_a_whole_game_and_export_it() {
    let setup = offline().await;
    let names = ByColor {
        white: "Ann",
        black: "Bo",
    };
    let mut game = Game::new(Variant::Standard.start());
    let mut lines = Vec::new();
    while game.outcome().is_none() {
        let legal = game.position().turns();
        let turn = legal
            .into_iter()
            .max_by_key(|turn| turn.taken().len())
            .unwrap();
        let mover = names[game.position().side_to_move()];
        lines.push(format!("/as {mover}\n/move {turn}.\n"));
        game.try_play(turn).unwrap();
    }

    let screen = play(&setup, &format!("{START}{}/leaderboard\n", lines.concat())).await;
    let winner = names[game.outcome().unwrap().winner.unwrap()];
    assert_in_order(
        &screen,
        &[
            "[Accept]",
            "3  B───W───B───W───·───B",
            "Ann played",
            " wins: ",
            "[Rematch]",
            &format!("1. {winner} · 1662 · 1W 0D 0L"),
        ],
    );
    let saved = screen
        .lines()
        .find_map(|line| line.strip_prefix("Saved "))
        .unwrap();
    assert!(image::open(saved).unwrap().width() >= 360);

    let export = prints(&setup, &["export"]).await;
    let [record] = record::read_str(&export).unwrap().try_into().unwrap();
    assert_eq!(record.game, game);
    assert_eq!(
        record.players,
        ByColor::from_fn(|color| Some(names[color].to_owned()))
    );
    let checked = piped(&setup, &["check", "-"], export.as_bytes()).await;
    assert_eq!(checked, export);
}

#[tokio::test]
async fn a_game_goes_on_by_buttons_in_the_next_run() {
    let setup = offline().await;
    play(&setup, &format!("{START}/as Ann\ne2e3\n/quit\n/abort\n")).await;
    assert!(prints(&setup, &["export"]).await.ends_with("1. e2-e3A *\n"));

    let taps = "/computer\n/as bo\n/board\n/press Move\n/press f4-e5W\n/press End turn\n/resign\n/press Confirm\n";
    let screen = play(&setup, &format!("{taps}/computer color:white\n")).await;
    assert_in_order(
        &screen,
        &[
            "Ann played e2-e3A",
            "A game is already running here",
            "[f4-e5W · takes 3]",
            "played f4-e5W and",
            "bo resigned",
        ],
    );
    assert_in_order(
        &prints(&setup, &["export"]).await,
        &["1. e2-e3A f4-e5W 1-0\n\n[White", "Computer 1", "\n*\n"],
    );
}

#[tokio::test]
async fn a_bad_line_is_explained_and_the_console_goes_on() {
    let dialogue = [
        ("/dance", "do not know that command"),
        ("/computer level:9", "[level:1-6]"),
        ("/press Nothing", "no button \"Nothing\""),
        ("e2-e3", "no game here"),
        ("/computer color:white level:1", "your turn"),
        ("e1-e2", "e2 is occupied"),
        (
            "/resign\n/as Other\n/press Confirm",
            "no button \"Confirm\"",
        ),
        ("/as Player\ne2-e3", "Lolo 🤖 played"),
    ];
    converse(&dialogue, "\r\n").await;
}

#[tokio::test]
async fn the_console_keeps_out_of_the_bots_database() {
    let setup = offline().await.with_env("DATABASE_URL", "sqlite:bot.db");
    play(&setup, START).await;
    fails(&setup, &["export"], &["cannot open the database", "bot.db"]).await;
    let export = prints(&setup, &["export", "--console"]).await;
    assert!(export.starts_with("[White \"Ann\"]"));
}

#[tokio::test]
async fn text_without_a_slash_goes_to_what_is_on_the_screen() {
    let dialogue = [
        ("help", "undo"),
        ("challenge Bo color:white", "type /as Bo"),
        ("as Bo\naccept", "type /as Player"),
        ("as Player\nlearn\ne2-e3", "no stone on e2"),
        ("b3\nundo\ne3-f4", "A strong point has"),
        ("next\nc3-d3A", "✅"),
        ("puzzle\ne2e3\nboard\nd3e3", "[Withdrawal"),
        ("back\ne2e3", "Player played e2-e3A"),
        ("as Bo\nf4e5", "[End turn]"),
        ("e5e4", "Bo played f4-e5W-e4A"),
        ("quit\nresign", "quit"),
    ];
    let screen = converse(&dialogue, "\n").await;
    assert!(screen.trim_end().ends_with("> quit"), "{screen}");
}

#[tokio::test]
async fn each_turn_draws_one_board_with_its_marks() {
    let input = format!("{START}/as Ann\n/settings text-board:on\ne2e3\n/as Bo\n/press Move\nf4\n");
    let screen = play(&offline().await, &input).await;

    let (_, turn) = screen.split_once("> e2e3").unwrap();
    let diagrams = turn.matches("a   b   c").count();
    let text_grids = turn.matches("a b c").count();
    assert_eq!(diagrams + text_grids, 1, "{turn}");
    assert_in_order(
        turn,
        &[
            "B───x───B",
            "W──[W]──B",
            "W───o───W",
            "[W] just moved   o came from   x taken",
        ],
    );
    assert!(
        !screen.to_lowercase().contains("tap") && !screen.contains("marked"),
        "{screen}"
    );
}

#[tokio::test]
async fn undo_help_and_resign_do_what_they_say() {
    let dialogue = [
        ("computer private:on color:white\ne2-e3", "Lolo 🤖 played"),
        ("undo", "taken back"),
        ("learn\nundo", "no step to undo"),
        ("e3", "Where does the stone on e3 go?"),
        ("undo", "Which stone"),
        ("help", "/takeback"),
        ("resign", "put that aside"),
        ("resign\nconfirm", "Player resigned"),
    ];
    let screen = converse(&dialogue, "\n").await;
    assert!(!screen.to_lowercase().contains("tap"), "{screen}");
}

#[tokio::test]
async fn an_analysis_board_a_vela_and_moderation_work_at_the_console() {
    let typed = "explore\ne2e3\nback\nresign\n\
                 /computer variant:vela\nvakiloha\n\
                 /moderate\n/as Mod\nmoderate games\n";
    let screen = play(&offline().await, typed).await;
    let shown = [
        "Best for White",
        "Best for Black",
        "Forward plays e2-e3A",
        "17 more stones",
        "16 more stones",
        "games|forfeit|void",
        "Live games",
    ];
    assert_in_order(&screen, &shown);
}

#[tokio::test]
async fn a_tournament_is_played_at_the_consoles_one_table() {
    let setup = offline().await;
    let joins = ["Ann", "Bo", "Cy"]
        .map(|name| format!("/as {name}\n/press Join\n"))
        .concat();
    let typed = format!(
        "/tournament create Family Cup format:round-robin\n\
         {joins}/tournament start\n/tournament standings\n"
    );
    let screen = play(&setup, &typed).await;
    assert_in_order(
        &screen,
        &[
            "Family Cup",
            "Players: 3",
            "is starting. Players: 3. Rounds: 3.",
        ],
    );
}
