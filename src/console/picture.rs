//! Shows a PNG in terminals that can. Both protocols take the file as it is.

use kitty_graphics_protocol::{Action, Command, ImageFormat};

const COLUMNS: u32 = 64;
/// With no number of rows, kitty keeps the picture's proportions.
const ANY_ROWS: u32 = 0;
/// This silences kitty's answers, which would be read as typing.
const NO_ANSWERS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Iterm,
}

impl Protocol {
    /// Goes by the environment, as asking the terminal would swallow what has been typed ahead.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let holds = |name, words: &[&str]| {
            variable(name).is_some_and(|value| words.iter().any(|word| value.contains(word)))
        };
        if holds("TERM", &["screen", "tmux"]) {
            None
        } else if holds("TERM", &["kitty", "ghostty"]) {
            Some(Self::Kitty)
        } else if holds("TERM_PROGRAM", &["iTerm", "WezTerm", "mintty"])
            || holds("LC_TERMINAL", &["iTerm"])
        {
            Some(Self::Iterm)
        } else {
            None
        }
    }

    /// The escape sequence that shows the picture.
    pub fn escape(self, png: &[u8]) -> Option<String> {
        match self {
            Self::Iterm => Some(
                iterm2img::from_bytes(png.to_vec())
                    .width(COLUMNS.into())
                    .inline(true)
                    .build(),
            ),
            Self::Kitty => {
                let show = Command::builder()
                    .action(Action::TransmitAndDisplay)
                    .format(ImageFormat::Png)
                    .quiet(NO_ANSWERS)
                    .display_area(COLUMNS, ANY_ROWS)
                    .build();
                show.serialize_chunked(png).ok().map(Iterator::collect)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_multiplexer_gets_text_whatever_it_runs_in() {
        let detect = |term: &str| {
            Protocol::detect(|name| Some(if name == "TERM" { term } else { "iTerm2" }.into()))
        };
        assert_eq!(detect("xterm-kitty"), Some(Protocol::Kitty));
        assert_eq!(detect("xterm"), Some(Protocol::Iterm));
        assert_eq!(detect("tmux-256color"), None);
    }

    #[test]
    fn kitty_gets_the_whole_file_in_chunks() {
        let escape = Protocol::Kitty.escape(&b"PNG".repeat(2500)).unwrap();
        let (controls, data): (Vec<_>, String) = escape
            .split_terminator("\x1b\\")
            .map(|part| part.split_once(';').unwrap())
            .unzip();
        assert_eq!(
            controls,
            ["\x1b_Ga=T,f=100,q=2,c=64,r=0,m=1", "\x1b_Gm=1", "\x1b_Gm=0"]
        );
        assert_eq!(data, "UE5H".repeat(2500));
    }

    #[test]
    fn iterm_shows_the_file_rather_than_saving_it() {
        assert_eq!(
            Protocol::Iterm.escape(b"PNG").unwrap(),
            "\x1b]1337;File=size=3;width=64;inline=1:UE5H\x07"
        );
    }
}
