-- Games between strangers.

CREATE TABLE seeks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id),
    server_id BIGINT REFERENCES servers (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    venue TEXT NOT NULL,
    parent_id BIGINT,
    may_open_thread BIGINT NOT NULL,
    locale TEXT NOT NULL,
    variant TEXT NOT NULL,
    time_control TEXT NOT NULL,
    rated BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    UNIQUE (player_id, variant, time_control, rated)
);
CREATE INDEX seeks_by_terms ON seeks (variant, time_control, rated, rating);
CREATE INDEX seeks_by_rating ON seeks (rating);

CREATE TABLE blocks (
    player_id BIGINT NOT NULL REFERENCES players (id),
    blocked_id BIGINT NOT NULL REFERENCES players (id),
    created_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, blocked_id)
) WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

-- When someone walked away from a game with a stranger.
CREATE TABLE abandonments (
    player_id BIGINT NOT NULL REFERENCES players (id),
    abandoned_at BIGINT NOT NULL
);
CREATE INDEX abandonments_by_player ON abandonments (player_id, abandoned_at);

ALTER TABLE matches ADD COLUMN rematch TEXT;
