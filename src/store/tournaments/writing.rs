use sqlx::AssertSqlSafe;

use crate::store::db::LockRank;
use crate::{
    model::{
        Announcement, Appointment, Attendance, Entrant, Fixture, FixtureResult, Job, MatchId,
        Phase, PlayerId, Revision, ServerId, ShardKey, Timestamp, Tournament, TournamentId,
        TournamentNews,
    },
    store::{
        OutboxEntry, Result, Session,
        db::{Row, Stored, only, storable},
    },
};

const SET_ATTENDANCE: &str =
    "UPDATE entrants SET attendance = $3 WHERE tournament_id = $1 AND player_id = $2";

impl Session {
    pub async fn insert_tournament(&mut self, new: &Tournament) -> Result<TournamentId> {
        let plan = &new.plan;
        let query = sql!(
            "INSERT INTO tournaments (stamp, revision, server_id, channel_id, shard_key, room, locale, name, format,
                rounds, legs, variant, time_control, rated, starts_at, created_at, phase, round, barred)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, '') RETURNING id",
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
        self.one(query, only).await
    }

    /// Waits for other writers, and keeps them out until the commit. Returns the revision that they left.
    pub async fn hold_tournament(&mut self, id: TournamentId) -> Result<Option<Revision>> {
        self.note_lock(LockRank::Tournaments);
        let text =
            "UPDATE tournaments SET revision = revision + 1 WHERE id = $1 RETURNING revision - 1";
        self.optional(sql!(text, id), only).await
    }

    /// Writes what differs, of a tournament that is held.
    pub async fn save_tournament(&mut self, before: &Tournament, after: &Tournament) -> Result<()> {
        let (id, barred) = (
            after.id,
            after
                .barred
                .iter()
                .map(|barred| barred.0.to_string())
                .collect::<Vec<_>>()
                .join(" "),
        );
        let text =
            "UPDATE tournaments SET phase = $2, round = $3, rounds = $4, barred = $5 WHERE id = $1";
        self.run(sql!(
            text,
            id,
            after.phase,
            after.round,
            after.plan.rounds,
            barred
        ))
        .await?;
        for gone in before
            .entrants
            .iter()
            .filter(|old| after.entrant(old.player.id).is_none())
        {
            self.run(sql!(
                "DELETE FROM entrants WHERE tournament_id = $1 AND player_id = $2",
                id,
                gone.player.id
            ))
            .await?;
        }
        for entrant in after
            .entrants
            .iter()
            .filter(|&new| before.entrant(new.player.id) != Some(new))
        {
            self.save_entrant(id, entrant).await?;
        }
        for (index, fixture) in after.fixtures.iter().enumerate() {
            if before.fixtures.get(index) != Some(fixture) {
                self.save_fixture(id, fixture).await?;
            }
        }
        for bye in after.byes.iter().skip(before.byes.len()) {
            let text = "INSERT INTO byes (tournament_id, round, player_id) VALUES ($1, $2, $3)";
            self.run(sql!(text, id, bye.round, bye.player)).await?;
        }
        Ok(())
    }

    async fn save_entrant(&mut self, id: TournamentId, entrant: &Entrant) -> Result<()> {
        let text = "INSERT INTO entrants (tournament_id, player_id, attendance, trophy) VALUES ($1, $2, $3, $4)
            ON CONFLICT (tournament_id, player_id) DO UPDATE SET attendance = $3, trophy = $4";
        self.run(sql!(
            text,
            id,
            entrant.player.id,
            entrant.attendance,
            entrant.trophy.map(Stored)
        ))
        .await
        .map(drop)
    }

    async fn save_fixture(&mut self, id: TournamentId, fixture: &Fixture) -> Result<()> {
        let query = sql!(
            "INSERT INTO fixtures (tournament_id, round, board, leg, white_id, black_id, opening, match_id, result)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
             ON CONFLICT (tournament_id, round, board, leg) DO UPDATE SET match_id = $8, result = $9",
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
        self.run(query).await.map(drop)
    }

    /// Notes how a game ended, unless the organiser has ruled on it, and has the tournament's job done at once.
    pub async fn note_fixture_result(
        &mut self,
        (id, game): (TournamentId, MatchId),
        result: FixtureResult,
        no_show: Option<PlayerId>,
        now: Timestamp,
    ) -> Result<()> {
        self.note_lock(LockRank::Tournaments);
        let text = "UPDATE tournaments SET revision = revision + 1 WHERE id = $1 RETURNING shard_key, server_id";
        let place = |row: Row| Ok((row.get("shard_key")?, row.get("server_id")?));
        let Some((shard, server)) = self.optional(sql!(text, id), place).await? else {
            return Ok(());
        };
        let text = "UPDATE fixtures SET result = $2 WHERE match_id = $1 AND result IS NULL";
        if self.run(sql!(text, game, result)).await? == 1
            && let Some(player) = no_show
        {
            self.run(sql!(SET_ATTENDANCE, id, player, Attendance::Away))
                .await?;
        }
        self.schedule(Appointment {
            job: Job::Tournament(id),
            due_at: now,
            shard,
            server,
        })
        .await
    }

    /// Takes the player out of those that are not over, on one server or on all.
    pub(in crate::store) async fn leave_tournaments(
        &mut self,
        player: PlayerId,
        on: Option<ServerId>,
    ) -> Result<()> {
        self.note_lock(LockRank::Tournaments);
        // They are locked by number, as another leaver may be in the same ones.
        let text = format!(
            "UPDATE tournaments SET revision = revision + 1 WHERE id IN
               (SELECT id FROM tournaments
                WHERE id IN (SELECT tournament_id FROM entrants WHERE player_id = $1 AND attendance = $2)
                  AND phase IN ($3, $4) AND server_id = COALESCE($5, server_id)
                ORDER BY id {})
             RETURNING id, phase",
            self.for_update()
        );
        let query = sql!(
            AssertSqlSafe(text),
            player,
            Attendance::Present,
            Phase::Open,
            Phase::Running,
            on
        );
        for (id, phase) in self
            .list(query, |row| {
                Ok((row.get::<TournamentId>("id")?, row.get("phase")?))
            })
            .await?
        {
            self.run(match phase {
                Phase::Open => sql!(
                    "DELETE FROM entrants WHERE tournament_id = $1 AND player_id = $2",
                    id,
                    player
                ),
                _ => sql!(SET_ATTENDANCE, id, player, Attendance::Away),
            })
            .await?;
        }
        Ok(())
    }

    /// For its channel. The worker sends it from `lease_until` on.
    pub async fn announce_tournament(
        &mut self,
        about: &Tournament,
        news: TournamentNews,
        (created_at, lease_until): (Timestamp, Timestamp),
    ) -> Result<OutboxEntry> {
        let (announcement, channel) = (
            Announcement::Tournament { id: about.id, news },
            about.channel,
        );
        let text = "INSERT INTO outbox (announcement, channel_id, shard_key, server_id, created_at, lease_until)
            VALUES ($1, $2, $3, $4, $5, $6) RETURNING id";
        let shard = ShardKey::of(Some(about.server.guild));
        let query = sql!(
            text,
            announcement,
            channel,
            shard,
            about.server.id,
            created_at,
            lease_until
        );
        Ok(OutboxEntry {
            id: self.one(query, only).await?,
            announcement,
            channel,
            created_at,
            attempts: 0,
        })
    }
}
