-- Throughout the schema, an instant is Unix milliseconds and a Discord ID is its number.

-- +goose Up

-- Text that a posted button needs in order to work after a restart.
CREATE TABLE inputs (
    key        TEXT PRIMARY KEY, -- random, so that a button's ID gives nothing away
    user_id    INTEGER NOT NULL, -- who sent it, for export and erasure
    body       BLOB NOT NULL,    -- JSON: {"texts": [{"name", "text"}], "attempt"}
    expires_at INTEGER NOT NULL  -- when its buttons stop working
) STRICT;

CREATE INDEX inputs_by_expiry ON inputs (expires_at);
CREATE INDEX inputs_by_user ON inputs (user_id);
