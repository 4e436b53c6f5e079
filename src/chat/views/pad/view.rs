//! The pad's picture, words and buttons.

use super::Stage;
use crate::{
    chat::{
        controls::{Control, PadKind, Path, on_pad},
        effects::{Button, Draft, Style},
        views::Audience,
        words::{ball, markup},
    },
    render::{Nameplate, Scene},
    rules::{ByColor, Capture, Chain, Direction, PointSet, Position, Step, Turn},
};

/// The keys as they lie on the screen, round the stone in the middle.
const KEYS: [[Option<Direction>; 3]; 3] = [
    [Some(Direction::NorthWest), Some(Direction::North), Some(Direction::NorthEast)],
    [Some(Direction::West), None, Some(Direction::East)],
    [Some(Direction::SouthWest), Some(Direction::South), Some(Direction::SouthEast)],
];
const ARROWS: [&str; 8] = ["⬆️", "↗️", "➡️", "↘️", "⬇️", "↙️", "⬅️", "↖️"];
/// As wide as a point's name, so that the keys stay in line.
const OFF_BOARD: &str = "––";

pub struct Pad {
    /// The id of its buttons, as far as their paths.
    pub id: String,
    pub position: Position,
    pub players: ByColor<Nameplate>,
    pub audience: Audience,
    /// What stands above the question.
    pub heading: String,
    /// Shown after the pad's own buttons. There is room for two.
    pub extra_buttons: Vec<Button>,
    pub strong_points: bool,
    /// The turn that led here and the position before it, where no other board shows that.
    pub last_turn: Option<(Position, Turn)>,
}

impl Pad {
    /// `tap` makes the button for a path.
    pub fn new<C: Control>(tap: impl Fn(Path) -> C, position: Position, audience: Audience) -> Self {
        let players = audience.words.side_nameplates();
        Self {
            id: tap(Path::default()).id(),
            position,
            players,
            audience,
            heading: String::new(),
            extra_buttons: Vec::new(),
            strong_points: false,
            last_turn: None,
        }
    }

    pub fn draft(&self, stage: Stage) -> Draft {
        let tapped = stage.chain().and_then(Chain::turn);
        let (stage, words) = (self.shown(stage), self.audience.words);
        let chain = stage.chain();
        let made_for_them = chain.and_then(Chain::turn).filter(|_| tapped.is_none());
        let options: Vec<_> = match &stage {
            Stage::Stone => Vec::new(),
            Stage::Direction(chain) => chain.next_steps().collect(),
            Stage::Capture(_, ways) => ways.iter().map(|&(step, _)| step).collect(),
        };
        let mut lines = vec![self.heading.clone()];
        lines.extend(made_for_them.map(|turn| say!(words, "pad-forced", point = turn.origin().to_string())));
        lines.push(self.question(&stage));
        lines.extend(options.iter().filter(|step| step.capture.is_some()).map(|&step| self.describe(step)));
        let so_far = chain.and_then(Chain::turn).map(|turn| (self.position, turn));
        let (position, path) =
            so_far.or(self.last_turn).map_or((self.position, None), |(from, turn)| (from, Some(turn)));
        let scene = Scene {
            path,
            movable: if chain.is_none() { self.stones() } else { PointSet::EMPTY },
            selected: chain.map(Chain::at),
            options,
            strong_points: self.strong_points,
            ..self.audience.scene(position, self.players.clone(), words.footer(self.position, None))
        };
        self.rows(&stage).into_iter().fold(self.audience.draft(scene, lines), Draft::with_buttons)
    }

    /// A lesson skips no step, and lets the learner try what is not allowed, so that it can be explained.
    fn is_lesson(&self) -> bool {
        matches!(on_pad(&self.id), Some((PadKind::Lesson, _)))
    }

    fn shown(&self, stage: Stage) -> Stage {
        if self.is_lesson() {
            stage.picking_up(self.position, self.stones())
        } else {
            stage.skipping_ahead(self.position)
        }
    }

    fn stones(&self) -> PointSet {
        if self.is_lesson() { self.position.stones(self.position.side_to_move()) } else { self.position.movable() }
    }

    fn question(&self, stage: &Stage) -> String {
        let words = self.audience.words;
        let must_capture = self.position.variant().must_capture() && !self.position.capturers().is_empty();
        let so_far = stage
            .chain()
            .and_then(Chain::turn)
            .map(|turn| say!(words, "pad-so-far", turn = markup::code(turn), count = turn.taken().len()));
        let question = match stage {
            Stage::Stone if must_capture && !self.is_lesson() => say!(words, "pad-stone-capture"),
            Stage::Stone => say!(words, "pad-stone"),
            Stage::Direction(_) if so_far.is_some() => say!(words, "pad-go-on"),
            Stage::Direction(chain) => say!(words, "pad-direction", point = chain.at().to_string()),
            Stage::Capture(..) => say!(words, "pad-capture"),
        };
        so_far.into_iter().chain([question]).collect::<Vec<_>>().join(" ")
    }

    fn describe(&self, step: Step) -> String {
        let (words, arrow) = (self.audience.words, ARROWS[self.on_screen(step.direction) as usize]);
        let (point, takes) = (step.to.to_string(), words.takes(step.taken));
        match step.capture {
            Some(Capture::Withdrawal) => say!(words, "pad-withdrawal", arrow = arrow, point = point, takes = takes),
            _ => say!(words, "pad-approach", arrow = arrow, point = point, takes = takes),
        }
    }

    /// A half turn is its own inverse, so this also gives the direction of a key.
    fn on_screen(&self, direction: Direction) -> Direction {
        if self.audience.flipped { direction.opposite() } else { direction }
    }

    fn rows(&self, stage: &Stage) -> Vec<Vec<Button>> {
        let words = self.audience.words;
        let mut rows = match stage {
            Stage::Stone => return vec![self.stone_buttons().chain(self.extra_buttons.clone()).collect()],
            Stage::Direction(chain) => KEYS.map(|row| row.map(|key| self.key(chain, key)).to_vec()).to_vec(),
            Stage::Capture(_, ways) => vec![ways.iter().map(|(step, path)| self.capture_button(*step, path)).collect()],
        };
        let back = stage.back(self.position, |stage| self.shown(stage));
        let end =
            stage.chain().filter(|chain| chain.turn().is_some()).map(|chain| Path { ends: true, ..Path::of(chain) });
        let last_row = [
            back.map(|path| self.button(Style::Plain, say!(words, "button-back"), &path)),
            end.map(|path| self.button(Style::Success, say!(words, "button-end-turn"), &path)),
        ];
        rows.push(last_row.into_iter().flatten().chain(self.extra_buttons.clone()).collect());
        rows
    }

    /// From left to right, as on the picture.
    fn stone_buttons(&self) -> impl Iterator<Item = Button> {
        let mut stones: Vec<_> = self.stones().iter().collect();
        stones.sort_by_key(|point| (point.file(), point.rank()));
        if self.audience.flipped {
            stones.reverse();
        }
        stones.into_iter().map(|point| self.button(Style::Primary, point.to_string(), &Path::new(point, [])))
    }

    fn key(&self, chain: &Chain, key: Option<Direction>) -> Button {
        let Some(key) = key else {
            let stone = self.button(Style::Plain, chain.at().to_string(), &Path::of(chain));
            return stone.with_emoji(ball(self.position.side_to_move())).enabled_if(false);
        };
        let direction = self.on_screen(key);
        let to = chain.at().neighbor(direction).filter(|&to| self.position.variant().points().contains(to));
        let legal = chain.next_steps().any(|step| step.direction == direction);
        let label = to.map_or(OFF_BOARD.into(), |to| to.to_string());
        self.button(if legal { Style::Primary } else { Style::Plain }, label, &Path::of(chain).towards(direction))
            .with_emoji(ARROWS[key as usize])
            .enabled_if(legal || self.is_lesson() && to.is_some())
    }

    fn capture_button(&self, step: Step, path: &Path) -> Button {
        let (words, count) = (self.audience.words, step.taken.len());
        let label = match step.capture {
            Some(Capture::Withdrawal) => say!(words, "button-withdrawal", count = count),
            _ => say!(words, "button-approach", count = count),
        };
        self.button(Style::Primary, label, path)
    }

    fn button(&self, style: Style, label: String, path: &Path) -> Button {
        Button { id: format!("{}{path}", self.id), label, emoji: None, style, enabled: true }
    }
}
