//! `/learn`.

use crate::discord::club::{Club, Reads};

/// For each lesson: taps that go wrong, what the learner is told, and taps that pass from there.
const LESSONS: [(&[&str], &str, &[&str]); 16] = [
    (&["b3", "c4"], "b3 is a weak point", &["Back", "e3", "f4"]),
    (&["c4"], "did not head straight for e3", &["d3"]),
    (&["d3"], "d3 is occupied", &["f3"]),
    (&["b4"], "did not take three", &["c3"]),
    (
        &["e3", "Approach (A): take 1"],
        "choose withdrawal",
        &["e3", "Withdrawal (W): take 2"],
    ),
    (&["b3", "b4"], "Capturing is compulsory", &["e2", "f2"]),
    (&["d3", "e3"], "same direction twice", &["d4", "e4"]),
    (&["e3"], "Black would answer", &["c3"]),
    (
        &["e3", "End turn"],
        "Black still has a stone",
        &["e3", "e2"],
    ),
    (&["d4"], "still have a safe step", &["c3"]),
    (&["d1"], "Black would win", &["b2"]),
    (
        &["d3", "Approach (A): take 2"],
        "take your last stone",
        &["d3", "Withdrawal (W): take 1"],
    ),
    (
        &["e2", "f2", "e3"],
        "strike back and win",
        &["e2", "f2", "End turn"],
    ),
    (&["a4", "a5"], "get away with a draw", &["f4", "e4"]),
    (&["d3", "d4"], "b4 to c4 would take you", &["d3", "e3"]),
    (&["f3", "e3"], "out of your reach", &["e4", "e3"]),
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
        page = club.tap(&club.ann, &page, wrong).await;
        page = club
            .tap(&club.ann, page.says("❌").says(explanation), right)
            .await;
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
    page.says("14. A sacrifice");
    club.tap(&club.ann, &page, &["Play the computer"])
        .await
        .says("**Computer 1**");
}

#[tokio::test]
async fn lessons_can_be_skipped_and_a_chain_may_not_go_back() {
    let club = Club::open().await;
    let first = club
        .tap(&club.bo, &club.table().await.board, &["How to play"])
        .await;
    let chains = club.tap(&club.bo, &first, &["Skip lesson"; 6]).await;
    club.tap(&club.bo, chains.says("Lesson 7"), &["d3", "c3"])
        .await
        .says("already stood on c3");
}

#[tokio::test]
async fn learn_resumes_until_the_learner_is_forgotten() {
    let mut club = Club::open().await;
    let first = club.private(club.ask(&club.ann, "learn")).await;
    club.tap(&club.ann, &first, &["e3", "f4"]).await.says("✅");
    club.bot.restart().await;

    let second = club.private(club.ask(&club.ann, "learn")).await;
    let contents = club
        .tap(&club.ann, second.says("Lesson 2 of"), &["Contents"])
        .await;
    let card = club
        .tap(&club.ann, contents.says("2. **Approach**"), &["Rules card"])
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
