//! `/hint` and `/analyze`.

use fanorona_bot::rules::{
    Color, Game, Position, Turn, Variant,
    record::{self, Record},
};
use fastrand::Rng;

use crate::{
    discord::{
        club::{Club, Reads, greediest, position},
        fingers::next_label,
    },
    standin::{Action, Message, SERVER, User},
};

/// White wins by `d3-e3W-e2A`, and loses by stopping after the first step.
const ALL_OR_NOTHING: &str = "9/9/2BW5/9/4B4 w";

/// Every turn throws away a quick win, so that an analysis has five turning points and takes no time.
const BLUNDERS: (&str, [&str; 5]) = (
    "9/3BW4/9/1BW6/W1B6 w",
    ["c2-c3W", "d4-c4W", "c3-c2W", "b2-a2W", "a1-b1"],
);

fn blunders() -> Record {
    let (start, turns) = BLUNDERS;
    let text = format!(
        "[White \"Ann\"] [Black \"Bo\"] [Position \"{start}\"] {}",
        turns.join(" ")
    );
    record::read_str(&text).unwrap().remove(0)
}

/// The first line that `message` gives in notation, which must be legal from `start`, begin with `first`, and be what
/// its animation plays.
#[track_caller]
pub fn plays(message: &Message, start: Position, first: &[Turn]) -> Vec<Turn> {
    let words: Vec<_> = message.content.split_whitespace().collect();
    let is_number =
        |word: &str| word.ends_with('.') && word.trim_end_matches('.').parse::<u32>().is_ok();
    let numbered = words
        .windows(2)
        .filter(|pair| is_number(pair[0]) && pair[1].starts_with('`'));
    let (mut game, mut numbers) = (Game::new(start), Vec::new());
    for pair in numbered {
        if numbers.contains(&pair[0]) {
            break;
        }
        numbers.push(pair[0]);
        assert_eq!(
            pair[0].ends_with("..."),
            game.position().side_to_move() == Color::Black,
            "{:?}",
            message.content
        );
        game.try_play(
            game.position()
                .parse_turn(pair[1].trim_matches('`'))
                .unwrap(),
        )
        .unwrap();
    }
    assert!(
        !game.turns().is_empty() && game.turns().starts_with(first),
        "{first:?} in {:?}",
        message.content
    );
    let animation = message
        .gif()
        .unwrap_or_else(|| panic!("no animation comes with {:?}", message.content));
    let frames = gif::Decoder::new(&animation.bytes[..])
        .unwrap()
        .into_iter()
        .map(Result::unwrap)
        .count();
    assert_eq!(
        frames,
        1 + game
            .turns()
            .iter()
            .map(|turn| turn.steps().len())
            .sum::<usize>()
    );
    game.turns().to_vec()
}

#[track_caller]
pub fn names_what_is_taken(message: &Message, turns: &[Turn]) {
    for turn in turns {
        let taken = turn
            .taken()
            .iter()
            .map(|point| point.to_string())
            .collect::<Vec<_>>()
            .join(" ");
        let is_told = |row: &str| {
            row.split_once(&format!("`{turn}`"))
                .is_some_and(|(_, rest)| rest.contains(&taken))
        };
        assert!(
            message.content.lines().any(is_told),
            "{turn} takes {taken} in {:?}",
            message.content
        );
    }
}

impl Club {
    /// Taps `turn` out on a pad that judges it.
    pub async fn tap_to_verdict(
        &self,
        user: &User,
        mut pad: Message,
        turn: Turn,
        language: &str,
    ) -> Message {
        for _ in 0..2 * turn.steps().len() + 2 {
            pad = self
                .tap(user, &pad, &[&next_label(&pad, turn, language)])
                .await;
            if pad.content.starts_with(['✅', '❌', '👍']) {
                return pad;
            }
        }
        panic!("the pad does not play {turn}: {:?}", pad.content)
    }

    /// The graph, and the turning points that follow it.
    async fn analysis(&self, action: Action, follow_ups: usize) -> (Message, Vec<Message>) {
        let (graph, mut points) = (self.private(action).await, Vec::<Message>::new());
        for _ in 0..follow_ups {
            points.push(
                self.message_after(graph.place, points.last().unwrap_or(&graph).mark(), |_| {
                    true
                })
                .await,
            );
        }
        (graph, points)
    }
}

#[tokio::test]
async fn a_hint_shows_the_best_turn_against_the_computer_only() {
    let club = Club::open().await;
    let computer = club.ask(&club.ann, "computer").with("color", "white");
    let board = club.public(computer.with("position", ALL_OR_NOTHING)).await;
    let hint = club
        .refuses(club.ask(&club.ann, "hint"), "Try `d3-e3W-e2A`")
        .await;
    plays(
        hint.says("White wins the game").says("After the next best"),
        position(ALL_OR_NOTHING),
        &[],
    );
    club.refuses(club.press(&club.cy, &board, "Hint"), "not playing")
        .await;
    let pad = club.tap(&club.ann, &board, &["Hint", "Move"]).await;
    club.tap_out(
        &club.ann,
        pad,
        position(ALL_OR_NOTHING).parse_turn("d3-e3W-e2A").unwrap(),
        "en",
    )
    .await;
    club.board_after(club.place, board.mark())
        .await
        .says("White wins");
    club.refuses(club.press(&club.ann, &board, "Hint"), "game is over")
        .await;

    assert!(club.table().await.board.button("Hint").is_none());
    club.refuses(
        club.ask(&club.ann, "hint"),
        "only for games against the computer",
    )
    .await;
}

#[tokio::test]
async fn a_hint_leaves_a_private_game_as_it_stands_and_can_be_read_without_sight() {
    let club = Club::open().await;
    club.ask(&club.ann, "settings")
        .with("text-board", true)
        .await;
    let game = club
        .private(
            club.ask(&club.ann, "computer")
                .with("private", true)
                .with("color", "white"),
        )
        .await;
    let hint = club.tap(&club.ann, &game, &["Hint"]).await;
    let line = plays(&hint, Variant::Standard.start(), &[]);
    names_what_is_taken(
        hint.says("White 1. `").says("Black 1... `").says("```"),
        &line,
    );
    let now = club.current(&game).unwrap();
    assert!(hint.id != game.id && (now.edits, now.deleted) == (game.edits, false));
}

#[tokio::test]
async fn an_analysis_finds_the_turn_that_lost_the_game_and_lets_it_be_tried_again() {
    let (mut club, start) = (Club::open().await, position(ALL_OR_NOTHING));
    let mut table = club
        .seat_by(
            club.ask(&club.ann, "challenge"),
            [&club.ann, &club.bo],
            start,
        )
        .await;
    table.play_all(&["d3-e3W", "e1-e2A"]).await;
    let (graph, points) = club
        .analysis(club.press(&club.cy, &table.board, "Analyze"), 1)
        .await;
    assert_eq!(
        graph.says("one turning point").png().unwrap().name,
        "analysis.png"
    );
    graph
        .says("**Ann**: 0% accuracy")
        .says("**Bo** never had a choice")
        .says("from 100% to 0%");
    let (point, [played, better]) = (
        &points[0],
        ["d3-e3W", "d3-e3W-e2A"].map(|turn| start.parse_turn(turn).unwrap()),
    );
    point.says("at turn 1.\n**Ann** played `d3-e3W`. Better was `d3-e3W-e2A`");
    point
        .says("`d3-e3W-e2A`: **White wins the game.**")
        .says("`d3-e3W`: **Black wins the game.**")
        .says("`e1-e2A`");
    plays(point, start, &[better]);
    assert_eq!(point.viewer, Some(club.cy.id));

    club.bot.restart().await;
    for labels in [&["Step through"][..], &["Step through", "Next", "Previous"]] {
        club.tap(&club.cy, point, labels)
            .await
            .says("played `d3-e3W`")
            .says("better was `d3-e3W-e2A`")
            .shows(start);
    }
    club.tap(&club.cy, &graph, &["Step through", "Next"])
        .await
        .says("better was `d3-e3W-e2A`");
    let pad = club.tap(&club.cy, point, &["Try again"]).await;
    let refuted = club.tap_to_verdict(&club.cy, pad, played, "en").await;
    plays(
        refuted.says("❌").says("Black wins the game"),
        start,
        table.game.turns(),
    );
    let pad = club.tap(&club.cy, &refuted, &["Try again"]).await;
    plays(
        club.tap_to_verdict(&club.cy, pad, better, "en")
            .await
            .says("✅")
            .says("White wins the game"),
        start,
        &[better],
    );
    assert_eq!(club.current(point).unwrap().edits, 0);

    let pasted = club
        .ask(&club.cy, "analyze")
        .with("turns", format!("[Position \"{start}\"] d3e3e2"));
    club.private(pasted)
        .await
        .says("no serious mistake")
        .says("100% accuracy");
}

#[tokio::test]
async fn an_analysis_puts_the_askers_mistakes_first_and_keeps_the_rest_behind_buttons() {
    let (club, game, turns, record) = (
        Club::open().await,
        blunders().game,
        BLUNDERS.1,
        blunders().to_string(),
    );
    let (graph, mut points) = club
        .analysis(club.ask(&club.bo, "analyze").with("turns", record), 3)
        .await;
    for label in &graph.labels()[2..] {
        points.push(club.tap(&club.bo, &graph, &[label]).await);
    }
    assert_eq!(club.all_messages().len(), 1 + points.len());
    graph.says(&format!("had {} turning points", points.len()));
    let is_anns: Vec<_> = points
        .iter()
        .map(|point| point.content.contains("**Ann** played"))
        .collect();
    assert_eq!(is_anns, [false, false, true, true, true]);

    for (point, number) in points.iter().zip(1..) {
        let turn = point
            .content
            .lines()
            .next()
            .unwrap()
            .rsplit(' ')
            .next()
            .unwrap();
        let index = 2 * (turn.trim_end_matches('.').parse::<usize>().unwrap() - 1)
            + usize::from(turn.ends_with("..."));
        point
            .says(&format!("**Turning point {number}**"))
            .says(&format!("played `{}`", turns[index]));
        graph.says(&format!("**{number}** · turn {turn} "));
        let better = plays(point, game.positions()[index], &[])[0];
        let page = club.tap(&club.bo, point, &["Step through"]).await;
        page.says(&format!("Turn **{turn}**")).says(&format!(
            "**Turning point {number}**: better was `{better}`"
        ));
    }
}

#[tokio::test]
async fn the_buttons_of_an_analysis_do_not_outlive_a_takeback() {
    let club = Club::open().await;
    let computer = club.ask(&club.ann, "computer").with("color", "white");
    club.public(computer.with("position", "9/9/2BW5/9/W3B4 w"))
        .await;
    club.public(club.ask(&club.ann, "move").with("turn", "d3-e3W."))
        .await;
    club.until("the computer's answer", || {
        club.all_messages()
            .into_iter()
            .find(|board| board.content.contains("e1-e2A"))
    })
    .await;
    let (_, points) = club.analysis(club.ask(&club.ann, "analyze"), 1).await;
    club.public(club.ask(&club.ann, "takeback")).await;
    for label in ["Try again", "Step through"] {
        club.press(&club.ann, &points[0], label)
            .await
            .says("no longer fits the game");
    }
}

#[tokio::test]
async fn an_old_analysis_gives_no_help_once_a_live_game_reaches_its_position() {
    let club = Club::open().await;
    let (_, points) = club
        .analysis(
            club.ask(&club.ann, "analyze")
                .with("turns", blunders().to_string()),
            3,
        )
        .await;
    let pad = club.tap(&club.ann, &points[0], &["Try again"]).await;
    let mut table = club
        .seat_by(
            club.ask(&club.ann, "challenge"),
            [&club.ann, &club.bo],
            position(BLUNDERS.0),
        )
        .await;
    table.play_all(&BLUNDERS.1).await;
    for label in ["Try again", "Step through"] {
        club.refuses(
            club.press(&club.ann, &points[0], label),
            "still being played",
        )
        .await;
    }
    let tap = pad.buttons().swap_remove(0).custom_id;
    club.refuses(club.press_id(&club.ann, &pad, &tap), "still being played")
        .await;
}

#[tokio::test]
async fn a_hint_is_refused_if_its_line_runs_into_a_live_game() {
    let (club, earlier) = (Club::open().await, blunders().game.positions()[4]);
    let dm = club.dm(&club.ann);
    club.public(
        club.slash(&club.ann, dm, "computer")
            .with("position", earlier.to_string()),
    )
    .await;
    let mut table = club
        .seat_by(
            club.ask(&club.ann, "challenge"),
            [&club.ann, &club.bo],
            position(BLUNDERS.0),
        )
        .await;
    table.play_all(&BLUNDERS.1[..4]).await;
    let line = plays(&club.slash(&club.ann, dm, "hint").await, earlier, &[]);
    table.play(line[0]).await;
    club.refuses(club.slash(&club.ann, dm, "hint"), "still being played")
        .await;
}

#[tokio::test]
async fn the_coach_keeps_out_of_a_live_game_however_it_is_entered() {
    let (club, mut dice) = (Club::open().await, Rng::with_seed(4));
    let (mut table, dm) = (club.table().await, club.dm(&club.ann));
    for _ in 0..6 {
        table
            .play(greediest(table.game.position(), &mut dice))
            .await;
    }
    for user in [&club.ann, &club.cy] {
        club.refuses(club.ask(user, "analyze"), "while it is being played")
            .await;
    }
    club.refuses(
        club.slash(&club.cy, club.channel(SERVER), "analyze")
            .with("game", "1"),
        "being played",
    )
    .await;

    let (record, present) = (
        club.records().await[0].to_string(),
        table.game.position().to_string(),
    );
    let ranks = present.strip_suffix(" w").unwrap();
    let half_turned = format!("{} w", ranks.chars().rev().collect::<String>());
    let recoloured = format!(
        "{} b",
        ranks.replace('W', "x").replace('B', "W").replace('x', "B")
    );
    club.refuses(
        club.slash(&club.ann, dm, "analyze").with("turns", &record),
        "still being played",
    )
    .await;
    club.refuses(
        club.ask(&club.cy, "analyze").with("turns", &record),
        "still being played",
    )
    .await;
    for disguise in [&present, &half_turned, &recoloured] {
        let pasted = format!(
            "[Position \"{disguise}\"] {}",
            position(disguise).turns()[0]
        );
        club.refuses(
            club.slash(&club.ann, dm, "analyze").with("turns", pasted),
            "still being played",
        )
        .await;
        club.refuses(
            club.slash(&club.ann, dm, "computer")
                .with("position", disguise),
            "still being played",
        )
        .await;
    }

    club.resign(&club.bo, club.place).await;
    club.public(
        club.slash(&club.ann, dm, "computer")
            .with("position", &present)
            .with("color", "white"),
    )
    .await;
    club.slash(&club.ann, dm, "hint").await.says("Try `");
}

#[tokio::test]
async fn a_hint_is_refused_once_a_rated_game_reaches_its_position_past_the_opening() {
    let (club, mut dice) = (Club::open().await, Rng::with_seed(4));
    let (mut table, dm) = (club.table().await, club.dm(&club.ann));
    club.public(club.slash(&club.ann, dm, "computer").with("color", "white"))
        .await;
    club.slash(&club.ann, dm, "hint").await.says("Try `");
    club.public(club.slash(&club.ann, dm, "abort")).await;

    let mut game = table.game.clone();
    for _ in 0..6 {
        game.try_play(greediest(game.position(), &mut dice))
            .unwrap();
    }
    let computer = club.slash(&club.ann, dm, "computer").with("color", "white");
    club.public(computer.with("position", game.position().to_string()))
        .await;
    for &turn in game.turns() {
        table.play(turn).await;
    }
    club.refuses(club.slash(&club.ann, dm, "hint"), "still being played")
        .await;
}
