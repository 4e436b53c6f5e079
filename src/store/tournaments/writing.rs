//! Writing tournaments and their announcements.

use crate::{
    model::{
        Announcement, ChannelId, Entrant, Fixture, PlayerId, Revision, ShardKey, Timestamp,
        Tournament, TournamentId, TournamentNews,
    },
    store::{
        db::{LockRank, Result, Session, Stored, scalar, storable},
        runtime::OutboxEntry,
    },
};

impl Session {
    pub async fn insert_tournament(&mut self, new: &Tournament) -> Result<TournamentId> {
        let plan = &new.plan;
        let query = sql!(
            "INSERT INTO tournaments
               (stamp, revision, server_id, channel_id, shard_key, room, locale, name, format,
                rounds, legs, variant, time_control, rated, starts_at, created_at, phase, round,
                barred)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9,
                     $10, $11, $12, $13, $14, $15, $16, $17, $18, '')
             RETURNING id",
            new.stamp,
            new.revision,
            new.server.id,
            new.channel,
            ShardKey::of(Some(new.server.guild)),
            new.room,
            new.locale,
            storable(&plan.name),
            plan.format,
            plan.rounds,
            plan.legs,
            Stored(plan.variant),
            plan.time_control,
            Stored(plan.rated),
            plan.starts_at,
            new.created_at,
            new.phase,
            new.round,
        );
        let id = self.one(query, scalar).await?;
        self.save_tournament_row(id, new).await?;
        Ok(id)
    }

    /// Waits for other writers, and keeps them out until the commit. Returns the revision that they
    /// left.
    pub async fn hold_tournament(&mut self, id: TournamentId) -> Result<Option<Revision>> {
        self.note_lock(LockRank::Tournaments);
        let query = sql!(
            "UPDATE tournaments SET revision = revision + 1 WHERE id = $1 RETURNING revision - 1",
            id,
        );
        self.optional(query, scalar).await
    }

    /// Saves a held tournament, announces the news, and leaves whatever follows to its job.
    pub async fn change_tournament(
        &mut self,
        before: &Tournament,
        after: &Tournament,
        all_news: Vec<TournamentNews>,
        now: Timestamp,
    ) -> Result<()> {
        for news in all_news {
            self.announce_tournament(after, news, (now, now)).await?;
        }
        self.save_tournament(before, after).await?;
        self.schedule(after.appointment(now)).await
    }

    /// Writes what differs from `before`. The tournament must be held.
    pub async fn save_tournament(&mut self, before: &Tournament, after: &Tournament) -> Result<()> {
        let id = after.id;
        self.save_tournament_row(id, after).await?;

        for entrant in &before.entrants {
            if after.entrant(entrant.player.id).is_none() {
                self.delete_entrant(id, entrant.player.id).await?;
            }
        }
        for entrant in &after.entrants {
            if before.entrant(entrant.player.id) != Some(entrant) {
                self.save_entrant(id, entrant).await?;
            }
        }
        for (index, fixture) in after.fixtures.iter().enumerate() {
            if before.fixtures.get(index) != Some(fixture) {
                self.save_fixture(id, fixture).await?;
            }
        }
        for bye in after.byes.iter().skip(before.byes.len()) {
            let query = sql!(
                "INSERT INTO byes (tournament_id, round, player_id) VALUES ($1, $2, $3)",
                id,
                bye.round,
                bye.player,
            );
            self.run(query).await?;
        }
        Ok(())
    }

    async fn save_tournament_row(&mut self, id: TournamentId, event: &Tournament) -> Result<()> {
        let plan = &event.plan;
        let barred: Vec<String> = event
            .barred
            .iter()
            .map(|person| person.0.to_string())
            .collect();
        let query = sql!(
            "UPDATE tournaments
             SET name = $2, format = $3, rounds = $4, legs = $5, variant = $6, time_control = $7,
                 rated = $8, starts_at = $9, zone = $10, repeats = $11, break_ms = $12,
                 channel_id = $13, room = $14, phase = $15, round = $16, last_round = $17,
                 barred = $18, pause = $19, lineage = $20, check_in = $21, waits_until = $22,
                 channel_lost_at = $23
             WHERE id = $1",
            id,
            storable(&plan.name),
            plan.format,
            plan.rounds,
            plan.legs,
            Stored(plan.variant),
            plan.time_control,
            Stored(plan.rated),
            plan.starts_at,
            plan.zone.clone(),
            plan.repeat,
            plan.break_length.map(Stored),
            event.channel,
            event.room,
            event.phase,
            event.round,
            event.rounds,
            barred.join(" "),
            event.pause.clone(),
            event.lineage,
            event.check_in,
            event.waits_until,
            event.channel_lost_at,
        );
        self.run(query).await
    }

    async fn save_entrant(&mut self, id: TournamentId, entrant: &Entrant) -> Result<()> {
        let query = sql!(
            "INSERT INTO entrants (tournament_id, player_id, attendance, trophy, seen_at)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (tournament_id, player_id) DO UPDATE
             SET attendance = $3, trophy = $4, seen_at = $5",
            id,
            entrant.player.id,
            entrant.attendance,
            entrant.trophy.map(Stored),
            entrant.seen_at,
        );
        self.run(query).await
    }

    pub(super) async fn delete_entrant(
        &mut self,
        id: TournamentId,
        player: PlayerId,
    ) -> Result<()> {
        let query = sql!(
            "DELETE FROM entrants WHERE tournament_id = $1 AND player_id = $2",
            id,
            player
        );
        self.run(query).await
    }

    async fn save_fixture(&mut self, id: TournamentId, fixture: &Fixture) -> Result<()> {
        let query = sql!(
            "INSERT INTO fixtures
               (tournament_id, round, board, leg, white_id, black_id, opening, match_id, result, claim)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
             ON CONFLICT (tournament_id, round, board, leg) DO UPDATE
             SET match_id = $8, result = $9, claim = $10",
            id,
            fixture.round,
            Stored(fixture.board),
            Stored(fixture.leg),
            fixture.players.white,
            fixture.players.black,
            fixture.opening.map(|turn| turn.to_string()),
            fixture.game,
            fixture.result,
fixture.claim,
        );
        self.run(query).await
    }

    /// Puts news for the tournament's channel in the outbox. The worker may send it from
    /// `lease_until` on.
    pub async fn announce_tournament(
        &mut self,
        about: &Tournament,
        news: TournamentNews,
        (created_at, lease_until): (Timestamp, Timestamp),
    ) -> Result<OutboxEntry> {
        let announcement = Announcement::Tournament { id: about.id, news };
        self.enqueue_for(
            about,
            announcement,
            about.channel,
            (created_at, lease_until),
        )
        .await
    }

    pub(super) async fn enqueue_for(
        &mut self,
        about: &Tournament,
        announcement: Announcement,
        channel: ChannelId,
        (created_at, lease_until): (Timestamp, Timestamp),
    ) -> Result<OutboxEntry> {
        let is_tidying = matches!(
            announcement,
            Announcement::Tournament {
                news: TournamentNews::ThreadDone,
                ..
            }
        );
        let query = sql!(
            "INSERT INTO outbox
               (announcement, channel_id, shard_key, server_id, created_at, lease_until, match_id,
                can_wait)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             RETURNING id",
            announcement,
            channel,
            ShardKey::of(Some(about.server.guild)),
            about.server.id,
            created_at,
            lease_until,
            announcement.about().map(|(game, _)| game),
            Stored(is_tidying),
        );
        Ok(OutboxEntry {
            id: self.one(query, scalar).await?,
            announcement,
            channel,
            created_at,
            attempts: 0,
        })
    }
}
