//! Looks for faults in the book, by games in which a far deeper search, the hunter, tries to beat
//! it.

use fastrand::Rng;

use crate::{
    engine::{
        book::Book,
        eval::{self, Eval},
        levels::CONTEMPT,
        search::{Engine, Limits, Report, Root, turn_to},
        tables::Tables,
    },
    rules::{Board, Color, Game, Variant},
};

/// The hunter has this many times the nodes of the book's side.
const HUNTERS_NODES_FACTOR: u64 = 10;
/// Up to this turn of the game, one in [`DEVIATION_ODDS`] of the hunter's turns is chosen with
/// noise.
const EARLY_TURNS: usize = 14;
const DEVIATION_ODDS: u8 = 3;
const DEVIATION_NOISE: Eval = 200;
/// The hunter gives up at this score.
const BEHIND: Eval = -150;
/// After [`PATIENCE`] turns without a capture, it gives up at this score.
const LEVEL: Eval = 40;
const PATIENCE: usize = 10;

pub struct Hunt<'a> {
    pub tables: &'a Tables,
    /// The nodes for each turn of the book's side, once it is out of the book.
    pub nodes: u64,
    pub seed: u64,
}

/// One game of a hunt, up to where its result is plain.
pub struct HuntGame {
    pub number: u32,
    pub book_side: Color,
    pub game: Game,
    /// Whether the book's side loses.
    pub is_lost: bool,
}

/// What comes next in a game of a hunt.
enum NextStep {
    /// The turn that leads to this position.
    Play(Board),
    Stop {
        is_lost: bool,
    },
}

impl Hunt<'_> {
    /// The same number gives the same game, until the book changes on its way.
    pub fn play(&self, number: u32, book: &Book) -> HuntGame {
        let book_side = Color::ALL[number as usize % 2];
        let mut engine = Engine::new(self.tables.clone());
        let mut game = Game::new(Variant::Standard.start());
        let mut random = Rng::with_seed(self.seed << 32 | u64::from(number));
        let is_lost = loop {
            if let Some(outcome) = game.outcome() {
                break outcome.winner == Some(!book_side);
            }
            let position = game.position();
            let mut random = random.fork();
            let step = if position.side_to_move() == book_side {
                self.book_side_step(&game, book, &mut engine, &mut random)
            } else {
                self.hunter_step(&game, &mut engine, &mut random)
            };
            let turn = match step {
                Some(NextStep::Play(next)) => turn_to(position, next),
                Some(NextStep::Stop { is_lost }) => break is_lost,
                None => None,
            };
            if turn.is_none_or(|turn| game.try_play(turn).is_err()) {
                break false;
            }
        };
        HuntGame {
            number,
            book_side,
            game,
            is_lost,
        }
    }

    /// Every turn of the book is equally likely, since each must be sound.
    fn book_side_step(
        &self,
        game: &Game,
        book: &Book,
        engine: &mut Engine,
        random: &mut Rng,
    ) -> Option<NextStep> {
        let mut root = Root::latest(game);
        let next = if root.keep_to(book) || root.branches.len() == 1 {
            random.choice(root.branches)?.board
        } else {
            search(root, self.nodes, engine)?.best
        };
        Some(NextStep::Play(next))
    }

    fn hunter_step(&self, game: &Game, engine: &mut Engine, random: &mut Rng) -> Option<NextStep> {
        let mut root = Root::latest(game);
        if let [only] = root.branches[..] {
            return Some(NextStep::Play(only.board));
        }
        if game.turns().len() < EARLY_TURNS && random.u8(..DEVIATION_ODDS) == 0 {
            root.add_noise(DEVIATION_NOISE, random);
        }
        let has_settled = root.history.len() >= PATIENCE;
        let Report { best, score, .. } = search(root, HUNTERS_NODES_FACTOR * self.nodes, engine)?;

        if eval::is_proven(score) {
            return Some(NextStep::Stop { is_lost: score > 0 });
        }
        let is_in_the_tables = self.tables.probe(game.position()).is_some();
        if is_in_the_tables || score <= BEHIND || (has_settled && score <= LEVEL) {
            return Some(NextStep::Stop { is_lost: false });
        }
        Some(NextStep::Play(best))
    }
}

fn search(mut root: Root, nodes: u64, engine: &mut Engine) -> Option<Report> {
    root.contempt = CONTEMPT;
    engine.reset(nodes);
    engine.search(&root, &Limits::nodes(nodes))
}

impl HuntGame {
    /// Whether the two books differ in any position where the book's side was to move.
    pub fn is_outdated(&self, old: &Book, new: &Book) -> bool {
        let own = self
            .game
            .positions()
            .iter()
            .filter(|position| position.side_to_move() == self.book_side);
        own.map(|&position| Board::from(position))
            .any(|board| old.results(board) != new.results(board))
    }
}
