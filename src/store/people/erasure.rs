//! All that goes when a person is erased or a server is purged. Whatever is stored about either is
//! named here.

use sqlx::{Any, AssertSqlSafe, Encode, Type};
use tokio::time::Instant;

use crate::{
    model::{MatchId, Player, PlayerId, PlayerSettings, Server, ServerId, Timestamp, UserId},
    store::db::{Dialect, Lock, LockRank, Result, Session, Store, comma_separated, scalar},
};

/// What erasing player `$1` runs, in this order, besides the steps in [`Session::erase_player`].
const ERASE_PLAYER: &[&str] = &[
    "DELETE FROM challenges WHERE challenger_id = $1 OR opponent_id = $1",
    "DELETE FROM seeks WHERE player_id = $1",
    "DELETE FROM page_keys WHERE user_id IN (SELECT user_id FROM players WHERE id = $1)",
    "DELETE FROM page_visits WHERE user_id IN (SELECT user_id FROM players WHERE id = $1)",
    // Other people's blocks on the player stay, as `leave_traces` has marked them.
    "DELETE FROM blocks WHERE player_id = $1",
    "DELETE FROM traces WHERE opponent_id = $1",
    // A moderator's reason may well name the player. A ban keeps its own for as long as it stands.
    "UPDATE rulings SET reason = NULL
     WHERE (moderator_id = $1 OR player_id = $1
            OR match_id IN (SELECT id FROM matches WHERE white_id = $1 OR black_id = $1))
       AND (sanction <> 'ban'
            OR EXISTS (SELECT 1 FROM rulings later
                       WHERE later.server_id = rulings.server_id AND later.id > rulings.id
                         AND later.player_id = rulings.player_id AND later.sanction = 'unban'))",
    "DELETE FROM abandonments WHERE player_id = $1",
    "DELETE FROM outbox WHERE player_id = $1",
    "DELETE FROM learners WHERE player_id = $1",
    "DELETE FROM nicknames WHERE player_id = $1",
    "DELETE FROM explorations WHERE player_id = $1",
    "DELETE FROM pastes WHERE player_id = $1",
    "UPDATE entrants SET trophy = NULL WHERE player_id = $1",
    "DELETE FROM daily_solvers WHERE player_id = $1",
    "DELETE FROM puzzlers WHERE player_id = $1",
    "DELETE FROM puzzle_tries WHERE player_id = $1",
    "UPDATE players SET user_id = NULL, name = NULL, account = NULL, next_dm_at = 0 WHERE id = $1",
];

/// Holds for the matches `m` of player `$1` that go with them: those against the computer, and
/// those on no server against an erased player, which would otherwise stay for ever unseen.
const GOES_WITH_PLAYER: &str = "
    (m.level IS NOT NULL
     OR m.server_id IS NULL
        AND NOT EXISTS (SELECT 1 FROM players
                        WHERE id IN (m.white_id, m.black_id) AND id <> $1
                          AND user_id IS NOT NULL))";

/// Holds for the showings `p` of matches `m` in which player `$1` alone has a seat. Where they
/// played a stranger from is their own data, and no part of the opponent's game.
const IS_OWN_SHOWING: &str = "
    p.match_id = m.id
    AND (m.white_id = $1 AND p.seats_white = 1 AND p.seats_black = 0
         OR m.black_id = $1 AND p.seats_white = 0 AND p.seats_black = 1)";

/// What purging server `$1` deletes first, so that little is left to go with its row.
const PURGE_IN_SLICES: &[&str] = &[
    "DELETE FROM tournaments
     WHERE id IN (SELECT id FROM tournaments WHERE server_id = $1 LIMIT 1)",
    "DELETE FROM rulings WHERE id IN (SELECT id FROM rulings WHERE server_id = $1 LIMIT 500)",
    "DELETE FROM nicknames
     WHERE server_id = $1
       AND player_id IN (SELECT player_id FROM nicknames WHERE server_id = $1 LIMIT 500)",
];

/// What purging server `$1` runs last, in this order. Its challenges, seeks, bans and news channel
/// go with its row, and its ratings and points after it.
/// The ledger and the global ratings stay.
const PURGE_SERVER: &[&str] = &[
    "DELETE FROM outbox WHERE server_id = $1",
    "DELETE FROM jobs WHERE server_id = $1 AND match_id IS NULL",
    "DELETE FROM servers WHERE id = $1",
];

/// This many matches, with all their turns, are deleted in a few milliseconds.
const MATCHES_PER_SLICE: usize = 25;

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
        let matches = self.matches_to_erase(id, Timestamp(i64::MAX)).await?;
        self.erase_from_matches(id, &matches).await?;
        self.leave_tournaments(id).await?;
        for &statement in ERASE_PLAYER {
            self.run(sql!(statement, id)).await?;
        }

        self.lock_ratings().await?;
        self.delete_season_scores_of(id).await?;
        self.delete_ratings_of(id).await?;
        self.note_erasure().await
    }

    /// The player's matches that had ended by `cutoff`, and that erasure has yet to delete or
    /// change.
    async fn matches_to_erase(
        &mut self,
        player: PlayerId,
        cutoff: Timestamp,
    ) -> Result<Vec<MatchId>> {
        let text = format!(
            "SELECT m.id FROM matches m
             WHERE (m.white_id = $1 OR m.black_id = $1) AND m.ended_at <= $2
               AND ({GOES_WITH_PLAYER}
                    OR EXISTS (SELECT 1 FROM showings p
                               WHERE {IS_OWN_SHOWING}
                                 AND NOT (p.channel_id = 0 AND p.shard_key = 0
                                          AND p.presence = 'lost')))"
        );
        self.list(sql!(AssertSqlSafe(text), player, cutoff), scalar)
            .await
    }

    /// Deletes those of the matches that go with the player, and their own showings in the others.
    async fn erase_from_matches(&mut self, player: PlayerId, matches: &[MatchId]) -> Result<()> {
        if matches.is_empty() {
            return Ok(());
        }
        let ids = comma_separated(matches);
        let is_named = format!("m.id IN ({ids})");
        let run_once = |text: String| sql!(AssertSqlSafe(text), player).persistent(false);

        self.note_lock(LockRank::Matches);
        let lock = self.for_update();
        let going = format!(
            "SELECT m.id FROM matches m WHERE {is_named} AND {GOES_WITH_PLAYER}
             ORDER BY m.id {lock}"
        );
        let going: Vec<MatchId> = self.list(run_once(going), scalar).await?;
        self.delete_matches(&going).await?;
        // Once a match is gone, nothing tells that a ruling on it was about the player.
        self.run_unprepared(format!(
            "UPDATE rulings SET reason = NULL WHERE match_id IN ({ids})"
        ))
        .await?;

        let own =
            format!("FROM matches m CROSS JOIN showings p WHERE {is_named} AND {IS_OWN_SHOWING}");
        let channels = format!("SELECT p.match_id, p.channel_id {own}");
        let statements = [
            format!("DELETE FROM boards WHERE (match_id, channel_id) IN ({channels})"),
            format!("DELETE FROM outbox WHERE (match_id, channel_id) IN ({channels})"),
            format!(
                "UPDATE showings
                 SET server_id = NULL, channel_id = 0, shard_key = 0, parent_id = NULL,
                     presence = 'lost'
                 WHERE (match_id, number) IN (SELECT p.match_id, p.number {own})"
            ),
        ];
        for statement in statements {
            self.run(run_once(statement)).await?;
        }
        Ok(())
    }

    /// The matches also leave the opening counts. They must be held already.
    async fn delete_matches(&mut self, matches: &[MatchId]) -> Result<()> {
        if matches.is_empty() {
            return Ok(());
        }
        self.uncount_openings(matches).await?;
        let ids = comma_separated(matches);
        self.run_unprepared(format!("DELETE FROM matches WHERE id IN ({ids})"))
            .await
    }

    /// Deletes a slice of what the server has, and returns whether there was any. If not,
    /// [`Session::purge_server`] may follow.
    pub async fn purge_slice(&mut self, server: &Server) -> Result<bool> {
        let own = format!(
            "id IN (SELECT id FROM matches WHERE server_id = $1 LIMIT {MATCHES_PER_SLICE})"
        );
        let own = self.hold_matches(&own, server.id).await?;
        if !own.is_empty() {
            self.delete_matches(&own).await?;
            return Ok(true);
        }

        let shown = format!(
            "id IN (SELECT match_id FROM showings WHERE server_id = $1 LIMIT {MATCHES_PER_SLICE})"
        );
        let shown = self.hold_matches(&shown, server.id).await?;
        if !shown.is_empty() {
            self.lose_showings(server.id, &shown).await?;
            return Ok(true);
        }

        self.note_lock(LockRank::Tournaments);
        for &statement in PURGE_IN_SLICES {
            if self.run_counting(sql!(statement, server.id)).await? > 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// In a game between two places, the side that played elsewhere keeps the game.
    async fn lose_showings(&mut self, server: ServerId, matches: &[MatchId]) -> Result<()> {
        let ids = comma_separated(matches);
        let is_there = format!("match_id IN ({ids}) AND server_id + 0 = {server}");
        let statements = [
            format!(
                "DELETE FROM boards
                 WHERE (match_id, channel_id) IN
                       (SELECT match_id, channel_id FROM showings WHERE {is_there})"
            ),
            format!("UPDATE matches SET revision = revision + 1 WHERE id IN ({ids})"),
            format!(
                "UPDATE showings
                 SET server_id = NULL, channel_id = 0, parent_id = NULL, presence = 'lost',
                     occupies = 0
                 WHERE {is_there}"
            ),
        ];
        for statement in statements {
            self.run_unprepared(statement).await?;
        }
        Ok(())
    }

    /// Deletes a server of which [`Session::purge_slice`] has found nothing more.
    pub async fn purge_server(&mut self, server: &Server) -> Result<()> {
        let delete_pastes = sql!("DELETE FROM pastes WHERE guild_id = $1", server.guild);
        self.run(delete_pastes).await?;
        let delete_keys = sql!("DELETE FROM page_keys WHERE guild_id = $1", server.guild);
        self.run(delete_keys).await?;
        for &statement in PURGE_SERVER {
            self.run(sql!(statement, server.id)).await?;
        }
        self.note_erasure().await
    }

    /// Locks the matches that a later statement changes or deletes, while it is still their turn in
    /// the order of locks. `$1` in the condition is the `owner`, a player or a server.
    async fn hold_matches(
        &mut self,
        condition: &str,
        owner: impl for<'q> Encode<'q, Any> + Type<Any>,
    ) -> Result<Vec<MatchId>> {
        self.note_lock(LockRank::Matches);
        let lock = self.for_update();
        let text = format!("SELECT id FROM matches WHERE {condition} ORDER BY id {lock}");
        self.list(sql!(AssertSqlSafe(text), owner), scalar).await
    }

    /// Tells `admin/leftovers.rs` that names may be left in SQLite's file. The mark is a number in
    /// the file's header, and is committed with the erasure.
    async fn note_erasure(&mut self) -> Result<()> {
        if self.dialect == Dialect::Sqlite {
            self.run(sql!("PRAGMA user_version = 1")).await?;
        }
        Ok(())
    }
}

impl Store {
    /// Does the bulk of a busy player's erasure in slices: their part in the matches that had ended
    /// by `cutoff`. That leaves little to [`Session::erase_player`].
    pub async fn erase_from_old_matches(&self, user: UserId, cutoff: Timestamp) -> Result<()> {
        let mut db = self.read().await?;
        let Some(player) = db.player(user, None).await? else {
            return Ok(());
        };
        let matches = db.matches_to_erase(player.id, cutoff).await?;
        drop(db);

        for slice in matches.chunks(MATCHES_PER_SLICE) {
            let began = Instant::now();
            let mut tx = self.write().await?;
            tx.lock([Lock::Person(user)]).await?;
            tx.erase_from_matches(player.id, slice).await?;
            tx.commit_slice(began).await?;
        }
        Ok(())
    }
}
