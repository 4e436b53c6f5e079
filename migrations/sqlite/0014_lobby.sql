-- Seeks and tournaments' games that have to wait.

ALTER TABLE seeks ADD COLUMN suspended BIGINT NOT NULL DEFAULT 0; -- Its owner has been told so

ALTER TABLE fixtures ADD COLUMN held_since BIGINT;
ALTER TABLE fixtures ADD COLUMN held_by BIGINT; -- The player who is busy, or NULL for the channel
