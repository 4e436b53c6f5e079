//! Challenges, to one player or to anyone in a channel.

use sqlx::AssertSqlSafe;

use crate::{
    model::{
        Challenge, ChallengeId, ChallengeState, ChannelId, MatchId, Place, PlayerId, Series,
        ServerId, Stamped, Terms, Timestamp,
    },
    rules::Variant,
    store::{
        db::{Query, Result, Row, Session, StoreError, Stored, scalar},
        people::{read_player, select_player},
    },
};

/// `clauses` are a condition on the challenges `c`, and any order and limit.
fn challenges_where(clauses: &str) -> Query {
    let challenger = select_player("p", "c.server_id");
    let opponent = select_player("o", "c.server_id");
    let text = format!(
        "SELECT c.*, s.guild_id, {challenger}, {opponent}
         FROM challenges c
         JOIN players p ON p.id = c.challenger_id
         LEFT JOIN players o ON o.id = c.opponent_id
         LEFT JOIN servers s ON s.id = c.server_id
         WHERE {clauses}"
    );
    sql!(AssertSqlSafe(text))
}

fn read_challenge(row: Row) -> Result<Challenge> {
    let Some(challenger) = read_player(row.of("p"))? else {
        return Err(StoreError::Corrupt("a challenge from nobody".into()));
    };
    Ok(Challenge {
        id: row.get("id")?,
        stamp: row.get("stamp")?,
        place: Place {
            guild: row.get("guild_id")?,
            channel: row.get("channel_id")?,
        },
        challenger,
        opponent: read_player(row.of("o"))?,
        terms: read_terms(row)?,
        locale: row.get("locale")?,
        rematch_of: row.get("rematch_of")?,
        state: row.get("state")?,
        created_at: row.get("created_at")?,
    })
}

fn read_terms(row: Row) -> Result<Terms> {
    let start = row.start_position()?;
    let series: Option<Series> = row.get("series")?;
    Ok(Terms {
        color: row.stored_or_none("color")?,
        series: series.unwrap_or_default(),
        ..Terms::new(start, row.get("time_control")?, row.stored("rated")?)
    })
}

impl Session {
    pub async fn challenge(
        &mut self,
        Stamped { id, stamp }: Stamped<ChallengeId>,
    ) -> Result<Option<Challenge>> {
        let query = challenges_where("c.id = $1 AND c.stamp = $2");
        self.optional(query.bind(id).bind(stamp), read_challenge)
            .await
    }

    pub async fn latest_rematch(
        &mut self,
        of: MatchId,
        variant: Variant,
    ) -> Result<Option<Challenge>> {
        let query =
            challenges_where("c.rematch_of = $1 AND c.variant = $2 ORDER BY c.id DESC LIMIT 1");
        self.optional(query.bind(of).bind(Stored(variant)), read_challenge)
            .await
    }

    /// The challenges in the channel that anyone may still accept, oldest first.
    pub async fn open_challenges(
        &mut self,
        channel: ChannelId,
        since: Timestamp,
    ) -> Result<Vec<Challenge>> {
        let query = challenges_where(
            "c.channel_id = $1 AND c.opponent_id IS NULL
               AND c.state = 'pending' AND c.created_at > $2
             ORDER BY c.id LIMIT 100",
        );
        self.list(query.bind(channel).bind(since), read_challenge)
            .await
    }

    pub async fn insert_challenge(
        &mut self,
        server: Option<ServerId>,
        challenge: &Challenge,
    ) -> Result<ChallengeId> {
        let terms = challenge.terms;
        let query = sql!(
            "INSERT INTO challenges
               (stamp, server_id, channel_id, challenger_id, opponent_id, variant, start_position,
                time_control, rated, color, locale, rematch_of, state, created_at, series)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
             RETURNING id",
            challenge.stamp,
            server,
            challenge.place.channel,
            challenge.challenger.id,
            challenge.opponent.as_ref().map(|opponent| opponent.id),
            Stored(terms.start.variant()),
            terms.start.to_string(),
            terms.time_control,
            Stored(terms.rated),
            terms.color.map(Stored),
            challenge.locale,
            challenge.rematch_of,
            challenge.state,
            challenge.created_at,
            terms.series,
        );
        self.one(query, scalar).await
    }

    pub async fn set_challenge_state(
        &mut self,
        id: ChallengeId,
        state: ChallengeState,
    ) -> Result<()> {
        let query = sql!("UPDATE challenges SET state = $2 WHERE id = $1", id, state);
        self.run(query).await
    }

    /// When the player made their challenges since `cutoff`, oldest first.
    pub async fn challenge_times(
        &mut self,
        player: PlayerId,
        cutoff: Timestamp,
    ) -> Result<Vec<Timestamp>> {
        let query = sql!(
            "SELECT created_at FROM challenges
             WHERE challenger_id = $1 AND created_at > $2
             ORDER BY created_at",
            player,
            cutoff,
        );
        self.list(query, scalar).await
    }

    pub async fn delete_challenges_before(&mut self, cutoff: Timestamp) -> Result<()> {
        let query = sql!("DELETE FROM challenges WHERE created_at <= $1", cutoff);
        self.run(query).await
    }
}
