package server

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/autrait/autrait/internal/service"
)

// Limits bound what clients may ask. Zero means no limit. A rate may be spent
// all at once, and then comes back evenly over its period.
type Limits struct {
	Sockets               int // in all
	SocketsPerAddress     int
	ConnectionsPerAddress int // those that are not WebSockets
	RequestsPerMinute     int // for each address
	GamesPerHour          int // for each address; and as many new people and short codes
	HeavyPerMinute        int // hints, reviews, imports and exports, for each address
	MessagesPerMinute     int // for each socket
}

// DefaultLimits leave ample room for a class of 40 behind one address.
var DefaultLimits = Limits{
	Sockets:               10_000,
	SocketsPerAddress:     500,
	ConnectionsPerAddress: 1000,
	RequestsPerMinute:     30_000,
	GamesPerHour:          1000,
	HeavyPerMinute:        400,
	MessagesPerMinute:     1200,
}

// codeTriesPerMinute counts the wrong codes of each address. It lets a class mistype together and leaves other addresses their turn.
const codeTriesPerMinute = 120

var exhaustedKeys = [service.ResourceCount]string{
	service.Requests:  "server.too-many-requests",
	service.NewGames:  "server.too-many-games",
	service.NewPeople: "server.too-many-people",
	service.HeavyWork: "service.too-much-work",
	service.CodeTries: "service.too-many-codes",
}

// quotas keeps an account for each address that has spent something lately.
type quotas struct {
	limits Limits

	mu       sync.Mutex
	accounts map[netip.Prefix]*account
	sockets  int
	swept    time.Time
}

type account struct {
	buckets              [service.ResourceCount]*rate.Limiter
	sockets, connections int
}

func newQuotas(limits Limits) *quotas {
	return &quotas{limits: limits, accounts: map[netip.Prefix]*account{}, swept: time.Now()}
}

// newBucket allows count events in each period, or any number if count is zero.
func newBucket(count int, period time.Duration) *rate.Limiter {
	if count <= 0 {
		return rate.NewLimiter(rate.Inf, 0)
	}
	return rate.NewLimiter(rate.Limit(float64(count)/period.Seconds()), count)
}

// take spends one token, or returns a 429 that says when to come back.
func take(bucket *rate.Limiter, key string) error {
	if bucket.Allow() {
		return nil
	}
	return service.RateLimited(key, time.Duration((1-bucket.Tokens())/float64(bucket.Limit())*float64(time.Second)))
}

func (q *quotas) spend(peer netip.Addr, what service.Resource) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	return take(q.accountOf(peer).buckets[what], exhaustedKeys[what])
}

func (q *quotas) refund(peer netip.Addr, what service.Resource) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.accountOf(peer).buckets[what].AllowN(time.Now(), -1)
}

// openSocket counts a socket until release is called.
func (q *quotas) openSocket(peer netip.Addr) (release func(), err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	a := q.accountOf(peer)
	if reached(q.sockets, q.limits.Sockets) || reached(a.sockets, q.limits.SocketsPerAddress) {
		return nil, service.RateLimited("server.too-many-sockets", 5*time.Second)
	}
	return q.count(&q.sockets, &a.sockets), nil
}

// openConnection counts an HTTP connection until release is called.
func (q *quotas) openConnection(peer netip.Addr) (release func(), err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	a := q.accountOf(peer)
	if reached(a.connections, q.limits.ConnectionsPerAddress) {
		return nil, service.RateLimited("server.too-many-requests", 5*time.Second)
	}
	return q.count(&a.connections), nil
}

func reached(count, limit int) bool { return limit > 0 && count >= limit }

// count raises counters, with the lock held, and returns what lowers them again.
func (q *quotas) count(counters ...*int) (release func()) {
	for _, counter := range counters {
		*counter++
	}
	return func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		for _, counter := range counters {
			*counter--
		}
	}
}

func (q *quotas) openSockets() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.sockets
}

// accountOf treats an IPv6 /64 as one address, since one subscriber holds it all.
func (q *quotas) accountOf(peer netip.Addr) *account {
	if time.Since(q.swept) > time.Minute {
		q.sweep()
	}
	key, _ := peer.Prefix(min(peer.BitLen(), 64))
	a := q.accounts[key]
	if a == nil {
		a = &account{buckets: [service.ResourceCount]*rate.Limiter{
			service.Requests:  newBucket(q.limits.RequestsPerMinute, time.Minute),
			service.NewGames:  newBucket(q.limits.GamesPerHour, time.Hour),
			service.NewPeople: newBucket(q.limits.GamesPerHour, time.Hour),
			service.HeavyWork: newBucket(q.limits.HeavyPerMinute, time.Minute),
			service.CodeTries: newBucket(codeTriesPerMinute, time.Minute),
		}}
		q.accounts[key] = a
	}
	return a
}

// sweep forgets the accounts that are as good as new.
func (q *quotas) sweep() {
	q.swept = time.Now()
	for key, a := range q.accounts {
		idle := a.sockets == 0 && a.connections == 0
		for _, bucket := range a.buckets {
			idle = idle && (bucket.Limit() == rate.Inf || bucket.Tokens() >= float64(bucket.Burst()))
		}
		if idle {
			delete(q.accounts, key)
		}
	}
}
