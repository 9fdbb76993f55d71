-- A database at schema 5, from three days of play, as sqlite3's .dump writes it.
-- Every later migration must open it, so it is never brought up to date.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO goose_db_version VALUES(1,0,1,'2026-12-25 14:13:37');
INSERT INTO goose_db_version VALUES(2,1,1,'2026-12-25 14:13:37');
INSERT INTO goose_db_version VALUES(3,2,1,'2026-12-25 14:13:37');
INSERT INTO goose_db_version VALUES(4,3,1,'2026-12-25 14:13:38');
INSERT INTO goose_db_version VALUES(5,4,1,'2026-12-25 14:13:38');
INSERT INTO goose_db_version VALUES(6,5,1,'2026-12-25 14:13:38');
CREATE TABLE inputs (
    key        TEXT PRIMARY KEY, -- random, so that a button's ID gives nothing away
    user_id    INTEGER NOT NULL, -- who sent it, for export and erasure
    body       BLOB NOT NULL,    -- JSON: {"texts": [{"name", "text"}], "attempt"}
    expires_at INTEGER NOT NULL  -- when its buttons stop working
) STRICT;
INSERT INTO inputs VALUES('VRZH848SJ2AD',1612444807987200004,X'7b227465787473223a5b7b2274657874223a2232203520365c6e2d31203320325c6e34202d312035227d5d7d',1805270400000);
CREATE TABLE identifies (
    sent_at INTEGER NOT NULL
) STRICT;
INSERT INTO identifies VALUES(1804622400000);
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
INSERT INTO servers VALUES(288230376155906048,'Europe/Berlin',450,1612444807987200000,1612444807987200012,20887,'delivered',1804665600000,1804746600000,NULL);
CREATE TABLE challenges (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE, -- whose it is
    day       INTEGER NOT NULL, -- only ever grows; a change of zone may skip one
    opens_at  INTEGER NOT NULL, -- the first instant of play
    closes_at INTEGER NOT NULL, -- the first instant at which no round can begin
    PRIMARY KEY (server_id, day),
    CHECK (opens_at < closes_at)
) STRICT, WITHOUT ROWID;
INSERT INTO challenges VALUES(288230376155906048,20885,1804487400000,1804573800000);
INSERT INTO challenges VALUES(288230376155906048,20886,1804573800000,1804660200000);
INSERT INTO challenges VALUES(288230376155906048,20887,1804660200000,1804746600000);
CREATE TABLE puzzles (
    server_id   INTEGER NOT NULL, -- with day, the challenge
    day         INTEGER NOT NULL, -- of that challenge
    round       INTEGER NOT NULL, -- from 0
    kind        TEXT NOT NULL,    -- the name in the solver's catalog
    description TEXT NOT NULL,    -- the whole puzzle, in its judge's layout
    PRIMARY KEY (server_id, day, round),
    FOREIGN KEY (server_id, day) REFERENCES challenges ON DELETE CASCADE
) STRICT;
INSERT INTO puzzles VALUES(288230376155906048,20885,0,'blocks',replace('1\n5 5\n3 1 5 2 7\n2 6 1 -1 3\n-1 -1 6 5 -1\n6 8 -1 -1 -1\n6 9 -1 6 -1\n','\n',char(10)));
INSERT INTO puzzles VALUES(288230376155906048,20885,1,'dungeon',replace('6 6\n4 3\n5\n..T>>v\n..#^^<\n..#^##\n.##^..\n...^##\n......\n.^....\n>^#...\n^T#.##\n^##...\n^<<<##\n......\n..T<<<\n..#>>^\n..#^##\n.##^..\n...^##\n......\n>>....\n^T#...\n^.#.##\n^##...\n^.v<##\n^<<...\n>>T...\n^<#...\n>^#.##\n^##...\n^<<<##\n......\n','\n',char(10)));
INSERT INTO puzzles VALUES(288230376155906048,20886,0,'blocks',replace('1\n6 5\n7 1 4 -1 5\n5 7 8 7 1\n4 2 6 2 8\n4 2 5 6 1\n4 7 4 2 3\n3 2 9 -1 -1\n','\n',char(10)));
INSERT INTO puzzles VALUES(288230376155906048,20886,1,'dungeon',replace('7 6\n3 5\n5\n.......\n..#v<<.\n..#v#^.\n..#v#^.\n...>>^.\n...T...\n.......\n..#....\n..#.#..\n..#.#>v\nv<<<<<v\nT....^<\n.......\n..#..>v\n..#.#^v\n..#.#^v\n...v<<<\n...T...\n.......\n..#..>v\n..#.#^v\n..#.#^v\n.....v<\n....T>^\n...T...\n..#<...\n..#^#..\n..#^#v.\n..>^.v.\n..^<<<.\n','\n',char(10)));
INSERT INTO puzzles VALUES(288230376155906048,20887,0,'blocks',replace('1\n6 6\n2 4 4 2 3 6\n7 1 -1 4 1 4\n8 6 3 5 6 9\n1 4 9 4 9 7\n8 3 -1 -1 -1 -1\n3 7 -1 4 4 1\n','\n',char(10)));
INSERT INTO puzzles VALUES(288230376155906048,20887,1,'dungeon',replace('7 7\n4 1\n5\n.......\n..#....\n###.#..\nv<..#..\nv^###..\nv>>v...\n>^<<T<<\nTv<<<..\n^<#>^..\n###^#..\n>>>^#^.\n^<###^.\n.....^.\n.....^.\n...T<<<\n..#...^\n###.#.^\n....#.^\n.v###.^\n.>>>>>^\n..<<<..\n.......\n..#....\n###.#..\n....#.<\nv<###>^\nv..>v^T\n>>>^>>^\n...>v..\n..#v<..\n###T#..\n>>>>#..\n^v###..\n^>>v...\n^<<<...\n','\n',char(10)));
CREATE TABLE fingerprints (
    fingerprint INTEGER NOT NULL, -- of one grid or map
    server_id   INTEGER NOT NULL, -- with day and round, the puzzle
    day         INTEGER NOT NULL, -- of its challenge
    round       INTEGER NOT NULL, -- from 0
    expires_at  INTEGER NOT NULL, -- when the last round must be over
    PRIMARY KEY (server_id, day, round, fingerprint),
    FOREIGN KEY (server_id, day, round) REFERENCES puzzles ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO fingerprints VALUES(738564729278007543,288230376155906048,20887,0,1804747500000);
INSERT INTO fingerprints VALUES(-6371517683183400101,288230376155906048,20887,1,1804747500000);
INSERT INTO fingerprints VALUES(-4949659032681032203,288230376155906048,20887,1,1804747500000);
INSERT INTO fingerprints VALUES(-3010177494736399682,288230376155906048,20887,1,1804747500000);
INSERT INTO fingerprints VALUES(-1836006531596856518,288230376155906048,20887,1,1804747500000);
INSERT INTO fingerprints VALUES(2135689522999841495,288230376155906048,20887,1,1804747500000);
CREATE TABLE heartbeat (
    only    INTEGER PRIMARY KEY CHECK (only = 1), -- there is one row
    beat_at INTEGER NOT NULL                      -- only ever grows
) STRICT;
INSERT INTO heartbeat VALUES(1,1804665600000);
CREATE TABLE outages (
    ended_at INTEGER PRIMARY KEY, -- the heartbeat after the gap
    began_at INTEGER NOT NULL     -- the one before it
) STRICT;
INSERT INTO outages VALUES(1804622400000,1804573800000);
CREATE TABLE players (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE, -- where they play
    user_id   INTEGER NOT NULL, -- Discord's
    name      TEXT NOT NULL,    -- the display name last seen there
    PRIMARY KEY (server_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES(288230376155906048,1612444807987200004,'ann');
INSERT INTO players VALUES(288230376155906048,1612444807987200006,'Böb ''the'' Bold');
INSERT INTO players VALUES(288230376155906048,1612444807987200008,'cy');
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
INSERT INTO attempts VALUES(288230376155906048,1612444807987200004,20885,0,0);
INSERT INTO attempts VALUES(288230376155906048,1612444807987200004,20886,0,1);
INSERT INTO attempts VALUES(288230376155906048,1612444807987200004,20887,0,0);
INSERT INTO attempts VALUES(288230376155906048,1612444807987200006,20885,0,0);
INSERT INTO attempts VALUES(288230376155906048,1612444807987200006,20887,0,0);
INSERT INTO attempts VALUES(288230376155906048,1612444807987200008,20885,0,0);
INSERT INTO attempts VALUES(288230376155906048,1612444807987200008,20886,1,0);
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
INSERT INTO rounds VALUES(288230376155906048,1612444807987200004,20885,0,'[2,1,2,1,1]',2,1,100,1804507200000,1804507200000);
INSERT INTO rounds VALUES(288230376155906048,1612444807987200004,20885,1,'[2]',1,1,100,1804507200000,1804507200000);
INSERT INTO rounds VALUES(288230376155906048,1612444807987200004,20886,0,'[0,1,2,2,1,2]',2,1,100,1804573800000,1804573800000);
INSERT INTO rounds VALUES(288230376155906048,1612444807987200004,20886,1,'[0,2]',2,1,40,1804573800000,1804573800000);
INSERT INTO rounds VALUES(288230376155906048,1612444807987200004,20887,0,'[1,0,0,1,0,1]',2,1,100,1804665600000,1804665600000);
INSERT INTO rounds VALUES(288230376155906048,1612444807987200004,20887,1,'[3]',1,1,100,1804665600000,1804665600000);
INSERT INTO rounds VALUES(288230376155906048,1612444807987200006,20885,0,'[2,1,2,1,1]',2,1,100,1804507200000,1804507200000);
INSERT INTO rounds VALUES(288230376155906048,1612444807987200006,20885,1,'[0,2]',2,1,40,1804507200000,1804507200000);
INSERT INTO rounds VALUES(288230376155906048,1612444807987200006,20887,0,'[1,0]',2,0,0,1804665600000,NULL);
INSERT INTO rounds VALUES(288230376155906048,1612444807987200008,20885,0,'[2,1,2,1,1]',2,1,100,1804507200000,1804507200000);
INSERT INTO rounds VALUES(288230376155906048,1612444807987200008,20885,1,'[0,1]',2,1,0,1804507200000,1804507200000);
INSERT INTO rounds VALUES(288230376155906048,1612444807987200008,20886,0,'[0,1,2,2,1,2]',2,1,100,1804573800000,1804573800000);
INSERT INTO rounds VALUES(288230376155906048,1612444807987200008,20886,1,'[2]',1,1,100,1804573800000,1804573800000);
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
INSERT INTO totals VALUES(288230376155906048,1612444807987200004,'all',0,540,3,0);
INSERT INTO totals VALUES(288230376155906048,1612444807987200004,'day',20885,200,1,0);
INSERT INTO totals VALUES(288230376155906048,1612444807987200004,'day',20886,140,1,0);
INSERT INTO totals VALUES(288230376155906048,1612444807987200004,'day',20887,200,1,0);
INSERT INTO totals VALUES(288230376155906048,1612444807987200004,'month',20878,540,3,0);
INSERT INTO totals VALUES(288230376155906048,1612444807987200004,'week',20885,540,3,0);
INSERT INTO totals VALUES(288230376155906048,1612444807987200006,'all',0,140,1,0);
INSERT INTO totals VALUES(288230376155906048,1612444807987200006,'day',20885,140,1,0);
INSERT INTO totals VALUES(288230376155906048,1612444807987200006,'month',20878,140,1,0);
INSERT INTO totals VALUES(288230376155906048,1612444807987200006,'week',20885,140,1,0);
INSERT INTO totals VALUES(288230376155906048,1612444807987200008,'all',0,100,1,0);
INSERT INTO totals VALUES(288230376155906048,1612444807987200008,'day',20885,100,1,0);
INSERT INTO totals VALUES(288230376155906048,1612444807987200008,'month',20878,100,1,0);
INSERT INTO totals VALUES(288230376155906048,1612444807987200008,'week',20885,100,1,0);
CREATE TABLE bars (
    user_id   INTEGER NOT NULL, -- who is barred
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE, -- from where
    PRIMARY KEY (server_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO bars VALUES(1612444807987200010,288230376155906048);
CREATE TABLE markers (
    user_id    INTEGER NOT NULL, -- who played
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE, -- where
    day        INTEGER NOT NULL, -- which challenge
    expires_at INTEGER NOT NULL, -- the close
    PRIMARY KEY (server_id, user_id, day)
) STRICT, WITHOUT ROWID;
INSERT INTO markers VALUES(1612444807987200010,288230376155906048,20887,1804746600000);
CREATE TABLE practice_puzzles (
    code        TEXT PRIMARY KEY,     -- short and random
    kind        TEXT NOT NULL,        -- the name in the solver's catalog
    description TEXT NOT NULL UNIQUE, -- the whole puzzle; a replayed challenge keeps one code
    difficulty  INTEGER NOT NULL,     -- 1 to 7, as from Monday to Sunday
    expires_at  INTEGER NOT NULL      -- put off whenever somebody opens it
) STRICT;
INSERT INTO practice_puzzles VALUES('6YC6VD','dungeon',replace('7 6\n2 3\n5\n..Tv<<.\n..###^<\n...v>>^\n.##>^##\n##.....\n.......\n.......\n..###..\n...v...\n.##>v##\n##>vv..\n.T^<<..\n.......\n..###.T\n...v>>^\n.##v^##\n##.v^..\n...>^..\n.......\n..###..\n...>v..\n.##v<##\n##.v..>\n..T>>>^\n.>>>>>T\n.^###..\n.^<<...\n.##..##\n##.....\n.......\n','\n',char(10)),2,1807257600000);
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
INSERT INTO practice_rounds VALUES('6YC6VD',1612444807987200008,'[]',1,0,0,1804665600000,1804665600000);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('goose_db_version',6);
CREATE INDEX inputs_by_expiry ON inputs (expires_at);
CREATE INDEX inputs_by_user ON inputs (user_id);
CREATE INDEX servers_by_post_due ON servers (post_due_at) WHERE post_due_at IS NOT NULL AND removed_at IS NULL;
CREATE INDEX servers_by_removal ON servers (removed_at) WHERE removed_at IS NOT NULL;
CREATE TRIGGER challenges_never_change BEFORE UPDATE ON challenges
BEGIN SELECT raise(ABORT, 'a challenge is never altered'); END;
CREATE INDEX fingerprints_by_value ON fingerprints (fingerprint);
CREATE INDEX fingerprints_by_expiry ON fingerprints (expires_at);
CREATE INDEX players_by_user ON players (user_id);
CREATE INDEX attempts_by_day ON attempts (server_id, day);
CREATE INDEX rounds_unended ON rounds (server_id, day) WHERE ended_at IS NULL;
CREATE INDEX totals_by_rank ON totals (server_id, span, first_day, points DESC, user_id);
CREATE INDEX practice_puzzles_by_expiry ON practice_puzzles (expires_at);
CREATE INDEX practice_rounds_by_user ON practice_rounds (user_id);
COMMIT;
