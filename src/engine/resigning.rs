//! When the computer offers to resign. Every level judges this alike.

use super::{
    eval::{Eval, WIN},
    search::{Engine, Root},
};
use crate::rules::Game;

const NODES_TO_JUDGE: u64 = 20_000;
/// With this score, the opponent's chances are 99%.
const HOPELESS: Eval = 460;
/// It offers when it has been hopeless after so many of its turns in a row.
const HOPELESS_TURNS: usize = 3;
/// While it stays hopeless, it offers again on every so many of its turns.
const TURNS_BETWEEN_OFFERS: usize = 10;
/// A win that takes no more turns than this, counting both sides', is left for the player to enjoy.
const WIN_AT_HAND: Eval = 3;

impl Engine {
    /// Whether the computer, which has just made the last turn of `game`, offers to resign.
    pub fn offers_to_resign(&mut self, game: &Game) -> bool {
        let turns = game.turns().len();
        if game.outcome().is_some() {
            return false;
        }
        let scores: Vec<_> = (0..=turns)
            .rev()
            .step_by(2)
            .take(HOPELESS_TURNS + 1)
            .map_while(|played| self.winning_score(game, played))
            .collect();

        let is_at_hand = scores.first() >= Some(&(WIN - WIN_AT_HAND));
        let is_time_to_remind = (turns / 2).is_multiple_of(TURNS_BETWEEN_OFFERS);
        !is_at_hand
            && (scores.len() == HOPELESS_TURNS
                || (scores.len() > HOPELESS_TURNS && is_time_to_remind))
    }

    /// The score of the side to move after so many turns, if the other side is behind and hopeless.
    fn winning_score(&mut self, game: &Game, turns: usize) -> Option<Eval> {
        let root = Root::within(game, turns);
        let is_ahead = root.board.ours.count_ones() > root.board.theirs.count_ones();
        // The stones that are given in a vela are no sign of defeat.
        if !is_ahead || root.role.is_some() {
            return None;
        }
        self.judge(&root, NODES_TO_JUDGE)
            .filter(|&score| score >= HOPELESS)
    }
}
