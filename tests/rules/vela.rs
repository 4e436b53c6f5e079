//! The vela's own rules, which hold while stones are being given.

use fanorona_bot::rules::{
    Color, Game, Outcome, Position, Reading, StepError, Termination, Variant, record,
};

use super::play;

fn vela(text: &str) -> Position {
    Position::parse(text, Variant::Vela).unwrap()
}

#[test]
fn the_giving_lasts_33_turns_and_takes_one_stone_in_two() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut completed = 0;
    for _ in 0..50 {
        let mut game = Game::new(Variant::Vela.start());
        while game.outcome().is_none() && game.position().stones_to_give() > 0 {
            let position = game.position();
            let played = game.turns().len();
            let turn = random.choice(position.turns()).unwrap();
            assert_eq!(position.stones_to_give(), 17 - played.div_ceil(2));
            assert_eq!(turn.steps().len(), 1);
            assert_eq!(turn.taken().len(), 1 - played % 2);
            game.try_play(turn).unwrap();
        }

        if game.outcome().is_none() {
            completed += 1;
            let standard =
                Position::parse(&game.position().to_string(), Variant::Standard).unwrap();
            assert_eq!(game.turns().len(), 33);
            assert_eq!(game.position().turns(), standard.turns());
        }

        let written = record::Record::new(game.clone()).to_string();
        assert_eq!(record::read_str(&written).unwrap()[0].game, game);
    }
    assert!(completed > 25, "{completed}");
}

#[test]
fn a_refusal_names_the_velas_own_rule() {
    let taking = vela("B2B5/1B7/BBBW4B/9/7WW w");
    let giving = vela("7BB/4B3B/2W2B3/9/8B b");
    for (position, typed, rule) in [
        (taking, "h1-g1", StepError::TakerMustCapture),
        (taking, "h1", StepError::TakerMustCapture),
        (taking, "d3-e3-e4", StepError::OneStepWhileGiving),
        (giving, "f3-e3A", StepError::GiverTakesNothing),
        (giving, "f3-g3", StepError::NothingOffered),
        (giving, "i1", StepError::NothingOffered),
        (giving, "f3-e3-e2", StepError::OneStepWhileGiving),
    ] {
        assert_eq!(
            position.read(typed),
            Reading::Refuse(rule.into()),
            "{typed}"
        );
    }
}

#[test]
fn a_givers_step_takes_nothing_where_it_ordinarily_would() {
    let game = play(vela("BBBBB4/9/2W1B4/9/9 b"), "e3-d3");
    assert_eq!(game.position(), vela("BBBBB4/9/2WB5/9/9 w"));
}

#[test]
fn a_side_that_cannot_do_its_part_loses() {
    for (position, winner) in [
        ("BBB6/BBB6/9/9/8W b", Color::White),
        ("BBB6/BBB6/9/9/8W w", Color::Black),
    ] {
        let blocked = Outcome {
            winner: Some(winner),
            termination: Termination::Blocked,
        };
        assert_eq!(Game::new(vela(position)).outcome(), Some(blocked));
    }
}
