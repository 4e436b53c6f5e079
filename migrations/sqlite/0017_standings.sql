-- Leaderboards have a threshold and a plain order, and a void game counts nowhere.

ALTER TABLE ratings ADD COLUMN opponents BIGINT NOT NULL DEFAULT 0; -- how many different people

-- A month's sort key is now the half points that count, which were its upper 32 bits.
UPDATE season_scores SET standing = standing / 4294967296;
DELETE FROM season_ranks;
INSERT INTO season_ranks (pool, variant, month, standing, players)
SELECT pool, variant, month, standing, COUNT(*) FROM season_scores WHERE standing IS NOT NULL
GROUP BY pool, variant, month, standing;

-- The worker ranks everyone anew, and fills every month from the ledger.
DELETE FROM jobs WHERE subject = 'ranking';
INSERT INTO jobs (subject, job, due_at, shard_key)
SELECT 'ranking', '{"rank_after":0}', 0, 0 WHERE EXISTS (SELECT 1 FROM ratings);

ALTER TABLE matches ADD COLUMN is_void BIGINT NOT NULL DEFAULT 0;
UPDATE matches SET is_void = 1
WHERE termination <> 'aborted' AND id IN (SELECT match_id FROM rulings WHERE sanction = 'void' AND done = 1);

UPDATE opening_counts
SET white_wins = white_wins - gone.white, draws = draws - gone.drawn, black_wins = black_wins - gone.black
FROM (SELECT m.server_id AS server, t.position_key AS place, t.notation AS turn,
             COUNT(*) FILTER (WHERE t.winner = 'white') AS white,
             COUNT(*) FILTER (WHERE t.winner IS NULL) AS drawn,
             COUNT(*) FILTER (WHERE t.winner = 'black') AS black
      FROM matches m JOIN opening_turns t ON t.match_id = m.id
      WHERE m.is_void = 1
      GROUP BY m.server_id, t.position_key, t.notation) gone
WHERE server_id = gone.server AND position_key = gone.place AND notation = gone.turn;
DELETE FROM opening_counts WHERE white_wins + draws + black_wins = 0;
DELETE FROM opening_turns WHERE match_id IN (SELECT id FROM matches WHERE is_void = 1);

ALTER TABLE rulings ADD COLUMN event TEXT; -- the tournament that an organiser ruled on, as JSON
ALTER TABLE rulings ADD COLUMN fingerprint BIGINT; -- set on a ban while its player is erased
