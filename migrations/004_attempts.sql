-- A user is always in a column named user_id, by which export and erasure go.

-- +goose Up

-- Somebody who has played in a server.
CREATE TABLE players (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE, -- where they play
    user_id   INTEGER NOT NULL, -- Discord's
    name      TEXT NOT NULL,    -- the display name last seen there
    PRIMARY KEY (server_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX players_by_user ON players (user_id);

-- A player's one go at a challenge.
CREATE TABLE attempts (
    server_id INTEGER NOT NULL,           -- where
    user_id   INTEGER NOT NULL,           -- who
    day       INTEGER NOT NULL,           -- which challenge
    voided    INTEGER NOT NULL DEFAULT 0, -- 1 while a moderator has struck it out
    shared    INTEGER NOT NULL DEFAULT 0, -- 1 once its result card is posted
    PRIMARY KEY (server_id, user_id, day),
    FOREIGN KEY (server_id, user_id) REFERENCES players ON DELETE CASCADE,
    FOREIGN KEY (server_id, day) REFERENCES challenges ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX attempts_by_day ON attempts (server_id, day);

-- The rounds of an attempt that have been shown to the player.
CREATE TABLE rounds (
    server_id INTEGER NOT NULL,           -- with user_id and day, the attempt
    user_id   INTEGER NOT NULL,           -- who plays
    day       INTEGER NOT NULL,           -- which challenge
    round     INTEGER NOT NULL,           -- from 0
    picks     TEXT NOT NULL DEFAULT '[]', -- JSON: the columns of a path, or the maps tried
    revision  INTEGER NOT NULL DEFAULT 0, -- counts changes, to tell a stale button
    answered  INTEGER NOT NULL DEFAULT 0, -- 1 once an answer is submitted, right or not
    points    INTEGER NOT NULL DEFAULT 0, -- set as it ends
    began_at  INTEGER NOT NULL,           -- when the puzzle was first shown
    ended_at  INTEGER,                    -- NULL until it is finished or given up
    PRIMARY KEY (server_id, user_id, day, round),
    FOREIGN KEY (server_id, user_id, day) REFERENCES attempts ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX rounds_unended ON rounds (server_id, day) WHERE ended_at IS NULL;

-- What the boards show. It can always be rebuilt from attempts and rounds.
CREATE TABLE totals (
    server_id INTEGER NOT NULL, -- whose board
    user_id   INTEGER NOT NULL, -- whose row
    span      TEXT NOT NULL,    -- day, week, month or all
    first_day INTEGER NOT NULL, -- of the period; 0 for all time
    points    INTEGER NOT NULL, -- of the days that count
    days      INTEGER NOT NULL, -- how many count
    play_ms   INTEGER NOT NULL, -- spent on them; shown, and never ranked by
    PRIMARY KEY (server_id, user_id, span, first_day),
    FOREIGN KEY (server_id, user_id) REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX totals_by_rank ON totals (server_id, span, first_day, points DESC, user_id);

-- Whom a server's moderators have barred. It outlasts erasure.
CREATE TABLE bars (
    user_id   INTEGER NOT NULL, -- who is barred
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE, -- from where
    PRIMARY KEY (server_id, user_id)
) STRICT, WITHOUT ROWID;

-- All that erasure leaves of an attempt at an open challenge, so that erasing
-- is no way to a second one.
CREATE TABLE markers (
    user_id    INTEGER NOT NULL, -- who played
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE, -- where
    day        INTEGER NOT NULL, -- which challenge
    expires_at INTEGER NOT NULL, -- the close
    PRIMARY KEY (server_id, user_id, day)
) STRICT, WITHOUT ROWID;
