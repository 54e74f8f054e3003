-- +goose Up
-- The tables hold logs of any kind. The summaries of the games are built afterwards, a few at a time.

ALTER TABLE games RENAME TO logs;
ALTER TABLE logs ADD COLUMN kind TEXT NOT NULL DEFAULT 'game';
ALTER TABLE logs ADD COLUMN summary TEXT;

ALTER TABLE events RENAME TO records;
ALTER TABLE records RENAME COLUMN game_id TO log_id;

DROP INDEX games_archive;
DROP INDEX games_in_play;
DROP INDEX games_finished;
CREATE INDEX logs_created ON logs (kind, created_at, id);
CREATE INDEX logs_open ON logs (kind, created_at, id) WHERE ended_at IS NULL;
CREATE INDEX logs_ended ON logs (kind, ended_at, id) WHERE ended_at IS NOT NULL;

CREATE TABLE terms (
    term   TEXT NOT NULL,
    log_id TEXT NOT NULL,
    PRIMARY KEY (term, log_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX terms_of_log ON terms (log_id);
