//! Reads how a record says that its game ended, and checks that against the board.

use super::{Cause, Record, RecordError, score::Score, tag::TagList, tokens::RecordToken};
use crate::rules::{Outcome, Termination};

/// Sets the record's outcome, or its bare score if there is a result without a cause. The tags
/// that it understands are removed.
pub(super) fn read<'a>(
    record: &mut Record,
    tags: &mut TagList<'a>,
    last_token: Option<&RecordToken<'a>>,
) -> Result<(), RecordError> {
    let (score, score_text) = claimed_score(tags, last_token)?;

    if let Some((termination, text)) = claimed_termination(tags) {
        let outcome = record
            .outcome
            .or_else(|| outcome_off_the_board(termination, score));
        match outcome {
            Some(outcome) if outcome.termination == termination => record.outcome = Some(outcome),
            _ => return Err(Cause::Result.about(text)),
        }
    }

    match record.outcome {
        None => record.bare_score = score,
        Some(outcome) if score == Score::Open || score == outcome.into() => {}
        Some(_) => return Err(Cause::Result.about(score_text)),
    }
    Ok(())
}

/// The outcome of a game that the board has not decided, if it can end in this way.
fn outcome_off_the_board(termination: Termination, score: Score) -> Option<Outcome> {
    let winner = match (termination, score) {
        (Termination::Resignation | Termination::Timeout, Score::Win(winner)) => Some(winner),
        (Termination::Agreement | Termination::Aborted, _) => None,
        _ => return None,
    };
    Some(Outcome {
        winner,
        termination,
    })
}

/// The result that the tag or the last token gives, with the text that gave it.
fn claimed_score<'a>(
    tags: &mut TagList<'a>,
    last_token: Option<&RecordToken<'a>>,
) -> Result<(Score, &'a str), RecordError> {
    let (tag_score, tag_text) = match tags.remove("Result") {
        Some(tag) => {
            let score =
                Score::parse_tag(&tag.value).ok_or_else(|| Cause::Result.about(tag.text))?;
            (score, tag.text)
        }
        None => (Score::Open, ""),
    };
    match last_token {
        Some(&RecordToken::Score(score, text)) if tag_score == Score::Open => Ok((score, text)),
        Some(&RecordToken::Score(score, text)) if tag_score != score => {
            Err(Cause::Result.about(text))
        }
        _ => Ok((tag_score, tag_text)),
    }
}

/// The cause that the `Termination` tag gives, with the tag's text.
///
/// Free text claims nothing, as "abandoned" may be a resignation or an abort. Such a tag is kept.
fn claimed_termination<'a>(tags: &mut TagList<'a>) -> Option<(Termination, &'a str)> {
    let words: Vec<_> = tags.get("Termination")?.value.split_whitespace().collect();
    let name = words.join(" ").to_ascii_lowercase();
    let termination = match name.as_str() {
        // These are PGN's own values.
        "" | "?" | "normal" | "unterminated" => None,
        "time forfeit" => Some(Termination::Timeout),
        name => Some(Termination::from_name(name)?),
    };
    let tag = tags.remove("Termination")?;
    Some((termination?, tag.text))
}
