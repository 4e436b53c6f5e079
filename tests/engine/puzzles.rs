//! Mining and checking puzzles.

use std::fs;

use super::sandbox::Sandbox;

#[test]
fn mining_completes_short_rows_once() {
    let sandbox = Sandbox::new();
    let path = sandbox.path("puzzles");
    let row = "7\tmedium\t7B1/9/2W6/BW3B3/9 b\tf2-e2";
    fs::write(
        &path,
        format!("# id\tdifficulty\tposition\tsolution\r\n# mine\r\n{row}"),
    )
    .unwrap();
    sandbox.command("mine-puzzles --each 0 -o puzzles").unwrap();
    let text = fs::read_to_string(&path).unwrap();
    let [_, "# mine", old] = text.lines().collect::<Vec<_>>()[..] else {
        panic!("{text}")
    };
    assert!(
        old.starts_with(&format!(
            "{row}\tb2-c2W e2-d2A-e1W\tsacrifice exact-ending\t1\t"
        )),
        "{text}"
    );
    assert!(old.ends_with("wins-game"), "{text}");
    sandbox.command("mine-puzzles --each 0 -o puzzles").unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn a_check_finds_the_other_answers_that_win_and_forgets_none() {
    let sandbox = Sandbox::new();
    let path = sandbox.path("puzzles");
    // White can take the last stone by approach from c3, or by withdrawal from e4.
    let row = "7\teasy\t9/4W4/2W1B4/9/9 w\tc3-d3A\t\t\t1\t800\twins-game";
    fs::write(&path, row).unwrap();
    for _ in 0..2 {
        sandbox
            .command("mine-puzzles --each 0 --check -o puzzles")
            .unwrap();
        let text = fs::read_to_string(&path).unwrap();
        assert_eq!(text.lines().last(), Some(&*format!("{row}\t1:e4-e5W")));
    }
}

#[test]
fn mining_leaves_alone_a_file_that_is_not_puzzles() {
    let sandbox = Sandbox::new();
    let path = sandbox.path("notes");
    fs::write(&path, "dear diary").unwrap();
    sandbox.assert_fails("mine-puzzles -o notes", "is not a puzzle");
    assert_eq!(fs::read_to_string(path).unwrap(), "dear diary");
}
