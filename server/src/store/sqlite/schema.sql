CREATE TABLE games (
    position  INTEGER PRIMARY KEY,
    id        INTEGER NOT NULL,
    name      TEXT NOT NULL,
    year      INTEGER NOT NULL,
    designers TEXT NOT NULL -- a JSON array
) STRICT;

CREATE TABLE scores (
    id          BLOB NOT NULL UNIQUE,
    board       TEXT NOT NULL,
    owner       BLOB NOT NULL,
    points      INTEGER NOT NULL,
    finished_at INTEGER NOT NULL,
    name        TEXT
) STRICT;
CREATE INDEX scores_ranked ON scores (board, points, finished_at, id);
CREATE INDEX scores_owned ON scores (owner, finished_at);

CREATE TABLE tallies (
    board  TEXT NOT NULL,
    points INTEGER NOT NULL,
    runs   INTEGER NOT NULL,
    PRIMARY KEY (board, points)
) STRICT, WITHOUT ROWID;

CREATE TABLE removals (mark INTEGER NOT NULL) STRICT;
INSERT INTO removals VALUES (0);

CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN
    INSERT INTO tallies VALUES (new.board, new.points, 1)
        ON CONFLICT DO UPDATE SET runs = runs + 1;
END;

CREATE TRIGGER score_removed AFTER DELETE ON scores BEGIN
    UPDATE tallies SET runs = runs - 1 WHERE board = old.board AND points = old.points;
    UPDATE removals SET mark = mark + 1;
END;

CREATE TABLE parked (
    owner  BLOB PRIMARY KEY,
    record TEXT NOT NULL
) STRICT;

CREATE TABLE rooms (
    id             BLOB NOT NULL UNIQUE,
    epoch          INTEGER NOT NULL,
    seq            INTEGER NOT NULL,
    last_group     TEXT NOT NULL,
    serial         INTEGER NOT NULL,
    generation     TEXT NOT NULL,
    snapshot_seq   INTEGER NOT NULL,
    snapshot_bytes INTEGER NOT NULL,
    deleting       INTEGER NOT NULL,
    listing        TEXT NOT NULL
) STRICT;

CREATE TABLE room_parts (
    room     BLOB NOT NULL,
    kind     TEXT NOT NULL,    -- group, snapshot or picture
    name     TEXT NOT NULL,    -- a snapshot's generation or a picture's name
    position INTEGER NOT NULL, -- a group's number or a chunk's place in its snapshot
    content  BLOB NOT NULL,
    UNIQUE (room, kind, name, position)
) STRICT;

CREATE TABLE packs (
    id       BLOB NOT NULL UNIQUE,
    keeper   BLOB NOT NULL,
    by_guest INTEGER NOT NULL,
    arcade   INTEGER NOT NULL,
    deleting INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    digest   TEXT NOT NULL,
    bytes    INTEGER NOT NULL,
    summary  TEXT NOT NULL,
    saved_at INTEGER NOT NULL
) STRICT;

CREATE TABLE pack_parts (
    pack     BLOB NOT NULL,
    series   TEXT NOT NULL, -- a revision or a picture
    position INTEGER NOT NULL,
    content  BLOB NOT NULL,
    UNIQUE (pack, series, position)
) STRICT;

CREATE TABLE pack_pictures (
    pack      BLOB NOT NULL,
    name      TEXT NOT NULL,
    bytes     INTEGER NOT NULL,
    stored_at INTEGER NOT NULL,
    PRIMARY KEY (pack, name)
) STRICT, WITHOUT ROWID;
