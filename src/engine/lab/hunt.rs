//! Games from the start in which a far deeper search tries to beat the book's side, the quarry.

use fastrand::Rng;

use crate::{
    engine::{
        book::Book,
        eval::{self, Eval},
        levels::CONTEMPT,
        search::{Engine, Limits, Root, turn_to},
        tables::Tables,
    },
    rules::{Board, Color, Game, Variant},
};

const HUNTERS_NODES_TO_ONE: u64 = 10;
/// One in three of the hunter's turns is chosen with this much noise, up to this turn of the game.
const DEVIATION: Eval = 200;
const EARLY_TURNS: usize = 14;
/// The hunter gives up when it is this far behind, or when it is level after so many turns without a capture.
const BEHIND: Eval = -150;
const LEVEL: Eval = 40;
const PATIENCE: usize = 10;

pub struct Hunt<'a> {
    pub tables: &'a Tables,
    /// For each of the quarry's turns outside the book.
    pub nodes: u64,
    pub seed: u64,
}

/// One game of a hunt, up to where its result is plain.
pub struct Chase {
    pub number: u32,
    pub quarry: Color,
    pub game: Game,
    pub is_lost: bool,
}

impl Hunt<'_> {
    /// The same number gives the same game, until the book changes on its way.
    pub fn chase(&self, number: u32, book: &Book) -> Chase {
        let (quarry, mut engine) = (
            Color::ALL[number as usize % 2],
            Engine::new(self.tables.clone()),
        );
        let (mut game, mut random) = (
            Game::new(Variant::Standard.start()),
            Rng::with_seed(self.seed << 32 | u64::from(number)),
        );
        let is_lost = loop {
            if let Some(outcome) = game.outcome() {
                break outcome.winner == Some(!quarry);
            }
            let (position, mut root, mut random) =
                (game.position(), Root::latest(&game), random.fork());
            let next = if position.side_to_move() == quarry {
                self.flee(root, book, &mut engine, &mut random)
            } else if let [only] = root.branches[..] {
                Some(only.board)
            } else {
                if game.turns().len() < EARLY_TURNS && random.u8(..3) == 0 {
                    root.add_noise(DEVIATION, &mut random);
                }
                let (best, score) =
                    best(root.clone(), HUNTERS_NODES_TO_ONE * self.nodes, &mut engine).unzip();
                let (score, has_settled) = (score.unwrap_or(0), root.history.len() >= PATIENCE);
                let is_in_the_tables = self.tables.probe(position).is_some();
                if eval::is_proven(score)
                    || is_in_the_tables
                    || score <= BEHIND
                    || (has_settled && score <= LEVEL)
                {
                    break eval::is_proven(score) && score > 0;
                }
                best
            };
            if next
                .and_then(|next| turn_to(position, next))
                .is_none_or(|turn| game.try_play(turn).is_err())
            {
                break false;
            }
        };
        Chase {
            number,
            quarry,
            game,
            is_lost,
        }
    }

    /// Every turn of the book is as likely, since each must be sound.
    fn flee(
        &self,
        mut root: Root,
        book: &Book,
        engine: &mut Engine,
        random: &mut Rng,
    ) -> Option<Board> {
        if root.keep_to(book) || root.branches.len() == 1 {
            return random.choice(root.branches).map(|branch| branch.board);
        }
        best(root, self.nodes, engine).map(|(best, _)| best)
    }
}

fn best(root: Root, nodes: u64, engine: &mut Engine) -> Option<(Board, Eval)> {
    engine.reset(nodes);
    engine
        .search(
            &Root {
                contempt: CONTEMPT,
                ..root
            },
            &Limits::nodes(nodes),
        )
        .map(|report| (report.best, report.score))
}

impl Chase {
    /// Whether the two books differ anywhere on its way.
    pub fn is_outdated(&self, old: &Book, new: &Book) -> bool {
        let own = self
            .game
            .positions()
            .iter()
            .filter(|position| position.side_to_move() == self.quarry);
        own.map(|&position| Board::from(position))
            .any(|board| old.results(board) != new.results(board))
    }
}
