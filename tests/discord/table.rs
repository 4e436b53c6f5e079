//! A game that a test plays through the bot, and follows by the rules.

use fanorona_bot::rules::{ByColor, Game, Position, Turn, Variant};

use super::reading::Reads;
use crate::standin::{Action, Discord, Message, User};

/// A match on Discord, beside the game that its boards should show.
pub struct Table {
    pub(super) discord: Discord,
    pub players: ByColor<User>,
    pub game: Game,
    /// The latest public board.
    pub board: Message,
}

impl Table {
    pub fn mover(&self) -> &User {
        &self.players[self.game.position().side_to_move()]
    }

    /// The `/move` of the player whose turn it is.
    pub fn typing(&self, text: &str) -> Action {
        self.discord
            .slash(self.mover(), self.board.place, "move")
            .with("turn", text)
    }

    pub fn turn(&self, text: &str) -> Turn {
        self.game.position().parse_turn(text).unwrap()
    }

    pub async fn play(&mut self, turn: Turn) {
        // The full stop ends a chain that could go on.
        self.typing(&format!("{turn}.")).await;
        self.sees(turn).await;
    }

    pub async fn play_all(&mut self, turns: &[&str]) {
        for text in turns {
            self.play(self.turn(text)).await;
        }
    }

    pub async fn play_greedily(&mut self, dice: &mut fastrand::Rng) {
        self.play(greediest(self.game.position(), dice)).await;
    }

    /// Waits for the next board, which must show `turn`.
    pub async fn sees(&mut self, turn: Turn) {
        self.game.try_play(turn).unwrap();
        self.board = self
            .discord
            .board_after(self.board.place, self.board.mark())
            .await;
        self.board
            .says(&format!("`{turn}`"))
            .shows(self.game.position());
    }
}

/// One of the turns that take the most stones.
pub fn greediest(position: Position, dice: &mut fastrand::Rng) -> Turn {
    position
        .turns()
        .into_iter()
        .max_by_key(|turn| (turn.taken().len(), dice.u32(..)))
        .unwrap()
}

pub fn position(text: &str) -> Position {
    Position::parse(text, Variant::Standard).unwrap()
}
