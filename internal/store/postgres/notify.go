package postgres

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/autrait/autrait/internal/store"
)

// maxPayload leaves room for one more hint under NOTIFY's limit of 8,000 bytes.
const maxPayload = 7800

// announce notifies the other nodes of what was committed. NOTIFY holds a lock on the whole cluster
// until its transaction is flushed, so it has a transaction of its own, which is not flushed at all.
func (s *Store) announce() {
	for heads := range s.hints {
		for len(s.hints) > 0 {
			heads = append(heads, <-s.hints...)
		}
		if len(heads) == 0 {
			continue
		}
		const notify = `SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, payload) FROM unnest($2::text[]) AS payload`
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		_, _ = s.urgent.Exec(ctx, notify, s.channel, encodeHints(heads)) // hints may be lost
		cancel()
	}
}

// encodeHints writes "key:seq " for each head, in as many payloads as it takes.
func encodeHints(heads []store.Head) (payloads []string) {
	var payload []byte
	for i, head := range heads {
		payload = fmt.Appendf(payload, "%s:%d ", head.Key, head.Seq)
		if len(payload) > maxPayload || i == len(heads)-1 {
			payloads, payload = append(payloads, string(payload)), payload[:0]
		}
	}
	return payloads
}

func decodeHints(payload string, hear func(store.Head)) {
	for hint := range strings.FieldsSeq(payload) {
		key, number, _ := strings.Cut(hint, ":")
		if seq, err := strconv.Atoi(number); err == nil {
			hear(store.Head{Key: key, Seq: seq})
		}
	}
}

// Listen implements [store.Store], on a connection of its own that it opens again whenever it is lost.
func (s *Store) Listen(ctx context.Context, hear func(store.Head)) {
	for {
		s.listenUntilLost(ctx, hear)
		select {
		case <-time.After(100 * time.Millisecond):
		case <-ctx.Done():
			return
		}
	}
}

func (s *Store) listenUntilLost(ctx context.Context, hear func(store.Head)) {
	conn, err := pgx.ConnectConfig(ctx, s.pool.Config().ConnConfig)
	if err != nil {
		return
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "LISTEN "+s.channel); err != nil {
		return
	}
	for {
		notification, err := conn.WaitForNotification(ctx)
		if err != nil {
			return
		}
		decodeHints(notification.Payload, hear)
	}
}
