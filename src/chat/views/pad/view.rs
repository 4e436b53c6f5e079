//! The pad's picture, words and buttons.

use super::{
    menu::{Menu, TURNS_PER_ROW},
    stage::{Progress, Stage},
};
use crate::{
    chat::{
        controls::{Control, PadKind, Path, on_pad},
        effects::{Button, Draft, Style},
        views::Audience,
        words::{ball, markup},
    },
    render::{Nameplate, Scene},
    rules::{ByColor, Capture, Chain, Direction, Point, PointSet, Position, Role, Step, Turn},
};

/// The keys as they lie on the screen, round the stone in the middle.
const KEYS: [[Option<Direction>; 3]; 3] = [
    [
        Some(Direction::NorthWest),
        Some(Direction::North),
        Some(Direction::NorthEast),
    ],
    [Some(Direction::West), None, Some(Direction::East)],
    [
        Some(Direction::SouthWest),
        Some(Direction::South),
        Some(Direction::SouthEast),
    ],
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
    pub fn new<C: Control>(
        tap: impl Fn(Path) -> C,
        position: Position,
        audience: Audience,
    ) -> Self {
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
        // Someone who listens has heard the rest with the first screen.
        let is_brief = self.audience.text_board && stage != Stage::Stone;
        let (stage, words) = (self.shown(stage), self.audience.words);
        let (chain, menu) = (stage.chain(), self.menu(&stage));
        let (options, rows) = (
            options(&stage, menu.as_ref()),
            self.rows(&stage, menu.as_ref()),
        );
        let made_for_them = chain.and_then(Chain::turn).filter(|_| tapped.is_none());
        let mut lines =
            Vec::from_iter((!is_brief || self.is_lesson()).then(|| self.heading.clone()));
        lines.extend(
            made_for_them.map(|turn| say!(words, "pad-forced", point = turn.origin().to_string())),
        );
        lines.push(self.question(&stage, menu.as_ref()));
        if let Some(menu) = &menu {
            let captures = menu.turns.iter().filter(|turn| !turn.taken().is_empty());
            lines.extend(captures.map(|&turn| self.describe_turn(turn)));
        } else {
            lines.extend(
                options
                    .iter()
                    .filter(|step| step.capture.is_some())
                    .map(|&step| self.describe(step)),
            );
            lines.extend(
                self.typed_ahead(&stage)
                    .into_iter()
                    .map(|turn| self.describe_turn(turn)),
            );
        }
        let so_far = chain
            .and_then(Chain::turn)
            .map(|turn| (self.position, turn));
        let (position, path) = so_far
            .or(self.last_turn)
            .map_or((self.position, None), |(from, turn)| (from, Some(turn)));
        let scene = Scene {
            path,
            movable: if chain.is_none() {
                self.stones()
            } else {
                PointSet::EMPTY
            },
            selected: chain.map(Chain::at),
            options,
            strong_points: self.strong_points,
            ..self.audience.scene(
                position,
                self.players.clone(),
                words.footer(self.position, None),
            )
        };
        let audience = Audience {
            text_board: self.audience.text_board && !is_brief,
            ..self.audience
        };
        rows.into_iter()
            .fold(audience.draft(scene, lines), Draft::with_buttons)
    }

    /// Its turns run from left to right, as on the picture. A lesson teaches by stone and arrow, and has none.
    fn menu(&self, stage: &Stage) -> Option<Menu> {
        let mut menu = Menu::of(self.position, stage, self.extra_buttons.len())
            .filter(|_| !self.is_lesson())?;
        menu.turns
            .sort_by_key(|turn| self.place_on_screen(turn.origin()));
        Some(menu)
    }

    fn place_on_screen(&self, point: Point) -> (u8, u8) {
        if self.audience.flipped {
            (!point.file(), !point.rank())
        } else {
            (point.file(), point.rank())
        }
    }

    /// A lesson skips no step, and lets the learner try what is not allowed, so that it can be explained.
    fn is_lesson(&self) -> bool {
        matches!(on_pad(&self.id), Some((PadKind::Lesson, _)))
    }

    fn shown(&self, stage: Stage) -> Stage {
        if self.is_lesson() {
            stage.picking_up(self.position, self.stones())
        } else if self.menu(&stage).is_some() {
            stage
        } else {
            stage.skipping_ahead(self.position)
        }
    }

    fn stones(&self) -> PointSet {
        if self.is_lesson() {
            self.position.stones(self.position.side_to_move())
        } else {
            self.position.movable()
        }
    }

    /// Why the pad offers fewer steps than there is room for.
    fn duty(&self) -> Option<String> {
        let (words, position) = (self.audience.words, self.position);
        match position.role() {
            Some(Role::Taker) => Some(say!(words, "pad-must-take")),
            Some(Role::Giver) => Some(say!(words, "pad-must-give")),
            None => (position.variant().must_capture() && !position.capturers().is_empty())
                .then(|| say!(words, "pad-must-capture")),
        }
    }

    fn question(&self, stage: &Stage, menu: Option<&Menu>) -> String {
        let words = self.audience.words;
        let duty = self
            .duty()
            .filter(|_| *stage == Stage::Stone && !self.is_lesson());
        let so_far = stage.chain().and_then(Chain::turn).map(|turn| {
            say!(
                words,
                "pad-so-far",
                turn = markup::code(turn),
                takes = words.takes(turn.taken())
            )
        });
        let question = match (stage, menu) {
            (Stage::Direction(_), _) if so_far.is_some() => say!(words, "pad-go-on"),
            (_, Some(menu)) if menu.stones.is_empty() => say!(words, "pad-turn"),
            (_, Some(_)) => say!(words, "pad-turn-or-stone"),
            (Stage::Stone, None) => say!(words, "pad-stone"),
            (Stage::Direction(chain), None) => {
                say!(words, "pad-direction", point = chain.at().to_string())
            }
            (Stage::Capture(..), None) => say!(words, "pad-capture"),
        };
        duty.into_iter()
            .chain(so_far)
            .chain([question])
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The turns that an answer would play with steps that were typed after the one in question.
    fn typed_ahead(&self, stage: &Stage) -> Vec<Turn> {
        let Stage::Capture(_, ways) = stage else {
            return Vec::new();
        };
        let played = |(step, path): &(Step, Path)| match Progress::along(self.position, path) {
            Ok(Progress::Whole(turn)) if turn.destination() != step.to => Some(turn),
            _ => None,
        };
        ways.iter().filter_map(played).collect()
    }

    fn describe_turn(&self, turn: Turn) -> String {
        format!(
            "{} {}",
            markup::code(turn),
            self.audience.words.remark(self.position, turn)
        )
    }

    fn describe(&self, step: Step) -> String {
        let (words, arrow) = (
            self.audience.words,
            ARROWS[self.on_screen(step.direction) as usize],
        );
        let (point, takes) = (step.to.to_string(), words.takes(step.taken));
        match step.capture {
            Some(Capture::Withdrawal) => say!(
                words,
                "pad-withdrawal",
                arrow = arrow,
                point = point,
                takes = takes
            ),
            _ => say!(
                words,
                "pad-approach",
                arrow = arrow,
                point = point,
                takes = takes
            ),
        }
    }

    /// A half turn is its own inverse, so this also gives the direction of a key.
    fn on_screen(&self, direction: Direction) -> Direction {
        if self.audience.flipped {
            direction.opposite()
        } else {
            direction
        }
    }

    fn rows(&self, stage: &Stage, menu: Option<&Menu>) -> Vec<Vec<Button>> {
        let (words, made) = (
            self.audience.words,
            stage.chain().map_or(0, |chain| chain.steps().len()),
        );
        let (mut rows, stones): (Vec<Vec<Button>>, Vec<Point>) = match (stage, menu) {
            (_, Some(menu)) => {
                let row = |turns: &[Turn]| {
                    turns
                        .iter()
                        .map(|&turn| self.turn_button(turn, made))
                        .collect()
                };
                (
                    menu.turns.chunks(TURNS_PER_ROW).map(row).collect(),
                    menu.stones.clone(),
                )
            }
            (Stage::Stone, None) => (Vec::new(), self.stones().iter().collect()),
            (Stage::Direction(chain), None) => (
                KEYS.map(|row| row.map(|key| self.key(chain, key)).to_vec())
                    .to_vec(),
                Vec::new(),
            ),
            (Stage::Capture(_, ways), None) => (
                vec![
                    ways.iter()
                        .map(|(step, path)| self.capture_button(*step, path))
                        .collect(),
                ],
                Vec::new(),
            ),
        };
        let back = stage.back(self.position, |stage| self.shown(stage));
        let end = stage
            .chain()
            .filter(|chain| chain.turn().is_some())
            .map(|chain| Path {
                ends: true,
                ..Path::of(chain)
            });
        let last_row = [
            back.map(|path| self.button(Style::Plain, say!(words, "button-back"), &path)),
            end.map(|path| self.button(Style::Success, say!(words, "button-end-turn"), &path)),
        ];
        let stones = self.stone_buttons(stones);
        rows.push(
            stones
                .chain(last_row.into_iter().flatten())
                .chain(self.extra_buttons.clone())
                .collect(),
        );
        rows
    }

    fn stone_buttons(&self, mut stones: Vec<Point>) -> impl Iterator<Item = Button> {
        stones.sort_by_key(|&point| self.place_on_screen(point));
        stones
            .into_iter()
            .map(|point| self.button(Style::Primary, point.to_string(), &Path::new(point, [])))
    }

    /// It is named from where the stone stands, after the steps that are `made`.
    fn turn_button(&self, turn: Turn, made: usize) -> Button {
        let (notation, next) = (turn.to_string(), turn.steps().nth(made));
        let from = next.map_or(turn.origin(), |step| step.from);
        let steps = format!(
            "{from}-{}",
            notation
                .split('-')
                .skip(made + 1)
                .collect::<Vec<_>>()
                .join("-")
        );
        let label = match turn.taken().len() {
            0 => steps,
            count => say!(
                self.audience.words,
                "button-turn",
                steps = steps,
                count = count
            ),
        };
        let button = self.button(
            Style::Success,
            label,
            &Path {
                ends: true,
                ..Path::new(turn.origin(), turn.steps())
            },
        );
        Button {
            emoji: next.map(|step| ARROWS[self.on_screen(step.direction) as usize]),
            ..button
        }
    }

    /// Green is for the keys that play the turn, and for no other.
    fn style(&self, path: &Path) -> Style {
        match Progress::along(self.position, path) {
            Ok(Progress::Whole(_)) => Style::Success,
            Ok(Progress::Asking(_)) => Style::Primary,
            Err(_) => Style::Plain,
        }
    }

    fn key(&self, chain: &Chain, key: Option<Direction>) -> Button {
        let Some(key) = key else {
            let stone = self.button(Style::Plain, chain.at().to_string(), &Path::of(chain));
            return stone
                .with_emoji(ball(self.position.side_to_move()))
                .enabled_if(false);
        };
        let direction = self.on_screen(key);
        let to = chain
            .at()
            .neighbor(direction)
            .filter(|&to| self.position.variant().points().contains(to));
        let legal = chain.next_steps().any(|step| step.direction == direction);
        let label = to.map_or(OFF_BOARD.into(), |to| to.to_string());
        let path = Path::of(chain).towards(direction);
        self.button(self.style(&path), label, &path)
            .with_emoji(ARROWS[key as usize])
            .enabled_if(legal || self.is_lesson() && to.is_some())
    }

    fn capture_button(&self, step: Step, path: &Path) -> Button {
        let (words, count) = (self.audience.words, step.taken.len());
        let label = match step.capture {
            Some(Capture::Withdrawal) => say!(words, "button-withdrawal", count = count),
            _ => say!(words, "button-approach", count = count),
        };
        self.button(self.style(path), label, path)
    }

    fn button(&self, style: Style, label: String, path: &Path) -> Button {
        Button {
            id: format!("{}{path}", self.id),
            label,
            emoji: None,
            style,
            enabled: true,
        }
    }
}

/// The next steps that the keys offer, for the picture.
fn options(stage: &Stage, menu: Option<&Menu>) -> Vec<Step> {
    match stage {
        Stage::Stone => {
            let turns = menu.into_iter().flat_map(|menu| &menu.turns);
            turns
                .filter(|turn| turn.steps().len() == 1)
                .flat_map(Turn::steps)
                .collect()
        }
        Stage::Direction(chain) => chain.next_steps().collect(),
        Stage::Capture(_, ways) => ways.iter().map(|&(step, _)| step).collect(),
    }
}
