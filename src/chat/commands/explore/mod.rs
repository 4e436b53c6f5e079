//! `/explore`: a private analysis board.

mod board;
mod entry;
mod evaluation;
mod games;
mod menu;
mod overview;
mod set_up;
mod sharing;
mod study;
mod turns;

pub use entry::EXPLORE;

use super::kit::{Answer, Context};
use crate::chat::controls::ExploreButton;
use study::Study;

pub(super) async fn press(cx: &Context<'_>, button: ExploreButton) -> Answer {
    let find = async |spot| Study::find(cx, spot).await;
    match button {
        ExploreButton::Game(game, turns) => entry::from_game(cx, game, turns).await,
        ExploreButton::Puzzle(puzzle) => entry::from_puzzle(cx, puzzle).await,
        ExploreButton::Position(stones) => entry::from_stones(cx, stones).await,
        ExploreButton::Show(spot) => board::show(cx, &find(spot).await?).await,
        ExploreButton::Tap(spot, path) => board::tap(cx, &find(spot).await?, &path).await,
        ExploreButton::Turns(spot, page) => turns::show(cx, &find(spot).await?, page).await,
        ExploreButton::More(spot) => Ok(cx.show(menu::draft(&find(spot).await?))),
        ExploreButton::SetUp(spot, stones, rank) => {
            Ok(cx.show(set_up::draft(cx, spot, stones, rank)))
        }
        ExploreButton::Copy(spot) => Ok(sharing::copy(&find(spot).await?)),
        ExploreButton::Post(spot) => Ok(sharing::post(cx, &find(spot).await?)),
        ExploreButton::AskOpponent(spot, color) => {
            games::ask_opponent(cx, &find(spot).await?, color).await
        }
        ExploreButton::Computer(spot, color, rung) => {
            games::computer(cx, &find(spot).await?, color, rung).await
        }
        ExploreButton::AskSide(spot) => Ok(cx.show(games::ask_side(&find(spot).await?))),
        ExploreButton::Challenge(spot, color) => {
            games::challenge(cx, &find(spot).await?, color).await
        }
    }
}
