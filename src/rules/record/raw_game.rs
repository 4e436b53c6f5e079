//! One game's tags and tokens, and the checks that make them a record.

use super::{
    Cause, MAX_TAGS, MAX_TURNS, Record, RecordError,
    score::Score,
    tag::Tag,
    tokens::{Token, Tokens},
    turns::Replay,
    variant_name, word,
};
use crate::rules::{ByColor, Game, Outcome, Position, Termination, Variant};

/// Room for a number and spaced-out steps with every turn.
const MAX_TOKENS: usize = 20 * MAX_TURNS;

pub(super) struct RawGame<'a> {
    tags: Vec<Tag<'a>>,
    tokens: Vec<Token<'a>>,
    /// What cut the tokens short. It is reported once the turns before it are played and counted.
    broken: Option<RecordError>,
}

impl<'a> RawGame<'a> {
    /// Takes the next game, up to its result or the next game's tags. There is none if only comments are left.
    pub fn take(source: &mut Tokens<'a>) -> Result<Option<Self>, RecordError> {
        let title = source.skip_title()?;
        let mut game = Self {
            tags: Vec::new(),
            tokens: Vec::new(),
            broken: None,
        };
        while let Some(tag) = source.next_tag()? {
            if game
                .tags
                .iter()
                .any(|earlier| earlier.name.eq_ignore_ascii_case(tag.name))
            {
                return Err(Cause::Tag.about(tag.text));
            } else if game.tags.len() == MAX_TAGS {
                return Err(Cause::TooLarge.into());
            }
            game.tags.push(tag);
        }
        game.take_tokens(source)?;
        if game.tags.is_empty() && game.tokens.is_empty() && game.broken.is_none() {
            return title.map_or(Ok(None), |title| Err(Cause::NoGame.about(title)));
        }
        Ok(Some(game))
    }

    fn take_tokens(&mut self, source: &mut Tokens<'a>) -> Result<(), RecordError> {
        while !matches!(self.tokens.last(), Some(Token::Score(..)))
            && self.tokens.len() <= MAX_TOKENS
        {
            match source.next_in_game() {
                Ok(Some(token)) => self.tokens.push(token),
                ended => {
                    self.broken = ended.err();
                    break;
                }
            }
        }
        let is_turn = |token: &&Token<'_>| matches!(token, Token::Word { text, .. } if word::holds_a_turn(text));
        let count = self.tokens.len();
        if count > MAX_TOKENS
            || (count > MAX_TURNS && self.tokens.iter().filter(is_turn).count() > MAX_TURNS)
        {
            return Err(Cause::TooLarge.into());
        }
        Ok(())
    }

    /// Whether the tokens were cut short by a fault, which more text might have mended.
    pub fn is_broken(&self) -> bool {
        self.broken.is_some()
    }

    pub fn into_record(mut self) -> Result<Record, RecordError> {
        let mut replay = Replay::new(self.start()?);
        self.tokens.iter().try_for_each(|token| replay.add(token))?;
        replay.play_pending()?;
        if let Some(error) = self.broken {
            return Err(replay.at_next_turn(error));
        }
        let mut record = Record::new(replay.into_game());
        (record.outcome, record.bare_score) = self.ending(&record.game)?;
        let mut value = |name| self.remove_tag(name).map(|tag| tag.value);
        record.players = ByColor {
            white: value("White"),
            black: value("Black"),
        };
        (record.date, record.time_control) = (value("Date"), value("TimeControl"));
        // The first turn tells the opening. Any other name for it is the writer's own, and is kept.
        if let Some(opening) = record.game.opening() {
            self.tags.retain(|tag| {
                !(tag.name.eq_ignore_ascii_case("Opening") && tag.value == opening.name())
            });
        }
        record.other_tags = self
            .tags
            .into_iter()
            .map(|tag| (tag.name.to_owned(), tag.value))
            .collect();
        Ok(record)
    }

    fn remove_tag(&mut self, name: &str) -> Option<Tag<'a>> {
        let index = self
            .tags
            .iter()
            .position(|tag| tag.name.eq_ignore_ascii_case(name))?;
        Some(self.tags.remove(index))
    }

    fn start(&mut self) -> Result<Position, RecordError> {
        let variant = match self.remove_tag("Variant") {
            Some(tag) => variant_name::read(&tag.value)
                .map_err(|error| Cause::Variant(error).about(tag.text))?,
            None => Variant::default(),
        };
        match (self.remove_tag("Position"), self.remove_tag("FEN")) {
            (Some(_), Some(second)) => Err(Cause::Tag.about(second.text)),
            (Some(tag), None) | (None, Some(tag)) => Position::parse(&tag.value, variant)
                .map_err(|error| Cause::Position(error).about(tag.text)),
            (None, None) => Ok(variant.start()),
        }
    }

    /// The result that the tag or the last token gives, with the text that gave it.
    fn claimed_score(&mut self) -> Result<(Score, &'a str), RecordError> {
        let tagged = match self.remove_tag("Result") {
            Some(tag) => (
                Score::parse_tag(&tag.value).ok_or_else(|| Cause::Result.about(tag.text))?,
                tag.text,
            ),
            None => (Score::Open, ""),
        };
        match self.tokens.last() {
            Some(&Token::Score(score, text)) if tagged.0 == Score::Open => Ok((score, text)),
            Some(&Token::Score(score, text)) if tagged.0 != score => Err(Cause::Result.about(text)),
            _ => Ok(tagged),
        }
    }

    /// Free text claims nothing, as "abandoned" may be a resignation or an abort. It stays among the other tags.
    fn claimed_termination(&mut self) -> Option<(Termination, &'a str)> {
        let tag = self
            .tags
            .iter()
            .find(|tag| tag.name.eq_ignore_ascii_case("Termination"))?;
        let name = tag
            .value
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .to_ascii_lowercase();
        let termination = match name.as_str() {
            // PGN's own values.
            "" | "?" | "normal" | "unterminated" => None,
            "time forfeit" => Some(Termination::Timeout),
            name => Some(Termination::from_name(name)?),
        };
        termination.zip(self.remove_tag("Termination").map(|tag| tag.text))
    }

    /// Holds what the record claims against the board. The score is for a result without a cause.
    fn ending(&mut self, game: &Game) -> Result<(Option<Outcome>, Score), RecordError> {
        let (score, score_text) = self.claimed_score()?;
        let outcome = match (game.outcome(), self.claimed_termination()) {
            (None, None) => return Ok((None, score)),
            (Some(outcome), None) => outcome,
            (Some(outcome), Some((termination, _))) if termination == outcome.termination => {
                outcome
            }
            (None, Some((termination, text))) => match (termination, score) {
                (Termination::Resignation | Termination::Timeout, Score::Win(winner)) => Outcome {
                    winner: Some(winner),
                    termination,
                },
                (Termination::Agreement | Termination::Aborted, _) => Outcome {
                    winner: None,
                    termination,
                },
                _ => return Err(Cause::Result.about(text)),
            },
            (Some(_), Some((_, text))) => return Err(Cause::Result.about(text)),
        };
        if score == Score::Open || score == outcome.into() {
            Ok((Some(outcome), Score::Open))
        } else {
            Err(Cause::Result.about(score_text))
        }
    }
}
