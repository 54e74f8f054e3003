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
    awaits_computer INTEGER NOT NULL
) STRICT;
CREATE INDEX games_archive ON games (created_at, id);
CREATE INDEX games_in_play ON games (created_at, id) WHERE ended_at IS NULL;
CREATE INDEX games_finished ON games (ended_at, id) WHERE ended_at IS NOT NULL;
CREATE INDEX games_deadline ON games (service, deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_computer ON games (service, updated_at) WHERE awaits_computer;

-- Rows are only ever added, so other processes follow the table by its position column.
CREATE TABLE events (
    position   INTEGER PRIMARY KEY,
    game_id    TEXT    NOT NULL,
    seq        INTEGER NOT NULL,
    at         INTEGER NOT NULL,
    command_id TEXT    NOT NULL,
    body       TEXT    NOT NULL,
    UNIQUE (game_id, seq)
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
