-- A DM holds any number of slow games between people, and a tournament's poster can be changed.

UPDATE showings SET occupies = 0
WHERE venue = 'direct' AND occupies = 1
  AND match_id IN (SELECT id FROM matches WHERE ended_at IS NULL AND level IS NULL
                     AND (time_control LIKE '%d' OR time_control LIKE '%h'));

ALTER TABLE tournaments ADD COLUMN poster_id BIGINT;
