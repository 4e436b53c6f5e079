//! The threads of a tournament's boards, and the games that wait for one.

use sqlx::AssertSqlSafe;

use crate::{
    model::{
        Announcement, ChannelId, MatchId, Notice, OutboxId, ShowingNumber, Timestamp, Tournament,
        TournamentId, TournamentNews,
    },
    store::db::{Result, Session, scalar},
};

/// The threads of fixture `f`'s board that hold no game.
const FREE_THREADS: &str = "
    SELECT thread_id FROM event_threads e
    WHERE e.tournament_id = f.tournament_id AND e.board = f.board
      AND NOT EXISTS (SELECT 1 FROM showings o WHERE o.channel_id = e.thread_id AND o.occupies = 1)";

/// A live game of a tournament whose first board has yet to arrive.
#[derive(Clone, Copy, Debug)]
pub struct WaitingGame {
    pub id: MatchId,
    pub showing: ShowingNumber,
    /// Its first board, if that is in the outbox.
    pub message: Option<OutboxId>,
    pub is_in_thread: bool,
    pub has_free_thread: bool,
}

/// Where a tournament's game is to be played.
#[derive(Clone, Copy, Debug)]
pub struct BoardThread {
    pub board: usize,
    /// A thread of that board which holds no game.
    pub thread: Option<ChannelId>,
}

impl Session {
    /// The games come in the order of their boards.
    pub async fn waiting_games(&mut self, event: &Tournament) -> Result<Vec<WaitingGame>> {
        let text = format!(
            "SELECT f.match_id, p.number, b.id AS message, p.parent_id,
                    ({FREE_THREADS} LIMIT 1) AS free_thread
             FROM fixtures f
             JOIN matches m ON m.id = f.match_id
             JOIN showings p ON p.match_id = m.id
             LEFT JOIN outbox b ON b.match_id = m.id AND b.channel_id = $2
             WHERE f.tournament_id = $1 AND m.ended_at IS NULL
               AND (p.presence = 'awaiting thread' OR p.parent_id = b.channel_id)
             ORDER BY f.board"
        );
        let query = sql!(AssertSqlSafe(text), event.id, event.channel);
        self.list(query, |row| {
            Ok(WaitingGame {
                id: row.get("match_id")?,
                showing: row.get("number")?,
                message: row.get("message")?,
                is_in_thread: row.get::<Option<ChannelId>>("parent_id")?.is_some(),
                has_free_thread: row.get::<Option<ChannelId>>("free_thread")?.is_some(),
            })
        })
        .await
    }

    pub async fn board_thread(&mut self, game: MatchId) -> Result<Option<BoardThread>> {
        let text = format!(
            "SELECT board, ({FREE_THREADS} ORDER BY thread_id DESC LIMIT 1) AS free_thread
             FROM fixtures f WHERE match_id = $1"
        );
        self.optional(sql!(AssertSqlSafe(text), game), |row| {
            Ok(BoardThread {
                board: row.stored("board")?,
                thread: row.get("free_thread")?,
            })
        })
        .await
    }

    /// Whether the thread has a message coming that has not failed repeatedly.
    pub async fn has_message_on_its_way(&mut self, thread: ChannelId) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM outbox WHERE channel_id = $1 AND attempts <= 2",
            thread
        );
        self.exists(query).await
    }

    /// Makes the thread one of the board on which `game` is played.
    pub async fn add_event_thread(&mut self, thread: ChannelId, game: MatchId) -> Result<()> {
        let query = sql!(
            "INSERT INTO event_threads (thread_id, tournament_id, board, opened_for)
             SELECT $1, tournament_id, board, match_id FROM fixtures WHERE match_id = $2",
            thread,
            game,
        );
        self.run(query).await
    }

    /// Returns the game that the thread was opened for, if it was a tournament's.
    pub async fn forget_event_thread(&mut self, thread: ChannelId) -> Result<Option<MatchId>> {
        let query = sql!(
            "DELETE FROM event_threads WHERE thread_id = $1 RETURNING opened_for",
            thread
        );
        self.optional(query, scalar).await
    }

    pub async fn forget_event_threads(&mut self, id: TournamentId) -> Result<()> {
        self.run(sql!(
            "DELETE FROM event_threads WHERE tournament_id = $1",
            id
        ))
        .await
    }

    /// The tournament's threads, each with the last time at which it held a game of any kind.
    pub async fn event_threads(
        &mut self,
        id: TournamentId,
        now: Timestamp,
    ) -> Result<Vec<(ChannelId, Option<Timestamp>)>> {
        let query = sql!(
            "SELECT thread_id,
                    (SELECT MAX(COALESCE(m.ended_at, $2))
                     FROM showings p JOIN matches m ON m.id = p.match_id
                     WHERE p.channel_id = e.thread_id) AS used_at
             FROM event_threads e WHERE tournament_id = $1",
            id,
            now,
        );
        self.list(query, |row| {
            Ok((row.get("thread_id")?, row.get("used_at")?))
        })
        .await
    }

    /// Puts the first board of a game that waits for its thread back in the outbox.
    pub async fn announce_game(
        &mut self,
        event: &Tournament,
        game: WaitingGame,
        now: Timestamp,
    ) -> Result<()> {
        let board = Announcement::Match {
            id: game.id,
            showing: game.showing,
            notice: Notice::Started,
        };
        self.enqueue_for(event, board, event.channel, (now, now))
            .await?;
        Ok(())
    }

    /// It is queued in the thread, and so comes after the last result there.
    pub async fn announce_thread_done(
        &mut self,
        event: &Tournament,
        thread: ChannelId,
        now: Timestamp,
    ) -> Result<()> {
        let done = Announcement::Tournament {
            id: event.id,
            news: TournamentNews::ThreadDone,
        };
        self.enqueue_for(event, done, thread, (now, now)).await?;
        Ok(())
    }
}
