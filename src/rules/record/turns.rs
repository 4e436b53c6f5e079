//! Gathers words into turns and plays them. A turn may have spaces in it, and the board says where it ends.

use super::{Cause, RecordError, TurnNumber, tokens::Token, word};
use crate::rules::{
    Color, Game, Opening, Point, PointSet, Position, Reading, TurnError, typed::TypedTurn,
};

/// Far more than the longest chain takes with every word spelt out.
const MAX_TURN_BYTES: usize = 1000;

pub(super) struct Replay {
    game: Game,
    /// The words of the turn in hand.
    pending: String,
    /// The first turn number, and how many turns stood before it.
    first_number: Option<(usize, usize)>,
    numbers_seen: usize,
    /// The last turn number that was in order, and how many turns stood before it.
    last_number: (TurnNumber, usize),
}

impl Replay {
    pub fn new(start: Position) -> Self {
        let game = Game::new(start);
        let last_number = (TurnNumber::of(&game, 0), 0);
        Self {
            game,
            pending: String::new(),
            first_number: None,
            numbers_seen: 0,
            last_number,
        }
    }

    pub fn add(&mut self, token: &Token<'_>) -> Result<(), RecordError> {
        match *token {
            Token::Word { text, begins_line } => self.add_word(text, begins_line),
            Token::Number(number, text) => {
                self.play_pending()?;
                if !self.fits(number) {
                    return Err(self.error(Cause::TurnNumber, text));
                }
                let side = self.game.position().side_to_move();
                self.last_number = (TurnNumber { number, side }, self.game.turns().len());
                Ok(())
            }
            Token::Score(..) => Ok(()),
        }
    }

    pub fn into_game(self) -> Game {
        self.game
    }

    /// Places an error at the turn after those that were played.
    pub fn at_next_turn(&self, error: RecordError) -> RecordError {
        let (played, (number, played_then)) = (self.game.turns().len(), self.last_number);
        RecordError {
            turn: Some(played + 1),
            number: Some(number.after(played - played_then)),
            ..error
        }
    }

    fn error(&self, cause: Cause, text: &str) -> RecordError {
        self.at_next_turn(cause.about(text))
    }

    /// Numbers may count pairs of turns or single ones, and begin anywhere.
    fn fits(&mut self, number: usize) -> bool {
        let played = self.game.turns().len();
        let (first, played_then) = *self.first_number.get_or_insert((number, played));
        let black_began =
            usize::from(self.game.positions()[played_then].side_to_move() == Color::Black);
        let since = played - played_then;
        let each_is_numbered = self.numbers_seen == since;
        self.numbers_seen += 1;
        let rise = number.checked_sub(first);
        rise == Some(usize::midpoint(since, black_began))
            || rise == Some(if each_is_numbered { since } else { since / 2 })
    }

    fn add_word(&mut self, text: &str, begins_line: bool) -> Result<(), RecordError> {
        if self.pending.len() + text.len() > MAX_TURN_BYTES {
            self.play_pending()?;
            return Err(self.error(TurnError::NotATurn.into(), text));
        }
        if self.pending.is_empty() || !self.goes_on_with(text, begins_line) {
            self.play_pending()?;
            // A bullet, a rule of a table, or the dots that stand for White's turn.
            if text
                .chars()
                .all(|character| word::is_dash(character) || ".…,|•=_".contains(character))
            {
                return Ok(());
            }
        } else {
            self.pending.push(' ');
        }
        self.pending.push_str(text);
        Ok(())
    }

    fn goes_on_with(&self, text: &str, begins_line: bool) -> bool {
        let names = word::point_names(text);
        let Some(first) = names.first() else {
            // The last space lets a Spanish `a` wait for its point.
            let longer = format!("{} {text} ", self.pending);
            return !begins_line
                && (TypedTurn::parse(&longer).is_ok() || Opening::from_name(&longer).is_some());
        };
        let so_far = word::point_names(&self.pending);
        let hyphenated = self.pending.ends_with(word::is_dash) || text.starts_with(word::is_dash);
        let repeats_a_point = so_far
            .last()
            .is_some_and(|last| last.eq_ignore_ascii_case(first));
        match so_far.len() {
            // As after "from".
            0 => !begins_line && TypedTurn::parse(&format!("{} {text}", self.pending)).is_ok(),
            1 => hyphenated || !begins_line,
            _ => {
                (hyphenated || (!begins_line && (names.len() == 1 || repeats_a_point)))
                    && self.may_step_to(first)
            }
        }
    }

    /// A chain goes on to an empty point, whereas the next turn begins on an enemy stone.
    fn may_step_to(&self, name: &str) -> bool {
        let position = self.game.position();
        let turns = match position.read(&self.pending) {
            Reading::Continue(chain) => chain.turn().into_iter().collect(),
            Reading::Ask(turns) => turns,
            Reading::Play(_) | Reading::Refuse(_) => {
                let a_means_to = || {
                    !matches!(
                        position.read(&format!("{} {name}", self.pending)),
                        Reading::Refuse(_)
                    )
                };
                return self.pending.ends_with(" a") && a_means_to();
            }
        };
        let taken = turns
            .iter()
            .fold(PointSet::EMPTY, |taken, turn| taken | turn.taken());
        Point::parse(name).is_none_or(|point| {
            !(position.stones(!position.side_to_move()) - taken).contains(point)
        })
    }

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
}
