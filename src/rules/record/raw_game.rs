//! Collects one game's tags and tokens, and makes a record of them.

use super::{
    Cause, MAX_TAGS, MAX_TURNS, Record, RecordError, TitledRecord, ending,
    error::excerpt,
    tag::TagList,
    tokens::{RecordToken, Tokens},
    turns::TurnReader,
    variant_name, word,
};
use crate::rules::{Position, Variant};

/// This leaves room for a number and spaced-out steps with every turn.
const MAX_TOKENS: usize = 20 * MAX_TURNS;

/// A game whose turns have not been played yet.
#[derive(Default)]
pub(super) struct RawGame<'a> {
    title: Vec<&'a str>,
    tags: TagList<'a>,
    tokens: Vec<RecordToken<'a>>,
    /// The error that cut the tokens short. It is reported once the turns before it are played,
    /// so that it can name its turn.
    token_error: Option<RecordError>,
}

impl<'a> RawGame<'a> {
    /// Takes the next game, up to its result or the next game's tags. There is none if only
    /// comments are left.
    pub fn take(source: &mut Tokens<'a>) -> Result<Option<Self>, RecordError> {
        let mut game = Self {
            title: source.skip_title()?,
            ..Self::default()
        };
        game.take_tags(source)?;
        game.take_tokens(source)?;

        let is_empty = game.tags.is_empty() && game.tokens.is_empty() && !game.is_broken();
        if !is_empty {
            return Ok(Some(game));
        }
        match game.title.first() {
            Some(title) => Err(Cause::NoGame.about(title)),
            None => Ok(None),
        }
    }

    fn take_tags(&mut self, source: &mut Tokens<'a>) -> Result<(), RecordError> {
        while let Some(tag) = source.next_tag()? {
            if self.tags.get(tag.name).is_some() {
                return Err(Cause::Tag.about(tag.text));
            }
            if self.tags.len() == MAX_TAGS {
                return Err(Cause::TooLarge.into());
            }
            self.tags.push(tag);
        }
        Ok(())
    }

    fn take_tokens(&mut self, source: &mut Tokens<'a>) -> Result<(), RecordError> {
        while !matches!(self.tokens.last(), Some(RecordToken::Score(..)))
            && self.tokens.len() <= MAX_TOKENS
        {
            match source.next_in_game() {
                Ok(Some(token)) => self.tokens.push(token),
                Ok(None) => break,
                Err(error) => {
                    self.token_error = Some(error);
                    break;
                }
            }
        }

        // Counting turns is slow, so it is done only where there could be too many.
        let count = self.tokens.len();
        if count > MAX_TOKENS || (count > MAX_TURNS && self.count_turns() > MAX_TURNS) {
            return Err(Cause::TooLarge.into());
        }
        Ok(())
    }

    fn count_turns(&self) -> usize {
        let is_turn = |token: &RecordToken<'_>| match token {
            RecordToken::Word { text, .. } => word::holds_a_turn(text),
            _ => false,
        };
        self.tokens.iter().filter(|token| is_turn(token)).count()
    }

    /// Whether the tokens were cut short by an error, which more text might have avoided.
    pub fn is_broken(&self) -> bool {
        self.token_error.is_some()
    }

    /// Plays the turns, and checks the tags against them.
    pub fn into_record(mut self) -> Result<TitledRecord, RecordError> {
        let mut reader = TurnReader::new(self.start()?);
        for token in &self.tokens {
            reader.add(token)?;
        }
        reader.play_pending()?;
        if let Some(error) = self.token_error {
            return Err(reader.at_next_turn(error));
        }

        let mut record = Record::new(reader.into_game());
        ending::read(&mut record, &mut self.tags, self.tokens.last())?;
        record.players.white = self.tags.remove_value("White");
        record.players.black = self.tags.remove_value("Black");
        record.date = self.tags.remove_value("Date");
        record.time_control = self.tags.remove_value("TimeControl");

        // The first turn tells the opening. Any other name for it is the writer's own, and is kept.
        if let Some(opening) = record.game.opening()
            && let Some(tag) = self.tags.get("Opening")
            && tag.value == opening.name()
        {
            self.tags.remove("Opening");
        }
        record.other_tags = self.tags.into_names_and_values();
        let title = self.title.into_iter().map(excerpt).collect();
        Ok(TitledRecord { title, record })
    }

    /// Removes the tags that give the starting position, and returns that position.
    fn start(&mut self) -> Result<Position, RecordError> {
        let variant = match self.tags.remove("Variant") {
            Some(tag) => variant_name::read(&tag.value)
                .map_err(|error| Cause::Variant(error).about(tag.text))?,
            None => Variant::default(),
        };
        match (self.tags.remove("Position"), self.tags.remove("FEN")) {
            (Some(_), Some(second)) => Err(Cause::Tag.about(second.text)),
            (Some(tag), None) | (None, Some(tag)) => Position::parse(&tag.value, variant)
                .map_err(|error| Cause::Position(error).about(tag.text)),
            (None, None) => Ok(variant.start()),
        }
    }
}
