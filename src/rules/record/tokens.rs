//! Cuts a text into tags, numbers, words and results, and leaves out titles and comments.

use super::{
    Cause, RecordError,
    score::Score,
    tag::Tag,
    word::{self, is_blank},
};
use crate::rules::{Point, typed::TypedTurn};

const LINE_BREAKS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// How much of a line is looked at to tell prose from turns, so that one huge line takes linear time.
pub(super) const LOOK_AHEAD: usize = 300;

pub(super) enum Token<'a> {
    Number(usize, &'a str),
    Word { text: &'a str, begins_line: bool },
    Score(Score, &'a str),
}

/// What must be known of the text before, to go on from a place in it.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    begins_line: bool,
    /// A paste that lost its line breaks, so that nothing shows where a `;` comment ended.
    pub one_line: bool,
}

impl Layout {
    pub fn at_start(text: &str) -> Self {
        Self {
            begins_line: true,
            one_line: !text.trim().contains(LINE_BREAKS),
        }
    }
}

pub(super) struct Tokens<'a> {
    rest: &'a str,
    layout: Layout,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::resume(text, Layout::at_start(text))
    }

    pub fn resume(rest: &'a str, layout: Layout) -> Self {
        Self { rest, layout }
    }

    /// How many bytes are left, and how to [`resume`](Self::resume) there.
    pub fn pause(self) -> (usize, Layout) {
        (self.rest.len(), self.layout)
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// Skips the prose above a game, and returns the first of it.
    pub fn skip_title(&mut self) -> Result<Option<&'a str>, RecordError> {
        let mut title = None;
        loop {
            self.skip_comments()?;
            let line = self.line();
            let before_tags = line.split('[').next().unwrap_or_default();
            let prose = if word::holds_a_turn(before_tags) {
                before_first_number(before_tags)
            } else {
                before_tags
            };
            if prose.is_empty() || word::holds_a_turn(prose) || begins_like_a_game(prose) {
                return Ok(title);
            }
            if sets_up_the_board(prose) {
                return Err(Cause::Tag.about(prose));
            }
            // A rule such as `-----` is no title, and may as well stand below the last game.
            title = title.or(prose.contains(char::is_alphanumeric).then_some(prose));
            self.advance(prose.len());
        }
    }

    pub fn next_tag(&mut self) -> Result<Option<Tag<'a>>, RecordError> {
        self.skip_comments()?;
        if !self.rest.starts_with('[') {
            return Ok(None);
        }
        let tag = Tag::parse(self.rest).ok_or_else(|| Cause::Tag.about(self.rest))?;
        self.advance(tag.text.len());
        Ok(Some(tag))
    }

    /// The next token, unless the text ends or another game's tags begin.
    pub fn next_in_game(&mut self) -> Result<Option<Token<'a>>, RecordError> {
        self.skip_comments()?;
        if self.is_empty() || self.rest.starts_with('[') {
            return Ok(None);
        }
        let text = word::first(self.rest);
        let (token, length) = match (Score::parse(text), word::number(text)) {
            (Some(score), _) => (Token::Score(score, text), text.len()),
            (None, Some((number, rest))) => (Token::Number(number, text), text.len() - rest.len()),
            (None, None) => (
                Token::Word {
                    text,
                    begins_line: self.layout.begins_line,
                },
                text.len(),
            ),
        };
        self.advance(length);
        Ok(Some(token))
    }

    fn advance(&mut self, length: usize) {
        self.rest = &self.rest[length..];
        self.layout.begins_line = false;
    }

    /// The rest of the line, cut between two words if it is long.
    fn line(&self) -> &'a str {
        let ends = |&(index, character): &(usize, char)| {
            LINE_BREAKS.contains(&character)
                || (index > LOOK_AHEAD && is_blank(character))
                || index > 2 * LOOK_AHEAD
        };
        &self.rest[..self
            .rest
            .char_indices()
            .find(ends)
            .map_or(self.rest.len(), |(index, _)| index)]
    }

    fn skip_comments(&mut self) -> Result<(), RecordError> {
        let mut after_blank = self.layout.begins_line;
        while let Some(first) = self.rest.chars().next() {
            let length = match first {
                '`' if self.rest.starts_with("```") => fence_length(self.rest),
                _ if is_blank(first) => first.len_utf8(),
                '>' if self.layout.begins_line => 1,
                '{' => {
                    self.rest
                        .find('}')
                        .ok_or_else(|| Cause::Comment.about(self.rest))?
                        + 1
                }
                '(' => aside_length(self.rest).ok_or_else(|| Cause::Comment.about(self.rest))?,
                '$' => {
                    1 + self.rest[1..]
                        .bytes()
                        .take_while(u8::is_ascii_digit)
                        .count()
                }
                ';' if !after_blank && word::only_turns(self.line()) => 1,
                ';' | '#' | '%' => self.line_comment_length()?,
                '/' if self.rest.starts_with("//") => self.line_comment_length()?,
                _ => break,
            };
            self.layout.begins_line |= LINE_BREAKS.contains(&first);
            self.rest = &self.rest[length..];
            after_blank = true;
        }
        Ok(())
    }

    fn line_comment_length(&self) -> Result<usize, RecordError> {
        let (comment, unclear) = if self.layout.one_line {
            let comment = before_a_token(self.rest);
            (comment, word::holds_a_turn(comment))
        } else {
            let comment = self.rest.split(LINE_BREAKS).next().unwrap_or_default();
            (
                comment,
                !self.layout.begins_line && word::only_turns(comment),
            )
        };
        if unclear {
            Err(Cause::Comment.about(comment))
        } else {
            Ok(comment.len())
        }
    }
}

/// Three backticks and the name of a language, if one follows.
fn fence_length(text: &str) -> usize {
    let after_language =
        text[3..].trim_start_matches(|character: char| character.is_ascii_alphabetic());
    if after_language.starts_with(char::is_whitespace) {
        text.len() - after_language.len()
    } else {
        3
    }
}

/// Up to the matching parenthesis. Those within a `{…}` comment do not count.
fn aside_length(text: &str) -> Option<usize> {
    let (mut depth, mut in_comment) = (0_usize, false);
    let closing = text.bytes().position(|byte| {
        match byte {
            b'{' | b'}' => in_comment = byte == b'{',
            b'(' if !in_comment => depth += 1,
            b')' if !in_comment => depth -= 1,
            _ => {}
        }
        depth == 0
    });
    closing.map(|index| index + 1)
}

/// The start of each word that follows a blank.
fn later_words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let starts = text
        .match_indices(is_blank)
        .map(|(index, blank)| index + blank.len());
    starts
        .filter(|&start| !text[start..].starts_with(is_blank))
        .map(|start| (start, word::first(&text[start..])))
}

/// What stands before turn 1 on its line, or nothing if the turns have no numbers.
fn before_first_number(line: &str) -> &str {
    let numbers = later_words(line).filter(|(_, text)| text.starts_with("1."));
    numbers
        .take_while(|&(start, _)| !word::holds_a_turn(&line[..start]))
        .last()
        .map_or("", |(start, _)| &line[..start])
}

/// What stands before the next tag, turn number or result.
fn before_a_token(text: &str) -> &str {
    let is_token = |text: &str| {
        text.starts_with('[')
            || Score::parse(text).is_some()
            || (text.contains('.') && word::number(text).is_some())
    };
    later_words(text)
        .find(|&(_, text)| is_token(text))
        .map_or(text, |(start, _)| &text[..start])
}

/// A mistyped first turn is no title.
fn begins_like_a_game(line: &str) -> bool {
    let first = word::first(line);
    first.starts_with("1.")
        || (first == line.trim() && first.get(..2).and_then(Point::parse).is_some())
        || TypedTurn::parse(line).is_ok_and(|turn| turn.path.len() > 1)
}

/// A variant or a position outside a tag. To skip it as a title would change the game.
fn sets_up_the_board(prose: &str) -> bool {
    let is_position = |word: &str| {
        word.split('/').count() == 5 && word.chars().all(|c| "/.123456789WBwb".contains(c))
    };
    let prose = prose.to_ascii_lowercase();
    prose.split(is_blank).any(is_position)
        || (prose.contains("variant")
            && ["dimy", "simple", "vela"]
                .iter()
                .any(|name| prose.contains(name)))
}
