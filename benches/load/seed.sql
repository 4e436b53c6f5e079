-- Finished, rated, standard games, the same for SQLite and PostgreSQL. Names in braces come from seed.rs.

-- The dice are fixed, so every run has the same data.
CREATE TEMPORARY TABLE numbers AS
WITH RECURSIVE counted (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM counted WHERE n < {games})
SELECT n, (n * n % 2000003 * 7919 + n) % 2000003 AS die, (n * n % 3000017 * 6007 + n) % 3000017 AS other_die
FROM counted;

INSERT INTO players (user_id, name, account)
SELECT {first_id} + n, 'Player ' || n, 'player' || n FROM numbers WHERE n <= {players} ORDER BY n;

-- Players meet in clubs of 100. The first tenth of the clubs share server 1, and each other has its own.
INSERT INTO servers (guild_id, shard_key, theme, time_control, always_threads, channels)
SELECT {first_id} + n, ({first_id} + n) >> 22, 'light', '3d', 0, ''
FROM numbers WHERE n <= 1 + {players} / 100 - {players} / 1000 ORDER BY n;

-- A club's first seats play more than its last. Player 1 is in one game of every 500.
CREATE TEMPORARY TABLE pairings AS
SELECT n, other_die,
       CASE WHEN n % 500 = 0 THEN 0 ELSE die % ({players} / 100) END AS club,
       CASE WHEN n % 500 = 0 THEN 0 ELSE (other_die % 100) * (other_die / 100 % 100) / 100 END AS seat
FROM numbers;

INSERT INTO matches (server_id, white_id, black_id, variant, start_position, rated,
                     version, time_control, white_ms, black_ms, winner, termination, started_at, ended_at)
SELECT CASE WHEN club < {players} / 1000 THEN 1 ELSE club - {players} / 1000 + 2 END,
       club * 100 + seat + 1, club * 100 + (seat + 1 + other_die / 7 % 99) % 100 + 1,
       'standard', '{start}', 1, length, '3d', 259200000, 259200000, winner, termination,
       1700000000000 + n * 30000, 1700000600000 + n * 30000
FROM pairings JOIN scripts ON script = n / 7 % {scripts} ORDER BY n;

INSERT INTO showings (match_id, number, server_id, channel_id, shard_key, venue, presence, locale, seats_white,
                      seats_black, occupies)
SELECT id, 0, server_id, {first_id} + (white_id - 1) / 100 * 10 + id % 10, {first_id} >> 22, 'channel', 'public', 'en', 1, 1, 0
FROM matches;

-- Only one game in ten has its turns, and every game that a timed command can show.
INSERT INTO turns (match_id, number, notation, allowance_ms, played_at)
SELECT id, number, notation, 259200000, started_at + number * 5000
FROM matches CROSS JOIN script_turns
WHERE script = id / 7 % {scripts} AND (id % 10 = 0 OR white_id <= 1 + {askers} OR black_id <= 1 + {askers});

-- Four rows a game, as in play. Their ratings are made up.
INSERT INTO ledger (match_id, pool, variant, player_id, opponent_id, half_points, rating_before, rating, deviation,
                    volatility, played_at)
SELECT id, server_id * is_local, variant,
       CASE color WHEN 'white' THEN white_id ELSE black_id END, CASE color WHEN 'white' THEN black_id ELSE white_id END,
       CASE WHEN winner IS NULL THEN 1 WHEN winner = color THEN 2 ELSE 0 END, 1500.5, 1510.5, 90.5, 0.06, ended_at
FROM matches CROSS JOIN (SELECT 0 AS is_local, 'white' AS color UNION ALL SELECT 0, 'black'
                         UNION ALL SELECT 1, 'white' UNION ALL SELECT 1, 'black') sides;

-- Tallies follow from the ledger. A rating follows from the tally, with some noise, and not from Glicko-2.
INSERT INTO ratings (player_id, pool, variant, rating, deviation, volatility, played_at, wins, draws, losses,
                     opponents, established, standing)
SELECT player_id, pool, variant, thousandths / 1000.0, 90.5, 0.06, played_at, wins, games - wins - losses, losses,
       opponents, established, 1000000000 * (1 + established) + (thousandths + 500) / 1000 * 1000
FROM (SELECT player_id, pool, variant, MAX(played_at) AS played_at, COUNT(*) AS games,
             COUNT(*) FILTER (WHERE half_points = 2) AS wins, COUNT(*) FILTER (WHERE half_points = 0) AS losses,
             COUNT(DISTINCT opponent_id) AS opponents,
             CASE WHEN COUNT(*) >= 5 AND COUNT(DISTINCT opponent_id) >= CASE WHEN pool = 0 THEN 8 ELSE 3 END
                  THEN 1 ELSE 0 END AS established,
             1050000 + 400000 * CAST(SUM(half_points) AS BIGINT) / COUNT(*) + player_id * 7919 % 100000 AS thousandths
      FROM ledger GROUP BY player_id, pool, variant) tallies;

INSERT INTO standing_bands (pool, variant, band, players)
SELECT pool, variant, standing / 4000, COUNT(*) FROM ratings GROUP BY pool, variant, standing / 4000;

-- As if all the games had been played this month.
INSERT INTO season_scores (player_id, pool, variant, month, wins, draws, losses, held_back, standing)
SELECT player_id, pool, variant, {month}, wins, draws, losses, 0, 2 * wins + draws FROM ratings;
INSERT INTO season_ranks (pool, variant, month, standing, players)
SELECT pool, variant, month, standing, COUNT(*) FROM season_scores GROUP BY pool, variant, month, standing;

-- Every game is in its server's sums, and those that have their turns have their openings too.
INSERT INTO opening_counts (server_id, position_key, notation, white_wins, draws, black_wins)
SELECT server_id, position_key, notation, SUM(white_wins), SUM(draws), SUM(black_wins)
FROM (SELECT server_id, id / 7 % {scripts} AS script, COUNT(*) FILTER (WHERE winner = 'white') AS white_wins,
             COUNT(*) FILTER (WHERE winner IS NULL) AS draws, COUNT(*) FILTER (WHERE winner = 'black') AS black_wins
      FROM matches GROUP BY server_id, id / 7 % {scripts}) played
JOIN script_turns USING (script) WHERE number <= {opening} GROUP BY server_id, position_key, notation;
INSERT INTO opening_turns (match_id, position_key, notation, winner)
SELECT id, position_key, notation, winner FROM matches CROSS JOIN script_turns
WHERE script = id / 7 % {scripts} AND number <= {opening}
  AND (id % 10 = 0 OR white_id <= 1 + {askers} OR black_id <= 1 + {askers});
