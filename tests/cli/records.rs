//! The `check` and `replay` commands.

use std::fs;

use super::{fails, offline, piped, prints};

const MESSY: &str = "# Club night\r\n[white “Zoé”]\r\ne2e3 {the vakiloha}\r\nf4–e5–e4\r\n1–0\r\n\r\n1. D3-E3w *\r\n";
const CANONICAL: &str = r#"[White "Zoé"]
[Variant "standard"]
[Opening "vakiloha"]
[Result "1-0"]

1. e2-e3A f4-e5W-e4A 1-0

[Variant "standard"]
[Opening "kobana"]
[Result "*"]

1. d3-e3W *
"#;

const SAVE_AS_UTF8: &[&str] = &["games.txt", "save the file as UTF-8"];

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[tokio::test]
async fn check_prints_records_in_canonical_form_from_utf8_or_marked_utf16() {
    let setup = offline().await;
    let marked = format!("\u{feff}{MESSY}");
    for bytes in [MESSY.as_bytes(), marked.as_bytes(), &utf16(&marked)] {
        fs::write(setup.folder().join("games.txt"), bytes).unwrap();
        assert_eq!(prints(&setup, &["check", "games.txt"]).await, CANONICAL);
    }
    assert_eq!(
        piped(&setup, &["check", "-"], CANONICAL.as_bytes()).await,
        CANONICAL
    );
}

#[tokio::test]
async fn each_line_of_a_title_is_said_to_be_left_out() {
    let setup = offline().await;
    let file = setup.folder().join("games.txt");
    let text = format!("Club night\r\n{MESSY}")
        .replace("1. D3", "white Lanto\n---\nresult resign\u{1b}white\n1. D3");
    fs::write(&file, &text).unwrap();
    let notes = [
        "fanorona: game 1: left out `Club night`, which is no tag and no turn\n",
        "fanorona: game 2: left out `white Lanto`, which is no tag and no turn\n",
        "fanorona: game 2: left out `result resign white`, which is no tag and no turn\n",
    ];

    let checked = setup.run(&["check", "games.txt"]).await;
    assert!(checked.status.success());
    assert_eq!(String::from_utf8(checked.stdout).unwrap(), CANONICAL);
    assert_eq!(String::from_utf8(checked.stderr).unwrap(), notes.concat());

    let replayed = setup
        .run(&["replay", "games.txt", "-o", "game.gif", "--game", "2"])
        .await;
    assert!(replayed.status.success());
    assert_eq!(
        String::from_utf8(replayed.stderr).unwrap(),
        notes[1..].concat()
    );

    fs::write(&file, format!("{text}1. e2e3 e5e4")).unwrap();
    fails(&setup, &["check", "games.txt"], &["game 3"]).await;
}

#[tokio::test]
async fn any_other_encoding_is_refused_with_the_advice_to_save_as_utf8() {
    let setup = offline().await;
    let windows_1252 = encoding_rs::WINDOWS_1252.encode(MESSY).0.into_owned();
    let unmarked_utf16 = utf16("1. e2-e3A *");
    let stray_byte = [MESSY.as_bytes(), b"{\xe9}"].concat();
    let cut_character = [MESSY.as_bytes(), b"; \xc3"].concat();
    for bytes in [windows_1252, unmarked_utf16, stray_byte, cut_character] {
        fs::write(setup.folder().join("games.txt"), bytes).unwrap();
        fails(&setup, &["check", "games.txt"], SAVE_AS_UTF8).await;
        let replay = ["replay", "games.txt", "-o", "game.gif", "--game", "1"];
        fails(&setup, &replay, SAVE_AS_UTF8).await;
    }
    assert!(!setup.folder().join("game.gif").exists());
}

#[tokio::test]
async fn a_bad_file_names_the_game_the_turn_and_the_cause() {
    let setup = offline().await;
    fails(&setup, &["check", "games.txt"], &["cannot read games.txt"]).await;
    for (text, causes) in [
        (
            "1. e2-e3 1-0\n\n1. e2-e3 e5-e4",
            &["games.txt", "game 2", "turn 1... `e5-e4`", "no stone on e5"][..],
        ),
        ("17. e2e3 f4e5e4 18. a1a5", &["game 1, turn 18. `a1a5`"]),
        (
            "[Position \"8B/9/9/9/W8 b\"] i5i4 a1a2 i4i1",
            &["game 1, turn 2... `i4i1`"],
        ),
        ("1. d3-e3", &["turn 1", "d3-e3A", "d3-e3W"]),
        ("", &["no game"]),
        (&" ".repeat(17 << 20), &["16 M"]),
    ] {
        fs::write(setup.folder().join("games.txt"), text).unwrap();
        fails(&setup, &["check", "games.txt"], causes).await;
        fails(&setup, &["replay", "games.txt", "-o", "game.gif"], causes).await;
    }
    assert!(!setup.folder().join("game.gif").exists());
}

#[tokio::test]
async fn a_file_past_the_librarys_limit_is_read_game_by_game() {
    let setup = offline().await;
    let games = format!("{{{}}}\n{MESSY}", "é".repeat(10_000)).repeat(900);
    assert!(games.len() > fanorona_bot::rules::record::MAX_BYTES);
    let file = setup.folder().join("games.txt");

    fs::write(&file, &games).unwrap();
    assert_eq!(
        prints(&setup, &["check", "games.txt"]).await,
        [CANONICAL; 900].join("\n")
    );
    prints(
        &setup,
        &["replay", "games.txt", "-o", "game.gif", "--game", "1800"],
    )
    .await;

    fs::write(&file, format!("{games}1. e2e3 e5e4")).unwrap();
    fails(
        &setup,
        &["check", "games.txt"],
        &["game 1801, turn 1... `e5e4`"],
    )
    .await;

    fs::write(&file, [games.as_bytes(), b"[White \"Zo\xe9\"]"].concat()).unwrap();
    fails(&setup, &["check", "games.txt"], SAVE_AS_UTF8).await;
}

#[tokio::test]
async fn replay_animates_the_chosen_game() {
    let setup = offline().await;
    fs::write(setup.folder().join("games.txt"), MESSY).unwrap();
    fails(
        &setup,
        &["replay", "games.txt", "-o", "game.gif"],
        &["2 games", "--game"],
    )
    .await;
    fails(
        &setup,
        &["replay", "games.txt", "-o", "game.gif", "--game", "3"],
        &["from 1 to 2"],
    )
    .await;

    let frames = async |game| {
        prints(
            &setup,
            &["replay", "games.txt", "-o", "game.gif", "--game", game],
        )
        .await;
        let file = fs::File::open(setup.folder().join("game.gif")).unwrap();
        gif::Decoder::new(file)
            .unwrap()
            .into_iter()
            .map(Result::unwrap)
            .count()
    };
    let three_steps = frames("1").await;
    let one_step = frames("2").await;
    assert!(
        one_step >= 2 && three_steps >= one_step + 2,
        "{one_step} and {three_steps}"
    );
}
