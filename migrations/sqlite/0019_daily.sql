-- Streaks of days with a daily puzzle solved, and each server's solvers.

ALTER TABLE puzzlers ADD COLUMN day_streak BIGINT NOT NULL DEFAULT 0;
ALTER TABLE puzzlers ADD COLUMN last_day BIGINT NOT NULL DEFAULT 0; -- in days since 1970

-- Only today's rows are kept. A pool is the number of the server where it was solved, or 0.
CREATE TABLE daily_solvers (
    player_id BIGINT NOT NULL REFERENCES players (id),
    day BIGINT NOT NULL,
    puzzle_id BIGINT NOT NULL,
    pool BIGINT NOT NULL,
    PRIMARY KEY (player_id, day, puzzle_id, pool)
);
CREATE INDEX daily_solvers_by_pool ON daily_solvers (pool, day);

ALTER TABLE news ADD COLUMN puzzle_post BIGINT; -- the message of puzzle_day, once it is posted
