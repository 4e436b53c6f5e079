//! A tournament whose channel is deleted waits for an organiser to move it.

use super::change::Tournaments;
use crate::{
    host::{
        matches::{act, unless_moot},
        runtime::{Result, Runtime, hand_over},
    },
    model::{Action, ChannelId, Presence, ServerId, Tournament},
};

pub async fn lose_channel(runtime: &Runtime, server: ServerId, deleted: ChannelId) -> Result<()> {
    let under_way = runtime.read().await?.tournaments_under_way(server).await?;
    let now = runtime.now();
    for (id, _) in under_way
        .into_iter()
        .filter(|&(_, channel)| channel == deleted)
    {
        let mut tx = runtime.write().await?;
        // The threads have gone with their channel.
        tx.hold_tournament(id).await?;
        tx.forget_event_threads(id).await?;
        let note_loss = |tournament: &mut Tournament| {
            if tournament.channel == deleted {
                tournament.channel_lost_at.get_or_insert(now);
            }
            Ok(Vec::new())
        };
        Tournaments { runtime }
            .change_within(tx, id, note_loss)
            .await?;
    }
    Ok(())
}

/// Gives threads in the new channel to the live games whose players have not moved them already.
pub async fn rehouse_games(runtime: &Runtime, tournament: &Tournament) -> Result<()> {
    let live = tournament.fixtures.iter().filter(|fixture| fixture.is_live);
    for game in live.filter_map(|fixture| fixture.game) {
        let state = runtime.load(game).await?;
        if state
            .showings
            .iter()
            .any(|showing| showing.presence != Presence::Lost)
        {
            continue;
        }
        let relocate = Action::Relocate(Box::new(tournament.showing()));
        if let Some(acted) = unless_moot(act(runtime, &state, &relocate, runtime.now()).await)? {
            hand_over(runtime, acted.deliveries).await?;
        }
    }
    Ok(())
}
