-- Series, running scores, and openings that are made for White.

ALTER TABLE matches ADD COLUMN series TEXT;
ALTER TABLE matches ADD COLUMN set_turns BIGINT NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN series TEXT;
