//! Reading the bot's messages, and the translations that they are made from.

use std::{fs, path::Path};

use fanorona_bot::rules::{Color, PointSet, Position};

use crate::standin::Message;

/// What a test reads from a message. The assertions return the message, so that they chain.
pub trait Reads {
    fn says(&self, text: &str) -> &Self;
    fn omits(&self, text: &str) -> &Self;
    /// Asserts that the picture's alt text, in any language, lists the stones of `position`.
    fn shows(&self, position: Position) -> &Self;
    fn has_stones_of(&self, position: Position) -> bool;
    /// Asserts that the picture's alt text has `text`.
    fn pictures(&self, text: &str) -> &Self;
    /// The picture's alt text.
    fn alt_text(&self) -> &str;
    /// The labels of the buttons that can be pressed.
    fn labels(&self) -> Vec<String>;
    /// The `custom_id` of the button with this label.
    fn button_id(&self, label: &str) -> String;
}

impl Reads for Message {
    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        assert!(!text.is_empty(), "every message contains an empty text");
        let content = &self.content;
        assert!(content.contains(text), "{text:?} is not in {content:?}");
        self
    }

    #[track_caller]
    fn omits(&self, text: &str) -> &Self {
        let content = &self.content;
        assert!(!content.contains(text), "{text:?} is in {content:?}");
        self
    }

    #[track_caller]
    fn shows(&self, position: Position) -> &Self {
        assert!(
            self.has_stones_of(position),
            "{position} is not {:?}",
            self.alt_text()
        );
        self
    }

    #[track_caller]
    fn has_stones_of(&self, position: Position) -> bool {
        Color::ALL.into_iter().all(|color| {
            let points = list_points(position.stones(color));
            points.is_empty() || self.alt_text().contains(&format!(" {points}."))
        })
    }

    #[track_caller]
    fn pictures(&self, text: &str) -> &Self {
        let alt = self.alt_text();
        assert!(alt.contains(text), "{text:?} is not in {alt:?}");
        self
    }

    #[track_caller]
    fn alt_text(&self) -> &str {
        let Some(alt) = self.png().and_then(|picture| picture.alt.as_deref()) else {
            panic!("no described picture comes with {:?}", self.content)
        };
        alt
    }

    fn labels(&self) -> Vec<String> {
        self.buttons()
            .into_iter()
            .filter(|button| !button.disabled)
            .map(|button| button.label)
            .collect()
    }

    #[track_caller]
    fn button_id(&self, label: &str) -> String {
        self.button(label).unwrap().custom_id
    }
}

/// The points as the bot lists them, such as `e4 e5`.
pub fn list_points(points: PointSet) -> String {
    let names: Vec<_> = points.iter().map(|point| point.to_string()).collect();
    names.join(" ")
}

/// The translation of `key`, up to its first argument or line break.
pub fn phrase(language: &str, key: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("assets/i18n")
        .join(language);
    let messages: String = fs::read_dir(folder)
        .unwrap()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();

    let start = format!("{key} = ");
    let value = messages
        .lines()
        .find_map(|line| line.strip_prefix(&start)?.split('{').next())
        .unwrap_or_default();
    assert!(!value.is_empty(), "{language} has no plain {key}");
    value.to_owned()
}
