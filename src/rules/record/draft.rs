//! One game's tags and tokens, and the checks that make them a record.

use super::{
    Cause, MAX_TAGS, MAX_TURNS, Record, RecordError,
    error::excerpt,
    score::Score,
    tag::Tag,
    tokens::{Token, Tokens},
    turns::Replay,
    word,
};
use crate::rules::{ByColor, Game, Outcome, Position, Termination, Variant};

/// Room for a number and spaced-out steps with every turn.
const MAX_TOKENS: usize = 20 * MAX_TURNS;

pub(super) struct Draft<'a> {
    tags: Vec<Tag<'a>>,
    tokens: Vec<Token<'a>>,
    /// What cut the tokens short. It is reported once the turns before it are played and counted.
    broken: Option<RecordError>,
}

impl<'a> Draft<'a> {
    /// Takes the next game, up to its result or the next game's tags. There is none if only comments are left.
    pub fn take(source: &mut Tokens<'a>) -> Result<Option<Self>, RecordError> {
        let title = source.skip_title()?;
        let mut draft = Self { tags: Vec::new(), tokens: Vec::new(), broken: None };
        while let Some(tag) = source.next_tag()? {
            if draft.tags.iter().any(|earlier| earlier.name.eq_ignore_ascii_case(tag.name)) {
                return Err(Cause::Tag.about(tag.text));
            } else if draft.tags.len() == MAX_TAGS {
                return Err(Cause::TooLarge.into());
            }
            draft.tags.push(tag);
        }
        draft.take_tokens(source)?;
        if draft.tags.is_empty() && draft.tokens.is_empty() && draft.broken.is_none() {
            return title.map_or(Ok(None), |title| Err(Cause::NoGame.about(title)));
        }
        Ok(Some(draft))
    }

    fn take_tokens(&mut self, source: &mut Tokens<'a>) -> Result<(), RecordError> {
        while !matches!(self.tokens.last(), Some(Token::Score(..))) && self.tokens.len() <= MAX_TOKENS {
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
        if count > MAX_TOKENS || (count > MAX_TURNS && self.tokens.iter().filter(is_turn).count() > MAX_TURNS) {
            return Err(Cause::TooLarge.into());
        }
        Ok(())
    }

    pub fn into_record(mut self) -> Result<Record, RecordError> {
        let mut replay = Replay::new(self.start()?);
        self.tokens.iter().try_for_each(|token| replay.add(token))?;
        let mut record = Record::new(replay.finish()?);
        if let Some(error) = self.broken {
            return Err(RecordError { turn: Some(record.game.turns().len() + 1), ..error });
        }
        (record.outcome, record.bare_score) = self.ending(&record.game)?;
        let mut value = |name| self.remove_tag(name).map(|tag| tag.value);
        record.players = ByColor { white: value("White"), black: value("Black") };
        (record.date, record.time_control) = (value("Date"), value("TimeControl"));
        record.other_tags = self.tags.into_iter().map(|tag| (tag.name.to_owned(), tag.value)).collect();
        Ok(record)
    }

    fn remove_tag(&mut self, name: &str) -> Option<Tag<'a>> {
        let index = self.tags.iter().position(|tag| tag.name.eq_ignore_ascii_case(name))?;
        Some(self.tags.remove(index))
    }

    fn start(&mut self) -> Result<Position, RecordError> {
        let variant = match self.remove_tag("Variant") {
            Some(tag) => excerpt(&tag.value).parse().map_err(|error| Cause::Variant(error).about(tag.text))?,
            None => Variant::default(),
        };
        match (self.remove_tag("Position"), self.remove_tag("FEN")) {
            (Some(_), Some(second)) => Err(Cause::Tag.about(second.text)),
            (Some(tag), None) | (None, Some(tag)) => {
                Position::parse(&tag.value, variant).map_err(|error| Cause::Position(error).about(tag.text))
            }
            (None, None) => Ok(variant.start()),
        }
    }

    /// The result that the tag or the last token gives, with the text that gave it.
    fn claimed_score(&mut self) -> Result<(Score, &'a str), RecordError> {
        let tagged = match self.remove_tag("Result") {
            Some(tag) => (Score::parse(&tag.value).ok_or_else(|| Cause::Result.about(tag.text))?, tag.text),
            None => (Score::Open, ""),
        };
        match self.tokens.last() {
            Some(&Token::Score(score, text)) if tagged.0 == Score::Open => Ok((score, text)),
            Some(&Token::Score(score, text)) if tagged.0 != score => Err(Cause::Result.about(text)),
            _ => Ok(tagged),
        }
    }

    fn claimed_termination(&mut self) -> Result<Option<(Termination, &'a str)>, RecordError> {
        let Some(tag) = self.remove_tag("Termination") else { return Ok(None) };
        let name = tag.value.split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_lowercase();
        let termination = match name.as_str() {
            // PGN's own values.
            "" | "?" | "normal" | "unterminated" => return Ok(None),
            "time forfeit" => Termination::Timeout,
            name => Termination::from_name(name).ok_or_else(|| Cause::Result.about(tag.text))?,
        };
        Ok(Some((termination, tag.text)))
    }

    /// Holds what the record claims against the board. The score is for a result without a cause.
    fn ending(&mut self, game: &Game) -> Result<(Option<Outcome>, Score), RecordError> {
        let (score, score_text) = self.claimed_score()?;
        let outcome = match (game.outcome(), self.claimed_termination()?) {
            (None, None) => return Ok((None, score)),
            (Some(outcome), None) => outcome,
            (Some(outcome), Some((termination, _))) if termination == outcome.termination => outcome,
            (None, Some((termination, text))) => match (termination, score) {
                (Termination::Resignation | Termination::Timeout, Score::Win(winner)) => {
                    Outcome { winner: Some(winner), termination }
                }
                (Termination::Agreement | Termination::Aborted, _) => Outcome { winner: None, termination },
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
