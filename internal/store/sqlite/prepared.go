package sqlite

import (
	"context"
	"database/sql"
	"sync"
)

// prepared runs queries through statements that it keeps for good, since compiling one
// takes SQLite longer than running it. Closing the database frees them.
type prepared struct {
	db         *sql.DB
	statements sync.Map // *sql.Stmt, by its text
}

func (p *prepared) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	kept, found := p.statements.Load(query)
	if !found {
		statement, err := p.db.PrepareContext(ctx, query)
		if err != nil {
			return nil, err
		}
		if kept, found = p.statements.LoadOrStore(query, statement); found {
			statement.Close()
		}
	}
	return kept.(*sql.Stmt).QueryContext(ctx, args...)
}
