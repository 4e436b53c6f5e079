//! `/puzzle`.

use std::collections::HashSet;

use fanorona_bot::rules::Turn;
use futures_util::future::join_all;

use crate::{
    discord::{
        club::{Club, Reads},
        lines::{assert_names_captures, checked_line},
        puzzle_list::Puzzle,
    },
    standin::{Action, Message, User},
};

/// A new solver's puzzle rating.
const FIRST_RATING: i64 = 1200;

/// The puzzle that `message` poses, whose difficulty it must name.
fn posed_by(message: &Message) -> Puzzle {
    let id = number_after(message, "Puzzle ");
    let puzzle = Puzzle::such_that(|puzzle| puzzle.id == id);
    let difficulty = format!("({})", puzzle.difficulty);
    assert!(message.content.to_lowercase().contains(&difficulty));
    puzzle
}

/// The first number that directly follows `start` in the message.
fn number_after(message: &Message, start: &str) -> i64 {
    let mut rests = message.content.split(start).skip(1);
    let number = rests.find_map(|rest| {
        rest.split(|letter: char| !letter.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    });
    number.unwrap_or_else(|| panic!("no number follows {start:?} in {:?}", message.content))
}

/// The solver's rating, as the message gives it.
fn rating(message: &Message) -> i64 {
    number_after(message, "puzzle rating **")
}

impl Club {
    /// Opens this very puzzle, as the button of an old message would.
    async fn pose(&self, user: &User, puzzle: &Puzzle) -> Message {
        let carrier = self.ask(user, "help").await;
        self.press_id(user, &carrier, &format!("pad:puzzle:{}:", puzzle.id))
            .await
    }

    fn answer(&self, user: &User, turn: Turn) -> Action {
        self.ask(user, "puzzle").with("answer", format!("{turn}."))
    }

    async fn solve_on(&self, user: &User, mut pad: Message, puzzle: &Puzzle) -> Message {
        for step in 0..puzzle.steps {
            pad = self
                .tap_to_verdict(user, pad, puzzle.solution(step), "en")
                .await;
        }
        pad
    }
}

#[tokio::test]
async fn puzzles_solved_on_the_pad_make_a_streak_and_a_rating() {
    let club = Club::open_for_analysis().await;
    club.ask(&club.ann, "profile")
        .await
        .says("no puzzle rating yet");
    let mut pad = club
        .private(club.ask(&club.ann, "puzzle").with("difficulty", "easy"))
        .await;
    let mut level = FIRST_RATING;
    for (count, (this, next)) in (1..).zip([
        ("(Easy)", "Medium"),
        ("(Medium)", "Hard"),
        ("(Hard)", "Easy"),
    ]) {
        let puzzle = posed_by(pad.says(this).omits("largest capture").omits("rated"));
        let solved = club.solve_on(&club.ann, pad, &puzzle).await;
        solved.says("✅").says(&format!(
            "first try: {count} · streak {count}, best {count}"
        ));
        checked_line(&solved, puzzle.position(0), &puzzle.turns());
        assert!(rating(&solved) > level && number_after(&solved, "rated ") <= puzzle.rating);
        solved.says(&format!("(+{})", rating(&solved) - level));
        level = rating(&solved);
        pad = club.tap(&club.ann, &solved, &[next]).await;
    }

    let shown = club.tap(&club.ann, &pad, &["Show solution"]).await;
    let puzzle = posed_by(&pad);
    checked_line(
        shown.says("first try: 3 · streak 0, best 3"),
        puzzle.position(0),
        &puzzle.turns(),
    );
    shown.says(&format!("(-{})", level - rating(&shown)));
    let profile = club
        .ask(&club.bo, "profile")
        .with("player", &club.ann)
        .await;
    assert_eq!(
        rating(profile.says("first try: 3 · streak 0, best 3")),
        rating(&shown)
    );
}

#[tokio::test]
async fn the_next_puzzle_is_untried_and_near_the_solvers_rating() {
    let club = Club::open_for_analysis().await;
    let mut seen = HashSet::new();
    let mut pad = club
        .ask(&club.ann, "puzzle")
        .with("difficulty", "medium")
        .await;
    let mut level = FIRST_RATING;
    for round in 0..6 {
        let puzzle = posed_by(&pad);
        assert!(
            seen.insert(puzzle.id) && (puzzle.rating - level).abs() <= 100,
            "{} for {level}",
            puzzle.rating
        );
        let over = if round % 2 == 0 {
            club.solve_on(&club.ann, pad, &puzzle).await
        } else {
            club.tap(&club.ann, &pad, &["Show solution"]).await
        };
        level = rating(&over);
        pad = club.tap(&club.ann, &over, &["Next puzzle"]).await;
    }
}

#[tokio::test]
async fn the_next_puzzles_keep_to_a_theme_until_they_are_mixed_again() {
    let club = Club::open_for_analysis().await;
    let ann = &club.ann;
    let next = async |pad: &Message| club.tap(ann, pad, &["Show solution", "Next puzzle"]).await;
    let mut pad = club.ask(ann, "puzzle").with("theme", "short-chain").await;
    for _ in 0..3 {
        assert!(posed_by(&pad).themes.contains("short-chain"));
        pad = next(&pad).await;
    }
    pad = club
        .tap(ann, &pad, &["Show solution", "Themes", "An exact ending"])
        .await;
    assert!(posed_by(&next(&pad).await).themes.contains("exact-ending"));

    // Each mixed puzzle is crowded by the toss of a coin, and an exact ending never is.
    let any_pad = club.ask(ann, "puzzle").with("theme", "exact-ending").await;
    pad = club
        .tap(ann, &any_pad, &["Show solution", "Themes", "Mixed"])
        .await;
    for _ in 0..30 {
        pad = next(&pad).await;
        if posed_by(&pad).themes.contains("crowded-board") {
            return;
        }
    }
    panic!("the puzzles are not mixed");
}

#[tokio::test]
async fn a_theme_that_runs_out_of_a_difficulty_goes_on_with_another() {
    let club = Club::open_for_analysis().await;
    let mut seen = HashSet::new();
    for _ in 0..3 {
        let easy = club.ask(&club.ann, "puzzle").with("difficulty", "easy");
        let pad = easy.with("theme", "exact-ending").await;
        assert!(seen.insert(posed_by(&pad).id));
        club.tap(&club.ann, &pad, &["Show solution"]).await;
    }
}

#[tokio::test]
async fn the_puzzle_of_the_day_is_everyones_and_can_be_typed() {
    let club = Club::open_for_analysis().await;
    club.refuses(
        club.ask(&club.ann, "puzzle").with("answer", "e2-e3"),
        "no puzzle open",
    )
    .await;

    let daily = async |user| {
        posed_by(
            club.private(club.ask(user, "puzzle"))
                .await
                .says("of the day"),
        )
    };
    // Midnight may fall between two of the three, but not between both pairs.
    let anns = daily(&club.ann).await;
    let bos = daily(&club.bo).await;
    let cys = daily(&club.cy).await;
    assert!(anns.id == bos.id || bos.id == cys.id);

    club.refuses(
        club.ask(&club.ann, "puzzle").with("answer", "hello"),
        "not a turn",
    )
    .await
    .omits("`");

    let solve = async |user, puzzle: &Puzzle| {
        for step in 0..puzzle.steps - 1 {
            club.answer(user, puzzle.solution(step))
                .await
                .says("Keep going");
        }
        club.answer(user, puzzle.solution(puzzle.steps - 1)).await
    };
    let first = solve(&club.ann, &anns).await;
    let again = solve(&club.ann, &anns).await;
    first.says("✅").says("first try: 1 · streak 1").says("(+");
    again
        .says("✅")
        .says("first try: 1 · streak 1")
        .omits("(+")
        .says("Only your first try");
    assert_eq!(rating(&first), rating(&again));
    assert_eq!(
        number_after(&first, "rated "),
        number_after(&again, "rated ")
    );

    let missed = club.answer(&club.bo, bos.wrong(0)).await;
    let late = solve(&club.bo, &bos).await;
    assert_eq!(
        rating(missed.says("❌").says("(-")),
        rating(late.says("✅").says("first try: 0 · streak 0"))
    );
}

#[tokio::test]
async fn a_wrong_answer_is_refuted_and_only_a_greedy_one_hears_of_the_largest_capture() {
    let club = Club::open_for_analysis().await;
    for (theme, told, is_greedy) in [
        ("not-largest-capture", "a smaller capture", true),
        ("quiet-trap", "a quiet trap", false),
    ] {
        let puzzle = Puzzle::such_that(|puzzle| puzzle.themes.contains(theme) && puzzle.steps == 1);
        let pad = club.pose(&club.ann, &puzzle).await;
        let start = puzzle.position(0);
        pad.omits("largest").omits(told);
        let refuted = club
            .tap_to_verdict(&club.ann, pad, puzzle.wrong(0), "en")
            .await;
        let line = checked_line(refuted.says("❌").omits(told), start, &[puzzle.wrong(0)]);
        assert!(
            line.len() >= 2,
            "the opponent answers in {:?}",
            refuted.content
        );
        assert_eq!(
            refuted
                .content
                .contains("The largest capture is not always the best"),
            is_greedy
        );
        let pad = club.tap(&club.ann, &refuted, &["Try again"]).await;
        club.solve_on(&club.ann, pad, &puzzle)
            .await
            .says("✅")
            .says(told)
            .says("first try: 0");
    }
}

#[tokio::test]
async fn a_long_puzzle_runs_by_pad_and_by_typing_across_a_restart_and_no_step_can_be_skipped() {
    let mut club = Club::open_for_analysis().await;
    let puzzle = Puzzle::such_that(|puzzle| puzzle.steps == 3);
    let pad = club.pose(&club.ann, &puzzle).await;
    let second = club
        .tap_to_verdict(
            &club.ann,
            pad.says("3 turns in a row").clone(),
            puzzle.solution(0),
            "en",
        )
        .await;
    assert!(
        second
            .alt_text()
            .contains(&format!("Last turn {}", puzzle.reply(0)))
    );
    second.omits("`").omits("✅").says("Found so far: 1");

    for (user, step) in [
        (&club.ann, 2),
        (&club.ann, 3),
        (&club.ann, usize::MAX),
        (&club.bo, 1),
    ] {
        let carrier = club.ask(user, "help").await;
        let id = format!("pad:puzzle:{}:{step}:", puzzle.id);
        club.refuses(club.press_id(user, &carrier, &id), "cannot make sense")
            .await;
    }
    club.ask(&club.ann, "profile")
        .await
        .says("first try: 0")
        .says("no puzzle rating yet");

    club.bot.restart().await;
    let third = club.answer(&club.ann, puzzle.solution(1)).await;
    third
        .says("Found so far: 2")
        .says(&format!("answered `{}`", puzzle.reply(1)));
    club.bot.restart().await;
    let solved = club
        .tap_to_verdict(&club.ann, third, puzzle.solution(2), "en")
        .await;
    checked_line(
        solved.says("✅").says("first try: 1"),
        puzzle.position(0),
        &puzzle.turns(),
    );

    // A slip at a later step is a miss, and the puzzle goes on from that step.
    let pad = club.pose(&club.bo, &puzzle).await;
    club.tap_to_verdict(&club.bo, pad, puzzle.solution(0), "en")
        .await;
    let refuted = club.answer(&club.bo, puzzle.wrong(1)).await;
    checked_line(
        refuted.says("❌").says("(-"),
        puzzle.position(1),
        &[puzzle.wrong(1)],
    );
    club.tap(&club.bo, &refuted, &["Try again"])
        .await
        .says("Found so far: 1");
    club.answer(&club.bo, puzzle.solution(1)).await;
    club.answer(&club.bo, puzzle.solution(2))
        .await
        .says("✅")
        .says("first try: 0");
}

#[tokio::test]
async fn every_one_of_many_tries_at_once_moves_the_puzzles_rating() {
    let club = Club::open_for_analysis().await;
    let puzzle = Puzzle::such_that(|puzzle| puzzle.rating <= 1000);
    let solvers: Vec<_> = (0..12)
        .map(|number| User::new(&format!("Solver {number}")))
        .collect();
    let pads = join_all(solvers.iter().map(|user| club.pose(user, &puzzle))).await;
    let misses = solvers
        .iter()
        .zip(&pads)
        .map(|(user, pad)| club.tap(user, pad, &["Show solution"]));
    let ratings: HashSet<_> = join_all(misses)
        .await
        .iter()
        .map(|shown| number_after(shown, "rated "))
        .collect();
    assert!(
        ratings.len() == solvers.len() && ratings.iter().all(|&rating| rating > puzzle.rating),
        "{ratings:?}"
    );
}

#[tokio::test]
async fn a_puzzle_is_told_in_words_alone_and_in_every_language() {
    let club = Club::open_for_analysis().await;
    let puzzle = Puzzle::such_that(|puzzle| puzzle.steps == 2 && puzzle.turns().len() > 4);
    for (language, locale) in [
        ("en", "en-US"),
        ("fr", "fr"),
        ("es", "es-ES"),
        ("mg", "en-US"),
    ] {
        let user = &User::new("Hery").speaking(locale);
        club.ask(user, "settings")
            .with("text-board", true)
            .with("language", language)
            .await;
        let pad = club.pose(user, &puzzle).await;
        let second = club
            .tap_to_verdict(user, pad, puzzle.solution(0), language)
            .await;
        assert_names_captures(&second, &[puzzle.reply(0)]);
        let refuted = club.answer(user, puzzle.wrong(1)).await;
        let refutation = checked_line(&refuted, puzzle.position(1), &[puzzle.wrong(1)]);
        assert_names_captures(&refuted, &refutation);

        let solved = club.answer(user, puzzle.solution(1)).await;
        assert_names_captures(solved.says("✅").says("```"), &puzzle.turns());
        if language != "en" {
            for message in [second, refuted, solved] {
                message.omits("White");
            }
        }
    }
}

#[tokio::test]
async fn another_answer_that_wins_is_no_miss_though_the_bot_has_no_tables() {
    let club = Club::open_for_analysis().await;
    let mut before = FIRST_RATING;
    for (id, answer) in [
        (116, "h4-g4"),
        (161, "g5-f4"),
        (1017, "g5-g4"),
        (1794, "h2-h1"),
    ] {
        let puzzle = Puzzle::such_that(|puzzle| puzzle.id == id);
        let pad = club.pose(&club.ann, &puzzle).await;
        let turn = puzzle.position(0).parse_turn(answer).unwrap();
        let verdict = club.tap_to_verdict(&club.ann, pad, turn, "en").await;
        assert!(rating(verdict.says("That wins too")) > before);
        before = rating(&verdict);
    }
}
