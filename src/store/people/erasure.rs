//! All that goes when a person is erased or a server is purged. Whatever is stored about either is named here.

use sqlx::{Any, AssertSqlSafe, Encode, Type};

use crate::store::db::LockRank;
use crate::{
    model::{MatchId, Player, PlayerId, PlayerSettings, Server, ServerId},
    store::{Result, Session, db::only},
};

/// Where a stranger played from is theirs, and no part of the opponent's game.
macro_rules! theirs {
    () => {
        " WHERE match_id IN (SELECT id FROM matches WHERE white_id = $1) AND seats_white = 1 AND seats_black = 0
             OR match_id IN (SELECT id FROM matches WHERE black_id = $1) AND seats_white = 0 AND seats_black = 1"
    };
}

const OF_A_PLAYER: &[&str] = &[
    "DELETE FROM challenges WHERE challenger_id = $1 OR opponent_id = $1",
    "DELETE FROM seeks WHERE player_id = $1",
    // Other people's blocks on them stay, as `leave_traces` has marked them.
    "DELETE FROM blocks WHERE player_id = $1",
    "DELETE FROM traces WHERE opponent_id = $1",
    // A reason may well name them.
    "UPDATE rulings SET reason = NULL
     WHERE moderator_id = $1 OR player_id = $1 OR match_id IN (SELECT id FROM matches WHERE white_id = $1 OR black_id = $1)",
    "DELETE FROM matches WHERE level IS NOT NULL AND (white_id = $1 OR black_id = $1)",
    "DELETE FROM abandonments WHERE player_id = $1",
    "DELETE FROM outbox WHERE player_id = $1",
    "DELETE FROM learners WHERE player_id = $1",
    "DELETE FROM nicknames WHERE player_id = $1",
    "DELETE FROM explorations WHERE player_id = $1",
    "DELETE FROM pastes WHERE player_id = $1",
    "UPDATE entrants SET trophy = NULL WHERE player_id = $1",
    "DELETE FROM puzzlers WHERE player_id = $1",
    "DELETE FROM puzzle_tries WHERE player_id = $1",
    concat!(
        "DELETE FROM boards WHERE (match_id, channel_id) IN (SELECT match_id, channel_id FROM showings",
        theirs!(),
        ")"
    ),
    concat!(
        "DELETE FROM outbox WHERE (match_id, channel_id) IN (SELECT match_id, channel_id FROM showings",
        theirs!(),
        ")"
    ),
    concat!(
        "UPDATE showings SET server_id = NULL, channel_id = 0, shard_key = 0, parent_id = NULL, presence = 'lost'",
        theirs!()
    ),
    "UPDATE players SET user_id = NULL, name = NULL, account = NULL, next_dm_at = 0 WHERE id = $1",
    // No server's purge will ever take a game that nobody is left to see.
    "DELETE FROM matches WHERE server_id IS NULL AND (white_id = $1 OR black_id = $1)
     AND NOT EXISTS (SELECT 1 FROM players WHERE id IN (white_id, black_id) AND user_id IS NOT NULL)",
];

/// Its challenges, seeks, nicknames, bans, log, news channel and tournaments go with its row. The ledger and the global ratings stay.
const OF_A_SERVER: &[&str] = &[
    "DELETE FROM outbox WHERE server_id = $1",
    "DELETE FROM jobs WHERE server_id = $1 AND match_id IS NULL",
    "DELETE FROM boards WHERE (match_id, channel_id) IN (SELECT match_id, channel_id FROM showings WHERE server_id = $1)",
    // The side that played elsewhere keeps the game.
    "UPDATE matches SET revision = revision + 1 WHERE id IN (SELECT match_id FROM showings WHERE server_id = $1)",
    "UPDATE showings SET server_id = NULL, channel_id = 0, parent_id = NULL, presence = 'lost', occupies = 0
     WHERE server_id = $1",
    "DELETE FROM ratings WHERE pool = $1",
    "DELETE FROM standing_bands WHERE pool = $1",
    "DELETE FROM season_scores WHERE pool = $1",
    "DELETE FROM season_ranks WHERE pool = $1",
    "DELETE FROM servers WHERE id = $1",
];

impl Session {
    /// Leaves the player's number in other people's games, blocks and logs and in the ledger, and nothing else.
    pub async fn erase_player(&mut self, id: PlayerId) -> Result<()> {
        let settings = PlayerSettings::default();
        self.save_player(&Player {
            id,
            identity: None,
            settings,
            hidden: false,
            dm_closed: false,
        })
        .await?;
        self.hold_matches(
            "(white_id = $1 OR black_id = $1) AND (level IS NOT NULL OR server_id IS NULL)",
            id,
        )
        .await?;
        self.uncount_computer_games(id).await?;
        self.leave_tournaments(id, None).await?;
        for &statement in OF_A_PLAYER {
            self.run(sql!(statement, id)).await?;
        }
        self.lock_ratings().await?;
        self.delete_season_scores_of(id).await?;
        self.delete_ratings_of(id).await
    }

    /// Deletes a batch of the server's matches, so that no transaction is long. Returns whether any was left.
    pub async fn purge_some_matches(&mut self, server: &Server) -> Result<bool> {
        let ids = self
            .hold_matches(
                "id IN (SELECT id FROM matches WHERE server_id = $1 LIMIT 200)",
                server.id,
            )
            .await?;
        if ids.is_empty() {
            return Ok(false);
        }
        self.delete_matches(&ids).await
    }

    pub async fn purge_server(&mut self, server: &Server) -> Result<()> {
        self.hold_matches(
            "id IN (SELECT match_id FROM showings WHERE server_id = $1)",
            server.id,
        )
        .await?;
        self.hold_tournaments_of(server.id).await?;
        self.lock_ratings().await?;
        self.run(sql!("DELETE FROM pastes WHERE guild_id = $1", server.guild))
            .await?;
        for &statement in OF_A_SERVER {
            self.run(sql!(statement, server.id)).await?;
        }
        Ok(())
    }

    /// Locks the matches that a later statement changes or deletes, while it is still their turn in
    /// the order of locks. `$1` in the condition is the `owner`, a player or a server.
    async fn hold_matches(
        &mut self,
        condition: &'static str,
        owner: impl for<'q> Encode<'q, Any> + Type<Any>,
    ) -> Result<Vec<MatchId>> {
        self.note_lock(LockRank::Matches);
        let text = format!(
            "SELECT id FROM matches WHERE {condition} ORDER BY id {}",
            self.for_update()
        );
        self.list(sql!(AssertSqlSafe(text), owner), only).await
    }

    async fn hold_tournaments_of(&mut self, server: ServerId) -> Result<()> {
        self.note_lock(LockRank::Tournaments);
        let text = format!(
            "SELECT id FROM tournaments WHERE server_id = $1 ORDER BY id {}",
            self.for_update()
        );
        self.run(sql!(AssertSqlSafe(text), server)).await?;
        Ok(())
    }
}
