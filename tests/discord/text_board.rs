//! A player with `text-board`, who knows the rules and reads only a message's text and labels.

use fanorona_bot::rules::{ByColor, Color, Point, PointSet, Position, Turn, Variant};

use crate::{
    discord::{
        club::{Club, OPENING, Reads},
        puzzle_list::PUZZLES,
        taps::{key_for, keys_that_make},
    },
    standin::Message,
};

async fn with_text_board(club: Club) -> Club {
    club.ask(&club.ann, "settings")
        .with("text-board", true)
        .await;
    club
}

/// The points that are named on the message's line that begins with `start`.
fn points_on(message: &Message, start: &str) -> PointSet {
    let Some(line) = message.content.lines().find(|line| line.starts_with(start)) else {
        panic!("no {start} in {:?}", message.content)
    };
    line.split([' ', '.']).filter_map(Point::parse).collect()
}

/// The position that the message's words describe.
fn described(message: &Message) -> Position {
    let stones = ByColor {
        white: points_on(message, "White:"),
        black: points_on(message, "Black:"),
    };
    let side = Color::ALL
        .into_iter()
        .find(|color| message.content.contains(&format!("{color:?} to move")));
    let variant = if message.content.contains(" · vela: ") {
        Variant::Vela
    } else {
        Variant::Standard
    };
    Position::new(variant, stones, side.unwrap()).unwrap()
}

/// Opens the lesson afresh, and taps out `turn` by the keys' labels. Returns whether it passes.
async fn passes(club: &Club, lesson: usize, turn: Turn) -> bool {
    let mut page = club.private(club.ask(&club.ann, "learn")).await;
    if page.button("Contents").is_some() {
        page = club.tap(&club.ann, &page, &["Contents"]).await;
    }
    page = club.tap(&club.ann, &page, &[&lesson.to_string()]).await;

    for name in keys_that_make(turn, "en") {
        // The pad leaves out a tap that offers no choice.
        let Some(label) = key_for(&page, &name) else {
            continue;
        };
        page = club.tap(&club.ann, &page, &[&label]).await;
        if page.content.contains(['✅', '❌']) {
            return page.content.contains('✅');
        }
        page.omits("White:").omits("🎯");
    }
    panic!("lesson {lesson} does not take {turn}")
}

async fn some_turn_passes(club: &Club, lesson: usize, position: Position) -> bool {
    for turn in position.turns() {
        if passes(club, lesson, turn).await {
            return true;
        }
    }
    false
}

/// What the endgame tables say that `turn` is worth to its player, from 0 (a loss) to 2 (a win).
async fn worth(club: &Club, position: Position, turn: Turn) -> usize {
    let after = position.try_play(turn).unwrap();
    let for_opponent = club.run(&["tablebase", "probe", &after.to_string()]).await;
    ["win", "draw", "loss"]
        .iter()
        .position(|word| for_opponent.starts_with(word))
        .unwrap()
}

async fn assert_only_the_best_turns_pass(club: &Club, lesson: usize, position: Position) {
    let mut worths = Vec::new();
    for turn in position.turns() {
        worths.push((turn, worth(club, position, turn).await));
    }
    let best = worths.iter().map(|&(_, worth)| worth).max().unwrap();
    assert!(
        worths.iter().any(|&(_, worth)| worth < best),
        "lesson {lesson} has a wrong turn"
    );

    for (turn, worth) in worths {
        assert_eq!(
            passes(club, lesson, turn).await,
            worth == best,
            "lesson {lesson}: {turn}"
        );
    }
}

#[tokio::test]
async fn every_lesson_can_be_done_by_words_and_strategy_agrees_with_the_tables() {
    let club = with_text_board(Club::open_for_analysis().await).await;
    club.run(&["tablebase", "build", "--stones", "4"]).await;
    let first = club.private(club.ask(&club.ann, "learn")).await;
    assert_eq!(points_on(&first, "Strong points").len(), 23);

    let mut page = club.tap(&club.ann, &first, &["Contents"]).await;
    let count_lessons = |part: &str| {
        part.split([' ', '\n'])
            .filter(|word| word.starts_with(char::is_numeric))
            .count()
    };
    let parts: Vec<_> = page.content.split("\n**").map(count_lessons).collect();
    let [rules, strategy, vela] = parts[..] else {
        panic!("{:?}", page.content)
    };
    assert!(rules == 9 && strategy >= 5 && vela == 2);

    for lesson in 1..=rules + strategy + vela {
        page = club.tap(&club.ann, &page, &[&lesson.to_string()]).await;
        let position = described(&page);
        page = club.tap(&club.ann, &page, &["Contents"]).await;
        if lesson <= rules {
            assert!(
                some_turn_passes(&club, lesson, position).await,
                "lesson {lesson}"
            );
        } else if position.variant() == Variant::Standard {
            assert_only_the_best_turns_pass(&club, lesson, position).await;
        } else {
            // The tables hold no velas, but the pad must still take every turn.
            let mut any_passes = false;
            for turn in position.turns() {
                any_passes |= passes(&club, lesson, turn).await;
            }
            assert!(any_passes, "lesson {lesson}");
        }
    }
}

#[tokio::test]
async fn the_words_of_a_puzzle_give_its_whole_position() {
    let club = with_text_board(Club::open().await).await;
    for difficulty in ["easy", "medium", "hard"] {
        let puzzle = club
            .private(club.ask(&club.ann, "puzzle").with("difficulty", difficulty))
            .await;
        let position = described(&puzzle);
        assert!(PUZZLES.contains(&format!("\t{position}\t")), "{position}");
    }
}

#[tokio::test]
async fn a_board_names_the_stones_taken_and_a_step_only_what_changed() {
    let club = with_text_board(Club::open().await).await;
    let mut table = club.table().await;
    table.play_all(&OPENING).await;
    assert_eq!(described(&table.board), table.game.position());
    table
        .board
        .says("Last turn f4-e5W-e4A, takes 4: i1 h2 e3 g3.");
    let stone = table.game.position().turns()[0].origin().to_string();
    club.private(table.typing(&stone))
        .await
        .says("takes")
        .omits("White:")
        .omits("```");
}
