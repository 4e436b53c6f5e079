//! All that goes when a person is erased or a server is purged. Whatever is stored about either is
//! named here.

use sqlx::{Any, AssertSqlSafe, Encode, Type};

use crate::{
    model::{MatchId, Player, PlayerId, PlayerSettings, Server, ServerId},
    store::db::{LockRank, Result, Session, comma_separated, scalar},
};

/// What erasing player `$1` runs, in this order, besides the steps in [`Session::erase_player`].
const ERASE_PLAYER: &[&str] = &[
    "DELETE FROM challenges WHERE challenger_id = $1 OR opponent_id = $1",
    "DELETE FROM seeks WHERE player_id = $1",
    // Other people's blocks on the player stay, as `leave_traces` has marked them.
    "DELETE FROM blocks WHERE player_id = $1",
    "DELETE FROM traces WHERE opponent_id = $1",
    // A moderator's reason may well name the player.
    "UPDATE rulings SET reason = NULL
     WHERE moderator_id = $1 OR player_id = $1
        OR match_id IN (SELECT id FROM matches WHERE white_id = $1 OR black_id = $1)",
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
    "UPDATE players SET user_id = NULL, name = NULL, account = NULL, next_dm_at = 0 WHERE id = $1",
    // A game on no server, between two erased players, would otherwise stay for ever unseen.
    "DELETE FROM matches
     WHERE server_id IS NULL AND (white_id = $1 OR black_id = $1)
       AND NOT EXISTS (SELECT 1 FROM players
                       WHERE id IN (white_id, black_id) AND user_id IS NOT NULL)",
];

/// The showings in which player `$1` alone has a seat.
const OWN_SHOWINGS: &str = "
       match_id IN (SELECT id FROM matches WHERE white_id = $1)
       AND seats_white = 1 AND seats_black = 0
    OR match_id IN (SELECT id FROM matches WHERE black_id = $1)
       AND seats_white = 0 AND seats_black = 1";

/// What purging server `$1` runs, in this order. Its challenges, seeks, nicknames, bans, log, news
/// channel and tournaments go with its row. The ledger and the global ratings stay.
const PURGE_SERVER: &[&str] = &[
    "DELETE FROM outbox WHERE server_id = $1",
    "DELETE FROM jobs WHERE server_id = $1 AND match_id IS NULL",
    "DELETE FROM boards
     WHERE (match_id, channel_id) IN
           (SELECT match_id, channel_id FROM showings WHERE server_id = $1)",
    // In a game between two places, the side that played elsewhere keeps the game.
    "UPDATE matches SET revision = revision + 1
     WHERE id IN (SELECT match_id FROM showings WHERE server_id = $1)",
    "UPDATE showings
     SET server_id = NULL, channel_id = 0, parent_id = NULL, presence = 'lost', occupies = 0
     WHERE server_id = $1",
    "DELETE FROM ratings WHERE pool = $1",
    "DELETE FROM standing_bands WHERE pool = $1",
    "DELETE FROM season_scores WHERE pool = $1",
    "DELETE FROM season_ranks WHERE pool = $1",
    "DELETE FROM servers WHERE id = $1",
];

impl Session {
    /// Leaves nothing of the player but their number, in the ledger and in other people's games,
    /// blocks and logs.
    pub async fn erase_player(&mut self, id: PlayerId) -> Result<()> {
        let blank = Player {
            id,
            identity: None,
            settings: PlayerSettings::default(),
            hidden: false,
            dm_closed: false,
        };
        self.save_player(&blank).await?;

        let may_be_deleted =
            "(white_id = $1 OR black_id = $1) AND (level IS NOT NULL OR server_id IS NULL)";
        self.hold_matches(may_be_deleted, id).await?;
        self.uncount_computer_games(id).await?;
        self.leave_tournaments(id, None).await?;
        for &statement in ERASE_PLAYER {
            self.run(sql!(statement, id)).await?;
        }
        self.erase_own_showings(id).await?;

        self.lock_ratings().await?;
        self.delete_season_scores_of(id).await?;
        self.delete_ratings_of(id).await
    }

    /// The player's games against the computer are deleted, and so leave the opening counts. Those
    /// against people stay, and go on counting.
    async fn uncount_computer_games(&mut self, player: PlayerId) -> Result<()> {
        let query = sql!(
            "SELECT id FROM matches WHERE level IS NOT NULL AND (white_id = $1 OR black_id = $1)",
            player,
        );
        let games = self.list(query, scalar).await?;
        self.uncount_openings(&games).await
    }

    /// Where the player played a stranger from is their own data, and no part of the opponent's
    /// game.
    async fn erase_own_showings(&mut self, player: PlayerId) -> Result<()> {
        let channels = format!("SELECT match_id, channel_id FROM showings WHERE {OWN_SHOWINGS}");
        let statements = [
            format!("DELETE FROM boards WHERE (match_id, channel_id) IN ({channels})"),
            format!("DELETE FROM outbox WHERE (match_id, channel_id) IN ({channels})"),
            format!(
                "UPDATE showings
                 SET server_id = NULL, channel_id = 0, shard_key = 0, parent_id = NULL,
                     presence = 'lost'
                 WHERE {OWN_SHOWINGS}"
            ),
        ];
        for statement in statements {
            self.run(sql!(AssertSqlSafe(statement), player)).await?;
        }
        Ok(())
    }

    /// Deletes a batch of the server's matches, so that no transaction is long. Returns whether
    /// there were any. If not, it has locked nothing, and [`Session::purge_server`] may follow.
    pub async fn purge_some_matches(&mut self, server: &Server) -> Result<bool> {
        let batch = "id IN (SELECT id FROM matches WHERE server_id = $1 LIMIT 200)";
        let ids = self.hold_matches(batch, server.id).await?;
        if ids.is_empty() {
            return Ok(false);
        }
        self.uncount_openings(&ids).await?;

        let text = format!("DELETE FROM matches WHERE id IN ({})", comma_separated(ids));
        self.run(sql!(AssertSqlSafe(text)).persistent(false))
            .await?;
        Ok(true)
    }

    /// Deletes a server whose own matches are gone already.
    pub async fn purge_server(&mut self, server: &Server) -> Result<()> {
        let shown_there = "id IN (SELECT match_id FROM showings WHERE server_id = $1)";
        self.hold_matches(shown_there, server.id).await?;
        self.hold_tournaments_of(server.id).await?;
        self.lock_ratings().await?;

        let delete_pastes = sql!("DELETE FROM pastes WHERE guild_id = $1", server.guild);
        self.run(delete_pastes).await?;
        for &statement in PURGE_SERVER {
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
        let lock = self.for_update();
        let text = format!("SELECT id FROM matches WHERE {condition} ORDER BY id {lock}");
        self.list(sql!(AssertSqlSafe(text), owner), scalar).await
    }

    async fn hold_tournaments_of(&mut self, server: ServerId) -> Result<()> {
        self.note_lock(LockRank::Tournaments);
        let lock = self.for_update();
        let text = format!("SELECT id FROM tournaments WHERE server_id = $1 ORDER BY id {lock}");
        self.run(sql!(AssertSqlSafe(text), server)).await
    }
}
