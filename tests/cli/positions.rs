//! `turns`, `perft` and `render`.

use super::{fails, offline, prints};

#[tokio::test]
async fn turns_lists_the_legal_turns() {
    let setup = offline().await;
    let openings = prints(&setup, &["turns"]).await;
    let mut openings: Vec<_> = openings.lines().collect();
    openings.sort_unstable();
    assert_eq!(openings, ["d2-e3A", "d3-e3A", "d3-e3W", "e2-e3A", "f2-e3A"]);

    let forced = prints(&setup, &["turns", "--position", "9/9/.bw..B3/9/9 W 0 1"]).await;
    assert_eq!(forced, "c3-d3W\n");
    let blocked = prints(&setup, &["turns", "--position", "9/9/BB7/BBB6/WBB6 w"]).await;
    assert_eq!(blocked, "");
}

#[tokio::test]
async fn perft_prints_the_reference_counts() {
    let setup = offline().await;
    let table = include_str!("../data/perft.tsv");
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let cells: Vec<_> = row.split('\t').collect();
        let [variant, position, counts, ..] = cells[..] else {
            panic!("{row} has too few cells");
        };
        // The counts are by depth, and the deepest up to 4 is checked.
        let (count, depth) = counts.split(' ').zip(1..=4).last().unwrap();

        let depth = depth.to_string();
        let arguments = [
            "perft",
            &depth,
            "--variant",
            variant,
            "--position",
            position,
        ];
        let output = prints(&setup, &arguments).await;
        assert_eq!(output.lines().last(), Some(count), "{row}");
    }
}

#[tokio::test]
async fn each_option_of_render_changes_the_picture() {
    let setup = offline().await;
    let mut pictures = Vec::new();
    for [flag, value] in [
        ["--theme", "light"],
        ["--theme", "dark"],
        ["--variant", "dimy"],
        ["--position", "9/9/1BW2B3/9/9 w"],
        ["--turn", "e2e3"],
        ["--white", "Voahangy"],
        ["--language", "fr"],
    ] {
        prints(&setup, &["render", "-o", "board.png", flag, value]).await;
        let picture = image::open(setup.folder().join("board.png")).unwrap();
        assert!(picture.width() >= 360, "{flag} {value}");
        assert!(!pictures.contains(&picture), "{flag} {value}");
        pictures.push(picture);
    }
}

#[tokio::test]
async fn a_bad_position_turn_or_path_gets_one_line() {
    let setup = offline().await;
    fails(&setup, &["turns", "--position", "9/9 w"], &["5 ranks"]).await;

    let too_wide = "W7B/9/9/9/9 w";
    let arguments = ["perft", "1", "--variant", "dimy", "--position", too_wide];
    fails(&setup, &arguments, &["dimy", "9 points"]).await;

    let arguments = ["render", "-o", "board.png", "--turn", "e1-e2"];
    fails(&setup, &arguments, &["e2 is occupied"]).await;

    let arguments = ["render", "-o", "nowhere/board.png"];
    fails(&setup, &arguments, &["cannot write nowhere/board.png"]).await;
    assert!(!setup.folder().join("board.png").exists());
}
