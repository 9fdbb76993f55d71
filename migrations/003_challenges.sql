-- A day is a date, counted from 1970-01-01.

-- +goose Up

-- A server that has used the challenge, with its settings and its daily post.
CREATE TABLE servers (
    server_id   INTEGER PRIMARY KEY,         -- Discord's
    zone        TEXT NOT NULL DEFAULT 'UTC', -- an IANA name
    turn_minute INTEGER NOT NULL DEFAULT 0,  -- when the day turns, after local midnight
    channel_id  INTEGER NOT NULL DEFAULT 0,  -- where the post goes, or 0 for none
    role_id     INTEGER NOT NULL DEFAULT 0,  -- whom it pings, or 0
    post_day    INTEGER NOT NULL DEFAULT 0,  -- the latest challenge whose post was tried
    post_state  TEXT NOT NULL DEFAULT '',    -- how that stands, or '' before the first
    tried_at    INTEGER,                     -- when that post was first tried
    post_due_at INTEGER,                     -- the next try at a post; NULL if none is planned
    removed_at  INTEGER                      -- when the bot was removed; NULL while it is there
) STRICT;

CREATE INDEX servers_by_post_due ON servers (post_due_at) WHERE post_due_at IS NOT NULL AND removed_at IS NULL;
CREATE INDEX servers_by_removal ON servers (removed_at) WHERE removed_at IS NOT NULL;

-- A server's days, each opening as the one before closes, played or not.
CREATE TABLE challenges (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE, -- whose it is
    day       INTEGER NOT NULL, -- only ever grows; a change of zone may skip one
    opens_at  INTEGER NOT NULL, -- the first instant of play
    closes_at INTEGER NOT NULL, -- the first instant at which no round can begin
    PRIMARY KEY (server_id, day),
    CHECK (opens_at < closes_at)
) STRICT, WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER challenges_never_change BEFORE UPDATE ON challenges
BEGIN SELECT raise(ABORT, 'a challenge is never altered'); END;
-- +goose StatementEnd

-- A challenge's puzzles, dealt when its first player arrives.
CREATE TABLE puzzles (
    server_id   INTEGER NOT NULL, -- with day, the challenge
    day         INTEGER NOT NULL, -- of that challenge
    round       INTEGER NOT NULL, -- from 0
    kind        TEXT NOT NULL,    -- the name in the solver's catalog
    description TEXT NOT NULL,    -- the whole puzzle, in its judge's layout
    PRIMARY KEY (server_id, day, round),
    FOREIGN KEY (server_id, day) REFERENCES challenges ON DELETE CASCADE
) STRICT;

-- The grids and maps of the puzzles that can still be played.
CREATE TABLE fingerprints (
    fingerprint INTEGER NOT NULL, -- of one grid or map
    server_id   INTEGER NOT NULL, -- with day and round, the puzzle
    day         INTEGER NOT NULL, -- of its challenge
    round       INTEGER NOT NULL, -- from 0
    expires_at  INTEGER NOT NULL, -- when the last round must be over
    PRIMARY KEY (server_id, day, round, fingerprint),
    FOREIGN KEY (server_id, day, round) REFERENCES puzzles ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX fingerprints_by_value ON fingerprints (fingerprint);
CREATE INDEX fingerprints_by_expiry ON fingerprints (expires_at);

-- When the bot was last known to be on Discord.
CREATE TABLE heartbeat (
    only    INTEGER PRIMARY KEY CHECK (only = 1), -- there is one row
    beat_at INTEGER NOT NULL                      -- only ever grows
) STRICT;

-- The gaps between heartbeats. A day with too much of them breaks no streak.
CREATE TABLE outages (
    ended_at INTEGER PRIMARY KEY, -- the heartbeat after the gap
    began_at INTEGER NOT NULL     -- the one before it
) STRICT;
