//! `/tournament`.

mod create;
mod export;
mod organising;
mod playing;
mod refusals;
mod spreadsheet;
mod starts;
mod subject;
mod trophies;

pub use create::CREATE;
pub use export::EXPORT;
pub use organising::{CANCEL, REMOVE, RESULT, START};
pub use playing::STANDINGS;
pub(in crate::chat) use refusals::refusal;
pub(super) use trophies::trophy_lines;

use super::kit::{Answer, Context, Response};
use crate::chat::{
    controls::TournamentButton, effects::Draft, views::tournament::standings::tie_break_key,
};

pub(super) async fn press(cx: &Context<'_>, button: TournamentButton) -> Answer {
    let find = async |event| cx.host.tournaments().by_button(&cx.caller, event).await;
    match button {
        TournamentButton::Join(event, on_poster) => {
            playing::join(cx, &find(event).await?, on_poster).await
        }
        TournamentButton::Withdraw(event, on_poster) => {
            playing::withdraw(cx, &find(event).await?, on_poster).await
        }
        TournamentButton::Standings(event, page) => {
            playing::turn_page(cx, &find(event).await?, page).await
        }
        TournamentButton::TieBreaks(event) => {
            let key = tie_break_key(&find(event).await?, cx.words);
            Ok(Response::reply(Draft::new(key)))
        }
        TournamentButton::Remove(event, player) => {
            organising::remove(cx, &find(event).await?, player).await
        }
        TournamentButton::Cancel(event) => organising::cancel(cx, &find(event).await?).await,
    }
}
