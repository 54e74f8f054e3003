package sqlite

import (
	"context"
	"database/sql"

	"github.com/autrait/autrait/internal/live"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

// statements are those of a commit, prepared once.
type statements struct {
	insertGame, updateGame, advanceGame, insertEvent *sql.Stmt
}

func (s *Store) prepare(ctx context.Context) (err error) {
	const set, next = `UPDATE games SET seq = ?2, updated_at = ?3, deadline = ?5, awaits_computer = ?6`, ` WHERE id = ?1 AND seq = ?2 - 1`
	for statement, text := range map[**sql.Stmt]string{
		&s.insertGame: `INSERT INTO games (` + sqlstore.GameColumns + `) VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
		&s.updateGame: set + `, ended_at = ?4` + next,
		// SQLite rewrites every index that mentions an assigned column, so the usual move leaves ended_at out.
		&s.advanceGame: set + next + ` AND ended_at IS ?4`,
		&s.insertEvent: `INSERT INTO events (` + sqlstore.EventColumns + `) VALUES (?, ?, ?, ?, ?)`,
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

// store writes the standing first: a change in conflict stops there, with nothing to undo.
func (s statements) store(change *live.Change, added *span) (stored bool, err error) {
	if stored, err = s.writeStanding(change.Standing); !stored {
		return false, err
	}
	result, err := s.insertEvent.Exec(sqlstore.EventValues(change.Standing.Game, change.Record)...)
	if err != nil {
		return false, err
	}
	position, err := result.LastInsertId()
	*added = added.join(span{position - 1, position})
	if err == nil && change.Sequel != nil {
		_, err = s.store(change.Sequel, added)
	}
	return true, err
}

func (s statements) writeStanding(standing live.Standing) (bool, error) {
	values := sqlstore.GameValues(standing)
	if standing.Seq == 1 {
		return changed(s.insertGame.Exec(values...))
	}
	if done, err := changed(s.advanceGame.Exec(values[:6]...)); done || err != nil {
		return done, err
	}
	return changed(s.updateGame.Exec(values[:6]...))
}

func changed(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}
