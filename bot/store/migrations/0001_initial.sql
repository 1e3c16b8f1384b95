-- Ids are Discord's. An encounter has that of the interaction that started it.
CREATE TABLE encounter (
    id             INTEGER PRIMARY KEY,
    guild          INTEGER NOT NULL,
    channel        INTEGER NOT NULL,
    seats          TEXT NOT NULL,
    ended_at       INTEGER,
    recaps         INTEGER NOT NULL DEFAULT 0,
    -- The tracker's message, a digest of what it shows, the step it has caught up with, and whether
    -- it was last left pinned.
    tracker        INTEGER,
    tracker_digest BLOB,
    tracker_step   INTEGER NOT NULL DEFAULT 0,
    tracker_pinned INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX encounter_by_channel ON encounter (channel, id);

-- The key is the interaction's id, so an interaction that Discord replays cannot be applied twice.
CREATE TABLE step (
    id           INTEGER PRIMARY KEY,
    encounter    INTEGER NOT NULL REFERENCES encounter ON DELETE CASCADE,
    number       INTEGER NOT NULL,
    seat         INTEGER NOT NULL,
    undoable     INTEGER,
    undid        INTEGER,
    announcement TEXT NOT NULL,
    lines        BLOB NOT NULL,
    -- The snapshot after the step: JSON, compressed with zlib.
    state        BLOB NOT NULL,
    UNIQUE (encounter, number)
);

-- Messages that are committed and not yet sent. A row goes when Discord has taken it.
CREATE TABLE post (
    id        INTEGER PRIMARY KEY,
    channel   INTEGER NOT NULL,
    recipient INTEGER,
    nonce     TEXT NOT NULL,
    text      TEXT NOT NULL,
    ping      INTEGER,
    file      BLOB
);

CREATE TABLE character (
    user     INTEGER NOT NULL,
    guild    INTEGER NOT NULL,
    rule_set TEXT NOT NULL,
    key      TEXT NOT NULL,
    name     TEXT NOT NULL,
    sheet    BLOB NOT NULL,
    -- The id of the interaction that last saved it, for offering the newest first.
    saved_by INTEGER NOT NULL,
    PRIMARY KEY (user, guild, rule_set, key)
) WITHOUT ROWID;

-- Servers that the bot is no longer in, and since when.
CREATE TABLE departure (
    guild INTEGER PRIMARY KEY,
    since INTEGER NOT NULL
);
