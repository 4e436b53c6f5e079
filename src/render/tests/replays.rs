//! Animations of whole games and of short lines.

use image::RgbImage;

use super::{decoded, players};
use crate::{
    model::Theme,
    render::{Footer, LineReplay, Replay, Scene, error::RenderError},
    rules::{Chain, Color, Game, Position, Turn, Variant},
};

const UPLOAD_LIMIT: usize = 10 << 20;

fn to_move(color: Color) -> Footer {
    Footer {
        stone_color: Some(color),
        text: format!("{color:?} to move"),
    }
}

fn replay(game: Game) -> Replay {
    let footers = game
        .positions()
        .iter()
        .map(|position| to_move(position.side_to_move()))
        .collect();
    let result = Some(Footer {
        stone_color: None,
        text: "Draw".into(),
    });
    Replay {
        game,
        players: players(),
        footers,
        result,
        theme: Theme::Dark,
    }
}

fn random_game(variant: Variant) -> Game {
    let mut game = Game::new(variant.start());
    let mut random = fastrand::Rng::with_seed(5);
    while game.outcome().is_none() {
        game.try_play(random.choice(game.position().turns()).unwrap())
            .unwrap();
    }
    game
}

/// Captures only to put off the draw, and repeats no position.
fn endless_game() -> Game {
    let mut game = Game::new(Variant::Simple.start());
    let mut random = fastrand::Rng::with_seed(1);
    while game.outcome().is_none() {
        let position = game.position();
        let wanted_captures = match game.quiet_turns() {
            ..=85 => 0,
            86.. => 1,
        };
        let mut turns = position.turns();
        random.shuffle(&mut turns);
        let repeats = |turn| {
            game.positions()
                .iter()
                .rev()
                .take(100)
                .any(|&old| Ok(old) == position.try_play(turn))
        };
        let turn = turns
            .into_iter()
            .min_by_key(|&turn| (repeats(turn), turn.taken().len().abs_diff(wanted_captures)));
        game.try_play(turn.unwrap()).unwrap();
    }
    game
}

/// Plays the file as a viewer would, and returns the delays. After each frame `watch` is given a
/// function that captures the screen.
fn play(gif: &[u8], mut watch: impl FnMut(&dyn Fn() -> RgbImage)) -> Vec<u16> {
    let mut decoder = gif::Decoder::new(gif).unwrap();
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let palette = decoder
        .global_palette()
        .unwrap()
        .as_chunks::<3>()
        .0
        .to_vec();

    let mut screen = vec![0; width * height];
    let mut delays = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        assert_eq!(usize::from(frame.width), width);
        let band = &mut screen[usize::from(frame.top) * width..];
        for (shown, &new) in band.iter_mut().zip(frame.buffer.iter()) {
            if Some(new) != frame.transparent {
                *shown = new;
            }
        }
        delays.push(frame.delay);
        watch(&|| {
            let colors = screen
                .iter()
                .map(|&index| palette[usize::from(index)])
                .collect::<Vec<_>>();
            RgbImage::from_raw(width as u32, height as u32, colors.into_flattened()).unwrap()
        });
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    delays
}

fn still(position: Position, path: Option<Turn>, footer: Footer) -> RgbImage {
    let scene = Scene {
        path,
        theme: Theme::Dark,
        ..Scene::new(position, players(), footer)
    };
    decoded(&scene.png().unwrap())
}

/// Checks that the file ends on the game's last turn, and counts its frames.
fn frames_up_to_the_end(replay: &Replay, gif: &[u8]) -> usize {
    let count = play(gif, |_| {}).len();
    let turns = replay.game.turns();
    let before = replay.game.positions()[turns.len().saturating_sub(1)];
    let result = replay.result.clone().unwrap();
    let end = still(before, turns.last().copied(), result);

    let mut seen = 0;
    play(gif, |screen| {
        seen += 1;
        assert!(seen < count || screen() == end);
    });
    count
}

#[test]
fn each_frame_is_the_board_after_one_more_step() {
    let replay = replay(random_game(Variant::Dimy));
    assert!(
        replay
            .game
            .turns()
            .iter()
            .any(|turn| turn.steps().len() > 1)
    );
    let mut expected = vec![(replay.game.start(), None, to_move(Color::White))];
    for (&position, &turn) in replay.game.positions().iter().zip(replay.game.turns()) {
        let mover = position.side_to_move();
        let mut chain = Chain::new(position, turn.origin()).unwrap();
        for step in turn.steps() {
            chain = chain.try_step(step.to, step.capture).unwrap()[0];
            let is_over = chain.turn() == Some(turn);
            let next = if is_over { !mover } else { mover };
            expected.push((position, chain.turn(), to_move(next)));
        }
    }
    let (.., last_footer) = expected.last_mut().unwrap();
    *last_footer = replay.result.clone().unwrap();

    let mut expected = expected.into_iter();
    let delays = play(&replay.gif(UPLOAD_LIMIT).unwrap(), |screen| {
        let (position, path, footer) = expected.next().unwrap();
        assert!(screen() == still(position, path, footer), "{path:?}");
    });
    assert_eq!(expected.len(), 0);
    let (last, earlier) = delays.split_last().unwrap();
    assert!(
        earlier
            .iter()
            .all(|&delay| delay >= 50 && 3 * delay < *last)
    );
}

#[test]
fn a_line_opens_on_its_plan_and_captions_every_turn() {
    let game = random_game(Variant::Standard);
    let turns: Vec<_> = game.turns()[..4]
        .iter()
        .map(|&turn| (turn, format!("Then {turn}")))
        .collect();
    let caption = "It wins".to_owned();
    let mut line = LineReplay {
        start: game.start(),
        caption,
        opens_with_mistake: false,
        turns,
        players: players(),
        theme: Theme::Dark,
        flipped: true,
    };
    let mut frames = Vec::new();
    play(&line.gif().unwrap(), |screen| frames.push(screen()));
    let scene = |position: Position, text: &str| {
        let footer = Footer {
            stone_color: Some(position.side_to_move()),
            text: text.into(),
        };
        Scene {
            theme: Theme::Dark,
            flipped: true,
            ..Scene::new(position, players(), footer)
        }
    };
    let plan = Scene {
        suggestion: Some(game.turns()[0]),
        ..scene(game.start(), "It wins")
    };
    assert!(frames[0] == decoded(&plan.png().unwrap()));
    let mut steps = 0;
    for (&position, (turn, caption)) in game.positions().iter().zip(&line.turns) {
        steps += turn.steps().len();
        let played = Scene {
            path: Some(*turn),
            ..scene(position, caption)
        };
        assert!(frames[steps] == decoded(&played.png().unwrap()));
    }
    assert_eq!(frames.len(), steps + 1);

    line.turns.swap(0, 1);
    assert!(matches!(line.gif(), Err(RenderError::IllegalTurn)));
}

#[test]
fn a_game_without_turns_is_one_frame() {
    let replay = replay(Game::new(Variant::Standard.start()));
    assert_eq!(
        frames_up_to_the_end(&replay, &replay.gif(UPLOAD_LIMIT).unwrap()),
        1
    );
}

#[test]
fn a_tight_limit_costs_frames_but_never_the_end() {
    let replay = replay(random_game(Variant::Standard));
    let whole = replay.gif(UPLOAD_LIMIT).unwrap();
    assert!(replay.gif(whole.len()).unwrap() == whole);
    let mut frames = frames_up_to_the_end(&replay, &whole);
    for limit in [whole.len() - 1, 150_000, 45_000] {
        let gif = replay.gif(limit).unwrap();
        let fewer = frames_up_to_the_end(&replay, &gif);
        assert!(gif.len() <= limit && fewer < frames, "{limit}");
        frames = fewer;
    }
    assert!(matches!(replay.gif(1000), Err(RenderError::TooLarge(1000))));
}

#[test]
fn a_game_of_thousands_of_turns_fits() {
    let replay = replay(endless_game());
    assert!(replay.game.turns().len() > 2000);
    let gif = replay.gif(1 << 20).unwrap();
    assert!(
        (1 << 19..=1 << 20).contains(&gif.len()),
        "it fits, and uses most of the room"
    );
    assert!(frames_up_to_the_end(&replay, &gif) > 1);
}
