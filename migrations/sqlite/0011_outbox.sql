-- Live games go before news, and an old board stays stored until it has been deleted.

ALTER TABLE outbox ADD COLUMN can_wait BIGINT NOT NULL DEFAULT 0;
UPDATE outbox SET can_wait = 1 WHERE announcement LIKE '{"news":%';

ALTER TABLE boards ADD COLUMN shard_key BIGINT NOT NULL DEFAULT 0;
UPDATE boards SET shard_key = COALESCE((SELECT MAX(s.shard_key) FROM showings s
                                        WHERE s.match_id = boards.match_id
                                          AND s.channel_id = boards.channel_id), 0)
WHERE match_id IN (SELECT id FROM matches WHERE termination IS NULL);
ALTER TABLE boards ADD COLUMN replaced_at BIGINT; -- NULL while it is the latest
ALTER TABLE boards ADD COLUMN delete_at BIGINT; -- the next try, once it is replaced
CREATE INDEX old_boards ON boards (delete_at) WHERE delete_at IS NOT NULL;
