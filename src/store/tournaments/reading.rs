//! Reading tournaments, their games, and the trophies won in them.

use sqlx::AssertSqlSafe;

use crate::{
    model::{
        Bye, ChannelId, Entrant, Fingerprint, Fixture, Format, Match, MatchId, Phase, Plan,
        PlayerId, Rating, ServerId, Timestamp, Tournament, TournamentId,
    },
    rules::{ByColor, Variant},
    store::{
        db::{Result, Row, Session, StoreError, Stored, scalar},
        matches::Viewer,
        people::{read_player, select_player},
        places::{read_server, select_server},
    },
};

/// Enough of a tournament to find it by.
#[derive(Clone, Debug)]
pub struct TournamentTitle {
    pub id: TournamentId,
    pub name: String,
}

#[derive(Clone, Debug)]
pub struct Trophy {
    /// From 1 to 3.
    pub place: usize,
    pub tournament: String,
}

fn corrupt(what: &str) -> StoreError {
    StoreError::Corrupt(format!("{what} of a tournament"))
}

/// Reads all but the entrants, fixtures and byes.
fn read_tournament(row: Row) -> Result<Tournament> {
    let barred = row
        .get::<String>("barred")?
        .split_whitespace()
        .map(|number| number.parse().map(Fingerprint))
        .collect::<Result<_, _>>()
        .map_err(|_| corrupt("those barred"))?;
    Ok(Tournament {
        id: row.get("id")?,
        stamp: row.get("stamp")?,
        revision: row.get("revision")?,
        plan: read_plan(row)?,
        server: read_server(row.of("s"))?.ok_or_else(|| corrupt("the server"))?,
        channel: row.get("channel_id")?,
        room: row.get("room")?,
        locale: row.get("locale")?,
        created_at: row.get("created_at")?,
        phase: row.get("phase")?,
        pause: row.get("pause")?,
        lineage: row.get("lineage")?,
        check_in: row.get("check_in")?,
        waits_until: row.get("waits_until")?,
        channel_lost_at: row.get("channel_lost_at")?,
        tie_breaks: row.get("tie_breaks")?,
        rounds: row.get("last_round")?,
        round: row.get("round")?,
        entrants: Vec::new(),
        fixtures: Vec::new(),
        byes: Vec::new(),
        barred,
    })
}

fn read_plan(row: Row) -> Result<Plan> {
    let format = row.get("format")?;
    let rounds: Option<_> = row.get("rounds")?;
    Ok(Plan {
        name: row.get("name")?,
        format,
        // A round robin that began in format 2 has its length here, though nobody chose it.
        rounds: rounds.filter(|_| format == Format::Swiss),
        legs: row.get("legs")?,
        variant: row.stored("variant")?,
        time_control: row.get("time_control")?,
        rated: row.stored("rated")?,
        starts_at: row.get("starts_at")?,
        zone: row.get("zone")?,
        repeat: row.get("repeats")?,
        break_length: row.stored_or_none("break_ms")?,
    })
}

fn read_fixture(row: Row, variant: Variant) -> Result<Fixture> {
    let opening = row
        .get::<Option<String>>("opening")?
        .map(|notation| variant.start().parse_turn(&notation))
        .transpose()
        .map_err(|_| corrupt("an opening"))?;
    Ok(Fixture {
        round: row.get("round")?,
        board: row.stored("board")?,
        leg: row.stored("leg")?,
        players: ByColor {
            white: row.get("white_id")?,
            black: row.get("black_id")?,
        },
        opening,
        game: row.get("match_id")?,
        is_live: row.stored("is_live")?,
        result: row.get("result")?,
        claim: row.get("claim")?,
    })
}

fn read_entrant(row: Row) -> Result<Entrant> {
    let newcomer = Rating::newcomer(Timestamp(0));
    let rating = row.get::<Option<f64>>("rating")?.unwrap_or(newcomer.value);
    Ok(Entrant {
        player: read_player(row.of("p"))?.ok_or_else(|| corrupt("a player"))?,
        rating: rating.round() as i64,
        attendance: row.get("attendance")?,
        seen_at: row.get("seen_at")?,
        trophy: row.stored_or_none("trophy")?,
    })
}

impl Session {
    /// Reads a whole tournament, in several statements. The revision is read first, so a writer who
    /// later finds it unchanged has seen all the rest as it is.
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let server = select_server("s");
        let text = format!(
            "SELECT t.*, {server} FROM tournaments t JOIN servers s ON s.id = t.server_id
             WHERE t.id = $1"
        );
        let query = sql!(AssertSqlSafe(text), id);
        let Some(mut tournament) = self.optional(query, read_tournament).await? else {
            return Ok(None);
        };

        let variant = tournament.plan.variant;
        tournament.fixtures = self.fixtures(id, variant).await?;
        tournament.byes = self.byes(id).await?;
        tournament.entrants = self.entrants(id, tournament.server.id, variant).await?;
        // A pause ends with the last wait, however that ends.
        if tournament.pause.is_some()
            && (tournament.is_over() || self.waiting_games(&tournament).await?.is_empty())
        {
            tournament.pause = None;
        }
        Ok(Some(tournament))
    }

    async fn fixtures(&mut self, id: TournamentId, variant: Variant) -> Result<Vec<Fixture>> {
        let query = sql!(
            "SELECT f.*,
                    (SELECT COUNT(*) FROM matches m
                     WHERE m.id = f.match_id AND ended_at IS NULL) AS is_live
             FROM fixtures f
             WHERE tournament_id = $1
             ORDER BY round, board, leg",
            id,
        );
        self.list(query, |row| read_fixture(row, variant)).await
    }

    async fn byes(&mut self, id: TournamentId) -> Result<Vec<Bye>> {
        let query = sql!(
            "SELECT round, player_id FROM byes WHERE tournament_id = $1 ORDER BY round",
            id
        );
        self.list(query, |row| {
            Ok(Bye {
                round: row.get("round")?,
                player: row.get("player_id")?,
            })
        })
        .await
    }

    /// The entrants in the order in which they joined, with their ratings in the server's pool.
    async fn entrants(
        &mut self,
        id: TournamentId,
        server: ServerId,
        variant: Variant,
    ) -> Result<Vec<Entrant>> {
        let player = select_player("p", "$2");
        let text = format!(
            "SELECT e.attendance, e.seen_at, e.trophy, r.rating, {player}
             FROM entrants e
             JOIN players p ON p.id = e.player_id
             LEFT JOIN ratings r ON r.player_id = p.id AND r.pool = $2 AND r.variant = $3
             WHERE e.tournament_id = $1
             ORDER BY e.id"
        );
        let query = sql!(AssertSqlSafe(text), id, server, Stored(variant));
        self.list(query, read_entrant).await
    }

    /// The server's tournaments, the newest first.
    pub async fn tournaments_on(&mut self, server: ServerId) -> Result<Vec<TournamentTitle>> {
        let query = sql!(
            "SELECT id, name FROM tournaments WHERE server_id = $1 ORDER BY id DESC",
            server
        );
        self.list(query, |row| {
            Ok(TournamentTitle {
                id: row.get("id")?,
                name: row.get("name")?,
            })
        })
        .await
    }

    pub async fn latest_tournament(&mut self, channel: ChannelId) -> Result<Option<TournamentId>> {
        let query = sql!(
            "SELECT id FROM tournaments WHERE channel_id = $1 ORDER BY id DESC LIMIT 1",
            channel
        );
        self.optional(query, scalar).await
    }

    /// The newest of the server's tournaments that wait for a new channel.
    pub async fn tournament_without_channel(
        &mut self,
        server: ServerId,
    ) -> Result<Option<TournamentId>> {
        let query = sql!(
            "SELECT id FROM tournaments
             WHERE server_id = $1 AND phase IN ($2, $3) AND channel_lost_at IS NOT NULL
             ORDER BY id DESC LIMIT 1",
            server,
            Phase::Open,
            Phase::Running,
        );
        self.optional(query, scalar).await
    }

    /// The server's tournaments that are not over, with their channels.
    pub async fn tournaments_under_way(
        &mut self,
        server: ServerId,
    ) -> Result<Vec<(TournamentId, ChannelId)>> {
        let query = sql!(
            "SELECT id, channel_id FROM tournaments WHERE server_id = $1 AND phase IN ($2, $3)
             ORDER BY id",
            server,
            Phase::Open,
            Phase::Running,
        );
        self.list(query, |row| Ok((row.get("id")?, row.get("channel_id")?)))
            .await
    }

    /// The next batch of the tournament's finished games, oldest first.
    pub async fn tournament_games_after(
        &mut self,
        id: TournamentId,
        last: Option<MatchId>,
    ) -> Result<Vec<Match>> {
        let query = self.matches_query(
            "WHERE m.id IN (SELECT match_id FROM fixtures JOIN matches g ON g.id = match_id
                            WHERE tournament_id = $1 AND match_id > $2 AND g.ended_at IS NOT NULL
                            ORDER BY match_id LIMIT 50)
             ORDER BY m.id",
        );
        self.matches(query.bind(id).bind(last.unwrap_or(MatchId(0))))
            .await
    }

    /// The player's trophies, the newest first. One's own can be seen anywhere, and another's only
    /// on the server where they were won.
    pub async fn trophies(&mut self, player: PlayerId, viewer: Viewer) -> Result<Vec<Trophy>> {
        let query = sql!(
            "SELECT trophy, name FROM entrants JOIN tournaments t ON t.id = tournament_id
             WHERE player_id = $1 AND trophy IS NOT NULL AND ($1 = $2 OR server_id = $3)
             ORDER BY t.id DESC",
            player,
            viewer.player,
            viewer.server,
        );
        self.list(query, |row| {
            Ok(Trophy {
                place: row.stored("trophy")?,
                tournament: row.get("name")?,
            })
        })
        .await
    }
}
