-- Analysis boards, and how often each turn of an opening was played.

CREATE TABLE explorations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id),
    variant TEXT NOT NULL,
    start_position TEXT NOT NULL,
    turns TEXT NOT NULL, -- a line for each: the number of the turn that it follows, or 0, and its notation
    changed_at BIGINT NOT NULL
);
CREATE INDEX explorations_by_player ON explorations (player_id);

-- The first turns of each finished game that counts. A position is its key, a hash.
CREATE TABLE opening_turns (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    position_key BIGINT NOT NULL,
    notation TEXT NOT NULL,
    winner TEXT, -- as it was counted
    PRIMARY KEY (match_id, position_key)
) WITHOUT ROWID;

-- Their sums for each server, so that no question reads all of its games.
CREATE TABLE opening_counts (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    position_key BIGINT NOT NULL,
    notation TEXT NOT NULL,
    white_wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    black_wins BIGINT NOT NULL,
    PRIMARY KEY (server_id, position_key, notation)
) WITHOUT ROWID;

-- Only the rules can tell the positions of the games so far, so a job counts them.
INSERT INTO jobs (subject, job, due_at, shard_key)
SELECT 'openings', '{"count_openings":' || id || '}', 0, 0 FROM matches WHERE ended_at IS NOT NULL ORDER BY id DESC LIMIT 1;
