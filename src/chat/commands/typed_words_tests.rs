//! Checks that the dates and results which the bot prints are understood when typed, in every
//! language. `words/rule_errors.rs` does the same for times, turns, sides and variants.

use std::time::Duration;

use crate::{
    chat::{
        views::ranks::month_name,
        words::{Words, side},
    },
    model::{Language, Month, Timestamp, read_start},
    rules::{
        Color,
        record::{self, Score},
    },
};

/// Midnight UTC on 1 January 2027.
const NOW: Timestamp = Timestamp(1_798_761_600_000);

#[test]
fn the_name_of_every_month_is_read_in_a_start_time() {
    for words in Language::ALL.map(Words::new) {
        let mut month = Month::of(NOW);
        for _ in 0..12 {
            let typed = format!("1 {} 18:00 UTC", month_name(month, words));
            let expected = month.start() + Duration::from_hours(18);
            let read = read_start(&typed, NOW).map(|moment| moment.time);
            assert_eq!(read, Ok(expected), "{typed}");
            month = month.next();
        }
    }
}

#[test]
fn the_name_of_every_weekday_is_read_in_a_start_time() {
    for words in Language::ALL.map(Words::new) {
        for weekday in 1..=7_u8 {
            let remark = say!(words, "starts-suggestion", weekday = weekday, wait = "");
            let (name, _) = remark.split_once(',').unwrap();
            let moment = read_start(&format!("{name} 18:00 UTC"), NOW);
            assert_eq!(moment.unwrap().weekday(), weekday, "{name}");
        }
    }
}

#[test]
fn the_suggested_start_times_are_read() {
    for words in Language::ALL.map(Words::new) {
        let advice = [
            say!(words, "starts-unreadable", typed = ""),
            say!(words, "starts-no-zone", typed = ""),
            say!(words, "starts-unexplained", typed = "", word = ""),
            say!(words, "starts-nothing-fits", typed = ""),
        ];
        for text in advice {
            let examples: Vec<_> = text.split('`').skip(1).step_by(2).collect();
            assert!(!examples.is_empty(), "{text}");
            for example in examples {
                assert!(read_start(example, NOW).is_ok(), "{example}");
            }
        }
    }
}

#[test]
fn a_result_in_words_is_read_in_a_record() {
    for words in Language::ALL.map(Words::new) {
        let mut results = vec![(say!(words, "end-drawn"), Score::Draw)];
        for color in Color::ALL {
            let text = say!(words, "end-won", winner = side(color));
            results.push((text, Score::Win(color)));
        }

        for (text, score) in results {
            let records = record::read_str(&format!("[Result \"{text}\"]\n\n1. e2-e3"));
            let read = records.map(|records| records[0].score());
            assert_eq!(read.ok(), Some(score), "{text}");
        }
    }
}
