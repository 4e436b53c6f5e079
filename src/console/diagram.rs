//! The board with its lines and marks, for a terminal that shows no pictures.

use crate::{
    chat::{ConsoleText, Mark, Words},
    render::Scene,
    rules::{Color, Point, Step, Turn},
};

/// Under the board stands a key to just the marks that are on it.
pub fn diagram(scene: &Scene, words: Words) -> String {
    let variant = scene.position.variant();
    let (mut ranks, mut files): (Vec<_>, Vec<_>) = (
        (0..Point::RANKS).rev().collect(),
        (0..variant.files()).collect(),
    );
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
            let diagonals = points.iter().skip(1).map(|right| {
                if right.is_strong() {
                    " ╲ │"
                } else {
                    " ╱ │"
                }
            });
            lines.push(format!("     │{}", diagonals.collect::<String>()));
        }
        let row = points
            .iter()
            .map(|&point| cell(scene, point))
            .collect::<Vec<_>>()
            .join("─");
        let row = row
            .strip_prefix('─')
            .map_or_else(|| row.clone(), |rest| format!(" {rest}"));
        lines.push(format!("  {} {}", rank + 1, row.trim_end_matches('─')));
    }
    let letters: Vec<_> = files
        .iter()
        .map(|file| char::from(b'a' + file).to_string())
        .collect();
    lines.push(format!("     {}", letters.join("   ")));
    let key = Mark::ALL.into_iter().filter_map(|wanted| {
        let example = variant
            .points()
            .iter()
            .find(|&point| mark(scene, point) == Some(wanted))?;
        Some(format!(
            "{} {}",
            cell(scene, example).trim_matches('─'),
            ConsoleText::Meaning(wanted).say(words)
        ))
    });
    let key = key.collect::<Vec<_>>().join("   ");
    lines.extend((!key.is_empty()).then(|| format!("  {key}")));
    lines.join("\n")
}

/// Three characters.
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

/// Where several apply, the last turn comes before what could follow it.
fn mark(scene: &Scene, point: Point) -> Option<Mark> {
    let is_empty = scene.shown().stone_at(point).is_none();
    let planned = scene.suggestion.iter().flat_map(Turn::steps);
    let next: Vec<Step> = scene.options.iter().copied().chain(planned).collect();
    let is_picked = scene
        .selected
        .or(scene.suggestion.map(|turn| turn.origin()))
        == Some(point);
    Mark::ALL.into_iter().find(|mark| match mark {
        Mark::Moved => scene.path.is_some_and(|turn| turn.destination() == point),
        Mark::Left => scene
            .path
            .is_some_and(|turn| turn.steps().any(|step| step.from == point)),
        Mark::Taken => scene.path.is_some_and(|turn| turn.taken().contains(point)),
        Mark::Movable => is_picked || scene.movable.contains(point),
        Mark::Target => is_empty && next.iter().any(|step| step.to == point),
        Mark::Threatened => next.iter().any(|step| step.taken.contains(point)),
        Mark::Strong => scene.strong_points && is_empty && point.is_strong(),
    })
}
