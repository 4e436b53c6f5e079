-- A void leaves a pool's later games to be rated again: those after this row of the ledger.
CREATE TABLE replays (
    pool BIGINT NOT NULL,
    variant TEXT NOT NULL,
    after_id BIGINT NOT NULL,
    PRIMARY KEY (pool, variant)
);

-- What the fair-play guard watches in a live match, as JSON. It is NULL until the match next changes.
ALTER TABLE matches ADD COLUMN positions_in_sight TEXT;
