//! `/replay` and `/export`, of stored games and pasted ones.

use fanorona_bot::rules::{Game, Variant, record};

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{Mark, Message, SERVER},
};

/// Discord's number for a response which says that a message will follow.
const DEFERRED_MESSAGE: u64 = 5;

fn attached_text(message: &Message) -> &str {
    str::from_utf8(&message.files[0].bytes).unwrap()
}

fn frames(message: &Message) -> usize {
    gif::Decoder::new(&message.gif().unwrap().bytes[..])
        .unwrap()
        .into_iter()
        .map(Result::unwrap)
        .count()
}

#[tokio::test]
async fn a_replay_is_an_animation_and_can_be_stepped_through_in_private() {
    let club = Club::open().await;
    let mut table = club.table().await;
    table.play_all(&OPENING).await;
    let last = club.resign(&club.ann, club.place).await;
    let replay = club.public(club.ask(&club.cy, "replay")).await;
    replay
        .says("⚪ **Ann** against ⚫ **Bo**")
        .says("White resigned");
    assert!(frames(&replay) >= 4, "the start, and three steps");
    assert_eq!(
        frames(&club.tap(&club.cy, &last, &["Replay"]).await),
        frames(&replay)
    );

    let mut page = club.tap(&club.cy, &replay, &["Step through"]).await;
    assert_eq!(
        page.shows(table.game.start()).labels(),
        ["Next", "Last", "Explore"]
    );
    replay.says("up to turn 1...");
    for (label, turns, caption) in [
        ("Next", 1, "Turn **1.** of 1..."),
        ("Last", 2, "Turn **1...** of 1..."),
        ("Previous", 1, "Turn **1.** of 1..."),
        ("First", 0, "start"),
    ] {
        page = club.tap(&club.cy, &page, &[label]).await;
        page.says(caption).shows(table.game.positions()[turns]);
    }
}

#[tokio::test]
async fn a_long_replay_is_deferred_before_it_is_uploaded() {
    let club = Club::open().await;
    let mut game = Game::new(Variant::Standard.start());
    while game.outcome().is_none() && game.turns().len() < 40 {
        let smallest_capture = game
            .position()
            .turns()
            .into_iter()
            .min_by_key(|turn| turn.taken().len())
            .unwrap();
        game.try_play(smallest_capture).unwrap();
    }
    let paste = game
        .turns()
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ");
    let asked = club
        .ask(&club.cy, "replay")
        .with("turns", paste.as_str())
        .send();
    assert_eq!(asked.first_response().await.callback, DEFERRED_MESSAGE);

    // On a busy machine the bot defers in private before the picture is ready. The replay then
    // comes in a message of its own.
    let replay = club
        .message_after(club.place, Mark::START, |message| message.gif().is_some())
        .await;
    assert!(replay.gif().unwrap().bytes.len() > 200 << 10);
}

#[tokio::test]
async fn an_export_is_the_games_record_and_can_be_pasted_back() {
    let club = Club::open().await;
    let place = club.beat(&club.ann, &club.bo, club.place).await.place;
    let export = club.private(club.slash(&club.cy, place, "export")).await;
    let text = attached_text(&export);
    let undated: Vec<_> = text
        .lines()
        .filter(|line| !line.starts_with("[Date \"2"))
        .collect();
    let expected = [
        r#"[White "Ann"]"#,
        r#"[Black "Bo"]"#,
        r#"[Variant "standard"]"#,
        r#"[Opening "vakiloha"]"#,
        r#"[TimeControl "3d"]"#,
        r#"[Result "1-0"]"#,
        r#"[Termination "resignation"]"#,
        "",
        "1. e2-e3A f4-e5W-e4A 1-0",
    ];
    assert_eq!(undated, expected);
    assert_eq!(
        attached_text(&club.ask(&club.cy, "export").with("turns", text).await),
        text
    );

    let [choice] = club
        .suggest(&club.bo, club.place, "export", "game", "ann")
        .await
        .try_into()
        .unwrap();
    for game in [&choice.value, &choice.label, "#1"] {
        assert_eq!(
            attached_text(&club.ask(&club.bo, "export").with("game", game).await),
            text
        );
    }
}

#[tokio::test]
async fn pasted_turns_are_replayed_even_after_a_restart_and_are_no_game_here() {
    let mut club = Club::open().await;
    let paste = "```\r\n[white “Ann”] [black “Bo”]\r\ne2e3 {the vakiloha}\r\nf4–e5–e4 1–0\r\n```";
    let replay = club
        .public(club.ask(&club.cy, "replay").with("turns", paste))
        .await;
    replay
        .says("**Ann**")
        .says("White wins")
        .says("Pasted by **Cy**");
    assert!(frames(&replay) >= 4);

    club.bot.restart().await;
    let end = club.tap(&club.bo, &replay, &["Step through", "Last"]).await;
    end.says("`f4-e5W-e4A`")
        .shows(record::read_str(paste).unwrap()[0].game.position());
    assert_eq!(club.records().await, []);
    club.public(club.slash(&club.ann, club.channel(SERVER), "leaderboard"))
        .await
        .says("Nobody has finished");
}

#[tokio::test]
async fn the_lines_that_were_left_out_of_a_paste_are_quoted() {
    let club = Club::open_for_analysis().await;
    let paste = |command, text: &str| club.ask(&club.cy, command).with("turns", text);
    let titled = "white Lanto\nblack `Bo`\nresult resign white\nround 2\n1. d3<e3 d4>d3<c3 0 - 1";
    let quoted = "I left out `white Lanto black 'Bo' result resign white round 2`.";
    club.public(paste("replay", titled))
        .await
        .says(quoted)
        .says("Black wins");

    let export = paste("export", titled).await;
    export.says(quoted);
    assert!(attached_text(&export).ends_with("1. d3-e3W d4-d3A-c3W 0-1\n"));
    paste("export", attached_text(&export))
        .await
        .omits("left out");
    club.private(paste("analyze", titled)).await.says(quoted);
}

#[tokio::test]
async fn a_bad_paste_or_number_names_the_cause() {
    let club = Club::open().await;
    for command in ["replay", "export", "analyze"] {
        let ask = || club.ask(&club.ann, command);
        club.refuses(ask().with("turns", "1. e2-e3 e5-e4"), "no stone on e5")
            .await
            .says("turn 1...")
            .says("`e5-e4`");
        club.refuses(ask().with("turns", "1. d3-e3"), "`d3-e3A`, `d3-e3W`")
            .await;
        club.refuses(ask().with("turns", "1. e2-e3 1-0 1. d2-e3 0-1"), "2 games")
            .await;
        club.refuses(ask().with("turns", "e2-e3").with("game", "1"), "not both")
            .await;
        club.refuses(ask().with("game", "7"), "no such game").await;
        club.refuses(ask().with("game", "latest"), "no such game")
            .await;
    }
}
