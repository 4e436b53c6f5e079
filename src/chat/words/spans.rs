//! Reads back the Markdown that `markup` writes, for the front ends that are not Discord.

use crate::model::{ChannelId, Timestamp, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    Plain(String),
    Bold(String),
    Code(String),
    Mention(UserId),
    Channel(ChannelId),
    Countdown(Timestamp),
    Date(Timestamp),
}

/// The spans of one line, and whether it is small print.
pub fn spans(line: &str) -> (Vec<Span>, bool) {
    let small_print = line.strip_prefix("-# ");
    let mut reader = SpanReader::default();
    let mut rest = small_print.unwrap_or(line);
    while !rest.is_empty() {
        rest = reader.read_next(rest);
    }
    reader.end_text();
    (reader.spans, small_print.is_some())
}

#[derive(Default)]
struct SpanReader {
    spans: Vec<Span>,
    text: String,
    is_bold: bool,
}

impl SpanReader {
    /// Reads a mark or a character, and returns what follows it.
    fn read_next<'a>(&mut self, text: &'a str) -> &'a str {
        if let Some(rest) = text.strip_prefix("**") {
            self.end_text();
            self.is_bold = !self.is_bold;
            return rest;
        }
        if let Some((code, rest)) = enclosed(text, '`', '`') {
            self.end_text();
            self.spans.push(Span::Code(code.into()));
            return rest;
        }
        if let Some((tag, rest)) = enclosed(text, '<', '>')
            && let Some(span) = read_tag(tag)
        {
            self.end_text();
            self.spans.push(span);
            return rest;
        }

        let mut characters = text.strip_prefix('\\').unwrap_or(text).chars();
        self.text.extend(
            characters
                .next()
                .filter(|&character| character != '\u{200b}'),
        );
        characters.as_str()
    }

    fn end_text(&mut self) {
        let text = std::mem::take(&mut self.text);
        if !text.is_empty() {
            self.spans.push(if self.is_bold {
                Span::Bold(text)
            } else {
                Span::Plain(text)
            });
        }
    }
}

fn enclosed(text: &str, opening: char, closing: char) -> Option<(&str, &str)> {
    text.strip_prefix(opening)?.split_once(closing)
}

fn read_tag(tag: &str) -> Option<Span> {
    if let Some(user) = tag.strip_prefix('@') {
        return user.parse().ok().map(Span::Mention);
    }
    if let Some(channel) = tag.strip_prefix('#') {
        return channel.parse().ok().map(Span::Channel);
    }
    let (seconds, style) = tag.strip_prefix("t:")?.split_once(':')?;
    let time = Timestamp(seconds.parse::<i64>().ok()?.checked_mul(1000)?);
    Some(if style == "R" {
        Span::Countdown(time)
    } else {
        Span::Date(time)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::words::markup;

    #[test]
    fn a_name_reads_back_as_itself_whatever_it_holds() {
        for name in [
            "**a** `b` \\",
            "<t:1:R> <@1> <#2>",
            "-# @everyone /x",
            "<b>&lt;",
        ] {
            let line = format!(
                "-# {} {}",
                markup::name(name),
                markup::countdown(Timestamp(1000))
            );
            let expected = vec![
                Span::Bold(name.into()),
                Span::Plain(" ".into()),
                Span::Countdown(Timestamp(1000)),
            ];
            assert_eq!(spans(&line), (expected, true));
        }
    }
}
