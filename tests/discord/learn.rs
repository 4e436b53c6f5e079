//! `/learn`.

use crate::discord::{
    club::{Club, Reads},
    taps::key_for,
};

/// For each lesson: taps that go wrong, what the learner is told, and taps that pass from there.
/// Only one turn is legal in the sixth.
const LESSONS: [(&[&str], &str, &[&str]); 16] = [
    (&["b3", "b3-b4"], "went straight", &["e3", "e3-f4"]),
    (&["c3-c4"], "did not head straight for e3", &["c3-d3A"]),
    (&["e3-e4"], "did not lead straight away", &["e3-f3W"]),
    (&["b3-b4A"], "did not take three", &["b3-c3A"]),
    (&["d3-e3A"], "choose withdrawal", &["d3-e3W"]),
    (&[], "", &["e2-f2A"]),
    (
        &["c3-d3W", "End turn"],
        "could have gone further",
        &["c3-d3W", "d3-d4A", "d4-e4A"],
    ),
    (&["d3-e3"], "Black would answer", &["d3-c3"]),
    (
        &["d3-e3W", "End turn"],
        "Black still has a stone",
        &["d3-e3W", "e3-e2A"],
    ),
    (&["d3-d4"], "still have a safe step", &["d3-c3"]),
    (&["c1-d1"], "Black would win", &["c1-b2"]),
    (&["d4-d3A"], "take your last stone", &["d4-d3W"]),
    (
        &["e2-f2W", "f2-e3A"],
        "strike back and win",
        &["e2-f2W", "End turn"],
    ),
    (&["a4", "a4-a5"], "get away with a draw", &["f4", "f4-e4"]),
    (&["d3-d4A"], "b4 to c4 would take you", &["d3-e3W"]),
    (&["f3", "f3-e3"], "out of your reach", &["e4", "e4-e3"]),
];

#[tokio::test]
async fn every_lesson_explains_a_wrong_try_and_can_be_passed() {
    let club = Club::open().await;
    let dm = club.dm(&club.ann);
    let mut page = club.private(club.slash(&club.ann, dm, "learn")).await;
    for (number, (wrong, explanation, right)) in (1..).zip(LESSONS) {
        page.says(&format!("Lesson {number} of 16"))
            .says("🎯")
            .omits("❌");
        if !wrong.is_empty() {
            page = club.tap(&club.ann, &page, wrong).await;
            page.says("❌").says(explanation).says("🎯");
        }
        page = club.tap(&club.ann, &page, right).await;
        assert!(page.says("✅").png().is_some());
        if number < LESSONS.len() {
            page = club.tap(&club.ann, &page, &["Next lesson"]).await;
        }
    }

    club.tap(&club.ann, page.says("last lesson"), &["Try a puzzle"])
        .await
        .says("(Easy)");
    assert_eq!(club.all_messages().len(), 1);

    page = club.private(club.slash(&club.ann, dm, "learn")).await;
    page.says("14.\u{a0}A sacrifice");
    club.tap(&club.ann, &page, &["Play the computer"])
        .await
        .says("**Lolo 🤖**");
}

#[tokio::test]
async fn lessons_can_be_skipped_and_offer_only_legal_steps() {
    let club = Club::open().await;
    let first = club
        .tap(&club.bo, &club.table().await.board, &["How to play"])
        .await;
    let chains = club.tap(&club.bo, &first, &["Skip lesson"; 6]).await;
    let stepped = club
        .tap(&club.bo, chains.says("Lesson 7"), &["c3-d3W"])
        .await;
    assert!(key_for(&stepped, "d3-d4A").is_some());
    assert_eq!(
        stepped.labels(),
        ["1", "End turn", "Back", "Skip lesson", "Contents"]
    );
}

#[tokio::test]
async fn learn_resumes_until_the_learner_is_forgotten() {
    let mut club = Club::open().await;
    let first = club.private(club.ask(&club.ann, "learn")).await;
    club.tap(&club.ann, &first, &["e3", "e3-f4"])
        .await
        .says("✅");
    club.bot.restart().await;

    let second = club.private(club.ask(&club.ann, "learn")).await;
    let contents = club
        .tap(&club.ann, second.says("Lesson 2 of"), &["Contents"])
        .await;
    let card = club
        .tap(
            &club.ann,
            contents.says("2.\u{a0}**Approach**"),
            &["Rules card"],
        )
        .await;
    club.tap(
        &club.ann,
        card.says("on one page"),
        &["Contents", "12", "Contents", "1"],
    )
    .await
    .says("Lesson 1 of");
    club.ask(&club.ann, "learn").await.says("Lesson 12 of");
    club.ask(&club.bo, "learn").await.says("Lesson 1 of");

    let question = club.ask(&club.ann, "forget-me").await;
    club.press(&club.ann, &question, "Confirm").await;
    club.ask(&club.ann, "learn").await.says("Lesson 1 of");
}
