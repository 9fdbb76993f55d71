-- +goose Up

-- When one of Discord's shards was down while the bot was up. That is downtime
-- for the shard's servers alone.
CREATE TABLE shard_outages (
    shard    INTEGER NOT NULL, -- counted from 0
    shards   INTEGER NOT NULL, -- how many there were
    began_at INTEGER NOT NULL, -- when it was first found down
    ended_at INTEGER NOT NULL  -- and when last
) STRICT;
