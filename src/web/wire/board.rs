//! A board for the page to draw: its stones, the turns that led to them, and its marks.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use crate::{
    chat::Content,
    render::{
        Evaluation, Footer, LineReplay, Nameplate, Replay, Scene, TURN_LETTERS, portrait_png,
    },
    rules::{Color, Game, Point, Position, Step, Turn},
};

/// `game` is the match whose board this is, if it is one's.
pub fn board(content: &Content, game: Option<&Game>) -> Option<Value> {
    let mut board = match content {
        Content::Board(scene) => of_scene(scene),
        Content::Evaluation(evaluation) => of_evaluation(evaluation),
        Content::Line(line) => of_line(line),
        Content::Replay(replay) => of_replay(replay),
        _ => return None,
    };
    if let Some(game) = game {
        list_turns(&mut board, game);
    }
    Some(board)
}

fn of_scene(scene: &Scene) -> Value {
    let mover = scene.position.side_to_move();
    let earlier = scene.earlier.map(|earlier| turn(earlier, !mover));
    let last = scene.path.map(|last| turn(last, mover));

    let mut plans = Vec::new();
    plans.extend(scene.mistake.map(|mistake| plan(mistake, "mistake", "?")));
    plans.extend(
        scene
            .suggestion
            .map(|suggestion| plan(suggestion, "plan", "")),
    );
    for (&lettered, letter) in scene.lettered.iter().zip(TURN_LETTERS) {
        plans.push(plan(lettered, "plan", letter));
    }

    let shown = scene.shown();
    let points = shown.variant().points();
    let strong = points.iter().filter(|point| point.is_strong());
    json!({
        "points": names(points.iter()),
        "strongPoints": names(strong),
        "marksStrongPoints": scene.strong_points,
        "isFlipped": scene.flipped,
        "stones": stones(shown),
        "turns": earlier.into_iter().chain(last).collect::<Vec<_>>(),
        "listsTurns": false,
        "plays": false,
        "plans": plans,
        "names": by_color(|color| json!(scene.players[color].name)),
        "portraits": by_color(|color| json!(portrait_url(&scene.players[color]))),
        "caption": caption(&scene.footer),
        "evaluation": null,
    })
}

fn portrait_url(player: &Nameplate) -> Option<String> {
    let png = portrait_png(player.portrait?).ok()?;
    Some(format!(
        "data:image/png;base64,{}",
        BASE64_STANDARD.encode(png)
    ))
}

fn of_evaluation(evaluation: &Evaluation) -> Value {
    let mut board = of_scene(&evaluation.scene);
    board["evaluation"] = json!({
        "whitePercent": evaluation.white_percent,
        "labels": by_color(|color| json!(evaluation.labels[color])),
    });
    board
}

/// A line opens on its first position, with its first turn marked, and then plays itself.
fn of_line(line: &LineReplay) -> Value {
    let mut position = line.start;
    let mut turns = Vec::new();
    for (next, text) in &line.turns {
        let mover = position.side_to_move();
        let mut entry = turn(*next, mover);
        entry["caption"] = json!({ "color": side(mover), "text": text });
        turns.push(entry);
        position = position.play_unchecked(*next);
    }

    let mut board = of_scene(&line.first_scene());
    board["stones"] = stones(position);
    board["turns"] = turns.into();
    board["listsTurns"] = true.into();
    board["plays"] = true.into();
    board
}

fn of_replay(replay: &Replay) -> Value {
    let footer = replay.result.as_ref().or(replay.footers.last());
    let scene = Scene::new(
        replay.game.position(),
        replay.players.clone(),
        footer.cloned().unwrap_or_default(),
    );
    let mut board = of_scene(&scene);
    list_turns(&mut board, &replay.game);
    board["plays"] = true.into();
    board
}

fn list_turns(board: &mut Value, game: &Game) {
    let played = game.turns().iter().zip(game.positions());
    board["turns"] = played
        .map(|(&next, before)| turn(next, before.side_to_move()))
        .collect();
    board["listsTurns"] = true.into();
}

fn turn(turn: Turn, by: Color) -> Value {
    json!({ "by": side(by), "text": turn.to_string(), "steps": steps(turn) })
}

fn plan(turn: Turn, kind: &str, label: &str) -> Value {
    json!({ "kind": kind, "label": label, "steps": steps(turn) })
}

fn steps(turn: Turn) -> Vec<Value> {
    turn.steps().map(step).collect()
}

/// Its victims come in the order in which they fall, the nearest first.
pub fn step(step: Step) -> Value {
    let mut taken: Vec<_> = step.taken.iter().collect();
    taken.sort_by_key(|point| {
        point.file().abs_diff(step.from.file()) + point.rank().abs_diff(step.from.rank())
    });
    json!({ "from": step.from.to_string(), "to": step.to.to_string(), "taken": names(taken) })
}

fn caption(footer: &Footer) -> Value {
    json!({ "color": footer.stone_color.map(side), "text": footer.text })
}

fn stones(position: Position) -> Value {
    by_color(|color| names(position.stones(color).iter()))
}

fn names(points: impl IntoIterator<Item = Point>) -> Value {
    points.into_iter().map(|point| point.to_string()).collect()
}

pub fn by_color(value: impl Fn(Color) -> Value) -> Value {
    json!({ "white": value(Color::White), "black": value(Color::Black) })
}

pub const fn side(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}
