//! The counts of sequences of turns, against a reference.

use fanorona_bot::rules::{Position, perft};

const QUICK_LIMIT: u64 = 1_000_000;

/// Checks the reference counts that pass `wanted`, and says how many did.
fn check(wanted: impl Fn(u64) -> bool) -> usize {
    let mut checked = 0;
    for row in super::rows(include_str!("../data/perft.tsv")) {
        let [variant, position, counts, name, ..] = row[..] else {
            panic!("{row:?} has too few fields");
        };
        let position = Position::parse(position, variant.parse().unwrap()).unwrap();
        let counts = counts.split(' ').map(|count| count.parse().unwrap());
        for (depth, count) in (1..).zip(counts).filter(|&(_, count)| wanted(count)) {
            assert_eq!(perft(position, depth), count, "{name} at depth {depth}");
            checked += 1;
        }
    }
    checked
}

#[test]
fn counts_match_the_reference() {
    assert_eq!(check(|count| count <= QUICK_LIMIT), 58);
}

#[test]
#[ignore = "counts 186 million sequences"]
fn deep_counts_match_the_reference() {
    assert_eq!(check(|count| count > QUICK_LIMIT), 3);
}
