//! `/tournament`.

mod create;
mod edit;
mod export;
mod organising;
mod plan;
mod playing;
mod refusals;
mod spreadsheet;
mod starts;
mod subject;
mod trophies;

pub use create::CREATE;
pub use edit::EDIT;
pub use export::EXPORT;
pub use organising::{CANCEL, DISQUALIFY, REMOVE, RESULT, START};
pub use playing::STANDINGS;
pub(in crate::chat) use refusals::refusal;
pub(super) use trophies::trophy_lines;

use super::kit::{Answer, Context, Response};
use crate::{
    chat::{
        controls::TournamentButton, effects::Draft, views::tournament::standings::tie_break_key,
    },
    model::OrganiserAct,
};

pub(super) async fn press(cx: &Context<'_>, button: TournamentButton) -> Answer {
    let find = async |event| cx.host.tournaments().by_button(&cx.caller, event).await;
    let rule = async |event, act| organising::confirm(cx, &find(event).await?, act).await;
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
        TournamentButton::Ready(event) => playing::get_ready(cx, &find(event).await?).await,
        TournamentButton::Remove(event, player) => rule(event, OrganiserAct::Remove(player)).await,
        TournamentButton::Disqualify(event, player) => {
            rule(event, OrganiserAct::Disqualify(player)).await
        }
        TournamentButton::Correct(event, game, result) => {
            rule(event, OrganiserAct::Correct(game, result)).await
        }
        TournamentButton::Cancel(event) => rule(event, OrganiserAct::Cancel).await,
    }
}
