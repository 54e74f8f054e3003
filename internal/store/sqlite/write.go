package sqlite

import (
	"context"
	"database/sql"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

// A statement is one of those that a commit may run. Each is prepared once.
type statement int

const (
	insertLog statement = iota
	insertRecord
	findLog
	advanceLog
	updateLog
	amendRecord
	deleteRecords
	deleteLog
	deleteTerms
	insertTerm
	statementCount
)

const (
	setSummary = `UPDATE logs SET seq = ?2, updated_at = ?3, deadline = ?5, awaits_computer = ?6, summary = ?7, latest = coalesce(?9, latest)`
	// chain gives the positions of the records of the log ?1.
	chain = `(WITH RECURSIVE chain (position) AS (SELECT latest FROM logs WHERE id = ?1
		UNION SELECT previous FROM chain JOIN records USING (position)) SELECT position FROM chain)`
)

var statementTexts = [statementCount]string{
	insertLog: `INSERT INTO logs (` + sqlstore.SummaryColumns + `) VALUES (?1, 0, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO NOTHING`,
	// ?6 is where the log must end, and ?7 the position of the record before, if this change added it.
	// Any error undoes the whole batch, so OR FAIL spares SQLite a journal for the one statement.
	insertRecord: `INSERT OR FAIL INTO records (log_id, seq, at, command_id, body, previous)
		SELECT ?1, ?2, ?3, ?4, ?5, coalesce(?7, latest) FROM logs WHERE id = ?1 AND seq = ?6`,
	findLog: `UPDATE logs SET seq = seq WHERE id = ?1 AND seq = ?2`,
	// SQLite rewrites every index that mentions an assigned column, so the usual move leaves two out.
	advanceLog:    setSummary + ` WHERE id = ?1 AND ended_at IS ?4 AND service = ?8`,
	updateLog:     setSummary + `, ended_at = ?4, service = ?8 WHERE id = ?1`,
	amendRecord:   `UPDATE records SET body = ?3 WHERE position IN ` + chain + ` AND log_id = ?1 AND seq = ?2`,
	deleteRecords: `DELETE FROM records WHERE position IN ` + chain + ` AND log_id = ?1`,
	deleteLog:     `DELETE FROM logs WHERE id = ?1`,
	deleteTerms:   `DELETE FROM terms WHERE log_id = ?1`,
	insertTerm:    `INSERT INTO terms (log_id, term) VALUES (?1, ?2) ON CONFLICT DO NOTHING`,
}

func (s *Store) prepare(ctx context.Context) (err error) {
	for i, text := range statementTexts {
		if s.statements[i], err = s.Writer.PrepareContext(ctx, text); err != nil {
			return err
		}
	}
	return nil
}

// commit stores a batch in one transaction.
func (s *Store) commit(batch []*sqlstore.Write) error {
	if s.statements[insertRecord] == nil {
		return sqlstore.ErrReadOnly
	}
	tx, err := s.Writer.Begin()
	if err != nil {
		return explain(err)
	}
	defer tx.Rollback()
	t := transaction{tx: tx, prepared: &s.statements}
	if own := s.own.Load(); own != nil {
		t.added = *own
	}
	for _, write := range batch {
		write.Conflict = !t.write(&write.Change)
	}
	if t.err == nil {
		t.err = tx.Commit()
	}
	if t.err != nil {
		return explain(t.err)
	}
	s.own.Store(new(t.added))
	return nil
}

// A transaction runs statements until one fails, and then ignores the rest.
type transaction struct {
	tx       *sql.Tx
	prepared *[statementCount]*sql.Stmt
	bound    [statementCount]*sql.Stmt
	result   sql.Result // of the last statement
	err      error
	added    span
}

// run reports whether a statement changed a row.
func (t *transaction) run(which statement, args ...any) bool {
	if t.err != nil {
		return false
	}
	if t.bound[which] == nil {
		t.bound[which] = t.tx.Stmt(t.prepared[which])
	}
	var rows int64
	if t.result, t.err = t.bound[which].Exec(args...); t.err == nil {
		rows, t.err = t.result.RowsAffected()
	}
	return rows > 0
}

// write adds the records first: a change in conflict stops there, with nothing to undo.
func (t *transaction) write(change *store.Change) (made bool) {
	key, base, summary := change.Summary.Key, change.Base(), sqlstore.SummaryValues(&change.Summary)
	if base == 0 && !t.run(insertLog, summary...) || len(change.Records) == 0 && !t.run(findLog, key, base) {
		return false
	}
	var latest any
	for _, r := range change.Records {
		if !t.run(insertRecord, summary[0], r.Seq, sqlstore.Millis(r.At), r.CommandID, string(r.Body), base, latest) {
			return false
		}
		position, _ := t.result.LastInsertId() // the driver has it at hand, and never fails
		latest, t.added = position, t.added.join(span{position - 1, position})
	}
	if change.Terms != nil && base > 0 || change.Delete {
		t.run(deleteTerms, key)
	}
	if change.Delete {
		t.run(deleteRecords, key)
		return t.run(deleteLog, key)
	}
	if summary = append(summary[:8], latest); !t.run(advanceLog, summary...) {
		t.run(updateLog, summary...)
	}
	for _, r := range change.Amended {
		t.run(amendRecord, key, r.Seq, string(r.Body))
	}
	for _, term := range change.Terms {
		t.run(insertTerm, key, term)
	}
	if change.Sequel != nil {
		t.write(change.Sequel)
	}
	return true
}

// Scrub implements [store.Store]. SQLite zeroes what is deleted, which leaves the old pages in the journal.
func (s *Store) Scrub(ctx context.Context) error {
	_, err := s.Writer.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return explain(err)
}
