-- The lesson at which /learn resumes, counted from 0.
CREATE TABLE learners (
    player_id BIGINT PRIMARY KEY REFERENCES players (id),
    lesson BIGINT NOT NULL
);
