//! Finds files that import one another in a circle.

use std::collections::{BTreeSet, VecDeque};

use super::imports::Import;

/// The shortest circle through each file that is in one, in words.
pub fn circles(imports: &[Import]) -> BTreeSet<String> {
    let files: BTreeSet<&str> = imports.iter().map(|import| import.from.as_str()).collect();
    files
        .into_iter()
        .filter_map(|file| shortest_circle(imports, file))
        .map(describe)
        .collect()
}

/// Searches breadth first for a chain of imports from `start` back to it.
fn shortest_circle<'a>(imports: &'a [Import], start: &'a str) -> Option<Vec<&'a Import>> {
    let mut seen = BTreeSet::new();
    let mut chains = VecDeque::from([(start, Vec::new())]);
    while let Some((end, chain)) = chains.pop_front() {
        for import in imports.iter().filter(|import| import.from == end) {
            if !seen.insert(&import.to) {
                continue;
            }
            let mut longer = chain.clone();
            longer.push(import);
            if import.to == start {
                return Some(longer);
            }
            chains.push_back((&import.to, longer));
        }
    }
    None
}

/// Begins at the file whose name comes first, so that a circle reads the same however it was found.
fn describe(mut circle: Vec<&Import>) -> String {
    let first = (0..circle.len()).min_by_key(|&index| &circle[index].from);
    circle.rotate_left(first.unwrap());

    let mut steps = vec![circle[0].from.clone()];
    for import in circle {
        steps.push(format!("{} ({})", import.to, import.item));
    }
    steps.join(" -> ")
}
