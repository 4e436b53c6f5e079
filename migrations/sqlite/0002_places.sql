-- A match is shown in places, rather than played in a channel. What is still to be sent or done is typed, as JSON.

ALTER TABLE players ADD COLUMN dm BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN dm_closed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN next_dm_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN forced_turns BIGINT NOT NULL DEFAULT 0;

CREATE TABLE nicknames (
    player_id BIGINT NOT NULL REFERENCES players (id),
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    nickname TEXT NOT NULL,
    PRIMARY KEY (player_id, server_id)
) WITHOUT ROWID;

-- Format 1 took a server that has only the commands for one that removed the bot, so none is known to have had it.
ALTER TABLE servers ADD COLUMN had_bot BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN seen_at BIGINT NOT NULL DEFAULT 0;
UPDATE servers SET seen_at = COALESCE(removed_at, unixepoch() * 1000);
ALTER TABLE servers ADD COLUMN keep_boards BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN strangers BIGINT NOT NULL DEFAULT 1;

-- A button holds a row's stamp beside its number, which a restored database may use again.
ALTER TABLE matches ADD COLUMN stamp BIGINT NOT NULL DEFAULT 0;
ALTER TABLE pastes ADD COLUMN stamp BIGINT NOT NULL DEFAULT 0;

CREATE TABLE new_challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp BIGINT NOT NULL,
    server_id BIGINT REFERENCES servers (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    challenger_id BIGINT NOT NULL REFERENCES players (id),
    opponent_id BIGINT REFERENCES players (id),
    variant TEXT NOT NULL,
    start_position TEXT NOT NULL,
    time_control TEXT NOT NULL,
    rated BIGINT NOT NULL,
    color TEXT,
    locale TEXT,
    rematch_of BIGINT,
    state TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
INSERT INTO new_challenges
SELECT id, 0, server_id, channel_id, challenger_id, opponent_id, variant, start_position, time_control, rated, color,
       NULL, rematch_of, state, created_at
FROM challenges;
DELETE FROM sqlite_sequence WHERE name = 'new_challenges';
UPDATE sqlite_sequence SET name = 'new_challenges' WHERE name = 'challenges';
DROP TABLE challenges;
ALTER TABLE new_challenges RENAME TO challenges;
CREATE INDEX challenges_by_challenger ON challenges (challenger_id, created_at);
CREATE INDEX challenges_by_rematch ON challenges (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX open_challenges ON challenges (channel_id) WHERE opponent_id IS NULL;

CREATE TABLE showings (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    server_id BIGINT REFERENCES servers (id),
    channel_id BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    venue TEXT NOT NULL,
    parent_id BIGINT,
    presence TEXT NOT NULL,
    locale TEXT NOT NULL,
    seats_white BIGINT NOT NULL,
    seats_black BIGINT NOT NULL,
    occupies BIGINT NOT NULL, -- whether it is public and its match is live
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;
-- Format 1 did not tell threads from channels. As threads, its games keep their boards as they always did.
INSERT INTO showings
SELECT id, 0, server_id, channel_id, shard_key, CASE WHEN server_id IS NULL THEN 'direct' ELSE 'thread' END, NULL,
       'public', locale, 1, 1, CASE WHEN termination IS NULL THEN 1 ELSE 0 END
FROM matches;
CREATE UNIQUE INDEX one_live_match_per_place ON showings (channel_id) WHERE occupies = 1;
CREATE INDEX showings_by_channel ON showings (channel_id, presence, occupies, match_id);
CREATE INDEX showings_by_server ON showings (server_id, occupies);

-- The board that stands in a place where a new one is to replace it.
CREATE TABLE boards (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    PRIMARY KEY (match_id, channel_id, message_id)
) WITHOUT ROWID;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    announcement TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    match_id BIGINT REFERENCES matches (id) ON DELETE CASCADE,
    offer_id BIGINT, -- it stays for as long as this offer does
    server_id BIGINT,
    player_id BIGINT,
    created_at BIGINT NOT NULL,
    attempts BIGINT NOT NULL DEFAULT 0,
    lease_until BIGINT -- NULL where it can go only as an answer
);
CREATE INDEX outbox_by_match ON outbox (match_id);
CREATE INDEX outbox_by_channel ON outbox (channel_id);
INSERT INTO outbox (announcement, channel_id, shard_key, match_id, offer_id, server_id, created_at, attempts, lease_until)
SELECT '{"match":{"id":' || m.id || ',"showing":0,"notice":' || CASE o.notice
           WHEN 'played' THEN '{"played":1}'
           WHEN 'taken back' THEN '"taken_back"'
           WHEN 'aborted by white' THEN '{"aborted":{"player":"white"}}'
           WHEN 'aborted by black' THEN '{"aborted":{"player":"black"}}'
           WHEN 'aborted by moderator' THEN '{"aborted":"moderator"}'
           WHEN 'aborted on time' THEN '{"aborted":"time"}'
           WHEN 'offered' THEN '{"offered":' || o.offer_id || '}'
           ELSE '"' || o.notice || '"'
       END || '}}',
       m.channel_id, o.shard_key, m.id, o.offer_id, m.server_id, o.owed_since, o.attempts, o.lease_until
FROM owed o JOIN matches m ON m.id = o.match_id WHERE o.notice <> 'computer' ORDER BY o.id;

-- A lease on a job moves its time on.
CREATE TABLE jobs (
    subject TEXT PRIMARY KEY,
    job TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    server_id BIGINT REFERENCES servers (id) ON DELETE SET NULL,
    match_id BIGINT UNIQUE REFERENCES matches (id) ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX jobs_by_time ON jobs (due_at);
INSERT INTO jobs
SELECT 'match ' || m.id, CASE WHEN o.id IS NULL THEN '{"clock":' ELSE '{"computer_turn":' END || m.id || '}',
       COALESCE(o.lease_until, m.remind_at, m.deadline), m.shard_key, m.server_id, m.id
FROM matches m LEFT JOIN owed o ON o.match_id = m.id AND o.notice = 'computer' WHERE m.termination IS NULL;

ALTER TABLE matches ADD COLUMN offers TEXT NOT NULL DEFAULT '[]';
UPDATE matches SET offers = (
    SELECT '[' || string_agg('{"id":' || o.id || ',"kind":"' || o.kind || '","by":"' || o.color || '","declined":'
                             || CASE o.declined WHEN 0 THEN 'false' ELSE 'true' END || '}', ',') || ']'
    FROM offers o WHERE o.match_id = matches.id)
WHERE id IN (SELECT match_id FROM offers);
ALTER TABLE matches ADD COLUMN premoves TEXT NOT NULL DEFAULT ''; -- a line of turns to a line of text
ALTER TABLE matches ADD COLUMN running_since BIGINT NOT NULL DEFAULT 0; -- the mover's clock

DROP TABLE owed;
DROP TABLE offers;
DROP INDEX one_live_match_per_channel;
DROP INDEX matches_by_channel;
DROP INDEX matches_by_deadline;
DROP INDEX matches_by_reminder;
ALTER TABLE matches DROP COLUMN channel_id;
ALTER TABLE matches DROP COLUMN shard_key;
ALTER TABLE matches DROP COLUMN locale;
CREATE INDEX live_matches ON matches (server_id) WHERE ended_at IS NULL;

-- When each of Discord's buckets of shards may next identify, whichever process asks.
CREATE TABLE identify_turns (
    bucket BIGINT PRIMARY KEY,
    free_at BIGINT NOT NULL
);
