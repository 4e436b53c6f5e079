//! Shows a PNG in terminals that can. Both protocols take the file as it is, so this needs no
//! imaging crate, and the one there is would bring in LGPL code.

use base64::{Engine, prelude::BASE64_STANDARD};

const COLUMNS: u32 = 64;
/// The most that kitty takes in one escape sequence.
const CHUNK: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Iterm,
}

impl Protocol {
    /// Goes by the environment, as asking the terminal would swallow what has been typed ahead.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let holds =
            |name, words: &[&str]| variable(name).is_some_and(|value| words.iter().any(|word| value.contains(word)));
        if holds("TERM", &["screen", "tmux"]) {
            None
        } else if holds("TERM", &["kitty", "ghostty"]) {
            Some(Self::Kitty)
        } else {
            (holds("TERM_PROGRAM", &["iTerm", "WezTerm", "mintty"]) || holds("LC_TERMINAL", &["iTerm"]))
                .then_some(Self::Iterm)
        }
    }

    pub fn escape(self, png: &[u8]) -> String {
        match self {
            Self::Iterm => format!(
                "\x1b]1337;File=inline=1;width={COLUMNS};size={}:{}\x07",
                png.len(),
                BASE64_STANDARD.encode(png)
            ),
            Self::Kitty => {
                let chunks = png.chunks(CHUNK / 4 * 3);
                let count = chunks.len();
                let sequences = chunks.enumerate().map(|(index, chunk)| {
                    let header = if index == 0 { format!("a=T,f=100,q=2,c={COLUMNS},") } else { String::new() };
                    format!("\x1b_G{header}m={};{}\x1b\\", u8::from(index + 1 < count), BASE64_STANDARD.encode(chunk))
                });
                sequences.collect::<Vec<_>>().concat()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_multiplexer_gets_text_whatever_it_runs_in() {
        let detect = |term: &str| Protocol::detect(|name| Some(if name == "TERM" { term } else { "iTerm2" }.into()));
        assert_eq!(
            ["xterm-kitty", "xterm", "tmux-256color"].map(detect),
            [Some(Protocol::Kitty), Some(Protocol::Iterm), None]
        );
    }

    #[test]
    fn kitty_gets_the_whole_file_in_chunks() {
        let png: Vec<u8> = (0..=255).cycle().take(7000).collect();
        let escape = Protocol::Kitty.escape(&png);
        let (controls, data): (Vec<_>, String) =
            escape.split_terminator("\x1b\\").map(|part| part.split_once(';').unwrap()).unzip();
        assert_eq!(controls, ["\x1b_Ga=T,f=100,q=2,c=64,m=1", "\x1b_Gm=1", "\x1b_Gm=0"]);
        assert_eq!(BASE64_STANDARD.decode(data).unwrap(), png);
    }
}
