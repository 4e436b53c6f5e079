-- A clock runs only while its player could move.

ALTER TABLE matches ADD COLUMN stands_until BIGINT; -- NULL once the side to move has been shown the turn
UPDATE matches SET running_since = deadline - CASE WHEN white_ms > black_ms THEN white_ms ELSE black_ms END
WHERE running_since = 0 AND deadline IS NOT NULL;

ALTER TABLE servers ADD COLUMN unavailable_since BIGINT;

-- Every request that reached the shard's process before this time has been decided.
ALTER TABLE heartbeats ADD COLUMN decided_until BIGINT NOT NULL DEFAULT 0;
