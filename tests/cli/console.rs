//! `play` through a pipe, and `export` of its games.

use fanorona_bot::rules::{ByColor, Game, Variant, record};

use super::{assert_in_order, fails, offline, piped, prints};

const START: &str = "/as Ann\n/challenge Bo color:white\n/as Bo\n/press Accept\n";

#[tokio::test]
async fn two_people_play_a_whole_game_and_export_it() {
    let (setup, names) = (
        offline().await,
        ByColor {
            white: "Ann",
            black: "Bo",
        },
    );
    let (mut game, mut lines) = (Game::new(Variant::Standard.start()), Vec::new());
    while game.outcome().is_none() {
        let turn = game
            .position()
            .turns()
            .into_iter()
            .max_by_key(|turn| turn.taken().len())
            .unwrap();
        lines.push(format!(
            "/as {}\n/move {turn}.\n",
            names[game.position().side_to_move()]
        ));
        game.try_play(turn).unwrap();
    }
    let screen = piped(
        &setup,
        &["play"],
        format!("{START}{}/leaderboard\n", lines.concat()).as_bytes(),
    )
    .await;
    let first = format!(
        "1. {} · 1662? · 1W 0D 0L",
        names[game.outcome().unwrap().winner.unwrap()]
    );
    assert_in_order(
        &screen,
        &[
            "[Accept]",
            "3  B───W───B───W───·───B",
            "Ann played",
            " wins: ",
            "[Rematch]",
            &first,
        ],
    );

    let saved = screen
        .lines()
        .find_map(|line| line.strip_prefix("Saved "))
        .unwrap();
    assert!(image::open(saved).unwrap().width() >= 360);
    let export = prints(&setup, &["export"]).await;
    let [record] = record::read_str(&export).unwrap().try_into().unwrap();
    assert_eq!(
        (record.game, record.players),
        (
            game,
            ByColor::from_fn(|color| Some(names[color].to_owned()))
        )
    );
    assert_eq!(
        piped(&setup, &["check", "-"], export.as_bytes()).await,
        export
    );
}

#[tokio::test]
async fn a_game_goes_on_by_buttons_in_the_next_run() {
    let setup = offline().await;
    piped(
        &setup,
        &["play"],
        format!("{START}/as Ann\ne2e3\n/quit\n/abort\n").as_bytes(),
    )
    .await;
    assert!(prints(&setup, &["export"]).await.ends_with("1. e2-e3A *\n"));
    let taps = "/computer\n/as bo\n/board\n/press Move\n/press f4-e5W\n/resign\n/press Confirm\n";
    let screen = piped(
        &setup,
        &["play"],
        format!("{taps}/computer color:white\n").as_bytes(),
    )
    .await;
    assert_in_order(
        &screen,
        &[
            "Ann played e2-e3A",
            "A game is already running here",
            "[f4-e5W · takes 3]",
            "played f4-e5W and",
            "Black resigned",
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
        ("/as Player\ne2-e3", "Computer 1 played"),
    ];
    let input = dialogue.map(|(typed, _)| typed).join("\r\n");
    assert_in_order(
        &piped(&offline().await, &["play"], input.as_bytes()).await,
        &dialogue.map(|(_, answer)| answer),
    );
}

#[tokio::test]
async fn the_console_keeps_out_of_the_bots_database() {
    let setup = offline().await.with_env("DATABASE_URL", "sqlite:bot.db");
    piped(&setup, &["play"], START.as_bytes()).await;
    fails(&setup, &["export"], &["cannot open the database", "bot.db"]).await;
    assert!(
        prints(&setup, &["export", "--console"])
            .await
            .starts_with("[White \"Ann\"]")
    );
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
    let input = dialogue.map(|(typed, _)| typed).join("\n");
    let screen = piped(&offline().await, &["play"], input.as_bytes()).await;
    assert_in_order(&screen, &dialogue.map(|(_, answer)| answer));
    assert!(screen.trim_end().ends_with("> quit"), "{screen}");
}

#[tokio::test]
async fn each_turn_draws_one_board_with_its_marks() {
    let input = format!("{START}/as Ann\n/settings text-board:on\ne2e3\n/as Bo\n/press Move\nf4\n");
    let screen = piped(&offline().await, &["play"], input.as_bytes()).await;
    let turn = screen.split_once("> e2e3").unwrap().1;
    assert_eq!(
        turn.matches("a   b   c").count() + turn.matches("a b c").count(),
        1,
        "{turn}"
    );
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
        (
            "computer private:on color:white\ne2-e3",
            "Computer 1 played",
        ),
        ("undo", "taken back"),
        ("learn\nundo", "no step to undo"),
        ("e3", "Where does the stone on e3 go?"),
        ("undo", "Which stone"),
        ("help", "/takeback"),
        ("resign", "put that aside"),
        ("resign\nconfirm", "White resigned"),
    ];
    let input = dialogue.map(|(typed, _)| typed).join("\n");
    let screen = piped(&offline().await, &["play"], input.as_bytes()).await;
    assert_in_order(&screen, &dialogue.map(|(_, answer)| answer));
    assert!(!screen.to_lowercase().contains("tap"), "{screen}");
}

#[tokio::test]
async fn an_analysis_board_a_vela_and_moderation_work_at_the_console() {
    let typed = "explore\ne2e3\nback\nresign\n/computer variant:vela\nvakiloha\n/moderate\n/as Mod\nmoderate games\n";
    let screen = piped(&offline().await, &["play"], typed.as_bytes()).await;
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
        "/tournament create Family Cup format:round-robin\n{joins}/tournament start\n/tournament standings\n"
    );
    let screen = piped(&setup, &["play"], typed.as_bytes()).await;
    assert_in_order(
        &screen,
        &[
            "Family Cup",
            "Players: 3",
            "is starting. Players: 3. Rounds: 3.",
        ],
    );
}
