-- Puzzles and their solvers have Glicko-2 ratings, and a puzzle may take several turns.

ALTER TABLE puzzlers ADD COLUMN open_step BIGINT NOT NULL DEFAULT 0;
-- NULL until a first try is rated.
ALTER TABLE puzzlers ADD COLUMN rating DOUBLE PRECISION;
ALTER TABLE puzzlers ADD COLUMN deviation DOUBLE PRECISION;
ALTER TABLE puzzlers ADD COLUMN volatility DOUBLE PRECISION;

ALTER TABLE puzzle_tries ADD COLUMN furthest_step BIGINT NOT NULL DEFAULT 0;
-- 0 while the first try is under way.
ALTER TABLE puzzle_tries ADD COLUMN settled BIGINT NOT NULL DEFAULT 1;

-- A puzzle without a row has the rating that it was mined with.
CREATE TABLE puzzle_ratings (
    puzzle_id BIGINT PRIMARY KEY,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL
);
