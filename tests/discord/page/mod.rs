//! The page, through the real binary. The tests in `browser_` files need Chromium and its driver.

mod browser_games;
mod browser_local;
mod games;
mod safety;

use serde_json::Value;
use url::Url;

use super::club::{Club, Table};
use crate::standin::{PageSocket, User, page_link};

impl Club {
    /// The link that **Move** gives.
    async fn link_to(&self, user: &User, table: &Table) -> Url {
        page_link(&self.press(user, &table.board, "Move").await)
    }

    async fn page_of(&self, user: &User, table: &Table) -> PageSocket {
        PageSocket::following(&self.link_to(user, table).await).await
    }
}

/// The text of a screen, a note or a question.
fn text_of(message: &Value) -> String {
    let lines = message["lines"].as_array().unwrap();
    let spans = lines
        .iter()
        .flat_map(|line| line["spans"].as_array().unwrap());
    spans.filter_map(|span| span["text"].as_str()).collect()
}

/// Asserts that the page's next answer is a note with this text.
async fn assert_refused(page: &mut PageSocket, cause: &str) {
    let text = text_of(&page.next("note").await);
    assert!(text.contains(cause), "{cause:?} is not in {text:?}");
}
