package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"github.com/autrait/autrait/internal/store"
)

// Beat implements [store.Store].
func (db DB) Beat(ctx context.Context, heartbeat store.Heartbeat) (_ store.Liveness, err error) {
	defer func() { err = db.Explain(err) }()
	tx, err := db.Writer.BeginTx(ctx, nil)
	if err != nil {
		return store.Liveness{}, err
	}
	defer tx.Rollback()
	b := beat{Heartbeat: heartbeat, db: db, tx: tx}
	for _, step := range []func(context.Context) error{b.advance, b.reportNode, b.readOutages, b.readPeers} {
		if err := step(ctx); err != nil {
			return store.Liveness{}, err
		}
	}
	return b.answer, tx.Commit()
}

// A beat is the transaction that stores one heartbeat.
type beat struct {
	store.Heartbeat
	db     DB
	tx     *sql.Tx
	answer store.Liveness
}

func (b *beat) exec(ctx context.Context, statement string, args ...any) error {
	_, err := b.tx.ExecContext(ctx, b.db.Query(statement), args...)
	return err
}

// advance moves the service's last heartbeat to now, and records the gap if it is an outage.
func (b *beat) advance(ctx context.Context) error {
	// The update changes nothing, but locks the row, so that nodes take turns.
	const lock = `INSERT INTO services (name, beat_at) VALUES ($1, 0)
		ON CONFLICT (name) DO UPDATE SET beat_at = services.beat_at RETURNING beat_at`
	var previous time.Time
	if err := b.tx.QueryRowContext(ctx, b.db.Query(lock), b.Service).Scan(instant{&previous}); err != nil {
		return err
	}
	b.answer.At = store.Now() // only now, because waiting for the lock is part of the outage
	var running bool
	if err := b.tx.QueryRowContext(ctx, b.db.Query(clocksRunning), b.Service).Scan(&running); err != nil {
		return err
	}
	if outage, ok := b.Outage(previous, b.answer.At, running); ok {
		if err := b.addOutage(ctx, outage); err != nil {
			return err
		}
	}
	return b.exec(ctx, `UPDATE services SET beat_at = $2 WHERE name = $1`, b.Service, Millis(b.answer.At))
}

// addOutage also forgets old nodes, and old outages that every running clock has been through.
func (b *beat) addOutage(ctx context.Context, outage store.Outage) error {
	const forget = `DELETE FROM outages WHERE service = $1 AND ended_at < $2 AND NOT EXISTS
		(SELECT 1 FROM logs WHERE logs.service = $1 AND deadline IS NOT NULL AND updated_at < outages.ended_at)`
	longAgo := Millis(b.answer.At.Add(-store.Retention))
	if err := b.exec(ctx, forget, b.Service, longAgo); err != nil {
		return err
	}
	if err := b.exec(ctx, `DELETE FROM nodes WHERE beat_at < $1`, longAgo); err != nil {
		return err
	}
	// An outage that takes up where another left off makes one with it, so a flapping disk adds no rows.
	const extend = `UPDATE outages SET ended_at = $3 WHERE service = $1 AND began_at <= $2 AND ended_at BETWEEN $2 AND $3`
	result, err := b.tx.ExecContext(ctx, b.db.Query(extend), b.Service, Millis(outage.From), Millis(outage.To))
	if err != nil {
		return err
	}
	if extended, err := result.RowsAffected(); err != nil || extended > 0 {
		return err
	}
	return b.exec(ctx, `INSERT INTO outages (service, began_at, ended_at) VALUES ($1, $2, $3)`,
		b.Service, Millis(outage.From), Millis(outage.To))
}

func (b *beat) reportNode(ctx context.Context) error {
	const report = `INSERT INTO nodes (id, beat_at, presence) VALUES ($1, $2, $3)
		ON CONFLICT (id) DO UPDATE SET beat_at = excluded.beat_at, presence = coalesce(excluded.presence, nodes.presence)`
	return b.exec(ctx, report, b.Node, Millis(b.answer.At), sql.NullString{String: string(b.Presence), Valid: b.Presence != nil})
}

// readOutages leaves out any that lie in the future, which were recorded before the wall clock was set back.
func (b *beat) readOutages(ctx context.Context) (err error) {
	const query = `SELECT began_at, ended_at FROM outages WHERE service = $1 AND ended_at <= $2 ORDER BY began_at, ended_at`
	b.answer.Outages, err = collect(ctx, b.tx, func(rows *sql.Rows) (o store.Outage, err error) {
		err = rows.Scan(instant{&o.From}, instant{&o.To})
		return o, err
	}, b.db.Query(query), b.Service, Millis(b.answer.At.Add(b.Tolerance)))
	return err
}

func (b *beat) readPeers(ctx context.Context) (err error) {
	const query = `SELECT beat_at, presence FROM nodes WHERE id <> $1 AND beat_at >= $2 AND presence IS NOT NULL ORDER BY id`
	b.answer.Peers, err = collect(ctx, b.tx, func(rows *sql.Rows) (p store.Peer, err error) {
		err = rows.Scan(instant{&p.At}, &p.Presence)
		return p, err
	}, b.db.Query(query), b.Node, Millis(b.answer.At.Add(-store.PeerMemory)))
	return err
}
