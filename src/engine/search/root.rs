//! The position from which a search starts.

use crate::{
    engine::eval::Eval,
    rules::{Board, Game, Position, Role, Turn, Variant},
};

/// A position to search, with its history and the choices that are open.
#[derive(Clone)]
pub struct Root {
    pub variant: Variant,
    pub board: Board,
    /// The role of the side to move, while a vela's stones are being given.
    pub role: Option<Role>,
    /// The positions since the last capture, up to but without this one.
    pub history: Vec<Board>,
    /// One for each distinct result of a turn, largest captures first.
    pub branches: Vec<RootBranch>,
    /// How much worse than level the side to move rates a draw.
    pub contempt: Eval,
    pub uses_tables: bool,
}

/// One of the choices at the root.
#[derive(Clone, Copy)]
pub struct RootBranch {
    /// The position after the turn.
    pub board: Board,
    /// Added to the branch's estimate, to vary play or to err.
    pub bias: Eval,
}

impl Root {
    /// A position in which no stones are being given.
    pub fn new(variant: Variant, board: Board, history: Vec<Board>) -> Self {
        Self::with_role(variant, board, None, history)
    }

    pub fn with_role(
        variant: Variant,
        board: Board,
        role: Option<Role>,
        history: Vec<Board>,
    ) -> Self {
        let mut branches = Vec::new();
        if board.theirs != 0 {
            board.for_each_turn_as(role, variant, |next| {
                branches.push(RootBranch {
                    board: next.board,
                    bias: 0,
                });
            });
        }
        branches.sort_by_key(|RootBranch { board, .. }| {
            (board.ours.count_ones(), board.ours, board.theirs)
        });
        branches.dedup_by_key(|branch| branch.board);
        Self {
            variant,
            board,
            role,
            history,
            branches,
            contempt: 0,
            uses_tables: true,
        }
    }

    /// The position that `game` had reached after `turns` turns.
    pub fn within(game: &Game, turns: usize) -> Self {
        let position = game.positions()[turns];
        let quiet = game.turns()[..turns]
            .iter()
            .rev()
            .take_while(|turn| turn.taken().is_empty())
            .count();
        let history = game.positions()[turns - quiet..turns]
            .iter()
            .map(|&earlier| earlier.into())
            .collect();
        Self::with_role(
            position.variant(),
            position.into(),
            position.role(),
            history,
        )
    }

    pub fn latest(game: &Game) -> Self {
        Self::within(game, game.turns().len())
    }

    /// Gives each branch a random bias of up to `noise` either way.
    pub fn add_noise(&mut self, noise: Eval, random: &mut fastrand::Rng) {
        for branch in &mut self.branches {
            branch.bias = random.i32(0..=noise) - random.i32(0..=noise);
        }
    }

    /// The root after a turn that leads to `board`.
    pub fn followed_by(&self, board: Board) -> Self {
        let is_paika = board.ours == self.board.theirs;
        let history = if is_paika {
            [&self.history[..], &[self.board]].concat()
        } else {
            Vec::new()
        };
        let role = self.role.and_then(|role| role.after(board));
        Self::with_role(self.variant, board, role, history)
    }

    /// Whether repetition or the lack of captures has ended the game.
    pub fn is_drawn(&self) -> bool {
        let same_side_to_move = self.history.iter().rev().skip(1).step_by(2);
        let repetitions = same_side_to_move
            .filter(|&&earlier| earlier == self.board)
            .count();
        self.history.len() >= Game::QUIET_LIMIT || repetitions >= 2
    }
}

/// The shortest turn that leads from `position` to `board`.
pub fn turn_to(position: Position, board: Board) -> Option<Turn> {
    let fitting = position
        .turns()
        .into_iter()
        .filter(|&turn| Board::from(position.play_unchecked(turn)) == board);
    fitting.min_by_key(|turn| turn.steps().len())
}
