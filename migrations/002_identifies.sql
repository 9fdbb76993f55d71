-- +goose Up

-- The gateway sessions started in the last day. Discord resets the token of a
-- bot that starts too many, so the count has to outlive a crash.
CREATE TABLE identifies (
    sent_at INTEGER NOT NULL
) STRICT;
