//! Writing tournaments, the results of their games, and their announcements.

use sqlx::AssertSqlSafe;

use crate::{
    model::{
        Announcement, Appointment, Attendance, ChannelId, Entrant, Fixture, FixtureResult, Job,
        MatchId, Phase, PlayerId, Revision, ServerId, ShardKey, Timestamp, Tournament,
        TournamentId, TournamentNews,
    },
    store::{
        db::{LockRank, Result, Row, Session, Stored, scalar, storable},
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
        self.one(query, scalar).await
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

    /// Writes what differs from `before`. The tournament must be held.
    pub async fn save_tournament(&mut self, before: &Tournament, after: &Tournament) -> Result<()> {
        let id = after.id;
        let barred: Vec<String> = after
            .barred
            .iter()
            .map(|person| person.0.to_string())
            .collect();
        let query = sql!(
            "UPDATE tournaments SET phase = $2, round = $3, rounds = $4, barred = $5, pause = $6
             WHERE id = $1",
            id,
            after.phase,
            after.round,
            after.plan.rounds,
            barred.join(" "),
            after.pause.clone(),
        );
        self.run(query).await?;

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

    async fn save_entrant(&mut self, id: TournamentId, entrant: &Entrant) -> Result<()> {
        let query = sql!(
            "INSERT INTO entrants (tournament_id, player_id, attendance, trophy)
             VALUES ($1, $2, $3, $4)
             ON CONFLICT (tournament_id, player_id) DO UPDATE SET attendance = $3, trophy = $4",
            id,
            entrant.player.id,
            entrant.attendance,
            entrant.trophy.map(Stored),
        );
        self.run(query).await
    }

    async fn delete_entrant(&mut self, id: TournamentId, player: PlayerId) -> Result<()> {
        let query = sql!(
            "DELETE FROM entrants WHERE tournament_id = $1 AND player_id = $2",
            id,
            player
        );
        self.run(query).await
    }

    async fn mark_away(&mut self, id: TournamentId, player: PlayerId) -> Result<()> {
        let query = sql!(
            "UPDATE entrants SET attendance = $3 WHERE tournament_id = $1 AND player_id = $2",
            id,
            player,
            Attendance::Away,
        );
        self.run(query).await
    }

    async fn save_fixture(&mut self, id: TournamentId, fixture: &Fixture) -> Result<()> {
        let query = sql!(
            "INSERT INTO fixtures
               (tournament_id, round, board, leg, white_id, black_id, opening, match_id, result)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
             ON CONFLICT (tournament_id, round, board, leg) DO UPDATE
             SET match_id = $8, result = $9",
            id,
            fixture.round,
            Stored(fixture.board),
            Stored(fixture.leg),
            fixture.players.white,
            fixture.players.black,
            fixture.opening.map(|turn| turn.to_string()),
            fixture.game,
            fixture.result,
        );
        self.run(query).await
    }

    /// Notes how a game ended, unless the organiser has ruled on it, and makes the tournament's job
    /// due at once.
    pub async fn note_fixture_result(
        &mut self,
        (id, game): (TournamentId, MatchId),
        result: FixtureResult,
        no_show: Option<PlayerId>,
        now: Timestamp,
    ) -> Result<()> {
        self.note_lock(LockRank::Tournaments);
        let hold = sql!(
            "UPDATE tournaments SET revision = revision + 1 WHERE id = $1
             RETURNING shard_key, server_id",
            id,
        );
        let read_appointment = |row: Row| {
            Ok(Appointment {
                job: Job::Tournament(id),
                due_at: now,
                shard: row.get("shard_key")?,
                server: row.get("server_id")?,
            })
        };
        let Some(appointment) = self.optional(hold, read_appointment).await? else {
            return Ok(());
        };

        let set_result = sql!(
            "UPDATE fixtures SET result = $2 WHERE match_id = $1 AND result IS NULL",
            game,
            result,
        );
        let was_set = self.run_counting(set_result).await? == 1;
        if was_set && let Some(player) = no_show {
            self.mark_away(id, player).await?;
        }
        self.schedule(appointment).await
    }

    /// Takes the player out of the tournaments that are not over, on one server or on all. In those
    /// that have begun, they stay as an entrant who is away.
    pub(in crate::store) async fn leave_tournaments(
        &mut self,
        player: PlayerId,
        server: Option<ServerId>,
    ) -> Result<()> {
        self.note_lock(LockRank::Tournaments);
        // They are locked in the order of their ids, as another leaver may be in the same ones.
        let lock = self.for_update();
        let text = format!(
            "UPDATE tournaments SET revision = revision + 1
             WHERE id IN (SELECT id FROM tournaments
                          WHERE id IN (SELECT tournament_id FROM entrants
                                       WHERE player_id = $1 AND attendance = $2)
                            AND phase IN ($3, $4) AND server_id = COALESCE($5, server_id)
                          ORDER BY id {lock})
             RETURNING id, phase"
        );
        let query = sql!(
            AssertSqlSafe(text),
            player,
            Attendance::Present,
            Phase::Open,
            Phase::Running,
            server
        );
        let held: Vec<(TournamentId, Phase)> = self
            .list(query, |row| Ok((row.get("id")?, row.get("phase")?)))
            .await?;

        for (id, phase) in held {
            match phase {
                Phase::Open => self.delete_entrant(id, player).await?,
                _ => self.mark_away(id, player).await?,
            }
        }
        Ok(())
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
