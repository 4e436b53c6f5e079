-- The ladder of computer opponents, and the theme by which a solver takes puzzles.

-- `level` stays, as the lower of the levels that the rung plays at.
ALTER TABLE matches ADD COLUMN rung BIGINT;
ALTER TABLE matches ADD COLUMN is_first_win BIGINT NOT NULL DEFAULT 0; -- over its rung

UPDATE matches
SET rung = CASE level WHEN 2 THEN 6 WHEN 3 THEN 9 WHEN 4 THEN 11 WHEN 5 THEN 13 WHEN 6 THEN 15 ELSE 1 END
WHERE level IS NOT NULL;

ALTER TABLE puzzlers ADD COLUMN theme TEXT;
