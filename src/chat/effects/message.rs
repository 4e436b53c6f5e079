use crate::{
    chat::controls::{Control, twin},
    model::UserId,
    render::Scene,
};

/// The largest file that Discord takes everywhere, in bytes.
pub const UPLOAD_LIMIT: usize = 10 << 20;

#[derive(Clone, Debug)]
pub struct Message<File = Attachment> {
    /// In Discord's Markdown.
    pub text: String,
    /// Nobody else is notified, whatever the text says.
    pub pings: Vec<UserId>,
    pub file: Option<File>,
    pub rows: Vec<Vec<Button>>,
}

impl<File> Message<File> {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            pings: Vec::new(),
            file: None,
            rows: Vec::new(),
        }
    }

    /// Skips empty lines.
    pub fn from_lines(lines: impl IntoIterator<Item = String>) -> Self {
        Self::new(
            lines
                .into_iter()
                .filter(|line| !line.is_empty())
                .collect::<Vec<_>>()
                .join("\n"),
        )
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
            if self
                .rows
                .iter()
                .flatten()
                .any(|earlier| earlier.id == button.id)
            {
                button.id = twin(&button.id, self.rows.iter().map(Vec::len).sum());
            }
            match self.rows.last_mut() {
                Some(row) if index % Button::PER_ROW != 0 => row.push(button),
                _ => self.rows.push(vec![button]),
            }
        }
        self
    }
}

#[derive(Clone, Debug)]
pub struct Attachment {
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt: String,
    /// What it shows, for a front end that cannot show pictures.
    pub board: Option<Box<Scene>>,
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
    pub(in crate::chat) const PER_ROW: usize = 5;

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
