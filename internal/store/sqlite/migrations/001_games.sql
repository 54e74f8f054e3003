-- +goose Up
-- Times are Unix milliseconds. docs/storage.md describes each table.

CREATE TABLE games (
    id              TEXT    NOT NULL UNIQUE,
    service         TEXT    NOT NULL,
    seq             INTEGER NOT NULL,
    created_at      INTEGER NOT NULL,
    updated_at      INTEGER NOT NULL,
    ended_at        INTEGER,
    deadline        INTEGER,
    awaits_computer INTEGER NOT NULL,
    latest          INTEGER -- the position of the game's last event
) STRICT;
CREATE INDEX games_archive ON games (created_at, id);
CREATE INDEX games_in_play ON games (created_at, id) WHERE ended_at IS NULL;
CREATE INDEX games_finished ON games (ended_at, id) WHERE ended_at IS NOT NULL;
CREATE INDEX games_deadline ON games (service, deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_computer ON games (service, updated_at) WHERE awaits_computer;

-- Rows are only ever added, so other processes follow the table by its position column.
-- A game's rows are chained rather than indexed: an index by game would have each move rewrite
-- a page of its own, which is most of the cost of a commit and of a checkpoint.
CREATE TABLE events (
    position   INTEGER PRIMARY KEY,
    game_id    TEXT    NOT NULL,
    seq        INTEGER NOT NULL,
    at         INTEGER NOT NULL,
    command_id TEXT    NOT NULL,
    body       TEXT    NOT NULL,
    previous   INTEGER -- the position of the game's event before this one
) STRICT;

CREATE TABLE services (
    name    TEXT    NOT NULL PRIMARY KEY,
    beat_at INTEGER NOT NULL
) STRICT;

CREATE TABLE outages (
    service  TEXT    NOT NULL,
    began_at INTEGER NOT NULL,
    ended_at INTEGER NOT NULL
) STRICT;

CREATE TABLE nodes (
    id       TEXT    NOT NULL PRIMARY KEY,
    beat_at  INTEGER NOT NULL,
    presence TEXT
) STRICT;
