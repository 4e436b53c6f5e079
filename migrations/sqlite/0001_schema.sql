-- Times are milliseconds since 1970. Switches are 0 or 1.
-- Buttons carry ids, so an id is never used twice.

-- Erasing a person empties their row and keeps its number.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id BIGINT UNIQUE,
    name TEXT,
    account TEXT,
    theme TEXT,
    language TEXT,
    flip BIGINT NOT NULL DEFAULT 0,
    pings BIGINT NOT NULL DEFAULT 1,
    text_board BIGINT NOT NULL DEFAULT 0,
    challenges BIGINT NOT NULL DEFAULT 1,
    global_leaderboard BIGINT NOT NULL DEFAULT 1,
    hidden BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE servers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id BIGINT NOT NULL UNIQUE,
    shard_key BIGINT NOT NULL,
    theme TEXT,
    language TEXT,
    time_control TEXT,
    always_threads BIGINT NOT NULL,
    channels TEXT NOT NULL, -- ids, with spaces between them
    removed_at BIGINT
);
CREATE INDEX servers_removed ON servers (removed_at) WHERE removed_at IS NOT NULL;

-- A match is live until it has a termination. A seat without a player is the computer's.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id BIGINT REFERENCES servers (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    white_id BIGINT REFERENCES players (id),
    black_id BIGINT REFERENCES players (id),
    level BIGINT,
    variant TEXT NOT NULL,
    start_position TEXT NOT NULL,
    rated BIGINT NOT NULL,
    locale TEXT NOT NULL,
    version BIGINT NOT NULL,
    revision BIGINT NOT NULL DEFAULT 0,
    time_control TEXT NOT NULL,
    white_ms BIGINT NOT NULL,
    black_ms BIGINT NOT NULL,
    deadline BIGINT,
    remind_at BIGINT,
    winner TEXT,
    termination TEXT,
    started_at BIGINT NOT NULL,
    ended_at BIGINT,
    CHECK (white_id <> black_id),
    CHECK ((level IS NULL) = (white_id IS NOT NULL AND black_id IS NOT NULL)),
    CHECK ((termination IS NULL) = (deadline IS NOT NULL))
);
CREATE UNIQUE INDEX one_live_match_per_channel ON matches (channel_id) WHERE termination IS NULL;
CREATE INDEX matches_by_channel ON matches (channel_id, id);
CREATE INDEX matches_by_server ON matches (server_id);
-- These two hold all that it takes to count and order a player's games, and to find the live ones.
CREATE INDEX matches_by_white ON matches (white_id, ended_at, id, black_id, server_id);
CREATE INDEX matches_by_black ON matches (black_id, ended_at, id, white_id, server_id);
CREATE INDEX matches_by_deadline ON matches (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX matches_by_reminder ON matches (remind_at) WHERE remind_at IS NOT NULL;

CREATE TABLE turns (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    number BIGINT NOT NULL, -- from 1
    notation TEXT NOT NULL,
    allowance_ms BIGINT NOT NULL, -- what the mover had for it, which a takeback restores
    played_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;

CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    challenger_id BIGINT NOT NULL REFERENCES players (id),
    opponent_id BIGINT REFERENCES players (id),
    variant TEXT NOT NULL,
    start_position TEXT NOT NULL,
    time_control TEXT NOT NULL,
    rated BIGINT NOT NULL,
    color TEXT,
    rematch_of BIGINT,
    state TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX challenges_by_challenger ON challenges (challenger_id, created_at);
CREATE INDEX challenges_by_rematch ON challenges (rematch_of) WHERE rematch_of IS NOT NULL;

CREATE TABLE offers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    color TEXT NOT NULL,
    declined BIGINT NOT NULL DEFAULT 0,
    UNIQUE (match_id, kind, color)
);

-- Messages and computer turns that are still to be delivered.
CREATE TABLE owed (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    shard_key BIGINT NOT NULL,
    notice TEXT NOT NULL,
    offer_id BIGINT,
    owed_since BIGINT NOT NULL,
    credited_ms BIGINT NOT NULL DEFAULT 0, -- time given back for its lateness
    attempts BIGINT NOT NULL DEFAULT 0,
    lease_until BIGINT NOT NULL
);
CREATE INDEX owed_by_match ON owed (match_id);
CREATE INDEX owed_by_lease ON owed (lease_until);

CREATE TABLE heartbeats (
    shard_index BIGINT NOT NULL,
    shard_count BIGINT NOT NULL,
    beat_at BIGINT NOT NULL,
    PRIMARY KEY (shard_index, shard_count)
);

-- A pool is a server's number, or 0 for everyone.
CREATE TABLE ratings (
    player_id BIGINT NOT NULL REFERENCES players (id),
    pool BIGINT NOT NULL,
    variant TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    played_at BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    established BIGINT NOT NULL,
    standing BIGINT, -- the leaderboard's sort key; NULL for those who stay off it
    PRIMARY KEY (player_id, pool, variant)
);
CREATE INDEX leaderboard ON ratings (pool, variant, standing DESC, player_id);

-- How many players each range of standings holds, so that a rank is a short sum and not a long count.
CREATE TABLE standing_bands (
    pool BIGINT NOT NULL,
    variant TEXT NOT NULL,
    band BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (pool, variant, band)
) WITHOUT ROWID;

-- Every rating change. It outlives matches, players and servers, so it holds only their numbers.
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id BIGINT NOT NULL,
    pool BIGINT NOT NULL,
    variant TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    opponent_id BIGINT NOT NULL,
    half_points BIGINT NOT NULL,
    rating_before DOUBLE PRECISION NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    played_at BIGINT NOT NULL,
    UNIQUE (match_id, pool, player_id)
);
CREATE INDEX ledger_by_player ON ledger (player_id, pool, variant, id);

-- Pasted records, kept for a while so that their buttons work.
CREATE TABLE pastes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id BIGINT NOT NULL REFERENCES players (id),
    guild_id BIGINT,
    record TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE puzzlers (
    player_id BIGINT PRIMARY KEY REFERENCES players (id),
    open_puzzle BIGINT NOT NULL,
    streak BIGINT NOT NULL DEFAULT 0,
    best_streak BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE puzzle_tries (
    player_id BIGINT NOT NULL REFERENCES players (id),
    puzzle_id BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    PRIMARY KEY (player_id, puzzle_id)
) WITHOUT ROWID;
