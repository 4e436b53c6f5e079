//! A player with `text-board`, who knows the rules and reads nothing but a message's text and labels.

use fanorona_bot::rules::{ByColor, Color, Point, PointSet, Position, Turn, Variant};

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::Message,
};

async fn open() -> Club {
    let club = Club::open().await;
    club.ask(&club.ann, "settings")
        .with("text-board", true)
        .await;
    club
}

fn points_on(message: &Message, start: &str) -> PointSet {
    let line = message.content.lines().find(|line| line.starts_with(start));
    let words = line
        .unwrap_or_else(|| panic!("no {start} in {:?}", message.content))
        .split([' ', '.']);
    words
        .filter_map(Point::parse)
        .fold(PointSet::EMPTY, |points, point| points | point.into())
}

fn heard(message: &Message) -> Position {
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

/// Makes the turn by stone and arrow. Returns the verdict, or nothing if the pad does not take it.
async fn attempt(club: &Club, lesson: usize, turn: Turn) -> Option<bool> {
    let page = club.private(club.ask(&club.ann, "learn")).await;
    let page = if page.button("Contents").is_some() {
        club.tap(&club.ann, &page, &["Contents"]).await
    } else {
        page
    };
    let mut page = club.tap(&club.ann, &page, &[&lesson.to_string()]).await;
    let mut wishes = vec![turn.origin().to_string()];
    for step in turn.steps() {
        wishes.push(step.to.to_string());
        wishes.extend(step.capture.map(|capture| format!("{capture:?}")));
    }
    for wish in wishes.into_iter().chain(["End turn".into()]) {
        let Some(label) = page
            .labels()
            .into_iter()
            .find(|label| label.starts_with(&wish))
        else {
            continue;
        };
        page = club.tap(&club.ann, &page, &[&label]).await;
        if page.content.contains(['✅', '❌']) {
            return Some(page.content.contains('✅'));
        }
        page.omits("White:").omits("🎯");
    }
    None
}

#[tokio::test]
async fn every_lesson_can_be_done_by_words_and_strategy_agrees_with_the_tables() {
    let club = open().await;
    let setup = club.bot.setup();
    let built = setup.run(&["tablebase", "build", "--stones", "4"]).await;
    assert!(built.status.success(), "{built:?}");
    let first = club.private(club.ask(&club.ann, "learn")).await;
    assert_eq!(points_on(&first, "Strong points").len(), 23);
    let contents = club.tap(&club.ann, &first, &["Contents"]).await;
    let entries = |text: &str| {
        text.lines()
            .filter(|line| line.starts_with(char::is_numeric))
            .count()
    };
    let parts: Vec<_> = contents.content.split("\n**").map(entries).collect();
    let [rules, strategy, vela] = parts[..] else {
        panic!("{:?}", contents.content)
    };
    assert!(rules == 9 && strategy >= 5 && vela == 2);
    let mut page = contents;
    for lesson in 1..=rules + strategy + vela {
        page = club.tap(&club.ann, &page, &[&lesson.to_string()]).await;
        let position = heard(&page);
        page = club.tap(&club.ann, &page, &["Contents"]).await;
        let mut tries = Vec::new();
        for turn in position.turns() {
            let passes = attempt(&club, lesson, turn).await.unwrap();
            tries.push((turn, passes));
            if passes && lesson <= rules {
                break;
            }
        }
        assert!(tries.iter().any(|&(_, passes)| passes), "lesson {lesson}");
        if lesson > rules && position.variant() == Variant::Standard {
            let mut worths = Vec::new();
            for &(turn, _) in &tries {
                let probe = setup
                    .run(&[
                        "tablebase",
                        "probe",
                        &position.try_play(turn).unwrap().to_string(),
                    ])
                    .await;
                let for_black = String::from_utf8(probe.stdout).unwrap();
                worths.push(
                    ["win", "draw", "loss"]
                        .iter()
                        .position(|word| for_black.starts_with(word))
                        .unwrap(),
                );
            }
            let best: Vec<_> = worths
                .iter()
                .map(|worth| Some(worth) == worths.iter().max())
                .collect();
            assert!(best.contains(&false), "lesson {lesson} has a wrong turn");
            assert_eq!(
                tries.iter().map(|&(_, passes)| passes).collect::<Vec<_>>(),
                best,
                "lesson {lesson}: {tries:?}"
            );
        }
    }
}

#[tokio::test]
async fn the_words_of_a_puzzle_give_its_whole_position() {
    let club = open().await;
    for difficulty in ["easy", "medium", "hard"] {
        let puzzle = club
            .private(club.ask(&club.ann, "puzzle").with("difficulty", difficulty))
            .await;
        let position = heard(&puzzle);
        assert!(
            include_str!("../../assets/puzzles.tsv").contains(&format!("\t{position}\t")),
            "{position}"
        );
    }
}

#[tokio::test]
async fn a_board_names_the_stones_taken_and_a_step_only_what_changed() {
    let club = open().await;
    let mut table = club.table().await;
    table.play_all(&OPENING).await;
    assert_eq!(heard(&table.board), table.game.position());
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
