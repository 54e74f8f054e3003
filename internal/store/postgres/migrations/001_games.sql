-- +goose Up
-- Times are Unix milliseconds. docs/storage.md describes each table.

CREATE TABLE games (
    id              text COLLATE "C" PRIMARY KEY,
    service         text    NOT NULL,
    seq             integer NOT NULL,
    created_at      bigint  NOT NULL,
    updated_at      bigint  NOT NULL,
    ended_at        bigint,
    deadline        bigint,
    awaits_computer boolean NOT NULL
);
CREATE INDEX games_archive ON games (created_at, id);
CREATE INDEX games_in_play ON games (created_at, id) WHERE ended_at IS NULL;
CREATE INDEX games_finished ON games (ended_at, id) WHERE ended_at IS NOT NULL;
CREATE INDEX games_deadline ON games (service, deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_computer ON games (service, updated_at) WHERE awaits_computer;

CREATE TABLE events (
    game_id    text COLLATE "C" NOT NULL,
    seq        integer NOT NULL,
    at         bigint  NOT NULL,
    command_id text    NOT NULL,
    body       text    NOT NULL,
    PRIMARY KEY (game_id, seq)
);

CREATE TABLE services (
    name    text   PRIMARY KEY,
    beat_at bigint NOT NULL
);

CREATE TABLE outages (
    service  text   NOT NULL,
    began_at bigint NOT NULL,
    ended_at bigint NOT NULL,
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY
);

CREATE TABLE nodes (
    id       text   PRIMARY KEY,
    beat_at  bigint NOT NULL,
    presence text
);
