package collection

import (
	"testing"

	"github.com/autrait/autrait/internal/store/postgres"
	"github.com/autrait/autrait/internal/store/postgres/pgtest"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

func TestOnPostgreSQL(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	db := must(postgres.Open(ctx, pgtest.Start(t).NewDatabase(t), sqlstore.ReadWrite))
	defer db.Close()
	f.Store = db
	visitor := f.as(OfVisitor("secret"))
	f.expect("import", visitor.add(manyGames(0, blockGames+1)+annotated), [2]int{blockGames + 2, 0})
	must(f.Save(ctx, visitor.Owners[0], 1, "1.a3", nil))
	must(f.Save(ctx, visitor.Owners[0], 1, "1.d4 {\x00}", nil))
	f.expect("move", f.Move(ctx, visitor.Owners[0], ada), nil)
	f.expect("delete", must(f.Delete(ctx, f.Owners, f.find(Query{White: "player"}).IDs())), blockGames+1)
	f.expect("left", f.afresh().export(Query{Position: after("e4")}), annotated)
	f.expect("saved", must(f.Read(ctx, f.View, 1)).PGN, "1.d4 {\x00}")
}
