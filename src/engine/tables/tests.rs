use std::{fs, path::Path, sync::LazyLock, thread, time::Duration};

use super::{
    blocks::{BLOCK, MemoryBudget},
    census::Census,
    endings::Endings,
    file::{self, Damage},
    folder::Inspection,
    layout::TableLayout,
    loaded::{SIZES, Tables},
    packing::{Packed, Packer},
    placements::MOST_STONES,
    verdict::Verdict,
};
use crate::rules::{Board, Point, PointSet, Position, Symmetry, Variant};

pub static FOUR_STONES: LazyLock<Tables> =
    LazyLock::new(|| built(tempfile::tempdir().unwrap().path(), Endings::Standard, 4));
pub static DIMY: LazyLock<Tables> = LazyLock::new(|| dimy(MOST_STONES));

pub fn dimy(stones: u8) -> Tables {
    built(tempfile::tempdir().unwrap().path(), Endings::Dimy, stones)
}

fn built(folder: &Path, endings: Endings, stones: u8) -> Tables {
    let tables = Tables::default();
    tables.build(folder, endings, stones, &|_| {}).unwrap();
    tables
}

fn packed(entries: &[u8]) -> Packed {
    let mut packer = Packer::default();
    packer.add(0, entries).unwrap();
    packer.finish().unwrap()
}

/// Tables that hold only the one of `stones` stones, which calls every position drawn.
fn all_drawn(stones: u8) -> Tables {
    let layout = TableLayout::new(Endings::Standard, stones);
    let Packed(first) = packed(&[0; BLOCK]);
    let Packed(last) = packed(&vec![0; layout.len() % BLOCK]);
    let mut blocks = vec![first[0].clone(); layout.len() / BLOCK];
    blocks.extend(last);
    let table = file::hold_in_memory(layout, &Packed(blocks)).unwrap();
    let tables = Tables::default();
    _ = tables.slot(Endings::Standard, stones).set(table);
    tables
}

/// The deadline of five minutes is there only so that a hang fails.
fn wait_until(condition: impl Fn() -> bool) {
    for _ in 0..30_000 {
        if condition() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened");
}

fn counts(tables: &Tables, endings: Endings) -> Vec<String> {
    let mut rows = Vec::new();
    for census in tables.census(endings).unwrap() {
        let Census {
            ours,
            theirs,
            wins,
            draws,
            losses,
        } = census;
        rows.push(format!("{ours}\t{theirs}\t{wins}\t{draws}\t{losses}"));
    }
    rows
}

fn rows(file: &str) -> Vec<&str> {
    file.lines().filter(|row| !row.starts_with('#')).collect()
}

#[test]
fn counts_match_a_separate_solver() {
    assert_eq!(
        counts(&FOUR_STONES, Endings::Standard),
        rows(include_str!("../../../tests/data/endgames.tsv"))[..6]
    );
    assert_eq!(
        counts(&DIMY, Endings::Dimy),
        rows(include_str!("../../../tests/data/endgames-dimy.tsv"))
    );
}

#[test]
fn each_distance_follows_from_those_a_turn_later() {
    let mut random = fastrand::Rng::with_seed(1);
    assert_eq!(
        FOUR_STONES.audit(Endings::Standard, 20_000, &mut random),
        None
    );
    assert_eq!(DIMY.audit(Endings::Dimy, 5_000, &mut random), None);
}

#[test]
fn an_audit_finds_a_table_that_is_wrong() {
    let mut random = fastrand::Rng::with_seed(1);
    let wrong = all_drawn(2).audit(Endings::Standard, 100, &mut random);
    assert!(wrong.is_some());
}

/// The large tables take minutes to solve, but where their entries lie can be checked without them.
#[test]
fn every_size_gives_a_position_and_its_mirrors_an_entry_that_leads_back_to_them() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut points: Vec<_> = Variant::Standard.points().iter().collect();
    let bits = |side: &[Point]| side.iter().copied().collect::<PointSet>().bits();
    for stones in SIZES {
        let layout = TableLayout::new(Endings::Standard, stones);
        for (section, ours) in layout.list().iter().zip(1..) {
            let rows: Vec<_> = section.rows().collect();
            for _ in 0..200 {
                random.shuffle(&mut points);
                let (ours, theirs) = points[..stones.into()].split_at(ours);
                let board = Board {
                    ours: bits(ours),
                    theirs: bits(theirs),
                };
                let entry = layout.entry(board);
                let row = &rows[rows.partition_point(|row| row.start <= entry) - 1];
                let found = row.board(entry - row.start).unwrap();
                assert!(
                    Symmetry::images(board, Variant::Standard).any(|image| image == found),
                    "{board:?}"
                );
            }
        }
    }
}

#[test]
fn a_vela_uses_the_standard_tables_only_after_its_giving() {
    let probe = |text, variant| FOUR_STONES.probe(Position::parse(text, variant).unwrap());
    assert_eq!(
        probe("9/9/1BW6/9/9 w", Variant::Vela),
        Some(Verdict::Win(1))
    );
    assert_eq!(probe("9/9/1BW6/9/9 w", Variant::Simple), None);

    let tables = all_drawn(7);
    let probe = |variant| tables.probe(Position::parse("BBBBB4/9/1BW6/9/9 w", variant).unwrap());
    assert_eq!(
        [Variant::Standard, Variant::Vela].map(probe),
        [Some(Verdict::Draw), None]
    );
}

#[test]
fn a_table_too_large_for_memory_is_read_in_blocks_and_late_damage_gives_no_wrong_answer() {
    let folder = tempfile::tempdir().unwrap();
    let layout = TableLayout::new(Endings::Standard, 6);
    let entry = |index: usize| (index / BLOCK % 251) as u8;
    let mut entries = vec![0; layout.len()];
    for (number, block) in entries.chunks_mut(BLOCK).enumerate() {
        block.fill(entry(number * BLOCK));
    }
    file::save(folder.path(), &layout, &packed(&entries)).unwrap();
    let table = file::load(folder.path(), Endings::Standard, 6, MemoryBudget::Modest)
        .unwrap()
        .unwrap();
    let blocks = &table.entries;
    assert!(!blocks.fits_in_memory());
    for index in (0..layout.len()).step_by(99_991) {
        assert_eq!(blocks.get(index), Some(entry(index)));
    }

    let path = file::path(folder.path(), Endings::Standard, 6);
    let mut bytes = fs::read(&path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(path, bytes).unwrap();
    assert_eq!(blocks.get(layout.len() - 1), None);
}

#[test]
fn a_capture_that_comes_too_late_does_not_win() {
    assert_eq!(Verdict::Win(3).after_quiet_turns(97), Verdict::Win(3));
    assert_eq!(Verdict::Win(3).after_quiet_turns(98), Verdict::Draw);
}

#[test]
fn damage_is_detected_and_mended() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    built(folder, Endings::Standard, 3);
    built(folder, Endings::Dimy, 3);
    let read = |endings, stones| fs::read(file::path(folder, endings, stones)).unwrap();
    let sound = read(Endings::Standard, 3);

    let mut damaged_files = vec![
        read(Endings::Standard, 2),
        read(Endings::Dimy, 3),
        Vec::new(),
        sound[..sound.len() - 1].to_vec(),
        [&sound[..], &[0]].concat(),
    ];
    // These lie in each field of the header, the width, a block's length and a block.
    for index in [0, 10, 11, 12, 16, 17, 2000] {
        let mut flipped = sound.clone();
        flipped[index] ^= 1;
        damaged_files.push(flipped);
    }

    let path = file::path(folder, Endings::Standard, 3);
    for damaged in damaged_files {
        fs::write(&path, damaged).unwrap();
        let expected = Inspection {
            complete_up_to: 2,
            has_all_of_dimy: false,
            damaged: vec![path.clone()],
        };
        assert_eq!(Tables::inspect(folder), expected);

        let tables = Tables::default();
        tables.load(folder, MemoryBudget::Modest);
        tables.build(folder, Endings::Standard, 3, &|_| {}).unwrap();
        assert_eq!(tables.complete_up_to(Variant::Standard), 3);
        assert_eq!(read(Endings::Standard, 3), sound);
    }
}

/// A file of format 1, with a right checksum, that calls every position drawn.
fn uncompressed_file(stones: u8) -> Vec<u8> {
    let entries = vec![0; TableLayout::new(Endings::Standard, stones).len()];
    let mut bytes = b"FANORONATB".to_vec();
    bytes.extend([1, stones]);
    bytes.extend(crc32fast::hash(&entries).to_le_bytes());
    bytes.extend(entries);
    bytes
}

#[test]
fn files_of_an_old_format_are_ignored_and_built_again() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let path = |stones| file::path(folder, Endings::Standard, stones);
    for stones in [2, 3] {
        fs::write(path(stones), uncompressed_file(stones)).unwrap();
    }
    let won = Position::parse("9/9/1BW6/9/9 w", Variant::Standard).unwrap();

    let tables = Tables::default();
    let ignored = tables.load(folder, MemoryBudget::Modest);
    assert!(
        matches!(ignored[..], [(_, Damage::Version), (_, Damage::Version)]),
        "{ignored:?}"
    );
    assert_eq!(tables.probe(won), None);

    tables.build(folder, Endings::Standard, 2, &|_| {}).unwrap();
    assert_eq!(tables.probe(won), Some(Verdict::Win(1)));
    // The file beyond the size that was asked for stays, and is still ignored.
    let expected = Inspection {
        complete_up_to: 2,
        has_all_of_dimy: false,
        damaged: vec![path(3)],
    };
    assert_eq!(Tables::inspect(folder), expected);
}

#[test]
fn whoever_builds_any_tables_in_the_background_builds_all_of_dimy_first() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(file::path(folder.path(), Endings::Standard, 2), "damaged").unwrap();
    let tables = Tables::load_or_build_in_background(folder.path(), 2);
    assert!(tables.wait_for_dimy());
    wait_until(|| tables.complete_up_to(Variant::Standard) == 2);
    assert_eq!(
        Tables::inspect(folder.path()),
        Inspection {
            complete_up_to: 2,
            has_all_of_dimy: true,
            damaged: vec![]
        }
    );
}

#[test]
fn tables_that_cannot_be_saved_are_still_used() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let tables = Tables::default();
    assert!(
        tables
            .build(not_a_folder.path(), Endings::Standard, 3, &|_| {})
            .is_err()
    );
    assert_eq!(tables.complete_up_to(Variant::Standard), 3);
}
