//! What holds for any input at all. The property tests and the fuzzer both check these.

use fanorona_bot::rules::{Position, Reading, Variant, record};

/// What is read survives being written, even on one line. An error is safe to print.
pub fn record(bytes: &[u8]) {
    match record::read_bytes(bytes) {
        Ok(records) => {
            let canonical: String = records.iter().map(ToString::to_string).collect();
            assert_eq!(
                record::read_str(&canonical.replace('\n', " ")).as_ref(),
                Ok(&records)
            );
            assert_eq!(record::read_str(&canonical), Ok(records));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    }
}

/// What is read survives being written.
pub fn position(text: &str) {
    for &variant in Variant::ALL {
        if let Ok(position) = Position::parse(text, variant) {
            assert_eq!(
                Position::parse(&position.to_string(), variant),
                Ok(position)
            );
        }
    }
}

/// Every turn that the text is read as is legal, and is among its completions.
pub fn typed_turn(position: Position, text: &str) {
    let fitting = match position.read(text) {
        Reading::Play(turn) => vec![turn],
        Reading::Continue(chain) => {
            assert!(chain.can_go_on());
            chain.turn().into_iter().collect()
        }
        Reading::Ask(turns) => {
            assert!(turns.len() > 1);
            turns
        }
        Reading::Refuse(_) => Vec::new(),
    };
    let completions = position.completions(text);
    for turn in fitting {
        assert!(
            position.try_play(turn).is_ok(),
            "{text:?} gave {turn} in {position}"
        );
        assert!(
            completions.contains(&turn),
            "{text:?} does not suggest {turn} in {position}"
        );
    }
}
