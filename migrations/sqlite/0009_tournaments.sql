CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    room TEXT NOT NULL,
    locale TEXT NOT NULL,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    rounds BIGINT,
    legs BIGINT NOT NULL,
    variant TEXT NOT NULL,
    time_control TEXT NOT NULL,
    rated BIGINT NOT NULL,
    starts_at BIGINT,
    created_at BIGINT NOT NULL,
    phase TEXT NOT NULL,
    round BIGINT NOT NULL,
    barred TEXT NOT NULL -- fingerprints, with spaces between them, until the end
);
CREATE INDEX tournaments_by_server ON tournaments (server_id);
CREATE INDEX tournaments_by_channel ON tournaments (channel_id);

CREATE TABLE entrants (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- the order of joining
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players (id),
    attendance TEXT NOT NULL,
    trophy BIGINT,
    UNIQUE (tournament_id, player_id)
);
CREATE INDEX entrants_by_player ON entrants (player_id);

CREATE TABLE fixtures (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    round BIGINT NOT NULL,
    board BIGINT NOT NULL,
    leg BIGINT NOT NULL,
    white_id BIGINT NOT NULL REFERENCES players (id),
    black_id BIGINT NOT NULL REFERENCES players (id),
    opening TEXT,
    match_id BIGINT UNIQUE REFERENCES matches (id) ON DELETE CASCADE,
    result TEXT,
    PRIMARY KEY (tournament_id, round, board, leg),
    CHECK (white_id <> black_id)
) WITHOUT ROWID;
CREATE UNIQUE INDEX no_pair_twice ON fixtures (tournament_id, leg, MIN(white_id, black_id), MAX(white_id, black_id));

CREATE TABLE byes (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    round BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id),
    PRIMARY KEY (tournament_id, round)
) WITHOUT ROWID;

-- The tournament's name and round, so that reading a match needs no more joins.
ALTER TABLE matches ADD COLUMN event TEXT;
