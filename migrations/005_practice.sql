-- +goose Up

-- A puzzle that anyone who has its code can play, unranked.
CREATE TABLE practice_puzzles (
    code        TEXT PRIMARY KEY,     -- short and random
    kind        TEXT NOT NULL,        -- the name in the solver's catalog
    description TEXT NOT NULL UNIQUE, -- the whole puzzle; a replayed challenge keeps one code
    difficulty  INTEGER NOT NULL,     -- 1 to 7, as from Monday to Sunday
    expires_at  INTEGER NOT NULL      -- put off whenever somebody opens it
) STRICT;

CREATE INDEX practice_puzzles_by_expiry ON practice_puzzles (expires_at);

-- A user's latest go at one.
CREATE TABLE practice_rounds (
    code     TEXT NOT NULL REFERENCES practice_puzzles ON DELETE CASCADE, -- the puzzle
    user_id  INTEGER NOT NULL,           -- who plays
    picks    TEXT NOT NULL DEFAULT '[]', -- JSON, as in rounds
    revision INTEGER NOT NULL DEFAULT 0, -- counts changes, through fresh starts too
    answered INTEGER NOT NULL DEFAULT 0, -- 1 once an answer is submitted
    points   INTEGER NOT NULL DEFAULT 0, -- set as it ends, and ranked nowhere
    began_at INTEGER NOT NULL,           -- when this go started
    ended_at INTEGER,                    -- NULL until it is finished or given up
    PRIMARY KEY (code, user_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX practice_rounds_by_user ON practice_rounds (user_id);
