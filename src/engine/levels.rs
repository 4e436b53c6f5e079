//! How each level chooses its turn.

use fastrand::Rng;

use super::{
    eval::{self, Eval, WIN},
    network::Network,
    search::{Engine, Limits, Root, turn_to},
    tables::Verdict,
};
use crate::{
    model::Level,
    rules::{Board, Game, Role, Turn, Variant},
};

/// At full strength the engine plays on in a level position rather than repeat it.
pub(crate) const CONTEMPT: Eval = 15;
/// The least noise in the first turns, so that no level plays one game over and over.
const OPENING_NOISE: Eval = 30;
const OPENING_TURNS: usize = 4;
/// After this many turns without a capture, every level finishes a won ending by the tables instead of shuffling on.
const TURNS_TO_FUMBLE: usize = 20;

/// What the computer does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The turn to play.
    pub turn: Turn,
    /// Whether the position after it is dead. It stays so from turn to turn.
    pub offers_draw: bool,
}

/// Weak levels err as people do: they do not look far enough, and they misjudge what they see.
enum Foresight {
    /// Sees only what its own turn takes.
    OwnTurn,
    /// Also sees what the opponent can take at once.
    Reply,
    Search {
        depth: i32,
        nodes: u64,
        /// Whether it uses the opening book and the endgame tables.
        is_learned: bool,
    },
}

/// How far a level looks, and by how much it may misjudge a turn.
const fn character(level: Level) -> (Foresight, Eval) {
    match level.number() {
        1 => (Foresight::OwnTurn, 600),
        2 => (Foresight::Reply, 150),
        3 => (
            Foresight::Search {
                depth: 2,
                nodes: 3_000,
                is_learned: false,
            },
            120,
        ),
        4 => (
            Foresight::Search {
                depth: 4,
                nodes: 10_000,
                is_learned: false,
            },
            60,
        ),
        5 => (
            Foresight::Search {
                depth: 7,
                nodes: 60_000,
                is_learned: false,
            },
            25,
        ),
        _ => (
            Foresight::Search {
                depth: Limits::DEEPEST,
                nodes: 2_400_000,
                is_learned: true,
            },
            3,
        ),
    }
}

impl Engine {
    /// The computer's turn, unless the game is over. The same seed and tables give the same turn.
    pub fn choose(&mut self, game: &Game, level: Level, seed: u64) -> Option<Choice> {
        if game.outcome().is_some() {
            return None;
        }
        let (foresight, noise) = character(level);
        let is_learned = matches!(
            foresight,
            Foresight::Search {
                is_learned: true,
                ..
            }
        );
        let keeps_to_proofs =
            is_learned && game.position().variant() == Variant::Dimy && self.tables.wait_for_dimy();
        let mut root = Root::latest(game);
        if is_learned {
            root.keep_to_the_book();
        }
        let least_noise = if game.turns().len() < OPENING_TURNS {
            OPENING_NOISE
        } else {
            0
        };
        root.add_noise(noise.max(least_noise), &mut Rng::with_seed(seed));
        let finishes = root.history.len() >= TURNS_TO_FUMBLE
            && matches!(self.tables.probe(game.position()), Some(Verdict::Win(_)));
        let best = match foresight {
            _ if finishes => self.search(&root, &Limits::nodes(1))?.best,
            _ if root.branches.len() == 1 => root.branches[0].board,
            Foresight::OwnTurn => glance(&root, |after| -100 * after.ours.count_ones() as Eval)?,
            Foresight::Reply => glance(&root, |after| {
                match root.role.and_then(|role| role.after(after)) {
                    Some(role) => while_giving(after, role),
                    None => after_greediest_reply(after, root.variant),
                }
            })?,
            Foresight::Search { depth, nodes, .. } => {
                (root.uses_tables, root.contempt) = (is_learned, CONTEMPT);
                self.reset(nodes);
                let preferred = self
                    .search(
                        &root,
                        &Limits {
                            depth,
                            ..Limits::nodes(nodes)
                        },
                    )?
                    .best;
                if keeps_to_proofs {
                    self.keep_safe(game, preferred)
                } else {
                    preferred
                }
            }
        };
        Some(Choice {
            turn: turn_to(game.position(), best)?,
            offers_draw: self.is_dead(&root.followed_by(best)),
        })
    }
}

/// The branch that looks best to `judge`. Nobody overlooks taking the last stone.
fn glance(root: &Root, judge: impl Fn(Board) -> Eval) -> Option<Board> {
    let worth = |board: Board| if board.ours == 0 { WIN } else { judge(board) };
    root.branches
        .iter()
        .max_by_key(|branch| worth(branch.board) + branch.bias)
        .map(|branch| branch.board)
}

fn after_greediest_reply(after: Board, variant: Variant) -> Eval {
    let mut worst = None;
    after.for_each_capture(variant, after.capturers(variant), |reply| {
        worst = Some(eval::material(reply.board).min(worst.unwrap_or(WIN)));
    });
    worst.unwrap_or_else(|| -Network::for_search(variant, after).evaluate(after, variant))
}

/// The worth of `after` to the side that has just moved, while a vela's stones are being given and `role` is to move.
fn while_giving(after: Board, role: Role) -> Eval {
    let for_the_giver = |board: Board| {
        let is_stuck = Role::Taker
            .after(board)
            .is_some_and(|giver| giver.is_stuck(board));
        if is_stuck {
            -WIN
        } else {
            Network::built_in(Variant::Vela).evaluate(board, Variant::Vela)
        }
    };
    if role == Role::Giver {
        return -for_the_giver(after);
    }
    let mut worst = WIN;
    role.for_each_turn(after, |reply| worst = worst.min(for_the_giver(reply.board)));
    worst
}
