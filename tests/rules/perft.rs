use fanorona_bot::rules::{Position, perft};

const QUICK_LIMIT: u64 = 1_000_000;

/// Checks the reference counts that pass `wanted`, and says how many did.
fn check(wanted: impl Fn(u64) -> bool) -> usize {
    let mut checked = 0;
    for row in super::rows(include_str!("../data/perft.tsv")) {
        let position = Position::parse(row[1], row[0].parse().unwrap()).unwrap();
        let counts = row[2].split(' ').map(|count| count.parse().unwrap());
        for (depth, count) in (1..).zip(counts).filter(|&(_, count)| wanted(count)) {
            assert_eq!(perft(position, depth), count, "{} at depth {depth}", row[3]);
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
