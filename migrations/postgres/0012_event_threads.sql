-- A tournament keeps its boards' threads from round to round, and pauses while Discord refuses one.

ALTER TABLE tournaments ADD COLUMN pause TEXT;

CREATE TABLE event_threads (
    thread_id BIGINT PRIMARY KEY,
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    board BIGINT NOT NULL,
    opened_for BIGINT NOT NULL -- the match that was to be its first
);
CREATE INDEX event_threads_by_board ON event_threads (tournament_id, board);
