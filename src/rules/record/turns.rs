//! Gathers words into turns and plays them. A turn may have spaces in it, so the board must tell
//! where it ends.

use super::{Cause, RecordError, TurnNumber, tokens::RecordToken, word};
use crate::rules::{Color, Game, Opening, Point, Position, Reading, TurnError, typed::TypedTurn};

/// This is far more than the longest chain takes with every word spelt out.
const MAX_TURN_BYTES: usize = 1000;

/// A turn number that the record gave.
#[derive(Clone, Copy)]
struct GivenNumber {
    number: TurnNumber,
    /// How many turns stood before it.
    turns_before: usize,
}

pub(super) struct TurnReader {
    game: Game,
    /// The words of the turn that is being read.
    pending: String,
    first_number: Option<GivenNumber>,
    /// The last number that was in order, from which errors count.
    last_number: GivenNumber,
    numbers_seen: usize,
}

impl TurnReader {
    pub fn new(start: Position) -> Self {
        let game = Game::new(start);
        let last_number = GivenNumber {
            number: TurnNumber::of(&game, 0),
            turns_before: 0,
        };
        Self {
            game,
            pending: String::new(),
            first_number: None,
            last_number,
            numbers_seen: 0,
        }
    }

    pub fn add(&mut self, token: &RecordToken<'_>) -> Result<(), RecordError> {
        match *token {
            RecordToken::Word { text, begins_line } => self.add_word(text, begins_line),
            RecordToken::Number(number, text) => self.add_number(number, text),
            RecordToken::Score(..) => Ok(()),
        }
    }

    /// Plays the words that have been gathered, as one whole turn.
    pub fn play_pending(&mut self) -> Result<(), RecordError> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let played = match self.game.position().parse_turn(&self.pending) {
            Ok(turn) => self.game.try_play(turn).map_err(|_| Cause::GameOver),
            Err(TurnError::Empty | TurnError::NotATurn) => Err(TurnError::NotATurn.into()),
            Err(_) if self.game.outcome().is_some() => Err(Cause::GameOver),
            Err(error) => Err(error.into()),
        };
        played.map_err(|cause| self.error(cause, &self.pending))?;
        self.pending.clear();
        Ok(())
    }

    pub fn into_game(self) -> Game {
        self.game
    }

    /// Places an error at the turn after those that were played.
    pub fn at_next_turn(&self, error: RecordError) -> RecordError {
        let played = self.game.turns().len();
        let since_last_number = played - self.last_number.turns_before;
        RecordError {
            turn: Some(played + 1),
            number: Some(self.last_number.number.after(since_last_number)),
            ..error
        }
    }

    fn error(&self, cause: Cause, text: &str) -> RecordError {
        self.at_next_turn(cause.about(text))
    }

    fn add_number(&mut self, number: usize, text: &str) -> Result<(), RecordError> {
        self.play_pending()?;

        let side = self.game.position().side_to_move();
        let given = GivenNumber {
            number: TurnNumber { number, side },
            turns_before: self.game.turns().len(),
        };
        let first = *self.first_number.get_or_insert(given);
        if !self.is_in_order(first, given) {
            return Err(self.error(Cause::TurnNumber, text));
        }
        self.numbers_seen += 1;
        self.last_number = given;
        Ok(())
    }

    /// Numbers may count pairs of turns or single ones, and may begin anywhere.
    fn is_in_order(&self, first: GivenNumber, given: GivenNumber) -> bool {
        let Some(rise) = given.number.number.checked_sub(first.number.number) else {
            return false;
        };
        let turns = given.turns_before - first.turns_before;

        let whites_turns_begun = match first.number.side {
            Color::White => turns / 2,
            Color::Black => turns.div_ceil(2),
        };
        let every_turn_has_a_number = self.numbers_seen == turns;
        let plain_count = if every_turn_has_a_number {
            turns
        } else {
            turns / 2
        };
        rise == whites_turns_begun || rise == plain_count
    }

    fn add_word(&mut self, text: &str, begins_line: bool) -> Result<(), RecordError> {
        if self.pending.len() + text.len() > MAX_TURN_BYTES {
            self.play_pending()?;
            return Err(self.error(TurnError::NotATurn.into(), text));
        }

        if !self.pending.is_empty() && self.continues_pending(text, begins_line) {
            self.pending.push(' ');
            self.pending.push_str(text);
            return Ok(());
        }

        self.play_pending()?;
        if !is_decoration(text) {
            self.pending.push_str(text);
        }
        Ok(())
    }

    /// Whether the word `text` belongs to the pending turn, and does not begin the next.
    fn continues_pending(&self, text: &str, begins_line: bool) -> bool {
        let new_points = word::point_names(text);
        let Some(next_point) = new_points.first() else {
            // The last space lets a Spanish `a` wait for its point.
            let longer = format!("{} {text} ", self.pending);
            return !begins_line
                && (TypedTurn::parse(&longer).is_ok() || Opening::from_name(&longer).is_some());
        };

        let is_hyphenated =
            self.pending.ends_with(word::is_dash) || text.starts_with(word::is_dash);
        match word::point_names(&self.pending).as_slice() {
            // The pending text is a word such as "from".
            [] => !begins_line && TypedTurn::parse(&format!("{} {text}", self.pending)).is_ok(),
            [_origin] => is_hyphenated || !begins_line,
            [.., last_point] => {
                let looks_like_a_step =
                    new_points.len() == 1 || last_point.eq_ignore_ascii_case(next_point);
                let is_joined = is_hyphenated || (!begins_line && looks_like_a_step);
                is_joined && self.may_step_to(next_point)
            }
        }
    }

    /// A chain goes on to an empty point, whereas the next turn begins on an enemy stone.
    fn may_step_to(&self, point_name: &str) -> bool {
        let position = self.game.position();
        let turns = match position.read(&self.pending) {
            Reading::Continue(chain) => chain.turn().into_iter().collect(),
            // A final hyphen may settle it. The stone that an approach would take can then move.
            Reading::Ask(turns) => position
                .parse_turn(&self.pending)
                .map_or(turns, |turn| vec![turn]),
            Reading::Play(_) | Reading::Refuse(_) => return self.ends_in_spanish_to(point_name),
        };

        let mut enemies_left = position.stones(!position.side_to_move());
        for turn in turns {
            enemies_left = enemies_left - turn.taken();
        }
        Point::parse(point_name).is_none_or(|point| !enemies_left.contains(point))
    }

    /// Whether the pending text ends in an `a` that leads to this point, and is not an approach.
    fn ends_in_spanish_to(&self, point_name: &str) -> bool {
        if !self.pending.ends_with(" a") {
            return false;
        }
        let longer = format!("{} {point_name}", self.pending);
        !matches!(self.game.position().read(&longer), Reading::Refuse(_))
    }
}

/// Whether `text` is a bullet, a rule of a table, or the dots that stand for White's turn.
fn is_decoration(text: &str) -> bool {
    text.chars()
        .all(|character| word::is_dash(character) || ".…,|•=_".contains(character))
}
