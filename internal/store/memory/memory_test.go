package memory

import (
	"testing"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/storetest"
)

func TestConformance(t *testing.T) {
	storetest.Run(t, func(*testing.T) storetest.Opener {
		db := New()
		return func() store.Store { return db }
	})
}
