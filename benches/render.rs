//! Boards and replays against the plain ways of making them, on one thread. Exits with an error on a missed target.

use std::{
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

const LEAST_SPEED_UP: f64 = 5.0;
/// What a compressor of our own must gain over the library's, to be worth keeping.
const LEAST_LZW_GAIN: f64 = 2.0;
const LEAST_DEFLATE_GAIN: f64 = 1.5;
const MAX_BOARD_BYTES: usize = 40_000;
const MAX_REPLAY_BYTES: usize = 600_000;
const FRAMES: usize = 60;
const ROUNDS: usize = 15;

fn main() -> Result<ExitCode> {
    let began = Instant::now();
    render::warm_up();
    println!("warm-up: {:.0?}", began.elapsed());
    let game = game_of_sixty_frames()?;
    line(&game)?;
    let met = [boards(&game)?, replay(game)?];
    Ok(if met == [true; 2] {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

/// The first seeded random game that ends after just that many frames: the start, and one for each step.
fn game_of_sixty_frames() -> Result<Game> {
    let mut random = fastrand::Rng::with_seed(1);
    loop {
        let mut game = Game::new(Variant::Standard.start());
        while game.outcome().is_none() {
            game.try_play(
                random
                    .choice(game.position().turns())
                    .ok_or("a live game has a turn")?,
            )?;
        }
        if 1 + game
            .turns()
            .iter()
            .map(|turn| turn.steps().len())
            .sum::<usize>()
            == FRAMES
        {
            return Ok(game);
        }
    }
}

fn players() -> ByColor<Nameplate> {
    let named = |name: &str| Nameplate {
        name: name.into(),
        fallback: name.to_lowercase(),
    };
    ByColor {
        white: named("Hérizo"),
        black: named("Voahangy"),
    }
}

fn to_move() -> ByColor<String> {
    ByColor::from_fn(|color| format!("{color:?} to move"))
}

/// The best time of each, taken in turns so that a busy machine slows both alike.
fn race(
    mut ours: impl FnMut() -> Result<usize>,
    mut plain: impl FnMut() -> Result<usize>,
) -> Result<[Duration; 2]> {
    let mut best = [Duration::MAX; 2];
    for _ in 0..ROUNDS {
        for (best, run) in best
            .iter_mut()
            .zip([&mut ours as &mut dyn FnMut() -> Result<usize>, &mut plain])
        {
            let began = Instant::now();
            black_box(run()?);
            *best = began.elapsed().min(*best);
        }
    }
    Ok(best)
}

fn report(what: &str, [ours, plain]: [Duration; 2], bytes: [usize; 2], max_bytes: usize) -> bool {
    let speed_up = plain.div_duration_f64(ours);
    let met = speed_up >= LEAST_SPEED_UP && bytes[0] <= max_bytes;
    println!(
        "{what}: {ours:.2?} and {} bytes; the plain way {plain:.2?} and {} bytes",
        bytes[0], bytes[1]
    );
    let verdict = if met { "met" } else { "MISSED" };
    println!(
        "  {speed_up:.1} times as fast. Target: {LEAST_SPEED_UP} times, in {max_bytes} bytes: {verdict}"
    );
    met
}

fn report_gain(what: &str, [ours, library]: [Duration; 2], least: f64) -> bool {
    let gain = library.div_duration_f64(ours);
    let verdict = if gain >= least { "met" } else { "MISSED" };
    println!(
        "  {what}: {ours:.2?} against {library:.2?}, {gain:.1} times as fast. Target: {least}: {verdict}"
    );
    gain >= least
}

/// The game's first four turns.
fn line(game: &Game) -> Result<()> {
    let turns = game
        .turns()
        .iter()
        .take(4)
        .map(|&turn| (turn, turn.to_string()))
        .collect();
    let (start, caption) = (game.start(), "The line that follows".into());
    let line = LineReplay {
        start,
        caption,
        opens_with_mistake: false,
        turns,
        players: players(),
        theme: Theme::default(),
        flipped: false,
    };
    let [time, _] = race(|| Ok(line.gif()?.len()), || Ok(0))?;
    println!(
        "line of 4 turns: {time:.2?} and {} bytes",
        line.gif()?.len()
    );
    Ok(())
}

/// The board after each turn of the game, and after the longest chain known.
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

    let (mut total, mut largest, mut count) = ([Duration::ZERO; 2], [0; 2], 0);
    let (mut against_png, mut largest_of_png) = ([Duration::ZERO; 2], 0);
    for (position, turn) in played {
        let next = !position.side_to_move();
        let footer = Footer {
            ball: Some(next),
            text: to_move()[next].clone(),
        };
        let scene = Scene {
            path: Some(turn),
            ..Scene::new(position, players(), footer)
        };
        let png = scene.png()?;
        let size = image::load_from_memory(&png)?.into_rgb8().dimensions();
        let times = race(
            || Ok(scene.png()?.len()),
            || Ok(plain_board(&scene, size, &font)?.len()),
        )?;
        total = [total[0] + times[0], total[1] + times[1]];
        largest = [
            largest[0].max(png.len()),
            largest[1].max(plain_board(&scene, size, &font)?.len()),
        ];
        let (times, bytes) = race_the_png_crate(&png)?;
        against_png = [against_png[0] + times[0], against_png[1] + times[1]];
        largest_of_png = largest_of_png.max(bytes);
        count += 1;
    }
    let what = format!("board (mean time and largest file of {count})");
    let met = report(
        &what,
        total.map(|time| time / count),
        largest,
        MAX_BOARD_BYTES,
    );
    let what = format!("its deflate, against the png crate's ({largest_of_png} bytes)");
    Ok(report_gain(
        &what,
        against_png.map(|time| time / count),
        LEAST_DEFLATE_GAIN,
    ) && met)
}

/// Both compress the pixels of `file`, the crate at its quickest level that is small enough. Also gives its size.
fn race_the_png_crate(file: &[u8]) -> Result<([Duration; 2], usize)> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info()?;
    let (info, mut pixels) = (
        reader.info().clone(),
        vec![0; reader.output_buffer_size().ok_or("too large")?],
    );
    reader.next_frame(&mut pixels)?;
    let width = info.width as usize;
    let rows: Vec<u8> = pixels
        .chunks(width)
        .flat_map(|row| [&[0], row].concat())
        .collect();
    let library = || {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::with_info(&mut bytes, info.clone())?;
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.write_header()?.write_image_data(&pixels)?;
        Ok(bytes.len())
    };
    Ok((
        race(|| Ok(render::deflate(&rows, width + 1).len()), library)?,
        library()?,
    ))
}

/// Draws the same things at the same size with imageproc, with hard edges, and saves with image's defaults.
fn plain_board(scene: &Scene, (width, height): (u32, u32), font: &FontRef) -> Result<Vec<u8>> {
    let [dark, light, blue, red] =
        [[107, 68, 32], [255, 253, 248], [27, 91, 196], [201, 42, 27]].map(Rgb);
    let center = |point: Point| {
        (
            92 + 88 * i32::from(point.file()),
            486 - 88 * i32::from(point.rank()),
        )
    };
    let write = |image: &mut RgbImage, (x, y): (i32, i32), text: &str, color| {
        let half = drawing::text_size(36.0, font, text).0 as i32 / 2;
        drawing::draw_text_mut(image, color, x - half, y - 18, 36.0, font, text);
    };
    let turn = scene.path.ok_or("no turn")?;
    let position = scene.position.try_play(turn)?;
    let points = position.variant().points();

    let mut image = RgbImage::from_pixel(width, height, Rgb([251, 245, 234]));
    drawing::draw_filled_rect_mut(
        &mut image,
        Rect::at(12, 80).of_size(width - 24, 486),
        Rgb([226, 182, 118]),
    );
    for point in points.iter() {
        let lines = Direction::ALL[..4]
            .iter()
            .filter(|direction| point.is_strong() || !direction.is_diagonal());
        for neighbor in lines.filter_map(|&direction| point.neighbor(direction)) {
            plain_line(&mut image, center(point), center(neighbor), 2.0, dark);
        }
        drawing::draw_filled_circle_mut(&mut image, center(point), 7, dark);
        if point.rank() == 0 {
            write(
                &mut image,
                (center(point).0, 537),
                &point.to_string()[..1],
                dark,
            );
        }
        if point.file() == 0 {
            write(
                &mut image,
                (38, center(point).1),
                &point.to_string()[1..],
                dark,
            );
        }
    }
    for step in turn.steps() {
        plain_line(&mut image, center(step.from), center(step.to), 4.5, blue);
    }
    for (color, stone_x, name_x) in [(Color::White, 46, 150), (Color::Black, 818, 700)] {
        for point in position.stones(color).iter() {
            plain_stone(&mut image, center(point), 30, color);
        }
        plain_stone(&mut image, (stone_x, 41), 30, color);
        write(
            &mut image,
            (stone_x, 41),
            &position.stones(color).len().to_string(),
            dark,
        );
        write(&mut image, (name_x, 41), &scene.players[color].name, dark);
    }
    for (x, y) in turn.taken().iter().map(center) {
        drawing::draw_hollow_circle_mut(&mut image, (x, y), 26, red);
        plain_line(&mut image, (x - 12, y - 12), (x + 12, y + 12), 4.0, red);
        plain_line(&mut image, (x - 12, y + 12), (x + 12, y - 12), 4.0, red);
    }
    for (step, number) in turn.steps().zip(1..) {
        drawing::draw_filled_circle_mut(&mut image, center(step.to), 18, blue);
        write(&mut image, center(step.to), &format!("{number}"), light);
    }
    plain_stone(&mut image, (310, 596), 17, position.side_to_move());
    write(&mut image, (455, 596), &scene.footer.text, dark);

    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png)?;
    Ok(file.into_inner())
}

fn plain_line(
    image: &mut RgbImage,
    from: (i32, i32),
    to: (i32, i32),
    half_width: f32,
    color: Rgb<u8>,
) {
    let (dx, dy) = ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
    let [aside_x, aside_y] =
        [-dy, dx].map(|part| (part * half_width / dx.hypot(dy)).round() as i32);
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
    for shade in 0..SHADES {
        let gray = (if color == Color::White { 200 } else { 20 } + 7 * shade) as u8;
        let shrink = radius * shade / SHADES;
        drawing::draw_filled_circle_mut(
            image,
            (x - shrink / 3, y - shrink / 3),
            radius - 1 - shrink,
            Rgb([gray; 3]),
        );
    }
}

/// Ours draws and encodes. The plain way only encodes: it is handed the same frames, whole and already in a palette.
fn replay(game: Game) -> Result<bool> {
    let result = Some(Footer {
        ball: game.outcome().and_then(|outcome| outcome.winner),
        text: "Game over".into(),
    });
    let sides = game.positions().iter().map(Position::side_to_move);
    let footers = sides
        .map(|side| Footer {
            ball: Some(side),
            text: to_move()[side].clone(),
        })
        .collect();
    let replay = Replay {
        game,
        players: players(),
        footers,
        result,
        theme: Theme::default(),
    };
    let ours = replay.gif(usize::MAX)?;

    let mut decoder = gif::Decoder::new(ours.as_slice())?;
    let (width, height, palette) = (
        decoder.width(),
        decoder.height(),
        decoder.palette()?.to_vec(),
    );
    let (mut screen, mut frames) = (
        vec![0; usize::from(width) * usize::from(height)],
        Vec::new(),
    );
    let mut changes = Vec::new();
    while let Some(frame) = decoder.read_next_frame()? {
        changes.push(frame.clone());
        let band = &mut screen[usize::from(frame.top) * usize::from(width)..];
        for (shown, &new) in band
            .iter_mut()
            .zip(frame.buffer.iter())
            .filter(|(_, new)| Some(**new) != frame.transparent)
        {
            *shown = new;
        }
        frames.push(gif::Frame {
            width,
            height,
            delay: frame.delay,
            buffer: screen.clone().into(),
            ..Default::default()
        });
    }
    let whole_frames = || {
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette)?;
        frames
            .iter()
            .try_for_each(|frame| encoder.write_frame(frame))?;
        Ok(encoder.into_inner()?.len())
    };
    let times = race(|| Ok(replay.gif(usize::MAX)?.len()), whole_frames)?;
    let what = format!("replay of {} frames", frames.len());
    let met = report(
        &what,
        times,
        [ours.len(), whole_frames()?],
        MAX_REPLAY_BYTES,
    );
    Ok(lzw(&changes)? && met)
}

/// Both compress the same frames, which hold only what changed.
fn lzw(changes: &[gif::Frame]) -> Result<bool> {
    let ours = || {
        let mut compressor = Compressor::default();
        Ok(changes
            .iter()
            .map(|frame| compressor.compress(&frame.buffer).len())
            .sum())
    };
    let compressed_size = |frame: &gif::Frame| {
        let mut frame = gif::Frame {
            buffer: (&*frame.buffer).into(),
            ..gif::Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame.buffer.len()
    };
    let times = race(ours, || Ok(changes.iter().map(compressed_size).sum()))?;
    Ok(report_gain(
        "its LZW, against the gif crate's",
        times,
        LEAST_LZW_GAIN,
    ))
}
