package sqlite

import (
	"database/sql"

	"github.com/autrait/autrait/internal/live"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

const (
	insertGame  = `INSERT INTO games (` + sqlstore.GameColumns + `) VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`
	updateGame  = `UPDATE games SET seq = ?2, updated_at = ?3, ended_at = ?4, deadline = ?5, awaits_computer = ?6 WHERE id = ?1 AND seq = ?2 - 1`
	insertEvent = `INSERT INTO events (` + sqlstore.EventColumns + `) VALUES (?, ?, ?, ?, ?)`
)

// commit stores a batch in one transaction.
func (s *Store) commit(batch []*sqlstore.Write) error {
	tx, err := s.Writer.Begin()
	if err != nil {
		return explain(err)
	}
	defer tx.Rollback()
	t := transaction{tx, map[string]*sql.Stmt{}}
	for _, write := range batch {
		stored, err := t.store(&write.Change)
		if err != nil {
			return explain(err)
		}
		write.Conflict = !stored
	}
	if err := tx.Commit(); err != nil {
		return explain(err)
	}
	return nil
}

type transaction struct {
	tx       *sql.Tx
	prepared map[string]*sql.Stmt
}

// store writes the standing first: a change in conflict stops there, with nothing to undo.
func (t transaction) store(change *live.Change) (stored bool, err error) {
	statement, values := insertGame, sqlstore.GameValues(change.Standing)
	if change.Record.Seq > 1 {
		statement, values = updateGame, values[:6]
	}
	if stored, err = t.exec(statement, values); !stored {
		return false, err
	}
	if _, err = t.exec(insertEvent, sqlstore.EventValues(change.Standing.Game, change.Record)); err == nil && change.Sequel != nil {
		_, err = t.store(change.Sequel)
	}
	return true, err
}

func (t transaction) exec(statement string, values []any) (changed bool, err error) {
	if t.prepared[statement] == nil {
		if t.prepared[statement], err = t.tx.Prepare(statement); err != nil {
			return false, err
		}
	}
	result, err := t.prepared[statement].Exec(values...)
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}
