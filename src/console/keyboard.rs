//! Reads lines from the terminal, with editing and a history, or from a pipe.

use std::{io::IsTerminal, path::PathBuf};

use rustyline::{DefaultEditor, error::ReadlineError};

use super::screen;

pub struct Keyboard {
    editor: DefaultEditor,
    history: PathBuf,
}

impl Keyboard {
    pub fn new(history: PathBuf) -> rustyline::Result<Self> {
        let mut editor = DefaultEditor::new()?;
        // The first run has no history, and the console works without one.
        editor.load_history(&history).ok();
        Ok(Self { editor, history })
    }

    /// Prompts the player by name. Returns `None` at the end of the input, or on Ctrl-C.
    pub fn read(&mut self, player_name: &str) -> rustyline::Result<Option<String>> {
        let prompt = format!("{player_name}> ");
        let is_terminal = std::io::stdin().is_terminal();
        let shown_prompt = if is_terminal { prompt.as_str() } else { "" };
        let line = match tokio::task::block_in_place(|| self.editor.readline(shown_prompt)) {
            Ok(line) => line,
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
            Err(error) => return Err(error),
        };

        if is_terminal {
            self.editor.add_history_entry(&line)?;
            self.editor.save_history(&self.history).ok();
        } else {
            // A pipe's lines are echoed, so that the output reads as a dialogue.
            screen::print(&format!("{prompt}{line}"));
        }
        Ok(Some(line))
    }
}
