-- Tournaments call their players, take breaks, repeat and move, and nobody scores without turning up.

ALTER TABLE tournaments ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC'; -- of the starting time
ALTER TABLE tournaments ADD COLUMN break_ms BIGINT; -- NULL for the usual break
ALTER TABLE tournaments ADD COLUMN repeats TEXT NOT NULL DEFAULT 'never';
ALTER TABLE tournaments ADD COLUMN lineage TEXT;
ALTER TABLE tournaments ADD COLUMN check_in TEXT;
ALTER TABLE tournaments ADD COLUMN waits_until BIGINT;
ALTER TABLE tournaments ADD COLUMN channel_lost_at BIGINT;

ALTER TABLE tournaments ADD COLUMN last_round BIGINT; -- NULL until the start
UPDATE tournaments SET last_round = rounds WHERE phase <> '"open"';

-- Events that are over keep their results.
ALTER TABLE tournaments ADD COLUMN tie_breaks TEXT NOT NULL DEFAULT '2026';
UPDATE tournaments SET tie_breaks = '2024' WHERE phase NOT IN ('"open"', '"running"');

ALTER TABLE entrants ADD COLUMN seen_at BIGINT; -- NULL until they turn up
UPDATE entrants SET seen_at = 0 WHERE tournament_id IN (SELECT id FROM tournaments WHERE phase <> '"open"');

ALTER TABLE fixtures ADD COLUMN claim TEXT;
