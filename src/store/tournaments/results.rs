//! What is written to a tournament without reading it: a game's end, and a player's leaving.

use sqlx::AssertSqlSafe;

use crate::{
    model::{
        Appointment, Attendance, FixtureEnding, Job, Match, Phase, PlayerId, Timestamp,
        TournamentId,
    },
    store::db::{LockRank, Result, Row, Session},
};

impl Session {
    /// Notes how a game ended, unless the organiser has ruled on it, and makes the tournament's job
    /// due at once.
    pub async fn note_fixture_result(
        &mut self,
        id: TournamentId,
        game: &Match,
        ending: FixtureEnding,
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
            "UPDATE fixtures SET result = $2, claim = $3 WHERE match_id = $1 AND result IS NULL",
            game.id,
            ending.result,
            ending.claim,
        );
        let was_set = self.run_counting(set_result).await? == 1;
        if was_set && let Some(player) = ending.no_show {
            self.mark_away(id, player).await?;
        }
        for player in ending.movers {
            let note_seen = sql!(
                "UPDATE entrants SET seen_at = $3
                 WHERE tournament_id = $1 AND player_id = $2 AND seen_at IS NULL",
                id,
                player,
                game.started_at,
            );
            self.run(note_seen).await?;
        }
        self.schedule(appointment).await
    }

    /// Takes the player out of the tournaments that are not over. In those that have begun, they
    /// stay as an entrant who is away.
    pub(in crate::store) async fn leave_tournaments(&mut self, player: PlayerId) -> Result<()> {
        self.note_lock(LockRank::Tournaments);
        // They are locked in the order of their ids, as another leaver may be in the same ones.
        let lock = self.for_update();
        let text = format!(
            "UPDATE tournaments SET revision = revision + 1
             WHERE id IN (SELECT id FROM tournaments
                          WHERE id IN (SELECT tournament_id FROM entrants
                                       WHERE player_id = $1 AND attendance <> $2)
                            AND phase IN ($3, $4)
                          ORDER BY id {lock})
             RETURNING id, phase"
        );
        let query = sql!(
            AssertSqlSafe(text),
            player,
            Attendance::Away,
            Phase::Open,
            Phase::Running,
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

    /// Someone who has been expelled stays so.
    async fn mark_away(&mut self, id: TournamentId, player: PlayerId) -> Result<()> {
        let query = sql!(
            "UPDATE entrants SET attendance = $3
             WHERE tournament_id = $1 AND player_id = $2 AND attendance = $4",
            id,
            player,
            Attendance::Away,
            Attendance::Present,
        );
        self.run(query).await
    }
}
