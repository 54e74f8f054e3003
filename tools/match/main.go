// Match plays two engines against each other, with package arbiter as referee.
//
//	go -C tools run ./match -games 200 -clock 3s+0.03 '../autrait uci' 'glaurung,Threads=1,OwnBook=false'
//
// A player is a command, then any UCI options or limits of its own (depth=N, nodes=N), separated
// by commas; or the word "novice", a model of someone who learned the moves today. Each opening is
// played twice, once with each colour. Unless -adjudicate is given, a game ends
// by the Laws, with repetition and fifty moves drawn automatically. A crash or
// an illegal move loses the game.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

type settings struct {
	games      int
	control    clock.Control
	nodes      int64
	openings   string
	seed       uint64
	pgn        string
	results    string
	duration   time.Duration
	gain       float64
	adjudicate bool
}

func main() {
	var s settings
	flag.IntVar(&s.games, "games", 100, "number of games, rounded up to a whole pair")
	flag.TextVar(&s.control, "clock", clock.Control{}, "time control, such as 3s+0.03")
	flag.Int64Var(&s.nodes, "nodes", 0, "nodes for each move, in place of a clock or as well")
	flag.StringVar(&s.openings, "openings", "", "`file` of positions in EPD or FEN; without it, four random half-moves")
	flag.Uint64Var(&s.seed, "seed", 1, "seed of the choice of openings")
	flag.StringVar(&s.pgn, "pgn", "", "add the games to this `file`")
	flag.StringVar(&s.results, "results", "", "keep the results in this `file`, and go on from those that it holds")
	flag.DurationVar(&s.duration, "for", 0, "start no pair of games after this long")
	flag.Float64Var(&s.gain, "sprt", 0, "stop once a sequential test decides between a gain of this many `Elo` and none")
	flag.BoolVar(&s.adjudicate, "adjudicate", false, "end a game once both engines' scores agree on its result")
	jobs := flag.Int("jobs", 1, "games played at once")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 2 || s.games < 1 || *jobs < 1 || s.gain < 0 || s.control.IsZero() && s.nodes <= 0 {
		log.Fatal("usage: match -clock CONTROL|-nodes N [flags] PLAYER PLAYER")
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var boards [][2]player
	for job := range uint64(*jobs) {
		boards = append(boards, [2]player{newPlayer(flag.Arg(0), s.seed+2*job), newPlayer(flag.Arg(1), s.seed+2*job+1)})
	}
	score, err := run(ctx, s, boards, os.Stderr)
	fmt.Printf("%s against %s\n%s", flag.Arg(0), flag.Arg(1), score.report())
	if err != nil {
		log.Fatal(err)
	}
}

// A match hands out openings to its boards, and gathers their results.
type match struct {
	settings
	began    time.Time
	progress io.Writer

	mutex    sync.Mutex
	openings []chess.Position
	next     int
	played   map[int]bool
	score    tally
}

// run plays on each board, which is a pair of players of its own. It returns the
// score of the pairs that were finished, even with an error.
func run(ctx context.Context, s settings, boards [][2]player, progress io.Writer) (_ tally, err error) {
	m := &match{settings: s, began: time.Now(), progress: progress, played: map[int]bool{}, score: tally{gain: s.gain}}
	if m.openings, err = chooseOpenings(s.openings, (s.games+1)/2, s.seed); err != nil {
		return m.score, err
	}
	earlier, err := readResults(s.results, m.title(boards[0]))
	if err != nil {
		return m.score, err
	}
	for _, pair := range earlier {
		m.played[pair.Opening] = true
		m.score.add(pair.Games)
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, players := range boards {
		group.Go(func() error { return m.playOn(ctx, players) })
	}
	err = group.Wait()
	return m.score, err
}

// title names all that the results of two runs must share, to be added up.
func (m *match) title(players [2]player) string {
	return fmt.Sprintf("%s against %s, clock %v, nodes %d, openings %q, seed %d, adjudicate %t",
		players[0].name(), players[1].name(), m.control, m.nodes, m.settings.openings, m.seed, m.adjudicate)
}

func (m *match) playOn(ctx context.Context, players [2]player) (err error) {
	defer players[0].close()
	defer players[1].close()
	for opening, more := m.nextOpening(); more; opening, more = m.nextOpening() {
		pair := pairResult{Match: m.title(players), Opening: opening}
		for white := range pair.Games {
			if pair.Games[white], err = play(ctx, m.settings, m.openings[opening], [2]player{players[white], players[1-white]}); err != nil {
				return err
			}
		}
		if err := m.record(pair); err != nil {
			return err
		}
	}
	return nil
}

func (m *match) nextOpening() (opening int, more bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for m.played[m.next] {
		m.next++
	}
	m.next++
	late := m.duration > 0 && time.Since(m.began) >= m.duration
	return m.next - 1, m.next <= len(m.openings) && !late && m.score.verdict() == undecided
}

func (m *match) record(pair pairResult) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.score.add(pair.Games)
	fmt.Fprintln(m.progress, m.score.summary())
	return pair.save(m.results, m.pgn)
}
