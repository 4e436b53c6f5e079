//! `turns`, `perft` and `render`.

use super::{fails, offline, prints};

#[tokio::test]
async fn turns_lists_the_legal_turns() {
    let setup = offline().await;
    let openings = prints(&setup, &["turns"]).await;
    let mut openings: Vec<_> = openings.lines().collect();
    openings.sort_unstable();
    assert_eq!(openings, ["d2-e3A", "d3-e3A", "d3-e3W", "e2-e3A", "f2-e3A"]);
    assert_eq!(
        prints(&setup, &["turns", "--position", "9/9/.bw..B3/9/9 W 0 1"]).await,
        "c3-d3W\n"
    );
    assert_eq!(
        prints(&setup, &["turns", "--position", "9/9/BB7/BBB6/WBB6 w"]).await,
        ""
    );
}

#[tokio::test]
async fn perft_prints_the_reference_counts() {
    let setup = offline().await;
    for row in include_str!("../data/perft.tsv")
        .lines()
        .filter(|row| !row.starts_with('#'))
    {
        let cells: Vec<_> = row.split('\t').collect();
        let (count, depth) = cells[2].split(' ').zip(1..=4).last().unwrap();
        let arguments = [
            "perft",
            &depth.to_string(),
            "--variant",
            cells[0],
            "--position",
            cells[1],
        ];
        assert_eq!(
            prints(&setup, &arguments).await.lines().last(),
            Some(count),
            "{row}"
        );
    }
}

#[tokio::test]
async fn each_option_of_render_changes_the_picture() {
    let (setup, mut pictures) = (offline().await, Vec::new());
    for option in [
        ["--theme", "light"],
        ["--theme", "dark"],
        ["--variant", "dimy"],
        ["--position", "9/9/1BW2B3/9/9 w"],
        ["--turn", "e2e3"],
        ["--white", "Voahangy"],
        ["--language", "fr"],
    ] {
        prints(&setup, &["render", "-o", "board.png", option[0], option[1]]).await;
        let picture = image::open(setup.folder().join("board.png")).unwrap();
        assert!(
            picture.width() >= 360 && !pictures.contains(&picture),
            "{option:?}"
        );
        pictures.push(picture);
    }
}

#[tokio::test]
async fn a_bad_position_turn_or_path_gets_one_line() {
    let setup = offline().await;
    fails(&setup, &["turns", "--position", "9/9 w"], &["5 ranks"]).await;
    fails(
        &setup,
        &[
            "perft",
            "1",
            "--variant",
            "dimy",
            "--position",
            "W7B/9/9/9/9 w",
        ],
        &["dimy", "9 points"],
    )
    .await;
    fails(
        &setup,
        &["render", "-o", "board.png", "--turn", "e1-e2"],
        &["e2 is occupied"],
    )
    .await;
    fails(
        &setup,
        &["render", "-o", "nowhere/board.png"],
        &["cannot write nowhere/board.png"],
    )
    .await;
    assert!(!setup.folder().join("board.png").exists());
}
