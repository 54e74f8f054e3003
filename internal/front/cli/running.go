package cli

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/autrait/autrait/internal/store/sqlstore"
)

// launchWait is how long a launch waits for another that is still starting, or already stopping.
const launchWait = 15 * time.Second

// A launch is one run of the bare command. The first on a database holds a lock, which the system
// frees however the process ends, and leaves its address in a file for the later ones.
type launch struct {
	lock        *flock.Flock
	addressFile string
}

// newLaunch returns nil where there is no data folder to write in. Such a launch neither finds nor is found.
func newLaunch(dbFlag string) *launch {
	db, err := findDatabase(dbFlag, sqlstore.ReadOnly)
	name := string(db)
	if err == nil && !db.isURL() {
		name, err = filepath.Abs(name)
	}
	folder, noFolder := dataFolder()
	folder = filepath.Join(folder, "running")
	if err != nil || noFolder != nil || os.MkdirAll(folder, 0o700) != nil {
		return nil
	}
	path := filepath.Join(folder, fmt.Sprintf("%.8x", sha256.Sum256([]byte(name))))
	return &launch{flock.New(path + ".lock"), path + ".address"}
}

// findRunning returns the address of an earlier launch that still runs, or else "".
func (l *launch) findRunning(ctx context.Context) string {
	if l == nil {
		return ""
	}
	const pause = 50 * time.Millisecond
	for giveUp := time.Now().Add(launchWait); ctx.Err() == nil && time.Now().Before(giveUp); {
		if first, err := l.lock.TryLock(); first {
			l.withdraw() // what a killed launch has left
			return ""
		} else if err != nil {
			return ""
		}
		time.Sleep(pause) // The holder may have only just begun, and have yet to do that.
		if text, _ := os.ReadFile(l.addressFile); strings.HasSuffix(string(text), "\n") {
			return strings.TrimSpace(string(text))
		}
	}
	return ""
}

// publish leaves the address for later launches, if this is the first.
func (l *launch) publish(address string) {
	if l != nil && l.lock.Locked() {
		_ = os.WriteFile(l.addressFile, []byte(address+"\n"), 0o600) // Without it, they start on another port.
	}
}

// withdraw makes later launches wait for this one to end.
func (l *launch) withdraw() {
	if l != nil && l.lock.Locked() {
		_ = os.Remove(l.addressFile)
	}
}

func (l *launch) end() {
	if l.withdraw(); l != nil {
		_ = l.lock.Close()
	}
}
