package sqlite

import (
	"context"
	"database/sql"

	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

// statements are those of a commit, prepared once.
type statements struct {
	insertGame, updateGame, advanceGame, insertEvent *sql.Stmt
}

func (s *Store) prepare(ctx context.Context) (err error) {
	const set = `UPDATE games SET seq = ?2, updated_at = ?3, deadline = ?5, awaits_computer = ?6, latest = ?7`
	for statement, text := range map[**sql.Stmt]string{
		&s.insertGame: `INSERT INTO games (` + sqlstore.GameColumns + `) VALUES (?1, 0, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO NOTHING`,
		// Any error undoes the whole batch, so OR FAIL spares SQLite a journal for the one statement.
		&s.insertEvent: `INSERT OR FAIL INTO events (` + sqlstore.EventColumns + `, previous)
			SELECT ?1, ?2, ?3, ?4, ?5, latest FROM games WHERE id = ?1 AND seq = ?2 - 1`,
		&s.updateGame: set + `, ended_at = ?4 WHERE id = ?1`,
		// SQLite rewrites every index that mentions an assigned column, so the usual move leaves ended_at out.
		&s.advanceGame: set + ` WHERE id = ?1 AND ended_at IS ?4`,
	} {
		if *statement, err = s.Writer.PrepareContext(ctx, text); err != nil {
			return err
		}
	}
	return nil
}

// commit stores a batch in one transaction.
func (s *Store) commit(batch []*sqlstore.Write) error {
	if s.insertEvent == nil {
		return sqlstore.ErrReadOnly
	}
	tx, err := s.Writer.Begin()
	if err != nil {
		return explain(err)
	}
	defer tx.Rollback()
	inTx := statements{tx.Stmt(s.insertGame), tx.Stmt(s.updateGame), tx.Stmt(s.advanceGame), tx.Stmt(s.insertEvent)}
	var added span
	if own := s.own.Load(); own != nil {
		added = *own
	}
	for _, write := range batch {
		stored, err := inTx.store(&write.Change, &added)
		if err != nil {
			return explain(err)
		}
		write.Conflict = !stored
	}
	if err := tx.Commit(); err != nil {
		return explain(err)
	}
	s.own.Store(&added)
	return nil
}

// store writes the record first: a change in conflict stops there, with nothing to undo.
func (s statements) store(change *live.Change, added *span) (stored bool, err error) {
	standing := sqlstore.GameValues(change.Standing)
	if change.Record.Seq == 1 {
		if _, err := s.insertGame.Exec(standing...); err != nil {
			return false, err
		}
	}
	result, err := s.insertEvent.Exec(sqlstore.EventValues(change.Standing.Game, change.Record)...)
	if stored, err = changed(result, err); !stored {
		return false, err
	}
	position, err := result.LastInsertId()
	if err != nil {
		return false, err
	}
	*added = added.join(span{position - 1, position})
	if err = s.writeStanding(append(standing[:6], position)); err == nil && change.Sequel != nil {
		_, err = s.store(change.Sequel, added)
	}
	return true, err
}

func (s statements) writeStanding(values []any) error {
	done, err := changed(s.advanceGame.Exec(values...))
	if !done && err == nil {
		_, err = s.updateGame.Exec(values...)
	}
	return err
}

func changed(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}
