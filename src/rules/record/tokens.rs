//! Cuts a text into tags, numbers, words and results, and leaves out titles and comments.

use super::{
    Cause, RecordError, comment,
    score::Score,
    tag::Tag,
    title,
    word::{self, is_blank},
};

const LINE_BREAKS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// How many bytes of a line are looked at to tell prose from turns. The limit lets one huge line
/// be read in linear time.
pub(super) const LOOK_AHEAD: usize = 300;

/// A piece of the turns. Each keeps its text, for errors to quote.
pub(super) enum RecordToken<'a> {
    Number(usize, &'a str),
    Word { text: &'a str, begins_line: bool },
    Score(Score, &'a str),
}

/// What must be known of the earlier text, in order to go on from a place in it.
#[derive(Clone, Copy)]
pub(super) struct LineState {
    begins_line: bool,
    /// The text has no line breaks, so nothing shows where a `;` comment ends.
    pub is_only_line: bool,
}

impl LineState {
    pub fn at_start(text: &str) -> Self {
        Self {
            begins_line: true,
            is_only_line: !text.trim().contains(LINE_BREAKS),
        }
    }
}

pub(super) struct Tokens<'a> {
    rest: &'a str,
    line_state: LineState,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::resume(text, LineState::at_start(text))
    }

    pub fn resume(rest: &'a str, line_state: LineState) -> Self {
        Self { rest, line_state }
    }

    /// Returns how many bytes are left, and the state with which to [`resume`](Self::resume).
    pub fn pause(self) -> (usize, LineState) {
        (self.rest.len(), self.line_state)
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// Skips the prose above a game, and returns its lines.
    pub fn skip_title(&mut self) -> Result<Vec<&'a str>, RecordError> {
        let mut lines = Vec::new();
        loop {
            self.skip_comments()?;
            let Some(prose) = title::leading_prose(self.line()) else {
                return Ok(lines);
            };
            if title::sets_up_the_board(prose) {
                return Err(Cause::Tag.about(prose));
            }
            // A rule such as `-----` is no title, and may as well stand below the last game.
            if prose.contains(char::is_alphanumeric) {
                lines.push(prose);
            }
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
    pub fn next_in_game(&mut self) -> Result<Option<RecordToken<'a>>, RecordError> {
        self.skip_comments()?;
        if self.is_empty() || self.rest.starts_with('[') {
            return Ok(None);
        }

        let text = word::first(self.rest);
        let token = if let Some((score, text)) = word::leading_score(self.rest) {
            self.advance(text.len());
            RecordToken::Score(score, text)
        } else if let Some((number, after_number)) = word::number(text) {
            self.advance(text.len() - after_number.len());
            RecordToken::Number(number, text)
        } else {
            let begins_line = self.line_state.begins_line;
            self.advance(text.len());
            RecordToken::Word { text, begins_line }
        };
        Ok(Some(token))
    }

    fn advance(&mut self, length: usize) {
        self.rest = &self.rest[length..];
        self.line_state.begins_line = false;
    }

    /// The rest of the line, cut between two words if it is long.
    fn line(&self) -> &'a str {
        for (index, character) in self.rest.char_indices() {
            let is_long_enough = index > LOOK_AHEAD && is_blank(character);
            if LINE_BREAKS.contains(&character) || is_long_enough || index > 2 * LOOK_AHEAD {
                return &self.rest[..index];
            }
        }
        self.rest
    }

    /// Skips blanks, comments, variations, annotations, and Markdown's fences and quotation marks.
    fn skip_comments(&mut self) -> Result<(), RecordError> {
        let mut follows_a_word = !self.line_state.begins_line;
        while let Some(first) = self.rest.chars().next() {
            let unclosed = || Cause::Comment.about(self.rest);
            let length = match first {
                '`' if self.rest.starts_with(comment::FENCE) => comment::fence_length(self.rest),
                _ if is_blank(first) => first.len_utf8(),
                '>' if self.line_state.begins_line => 1,
                '{' => comment::braces_length(self.rest).ok_or_else(unclosed)?,
                '(' => comment::variation_length(self.rest).ok_or_else(unclosed)?,
                '$' => comment::annotation_length(self.rest),
                // In `e2-e3A; f4-e5W` the semicolon only separates turns.
                ';' if follows_a_word && word::only_turns(self.line()) => 1,
                ';' | '#' | '%' => self.line_comment_length()?,
                '/' if self.rest.starts_with("//") => self.line_comment_length()?,
                _ => break,
            };

            if LINE_BREAKS.contains(&first) {
                self.line_state.begins_line = true;
            }
            self.rest = &self.rest[length..];
            follows_a_word = false;
        }
        Ok(())
    }

    /// Fails if the comment may have swallowed turns of the game.
    fn line_comment_length(&self) -> Result<usize, RecordError> {
        let text = if self.line_state.is_only_line {
            comment::before_next_token(self.rest)
        } else {
            self.rest.split(LINE_BREAKS).next().unwrap_or_default()
        };
        let may_hide_turns = if self.line_state.is_only_line {
            word::holds_a_turn(text)
        } else {
            !self.line_state.begins_line && word::only_turns(text)
        };
        if may_hide_turns {
            return Err(Cause::Comment.about(text));
        }
        Ok(text.len())
    }
}
