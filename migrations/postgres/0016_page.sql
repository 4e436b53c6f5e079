-- Who may open the page, and who is looking at a game on it.

CREATE TABLE page_keys (
    hash TEXT PRIMARY KEY, -- SHA-256 of the secret, which is never stored
    is_session BIGINT NOT NULL, -- 0 for a link that has yet to be traded for a cookie
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    account TEXT NOT NULL,
    guild_id BIGINT,
    channel_id BIGINT NOT NULL,
    locale TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX page_keys_by_user ON page_keys (user_id);

CREATE TABLE page_visits (
    match_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, user_id)
);
