use super::{Result, Session, StoreError, columns::Stored, players::read_player, session::Row};
use crate::model::{Challenge, ChallengeId, ChallengeState, MatchId, Place, PlayerId, ServerId, Terms, Timestamp};

macro_rules! select_challenges {
    ($rest:literal) => {
        concat!(
            "SELECT c.id, s.guild_id, c.channel_id, ",
            player_columns!("p"),
            ", ",
            player_columns!("o"),
            ", c.variant, c.start_position, c.time_control, c.rated, c.color, c.rematch_of, c.state, c.created_at
             FROM challenges c JOIN servers s ON s.id = c.server_id JOIN players p ON p.id = c.challenger_id
             LEFT JOIN players o ON o.id = c.opponent_id ",
            $rest
        )
    };
}

fn read_challenge(row: &mut Row) -> Result<Challenge> {
    Ok(Challenge {
        id: row.take()?,
        place: Place { guild: row.take()?, channel: row.take()? },
        challenger: read_player(row)?.ok_or_else(|| StoreError::Corrupt("a challenge from nobody".into()))?,
        opponent: read_player(row)?,
        terms: Terms {
            start: row.position()?,
            time_control: row.take()?,
            rated: row.switch()?,
            color: row.stored_or_none()?,
        },
        rematch_of: row.take()?,
        state: row.take()?,
        created_at: row.take()?,
    })
}

impl Session {
    pub async fn challenge(&mut self, id: ChallengeId) -> Result<Option<Challenge>> {
        self.optional(sql!(select_challenges!("WHERE c.id = $1"), id), read_challenge).await
    }

    pub async fn latest_rematch(&mut self, of: MatchId) -> Result<Option<Challenge>> {
        self.optional(
            sql!(select_challenges!("WHERE c.rematch_of = $1 ORDER BY c.id DESC LIMIT 1"), of),
            read_challenge,
        )
        .await
    }

    /// Stores `challenge` and gives it its id.
    pub async fn insert_challenge(&mut self, server: ServerId, challenge: &mut Challenge) -> Result<()> {
        let terms = challenge.terms;
        let query = sql!(
            "INSERT INTO challenges (server_id, channel_id, challenger_id, opponent_id, variant, start_position,
                                     time_control, rated, color, rematch_of, state, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) RETURNING id",
            server,
            challenge.place.channel,
            challenge.challenger.id,
            challenge.opponent.as_ref().map(|opponent| opponent.id),
            Stored(terms.start.variant()),
            terms.start.to_string(),
            terms.time_control,
            i64::from(terms.rated),
            terms.color.map(Stored),
            challenge.rematch_of,
            challenge.state,
            challenge.created_at,
        );
        challenge.id = self.one(query, Row::take).await?;
        Ok(())
    }

    pub async fn set_challenge_state(&mut self, id: ChallengeId, state: ChallengeState) -> Result<()> {
        self.run(sql!("UPDATE challenges SET state = $2 WHERE id = $1", id, state)).await.map(drop)
    }

    /// When the player made their challenges since `cutoff`, oldest first.
    pub async fn challenge_times(&mut self, player: PlayerId, cutoff: Timestamp) -> Result<Vec<Timestamp>> {
        let query = sql!(
            "SELECT created_at FROM challenges WHERE challenger_id = $1 AND created_at > $2 ORDER BY 1",
            player,
            cutoff
        );
        self.list(query, Row::take).await
    }

    pub async fn delete_challenges_before(&mut self, cutoff: Timestamp) -> Result<()> {
        self.run(sql!("DELETE FROM challenges WHERE created_at <= $1", cutoff)).await.map(drop)
    }
}
