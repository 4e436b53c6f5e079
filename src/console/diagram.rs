use crate::rules::{Color, Point, Position};

/// The board with its lines, for a terminal that shows no pictures.
pub fn diagram(position: Position) -> String {
    let points = |rank| (0..position.variant().files()).filter_map(move |file| Point::new(file, rank));
    let mut lines = Vec::new();
    for rank in (0..Point::RANKS).rev() {
        let stones = points(rank).map(|point| match position.stone_at(point) {
            Some(Color::White) => "W",
            Some(Color::Black) => "B",
            None => "·",
        });
        lines.push(format!("  {}  {}", rank + 1, stones.collect::<Vec<_>>().join("───")));
        if rank > 0 {
            let diagonals = points(rank).skip(1).map(|right| if right.is_strong() { " ╱ │" } else { " ╲ │" });
            lines.push(format!("     │{}", diagonals.collect::<String>()));
        }
    }
    let files: Vec<_> = points(0).map(|point| char::from(b'a' + point.file()).to_string()).collect();
    lines.push(format!("     {}", files.join("   ")));
    lines.join("\n")
}
