-- Seasons, moderation, news, and what outlasts an erasure. A fingerprint is a one-way hash of a user id.

-- The opponent had erased themselves since the two last met, so the game could not raise this rating.
ALTER TABLE ledger ADD COLUMN withheld BIGINT NOT NULL DEFAULT 0;

-- A month is counted from January of the year 0. Only this one and the last are kept.
CREATE TABLE season_scores (
    player_id BIGINT NOT NULL REFERENCES players (id),
    pool BIGINT NOT NULL,
    variant TEXT NOT NULL,
    month BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    held_back BIGINT NOT NULL,
    standing BIGINT, -- the sort key; NULL for those who stay off the board
    PRIMARY KEY (player_id, pool, variant, month)
) WITHOUT ROWID;
CREATE INDEX season_board ON season_scores (pool, variant, month, standing DESC, player_id);

-- How many players share each standing, and so each rank.
CREATE TABLE season_ranks (
    pool BIGINT NOT NULL,
    variant TEXT NOT NULL,
    month BIGINT NOT NULL,
    standing BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (pool, variant, month, standing)
) WITHOUT ROWID;

-- The worker puts the ratings that are there already in the new order, and fills the seasons.
INSERT INTO jobs (subject, job, due_at, shard_key)
SELECT 'ranking', '{"rank_after":0}', 0, 0 WHERE EXISTS (SELECT 1 FROM ratings);

CREATE TABLE bans (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    fingerprint BIGINT NOT NULL,
    PRIMARY KEY (server_id, fingerprint)
) WITHOUT ROWID;

-- The moderators' log. A ruling that waits for Confirm is not done, and holds the reason meanwhile.
CREATE TABLE rulings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    moderator_id BIGINT NOT NULL REFERENCES players (id),
    sanction TEXT NOT NULL,
    match_id BIGINT,
    player_id BIGINT REFERENCES players (id),
    reason TEXT,
    done BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX rulings_by_server ON rulings (server_id, id);

-- The limits and sanctions of erased people.
CREATE TABLE traces (
    fingerprint BIGINT NOT NULL,
    kind TEXT NOT NULL,
    opponent_id BIGINT REFERENCES players (id),
    happened_at BIGINT NOT NULL,
    expires_at BIGINT
);
CREATE INDEX traces_by_fingerprint ON traces (fingerprint, kind);

-- Set while the blocked person is erased.
ALTER TABLE blocks ADD COLUMN fingerprint BIGINT;
CREATE INDEX blocks_by_fingerprint ON blocks (fingerprint) WHERE fingerprint IS NOT NULL;

CREATE TABLE news (
    server_id BIGINT PRIMARY KEY REFERENCES servers (id) ON DELETE CASCADE,
    channel_id BIGINT, -- NULL while it is off
    locale TEXT NOT NULL,
    puzzle_day BIGINT NOT NULL DEFAULT 0, -- the last that was posted, in days since 1970
    champions_month BIGINT NOT NULL DEFAULT 0
);
