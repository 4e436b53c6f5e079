//! The board with its lines and marks, for a terminal that shows no pictures.

use crate::{
    chat::{ConsoleText, Mark, Words},
    render::{BoardChoice, Scene},
    rules::{Color, Point, Step, Turn},
};

/// Draws the board, and under it a key to the marks that are on it.
pub fn diagram(scene: &Scene, words: Words) -> String {
    let mut ranks: Vec<_> = (0..Point::RANKS).rev().collect();
    let mut files: Vec<_> = (0..scene.position.variant().files()).collect();
    if scene.flipped {
        ranks.reverse();
        files.reverse();
    }

    let mut lines = Vec::new();
    for rank in ranks {
        let points: Vec<_> = files
            .iter()
            .filter_map(|&file| Point::new(file, rank))
            .collect();
        if !lines.is_empty() {
            lines.push(format!("     {}", links_above(&points)));
        }
        lines.push(format!("  {} {}", rank + 1, row(scene, &points)));
    }
    let letters: Vec<_> = files
        .iter()
        .map(|file| char::from(b'a' + file).to_string())
        .collect();
    lines.push(format!("     {}", letters.join("   ")));

    let key = key(scene, words);
    if !key.is_empty() {
        lines.push(format!("  {key}"));
    }
    lines.join("\n")
}

/// The upright and diagonal lines that join these points to the rank above.
fn links_above(points: &[Point]) -> String {
    let mut links = String::from("│");
    for right in points.iter().skip(1) {
        links.push_str(if right.is_strong() {
            " ╲ │"
        } else {
            " ╱ │"
        });
    }
    links
}

/// The points of a rank, on a line that does not stick out past the first and the last.
fn row(scene: &Scene, points: &[Point]) -> String {
    let cells: Vec<_> = points.iter().map(|&point| cell(scene, point)).collect();
    let row = cells.join("─");
    let row = row.trim_end_matches('─');
    match row.strip_prefix('─') {
        Some(rest) => format!(" {rest}"),
        None => row.into(),
    }
}

/// An example of each mark that is on the board, with its meaning.
fn key(scene: &Scene, words: Words) -> String {
    let points = scene.position.variant().points();
    let mut entries = Vec::new();
    for wanted in Mark::ALL {
        if let Some(point) = points
            .iter()
            .find(|&point| mark(scene, point) == Some(wanted))
        {
            let example = cell(scene, point);
            let meaning = ConsoleText::Meaning(wanted).say(words);
            entries.push(format!("{} {meaning}", example.trim_matches('─')));
        }
    }
    entries.join("   ")
}

/// Draws a point, three characters wide.
fn cell(scene: &Scene, point: Point) -> String {
    let stone = match scene.shown().stone_at(point) {
        Some(Color::White) => 'W',
        Some(Color::Black) => 'B',
        None => '·',
    };
    match mark(scene, point) {
        Some(Mark::Moved) => format!("[{stone}]"),
        Some(Mark::Left) => "─o─".into(),
        Some(Mark::Taken) => "─x─".into(),
        Some(Mark::Movable) => format!("({stone})"),
        Some(Mark::Target) => "─*─".into(),
        Some(Mark::Threatened) => format!(">{stone}<"),
        Some(Mark::Strong) => "─+─".into(),
        None => format!("─{stone}─"),
    }
}

/// The mark on a point. Where several apply, those of the last turn win over those of the next.
fn mark(scene: &Scene, point: Point) -> Option<Mark> {
    let is_empty = scene.shown().stone_at(point).is_none();
    let planned = scene.suggestion.iter().flat_map(Turn::steps);
    let offered = scene.choices.iter().filter_map(|choice| choice.step());
    let next: Vec<Step> = offered.chain(planned).collect();
    let is_suggested = scene.suggestion.is_some_and(|turn| turn.origin() == point);
    let can_move = scene.choices.iter().any(|choice| match choice {
        BoardChoice::Stone(stone) => *stone == point,
        BoardChoice::Step(step) => step.from == point,
    });
    Mark::ALL.into_iter().find(|mark| match mark {
        Mark::Moved => scene.path.is_some_and(|turn| turn.destination() == point),
        Mark::Left => scene
            .path
            .is_some_and(|turn| turn.steps().any(|step| step.from == point)),
        Mark::Taken => scene.path.is_some_and(|turn| turn.taken().contains(point)),
        Mark::Movable => is_suggested || can_move,
        Mark::Target => is_empty && next.iter().any(|step| step.to == point),
        Mark::Threatened => next.iter().any(|step| step.taken.contains(point)),
        Mark::Strong => scene.strong_points && is_empty && point.is_strong(),
    })
}
