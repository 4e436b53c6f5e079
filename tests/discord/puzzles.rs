use fanorona_bot::rules::{Position, Turn};

use crate::{
    discord::club::{Club, Reads, position},
    standin::Message,
};

/// The position and the solution of the puzzle that `message` poses.
fn look_up(message: &Message) -> (Position, Turn) {
    let row = include_str!("../../assets/puzzles.tsv").lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let mut rows = row.filter(|row| message.content.contains(&format!("Puzzle {} (", row[0])));
    let row = rows.next().unwrap_or_else(|| panic!("{:?} is no puzzle", message.content));
    assert!(message.content.to_lowercase().contains(&format!("({})", row[1])));
    (position(row[2]), position(row[2]).parse_turn(row[3]).unwrap())
}

#[tokio::test]
async fn puzzles_solved_on_the_pad_make_a_streak() {
    let club = Club::open().await;
    let mut pad = club.private(club.ask(&club.ann, "puzzle").with("difficulty", "easy")).await;
    for (count, (this, next)) in (1..).zip([("(Easy)", "Medium"), ("(Medium)", "Hard"), ("(Hard)", "Easy")]) {
        let solution = look_up(pad.says(this)).1;
        let (solved, _) = club.tap_out(&club.ann, pad, solution, "en").await;
        solved.says("✅").says(&format!("first try: {count} · streak {count}, best {count}"));
        pad = club.tap(&club.ann, &solved, &[next]).await;
    }
    let shown = club.tap(&club.ann, &pad, &["Show solution"]).await;
    shown.says(&format!("`{}`", look_up(&pad).1)).says("first try: 3 · streak 0, best 3");
    club.ask(&club.bo, "profile").with("player", &club.ann).await.says("first try: 3 · streak 0, best 3");
}

#[tokio::test]
async fn the_puzzle_of_the_day_is_everyones_and_can_be_typed() {
    let club = Club::open().await;
    let answer = |user, text: String| club.ask(user, "puzzle").with("answer", text);
    club.refuses(answer(&club.ann, "e2-e3".into()), "no puzzle open").await;
    let daily = async |user| look_up(club.private(club.ask(user, "puzzle")).await.says("of the day"));
    // Midnight may fall between two of the three, but not between both pairs.
    let [anns, bos, cys] = [daily(&club.ann).await, daily(&club.bo).await, daily(&club.cy).await];
    assert!(anns == bos || bos == cys);

    club.refuses(answer(&club.ann, "hello".into()), "not a turn").await.omits("`");
    for _ in 0..2 {
        answer(&club.ann, format!("{}.", anns.1)).await.says("✅").says("first try: 1 · streak 1");
    }
    let (position, solution) = bos;
    let wrong = position.turns().into_iter().find(|&turn| position.try_play(turn) != position.try_play(solution));
    answer(&club.bo, format!("{}.", wrong.unwrap())).await.says("❌").says("Try again");
    answer(&club.bo, format!("{solution}.")).await.says("✅").says("first try: 0 · streak 0");
}
