use std::{fs, path::Path, sync::LazyLock, thread, time::Duration};

use super::{
    file,
    folder::Inspection,
    loaded::{Census, Tables},
    verdict::Verdict,
};
use crate::rules::{Board, Variant};

pub static FOUR_STONES: LazyLock<Tables> = LazyLock::new(|| built(tempfile::tempdir().unwrap().path(), 4));

fn built(folder: &Path, stones: u8) -> Tables {
    let tables = Tables::default();
    tables.build(folder, stones, &|_| {}).unwrap();
    tables
}

fn wait_until(condition: impl Fn() -> bool) {
    for _ in 0..6000 {
        if condition() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened");
}

#[test]
fn counts_match_a_separate_solver() {
    let row = |Census { ours, theirs, wins, draws, losses }| format!("{ours}\t{theirs}\t{wins}\t{draws}\t{losses}");
    let rows: Vec<_> = FOUR_STONES.census().into_iter().map(row).collect();
    let expected: Vec<_> = include_str!("../../../tests/data/endgames.tsv").lines().skip(1).take(6).collect();
    assert_eq!(rows, expected);
}

#[test]
fn each_distance_follows_from_those_a_turn_later() {
    let rank = |verdict: &Verdict| match *verdict {
        Verdict::Win(turns) => 1000 - i32::from(turns),
        Verdict::Draw => 0,
        Verdict::Loss(turns) => i32::from(turns) - 1000,
    };
    let mut random = fastrand::Rng::with_seed(1);
    let mut points: Vec<_> = Variant::Standard.points().iter().collect();
    for _ in 0..50_000 {
        random.shuffle(&mut points);
        let (ours, theirs) = points[..4].split_at(random.usize(1..4));
        let [ours, theirs] = [ours, theirs].map(|side| side.iter().map(|point| 1 << point.index()).sum());
        let (board, mut results) = (Board { ours, theirs }, vec![Verdict::Loss(0)]);
        board.for_each_turn(Variant::Standard, |next| {
            let distance = |later| if next.board.stones() < 4 { 1 } else { later + 1 };
            results.push(match FOUR_STONES.probe_board(next.board).unwrap() {
                Verdict::Win(turns) => Verdict::Loss(distance(turns)),
                Verdict::Draw => Verdict::Draw,
                Verdict::Loss(turns) => Verdict::Win(distance(turns)),
            });
        });
        assert_eq!(FOUR_STONES.probe_board(board), results.into_iter().max_by_key(rank), "{board:?}");
    }
}

#[test]
fn a_capture_that_comes_too_late_does_not_win() {
    assert_eq!(Verdict::Win(3).after_quiet_turns(97), Verdict::Win(3));
    assert_eq!(Verdict::Win(3).after_quiet_turns(98), Verdict::Draw);
}

#[test]
fn damage_is_detected_and_mended() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, path) = (folder.path(), file::path(folder.path(), 3));
    built(folder, 3);
    let sound = fs::read(&path).unwrap();
    let flipped = |index: usize| {
        let mut bytes = sound.clone();
        bytes[index] ^= 1;
        bytes
    };
    let (shorter, longer) = (sound[..sound.len() - 1].to_vec(), [&sound[..], &[0]].concat());
    let another = fs::read(file::path(folder, 2)).unwrap();
    for damaged in [Vec::new(), shorter, longer, another, flipped(0), flipped(10), flipped(12), flipped(5000)] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(Tables::inspect(folder), Inspection { complete_up_to: 2, damaged: vec![path.clone()] });
        let tables = Tables::load_or_build_in_background(folder, 3);
        wait_until(|| fs::read(&path).unwrap() == sound);
        assert_eq!(tables.complete_up_to(), 3);
    }
}

#[test]
fn tables_are_loaded_beyond_the_size_to_build() {
    let folder = tempfile::tempdir().unwrap();
    built(folder.path(), 3);
    let tables = Tables::load_or_build_in_background(folder.path(), 0);
    wait_until(|| tables.complete_up_to() == 3);
}

#[test]
fn tables_that_cannot_be_saved_are_still_used() {
    let (not_a_folder, tables) = (tempfile::NamedTempFile::new().unwrap(), Tables::default());
    assert!(tables.build(not_a_folder.path(), 3, &|_| {}).is_err());
    assert_eq!(tables.complete_up_to(), 3);
}
