//! Times boards and replays against the plain ways of making them, on one thread. It exits with an
//! error if a target is missed.

use std::{
    fmt,
    hint::black_box,
    io::Cursor,
    process::ExitCode,
    time::{Duration, Instant},
};

use ab_glyph::FontRef;
use fanorona_bot::{
    internals::{
        model::Theme,
        render::{self, Compressor, Footer, LineReplay, Nameplate, Replay, Scene},
    },
    rules::{ByColor, Color, Direction, Game, Point, Position, Variant},
};
use image::{ImageFormat, Rgb, RgbImage};
use imageproc::{drawing, rect::Rect};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const BOARD_TARGET: Target = Target {
    speed_up: 2.5,
    max_bytes: 40_000,
};
const REPLAY_TARGET: Target = Target {
    speed_up: 5.0,
    max_bytes: 600_000,
};
/// How much faster than the gif crate's our own LZW must be, to be worth keeping.
const MIN_LZW_SPEED_UP: f64 = 2.0;

const FRAMES: usize = 60;
const ROUNDS: usize = 15;

struct Target {
    /// How many times as fast as the plain way ours must be.
    speed_up: f64,
    max_bytes: usize,
}

/// How long it takes to make a file, and how large that is.
#[derive(Clone, Copy, Default)]
struct Measurement {
    time: Duration,
    bytes: usize,
}

impl Measurement {
    /// Runs `make` once. It returns the size of what it made.
    fn of(make: impl FnOnce() -> Result<usize>) -> Result<Self> {
        let began = Instant::now();
        let bytes = black_box(make()?);
        Ok(Self {
            time: began.elapsed(),
            bytes,
        })
    }

    fn fastest(all: &[Self]) -> Self {
        all.iter()
            .copied()
            .min_by_key(|one| one.time)
            .unwrap_or_default()
    }

    fn mean_time_and_largest_file(all: &[Self]) -> Self {
        let total: Duration = all.iter().map(|one| one.time).sum();
        Self {
            time: total / all.len() as u32,
            bytes: all.iter().map(|one| one.bytes).max().unwrap_or_default(),
        }
    }
}

impl fmt::Display for Measurement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2?} and {} bytes", self.time, self.bytes)
    }
}

fn main() -> Result<ExitCode> {
    let began = Instant::now();
    render::warm_up();
    println!("warm-up: {:.0?}", began.elapsed());

    let game = game_of_sixty_frames()?;
    line(&game)?;
    let boards_met = boards(&game)?;
    let replay_met = replay(game)?;
    if boards_met && replay_met {
        Ok(ExitCode::SUCCESS)
    } else {
        Ok(ExitCode::FAILURE)
    }
}

/// The first seeded random game of just that many frames: the start, and one for each step.
fn game_of_sixty_frames() -> Result<Game> {
    let mut random = fastrand::Rng::with_seed(1);
    loop {
        let mut game = Game::new(Variant::Standard.start());
        while game.outcome().is_none() {
            let turn = random.choice(game.position().turns());
            game.try_play(turn.ok_or("a live game has a turn")?)?;
        }
        let steps: usize = game.turns().iter().map(|turn| turn.steps().len()).sum();
        if 1 + steps == FRAMES {
            return Ok(game);
        }
    }
}

fn players() -> ByColor<Nameplate> {
    let named = |name: &str| Nameplate {
        name: name.into(),
        fallback: name.to_lowercase(),
        portrait: None,
    };
    ByColor {
        white: named("Hérizo"),
        black: named("Voahangy"),
    }
}

fn to_move(side: Color) -> Footer {
    Footer {
        stone_color: Some(side),
        text: format!("{side:?} to move"),
    }
}

/// The best run of each. They take turns, so that a busy machine slows both alike.
fn race(
    ours: impl Fn() -> Result<usize>,
    plain: impl Fn() -> Result<usize>,
) -> Result<(Measurement, Measurement)> {
    let mut our_runs = Vec::new();
    let mut plain_runs = Vec::new();
    for _ in 0..ROUNDS {
        our_runs.push(Measurement::of(&ours)?);
        plain_runs.push(Measurement::of(&plain)?);
    }
    Ok((
        Measurement::fastest(&our_runs),
        Measurement::fastest(&plain_runs),
    ))
}

/// Prints a comparison, and returns whether it meets the target.
fn report(what: &str, ours: Measurement, plain: Measurement, target: &Target) -> bool {
    let speed_up = plain.time.div_duration_f64(ours.time);
    let is_met = speed_up >= target.speed_up && ours.bytes <= target.max_bytes;
    println!("{what}: {ours}; the plain way {plain}");
    println!(
        "  {speed_up:.1} times as fast. Target: {} times, in {} bytes: {}",
        target.speed_up,
        target.max_bytes,
        verdict(is_met)
    );
    is_met
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

/// Times the animation of the game's first four turns.
fn line(game: &Game) -> Result<()> {
    let turns = game
        .turns()
        .iter()
        .take(4)
        .map(|&turn| (turn, turn.to_string()))
        .collect();
    let line = LineReplay {
        start: game.start(),
        caption: "The line that follows".into(),
        opens_with_mistake: false,
        turns,
        players: players(),
        theme: Theme::default(),
        flipped: false,
    };
    let mut runs = Vec::new();
    for _ in 0..ROUNDS {
        runs.push(Measurement::of(|| Ok(line.gif()?.len()))?);
    }
    println!("line of 4 turns: {}", Measurement::fastest(&runs));
    Ok(())
}

/// Times the board after each turn of the game, and after the longest chain known.
fn boards(game: &Game) -> Result<bool> {
    let crowded = Position::parse(
        "BB1BB1WBB/BBBWB2BB/BW1W4W/W1W1W2WW/1WWWWWWWW b",
        Variant::Standard,
    )?;
    let longest = crowded
        .turns()
        .into_iter()
        .max_by_key(|turn| turn.steps().len())
        .ok_or("no turn")?;
    let played = game
        .positions()
        .iter()
        .copied()
        .zip(game.turns().iter().copied())
        .chain([(crowded, longest)]);
    let font = FontRef::try_from_slice(include_bytes!("../assets/fonts/Inter-SemiBold.otf"))?;

    let mut our_boards = Vec::new();
    let mut plain_boards = Vec::new();
    for (position, turn) in played {
        let footer = to_move(!position.side_to_move());
        let scene = Scene {
            path: Some(turn),
            ..Scene::new(position, players(), footer)
        };
        let size = image::load_from_memory(&scene.png()?)?
            .into_rgb8()
            .dimensions();
        let (ours, plain) = race(
            || Ok(scene.png()?.len()),
            || Ok(plain_board(&scene, size, &font)?.len()),
        )?;
        our_boards.push(ours);
        plain_boards.push(plain);
    }

    let what = format!("board (mean time and largest file of {})", our_boards.len());
    let ours = Measurement::mean_time_and_largest_file(&our_boards);
    let plain = Measurement::mean_time_and_largest_file(&plain_boards);
    Ok(report(&what, ours, plain, &BOARD_TARGET))
}

const DARK: Rgb<u8> = Rgb([107, 68, 32]);
const LIGHT: Rgb<u8> = Rgb([255, 253, 248]);
const BLUE: Rgb<u8> = Rgb([27, 91, 196]);
const RED: Rgb<u8> = Rgb([201, 42, 27]);
const PAGE: Rgb<u8> = Rgb([251, 245, 234]);
const WOOD: Rgb<u8> = Rgb([226, 182, 118]);

/// Draws the same things at the same size with imageproc's hard edges, and saves them with the
/// image crate's defaults.
fn plain_board(scene: &Scene, (width, height): (u32, u32), font: &FontRef) -> Result<Vec<u8>> {
    let turn = scene.path.ok_or("no turn")?;
    let position = scene.position.try_play(turn)?;

    let mut image = RgbImage::from_pixel(width, height, PAGE);
    drawing::draw_filled_rect_mut(&mut image, Rect::at(12, 80).of_size(width - 24, 486), WOOD);
    plain_grid(&mut image, font, position.variant());
    for step in turn.steps() {
        plain_line(&mut image, center(step.from), center(step.to), 4.5, BLUE);
    }

    for (color, stone_x, name_x) in [(Color::White, 46, 150), (Color::Black, 818, 700)] {
        for point in position.stones(color).iter() {
            plain_stone(&mut image, center(point), 30, color);
        }
        let count = position.stones(color).len().to_string();
        let name = &scene.players[color].name;
        plain_stone(&mut image, (stone_x, 41), 30, color);
        plain_text(&mut image, font, (stone_x, 41), &count, DARK);
        plain_text(&mut image, font, (name_x, 41), name, DARK);
    }

    for (x, y) in turn.taken().iter().map(center) {
        drawing::draw_hollow_circle_mut(&mut image, (x, y), 26, RED);
        plain_line(&mut image, (x - 12, y - 12), (x + 12, y + 12), 4.0, RED);
        plain_line(&mut image, (x - 12, y + 12), (x + 12, y - 12), 4.0, RED);
    }
    for (step, number) in turn.steps().zip(1..) {
        let at = center(step.to);
        drawing::draw_filled_circle_mut(&mut image, at, 18, BLUE);
        plain_text(&mut image, font, at, &format!("{number}"), LIGHT);
    }
    plain_stone(&mut image, (310, 596), 17, position.side_to_move());
    plain_text(&mut image, font, (455, 596), &scene.footer.text, DARK);

    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png)?;
    Ok(file.into_inner())
}

fn center(point: Point) -> (i32, i32) {
    let x = 92 + 88 * i32::from(point.file());
    let y = 486 - 88 * i32::from(point.rank());
    (x, y)
}

/// The lines, the points and the coordinates.
fn plain_grid(image: &mut RgbImage, font: &FontRef, variant: Variant) {
    for point in variant.points().iter() {
        let (x, y) = center(point);
        for &direction in &Direction::ALL[..4] {
            let has_line = point.is_strong() || !direction.is_diagonal();
            if has_line && let Some(neighbor) = point.neighbor(direction) {
                plain_line(image, (x, y), center(neighbor), 2.0, DARK);
            }
        }
        drawing::draw_filled_circle_mut(image, (x, y), 7, DARK);
        if point.rank() == 0 {
            plain_text(image, font, (x, 537), &point.to_string()[..1], DARK);
        }
        if point.file() == 0 {
            plain_text(image, font, (38, y), &point.to_string()[1..], DARK);
        }
    }
}

fn plain_text(
    image: &mut RgbImage,
    font: &FontRef,
    (x, y): (i32, i32),
    text: &str,
    color: Rgb<u8>,
) {
    let (width, _) = drawing::text_size(36.0, font, text);
    drawing::draw_text_mut(image, color, x - width as i32 / 2, y - 18, 36.0, font, text);
}

fn plain_line(
    image: &mut RgbImage,
    from: (i32, i32),
    to: (i32, i32),
    half_width: f32,
    color: Rgb<u8>,
) {
    let (dx, dy) = ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
    let length = dx.hypot(dy);
    let aside_x = (-dy * half_width / length).round() as i32;
    let aside_y = (dx * half_width / length).round() as i32;
    let corners = [(from, 1), (to, 1), (to, -1), (from, -1)];
    let corners = corners
        .map(|((x, y), side)| imageproc::point::Point::new(x + side * aside_x, y + side * aside_y));
    drawing::draw_polygon_mut(image, &corners, color);
}

/// A shadow, a rim, and ever smaller and lighter discs towards the light.
fn plain_stone(image: &mut RgbImage, (x, y): (i32, i32), radius: i32, color: Color) {
    const SHADES: i32 = 8;
    drawing::draw_filled_circle_mut(image, (x + 2, y + 3), radius, Rgb([170, 130, 80]));
    drawing::draw_filled_circle_mut(image, (x, y), radius, Rgb([60, 50, 40]));
    let darkest = if color == Color::White { 200 } else { 20 };
    for shade in 0..SHADES {
        let gray = (darkest + 7 * shade) as u8;
        let shrink = radius * shade / SHADES;
        drawing::draw_filled_circle_mut(
            image,
            (x - shrink / 3, y - shrink / 3),
            radius - 1 - shrink,
            Rgb([gray; 3]),
        );
    }
}

/// Times a replay. Ours draws and encodes it. The plain way only encodes: it is handed the same
/// frames, whole and already in a palette.
fn replay(game: Game) -> Result<bool> {
    let result = Some(Footer {
        stone_color: game.outcome().and_then(|outcome| outcome.winner),
        text: "Game over".into(),
    });
    let sides = game.positions().iter().map(Position::side_to_move);
    let footers = sides.map(to_move).collect();
    let replay = Replay {
        game,
        players: players(),
        footers,
        result,
        theme: Theme::default(),
    };

    let file = replay.gif(usize::MAX)?;
    let mut decoder = gif::Decoder::new(file.as_slice())?;
    let (width, height) = (decoder.width(), decoder.height());
    let palette = decoder.palette()?.to_vec();
    let mut changes = Vec::new();
    while let Some(frame) = decoder.read_next_frame()? {
        changes.push(frame.clone());
    }

    let frames = whole_frames(&changes, width, height);
    let encode_whole_frames = || {
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette)?;
        for frame in &frames {
            encoder.write_frame(frame)?;
        }
        Ok(encoder.into_inner()?.len())
    };
    let (ours, plain) = race(|| Ok(replay.gif(usize::MAX)?.len()), encode_whole_frames)?;
    let what = format!("replay of {} frames", frames.len());
    let replay_met = report(&what, ours, plain, &REPLAY_TARGET);
    let lzw_met = lzw(&changes)?;
    Ok(replay_met && lzw_met)
}

/// What the screen shows after each of `changes`.
fn whole_frames(changes: &[gif::Frame], width: u16, height: u16) -> Vec<gif::Frame<'static>> {
    let mut screen = vec![0; usize::from(width) * usize::from(height)];
    let mut frames = Vec::new();
    for change in changes {
        let band = &mut screen[usize::from(change.top) * usize::from(width)..];
        for (shown, &new) in band.iter_mut().zip(change.buffer.iter()) {
            if Some(new) != change.transparent {
                *shown = new;
            }
        }
        frames.push(gif::Frame {
            width,
            height,
            delay: change.delay,
            buffer: screen.clone().into(),
            ..Default::default()
        });
    }
    frames
}

/// Times our LZW and the gif crate's on the same frames, which hold only what changed.
fn lzw(changes: &[gif::Frame]) -> Result<bool> {
    let with_ours = || {
        let mut compressor = Compressor::default();
        let sizes = changes
            .iter()
            .map(|frame| compressor.compress(&frame.buffer).len());
        Ok(sizes.sum())
    };
    let size_with_the_crate = |frame: &gif::Frame| {
        let mut frame = gif::Frame {
            buffer: (&*frame.buffer).into(),
            ..gif::Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame.buffer.len()
    };
    let with_the_crate = || Ok(changes.iter().map(size_with_the_crate).sum());
    let (ours, library) = race(with_ours, with_the_crate)?;

    let speed_up = library.time.div_duration_f64(ours.time);
    let is_met = speed_up >= MIN_LZW_SPEED_UP;
    println!(
        "  its LZW, against the gif crate's: {:.2?} against {:.2?}, \
         {speed_up:.1} times as fast. Target: {MIN_LZW_SPEED_UP}: {}",
        ours.time,
        library.time,
        verdict(is_met)
    );
    Ok(is_met)
}
