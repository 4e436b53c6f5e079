//! How each level chooses its turn.

use fastrand::Rng;

use super::{
    eval::{self, Eval, WIN},
    network::Network,
    search::{Engine, Limits, Root, turn_to},
    tables::Verdict,
};
use crate::{
    model::{Level, Rung},
    rules::{Board, Game, Role, Turn, Variant},
};

/// At full strength the engine plays on in a level position rather than repeat it.
pub(crate) const CONTEMPT: Eval = 15;
/// The least noise in the first turns, so that no level plays one game over and over.
const OPENING_NOISE: Eval = 30;
const OPENING_TURNS: usize = 4;
/// After this many turns without a capture, every level finishes a won ending by the tables instead
/// of shuffling on.
const TURNS_BEFORE_FINISHING: usize = 20;

/// What a stone is worth to the level that only counts them.
const PER_STONE: Eval = 100;

/// What the computer does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComputerTurn {
    /// The turn to play.
    pub turn: Turn,
    /// Whether the position after it is dead. This stays true from turn to turn while it is.
    pub offers_draw: bool,
}

/// How far a level looks.
#[derive(Clone, Copy)]
enum Lookahead {
    /// It sees only what its own turn takes.
    OwnTurn,
    /// It also sees what the opponent can take at once.
    Reply,
    Search {
        depth: i32,
        nodes: u64,
    },
}

/// Weak levels err as people do: they do not look far enough, and they misjudge what they see.
struct Strength {
    lookahead: Lookahead,
    /// By how much it may misjudge a turn.
    noise: Eval,
    /// Whether it uses the opening book, the endgame tables and, at Dimy, the prover.
    is_full: bool,
}

impl Strength {
    fn of(level: Level) -> Self {
        let search = |depth, nodes| Lookahead::Search { depth, nodes };
        let (lookahead, noise) = match level.number() {
            1 => (Lookahead::OwnTurn, 600),
            2 => (Lookahead::Reply, 150),
            3 => (search(2, 3_000), 120),
            4 => (search(4, 10_000), 60),
            5 => (search(7, 60_000), 25),
            _ => (search(Limits::DEEPEST, 2_400_000), 3),
        };
        Self {
            lookahead,
            noise,
            is_full: level.number() >= 6,
        }
    }
}

impl Engine {
    /// The computer's turn, unless the game is over. The same seed and tables give the same turn.
    pub fn choose(&mut self, game: &Game, rung: Rung, seed: u64) -> Option<ComputerTurn> {
        if game.outcome().is_some() {
            return None;
        }
        let mut random = Rng::with_seed(seed);
        let strength = Strength::of(level_of_a_turn(rung, &mut random));
        let is_dimy = game.position().variant() == Variant::Dimy;
        let keeps_to_proofs = strength.is_full && is_dimy && self.tables.wait_for_dimy();

        let mut root = Root::latest(game);
        if strength.is_full {
            root.keep_to_the_book();
        }
        let mut noise = strength.noise;
        if game.turns().len() < OPENING_TURNS {
            noise = noise.max(OPENING_NOISE);
        }
        root.add_noise(noise, &mut random);

        let must_finish = root.history.len() >= TURNS_BEFORE_FINISHING
            && matches!(self.tables.probe(game.position()), Some(Verdict::Win(_)));
        let best = if must_finish {
            // Within the tables a search needs no nodes.
            self.search(&root, &Limits::nodes(1))?.best
        } else if let [only] = root.branches[..] {
            only.board
        } else {
            let preferred = self.preferred_result(&mut root, &strength)?;
            if keeps_to_proofs {
                self.keep_safe(game, preferred)
            } else {
                preferred
            }
        };
        Some(ComputerTurn {
            turn: turn_to(game.position(), best)?,
            offers_draw: self.is_dead(&root.followed_by(best)),
        })
    }

    /// The position after the turn that looks best at `strength`.
    fn preferred_result(&mut self, root: &mut Root, strength: &Strength) -> Option<Board> {
        match strength.lookahead {
            Lookahead::OwnTurn => {
                best_at_a_glance(root, |after| -PER_STONE * after.ours.count_ones() as Eval)
            }
            Lookahead::Reply => best_at_a_glance(root, |after| {
                match root.role.and_then(|role| role.after(after)) {
                    Some(role) => while_giving(after, role),
                    None => after_greediest_reply(after, root.variant),
                }
            }),
            Lookahead::Search { depth, nodes } => {
                root.uses_tables = strength.is_full;
                root.contempt = CONTEMPT;
                self.reset(nodes);
                let limits = Limits {
                    depth,
                    ..Limits::nodes(nodes)
                };
                Some(self.search(root, &limits)?.best)
            }
        }
    }
}

/// A rung between two levels leaves each turn to one of them, at random.
fn level_of_a_turn(rung: Rung, random: &mut Rng) -> Level {
    match rung.level().next() {
        Some(next) if rung.percent_above() > 0 && random.u8(..100) < rung.percent_above() => next,
        _ => rung.level(),
    }
}

/// The branch that looks best to `judge`. Nobody overlooks taking the last stone.
fn best_at_a_glance(root: &Root, judge: impl Fn(Board) -> Eval) -> Option<Board> {
    let worth = |board: Board| if board.ours == 0 { WIN } else { judge(board) };
    root.branches
        .iter()
        .max_by_key(|branch| worth(branch.board) + branch.bias)
        .map(|branch| branch.board)
}

/// The worth of `after` to the side that has just moved, once the opponent has taken all it can.
fn after_greediest_reply(after: Board, variant: Variant) -> Eval {
    let mut worst = None;
    after.for_each_capture(variant, after.capturers(variant), |reply| {
        worst = Some(eval::material(reply.board).min(worst.unwrap_or(WIN)));
    });
    worst.unwrap_or_else(|| -Network::for_search(variant, after).evaluate(after, variant))
}

/// The worth of `after` to the side that has just moved, while a vela's stones are being given and
/// `role` is to move.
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
