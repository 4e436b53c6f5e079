//! Starts games against the computer.

use super::{
    Lobby,
    checks::{check_spam, check_terms},
    seating::{StartOutcome, begin_in_place, locks},
};
use crate::{
    host::{
        matches::{assign_colors, begin_match, check_not_in_play},
        runtime::{Acted, Caller, Refusal, Result},
    },
    model::{ChannelId, Player, Presence, Rung, SPAM_WINDOW, Seat, Showing, Terms, Trace},
    store::Session,
};

/// Someone with this many live games against the computer gets another only in a free channel.
const MOST_COMPUTER_GAMES: usize = 10;

impl Lobby<'_> {
    pub async fn play_computer(
        &self,
        caller: &Caller,
        rung: Rung,
        terms: Terms,
        thread: Option<ChannelId>,
    ) -> Result<StartOutcome> {
        let runtime = self.runtime;
        self.check_computer_terms(caller, terms).await?;

        let mut tx = runtime.begin(locks(caller, None, thread)).await?;
        let server = runtime
            .enroll_server_if_any(&mut tx, caller.place.guild)
            .await?;
        let server_id = server.as_ref().map(|server| server.id);
        let player = tx.enroll(&caller.identity, server_id).await?;
        let limit = self.limit_reached(&mut tx, caller, &player).await?;

        let seats = assign_colors(Seat::Human(player), Seat::Computer(rung), terms);
        let showing = caller.showing(server, thread);
        let outcome = begin_in_place(runtime, tx, caller, seats, terms, showing).await?;
        // A free channel holds only one game, so the limits apply to new threads alone.
        if matches!(outcome, StartOutcome::NeedsThread { .. })
            && let Some(refusal) = limit
        {
            return Err(refusal.into());
        }
        Ok(outcome)
    }

    /// A private game takes up no channel and belongs to no server.
    pub async fn play_computer_in_private(
        &self,
        caller: &Caller,
        rung: Rung,
        terms: Terms,
    ) -> Result<Acted> {
        self.check_computer_terms(caller, terms).await?;

        let mut tx = self.runtime.begin(locks(caller, None, None)).await?;
        let player = tx.enroll(&caller.identity, None).await?;
        if let Some(refusal) = self.limit_reached(&mut tx, caller, &player).await? {
            return Err(refusal.into());
        }

        let seats = assign_colors(Seat::Human(player), Seat::Computer(rung), terms);
        let showing = Showing {
            presence: Presence::Private,
            ..caller.showing(None, None)
        };
        let acted = begin_match(self.runtime, &mut tx, seats, terms, vec![showing]).await?;
        tx.commit().await?;
        Ok(acted)
    }

    async fn check_computer_terms(&self, caller: &Caller, terms: Terms) -> Result<()> {
        check_terms(Terms {
            rated: false,
            ..terms
        })?;
        // The computer's first reply would be as good as a hint.
        check_not_in_play(self.runtime, caller, &[terms.start]).await
    }

    /// The limit on computer games that the player has reached, if any.
    async fn limit_reached(
        &self,
        tx: &mut Session,
        caller: &Caller,
        player: &Player,
    ) -> Result<Option<Refusal>> {
        let now = self.runtime.now();
        let (live, recent) = tx.computer_games_of(player.id, now - SPAM_WINDOW).await?;
        if live >= MOST_COMPUTER_GAMES {
            return Ok(Some(Refusal::TooManyComputerGames));
        }
        let recent = tx
            .with_traces(recent, caller.user(), Trace::ComputerGame, now)
            .await?;
        Ok(check_spam(&recent).err())
    }
}
