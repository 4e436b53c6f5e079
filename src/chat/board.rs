//! The message that shows a match.

use super::{
    Button, Style, Words,
    context::Context,
    control::{Control, GameRef},
    markup,
    painter::{Content, Draft, Figure},
    phrases::{ball, points},
};
use crate::{
    model::{AbortCause, Match, Theme, TimeControl},
    render::{Footer, Nameplate, Scene},
    rules::{ByColor, Color, Game, Outcome, Point, Position, Turn},
};

/// How a board is shown to those who will see it.
#[derive(Clone, Copy)]
pub struct Audience {
    pub words: Words,
    pub theme: Theme,
    pub flipped: bool,
    pub text_board: bool,
}

impl Audience {
    pub fn public(state: &Match) -> Self {
        let text_board = state.humans().any(|player| player.settings.text_board);
        Self { words: Words::new(state.language()), theme: state.theme(), flipped: false, text_board }
    }

    /// The asker alone, who plays `color` on this board.
    pub fn private(cx: &Context, color: Option<Color>) -> Self {
        let settings = cx.caller.settings();
        let flipped = settings.flip && color == Some(Color::Black);
        Self { words: cx.words, theme: cx.theme(), flipped, text_board: settings.text_board }
    }

    pub fn scene(self, position: Position, players: ByColor<Nameplate>, footer: Footer) -> Scene {
        Scene { theme: self.theme, flipped: self.flipped, ..Scene::new(position, players, footer) }
    }

    /// The board after the first `turns` of the game, with the last of them drawn on it.
    pub fn scene_after(self, game: &Game, turns: usize, players: ByColor<Nameplate>, footer: Footer) -> Scene {
        let last = turns.checked_sub(1);
        let before = game.positions()[last.unwrap_or(0)];
        Scene { path: last.map(|index| game.turns()[index]), ..self.scene(before, players, footer) }
    }

    /// The lines with the picture, its alt text, and the board in words for those who asked for it.
    pub fn draft(self, scene: Scene, lines: impl IntoIterator<Item = String>) -> Draft {
        let shown = scene.shown();
        let stones = Color::ALL.map(|color| {
            let (side, stones) = (self.words.color(color), shown.stones(color));
            say!(self.words, "alt-stones", side = side, count = stones.len(), points = points(stones))
        });
        let last_turn = scene
            .path
            .map(|turn| say!(self.words, "alt-turn", turn = turn.to_string(), takes = self.words.takes(turn.taken())));
        let alt = [say!(self.words, "alt-board", status = scene.footer.text.as_str())]
            .into_iter()
            .chain(last_turn)
            .chain(stones.clone());
        let figure = Figure { alt: alt.collect::<Vec<_>>().join(" "), content: Content::Board(Box::new(scene)) };
        let in_words = stones.into_iter().chain([grid(shown)]).filter(|_| self.text_board);
        Draft::from_lines(lines.into_iter().chain(in_words)).with_file(figure)
    }
}

fn grid(position: Position) -> String {
    let files = || 0..position.variant().files();
    let ranks = (0..Point::RANKS).rev().map(|rank| {
        let stones = files().map(|file| match Point::new(file, rank).and_then(|point| position.stone_at(point)) {
            Some(Color::White) => " W",
            Some(Color::Black) => " B",
            None => " .",
        });
        format!("{}{}", rank + 1, stones.collect::<String>())
    });
    let letters: String = files().flat_map(|file| [' ', char::from(b'a' + file)]).collect();
    format!("```\n{}\n {letters}\n```", ranks.collect::<Vec<_>>().join("\n"))
}

/// The board as it stands, under `news`.
pub fn message(state: &Match, audience: Audience, news: String) -> Draft {
    let words = audience.words;
    let scene = picture(state, &state.game, state.outcome, audience);
    let status = state.outcome.map_or_else(|| to_move(state, words), |outcome| result(state, outcome, words));
    audience.draft(scene, [news, status]).with_buttons(buttons(state, words))
}

/// The picture that will be posted if `turn` is played.
pub fn picture_after(state: &Match, turn: Turn) -> Option<Scene> {
    let mut game = state.game.clone();
    game.try_play(turn).ok()?;
    Some(picture(state, &game, game.outcome(), Audience::public(state)))
}

fn picture(state: &Match, game: &Game, outcome: Option<Outcome>, audience: Audience) -> Scene {
    let footer = audience.words.footer(game.position(), outcome);
    audience.scene_after(game, game.turns().len(), audience.words.nameplates(&state.seats), footer)
}

/// The board as it stands, for the asker alone.
pub fn private_message(cx: &Context, state: &Match, news: String) -> Draft {
    message(state, Audience::private(cx, state.color_of(cx.caller.user())), news)
}

/// Who plays, and on what terms.
pub fn heading(state: &Match, words: Words) -> String {
    let (white, black) = (words.bold_name(&state.seats.white), words.bold_name(&state.seats.black));
    let terms = words.terms(state.game.start(), state.rated, state.clock.control);
    say!(words, "game-heading", id = state.id.0, white = white, black = black, terms = terms)
}

pub fn last_turn(state: &Match, words: Words) -> String {
    let player = words.bold_name(&state.seats[!state.side_to_move()]);
    state.game.turns().last().map(|&turn| played(player, turn, words)).unwrap_or_default()
}

pub fn aborted(state: &Match, cause: AbortCause, words: Words) -> String {
    match cause {
        AbortCause::Player(color) => say!(words, "aborted-by-player", player = words.bold_name(&state.seats[color])),
        AbortCause::Moderator => say!(words, "aborted-by-moderator"),
        AbortCause::Time => say!(words, "aborted-on-time"),
    }
}

pub fn played(player: String, turn: Turn, words: Words) -> String {
    say!(words, "played", player = player, turn = markup::code(turn), count = turn.taken().len())
}

pub fn move_button(state: &Match, words: Words) -> Button {
    Button::new(Style::Primary, say!(words, "button-move"), &Control::Move(state.id))
}

pub fn learn_button(words: Words) -> Button {
    Button::new(Style::Plain, say!(words, "button-learn"), &Control::Lesson(0))
}

fn to_move(state: &Match, words: Words) -> String {
    let color = state.side_to_move();
    let player = format!("{} {}", ball(color), words.address(&state.seats[color]));
    let Some(deadline) = state.clock.deadline.filter(|_| !state.awaits_computer()) else {
        return say!(words, "computer-thinking", player = player);
    };
    let line = say!(words, "to-move", player = player, deadline = markup::countdown(deadline));
    let TimeControl::Increment { .. } = state.clock.control else { return line };
    let clocks = Color::ALL.map(|color| {
        let seconds = state.clock.allowance[color].as_secs();
        format!("{} {}:{:02}", ball(color), seconds / 60, seconds % 60)
    });
    format!("{line}\n⏱️ {}", clocks.join(" · "))
}

fn result(state: &Match, outcome: Outcome, words: Words) -> String {
    let players = Color::ALL.map(|color| {
        let trophy = if outcome.winner == Some(color) { " 🏆" } else { "" };
        let rating = state.rating_changes.map(|changes| {
            let (before, after) = (changes[color].before.round(), changes[color].after.round());
            format!(" · {after} ({:+})", (after - before) as i64)
        });
        format!("{} {}{trophy}{}", ball(color), words.address(&state.seats[color]), rating.unwrap_or_default())
    });
    let unrated = if state.rated && state.rating_changes.is_none() {
        format!("\n{}", say!(words, "not-rated"))
    } else {
        String::new()
    };
    format!("**{}**\n{}{unrated}", words.ending(outcome), players.join("\n"))
}

fn buttons(state: &Match, words: Words) -> Vec<Button> {
    let (mut buttons, game) = (Vec::new(), GameRef::Stored(state.id));
    if state.is_live() {
        buttons.push(move_button(state, words));
        if state.computer().is_some() {
            buttons.push(Button::new(Style::Plain, say!(words, "button-hint"), &Control::Hint(state.id)));
        }
        if !state.both_have_moved() {
            buttons.push(learn_button(words));
        }
    } else {
        buttons.push(Button::new(Style::Primary, say!(words, "button-rematch"), &Control::Rematch(state.id)));
        if !state.game.turns().is_empty() {
            buttons.push(Button::new(Style::Plain, say!(words, "button-replay"), &Control::Replay(game)));
            buttons.push(Button::new(Style::Plain, say!(words, "button-analyze"), &Control::Analyze(game)));
        }
    }
    buttons
}
