//! A message, with its attachment and buttons.

use super::{Content, Figure, ShownMatch, TurnRequest};
use crate::{
    chat::{
        controls::{Control, duplicate_id},
        words::markup,
    },
    model::UserId,
    render::Scene,
};

/// The largest file that Discord takes everywhere, in bytes.
pub const UPLOAD_LIMIT: usize = 10 * 1024 * 1024;

/// A message whose picture is still to be drawn.
pub type Draft = Message<Figure>;

#[derive(Clone, Debug)]
pub struct Message<File = Attachment> {
    /// The text is in Discord's Markdown.
    pub text: String,
    /// The people to notify. Nobody else is notified, whatever the text says.
    pub pings: Vec<UserId>,
    pub file: Option<File>,
    /// It stands above the buttons, and takes up one of their rows.
    pub picker: Option<PersonPicker>,
    pub rows: Vec<Vec<Button>>,
    /// It follows the last button.
    pub link: Option<LinkButton>,
    /// On the page, this takes the place of a pad's keys.
    pub asks: Option<TurnRequest>,
    pub game: Option<Box<ShownMatch>>,
}

#[derive(Clone)]
pub struct LinkButton {
    pub label: String,
    pub url: String,
}

/// The address is left out, as it holds a secret.
impl std::fmt::Debug for LinkButton {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.label)
    }
}

/// A list from which to pick a person. Picking one counts as a press of `id`.
#[derive(Clone, Debug)]
pub struct PersonPicker {
    pub id: String,
    pub prompt: String,
}

impl<File> Message<File> {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            pings: Vec::new(),
            file: None,
            picker: None,
            rows: Vec::new(),
            link: None,
            asks: None,
            game: None,
        }
    }

    /// A message of these lines, without the empty ones.
    pub fn from_lines(lines: impl IntoIterator<Item = String>) -> Self {
        let lines: Vec<_> = lines.into_iter().filter(|line| !line.is_empty()).collect();
        Self::new(lines.join("\n"))
    }

    pub fn pinging(mut self, users: impl IntoIterator<Item = UserId>) -> Self {
        self.pings.extend(users);
        self
    }

    pub fn with_file(self, file: File) -> Self {
        Self {
            file: Some(file),
            ..self
        }
    }

    /// Adds the buttons in a new row, or in several if they are many.
    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        for (index, mut button) in buttons.into_iter().enumerate() {
            // Discord refuses a message in which an id stands twice.
            let is_pickers = self
                .picker
                .as_ref()
                .is_some_and(|picker| picker.id == button.id);
            if is_pickers || self.buttons().any(|earlier| earlier.id == button.id) {
                button.id = duplicate_id(&button.id, self.buttons().count());
            }
            match self.rows.last_mut() {
                Some(row) if index % Button::PER_ROW != 0 => row.push(button),
                _ => self.rows.push(vec![button]),
            }
        }
        self
    }

    /// Takes the file off, so that one of another kind can take its place.
    pub(super) fn without_file<Other>(self) -> (Message<Other>, Option<File>) {
        let message = Message {
            text: self.text,
            pings: self.pings,
            file: None,
            picker: self.picker,
            rows: self.rows,
            link: self.link,
            asks: self.asks,
            game: self.game,
        };
        (message, self.file)
    }

    fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flatten()
    }
}

impl Message {
    /// Adds a picture's alt text to the message, for when the picture cannot be sent.
    pub(in crate::chat) fn describe(&mut self, alt: &str) {
        self.text = format!("{}\n{}", self.text, markup::escape(alt));
    }
}

#[derive(Clone, Debug)]
pub struct Attachment {
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt: String,
    /// The board in the picture, for a front end that cannot show pictures.
    pub board: Option<Box<Scene>>,
    /// What was left for the page to draw by itself. There are no bytes then.
    pub undrawn: Option<Content>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub emoji: Option<&'static str>,
    pub style: Style,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Plain,
    Success,
    Danger,
}

impl Button {
    pub const PER_ROW: usize = 5;

    pub(in crate::chat) fn new(
        style: Style,
        label: impl Into<String>,
        control: &impl Control,
    ) -> Self {
        Self {
            id: control.id(),
            label: label.into(),
            emoji: None,
            style,
            enabled: true,
        }
    }

    pub(in crate::chat) fn with_emoji(self, emoji: &'static str) -> Self {
        Self {
            emoji: Some(emoji),
            ..self
        }
    }

    pub(in crate::chat) fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}
