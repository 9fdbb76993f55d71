-- Throughout the schema, an instant is Unix milliseconds and a Discord ID is its number.

-- +goose Up

-- Text that a posted button needs in order to work after a restart.
CREATE TABLE inputs (
    key        TEXT PRIMARY KEY, -- random, so that a button's ID gives nothing away
    user_id    INTEGER NOT NULL, -- who sent it, for export and erasure
    puzzle     TEXT NOT NULL,    -- the rule that was named, or ''
    start      TEXT NOT NULL,    -- the start that was given, as typed, or ''
    body       BLOB NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;

CREATE INDEX inputs_by_expiry ON inputs (expires_at);
CREATE INDEX inputs_by_user ON inputs (user_id);
